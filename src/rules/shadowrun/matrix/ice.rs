//! The programs that guard a host (B).

use serde::{Deserialize, Serialize};

use super::{Event, Hack, MatrixAction, Persona, harm};
use crate::rules::{
    Character, CharacterId, Game, Refusal, Sheet, Template, Text, Value,
    characters::character_changes::{Blueprint, join_any_fight},
    ruling::Ruling,
    shadowrun::{BodyType, OwnRefusal, Ratings, Trait},
};

pub const INITIATIVE_DICE: i32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IceKind {
    Patrol,
    Probe,
    Killer,
    Sparky,
    Black,
    Blaster,
    TarBaby,
    Track,
    Scramble,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    pub host: CharacterId,
    pub kind: IceKind,
    /// The IC's.
    pub name: Text,
}

impl Launch {
    /// The players do not know of IC until it acts.
    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let host = ruling.living(self.host)?;
        if !matches!(host.body_type(), Some(BodyType::Host(_))) {
            return Err(OwnRefusal::NotAHost(host.name.clone()).into());
        }
        let persona = Persona::needed(&host)?;
        let body_type = BodyType::Ice(self.kind);
        let mut sheet = Sheet::default();
        sheet.set(&body_type.key().into(), Value::BodyType { body_type });
        sheet.set(&Trait::Deck.key(), Persona::as_a_deck(persona.array));
        sheet.set(&Trait::DeviceRating.key(), Value::Number(persona.rating));
        let template = Template {
            name: self.name.clone(),
            sheet: sheet.into(),
            hidden: true,
            shows_on_attack: true,
            side: Some(host.side().into()),
        };
        let who = ruling.id_for_any_name(&self.name);
        let blueprint =
            Blueprint { template, pc: false, alive: true, offstage: host.is_offstage() };
        blueprint.admit(ruling, who, self.name.clone())?;
        ruling.emit(Event::Launched { who, host: self.host });
        join_any_fight(ruling, who)
    }
}

/// What IC, or a hacker in VR, would do with its turn: strike at the intruder who is deepest in.
/// `None` for anyone else, and if there is no intruder.
pub fn suggested_hack(game: &Game, guard: &Character) -> Option<Hack> {
    let matrix = &game.shadowrun.matrix;
    let is_a_hacker = |one: &Character| {
        Persona::of(&one.sheet).is_some_and(Persona::can_hack) && !harm::is_bricked(game, one)
    };
    let is_in_the_matrix = guard.mode().is_vr() || !guard.sheet.has_a_body();
    if !is_in_the_matrix || !is_a_hacker(guard) || matrix.machine_of(guard.id).is_some() {
        return None;
    }
    let depth = |one: &Character| {
        let marks = matrix.marks(one.id, matrix.holder(guard.id)) + matrix.marks(guard.id, one.id);
        (marks, matrix.overwatch(one.id).score, one.mode().is_vr())
    };
    let intruders = game.characters.iter().filter(|one| {
        one.side() != guard.side() && one.is_standing() && !one.is_offstage() && is_a_hacker(one)
    });
    let online = intruders.filter(|one| depth(one) > (0, 0, false));
    let target = online.max_by_key(|one| depth(one))?.id;
    Some(Hack { who: guard.id, target, action: MatrixAction::Spike, ..Hack::default() })
}
