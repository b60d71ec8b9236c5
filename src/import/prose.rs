//! Text that was copied from a page: lines that are whole again, and their lists and brackets.

use std::ops::Range;

use super::markup::{self, Line};

/// The most lines that one bracket is taken to run over. A longer one was never closed.
const LONGEST_BRACKET: usize = 5;

/// A page's lines without their dress, and whole again where it broke one inside a word or a bracket.
pub fn lines(text: &str) -> Vec<Line> {
    let broken = markup::lines(text);
    let mut lines: Vec<Line> = vec![];
    // The lines before this index go on with a bracket that an earlier one opened.
    let mut bracket_end = 0;
    for (index, line) in broken.iter().enumerate() {
        let last_cell = lines.last_mut().and_then(|last| last.cells.last_mut());
        match last_cell {
            Some(last) if !line.is_a_gap() && is_broken_word(last) => {
                let text = line.text();
                if text.starts_with(char::is_lowercase) {
                    last.pop();
                }
                *last += &text;
            }
            Some(last) if index < bracket_end => last.extend([" ", &line.text()]),
            _ => lines.push(line.clone()),
        }
        if index >= bracket_end {
            bracket_end = index + lines_of_a_bracket(&broken[index..]).unwrap_or(0);
        }
    }
    lines
}

/// How many of these lines it takes to close the brackets that the first one opens.
fn lines_of_a_bracket(lines: &[Line]) -> Option<usize> {
    let mut open = 0;
    for (count, line) in (1..=LONGEST_BRACKET).zip(lines).take_while(|(_, line)| !line.is_a_gap()) {
        for cell in &line.cells {
            open +=
                cell.matches(['(', '[']).count() as i64 - cell.matches([')', ']']).count() as i64;
        }
        if open <= 0 {
            return Some(count);
        }
    }
    None
}

fn is_broken_word(line: &str) -> bool {
    line.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphabetic))
}

/// The outermost brackets of a text, with their own marks. One that is never closed is plain text.
pub fn brackets(text: &str) -> Vec<Range<usize>> {
    let mut open = vec![];
    let mut closed: Vec<Range<usize>> = vec![];
    for (at, byte) in text.bytes().enumerate() {
        if matches!(byte, b'(' | b'[') {
            open.push(at);
        } else if matches!(byte, b')' | b']')
            && let Some(start) = open.pop()
        {
            while closed.pop_if(|inner| inner.start > start).is_some() {}
            closed.push(start..at + 1);
        }
    }
    closed
}

/// The characters that are in no bracket, each with its place.
pub fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut brackets = brackets(text).into_iter().peekable();
    text.char_indices().filter(move |(at, _)| {
        while brackets.next_if(|bracket| bracket.end <= *at).is_some() {}
        !brackets.peek().is_some_and(|bracket| bracket.contains(at))
    })
}

/// The words that start outside brackets, each with its place. A word is a run of letters.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = outside_brackets(text).filter(|&(at, letter)| {
        letter.is_alphabetic() && !text[..at].ends_with(char::is_alphanumeric)
    });
    starts.map(|(at, _)| (at, first_word(&text[at..])))
}

/// The letters that a text starts with.
pub fn first_word(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len())]
}

/// Cuts a text at these places, which must be in order.
pub fn cut_at(text: &str, places: impl IntoIterator<Item = usize>) -> Vec<&str> {
    let mut start = 0;
    let ends = places.into_iter().chain([text.len()]);
    let parts = ends.map(|end| without_punctuation(&text[std::mem::replace(&mut start, end)..end]));
    parts.filter(|part| !part.is_empty()).collect()
}

/// A text without the spaces, commas and full stops at its ends.
pub fn without_punctuation(text: &str) -> &str {
    text.trim_matches([' ', ',', ';', '|', '.'])
}

/// Splits at the commas, semicolons and bars that are outside brackets, and not inside a number.
pub fn items(text: &str) -> Vec<&str> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let divides = |&(at, letter): &(usize, char)| match letter {
        ',' => !(text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)),
        _ => matches!(letter, ';' | '|'),
    };
    cut_at(text, outside_brackets(text).filter(divides).map(|(at, _)| at))
}

/// A text without its brackets, and what each of them held.
pub fn take_brackets(text: &str) -> (String, Vec<String>) {
    let outside: String = outside_brackets(text).map(|(_, letter)| letter).collect();
    let inside = brackets(text).into_iter().map(|at| text[at.start + 1..at.end - 1].trim().into());
    (outside.split_whitespace().collect::<Vec<_>>().join(" "), inside.collect())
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

/// Whether a word is in a list that has commas between its lower-case words.
pub fn is_among(word: &str, list: &str) -> bool {
    let word = word.to_lowercase();
    list.split(',').any(|known| known == word)
}

#[cfg(test)]
mod tests {
    use super::{Line, items, lines};

    fn texts(text: &str) -> Vec<String> {
        lines(text).iter().map(Line::text).collect()
    }

    #[test]
    fn a_broken_word_and_a_broken_bracket_are_whole_again() {
        let whole = texts("**Skills:** Percep-\ntion 2, Free-\nFall 1\nGun [Acc 5\n(7)]");
        assert_eq!(whole, ["Skills: Perception 2, Free-Fall 1", "Gun [Acc 5 (7)]"]);
    }

    #[test]
    fn a_bracket_that_is_never_closed_swallows_nothing() {
        assert_eq!(texts("Gear (old\nArmor 9"), ["Gear (old", "Armor 9"]);
        assert_eq!(items("Con (Lies 3, Clubs (Bat) 2"), ["Con (Lies 3", "Clubs (Bat) 2"]);
    }

    #[test]
    fn a_comma_in_a_bracket_or_a_number_divides_nothing() {
        assert_eq!(
            items("Con (Lies, Charm) 3, ESS 5,4; Clubs 2."),
            ["Con (Lies, Charm) 3", "ESS 5,4", "Clubs 2"]
        );
    }
}
