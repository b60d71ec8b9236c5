//! The grammar of `scene`, `enter` and `exit`.

use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError, quote,
        reading::{
            groups::{Fits, LIVING},
            parser::{Parse, Parser},
            words::{Word, unquote},
        },
    },
    narrate::{message, message_id},
    rules::{Game, stage::Action},
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("scene сцена", message_id!("command-scene"), scene).keywords(&[
        Keyword::With,
        Keyword::And,
        Keyword::Except,
    ]),
    CommandSpec::new("enter появиться", message_id!("command-enter"), enter),
    CommandSpec::new("exit уйти", message_id!("command-exit"), exit),
];

const WAITING: Fits = |game, character| character.is_offstage() && LIVING(game, character);
const ON_STAGE: Fits = |_, character| !character.is_offstage();

fn offer_the_offstage(parser: &mut Parser, game: &Game) {
    let waiting = game.characters.iter().filter(|one| WAITING(game, one));
    parser.offer_first(|| waiting.map(|one| one.id).collect());
}

fn enter(parser: &mut Parser) -> Parse<Command> {
    parser.looks_offstage = true;
    offer_the_offstage(parser, parser.game);
    Ok(Action::Enter(parser.groups_until(&[], WAITING)?).into())
}

pub(super) fn exit(parser: &mut Parser) -> Parse<Command> {
    Ok(Action::Exit(parser.groups_until(&[], ON_STAGE)?).into())
}

/// The title runs to the first `with`. One that has that word in it needs quotes.
fn scene(parser: &mut Parser) -> Parse<Command> {
    let start = parser.next_start();
    let words: Vec<_> = Word::all(parser.line, start).collect();
    if words.is_empty() {
        return Err(parser.wanted(message_id!("want-scene-title")));
    }
    let with = words.iter().skip(1).find(|word| !word.quoted && Keyword::With.is(&word.text));
    let end = with.map_or(parser.line.len(), |word| word.at.start);
    let title = unquote(&parser.typed[start..end]).as_str().into();
    parser.position = end;
    if !parser.keyword(Keyword::With) {
        return Ok(Action::Scene { title, with: vec![] }.into());
    }
    parser.looks_offstage = true;
    offer_the_offstage(parser, parser.game);
    let is_unfinished = parser.is_done();
    let with = parser
        .groups_until(&[], |game, one| ON_STAGE(game, one) || WAITING(game, one))
        .map_err(|error| {
            if is_unfinished || !error.rewordings.is_empty() {
                return error;
            }
            let whole = start..parser.line.trim_end().len();
            let as_a_title = quote(&unquote(&parser.typed[whole.clone()]));
            ParseError::new(message!("doubt-scene-with", text = error.problem), whole)
                .suggesting([as_a_title])
        })?;
    Ok(Action::Scene { title, with }.into())
}
