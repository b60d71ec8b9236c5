//! What a change to the past makes different, in the game's own words.

use super::{Lang, Message, Narrator, TextLine, Tone, message, say};
use crate::{
    rules::{Character, Combatant, Contest, Event, Game, Name, Status},
    session::{ChangedDeed, Consequences, Deed, DeedVersion, NoSuchPoint, Session, SessionError},
    view::{Audience, Report},
};

/// More changed entries than this are not listed.
const LISTED: usize = 30;

impl Lang {}

/// Those of `ours` that are not among `theirs`, in one line.
fn only_in(ours: &[String], theirs: &[String]) -> String {
    let own: Vec<_> =
        ours.iter().filter(|line| !theirs.contains(line)).map(String::as_str).collect();
    own.join(" · ")
}

impl Narrator {
    /// What the GM's log says of one version of a deed.
    pub fn version(self, version: &DeedVersion) -> Vec<TextLine> {
        self.lines(&Audience::Gm.report(&mut version.game.clone(), &version.deed))
    }

    /// What came of a deed, without its arithmetic and without the passing of time itself.
    fn results(self, version: &DeedVersion) -> Vec<String> {
        let mut reports = Audience::Gm.report(&mut version.game.clone(), &version.deed);
        reports.retain(|report| {
            !matches!(report, Report::Time(_) | Report::Event { event: Event::Waited(_), .. })
        });
        let mut lines = self.lines(&reports);
        lines.retain(|line| !matches!(line.tone, Tone::Detail | Tone::Fine));
        lines.iter().map(|line| line.text.trim_end_matches('.').to_owned()).collect()
    }

    /// How the present differs: who lives, who stands, who is in sight, the clock and the turn.
    pub fn fates(self, session: &Session, after: &Game) -> Vec<TextLine> {
        let lang = self.lang;
        let before = session.game();
        let mut lines = vec![];
        for character in &after.characters {
            if let Some(was) = before.character(character.id) {
                lines.extend(self.disguise(was, character));
                lines.extend(self.fate((before, was), (after, character)));
            } else {
                let text = say!(lang, "fate-arrives", who = character.name);
                lines.push(TextLine::new(Tone::Plain, text));
            }
        }
        for gone in before.characters.iter().filter(|one| after.character(one.id).is_none()) {
            lines.push(TextLine::new(Tone::Warning, say!(lang, "fate-gone", who = gone.name)));
        }
        let clock = |game: &Game| lang.clock(&game.clock());
        let mut others = self.course_of_the_fight(before, after);
        if clock(after) != clock(before) {
            others.insert(0, say!(lang, "fate-clock", clock = clock(after)));
        }
        lines.extend(others.into_iter().map(|text| TextLine::new(Tone::Plain, text)));
        lines
    }

    fn course_of_the_fight(self, before: &Game, after: &Game) -> Vec<String> {
        let lang = self.lang;
        let (old, new) = match (&before.fight, &after.fight) {
            (None, None) => return vec![],
            (Some(_), None) => return vec![say!(lang, "fate-no-fight")],
            (None, Some(_)) => return vec![say!(lang, "fate-fight")],
            (Some(old), Some(new)) => (old, new),
        };
        let mut lines = vec![];
        if new.round != old.round {
            lines.push(say!(lang, "fate-round", round = new.round));
        } else if new.pass != old.pass {
            lines.push(say!(lang, "fate-pass", pass = new.pass));
        }
        let order = |game: &Game| -> Vec<_> { game.order().iter().map(|one| one.who).collect() };
        if order(after) != order(before) {
            let with_score =
                |one: &Combatant| format!("{} {}", after.name(Some(one.who)), one.score);
            let scores: Vec<_> = after.order().iter().map(with_score).collect();
            lines.push(say!(lang, "fate-order", order = scores.join(", ")));
        }
        if new.turn != old.turn {
            lines.push(self.whose_turn(after));
        }
        lines
    }

    pub fn whose_turn(self, game: &Game) -> String {
        match game.active() {
            Some(active) => say!(self.lang, "turn-of", who = game.name(Some(active))),
            None => say!(self.lang, "turn-nobody"),
        }
    }

    /// Taking away a hiding place or a false name gives a secret to the players.
    fn disguise(self, was: &Character, now: &Character) -> Vec<TextLine> {
        let lang = self.lang;
        let mut lines = vec![];
        if was.name != now.name {
            lines.push(say!(lang, "fate-name", who = was.name, name = now.name));
        }
        if was.is_out_of_sight() && !now.is_out_of_sight() {
            lines.push(say!(lang, "fate-shown", who = now.name));
        } else if now.is_out_of_sight() && !was.is_out_of_sight() {
            lines.push(say!(lang, "fate-hidden", who = now.name));
        }
        lines.into_iter().map(|text| TextLine::new(Tone::Warning, text)).collect()
    }

    fn fate(self, before: (&Game, &Character), after: (&Game, &Character)) -> Option<TextLine> {
        let lang = self.lang;
        let has_the_same_status = before.1.status == after.1.status;
        let condition = |(game, character): (&Game, &Character)| {
            let status = lang.health_of(&character.name_in_a_sentence(), character.status, false);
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
        let (mut void, others): (Vec<_>, Vec<_>) =
            consequences.changes.iter().partition(|change| change.new.deed.is_void());
        void.dedup_by_key(|change| change.id.entry);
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
        let ChangedDeed { id, old, new, other_piece } = change;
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
        let mut old_results = self.results(old);
        let mut new_results = self.results(new);
        if let Some(piece) = other_piece {
            let unchanged = self.results(piece);
            old_results.retain(|result| !unchanged.contains(result));
            new_results.retain(|result| !unchanged.contains(result));
        }
        let now = only_in(&new_results, &old_results);
        let was = only_in(&old_results, &new_results);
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
    pub fn amended_roll(self, before: &Deed, after: &DeedVersion) -> Option<String> {
        fn contests(deed: &Deed) -> impl Iterator<Item = &Contest> {
            let events = deed.events.iter();
            events.filter_map(|event| {
                if let Event::Contest(contest) = event { Some(&**contest) } else { None }
            })
        }
        let (old, new) =
            contests(before).zip(contests(&after.deed)).find(|(old, new)| old != new)?;
        let who = after.game.name_in_a_sentence(old.actor);
        let whom = after.game.name_in_a_sentence(old.other);
        let attempt = self.attempt(&old.kind, &old.roll.parts, &who, &whom);
        let (roller, roll): (&Name, _) =
            if old.roll == new.roll { (&whom, old.rolls().last()?) } else { (&who, &old.roll) };
        Some(format!("{attempt} · {roller}: {}", self.arithmetic(roll, false)))
    }
}

impl From<NoSuchPoint> for Message {
    fn from(why: NoSuchPoint) -> Self {
        match why {
            NoSuchPoint::NoEntry { entry, count } => message!("no-entry", entry, count),
            NoSuchPoint::TakenBack { entry } => message!("no-entry-taken-back", entry),
            NoSuchPoint::UndoOrRedo { entry } => message!("no-entry-undo", entry),
            NoSuchPoint::ChangesAnother { entry, other } => {
                message!("no-entry-correction", entry, other)
            }
            NoSuchPoint::BeforeTheStart => message!("no-before-the-start"),
            NoSuchPoint::InTheFuture => message!("no-in-the-future"),
            NoSuchPoint::SkipHoldsOthers { entry } => message!("no-split-skip", entry),
        }
    }
}
