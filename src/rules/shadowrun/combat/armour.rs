//! What ordinary armour, hardened armour and a spirit's immunity do against a blow (B).

use super::blow::Blow;
use crate::rules::{
    Character, Part, Purpose, Track,
    shadowrun::{Element, PartSource, Ratings, Trait, dice_tests::pool::ReadyPool},
};

#[derive(Debug, Clone, Copy, PartialEq)]
struct Armour {
    hardened: i32,
    ordinary: i32,
}

impl Armour {
    fn total(self) -> i32 {
        self.hardened + self.ordinary
    }

    /// A negative AP comes off the hardened armour first. A positive one adds only to ordinary armour,
    /// and only where there is some.
    fn pierced_by(self, ap: i32) -> Self {
        let hardened = (self.hardened + ap.min(0)).max(0);
        let ap_left = ap + self.hardened - hardened;
        let ordinary = if self.ordinary > 0 { (self.ordinary + ap_left).max(0) } else { 0 };
        Self { hardened, ordinary }
    }
}

/// What a target has against one blow.
pub(super) struct Protection {
    /// The track that the blow would fill. `None` for Stun against a machine.
    track: Option<Track>,
    /// Less damage than this does nothing.
    stops_below: i32,
    /// Less damage than this is Stun.
    pub turns_below: i32,
    pub free_hits: i32,
    pub soak: ReadyPool,
}

impl Protection {
    pub fn of(target: &Character, blow: &Blow) -> Self {
        let against_the_element =
            blow.element.armour().map(|name| target.part(name)).filter(|part| part.value > 0);
        let passes_immunity = blow.is_magical && target.is_a_spirit();
        let whole = Armour {
            hardened: if passes_immunity { 0 } else { target.rating(Trait::Hardened).max(0) },
            ordinary: target.rating(Trait::Armour).max(0)
                + against_the_element.as_ref().map_or(0, |part| part.value),
        };
        let pierced = whole.pierced_by(blow.ap);

        let mut parts = target.pool_of(Trait::Soak);
        if whole.hardened > 0 && !target.has(Trait::Soak) {
            parts.push(target.part(Trait::Hardened));
        }
        parts.extend(against_the_element);
        // Where only `soak` is written, the armour in it is unknown, and AP counts in full.
        let is_unknown =
            target.has(Trait::Soak) && !target.has(Trait::Armour) && whole.hardened == 0;
        let dice_from_ap = if is_unknown { blow.ap } else { pierced.total() - whole.total() };
        parts.extend(Part::nonzero(PartSource::Penetration, dice_from_ap));
        parts.extend(blow.extra_soak.iter().cloned());

        let of_flesh = Self {
            track: Some(blow.track),
            stops_below: pierced.hardened,
            turns_below: pierced.total(),
            free_hits: (pierced.hardened + 1) / 2,
            soak: ReadyPool::new(Some(target.id), Purpose::Soak, parts),
        };
        if !target.is_a_machine() {
            return of_flesh;
        }
        let does_harm = target.sheet.has_a_body()
            && (blow.element == Element::Electricity || blow.track == Track::Physical);
        Self {
            track: does_harm.then_some(Track::Physical),
            stops_below: pierced.total(),
            turns_below: 0,
            ..of_flesh
        }
    }

    /// The track that so much damage fills, if it gets through at all.
    pub fn track_of(&self, damage: i32) -> Option<Track> {
        if damage < self.stops_below {
            return None;
        }
        let track = self.track?;
        Some(if damage < self.turns_below { Track::Stun } else { track })
    }
}

#[cfg(test)]
mod tests {
    use super::Armour;

    #[test]
    fn penetration_comes_off_hardened_armour_first_and_adds_only_to_ordinary() {
        let pierced = |hardened, ordinary, ap| {
            let Armour { hardened, ordinary } = Armour { hardened, ordinary }.pierced_by(ap);
            (hardened, ordinary)
        };
        assert_eq!(pierced(4, 9, -3), (1, 9));
        assert_eq!(pierced(4, 9, -6), (0, 7));
        assert_eq!(pierced(4, 9, 2), (4, 11));
        assert_eq!(pierced(4, 0, 2), (4, 0));
        assert_eq!(pierced(0, 3, -5), (0, 0));
    }
}
