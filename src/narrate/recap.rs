//! An evening as a story: its fights, decisive rolls, wounds, deaths and notes.

use std::ops::{ControlFlow, Range};

use super::{Narrator, Tone, say};
use crate::{
    rules::{Cause, Clock, Contest, Event, Game, Name, Outcome, Role, Status, Text, TimeSpan},
    session::{Session, SessionError},
    view::{Attempt, Audience, Condition, Report},
};

/// A wait shorter than this is no part of the story.
const NOTABLE_WAIT: TimeSpan = TimeSpan::HOUR;

#[derive(Debug, Clone, PartialEq)]
pub enum RecapPart {
    Title(String),
    Heading(String),
    Subheading(String),
    Paragraph(String),
    Item(String),
    Quote(String),
}

struct Story<'a> {
    narrator: Narrator,
    audience: Audience,
    session: &'a Session,
    parts: Vec<RecapPart>,
    /// Of the item that is being told, which is dropped unless one of them is notable.
    sentences: Vec<String>,
    is_notable: bool,
    /// When things that the clock brings about are happening.
    time: Option<Clock>,
    /// The round that has already been named in this fight.
    round: Option<i32>,
    fallen: Vec<Text>,
    /// Whether blows and rolls are told, or only what they added up to.
    blow_by_blow: bool,
}

impl Narrator {
    /// The evenings with these indexes, told for an audience.
    pub fn recap(
        self,
        session: &Session,
        audience: Audience,
        wanted: Range<usize>,
    ) -> Result<Vec<RecapPart>, SessionError> {
        let mut parts = vec![RecapPart::Title(session.header.title.to_string())];
        for evening in audience.evenings(session) {
            if !wanted.contains(&evening.index) {
                continue;
            }
            parts.push(RecapPart::Heading(self.lang.chapter(evening.heading)));
            let (story, game) = self.story(session, audience, evening.deeds, true)?;
            parts.extend(story);
            parts.extend(self.standing(session, audience, &game));
        }
        Ok(parts)
    }

    /// The last evening on one screen: how things stand, then its fights and notes.
    pub fn previously(self, session: &Session) -> Result<Vec<RecapPart>, SessionError> {
        let (story, game) =
            self.story(session, Audience::Gm, session.evenings().pop().unwrap_or_default(), false)?;
        let mut parts = self.standing(session, Audience::Gm, &game);
        parts.extend(
            (!story.is_empty()).then(|| RecapPart::Subheading(say!(self.lang, "recap-last-time"))),
        );
        parts.extend(story);
        Ok(parts)
    }

    fn story(
        self,
        session: &Session,
        audience: Audience,
        evening: Range<usize>,
        blow_by_blow: bool,
    ) -> Result<(Vec<RecapPart>, Game), SessionError> {
        let mut story = Story {
            narrator: self,
            audience,
            session,
            parts: vec![],
            sentences: vec![],
            is_notable: false,
            time: None,
            round: None,
            fallen: vec![],
            blow_by_blow,
        };
        let end = evening.end;
        audience.walk(session, evening, |_, reports, game| {
            story.deed(&reports, game);
            ControlFlow::Continue(())
        })?;
        Ok((story.parts, session.state_after(end)?))
    }

    /// Who is hurt and which clocks are running.
    fn standing(self, session: &Session, audience: Audience, game: &Game) -> Vec<RecapPart> {
        let lang = self.lang;
        let scene = audience.scene(session, game);
        let timeline = audience.timeline(game);
        let mut parts = vec![RecapPart::Subheading(say!(
            lang,
            "recap-standing",
            clock = lang.clock(&scene.clock())
        ))];
        parts.extend(
            scene.round.map(|(round, _)| RecapPart::Item(say!(lang, "recap-mid-fight", round))),
        );
        for lane in &timeline.lanes {
            let (name, mut facts) = self.lane(lane, game.now);
            let text = match lane.patient() {
                Some(patient) => {
                    facts.insert(0, lang.health(patient.status, patient.is_stable()));
                    facts.dedup();
                    format!("{name}: {}", facts.join("; "))
                }
                None => self.caption(lane).map_or_else(
                    || format!("{name}: {}", facts.join("; ")),
                    |caption| format!("{name}: {caption}, {}", facts.join("; ")),
                ),
            };
            parts.push(RecapPart::Item(text));
        }
        parts.extend(
            timeline.lanes.is_empty().then(|| RecapPart::Item(say!(lang, "recap-all-well"))),
        );
        parts
    }
}

impl Story<'_> {
    fn deed(&mut self, reports: &[Report], game: &Game) {
        self.time = None;
        let is_secret = reports.first() == Some(&Report::Secret);
        for report in reports {
            match report {
                Report::Time(clock) => {
                    self.finish_item(game);
                    self.time = Some(clock.clone());
                }
                Report::Condition(condition) if is_news(condition) => {
                    self.add(self.narrator.change(condition), true);
                    self.note_fall(condition, game);
                }
                Report::Glimpse(glimpse) => {
                    let text = self.narrator.glimpse_headline(glimpse).text;
                    self.add(text, glimpse.act != Attempt::Attack);
                }
                Report::Event { event, who, whom, .. } => {
                    self.event(event, who, whom, game, is_secret);
                }
                Report::Condition(_)
                | Report::Arrives(_)
                | Report::Today(_)
                | Report::Reminder { .. }
                | Report::Renamed { .. }
                | Report::Unharmed(_)
                | Report::Secret
                | Report::ForSeveral
                | Report::Void { .. } => {}
            }
        }
        self.finish_item(game);
    }

    fn add(&mut self, sentence: String, is_notable: bool) {
        self.sentences.push(sentence);
        self.is_notable |= is_notable;
    }

    fn event(&mut self, event: &Event, who: &Name, whom: &Name, game: &Game, is_secret: bool) {
        let lang = self.narrator.lang;
        match event {
            Event::Contest(contest) => self.contest(contest, who, whom),
            Event::Shadowrun(_) => {
                for line in self.narrator.event(event, who, whom) {
                    if line.tone != Tone::Detail {
                        self.add(line.text, true);
                    }
                }
            }
            // An effect is told where it comes of a blow.
            Event::Effect { effect, .. } if !self.sentences.is_empty() => {
                self.add(format!("{who}: {}", lang.effect(effect, None)), false);
            }
            Event::Reminded(text) => self.add(text.to_string(), true),
            Event::Note(text) if is_secret => {
                self.parts.push(RecapPart::Quote(format!("{} {text}", say!(lang, "log-secret"))));
            }
            Event::Note(text) => self.parts.push(RecapPart::Quote(text.to_string())),
            Event::Waited(span) if *span >= NOTABLE_WAIT && self.blow_by_blow => {
                let text = say!(lang, "log-waited", span = lang.long_span(*span));
                self.parts.push(RecapPart::Paragraph(text + "."));
            }
            Event::FightBegan => self.begin_fight(game),
            Event::FightEnded { rounds } => self.end_fight(*rounds),
            Event::Added { .. }
            | Event::Template(_)
            | Event::Rewritten { .. }
            | Event::Renamed { .. }
            | Event::Pc { .. }
            | Event::Hidden { .. }
            | Event::LiesInWait(_)
            | Event::Side { .. }
            | Event::Trait { .. }
            | Event::Armed { .. }
            | Event::Removed(_)
            | Event::Scored { .. }
            | Event::Seized(_)
            | Event::Left(_)
            | Event::Turn(_)
            | Event::Acted(_)
            | Event::Delayed(_)
            | Event::Pass { .. }
            | Event::Round(_)
            | Event::Damage(_)
            | Event::Condition { .. }
            | Event::Effect { .. }
            | Event::EffectEnded { .. }
            | Event::Waited(_)
            | Event::Clock(_)
            | Event::Reminder(_)
            | Event::Forgotten(_)
            | Event::Calendar(_)
            | Event::Today(_)
            | Event::Rule(_)
            | Event::Warning { .. }
            | Event::Spent { .. }
            | Event::Field(_)
            | Event::Fudge(_) => {}
        }
    }

    fn contest(&mut self, contest: &Contest, who: &Name, whom: &Name) {
        let is_decisive = match contest.kind.role() {
            _ if contest.actor.is_none() => return,
            Role::Plain | Role::Resistance | Role::Recovery | Role::Work(_) => return,
            // An attack matters by its wound.
            Role::Attack => false,
            Role::Test | Role::Treatment | Role::Spell => {
                contest.verdict.is_some_and(|(outcome, _)| outcome != Outcome::Tie)
            }
        };
        let is_notable = is_decisive || self.narrator.natural_or_glitch(&contest.roll).is_some();
        self.add(self.narrator.headline(contest, who, whom).text, is_notable);
    }

    fn note_fall(&mut self, condition: &Condition, game: &Game) {
        if self.audience.round(game).is_some()
            && condition.status.is_fallen()
            && !self.fallen.contains(&condition.who.text)
        {
            self.fallen.push(condition.who.text.clone());
        }
    }

    fn finish_item(&mut self, game: &Game) {
        let sentences = std::mem::take(&mut self.sentences);
        if !std::mem::take(&mut self.is_notable) || !self.blow_by_blow {
            return;
        }
        let with_stop = |sentence: &String| sentence.trim_end_matches('.').to_owned() + ".";
        let text = sentences.iter().map(with_stop).collect::<Vec<_>>().join(" ");
        let lang = self.narrator.lang;
        let round = self.audience.round(game);
        let when = match (&self.time, round) {
            (Some(clock), _) => Some(lang.clock(clock)),
            (None, Some(round)) if self.round.replace(round) != Some(round) => {
                Some(say!(lang, "round", round))
            }
            _ => None,
        };
        self.parts.push(RecapPart::Item(
            when.map_or_else(|| text.clone(), |when| format!("{when}: {text}")),
        ));
    }

    fn begin_fight(&mut self, game: &Game) {
        let lang = self.narrator.lang;
        let scene = self.audience.scene(self.session, game);
        let side = |pc| {
            let mut rows: Vec<_> =
                scene.rows.iter().filter(|row| row.readiness.is_some() && row.pc == pc).collect();
            rows.sort_by_key(|row| row.arrival);
            roll_call(&rows.iter().map(|row| row.name.text.clone()).collect::<Vec<_>>())
        };
        let sides = match (side(true), side(false)) {
            (party, foes) if party.is_empty() || foes.is_empty() => party + &foes,
            (party, foes) => say!(lang, "recap-sides", party, foes),
        };
        let title = say!(lang, "recap-fight", clock = lang.clock(&scene.clock()));
        if self.blow_by_blow {
            self.parts.extend([RecapPart::Subheading(title), RecapPart::Paragraph(sides + ".")]);
        } else {
            self.parts.push(RecapPart::Paragraph(format!("{title}: {sides}.")));
        }
        self.round = None;
        self.fallen.clear();
    }

    fn end_fight(&mut self, rounds: i32) {
        let lang = self.narrator.lang;
        let mut ending = say!(lang, "recap-fight-ended", rounds);
        let fallen = std::mem::take(&mut self.fallen);
        if !fallen.is_empty() {
            ending = say!(lang, "recap-fallen", ending, names = roll_call(&fallen));
        }
        self.parts.push(RecapPart::Paragraph(ending));
    }
}

/// "Tebur, Bandit ×6": numbered namesakes in a row are counted.
fn roll_call(names: &[Text]) -> String {
    let stem = |name: &Text| crate::rules::text::split_number(name).0.trim_end().to_owned();
    let band = |band: &[Text]| {
        if band.len() > 2 {
            format!("{} ×{}", stem(&band[0]), band.len())
        } else {
            band.iter().map(Text::to_string).collect::<Vec<_>>().join(", ")
        }
    };
    names.chunk_by(|a, b| stem(a) == stem(b)).map(band).collect::<Vec<_>>().join(", ")
}

/// A wound or a change of status is news; scratches and the small steps of healing are not.
fn is_news(condition: &Condition) -> bool {
    let slight = condition.status.max(condition.was) <= Status::Scratched;
    !slight && (condition.status != condition.was || condition.cause == Cause::Hurt)
}
