//! The grammar of a pool, its limit, and what it is rolled against.

use crate::{
    command::{
        Keyword, ParseError,
        grammar::{
            bonuses::offer_bonuses, dice::sum_ahead, shadowrun::extras::offer_limit_bonuses,
        },
        reading::{
            groups::STANDING,
            names::{self, Choice, Found},
            notation,
            parser::{Parse, Parser},
            words::Word,
        },
    },
    narrate::{
        glossary::{self, Named},
        message, message_id,
    },
    rules::{
        CharacterId, System,
        shadowrun::{InherentLimit, Limit, NamedTest, Opposition, Pool, PoolTerm, skills_of_group},
    },
};

/// The words that may follow a pool. Each ends a trait's name.
pub const KEYWORDS: &[Keyword] = &[
    Keyword::Limit,
    Keyword::Vs,
    Keyword::Edge,
    Keyword::Every,
    Keyword::As,
    Keyword::Drain,
    Keyword::With,
    Keyword::Buy,
];

const LIMITS: [(Keyword, Limit); 4] = [
    (Keyword::Physical, Limit::Inherent(InherentLimit::Physical)),
    (Keyword::Mental, Limit::Inherent(InherentLimit::Mental)),
    (Keyword::Social, Limit::Inherent(InherentLimit::Social)),
    (Keyword::Astral, Limit::Inherent(InherentLimit::Astral)),
];

fn symbol(parser: &mut Parser, symbols: &[&str]) -> Option<String> {
    let word = parser.peek_term().filter(|word| symbols.iter().any(|symbol| word.is(symbol)))?;
    Some(parser.take(word).text)
}

fn dice(text: &str) -> notation::Read<i32> {
    notation::pool(text).or_else(|| notation::number(text))
}

fn term(parser: &mut Parser, who: Option<CharacterId>) -> Parse<PoolTerm> {
    let unsigned = parser.peek_term().filter(|word| !word.is_signed());
    if let Some(dice) = parser.read_word(unsigned, dice)? {
        symbol(parser, &["t5", "кубик", "кубика", "кубиков", "куба", "кубов"]);
        return Ok(PoolTerm::Dice(dice));
    }
    let lang = parser.lang;
    parser.offer_traits(who, str::to_owned);
    parser.offer(|| NamedTest::TERMS.iter().map(|term| term.name(lang).into()));
    if parser.sees(&[Keyword::Vs, Keyword::Limit]) {
        return Err(parser.wanted(message_id!("want-pool")));
    }
    let word = parser.phrase(KEYWORDS, message_id!("want-pool"))?;
    let found = parser.find_trait(who, &word)?;
    let tests: Vec<_> = NamedTest::VALUES
        .iter()
        .map(|&test| Choice::new(test, test.term().english, test.term().spellings()))
        .collect();
    let is_alone = parser.peek_term().is_none_or(|next| !next.is("+"));
    if let Some(group) = glossary::traits(System::Shadowrun).find(&word.text)
        && let Some(skills) = skills_of_group(group)
        && (is_alone || found.is_none())
    {
        let names = skills.iter().map(|skill| parser.narrator().trait_name(skill).to_owned());
        let text = message!("doubt-skill-group", text = word.text);
        return Err(ParseError::new(text, word.at).suggesting(names));
    }
    if let Some(key) = found {
        return Ok(PoolTerm::Trait(key));
    }
    if let Found::One(test) = names::find_spoken(&word.text, &tests) {
        return Ok(PoolTerm::Named(test.value));
    }
    let near = parser.traits_like(who, &word.text);
    let text = message!("unknown-trait", text = word.text);
    Err(ParseError::new(text.did_you_mean(near.first().map(String::as_str)), word.at)
        .suggesting(near))
}

pub fn sees_a_bare_pool(parser: &Parser) -> bool {
    !parser.sees_a_name() && parser.peek_term().is_some_and(|word| dice(&word.text).is_some())
}

/// Whether dice that stand here are to be added up. `12d6` alone is a pool, and so is `12d6+2-1`
/// when a test's words follow it.
pub fn sees_a_sum(parser: &Parser) -> bool {
    let Some(at) = sum_ahead(parser) else { return false };
    let text = &parser.line[at.clone()];
    let is_a_test = Word::all(parser.line, at.end).any(|word| {
        [Keyword::Vs, Keyword::Limit, Keyword::Buy].iter().any(|key| key.is(&word.text))
            || word.text.starts_with(['(', '['])
    });
    let has_one_kind_of_dice =
        matches!(notation::sum(text), Some(Ok((dice, _))) if dice.len() == 1);
    let begins_as_a_pool =
        parser.peek_term().is_some_and(|word| notation::pool(&word.text).is_some());
    let has_several_modifiers = has_one_kind_of_dice && notation::dice(text).is_none();
    let is_a_pool =
        notation::pool(text).is_some() || begins_as_a_pool && has_several_modifiers && is_a_test;
    !is_a_pool
}

/// Whose pool it is, unless it is a bare number of dice.
pub fn roller(parser: &mut Parser) -> Parse<Option<CharacterId>> {
    if sees_a_bare_pool(parser) { Ok(None) } else { parser.character().map(Some) }
}

/// A pool, and the numbers that stood in brackets after it, each with whether they were square.
pub fn pool(parser: &mut Parser, who: Option<CharacterId>) -> Parse<(Pool, Vec<(i32, bool)>)> {
    let explodes = parser.peek_term().is_some_and(|word| notation::explodes(&word.text));
    let mut pool = Pool { who, terms: vec![term(parser, who)?], explodes, ..Pool::default() };
    let mut bracketed = vec![];
    loop {
        let mut keys: Vec<_> = pool.keys().collect();
        if let Some(test) = pool.named_test() {
            keys.push(test.id());
        }
        offer_bonuses(parser, who, &keys);
        offer_limit_bonuses(parser, &pool);
        if symbol(parser, &["+"]).is_some() {
            pool.terms.push(term(parser, who)?);
        } else if let Some(open) =
            (bracketed.len() < 2).then(|| symbol(parser, &["(", "["])).flatten()
        {
            if let Some(signed) = parser.peek_term().filter(Word::is_signed) {
                return Err(signed_in_brackets(parser, &signed));
            }
            match parser.any_of(&LIMITS) {
                None => bracketed.push((parser.positive()?, open == "[")),
                named => pool.limit = named,
            }
            symbol(parser, &[if open == "[" { "]" } else { ")" }])
                .ok_or_else(|| parser.wanted(message_id!("want-bracket")))?;
        } else if !tail(parser, &mut pool)? {
            return Ok((pool, bracketed));
        }
    }
}

/// The error of `(+1)`, which may be for the dice or for the limit. Its bracket has just been read.
fn signed_in_brackets(parser: &Parser, signed: &Word) -> ParseError {
    let by = &signed.text;
    let close =
        Word::read(parser.line, signed.at.end, true).map_or(signed.at.end, |word| word.at.end);
    let limit = Keyword::Limit.name(parser.lang);
    let start = parser.line[..parser.position - 1].trim_end().len();
    ParseError::new(message!("doubt-signed-bracket", by), start..close)
        .suggesting([format!(" {by}"), format!(" {limit} {by}")])
}

/// A modifier or a limit, if one is here. A limit with a sign changes the one that the pool has.
fn tail(parser: &mut Parser, pool: &mut Pool) -> Parse<bool> {
    let start = parser.next_start();
    if !parser.keyword(Keyword::Limit) {
        return parser.modifier(&mut pool.modifier);
    }
    if parser.bare_modifier(&mut pool.limit_change)? {
        // A name in quotes says where the change comes from, and stays in the command's text.
        if let Some(name) =
            parser.peek().filter(|word| word.quoted && parser.game.named(&word.text).is_none())
        {
            parser.take(name);
        }
        return Ok(true);
    }
    let limit = match parser.any_of(&LIMITS) {
        Some(named) => named,
        None => Limit::Given(parser.positive()?),
    };
    if pool.limit.replace(limit).is_some() {
        let text = message!("bad-twice");
        return Err(ParseError::new(text, start..parser.position).suggesting([""]));
    }
    Ok(true)
}

/// What follows `vs`: `10` is a threshold, and `10d6` or a name begins a pool.
pub fn opposition(parser: &mut Parser) -> Parse<Opposition> {
    if !parser.sees_a_name()
        && parser.peek_term().is_some_and(|word| notation::number(&word.text).is_some())
    {
        return parser.positive().map(Opposition::Threshold);
    }
    let (mut pool, bracketed) = if sees_a_bare_pool(parser) {
        pool(parser, None)?
    } else {
        parser.owner_and(|parser, who| pool(parser, Some(who)))?.1
    };
    // Where the owner came last, these are still to be read.
    while tail(parser, &mut pool)? {}
    pool.limit = bracketed.first().map(|&(limit, _)| Limit::Given(limit)).or(pool.limit);
    Ok(Opposition::Pool(pool))
}

/// A pool, what it is against, and who helps. Of two numbers in brackets the first is the limit; a lone one is
/// whichever is not given otherwise, or else follows the house rule.
pub fn test_of(
    parser: &mut Parser,
    who: Option<CharacterId>,
    takes_helpers: bool,
) -> Parse<(Pool, Option<Opposition>, Vec<CharacterId>)> {
    let (mut pool, bracketed) = pool(parser, who)?;
    let mut helpers = vec![];
    if takes_helpers && parser.keyword(Keyword::With) {
        helpers = parser.groups_until(KEYWORDS, STANDING)?;
        if helpers.len() > 1 {
            helpers.retain(|&helper| Some(helper) != who);
        }
        while tail(parser, &mut pool)? {}
    }
    let mut against = parser.keyword(Keyword::Vs).then(|| opposition(parser)).transpose()?;
    while tail(parser, &mut pool)? {}
    let (limit, threshold) = match bracketed[..] {
        [(limit, _), (threshold, _), ..] => (Some(limit), Some(threshold)),
        [(lone, _)] if pool.limit.is_some() => (None, Some(lone)),
        [(lone, square)]
            if against.is_some()
                || square == parser.game.shadowrun.square_brackets_hold_limits() =>
        {
            (Some(lone), None)
        }
        [(lone, _)] => (None, Some(lone)),
        [] => (None, None),
    };
    if limit.is_some() && pool.limit.is_some() || threshold.is_some() && against.is_some() {
        return Err(ParseError::new(message!("bad-twice"), 0..parser.position));
    }
    pool.limit = pool.limit.or(limit.map(Limit::Given));
    against = against.or(threshold.map(Opposition::Threshold));
    Ok((pool, against, helpers))
}
