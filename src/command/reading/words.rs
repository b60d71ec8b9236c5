//! Cutting a line into words. A quoted word is never a keyword, and an apostrophe is a letter.

use std::ops::Range;

use crate::command::Keyword;

#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    /// The word without its quotes.
    pub text: String,
    pub at: Range<usize>,
    pub quoted: bool,
    pub closed: bool,
    /// Where in `text` the first `=` outside quotes is.
    equals: Option<usize>,
}

fn opens(c: char) -> bool {
    matches!(c, '"' | '«' | '“' | '„')
}

fn closes(opener: char, c: char) -> bool {
    if opener == '«' { c == '»' } else { matches!(c, '"' | '”' | '“') }
}

pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '–' | '—')
}

fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']')
}

/// The length of the signed number that `text` starts with, spaces after the sign included.
fn signed_length(text: &str) -> Option<usize> {
    let digits = text.strip_prefix(|c| c == '+' || is_minus(c))?.trim_start();
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < digits.len()).then_some(text.len() - rest.len())
}

/// The length of the `sr5(8)` that `text` starts with. Its brackets are part of the word.
fn pool_call_length(text: &str) -> Option<usize> {
    let is_a_call = text.get(..4)?.eq_ignore_ascii_case("sr5(");
    if is_a_call { text.find(')').map(|close| close + 1) } else { None }
}

impl Word {
    /// The first word at or after `from`. In a `sum`, signs and brackets divide words too.
    pub fn read(line: &str, from: usize, sum: bool) -> Option<Self> {
        let start = line.len() - line.get(from..)?.trim_start().len();
        let rest = &line[start..];
        let first = rest.chars().next()?;
        let mut word = Self {
            text: String::new(),
            at: start..line.len(),
            quoted: false,
            closed: true,
            equals: None,
        };
        let whole = signed_length(rest)
            .or_else(|| (first == '+' || is_bracket(first)).then_some(1))
            .or_else(|| pool_call_length(rest));
        if sum && let Some(length) = whole {
            return Some(Self {
                text: rest[..length].replace(' ', ""),
                at: start..start + length,
                ..word
            });
        }
        let mut quote = None;
        for (offset, c) in rest.char_indices() {
            match quote {
                Some(opener) if closes(opener, c) => quote = None,
                Some(_) => word.text.push(c),
                None if opens(c) => (quote, word.quoted) = (Some(c), true),
                None if c == ' '
                    || sum
                        && (c == '+'
                            || is_bracket(c)
                            || signed_length(&rest[offset..]).is_some()) =>
                {
                    word.at.end = start + offset;
                    break;
                }
                None => {
                    word.equals = word.equals.or((c == '=').then_some(word.text.len()));
                    word.text.push(c);
                }
            }
        }
        Some(Self { closed: quote.is_none(), ..word })
    }

    /// Every word of a line from `from` on.
    pub fn all(line: &str, from: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Self::read(line, from, false), |word| {
            Self::read(line, word.at.end, false)
        })
    }

    /// A `key=value` that was typed at these bytes, as several words.
    pub fn pair_at(key: &str, value: &str, at: Range<usize>) -> Self {
        let text = format!("{key}={value}");
        Self { text, at, quoted: false, closed: true, equals: Some(key.len()) }
    }

    /// The two sides of `key=value`.
    pub fn pair(&self) -> Option<(&str, &str)> {
        self.equals.map(|at| (&self.text[..at], &self.text[at + 1..]))
    }

    pub fn is(&self, text: &str) -> bool {
        !self.quoted && self.text == text
    }

    pub fn is_signed(&self) -> bool {
        !self.quoted && signed_length(&self.text).is_some()
    }

    /// Whether it can be no part of a trait's or a label's name.
    pub fn is_arithmetic(&self) -> bool {
        !self.quoted
            && self.text.starts_with(|c: char| c.is_ascii_digit() || c == '+' || is_bracket(c))
            || self.is_signed()
    }
}

/// The line with a space in place of each mark that only punctuates it: a comma or a semicolon after
/// a word, and a full stop at the end or before the dice. Every word stays at its bytes.
pub fn without_punctuation(line: &str) -> String {
    let mut bare = line.to_owned();
    let mut words = Word::all(line, 0).peekable();
    while let Some(word) = words.next().filter(|word| word.closed) {
        let mut kept = line[word.at.clone()].trim_end_matches([',', ';']);
        if words.peek().is_none_or(|next| Keyword::Rolled.is(&next.text)) {
            kept = kept.trim_end_matches('.');
            // After a number it belongs to the dice: `12d6!`.
            let exclaimed = kept.trim_end_matches('!');
            if exclaimed.ends_with(char::is_alphabetic) {
                kept = exclaimed;
            }
        }
        let marks = word.at.start + kept.len()..word.at.end;
        bare.replace_range(marks.clone(), &" ".repeat(marks.len()));
    }
    bare
}

/// A name as it must be typed to be one word.
pub fn quote(name: &str) -> String {
    if name.contains(['"', '“', '”', '„']) {
        format!("«{name}»")
    } else if name.contains([' ', '=', '«'])
        || name.ends_with([',', ';', '.', '!'])
        || Keyword::is_any(name)
    {
        format!("\"{name}\"")
    } else {
        name.into()
    }
}

pub fn unquote(text: &str) -> String {
    Word::all(text, 0).map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// Where the word being typed at the end of a line began.
pub fn last_word_start(line: &str) -> usize {
    match Word::all(line, 0).last().filter(|word| word.at.end == line.len()) {
        Some(word) if word.quoted || word.equals.is_some() => word.at.start,
        Some(word) => {
            word.text.rfind(['+', '(', '[']).map_or(word.at.start, |at| word.at.start + at + 1)
        }
        None => line.len(),
    }
}

#[cfg(test)]
mod tests {
    use super::without_punctuation;

    #[test]
    fn only_marks_that_punctuate_are_passed_over() {
        for (typed, bare) in [
            ("roll Lev Will, rolled +1.", "roll Lev Will  rolled +1 "),
            ("Dr. No runs!", "Dr. No runs "),
            ("place \"Smith, J.\" 2,3", "place \"Smith, J.\" 2,3"),
            ("roll 12d6!", "roll 12d6!"),
        ] {
            assert_eq!(without_punctuation(typed), bare);
        }
    }
}
