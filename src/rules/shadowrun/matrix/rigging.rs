//! A rigger who has jumped into a drone or a vehicle (B).

use std::sync::Arc;

use super::{Event, harm, link};
use crate::rules::{
    Character, CharacterId, Game, Modifier, Part, Purpose, Refusal, Status,
    ruling::Ruling,
    shadowrun::{
        BodyType, Limit, Mode, OwnRefusal, PartSource, Pool, Ratings, RollKind, Trait,
        dice_tests::pool::ReadyPool,
    },
};

const HOT_SIM_DICE: i32 = 1;

/// Whoever has a machine under their hand. If they pass out, its own pilot takes over (D).
pub fn rigger_of(game: &Game, machine: CharacterId) -> Option<&Arc<Character>> {
    game.character(game.shadowrun.matrix.rigger_in(machine)?).filter(|one| one.is_standing())
}

pub(super) fn jump_in(
    ruling: &mut Ruling,
    who: CharacterId,
    into: CharacterId,
) -> Result<(), Refusal> {
    let rigger = ruling.actor(who)?;
    let machine = ruling.target(who, into)?;
    let name = machine.name.clone();
    if !matches!(machine.body_type(), Some(BodyType::Drone | BodyType::Vehicle)) {
        return Err(OwnRefusal::NotAVehicle(name).into());
    }
    if !rigger.sheet.is_of_a_person() {
        return Err(OwnRefusal::NotARigger(rigger.name.clone()).into());
    }
    if let Some(other) = ruling.game.shadowrun.matrix.rigger_in(into) {
        return Err(
            OwnRefusal::Occupied { machine: name, by: ruling.game.name(Some(other)) }.into()
        );
    }
    if harm::is_bricked(&ruling.game, &machine) {
        return Err(OwnRefusal::Bricked(name).into());
    }
    ruling.emit(Event::Jumped { who, into: Some(into) });
    if rigger.mode().is_vr() { Ok(()) } else { Mode::HotSim.enter(ruling, who) }
}

/// They are back in their body, unless their link is locked.
pub(super) fn jump_out(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    if ruling.game.shadowrun.matrix.machine_of(who).is_none() {
        return Err(OwnRefusal::NotJumpedIn(ruling.game.name(Some(who))).into());
    }
    Mode::Physical.enter(ruling, who)
}

/// Whoever has left VR, in whatever way, has left their machine.
pub fn review(ruling: &mut Ruling, who: CharacterId) {
    let is_in_vr = ruling.game.character(who).is_some_and(|rigger| rigger.mode().is_vr());
    if ruling.game.shadowrun.matrix.machine_of(who).is_some() && !is_in_vr {
        ruling.emit(Event::Jumped { who, into: None });
    }
}

/// The rigger feels half of the boxes that their machine has just taken, and is dumped with its end.
pub fn after_harm(ruling: &mut Ruling, machine: CharacterId, boxes: i32) -> Result<(), Refusal> {
    let Some(rigger) = ruling.game.shadowrun.matrix.rigger_in(machine) else { return Ok(()) };
    if boxes > 0 {
        harm::biofeedback(ruling, rigger, RollKind::Biofeedback, (boxes + 1) / 2, false)?;
    }
    if ruling.game.get(machine)?.status == Status::Dead {
        link::dump(ruling, rigger)
    } else {
        Ok(())
    }
}

/// The rigger's own dice, as their machine's roll.
pub fn pool(
    game: &Game,
    machine: CharacterId,
    pool: &Pool,
    purpose: Purpose,
) -> Result<ReadyPool, Refusal> {
    let ready = pool.gather(game, purpose)?;
    Ok(ReadyPool { who: Some(machine), rigger: ready.who, ..ready })
}

/// Gunnery and Logic (D), within the weapon's own limit.
pub fn gunnery(
    game: &Game,
    rigger: &Character,
    machine: CharacterId,
    modifier: &Modifier,
    limit: Limit,
) -> Result<ReadyPool, Refusal> {
    let gunnery =
        Pool::of(rigger.id, &["gunnery", Trait::Logic.id()], modifier.clone(), Some(limit));
    let mut ready = pool(game, machine, &gunnery, Purpose::Attack)?;
    add_the_rig(&mut ready, rigger);
    Ok(ready)
}

/// Makes a driving test what it is for someone who has jumped in. Anyone else's stays as it is.
pub fn drive(game: &Game, driver: &Character, ready: &mut ReadyPool, has_its_own_limit: bool) {
    let machine = game.shadowrun.matrix.machine_of(driver.id).and_then(|who| game.character(who));
    let Some(machine) = machine else { return };
    if machine.has(Trait::Handling) && !has_its_own_limit {
        let handling = machine.rating(Trait::Handling).max(1);
        ready.limit = Some((Limit::Handling(handling), handling));
    }
    add_the_rig(ready, driver);
}

fn add_the_rig(ready: &mut ReadyPool, rigger: &Character) {
    let rig = rigger.rating(Trait::ControlRig).max(0);
    ready.parts.extend(Part::nonzero(PartSource::ControlRig, rig));
    if rigger.mode() == Mode::HotSim {
        ready.parts.push(Mode::HotSim.part(HOT_SIM_DICE));
    }
    if let Some((_, limit)) = &mut ready.limit {
        *limit += rig;
    }
}
