//! Why something cannot be done. A refusal changes nothing.

use super::{
    DiceKind, DiceRequest, Text, care::CareRefusal, field::FieldRefusal, ledger::LedgerRefusal,
    systems::SystemRefusal,
};

/// A `Text` here is a character's name, unless its field says otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    /// Not a mistake: ask the player, and decide again with one more answer.
    DiceNeeded(DiceRequest),
    WrongDiceCount {
        needed: i32,
        given: usize,
    },
    ImpossibleDice(DiceKind),
    TooLarge(SizeLimit),
    OutOfRange {
        key: Text,
        low: i32,
        high: i32,
    },
    Gone,
    OtherSystem,
    NameTaken(Text),
    OnTheSheetAlready(Text),
    EmptyName,
    Dead(super::Name),
    Themselves(Text),
    Offstage(Text),
    OnStageAlready(Text),
    NoFight,
    InFight,
    NobodyToFight,
    NobodyAble,
    NoTargetStanding,
    NobodyFallen,
    NobodysTurn,
    NotFighting(Text),
    AlreadyFighting(Text),
    NothingDue,
    NoSuchDate,
    /// A moment that has gone by.
    Past,
    BadRule {
        rule: Text,
    },
    NoSuch {
        name: Text,
    },
    NeedsCharacter,
    NoOdds,
    Field(FieldRefusal),
    Care(CareRefusal),
    Ledger(LedgerRefusal),
    System(SystemRefusal),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SizeLimit {
    Name,
    Characters,
    Sheet,
    Note,
    Pool,
    OddsPool,
    OddsSum,
    OddsThreshold,
    Number,
    Clock,
    Events,
    Dice,
    Herbs,
    Jobs,
    Amount,
    Things,
    Patients,
    Field,
}

impl SizeLimit {
    pub fn check(self, within: bool) -> Result<(), Refusal> {
        if within { Ok(()) } else { Err(Refusal::TooLarge(self)) }
    }
}
