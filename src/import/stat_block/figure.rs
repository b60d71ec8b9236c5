//! A printed figure: `4`, `4 (6)`, `9+2`, or a formula in Force such as `(F x 2) + 3`.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::{
    import::{markup::pattern, prose},
    rules::max,
};

pub const DASHES: [char; 4] = ['-', '–', '—', '−'];
/// No formula nests its brackets deeper.
const DEEPEST: usize = 4;

/// `2D6`, `1(3)D6` or `1D6 (3D6)`. The last number that is captured is the one in play.
pub static DICE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(\d+)\s*(?:[(\[](\d+)[)\]]\s*)?[dDwWкд]6(?:\s*[(\[](\d+)\s*(?:[dDwWкд]6)?[)\]])?")
});

/// The value of part of a formula.
#[derive(Clone, Copy)]
struct Term {
    value: i32,
    has_force: bool,
}

/// The figure that a text starts with, and the rest of the text. Of `4 (6)` the second is in play.
/// `None` if it starts with no figure, or with one that needs a Force which is not known.
pub fn read(text: &str, force: Option<i32>) -> Option<(i32, &str)> {
    static AUGMENTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*[(\[]\s*(\d{1,6})\s*[)\]]"));
    let (term, rest) = sum(text, force.unwrap_or(1), DEEPEST)?;
    if term.has_force && force.is_none() {
        return None;
    }
    match AUGMENTED.captures(rest) {
        Some(augmented) => Some((augmented[1].parse().ok()?, &rest[augmented[0].len()..])),
        None => Some((term.value, rest)),
    }
}

/// The same for a figure that stands alone, where Hero Lab writes `4/6` for `4 (6)`.
pub fn read_with_a_slash(text: &str, force: Option<i32>) -> Option<(i32, &str)> {
    let (natural, rest) = read(text, force)?;
    let augmented = rest.strip_prefix('/').and_then(|after| read(after, force));
    Some(augmented.filter(|&(augmented, _)| augmented >= natural).unwrap_or((natural, rest)))
}

/// Whether a text starts with a number or a formula.
pub fn is_at_the_start_of(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '[', ' ']);
    text.starts_with(|first: char| first.is_ascii_digit()) || after_force(text).is_some()
}

pub fn needs_force(text: &str) -> bool {
    read(text, None).is_none() && read(text, Some(1)).is_some()
}

/// What follows the `F` or `Force` that a text starts with.
fn after_force(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("Force").or(text.strip_prefix('F'))?;
    matches!(prose::first_word(rest), "" | "x" | "P" | "S" | "H").then_some(rest)
}

/// Only a formula in Force subtracts, so that `4 - 5` is no -1.
fn sum(text: &str, force: i32, depth: usize) -> Option<(Term, &str)> {
    let (mut total, mut rest) = product(text, force, depth)?;
    loop {
        let ahead = rest.trim_start();
        let (sign, operand) = match (ahead.strip_prefix('+'), ahead.strip_prefix(DASHES)) {
            (Some(operand), _) => (1, operand),
            (_, Some(operand)) if total.has_force => (-1, operand),
            _ => return Some((total, rest)),
        };
        let Some((term, after)) = product(operand, force, depth) else {
            return Some((total, rest));
        };
        total.value =
            total.value.checked_add(sign * term.value).filter(|sum| sum.abs() <= max::NUMBER)?;
        total.has_force |= term.has_force;
        rest = after;
    }
}

/// Only Force is multiplied or divided, so that `10/9` is two figures. Halves round up (B).
fn product(text: &str, force: i32, depth: usize) -> Option<(Term, &str)> {
    let (left, rest) = factor(text, force, depth)?;
    let ahead = rest.trim_start();
    // `2F` has no sign between its factors.
    let times = ahead.strip_prefix(['x', 'X', '×']).or(after_force(rest).map(|_| rest));
    let right =
        times.or(ahead.strip_prefix(['/', '÷'])).and_then(|text| factor(text, force, depth));
    let (value, after) = match right {
        Some((right, after)) if times.is_some() && left.has_force != right.has_force => {
            (left.value.checked_mul(right.value)?, after)
        }
        Some((right, after)) if left.has_force && !right.has_force && right.value == 2 => {
            ((left.value + 1) / 2, after)
        }
        Some(_) | None => return Some((left, rest)),
    };
    (value.saturating_abs() <= max::NUMBER).then_some((Term { value, has_force: true }, after))
}

fn factor(text: &str, force: i32, depth: usize) -> Option<(Term, &str)> {
    static NOT_WHOLE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\d+(?:\.\d|\s*(?:[(\[]\d+[)\]]\s*)?[dDwWкд]6)"));
    let text = text.trim_start();
    if let Some(inside) = text.strip_prefix(['(', '[']) {
        let (term, rest) = sum(inside, force, depth.checked_sub(1)?)?;
        return Some((term, rest.trim_start().strip_prefix([')', ']'])?));
    }
    if let Some(rest) = after_force(text) {
        return Some((Term { value: force, has_force: true }, rest));
    }
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let value =
        text[..text.len() - rest.len()].parse().ok().filter(|&value| value <= max::NUMBER)?;
    (!NOT_WHOLE.is_match(text)).then_some((Term { value, has_force: false }, rest))
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn a_figure_is_what_is_in_play_and_leaves_the_rest() {
        for (text, figure, rest) in [
            ("4 (6), fast", 6, ", fast"),
            ("7(+2)", 7, "(+2)"),
            ("10/9", 10, "/9"),
            ("9 + 2", 11, ""),
            ("8 + 1(3)D6", 8, " + 1(3)D6"),
            ("F – 2", 3, ""),
            ("F/2", 3, ""),
            ("2F+3", 13, ""),
            ("[(F x 2) + 3] + 2D6", 13, " + 2D6"),
            ("8+(F/2)", 11, ""),
        ] {
            assert_eq!(read(text, Some(5)), Some((figure, rest)), "{text}");
        }
        assert_eq!(["Fast", "5.4", "F+1", "8+(F/2)"].map(|text| read(text, None)), [None; 4]);
    }
}
