//! The grammar of tests, jobs and Edge.

pub(super) mod pools;

use std::ops::Range;

use pools::test_of;

use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError,
        grammar::{dice, together},
        reading::{
            groups::{LIVING, STANDING, begins_a_name},
            notation,
            parser::{Parse, Parser},
            picking::Noun,
            words::Word,
        },
    },
    narrate::{glossary, message, message_id, say},
    rules::{
        self, Amendment, Bar, CharacterId, DiceKind, Purpose, SignedDice, Sum, Text,
        shadowrun::{Extended, Fix, LateEdge, Opposition, PoolTerm, Test, dice_tests::Action},
    },
    session::Intent,
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("roll бросок кинуть", message_id!("command-shadowrun-roll"), roll)
        .keywords(pools::KEYWORDS),
    CommandSpec::new("retry повторить", message_id!("command-shadowrun-retry"), |_| {
        Ok(Action::Retry.into())
    })
    .offered_after_odds(),
    CommandSpec::new("edge грань эдж", message_id!("command-shadowrun-edge"), edge),
    CommandSpec::new(
        "extended продлённый работа",
        message_id!("command-shadowrun-extended"),
        extended,
    )
    .keywords(pools::KEYWORDS)
    .offered_after_odds(),
    CommandSpec::new("stop стоп прекратить", message_id!("command-shadowrun-stop"), stop),
];

const JOB: Noun = Noun { wanted: message_id!("want-job"), unknown: message_id!("unknown-job") };

fn roll(parser: &mut Parser) -> Parse<Command> {
    let start = parser.next_start();
    if pools::sees_a_sum(parser)
        && let Some(dice) = dice::plain(parser)?
    {
        if let rules::Action::Sum(sum) = &dice
            && let Some(count) = pool_that_was_meant(sum)
        {
            let by = sum.modifier.unnamed;
            let at = Word::read(parser.line, start, false).map(|word| word.at).unwrap_or_default();
            return Err(pool_or_sum(at, count, by));
        }
        return Ok(dice.into());
    }
    if pools::sees_a_bare_pool(parser) {
        let is_in_dice = parser.peek().is_some_and(|word| notation::dice(&word.text).is_some());
        let test = roll_for(parser, None)?;
        if let [PoolTerm::Dice(count @ ..=3)] = test.pool.terms[..]
            && is_in_dice
            && test.against == Opposition::default()
            && test.pool.limit.is_none()
            && test.pool.modifier.unnamed != 0
        {
            let by = test.pool.modifier.unnamed;
            return Err(pool_or_sum(start..parser.position, count, by));
        }
        return Ok(Action::Roll(test).into());
    }
    let those = parser.groups_before(
        |word| word.is_arithmetic() && !word.is_signed() || begins_a_name(word),
        STANDING,
    )?;
    let mut opponent = None;
    let rolls = parser.for_each(&those, |parser, who| {
        let test = roll_for(parser, Some(who))?;
        if let Opposition::Pool(pool) = &test.against {
            opponent = pool.who;
        }
        Ok(Action::Roll(test).into())
    })?;
    Ok(together::against_one(rolls, opponent))
}

/// The dice of `12d6+2 vs 3`, which as a sum could not fail, and so is likely a pool.
fn pool_that_was_meant(sum: &Sum) -> Option<i32> {
    let [SignedDice { shape: DiceKind::Sum { count, sides: 6 }, .. }] = sum.dice[..] else {
        return None;
    };
    let least = count + sum.modifier.unnamed;
    matches!(sum.against, Some(Bar::Number(needed)) if needed <= least).then_some(count)
}

/// The error of six-sided dice and a modifier that may be either.
fn pool_or_sum(at: Range<usize>, count: i32, by: i32) -> ParseError {
    ParseError::new(message!("doubt-pool-or-sum"), at)
        .suggesting([format!("{count} {by:+}"), format!("{count}d6{by:+}")])
}

fn roll_for(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Test> {
    let (pool, against, helpers) = test_of(parser, who, true)?;
    let edge = parser.keyword(Keyword::Edge);
    let buy = !edge && parser.keyword(Keyword::Buy);
    Ok(Test { pool, against: against.unwrap_or_default(), edge, retries: 0, helpers, buy })
}

fn extended(parser: &mut Parser) -> Parse<Command> {
    let who = pools::roller(parser)?;
    let (pool, Some(Opposition::Threshold(threshold)), _) = test_of(parser, who, false)? else {
        return Err(parser.wanted(message_id!("want-threshold")));
    };
    parser.require(Keyword::Every)?;
    let interval = parser.span(4)?.span();
    let label: Text = if !parser.keyword(Keyword::As) {
        let numbered = || {
            say!(
                parser.lang,
                "job-unnamed",
                number = parser.game.shadowrun.dice_tests.jobs.len() + 1
            )
        };
        pool.keys().next().map_or_else(|| numbered().as_str().into(), Text::from)
    } else if parser.is_done() {
        return Err(parser.wanted(message_id!("want-label")));
    } else {
        (*crate::command::reading::words::unquote(parser.take_rest().0)).into()
    };
    Ok(Action::Extended(Extended { pool, threshold, interval, label }).into())
}

fn stop(parser: &mut Parser) -> Parse<Command> {
    let running = parser.game.shadowrun.dice_tests.running_jobs().map(|job| &*job.test.label);
    Ok(Action::Stop(
        parser.pick_rest(&parser.keys(running, glossary::traits(parser.game.system)), JOB)?,
    )
    .into())
}

/// `edge Kat reroll soak`, `edge Kat seize`, `edge Kat Moth refresh 1`.
fn edge(parser: &mut Parser) -> Parse<Command> {
    #[derive(Clone, Copy)]
    enum Use {
        Fix(Fix),
        Act(fn(CharacterId) -> Action),
        Refresh,
    }
    let uses = [
        (Keyword::Reroll, Use::Fix(Fix::Reroll)),
        (Keyword::CloseCall, Use::Fix(Fix::CloseCall)),
        (Keyword::Push, Use::Fix(Fix::Push)),
        (Keyword::Seize, Use::Act(Action::Seize)),
        (Keyword::Blitz, Use::Act(Action::Blitz)),
        (Keyword::Burn, Use::Act(Action::Burn)),
        (Keyword::Refresh, Use::Refresh),
    ];
    let is_refresh = |word: Word| !word.quoted && Keyword::Refresh.is(&word.text);
    let those = if Word::all(parser.line, parser.position).skip(1).any(is_refresh) {
        parser.groups_until(&[Keyword::Refresh], LIVING)?
    } else {
        vec![parser.character()?]
    };
    let first = those[0];
    match parser.one_of(&uses)? {
        Use::Act(action) => Ok(action(first).into()),
        Use::Fix(fix) => {
            let roll = parser.any_of(&[
                (Keyword::Attack, Purpose::Attack),
                (Keyword::Defence, Purpose::Defence),
                (Keyword::Soak, Purpose::Soak),
                (Keyword::Drain, Purpose::Drain),
            ]);
            Ok(Command::Intent(Intent::Amend(Amendment::Edge(LateEdge::new(first, fix, roll)))))
        }
        Use::Refresh => {
            let points = if parser.is_done() { None } else { Some(parser.positive()?) };
            Ok(Action::Refresh { who: those, points }.into())
        }
    }
}
