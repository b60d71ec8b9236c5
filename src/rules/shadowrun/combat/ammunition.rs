//! Clips, and what is in them (B). Spare clips are not counted (D).

use serde::{Deserialize, Serialize};

use super::{
    Event,
    blow::Blow,
    firing,
    weapon::{self, Weapon},
};
use crate::rules::{
    Character, CharacterId, Game, Part, Refusal, Text, Track, is_zero,
    ruling::Ruling,
    shadowrun::{self, Element, Modes, OwnRefusal, Range},
};

/// What a kind of round does to one of its gun's numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Adjustment {
    By(i32),
    To(i32),
}

impl Adjustment {
    pub fn of(self, number: i32) -> i32 {
        match self {
            Self::By(change) => number + change,
            Self::To(new) => new,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ammunition {
    pub name: Text,
    pub dv: Adjustment,
    pub ap: Adjustment,
    /// The track that this ammunition damages, in place of the gun's.
    pub track: Option<Track>,
    #[serde(rename = "is_electric")]
    pub element: Element,
    /// Added to the gun's Accuracy.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub accuracy: i32,
    /// The range bands that take the place of the gun's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    /// The fire modes that take the place of the gun's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modes: Option<Modes>,
    /// What stands for `dv` and `ap` in a gun whose own figures already count flechette.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_a_flechette_gun: Option<(Adjustment, Adjustment)>,
}

impl Ammunition {
    pub const REGULAR: &str = "regular";
    const FLECHETTE: &str = "flechette";
    const GEL: &str = "gel";

    /// Ammunition that changes nothing.
    pub fn plain(name: &str) -> Self {
        Self {
            name: name.into(),
            dv: Adjustment::By(0),
            ap: Adjustment::By(0),
            track: None,
            element: Element::None,
            accuracy: 0,
            range: None,
            modes: None,
            in_a_flechette_gun: None,
        }
    }

    /// The kinds of ammunition that anyone may load.
    pub fn common() -> [Self; 7] {
        let kind = |name, dv, ap| Self {
            dv: Adjustment::By(dv),
            ap: Adjustment::By(ap),
            ..Self::plain(name)
        };
        let stun = Some(Track::Stun);
        [
            kind(Self::REGULAR, 0, 0),
            kind("apds", 0, -4),
            kind("explosive", 1, -1),
            kind("hollow-point", 1, 2),
            kind(Self::FLECHETTE, 2, 5),
            Self { track: stun, ..kind(Self::GEL, 0, 1) },
            Self {
                ap: Adjustment::To(-5),
                track: stun,
                element: Element::Electricity,
                ..kind("stick-n-shock", -2, 0)
            },
        ]
    }

    /// The changes to DV and AP. Flechette is not counted twice in a gun that is marked `(f)`.
    fn adjustments(&self, counts_flechette: bool) -> (Adjustment, Adjustment) {
        match self.in_a_flechette_gun {
            Some(its_own) if counts_flechette => its_own,
            None if counts_flechette && *self.name == *Self::FLECHETTE => {
                (Adjustment::By(0), Adjustment::By(0))
            }
            Some(_) | None => (self.dv, self.ap),
        }
    }

    pub(super) fn change(&self, blow: &mut Blow, counts_flechette: bool) {
        let (to_dv, to_ap) = self.adjustments(counts_flechette);
        let dv = Part::sum(&blow.parts);
        blow.parts.extend(Part::nonzero(
            shadowrun::PartSource::Ammunition(self.name.clone()),
            to_dv.of(dv) - dv,
        ));
        blow.ap = to_ap.of(blow.ap);
        blow.track = self.track.unwrap_or(blow.track);
        if self.element != Element::None {
            blow.element = self.element;
        }
        if *self.name == *Self::GEL {
            blow.push = 2;
        }
    }
}

/// A gun that has never been fired or reloaded is full of regular rounds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    /// The rounds fired since the gun was loaded.
    pub fired: i32,
    /// `None` for regular rounds.
    pub ammunition: Option<Ammunition>,
}

/// A gun with the Accuracy, ranges and modes that its present rounds give it.
pub fn as_loaded<'s>(game: &Game, who: CharacterId, mut gun: Weapon<'s>) -> Weapon<'s> {
    let clip = game.shadowrun.combat.clip(who, gun.name);
    if let Some(rounds) = clip.and_then(|clip| clip.ammunition.as_ref()) {
        let profile = &mut gun.profile;
        profile.accuracy = profile.accuracy.map(|own| own.saturating_add(rounds.accuracy).max(1));
        profile.handling.range = rounds.range.or(profile.handling.range);
        profile.handling.modes = rounds.modes.unwrap_or(profile.handling.modes);
    }
    gun
}

/// `None` for a weapon whose rounds are not counted.
pub fn rounds_left(game: &Game, who: CharacterId, weapon: Weapon) -> Option<i32> {
    let size = weapon.profile.handling.clip?;
    Some((size - game.shadowrun.combat.clip(who, weapon.name).map_or(0, |clip| clip.fired)).max(0))
}

/// The gun that a bare `reload` is for: the one in hand, or else the first.
pub fn usual_gun(character: &Character) -> Option<Weapon<'_>> {
    Some(weapon::in_hand(character))
        .into_iter()
        .chain(weapon::all(&character.sheet))
        .find(|&weapon| can_be_loaded(weapon))
}

fn can_be_loaded(weapon: Weapon) -> bool {
    weapon.is_a_gun() || weapon.profile.handling.clip.is_some()
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reload {
    pub who: CharacterId,
    pub weapon: Option<Text>,
    /// The ammunition to load. `None` for more of what the gun had.
    pub with: Option<Ammunition>,
}

impl Reload {
    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let who = self.who;
        let character = ruling.living(who)?;
        let gun = match &self.weapon {
            Some(name) => {
                Some(weapon::chosen(&character, Some(name))?).filter(|&gun| can_be_loaded(gun))
            }
            None => usual_gun(&character),
        };
        let gun = gun.ok_or_else(|| OwnRefusal::NothingToLoad(character.name.clone()))?;
        ruling.actor(who)?;
        let ammunition = match &self.with {
            Some(with) => (*with.name != *Ammunition::REGULAR).then(|| with.clone()),
            None => ruling
                .game
                .shadowrun
                .combat
                .clip(who, gun.name)
                .and_then(|clip| clip.ammunition.clone()),
        };
        ruling.emit(Event::Loaded {
            who,
            weapon: gun.name.clone(),
            clip: Clip { fired: 0, ammunition },
        });
        firing::steady(ruling, who);
        Ok(())
    }
}
