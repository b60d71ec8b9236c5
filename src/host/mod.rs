//! From a typed line to a committed entry: the one path, for the screen and for scripts.
//!
//! [`execute`] parses a line, has the session propose an operation, and commits it. On the screen
//! it may stop on the way with a question, and hand back the command as [`Pending`]. With the answer
//! added, that goes to [`carry_out`], which proposes it afresh. So a question leaves nothing half done.

mod deadly;
mod error;
mod preview;
mod suggest;
mod tell;

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

pub use deadly::Peril;
pub use error::HostError;
pub use preview::{Preview, preview};
pub use suggest::suggestions;

use crate::{
    command::{self, Command, Context, Parsed, help},
    import::{self, SaveError},
    narrate::{Lang, Narrator, TextLine, Tone, name_list, say, shown},
    rules::{
        self, Action, Call, CharacterId, DiceRequest, Game, Odds, Refusal, Roster, Text, TimeSpan,
        Triage,
    },
    session::{
        Consequences, Entry, Intent, Proposal, Reach, Session, SessionError, dates::wall_now,
    },
    simulate::{self, Options, Simulation},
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
            session,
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
    Committed(Box<Committed>),
    /// One for each character, if the command was for several.
    Odds(Vec<Odds>, Vec<TextLine>),
    Triage(Vec<Triage>, Vec<TextLine>),
    Saved(String),
    /// It has only begun.
    Simulation(Simulation),
    Help(Vec<TextLine>),
}

/// An entry that has been written.
pub struct Committed {
    pub entry: Rc<Entry>,
    /// What the log says of it. The screen has a pane for that, and is told only what is not there.
    pub lines: Vec<TextLine>,
    /// What goes with it, but not into the log.
    pub remarks: Vec<TextLine>,
    /// If it changed the past.
    pub consequences: Option<Consequences>,
}

/// A throw that a player has to make.
#[derive(Clone)]
pub struct DiceQuestion {
    pub request: DiceRequest,
    pub who: Text,
    /// The number of the entry that it is for, if that is in the past.
    pub entry: Option<u32>,
}

pub enum Question {
    /// What did a player throw?
    Dice(Box<Pending>, DiceQuestion),
    /// May the past be changed, with all that follows from it?
    Correction(Box<Pending>, Vec<TextLine>),
    /// Has this been read rightly? It was pasted, or is a file whose encoding was guessed.
    AsRead(Box<Pending>, Vec<TextLine>),
    /// May this skip kill someone, or leave a player character dying?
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
    /// The program rolls whatever has not been answered.
    pub asks_no_more: bool,
    /// The GM has seen what will come of it.
    pub is_confirmed: bool,
}

impl Pending {
    pub fn parse(session: &Session, line: &str, caller: Caller) -> Result<Self, HostError> {
        let parsed = command::parse(line, caller.context(session))?;
        let remarks =
            parsed.warnings.iter().map(|text| TextLine::new(Tone::Warning, text)).collect();
        Ok(Self {
            line: line.trim().into(),
            parsed,
            remarks,
            answers: vec![],
            asks_no_more: false,
            is_confirmed: false,
        })
    }

    /// Characters that were pasted on the screen, as if they had been loaded from a file.
    fn of_paste(roster: Roster, lang: Lang) -> Self {
        let names: Vec<_> =
            roster.characters.iter().map(|character| character.name.clone()).collect();
        let line = say!(lang, "pasted", names = name_list(&names));
        Self {
            line,
            parsed: Command::from(Action::Load(roster)).into(),
            remarks: vec![],
            answers: vec![],
            asks_no_more: false,
            is_confirmed: false,
        }
    }

    /// The same skip, but no longer than this.
    fn cut_to(mut self, span: TimeSpan, lang: Lang) -> Self {
        self.parsed.command = Action::Advance(span).into();
        self.line = self.as_secret(
            &format!("{} {}", command::verb(lang, "advance"), lang.shortest_span(span)),
            lang,
        );
        self.remarks.push(TextLine::new(
            Tone::Warning,
            say!(lang, "notice-skip-cut", span = lang.span(span)),
        ));
        self
    }

    /// A command that arises from this one, and is as secret as it is.
    pub fn as_secret(&self, line: &str, lang: Lang) -> String {
        if self.is_secret() {
            format!("{} {line}", command::verb(lang, "secret"))
        } else {
            line.into()
        }
    }

    pub fn is_secret(&self) -> bool {
        self.parsed.secret
    }

    /// What a defender might say before throwing, to be hurt less.
    pub fn interrupts_for(&self, who: CharacterId, game: &Game, lang: Lang) -> Vec<&'static str> {
        if let Command::Intent(Intent::Act(attack)) = &self.parsed.command {
            command::useful_interrupts(game, who, attack, lang)
        } else {
            vec![]
        }
    }
}

/// `line` has been through [`rules::text::clean`].
pub fn execute(session: &mut Session, line: &str, caller: Caller) -> Result<Response, HostError> {
    let pending = Pending::parse(session, line, caller)?;
    carry_out(session, pending, caller)
}

/// Reads a paste of several lines as characters, and asks whether to take them. `None` if it holds
/// nothing of the kind.
pub fn paste(session: &Session, text: &str, caller: Caller) -> Option<Result<Response, HostError>> {
    let text = import::plain_text(text.trim());
    if !text.contains('\n') || text.len() > import::document::LARGEST {
        return None;
    }
    Some(import::written(&text, caller.narrator(session))?.map_err(HostError::from).map(|import| {
        let lines = tell::as_read(&import);
        Response::Asks(Question::AsRead(
            Pending::of_paste(import.roster, caller.lang).into(),
            lines,
        ))
    }))
}

pub fn carry_out(
    session: &mut Session,
    mut pending: Pending,
    caller: Caller,
) -> Result<Response, HostError> {
    let narrator = caller.narrator(session);
    let reply = match &pending.parsed.command {
        Command::Intent(intent) => {
            return propose_and_commit(session, &intent.clone(), pending, caller);
        }
        Command::Load { path, encoding } => {
            let game = match &pending.parsed.past {
                Some(past) => session.game_at(past.point)?,
                None => session.game().clone(),
            };
            let import = import::load(&import::expand_home(path), *encoding, &game, narrator)?;
            let as_read = tell::as_read(&import);
            // The file is read once, however many questions follow.
            pending.parsed.command = Action::Load(import.roster).into();
            if import.guessed_encoding.is_some() && caller.screen.is_some() {
                return Ok(Response::Asks(Question::AsRead(pending.into(), as_read)));
            }
            pending.remarks.extend(as_read);
            return carry_out(session, pending, caller);
        }
        Command::Save { path, overwrite } => {
            return save(session, &import::expand_home(path), *overwrite, caller);
        }
        Command::Odds(action) => {
            let game = session.game();
            let odds = rules::odds(game, action).map_err(SessionError::from)?;
            let mut lines = narrator.odds_page(game, &odds);
            lines.extend(pending.remarks);
            Reply::Odds(odds, lines)
        }
        Command::Triage(among) => {
            let plan = rules::triage(session.game(), among.as_deref());
            let lines = narrator.triage(session.game(), &plan);
            Reply::Triage(plan, lines)
        }
        &Command::Simulate { fights, tactic, ref lineup } => {
            // The screen keeps a core for itself, and has room for the tuning.
            let tunes = caller.screen.is_some();
            let options = Options {
                fights,
                tactic,
                seed: session.header.seed,
                threads: simulate::cores() - u32::from(tunes),
                tunes,
            };
            Reply::Simulation(
                Simulation::start(session.game(), lineup, options).map_err(HostError::Simulate)?,
            )
        }
        Command::Help(None) => {
            Reply::Help([help::all_commands(narrator), narrator.tables(session.game())].concat())
        }
        Command::Help(Some(spec)) => Reply::Help(help::one_command(spec, caller.lang)),
    };
    Ok(Response::Done(reply))
}

fn propose_and_commit(
    session: &mut Session,
    intent: &Intent,
    pending: Pending,
    caller: Caller,
) -> Result<Response, HostError> {
    let asks_for_dice = caller.screen.is_some_and(|screen| screen.asks_for_dice);
    let mut request = pending.parsed.request(intent);
    request.dice.answers = asks_for_dice.then_some(&pending.answers[..]);
    request.dice.asks_no_more = pending.asks_no_more;
    let proposal = match session.propose(request, Reach::ToTheEnd) {
        Err(SessionError::Refused(Refusal::DiceNeeded(request))) => {
            let question =
                DiceQuestion { request, who: session.game().name(request.who), entry: None };
            return Ok(Response::Asks(Question::Dice(pending.into(), question)));
        }
        Err(SessionError::PastDiceNeeded { request, who, entry }) => {
            let question = DiceQuestion { request, who, entry: Some(entry) };
            return Ok(Response::Asks(Question::Dice(pending.into(), question)));
        }
        proposed => proposed?,
    };
    let narrator = caller.narrator(session);
    if caller.screen.is_some()
        && let Some(span) = deadly::cut_short(session.game(), &proposal.operation)
    {
        return carry_out(session, pending.cut_to(span, caller.lang), caller);
    }
    if caller.screen.is_some() && !pending.is_confirmed {
        let perils = deadly::perils(session.game(), &proposal.operation);
        if !perils.is_empty() {
            return Ok(Response::Asks(Question::DeadlySkip(pending.into(), perils)));
        }
        if let Some(page) = tell::page_to_confirm(session, request, &proposal, narrator)? {
            return Ok(Response::Asks(Question::Correction(pending.into(), page)));
        }
    }
    let lines = match caller.screen {
        Some(_) => tell::beside_the_log(session, request, &proposal, narrator)?,
        None => tell::in_full(session, request, &proposal, narrator)?,
    };
    let Proposal { operation, consequences } = proposal;
    let entry = session.commit(&pending.line, operation, wall_now())?;
    let committed = Committed { entry, lines, remarks: pending.remarks, consequences };
    Ok(Response::Done(Reply::Committed(committed.into())))
}

pub fn save(
    session: &Session,
    path: &Path,
    overwrite: bool,
    caller: Caller,
) -> Result<Response, HostError> {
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
        Err(error) => Err(HostError::Save(error, path.into())),
    }
}
