//! What a player's keys do.

use crossterm::event::{KeyCode, KeyEvent};
use serde_json::{Map, Value};

use super::{SeatMode, SeatScreen, pages};
use crate::{
    app::{
        Input, KeyAction, KeyScope, List, ListRow, Preferences, Prompt, TerminalRequest,
        input::keys::latin,
    },
    command::{self, proposals::Offer},
    narrate::{TextLine, Tone, say},
    web::{Act, Denial},
};

/// What the rows of a list stand for.
pub enum Purpose {
    Acts(Vec<Act>),
    /// What may be proposed, each with the number of the character who would do it.
    Offers(Vec<(u32, Offer)>),
    /// The options of an offer's next choice, after those that have been made.
    Choice {
        who: u32,
        offer: Offer,
        made: Map<String, Value>,
    },
}

impl SeatScreen {
    pub(super) fn press(
        &mut self,
        key: KeyEvent,
        preferences: &Preferences,
    ) -> Option<TerminalRequest> {
        self.notice = None;
        let action = preferences.keys.action(key, KeyScope::Everywhere);
        match (std::mem::replace(&mut self.mode, SeatMode::Browse), action) {
            (SeatMode::Page(mut page), Some(KeyAction::Move(movement))) => {
                page.scroll(movement);
                self.mode = SeatMode::Page(page);
            }
            (SeatMode::Picking(mut list, purpose), Some(KeyAction::Move(movement))) => {
                list.cursor = list.cursor.map(|cursor| movement.apply(cursor, list.rows.len()));
                self.mode = SeatMode::Picking(list, purpose);
            }
            (SeatMode::Picking(list, purpose), _) if key.code == KeyCode::Enter => {
                self.pick(list.cursor?, purpose);
            }
            (SeatMode::Page(_) | SeatMode::Picking(..), _) => {}
            (SeatMode::Browse, _) => return self.browse(key),
        }
        None
    }

    /// No throw begins with a letter, so until one is begun the letters are keys.
    fn browse(&mut self, key: KeyEvent) -> Option<TerminalRequest> {
        let question =
            self.page.questions.first().map(|question| (question.id, question.can_cancel));
        let is_typing = !self.prompt.text().is_empty();
        match (latin(key.code), question) {
            (KeyCode::Enter, Some((question, _))) => match command::call(self.prompt.text().trim())
            {
                _ if !is_typing => self.ask(Act::Throw { question, call: None }),
                Some(Ok(call)) => self.ask(Act::Throw { question, call }),
                Some(Err(_)) | None => {
                    self.notice =
                        Some(TextLine::new(Tone::Bad, Denial::ImpossibleDice.word(self.lang)));
                }
            },
            (KeyCode::Esc, _) if is_typing => self.prompt = Prompt::new(&self.prompt.label, ""),
            (KeyCode::Esc, Some((question, true))) => self.ask(Act::Cancel { question }),
            (KeyCode::Char('q'), _) if !is_typing => return Some(TerminalRequest::Quit),
            (KeyCode::Char(letter), _) if letter.is_alphabetic() && !is_typing => {
                self.open_for(letter);
            }
            (_, Some(_)) => self.prompt.edit(&Input::Key(key)),
            (_, None) => {}
        }
        None
    }

    fn open_for(&mut self, letter: char) {
        match letter {
            'r' => self.list_the_rolls(),
            'p' => self.list_the_offers(),
            'i' => self.list_the_interrupts(),
            's' => self.mode = SeatMode::Page(pages::sheets(&self.page)),
            'l' => self.mode = SeatMode::Page(pages::log(&self.page, self.lang)),
            'f' => self.mode = SeatMode::Page(pages::field(&self.page, self.lang)),
            'x' => {
                if let Some(proposal) = self.page.proposals.first() {
                    self.ask(Act::Withdraw { who: proposal.who });
                }
            }
            _ => {}
        }
    }

    fn list(&mut self, title: String, rows: Vec<ListRow>, purpose: Purpose) {
        if !rows.is_empty() {
            self.mode = SeatMode::Picking(
                List { title, rows, cursor: Some(0), ..List::default() },
                purpose,
            );
        }
    }

    /// With several characters, each row says whose it is.
    fn row(&self, character: usize, name: &str, meaning: String) -> ListRow {
        let owner =
            (self.page.characters.len() > 1).then(|| self.page.characters[character].name.clone());
        ListRow { remark: owner.unwrap_or_default(), ..ListRow::new(name, meaning) }
    }

    fn list_the_rolls(&mut self) {
        let (mut rows, mut acts) = (vec![], vec![]);
        for (index, (character, pools)) in
            self.page.characters.iter().zip(&self.page.rolls).enumerate()
        {
            for pool in pools {
                let Some(key) = pool.key.clone() else { continue };
                rows.push(self.row(index, &pool.name, pool.value.clone()));
                acts.push(Act::Roll { who: character.who, key });
            }
        }
        self.list(pages::word(self.lang, "rolls"), rows, Purpose::Acts(acts));
    }

    fn list_the_offers(&mut self) {
        let (mut rows, mut all) = (vec![], vec![]);
        for (index, (character, offers)) in
            self.page.characters.iter().zip(&self.page.offers).enumerate()
        {
            rows.extend(offers.iter().map(|offer| self.row(index, &offer.label, String::new())));
            all.extend(offers.iter().map(|offer| (character.who, offer.clone())));
        }
        self.list(pages::word(self.lang, "propose"), rows, Purpose::Offers(all));
    }

    fn list_the_interrupts(&mut self) {
        let Some(question) = self.page.questions.first() else { return };
        let option = |[id, name, meaning]: &[String; 3]| {
            (
                ListRow::new(name, meaning.clone()),
                Act::Interrupt { question: question.id, with: id.clone() },
            )
        };
        let (rows, acts) = question.interrupts.iter().map(option).unzip();
        self.list(pages::word(self.lang, "first"), rows, Purpose::Acts(acts));
    }

    fn pick(&mut self, row: usize, purpose: Purpose) {
        match purpose {
            Purpose::Acts(mut acts) => self.ask(acts.swap_remove(row)),
            Purpose::Offers(mut offers) => {
                let (who, offer) = offers.swap_remove(row);
                self.go_on_proposing(who, offer, Map::new());
            }
            Purpose::Choice { who, offer, mut made } => {
                let choice = &offer.choices[made.len()];
                made.insert(choice.field.clone(), choice.options[row].0.clone());
                self.go_on_proposing(who, offer, made);
            }
        }
    }

    /// Asks for the offer's next choice, or with all of them made, proposes it.
    fn go_on_proposing(&mut self, who: u32, offer: Offer, mut made: Map<String, Value>) {
        if let Some(choice) = offer.choices.get(made.len()) {
            let rows = choice
                .options
                .iter()
                .map(|(_, label)| ListRow::new(label, String::new()))
                .collect();
            let title = format!("{}: {}", offer.label, choice.label);
            return self.list(title, rows, Purpose::Choice { who, offer, made });
        }
        made.insert("kind".into(), offer.kind.into());
        match serde_json::from_value(made.into()) {
            Ok(what) => self.ask(Act::Propose { who, what }),
            Err(_) => {
                self.notice = Some(TextLine::new(Tone::Bad, say!(self.lang, "denial-malformed")));
            }
        }
    }
}
