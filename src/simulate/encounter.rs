//! Who is to fight whom: as the game has it, and with more foes or fewer.

use std::{cmp::Reverse, sync::Arc};

use super::{MOST_FIGHTERS, SimulateError, dice::Random};
use crate::rules::{
    Action, Change, Character, CharacterId, Game, Model, Modifier, Refusal, Rehearsal, Text, field,
    side, text::split_number,
};

/// What the GM has said of who fights.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lineup {
    /// They fight alone, or join a fight that is running. With none, it is as `fight` would have it.
    pub named: Vec<CharacterId>,
    /// The fighters who are surprised as the fight begins, or tested for surprise.
    pub surprised: Vec<CharacterId>,
}

#[derive(Debug, Clone)]
pub struct Encounter {
    pub(super) game: Game,
    lineup: Lineup,
    /// What each fight begins with, so that it rolls its own initiative.
    pub(super) opening: Vec<Action>,
    /// The party first, if it is there.
    pub sides: Vec<Text>,
    pub fighters: Vec<Fighter>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fighter {
    pub who: CharacterId,
    pub name: Text,
    pub pc: bool,
    /// The index of the fighter's side among the encounter's sides.
    pub side: usize,
    /// Whether the fighter is on their feet when the encounter begins.
    pub is_standing: bool,
}

impl Lineup {
    /// The fallen of a running fight are in it too.
    fn has(&self, game: &Game, character: &Character) -> bool {
        if !character.sheet.has_a_body() {
            false
        } else if self.named.contains(&character.id) {
            true
        } else if game.fight.is_some() {
            game.is_fighting(character.id) && character.side() != side::NONE
        } else {
            let is_the_other_side =
                character.side() == side::PARTY && self.names_one_side_of_foes(game);
            (self.named.is_empty() || is_the_other_side) && character.joins_fights_unasked()
        }
    }

    /// `simulate guards` is the guards against the party.
    fn names_one_side_of_foes(&self, game: &Game) -> bool {
        let mut sides = self.named.iter().filter_map(|&who| Some(game.character(who)?.side()));
        sides.next().is_some_and(|first| first != side::PARTY && sides.all(|side| side == first))
    }

    fn opening(&self, game: &Game, fighters: &[Fighter]) -> Vec<Action> {
        let everyone = || fighters.iter().map(|fighter| fighter.who);
        let named =
            everyone().filter(|&who| !game.is_fighting(who)).map(|who| (who, None)).collect();
        let mut opening = vec![if game.fight.is_some() {
            Action::Join(named)
        } else {
            Action::Fight { everyone: false, named }
        }];
        let who: Vec<_> = everyone().filter(|who| self.surprised.contains(who)).collect();
        if !who.is_empty() {
            opening.push(Action::Surprise { who, modifier: Modifier::default() });
        }
        opening
    }
}

impl Encounter {
    pub fn of(game: &Game, lineup: &Lineup) -> Result<Self, SimulateError> {
        let those: Vec<_> = game.characters.iter().filter(|one| lineup.has(game, one)).collect();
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
                is_standing: character.is_standing(),
            });
        }
        let opening = lineup.opening(game, &fighters);
        let encounter =
            Self { game: game.clone(), lineup: lineup.clone(), opening, sides, fighters };
        if encounter.is_contested(game) { Ok(encounter) } else { Err(SimulateError::OneSide) }
    }

    /// A copy for another thread.
    pub(super) fn unshared(&self) -> Self {
        Self { game: self.game.unshared(), ..self.clone() }
    }

    /// Those who are missing from a field that others are on. Everyone can reach them.
    pub fn off_the_field(&self) -> Vec<Text> {
        let (on, off): (Vec<_>, Vec<_>) =
            self.fighters.iter().partition(|fighter| self.game.hex_of(fighter.who).is_some());
        if on.is_empty() {
            return vec![];
        }
        off.into_iter().map(|fighter| fighter.name.clone()).collect()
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
        let named = self.fighters.iter().map(|fighter| fighter.who).collect();
        let mut lineup = Lineup { named, ..self.lineup.clone() };
        if more < 0 {
            let gone = foes.iter().take(more.unsigned_abs() as usize).map(|foe| foe.id);
            table.play(&Action::Remove(gone.collect())).ok()?;
        } else {
            let model = foes.first()?;
            let copies = add_copies(&mut table, model, more).ok()?;
            if lineup.surprised.contains(&model.id) {
                lineup.surprised.extend(&copies);
            }
            lineup.named.extend(copies);
        }
        Self::of(table.game(), &lineup).ok()
    }
}

/// Adds copies of a fighter. They arrive unhurt, and on a field stand beside the original.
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
        changes: vec![Change::Offstage(false)],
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
