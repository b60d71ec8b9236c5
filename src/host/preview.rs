//! How a half-typed line reads. It uses up no dice, and shows none that the program would roll.

use std::ops::Range;

use super::tell;
use crate::{
    command::{self, Command, Context, Invitation, ParseError, Parsed},
    narrate::{Narrator, TextLine, Tone, name_list, say},
    rules::{Action, Event, Game, Throw, odds, triage},
    session::{Consequences, Deed, DeedVersion, Intent, Reach, Session, SessionError},
    simulate::{
        Encounter, PLAYS_FOR_A_PREVIEW, exposure,
        prognosis::{PLAYS, Ward},
    },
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

pub fn of(line: &str, context: Context) -> Preview {
    let Context { session, lang, .. } = context;
    if line.trim().is_empty() {
        return hint(say!(lang, "preview-empty")).into();
    }
    match command::parse(line, context) {
        Ok(parsed) => understood(session, &parsed, context.narrator())
            .unwrap_or_else(|error| {
                TextLine::new(Tone::Bad, lang.session_error(&error, session.path().as_deref()))
            })
            .into(),
        Err(error) => not_understood(line, error, context),
    }
}

fn not_understood(line: &str, error: ParseError, context: Context) -> Preview {
    let problem = context.lang.word(&error.problem);
    if error.at.is_empty() {
        return hint(problem).into();
    }
    if error.at.end == line.len() && line.ends_with('=') {
        return hint(say!(context.lang, "preview-value")).into();
    }
    // A word that is still being typed is not wrong while it can be completed.
    let choices = command::complete(line, context).choices;
    if error.at.end < line.len() || choices.is_empty() {
        return Preview { line: TextLine::new(Tone::Bad, problem), error_at: error.at };
    }
    hint(say!(context.lang, "preview-choices", choices = choices.join("  "))).into()
}

fn understood(
    session: &Session,
    parsed: &Parsed,
    narrator: Narrator,
) -> Result<TextLine, SessionError> {
    let lang = narrator.lang;
    match &parsed.command {
        Command::Intent(intent) => {
            let line = foretell(session, intent, parsed, narrator)?;
            Ok(with_warnings([&parsed.warnings[..], &parsed.cautions].concat(), line))
        }
        Command::Odds(action) => chances(session.game(), action, narrator),
        Command::Triage(among) => {
            let mut plan = triage(session.game(), among.as_deref());
            plan.truncate(LINES);
            let lines = narrator.triage(session.game(), &plan);
            let texts: Vec<_> = lines.into_iter().map(|line| line.text).collect();
            Ok(TextLine::new(Tone::Plain, texts.join(" · ")))
        }
        Command::Prognosis(order) => {
            let names = Ward::of(session.game(), order.as_ref())?.names();
            let plays = lang.quantity(PLAYS.into());
            Ok(hint(if names.is_empty() {
                say!(lang, "prognosis-nobody")
            } else {
                say!(lang, "preview-prognosis", plays, names = name_list(&names))
            }))
        }
        Command::Invite(invitation) => Ok(hint(match invitation {
            Invitation::Open { together, .. } if together.len() > 1 => {
                let names: Vec<_> =
                    together.iter().map(|&who| session.game().name(Some(who))).collect();
                say!(lang, "preview-invite-together", names = name_list(&names))
            }
            Invitation::Open { is_lan: true, .. } => say!(lang, "preview-invite-lan"),
            Invitation::Open { .. } | Invitation::Ssh => say!(lang, "preview-invite"),
            Invitation::Off => say!(lang, "preview-invite-off"),
            Invitation::Revoke(_) => say!(lang, "command-uninvite"),
        })),
        Command::Ledger(_) => Ok(hint(say!(lang, "command-ledger"))),
        Command::Simulate { fights, lineup, .. } => {
            Ok(match Encounter::of(session.game(), lineup) {
                Ok(encounter) => TextLine::new(
                    Tone::Plain,
                    say!(lang, "preview-simulate", sides = lang.sides_of(&encounter), fights),
                ),
                Err(error) => TextLine::new(Tone::Bad, lang.word(&error.into())),
            })
        }
        Command::Load(_) | Command::Save { .. } => Ok(hint(say!(lang, "preview-path"))),
        Command::HowToWatch => Ok(hint(say!(lang, "command-watch"))),
        Command::Help(spec) => Ok(hint(spec.map(|spec| spec.help(lang)).unwrap_or_default())),
    }
}

/// Warnings come first, since the end of a long line may be cut off.
fn with_warnings(mut warnings: Vec<String>, line: TextLine) -> TextLine {
    if warnings.is_empty() {
        return line;
    }
    warnings.truncate(LINES);
    if !line.text.is_empty() {
        warnings.push(line.text);
    }
    TextLine::new(Tone::Warning, warnings.join(" · "))
}

/// The warnings that come before the first roll. A later one could give away its result.
fn warnings_before_the_dice(game: &Game, deed: &Deed, narrator: Narrator) -> Vec<String> {
    let is_a_roll = |event: &Event| matches!(event, Event::Contest(_) | Event::Scored { .. });
    let events = deed.events.iter().take_while(|event| !is_a_roll(event)).cloned().collect();
    let start = DeedVersion { game: game.clone(), deed: Deed { events, ..deed.clone() } };
    let lines = narrator.version(&start).into_iter();
    lines.filter(|line| line.tone == Tone::Warning).map(|line| line.text).collect()
}

fn chances(game: &Game, action: &Action, narrator: Narrator) -> Result<TextLine, SessionError> {
    if let Action::Together(together) = action {
        let targets = exposure(game, together, PLAYS_FOR_A_PREVIEW)?;
        return Ok(TextLine::new(Tone::Plain, narrator.exposure(game, &targets).join(" · ")));
    }
    Ok(TextLine::new(Tone::Plain, narrator.odds_in_a_line(game, &odds(game, action)?)))
}

/// What will happen if that is certain, and otherwise the odds.
fn foretell(
    session: &Session,
    intent: &Intent,
    parsed: &Parsed,
    narrator: Narrator,
) -> Result<TextLine, SessionError> {
    let lang = narrator.lang;
    let proposal = session.propose(parsed.request(intent), Reach::OneDeed)?;
    let mut texts = vec![];
    let mut game = session.game();
    let mut thrown = proposal.operation.deeds().flat_map(|deed| &deed.dice);
    let mut rolls = thrown.any(|thrown| matches!(thrown.throw, Throw::Program(_)));
    if let Some(consequences) = &proposal.consequences {
        rolls = consequences.has_rolled;
        game = consequences.subject.as_ref().map_or(game, |subject| &subject.game);
        texts.extend(what_it_changes(session, intent, consequences, narrator)?);
    }
    if !rolls {
        let mut lines = tell::own_lines(session, &proposal, narrator)?;
        let warnings =
            lines.extract_if(.., |line| line.tone == Tone::Warning).map(|line| line.text).collect();
        if lines.len() > 1 {
            lines.retain(|line| !matches!(line.tone, Tone::Detail | Tone::Fine));
        }
        texts.extend(lines.into_iter().take(LINES).map(|line| line.text));
        return Ok(with_warnings(warnings, TextLine::new(Tone::Plain, texts.join(" · "))));
    }
    if let Intent::Act(action) = intent
        && let Ok(line) = chances(game, action, narrator)
    {
        texts.push(line.text);
    } else if texts.is_empty() {
        texts.push(say!(lang, "preview-dice"));
    }
    let deed = match &proposal.consequences {
        Some(consequences) => consequences.subject.as_ref().map(|subject| &subject.deed),
        None => proposal.operation.deed(0),
    };
    let warnings = deed.map(|deed| warnings_before_the_dice(game, deed, narrator));
    Ok(with_warnings(warnings.unwrap_or_default(), TextLine::new(Tone::Plain, texts.join(" · "))))
}

/// The entry that is struck, or the roll that is amended.
fn what_it_changes(
    session: &Session,
    intent: &Intent,
    consequences: &Consequences,
    narrator: Narrator,
) -> Result<Option<String>, SessionError> {
    let lang = narrator.lang;
    Ok(match (intent, &consequences.subject) {
        (&Intent::Strike(entry), _) => {
            Some(say!(lang, "preview-strike", entry, text = tell::command_of(session, entry)?))
        }
        (Intent::Amend(_), Some(subject)) => {
            let before = consequences.replaced.as_deref();
            let roll = before.and_then(|before| narrator.amended_roll(before, subject));
            roll.map(|roll| say!(lang, "preview-amend", entry = consequences.entry, roll))
        }
        (Intent::Amend(_), None) | (Intent::Act(_) | Intent::Undo | Intent::Redo, _) => None,
    })
}
