//! The grammar of `give`, `pay`, `upkeep` and `ledger`.

use super::{characters::arm_by_name, shadowrun::armoury, time};
use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError, Rewording, quote,
        reading::{
            groups::{ANYONE, PEOPLE, add_new},
            names,
            parser::{Parse, Parser},
            words::Word,
        },
        verb,
    },
    narrate::{fudge::glossary::HERBS, message, message_id},
    rules::{
        CharacterId, System, Text,
        ledger::{Action, Charge, Sum},
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("give дать выдать", message_id!("command-give"), give).whole_line(),
    CommandSpec::new("pay списать потратить", message_id!("command-pay"), pay).whole_line(),
    CommandSpec::new("upkeep расход содержание", message_id!("command-upkeep"), upkeep)
        .whole_line(),
    CommandSpec::new("ledger счета казна", message_id!("command-ledger"), ledger),
];

/// Takes the next word if it is one of these, and not the last of the line.
fn skip_a_word(parser: &mut Parser, words: &[&str]) -> bool {
    let is_one = |word: &Word| {
        words.iter().any(|known| word.is(known)) && word.at.end < parser.line.trim_end().len()
    };
    parser.peek().filter(is_one).map(|word| parser.take(word)).is_some()
}

/// Characters and groups, as far as the amount. In a sentence they end at its verb.
fn owners(parser: &mut Parser) -> Parse<Vec<CharacterId>> {
    skip_a_word(parser, &["у", "с"]);
    let mut those = parser.group(PEOPLE)?;
    let is_past_the_verb =
        |parser: &Parser| parser.verb_at.is_some_and(|verb| parser.next_start() > verb);
    while !parser.is_done() && !parser.sees_an_amount() && !is_past_the_verb(parser) {
        if skip_a_word(parser, &["по"]) {
            break;
        }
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
    refuse_a_herb(parser, amount, &thing)?;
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

/// Treatment draws on the party's stock of herbs, and would never find one in a pack.
fn refuse_a_herb(parser: &Parser, amount: i64, thing: &str) -> Parse<()> {
    let mut herbs = parser.game.system.facts().herbs(parser.game).iter();
    let Some(herb) = herbs.find(|herb| names::is_called(thing, &herb.name, HERBS)) else {
        return Ok(());
    };
    let (lang, sign) = (parser.lang, if herb.doses.is_some() { "+=" } else { "=" });
    let name = HERBS.name(lang, &herb.name);
    let restock = format!(
        "{} {} {}{sign}{amount}",
        verb(lang, "herb"),
        quote(name),
        Keyword::Doses.name(lang)
    );
    Err(ParseError::new(
        message!("bad-herb-as-a-thing", herb = name),
        parser.command_start..parser.line.len(),
    )
    .suggesting([restock]))
}

/// "A pistol" may be any of the armoury's, or only a thing to carry.
fn refuse_part_of_a_weapons_name(parser: &Parser, names_end: usize) -> Parse<()> {
    let text = parser.rest().trim();
    let weapons = armoury::partly_named(text, parser.lang);
    if weapons.is_empty() || parser.game.system != System::Shadowrun {
        return Ok(());
    }
    let at = names_end..parser.line.len();
    let readings = weapons.iter().take(3).map(Text::to_string).chain([format!("1 {text}")]);
    let rewordings = readings.map(|reading| Rewording::new(at.clone(), format!(" {reading}")));
    Err(ParseError::new(message!("doubt-weapon-or-thing", text), parser.next_start()..at.end)
        .reworded(rewordings))
}

/// With no number, a weapon is taken in hand. Anything else needs `a` or a number before it.
fn give_one(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|_| true, PEOPLE)?;
    let names_end = parser.position;
    let has_an_article = skip_a_word(parser, &["a", "an", "the"]);
    if let Some(command) = arm_by_name(parser, &those) {
        return Ok(command);
    }
    refuse_part_of_a_weapons_name(parser, names_end)?;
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
    let is_split =
        !parser.unlisted_keyword(Keyword::Each) && from.len() > 1 && parser.keyword(Keyword::Split);
    if to.is_none()
        && (parser.keyword(Keyword::Payee) || !parser.is_done() && !parser.sees(&[Keyword::Reason]))
    {
        to = Some(parser.character()?);
    }
    // A group that pays one of its own leaves that one out.
    let mut from = from;
    if from.len() > 1 {
        from.retain(|&who| Some(who) != to);
    }
    let sum = Sum { amount, thing, reason: reason(parser)? };
    Ok(if is_split {
        Action::Share { among: from, to, sum }
    } else {
        Action::Pay { from, to, sum }
    }
    .into())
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
    if !skip_a_word(parser, &["a", "each", "в"]) {
        parser.require(Keyword::Every)?;
    }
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
