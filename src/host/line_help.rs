//! Help with a line that is being typed, or that was refused.
//!
//! The parser knows the whole game, so its choices and errors can name what is hidden. A seat that
//! gives no commands gets none of them.

use super::{Caller, Host, HostError, Preview, preview, suggest};
use crate::{
    command::{
        self, CommandSpec, Completion, Context,
        guide::{self, Guide},
        verb,
    },
    narrate::Lang,
    rules::CharacterId,
};

impl Host {
    fn context(&self, caller: Caller) -> Option<Context<'_>> {
        self.view(caller.seat).unfiltered().map(|_| self.whole_context(caller))
    }

    pub fn preview(&self, line: &str, caller: Caller) -> Option<Preview> {
        Some(preview::of(line, self.context(caller)?))
    }

    pub fn complete(&self, line: &str, caller: Caller) -> Completion {
        self.context(caller).map(|context| command::complete(line, context)).unwrap_or_default()
    }

    /// What the palette lists for the text before the cursor.
    pub fn guide(&self, line: &str, caller: Caller) -> Guide {
        self.context(caller).map(|context| guide::of(line, context)).unwrap_or_default()
    }

    /// The commands that can be given about one character now.
    pub fn commands_for(&self, who: CharacterId, caller: Caller) -> Vec<&'static CommandSpec> {
        let found =
            self.context(caller).and_then(|context| Some((context.game.character(who)?, context)));
        found
            .map(|(character, context)| guide::for_a_character(character, context))
            .unwrap_or_default()
    }

    /// The foes of the library and the stock, each with a line about it.
    pub fn prepared_foes(&self, caller: Caller) -> Vec<(String, String)> {
        self.context(caller).map(command::prepared_foes).unwrap_or_default()
    }

    /// The nearest whole lines that would work, in place of one that was refused with this error.
    pub fn suggestions(&self, refused: &str, error: &HostError, caller: Caller) -> Vec<String> {
        let Some(context) = self.context(caller) else { return vec![] };
        suggest::instead_of(refused, error, context)
    }

    /// The command that would give an entry again as it stands, and the byte of it at which a change
    /// is likeliest to be wanted.
    pub fn line_to_correct(&self, entry: u32, caller: Caller) -> (String, usize) {
        let Some(context) = self.context(caller) else { return Default::default() };
        let text = command::as_typed(context, entry).unwrap_or_default();
        let line = format!("{} {entry} {text}", verb(caller.lang, "correct"));
        let name_end = command::parse(&line, context).ok().and_then(|read| read.last_name_end);
        let cursor = name_end.unwrap_or(line.len());
        (line, cursor)
    }

    pub fn describe(&self, error: &HostError, lang: Lang) -> String {
        error.describe(&self.session, lang)
    }
}
