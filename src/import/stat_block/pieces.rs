//! Cuts lines into pieces, each a label and what follows it. A label may stand anywhere on a line.
//!
//! Most labels are everyday words too, as in "Armor vest" or "Mystic Armor 2". So one counts only where
//! what is before it and after it both fit.

use super::{
    labels::{self, Found, Label},
    tables::FEWEST_ATTRIBUTES,
    weapons,
};
use crate::import::{markup::Line, prose};

#[derive(Debug, Clone, Default)]
pub struct Piece {
    /// The index of the piece's line.
    pub line: usize,
    /// `None` for what stands on a line before any label.
    pub label: Option<Label>,
    /// The label's words, as they are printed.
    pub printed: String,
    /// What stands in a bracket after the label.
    pub note: String,
    /// A colon or the like sets the label apart.
    pub is_marked: bool,
    pub text: String,
}

impl Piece {
    /// The piece with its label, for naming it to the GM.
    pub fn whole(&self) -> String {
        let note = if self.note.is_empty() { String::new() } else { format!("({})", self.note) };
        let parts = [&*self.printed, &note, &self.text];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Whether the piece is limits or a condition monitor, and may have more figures to come.
    pub fn awaits_figures(&self) -> bool {
        awaits_figures(self.label, &self.text)
    }
}

fn awaits_figures(label: Option<Label>, text: &str) -> bool {
    /// No limits or monitor takes more bytes.
    const LONGEST: usize = 200;
    let wanted = if label == Some(Label::Limits) { 3 } else { 2 };
    let is_a_digit = |letter: char| letter.is_ascii_digit();
    let starts_a_number =
        |&(at, letter): &(usize, char)| is_a_digit(letter) && !text[..at].ends_with(is_a_digit);
    matches!(label, Some(Label::Limits | Label::Monitor))
        && text.len() < LONGEST
        && prose::outside_brackets(text).filter(starts_a_number).count() < wanted
}

/// What stands before a word that may be a label.
struct Before<'t> {
    /// The line up to the word.
    line: &'t str,
    /// The latest label on this line.
    label: Option<Label>,
    awaits_figures: bool,
    is_in_a_weapon: bool,
}

impl Before<'_> {
    fn last_letter(&self) -> Option<char> {
        self.line.trim_end().chars().next_back()
    }

    fn last_word(&self) -> &str {
        self.line.split_whitespace().next_back().unwrap_or_default()
    }

    fn is_a_start(&self) -> bool {
        matches!(self.last_letter(), None | Some('|'))
    }

    fn is_a_word(&self) -> bool {
        self.last_letter().is_some_and(char::is_alphabetic)
    }

    fn is_a_figure(&self) -> bool {
        self.label.is_some_and(|label| !label.is_a_section())
    }
}

/// Whether several attributes with their values start here, as in `B 3, A 4, R 3, S 2`.
fn starts_attributes(text: &str) -> bool {
    /// Four attributes take no more bytes.
    const LONGEST: usize = 120;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let words = prose::words(text).filter(|&(_, word)| !matches!(word, "F" | "x"));
    let is_a_pair = |&(at, _): &(usize, &str)| {
        labels::at_the_start_of(&text[at..])
            .is_some_and(|found| found.label.is_an_attribute() && found.has_a_value())
    };
    words.take_while(is_a_pair).count() >= FEWEST_ATTRIBUTES
}

/// Whether a word that is spelt like a label is one here. `text` starts with it.
fn is_a_label(found: &Found, text: &str, before: &Before) -> bool {
    let is_set_apart = !before.is_a_word() || found.is_marked && before.label.is_some();
    match found.label {
        Label::None => false,
        Label::Name => found.is_marked && before.is_a_start(),
        Label::Attribute(_) | Label::VehicleFigure | Label::Pool(_) => {
            // The M and the S of `Limits P 5, M 4, S 5` are no attributes.
            let is_a_subject = found.is_a_letter() && before.awaits_figures;
            // Nor is the L of `Colt L36`.
            let is_in_a_name =
                found.is_a_letter() && before.last_word().chars().count() > 1 && before.is_a_word();
            let is_in_place = (before.is_a_start() || before.is_a_figure())
                && !is_in_a_name
                && !is_a_subject
                && !before.is_in_a_weapon;
            found.has_a_value() && (is_in_place || starts_attributes(text))
        }
        Label::Skills | Label::SkillPools | Label::Weapons | Label::Other => {
            let opens_a_sentence =
                text.starts_with(char::is_uppercase) && before.last_letter() != Some(',');
            let is_a_weapons_pool = found.label == Label::SkillPools && before.is_in_a_weapon;
            !is_a_weapons_pool
                && (before.is_a_start()
                    || is_set_apart
                        && (found.is_marked && !found.rest.is_empty() || opens_a_sentence))
        }
        Label::Limits | Label::Monitor => {
            let names_a_subject = prose::is_among(
                prose::first_word(found.rest),
                "p,phys,physical,m,mental,s,stun,физический",
            );
            is_set_apart
                && (found.has_a_value()
                    || names_a_subject
                    || found.is_marked && before.is_a_start()
                    || found.is_marked && !found.rest.is_empty())
        }
        Label::Initiative
        | Label::InitiativeDice
        | Label::AstralInitiative
        | Label::Track(_)
        | Label::Limit(_)
        | Label::Armour
        | Label::Hardened => {
            // `Mental Limit 4` may follow `Limits`, but `Armor` in a list of spells is no label.
            let is_announced = found.is_marked && (before.is_a_start() || !found.rest.is_empty());
            (is_set_apart || before.is_a_figure()) && (found.has_a_value() || is_announced)
        }
    }
}

pub fn of(lines: &[Line]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = vec![];
    // Limits or a monitor whose figures may go on in the next line, with its text so far.
    let mut unfinished = Piece::default();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_a_gap()) {
        let count = pieces.len();
        cut(&line.joined(" | "), index, unfinished.awaits_figures(), &mut pieces);
        match pieces[count..].last() {
            Some(last) if last.label.is_some() => unfinished = last.clone(),
            Some(last) if unfinished.awaits_figures() => unfinished.text.extend([" ", &last.text]),
            Some(_) | None => {}
        }
    }
    pieces
}

fn cut(text: &str, line: usize, goes_on_with_figures: bool, pieces: &mut Vec<Piece>) {
    let mut piece = Piece { line, ..Piece::default() };
    // Where the piece's text starts, and where the next label may.
    let (mut start, mut next) = (0, 0);
    let mut finish = |mut piece: Piece, text: &str| {
        piece.text = prose::without_punctuation(text).into();
        if piece.label.is_some() || !piece.text.is_empty() {
            pieces.push(piece);
        }
    };
    let damage_at = weapons::first_damage(text);
    for (at, _) in prose::words(text) {
        let Some(found) = labels::at_the_start_of(&text[at..]).filter(|_| at >= next) else {
            continue;
        };
        let before = Before {
            line: &text[..at],
            label: piece.label,
            awaits_figures: if piece.label.is_some() {
                awaits_figures(piece.label, &text[start..at])
            } else {
                goes_on_with_figures
            },
            is_in_a_weapon: piece.label.is_none_or(Label::is_a_section)
                && damage_at.is_some_and(|damage| damage >= start),
        };
        next = at + found.printed.len();
        if is_a_label(&found, &text[at..], &before) {
            finish(piece, &text[start..at]);
            piece = Piece {
                line,
                label: Some(found.label),
                printed: found.printed.into(),
                note: found.note.into(),
                is_marked: found.is_marked,
                text: String::new(),
            };
            start = text.len() - found.rest.len();
            next = start;
        }
    }
    finish(piece, &text[start..]);
}
