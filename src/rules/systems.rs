//! Where the game systems are joined to the shared rules. Rolls, weapons and refusals hold these
//! unions, and each system fills its side with types from its own folder. Something that only one
//! system has is not given a neutral name here: a sheet holds `shadowrun::Extras`, and says so.

use serde::{Deserialize, Serialize};

use super::{
    Action, CharacterId, DiceKind, Level, Refusal, fudge,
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

/// A change to a roll that has been made already.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    Edge(shadowrun::LateEdge),
}

impl Amendment {
    /// The number of the entry that made it. Format 1 did not keep that.
    pub fn entry(self) -> Option<u32> {
        let Self::Edge(point) = self;
        point.entry
    }

    pub fn made_by(self, entry: u32, secret: bool) -> Self {
        let Self::Edge(point) = self;
        Self::Edge(shadowrun::LateEdge { entry: Some(entry), secret, ..point })
    }

    /// Whether there are amendments for dice of this kind.
    pub fn suits(dice: DiceKind) -> bool {
        matches!(dice, DiceKind::Pool { .. })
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
        let Self::Edge(point) = self;
        point.found_no_roll(ruling)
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
        *self == shadowrun::RollKind::Drain.into()
    }
}
