//! Deciding an action: a scratch copy of the game that collects events as the rules run.

use std::sync::Arc;

use super::{
    Action, Character, CharacterId, Contest, Dice, Event, Game, HouseRule, Kind, Limit, Part,
    Purpose, Reading, Refusal, Request, Roll, Shape, Source, Status, System, Throw, Warning, cast,
    clock, effect, fudge, limits, shadowrun, system::Cue, turns,
};

/// Works out what an action leads to, without touching the game.
pub fn decide(game: &Game, action: &Action, dice: &mut dyn Dice) -> Result<Vec<Event>, Refusal> {
    let mut ruling = Ruling::new(game, dice);
    ruling.carry_out(action)?;
    ruling.check_size()?;
    if ruling.names_the_absent { Err(Refusal::Gone) } else { Ok(ruling.events) }
}

/// Each event is applied as it is emitted, so a later rule sees what an earlier one did.
pub(super) struct Ruling<'d> {
    pub game: Game,
    pub events: Vec<Event>,
    dice: &'d mut dyn Dice,
    dice_thrown: i32,
    /// An event was about someone who is not in the game. An action that is decided again can ask
    /// for that, since its names were looked up in a game that has changed since.
    names_the_absent: bool,
}

impl<'d> Ruling<'d> {
    pub fn new(game: &Game, dice: &'d mut dyn Dice) -> Self {
        Self { game: game.clone(), events: vec![], dice, dice_thrown: 0, names_the_absent: false }
    }

    pub fn carry_out(&mut self, action: &Action) -> Result<(), Refusal> {
        let rules = self.game.system.rules();
        match action {
            Action::Add { name, count, like, changes } => {
                cast::add(self, name, *count, like.as_ref(), changes)
            }
            Action::Set { who, changes } => cast::set(self, *who, changes),
            Action::Arm { who, weapon } => cast::arm(self, *who, weapon),
            Action::Remove(who) => cast::remove(self, who),
            Action::RemoveFallen => cast::remove_fallen(self),
            Action::Load(roster) => cast::load(self, roster),
            Action::Fight { everyone, named } => turns::begin(self, *everyone, named),
            Action::Init(scores) => turns::rescore(self, scores),
            Action::Join(named) => turns::join(self, named),
            Action::Leave(who) => turns::leave(self, who),
            Action::Next => turns::next(self),
            Action::Delay => turns::delay(self),
            Action::Turn(who) => turns::give(self, *who),
            Action::End => turns::end(self),
            Action::Damage { who, amount } => who.iter().try_for_each(|&who| {
                self.living(who)?;
                rules.damage(self, who, *amount)
            }),
            Action::Heal { who, amount } => who.iter().try_for_each(|&who| {
                self.warn_if_unhurt(who)?;
                rules.heal(self, who, *amount)
            }),
            Action::Effect { who, label, modifier, on, lasts } => {
                effect::lay(self, *who, label, *modifier, *on, *lasts)
            }
            Action::Clear { who, label } => effect::clear(self, *who, label),
            Action::Advance(span) => clock::advance(self, *span),
            Action::AdvanceToNext => clock::advance_to_next(self),
            Action::Remind { after, text } => clock::remind(self, *after, text),
            Action::Note(text) => {
                self.emit(Event::Note(text.clone()));
                Ok(())
            }
            Action::Dice { shape, modifier } => self.plain_dice(*shape, *modifier),
            Action::Rule(rule) => self.house_rule(rule),
            Action::Fudge(action) if self.game.system == System::Fudge => {
                fudge::decide(self, action)
            }
            Action::Shadowrun(action) if self.game.system == System::Shadowrun => {
                shadowrun::decide(self, action)
            }
            Action::Fudge(_) | Action::Shadowrun(_) => Err(Refusal::OtherSystem),
        }
    }

    pub fn emit(&mut self, event: impl Into<Event>) {
        let event = event.into();
        self.names_the_absent |= !self.game.admits(&event);
        self.game.apply(&event);
        self.events.push(event);
    }

    pub fn warn(&mut self, who: CharacterId, warning: Warning) {
        self.emit(Event::Warning { who: Some(who), warning });
    }

    pub fn warn_if_unhurt(&mut self, who: CharacterId) -> Result<(), Refusal> {
        if self.game.get(who)?.status == Status::Unhurt {
            self.warn(who, Warning::NotHurt);
        }
        Ok(())
    }

    pub fn cue(&mut self, cue: Cue) -> Result<(), Refusal> {
        self.game.system.rules().heed(self, cue)
    }

    pub fn check_size(&self) -> Result<(), Refusal> {
        Limit::Events.check(self.events.len() <= limits::EVENTS)
    }

    /// Nothing happens to the dead.
    pub fn living(&self, who: CharacterId) -> Result<Arc<Character>, Refusal> {
        let character = self.game.get(who)?;
        match character.status {
            Status::Dead => Err(Refusal::Dead(character.name.clone())),
            _ => Ok(character),
        }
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
        shape: Shape,
    ) -> Result<Throw, Refusal> {
        let pc = who.and_then(|who| self.game.character(who)).is_some_and(|it| it.pc);
        self.throw_as(Request { who, purpose, shape, for_player: pc && !purpose.is_on_the_clock() })
    }

    pub fn throw_as(&mut self, request: Request) -> Result<Throw, Refusal> {
        Limit::Pool.check(request.shape.count() <= limits::POOL)?;
        self.dice_thrown += request.shape.count();
        Limit::Dice.check(self.dice_thrown <= limits::DICE)?;
        let throw = self.dice.throw(&request)?;
        request.check(throw.call())?;
        Ok(throw)
    }

    /// Throws dice that are added to `parts`.
    pub fn roll_sum(
        &mut self,
        who: Option<CharacterId>,
        purpose: Purpose,
        shape: Shape,
        parts: Vec<Part>,
    ) -> Result<Roll, Refusal> {
        let throw = self.throw(who, purpose, shape)?;
        let reading = Reading::Sum(throw.call().total(Part::sum(&parts)));
        Ok(Roll { parts, throws: vec![throw], reading })
    }

    fn plain_dice(&mut self, shape: Shape, modifier: i32) -> Result<(), Refusal> {
        let parts = Part::nonzero(Source::Given, modifier).into_iter().collect();
        let roll = self.roll_sum(None, Purpose::Plain, shape, parts)?;
        self.emit(Contest::unopposed(Kind::Plain(shape), None, roll));
        Ok(())
    }

    pub fn house_rule(&mut self, rule: &HouseRule) -> Result<(), Refusal> {
        self.game.system.check_rule(rule)?;
        self.emit(Event::Rule(rule.clone()));
        Ok(())
    }
}

impl System {
    /// Refuses a house rule that is not this system's, or is badly set.
    pub fn check_rule(self, rule: &HouseRule) -> Result<(), Refusal> {
        let fits = self.rules().set_house_rule(&mut Game::new(self), rule);
        if fits { Ok(()) } else { Err(Refusal::BadRule { rule: rule.name.clone() }) }
    }
}

impl Limit {
    pub fn check(self, within: bool) -> Result<(), Refusal> {
        if within { Ok(()) } else { Err(Refusal::Past(self)) }
    }
}
