//! The rest of a stat block: gear, qualities and notes. Weapons, worn armour and a few senses are picked
//! out of it, and all else is named.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{BlockReader, labels::Label, pieces::Piece, weapons};
use crate::{
    import::markup::pattern,
    rules::{
        shadowrun::{Ratings, Trait},
        text::fold,
    },
};

/// Qualities and senses that are a trait, by their folded names.
const QUALITIES: [(&str, Trait); 3] = [
    ("lowlightvision", Trait::LowLight),
    ("thermographicvision", Trait::Thermographic),
    ("lowpaintolerance", Trait::LowPainTolerance),
];

/// The rating of `Armor vest [9]` or `Lined coat 9`.
fn worn_armour(item: &str) -> Option<i32> {
    static WORN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?:(?i:\barmou?r|\bjacket|\bvest\b|\bcoat\b|\bclothing|suit\b)|[Бб]рон)[^\d()\[\]+]*[(\[]?(?i:armou?r )?(\d{1,2})[)\]]?$",
        )
    });
    WORN.captures(item)?[1].parse().ok()
}

impl BlockReader {
    /// Keeps a piece for [`Self::finish_gear`], by when the skills that its weapons need are known.
    pub(super) fn gear(&mut self, piece: &Piece) {
        self.gear.push(piece.clone());
    }

    pub(super) fn finish_gear(&mut self) {
        let mut lists = vec![];
        for piece in std::mem::take(&mut self.gear) {
            let (weapons, mut items) =
                weapons::take_from(&piece.text, piece.label == Some(Label::Weapons));
            for weapon in &weapons {
                self.weapon(weapon);
            }
            items.retain(|item| !self.quality(item));
            lists.push((piece, items));
        }
        self.wear_armour(&mut lists);
        for (piece, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
            let piece = Piece { text: items.join(", "), ..piece };
            if piece.label == Some(Label::Armour) && !self.sheet().has(Trait::Armour) {
                self.not_matched(&piece, None);
            } else {
                self.reading.leave_out(&piece.whole());
            }
        }
    }

    /// Sets the trait that an item is, and says whether it is one.
    fn quality(&mut self, item: &str) -> bool {
        let folded = fold(item);
        let Some(&(_, name)) = QUALITIES.iter().find(|(known, _)| *known == folded) else {
            return false;
        };
        if !self.sheet().has(name) {
            self.reading.set(name.id(), "1");
        }
        true
    }

    /// A block that prints no armour of its own has that of its best piece, which is taken off its list.
    fn wear_armour(&mut self, lists: &mut [(Piece, Vec<String>)]) {
        let items = lists.iter().flat_map(|(_, items)| items);
        let best = items.filter_map(|item| Some((worn_armour(item)?, item.clone()))).max();
        if let Some((rating, best)) = best.filter(|_| !self.sheet().has(Trait::Armour)) {
            self.reading.set(Trait::Armour.id(), &rating.to_string());
            for (_, items) in lists {
                items.retain(|item| *item != best);
            }
        }
    }
}
