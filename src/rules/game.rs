//! The state of a game, and the recording of events in it.

use std::sync::Arc;

use super::{
    Almanac, Character, CharacterId, Clock, Contest, Event, Fight, Moment, Name, Naming, Outcome,
    Presence, Refusal, Role, RollKind, Sheet, SheetItem, Status, System, Taken, Template, Text,
    Value, Weapon, care,
    field::{self, Field},
    fudge,
    knowledge::Known,
    ledger, shadowrun, stage,
    text::{same, split_number},
    time::reminders::Reminders,
};

/// Cheap to clone: what has not changed is shared.
#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    pub system: System,
    /// Only once the game has been given another than it was made with.
    pub title: Option<Text>,
    /// The title of the present scene, once one has begun.
    pub scene: Option<Text>,
    pub now: Moment,
    pub almanac: Almanac,
    /// In the order of their ids, which is the order in which the GM added them.
    pub characters: Vec<Arc<Character>>,
    pub templates: Arc<Vec<Template>>,
    pub fight: Option<Fight>,
    pub field: Option<Field>,
    pub reminders: Reminders,
    pub care: care::State,
    pub ledger: ledger::State,
    pub known: Known,
    /// Each system keeps its own state here; the one not being played stays empty.
    pub fudge: fudge::State,
    pub shadowrun: shadowrun::State,
    pub taken: Taken,
}

impl Game {
    pub fn new(system: System) -> Self {
        Self {
            system,
            title: None,
            scene: None,
            now: Moment(0),
            almanac: Almanac::default(),
            characters: vec![],
            templates: Arc::default(),
            fight: None,
            field: None,
            reminders: Reminders::default(),
            care: care::State::default(),
            ledger: ledger::State::default(),
            known: Known::default(),
            fudge: fudge::State::default(),
            shadowrun: shadowrun::State::default(),
            taken: Taken::default(),
        }
    }

    /// A copy for another thread. Two that shared their characters would slow each other down, by
    /// counting the same references.
    pub fn unshared(&self) -> Self {
        let own = |character: &Arc<Character>| {
            Arc::new(Character {
                sheet: Arc::new(Sheet::clone(&character.sheet)),
                ..Character::clone(character)
            })
        };
        Self { characters: self.characters.iter().map(own).collect(), ..self.clone() }
    }

    /// Without what no wound or roll depends on.
    #[must_use]
    pub fn without_bookkeeping(self) -> Self {
        let Self { system, now, characters, fight, care, fudge, shadowrun, .. } = self;
        Self { now, characters, fight, care, fudge, shadowrun, ..Self::new(system) }
    }

    pub fn clock(&self) -> Clock {
        self.almanac.clock(self.now)
    }

    fn place(&self, who: CharacterId) -> Option<usize> {
        // Ids count from 1, so until someone is removed each is at a place of its own number.
        let guess = (who.0 as usize).wrapping_sub(1);
        if self.characters.get(guess).is_some_and(|character| character.id == who) {
            return Some(guess);
        }
        self.characters.binary_search_by_key(&who, |character| character.id).ok()
    }

    pub fn character(&self, who: CharacterId) -> Option<&Arc<Character>> {
        self.place(who).map(|index| &self.characters[index])
    }

    pub(super) fn get(&self, who: CharacterId) -> Result<Arc<Character>, Refusal> {
        self.character(who).cloned().ok_or(Refusal::Gone)
    }

    /// Empty for nobody.
    pub fn name(&self, who: Option<CharacterId>) -> Text {
        who.and_then(|who| self.character(who))
            .map(|character| character.name.clone())
            .unwrap_or_default()
    }

    pub fn name_in_a_sentence(&self, who: Option<CharacterId>) -> Name {
        let character = who.and_then(|who| self.character(who));
        character.map(|character| character.name_in_a_sentence()).unwrap_or_default()
    }

    pub fn named(&self, name: &str) -> Option<&Arc<Character>> {
        self.characters.iter().find(|character| same(&character.name, name))
    }

    /// Those who have this name, with any number after it or none.
    pub fn squad_called(&self, name: &str) -> impl Iterator<Item = &Arc<Character>> {
        let stem = split_number(name).0;
        self.characters.iter().filter(move |character| same(split_number(&character.name).0, stem))
    }

    pub fn template(&self, name: &str) -> Option<&Template> {
        self.templates.iter().find(|template| same(&template.name, name))
    }

    pub fn is_standing(&self, who: CharacterId) -> bool {
        self.character(who).is_some_and(|character| character.is_standing())
    }

    /// Whether they are at death's door, but a treatment has stopped the clock.
    pub fn is_stable(&self, who: CharacterId) -> bool {
        self.character(who).is_some_and(|character| character.status == Status::Dying)
            && self.system.facts().outlook(self, who).treated_until.is_some()
    }

    pub fn is_fighting(&self, who: CharacterId) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.combatant(who).is_some())
    }

    /// Whom someone in a fight is going for, if that one is still up and in it.
    pub fn opponent(&self, who: CharacterId) -> Option<CharacterId> {
        let attacked = self.fight.as_ref()?.combatant(who)?.attacked;
        let opponent = self.system.facts().target(self, who).or(attacked)?;
        (self.is_standing(opponent) && self.is_fighting(opponent)).then_some(opponent)
    }

    pub fn active(&self) -> Option<CharacterId> {
        self.fight.as_ref()?.turn
    }

    /// Whether an event can follow this state. One that cannot comes from a damaged log.
    pub fn admits(&self, event: &Event) -> bool {
        match (event, event.parties()) {
            (Event::Added { who, .. }, _) => self.place(*who).is_none(),
            (Event::Rule(rule), _) => self.system.check_rule(rule).is_ok(),
            (Event::Calendar(world), _) => world.is_sound(),
            (Event::Today(name), _) => name.in_game(self).is_some(),
            (Event::Field(field::Event::Laid(Some(size))), _) => size.is_sound(),
            (Event::Clock(to), _) => (self.now..=Moment::LAST).contains(to),
            (_, (first, second)) => {
                first.into_iter().chain(second).all(|who| self.place(who).is_some())
            }
        }
    }

    /// Records an event. It decides nothing, so an old log means what it always meant.
    pub fn apply(&mut self, event: &Event) {
        if let Some(fight) = &mut self.fight {
            fight.apply(event);
        }
        match event {
            Event::Added { who, name, pc, hidden, offstage, sheet } => self.admit(Character {
                id: *who,
                name: name.clone(),
                pc: *pc,
                hidden: *hidden,
                presence: if *offstage { Presence::Prepared } else { Presence::OnStage },
                sheet: sheet.with_trait_ids(self.system),
                ..Character::default()
            }),
            Event::Removed(who) => self.forget(*who),
            Event::Stage(event) => self.restage(event),
            Event::Template(template) => self.keep(template),
            Event::Renamed { who, name } => {
                self.taken.take_name(name);
                self.change(*who, |character| character.name = name.clone());
            }
            Event::Rewritten { who, sheet } => {
                let sheet = sheet.with_trait_ids(self.system);
                self.change(*who, |character| character.sheet = sheet);
            }
            Event::Pc { who, pc } => self.change(*who, |character| character.pc = *pc),
            Event::Hidden { who, hidden } => {
                self.change(*who, |character| {
                    character.hidden = *hidden;
                    character.shows_on_attack = false;
                });
            }
            Event::LiesInWait(who) => {
                self.change(*who, |character| character.shows_on_attack = true);
            }
            Event::Side { who, side } => {
                self.change(*who, |character| character.side = Some(side.clone()));
            }
            Event::Trait { who, key, value } => self.set_trait(*who, key, *value),
            Event::Armed { who, weapon } => self.arm(*who, weapon),
            Event::Noted { who, note } => self.write(*who, |sheet| sheet.write_note(note.clone())),
            Event::Bonus { who, bonus } => self.write(*who, |sheet| sheet.add_bonus(bonus.clone())),
            Event::Heard(heard) => self.write(heard.who, |sheet| sheet.learn_its_name(heard)),
            Event::Erased { who, item } => self.erase(*who, item),
            Event::Relabelled { who, item, name } => self.relabel(*who, item, name),
            Event::Titled(title) => self.title = Some(title.clone()),
            Event::Condition { who, status, penalty, .. } => {
                self.change(*who, |character| {
                    character.penalty = *penalty;
                    character.status = *status;
                });
            }
            Event::Effect { who, effect } => {
                self.change(*who, |character| character.effects.lay(effect.clone()));
            }
            Event::EffectEnded { who, label, by_the_rules } => {
                self.change(*who, |character| character.effects.end_either(label, *by_the_rules));
            }
            Event::Contest(contest) => self.remember(contest),
            Event::Acted(who) => self.close_the_opening(*who),
            Event::FightBegan => self.fight = Some(Fight::new()),
            Event::FightEnded { .. } => self.fight = None,
            Event::Clock(now) => self.now = *now,
            Event::Calendar(world) => {
                let naming = Naming::World(world.calendar.clone());
                self.almanac.name_today(self.now, naming, world.today);
            }
            Event::Today(name) => {
                if let Some((naming, day)) = name.in_game(self) {
                    self.almanac.name_today(self.now, naming, day);
                }
            }
            Event::Reminder(reminder) => self.reminders.add(reminder.clone()),
            Event::Reminded(text) => self.reminders.fall_due(text, &self.almanac),
            Event::Forgotten(text) => _ = self.reminders.remove(text),
            Event::Rule(rule) => _ = self.system.rules().set_house_rule(self, rule),
            Event::Field(event) => Field::apply(&mut self.field, event),
            Event::Care(event) => self.care.apply(event),
            Event::Ledger(own) => {
                let (who, other) = own.parties();
                self.ledger.apply(own, self.now, [Some(who), other].map(|one| self.name(one)));
            }
            Event::Fudge(event) => self.fudge.apply(event),
            Event::Shadowrun(event) => shadowrun::apply(self, event),
            Event::Scored { .. }
            | Event::Seized(_)
            | Event::Spent { .. }
            | Event::Left(_)
            | Event::Turn(_)
            | Event::Delayed(_)
            | Event::Pass { .. }
            | Event::Round(_)
            | Event::Damage(_)
            | Event::Waited(_)
            | Event::Note(_)
            | Event::Warning { .. } => {}
        }
    }

    /// A turn ends the calling of numbers. A hidden fighter's does not, or the players could tell
    /// that there had been one.
    fn close_the_opening(&mut self, who: Option<CharacterId>) {
        let is_seen = who.is_none_or(|who| self.is_in_sight(who));
        if is_seen && let Some(fight) = &mut self.fight {
            fight.opening = false;
        }
    }

    fn forget(&mut self, who: CharacterId) {
        self.characters.retain(|character| character.id != who);
        if let Some(field) = &mut self.field {
            field.put(who, None);
        }
        self.care.forget(who);
        self.ledger.forget(who);
        self.fudge.forget(who);
        self.shadowrun.forget(who);
    }

    fn restage(&mut self, event: &stage::Event) {
        match *event {
            stage::Event::Scene(ref title) => self.scene = Some(title.clone()),
            stage::Event::Entered(who) => self.change(who, |one| one.presence = Presence::OnStage),
            stage::Event::Exited(who) => self.change(who, |one| one.presence = Presence::Gone),
        }
    }

    /// What a roll leaves behind: a weapon in the hand, or the time of a treatment.
    fn remember(&mut self, contest: &Contest) {
        let now = self.now;
        if let (RollKind::Attack { weapon }, Some(attacker)) = (&contest.kind, contest.actor) {
            self.take_in_hand(attacker, weapon);
        } else if let (Role::Suppression(weapon), Some(shooter)) =
            (contest.kind.role(), contest.actor)
        {
            self.take_in_hand(shooter, weapon);
        } else if let (Role::Treatment, Some(patient)) = (contest.kind.role(), contest.other) {
            self.change(patient, |patient| {
                patient.last_treated = Some(care::LastTreatment {
                    at: now,
                    kind: contest.kind.clone(),
                    has_failed: !matches!(contest.verdict, Some((Outcome::Success, _))),
                    was_dying: patient.status == Status::Dying,
                });
            });
        }
    }

    pub(super) fn take_in_hand(&mut self, who: CharacterId, weapon: &Text) {
        if self.character(who).is_some_and(|character| character.in_hand.as_ref() != Some(weapon)) {
            self.change(who, |character| character.in_hand = Some(weapon.clone()));
        }
    }

    fn admit(&mut self, character: Character) {
        self.taken.take_id(character.id);
        self.taken.take_name(&character.name);
        let place = self.characters.partition_point(|other| other.id < character.id);
        self.characters.insert(place, character.into());
    }

    fn keep(&mut self, template: &Template) {
        let template =
            Template { sheet: template.sheet.with_trait_ids(self.system), ..template.clone() };
        let templates = Arc::make_mut(&mut self.templates);
        match templates.iter_mut().find(|old| same(&old.name, &template.name)) {
            Some(old) => *old = Template { name: old.name.clone(), ..template },
            None => templates.push(template),
        }
    }

    fn set_trait(&mut self, who: CharacterId, key: &Text, value: Value) {
        let key = self.system.rules().trait_id(key).map_or_else(|| key.clone(), Text::from);
        let is_a_weapon_skill = self.system.facts().common_weapons().contains(&key);
        self.change(who, |character| {
            // Someone with no weapon of their own chooses again, now that they are better with one.
            character.in_hand.take_if(|_| is_a_weapon_skill && character.sheet.weapons.is_empty());
            Arc::make_mut(&mut character.sheet).set(&key, value);
        });
    }

    fn arm(&mut self, who: CharacterId, weapon: &Weapon) {
        self.change(who, |character| {
            // Someone who fought with bare hands takes up the first weapon that they get.
            character.in_hand.take_if(|_| character.sheet.weapons.is_empty());
            Arc::make_mut(&mut character.sheet).arm(weapon.clone());
        });
    }

    fn erase(&mut self, who: CharacterId, item: &SheetItem) {
        self.write(who, |sheet| _ = sheet.erase(item));
        if let SheetItem::Weapon(weapon) = item {
            self.change(who, |character| _ = character.in_hand.take_if(|held| same(held, weapon)));
            self.shadowrun.combat.move_the_clip(who, weapon, None);
        }
    }

    fn relabel(&mut self, who: CharacterId, item: &SheetItem, name: &Text) {
        self.write(who, |sheet| sheet.relabel(item, name));
        if let SheetItem::Weapon(weapon) = item {
            self.change(who, |character| {
                if character.in_hand.as_ref().is_some_and(|held| same(held, weapon)) {
                    character.in_hand = Some(name.clone());
                }
            });
            self.shadowrun.combat.move_the_clip(who, weapon, Some(name));
        }
    }

    pub(super) fn write(&mut self, who: CharacterId, change: impl FnOnce(&mut Sheet)) {
        self.change(who, |character| change(Arc::make_mut(&mut character.sheet)));
    }

    fn change(&mut self, who: CharacterId, change: impl FnOnce(&mut Character)) {
        if let Some(index) = self.place(who) {
            change(Arc::make_mut(&mut self.characters[index]));
        }
    }
}

/// Simulations and searches hand copies of a game to other threads.
const _: () = {
    const fn assert_send_and_sync<T: Send + Sync>() {}
    assert_send_and_sync::<Game>();
};
