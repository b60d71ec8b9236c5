//! How a half-typed line reads. It uses up no dice, and shows none that the program would roll.

use std::ops::Range;

use super::{Caller, odds, tell};
use crate::{
    command::{self, Command, ParseError, Parsed},
    narrate::{Narrator, TextLine, Tone, say},
    rules::{Action, Throw},
    session::{CalledDice, Intent, Session, SessionError},
};

/// How many of an entry's lines are shown.
const LINES: usize = 3;

/// What to show under the prompt.
#[derive(Debug)]
pub struct Preview {
    pub line: TextLine,
    /// The bytes at fault, if any are.
    pub error_at: Range<usize>,
}

impl From<TextLine> for Preview {
    fn from(line: TextLine) -> Self {
        Self { line, error_at: 0..0 }
    }
}

fn hint(text: String) -> TextLine {
    TextLine::new(Tone::Detail, text)
}

pub fn preview(session: &Session, line: &str, caller: Caller) -> Preview {
    let lang = caller.lang;
    if line.trim().is_empty() {
        return hint(say!(lang, "preview-empty")).into();
    }
    match command::parse(line, caller.context(session)) {
        Ok(parsed) => understood(session, &parsed, caller.narrator(session))
            .unwrap_or_else(|error| {
                TextLine::new(Tone::Bad, lang.session_error(&error, session.path().as_deref()))
            })
            .into(),
        Err(error) => not_understood(session, line, error, caller),
    }
}

fn not_understood(session: &Session, line: &str, error: ParseError, caller: Caller) -> Preview {
    if error.at.is_empty() {
        return hint(error.text).into();
    }
    // A word that is still being typed is not wrong while it can be completed.
    let choices = command::complete(line, caller.context(session)).choices;
    if error.at.end < line.len() || choices.is_empty() {
        return Preview { line: TextLine::new(Tone::Bad, error.text), error_at: error.at };
    }
    hint(say!(caller.lang, "preview-choices", choices = choices.join("  "))).into()
}

fn understood(
    session: &Session,
    parsed: &Parsed,
    narrator: Narrator,
) -> Result<TextLine, SessionError> {
    let lang = narrator.lang;
    match &parsed.command {
        Command::Intent(intent) => match parsed.doubts.first() {
            Some(doubt) => Ok(TextLine::new(Tone::Warning, doubt)),
            None => foretell(session, intent, parsed, narrator),
        },
        Command::Odds(action) => chances(session, action, narrator),
        Command::Load(_) | Command::Save { .. } => Ok(hint(say!(lang, "preview-path"))),
        Command::Help(spec) => Ok(hint(spec.map(|spec| spec.help(lang)).unwrap_or_default())),
    }
}

fn chances(
    session: &Session,
    action: &Action,
    narrator: Narrator,
) -> Result<TextLine, SessionError> {
    let (odds, reading) = odds(session, action, narrator)?;
    Ok(TextLine::new(Tone::Plain, format!("{reading} · {}", narrator.chances(&odds))))
}

/// What will happen if that is certain, and otherwise the odds.
fn foretell(
    session: &Session,
    intent: &Intent,
    parsed: &Parsed,
    narrator: Narrator,
) -> Result<TextLine, SessionError> {
    let called = CalledDice { given: &parsed.calls, answers: None };
    let operation = session.propose(intent, parsed.secret, called)?;
    let mut dice = operation.deeds().iter().flat_map(|deed| &deed.dice);
    if dice.any(|thrown| matches!(thrown.throw, Throw::Program(_))) {
        if let Intent::Act(action) = intent
            && let Ok(line) = chances(session, action, narrator)
        {
            return Ok(line);
        }
        return Ok(TextLine::new(Tone::Plain, say!(narrator.lang, "preview-dice")));
    }
    let mut lines = tell::lines(session, &operation, narrator)?;
    if lines.len() > 1 {
        lines.retain(|line| !matches!(line.tone, Tone::Detail | Tone::Fine));
    }
    let texts: Vec<_> = lines.iter().take(LINES).map(|line| &*line.text).collect();
    Ok(TextLine::new(Tone::Plain, texts.join(" · ")))
}
