//! Where the game systems are joined to the shared rules. Rolls, weapons and refusals hold these
//! unions, and each system fills its side with types from its own folder. Something that only one
//! system has is not given a neutral name here: a sheet holds `shadowrun::Extras`, and says so.

use serde::{Deserialize, Serialize};

use super::{
    Action, CharacterId, DiceKind, Event, Game, Level, Refusal, Warning, fudge,
    ruleset::{Facts, Ruleset},
    ruling::Ruling,
    shadowrun,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    Fudge,
    Shadowrun,
}

impl System {
    pub const ALL: [Self; 2] = [Self::Fudge, Self::Shadowrun];

    pub fn id(self) -> &'static str {
        match self {
            Self::Fudge => "fudge",
            Self::Shadowrun => "shadowrun",
        }
    }

    pub fn facts(self) -> &'static dyn Facts {
        self.rules()
    }

    pub(super) fn rules(self) -> &'static dyn Ruleset {
        match self {
            Self::Fudge => &fudge::Fudge,
            Self::Shadowrun => &shadowrun::Shadowrun,
        }
    }
}

/// One system's own kind of something. On disk it is spelt as that system spells it, with no tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum OfSystem<F, S> {
    Fudge(F),
    Shadowrun(S),
}

/// Names the union of each system's type, and lets either be turned into the shared type.
macro_rules! unions {
    ($($union:ident is $name:ident;)*) => {$(
        pub type $union = OfSystem<fudge::$name, shadowrun::$name>;

        impl From<fudge::$name> for super::$name {
            fn from(own: fudge::$name) -> Self {
                Self::System(OfSystem::Fudge(own))
            }
        }

        impl From<shadowrun::$name> for super::$name {
            fn from(own: shadowrun::$name) -> Self {
                Self::System(OfSystem::Shadowrun(own))
            }
        }
    )*};
}

unions! {
    SystemPartSource is PartSource;
    SystemRollKind is RollKind;
    SystemWarning is Warning;
}

pub type SystemRefusal = OfSystem<fudge::OwnRefusal, shadowrun::OwnRefusal>;

impl From<fudge::OwnRefusal> for Refusal {
    fn from(own: fudge::OwnRefusal) -> Self {
        Self::System(OfSystem::Fudge(own))
    }
}

impl From<shadowrun::OwnRefusal> for Refusal {
    fn from(own: shadowrun::OwnRefusal) -> Self {
        Self::System(OfSystem::Shadowrun(own))
    }
}

/// What would help a patient.
pub type Need = OfSystem<fudge::Need, shadowrun::Need>;

impl SystemRollKind {
    pub(super) fn role(&self) -> super::Role<'_> {
        match self {
            Self::Fudge(kind) => kind.role(),
            Self::Shadowrun(kind) => kind.role(),
        }
    }
}

/// How a weapon does its harm.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    Fudge(fudge::Profile),
    Shadowrun(shadowrun::Profile),
}

/// What a roll came to.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollResult {
    Ladder(Level),
    Hits(shadowrun::Hits),
    Sum(i32),
}

impl RollResult {
    /// The number that is compared with the other side's.
    pub fn number(self) -> i32 {
        match self {
            Self::Ladder(Level(total)) | Self::Sum(total) => total,
            Self::Hits(hits) => hits.counted,
        }
    }
}

/// A point that is spent on a roll, or a wound, that has happened already.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    Edge(shadowrun::LateEdge),
    FudgePoint(fudge::FudgePoint),
}

impl Amendment {
    pub fn who(self) -> CharacterId {
        match self {
            Self::Edge(point) => point.who,
            Self::FudgePoint(point) => point.who,
        }
    }

    /// The number of the entry that made it. Format 1 did not keep that.
    pub fn entry(self) -> Option<u32> {
        match self {
            Self::Edge(point) => point.entry,
            Self::FudgePoint(point) => point.entry,
        }
    }

    pub fn made_by(self, entry: u32, secret: bool) -> Self {
        let entry = Some(entry);
        match self {
            Self::Edge(point) => Self::Edge(shadowrun::LateEdge { secret, entry, ..point }),
            Self::FudgePoint(point) => {
                Self::FudgePoint(fudge::FudgePoint { secret, entry, ..point })
            }
        }
    }

    /// The amendment as it would be made to a deed with these dice and events. `None` if it is for an
    /// earlier one: Edge goes to the latest pool, and a Fudge point to its spender's latest roll or wound.
    pub fn aimed_at(
        self,
        mut dice: impl Iterator<Item = DiceKind>,
        events: &[Event],
    ) -> Option<Self> {
        match self {
            Self::Edge(_) => {
                dice.any(|shape| matches!(shape, DiceKind::Pool { .. })).then_some(self)
            }
            Self::FudgePoint(point) => point.aimed_at(events).map(Self::FudgePoint),
        }
    }

    /// Refuses one that its spender cannot pay for now. They may have spent on a later deed what they had then.
    pub fn check(self, game: &Game) -> Result<(), Refusal> {
        match self {
            Self::Edge(_) => Ok(()),
            Self::FudgePoint(point) => point.check(game),
        }
    }

    /// Why it cannot be made, when no recent deed has anything for it.
    pub fn nothing_to_change(self, game: &Game) -> Refusal {
        match self {
            Self::Edge(_) => shadowrun::OwnRefusal::NoPoolLately.into(),
            Self::FudgePoint(point) => point.nothing_to_change(game),
        }
    }

    /// A point that is of no use is refused when it is asked for. If it is a correction that makes
    /// it useless later, it is given back with a warning, and the deed stands.
    pub(super) fn lapse(
        self,
        ruling: &mut Ruling,
        why: Refusal,
        warning: impl Into<Warning>,
    ) -> Result<(), Refusal> {
        if self.entry() == Some(ruling.hindsight.entry) {
            return Err(why);
        }
        if ruling.game.character(self.who()).is_some() {
            ruling.warn(self.who(), warning);
        }
        Ok(())
    }

    /// Takes apart an action that format 1 wrote with its amendments around it.
    pub fn take_from(mut action: &Action) -> (&Action, Vec<Self>) {
        let mut amendments = vec![];
        while let Action::Shadowrun(shadowrun::Action::DiceTests(own)) = action
            && let shadowrun::dice_tests::Action::Amend { who, fix, of } = own
        {
            amendments.insert(0, Self::Edge(shadowrun::LateEdge::new(*who, *fix, None)));
            action = of;
        }
        (action, amendments)
    }

    pub(super) fn found_no_roll(self, ruling: &mut Ruling) -> Result<(), Refusal> {
        match self {
            Self::Edge(point) => point.found_no_roll(ruling),
            Self::FudgePoint(point) => point.found_nothing(ruling),
        }
    }
}

impl Action {
    /// The attacker and the target, if it is an attack with a weapon.
    pub fn parties_to_a_blow(&mut self) -> Option<(&mut CharacterId, &mut CharacterId)> {
        if let Self::Fudge(fudge::Action::Combat(fudge::combat::Action::Attack(attack))) = self {
            Some((&mut attack.attacker, &mut attack.defender))
        } else if let Self::Shadowrun(shadowrun::Action::Combat(
            shadowrun::combat::Action::Attack(attack),
        )) = self
        {
            Some((&mut attack.attacker, &mut attack.defender))
        } else {
            None
        }
    }
}

impl super::RollKind {
    /// The herb that a treatment uses.
    pub fn herb(&self) -> Option<&super::Text> {
        if let Self::System(OfSystem::Fudge(fudge::RollKind::Treat { herb })) = self {
            Some(herb)
        } else {
            None
        }
    }

    pub fn is_against_drain(&self) -> bool {
        *self == shadowrun::RollKind::Drain.into() || *self == shadowrun::RollKind::Fading.into()
    }
}

impl super::Game {
    /// What fights on someone's turn: the machine that they have jumped into, or else they themselves.
    pub fn body_of(&self, who: CharacterId) -> CharacterId {
        self.shadowrun.matrix.machine_of(who).unwrap_or(who)
    }
}
