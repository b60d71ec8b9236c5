//! What happened. These shapes are the session file's format: add to them, never change them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Bonus, CharacterId, Contest, DayName, Effect, Heard, HouseRule, Moment, Part, PartSource,
    Reminder, Roll, Sheet, SheetItem, SheetNote, Status, Template, Text, TimeSpan, Track, Value,
    Weapon, WorldCalendar, care, field, fudge, ledger,
    shadowrun::{self, combat, magic},
    stage,
    systems::SystemWarning,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Added {
        who: CharacterId,
        name: Text,
        pc: bool,
        hidden: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        offstage: bool,
        sheet: Arc<Sheet>,
    },
    Template(Template),
    Rewritten {
        who: CharacterId,
        sheet: Arc<Sheet>,
    },
    Renamed {
        who: CharacterId,
        name: Text,
    },
    Pc {
        who: CharacterId,
        pc: bool,
    },
    Hidden {
        who: CharacterId,
        hidden: bool,
    },
    /// Someone who is hidden will show when they first attack.
    LiesInWait(CharacterId),
    Side {
        who: CharacterId,
        side: Text,
    },
    Trait {
        who: CharacterId,
        key: Text,
        value: Value,
    },
    Armed {
        who: CharacterId,
        weapon: Weapon,
    },
    Noted {
        who: CharacterId,
        note: SheetNote,
    },
    Bonus {
        who: CharacterId,
        bonus: Bonus,
    },
    Erased {
        who: CharacterId,
        item: SheetItem,
    },
    Relabelled {
        who: CharacterId,
        item: SheetItem,
        name: Text,
    },
    Heard(Heard),
    Removed(CharacterId),
    Stage(stage::Event),
    FightBegan,
    /// Also brings in a character who was not in the fight.
    Scored {
        who: CharacterId,
        score: i32,
        by: Scoring,
    },
    /// Goes first for the rest of the round.
    Seized(CharacterId),
    Left(CharacterId),
    Turn(Option<CharacterId>),
    /// The turn was given up; by nobody, if nobody had it.
    Acted(Option<CharacterId>),
    Delayed(CharacterId),
    Pass {
        pass: i32,
        cost: i32,
    },
    Round(i32),
    FightEnded {
        rounds: i32,
    },
    Contest(Box<Contest>),
    Damage(Damage),
    Condition {
        who: CharacterId,
        cause: Cause,
        status: Status,
        penalty: i32,
    },
    Effect {
        who: CharacterId,
        effect: Effect,
    },
    EffectEnded {
        who: CharacterId,
        label: Text,
        /// Whether the effect is the rules' or the GM's. Formats 1 and 2 kept only one effect under a
        /// label, and did not say.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by_the_rules: Option<bool>,
    },
    /// The GM lets time pass; `Clock` events follow.
    Waited(TimeSpan),
    Clock(Moment),
    Calendar(WorldCalendar),
    Today(DayName),
    Reminder(Reminder),
    Reminded(Text),
    /// The soonest reminder with this text is dropped.
    Forgotten(Text),
    Note(Text),
    Titled(Text),
    Rule(HouseRule),
    Warning {
        who: Option<CharacterId>,
        warning: Warning,
    },
    /// Points of this turn's allowance are gone, and so many are left.
    Spent {
        who: CharacterId,
        points: i32,
        left: i32,
    },
    Field(field::Event),
    Care(care::Event),
    Ledger(Box<ledger::Event>),
    Fudge(fudge::Event),
    Shadowrun(shadowrun::Event),
}

/// Where an initiative score came from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    Rolled(Box<Roll>),
    Called,
    Changed(PartSource, i32),
    /// The fallen do not roll for a new round.
    Fallen,
}

/// The arithmetic of one blow. `total` is the sum of `parts`, and never below zero.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Damage {
    pub who: CharacterId,
    pub parts: Vec<Part>,
    pub total: i32,
    pub track: Option<Track>,
    /// The armour that turned Physical damage to Stun.
    pub turned_by: Option<i32>,
}

impl Damage {
    /// Damage of which none has got through yet.
    pub(super) fn new(who: CharacterId, parts: Vec<Part>, track: Track) -> Self {
        Self { who, parts, total: 0, track: Some(track), turned_by: None }
    }
}

/// Why a character's condition changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Hurt,
    Worsened,
    Mended,
    Treated,
    Stabilised,
    /// The GM said so.
    Ruled,
}

/// What the rules frown on but allow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    Fallen,
    ActsAgain,
    NotHurt,
    SpareDice {
        count: usize,
    },
    /// A command for several could not be carried out for this one.
    LeftOut,
    /// A number that was called is more than the dice that are now thrown can show.
    CallCut {
        called: i32,
        counted: i32,
    },
    /// More dice are now thrown than were called, and the program has rolled the rest.
    ToppedUp {
        count: usize,
    },
    /// More action points were spent than were left.
    Overspent {
        by: i32,
    },
    /// A blow at someone who is this many hexes away.
    OutOfReach {
        hexes: i32,
    },
    #[serde(untagged)]
    System(SystemWarning),
}

impl Event {
    /// Whom the event is about, and the other party if there is one.
    pub fn parties(&self) -> (Option<CharacterId>, Option<CharacterId>) {
        match self {
            Self::Added { who, .. }
            | Self::Rewritten { who, .. }
            | Self::Renamed { who, .. }
            | Self::Pc { who, .. }
            | Self::Hidden { who, .. }
            | Self::LiesInWait(who)
            | Self::Side { who, .. }
            | Self::Trait { who, .. }
            | Self::Armed { who, .. }
            | Self::Noted { who, .. }
            | Self::Bonus { who, .. }
            | Self::Erased { who, .. }
            | Self::Relabelled { who, .. }
            | Self::Heard(Heard { who, .. })
            | Self::Removed(who)
            | Self::Scored { who, .. }
            | Self::Seized(who)
            | Self::Spent { who, .. }
            | Self::Left(who)
            | Self::Delayed(who)
            | Self::Damage(Damage { who, .. })
            | Self::Condition { who, .. }
            | Self::Effect { who, .. }
            | Self::EffectEnded { who, .. } => (Some(*who), None),
            Self::Turn(who) | Self::Acted(who) | Self::Warning { who, .. } => (*who, None),
            Self::Contest(contest) => (contest.actor, contest.other),
            Self::Field(event) => (event.who(), None),
            Self::Stage(event) => (event.who(), None),
            Self::Care(event) => (Some(event.who()), None),
            Self::Ledger(event) => (Some(event.parties().0), event.parties().1),
            Self::Fudge(event) => event.parties(),
            Self::Shadowrun(event) => event.parties(),
            Self::Template(_)
            | Self::FightBegan
            | Self::Pass { .. }
            | Self::Round(_)
            | Self::FightEnded { .. }
            | Self::Waited(_)
            | Self::Clock(_)
            | Self::Reminder(_)
            | Self::Forgotten(_)
            | Self::Calendar(_)
            | Self::Today(_)
            | Self::Reminded(_)
            | Self::Note(_)
            | Self::Titled(_)
            | Self::Rule(_) => (None, None),
        }
    }

    /// Whether the GM must deal with it before any more time passes.
    pub fn stops_a_skip(&self) -> bool {
        matches!(self, Self::Shadowrun(shadowrun::Event::Matrix(event)) if event.is_convergence())
            || self.thing_that_runs_out().is_some()
    }

    pub fn thing_that_runs_out(&self) -> Option<&Text> {
        let Self::Ledger(event) = self else { return None };
        let ledger::Event::Taken(taken) = &**event else { return None };
        taken.runs_out.then_some(&taken.charge.thing)
    }

    pub fn forms_a_squad(&self) -> bool {
        matches!(self, Self::Shadowrun(shadowrun::Event::Combat(combat::Event::Squad { .. })))
    }

    pub fn spends_a_fudge_point(&self) -> bool {
        matches!(self, Self::Fudge(fudge::Event::Checks(fudge::checks::Event::PointSpent { .. })))
    }

    pub fn is_a_departure(&self) -> bool {
        matches!(self, Self::Shadowrun(shadowrun::Event::Magic(magic::Event::Departs(_))))
    }

    /// Its contest, if it is an attack or a combat spell.
    pub fn blow(&self) -> Option<&Contest> {
        let Self::Contest(contest) = self else { return None };
        contest.kind.role().is_a_blow().then_some(contest)
    }

    /// Whom it names as one of several who are struck at once.
    pub fn caught(&self) -> Option<CharacterId> {
        if let Self::Shadowrun(shadowrun::Event::Combat(combat::Event::Caught { who, .. })) = *self
        {
            Some(who)
        } else {
            None
        }
    }

    /// Whether it does no more than move the turn along.
    pub fn is_turn_taking(&self) -> bool {
        matches!(self, Self::Turn(_) | Self::Acted(_))
    }
}

impl From<Contest> for Event {
    fn from(contest: Contest) -> Self {
        Self::Contest(Box::new(contest))
    }
}
