//! A command that has been read, and the answers that it has been given so far.

use super::{Caller, HostError};
use crate::{
    command::{self, Command, Parsed},
    narrate::{Lang, TextLine, Tone, name_list, say},
    rules::{Action, Call, CharacterId, Game, Roster, TimeSpan},
    session::{Intent, Session},
};

/// A command on its way to the log. However many questions it takes, it is one entry.
#[derive(Clone)]
pub struct Pending {
    pub line: String,
    pub parsed: Parsed,
    pub remarks: Vec<TextLine>,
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
    pub fn of_paste(roster: Roster, lang: Lang) -> Self {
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
    pub fn cut_to(mut self, span: TimeSpan, lang: Lang) -> Self {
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
