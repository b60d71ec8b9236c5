//! The nearest whole lines that would work, for a line that was refused.
//!
//! The parser only guesses at rewordings. Each is tried here, on the real game and with nothing
//! written, so whatever is suggested is accepted.

use super::Caller;
use crate::{
    command::{self, Command, ParseError, Parsed, Rewording},
    import,
    rules::{Action, odds},
    session::{Intent, Reach, Session, SessionError},
    simulate::Encounter,
};

const MOST_SUGGESTIONS: usize = 4;
/// How many slips in one line are mended.
const MOST_REWORDINGS: usize = 3;
/// How many lines are tried at each of those steps.
const MOST_TRIES: usize = 16;

/// The likeliest first. Lines that need more rewording are given only if there are no nearer ones.
/// Leaving out a word may change what was meant, so it is the last resort, and never one of several.
pub fn suggestions(session: &Session, refused: &str, caller: Caller) -> Vec<String> {
    let parsed = command::parse(refused, caller.context(session));
    // Only another encoding could mend a file, and to try it is to read the whole file again.
    if let Ok(Parsed { command: Command::Load { path, .. }, .. }) = &parsed
        && !import::may_need_an_encoding(&import::expand_home(path))
    {
        return vec![];
    }
    let shorter =
        parsed.as_ref().err().and_then(|error| command::without_a_stray_word(refused, error));
    let nearest = try_parsed(session, refused, parsed, caller).err().unwrap_or_default();
    let reworded = first_accepted(session, refused, nearest, caller);
    if !reworded.is_empty() {
        return reworded;
    }
    Vec::from_iter(shorter.filter(|line| try_out(session, line, caller).is_ok()))
}

/// Those of `lines` that are accepted, or else the nearest of their own rewordings that are.
fn first_accepted(
    session: &Session,
    refused: &str,
    mut lines: Vec<String>,
    caller: Caller,
) -> Vec<String> {
    let mut seen = vec![refused.to_owned()];
    let length = |line: &str| line.split_whitespace().count();
    let loses_no_word = |line: &String| length(line) >= length(refused);
    for _ in 0..MOST_REWORDINGS {
        let mut accepted = vec![];
        let mut further = vec![];
        for line in lines.into_iter().take(MOST_TRIES) {
            if seen.contains(&line) || accepted.len() == MOST_SUGGESTIONS {
                continue;
            }
            match try_out(session, &line, caller) {
                Ok(()) => accepted.push(line.clone()),
                Err(reworded) => further.extend(reworded.into_iter().filter(loses_no_word)),
            }
            seen.push(line);
        }
        if !accepted.is_empty() {
            return accepted;
        }
        lines = further;
    }
    vec![]
}

/// If the line would be refused, the error has the lines that it might be reworded to.
fn try_out(session: &Session, line: &str, caller: Caller) -> Result<(), Vec<String>> {
    try_parsed(session, line, command::parse(line, caller.context(session)), caller)
}

fn try_parsed(
    session: &Session,
    line: &str,
    parsed: Result<Parsed, ParseError>,
    caller: Caller,
) -> Result<(), Vec<String>> {
    let context = caller.context(session);
    let rewordings = match parsed {
        Ok(parsed) => match dry_run(session, &parsed, caller) {
            Ok(()) => return Ok(()),
            Err(own) => [own, parsed.rewordings].concat(),
        },
        Err(error) => command::rewordings(line, &error, context),
    };
    Err(rewordings.iter().map(|rewording| rewording.apply(line)).collect())
}

/// Does all that a command would, short of writing anything.
fn dry_run(session: &Session, parsed: &Parsed, caller: Caller) -> Result<(), Vec<Rewording>> {
    let game = session.game();
    let propose = |intent: &Intent| session.propose(parsed.request(intent), Reach::ToTheEnd);
    let is_accepted = match &parsed.command {
        Command::Intent(intent) => match propose(intent) {
            Err(SessionError::SpareDice { throwers, .. }) => {
                return Err(parsed.rolled.without_spare(&throwers, game, caller.lang));
            }
            proposed => proposed.is_ok(),
        },
        Command::Load { path, encoding } => {
            import::load(&import::expand_home(path), *encoding, game, caller.narrator(session))
                .is_ok_and(|import| propose(&Intent::Act(Action::Load(import.roster))).is_ok())
        }
        Command::Odds(action) => odds(game, action).is_ok(),
        Command::Simulate { lineup, .. } => Encounter::of(game, lineup).is_ok(),
        Command::Triage(_) | Command::Help(_) => true,
        // Only writing the file would show whether it can be written.
        Command::Save { .. } => false,
    };
    if is_accepted { Ok(()) } else { Err(vec![]) }
}
