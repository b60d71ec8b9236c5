//! The grammar of standing care: `care` and `prognosis`, and `hospital` for the systems that have it.

use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError,
        reading::{
            groups::{ANYONE, Fits, PEOPLE},
            parser::{Parse, Parser},
            picking::Noun,
        },
    },
    narrate::{Message, fudge::glossary::HERBS, message, message_id},
    rules::{
        CharacterId, Text,
        care::{Action, Means},
        side,
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("care выхаживать забота", message_id!("command-care"), care)
        .keywords(&[Keyword::Healer, Keyword::With, Keyword::Off, Keyword::And, Keyword::Except])
        .offered_after_odds(),
    CommandSpec::new("prognosis прогноз", message_id!("command-prognosis"), |_| {
        Ok(Command::Prognosis(None))
    }),
];

/// Those who are named before any of `stops`. `None` if nobody is.
fn named(parser: &mut Parser, stops: &[Keyword], fits: Fits) -> Parse<Option<Vec<CharacterId>>> {
    if parser.is_done() || parser.sees(stops) && !parser.sees_a_name() {
        parser.offer_names(&parser.character_names());
        parser.offer_groups();
        return Ok(None);
    }
    parser.groups_until(stops, fits).map(Some)
}

fn everyone(parser: &Parser, fits: Fits, nobody: Message) -> Parse<Vec<CharacterId>> {
    let game = parser.game;
    let those: Vec<_> =
        game.characters.iter().filter(|one| fits(game, one)).map(|one| one.id).collect();
    if those.is_empty() {
        Err(ParseError::new(nobody, parser.command_start..parser.line.len()))
    } else {
        Ok(those)
    }
}

fn herbs(parser: &mut Parser) -> Parse<Vec<Text>> {
    let stock = parser.game.system.facts().herbs(parser.game);
    let choices = parser.keys(stock.iter().map(|herb| &*herb.name), HERBS);
    let mut herbs = vec![parser.pick(&choices, Noun::HERB)?];
    while !parser.is_done() && !parser.sees(&[Keyword::Healer]) {
        parser.skip_and();
        herbs.push(parser.pick(&choices, Noun::HERB)?);
    }
    Ok(herbs)
}

fn care(parser: &mut Parser) -> Parse<Command> {
    let patients = named(parser, &[Keyword::Healer, Keyword::With, Keyword::Off], PEOPLE)?;
    if parser.keyword(Keyword::Off) {
        let nursed = || {
            everyone(
                parser,
                |game, one| game.care.covers(one.id),
                message!("bad-nobody-under-care"),
            )
        };
        return Ok(Action::End(patients.map_or_else(nursed, Ok)?).into());
    }
    let has_herbs = !parser.game.system.facts().herbs(parser.game).is_empty();
    let mut means = Means::default();
    loop {
        if means.healers.is_empty() && parser.keyword(Keyword::Healer) {
            means.healers = parser.groups_until(&[Keyword::With], PEOPLE)?;
        } else if has_herbs && means.herbs.is_empty() && parser.keyword(Keyword::With) {
            means.herbs = herbs(parser)?;
        } else {
            break;
        }
    }
    let party = || {
        everyone(
            parser,
            |game, one| PEOPLE(game, one) && one.side() == side::PARTY,
            message!("bad-no-party"),
        )
    };
    Ok(Action::Begin { patients: patients.map_or_else(party, Ok)?, means }.into())
}

pub fn hospital(parser: &mut Parser) -> Parse<Command> {
    let patients = parser.groups_until(&[Keyword::Off], ANYONE)?;
    Ok(if parser.keyword(Keyword::Off) {
        Action::Discharge(patients)
    } else {
        Action::Admit(patients)
    }
    .into())
}
