//! A command that has been read, and the answers that it has been given so far.

use super::Caller;
use crate::{
    command::{self, Command, Context, Keyword, ParseError, Parsed},
    narrate::{Lang, TextLine, Tone, name_list, say},
    rules::{Action, CharacterId, Event, Game, Roster, TimeSpan},
    session::{AnsweredThrow, DiceKey, FullIntent, Intent},
};

/// A command on its way to the log. However many questions it takes, it is one entry.
#[derive(Clone)]
pub struct Pending {
    pub line: String,
    pub parsed: Parsed,
    pub remarks: Vec<TextLine>,
    /// The character whose player gave it from their own seat. `None` for the GM.
    pub author: Option<CharacterId>,
    pub dice_key: DiceKey,
    /// The players' dice so far, in the order that they were given.
    pub answers: Vec<AnsweredThrow>,
    /// The program rolls whatever has not been answered.
    pub asks_no_more: bool,
    /// The GM has seen what will come of it.
    pub is_confirmed: bool,
}

impl Pending {
    fn new(line: String, parsed: Parsed, dice_key: DiceKey) -> Self {
        let remarks =
            parsed.warnings.iter().map(|text| TextLine::new(Tone::Warning, text)).collect();
        Self {
            line,
            parsed,
            remarks,
            author: None,
            dice_key,
            answers: vec![],
            asks_no_more: false,
            is_confirmed: false,
        }
    }

    pub fn parse(line: &str, context: Context, dice_key: DiceKey) -> Result<Self, ParseError> {
        Ok(Self::new(line.trim().into(), command::parse(line, context)?, dice_key))
    }

    /// Characters that were pasted on the screen, as if they had been loaded from a file.
    pub fn of_paste(roster: Roster, lang: Lang, dice_key: DiceKey) -> Self {
        let names: Vec<_> =
            roster.characters.iter().map(|character| character.name.clone()).collect();
        let line = say!(lang, "pasted", names = name_list(&names));
        Self::new(line, Command::from(Action::Load(roster)).into(), dice_key)
    }

    pub fn bring_the_paste_on(&mut self) {
        if let Command::Intent(Intent::Act(Action::Load(roster))) = &mut self.parsed.command {
            for character in &mut roster.characters {
                character.offstage = false;
            }
        }
        self.is_confirmed = true;
    }

    /// What it asks of the session, with the dice that have been answered so far.
    pub fn request<'a>(&'a self, intent: &'a Intent, caller: Caller) -> FullIntent<'a> {
        let mut request = self.parsed.request(intent);
        request.dice.answers = caller.asks_for_dice.then_some(&self.answers[..]);
        request.dice.asks_no_more = self.asks_no_more;
        request.dice.key = Some(self.dice_key);
        request
    }

    /// Shortens this skip of time to `span`, where `cause` comes up.
    pub fn cut_to(mut self, span: TimeSpan, cause: &Event, lang: Lang) -> Self {
        self.parsed.command = Action::Advance(span).into();
        self.line = self.as_secret(
            &format!("{} {}", command::verb(lang, "advance"), lang.shortest_span(span)),
            lang,
        );
        let span = lang.span(span);
        let remark = if let Some(thing) = cause.thing_that_runs_out() {
            say!(lang, "notice-skip-runs-out", span, thing = lang.thing(thing))
        } else {
            say!(lang, "notice-skip-cut", span)
        };
        self.remarks.push(TextLine::new(Tone::Warning, remark));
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
    pub fn interrupts_for(&self, who: CharacterId, game: &Game) -> Vec<Keyword> {
        if let Command::Intent(Intent::Act(attack)) = &self.parsed.command {
            command::useful_interrupts(game, who, attack)
        } else {
            vec![]
        }
    }
}
