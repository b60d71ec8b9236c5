//! One `key=value` of `add` or `set`. A key that may be a slip is refused, since it would quietly
//! make a trait that nothing reads. In quotes, any key is taken as it stands.

use crate::{
    command::{
        Keyword, ParseError, Rewording,
        key_values::{self, KeyValue},
        near_miss,
        reading::{
            names::{self, Found},
            notation,
            parser::{Parse, Parser},
            words::Word,
        },
        verb,
    },
    narrate::{glossary, message, message_id, say},
    rules::{
        Change, CharacterId, System, Text,
        text::{fold, same},
    },
};

/// Counters that a GM may take for a character's real state, which `set` does not change.
const STATE_WORDS: &str = "wounds wound damage health hp physical stun penalty score \
    раны рана урон здоровье оглушение штраф";

/// Keys that a GM may type for `hidden`, when yes or no follows them.
const HIDING_WORDS: &str = "hide secret invisible unseen тайно тайный спрятан невидим";

/// Whether the rest of the line has four or more of a stat block's letters as keys.
pub fn is_a_stat_block(parser: &Parser) -> bool {
    let is_letter = |word: &Word| {
        word.pair().is_some_and(|(key, _)| {
            key_values::attribute_of_letter(parser.narrator(), key).is_some()
        })
    };
    Word::all(parser.line, parser.position).filter(is_letter).count() >= 4
}

/// As traits these are counters, which `pay` knows nothing of.
const MONEY: &str = "gold silver copper nuyen money золото серебро медь нюйены деньги";

/// `who` has the sheet that is changed, if it is there already. `None` for a dash, which sets nothing.
pub fn change(
    parser: &mut Parser,
    who: Option<CharacterId>,
    are_letters_attributes: bool,
) -> Parse<Option<Change>> {
    let pair = pair_with_no_sign(parser, who)
        .map_or_else(|| key_in_several_words(parser, who), |pair| Ok(Some(pair)))?;
    let word = match pair {
        Some(word) => parser.take(word),
        None => parser.word(message_id!("want-field"))?,
    };
    let mut field = KeyValue::of(&word);
    let narrator = parser.narrator();
    if are_letters_attributes
        && let Some(attribute) = key_values::attribute_of_letter(narrator, &field.key)
    {
        field.key = attribute.into();
    }
    if field.value.as_deref().is_some_and(notation::is_a_dash) {
        return Ok(None);
    }
    let mut change =
        field.change(narrator).map_err(|error| ParseError::new(error.problem, word.at.clone()))?;
    let start = word.at.start;
    match &mut change {
        Change::Trait(key, _) => {
            *key = known_key(parser, who, key, &word)?;
            parser.key_only_once(key, word.at.clone())?;
            if MONEY.split_whitespace().any(|money| same(money, key)) {
                parser.warn(say!(narrator.lang, "warn-money-on-the-sheet", key = *key));
            }
            if who.is_some() && narrator.system == System::Shadowrun {
                refuse_a_plus(&word)?;
            }
        }
        Change::Count(key, _) => *key = known_key(parser, who, key, &word)?,
        Change::Note(_) | Change::Bonus(_) | Change::Erase(_) | Change::Relabel(..) => {}
        Change::Name(_) => parser.only_once(Keyword::Name, start)?,
        Change::Offstage(_) => parser.only_once(Keyword::Offstage, start)?,
        Change::Pc(_) => parser.only_once(Keyword::Pc, start)?,
        Change::Side(_) => parser.only_once(Keyword::Side, start)?,
        Change::Alive(_) => parser.only_once(Keyword::Status, start)?,
        Change::Hidden(_) | Change::HiddenUntilActs => parser.only_once(Keyword::Hidden, start)?,
    }
    Ok(Some(change))
}

/// `First Aid=4` as one word, if the trait is built in or on the sheet. The key of any other trait needs
/// quotes, since its first word may be a name or a flag that was misspelt.
fn key_in_several_words(parser: &Parser, who: Option<CharacterId>) -> Parse<Option<Word>> {
    const MOST_WORDS: usize = 3;
    let words: Vec<_> = Word::all(parser.line, parser.position).take(MOST_WORDS).collect();
    let last = words.iter().position(|word| word.pair().is_some() || word.quoted);
    let Some(last @ 1..) = last.filter(|&last| !words[last].quoted) else { return Ok(None) };
    let at = words[0].at.start..words[last].at.end;
    let Some((key, value)) = parser.line[at.clone()].split_once('=') else { return Ok(None) };
    let narrator = parser.narrator();
    let name = key.trim_end_matches(['+', '-']);
    let is_known = glossary::traits(narrator.system).find(name).is_some()
        || parser.sheet(who).is_some_and(|sheet| sheet.key(name).is_some());
    if is_known {
        return Ok(Some(Word::pair_at(key, value, at)));
    }
    if KeyValue::of(&words[0]).change(narrator).is_ok() || parser.could_name_someone(&words[0]) {
        return Ok(None);
    }
    let text = message!("bad-field", text = words[0].text);
    Err(ParseError::new(text, at).suggesting([format!("\"{name}\"{}={value}", &key[name.len()..])]))
}

/// `agility Good`, `armour to 2` or `Great strength`, as one `key=value`. Only a level makes a trait of a word that
/// is not known to be one, and only a comma before them makes one of several such words.
fn pair_with_no_sign(parser: &Parser, who: Option<CharacterId>) -> Option<Word> {
    const MOST_WORDS: usize = 5;
    let narrator = parser.narrator();
    let words: Vec<_> = Word::all(parser.line, parser.position)
        .take(MOST_WORDS)
        .take_while(|word| word.pair().is_none())
        .collect();
    let first = words.first().filter(|first| KeyValue::of(first).change(narrator).is_err())?;
    let traits = glossary::traits(narrator.system);
    let mut known = parser.own_traits(who);
    known.extend(parser.keys(traits.terms().map(|term| term.id), traits));
    let is_known = |key: &str| names::find_whole(key, &known).is_some();
    let is_a_level =
        |word: &Word| narrator.system == System::Fudge && notation::level(&word.text).is_some();
    if let [level, key, ..] = &words[..]
        && is_a_level(level)
        && is_known(&key.text)
    {
        return Some(Word::pair_at(&key.text, &level.text, level.at.start..key.at.end));
    }
    let place = words
        .iter()
        .skip(1)
        .position(|word| is_a_level(word) || notation::number(&word.text).is_some())?
        + 1;
    let (key, value) = (&words[..place], &words[place]);
    let key = match key {
        [key @ .., to] if !key.is_empty() && Keyword::To.is(&to.text) => key,
        _ => key,
    };
    let name = key.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ");
    let is_set_apart = key.len() == 1 || parser.has_a_comma_at(parser.position);
    (is_known(&name) || is_a_level(value) && is_set_apart)
        .then(|| Word::pair_at(&name, &value.text, first.at.start..value.at.end))
}

/// A count has no sign, so `agility=+1` may be meant to add one.
pub fn refuse_a_plus(word: &Word) -> Parse<()> {
    let Some((key, number)) =
        word.pair().and_then(|(key, value)| Some((key, value.strip_prefix('+')?)))
    else {
        return Ok(());
    };
    Err(ParseError::new(message!("doubt-plus", text = word.text), word.at.clone())
        .suggesting([format!("{key}+={number}"), format!("{key}={number}")]))
}

/// The key of the trait that is meant, which may have been typed in another case: «силу».
fn known_key(parser: &Parser, who: Option<CharacterId>, key: &Text, word: &Word) -> Parse<Text> {
    let game = parser.game;
    let lang = parser.lang;
    let built_in = glossary::traits(game.system);
    let characters = game.characters.iter().map(|character| &character.sheet);
    let mut sheets = characters.chain(game.templates.iter().map(|template| &template.sheet));
    let is_known = built_in.by_id(key).is_some()
        || glossary::GENDER.is(key)
        || sheets.any(|sheet| sheet.key(key).is_some());
    if is_known || word.quoted {
        return Ok(key.clone());
    }
    let mut known = parser.own_traits(who);
    if !key.is_ascii() {
        let own = known.iter().map(|choice| &*choice.value);
        known = parser.keys(own.chain(built_in.terms().map(|term| term.id)), built_in);
    }
    if let Some(Found::One(choice)) = names::find_whole(key, &known) {
        return Ok(choice.value.clone());
    }
    let (typed, value) = word.pair().unwrap_or_default();
    // What follows the key: `=3`, `+=3` or `-=3`.
    let ending = format!("{}={value}", &typed[typed.trim_end_matches(['+', '-']).len()..]);
    let as_its_own = format!("\"{key}\"{ending}");
    if STATE_WORDS.split_whitespace().any(|state| same(state, key)) {
        // What is left of someone's health is no amount of damage.
        let is_what_is_left = ["health", "hp", "здоровье"].iter().any(|word| same(word, key));
        let damage = who.filter(|_| !is_what_is_left).map(|who| {
            let name = crate::command::quote(&game.name(Some(who)));
            let start = parser.command_start;
            Rewording::new(
                start..parser.line.len(),
                format!("{} {name} {value}", verb(lang, "damage")),
            )
        });
        let error = ParseError::new(message!("doubt-only-a-counter", key), word.at.clone());
        return Err(error.reworded(damage).suggesting([as_its_own]));
    }
    let Some(meant) = slip_for(parser, who, key, value) else { return Ok(key.clone()) };
    let text = message!("doubt-key", key, meant);
    let mended = format!("{}{ending}", meant.replace(' ', "-"));
    Err(ParseError::new(text, word.at.clone()).suggesting([mended, as_its_own]))
}

/// The name of the key that a new one is probably a slip for.
fn slip_for(parser: &Parser, who: Option<CharacterId>, key: &str, value: &str) -> Option<String> {
    let narrator = parser.narrator();
    let field = KeyValue { key: key.into(), value: Some(value.into()) };
    let is_a_flag = Keyword::Yes.is(value) || Keyword::No.is(value);
    if let Some(meant) = field.misspelt_hiding() {
        return Some(meant.name(parser.lang).into());
    }
    if is_a_flag && HIDING_WORDS.split(' ').any(|word| same(word, key)) {
        return Some(Keyword::Hidden.name(parser.lang).into());
    }
    let own = parser.own_traits(who);
    // `clue1` and `clue2` are meant to differ.
    let is_numbered = key.contains(|letter: char| letter.is_ascii_digit());
    let own_names = || own.iter().filter(|_| !is_numbered).map(|choice| &*choice.shown);
    let is_abbreviated =
        |name: &&str| key.chars().count() > 2 && fold(name).starts_with(&fold(key));
    let meant = key_values::attribute_of_letter(narrator, key)
        .map(|attribute| narrator.trait_name(attribute))
        .or_else(|| field.misspells(narrator))
        .or_else(|| near_miss(key, own_names()))
        .or_else(|| own_names().find(is_abbreviated));
    meant.map(String::from)
}
