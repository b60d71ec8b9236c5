//! A save's nuyen, karma, lifestyles and contacts.

use super::{
    SaveReader,
    xml::{XmlElement, as_a_name},
};
use crate::{
    narrate::{Lang, say},
    rules::{
        Period, SheetNote, Text, TimeSpan,
        ledger::{Charge, KARMA, NUYEN, Opening, Purse},
        max,
    },
};

/// Rounded down. Chummer writes the decimal mark of the machine that it ran on.
fn amount(text: &str) -> Option<i64> {
    let whole = text.split(['.', ',']).next()?;
    whole.parse().ok().filter(|amount| (0..=max::AMOUNT).contains(amount))
}

impl SaveReader<'_, '_> {
    pub(super) fn purse(&mut self) -> Vec<Opening> {
        let mut purse = vec![];
        for thing in [NUYEN, KARMA] {
            let text = self.root.text(thing);
            let amount = amount(text).unwrap_or_else(|| {
                if !text.is_empty() {
                    self.not_understood(&format!("{} {text}", self.narrator.lang.thing(thing)));
                }
                0
            });
            let lifestyles =
                if thing == NUYEN { self.root.all("lifestyles/lifestyle") } else { vec![] };
            let lifestyles = lifestyles.into_iter().take(max::THINGS);
            let mut charges: Vec<(Charge, i64)> = vec![];
            for (charge, prepaid) in lifestyles.filter_map(|lifestyle| self.lifestyle(lifestyle)) {
                // Two homes of one name would be one upkeep, so they are paid for together.
                match charges.iter_mut().find(|(other, _)| other.stands_for(&charge)) {
                    Some((other, _)) => {
                        other.amount = (other.amount + charge.amount).min(max::AMOUNT);
                    }
                    None => charges.push((charge, prepaid)),
                }
            }
            if !text.is_empty() || !charges.is_empty() {
                purse.push(Opening { thing: thing.into(), amount, charges });
            }
        }
        purse
    }

    /// Its base cost, and for how many periods it is paid. A save does not hold the total.
    fn lifestyle(&mut self, lifestyle: XmlElement) -> Option<(Charge, i64)> {
        let name = [lifestyle.name(), lifestyle.text("baselifestyle")]
            .into_iter()
            .find(|name| !name.is_empty());
        let name = name.map(as_a_name);
        let shown = name.clone().unwrap_or_default();
        let Some(cost) = amount(lifestyle.text("cost")) else {
            self.not_understood(&format!("{shown} {}", lifestyle.text("cost")));
            return None;
        };
        if cost == 0 || lifestyle.is("trustfund") {
            return None;
        }
        let is_adjusted = !lifestyle.all("lifestylequalities/lifestylequality").is_empty()
            || ["area", "comforts", "security", "roommates"]
                .into_iter()
                .any(|tag| lifestyle.has(tag))
            || lifestyle.number("percentage").is_some_and(|share| share != 100)
            || self.improvements.of_kind("LifestyleCost").next().is_some();
        if is_adjusted {
            let lang = self.narrator.lang;
            self.warn(&say!(lang, "chummer-lifestyle", name = shown, cost = lang.quantity(cost)));
        }
        let every = match lifestyle.text("increment") {
            "Day" => Period::Span(TimeSpan::DAY),
            "Week" => Period::Span(TimeSpan::WEEK),
            _ => Period::Month,
        };
        let prepaid = lifestyle.number("months").unwrap_or(1).into();
        Some((Charge { amount: cost, thing: NUYEN.into(), every, reason: name }, prepaid))
    }

    /// A note for each, under their name.
    pub(super) fn contacts(&mut self) {
        let lang = self.narrator.lang;
        for contact in self.root.all("contacts/contact") {
            let label = as_a_name(contact.name());
            let mut facts = vec![match contact.text("type") {
                "Enemy" => say!(lang, "chummer-enemy"),
                "Pet" => say!(lang, "chummer-pet"),
                _ => say!(lang, "chummer-contact"),
            }];
            let told = ["role", "location"].into_iter().filter(|tag| contact.has(tag));
            facts.extend(told.map(|tag| as_a_name(contact.text(tag)).to_string()));
            if let (Some(connection), Some(loyalty)) =
                (contact.number("connection"), contact.number("loyalty"))
            {
                facts.push(say!(lang, "chummer-ties", connection, loyalty));
            }
            if label.check_as_name().is_ok() {
                self.sheet.write_note(SheetNote { label, text: Text::from(&*facts.join(", ")) });
            }
        }
    }
}

/// How a newer save's figures differ from the game's, which stay.
pub fn differences(lang: Lang, own: &Purse, save: &[Opening]) -> Option<String> {
    let mut facts = vec![];
    for Opening { thing, amount, charges } in
        save.iter().filter(|opening| own.knows(&opening.thing))
    {
        let mut compare = |what: &str, game: i64, save: i64| {
            if game != save {
                let (game, save) = (lang.quantity(game), lang.quantity(save));
                facts.push(say!(lang, "chummer-figure", what, game, save));
            }
        };
        compare(lang.thing(thing), own.has(thing), *amount);
        for (charge, _) in charges {
            let in_the_game = own.upkeep(charge).map_or(0, |upkeep| upkeep.charge.amount);
            compare(charge.reason.as_deref().unwrap_or_default(), in_the_game, charge.amount);
        }
    }
    (!facts.is_empty()).then(|| say!(lang, "chummer-purse-kept", what = facts.join("; ")))
}
