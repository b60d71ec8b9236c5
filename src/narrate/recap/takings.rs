//! What the party gained and spent in one deed, summed over its members.

use super::lists::and_list;
use crate::{
    narrate::{Lang, message_id, say},
    rules::{
        Name, Text,
        ledger::{Event, Instalments, Transfer},
    },
    view::{Allegiance, Sides},
};

#[derive(PartialEq)]
enum Kind {
    Gain,
    /// To someone, or with an empty name to nobody in the game.
    Payment(Name),
    Upkeep,
    RunsOut,
}

struct Taking {
    kind: Kind,
    thing: Text,
    reason: Option<Text>,
    total: i64,
    names: Vec<Text>,
}

#[derive(Default)]
pub struct Takings(Vec<Taking>);

impl Takings {
    /// What passes between two of the party is told once, of the payer.
    pub fn note(&mut self, event: &Event, [who, whom]: [&Name; 2], sides: Sides) {
        let who = &who.text;
        let is_paid_by_a_friend = sides.whom == Allegiance::Party
            && matches!(event, Event::Transfer(Transfer { change: 1.., .. }));
        if sides.who != Allegiance::Party || is_paid_by_a_friend {
            return;
        }
        match event {
            Event::Transfer(Transfer { thing, change, reason, .. }) if *change != 0 => {
                let kind = if *change > 0 { Kind::Gain } else { Kind::Payment(whom.clone()) };
                self.add(kind, (thing, reason), change.saturating_abs(), who);
            }
            Event::Taken(Instalments { charge, paid, runs_out, .. }) => {
                if *runs_out {
                    self.add(Kind::RunsOut, (&charge.thing, &charge.reason), 0, who);
                }
                if *paid > 0 {
                    self.add(Kind::Upkeep, (&charge.thing, &charge.reason), *paid, who);
                }
            }
            Event::Transfer(_) | Event::UpkeepBegan { .. } | Event::UpkeepEnded { .. } => {}
        }
    }

    fn add(
        &mut self,
        kind: Kind,
        (thing, reason): (&Text, &Option<Text>),
        amount: i64,
        who: &Text,
    ) {
        let is_alike = |other: &&mut Taking| {
            (&other.kind, &other.thing, &other.reason) == (&kind, thing, reason)
        };
        let Some(taking) = self.0.iter_mut().find(is_alike) else {
            let (thing, reason) = (thing.clone(), reason.clone());
            return self.0.push(Taking {
                kind,
                thing,
                reason,
                total: amount,
                names: vec![who.clone()],
            });
        };
        taking.total = taking.total.saturating_add(amount);
        if !taking.names.contains(who) {
            taking.names.push(who.clone());
        }
    }

    /// A sentence for each that has not been told yet. Upkeep waits for the end of the deed.
    /// `party` gives the names of all its members.
    pub fn tell(
        &mut self,
        lang: Lang,
        is_the_end: bool,
        party: impl Fn() -> Vec<Text>,
    ) -> Vec<String> {
        let sentence = |Taking { kind, thing, reason, total, names }| {
            let id = match &kind {
                Kind::Gain => message_id!("story-gains"),
                Kind::Payment(_) => message_id!("story-pays"),
                Kind::Upkeep => message_id!("story-upkeep"),
                Kind::RunsOut => message_id!("story-runs-out"),
            };
            let is_everyone = names.len() > 2 && names.len() == party().len();
            let (who, count) = if is_everyone {
                (say!(lang, "story-the-party"), 1)
            } else {
                (and_list(lang, &names), names.len())
            };
            let sum = lang.so_much(total, &thing);
            let sum = if let Kind::Payment(payee) = &kind {
                lang.with_the_other(sum, -total, payee)
            } else {
                sum
            };
            lang.with_reason(
                say!(lang, id, who, count, sum, thing = lang.thing(&thing)),
                reason.as_ref(),
            )
        };
        self.0
            .extract_if(.., |taking| is_the_end || taking.kind != Kind::Upkeep)
            .map(sentence)
            .collect()
    }
}
