//! What the rules work on: a scratch copy of the game, its dice, and the events so far.

use std::sync::Arc;

use super::{
    Character, CharacterId, Dice, DiceKind, DiceRequest, Event, Game, Hindsight, Part, Purpose,
    Refusal, Roll, RollResult, SizeLimit, Status, Throw, TimeSpan, Warning, max, ruleset::Hook,
};

/// Players throw their own dice for standing care, in a skip of at most this long (D).
const ASKED_NURSING: TimeSpan = TimeSpan(3 * TimeSpan::DAY.0);

/// Each event is applied as it is emitted, so a later rule sees what an earlier one did.
pub struct Ruling<'d> {
    pub game: Game,
    pub events: Vec<Event>,
    /// An amendment is taken out of it once it has met its roll.
    pub hindsight: Hindsight,
    /// How long the skip of time is, during one.
    pub skip: Option<TimeSpan>,
    dice: &'d mut dyn Dice,
    dice_thrown: i32,
    /// An event was about someone who is not in the game. An action that is decided again can ask
    /// for that, since its names were looked up in a game that has changed since.
    mentions_someone_gone: bool,
}

impl<'d> Ruling<'d> {
    pub fn new(game: &Game, dice: &'d mut dyn Dice) -> Self {
        Self {
            game: game.clone(),
            events: vec![],
            hindsight: Hindsight::default(),
            skip: None,
            dice,
            dice_thrown: 0,
            mentions_someone_gone: false,
        }
    }

    /// Keeps the game as it now is, and forgets the action that led there.
    pub fn begin_afresh(&mut self) {
        self.events.clear();
        self.skip = None;
        self.dice_thrown = 0;
    }

    pub fn finish(self) -> Result<Vec<Event>, Refusal> {
        self.check_size()?;
        if self.mentions_someone_gone { Err(Refusal::Gone) } else { Ok(self.events) }
    }

    pub fn emit(&mut self, event: impl Into<Event>) {
        let event = event.into();
        self.mentions_someone_gone |= !self.game.admits(&event);
        self.game.apply(&event);
        self.events.push(event);
    }

    pub fn warn(&mut self, who: CharacterId, warning: impl Into<Warning>) {
        self.emit(Event::Warning { who: Some(who), warning: warning.into() });
    }

    pub fn warn_if_unhurt(&mut self, who: CharacterId) -> Result<(), Refusal> {
        if self.game.get(who)?.status == Status::Unhurt {
            self.warn(who, Warning::NotHurt);
        }
        Ok(())
    }

    /// Whether it is known where the turn goes, so that the rules need not choose.
    pub fn has_turn_mark(&self) -> bool {
        self.hindsight.meaning.turn.is_some()
    }

    /// Whether the clock has run, and the next round is yet to begin.
    pub fn is_between_rounds(&self) -> bool {
        let latest =
            self.events.iter().rfind(|event| matches!(event, Event::Clock(_) | Event::Round(_)));
        matches!(latest, Some(Event::Clock(_)))
    }

    pub fn call_hook(&mut self, hook: Hook) -> Result<(), Refusal> {
        self.game.system.rules().on(self, hook)
    }

    pub fn check_size(&self) -> Result<(), Refusal> {
        SizeLimit::Events.check(self.events.len() <= max::EVENTS)
    }

    /// A character who is not dead. The dead cannot be harmed or treated.
    pub fn living(&self, who: CharacterId) -> Result<Arc<Character>, Refusal> {
        let character = self.game.get(who)?;
        if character.status == Status::Dead {
            return Err(Refusal::Dead(character.name_in_a_sentence()));
        }
        Ok(character)
    }

    /// The fallen may act if the GM says so, with a warning.
    pub fn actor(&mut self, who: CharacterId) -> Result<Arc<Character>, Refusal> {
        let character = self.game.get(who)?;
        if !character.is_standing() {
            self.warn(who, Warning::Fallen);
        }
        Ok(character)
    }

    /// A living character other than the actor.
    pub fn target(&self, actor: CharacterId, who: CharacterId) -> Result<Arc<Character>, Refusal> {
        let target = self.living(who)?;
        if actor == who { Err(Refusal::Themselves(target.name.clone())) } else { Ok(target) }
    }

    pub fn throw(
        &mut self,
        who: Option<CharacterId>,
        purpose: Purpose,
        shape: DiceKind,
    ) -> Result<Throw, Refusal> {
        self.throw_as(self.request(who, purpose, shape))
    }

    pub fn request(
        &self,
        who: Option<CharacterId>,
        purpose: Purpose,
        shape: DiceKind,
    ) -> DiceRequest {
        let pc = who.and_then(|who| self.game.character(who)).is_some_and(|character| character.pc);
        let is_long_nursing = purpose == Purpose::Treatment && self.skip > Some(ASKED_NURSING);
        DiceRequest {
            who,
            purpose,
            amends: None,
            patient: None,
            shape,
            for_player: pc && !purpose.is_on_the_clock() && !is_long_nursing,
        }
    }

    pub fn throw_as(&mut self, request: DiceRequest) -> Result<Throw, Refusal> {
        SizeLimit::Pool.check(request.shape.count() <= max::POOL)?;
        self.dice_thrown += request.shape.count();
        SizeLimit::Dice.check(self.dice_thrown <= max::DICE)?;
        let throw = self.dice.throw(&request)?;
        request.check(throw.call())?;
        Ok(throw)
    }

    /// Throws dice that are added to `parts`.
    pub fn roll_sum(
        &mut self,
        who: Option<CharacterId>,
        purpose: Purpose,
        shape: DiceKind,
        parts: Vec<Part>,
    ) -> Result<Roll, Refusal> {
        let throw = self.throw(who, purpose, shape)?;
        let result = RollResult::Sum(throw.call().total(Part::sum(&parts)));
        Ok(Roll { parts, throws: vec![throw], result })
    }
}
