//! What the party gained and spent in one deed, summed over its members.

use crate::{
    narrate::{Lang, message_id, name_list, say},
    rules::{
        Text,
        ledger::{Event, Instalments, Transfer},
    },
    view::{Allegiance, Sides},
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Gain,
    Payment,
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
    /// What passes between two of the party is no gain or loss of the party's.
    pub fn note(&mut self, event: &Event, who: &Text, sides: Sides) {
        if sides.who != Allegiance::Party || sides.whom == Allegiance::Party {
            return;
        }
        match event {
            Event::Transfer(Transfer { thing, change, reason, .. }) if *change != 0 => {
                let kind = if *change > 0 { Kind::Gain } else { Kind::Payment };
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
            (other.kind, &other.thing, &other.reason) == (kind, thing, reason)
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
    pub fn tell(&mut self, lang: Lang, is_the_end: bool) -> Vec<String> {
        let sentence = |Taking { kind, thing, reason, total, names }| {
            let id = match kind {
                Kind::Gain => message_id!("story-gains"),
                Kind::Payment => message_id!("story-pays"),
                Kind::Upkeep => message_id!("story-upkeep"),
                Kind::RunsOut => message_id!("story-runs-out"),
            };
            let (who, count, sum) = (name_list(&names), names.len(), lang.so_much(total, &thing));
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
