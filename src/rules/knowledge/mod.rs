//! What the players know of a game.
//!
//! It is a record of what they have been shown, and not a list of what to hide, so a secret leaves
//! it as it was. No rule reads it. It lives in the game so that undo, replay and checkpoints carry
//! it along.

mod matrix;
mod nursing;
mod purses;
mod secrets;
mod sheets;

use std::sync::Arc;

use rpds::{RedBlackTreeMapSync, RedBlackTreeSetSync};

pub use secrets::Secret;
pub(super) use secrets::Trace;

use super::{
    Action, Almanac, Cause, Character, CharacterId, Event, Fight, Game, Herb, Name, Sheet, Status,
    Text, care,
    field::{self, Field},
    ledger, shadowrun, stage,
    text::{fold, free_name, same, split_number},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Known {
    /// Everyone whom the players have met, hidden again or not.
    met: RedBlackTreeMapSync<CharacterId, Appearance>,
    meetings: u32,
    /// Characters not met yet, whose name ends in a number that only counts their namesakes.
    counted: RedBlackTreeSetSync<CharacterId>,
    /// Spirits and IC not yet met, whose number would tell of the others of their kind.
    summoned: RedBlackTreeSetSync<CharacterId>,
    /// The folded names that numbered characters have arrived hidden under.
    with_hidden_namesakes: RedBlackTreeSetSync<String>,
    /// The highest number that the players have seen after each folded name.
    numbers: RedBlackTreeMapSync<String, u32>,
    secrets: RedBlackTreeSetSync<(CharacterId, Secret)>,
    /// Once someone in sight has openly taken part in it.
    fight: Option<KnownFight>,
    /// The ground that was drawn in the open, and where everyone was last seen.
    pub field: Option<Field>,
    /// What they still call the days, once those have been given new names in secret.
    almanac: Option<Almanac>,
    /// The last title that the game was given in the open.
    pub title: Option<Text>,
    /// The last scene that began in the open.
    pub scene: Option<Text>,
    /// What has openly come to the player characters, and gone from them.
    pub ledger: ledger::State,
    /// Who has been put under care in the open.
    pub care: care::State,
    /// Their own marks and Matrix damage, and the machines that they have jumped into.
    pub matrix: shadowrun::matrix::State,
    /// What they take a sheet to be, once it has been changed in secret.
    sheets: RedBlackTreeMapSync<CharacterId, Arc<Sheet>>,
    /// What they take the herbs to be, once any has been changed in secret.
    herbs: Option<Arc<Vec<Herb>>>,
}

/// A character as the players know them.
#[derive(Debug, Clone, PartialEq)]
pub struct Appearance {
    pub id: CharacterId,
    pub name: Name,
    pub status: Status,
    pub pc: bool,
    /// How many were met before them.
    pub arrival: u32,
}

#[derive(Debug, Clone, PartialEq)]
struct KnownFight {
    /// Rounds that were fought out of sight before it.
    unseen_rounds: i32,
    /// The fight as it stood in the last turn of this round that someone in sight had.
    last_open_turn: Option<Arc<Fight>>,
}

/// How an entry's events came about.
#[derive(Debug, Clone, Copy)]
pub struct Occasion {
    pub secret: bool,
    /// The clock has begun to run, so they happen wherever each character is.
    pub time_passes: bool,
    numbering: Numbering,
}

/// Where any numbers after the names of an entry's newcomers come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Numbering {
    Typed,
    /// Counted on from the highest so far.
    Squad,
    /// None for the first of its kind, and then the lowest that is free.
    Spirit,
}

impl Occasion {
    /// The occasion at an entry's first event.
    pub fn of(action: &Action, secret: bool) -> Self {
        let numbering = if let Action::Add { count: Some(_), .. } = action {
            Numbering::Squad
        } else if let Action::Shadowrun(
            shadowrun::Action::Magic(shadowrun::magic::Action::Summon(_))
            | shadowrun::Action::Matrix(shadowrun::matrix::Action::Launch(_)),
        ) = action
        {
            Numbering::Spirit
        } else {
            Numbering::Typed
        };
        Self { secret, time_passes: false, numbering }
    }
}

impl Known {
    /// How the players know a character, if that character is in sight.
    pub fn appearance(&self, character: &Character) -> Option<&Appearance> {
        if character.is_out_of_sight() { None } else { self.met.get(&character.id) }
    }

    fn change(&mut self, who: CharacterId, change: impl FnOnce(&mut Appearance)) {
        if let Some(appearance) = self.met.get_mut(&who) {
            change(appearance);
        }
    }

    /// "Guard 5" would tell of four others, so the players count those whom they have met.
    fn meet(&mut self, character: &Character) {
        let mut name = character.name.clone();
        let is_counted = self.counted.remove_mut(&character.id);
        if self.summoned.remove_mut(&character.id) {
            let is_known = |name: &str| self.met.values().any(|seen| same(&seen.name.text, name));
            name = free_name(split_number(&character.name).0.trim_end(), is_known);
        } else if is_counted {
            let (stem, _) = split_number(&character.name);
            let number = self.numbers.get(&fold(stem)).map_or(1, |seen| seen.saturating_add(1));
            name = format!("{stem}{number}").as_str().into();
        }
        self.count(&name);
        let name = character.sheet.name(name);
        let &Character { id, status, pc, .. } = character;
        self.met.insert_mut(id, Appearance { id, name, status, pc, arrival: self.meetings });
        self.meetings = self.meetings.saturating_add(1);
    }

    fn count(&mut self, name: &str) {
        let (stem, digits) = split_number(name);
        if let Ok(number) = digits.parse::<u32>() {
            let highest = self.numbers.get(&fold(stem)).map_or(number, |&seen| seen.max(number));
            self.numbers.insert_mut(fold(stem), highest);
        }
    }
}

impl Game {
    pub fn is_in_sight(&self, who: CharacterId) -> bool {
        self.character(who).is_some_and(|character| !character.is_out_of_sight())
    }

    /// How the players name the days.
    pub fn known_almanac(&self) -> &Almanac {
        self.known.almanac.as_ref().unwrap_or(&self.almanac)
    }

    /// Whether the players saw what has just happened to one of the GM's characters.
    pub fn is_seen_to_change(&self, who: CharacterId, occasion: Occasion) -> bool {
        !self.known.is_secret(who, Secret::Status)
            && (!occasion.time_passes || self.is_in_known_fight(who))
    }

    /// The round by the players' count, if they know of a fight.
    pub fn known_round(&self) -> Option<i32> {
        self.round_as_known(self.fight.as_ref()?.round)
    }

    /// What the players call a round of the present fight.
    pub fn round_as_known(&self, round: i32) -> Option<i32> {
        Some(round.saturating_sub(self.known.fight.as_ref()?.unseen_rounds))
    }

    /// The fight among those in sight. While the hidden act, the turn seems to be with whoever is
    /// next in the pass. If nobody is, it seems to stay with whoever was last.
    pub fn known_fight(&self) -> Option<Fight> {
        let known = self.known.fight.as_ref()?;
        let mut fight = self.fight.clone()?;
        if fight.turn.is_some_and(|active| !self.is_in_sight(active)) {
            fight.turn = self.up_next(|who| self.is_in_sight(who));
            if let (None, Some(last)) = (fight.turn, &known.last_open_turn) {
                fight = Fight::clone(last);
            }
        }
        fight
            .combatants
            .retain(|combatant| self.is_in_sight(combatant.who) && self.is_fighting(combatant.who));
        fight.round = self.known_round()?;
        Some(fight)
    }

    /// Records an event, and what the players learn from it.
    pub fn apply_in_view(&mut self, event: &Event, occasion: &mut Occasion) {
        occasion.time_passes |= matches!(event, Event::Waited(_) | Event::Clock(_));
        let occasion = *occasion;
        self.before_event(event, occasion);
        self.learn_of_care(event, occasion);
        self.learn_of_sheets(event, occasion);
        self.learn_of_the_matrix(event, occasion);
        self.apply(event);
        self.learn_of_character(event, occasion);
        self.learn_of_fight(event, occasion);
        self.learn_of_field(event, occasion);
        self.keep_secrets(event, occasion);
    }

    /// A field that was made in secret is shown whole by an open `field`, and whoever comes into
    /// sight is seen where they are.
    fn learn_of_field(&mut self, event: &Event, occasion: Occasion) {
        let is_a_sighting = matches!(event, Event::Hidden { hidden: false, .. });
        if let Event::Field(event) = event
            && !occasion.secret
        {
            match (event, &self.field) {
                (field::Event::Laid(_), Some(_)) if self.known.field.is_none() => {
                    self.known.field.clone_from(&self.field);
                }
                _ => Field::apply(&mut self.known.field, event),
            }
        } else if let (true, Some(who)) = (is_a_sighting, event.parties().0) {
            let at = self.hex_of(who);
            if let Some(field) = &mut self.known.field {
                field.put(who, at);
            }
        }
    }

    fn before_event(&mut self, event: &Event, occasion: Occasion) {
        if let Event::Added { who, name, hidden, offstage, .. } = event {
            let (stem, digits) = split_number(name);
            let is_next = digits == (u64::from(self.taken.highest_number(stem)) + 1).to_string();
            if occasion.numbering == Numbering::Squad && (*hidden || *offstage || occasion.secret) {
                self.known.with_hidden_namesakes.insert_mut(fold(stem));
            }
            // A correction can put numbers out of order, and the gap must not tell of the hidden.
            let would_tell = occasion.numbering == Numbering::Squad
                && self.known.with_hidden_namesakes.contains(&fold(stem));
            if occasion.numbering == Numbering::Spirit
                && (digits.is_empty() || self.named(stem).is_some())
            {
                self.known.summoned.insert_mut(*who);
            }
            if is_next || would_tell {
                self.known.counted.insert_mut(*who);
            }
        }
        if let Event::EffectEnded { who, label, by_the_rules: Some(true) | None } = event {
            self.keep_a_crash_secret(*who, label, occasion);
        }
        if let Event::Titled(title) = event
            && !occasion.secret
        {
            self.known.title = Some(title.clone());
        }
        if let Event::Stage(stage::Event::Scene(title)) = event
            && !occasion.secret
        {
            self.known.scene = Some(title.clone());
        }
        if let Event::Calendar(_) | Event::Today(_) = event {
            self.known.almanac = occasion.secret.then(|| self.known_almanac().clone());
        }
        if let Event::Acted(Some(who)) = *event
            && self.is_in_sight(who)
            && self.characters.iter().any(|character| character.hidden)
            && let Some(known) = &mut self.known.fight
        {
            known.last_open_turn = self.fight.clone().map(Arc::new);
        }
    }

    fn learn_of_character(&mut self, event: &Event, occasion: Occasion) {
        if let Event::Added { who, .. } = *event
            && occasion.secret
        {
            self.apply(&Event::Hidden { who, hidden: true });
        }
        if let (Some(who), _) = event.parties()
            && !occasion.secret
            && sheets::bears_on_a_name(event)
        {
            self.learn_what_they_are(who);
        }
        match *event {
            Event::Added { who, .. }
            | Event::Hidden { who, .. }
            | Event::Stage(stage::Event::Entered(who)) => {
                if let Some(character) =
                    self.character(who).filter(|character| !character.is_out_of_sight()).cloned()
                    && !self.known.met.contains_key(&who)
                {
                    self.known.meet(&character);
                }
                self.catch_sight_of(who);
            }
            Event::Renamed { who, ref name } => {
                self.known.counted.remove_mut(&who);
                self.known.summoned.remove_mut(&who);
                if !occasion.secret && self.known.met.contains_key(&who) {
                    self.known.count(name);
                    self.known.change(who, |appearance| appearance.name.text = name.clone());
                }
            }
            Event::Pc { who, pc } if !occasion.secret => {
                self.known.change(who, |appearance| appearance.pc = pc);
                self.catch_sight_of(who);
            }
            Event::Removed(who) => self.forget_what_is_known_of(who),
            Event::Ledger(ref event) => self.learn_of_purses(event, occasion),
            Event::Condition { who, cause, status, .. } => {
                self.learn_of_wounds(who, cause, status, occasion);
            }
            Event::Scored { .. } | Event::Contest(_) if !occasion.secret => {
                let (first, second) = event.parties();
                for who in first.into_iter().chain(second) {
                    if !occasion.time_passes || self.is_in_known_fight(who) {
                        self.catch_sight_of(who);
                    }
                }
            }
            Event::Template(_)
            | Event::Rewritten { .. }
            | Event::Pc { .. }
            | Event::LiesInWait(_)
            | Event::Side { .. }
            | Event::Trait { .. }
            | Event::Armed { .. }
            | Event::Noted { .. }
            | Event::Bonus { .. }
            | Event::Heard(_)
            | Event::Erased { .. }
            | Event::Relabelled { .. }
            | Event::Titled(_)
            | Event::FightBegan
            | Event::Scored { .. }
            | Event::Seized(_)
            | Event::Left(_)
            | Event::Turn(_)
            | Event::Acted(_)
            | Event::Delayed(_)
            | Event::Pass { .. }
            | Event::Round(_)
            | Event::FightEnded { .. }
            | Event::Contest(_)
            | Event::Damage(_)
            | Event::Effect { .. }
            | Event::EffectEnded { .. }
            | Event::Waited(_)
            | Event::Clock(_)
            | Event::Reminder(_)
            | Event::Forgotten(_)
            | Event::Calendar(_)
            | Event::Today(_)
            | Event::Reminded(_)
            | Event::Note(_)
            | Event::Rule(_)
            | Event::Warning { .. }
            | Event::Spent { .. }
            | Event::Field(_)
            | Event::Stage(_)
            | Event::Care(_)
            | Event::Fudge(_)
            | Event::Shadowrun(_) => {}
        }
    }

    fn forget_what_is_known_of(&mut self, who: CharacterId) {
        self.known.met.remove_mut(&who);
        self.known.ledger.forget(who);
        self.known.care.forget(who);
        self.known.matrix.forget(who);
        self.known.sheets.remove_mut(&who);
    }

    fn learn_what_they_are(&mut self, who: CharacterId) {
        if let Some(character) =
            self.character(who).filter(|character| !character.is_out_of_sight())
        {
            let sheet = character.sheet.clone();
            self.known.change(who, |appearance| {
                appearance.name = sheet.name(appearance.name.text.clone());
            });
        }
    }

    fn is_in_known_fight(&self, who: CharacterId) -> bool {
        self.known.fight.is_some() && self.is_fighting(who)
    }

    /// The players see what is done to the GM's characters in the open. What time does to them, they
    /// see only in a fight, or when they next meet.
    fn learn_of_wounds(
        &mut self,
        who: CharacterId,
        cause: Cause,
        status: Status,
        occasion: Occasion,
    ) {
        let Some(appearance) = self.known.met.get(&who) else { return };
        let comes_by_itself = occasion.time_passes || cause == Cause::Mended;
        if status == Status::Unhurt && comes_by_itself {
            self.known.set_secret(who, Secret::Status, false);
        } else if !appearance.pc && !comes_by_itself {
            self.known.set_secret(who, Secret::Status, occasion.secret);
        }
        let is_pc = self.known.met.get(&who).is_some_and(|appearance| appearance.pc);
        if is_pc {
            self.known.change(who, |appearance| appearance.status = status);
        } else if !occasion.secret && (!comes_by_itself || self.is_in_known_fight(who)) {
            self.catch_sight_of(who);
        }
    }

    /// Brings what the players know of someone's status up to date, unless it is a secret.
    fn catch_sight_of(&mut self, who: CharacterId) {
        let Some(character) = self.character(who) else { return };
        let Some(appearance) = self.known.appearance(character) else { return };
        let status = character.status;
        if appearance.status != status
            && (appearance.pc || !self.known.is_secret(who, Secret::Status))
        {
            self.known.change(who, |appearance| appearance.status = status);
        }
    }

    fn learn_of_fight(&mut self, event: &Event, occasion: Occasion) {
        let Some(fight) = &self.fight else {
            self.known.fight = None;
            return;
        };
        let takes_part = |who| self.is_in_sight(who) && fight.combatant(who).is_some();
        if self.known.fight.is_none() {
            if !occasion.secret && event.parties().0.is_some_and(takes_part) {
                let unseen_rounds = fight.round.saturating_sub(1);
                self.known.fight = Some(KnownFight { unseen_rounds, last_open_turn: None });
            }
        } else if matches!(
            event,
            Event::Left(_) | Event::Removed(_) | Event::Hidden { .. } | Event::Stage(_)
        ) && !fight.combatants.iter().any(|combatant| takes_part(combatant.who))
        {
            self.known.fight = None;
        } else if let (Event::Round(_), Some(known)) = (event, &mut self.known.fight) {
            known.last_open_turn = None;
        }
    }
}
