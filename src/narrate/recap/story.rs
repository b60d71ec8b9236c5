//! Turning one deed after another into the parts of a recap.

use std::collections::BTreeMap;

use super::{
    RecapPart,
    fight::FightRecord,
    sentences::{Change, Harm},
    since::Since,
    takings::Takings,
};
use crate::{
    narrate::{Narrator, Tone, say, shadowrun},
    rules::{
        Action, Clock, Contest, Event, Game, Name, Outcome, Role, SURPRISED, Text, TimeSpan, care,
        shadowrun::PRONE, stage,
    },
    session::Session,
    view::{Attempt, Audience, Report},
};

/// A wait shorter than this is no part of the story.
const NOTABLE_WAIT: TimeSpan = TimeSpan::HOUR;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Fights and notes, and no blows.
    Outline,
    WhatMatters,
    /// Misses and moves too, since each is somebody's turn.
    EveryRoll,
}

/// The item of a list that is being put together. It is dropped unless something in it is notable.
#[derive(Default)]
struct Item {
    sentences: Vec<String>,
    /// Told after the sentences, each once for all whom it befell.
    changes: Vec<(Change, Vec<Text>)>,
    is_notable: bool,
    /// When things that the clock brings about are happening.
    time: Option<Clock>,
}

pub struct Story<'a> {
    narrator: Narrator,
    session: &'a Session,
    audience: Audience,
    detail: Detail,
    since: Option<&'a Since>,
    parts: Vec<RecapPart>,
    item: Item,
    takings: Takings,
    /// By patient, how many treatments have failed since the last that worked.
    failed_tries: BTreeMap<Text, u32>,
    /// What would have dealt a wound, at this point of the deed.
    harm: Harm,
    /// Whom an area has just caught. Anyone else who is hurt then is hurt by something else.
    caught: Option<Text>,
    /// The deed has been changed since it was last told.
    is_a_correction: bool,
    /// The deed is in the GM's recap alone.
    is_secret: bool,
    /// The arithmetic of the items that have not yet had their spoiler. `None` if it is not wanted.
    dice: Option<Vec<String>>,
    /// Time that has passed with nothing to tell.
    waited: TimeSpan,
    /// The round that has already been named in this fight.
    round: Option<i32>,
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
            parts: vec![],
            item: Item::default(),
            takings: Takings::default(),
            failed_tries: BTreeMap::new(),
            harm: Harm::Told,
            caught: None,
            is_a_correction: false,
            is_secret: false,
            dice: has_dice.then(Vec::new),
            waited: TimeSpan(0),
            round: None,
            fight: FightRecord::default(),
            sides_go_in: None,
        }
    }

    pub fn finish(mut self) -> Vec<RecapPart> {
        self.tell_the_wait();
        self.close_the_list();
        self.tell_the_sides();
        self.parts
    }

    pub fn deed(&mut self, index: usize, reports: &[Report], game: &Game) {
        self.follow_the_fight(reports, game);
        let summary = &self.session.story()[index];
        self.is_a_correction = self.since.is_some_and(|since| since.is_corrected(summary));
        if !self.is_a_correction && self.since.is_some_and(|since| !since.is_new(summary)) {
            return;
        }
        self.is_secret = reports.first() == Some(&Report::Secret);
        self.caught = None;
        self.harm = Harm::Damage(self.damage_given(index));
        let mut has_struck = false;
        // What a file brings is no gain.
        let is_a_load =
            || self.session.deed(index).is_ok_and(|deed| matches!(deed.action, Action::Load(_)));
        let is_of_a_purse =
            |report: &Report| matches!(report, Report::Event { event: Event::Ledger(_), .. });
        let skips_purses = reports.iter().any(is_of_a_purse) && is_a_load();
        for report in reports.iter().filter(|report| !(skips_purses && is_of_a_purse(report))) {
            // Each blow of a squad is told, or passed over, by itself.
            if self.narrator.blow_in(report).is_some() && std::mem::replace(&mut has_struck, true) {
                self.finish_item(game);
            }
            self.report(report, game);
        }
        self.finish_item(game);
        self.item.time = None;
        for sentence in self.takings.tell(self.narrator.lang, true) {
            self.sentence(sentence, true);
        }
        self.finish_item(game);
        let has_rolls = reports.iter().any(|report| {
            matches!(
                report,
                Report::Glimpse(_)
                    | Report::Event { event: Event::Contest(_) | Event::Scored { .. }, .. }
            )
        });
        if has_rolls && let Some(dice) = &mut self.dice {
            dice.extend(
                self.narrator
                    .lines(reports)
                    .into_iter()
                    .filter(|line| line.tone != Tone::Warning)
                    .map(|line| line.text),
            );
        }
    }

    /// The amount of a `damage` command, which only the GM is told.
    fn damage_given(&self, index: usize) -> Option<String> {
        let Action::Damage { amount, .. } = self.session.deed(index).ok()?.action else {
            return None;
        };
        let track =
            amount.track.map(|track| self.narrator.lang.track_code(track)).unwrap_or_default();
        (self.audience == Audience::Gm).then(|| format!("{}{track}", amount.size))
    }

    /// This is kept up even where the deed is not told, so that a fight's end is right.
    fn follow_the_fight(&mut self, reports: &[Report], game: &Game) {
        for report in reports {
            if let Report::Event { event: Event::FightBegan, .. } = report {
                self.tell_the_sides();
                self.fight =
                    FightRecord::of(&self.audience.scene(self.session, game), self.audience);
                self.round = None;
            } else if let Report::Condition(condition) = report {
                self.fight.note_status(&condition.who.text, condition.status);
            } else if let Report::Event { event: Event::Contest(contest), who, whom, .. } = report
                && contest.kind.role().is_a_blow()
                && contest.other.is_some()
            {
                self.fight.note_blow(&who.text, &whom.text);
            } else if let Report::Glimpse(glimpse) = report
                && let (Attempt::Attack | Attempt::CastToHarm, Some(who), Some(whom)) =
                    (glimpse.act, &glimpse.actor, &glimpse.other)
            {
                self.fight.note_blow(&who.text, &whom.text);
            }
        }
    }

    fn report(&mut self, report: &Report, game: &Game) {
        match report {
            Report::Time(clock) => {
                self.finish_item(game);
                self.item.time = Some(clock.clone());
            }
            Report::Condition(condition) => {
                if self.harm != Harm::Drain
                    && self.caught.as_ref().is_some_and(|who| *who != condition.who.text)
                {
                    self.harm = Harm::Told;
                }
                if let Some(change) = Change::of(condition, self.harm.clone()) {
                    self.change(change, &condition.who.text);
                }
            }
            Report::Glimpse(glimpse) => {
                self.harm = Harm::Told;
                let (sentence, is_notable) = self.narrator.glimpse_told(glimpse);
                match &glimpse.other {
                    Some(patient) if glimpse.act == Attempt::Treat => {
                        self.treatment(sentence, patient, glimpse.outcome);
                    }
                    Some(_) | None => self.sentence(sentence, is_notable),
                }
            }
            Report::Event { event: Event::Ledger(event), who, whom, sides } => {
                self.takings.note(event, [who, whom], *sides);
            }
            Report::Event { event, who, whom, .. } => self.event(event, who, whom, game),
            Report::Arrives(who) if self.audience.round(game).is_some() => {
                self.change(Change::Arrived, who);
            }
            Report::Unharmed(who) => {
                self.sentence(say!(self.narrator.lang, "log-unharmed", who), false);
            }
            Report::Arrives(_)
            | Report::Prepared(_)
            | Report::Exits(_)
            | Report::Today(_)
            | Report::Reminder { .. }
            | Report::Renamed { .. }
            | Report::FromASeat { .. }
            | Report::Secret
            | Report::ForSeveral
            | Report::Void { .. } => {}
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "what is not listed is bookkeeping")]
    fn event(&mut self, event: &Event, who: &Name, whom: &Name, game: &Game) {
        let lang = self.narrator.lang;
        match event {
            Event::Contest(contest) => self.contest(contest, who, whom),
            Event::Damage(_) if self.harm == Harm::Drain => {}
            Event::Damage(damage) if damage.total == 0 => {
                self.sentence(say!(lang, "log-unharmed", who), false);
            }
            Event::Damage(damage) if self.harm == Harm::Damage(None) => {
                self.harm = Harm::Damage(Some(self.narrator.amount(damage)));
            }
            Event::Shadowrun(_) if event.caught().is_some() => {
                self.harm = Harm::Damage(None);
                self.caught = Some(who.text.clone());
            }
            Event::Shadowrun(_) | Event::Left(_) | Event::Delayed(_) | Event::Field(_) => {
                let is_notable = if let Event::Shadowrun(own) = event {
                    shadowrun::is_notable(own)
                } else {
                    false
                };
                for line in self.narrator.event(event, who, whom) {
                    if (is_notable || !who.is_empty())
                        && !matches!(line.tone, Tone::Detail | Tone::Fine)
                    {
                        self.sentence(line.text, is_notable);
                    }
                }
            }
            Event::Effect { effect, .. } => {
                self.item.is_notable |= effect.by_the_rules && *effect.label == *SURPRISED;
                self.change(Change::Effect(effect.label.clone()), &who.text);
            }
            Event::Care(care::Event::Admitted(_)) => {
                self.sentence(say!(lang, "story-admitted", who), true);
            }
            Event::Reminded(text) => self.sentence(say!(lang, "story-due", text), true),
            Event::Note(text) => self.push(RecapPart::Quote(self.marked_if_secret(text))),
            Event::Stage(stage::Event::Scene(title)) => {
                self.push(RecapPart::Subheading(self.marked_if_secret(title)));
            }
            Event::Waited(span) => self.waited = TimeSpan(self.waited.0 + span.0),
            Event::FightBegan => self.begin_fight(game),
            Event::FightEnded { rounds } => {
                self.finish_item(game);
                self.push(RecapPart::Paragraph(self.fight.ending(lang, *rounds)));
                self.tell_the_sides();
            }
            _ => {}
        }
    }

    fn contest(&mut self, contest: &Contest, who: &Name, whom: &Name) {
        let role = contest.kind.role();
        if contest.kind.is_against_drain() {
            self.harm = Harm::Drain;
        } else if matches!(role, Role::Attack | Role::Spell | Role::CombatSpell | Role::Plain) {
            self.harm = Harm::Told;
        }
        let is_silent = matches!(role, Role::Resistance | Role::Recovery | Role::Work(_))
            || shadowrun::is_a_preliminary(&contest.kind);
        if !is_silent {
            let (sentence, is_notable) = self.narrator.contest_told(contest, who, whom);
            match contest.verdict {
                Some((outcome, _)) if role == Role::Treatment => {
                    self.treatment(sentence, whom, outcome);
                }
                Some(_) | None => self.sentence(sentence, is_notable),
            }
        }
    }

    /// Of a run of failures on one patient only the first is told, and then which try it was that worked.
    fn treatment(&mut self, sentence: String, patient: &Name, outcome: Outcome) {
        let failures = self.failed_tries.entry(patient.text.clone()).or_default();
        let tries = *failures + 1;
        *failures = if outcome == Outcome::Success { 0 } else { tries };
        match (outcome, tries) {
            (_, 1) => self.sentence(sentence, true),
            (Outcome::Success, _) => {
                self.sentence(say!(self.narrator.lang, "story-at-last", sentence, tries), true);
            }
            (Outcome::Tie | Outcome::Failure, _) => self.sentence(sentence, false),
        }
    }

    fn sentence(&mut self, sentence: String, is_notable: bool) {
        // Whoever has leapt out of hiding is there before they strike.
        for (arrival, names) in
            self.item.changes.extract_if(.., |(change, _)| *change == Change::Arrived)
        {
            self.item.sentences.push(arrival.sentence(self.narrator.lang, &names));
        }
        self.item.sentences.push(sentence);
        self.item.is_notable |= is_notable;
    }

    fn change(&mut self, change: Change, who: &Text) {
        self.item.is_notable |= change.is_notable();
        match self.item.changes.iter_mut().find(|(earlier, _)| *earlier == change) {
            Some((_, names)) if names.contains(who) => {}
            Some((_, names)) => names.push(who.clone()),
            None => self.item.changes.push((change, vec![who.clone()])),
        }
    }

    fn finish_item(&mut self, game: &Game) {
        let lang = self.narrator.lang;
        for sentence in self.takings.tell(lang, false) {
            self.sentence(sentence, true);
        }
        let Item { mut sentences, mut changes, is_notable, time } = std::mem::take(&mut self.item);
        // The fallen need not be said to hit the ground.
        let falls = changes.iter().filter(
            |(change, _)| matches!(change, Change::Hurt(_, Some(blow)) if blow.is_fallen()),
        );
        let fallen: Vec<_> = falls.flat_map(|(_, names)| names.clone()).collect();
        changes.retain(|(change, names)| {
            *change != Change::Effect(PRONE.into())
                || !names.iter().all(|name| fallen.contains(name))
        });
        sentences.extend(changes.iter().map(|(change, names)| change.sentence(lang, names)));
        let is_wanted = match self.detail {
            Detail::Outline => false,
            Detail::WhatMatters => is_notable,
            Detail::EveryRoll => !sentences.is_empty(),
        };
        if !is_wanted {
            return;
        }
        let with_stop = |sentence: &String| {
            if sentence.ends_with(['.', '!', '?', '…']) {
                sentence.clone()
            } else {
                format!("{sentence}.")
            }
        };
        let mut text =
            self.marked_if_secret(&sentences.iter().map(with_stop).collect::<Vec<_>>().join(" "));
        match (time, self.audience.round(game)) {
            _ if self.is_a_correction => text = say!(lang, "story-correction", text),
            (Some(clock), _) => text = format!("{}. {text}", lang.clock(&clock)),
            (None, Some(round)) if self.round.replace(round) != Some(round) => {
                text = format!("{}. {text}", say!(lang, "round", round));
            }
            (None, _) => {}
        }
        self.push(RecapPart::Item(text));
    }

    fn marked_if_secret(&self, text: &str) -> String {
        if self.is_secret {
            format!("{} {text}", say!(self.narrator.lang, "log-secret"))
        } else {
            text.into()
        }
    }

    fn push(&mut self, part: RecapPart) {
        self.tell_the_wait();
        if !matches!(part, RecapPart::Item(_)) {
            self.close_the_list();
        }
        self.parts.push(part);
    }

    /// Skips with nothing between them are one.
    fn tell_the_wait(&mut self) {
        let span = std::mem::replace(&mut self.waited, TimeSpan(0));
        if span >= NOTABLE_WAIT && self.detail != Detail::Outline {
            self.close_the_list();
            let lang = self.narrator.lang;
            self.parts.push(RecapPart::Paragraph(lang.time_passes(span) + "."));
        }
    }

    fn close_the_list(&mut self) {
        if let Some(dice) = self.dice.as_mut().filter(|dice| !dice.is_empty()) {
            let title = say!(self.narrator.lang, "recap-dice");
            self.parts.push(RecapPart::Spoiler(title, std::mem::take(dice)));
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
        self.sides_go_in = Some(self.parts.len());
    }

    fn tell_the_sides(&mut self) {
        if let Some(place) = self.sides_go_in.take() {
            let sides = std::mem::take(&mut self.fight).sides(self.narrator.lang);
            self.parts.insert(place, RecapPart::Paragraph(sides));
        }
    }
}
