//! From a typed line to a committed entry: the one path, for the screen and for scripts.
//!
//! [`execute`] parses a line, has the session propose an operation, and commits it. On the screen
//! it may stop on the way with a question, and hand back the command as [`Pending`]. With the answer
//! added, that goes to [`carry_out`], which proposes it afresh. So a question leaves nothing half done.

mod deadly;
mod error;
mod preview;
mod tell;

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

pub use deadly::Peril;
pub use error::ExecuteError;
pub use preview::{Preview, preview};

use crate::{
    command::{self, Command, Context, Parsed, help},
    import::{self, SaveError},
    narrate::{Lang, Narrator, TextLine, Tone, say, shown},
    rules::{self, Action, Call, CharacterId, DiceRequest, Odds, Refusal},
    session::{CalledDice, Entry, Intent, Session, SessionError, dates::wall_now},
};

/// Who gives a command.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub lang: Lang,
    /// `None` for a script, which is asked nothing.
    pub screen: Option<OnScreen>,
}

#[derive(Debug, Clone, Copy)]
pub struct OnScreen {
    /// Who takes a bare amount of damage or healing.
    pub selected: Option<CharacterId>,
    /// Whether players throw their own dice.
    pub asks_for_dice: bool,
}

impl Caller {
    pub fn script(lang: Lang) -> Self {
        Self { lang, screen: None }
    }

    pub fn context(self, session: &Session) -> Context<'_> {
        Context {
            game: session.game(),
            calendar: session.calendar,
            lang: self.lang,
            selected: self.screen.and_then(|screen| screen.selected),
        }
    }

    fn narrator(self, session: &Session) -> Narrator {
        Narrator { lang: self.lang, system: session.header.system }
    }
}

pub enum Response {
    Done(Reply),
    /// Only ever on the screen.
    Asks(Question),
}

pub enum Reply {
    Committed {
        entry: Rc<Entry>,
        /// What the log says of it. The screen has a pane for that, and is told only of undo and redo.
        lines: Vec<TextLine>,
        /// What goes with it, but not into the log.
        remarks: Vec<TextLine>,
    },
    Odds(Box<Odds>, Vec<TextLine>),
    Saved(String),
    Help(Vec<TextLine>),
}

pub enum Question {
    /// What did a player throw?
    Dice(Box<Pending>, DiceRequest),
    /// May this skip leave player characters dying or dead?
    DeadlySkip(Box<Pending>, Vec<Peril>),
    /// May this file be overwritten?
    Overwrite(PathBuf),
}

/// A command on its way to the log. However many questions it takes, it is one entry.
#[derive(Clone)]
pub struct Pending {
    pub line: String,
    parsed: Parsed,
    remarks: Vec<TextLine>,
    /// The players' dice so far. `None` leaves that throw to the program.
    pub answers: Vec<Option<Call>>,
    /// The GM has seen who will suffer by it.
    pub is_confirmed: bool,
}

impl Pending {
    pub fn parse(session: &Session, line: &str, caller: Caller) -> Result<Self, ExecuteError> {
        let parsed = command::parse(line, caller.context(session))?;
        let remarks =
            parsed.doubts.iter().map(|doubt| TextLine::new(Tone::Warning, doubt)).collect();
        Ok(Self { line: line.trim().into(), parsed, remarks, answers: vec![], is_confirmed: false })
    }

    pub fn is_secret(&self) -> bool {
        self.parsed.secret
    }
}

/// `line` has been through [`rules::text::clean`].
pub fn execute(
    session: &mut Session,
    line: &str,
    caller: Caller,
) -> Result<Response, ExecuteError> {
    let pending = Pending::parse(session, line, caller)?;
    carry_out(session, pending, caller)
}

pub fn carry_out(
    session: &mut Session,
    mut pending: Pending,
    caller: Caller,
) -> Result<Response, ExecuteError> {
    let narrator = caller.narrator(session);
    let reply = match &pending.parsed.command {
        Command::Intent(intent) => {
            return propose_and_commit(session, &intent.clone(), pending, caller);
        }
        Command::Load(path) => {
            let import = import::load(&import::expand_home(path), session.game(), narrator)?;
            let summary = import.summary.into_iter().map(|text| TextLine::new(Tone::Plain, text));
            let doubts = import.doubts.into_iter().map(|text| TextLine::new(Tone::Warning, text));
            pending.remarks.extend(summary.chain(doubts));
            // The file is read once, however many questions follow.
            pending.parsed.command = Action::Load(import.roster).into();
            return carry_out(session, pending, caller);
        }
        Command::Save { path, overwrite } => {
            return save(session, &import::expand_home(path), *overwrite, caller);
        }
        Command::Odds(action) => {
            let (odds, reading) = odds(session, action, narrator)?;
            let mut lines = narrator.odds_page(&odds, reading);
            lines.extend(pending.remarks);
            Reply::Odds(odds.into(), lines)
        }
        Command::Help(None) => Reply::Help(help::all_commands(narrator)),
        Command::Help(Some(spec)) => Reply::Help(help::one_command(spec, caller.lang)),
    };
    Ok(Response::Done(reply))
}

fn propose_and_commit(
    session: &mut Session,
    intent: &Intent,
    pending: Pending,
    caller: Caller,
) -> Result<Response, ExecuteError> {
    let asks_for_dice = caller.screen.is_some_and(|screen| screen.asks_for_dice);
    let answers = asks_for_dice.then_some(&pending.answers[..]);
    let called = CalledDice { given: &pending.parsed.calls, answers };
    let operation = match session.propose(intent, pending.is_secret(), called) {
        Err(SessionError::Refused(Refusal::DiceNeeded(request))) => {
            return Ok(Response::Asks(Question::Dice(pending.into(), request)));
        }
        proposed => proposed?,
    };
    if caller.screen.is_some() && !pending.is_confirmed {
        let perils = deadly::perils(session.game(), &operation);
        if !perils.is_empty() {
            return Ok(Response::Asks(Question::DeadlySkip(pending.into(), perils)));
        }
    }
    let needs_lines = caller.screen.is_none() || operation.deeds().is_empty();
    let lines = if needs_lines {
        tell::lines(session, &operation, caller.narrator(session))?
    } else {
        vec![]
    };
    let entry = session.commit(&pending.line, operation, wall_now())?;
    Ok(Response::Done(Reply::Committed { entry, lines, remarks: pending.remarks }))
}

/// The odds of an action, and a description of the action.
fn odds(
    session: &Session,
    action: &Action,
    narrator: Narrator,
) -> Result<(Odds, String), SessionError> {
    let game = session.game();
    let odds = rules::odds(game, action)?;
    let (who, whom) = odds.parties;
    let reading = narrator.reading(&odds, &game.name(who), &game.name(whom));
    Ok((odds, reading))
}

pub fn save(
    session: &Session,
    path: &Path,
    overwrite: bool,
    caller: Caller,
) -> Result<Response, ExecuteError> {
    let game = session.game();
    match import::save(path, game, caller.lang, overwrite) {
        Ok(()) => {
            let text =
                say!(caller.lang, "saved", file = shown(path), count = game.characters.len());
            Ok(Response::Done(Reply::Saved(text)))
        }
        Err(SaveError::Exists) if caller.screen.is_some() => {
            Ok(Response::Asks(Question::Overwrite(path.into())))
        }
        Err(error) => Err(ExecuteError::Save(error, path.into())),
    }
}
