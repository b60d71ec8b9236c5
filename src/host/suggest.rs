//! The nearest whole lines that would work, for a line that was refused.
//!
//! The parser only guesses at rewordings. Each is tried here, on the real game and with nothing
//! written, so whatever is suggested is accepted.

use encoding_rs::WINDOWS_1251;

use super::HostError;
use crate::{
    command::{self, Command, Context, Keyword, Parsed, Rewording},
    import,
    rules::{Action, odds},
    session::{Intent, Reach, SessionError},
    simulate::{Encounter, prognosis::Ward},
};

const MOST_SUGGESTIONS: usize = 4;
/// How many slips in one line are mended.
const MOST_REWORDINGS: usize = 3;
/// How many lines are tried at each of those steps.
const MOST_TRIES: usize = 16;

/// The likeliest first. Lines that need more rewording are given only if there are no nearer ones.
/// A guess at a sentence, or leaving out words, may change what was meant, so those are the last resort.
pub fn instead_of(refused: &str, error: &HostError, context: Context) -> Vec<String> {
    let nearest = rewordings(refused, error, context);
    let reworded = first_accepted(refused, nearest, context);
    if !reworded.is_empty() {
        return reworded;
    }
    let HostError::Parse(error) = error else { return vec![] };
    let guesses = error.guesses.iter().map(|guess| guess.apply(refused)).collect();
    let shorter = Vec::from_iter(command::without_a_stray_word(refused, error));
    let last_resorts = [guesses, shorter, command::nearest_lines(refused, error, context)];
    let mut accepted = last_resorts.into_iter().map(|lines| accepted(lines, context));
    accepted.find(|lines| !lines.is_empty()).unwrap_or_default()
}

/// Of lines that would do the same, only the first is kept.
fn accepted(lines: Vec<String>, context: Context) -> Vec<String> {
    let mut intents = vec![];
    let is_new = |line: &String| {
        let Ok(Parsed { command: Command::Intent(intent), .. }) = command::parse(line, context)
        else {
            return true;
        };
        let is_new = !intents.contains(&intent);
        intents.push(intent);
        is_new
    };
    let working = lines.into_iter().take(MOST_TRIES).filter(|line| try_out(line, context).is_ok());
    working.filter(is_new).take(MOST_SUGGESTIONS).collect()
}

/// Those of `lines` that are accepted, or else the nearest of their own rewordings that are.
fn first_accepted(refused: &str, mut lines: Vec<String>, context: Context) -> Vec<String> {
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
            match try_out(&line, context) {
                Ok(()) => accepted.push(line.clone()),
                Err(error) => {
                    let reworded = rewordings(&line, &error, context);
                    further.extend(reworded.into_iter().filter(loses_no_word));
                }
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

/// The lines that a refused one might be reworded to. Nothing has tried them yet.
fn rewordings(line: &str, error: &HostError, context: Context) -> Vec<String> {
    let rewordings = if let HostError::Parse(error) = error {
        command::rewordings(line, error, context)
    } else if let HostError::Import(error) = error {
        // A Russian file that is not in UTF-8 is nearly always in this.
        let encoding = format!("{} {}", Keyword::Encoding.name(context.lang), WINDOWS_1251.name());
        Vec::from_iter(
            error.may_be_the_encoding.then(|| Rewording::adding(line.trim_end().len(), &encoding)),
        )
    } else if let Ok(parsed) = command::parse(line, context) {
        let mut rewordings = vec![];
        if let HostError::Session(SessionError::SpareDice { throwers, .. }) = error {
            rewordings = parsed.rolled.without_spare(throwers, context.game, context.lang);
        }
        let line = parsed.read_as.as_deref().unwrap_or(line);
        return rewordings
            .iter()
            .chain(&parsed.rewordings)
            .map(|rewording| rewording.apply(line))
            .collect();
    } else {
        vec![]
    };
    rewordings.iter().map(|rewording| rewording.apply(line)).collect()
}

/// Does all that a line would, short of writing anything.
fn try_out(line: &str, context: Context) -> Result<(), HostError> {
    let Context { session, game, .. } = context;
    let parsed = command::parse(line, context)?;
    let propose = |intent: &Intent| session.propose(parsed.request(intent), Reach::ToTheEnd);
    match &parsed.command {
        Command::Intent(intent) => _ = propose(intent)?,
        Command::Load(files) => {
            let import = import::load_all(files, game, context.narrator())?;
            propose(&Intent::Act(Action::Load(import.roster)))?;
        }
        Command::Odds(action) => _ = odds(game, action).map_err(SessionError::from)?,
        Command::Prognosis(order) => {
            _ = Ward::of(game, order.as_ref()).map_err(SessionError::from)?;
        }
        Command::Simulate { lineup, .. } => {
            _ = Encounter::of(game, lineup).map_err(HostError::Simulate)?;
        }
        Command::Triage(_)
        | Command::Ledger(_)
        | Command::Invite(_)
        | Command::Help(_)
        | Command::HowToWatch => {}
        // Only writing the file would show whether it can be written.
        Command::Save { .. } => return Err(HostError::NotAllowed),
    }
    Ok(())
}
