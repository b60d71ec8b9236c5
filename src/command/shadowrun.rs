//! The grammar of Shadowrun's own commands.

use super::{
    Command, Key, Mistake, cast, notation,
    parser::{Parse, Parser},
};
use crate::{
    narrate::{glossary, say},
    rules::{
        self, CharacterId, Text,
        shadowrun::{
            Action, Attack, Cap, Cast, Extended, Fix, Inherent, Interrupt, Opposition, Pool, Term,
            Test,
        },
    },
    session::Aim,
};

/// The words that end a trait's name.
const STOPS: &[Key] = &[Key::Limit, Key::Vs, Key::Edge, Key::Every, Key::As, Key::Drain];

const LIMITS: [(Key, Cap); 4] = [
    (Key::Physical, Cap::Inherent(Inherent::Physical)),
    (Key::Mental, Cap::Inherent(Inherent::Mental)),
    (Key::Social, Cap::Inherent(Inherent::Social)),
    (Key::Astral, Cap::Inherent(Inherent::Astral)),
];

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        rules::Action::Shadowrun(action).into()
    }
}

fn symbol(parser: &mut Parser, symbols: &[&str]) -> Option<String> {
    let word = parser.peek_term().filter(|word| symbols.iter().any(|symbol| word.is(symbol)))?;
    Some(parser.take(word).text)
}

fn dice(text: &str) -> notation::Read<i32> {
    notation::pool(text).or_else(|| notation::number(text))
}

fn term(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Term> {
    if let Some(dice) = parser.reading(parser.peek_term(), dice)? {
        symbol(parser, &["t5"]);
        return Ok(Term::Dice(dice));
    }
    parser.offer_traits(who, str::to_owned);
    if parser.sees(&[Key::Vs, Key::Limit]) {
        return Err(parser.wanted("pool"));
    }
    let (word, narrator) = (parser.phrase(STOPS, "pool")?, parser.narrator());
    parser.find_trait(who, &word)?.map(Term::Trait).map_err(|nearest| {
        let text = say!(narrator.lang, "unknown-trait", text = word.text);
        Mistake {
            text: narrator.lang.suggest(text, nearest.as_ref().map(|key| narrator.trait_name(key))),
            at: word.at,
        }
    })
}

/// A pool, and the numbers that stood in brackets after it, each with whether they were square.
fn pool(parser: &mut Parser) -> Parse<(Pool, Vec<(i32, bool)>)> {
    let bare =
        !parser.sees_a_name() && parser.peek_term().is_some_and(|word| dice(&word.text).is_some());
    let who = (!bare).then(|| parser.character()).transpose()?;
    let (mut pool, mut bracketed) =
        (Pool { who, terms: vec![term(parser, who)?], ..Pool::default() }, vec![]);
    loop {
        if symbol(parser, &["+"]).is_some() {
            pool.terms.push(term(parser, who)?);
        } else if let Some(open) =
            (bracketed.len() < 2).then(|| symbol(parser, &["(", "["])).flatten()
        {
            match parser.any_of(&LIMITS) {
                None => bracketed.push((parser.positive()?, open == "[")),
                named => pool.limit = named,
            }
            symbol(parser, &[if open == "[" { "]" } else { ")" }])
                .ok_or_else(|| parser.wanted("bracket"))?;
        } else if !tail(parser, &mut pool)? {
            return Ok((pool, bracketed));
        }
    }
}

/// A modifier or a limit, if one is here.
fn tail(parser: &mut Parser, pool: &mut Pool) -> Parse<bool> {
    if !parser.keyword(Key::Limit) {
        return parser.modifier(&mut pool.modifier);
    }
    pool.limit = Some(match parser.any_of(&LIMITS) {
        Some(named) => named,
        None => Cap::Given(parser.positive()?),
    });
    Ok(true)
}

/// What follows `vs`: `10` is a threshold, and `10d6` or a name begins a pool.
fn opposition(parser: &mut Parser) -> Parse<Opposition> {
    if !parser.sees_a_name()
        && parser.peek_term().is_some_and(|word| notation::number(&word.text).is_some())
    {
        return parser.positive().map(Opposition::Threshold);
    }
    let (mut pool, bracketed) = pool(parser)?;
    pool.limit = bracketed.first().map(|&(limit, _)| Cap::Given(limit)).or(pool.limit);
    Ok(Opposition::Pool(pool))
}

/// A pool and what it is against. Of two numbers in brackets the first is the limit; a lone one is
/// whichever is not given otherwise, or else follows the house rule.
fn test(parser: &mut Parser) -> Parse<(Pool, Option<Opposition>)> {
    let (mut pool, bracketed) = pool(parser)?;
    let mut against = parser.keyword(Key::Vs).then(|| opposition(parser)).transpose()?;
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
        return Err(Mistake { text: say!(parser.lang, "bad-twice"), at: 0..parser.position });
    }
    pool.limit = pool.limit.or(limit.map(Cap::Given));
    against = against.or(threshold.map(Opposition::Threshold));
    Ok((pool, against))
}

pub fn roll(parser: &mut Parser) -> Parse<Command> {
    let is_pool = parser.peek().is_some_and(|word| notation::pool(&word.text).is_some());
    if !is_pool && let Some(dice) = parser.plain_dice()? {
        return Ok(dice.into());
    }
    let (pool, against) = test(parser)?;
    Ok(Action::Roll(Test {
        pool,
        against: against.unwrap_or_default(),
        edge: parser.keyword(Key::Edge),
        retries: 0,
    })
    .into())
}

pub fn extended(parser: &mut Parser) -> Parse<Command> {
    let (pool, Some(Opposition::Threshold(threshold))) = test(parser)? else {
        return Err(parser.wanted("threshold"));
    };
    parser.require(Key::Every)?;
    let interval = parser.span(4)?.span();
    let label: Text = if !parser.keyword(Key::As) {
        let numbered =
            || say!(parser.lang, "job-unnamed", number = parser.game.shadowrun.jobs.len() + 1);
        pool.keys().next().map_or_else(|| numbered().as_str().into(), Text::from)
    } else if parser.is_done() {
        return Err(parser.wanted("label"));
    } else {
        (*super::words::unquote(parser.take_rest().0)).into()
    };
    Ok(Action::Extended(Extended { pool, threshold, interval, label }).into())
}

pub fn stop(parser: &mut Parser) -> Parse<Command> {
    let running = parser.game.shadowrun.running_jobs().map(|job| &*job.test.label);
    Ok(Action::Stop(
        parser.pick_rest(&parser.keys(running, glossary::traits(parser.game.system)), "job")?,
    )
    .into())
}

pub fn attack(parser: &mut Parser) -> Parse<Command> {
    let (attacker, defender) = (parser.character()?, parser.character()?);
    let mut attack = Attack {
        attacker,
        defender,
        weapon: None,
        modifier: 0,
        defence_modifier: 0,
        unaware: false,
        edge: false,
    };
    loop {
        if parser.keyword(Key::With) {
            attack.weapon = Some(parser.weapon(attacker)?);
        } else if parser.keyword(Key::Defence) {
            attack.defence_modifier += parser.number()?;
        } else if parser.keyword(Key::Unaware) {
            attack.unaware = true;
        } else if parser.keyword(Key::Edge) {
            attack.edge = true;
        } else if !parser.modifier(&mut attack.modifier)? {
            return Ok(Action::Attack(attack).into());
        }
    }
}

pub fn soak(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let amount =
        parser.reading(parser.peek(), notation::amount)?.ok_or_else(|| parser.wanted("boxes"))?;
    let ap = if parser.keyword(Key::Ap) { parser.number()? } else { 0 };
    Ok(Action::Soak { who, amount, ap }.into())
}

pub fn damage(parser: &mut Parser) -> Parse<Command> {
    let (who, amount) = cast::harm(parser, "boxes", notation::amount)?;
    Ok(rules::Action::Damage { who, amount }.into())
}

pub fn heal(parser: &mut Parser) -> Parse<Command> {
    cast::heal(parser, notation::amount)
}

pub fn treat(parser: &mut Parser) -> Parse<Command> {
    let (patient, healer) = cast::patient_and_healer(parser, "first aid")?;
    Ok(Action::Treat { patient, healer, modifier: parser.modifiers()? }.into())
}

pub fn tend(parser: &mut Parser) -> Parse<Command> {
    let (patient, healer) = cast::patient_and_healer(parser, "medicine")?;
    Ok(Action::Tend { patient, healer, modifier: parser.modifiers()? }.into())
}

pub fn interrupt(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let with = parser.one_of(&[
        (Key::Full, Interrupt::Full),
        (Key::Dodge, Interrupt::Dodge),
        (Key::Block, Interrupt::Block),
        (Key::Parry, Interrupt::Parry),
        (Key::Intercept, Interrupt::Intercept),
        (Key::Dirt, Interrupt::Dirt),
    ])?;
    Ok(Action::Interrupt { who, with }.into())
}

pub fn edge(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    Ok(
        match parser
            .one_of(&[Key::Reroll, Key::CloseCall, Key::Seize, Key::Blitz].map(|key| (key, key)))?
        {
            Key::Reroll => Aim::Amend(who, Fix::Reroll).into(),
            Key::CloseCall => Aim::Amend(who, Fix::CloseCall).into(),
            Key::Seize => Action::Seize(who).into(),
            _ => Action::Blitz(who).into(),
        },
    )
}

pub fn cast(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    parser.require(Key::Force)?;
    let mut cast = Cast {
        who,
        force: parser.positive()?,
        drain: 0,
        modifier: 0,
        against: Opposition::default(),
        edge: false,
    };
    loop {
        if parser.keyword(Key::Drain) {
            cast.drain = parser.number()?;
        } else if parser.keyword(Key::Vs) {
            cast.against = opposition(parser)?;
        } else if parser.keyword(Key::Edge) {
            cast.edge = true;
        } else if !parser.modifier(&mut cast.modifier)? {
            return Ok(Action::Cast(cast).into());
        }
    }
}
