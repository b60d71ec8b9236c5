//! The players' proposals, as the GM meets them: one line at the foot of the screen, and three keys.

use crate::{
    app::{GameScreen, KeyAction, KeyScope, PlayAction, Preferences, Prompt},
    host::Request,
    narrate::{TextLine, Tone, message_id, say},
};

impl GameScreen {
    /// The oldest, with the keys that deal with it.
    pub fn proposal_line(&self, preferences: &Preferences) -> Option<TextLine> {
        let mut waiting = self.host.proposals_for_the_gm();
        let (_, line) = waiting.next().filter(|_| self.scope() == KeyScope::Live)?;
        let lang = self.lang();
        let keys = [
            (PlayAction::TakeProposal, message_id!("hint-take-proposal")),
            (PlayAction::EditProposal, message_id!("hint-edit-proposal")),
            (PlayAction::DeclineProposal, message_id!("hint-decline-proposal")),
        ];
        let hint = |(action, word)| {
            let key =
                preferences.keys.keys(KeyAction::Play(action), KeyScope::Live, lang).next()?;
            Some(format!("{key} {}", say!(lang, word)).replace(' ', "\u{a0}"))
        };
        let keys = keys.into_iter().filter_map(hint).collect::<Vec<_>>().join("\u{a0}\u{a0}");
        Some(TextLine::new(
            Tone::Warning,
            say!(lang, "seats-proposal", line, keys, count = waiting.count() + 1),
        ))
    }

    /// The oldest, as a line in a prompt. With none, a notice says so.
    fn oldest_proposal(&mut self) -> Option<Prompt> {
        let Some((who, line)) = self.host.proposals_for_the_gm().next() else {
            self.notice = Some(TextLine::new(Tone::Note, say!(self.lang(), "seats-no-proposal")));
            return None;
        };
        let mut prompt = Prompt::new(":", line);
        prompt.proposed_by = Some(who);
        Some(prompt)
    }

    /// If the rules refuse it, it stays in the prompt to be mended.
    pub(in crate::app) fn take_the_proposal(&mut self, preferences: &Preferences) {
        if let Some(prompt) = self.oldest_proposal() {
            self.enter_command(prompt, preferences);
        }
    }

    pub(in crate::app) fn edit_the_proposal(&mut self, preferences: &Preferences) {
        if let Some(prompt) = self.oldest_proposal() {
            self.show_command(prompt, preferences);
        }
    }

    pub(in crate::app) fn decline_the_proposal(&mut self, preferences: &Preferences) {
        if let Some(who) = self.oldest_proposal().and_then(|prompt| prompt.proposed_by) {
            let declined = self.send(Request::DropProposal(who), preferences);
            self.show_any_error(declined);
        }
    }
}
