//! The grammar of the astral, the Matrix and jumping in.

use super::{combat::guns::preposition, dice_tests::pools::opposition};
use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError,
        grammar::{bonuses::offer_bonuses, characters::new_name},
        reading::{
            groups::LIVING,
            names::{self, Choice},
            notation,
            parser::{Parse, Parser},
            picking::Noun,
        },
    },
    narrate::{message, message_id},
    rules::{
        Character, CharacterId, Modifier, Text,
        shadowrun::{
            BodyType, Mode, Ratings,
            matrix::{
                Action, Hack, IceKind, Launch, MOST_MARKS, MatrixAction, MatrixAttribute, Persona,
                Threading, complex_forms,
            },
        },
        text::free_name,
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("hack взломать matrix матрица", message_id!("command-shadowrun-hack"), hack)
        .keywords(&[Keyword::Marks, Keyword::Noise, Keyword::Edge])
        .offered_after_odds(),
    CommandSpec::new("swap переставить", message_id!("command-shadowrun-swap"), swap),
    CommandSpec::new("launch запустить", message_id!("command-shadowrun-launch"), launch)
        .keywords(&[Keyword::As]),
    CommandSpec::new(
        "jack-out отключиться",
        message_id!("command-shadowrun-jack-out"),
        |parser| Ok(Action::JackOut(parser.character()?).into()),
    ),
    CommandSpec::new(
        "converge схождение",
        message_id!("command-shadowrun-converge"),
        |parser| Ok(Action::Converge(parser.character()?).into()),
    ),
    CommandSpec::new("thread сплести", message_id!("command-shadowrun-thread"), thread)
        .keywords(&[Keyword::Level, Keyword::Fading, Keyword::Vs, Keyword::Edge])
        .offered_after_odds(),
    CommandSpec::new("jump впрыгнуть", message_id!("command-shadowrun-jump"), jump)
        .keywords(&[Keyword::Out]),
    CommandSpec::new("mode режим", message_id!("command-shadowrun-mode"), mode),
    CommandSpec::new("overwatch надзор", message_id!("command-shadowrun-overwatch"), overwatch),
];

const WORLD: Noun =
    Noun { wanted: message_id!("want-world"), unknown: message_id!("unknown-world") };
const ACTION: Noun = Noun {
    wanted: message_id!("want-matrix-action"),
    unknown: message_id!("unknown-matrix-action"),
};
const ATTRIBUTE: Noun = Noun {
    wanted: message_id!("want-matrix-attribute"),
    unknown: message_id!("unknown-matrix-attribute"),
};
const ICE: Noun = Noun { wanted: message_id!("want-ice"), unknown: message_id!("unknown-ice") };

/// Has completion offer those on the stage who fit before any others.
fn offer_those(parser: &mut Parser, fits: impl Fn(&Character) -> bool) {
    let characters = parser.game.characters.iter();
    let able = characters.filter(|one| one.is_standing() && !one.is_offstage() && fits(one));
    parser.offer_first(|| able.map(|one| one.id).collect());
}

fn hacker(parser: &mut Parser) -> Parse<CharacterId> {
    offer_those(parser, |one| {
        one.sheet.is_of_a_person() && Persona::of(&one.sheet).is_some_and(Persona::can_hack)
    });
    parser.character_for(|| message!("ask-hacker"))
}

/// `hack Rez Vault spike noise 2`.
fn hack(parser: &mut Parser) -> Parse<Command> {
    let game = parser.game;
    let who = hacker(parser)?;
    let side = game.character(who).map(|one| one.side());
    offer_those(parser, |one| Some(one.side()) != side && Persona::of(&one.sheet).is_some());
    let target =
        parser.character_for(|| message!("ask-hack-target", who = game.name(Some(who))))?;
    let is_ice =
        game.character(who).is_some_and(|one| matches!(one.body_type(), Some(BodyType::Ice(_))));
    let mut hack = Hack { who, target, ..Hack::default() };
    let mut has_an_action = is_ice;
    let mut marks_at = None;
    loop {
        if !has_an_action {
            parser.offer_names(&parser.terms::<MatrixAction>());
        }
        let start = parser.position;
        if parser.keyword(Keyword::Marks) {
            marks_at = Some(start);
            hack.more_marks = parser.positive()? - 1;
            parser.only_once(Keyword::Marks, start)?;
        } else if parser.keyword(Keyword::Noise) {
            hack.noise = parser.number()?.abs();
            parser.only_once(Keyword::Noise, start)?;
        } else if parser.keyword(Keyword::Edge) {
            hack.edge = true;
        } else if parser.is_done() {
            break;
        } else if !has_an_action && sees_an_action(parser) {
            has_an_action = true;
            hack.action = parser.pick(&parser.terms::<MatrixAction>(), ACTION)?;
        } else if !parser.modifier(&mut hack.modifier)? {
            return Err(parser.stray());
        }
    }
    if let Some(start) = marks_at {
        let problem = if is_ice || !hack.action.rule().places_marks() {
            Some(message!("no-marks-to-place"))
        } else {
            (hack.more_marks >= MOST_MARKS).then(|| message!("no-more-marks", most = MOST_MARKS))
        };
        if let Some(problem) = problem {
            return Err(ParseError::new(problem, start..parser.position));
        }
    }
    if let Some((skill, _)) = hack.action.rule().pool.filter(|_| !is_ice) {
        offer_bonuses(parser, Some(who), &[skill]);
    }
    Ok(Action::Hack(hack).into())
}

/// Any word that is no modifier is taken for one, so that a slip is told what the actions are.
fn sees_an_action(parser: &Parser) -> bool {
    let is_an_action = parser.scratch().pick(&parser.terms::<MatrixAction>(), ACTION).is_ok();
    is_an_action || !matches!(parser.scratch().modifier(&mut Modifier::default()), Ok(true))
}

/// `swap Rez sleaze firewall`.
fn swap(parser: &mut Parser) -> Parse<Command> {
    let who = hacker(parser)?;
    let attributes = parser.terms::<MatrixAttribute>();
    let one = parser.pick(&attributes, ATTRIBUTE)?;
    preposition(parser, &["and", "with", "for", "и", "с", "на"]);
    Ok(Action::Swap { who, these: [one, parser.pick(&attributes, ATTRIBUTE)?] }.into())
}

/// `launch Vault black`, or `launch Vault black IC as Warden`.
fn launch(parser: &mut Parser) -> Parse<Command> {
    offer_those(parser, |one| matches!(one.body_type(), Some(BodyType::Host(_))));
    let host = parser.character()?;
    let kind = parser.pick(&parser.terms::<IceKind>(), ICE)?;
    preposition(parser, &["ic", "ice", "айс", "лёд", "лед"]);
    let name = if parser.keyword(Keyword::As) {
        new_name(parser)?
    } else {
        free_name(&parser.lang.ice_name(kind), |name| parser.game.named(name).is_some())
    };
    Ok(Action::Launch(Launch { host, kind, name }).into())
}

/// The form's name, and its fading if that is on their sheet. Any other name is taken as it is typed.
fn form(parser: &mut Parser, who: CharacterId) -> Option<(Text, Option<i32>)> {
    let known = parser.sheet(Some(who)).map(complex_forms).unwrap_or_default();
    let choices: Vec<_> = known.iter().map(|form| Choice::new(form.clone(), &form.0, [])).collect();
    parser.offer_names(&choices);
    let stops = [Keyword::Level, Keyword::Fading, Keyword::Vs, Keyword::Edge];
    if parser.sees(&stops) || parser.peek().is_none_or(|word| word.is_arithmetic()) {
        return None;
    }
    let mut words = vec![];
    while let Some(word) =
        parser.peek().filter(|word| !word.is_arithmetic() && !parser.sees(&stops))
    {
        words.push(parser.take(word).text);
    }
    let typed = words.join(" ");
    if let names::Found::One(form) = names::find(&typed, &choices) {
        return Some(form.value.clone());
    }
    Some((typed.as_str().into(), None))
}

/// `thread Echo Puppeteer level 5 vs Guard Willpower + Firewall`.
fn thread(parser: &mut Parser) -> Parse<Command> {
    let who = hacker(parser)?;
    let form = form(parser, who);
    let mut fading = form.as_ref().map_or(Some(0), |&(_, fading)| fading);
    let mut threading = Threading { who, form: form.map(|(name, _)| name), ..Threading::default() };
    loop {
        let start = parser.position;
        let is_a_bare_number = parser
            .peek()
            .is_some_and(|word| !word.is_signed() && notation::number(&word.text).is_some());
        if parser.keyword(Keyword::Level) || is_a_bare_number {
            threading.level = parser.positive()?;
            parser.only_once(Keyword::Level, start)?;
        } else if parser.keyword(Keyword::Fading) {
            fading = Some(parser.number()?);
            parser.only_once(Keyword::Fading, start)?;
        } else if parser.keyword(Keyword::Vs) {
            threading.against = opposition(parser)?;
            parser.only_once(Keyword::Vs, start)?;
        } else if parser.keyword(Keyword::Edge) {
            threading.edge = true;
        } else if parser.is_done() {
            break;
        } else if !parser.modifier(&mut threading.modifier)? {
            return Err(parser.stray());
        }
    }
    if threading.level == 0 {
        return Err(parser.unanswered(message!("ask-level")));
    }
    threading.fading = fading.ok_or_else(|| parser.unanswered(message!("ask-fading")))?;
    Ok(Action::Thread(threading).into())
}

/// `jump Rook Lynx`, or `jump Rook out`.
fn jump(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    offer_those(parser, |one| matches!(one.body_type(), Some(BodyType::Drone | BodyType::Vehicle)));
    if parser.keyword(Keyword::Out) {
        return Ok(Action::Jump { who, into: None }.into());
    }
    if !parser.sees_a_name() {
        preposition(parser, &["into", "in", "в", "во"]);
    }
    Ok(Action::Jump { who, into: Some(parser.character()?) }.into())
}

fn mode(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|word| !word.is_arithmetic(), LIVING)?;
    parser.unlisted_keyword(Keyword::At);
    let mode = parser.pick(&parser.terms::<Mode>(), WORLD)?;
    parser.for_each(&those, |_, who| Ok(Action::Mode { who, mode }.into()))
}

/// `overwatch Rez +3` adds to the score, and `overwatch Rez 0` sets it.
fn overwatch(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|_| true, LIVING)?;
    let is_a_change = parser.peek().is_some_and(|word| word.is_signed());
    let number = parser.number()?;
    parser.for_each(&those, |_, who| Ok(Action::Overwatch { who, number, is_a_change }.into()))
}
