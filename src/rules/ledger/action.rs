//! Giving and paying.

use serde::{Deserialize, Serialize};

use super::{Charge, Event, Transfer, upkeep};
use crate::rules::{self, CharacterId, Refusal, SizeLimit, Text, max, ruling::Ruling};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// To each of them.
    Give {
        to: Vec<CharacterId>,
        sum: Sum,
    },
    /// Among them, with the remainder to the first.
    Split {
        among: Vec<CharacterId>,
        sum: Sum,
    },
    /// Takes the whole sum from each payer.
    Pay {
        from: Vec<CharacterId>,
        to: Option<CharacterId>,
        sum: Sum,
    },
    /// They pay it between them, and the first pays the remainder.
    Share {
        among: Vec<CharacterId>,
        to: Option<CharacterId>,
        sum: Sum,
    },
    Upkeep {
        of: Vec<CharacterId>,
        charge: Charge,
    },
    /// Every upkeep in the thing, or only the one with this reason.
    EndUpkeep {
        of: Vec<CharacterId>,
        thing: Text,
        reason: Option<Text>,
    },
}

/// So much of a thing, and why.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sum {
    pub amount: i64,
    pub thing: Text,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Text>,
}

/// What a file says that a character has of one thing, and what it costs them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub thing: Text,
    pub amount: i64,
    /// Each with the number of its periods that are paid for already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charges: Vec<(Charge, i64)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LedgerRefusal {
    NotEnough { who: Text, thing: Text, has: i64, needed: i64 },
    NoUpkeep { who: Text, thing: Text },
}

impl From<LedgerRefusal> for Refusal {
    fn from(refusal: LedgerRefusal) -> Self {
        Self::Ledger(refusal)
    }
}

impl From<Action> for rules::Action {
    fn from(action: Action) -> Self {
        Self::Ledger(action)
    }
}

impl Action {
    /// Those whose purses it is about, apart from whoever is paid.
    pub(in crate::rules) fn owners(&self) -> &[CharacterId] {
        let (Self::Give { to: those, .. }
        | Self::Split { among: those, .. }
        | Self::Share { among: those, .. }
        | Self::Pay { from: those, .. }
        | Self::Upkeep { of: those, .. }
        | Self::EndUpkeep { of: those, .. }) = self;
        those
    }
}

/// Anyone who is named and has since been removed is passed over.
pub(in crate::rules) fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    let mut those = action.owners().to_vec();
    those.retain(|&who| ruling.game.character(who).is_some());
    let first = *those.first().ok_or(Refusal::Gone)?;
    let count = those.len() as i64;
    let share =
        |sum: &Sum, who| sum.amount / count + if who == first { sum.amount % count } else { 0 };
    match action {
        Action::Give { sum, .. } => {
            those.into_iter().try_for_each(|who| transfer(ruling, who, sum.amount, sum, None))
        }
        Action::Split { sum, .. } => {
            those.into_iter().try_for_each(|who| transfer(ruling, who, share(sum, who), sum, None))
        }
        Action::Share { to, sum, .. } => those.into_iter().try_for_each(|who| {
            pay(ruling, who, *to, &Sum { amount: share(sum, who), ..sum.clone() })
        }),
        Action::Pay { to, sum, .. } => {
            those.into_iter().try_for_each(|who| pay(ruling, who, *to, sum))
        }
        Action::Upkeep { charge, .. } => {
            those.into_iter().try_for_each(|who| upkeep::begin(ruling, who, charge, 1))
        }
        Action::EndUpkeep { thing, reason, .. } => {
            let ended_before = ruling.events.len();
            for who in those {
                upkeep::end(ruling, who, thing, reason.as_ref());
            }
            if ruling.events.len() == ended_before {
                let who = ruling.game.name(Some(first));
                return Err(LedgerRefusal::NoUpkeep { who, thing: thing.clone() }.into());
            }
            Ok(())
        }
    }
}

fn pay(
    ruling: &mut Ruling,
    who: CharacterId,
    to: Option<CharacterId>,
    sum: &Sum,
) -> Result<(), Refusal> {
    if to == Some(who) {
        return Err(Refusal::Themselves(ruling.game.name(to)));
    }
    transfer(ruling, who, sum.amount.saturating_neg(), sum, to)?;
    to.into_iter().try_for_each(|payee| transfer(ruling, payee, sum.amount, sum, Some(who)))
}

fn transfer(
    ruling: &mut Ruling,
    who: CharacterId,
    change: i64,
    Sum { thing, reason, .. }: &Sum,
    other: Option<CharacterId>,
) -> Result<(), Refusal> {
    thing.check_as_name()?;
    let purse = ruling.game.ledger.purse(who);
    SizeLimit::Things.check(purse.knows(thing) || purse.things.len() < max::THINGS)?;
    let has = purse.has(thing);
    let left = has.saturating_add(change);
    if left < 0 {
        let (who, thing) = (ruling.game.get(who)?.name.clone(), thing.clone());
        return Err(
            LedgerRefusal::NotEnough { who, thing, has, needed: change.saturating_neg() }.into()
        );
    }
    SizeLimit::Amount.check(left <= max::AMOUNT)?;
    let (thing, reason) = (thing.clone(), reason.clone());
    ruling.emit(Event::Transfer(Transfer { who, thing, change, left, other, reason }));
    Ok(())
}

/// Takes a file's figures for a thing that the game has none of yet. From then on the game's own count.
pub(in crate::rules) fn open(
    ruling: &mut Ruling,
    who: CharacterId,
    opening: &Opening,
) -> Result<(), Refusal> {
    let Opening { thing, amount, charges } = opening;
    if ruling.game.ledger.purse(who).knows(thing) {
        return Ok(());
    }
    transfer(
        ruling,
        who,
        *amount,
        &Sum { amount: *amount, thing: thing.clone(), reason: None },
        None,
    )?;
    charges.iter().try_for_each(|(charge, prepaid)| upkeep::begin(ruling, who, charge, *prepaid))
}
