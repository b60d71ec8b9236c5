//! Why a line was not understood, and how it might be reworded.

use std::ops::Range;

use crate::narrate::Message;

#[derive(Debug, Clone, PartialEq)]
pub struct ParseError {
    pub problem: Message,
    /// The bytes at fault; empty if the line only stops too soon.
    pub at: Range<usize>,
    /// The likeliest first. Nothing has checked that they lead to a line that works.
    pub rewordings: Vec<Rewording>,
    /// The commands that the line is an everyday way of saying. The one that reads is carried out.
    pub(super) meanings: Box<[Rewording]>,
    /// Those that it may be, which are suggested if no slip explains it.
    pub guesses: Box<[Rewording]>,
    /// The word at fault fits nowhere, so the line may be right without it.
    pub is_stray: bool,
}

/// Other text for some bytes of a line.
#[derive(Debug, Clone, PartialEq)]
pub struct Rewording {
    at: Range<usize>,
    text: String,
}

impl ParseError {
    pub fn new(problem: Message, at: Range<usize>) -> Self {
        Self {
            problem,
            at,
            rewordings: vec![],
            meanings: Box::default(),
            guesses: Box::default(),
            is_stray: false,
        }
    }

    #[must_use]
    pub fn or_without_it(self) -> Self {
        Self { is_stray: true, ..self }
    }

    /// The error of a line that stood in for one of this length, as an error of that one.
    pub(super) fn of_the_whole_line(self, stand_in: &str, length: usize) -> Self {
        let whole = |rewording: &Rewording| Rewording::new(0..length, rewording.apply(stand_in));
        let at = if self.at.is_empty() { length..length } else { 0..length };
        Self::new(self.problem, at).reworded(self.rewordings.iter().map(whole))
    }

    /// Adds texts that might stand in place of the bytes at fault.
    #[must_use]
    pub fn suggesting(self, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let at = self.at.clone();
        self.reworded(texts.into_iter().map(|text| Rewording::new(at.clone(), text)))
    }

    #[must_use]
    pub fn reworded(mut self, rewordings: impl IntoIterator<Item = Rewording>) -> Self {
        self.rewordings.extend(rewordings);
        self
    }
}

impl Rewording {
    pub fn new(at: Range<usize>, text: impl Into<String>) -> Self {
        Self { at, text: text.into() }
    }

    /// Puts words in after the word that ends at this byte.
    pub fn adding(after: usize, words: &str) -> Self {
        Self::new(after..after, format!(" {words}"))
    }

    pub fn dropping(at: Range<usize>) -> Self {
        Self::new(at, "")
    }

    /// The line with this change made, and with no gap left where words were dropped.
    pub fn apply(&self, line: &str) -> String {
        let before = &line[..self.at.start];
        let before = if self.text.is_empty() { before.trim_end() } else { before };
        format!("{before}{}{}", self.text, &line[self.at.end..]).trim().into()
    }
}

#[cfg(test)]
mod tests {
    use super::Rewording;

    #[test]
    fn words_are_replaced_added_and_dropped_with_single_spaces() {
        let line = "roll Ann Wil +1";
        assert_eq!(Rewording::new(9..12, "Will").apply(line), "roll Ann Will +1");
        assert_eq!(Rewording::adding(8, "Bob").apply(line), "roll Ann Bob Wil +1");
        assert_eq!(Rewording::dropping(9..12).apply(line), "roll Ann +1");
    }
}
