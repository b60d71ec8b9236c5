//! Decks, commlinks, control rigs and autosofts among a stat block's gear.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::BlockReader;
use crate::{
    import::markup::pattern,
    rules::shadowrun::{Ratings, Trait},
};

/// The first number that follows one of these words.
fn figure_after(words: &Regex, item: &str) -> Option<String> {
    Some(words.captures(item)?[1].to_owned())
}

/// Attack, Sleaze, Data Processing and Firewall, as `deck=` takes them: printed in a row, or each
/// after its name.
fn array(item: &str) -> Option<String> {
    static IN_A_ROW: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b(\d{1,2}(?:[/, ]+\d{1,2}){3})\b"));
    static NAMED: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        ["attack|att|atk|a", "sleaze|slz|s", "data processing|data proc|dp|d", "firewall|fwl|fw|f"]
            .map(|names| pattern(&format!(r"(?i)\b(?:{names})\.?:? ?(\d{{1,2}})\b")))
    });
    let named: Option<Vec<_>> = NAMED.iter().map(|name| figure_after(name, item)).collect();
    named.map(|parts| parts.join("/")).or_else(|| figure_after(&IN_A_ROW, item))
}

impl BlockReader {
    /// Sets the traits of the device that an item is, and says whether it is one. An item with no
    /// figures is left to be named, since a model's name says nothing that we know.
    pub(super) fn device(&mut self, item: &str) -> bool {
        static DECK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i:deck\b)|[Дд]ека"));
        static RATING: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?:(?i:\b(?:rating|dr|r))|ейтинг(?: устройства)?):? ?(\d{1,2})\b")
        });
        static RATED: LazyLock<[(Regex, &str); 5]> = LazyLock::new(|| {
            [
                ("(?i:commlink)|[Кк]омм?линк", Trait::Commlink.id()),
                ("(?i:control rig)", Trait::ControlRig.id()),
                ("(?i:^(?:w/ ?|autosofts?:? )?evasion)", Trait::Evasion.id()),
                ("(?i:^(?:w/ ?|autosofts?:? )?clearsight)", "clearsight"),
                ("(?i:^(?:w/ ?|autosofts?:? )?maneuvering)", "maneuvering"),
            ]
            .map(|(name, key)| {
                let rating = r" ?[(\[]?(?i:(?:device )?rating |dr ?|r|рейтинг )?(\d{1,2})[)\]]?$";
                (pattern(&format!("(?:{name}){rating}")), key)
            })
        });
        if DECK.is_match(item)
            && !self.sheet().has(Trait::Deck)
            && let Some(array) = array(item)
        {
            self.reading.set(Trait::Deck.id(), &array);
            if let Some(rating) = figure_after(&RATING, item) {
                self.reading.set(Trait::DeviceRating.id(), &rating);
            }
            return true;
        }
        for (form, key) in &*RATED {
            if let Some(rating) =
                figure_after(form, item).filter(|_| self.sheet().key(key).is_none())
            {
                self.reading.set(key, &rating);
                return true;
            }
        }
        false
    }
}
