//! A line without its articles and other fillers, with its numbers in figures, and with the language's
//! own word for each phrase that has one. Every other word stays at the bytes where it was typed.

use std::ops::Range;

use super::vocabulary::{self, Phrase, Piece, VOCABULARIES, is_among};
use crate::{command::reading::words::Word, rules::text::fold};

/// `line` has lost its commas already.
pub fn of(line: &str) -> String {
    let mut plain = line.to_owned();
    for word in Word::all(line, 0).filter(|word| !word.quoted) {
        // What is left of the punctuation: `note:`, `hit it?`, `(2 AP)`, and a dash between words.
        let bare = word.text.trim_end_matches([':', '?', '!']);
        if word.text == "—" || is_among(&word.text, |vocabulary| &vocabulary.fillers) {
            put(&mut plain, word.at, "");
        } else if bare.ends_with(char::is_alphabetic) {
            put(&mut plain, word.at, bare);
        }
    }
    let words: Vec<_> = Word::all(&plain, 0).collect();
    let mut rest = &words[..];
    while let [first, ..] = rest {
        let mut count = 1;
        if let Some((taken, text)) = plain_word(rest).or_else(|| number_in_figures(rest)) {
            count = taken;
            put(&mut plain, first.at.start..rest[taken - 1].at.end, &text);
        }
        rest = &rest[count..];
    }
    plain
}

/// Writes a text over some bytes that it fits in, and spaces over the rest of them.
fn put(line: &mut String, at: Range<usize>, text: &str) {
    if let Some(spare) = at.len().checked_sub(text.len()) {
        line.replace_range(at, &format!("{text}{}", " ".repeat(spare)));
    }
}

/// How many of these words make a phrase that has a plain word, and that word.
fn plain_word(words: &[Word]) -> Option<(usize, String)> {
    let folded: Vec<_> =
        words.iter().take(3).take_while(|word| !word.quoted).map(|word| fold(&word.text)).collect();
    let begins_them = |Phrase(pieces): &&Phrase| {
        let is_it = |(piece, word): (&Piece, &String)| matches!(piece, Piece::Word(known) if known.has(word));
        pieces.len() <= folded.len() && pieces.iter().zip(&folded).all(is_it)
    };
    let mut all = VOCABULARIES.iter().flat_map(|vocabulary| &vocabulary.plainer);
    all.find_map(|(plain, phrases)| {
        Some((phrases.iter().find(begins_them)?.0.len(), plain.clone()))
    })
}

/// The same for `twenty five`, `plus two` or «минус 1».
fn number_in_figures(words: &[Word]) -> Option<(usize, String)> {
    let texts: Vec<_> =
        words.iter().take(3).take_while(|word| !word.quoted).map(|word| &*word.text).collect();
    let (sign, rest) = match texts[..] {
        [first, ..] if is_among(first, |vocabulary| &vocabulary.plus) => ("+", &texts[1..]),
        [first, ..] if is_among(first, |vocabulary| &vocabulary.minus) => ("-", &texts[1..]),
        _ => ("", &texts[..]),
    };
    let first = rest.first()?;
    let number = vocabulary::number(first)
        .or_else(|| first.parse::<u16>().ok().filter(|_| !sign.is_empty()).map(i64::from))?;
    let ones = rest
        .get(1)
        .and_then(|word| vocabulary::number(word))
        .filter(|&ones| number >= 20 && ones < 10);
    Some((
        sign.len() + 1 + usize::from(ones.is_some()),
        format!("{sign}{}", number + ones.unwrap_or(0)),
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_are_made_plain_where_they_stand() {
        for (said, plain) in [
            ("the orc takes twenty five", "    orc takes 25         "),
            ("minus one because of \"the dark\"", "-1        for        \"the dark\""),
            ("note: a light wound", "note    wound      "),
        ] {
            assert_eq!(super::of(said), plain);
        }
    }
}
