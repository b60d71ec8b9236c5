//! Turning one deed after another into the parts of a recap.

mod reports;

use std::collections::BTreeMap;

use super::{
    RecapPart, checks::Checks, fight::FightRecord, item::Item, paragraphs::Paragraphs,
    sentences::Harm, since::Since, takings::Takings,
};
use crate::{
    narrate::{Narrator, Tone, say},
    rules::{Action, Event, Game, Role, Status, Text, TimeSpan},
    session::Session,
    view::{Attempt, Audience, Report},
};

/// A wait shorter than this is no part of the story.
const NOTABLE_WAIT: TimeSpan = TimeSpan::HOUR;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Fights and notes, and no blows.
    Outline,
    /// In paragraphs, with misses and plain checks folded.
    WhatMatters,
    /// In a list, with misses and moves too, since each is somebody's turn.
    EveryRoll,
}

pub struct Story<'a> {
    narrator: Narrator,
    session: &'a Session,
    audience: Audience,
    detail: Detail,
    since: Option<&'a Since>,
    written: Paragraphs,
    item: Item,
    takings: Takings,
    checks: Checks,
    /// Who was of the party at the latest check.
    party: Vec<Text>,
    /// By patient, how many treatments have failed since the last that worked.
    failed_tries: BTreeMap<Text, u32>,
    /// What would have dealt a wound, at this point of the deed.
    harm: Harm,
    /// The deed has been changed since it was last told.
    is_a_correction: bool,
    /// The deed is in the GM's recap alone.
    is_secret: bool,
    /// The arithmetic of the items that have not yet had their spoiler. `None` if it is not wanted.
    dice: Option<Vec<String>>,
    /// Time that has passed with nothing to tell.
    waited: TimeSpan,
    fight: FightRecord,
    /// The part that will say who was against whom, which only the fight itself may show.
    sides_go_in: Option<usize>,
}

impl<'a> Story<'a> {
    pub fn new(
        narrator: Narrator,
        session: &'a Session,
        audience: Audience,
        detail: Detail,
        since: Option<&'a Since>,
        has_dice: bool,
    ) -> Self {
        Self {
            narrator,
            session,
            audience,
            detail,
            since,
            written: Paragraphs::new(narrator.lang),
            item: Item::default(),
            takings: Takings::default(),
            checks: Checks::default(),
            party: vec![],
            failed_tries: BTreeMap::new(),
            harm: Harm::Told,
            is_a_correction: false,
            is_secret: false,
            dice: has_dice.then(Vec::new),
            waited: TimeSpan(0),
            fight: FightRecord::default(),
            sides_go_in: None,
        }
    }

    pub fn finish(mut self) -> Vec<RecapPart> {
        self.catch_up();
        self.written.finish();
        self.close_the_list();
        self.tell_the_sides();
        self.written.parts
    }

    pub fn deed(&mut self, index: usize, reports: &[Report], game: &Game) {
        // This is kept up even where the deed is not told, so that a fight's end is right.
        if reports
            .iter()
            .any(|report| matches!(report, Report::Event { event: Event::FightBegan, .. }))
        {
            self.tell_the_sides();
            self.fight = FightRecord::default();
        }
        self.fight.follow(reports, self.narrator, self.audience, || {
            self.audience.scene(self.session, game)
        });
        let summary = &self.session.story()[index];
        self.is_a_correction = self.since.is_some_and(|since| since.is_corrected(summary));
        if !self.is_a_correction && self.since.is_some_and(|since| !since.is_new(summary)) {
            return;
        }
        self.is_secret = reports.first() == Some(&Report::Secret);
        self.harm = Harm::Told;
        let mut has_struck = false;
        // What a file brings is no gain.
        let is_a_load =
            || self.session.deed(index).is_ok_and(|deed| matches!(deed.action, Action::Load(_)));
        let is_of_a_purse =
            |report: &Report| matches!(report, Report::Event { event: Event::Ledger(_), .. });
        let skips_purses = reports.iter().any(is_of_a_purse) && is_a_load();
        for report in reports.iter().filter(|report| !(skips_purses && is_of_a_purse(report))) {
            // Each blow of a squad is told, or passed over, by itself.
            if let Some(blow) = self.narrator.blow_in(report) {
                if std::mem::replace(&mut has_struck, true) {
                    self.finish_item(game);
                }
                if self.detail == Detail::WhatMatters && !self.is_secret {
                    self.go_to_the_round(game);
                    // A spell that misses has a sentence of its own.
                    self.written.note_attack(&blow.who, blow.is_a_hit || !is_an_attack(report));
                }
            }
            self.report(report, game);
        }
        self.finish_item(game);
        self.item.time = None;
        for sentence in
            self.takings.tell(self.narrator.lang, true, || party(self.audience, self.session, game))
        {
            self.sentence(sentence, true);
        }
        self.finish_item(game);
        self.keep_the_dice(reports);
    }

    fn keep_the_dice(&mut self, reports: &[Report]) {
        let is_a_roll = |report: &Report| {
            matches!(
                report,
                Report::Glimpse(_)
                    | Report::Event { event: Event::Contest(_) | Event::Scored { .. }, .. }
            )
        };
        if let Some(dice) = self.dice.as_mut().filter(|_| reports.iter().any(is_a_roll)) {
            let lines = self.narrator.lines(reports).into_iter();
            dice.extend(lines.filter(|line| line.tone != Tone::Warning).map(|line| line.text));
        }
    }

    fn sentence(&mut self, sentence: String, is_notable: bool) {
        self.item.say(sentence, self.narrator.lang);
        self.item.is_notable |= is_notable;
    }

    fn finish_item(&mut self, game: &Game) {
        let lang = self.narrator.lang;
        for sentence in self.takings.tell(lang, false, || party(self.audience, self.session, game))
        {
            self.sentence(sentence, true);
        }
        let mut item = std::mem::take(&mut self.item);
        let is_wanted = match self.detail {
            Detail::Outline => false,
            Detail::WhatMatters => item.matters(),
            Detail::EveryRoll => !item.is_empty(),
        };
        if !is_wanted {
            return;
        }
        let time = item.time.take();
        let text = item.text(self.narrator, |who, weapon| self.fight.is_news(who, weapon));
        let text = self.marked_if_secret(&text);
        self.go_to_the_round(game);
        self.catch_up();
        let listed = match time {
            _ if self.is_a_correction => say!(lang, "story-correction", text),
            Some(clock) => format!("{}. {text}", lang.clock(&clock)),
            None if self.detail == Detail::WhatMatters => return self.written.write(text),
            None => self.written.under_its_round(text),
        };
        self.written.push(RecapPart::Item(listed));
    }

    fn go_to_the_round(&mut self, game: &Game) {
        self.tell_the_checks();
        self.written.go_to(self.audience.round(game));
    }

    fn marked_if_secret(&self, text: &str) -> String {
        if self.is_secret {
            format!("{} {text}", say!(self.narrator.lang, "log-secret"))
        } else {
            text.into()
        }
    }

    fn push(&mut self, part: RecapPart) {
        self.catch_up();
        self.close_the_list();
        self.written.push(part);
    }

    /// Tells what has been waiting for more of its kind.
    fn catch_up(&mut self) {
        self.tell_the_checks();
        self.tell_the_wait();
    }

    fn tell_the_checks(&mut self) {
        for sentence in self.checks.tell(self.narrator.lang, &self.party) {
            self.written.write(sentence + ".");
        }
    }

    /// Skips with nothing between them are one.
    fn tell_the_wait(&mut self) {
        let span = std::mem::replace(&mut self.waited, TimeSpan(0));
        if span >= NOTABLE_WAIT && self.detail != Detail::Outline {
            self.close_the_list();
            self.written.push(RecapPart::Paragraph(self.narrator.lang.time_passes(span) + "."));
        }
    }

    fn close_the_list(&mut self) {
        if let Some(dice) = self.dice.as_mut().filter(|dice| !dice.is_empty()) {
            let title = say!(self.narrator.lang, "recap-dice");
            self.written.push(RecapPart::Spoiler(title, std::mem::take(dice)));
        }
    }

    fn begin_fight(&mut self, game: &Game) {
        let lang = self.narrator.lang;
        let title = say!(
            lang,
            "recap-fight",
            clock = lang.clock(&self.audience.almanac(game).clock(game.now))
        );
        let is_in_a_scene = self.audience.scene(self.session, game).chapter.is_some();
        self.push(if is_in_a_scene {
            RecapPart::MinorHeading(title)
        } else {
            RecapPart::Subheading(title)
        });
        self.sides_go_in = Some(self.written.parts.len());
    }

    fn tell_the_sides(&mut self) {
        if let Some(place) = self.sides_go_in.take() {
            let sides = std::mem::take(&mut self.fight).sides(self.narrator.lang);
            self.written.parts.insert(place, RecapPart::Paragraph(sides));
        }
    }
}

fn party(audience: Audience, session: &Session, game: &Game) -> Vec<Text> {
    let rows = audience.scene(session, game).rows.into_iter();
    rows.filter(|row| row.is_in_party && row.status != Status::Dead)
        .map(|row| row.name.text)
        .collect()
}

fn is_an_attack(report: &Report) -> bool {
    matches!(report, Report::Glimpse(glimpse) if glimpse.act == Attempt::Attack)
        || matches!(report, Report::Event { event: Event::Contest(contest), .. } if contest.kind.role() == Role::Attack)
}
