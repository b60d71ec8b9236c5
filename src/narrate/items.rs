//! The names of the things on a sheet.

use super::{
    Lang, Narrator,
    glossary::{self, Glossary},
    say, shadowrun,
};
use crate::rules::SheetItem;

impl Narrator {
    /// The built-in names that an item of this kind may have.
    pub fn item_glossary(self, item: &SheetItem) -> Glossary {
        match item {
            SheetItem::Trait(_) => glossary::traits(self.system),
            SheetItem::Weapon(_) => glossary::weapons(self.system),
            SheetItem::Extra(_) => shadowrun::glossary::SPELLS,
            SheetItem::Note(_) => Glossary(&[]),
        }
    }

    pub fn item_name(self, item: &SheetItem) -> &str {
        match item {
            SheetItem::Trait(key) => self.trait_name(key),
            SheetItem::Weapon(_) | SheetItem::Note(_) | SheetItem::Extra(_) => {
                self.item_glossary(item).name(self.lang, item.name())
            }
        }
    }
}

impl Lang {
    pub fn item_kind(self, item: &SheetItem) -> String {
        match item {
            SheetItem::Trait(_) => say!(self, "item-trait"),
            SheetItem::Weapon(_) => say!(self, "item-weapon"),
            SheetItem::Note(_) => say!(self, "item-note"),
            SheetItem::Extra(_) => say!(self, "item-extra"),
        }
    }
}
