//! Initiative: Agility, the dice and wounds (D).

use crate::rules::{
    CharacterId, Purpose, Refusal, Roll,
    fight::turns,
    fudge::{
        Trait,
        checks::check::{DICE, trained},
    },
    ruling::Ruling,
};

pub fn roll(ruling: &mut Ruling, who: CharacterId) -> Result<Roll, Refusal> {
    let character = ruling.game.get(who)?;
    let mut parts = Vec::from_iter(trained(&character, Trait::Agility.id()));
    parts.extend(Trait::Initiative.part(&character));
    parts.extend(
        character.sheet.bonuses_to_any([Trait::Agility.id(), Trait::Initiative.id()].into_iter()),
    );
    parts.extend(character.wound_part());
    ruling.roll_sum(Some(who), Purpose::Initiative, DICE, parts)
}

/// Under the house rule, everyone on their feet rolls again. The fallen keep their scores.
pub fn new_round(ruling: &mut Ruling) -> Result<(), Refusal> {
    if !ruling.game.fudge.house.rolls_each_round {
        return Ok(());
    }
    for who in ruling.game.fight()?.participants() {
        if ruling.game.is_standing(who) {
            let roll = roll(ruling, who)?;
            turns::score_roll(ruling, who, roll);
        }
    }
    Ok(())
}
