//! Each seat's page, in words. It is made from the players' view, and from nothing else.

use std::{rc::Rc, time::Duration};

use super::{field, sheets::WordedSheet};
use crate::{
    app::{Panes, Told, requests::dice_call::asked_for},
    command::Keyword,
    host::{self, Host, Seat, Topic},
    narrate::{Lang, Narrator, TextLine, Tone, say},
    rules::{CharacterId, Readiness, Status},
    view::{CharacterRow, Scene, View},
    web::{
        Page,
        messages::{LogEntry, ProposalNote, Question, Row},
    },
};

/// How many of the latest entries a seat is shown.
const LOG_ENTRIES: usize = 40;

/// The game as the players see it, in each language that a seat has asked for.
#[derive(Default)]
pub struct Pages {
    editions: [Option<Edition>; Lang::ALL.len()],
    /// A prognosis has come in.
    has_news: bool,
}

struct Edition {
    panes: Panes,
    /// That of the game when the panes were last moved.
    version: usize,
    /// These two are kept while only turns pass.
    log: Vec<LogEntry>,
    sheets: Vec<WordedSheet>,
}

pub(super) fn tone_of(status: Status) -> Tone {
    if status.is_fallen() {
        Tone::Grave
    } else if status > Status::Wounded {
        Tone::Bad
    } else if status == Status::Wounded {
        Tone::Warning
    } else {
        Tone::Plain
    }
}

fn log_entry(told: &Told) -> LogEntry {
    let mut summary = vec![];
    for (place, row) in told.digest.closed.iter().enumerate() {
        // The date on which a skip ends would stand above all that happened during it.
        if place > 0 && row.line.tone == Tone::Heading {
            continue;
        }
        let text = if row.result.is_empty() {
            row.line.text.clone()
        } else {
            format!("{} — {}", row.line.text, row.result)
        };
        summary.push(TextLine::new(row.line.tone, text));
    }
    let is_new = |line: &&TextLine| !summary.iter().any(|row| row.text.starts_with(&line.text));
    let details = told.lines.iter().filter(is_new).cloned().collect();
    LogEntry { summary, details }
}

impl Edition {
    fn new(host: &Host, lang: Lang) -> Self {
        let view = host.view(Seat::Players);
        let mut edition = Self {
            panes: Panes::new(view, lang),
            version: view.version(),
            log: vec![],
            sheets: vec![],
        };
        edition.word(view);
        edition
    }

    fn word(&mut self, view: View) {
        self.log =
            self.panes.log(view).take(LOG_ENTRIES).map(|(_, told)| log_entry(&told)).collect();
        self.log.reverse();
        self.sheets = view
            .players_sheets()
            .iter()
            .map(|sheet| WordedSheet::new(sheet, &self.panes))
            .collect();
    }

    fn catch_up(&mut self, host: &Host) {
        let view = host.view(Seat::Players);
        if std::mem::replace(&mut self.version, view.version()) == view.version() {
            return;
        }
        let timeline = self.panes.timeline.clone();
        // The GM is told of a file that cannot be read. The seats keep what they have.
        let has_moved = self.panes.seek(view, view.end()).is_ok();
        // The panes keep their timeline if only the turn has passed.
        if has_moved && !Rc::ptr_eq(&timeline, &self.panes.timeline) {
            self.word(view);
        }
    }
}

fn situation(scene: &Scene, lang: Lang) -> String {
    let chapter = scene.chapter.as_deref().map(String::from);
    let when = scene
        .round
        .map_or_else(|| lang.clock_with_weekday(&scene.clock()), |round| lang.round(round));
    chapter.into_iter().chain([when]).collect::<Vec<_>>().join(" · ")
}

fn turn(scene: &Scene, own: &[CharacterId], lang: Lang) -> Option<TextLine> {
    let active = scene.rows.iter().find(|row| row.active)?;
    let is_to_act = |row: &&CharacterRow| {
        !row.active
            && row.readiness == Some(Readiness::Ready)
            && !row.status.is_fallen()
            && row.numbers.as_ref().is_none_or(|numbers| numbers.actions != Some(0))
    };
    let who = &active.name.text;
    Some(match scene.rows.iter().find(is_to_act) {
        _ if own.contains(&active.id) && !active.status.is_fallen() => {
            TextLine::new(Tone::Good, say!(lang, "seat-your-turn", who))
        }
        Some(next) if own.contains(&next.id) => {
            TextLine::new(Tone::Warning, say!(lang, "seat-you-are-next", who))
        }
        Some(_) | None => TextLine::new(Tone::Plain, say!(lang, "seat-whose-turn", who)),
    })
}

fn order_row(row: &CharacterRow, lang: Lang) -> Row {
    let mark = match row.readiness {
        _ if row.active => "▶",
        _ if row.status.is_fallen() => "",
        Some(Readiness::Acted) => "✓",
        Some(Readiness::Waiting) => "…",
        Some(Readiness::Ready) | None => "",
    };
    Row {
        name: row.name.to_string(),
        state: TextLine::new(
            tone_of(row.status),
            lang.health_of(&row.name, row.status, row.is_stable),
        ),
        score: row.numbers.as_ref().and_then(|numbers| numbers.score),
        mark: mark.into(),
        is_a_player: row.pc,
    }
}

fn questions(host: &Host, own: &[CharacterId], narrator: Narrator) -> Vec<Question> {
    let lang = narrator.lang;
    let interrupt =
        |keyword: &Keyword| [keyword.id().into(), keyword.name(lang).into(), keyword.meaning(lang)];
    let question = |host::Question { id, topic, .. }| {
        let Topic::Dice(dice) = topic else { return None };
        own.contains(&dice.request.who?).then(|| Question {
            id,
            text: asked_for(&dice, narrator).trim_end_matches(':').into(),
            occasion: host.occasion_of(id, lang),
            dice: dice.request.shape,
            interrupts: dice.interrupts.iter().map(interrupt).collect(),
            can_cancel: host.is_a_players_own(id),
        })
    };
    let mut questions: Vec<_> =
        host.questions_for(Seat::Players).into_iter().filter_map(question).collect();
    // The table is waiting for the GM's.
    questions.sort_by_key(|question| question.can_cancel);
    questions
}

impl Pages {
    /// That of a seat which plays these characters. Its number is left at 0.
    pub fn page(&mut self, host: &Host, own: &[CharacterId], lang: Lang) -> Page {
        let edition = self.editions[lang as usize].get_or_insert_with(|| Edition::new(host, lang));
        edition.catch_up(host);
        let Edition { panes, log, sheets, .. } = &*edition;
        let scene = &panes.scene;
        let mut page = Page {
            title: scene.title.to_string(),
            situation: situation(scene, lang),
            turn: turn(scene, own, lang),
            questions: questions(host, own, panes.narrator),
            order: scene.rows.iter().map(|row| order_row(row, lang)).collect(),
            log: log.clone(),
            ground: scene.field.as_ref().map(field::ground),
            pieces: field::pieces(scene),
            ..Page::default()
        };
        for sheet in sheets.iter().filter(|sheet| own.contains(&sheet.id)) {
            page.proposals.extend(host.proposal_of(sheet.id).map(|proposal| ProposalNote {
                who: sheet.vitals.who,
                text: proposal.told(lang).into(),
                is_declined: proposal.is_declined,
            }));
            page.characters.push(sheet.vitals.clone());
            page.rolls.push(sheet.rolls.clone());
            page.offers.push(sheet.offers.clone());
            page.sheets.push(sheet.sections.clone());
        }
        page
    }

    pub(in crate::app) fn wakes_after(&self) -> Option<Duration> {
        self.editions
            .iter()
            .flatten()
            .filter_map(|edition| edition.panes.nursing_wakes_after())
            .min()
    }

    pub(in crate::app) fn follow_the_nursing(&mut self, host: &Host) {
        let view = host.view(Seat::Players);
        for edition in self.editions.iter_mut().flatten() {
            edition.catch_up(host);
            let before = edition.panes.prognosis.clone();
            edition.panes.follow_the_nursing(view);
            if before != edition.panes.prognosis {
                edition.word(view);
                self.has_news = true;
            }
        }
    }

    /// Whether a page has changed by itself since this was last asked.
    pub(super) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }
}
