//! The rest of a stat block: gear, qualities and notes. Weapons, skills, devices, worn armour and a few qualities
//! are picked out of it. What else has a label is kept as a note, and all of it is named.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{BlockReader, labels::Label, pieces::Piece, weapons};
use crate::{
    command::shadowrun::armoury,
    import::{markup::pattern, prose},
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
        let mut pieces = std::mem::take(&mut self.gear);
        for piece in pieces.iter_mut().filter(|piece| piece.label.is_none()) {
            self.take_skills_from(piece);
        }
        let mut lists = vec![];
        for piece in pieces {
            let (weapons, mut items) =
                weapons::take_from(&piece.text, piece.label == Some(Label::Weapons));
            for weapon in &weapons {
                self.weapon(weapon);
            }
            items.retain(|item| {
                !self.quality(item) && !self.device(item) && !self.weapon_of_the_armoury(item)
            });
            lists.push((piece, items));
        }
        self.wear_armour(&mut lists);
        for (piece, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
            let piece = Piece { text: items.join(", "), ..piece };
            if piece.label == Some(Label::Armour) && !self.sheet().has(Trait::Armour) {
                self.not_matched(&piece, None);
            } else if piece
                .label
                .is_some_and(|label| label != Label::Skills && label != Label::SkillPools)
            {
                let label = Piece { text: String::new(), ..piece.clone() };
                self.reading.note(&label.whole(), &piece.text);
            } else {
                self.reading.leave_out(&piece.whole());
            }
        }
    }

    /// A terse block lists its skills with no label: `armor 9, pistols 4, blades 3`.
    fn take_skills_from(&mut self, piece: &mut Piece) {
        let mut items = prose::items(&piece.text);
        let count = items.len();
        items.retain(|item| {
            let may_be_one =
                item.contains(char::is_numeric) && weapons::first_damage(item).is_none();
            !(may_be_one && self.skill(item, false))
        });
        if items.len() < count {
            piece.text = items.join(", ");
        }
    }

    /// Gives a weapon that is listed by its name alone, and says whether the armoury has it.
    fn weapon_of_the_armoury(&mut self, item: &str) -> bool {
        let listed = armoury::find(item, self.reading.narrator.lang);
        let is_new = listed.is_some_and(|(_, name)| self.sheet().weapon(name).is_none());
        if is_new {
            self.reading.arm(item, &[]);
        }
        is_new
    }

    /// Sets the trait that an item is, and says whether it is one.
    fn quality(&mut self, item: &str) -> bool {
        static RATED: LazyLock<[(Regex, Trait); 2]> = LazyLock::new(|| {
            [
                (r"(?i)^high pain tolerance ?[(\[]?(?:rating )?(\d)[)\]]?$", Trait::PainTolerance),
                (
                    r"(?i)^(?:w/ ?|autosofts?:? )?targeting(?: ?[(\[][^)\]]*[)\]])? (\d)$",
                    Trait::Targeting,
                ),
            ]
            .map(|(form, name)| (pattern(form), name))
        });
        for (form, name) in &*RATED {
            if let Some(found) = form.captures(item).filter(|_| !self.sheet().has(*name)) {
                self.reading.set(name.id(), &found[1]);
                return true;
            }
        }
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
