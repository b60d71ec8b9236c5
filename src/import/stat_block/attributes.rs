//! A stat block's attributes, and the kind of body that they describe.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{
    BlockReader,
    figure::{self, DASHES},
    labels::Label,
    pieces::Piece,
};
use crate::{
    import::markup::pattern,
    rules::{
        Value,
        shadowrun::{BodyType, SpiritKind, Trait},
    },
};

/// The attribute that the piece at an index means, if that is certain. `all` are the block's attributes.
fn meaning(all: &[(&Piece, Trait)], index: usize) -> Option<Trait> {
    let (piece, attribute) = all[index];
    let is_a_letter = |piece: &Piece| piece.printed.chars().count() == 1;
    if !is_a_letter(piece) {
        return Some(attribute);
    }
    let is_spelt_out =
        |name| all.iter().any(|&(other, its_name)| its_name == name && !is_a_letter(other));
    let is_repeated = all[..index].iter().any(|(earlier, _)| earlier.printed == piece.printed);
    let is_latin = piece.printed.is_ascii();
    if attribute == Trait::Edge && is_latin {
        // A lone E may be Edge or Essence. Only Essence has a fraction.
        let has_a_fraction = |piece: &Piece| piece.text.contains(['.', ',']);
        let other_has_a_fraction =
            all.iter().any(|&(other, name)| name == Trait::Edge && has_a_fraction(other));
        return if has_a_fraction(piece) || is_spelt_out(Trait::Edge) {
            Some(Trait::Essence)
        } else {
            (is_spelt_out(Trait::Essence) || other_has_a_fraction).then_some(Trait::Edge)
        };
    }
    // In Russian, Agility and Logic share a letter, and Agility comes first.
    let second_meaning = match (attribute, is_latin) {
        (Trait::Reaction, _) => Trait::Resonance,
        (Trait::Agility, false) => Trait::Logic,
        _ => attribute,
    };
    Some(if is_repeated { second_meaning } else { attribute })
}

impl BlockReader {
    pub(super) fn attributes(&mut self, pieces: &[Piece]) {
        let attribute = |piece| {
            if let &Piece { label: Some(Label::Attribute(name)), .. } = piece {
                Some((piece, name))
            } else {
                None
            }
        };
        let all: Vec<_> = pieces.iter().filter_map(attribute).collect();
        for (index, &(piece, _)) in all.iter().enumerate() {
            match meaning(&all, index) {
                _ if piece.text.trim_matches(DASHES).is_empty() => {}
                Some(Trait::Essence) if self.essence_with_a_fraction(piece) => {}
                Some(name) => match figure::read_with_a_slash(&piece.text, self.force) {
                    Some((rating, rest)) => {
                        // No formula takes an attribute below 1 (B).
                        let least = i32::from(figure::needs_force(&piece.text));
                        self.set(name, Value::Number(rating.max(least)), piece);
                        self.remark_on(piece, rest);
                    }
                    None => self.not_matched(piece, None),
                },
                None => self.reading.leave_out(&piece.whole()),
            }
        }
    }

    /// Sets an Essence such as `5.4` or `6 (5,4)`, and says whether it was one.
    fn essence_with_a_fraction(&mut self, piece: &Piece) -> bool {
        static ESSENCE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(?:\d+\s*\(\s*(\d*[.,]\d+)\s*\)|(\d*[.,]\d+))"));
        let Some(found) = ESSENCE.captures(&piece.text) else { return false };
        let essence = found.get(1).or(found.get(2)).map_or("", |essence| essence.as_str());
        self.reading.set(Trait::Essence.id(), essence);
        self.remark_on(piece, &piece.text[found[0].len()..]);
        true
    }

    /// A spirit is known by its title, and a machine by its Pilot. One with seats is a vehicle.
    pub(super) fn body_type(&mut self, spirit: Option<SpiritKind>, pieces: &[Piece]) {
        let has_seats = |piece: &Piece| {
            piece.printed.to_lowercase().starts_with("seat")
                && figure::read(&piece.text, None).is_some_and(|(seats, _)| seats > 0)
        };
        let is_a_machine = self.sheet().key(Trait::Pilot.id()).is_some();
        if let (Some(kind), Some(_)) = (spirit, self.force) {
            self.set_body_type(BodyType::Spirit(kind));
        } else if is_a_machine {
            self.set_body_type(if pieces.iter().any(has_seats) {
                BodyType::Vehicle
            } else {
                BodyType::Drone
            });
        }
    }

    pub(super) fn set_body_type(&mut self, body_type: BodyType) {
        self.reading.character.sheet.set(&body_type.key().into(), Value::BodyType { body_type });
    }
}
