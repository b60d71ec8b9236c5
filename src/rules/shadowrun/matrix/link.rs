//! A user's link to the Matrix: being locked in, rebooting, and being dumped (B).

use super::{Event, MatrixAttribute, Persona, harm};
use crate::rules::{
    self, Character, CharacterId, Effect, Lasting, Modifier, Outcome, Purpose, Refusal, Status,
    TimeSpan,
    characters::effect,
    ruling::Ruling,
    shadowrun::{
        Limit, Mode, Pool, Ratings, RollKind, Trait,
        dice_tests::{
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest, gather_for_actor},
        },
    },
};

pub const CONVERGENCE_DAMAGE: i32 = 12;
pub const LINK_LOCKED: &str = "link-locked";
pub const DUMPSHOCK: &str = "dumpshock";
const DUMPSHOCK_DAMAGE: i32 = 6;
const DUMPSHOCK_DICE: i32 = -2;
/// Dumpshock lasts this many minutes, less Willpower.
const DUMPSHOCK_MINUTES: i32 = 10;

pub fn is_locked(character: &Character) -> bool {
    character.ruled_effect(LINK_LOCKED).is_some()
}

/// The first to lock a link keeps it.
pub(super) fn lock(ruling: &mut Ruling, who: CharacterId, by: CharacterId) {
    if ruling.living(who).is_ok_and(|user| !is_locked(&user)) {
        ruling.emit(Event::Locked { who, by });
        ruling.emit(rules::Event::Effect { who, effect: Effect::ruled(LINK_LOCKED, None) });
    }
}

fn release(ruling: &mut Ruling, who: CharacterId) {
    if ruling.game.character(who).is_some_and(|user| is_locked(user)) {
        ruling.emit(Effect::ruled(LINK_LOCKED, None).ending(who));
    }
}

/// A lock ends with whoever holds it.
pub fn release_those_held_by(ruling: &mut Ruling, locker: CharacterId) {
    let matrix = &ruling.game.shadowrun.matrix;
    let everyone = ruling.game.characters.iter().map(|one| one.id);
    let held: Vec<_> = everyone.filter(|&who| matrix.locker_of(who) == Some(locker)).collect();
    for who in held {
        release(ruling, who);
    }
}

/// Throws someone off the Matrix. It hurts if they were in VR.
pub(super) fn dump(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    release(ruling, who);
    let user = ruling.game.get(who)?;
    if !user.mode().is_vr() {
        return Ok(());
    }
    harm::biofeedback(ruling, who, RollKind::Dumpshock, DUMPSHOCK_DAMAGE, false)?;
    Mode::Physical.switch(ruling, &user)?;
    if ruling.game.get(who)?.status != Status::Dead {
        let minutes = (DUMPSHOCK_MINUTES - user.rating(Trait::Willpower)).max(1);
        let until = effect::end_of(&ruling.game, Lasting::Time(TimeSpan::MINUTE * minutes))?;
        let effect = Effect { modifier: DUMPSHOCK_DICE, ..Effect::ruled(DUMPSHOCK, Some(until)) };
        ruling.emit(rules::Event::Effect { who, effect });
    }
    Ok(())
}

/// It clears marks both ways, and Overwatch.
pub(super) fn reboot(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    ruling.emit(Event::Rebooted(who));
    release_those_held_by(ruling, who);
    let rigger = ruling.game.shadowrun.matrix.rigger_in(who);
    dump(ruling, rigger.unwrap_or(who))
}

/// `None` if nobody on their feet holds the link.
pub(super) fn test_to_break_the_lock(
    ruling: &mut Ruling,
    who: CharacterId,
) -> Result<Option<ReadyTest>, Refusal> {
    let user = ruling.living(who)?;
    let locker = ruling.game.shadowrun.matrix.locker_of(who);
    let Some(locker) = locker.filter(|&by| is_locked(&user) && ruling.game.is_standing(by)) else {
        return Ok(None);
    };
    let firewall = Persona::needed(&user)?.get(MatrixAttribute::Firewall);
    let limit = Limit::Matrix(MatrixAttribute::Firewall, firewall);
    let pool =
        Pool::of(who, &["hardware", Trait::Willpower.id()], Modifier::default(), Some(limit));
    let holder = ruling.game.get(locker)?;
    let mut hold = holder.parts(Trait::Logic);
    hold.push(Persona::needed(&holder)?.part(MatrixAttribute::Attack));
    Ok(Some(ReadyTest {
        kind: RollKind::JackOut.into(),
        ready: gather_for_actor(ruling, &pool, Purpose::Test)?,
        other: Some(locker),
        obstacle: Obstacle::Active(ReadyPool::new(Some(locker), Purpose::Test, hold)),
    }))
}

pub(super) fn jack_out(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    if let Some(test) = test_to_break_the_lock(ruling, who)?
        && test.resolve(ruling)?.outcome != Outcome::Success
    {
        return Ok(());
    }
    reboot(ruling, who)
}

/// What Overwatch does at 40. No lock holds against its reboot.
pub(super) fn converge(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    harm::soak(ruling, who, CONVERGENCE_DAMAGE)?;
    reboot(ruling, who)
}
