//! The grammar of `give`, `pay`, `upkeep` and `ledger`.

use super::{characters::arm_by_name, time};
use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError, Rewording,
        reading::{
            groups::{ANYONE, PEOPLE, add_new},
            parser::{Parse, Parser},
            words::Word,
        },
    },
    narrate::{message, message_id},
    rules::{
        CharacterId, Text,
        ledger::{Action, Charge, Sum},
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("give дать выдать", message_id!("command-give"), give).whole_line(),
    CommandSpec::new("pay списать потратить", message_id!("command-pay"), pay)
        .said(["pays spends spend", "платит платят тратит тратят заплатил заплатила заплатили"])
        .whole_line(),
    CommandSpec::new("upkeep расход содержание", message_id!("command-upkeep"), upkeep)
        .whole_line(),
    CommandSpec::new("ledger счета казна", message_id!("command-ledger"), ledger),
];

/// Characters and groups, as far as the amount. In a sentence they end at its verb.
fn owners(parser: &mut Parser) -> Parse<Vec<CharacterId>> {
    let mut those = parser.group(PEOPLE)?;
    let is_past_the_verb =
        |parser: &Parser| parser.verb_at.is_some_and(|verb| parser.next_start() > verb);
    while !parser.is_done() && !parser.sees_an_amount() && !is_past_the_verb(parser) {
        parser.skip_and();
        add_new(&mut those, parser.group(PEOPLE)?);
    }
    Ok(those)
}

/// Whether an amount comes before any reason.
fn has_an_amount(parser: &Parser) -> bool {
    let mut ahead = parser.scratch();
    if ahead.group(ANYONE).is_err() {
        return true;
    }
    while !ahead.sees_an_amount() {
        match ahead.peek().filter(|_| !ahead.sees(&[Keyword::Reason])) {
            Some(word) if ahead.scratch().group(ANYONE).is_err() => _ = ahead.take(word),
            Some(_) => _ = ahead.group(ANYONE),
            None => return false,
        }
    }
    true
}

fn reason(parser: &mut Parser) -> Parse<Option<Text>> {
    parser.keyword(Keyword::Reason).then(|| time::text(parser)).transpose()
}

fn give(parser: &mut Parser) -> Parse<Command> {
    if !has_an_amount(parser) {
        return give_one(parser);
    }
    let those = owners(parser)?;
    let (amount, thing) = parser.amount_and_thing(&those)?;
    let is_split = those.len() > 1 && parser.keyword(Keyword::Split)
        || parser.unlisted_keyword(Keyword::Split);
    if !is_split {
        parser.unlisted_keyword(Keyword::Each);
    }
    let sum = Sum { amount, thing, reason: reason(parser)? };
    // At the end of a reason the word would be lost, and everyone would get the whole.
    let last = Word::all(parser.line, 0)
        .last()
        .filter(|word| !word.quoted && Keyword::Split.is(&word.text));
    if let Some(last) = last.filter(|_| !is_split && sum.reason.is_some()) {
        let keyword = Word::all(parser.line, 0).find(|word| Keyword::Reason.is(&word.text));
        let start = keyword.map_or(last.at.start, |word| word.at.start);
        let in_order = format!("{} {}", last.text, parser.typed[start..last.at.start].trim_end());
        let error =
            ParseError::new(message!("doubt-late-split", text = last.text), last.at.clone());
        return Err(error.reworded([Rewording::new(start..last.at.end, in_order)]));
    }
    Ok(if is_split { Action::Split { among: those, sum } } else { Action::Give { to: those, sum } }
        .into())
}

/// With no number, a weapon is taken in hand. Anything else needs `a` or a number before it.
fn give_one(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|_| true, PEOPLE)?;
    let names_end = parser.position;
    let article =
        parser.peek().filter(|word| ["a", "an", "the"].iter().any(|article| word.is(article)));
    let has_an_article = article.map(|article| parser.take(article)).is_some();
    if let Some(command) = arm_by_name(parser, &those) {
        return Ok(command);
    }
    if !has_an_article {
        return Err(parser
            .wanted(message_id!("want-amount"))
            .reworded([Rewording::adding(names_end, "1")]));
    }
    let sum = Sum { amount: 1, thing: parser.thing(&those)?, reason: reason(parser)? };
    Ok(Action::Give { to: those, sum }.into())
}

/// In a sentence whoever is paid may come before the amount: «Анна платит Бобу 20 монет».
fn pay(parser: &mut Parser) -> Parse<Command> {
    let from = owners(parser)?;
    let is_named_first = parser.is_a_sentence() && !parser.is_done() && !parser.sees_an_amount();
    let mut to = is_named_first.then(|| parser.character()).transpose()?;
    let (amount, thing) = parser.amount_and_thing(&from)?;
    parser.unlisted_keyword(Keyword::Each);
    if to.is_none()
        && (parser.keyword(Keyword::Payee) || !parser.is_done() && !parser.sees(&[Keyword::Reason]))
    {
        to = Some(parser.character()?);
    }
    // A group that pays one of its own leaves that one out.
    let from = if from.len() > 1 {
        from.into_iter().filter(|&who| Some(who) != to).collect()
    } else {
        from
    };
    Ok(Action::Pay { from, to, sum: Sum { amount, thing, reason: reason(parser)? } }.into())
}

fn upkeep(parser: &mut Parser) -> Parse<Command> {
    if !has_an_amount(parser) {
        let of = parser.groups_before(|_| true, ANYONE)?;
        let no_amount = parser.wanted(message_id!("want-amount"));
        let thing = parser.thing(&of);
        if !parser.keyword(Keyword::Off) {
            return Err(no_amount);
        }
        return Ok(Action::EndUpkeep { of, thing: thing?, reason: reason(parser)? }.into());
    }
    let of = owners(parser)?;
    let (amount, thing) = parser.amount_and_thing(&of)?;
    parser.require(Keyword::Every)?;
    let charge = Charge { amount, thing, every: time::period(parser)?, reason: reason(parser)? };
    Ok(Action::Upkeep { of, charge }.into())
}

fn ledger(parser: &mut Parser) -> Parse<Command> {
    if parser.is_done() {
        parser.offer_names(&parser.character_names());
        parser.offer_groups();
        return Ok(Command::Ledger(None));
    }
    Ok(Command::Ledger(Some(parser.groups_until(&[], ANYONE)?)))
}
