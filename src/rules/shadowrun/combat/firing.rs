//! Bursts, recoil and aiming (B).

use serde::{Deserialize, Serialize};

use super::{Event, ammunition, weapon::Weapon};
use crate::rules::{
    Character, CharacterId, Game, Part, Refusal,
    ruling::Ruling,
    shadowrun::{Modes, OwnRefusal, PartSource, Ratings, Trait, Warning},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fire {
    #[default]
    Single,
    Burst,
    Long,
    Auto,
    Suppression,
}

impl Fire {
    pub fn rounds(self) -> i32 {
        match self {
            Self::Single => 1,
            Self::Burst => 3,
            Self::Long => 6,
            Self::Auto => 10,
            Self::Suppression => 20,
        }
    }

    pub fn is_within(self, modes: Modes) -> bool {
        match self {
            Self::Single => true,
            Self::Burst => modes.semi_automatic || modes.burst_fire,
            Self::Long => modes.burst_fire || modes.full_auto,
            Self::Auto | Self::Suppression => modes.full_auto,
        }
    }
}

/// How steady a character's hand is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stance {
    /// The rounds fired since it last cleared.
    pub recoil: i32,
    /// The dice that the next attack gains.
    pub aim: i32,
    /// The shooter has fired in their present turn.
    pub has_fired: bool,
}

fn change(ruling: &mut Ruling, who: CharacterId, change: impl FnOnce(&mut Stance)) {
    let before = ruling.game.shadowrun.combat.stance(who);
    let mut stance = before;
    change(&mut stance);
    if stance != before {
        ruling.emit(Event::Stance { who, stance });
    }
}

/// Clears recoil.
pub fn steady(ruling: &mut Ruling, who: CharacterId) {
    change(ruling, who, |stance| stance.recoil = 0);
}

/// A turn with no shot clears recoil.
pub fn end_turn(ruling: &mut Ruling, who: CharacterId) {
    change(ruling, who, |stance| {
        if !stance.has_fired {
            stance.recoil = 0;
        }
        stance.has_fired = false;
    });
}

pub fn stand_down(ruling: &mut Ruling, who: CharacterId) {
    change(ruling, who, |stance| *stance = Stance::default());
}

pub fn aim(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    ruling.living(who)?;
    let most = (ruling.actor(who)?.rating(Trait::Willpower) + 1) / 2;
    let stance = ruling.game.shadowrun.combat.stance(who);
    if stance.aim >= most {
        ruling.warn(who, Warning::AimedFully);
    }
    let aim = most.min(stance.aim + 1);
    change(ruling, who, |stance| *stance = Stance { recoil: 0, aim, ..*stance });
    ruling.emit(Event::Aimed { who, dice: aim });
    Ok(())
}

/// The rounds that go off at a pull of the trigger. A blow in melee counts as one.
pub struct Volley<'s> {
    shooter: &'s Character,
    weapon: Weapon<'s>,
    pub rounds: i32,
    /// The rounds left in the clip after this volley.
    left: Option<i32>,
    /// The rounds that the shooter has fired since recoil last cleared, these included.
    recoil: i32,
    dice_lost_to_recoil: i32,
}

impl<'s> Volley<'s> {
    /// Short of rounds, what is left is fired.
    pub fn new(
        ruling: &mut Ruling,
        shooter: &'s Character,
        weapon: Weapon<'s>,
        fire: Fire,
    ) -> Result<Self, Refusal> {
        let handling = weapon.profile.handling;
        if fire != Fire::Single && weapon.is_melee() {
            return Err(OwnRefusal::MeleeWeaponCannotFire(weapon.name.clone()).into());
        }
        let loaded = ammunition::rounds_left(&ruling.game, shooter.id, weapon);
        if loaded == Some(0) {
            return Err(OwnRefusal::Empty {
                who: shooter.name.clone(),
                weapon: weapon.name.clone(),
            }
            .into());
        }
        if !fire.is_within(handling.modes) {
            ruling.warn(shooter.id, Warning::NoSuchMode { weapon: weapon.name.clone(), fire });
        }
        let rounds = fire.rounds().min(loaded.unwrap_or(i32::MAX));
        if rounds < fire.rounds() {
            ruling.warn(shooter.id, Warning::ShortOfRounds { rounds });
        }
        let recoil = recoil_after(&ruling.game, shooter, weapon, fire, rounds);
        Ok(Self {
            shooter,
            weapon,
            rounds,
            left: loaded.map(|loaded| loaded - rounds),
            recoil,
            dice_lost_to_recoil: dice_lost(shooter, weapon, fire, recoil),
        })
    }

    /// What aiming and recoil do to the attack.
    pub fn parts(&self, ruling: &Ruling) -> impl Iterator<Item = Part> + use<> {
        let aim = Part::nonzero(
            PartSource::Aim,
            ruling.game.shadowrun.combat.stance(self.shooter.id).aim,
        );
        aim.into_iter().chain(Part::nonzero(PartSource::Recoil, -self.dice_lost_to_recoil))
    }

    /// Spends the rounds and the aim. Outside a fight each attack stands alone.
    pub fn record(&self, ruling: &mut Ruling) {
        let who = self.shooter.id;
        if let Some(left) = self.left {
            ruling.emit(Event::Fired {
                who,
                weapon: self.weapon.name.clone(),
                rounds: self.rounds,
                left,
            });
        }
        let recoil = if ruling.game.is_fighting(who) { self.recoil } else { 0 };
        let has_fired = recoil > 0 && ruling.game.active() == Some(who);
        change(ruling, who, |stance| *stance = Stance { recoil, aim: 0, has_fired });
    }
}

/// The shooter's count, once these rounds are fired.
fn recoil_after(game: &Game, shooter: &Character, weapon: Weapon, fire: Fire, rounds: i32) -> i32 {
    let handling = weapon.profile.handling;
    // A bow or a thrown knife has no kick (D).
    let has_no_kick = fire == Fire::Suppression
        || handling.modes.is_single_shot_only()
        || handling.range.is_some_and(|range| range.by_strength);
    let before = game.shadowrun.combat.stance(shooter.id).recoil;
    if !weapon.is_a_gun() {
        0
    } else if has_no_kick {
        before
    } else {
        before.saturating_add(rounds)
    }
}

/// Suppressive fire takes no penalty, even for the rounds that were fired before it.
fn dice_lost(shooter: &Character, weapon: Weapon, fire: Fire, recoil: i32) -> i32 {
    if recoil == 0 || fire == Fire::Suppression {
        return 0;
    }
    (recoil - compensation(shooter, weapon)).max(0)
}

/// The dice that recoil would take off such an attack now.
pub fn cost_of_recoil(game: &Game, shooter: &Character, weapon: Weapon, fire: Fire) -> i32 {
    dice_lost(shooter, weapon, fire, recoil_after(game, shooter, weapon, fire, fire.rounds()))
}

/// The rounds that cost no dice.
pub fn compensation(shooter: &Character, weapon: Weapon) -> i32 {
    let own = if shooter.is_a_machine() {
        shooter.rating(Trait::Body)
    } else {
        1 + (shooter.rating(Trait::Strength) + 2) / 3
    };
    own + weapon.profile.handling.recoil_compensation.unwrap_or(0)
}
