//! Who is to fight whom: as the game has it, and with more foes or fewer.

use std::{cmp::Reverse, sync::Arc};

use super::{MOST_FIGHTERS, SimulateError, dice::Random};
use crate::rules::{
    Action, Character, CharacterId, Game, Model, Refusal, Rehearsal, Text, field, side,
    text::split_number,
};

#[derive(Debug, Clone)]
pub struct Encounter {
    pub(super) game: Game,
    /// What each fight begins with, so that it rolls its own initiative.
    pub(super) opening: Option<Action>,
    /// The party first, if it is there.
    pub sides: Vec<Text>,
    pub fighters: Vec<Fighter>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fighter {
    pub who: CharacterId,
    pub name: Text,
    pub pc: bool,
    /// Its place among the sides.
    pub side: usize,
}

/// Those in the present fight, the fallen too, or else those whom `fight` would bring in.
fn takes_part(game: &Game, character: &Character) -> bool {
    if game.fight.is_some() {
        game.is_fighting(character.id) && character.side() != side::NONE
    } else {
        character.joins_fights_unasked()
    }
}

impl Encounter {
    pub fn of(game: &Game) -> Result<Self, SimulateError> {
        Self::new(game.clone(), &[])
    }

    /// `newcomers` are in the game, and yet to join any fight that is running.
    fn new(game: Game, newcomers: &[CharacterId]) -> Result<Self, SimulateError> {
        let those: Vec<_> = game
            .characters
            .iter()
            .filter(|one| takes_part(&game, one) || newcomers.contains(&one.id))
            .collect();
        if those.len() > MOST_FIGHTERS {
            return Err(SimulateError::TooManyFighters);
        }
        let mut sides: Vec<Text> = vec![];
        sides.extend(those.iter().any(|one| one.side() == side::PARTY).then(|| side::PARTY.into()));
        let mut fighters = vec![];
        for character in those {
            let side =
                sides.iter().position(|side| **side == *character.side()).unwrap_or_else(|| {
                    sides.push(character.side().into());
                    sides.len() - 1
                });
            fighters.push(Fighter {
                who: character.id,
                name: character.name.clone(),
                pc: character.pc,
                side,
            });
        }
        let opening = if game.fight.is_none() {
            Some(Action::Fight { everyone: true, named: vec![] })
        } else {
            (!newcomers.is_empty())
                .then(|| Action::Join(newcomers.iter().map(|&who| (who, None)).collect()))
        };
        let encounter = Self { game, opening, sides, fighters };
        if encounter.is_contested(&encounter.game) {
            Ok(encounter)
        } else {
            Err(SimulateError::OneSide)
        }
    }

    /// The side of each fighter who is on their feet.
    pub(super) fn standing_sides(&self, game: &Game) -> impl Iterator<Item = usize> {
        self.fighters
            .iter()
            .filter(|fighter| game.is_standing(fighter.who))
            .map(|fighter| fighter.side)
    }

    pub(super) fn is_contested(&self, game: &Game) -> bool {
        let mut sides = self.standing_sides(game);
        sides.next().is_some_and(|first| sides.any(|side| side != first))
    }

    /// The foes of the first side who are on their feet: the largest squad first, and in a squad the
    /// last added first.
    fn foes(&self) -> Vec<&Arc<Character>> {
        let others = self.fighters.iter().filter(|fighter| fighter.side != 0);
        let foes: Vec<_> = others
            .filter_map(|fighter| self.game.character(fighter.who))
            .filter(|foe| foe.is_standing())
            .collect();
        let squad_size = |foe: &Character| {
            foes.iter()
                .filter(|other| split_number(&other.name).0 == split_number(&foe.name).0)
                .count()
        };
        let mut sorted = foes.clone();
        sorted.sort_by_key(|foe| Reverse((squad_size(foe), foe.id)));
        sorted
    }

    pub fn foe_count(&self) -> usize {
        self.foes().len()
    }

    /// The name of those whom [`Self::with_foes`] adds and takes away.
    pub fn commonest_foe(&self) -> Text {
        self.foes().first().map(|foe| split_number(&foe.name).0.trim().into()).unwrap_or_default()
    }

    /// With so many foes more, or below 0 fewer. `None` if that leaves no fight.
    pub(super) fn with_foes(&self, more: i32) -> Option<Self> {
        let foes = self.foes();
        // No roll that is made here is kept.
        let [mut dice, _] = Random::for_fight(0, 0);
        let mut table = Rehearsal::new(&self.game, &mut dice);
        let mut newcomers = vec![];
        if more < 0 {
            let gone = foes.iter().take(more.unsigned_abs() as usize).map(|foe| foe.id);
            table.play(&Action::Remove(gone.collect())).ok()?;
        } else {
            newcomers = add_copies(&mut table, foes.first()?, more).ok()?;
        }
        Self::new(table.into_game(), &newcomers).ok()
    }
}

/// They arrive unhurt, and on a field stand beside their model.
fn add_copies(
    table: &mut Rehearsal,
    model: &Character,
    count: i32,
) -> Result<Vec<CharacterId>, Refusal> {
    let before = table.game().characters.len();
    let like = Some(Model::Character(model.id));
    table.play(&Action::Add {
        name: model.name.clone(),
        count: Some(count),
        like,
        changes: vec![],
    })?;
    let copies: Vec<_> = table.game().characters[before..].iter().map(|copy| copy.id).collect();
    if table.game().fight.is_some() {
        table.play(&Action::Leave(copies.clone()))?;
    }
    if let Some(hex) = table.game().hex_of(model.id) {
        let who = [&[model.id], &copies[..]].concat();
        table.play(&Action::Field(field::Action::Place { who, at: Some(hex) }))?;
    }
    Ok(copies)
}
