//! Slips of the fingers. A word that is nearly a known one is only ever suggested, and never taken.

use super::{
    layout,
    words::{Word, unquote},
};
use crate::{
    command::{Context, Keyword, ParseError, Rewording, complete},
    rules::text::fold,
};

/// The least likeness at which a word is taken for a slip, and not for a word of its own.
const SLIP: f64 = 0.7;

/// How alike two folded words are, from 0 to 1.
pub fn likeness(typed: &str, name: &str) -> f64 {
    let length = typed.chars().count();
    let other = name.chars().count();
    if length > 2 * other {
        return 0.0;
    }
    1.0 - strsim::osa_distance(typed, name) as f64 / length.max(other).max(1) as f64
}

/// Keywords that a GM easily leaves out before the value that they announce.
const LEADING_KEYWORDS: [Keyword; 6] =
    [Keyword::For, Keyword::At, Keyword::With, Keyword::Ap, Keyword::Vs, Keyword::Healer];

/// Whether `typed` is nearly `name` or one of its words, or is that on the other keyboard layout.
pub fn is_a_slip_for(typed: &str, name: &str) -> bool {
    let retyped = fold(&layout::on_the_other(typed));
    let typed = fold(typed);
    let mut words = std::iter::once(name).chain(name.split(' ')).map(fold);
    words.any(|word| {
        let has_an_ending = word.chars().count() > 3 && typed.starts_with(&word);
        word == retyped || has_an_ending || likeness(&typed, &word) >= SLIP
    })
}

/// The known word that `typed` is one slip of the fingers away from, or two if it is long.
pub fn near_miss<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let length = typed.chars().count();
    let slips = match length {
        4..=8 => 1,
        9..=64 => 2,
        _ => return None,
    };
    let typed_letters = letter_set(&typed);
    known.into_iter().find(|word| {
        // Each slip brings in at most one letter, which rules most words out at a glance.
        let new_letters = (typed_letters & !letter_set(word)).count_ones() as usize;
        new_letters <= slips
            && word.chars().count() >= 4
            && (1..=slips).contains(&strsim::osa_distance(&typed, &fold(word)))
    })
}

/// A bit for each Latin or Russian letter in a word, whatever its case. Other letters set none.
fn letter_set(word: &str) -> u64 {
    let bit = |letter: char| match letter {
        'a'..='z' | 'A'..='Z' => 1 << (letter as u32 % 32),
        'ё' | 'Ё' => 1 << (32 + 'е' as u32 % 32),
        'а'..='я' | 'А'..='Я' => 1 << (32 + letter as u32 % 32),
        _ => 0,
    };
    word.chars().map(bit).fold(0, |set, bit| set | bit)
}

/// The ways to reword a line that was not understood: the error's own, whatever completion would
/// offer in place of the word at fault if that is nearly the same, a keyword that may be missing
/// before it, and the rest of the line on the other keyboard layout.
pub fn rewordings(line: &str, error: &ParseError, context: Context) -> Vec<Rewording> {
    let mut rewordings = error.rewordings.clone();
    let Some(word) = Word::read(line, error.at.start, false).filter(|_| !error.at.is_empty())
    else {
        return rewordings;
    };
    // Of `key=value`, only the key is compared.
    let (typed, value) = word.pair().unwrap_or((&word.text, ""));
    let choices = complete(&line[..word.at.start], context).choices;
    for choice in &choices {
        let name = unquote(choice.trim_end_matches('='));
        let is_its_start = typed.chars().count() > 2 && fold(&name).starts_with(&fold(typed));
        if is_a_slip_for(typed, &name) || is_its_start {
            let value = if choice.ends_with('=') { value } else { "" };
            rewordings.push(Rewording::new(word.at.clone(), format!("{choice}{value}")));
        }
    }
    if error.is_stray && rewordings.len() == error.rewordings.len() {
        for keyword in LEADING_KEYWORDS.map(|keyword| keyword.name(context.lang)) {
            if choices.iter().any(|choice| choice == keyword) {
                rewordings
                    .push(Rewording::new(word.at.start..word.at.start, format!("{keyword} ")));
            }
        }
    }
    // A whole line is typed on one layout, unless the GM has switched for a name.
    let rest = word.at.start..line.len();
    let is_latin = |text: &str| text.trim_start().starts_with(|letter: char| letter.is_ascii());
    if error.rewordings.is_empty() && (rest.start == 0 || is_latin(line) != is_latin(typed)) {
        rewordings.push(Rewording::new(rest.clone(), layout::on_the_other(&line[rest])));
    }
    rewordings
}

/// The line without the word at fault, if that fits nowhere. A number always means something.
pub fn without_a_stray_word(line: &str, error: &ParseError) -> Option<String> {
    let word = Word::read(line, error.at.start, false).filter(|_| error.is_stray)?;
    let has_a_figure = word.text.contains(|letter: char| letter.is_ascii_digit());
    (!has_a_figure).then(|| Rewording::dropping(word.at).apply(line))
}

#[cfg(test)]
mod tests {
    use super::is_a_slip_for;

    #[test]
    fn a_slip_is_near_a_name_or_one_of_its_words() {
        for (typed, name) in [
            ("Stealh", "Stealth"),
            ("pokets", "Picking Pockets"),
            ("Climbing", "Climb"),
            ("cbkf", "Сила"),
        ] {
            assert!(is_a_slip_for(typed, name), "{typed}");
        }
        assert!(!is_a_slip_for("Swimming", "Climbing"));
    }
}
