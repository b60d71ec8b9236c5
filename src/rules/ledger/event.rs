//! The ledger's events, and the state that they change. An event, with whatever it carries, is part of
//! the session file's format.

use rpds::{ListSync, RedBlackTreeMapSync};
use serde::{Deserialize, Serialize};

use super::{Charge, Purse, Upkeep};
use crate::rules::{self, CharacterId, Moment, Text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Transfer(Transfer),
    UpkeepBegan { who: CharacterId, upkeep: Upkeep },
    UpkeepEnded { who: CharacterId, charge: Charge },
    Taken(Instalments),
}

/// Something comes to a character, or goes from them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Transfer {
    pub who: CharacterId,
    pub thing: Text,
    pub change: i64,
    pub left: i64,
    /// Who pays it, or is paid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<CharacterId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Text>,
}

/// All that one upkeep has cost over a stretch of time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Instalments {
    pub who: CharacterId,
    pub charge: Charge,
    pub count: i64,
    /// When the last of them fell due.
    pub last: Moment,
    pub paid: i64,
    /// What could not be paid. It is not owed later.
    pub short: i64,
    pub left: i64,
    /// This is the moment at which the thing runs out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub runs_out: bool,
}

impl Event {
    pub fn parties(&self) -> (CharacterId, Option<CharacterId>) {
        match *self {
            Self::Transfer(Transfer { who, other, .. }) => (who, other),
            Self::UpkeepBegan { who, .. }
            | Self::UpkeepEnded { who, .. }
            | Self::Taken(Instalments { who, .. }) => (who, None),
        }
    }
}

impl From<Event> for rules::Event {
    fn from(event: Event) -> Self {
        Self::Ledger(Box::new(event))
    }
}

/// One thing that came or went. It has the names of that time, since people leave the game.
#[derive(Debug, Clone, PartialEq)]
pub struct LedgerLine {
    pub at: Moment,
    pub who: CharacterId,
    pub name: Text,
    /// Empty unless someone else paid it, or was paid.
    pub other: Text,
    pub thing: Text,
    pub change: i64,
    pub left: i64,
    pub reason: Option<Text>,
    /// How many instalments of upkeep it sums up. None for anything else.
    pub instalments: i64,
    pub short: i64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    purses: RedBlackTreeMapSync<CharacterId, Purse>,
    /// The latest first.
    lines: ListSync<LedgerLine>,
}

static EMPTY: Purse = Purse { things: vec![], upkeeps: vec![] };

impl State {
    pub fn purse(&self, who: CharacterId) -> &Purse {
        self.purses.get(&who).unwrap_or(&EMPTY)
    }

    pub fn purses(&self) -> impl Iterator<Item = (CharacterId, &Purse)> {
        self.purses.iter().map(|(&who, purse)| (who, purse))
    }

    /// What has come and gone since an earlier state, oldest first. Instalments of one upkeep are
    /// summed up until something else happens, so it reads the same however the time was skipped.
    pub fn lines_since(&self, earlier: &Self) -> Vec<LedgerLine> {
        let mut lines: Vec<LedgerLine> = vec![];
        for line in self.lines.iter().take(self.lines.len().saturating_sub(earlier.lines.len())) {
            let mut run = lines.iter_mut().rev().take_while(|later| later.instalments > 0);
            let goes_on = |later: &&mut LedgerLine| {
                (later.who, &later.thing, &later.reason) == (line.who, &line.thing, &line.reason)
            };
            match run.find(goes_on).filter(|_| line.instalments > 0) {
                Some(later) => {
                    later.instalments += line.instalments;
                    later.change += line.change;
                    later.short = later.short.saturating_add(line.short);
                }
                None => lines.push(line.clone()),
            }
        }
        lines.reverse();
        lines.sort_by_key(|line| line.at);
        lines
    }

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        self.purses.remove_mut(&who);
    }

    /// `names` are those of the event's parties.
    pub(in crate::rules) fn apply(&mut self, event: &Event, now: Moment, [name, other]: [Text; 2]) {
        let (who, _) = event.parties();
        let mut purse = self.purse(who).clone();
        let line = |thing: &Text, change, left, reason: &Option<Text>| LedgerLine {
            at: now,
            who,
            name,
            other,
            thing: thing.clone(),
            change,
            left,
            reason: reason.clone(),
            instalments: 0,
            short: 0,
        };
        match event {
            Event::Transfer(Transfer { thing, change, left, reason, .. }) => {
                purse.set(thing, *left);
                self.lines.push_front_mut(line(thing, *change, *left, reason));
            }
            Event::UpkeepBegan { upkeep, .. } => {
                purse.upkeeps.retain(|old| !old.charge.stands_for(&upkeep.charge));
                purse.upkeeps.push(upkeep.clone());
            }
            Event::UpkeepEnded { charge, .. } => {
                purse.upkeeps.retain(|old| !old.charge.stands_for(charge));
            }
            &Event::Taken(Instalments { ref charge, count, last, paid, short, left, .. }) => {
                purse.set(&charge.thing, left);
                for upkeep in purse.upkeeps.iter_mut().filter(|own| own.charge.stands_for(charge)) {
                    upkeep.settled_until = last;
                    upkeep.is_unmet = short > 0;
                }
                let line = line(&charge.thing, paid.saturating_neg(), left, &charge.reason);
                self.lines.push_front_mut(LedgerLine {
                    at: last,
                    instalments: count,
                    short,
                    ..line
                });
            }
        }
        self.purses.insert_mut(who, purse);
    }
}
