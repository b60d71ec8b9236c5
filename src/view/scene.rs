//! The header and the initiative pane, and a character's sheet.

use std::sync::Arc;

use super::{Audience, MatrixRow, Patient};
use crate::{
    rules::{
        Almanac, Character, CharacterId, Clock, DerivedTrait, Fatigue, Game, HouseRule, Moment,
        Name, Points, Readiness, SheetItem, SheetRoll, Status, System, Text, Value, WoundGauge,
        field::Field, forecast::forecast, fudge, ledger::Purse, shadowrun::Counter, side,
        text::split_number,
    },
    session::Session,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub title: Text,
    /// The title of the scene that the GM last began.
    pub chapter: Option<Text>,
    pub system: System,
    pub now: Moment,
    pub almanac: Almanac,
    /// The round, and the pass where the system has passes.
    pub round: Option<(i32, Option<i32>)>,
    pub rows: Vec<CharacterRow>,
    /// How many are offstage. They have no rows.
    pub offstage: usize,
    pub field: Option<Field>,
    /// Empty unless someone is hacking.
    pub matrix: Vec<MatrixRow>,
    pub house_rules: Vec<HouseRule>,
}

/// Which game it is, and when.
#[derive(Debug, Clone, PartialEq)]
pub struct Situation {
    pub title: Text,
    pub chapter: Option<Text>,
    pub clock: Clock,
    pub round: Option<(i32, Option<i32>)>,
}

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not, whatever the others are")]
pub struct CharacterRow {
    pub id: CharacterId,
    pub name: Name,
    /// What the players call them, if that is something else.
    pub known_as: Option<Text>,
    /// Lower for those who came into the story earlier.
    pub arrival: u32,
    pub pc: bool,
    pub hidden: bool,
    /// The character's side, if it is not the one that they would have anyway.
    pub side: Option<Text>,
    pub is_in_party: bool,
    pub status: Status,
    /// Dying by their wounds, but a treatment has stopped the clock.
    pub is_stable: bool,
    pub active: bool,
    /// Whether the character has acted. `None` outside the fight.
    pub readiness: Option<Readiness>,
    pub numbers: Option<Numbers>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Numbers {
    pub score: Option<i32>,
    /// Turns left this round, where there can be several.
    pub actions: Option<i32>,
    pub gauges: Vec<WoundGauge>,
    pub penalty: i32,
    pub points: Option<Points>,
    pub counters: Vec<Counter>,
    pub fatigue: Option<Fatigue>,
    /// The name of whoever they are going for.
    pub opponent: Option<Text>,
    pub foes: Vec<CharacterId>,
    pub effects: Vec<Text>,
}

impl Scene {
    /// Those still fighting come first, in order; then the fallen; then everyone else.
    pub(super) fn of(session: &Session, game: &Game) -> Self {
        let facts = game.system.facts();
        let has_passes = facts.pass_cost().is_some();
        let mut fighting: Vec<_> =
            game.order().iter().filter_map(|combatant| game.character(combatant.who)).collect();
        fighting.sort_by_key(|character| !character.is_standing());
        let mut others: Vec<_> = game
            .characters
            .iter()
            .filter(|one| !game.is_fighting(one.id) && !one.is_offstage())
            .collect();
        others.sort_by_key(|character| (!character.pc, character.status == Status::Dead));
        let row = |character: &Arc<Character>| {
            let &Character { id, pc, status, penalty, .. } = &**character;
            let combatant = game.fight.as_ref().and_then(|fight| fight.combatant(id));
            let numbers = Numbers {
                score: combatant.map(|combatant| combatant.score),
                actions: if has_passes {
                    combatant.map(|combatant| game.actions_left(combatant))
                } else {
                    None
                },
                gauges: facts.gauges(game, id),
                penalty,
                fatigue: facts.fatigue(game, id),
                counters: facts.counters(game, character),
                points: facts.points(game, character),
                opponent: game.opponent(id).map(|who| game.name(Some(who))),
                foes: facts.foes(game, id),
                effects: character.effects.iter().map(|effect| effect.label.clone()).collect(),
            };
            let appearance = game
                .known
                .appearance(character)
                .filter(|appearance| appearance.name.text != character.name);
            CharacterRow {
                id,
                name: character.name_in_a_sentence(),
                known_as: appearance.map(|appearance| appearance.name.text.clone()),
                arrival: id.0,
                pc,
                hidden: character.hidden,
                side: character.unusual_side().cloned(),
                is_in_party: character.side() == side::PARTY,
                status,
                is_stable: status == Status::Dying && game.is_stable(id),
                active: game.active() == Some(id),
                readiness: combatant.map(|combatant| combatant.readiness),
                numbers: Some(numbers),
            }
        };
        Self {
            title: Audience::Gm.title(session, game).clone(),
            chapter: game.scene.clone(),
            offstage: game.characters.iter().filter(|one| one.is_offstage()).count(),
            system: game.system,
            now: game.now,
            almanac: game.almanac.clone(),
            round: game.fight.as_ref().map(|fight| (fight.round, has_passes.then_some(fight.pass))),
            rows: fighting.into_iter().chain(others).map(row).collect(),
            field: game.field.clone(),
            matrix: MatrixRow::all(game),
            house_rules: facts.house_rules(game),
        }
    }
}

/// Everything about one character, for the GM's eyes.
pub struct CharacterSheet {
    pub system: System,
    pub now: Moment,
    pub character: Arc<Character>,
    pub gauges: Vec<WoundGauge>,
    pub attributes: Vec<DerivedTrait>,
    pub rolls: Vec<SheetRoll>,
    pub derived: Vec<DerivedTrait>,
    pub counters: Vec<Counter>,
    pub patient: Patient,
    pub purse: Purse,
    pub points: Option<Points>,
}

impl CharacterSheet {
    pub fn of(game: &Game, who: CharacterId) -> Option<Self> {
        let character = game.character(who)?.clone();
        let facts = game.system.facts();
        let patient = Patient::of(game, &character, forecast(game, who));
        let gauges = facts.gauges(game, who);
        let derived = facts.derived(game, who);
        let attributes = facts.attributes(&character);
        Some(Self {
            system: game.system,
            now: game.now,
            attributes,
            rolls: facts.rolls(game, &character),
            counters: facts.counters(game, &character),
            points: facts.points(game, &character),
            character,
            gauges,
            derived,
            patient,
            purse: game.ledger.purse(who).clone(),
        })
    }
}

impl CharacterSheet {
    /// How many they have, unless that is none.
    pub fn fudge_points(&self) -> Option<i32> {
        let left = fudge::Trait::FudgePoints.figure(&self.character);
        (self.system == System::Fudge && left > 0).then_some(left)
    }

    /// Its own rolls, each once, and then each other trait that is a level, and so is rolled as it stands.
    pub fn every_roll(&self) -> Vec<SheetRoll> {
        let mut rolls: Vec<SheetRoll> = vec![];
        for roll in &self.rolls {
            rolls.extend(
                rolls.iter().all(|earlier| earlier.item != roll.item).then(|| roll.clone()),
            );
        }
        let attributes =
            self.attributes.iter().map(|attribute| (attribute.key.into(), attribute.value));
        for (key, value) in attributes.chain(self.character.sheet.traits.iter().cloned()) {
            let item = SheetItem::Trait(key);
            if matches!(value, Value::Level { .. }) && rolls.iter().all(|roll| roll.item != item) {
                rolls.push(SheetRoll { item, value, limit: None, leads: false });
            }
        }
        rolls
    }
}

impl Scene {
    pub fn clock(&self) -> Clock {
        self.almanac.clock(self.now)
    }

    pub fn situation(&self) -> Situation {
        Situation {
            title: self.title.clone(),
            chapter: self.chapter.clone(),
            clock: self.clock(),
            round: self.round,
        }
    }
}

impl CharacterRow {
    /// "b2" for Bandit 2, and two letters for anyone else: the first, and the next that tells them from
    /// those who came earlier. The party is in capitals.
    pub fn label_on_the_field(&self, everyone: &[Self]) -> String {
        /// A longer number stands alone.
        const MOST_DIGITS: usize = 2;
        let letters = |name: &str| -> Vec<char> {
            name.chars()
                .filter(|letter| letter.is_alphanumeric())
                .flat_map(char::to_lowercase)
                .collect()
        };
        let (stem, number) = split_number(&self.name);
        let own = letters(stem);
        let mut label: String = own.iter().take(1).collect();
        if number.is_empty() {
            let earlier = everyone.iter().filter(|other| {
                other.arrival < self.arrival
                    && other.is_in_party == self.is_in_party
                    && split_number(&other.name).1.is_empty()
            });
            let rivals: Vec<_> = earlier.map(|other| letters(&other.name)).collect();
            let is_free =
                |letter: &&char| !rivals.iter().any(|rival| rival.starts_with(&[own[0], **letter]));
            label.extend(own.iter().skip(1).find(is_free).or(own.get(1)));
        } else if number.len() <= MOST_DIGITS {
            label += number;
        } else {
            label = number.into();
        }
        if self.is_in_party {
            label = label.to_uppercase();
        }
        if label.is_empty() { "?".into() } else { label }
    }

    /// Whether this is a newcomer among earlier rows, or has other wounds, score or effects.
    pub fn differs_from(&self, earlier: &[Self]) -> bool {
        let before = earlier.iter().find(|row| row.id == self.id);
        before.is_none_or(|before| before.marks() != self.marks())
    }

    fn marks(&self) -> impl PartialEq {
        let numbers = self.numbers.as_ref();
        (self.status, numbers.map(|numbers| (numbers.score, &numbers.gauges, &numbers.effects)))
    }
}
