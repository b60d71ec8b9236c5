//! Where an entry's dice come from.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

use crate::{
    rules::{
        Call, CharacterId, Dice, DiceKind, DiceRequest, Event, Purpose, Refusal, Throw, Warning,
    },
    session::{SessionError, file::format::RecordedThrow},
};

/// One of the values after `rolled`.
#[derive(Debug, Clone, PartialEq)]
pub struct GivenThrow {
    /// Whose it is, if it names them. Otherwise it is for whoever throws next.
    pub who: Option<CharacterId>,
    /// `None` leaves the throw to the program.
    pub call: Option<Call>,
}

/// The answer to a question about one of a player character's throws.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AnsweredThrow {
    /// What was asked. Answers may come in any order, so each is kept for its own thrower.
    pub request: DiceRequest,
    /// `None` leaves the throw to the program.
    pub call: Option<Call>,
    /// The character whose player gave it from their own seat. `None` for the GM.
    pub author: Option<CharacterId>,
}

/// With the session's seed, this decides every die that the program rolls for one command.
///
/// A command keeps its key while it waits at a question, so no entry that is written meanwhile can
/// change its dice. Refusals, previews and restarts use up no key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceKey {
    /// The number that the next entry had when the command was given.
    pub entry: u32,
    /// Tells apart the commands that were given at that same number and wait together.
    pub rank: u32,
}

/// Dice as people gave them.
#[derive(Debug, Clone, Copy, Default)]
pub struct CalledDice<'a> {
    pub given: &'a [GivenThrow],
    /// The line named several characters, even if only one of them can throw.
    pub is_for_several: bool,
    /// What the players have answered so far. Without it, nobody is asked.
    pub answers: Option<&'a [AnsweredThrow]>,
    /// Nobody is asked once the answers run out.
    pub asks_no_more: bool,
    /// What the program's dice are drawn from. `None` for the first key of the next entry.
    pub key: Option<DiceKey>,
}

/// The dice for throws that have not happened yet: those given with `rolled`, then a player's
/// answer, then the program's own.
pub struct NewDice<'a> {
    /// The values after `rolled` that no throw has taken yet.
    given: Vec<&'a GivenThrow>,
    /// Who took each value that has been used, and for what.
    takers: Vec<(Option<CharacterId>, Purpose)>,
    /// The answers that no throw has taken yet.
    answers: Vec<&'a AnsweredThrow>,
    asks: bool,
    random: ChaCha8Rng,
}

impl<'a> NewDice<'a> {
    pub fn new(seed: u64, next_entry: u32, called: CalledDice<'a>) -> Self {
        let DiceKey { entry, rank } = called.key.unwrap_or(DiceKey { entry: next_entry, rank: 0 });
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&entry.to_le_bytes());
        key[12..16].copy_from_slice(&rank.to_le_bytes());
        Self {
            given: called.given.iter().collect(),
            takers: vec![],
            answers: called.answers.unwrap_or_default().iter().collect(),
            asks: called.answers.is_some() && !called.asks_no_more,
            random: ChaCha8Rng::from_seed(key),
        }
    }

    /// A copy that goes on with the same dice of the program's, and with nobody else's.
    pub fn program_only(&self) -> Self {
        let mut random = ChaCha8Rng::from_seed(self.random.get_seed());
        random.set_word_pos(self.random.get_word_pos());
        Self { given: vec![], takers: vec![], answers: vec![], asks: false, random }
    }

    pub fn has_rolled(&self) -> bool {
        self.random.get_word_pos() > 0
    }

    /// The next value for a throw: one that names its thrower, or else one that names nobody.
    fn take_given(&mut self, request: &DiceRequest) -> Option<&'a GivenThrow> {
        let named =
            self.given.iter().position(|given| given.who.is_some() && given.who == request.who);
        // A value that an attack has left over, as a soak is after a miss, is not for whom it brings on.
        let is_drawn_in = request.purpose == Purpose::Initiative
            && self.takers.iter().any(|&(_, purpose)| purpose == Purpose::Attack);
        let index = named
            .or_else(|| self.given.iter().position(|given| given.who.is_none() && !is_drawn_in))?;
        self.takers.push((request.who, request.purpose));
        Some(self.given.remove(index))
    }

    /// Drops the values that name those who threw in a deed before it was corrected, and throw no more.
    pub fn drop_those_of(&mut self, earlier: &[RecordedThrow]) {
        let threw = |who| earlier.iter().any(|thrown| thrown.who == Some(who));
        self.given.retain(|given| !given.who.is_some_and(threw));
        // A pool that has shrunk to nothing takes no value, and its old one cannot have gone astray.
        if self.takers.is_empty() {
            let fell = |call: &Call| earlier.iter().any(|thrown| thrown.throw.call() == call);
            self.given.retain(|given| !given.call.as_ref().is_some_and(fell));
        }
    }

    /// How many values were left over, as the soak is after a miss. That is refused wherever it may
    /// mean that another value went to the wrong throw.
    pub fn spare(&self, is_for_several: bool) -> Result<usize, SessionError> {
        let has_shifted = matches!(self.takers.last(), None | Some((_, Purpose::Soak)));
        let is_named = self.given.iter().any(|given| given.who.is_some());
        if self.given.is_empty() || !(is_for_several || has_shifted || is_named) {
            return Ok(self.given.len());
        }
        let throwers = self.takers.iter().map(|&(who, _)| who).collect();
        Err(SessionError::SpareDice { count: self.given.len(), throwers })
    }

    /// Sampled here, since rand's own ranges change between its versions.
    fn face(&mut self, (low, high): (i32, i32)) -> i32 {
        let sides = (high - low + 1).max(1) as u32;
        loop {
            let drawn = self.random.next_u32();
            if drawn < u32::MAX - u32::MAX % sides {
                return low + (drawn % sides) as i32;
            }
        }
    }

    fn throw(&mut self, request: &DiceRequest) -> Result<RecordedThrow, Refusal> {
        match self.take_given(request) {
            Some(given) => Ok(RecordedThrow::new(
                request,
                self.called_or_rolled(given.call.as_ref(), request.shape),
            )),
            None => self.ask_or_roll(request),
        }
    }

    /// Dice that were thrown for a pool of another size are no answer, so their thrower is asked again.
    fn take_answer(&mut self, request: &DiceRequest) -> Option<&'a AnsweredThrow> {
        let is_for_it = |answer: &&AnsweredThrow| {
            (answer.request.who, answer.request.purpose) == (request.who, request.purpose)
                && (answer.call.is_none() || answer.request.shape == request.shape)
        };
        let index = self.answers.iter().position(is_for_it)?;
        Some(self.answers.remove(index))
    }

    fn ask_or_roll(&mut self, request: &DiceRequest) -> Result<RecordedThrow, Refusal> {
        let answer = if request.for_player { self.take_answer(request) } else { None };
        if answer.is_none() && request.for_player && self.asks {
            return Err(Refusal::DiceNeeded(*request));
        }
        let throw =
            self.called_or_rolled(answer.and_then(|answer| answer.call.as_ref()), request.shape);
        let author = answer.and_then(|answer| answer.author);
        Ok(RecordedThrow { author, ..RecordedThrow::new(request, throw) })
    }

    fn called_or_rolled(&mut self, call: Option<&Call>, shape: DiceKind) -> Throw {
        if let Some(call) = call {
            return Throw::Called(call.clone());
        }
        let faces = (0..shape.count()).map(|_| self.face(shape.faces()));
        Throw::Program(Call::Faces(faces.collect()))
    }
}

/// Which throws the dice after `rolled` are for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GivenFor {
    /// Players are asked only for throws that have not happened yet.
    NewThrows,
    /// Each of the action's own in turn, as when it was first typed. `?` keeps what fell.
    EveryThrow,
}

/// The dice of one deed. A throw that has happened before is served again, by who threw it, why,
/// and which such throw it was.
pub struct DeedDice<'a, 'new> {
    new: &'new mut NewDice<'a>,
    given_for: GivenFor,
    /// What fell earlier, and has not been asked for this time.
    pub unused: Vec<RecordedThrow>,
    /// Throws keep surplus faces, in case a correction enlarges the pool again.
    pub used: Vec<RecordedThrow>,
    /// Warnings about called dice that had to be changed to fit.
    pub warnings: Vec<Event>,
}

impl<'a, 'new> DeedDice<'a, 'new> {
    pub fn new(
        new: &'new mut NewDice<'a>,
        earlier: Vec<RecordedThrow>,
        given_for: GivenFor,
    ) -> Self {
        Self { new, given_for, unused: earlier, used: vec![], warnings: vec![] }
    }

    fn take_earlier(&mut self, request: &DiceRequest) -> Option<RecordedThrow> {
        let index = self.unused.iter().position(|earlier| {
            (earlier.who, earlier.purpose, earlier.amends)
                == (request.who, request.purpose, request.amends)
                && earlier.shape.has_the_dice_of(request.shape)
        })?;
        Some(self.unused.remove(index))
    }

    /// Serves an earlier throw for dice that may now be more or fewer. Faces are cut from the end
    /// or topped up, and a number stays, as far as the dice can show it.
    fn fit(&mut self, mut earlier: RecordedThrow, shape: DiceKind) -> Throw {
        let count = shape.count() as usize;
        let mut warning = None;
        if let Call::Faces(faces) = earlier.throw.call_mut()
            && faces.len() < count
        {
            warning = Some(Warning::ToppedUp { count: count - faces.len() });
            faces.resize_with(count, || self.new.face(shape.faces()));
            earlier.shape = shape;
        }
        let mut throw = earlier.throw.clone();
        match throw.call_mut() {
            Call::Faces(faces) => faces.truncate(count),
            Call::Number(number) | Call::Glitch(number) => {
                let called = *number;
                let possible = shape.possible_numbers();
                *number = called.clamp(*possible.start(), *possible.end());
                if *number != called {
                    warning = Some(Warning::CallCut { called, counted: *number });
                }
            }
            Call::Level(_) | Call::Score(_) => {}
        }
        if let (Some(warning), Throw::Called(_)) = (warning, &throw) {
            self.warnings.push(Event::Warning { who: earlier.who, warning });
        }
        self.used.push(earlier);
        throw
    }
}

/// Whether a call says what was called before, which the program may since have topped up.
fn repeats(call: &Call, earlier: &Throw) -> bool {
    match (call, earlier) {
        (Call::Faces(faces), Throw::Called(Call::Faces(earlier))) => earlier.starts_with(faces),
        (_, Throw::Called(earlier)) => call == earlier,
        (_, Throw::Program(_)) => false,
    }
}

impl Dice for DeedDice<'_, '_> {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let earlier = self.take_earlier(request);
        let is_retyped = self.given_for == GivenFor::EveryThrow;
        let thrown = match earlier {
            None if is_retyped && request.purpose.is_for_an_amendment() => {
                self.new.ask_or_roll(request)?
            }
            None => self.new.throw(request)?,
            Some(earlier) if is_retyped && !request.purpose.is_for_an_amendment() => {
                match self.new.take_given(request).map(|given| &given.call) {
                    Some(Some(call)) if !repeats(call, &earlier.throw) => {
                        RecordedThrow::new(request, Throw::Called(call.clone()))
                    }
                    Some(_) | None => return Ok(self.fit(earlier, request.shape)),
                }
            }
            Some(earlier) => return Ok(self.fit(earlier, request.shape)),
        };
        let throw = thrown.throw.clone();
        self.used.push(thrown);
        Ok(throw)
    }
}
