//! Armour.

use super::{SaveReader, XmlElement};
use crate::rules::{
    Value,
    shadowrun::{Ratings, Trait},
};

const CUSTOM_FIT: &str = "Custom Fit (Stack)";

fn worn(items: Vec<XmlElement>) -> impl Iterator<Item = XmlElement> {
    items.into_iter().filter(|item| item.is("equipped"))
}

/// An item's rating, with its mods added.
fn rating(item: XmlElement, tag: &str) -> Option<i32> {
    let mods = worn(item.all("armormods/armormod")).map(|each| each.amount("armor"));
    mods.chain([item.amount(tag)]).sum()
}

impl SaveReader<'_, '_> {
    /// The best worn item with all that adds to it, up to Strength, and then any other bonuses.
    pub(super) fn armour(&mut self) {
        let mut suits = vec![("", 0)];
        let mut accessories = 0;
        // What each adds, and the name of the item that it was fitted to.
        let mut fitted = vec![];
        for item in worn(self.root.all("armors/armor")) {
            match rating(item, "armor") {
                None => self.not_understood(&format!("{} ({})", item.name(), item.text("armor"))),
                Some(more) if item.text("armor").starts_with(['+', '-']) => accessories += more,
                Some(own) => suits.push((item.name(), own)),
            }
            let fit = worn(item.all("armormods/armormod")).find(|each| each.name() == CUSTOM_FIT);
            if let Some(fit) = fit
                && item.text("armoroverride").starts_with('+')
            {
                fitted.extend(rating(item, "armoroverride").map(|more| (more, fit.text("extra"))));
            }
        }
        let strength = self.sheet.rating(Trait::Strength);
        let with_the_rest = |(name, own): (&str, i32)| {
            let fitted: i32 =
                fitted.iter().filter(|(_, to)| *to == name).map(|(more, _)| more).sum();
            own + (accessories + fitted).min(strength)
        };
        let best = suits.into_iter().map(with_the_rest).max().unwrap_or(0);
        self.set(Trait::Armour.id(), Value::Number(best + self.improvements.total("Armor", "")));
    }
}
