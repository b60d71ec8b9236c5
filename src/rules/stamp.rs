//! The lowest session format that can hold an action or an event.
//!
//! An older program ignores a field that it does not know, and takes a variant that it does not
//! know for damage. So an entry that has either is stamped with a newer format, which that program
//! refuses by name. No match here has a wildcard: a new variant does not compile until it is given
//! its format. A test catches new fields, by holding what is stamped 1 against the frozen logs.

use serde::{Deserialize, Serialize};

use super::{
    Action, Change, Event, HouseRule, Part, PartSource, Profile, Purpose, Roll, RollKind,
    RosterCharacter, Scoring, Setting, Sheet, Template, Value, Warning, Weapon,
};

/// A version of the session file's format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Format(pub u32);

impl Format {
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(2);
    pub const NEWEST: Self = Self::TWO;
}

/// Something that is written to a session file.
pub trait Stamped {
    /// The lowest format that holds all of it.
    fn format(&self) -> Format;
}

impl<T: Stamped> Stamped for [T] {
    fn format(&self) -> Format {
        self.iter().map(Stamped::format).max().unwrap_or(Format::ONE)
    }
}

impl Stamped for Action {
    fn format(&self) -> Format {
        match self {
            Self::Load(roster)
                if roster.calendar.is_some()
                    || roster.field.is_some()
                    || !roster.hard.is_empty() =>
            {
                Format::TWO
            }
            Self::Load(roster) => roster.rules.format().max(roster.characters.format()),
            Self::Add { changes, .. } | Self::Set { changes, .. } => changes.format(),
            Self::Arm { weapon, .. } => weapon.format(),
            Self::Template { .. }
            | Self::Each(_)
            | Self::Surprise { .. }
            | Self::Sum(_)
            | Self::Date(_)
            | Self::RemindEvery { .. }
            | Self::RemindAt { .. }
            | Self::Forget(_)
            | Self::Field(_) => Format::TWO,
            Self::Rule(rule) => rule.format(),
            Self::Fudge(action) => action.format(),
            Self::Shadowrun(action) => action.format(),
            Self::Remove(_)
            | Self::RemoveFallen
            | Self::Fight { .. }
            | Self::Init(_)
            | Self::Join(_)
            | Self::Leave(_)
            | Self::Next
            | Self::Delay
            | Self::Turn(_)
            | Self::End
            | Self::Damage { .. }
            | Self::Heal { .. }
            | Self::Effect { .. }
            | Self::Clear { .. }
            | Self::Advance(_)
            | Self::AdvanceToNext
            | Self::Remind { .. }
            | Self::Note(_)
            | Self::Dice { .. } => Format::ONE,
        }
    }
}

impl Stamped for Event {
    fn format(&self) -> Format {
        match self {
            Self::Contest(contest) => {
                contest.rolls().map(Roll::format).fold(contest.kind.format(), Format::max)
            }
            Self::Scored { by: Scoring::Rolled(roll), .. } => roll.format(),
            Self::Scored { by: Scoring::Changed(source, _), .. } => source.format(),
            Self::Damage(damage) => damage.parts.format(),
            Self::Rule(rule) => rule.format(),
            Self::Warning { warning, .. } => warning.format(),
            Self::Fudge(event) => event.format(),
            Self::Shadowrun(event) => event.format(),
            Self::Template(template) if template.hidden || template.side.is_some() => Format::TWO,
            Self::Effect { effect, .. } if effect.by_the_rules => Format::TWO,
            Self::Reminder(reminder) if reminder.every.is_some() => Format::TWO,
            Self::Spent { .. }
            | Self::Field(_)
            | Self::LiesInWait(_)
            | Self::Side { .. }
            | Self::Forgotten(_)
            | Self::Calendar(_)
            | Self::Today(_) => Format::TWO,
            Self::Template(Template { sheet, .. })
            | Self::Added { sheet, .. }
            | Self::Rewritten { sheet, .. } => sheet.format(),
            Self::Trait { value, .. } => value.format(),
            Self::Armed { weapon, .. } => weapon.format(),
            Self::Renamed { .. }
            | Self::Pc { .. }
            | Self::Hidden { .. }
            | Self::Removed(_)
            | Self::FightBegan
            | Self::Scored { by: Scoring::Called | Scoring::Fallen, .. }
            | Self::Seized(_)
            | Self::Left(_)
            | Self::Turn(_)
            | Self::Acted(_)
            | Self::Delayed(_)
            | Self::Pass { .. }
            | Self::Round(_)
            | Self::FightEnded { .. }
            | Self::Condition { .. }
            | Self::Effect { .. }
            | Self::EffectEnded { .. }
            | Self::Waited(_)
            | Self::Clock(_)
            | Self::Reminder(_)
            | Self::Reminded(_)
            | Self::Note(_) => Format::ONE,
        }
    }
}

impl Stamped for Change {
    fn format(&self) -> Format {
        match self {
            Self::Name(_) | Self::Pc(_) | Self::Hidden(_) | Self::Alive(_) | Self::Count(..) => {
                Format::ONE
            }
            Self::Trait(_, value) => value.format(),
            Self::HiddenUntilActs | Self::Side(_) => Format::TWO,
        }
    }
}

impl Stamped for RosterCharacter {
    fn format(&self) -> Format {
        if self.shows_on_attack || self.side.is_some() || !self.clips.is_empty() {
            Format::TWO
        } else {
            self.sheet.format()
        }
    }
}

impl Stamped for Sheet {
    fn format(&self) -> Format {
        if !self.extras.is_empty() || !self.imported.is_empty() {
            return Format::TWO;
        }
        self.traits.iter().map(|(_, value)| value.format()).fold(self.weapons.format(), Format::max)
    }
}

impl Stamped for Value {
    fn format(&self) -> Format {
        match self {
            Self::Number(_)
            | Self::Flag(_)
            | Self::Level { .. }
            | Self::Decimal { .. }
            | Self::Initiative { .. } => Format::ONE,
            Self::Gender { .. } | Self::BodyType { .. } => Format::TWO,
        }
    }
}

impl Stamped for Weapon {
    fn format(&self) -> Format {
        match self.profile {
            Profile::Shadowrun(profile) if !profile.handling.is_unknown() => Format::TWO,
            Profile::Fudge(profile) if !profile.is_plain() => Format::TWO,
            Profile::Fudge(_) | Profile::Shadowrun(_) => Format::ONE,
        }
    }
}

impl Stamped for HouseRule {
    /// A program of format 1 ignores a rule that it does not know, and would play without it.
    fn format(&self) -> Format {
        const OF_FORMAT_1: [&str; 9] = [
            "wound-table",
            "wound-week",
            "dying",
            "fatigue",
            "fatigue-rest",
            "glitch",
            "extended",
            "limits",
            "brackets",
        ];
        let goes_by_a_trait = *self.name == *"fatigue" && matches!(self.setting, Setting::Word(_));
        if OF_FORMAT_1.contains(&&*self.name) && !goes_by_a_trait {
            Format::ONE
        } else {
            Format::TWO
        }
    }
}

impl Stamped for Roll {
    fn format(&self) -> Format {
        self.parts.format()
    }
}

impl Stamped for Part {
    fn format(&self) -> Format {
        self.source.format()
    }
}

impl Stamped for PartSource {
    fn format(&self) -> Format {
        match self {
            Self::Base
            | Self::Trait(_)
            | Self::Untrained(_)
            | Self::Given
            | Self::Wounds
            | Self::Effect(_)
            | Self::Passes => Format::ONE,
            Self::Named(_) => Format::TWO,
            Self::System(source) => source.format(),
        }
    }
}

impl Stamped for RollKind {
    fn format(&self) -> Format {
        match self {
            Self::Plain(_) | Self::Test | Self::Attack { .. } => Format::ONE,
            Self::Sum(_) => Format::TWO,
            Self::System(kind) => kind.format(),
        }
    }
}

impl Stamped for Warning {
    fn format(&self) -> Format {
        match self {
            Self::Fallen | Self::ActsAgain | Self::NotHurt | Self::SpareDice { .. } => Format::ONE,
            Self::LeftOut
            | Self::Overspent { .. }
            | Self::OutOfReach { .. }
            | Self::CallCut { .. }
            | Self::ToppedUp { .. } => Format::TWO,
            Self::System(warning) => warning.format(),
        }
    }
}

impl Stamped for Purpose {
    fn format(&self) -> Format {
        match self {
            Self::Plain
            | Self::Test
            | Self::Attack
            | Self::Defence
            | Self::Soak
            | Self::Drain
            | Self::Treatment
            | Self::Initiative
            | Self::Reroll
            | Self::Rethrow
            | Self::Recovery
            | Self::Work
            | Self::Mishap => Format::ONE,
            Self::Push | Self::InitiativeChange | Self::Duration | Self::Resistance => Format::TWO,
        }
    }
}
