//! The grammar of rolls on the ladder.

use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError, Rewording,
        grammar::{bonuses::offer_bonuses, dice, together},
        reading::{
            groups::{STANDING, begins_a_name},
            notation,
            parser::{Parse, Parser},
            slips::is_a_slip_for,
            words::{Word, unquote},
        },
    },
    narrate::{fudge::glossary, message, message_id},
    rules::{
        Amendment, CharacterId, Level, Modifier, Text,
        fudge::{Ability, FudgePoint, Opposition, PointUse, Side, checks::Action},
    },
    session::Intent,
};

pub static COMMANDS: &[CommandSpec] =
    &[
        CommandSpec::new("roll бросок кинуть", message_id!("command-fudge-roll"), roll)
            .keywords(&[Keyword::Or, Keyword::Hard, Keyword::Vs, Keyword::On, Keyword::And]),
        CommandSpec::new("fudge удача", message_id!("command-fudge-point"), point),
        CommandSpec::new("hard сложные сложный", message_id!("command-fudge-hard"), hard),
    ];

pub const POINT_USES: [(Keyword, PointUse); 3] = [
    (Keyword::PlusOne, PointUse::Raise),
    (Keyword::Reroll, PointUse::Reroll),
    (Keyword::Wound, PointUse::Wound),
];

/// The words that end a trait's name.
const STOPS: &[Keyword] = &[
    Keyword::Or,
    Keyword::Hard,
    Keyword::Vs,
    Keyword::With,
    Keyword::At,
    Keyword::Defence,
    Keyword::Damage,
    Keyword::Unaware,
];

fn level(parser: &mut Parser, word: Option<Word>) -> Parse<Option<Level>> {
    let lang = parser.lang;
    parser.offer(|| glossary::LADDER.map(|term| term.name(lang).into()));
    parser.read_word(word, notation::level)
}

/// A name that is no trait's is a skill that the character lacks, if it is in quotes or is one word
/// that is like no other.
fn skill(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Text> {
    parser.offer_traits(who, str::to_owned);
    let word = parser.phrase(STOPS, message_id!("want-ability"))?;
    if let Some(key) = parser.find_trait(who, &word)? {
        return Ok(key);
    }
    if word.quoted {
        return Ok((*word.text).into());
    }
    let mut near = parser.traits_like(who, &word.text);
    let levels = glossary::LADDER.iter().map(|term| term.name(parser.lang));
    near.extend(levels.filter(|level| is_a_slip_for(&word.text, level)).map(String::from));
    let is_one_word = !word.text.contains(' ');
    if is_one_word && near.is_empty() && parser.game.named(&word.text).is_none() {
        return Ok((*word.text).into());
    }
    let lang = parser.lang;
    let text =
        message!("doubt-skill", text = word.text).did_you_mean(near.first().map(String::as_str));
    // The last word may be a difficulty, with no "vs" before it.
    let last =
        Word::all(&parser.line[..word.at.end], word.at.start).last().filter(|_| !is_one_word);
    let difficulty = last.filter(|last| notation::level(&last.text).is_some()).map(|last| {
        Rewording::new(last.at.start..last.at.start, format!("{} ", Keyword::Vs.name(lang)))
    });
    Err(ParseError::new(text, word.at)
        .reworded(difficulty)
        .suggesting(near)
        .suggesting([format!("\"{}\"", word.text)]))
}

pub(super) fn ability(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Ability> {
    parser.offer_traits(who, str::to_owned);
    if let Some(level) = level(parser, parser.peek_term())? {
        return Ok(Ability::Level(level));
    }
    if parser.sees(&[Keyword::Vs]) {
        return Err(parser.wanted(message_id!("want-ability")));
    }
    let key = skill(parser, who)?;
    let mut hard = parser.keyword(Keyword::Hard);
    let or = parser.keyword(Keyword::Or).then(|| skill(parser, who)).transpose()?;
    hard |= parser.keyword(Keyword::Hard);
    Ok(Ability::Trait { key, or, hard, nearest: None })
}

/// Whether a level stands here with no character before it.
fn sees_a_level(parser: &Parser) -> bool {
    !parser.sees_a_name()
        && parser.peek_term().is_some_and(|word| notation::level(&word.text).is_some())
}

fn side_of(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Side> {
    let ability = ability(parser, who)?;
    let modifier = parser.modifiers(Modifier::default())?;
    if let Ability::Trait { key, .. } = &ability {
        offer_bonuses(parser, who, &[key]);
    }
    Ok(Side { who, ability, modifier })
}

fn roll(parser: &mut Parser) -> Parse<Command> {
    if let Some(dice) = dice::plain(parser)? {
        return Ok(dice.into());
    }
    level(parser, None)?;
    if sees_a_level(parser) {
        return Ok(roll_for(parser, None)?.into());
    }
    let those = parser.groups_before(begins_a_name, STANDING)?;
    let mut opponent = None;
    let rolls = parser.for_each(&those, |parser, who| {
        let roll = roll_for(parser, Some(who))?;
        if let Action::Roll { against: Opposition::Side(other), .. } = &roll {
            opponent = other.who;
        }
        Ok(roll.into())
    })?;
    Ok(together::against_one(rolls, opponent))
}

fn roll_for(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Action> {
    let side = side_of(parser, who)?;
    let is_opposed =
        parser.keyword(Keyword::Vs) || parser.sees_a_difficulty() && parser.keyword(Keyword::On);
    let against = if !is_opposed {
        Opposition::None
    } else if sees_a_level(parser) {
        level(parser, parser.peek())?
            .map(Opposition::Level)
            .ok_or_else(|| parser.wanted(message_id!("want-level")))?
    } else {
        level(parser, None)?;
        let (who, ability) = parser.owner_and(|parser, who| ability(parser, Some(who)))?;
        Opposition::Side(Side {
            who: Some(who),
            ability,
            modifier: parser.modifiers(Modifier::default())?,
        })
    };
    Ok(Action::Roll { side, against })
}

fn point(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let point = FudgePoint::new(who, parser.one_of(&POINT_USES)?);
    Ok(Command::Intent(Intent::Amend(Amendment::FudgePoint(point))))
}

/// Each word is a skill, unless commas divide them.
fn hard(parser: &mut Parser) -> Parse<Command> {
    if parser.is_done() {
        return Err(parser.wanted(message_id!("want-trait")));
    }
    let (text, _) = parser.take_rest();
    let skills: Vec<_> = if text.contains(',') {
        text.split(',').map(unquote).filter(|skill| !skill.is_empty()).collect()
    } else {
        Word::all(text, 0).map(|word| word.text).collect()
    };
    let narrator = parser.narrator();
    Ok(Action::Hard(
        skills.iter().map(|skill| crate::command::key_values::trait_key(narrator, skill)).collect(),
    )
    .into())
}
