//! The way in to the rules: which of them decides each action.

use std::collections::BTreeSet;

use super::{
    Action, CharacterId, Dice, Event, Game, Gender, Hindsight, HouseRule, Refusal, Sum, System,
    care,
    characters::{character_changes, effect, roster, stage},
    field,
    fight::{surprise, turns},
    fudge, ledger,
    ruling::Ruling,
    several, shadowrun,
    time::{clock, dating, reminders},
};

/// Works out what an action leads to, without touching the game.
pub fn decide(
    game: &Game,
    action: &Action,
    dice: &mut dyn Dice,
    hindsight: Hindsight,
) -> Result<Vec<Event>, Refusal> {
    let mut ruling = Ruling::new(game, dice);
    ruling.hindsight = hindsight;
    ruling.decide(action)?;
    ruling.finish()
}

/// A copy of a game on which one action after another is decided and takes effect, with nothing
/// logged. It is [`decide`] and [`Game::apply`], without a fresh copy of the game for each action.
pub struct Rehearsal<'d>(Ruling<'d>);

impl<'d> Rehearsal<'d> {
    pub fn new(game: &Game, dice: &'d mut dyn Dice) -> Self {
        Self(Ruling::new(game, dice))
    }

    pub fn game(&self) -> &Game {
        &self.0.game
    }

    /// An action that is refused may have been carried out in part.
    pub fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        self.0.begin_afresh();
        self.0.decide(action)
    }

    /// The events of the last action.
    pub fn events(&self) -> &[Event] {
        &self.0.events
    }

    /// Everyone at whom the last action struck, once each.
    pub fn those_attacked(&self) -> BTreeSet<CharacterId> {
        self.0.events.iter().filter_map(|event| event.blow()?.other).collect()
    }

    /// Plays a move whose route has been found already.
    pub fn walk(&mut self, who: CharacterId, route: &field::Route) -> Result<(), Refusal> {
        self.0.begin_afresh();
        field::walk(&mut self.0, who, route)
    }
}

impl Ruling<'_> {
    fn decide(&mut self, action: &Action) -> Result<(), Refusal> {
        for heard in std::mem::take(&mut self.hindsight.meaning.heard) {
            if self
                .game
                .character(heard.who)
                .is_some_and(|character| character.sheet.key(Gender::KEY).is_none())
            {
                self.emit(Event::Heard(heard));
            }
        }
        self.carry_out(action)?;
        stage::join_those_drawn_in(self)?;
        if let Some(mark) = self.hindsight.meaning.turn.take() {
            mark.go_to(self)?;
        }
        for amendment in std::mem::take(&mut self.hindsight.meaning.amendments) {
            amendment.found_no_roll(self)?;
        }
        Ok(())
    }

    pub fn carry_out(&mut self, action: &Action) -> Result<(), Refusal> {
        let rules = self.game.system.rules();
        match action {
            Action::Add { name, count, like, changes } => {
                character_changes::add(self, name, *count, like.as_ref(), changes)
            }
            Action::Template { name, like, changes, weapon } => character_changes::make_template(
                self,
                name,
                like.as_ref(),
                changes,
                weapon.as_ref(),
            ),
            Action::Each(actions) => several::each(self, actions),
            Action::AgainstOne(rolls) => several::against_one(self, rolls),
            Action::Together(together) => together.decide(self),
            Action::Surprise { who, modifier } => surprise::surprise(self, who, modifier),
            Action::Set { who, changes } => character_changes::set(self, *who, changes),
            Action::Arm { who, weapon } => character_changes::arm(self, *who, weapon),
            Action::Remove(who) => character_changes::remove(self, who),
            Action::RemoveFallen => character_changes::remove_fallen(self),
            Action::Shelve(those) => character_changes::shelve(self, those),
            Action::Stage(action) => stage::decide(self, action),
            Action::Load(roster) => roster::load(self, roster),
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
            Action::Remind { after, text } => reminders::remind(self, *after, text, None),
            Action::RemindEvery { every, text } => {
                let now = self.game.now;
                let first = every.next(now, now, &self.game.almanac);
                reminders::remind(self, first - now, text, Some(*every))
            }
            Action::RemindAt { due, text } => {
                reminders::remind(self, *due - self.game.now, text, None)
            }
            Action::Forget(text) => reminders::forget(self, text),
            Action::Date(name) => dating::name_today(self, name),
            Action::Note(text) => {
                self.emit(Event::Note(text.clone()));
                Ok(())
            }
            Action::Title(title) => {
                self.emit(Event::Titled(title.clone()));
                Ok(())
            }
            Action::Dice { shape, modifier } => Sum::of(*shape, *modifier).decide(self),
            Action::Sum(sum) => sum.decide(self),
            Action::Field(action) => field::decide(self, action),
            Action::Care(action) => care::decide(self, action),
            Action::Ledger(action) => ledger::decide(self, action),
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

    pub fn house_rule(&mut self, rule: &HouseRule) -> Result<(), Refusal> {
        self.game.system.check_rule(rule)?;
        self.emit(Event::Rule(rule.clone()));
        Ok(())
    }
}
