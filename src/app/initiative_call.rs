//! Going round the players for their initiative scores, which become one `init` command.

use super::{Dialogue, GameScreen, Mode, Preferences, Prompt};
use crate::{
    command::{self, quote, verb},
    narrate::{TextLine, Tone, say},
    rules::Text,
};

pub struct InitiativeCall {
    /// The players still to be asked, with their scores so far. The last is being asked now.
    waiting: Vec<(Text, i32)>,
    /// `NAME=SCORE` for each new score.
    called: Vec<String>,
}

impl GameScreen {
    pub(super) fn call_initiative(&mut self) {
        let mut players: Vec<_> =
            self.panes.scene.rows.iter().filter(|row| row.pc && !row.status.is_fallen()).collect();
        // They are asked in the order they were added, which does not change from round to round.
        players.sort_by_key(|row| std::cmp::Reverse(row.id));
        let waiting: Vec<_> = players
            .iter()
            .filter_map(|row| Some((row.name.clone(), row.numbers.as_ref()?.score?)))
            .collect();
        if waiting.is_empty() {
            self.notice = Some(TextLine::new(Tone::Bad, say!(self.lang(), "notice-no-players")));
        }
        self.ask_for_score(InitiativeCall { waiting, called: vec![] });
    }

    fn ask_for_score(&mut self, call: InitiativeCall) {
        let Some((who, score)) = call.waiting.last() else { return };
        let mut prompt = Prompt::new(say!(self.lang(), "ask-new-score", who) + " ", "");
        prompt.preview =
            Some(TextLine::new(Tone::Detail, say!(self.lang(), "ask-how-keep", score)).into());
        self.mode = Mode::Typing(prompt, Dialogue::Initiative(call));
    }

    /// An empty answer keeps the old score.
    pub(super) fn enter_score(
        &mut self,
        mut call: InitiativeCall,
        mut prompt: Prompt,
        preferences: &Preferences,
    ) {
        let lang = self.lang();
        let text = prompt.text().trim();
        let score = match command::number(text) {
            Some(Ok(score)) => Ok(Some(score)),
            Some(Err(limit)) => Err(lang.size_limit(limit)),
            None if text.is_empty() => Ok(None),
            None => Err(say!(lang, "bad-word", text, what = say!(lang, "want-number"))),
        };
        match score {
            Ok(score) => {
                if let (Some((name, _)), Some(score)) = (call.waiting.pop(), score) {
                    call.called.push(format!("{}={score}", quote(&name)));
                }
            }
            Err(complaint) => {
                prompt.preview = Some(TextLine::new(Tone::Bad, complaint).into());
                self.mode = Mode::Typing(prompt, Dialogue::Initiative(call));
                return;
            }
        }
        if call.waiting.is_empty() && !call.called.is_empty() {
            self.press(&format!("{} {}", verb(lang, "init"), call.called.join(" ")), preferences);
        } else {
            self.ask_for_score(call);
        }
    }
}
