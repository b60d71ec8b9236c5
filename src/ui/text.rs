//! Measuring, cutting and wrapping text by cells, and never by bytes.

use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

/// Latin, Cyrillic and our own punctuation: one letter, one cell, and no need to look it up.
pub fn is_simple(letter: char) -> bool {
    let is_letter = matches!(letter, ' '..='~' | 'Ѐ'..='џ');
    is_letter
        || matches!(
            letter,
            '─'..='▓' | '·' | '–' | '…' | '→' | '›' | '•' | '✓' | '▶' | '■' | '▪' | '◆'
        )
}

/// As ratatui counts them, which for a few letters is not as Unicode does.
fn cells(letter: &str) -> usize {
    letter.cell_width().into()
}

pub fn width(text: &str) -> usize {
    if text.chars().all(is_simple) {
        text.chars().count()
    } else {
        text.graphemes(true).map(cells).sum()
    }
}

/// The longest start of `text` that fits in `room` cells.
pub fn fitting(text: &str, room: usize) -> &str {
    if text.chars().take(room.saturating_add(1)).all(is_simple) {
        return text.char_indices().nth(room).map_or(text, |(at, _)| &text[..at]);
    }
    let mut used = 0;
    let over = text.grapheme_indices(true).find(|(_, letter)| {
        used += cells(letter);
        used > room
    });
    over.map_or(text, |(at, _)| &text[..at])
}

/// Shortens a name and keeps its number, so that "Bandit Chief 2" stays apart from "Bandit Chief 3".
pub fn shorten(name: &str, room: usize) -> String {
    let stem =
        name.trim_end_matches(|letter: char| letter.is_ascii_digit() || ",–".contains(letter));
    let number = &name[stem.len()..];
    if width(name) <= room || number.is_empty() || width(number) + 3 > room {
        return name.into();
    }
    format!("{}… {number}", start_of(stem.trim_end(), room - width(number) - 2))
}

/// As many facts of a list with commas as fit whole, and at least the first.
pub fn first_facts(facts: &str, room: usize) -> &str {
    let mut kept = facts;
    while width(kept) > room
        && let Some((earlier, _)) = kept.rsplit_once(", ")
    {
        kept = earlier;
    }
    kept
}

/// As much of a text as fits, to be followed by an ellipsis. It ends with a whole word, unless that
/// would lose more than half of the room.
pub fn start_of(text: &str, room: usize) -> &str {
    let fits = fitting(text, room);
    let is_whole = fits.len() == text.len() || text[fits.len()..].starts_with(' ');
    let words = if is_whole { fits } else { fits.rsplit_once(' ').map_or("", |(words, _)| words) };
    let kept = if width(words) * 2 >= room { words } else { fits };
    kept.trim_end_matches([' ', ',', ':', ';'])
}

/// Breaks text at spaces into rows of `room` cells; those after the first are `indent` shorter.
/// ratatui's `Paragraph` has no hanging indent, and wraps every line that it scrolls past.
pub fn wrap(text: &str, room: usize, indent: usize) -> Vec<&str> {
    let mut rows = vec![];
    let mut rest = text;
    loop {
        let room = if rows.is_empty() { room } else { room.saturating_sub(indent) };
        let room = room.max(2);
        let fits = if rest.len() <= room { rest } else { fitting(rest, room) };
        if fits.len() == rest.len() || fits.is_empty() {
            rows.push(rest);
            return rows;
        }
        let (row, after) = rest.split_at(best_break(rest, fits.len()));
        rows.push(row);
        rest = after.trim_start_matches(' ');
        if rest.is_empty() {
            return rows;
        }
    }
}

/// The last space at or before `end` that is not among the dice of one throw. A number stays with the
/// word before it, if that still leaves the row more than half full.
fn best_break(text: &str, end: usize) -> usize {
    let any_spaces = || {
        text.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= end).filter(|&at| at > 0)
    };
    let is_in_a_throw = |at: usize| text[..at].rfind('[') > text[..at].rfind(']');
    let spaces = || any_spaces().filter(|&at| !is_in_a_throw(at));
    let is_before_a_word = |at: &usize| {
        !text[at + 1..].trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
    };
    match spaces().filter(is_before_a_word).last() {
        Some(at) if at > end / 2 => at,
        _ => spaces().last().or_else(|| any_spaces().last()).unwrap_or(end),
    }
}

#[cfg(test)]
mod tests {
    use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

    use super::{shorten, start_of, width, wrap};

    #[test]
    fn a_number_wraps_with_its_word() {
        assert_eq!(wrap("Tebur hits Bandit 2 hard", 18, 0), ["Tebur hits", "Bandit 2 hard"]);
    }

    #[test]
    fn text_is_given_the_room_that_ratatui_draws_it_in() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width("ｶﾞﾝ") as u16, 1));
        "ｶﾞﾝ".render(buffer.area, &mut buffer);
        assert_eq!(buffer.content.last().unwrap().symbol(), "ﾝ");
    }

    #[test]
    fn a_shortened_name_keeps_its_number() {
        assert_eq!(shorten("Всеволод Большой 12", 10), "Всевол… 12");
    }

    #[test]
    fn a_sentence_is_cut_between_words() {
        assert_eq!(start_of("jammed -2 on attack until round 3", 22), "jammed -2 on attack");
    }

    #[test]
    fn a_throw_wraps_whole() {
        assert_eq!(
            wrap("Sword Good [+ 0 - +] = Great", 16, 0),
            ["Sword Good", "[+ 0 - +] =", "Great"]
        );
    }
}
