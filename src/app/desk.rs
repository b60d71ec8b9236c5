//! From a typed line to what must be done about it. The screen and `run` both go through here.

use std::path::{Path, PathBuf};

use super::pages;
use crate::{
    command::{self, Command, Context, Mistake, Parsed},
    import::{self, Unsaved},
    narrate::{Lang, Line, Narrator, Tone, say, shown},
    rules::{self, Action, CharacterId, Odds},
    session::{Aim, Fault, Order, Session, Step},
    view::{Audience, Beat},
};

#[derive(Clone, Copy)]
pub struct Desk<'a> {
    pub session: &'a Session,
    pub lang: Lang,
    pub selected: Option<CharacterId>,
}

pub enum Task {
    /// To be proposed and committed. `remarks` go with it, but not into the log.
    Order {
        order: Order,
        remarks: Vec<Line>,
    },
    Odds {
        odds: Odds,
        reading: String,
    },
    Save {
        path: PathBuf,
        overwrite: bool,
    },
    Help(Vec<Line>),
}

impl<'a> Desk<'a> {
    pub fn narrator(self) -> Narrator {
        Narrator { lang: self.lang, system: self.session.header.system }
    }

    pub fn context(self) -> Context<'a> {
        Context {
            game: self.session.game(),
            calendar: self.session.calendar,
            lang: self.lang,
            selected: self.selected,
        }
    }

    pub fn fault(self, fault: &Fault) -> String {
        self.lang.fault(fault, self.session.path().as_deref())
    }

    /// Changes nothing; it may read a file.
    pub fn prepare(self, line: &str) -> Result<Task, Mistake> {
        let whole = |text| Mistake { text, at: 0..0 };
        let Parsed { command, doubts } = command::parse(line, self.context())?;
        let lines =
            |tone, texts: Vec<String>| texts.into_iter().map(move |text| Line::new(tone, text));
        Ok(match command {
            Command::Do(order) => {
                Task::Order { order, remarks: lines(Tone::Warning, doubts).collect() }
            }
            Command::Load { path, secret } => {
                let import =
                    import::load(&import::expand_home(&path), self.session.game(), self.narrator())
                        .map_err(whole)?;
                let remarks = lines(Tone::Plain, import.summary)
                    .chain(lines(Tone::Warning, import.doubts))
                    .collect();
                Task::Order {
                    order: Order {
                        aim: Aim::Act(Action::Load(import.roster)),
                        secret,
                        calls: vec![],
                    },
                    remarks,
                }
            }
            Command::Odds(action) => {
                let (odds, reading) =
                    self.odds(&action).map_err(|refusal| whole(self.lang.refusal(&refusal)))?;
                Task::Odds { odds, reading }
            }
            Command::Save { path, overwrite } => {
                Task::Save { path: import::expand_home(&path), overwrite }
            }
            Command::Help(None) => Task::Help(pages::commands(self.narrator())),
            Command::Help(Some(spec)) => Task::Help(pages::command(spec, self.lang)),
        })
    }

    /// The odds of an action, and how it reads.
    pub fn odds(self, action: &Action) -> Result<(Odds, String), rules::Refusal> {
        let game = self.session.game();
        let odds = rules::odds(game, action)?;
        let reading =
            self.narrator().reading(&odds, &game.name(odds.parties.0), &game.name(odds.parties.1));
        Ok((odds, reading))
    }

    /// `Ok(None)` if the file exists and may not be overwritten yet.
    pub fn save(self, path: &Path, overwrite: bool) -> Result<Option<String>, String> {
        let (game, file) = (self.session.game(), shown(path));
        match import::save(path, game, self.lang, overwrite) {
            Ok(()) => Ok(Some(say!(self.lang, "saved", file, count = game.cast.len()))),
            Err(Unsaved::Exists) => Ok(None),
            Err(Unsaved::IsASession) => Err(say!(self.lang, "save-over-session", file)),
            Err(Unsaved::WouldNotLoad(problem)) => {
                Err(say!(self.lang, "save-would-not-load", file, cause = problem.text))
            }
            Err(Unsaved::Io(error)) => Err(self.lang.io_error(&error, path)),
        }
    }

    /// What the log will say of a step that has been proposed and not yet committed.
    pub fn tell(self, step: &Step) -> Result<Vec<Line>, Fault> {
        let (session, lang, count) = (self.session, self.lang, self.session.chain().len());
        let plain = |text| Ok(vec![Line::new(Tone::Plain, text)]);
        let mut game = match step {
            Step::Undo(entry) => return plain(say!(lang, "undid", text = session.typed(*entry)?)),
            Step::Redo(entry) => return plain(say!(lang, "redid", text = session.typed(*entry)?)),
            Step::Do(_) => session.game().clone(),
            Step::Amend(deeds) => session.state_after(count - deeds.len())?,
        };
        let beats: Vec<Beat> = step
            .deeds()
            .iter()
            .flat_map(|deed| Audience::Gm.witness(session, &mut game, deed))
            .collect();
        let mut lines = self.narrator().lines(&beats);
        if step.events().any(|event| matches!(event, rules::Event::Turn(_))) {
            let active = game.active().map(|who| game.name(Some(who)));
            lines.push(Line::new(
                Tone::Plain,
                active.map_or_else(|| say!(lang, "turn-nobody"), |who| say!(lang, "turn-of", who)),
            ));
        }
        Ok(lines)
    }
}
