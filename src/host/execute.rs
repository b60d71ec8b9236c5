//! Taking a pending command as far as it can go: to its reply, or to its next question.
//!
//! After each answer the command is proposed afresh, so a question leaves nothing half done.

use std::path::Path;

use super::{
    Caller, Committed, DiceQuestion, HostError, Reply, Seat, Topic, deadly, pending::Pending, tell,
};
use crate::{
    command::{Command, help},
    import::{self, SaveError},
    narrate::{TextLine, Tone, say, shown},
    rules::{self, Action, DiceRequest, Game, Purpose, Refusal},
    session::{Intent, Proposal, Reach, Session, SessionError, dates::wall_now},
    simulate::{
        self, Options, Simulation,
        prognosis::{PrognosisRun, Ward},
    },
};

pub enum Progress {
    Done(Reply),
    /// Only dice are ever asked of several at once.
    Waits(Box<Pending>, Vec<Topic>),
}

impl Progress {
    fn asking(pending: Pending, topic: Topic) -> Self {
        Self::Waits(pending.into(), vec![topic])
    }
}

pub fn carry_out(
    session: &mut Session,
    mut pending: Pending,
    caller: Caller,
) -> Result<Progress, HostError> {
    let narrator = caller.narrator(session);
    let reply = match &pending.parsed.command {
        Command::Intent(intent) => {
            return propose_and_commit(session, &intent.clone(), pending, caller);
        }
        Command::Load(files) => {
            let game = match &pending.parsed.past {
                Some(past) => session.game_at(past.point)?,
                None => session.game().clone(),
            };
            let import = import::load_all(files, &game, narrator)?;
            let as_read = tell::as_read(&import);
            // The file is read once, however many questions follow.
            pending.parsed.command = Action::Load(import.roster).into();
            if import.is_shown_first && caller.seat.is_asked() {
                return Ok(Progress::asking(pending, Topic::AsRead(as_read)));
            }
            pending.remarks.extend(as_read);
            return carry_out(session, pending, caller);
        }
        Command::Save { path, overwrite } => {
            let (path, overwrite) = (import::expand_home(path), *overwrite || pending.is_confirmed);
            return save(session, &path, overwrite, pending, caller);
        }
        Command::Odds(action @ Action::Together(together)) => {
            let game = session.game();
            let targets = simulate::exposure(game, together, simulate::PLAYS_FOR_A_PAGE);
            let targets = targets.map_err(SessionError::from)?;
            let alone = rules::odds(game, action).map_err(SessionError::from)?;
            let told = narrator.exposure(game, &targets).into_iter();
            let mut lines: Vec<_> = told.map(|text| TextLine::new(Tone::Good, text)).collect();
            lines.push(TextLine::new(Tone::Heading, say!(caller.lang, "odds-each-alone")));
            lines.extend(
                alone
                    .chunks(1)
                    .map(|one| TextLine::new(Tone::Plain, narrator.odds_in_a_line(game, one))),
            );
            Reply::Exposure(targets, lines)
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
        Command::Prognosis(order) => {
            let ward = Ward::of(session.game(), order.as_ref()).map_err(SessionError::from)?;
            let threads = simulate::cores() - u32::from(caller.seat.is_asked());
            Reply::Prognosis(PrognosisRun::start(ward, threads))
        }
        Command::Invite(invitation) if caller.seat == Seat::Gm => {
            Reply::Invitation(invitation.clone())
        }
        Command::Invite(_) => return Err(HostError::NeedsTheScreen),
        Command::Ledger(among) => {
            Reply::Ledger(tell::ledger(session.game(), among.as_deref(), caller.lang))
        }
        &Command::Simulate { fights, tactic, ref lineup } => {
            // The screen keeps a core for itself, and has room for the tuning.
            let tunes = caller.seat.is_asked();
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
            Reply::AllHelp([help::all_commands(narrator), narrator.tables(session.game())].concat())
        }
        Command::HowToWatch => {
            let text = help::how_to_watch(session.path().as_deref(), caller.lang);
            Reply::Help(TextLine::with_headings(&text))
        }
        Command::Help(Some(spec)) => Reply::Help(help::one_command(spec, caller.lang)),
    };
    Ok(Progress::Done(reply))
}

fn propose_and_commit(
    session: &mut Session,
    intent: &Intent,
    pending: Pending,
    caller: Caller,
) -> Result<Progress, HostError> {
    let request = pending.request(intent, caller);
    let is_secretly_inserted = request.past.is_some_and(|past| past.secret);
    let proposal = match session.propose(request, Reach::ToTheEnd) {
        Err(SessionError::Refused(Refusal::DiceNeeded(first))) => {
            let others = session.awaited_throws(request).into_iter().skip(1);
            let ask = |throw| ask_for_dice(session.game(), &pending, throw);
            let topics = [first].into_iter().chain(others).map(ask).collect();
            return Ok(Progress::Waits(pending.into(), topics));
        }
        Err(SessionError::PastDiceNeeded { request, who, entry }) => {
            let is_open_edge = matches!(intent, Intent::Amend(_))
                && !is_secretly_inserted
                && !session.deed(session.find(entry)?.1)?.secret;
            let question = DiceQuestion {
                request,
                who,
                patient: None,
                entry: Some(entry),
                is_only_for_the_gm: !is_open_edge,
                answered: pending.answers.len(),
                interrupts: vec![],
            };
            return Ok(Progress::asking(pending, Topic::Dice(question)));
        }
        proposed => proposed?,
    };
    let narrator = caller.narrator(session);
    if caller.seat.is_asked()
        && let Some((span, cause)) = deadly::cut_short(session.game(), &proposal.operation)
    {
        return carry_out(session, pending.cut_to(span, cause, caller.lang), caller);
    }
    if caller.seat.is_asked() && !pending.is_confirmed {
        let perils = deadly::perils(session.game(), &proposal.operation);
        if !perils.is_empty() {
            let remarks = pending.remarks.clone();
            return Ok(Progress::asking(pending, Topic::HarmfulSkip { perils, remarks }));
        }
        if let Some(page) = tell::page_to_confirm(session, request, &proposal, narrator)? {
            return Ok(Progress::asking(pending, Topic::Correction(page)));
        }
    }
    let lines = if caller.seat == Seat::Script {
        tell::in_full(session, request, &proposal, narrator)?
    } else {
        tell::beside_the_log(session, request, &proposal, narrator)?
    };
    let Proposal { operation, consequences } = proposal;
    let entry = session.commit(&pending.line, pending.author, operation, wall_now())?;
    let committed = Committed { entry, lines, remarks: pending.remarks, consequences };
    Ok(Progress::Done(Reply::Committed(committed.into())))
}

fn ask_for_dice(game: &Game, pending: &Pending, request: DiceRequest) -> Topic {
    let defender = request.who.filter(|_| request.purpose == Purpose::Defence);
    let interrupts = defender.map(|who| pending.interrupts_for(who, game)).unwrap_or_default();
    let answered = pending.answers.len();
    Topic::Dice(DiceQuestion {
        request,
        who: game.name(request.who),
        patient: request.patient.map(|patient| game.name_in_a_sentence(Some(patient))),
        entry: None,
        is_only_for_the_gm: false,
        answered,
        interrupts,
    })
}

fn save(
    session: &Session,
    path: &Path,
    overwrite: bool,
    pending: Pending,
    caller: Caller,
) -> Result<Progress, HostError> {
    let game = session.game();
    match import::save(path, game, caller.lang, overwrite) {
        Ok(()) => {
            let text =
                say!(caller.lang, "saved", file = shown(path), count = game.characters.len());
            Ok(Progress::Done(Reply::Saved(text)))
        }
        Err(SaveError::Exists) if caller.seat.is_asked() => {
            Ok(Progress::asking(pending, Topic::Overwrite(path.into())))
        }
        Err(error) => Err(HostError::Save(error, path.into())),
    }
}
