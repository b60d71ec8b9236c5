//! Who is caught by something that strikes several at once.

use crate::rules::{
    CharacterId, Game, Hex, Refusal, Status, Warning, field::FieldRefusal, ruling::Ruling,
    shadowrun,
};

/// Leaves out the dead, with a warning, and those whom a correction has taken out of the game. If
/// that is everyone, it is refused.
pub fn still_there(
    ruling: &mut Ruling,
    named: impl IntoIterator<Item = CharacterId>,
) -> Result<Vec<CharacterId>, Refusal> {
    let mut living = vec![];
    let mut first_refusal = None;
    for who in named {
        match ruling.living(who) {
            Ok(_) => living.push(who),
            Err(why) => {
                if why != Refusal::Gone {
                    ruling.warn(who, Warning::LeftOut);
                }
                first_refusal.get_or_insert(why);
            }
        }
    }
    match first_refusal {
        Some(why) if living.is_empty() => Err(why),
        Some(_) | None => Ok(living),
    }
}

/// Everyone alive on the field, and how many centimetres each is from a hex. Walls shield nobody (D).
pub fn around(game: &Game, centre: Hex) -> Vec<(CharacterId, i32)> {
    let Some(field) = &game.field else { return vec![] };
    let is_alive = |who| game.character(who).is_some_and(|one| one.status != Status::Dead);
    let living = field.places().filter(|&(who, _)| is_alive(who));
    living.map(|(who, hex)| (who, hex.distance(centre) * field.size.centimetres)).collect()
}

/// Refuses a hex that is on no field.
pub fn check_hex(game: &Game, hex: Hex) -> Result<(), Refusal> {
    let size = game.field.as_ref().ok_or(FieldRefusal::NoField)?.size;
    if size.holds(hex) { Ok(()) } else { Err(FieldRefusal::OffTheField(hex, size).into()) }
}

/// The GM hears before the dice are thrown of a friend who is in the way.
pub fn warn_of_a_friend(ruling: &mut Ruling, attacker: CharacterId, who: CharacterId) {
    let side = |who| ruling.game.character(who).map(|character| character.side());
    if side(attacker) == side(who) {
        ruling.warn(who, shadowrun::Warning::InTheWay);
    }
}
