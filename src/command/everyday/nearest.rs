//! What to suggest for a line that no rewording mends: commands made of the names and numbers in it.

use super::{
    plainer,
    vocabulary::{self, is_among},
};
use crate::{
    command::{
        CommandSpec, Context, ParseError, commands,
        reading::{
            groups::ANYONE,
            names,
            parser::Parser,
            words::{Word, without_punctuation},
        },
        verb,
        written::group_as_typed,
    },
    rules::text::fold,
};

/// A longer line is a text, and no command that went wrong.
const MOST_WORDS: usize = 24;

/// A line taken apart.
#[derive(Default)]
struct Parts {
    /// Each character or group, as a command would take it.
    names: Vec<String>,
    /// The side of each of those.
    sides: Vec<Option<String>>,
    figures: Vec<String>,
    /// The other words, but for the small ones.
    words: Vec<String>,
}

impl Parts {
    fn of(mut parser: Parser) -> Self {
        let mut parts = Self::default();
        while let Some(word) = parser.peek() {
            let mut ahead = parser.scratch();
            let is_small = is_among(&word.text, |vocabulary| &vocabulary.small_words);
            if !is_small
                && word.text.chars().count() > 2
                && let Ok(those) = ahead.group(ANYONE)
            {
                parts.names.push(group_as_typed(parser.game, &those));
                parts.sides.push(parser.game.character(those[0]).map(|first| first.side().into()));
                parser.position = ahead.position;
            } else if word.is_arithmetic() {
                parts.figures.push(parser.take(word).text);
            } else {
                let word = parser.take(word);
                parts.words.extend((!is_small).then_some(word.text));
            }
        }
        parts
    }

    /// Whether one of the words is the command's name or verb, or one that help finds it by.
    fn hint_at(&self, spec: &CommandSpec) -> bool {
        let own = names::words(&spec.key_words());
        self.words.iter().any(|word| {
            own.contains(&fold(word))
                || vocabulary::commands_of(word).any(|name| spec.answers_to(name))
        })
    }
}

/// The likeliest first. Nothing has tried them yet.
pub fn lines(refused: &str, error: &ParseError, context: Context) -> Vec<String> {
    let (lang, plain) = (context.lang, plainer::of(&without_punctuation(refused)));
    let words: Vec<_> = Word::all(&plain, 0).collect();
    let Some(first) = words.first().filter(|_| words.len() > 1) else { return vec![] };
    let as_a_note = format!("{} {}", verb(lang, "note"), refused.trim());
    // Whatever could be made of its names would be the opposite of what was said.
    if words.iter().any(|word| is_among(&word.text, |vocabulary| &vocabulary.denials)) {
        return vec![as_a_note];
    }
    let mut lines = vec![];
    let (before, after) = refused.split_at(error.at.start);
    if !error.at.is_empty() && !after.contains(|letter: char| letter.is_ascii_digit()) {
        lines.push(before.trim_end_matches([' ', ',']).to_owned());
    }
    // Any other line would drop a `secret` or a `correct`.
    if commands(context.game.system).any(|spec| spec.answers_to(&first.text)) {
        return lines;
    }
    if words.len() <= MOST_WORDS {
        let parts = Parts::of(Parser::new(&plain, refused, context, false));
        let arguments = [&parts.names[..], &parts.figures].concat().join(" ");
        let hinted = commands(context.game.system)
            .filter(|spec| !spec.takes_a_text() && parts.hint_at(spec));
        lines.extend(
            hinted.map(|spec| format!("{} {arguments}", spec.name(lang)).trim_end().to_owned()),
        );
        if let [attacker, target] = &parts.names[..]
            && parts.sides[0] != parts.sides[1]
        {
            lines.push(format!("{} {attacker} {target}", verb(lang, "attack")));
        }
    }
    lines.push(as_a_note);
    lines
}
