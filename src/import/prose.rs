//! Text that was copied from a page or written in Markdown, as lines that can be read one by one.

use crate::rules::text::clean;

#[derive(Debug, Clone)]
pub struct Line {
    /// Where it starts in the file, from 1.
    pub number: usize,
    /// Empty for a gap between paragraphs.
    pub text: String,
    pub is_heading: bool,
}

/// Without Markdown's marks, and whole again where a page broke a line inside a word or a bracket.
pub fn lines(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = vec![];
    // The brackets that the last line has opened, less those that it has closed.
    let mut open_brackets = 0;
    for (number, raw) in (1..).zip(text.lines()) {
        let raw = clean(raw);
        let raw = raw.trim();
        let is_a_rule = raw.contains("--") && raw.chars().all(|letter| "|-: ".contains(letter));
        if is_a_rule && raw.contains('|') || raw.starts_with("```") {
            continue;
        }
        let text = if is_a_rule { String::new() } else { without_marks(raw) };
        let opened =
            text.matches(['(', '[']).count() as i64 - text.matches([')', ']']).count() as i64;
        match lines.last_mut() {
            Some(last) if !text.is_empty() && is_broken_word(&last.text) => {
                if text.starts_with(char::is_lowercase) {
                    last.text.pop();
                }
                last.text += &text;
            }
            Some(last) if !text.is_empty() && open_brackets > 0 => last.text.extend([" ", &text]),
            _ => {
                open_brackets = 0;
                lines.push(Line { number, text, is_heading: raw.starts_with('#') });
            }
        }
        open_brackets += opened;
    }
    lines
}

fn without_marks(line: &str) -> String {
    let line = line.trim_start_matches(['#', '>', ' ']);
    let line = ["- ", "• ", "+ "]
        .iter()
        .find_map(|bullet| line.strip_prefix(bullet))
        .filter(|rest| rest.trim_start().starts_with(|letter: char| !letter.is_ascii_digit()))
        .unwrap_or(line);
    let line = line.replace(['*', '`', '\\'], "").replace("__", "").replace('|', " ");
    let words: Vec<_> = line.split_whitespace().map(|word| word.trim_matches('_')).collect();
    words.join(" ")
}

fn is_broken_word(line: &str) -> bool {
    line.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphabetic))
}

/// Splits at the commas and semicolons that are outside brackets, and not inside a number.
pub fn items(text: &str) -> Vec<&str> {
    let mut items = vec![];
    let mut depth = 0;
    let mut start = 0;
    for (at, letter) in text.char_indices() {
        let is_digit = |letter: char| letter.is_ascii_digit();
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            ',' if text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit) => {}
            ',' | ';' if depth <= 0 => {
                items.push(&text[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    items.push(&text[start..]);
    items
        .into_iter()
        .map(|item| item.trim().trim_end_matches('.'))
        .filter(|item| !item.is_empty())
        .collect()
}

/// A text without its brackets, and what each of them held.
pub fn take_brackets(text: &str) -> (String, Vec<String>) {
    let mut outside = String::new();
    let mut inside: Vec<String> = vec![];
    let mut depth = 0;
    for letter in text.chars() {
        let opens = matches!(letter, '(' | '[');
        let closes = matches!(letter, ')' | ']') && depth > 0;
        depth -= i32::from(closes);
        match inside.last_mut() {
            Some(held) if depth > 0 => held.push(letter),
            _ if opens => inside.push(String::new()),
            _ if closes => {}
            _ => outside.push(letter),
        }
        depth += i32::from(opens);
    }
    (outside.split_whitespace().collect::<Vec<_>>().join(" "), inside)
}

/// A title without any "x4" at its end, and how many it stands for.
pub fn take_count(title: &str) -> (&str, usize) {
    let counted = title.rsplit_once(' ').and_then(|(name, last)| {
        let count = last.strip_prefix(['x', 'X', 'х', '×'])?.parse().ok()?;
        (count > 0).then_some((name, count))
    });
    counted.unwrap_or((title, 1))
}

/// What follows a label that the line starts with, in any case and with or without a colon.
pub fn after_label<'a>(line: &'a str, labels: &str) -> Option<&'a str> {
    labels.split(',').find_map(|label| {
        let (start, rest) = line.split_at_checked(label.len())?;
        if start.to_lowercase() != label {
            return None;
        }
        let is_whole_word = !rest.starts_with(char::is_alphabetic);
        is_whole_word.then(|| rest.trim_start_matches([':', ' ']))
    })
}

#[cfg(test)]
mod tests {
    use super::{items, lines};

    #[test]
    fn a_broken_word_and_a_broken_bracket_are_whole_again() {
        let whole = lines("**Skills:** Percep-\ntion 2, Free-\nFall 1\nGun [Acc 5\n(7)]");
        let texts: Vec<_> = whole.iter().map(|line| &*line.text).collect();
        assert_eq!(texts, ["Skills: Perception 2, Free-Fall 1", "Gun [Acc 5 (7)]"]);
    }

    #[test]
    fn a_comma_in_a_bracket_or_a_number_divides_nothing() {
        assert_eq!(
            items("Con (Lies, Charm) 3, ESS 5,4; Clubs 2."),
            ["Con (Lies, Charm) 3", "ESS 5,4", "Clubs 2"]
        );
    }
}
