//! Going round the players for their initiative scores, which become one `init` command.

use crate::{
    app::{Dialogue, GameScreen, Mode, Preferences, Prompt},
    command::{self, quote, verb},
    narrate::{TextLine, Tone, say},
    rules::Text,
    view::CharacterRow,
};

pub struct InitiativeCall {
    players: Vec<Player>,
    /// The index of the one who is being asked.
    asked: usize,
}

struct Player {
    name: Text,
    score: i32,
    called: Option<i32>,
}

impl GameScreen {
    pub(in crate::app) fn call_initiative(&mut self) {
        let mut rows: Vec<_> =
            self.panes.scene.rows.iter().filter(|row| row.pc && !row.status.is_fallen()).collect();
        // They are asked in the order they were added, which does not change from round to round.
        rows.sort_by_key(|row| row.id);
        let player = |row: &CharacterRow| {
            Some(Player {
                name: row.name.text.clone(),
                score: row.numbers.as_ref()?.score?,
                called: None,
            })
        };
        let players: Vec<_> = rows.into_iter().filter_map(player).collect();
        if players.is_empty() {
            self.notice = Some(TextLine::new(Tone::Bad, say!(self.lang(), "notice-no-players")));
            return;
        }
        self.ask_for_score(InitiativeCall { players, asked: 0 });
    }

    fn ask_for_score(&mut self, call: InitiativeCall) {
        let Player { name, score, called } = &call.players[call.asked];
        let called = called.map(|score| score.to_string()).unwrap_or_default();
        let mut prompt =
            Prompt::offering(say!(self.lang(), "ask-new-score", who = name) + " ", &called);
        prompt.preview =
            Some(TextLine::new(Tone::Detail, say!(self.lang(), "ask-how-keep", score)).into());
        self.mode = Mode::Typing(prompt, Dialogue::Initiative(call));
    }

    pub(in crate::app) fn previous_score(&mut self, mut call: InitiativeCall) {
        call.asked = call.asked.saturating_sub(1);
        self.ask_for_score(call);
    }

    /// An empty answer keeps the old score.
    pub(in crate::app) fn enter_score(
        &mut self,
        mut call: InitiativeCall,
        mut prompt: Prompt,
        preferences: &Preferences,
    ) {
        let lang = self.lang();
        let text = prompt.text().trim();
        let score = match command::number(text) {
            Some(Ok(score)) => Ok(Some(score)),
            Some(Err(limit)) => Err(lang.word(&limit.into())),
            None if text.is_empty() => Ok(None),
            None => Err(say!(lang, "bad-word", text, what = say!(lang, "want-number"))),
        };
        match score {
            Ok(score) => call.players[call.asked].called = score,
            Err(complaint) => {
                prompt.preview = Some(TextLine::new(Tone::Bad, complaint).into());
                self.mode = Mode::Typing(prompt, Dialogue::Initiative(call));
                return;
            }
        }
        call.asked += 1;
        if call.asked < call.players.len() {
            self.ask_for_score(call);
        } else {
            self.finish_scores(&call, preferences);
        }
    }

    /// Writes the scores that have been called, however many that is.
    pub(in crate::app) fn finish_scores(
        &mut self,
        call: &InitiativeCall,
        preferences: &Preferences,
    ) {
        let pair = |player: &Player| Some(format!("{}={}", quote(&player.name), player.called?));
        let called: Vec<_> = call.players.iter().filter_map(pair).collect();
        if !called.is_empty() {
            self.press(&format!("{} {}", verb(self.lang(), "init"), called.join(" ")), preferences);
        }
    }
}
