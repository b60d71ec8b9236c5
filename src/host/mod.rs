//! The owner of a game that is being played or followed.
//!
//! A [`Seat`] sends the [`Host`] a [`Request`]. A command is either done at once, or stops at a
//! [`Question`], which the host keeps until some seat answers it. Players whose throws do not hang on
//! each other's are asked together, and may answer in any order. However many questions that takes,
//! the command is one entry, and its [`Reply`] goes to the seat that gave it.
//!
//! Invariants:
//! - Nothing else can change a [`Session`] that a host has: it lends it out only to be read.
//! - A screen reads the game through its seat's [`View`], and the players' view holds no secret.
//! - A request that fails changes nothing, and leaves any question open.

mod answer;
mod deadly;
mod error;
mod execute;
mod file;
mod line_help;
mod pending;
mod preview;
mod proposals;
mod question;
mod reply;
mod seat;
mod suggest;
mod tell;
mod unfinished;

use std::path::{Path, PathBuf};

pub use deadly::Peril;
pub use error::HostError;
use execute::Progress;
use pending::Pending;
pub use preview::Preview;
pub use proposals::Proposal;
use question::Waiting;
pub use question::{Answer, DiceQuestion, Question, QuestionId, Topic};
pub use reply::{Committed, Reply};
pub use seat::{Caller, Seat};
pub use unfinished::Unfinished;

use crate::{
    command::{Command, Context, Library, proposals::Proposed, quote, verb},
    import::{self, LibraryFolder},
    narrate::{Lang, Narrator, say},
    rules::{self, CharacterId, Purpose},
    session::{DiceKey, Intent, Session},
    view::{CharacterSheet, View},
};

pub enum Request<'a> {
    /// A typed line, which has been through [`crate::rules::text::clean`].
    Command(&'a str),
    /// Pasted text, to be read as characters.
    Paste(&'a str),
    Answer(QuestionId, Answer),
    /// A player character's roll of a trait that their player knows of, by its key.
    Roll(CharacterId, &'a str),
    /// It takes the place of any earlier proposal for that character.
    Propose(CharacterId, &'a Proposed),
    /// The player takes their proposal back, or the GM declines it.
    DropProposal(CharacterId),
    /// The GM carries out a character's proposal, by its own line or by one that they have edited.
    TakeProposal(CharacterId, &'a str),
}

pub struct Host {
    session: Session,
    /// The file that was asked for, which a rescue copy may since have taken over from.
    first_name: PathBuf,
    library: Option<LibraryFolder>,
    /// Oldest first.
    waiting: Vec<Waiting>,
    /// Replies that have not been taken yet, each with its seat and its command.
    replies: Vec<(Seat, String, Reply)>,
    /// Oldest first, and at most one for each character.
    proposals: Vec<Proposal>,
    request_count: u64,
}

impl From<Session> for Host {
    fn from(session: Session) -> Self {
        Self {
            first_name: session.path().unwrap_or_default(),
            session,
            library: None,
            waiting: vec![],
            replies: vec![],
            proposals: vec![],
            request_count: 0,
        }
    }
}

impl Host {
    /// Lets `add … like` take foes from the files in a folder.
    #[must_use]
    pub fn with_library(self, folder: &Path) -> Self {
        Self { library: Some(LibraryFolder::new(folder)), ..self }
    }

    /// What a line is read in, secrets and all.
    fn whole_context(&self, caller: Caller) -> Context<'_> {
        let library = self.library.as_ref().map(|library| library as &dyn Library);
        Context { library, ..caller.context(&self.session) }
    }

    /// What a seat may see of the game.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(&self.session, seat.audience())
    }

    /// The whole session, for what the command line prints: JSON, recaps and simulations. A screen
    /// asks for its [`Host::view`] instead.
    pub fn session(&self) -> &Session {
        &self.session
    }

    #[cfg(test)]
    pub fn into_session(self) -> Session {
        self.session
    }

    /// Handles a request. Its result is then in [`Host::take_reply`] or [`Host::questions_for`].
    pub fn request(&mut self, caller: Caller, request: Request) -> Result<(), HostError> {
        self.request_count += 1;
        match request {
            Request::Answer(id, answer) => self.answer(caller.seat, id, answer),
            Request::Command(_) | Request::Paste(_) | Request::TakeProposal(..)
                if caller.seat == Seat::Players =>
            {
                Err(HostError::NotAllowed)
            }
            Request::Command(line) => self.command(line, None, caller),
            Request::Propose(who, proposed) => self.propose(who, proposed, caller),
            Request::DropProposal(who) => self.drop_proposal(who, caller.seat),
            Request::TakeProposal(who, line) => self.take_proposal(who, line, caller),
            Request::Roll(who, key) => {
                self.roll(who, key, caller).map_err(|error| error.told_to(caller.seat))
            }
            Request::Paste(text) => self.read_paste(text, caller),
        }
    }

    /// While this stays the same, so does everything that the host holds.
    pub fn request_count(&self) -> u64 {
        self.request_count
    }

    /// The oldest reply that a seat has not had yet, with its command.
    pub fn take_reply(&mut self, seat: Seat) -> Option<(String, Reply)> {
        let index = self.replies.iter().position(|&(its_seat, ..)| its_seat == seat)?;
        let (_, line, reply) = self.replies.remove(index);
        Some((line, reply))
    }

    /// The open questions that a seat can answer. Those of the latest command come first.
    pub fn questions_for(&self, seat: Seat) -> Vec<Question> {
        let latest_first = self.waiting.iter().rev();
        latest_first.flat_map(|waiting| waiting.shown_to(seat, self.session.game())).collect()
    }

    /// What an open throw is for, as far as the players may know: the skill, or the other side of a blow.
    pub fn occasion_of(&self, id: QuestionId, lang: Lang) -> Option<String> {
        let game = self.session.game();
        let (waiting, request) = self.waiting.iter().find_map(|waiting| {
            let shown = waiting
                .shown_to(Seat::Players, game)
                .into_iter()
                .find(|question| question.id == id)?;
            if let Topic::Dice(dice) = shown.topic { Some((waiting, dice.request)) } else { None }
        })?;
        let Command::Intent(Intent::Act(action)) = &waiting.pending.parsed.command else {
            return None;
        };
        if request.purpose == Purpose::Test {
            let odds = rules::odds(game, action)
                .ok()?
                .into_iter()
                .find(|odds| odds.parties.0 == request.who)?;
            return Narrator { lang, system: game.system }.what_is_tested(&odds.kind, &odds.parts);
        }
        let mut action = action.clone();
        let (&mut attacker, &mut target) = action.parties_to_a_blow()?;
        let other = if request.who == Some(attacker) { target } else { attacker };
        Some(say!(lang, "seat-against", whom = game.known.appearance(game.character(other)?)?.name))
    }

    /// Whether an open question is about a roll that a player began, and so may drop.
    pub fn is_a_players_own(&self, id: QuestionId) -> bool {
        let own = self.waiting.iter().filter(|waiting| waiting.asker.seat == Seat::Players);
        own.flat_map(|waiting| &waiting.questions).any(|&(its_id, _)| its_id == id)
    }

    /// A key that no entry has had, and that no waiting command has.
    fn free_dice_key(&self) -> DiceKey {
        let mut key = DiceKey { entry: self.session.next_number(), rank: 0 };
        while self.waiting.iter().any(|waiting| waiting.pending.dice_key == key) {
            key.rank += 1;
        }
        key
    }

    fn command(
        &mut self,
        line: &str,
        author: Option<CharacterId>,
        caller: Caller,
    ) -> Result<(), HostError> {
        let pending = Pending::parse(line, self.whole_context(caller), self.free_dice_key())?;
        let waiting = self.go_on(Pending { author, ..pending }, caller)?;
        self.waiting.extend(waiting);
        Ok(())
    }

    /// A hidden character gets the same error as one who does not exist. So does a trait
    /// that was set in secret. A character waits for one
    /// roll at a time, so a new one takes the place of the last.
    fn roll(&mut self, who: CharacterId, key: &str, caller: Caller) -> Result<(), HostError> {
        let game = self.session.game();
        let character = game.character(who).ok_or(HostError::NotAllowed)?;
        let rolls = self.players_sheet(who)?.every_roll();
        if !rolls.iter().any(|roll| roll.trait_to_roll().is_some_and(|own| **own == *key)) {
            return Err(HostError::NotAllowed);
        }
        let name = caller.narrator(&self.session).trait_name(key);
        let line =
            format!("{} {} {}", verb(caller.lang, "roll"), quote(&character.name), quote(name));
        let pending = Pending::parse(&line, self.whole_context(caller), self.free_dice_key())?;
        let waiting = self.go_on(Pending { author: Some(who), ..pending }, caller)?;
        self.waiting.retain(|earlier| {
            (earlier.asker.seat, earlier.pending.author) != (caller.seat, Some(who))
        });
        self.waiting.extend(waiting);
        Ok(())
    }

    fn players_sheet(&self, who: CharacterId) -> Result<CharacterSheet, HostError> {
        let sheets = self.view(Seat::Players).players_sheets();
        sheets.into_iter().find(|sheet| sheet.character.id == who).ok_or(HostError::NotAllowed)
    }

    /// Takes a command as far as it can go, and returns it if it has to wait.
    fn go_on(&mut self, pending: Pending, asker: Caller) -> Result<Option<Waiting>, HostError> {
        let line = pending.line.clone();
        match execute::carry_out(&mut self.session, pending, asker)? {
            // A reply is worded for the GM. The players see what came of it in their view.
            Progress::Done(_) if asker.seat == Seat::Players => {}
            Progress::Done(reply) => self.replies.push((asker.seat, line, reply)),
            Progress::Waits(pending, topics) => {
                return Ok(Some(Waiting::new(pending, topics, asker)));
            }
        }
        Ok(None)
    }

    fn read_paste(&mut self, text: &str, caller: Caller) -> Result<(), HostError> {
        let text = import::plain_text(text.trim());
        if !text.contains('\n') || text.len() > import::document::LARGEST {
            return Err(HostError::NoCharactersInPaste);
        }
        let narrator = caller.narrator(&self.session);
        let mut import =
            import::written(&text, narrator).ok_or(HostError::NoCharactersInPaste)??;
        let topic = if import.roster.characters.iter().any(|one| one.pc == Some(true)) {
            Topic::AsRead(tell::as_read(&import))
        } else {
            import.put_offstage(self.session.game(), narrator);
            Topic::Paste(tell::as_read(&import))
        };
        let pending = Pending::of_paste(import.roster, caller.lang, self.free_dice_key());
        self.waiting.push(Waiting::new(pending.into(), vec![topic], caller));
        Ok(())
    }
}
