//! The name after `add`, which people say in the accusative, or in the plural after a number.

use super::{characters::new_name, stock};
use crate::{
    command::{
        Keyword, ParseError,
        everyday::{sayings::as_a_name, vocabulary::VOCABULARIES},
        near_miss,
        reading::{
            notation,
            parser::{Parse, Parser},
            picking::LONGEST_NAME,
            squads::is_plural_or_inflected,
            words::{Word, quote, unquote},
        },
    },
    narrate::{Lang, message, russian},
    rules::{Text, text::split_number},
};

fn count_in(word: &Word) -> Option<i32> {
    word.text.parse::<u16>().ok().filter(|&count| count > 0 && !word.quoted).map(i32::from)
}

/// The name of a template, a squad, a foe of the stock or a common creature that a text is some form of.
fn known_name(parser: &Parser, text: &str) -> Option<String> {
    let game = parser.game;
    let templates = game.templates.iter().map(|template| &*template.name);
    let squads = game.characters.iter().map(|character| split_number(&character.name).0.trim());
    let foes =
        stock::of(game.system).iter().flat_map(|foe| Lang::ALL.map(|lang| foe.name.name(lang)));
    let creatures = VOCABULARIES.iter().flat_map(|vocabulary| &vocabulary.creatures.written);
    let mut names = templates
        .chain(squads)
        .chain(foes.map(|name| name as &str))
        .chain(creatures.map(String::as_str));
    names.find(|name| is_plural_or_inflected(text, name)).map(|name| unquote(&as_a_name(name)))
}

/// What an English plural may be the plural of.
fn english_singulars(word: &str) -> Vec<String> {
    const ENDINGS: [(&str, &[&str]); 8] = [
        ("ies", &["y", "ie"]),
        ("ves", &["f", "ve"]),
        ("sses", &["ss"]),
        ("ches", &["ch"]),
        ("shes", &["sh"]),
        ("xes", &["x"]),
        ("men", &["man"]),
        ("s", &[""]),
    ];
    let found = ENDINGS
        .iter()
        .find_map(|(plural, singulars)| Some((word.strip_suffix(plural)?, *singulars)));
    let (stem, endings) = found.filter(|_| !word.ends_with("ss")).unwrap_or((word, &[""]));
    endings.iter().map(|ending| format!("{stem}{ending}")).collect()
}

/// The name after a number: `3 guards`, «трёх гоблинов». A word that may come from two is refused with both.
fn counted_name(parser: &mut Parser, number: &Word, count: i32) -> Parse<Text> {
    let words: Vec<_> = Word::all(parser.line, parser.position).take(LONGEST_NAME).collect();
    for last in words.iter().rev().filter(|word| !word.quoted) {
        if let Some(name) = known_name(parser, &parser.line[words[0].at.start..last.at.end]) {
            parser.position = last.at.end;
            return Ok(name.as_str().into());
        }
    }
    let typed = new_name(parser)?;
    let singulars = match &words[0] {
        word if word.quoted || count == 1 && typed.is_ascii() => return Ok(typed),
        _ if typed.is_ascii() => english_singulars(&typed),
        _ => russian::nominatives_after_a_number(&typed),
    };
    if let [only] = &singulars[..] {
        return Ok(unquote(&as_a_name(only)).as_str().into());
    }
    let times = parser.lang.pick("x", "х");
    let counted = singulars.iter().map(|name| format!("{} {times}{count}", as_a_name(name)));
    Err(ParseError::new(message!("doubt-singular", text = typed), number.at.start..parser.position)
        .suggesting(counted))
}

/// `add guard 2` may be two guards or the second.
fn refuse_a_bare_count(name: &Word, next: Option<&Word>) -> Parse<()> {
    let Some(count) = next.filter(|word| count_in(word).is_some()) else { return Ok(()) };
    let either = [
        format!("{} x{}", quote(&name.text), count.text),
        format!("\"{} {}\"", name.text, count.text),
    ];
    Err(ParseError::new(message!("doubt-count", count = count.text), name.at.start..count.at.end)
        .suggesting(either))
}

/// A name that is nearly a template's is refused, since its sheet would be blank.
fn refuse_a_slip_for_a_template(parser: &Parser, word: &Word) -> Parse<()> {
    let is_own = |word: Word| Keyword::Like.is(&word.text) || Keyword::Template.is(&word.text);
    let (game, name) = (parser.game, &word.text);
    if game.template(name).is_some() || Word::all(parser.line, parser.position).any(is_own) {
        return Ok(());
    }
    let names = || game.templates.iter().map(|template| &*template.name);
    let is_a_form = |template: &&str| is_plural_or_inflected(name, template);
    let Some(meant) = names().find(is_a_form).or_else(|| near_miss(name, names())) else {
        return Ok(());
    };
    let text = message!("doubt-template", name, meant);
    Err(ParseError::new(text, word.at.clone()).suggesting([quote(meant), format!("\"{name}\"")]))
}

/// «Отец Никодим», «Старая Ведьма»: the first word is no name by itself, so the second is no other character's.
fn name_in_two_words(parser: &mut Parser, words: &[Word]) -> Option<Text> {
    let [first, second] = words else { return None };
    let is_a_name = |word: &Word| {
        !word.quoted && word.pair().is_none() && word.text.starts_with(char::is_uppercase)
    };
    let is_a_trait = Word::read(parser.line, second.at.end, false)
        .is_some_and(|next| notation::level(&next.text).is_some());
    if !is_a_name(first)
        || !is_a_name(second)
        || is_a_trait
        || parser.has_a_comma_at(first.at.end)
        || !russian::leads_a_name(&first.text)
    {
        return None;
    }
    parser.position = second.at.end;
    Some(format!("{} {}", first.text, second.text).as_str().into())
}

/// The name, and how many are added if a number comes before it. In quotes a name is taken as it stands.
pub fn name_and_count(parser: &mut Parser) -> Parse<(Text, Option<i32>)> {
    let words: Vec<_> = Word::all(parser.line, parser.position).take(2).collect();
    if let [number, name] = &words[..]
        && let Some(count) = count_in(number).filter(|_| count_in(name).is_none())
    {
        parser.position = number.at.end;
        let name = counted_name(parser, number, count)?;
        return Ok((name, (count > 1).then_some(count)));
    }
    if let Some(both) = name_in_two_words(parser, &words) {
        return Ok((both, None));
    }
    let name = new_name(parser)?;
    let word = &words[0];
    refuse_a_bare_count(word, words.get(1))?;
    if word.quoted {
        return Ok((name, None));
    }
    // «Добавить волка» names the wolf as the object of the sentence.
    let is_an_object = name.starts_with(char::is_lowercase) && russian::may_be_accusative(&name);
    if let Some(known) =
        known_name(parser, &name).filter(|known| is_an_object && known.to_lowercase() != *name)
    {
        return Ok((known.as_str().into(), None));
    }
    refuse_a_slip_for_a_template(parser, word)?;
    match russian::nominative_of_a_womans_name(&name) {
        Some(meant) => {
            let text = message!("doubt-accusative", name, meant);
            Err(ParseError::new(text, word.at.clone())
                .suggesting([as_a_name(&meant), format!("\"{name}\"")]))
        }
        None => Ok((name, None)),
    }
}
