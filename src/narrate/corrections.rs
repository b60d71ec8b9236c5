//! What a change to the past makes different, in the game's own words.

use super::{Lang, Narrator, TextLine, Tone, say};
use crate::{
    rules::{Character, Contest, Event, Game, Status, Text},
    session::{ChangedDeed, Consequences, Deed, NoSuchPoint, Session, SessionError, Version},
    view::Audience,
};

/// More changed entries than this are not listed.
const LISTED: usize = 30;

impl Lang {
    pub fn no_such_point(self, why: NoSuchPoint) -> String {
        match why {
            NoSuchPoint::NoEntry { entry, count } => say!(self, "no-entry", entry, count),
            NoSuchPoint::TakenBack { entry } => say!(self, "no-entry-taken-back", entry),
            NoSuchPoint::UndoOrRedo { entry } => say!(self, "no-entry-undo", entry),
            NoSuchPoint::ChangesAnother { entry, other } => {
                say!(self, "no-entry-correction", entry, other)
            }
            NoSuchPoint::BeforeTheStart => say!(self, "no-before-the-start"),
            NoSuchPoint::InTheFuture => say!(self, "no-in-the-future"),
            NoSuchPoint::SkipHoldsOthers { entry } => say!(self, "no-split-skip", entry),
        }
    }
}

/// The lines that say what happened, without their arithmetic.
fn results(lines: &[TextLine]) -> Vec<&str> {
    let is_result = |line: &&TextLine| !matches!(line.tone, Tone::Detail | Tone::Fine);
    lines.iter().filter(is_result).map(|line| line.text.trim_end_matches('.')).collect()
}

/// Those of `ours` that are not among `theirs`, in one line.
fn only_in(ours: &[&str], theirs: &[&str]) -> String {
    let own: Vec<_> = ours.iter().copied().filter(|line| !theirs.contains(line)).collect();
    own.join(" · ")
}

impl Narrator {
    /// What the GM's log says of one version of a deed.
    pub fn version(self, session: &Session, version: &Version) -> Vec<TextLine> {
        self.lines(&Audience::Gm.report(session, &mut version.game.clone(), &version.deed))
    }

    /// How the present differs: who lives, who stands, the clock and the turn.
    pub fn fates(self, session: &Session, after: &Game) -> Vec<TextLine> {
        let lang = self.lang;
        let before = session.game();
        let mut lines = vec![];
        for character in &after.characters {
            if let Some(was) = before.character(character.id) {
                lines.extend(self.fate((before, was), (after, character)));
            } else {
                let text = say!(lang, "fate-arrives", who = character.name);
                lines.push(TextLine::new(Tone::Plain, text));
            }
        }
        for gone in before.characters.iter().filter(|one| after.character(one.id).is_none()) {
            lines.push(TextLine::new(Tone::Warning, say!(lang, "fate-gone", who = gone.name)));
        }
        if after.now != before.now {
            let clock = lang.clock(session.calendar.clock(after.now));
            lines.push(TextLine::new(Tone::Plain, say!(lang, "fate-clock", clock)));
        }
        let turn = match (before.fight.is_some(), after.fight.is_some()) {
            (true, false) => Some(say!(lang, "fate-no-fight")),
            (false, true) => Some(say!(lang, "fate-fight")),
            (true, true) if before.active() != after.active() => Some(self.whose_turn(after)),
            (true, true) | (false, false) => None,
        };
        lines.extend(turn.map(|text| TextLine::new(Tone::Plain, text)));
        lines
    }

    pub fn whose_turn(self, game: &Game) -> String {
        match game.active() {
            Some(active) => say!(self.lang, "turn-of", who = game.name(Some(active))),
            None => say!(self.lang, "turn-nobody"),
        }
    }

    fn fate(self, before: (&Game, &Character), after: (&Game, &Character)) -> Option<TextLine> {
        let lang = self.lang;
        let has_the_same_status = before.1.status == after.1.status;
        let condition = |(game, character): (&Game, &Character)| {
            let status = lang.status(character.status);
            let mut gauges = game.system.facts().gauges(game, character.id);
            // Rows of boxes are shown only where they are all that differs.
            gauges.retain(|gauge| gauge.label.is_some() && gauge.filled > 0 || has_the_same_status);
            if gauges.is_empty() || matches!(character.status, Status::Unhurt | Status::Dead) {
                return status;
            }
            format!("{status} [{}]", lang.gauges(&gauges))
        };
        let was = condition(before);
        let now = condition(after);
        let who = &after.1.name;
        let (tone, text) = match (before.1.status, after.1.status) {
            _ if was == now => return None,
            (Status::Dead, _) => (Tone::Good, say!(lang, "fate-lives", who, now)),
            (_, Status::Dead) => (Tone::Grave, say!(lang, "fate-dies", who)),
            (old, new) => {
                let tone =
                    if new.is_fallen() && !old.is_fallen() { Tone::Grave } else { Tone::Plain };
                (tone, say!(lang, "fate-changes", who, now, was))
            }
        };
        Some(TextLine::new(tone, text))
    }

    /// The other entries that turn out differently, void ones first. Those that differ only in
    /// their arithmetic are left out. The correction has not been committed.
    pub fn later_results(
        self,
        session: &Session,
        consequences: &Consequences,
    ) -> Result<Vec<TextLine>, SessionError> {
        let (void, others): (Vec<_>, Vec<_>) =
            consequences.changes.iter().partition(|change| change.new.deed.is_void());
        let mut lines = vec![];
        let mut listed = 0;
        for change in void.into_iter().chain(others) {
            let told = self.later_result(session, change)?;
            listed += usize::from(!told.is_empty());
            if listed > LISTED {
                lines.push(TextLine::new(Tone::Plain, say!(self.lang, "changed-more")));
                break;
            }
            lines.extend(told);
        }
        Ok(lines)
    }

    fn later_result(
        self,
        session: &Session,
        change: &ChangedDeed,
    ) -> Result<Vec<TextLine>, SessionError> {
        let lang = self.lang;
        let ChangedDeed { id, old, new } = change;
        let entry = id.entry;
        if new.deed.is_void() {
            let command = match new.deed.corrected_text() {
                Some(text) => text.clone(),
                None => session.typed(entry)?,
            };
            let why = session.why_void(&new.game, &new.deed);
            let why = why.map(|why| TextLine::new(Tone::Detail, lang.refusal(&why)));
            let void = TextLine::new(Tone::Warning, say!(lang, "changed-void", entry, command));
            return Ok([void].into_iter().chain(why).collect());
        }
        let old_lines = self.version(session, old);
        let new_lines = self.version(session, new);
        let now = only_in(&results(&new_lines), &results(&old_lines));
        let was = only_in(&results(&old_lines), &results(&new_lines));
        let plain = |text| TextLine::new(Tone::Plain, text);
        Ok(match (now.is_empty(), was.is_empty()) {
            _ if old.deed.is_void() => {
                vec![TextLine::new(Tone::Good, say!(lang, "changed-back", entry, now))]
            }
            (true, true) => vec![],
            (true, false) => vec![plain(say!(lang, "changed-no-longer", entry, was))],
            (false, true) => vec![plain(say!(lang, "changed-also", entry, now))],
            (false, false) => vec![
                plain(say!(lang, "changed-now", entry, now)),
                TextLine::new(Tone::Detail, say!(lang, "changed-was", was)),
            ],
        })
    }

    /// The first roll of a deed that an amendment changes, as it stands without it.
    pub fn amended_roll(self, before: &Deed, after: &Version) -> Option<String> {
        fn contests(deed: &Deed) -> impl Iterator<Item = &Contest> {
            let events = deed.events.iter();
            events.filter_map(|event| {
                if let Event::Contest(contest) = event { Some(&**contest) } else { None }
            })
        }
        let (old, new) =
            contests(before).zip(contests(&after.deed)).find(|(old, new)| old != new)?;
        let who = after.game.name(old.actor);
        let whom = after.game.name(old.other);
        let attempt = self.attempt(&old.kind, &old.roll.parts, &who, &whom);
        let (roller, roll): (&Text, _) =
            if old.roll == new.roll { (&whom, old.rolls().last()?) } else { (&who, &old.roll) };
        Some(format!("{attempt} · {roller}: {}", self.arithmetic(roll, false)))
    }
}
