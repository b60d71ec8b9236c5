//! What the players know of a game.
//!
//! It is a record of what they have been shown, and not a list of what to hide, so a secret leaves
//! it as it was. No rule reads it. It lives in the game so that undo, replay and checkpoints carry
//! it along.

mod appearances;
mod fight;
mod matrix;
mod nursing;
mod purses;
mod secrets;
mod sheets;

use std::sync::Arc;

use rpds::{RedBlackTreeMapSync, RedBlackTreeSetSync};

pub use appearances::Appearance;
use fight::KnownFight;
pub use secrets::Secret;
pub(super) use secrets::Trace;

use super::{
    Action, Almanac, CharacterId, Event, Game, Herb, Sheet, Text, care,
    field::{self, Field},
    ledger, shadowrun, stage,
    text::{fold, split_number},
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

impl Game {
    pub fn is_in_sight(&self, who: CharacterId) -> bool {
        self.character(who).is_some_and(|character| !character.is_out_of_sight())
    }

    /// How the players name the days.
    pub fn known_almanac(&self) -> &Almanac {
        self.known.almanac.as_ref().unwrap_or(&self.almanac)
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
        if let Event::Field(event) = event
            && !occasion.secret
        {
            match (event, &self.field) {
                (field::Event::Laid(_), Some(_)) if self.known.field.is_none() => {
                    self.known.field.clone_from(&self.field);
                }
                _ => Field::apply(&mut self.known.field, event),
            }
        } else if let Event::Hidden { who, hidden: false } = *event {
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
}
