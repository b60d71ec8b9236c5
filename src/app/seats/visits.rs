//! Carrying out what a seat asks, without disturbing the GM.

use crate::{
    app::{Dialogue, GameScreen, Mode, Preferences, requests::dice_call::DiceCall},
    host::{Answer, Caller, DiceQuestion, Host, QuestionId, Request, Seat, Topic},
    narrate::{Lang, TextLine, Tone, name_list, say},
    rules::{Call, CharacterId},
    web::{Act, Denial, Feed, SeatRequest, Token, Visit},
};

/// Exploding sixes have no most, but no table throws this many hits.
const MOST_HITS: i32 = 1_000;

/// One link's way to the host.
struct Sitter<'a> {
    host: &'a mut Host,
    characters: &'a [CharacterId],
    /// The GM's, in which the log keeps its commands.
    lang: Lang,
}

impl Sitter<'_> {
    /// Another's character, a hidden one and a made-up one are all refused alike.
    fn own_character(&self, arrival: u32) -> Result<CharacterId, Denial> {
        let rows = self.host.view(Seat::Players).scene().rows;
        let own = rows
            .iter()
            .find(|row| row.arrival == arrival && row.pc && self.characters.contains(&row.id));
        own.map(|row| row.id).ok_or(Denial::NotAllowed)
    }

    fn own_question(&self, id: QuestionId) -> Result<DiceQuestion, Denial> {
        let open =
            self.host.questions_for(Seat::Players).into_iter().find(|question| question.id == id);
        let Topic::Dice(dice) = open.ok_or(Denial::Stale)?.topic else {
            return Err(Denial::NotAllowed);
        };
        let is_own = dice.request.who.is_some_and(|who| self.characters.contains(&who));
        is_own.then_some(dice).ok_or(Denial::NotAllowed)
    }

    fn carry_out(&mut self, act: &Act) -> Result<(), Denial> {
        let request = match act {
            Act::Throw { question, call } => {
                let dice = self.own_question(*question)?;
                // A player gives what the dice showed, and never a finished result.
                let is_possible = |call: &Call| {
                    call.sum().is_some_and(|sum| sum <= MOST_HITS)
                        && dice.request.check(call).is_ok()
                };
                if !call.iter().all(is_possible) {
                    return Err(Denial::ImpossibleDice);
                }
                Request::Answer(*question, Answer::Dice(call.clone()))
            }
            Act::Interrupt { question, with } => {
                self.own_question(*question)?;
                Request::Answer(*question, Answer::Interrupt(with.clone()))
            }
            Act::Cancel { question } => {
                self.own_question(*question)?;
                Request::Answer(*question, Answer::Cancel)
            }
            Act::Roll { who, key } => Request::Roll(self.own_character(*who)?, key),
            Act::Propose { who, what } => Request::Propose(self.own_character(*who)?, what),
            Act::Withdraw { who } => Request::DropProposal(self.own_character(*who)?),
        };
        let caller =
            Caller { seat: Seat::Players, lang: self.lang, selected: None, asks_for_dice: true };
        self.host.request(caller, request).map_err(|_| Denial::NotAllowed)
    }
}

impl GameScreen {
    pub(in crate::app) fn receive_visits(&mut self, preferences: &Preferences) {
        let Some(visits) = self.seats.as_ref().map(|seats| seats.server.take_visits()) else {
            return;
        };
        let before = self.host.request_count();
        for visit in visits {
            match visit {
                Visit::Asks(token, request, reply) => reply(self.answer_a_seat(token, &request)),
                Visit::Follows(feed) => {
                    let Some(seats) = &mut self.seats else { continue };
                    if let Some(link) = seats.links.with_token(feed.token) {
                        seats.has_had_a_player |= !link.characters.is_empty();
                        seats.feeds.push(feed);
                        seats.is_stale = true;
                    }
                }
            }
        }
        if let Some(seats) = &mut self.seats {
            seats.feeds.retain(Feed::is_open);
        }
        if self.host.request_count() != before {
            self.show_what_the_players_did();
        }
        self.follow_the_open_question(preferences);
    }

    fn answer_a_seat(&mut self, token: Token, request: &SeatRequest) -> Result<(), Denial> {
        let lang = self.lang();
        let seats = self.seats.as_mut().ok_or(Denial::UnknownLink)?;
        let link = seats.links.with_token(token).ok_or(Denial::UnknownLink)?;
        let number = seats
            .numbers
            .get_mut(&token)
            .filter(|number| **number == request.number)
            .ok_or(Denial::Stale)?;
        Sitter { host: &mut self.host, characters: &link.characters, lang }
            .carry_out(&request.act)?;
        *number += 1;
        Ok(())
    }

    /// The GM's place in the log or in a replay stays as it is.
    fn show_what_the_players_did(&mut self) {
        if self.replay.is_none() && self.panes.position() != self.view().end() {
            let entry = self.panes.entry;
            self.catch_up();
            self.panes.entry = entry;
        }
    }

    /// Brings the prompt for dice up to date with who has answered, and who is there to.
    fn follow_the_open_question(&mut self, preferences: &Preferences) {
        let (mut prompt, call) = match std::mem::replace(&mut self.mode, Mode::Browse) {
            Mode::Typing(prompt, Dialogue::Dice(call)) => (prompt, call),
            other @ (Mode::Typing(..)
            | Mode::Browse
            | Mode::Page(_)
            | Mode::Question(..)
            | Mode::Help(_)
            | Mode::Picking(_)
            | Mode::Chapters(_)
            | Mode::Links(_)) => {
                self.mode = other;
                return;
            }
        };
        let is_open =
            self.host.questions_for(self.seat).iter().any(|question| question.id == call.id);
        let is_half_typed = !prompt.text().is_empty() && prompt.offered_from.is_none();
        match (is_open, is_half_typed) {
            (true, true) => self.mode = Mode::Typing(prompt, Dialogue::Dice(call)),
            (true, false) => self.ask_for_dice(call, None),
            (false, true) => {
                let text = say!(self.lang(), "seats-overtaken", who = call.dice.who);
                prompt.preview = Some(TextLine::new(Tone::Warning, text).into());
                self.mode = Mode::Typing(prompt, Dialogue::Overtaken);
            }
            (false, false) => self.hear_the_host(preferences),
        }
    }

    /// If the thrower's player is connected: who is still to throw, or why they have not been asked.
    pub(in crate::app) fn awaited_at_their_seats(&self, call: &DiceCall) -> Option<String> {
        self.seats
            .as_ref()
            .filter(|seats| call.dice.request.who.is_some_and(|who| seats.is_seated(who)))?;
        if self.host.questions_for(Seat::Players).iter().all(|shown| shown.id != call.id) {
            return Some(say!(self.lang(), "seats-not-asked"));
        }
        let mut names = vec![];
        for question in self.host.questions_for(self.seat) {
            if let Topic::Dice(dice) = question.topic
                && !names.contains(&dice.who)
            {
                names.push(dice.who);
            }
        }
        Some(say!(self.lang(), "seats-awaited", names = name_list(&names), count = names.len()))
    }
}
