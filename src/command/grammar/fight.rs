//! The grammar of commands about a fight as a whole.

use crate::{
    command::{
        Command, Keyword, ParseError, near_miss,
        reading::{
            groups::{FIGHTING, FREE_TO_JOIN, Fits, STANDING, STANDING_IN_THE_FIGHT, add_new},
            notation::{self, required},
            parser::{Parse, Parser},
            picking::Noun,
            words::Word,
        },
        verb,
    },
    narrate::{message, message_id},
    rules::{Action, CharacterId, Modifier, Score, System},
    simulate::{Lineup, MOST_FIGHTS, SimulateError, Tactic, USUAL_FIGHTS},
};

type Entrants = Vec<(CharacterId, Option<i32>)>;

/// `NAME` or `NAME=SCORE`, where the name may be a group's.
fn entrants(parser: &mut Parser, fits: Fits) -> Parse<Entrants> {
    let Some(word) = parser.peek().filter(|word| word.pair().is_some()) else {
        return Ok(parser.group(fits)?.into_iter().map(|who| (who, None)).collect());
    };
    let word = parser.take(word);
    let (name, score) = word.pair().unwrap_or_default();
    let those = parser.named_by(name, &word, fits)?;
    let wrong =
        || message!("bad-value", key = name, text = score, what = message!("want-number")).into();
    let score = required(notation::number(score), wrong)
        .map_err(|error| ParseError::new(error.problem, word.at.clone()))?;
    Ok(those.into_iter().map(|who| (who, Some(score))).collect())
}

/// Reads entrants to the end of the line. Someone who is in a group and also named by themselves,
/// as in `fight guards=9 g1=12`, comes once, with their own score.
fn list(parser: &mut Parser, fits: Fits) -> Parse<Entrants> {
    let mut alone = Entrants::new();
    let mut all = Entrants::new();
    while !parser.is_done() {
        let more = entrants(parser, fits)?;
        if let [one] = more[..] {
            all.retain(|entrant| entrant.0 != one.0 || alone.contains(entrant));
            alone.push(one);
            all.push(one);
            continue;
        }
        for member in more {
            if all.iter().all(|entrant| entrant.0 != member.0) {
                all.push(member);
            }
        }
    }
    parser.offer_names(&parser.character_names());
    parser.offer_groups();
    Ok(all)
}

pub fn fight(parser: &mut Parser) -> Parse<Command> {
    let named = list(parser, STANDING)?;
    Ok(Action::Fight { everyone: named.iter().all(|(_, score)| score.is_some()), named }.into())
}

pub fn join(parser: &mut Parser) -> Parse<Command> {
    if parser.is_done() {
        parser.group(FREE_TO_JOIN)?;
    }
    Ok(Action::Join(list(parser, FREE_TO_JOIN)?).into())
}

/// With no fight to leave, whoever "leaves" goes offstage.
pub fn leave(parser: &mut Parser) -> Parse<Command> {
    if parser.is_a_sentence() && parser.game.fight.is_none() {
        return super::stage::exit(parser);
    }
    Ok(Action::Leave(parser.groups_until(&[], FIGHTING)?).into())
}

pub fn init(parser: &mut Parser) -> Parse<Command> {
    let mut scores = vec![];
    while scores.is_empty() || !parser.is_done() {
        let those = entrants(parser, FIGHTING)?;
        let score = match those[0].1 {
            Some(score) => Score::To(score),
            None if parser.peek_term().is_some_and(|word| word.is_signed()) => {
                Score::By(parser.number()?)
            }
            None => Score::To(parser.number()?),
        };
        scores.extend(those.into_iter().map(|(who, _)| (who, score)));
    }
    parser.offer_names(&parser.character_names());
    Ok(Action::Init(scores).into())
}

pub fn surprise(parser: &mut Parser) -> Parse<Command> {
    // With no fight, the rules say so better than an empty group would.
    let fits = if parser.game.fight.is_some() { STANDING_IN_THE_FIGHT } else { STANDING };
    let who = parser.groups_until(&[], fits)?;
    let start = parser.next_start();
    let modifier = parser.modifiers(Modifier::default())?;
    if parser.game.system == System::Fudge && modifier != Modifier::default() {
        let text = message!("bad-surprise-is-not-rolled");
        return Err(ParseError::new(text, start..parser.position).suggesting([""]));
    }
    Ok(Action::Surprise { who, modifier }.into())
}

/// `end`, or «конец боя».
pub fn end(parser: &mut Parser) -> Parse<Command> {
    if let Some(word) = parser.peek().filter(|word| word.is("fight") || word.is("боя")) {
        parser.take(word);
    }
    if parser
        .peek()
        .is_some_and(|word| ["turn", "round", "хода", "раунда"].iter().any(|noun| word.is(noun)))
    {
        let whole = parser.command_start..parser.line.len();
        let error = ParseError::new(message!("doubt-end-what"), whole);
        return Err(error.suggesting([verb(parser.lang, "next")]));
    }
    Ok(Action::End.into())
}

/// `simulate 2000 focus party vs bandits surprise party`. Any part may be left out.
pub fn simulate(parser: &mut Parser) -> Parse<Command> {
    const TACTIC: Noun =
        Noun { wanted: message_id!("want-tactic"), unknown: message_id!("unknown-tactic") };
    let tactics = parser.terms::<Tactic>();
    let mut fights = USUAL_FIGHTS;
    let mut tactic = Tactic::default();
    let mut lineup = Lineup::default();
    let mut names_the_surprised = false;
    while let Some(word) = parser.peek() {
        let is_a_tactic = !parser.sees_a_name() && parser.scratch().pick(&tactics, TACTIC).is_ok();
        if word.is_arithmetic() {
            fights = number_of_fights(parser)?;
            parser.key_only_once("fights", word.at.start..parser.position)?;
        } else if parser.keyword(Keyword::Surprise) {
            names_the_surprised = true;
            add_new(&mut lineup.surprised, parser.group(STANDING)?);
        } else if is_a_tactic {
            tactic = parser.pick(&tactics, TACTIC)?;
            parser.key_only_once("tactic", word.at.start..parser.position)?;
        } else if !parser.unlisted_keyword(Keyword::Vs) && !parser.unlisted_keyword(Keyword::And) {
            let those = parser.group(STANDING).map_err(|mut error| {
                let meant = near_miss(&word.text, tactics.iter().map(|tactic| &*tactic.shown));
                error.problem = error.problem.did_you_mean(meant);
                error
            })?;
            add_new(
                if names_the_surprised { &mut lineup.surprised } else { &mut lineup.named },
                those,
            );
        }
    }
    parser.offer_names(&tactics);
    parser.keyword(Keyword::Surprise);
    parser.offer_groups();
    Ok(Command::Simulate { fights, tactic, lineup })
}

/// `2000`, `2,000` or `2000 fights`.
fn number_of_fights(parser: &mut Parser) -> Parse<u32> {
    let word = parser.word(message_id!("want-positive"))?;
    let is_a_unit =
        |word: &Word| ["fights", "times", "боёв", "боя", "раз"].iter().any(|unit| word.is(unit));
    if let Some(unit) = parser.peek().filter(is_a_unit) {
        parser.take(unit);
    }
    let count = word
        .text
        .replace([',', '_'], "")
        .parse()
        .ok()
        .filter(|count| (1..=MOST_FIGHTS).contains(count));
    count.ok_or_else(|| ParseError::new(SimulateError::Count.into(), word.at))
}
