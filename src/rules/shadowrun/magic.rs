//! Spells and their drain (B).

use serde::{Deserialize, Serialize};

use super::{Cap, Opposition, Pool, Test, Track, attack, pool::Hand, test::Trial, traits};
use crate::rules::{CharacterId, Damage, Kind, Part, Purpose, Refusal, Source, ruling::Ruling};

const LEAST_DRAIN: i32 = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub who: CharacterId,
    pub force: i32,
    /// The spell's own modifier to drain.
    pub drain: i32,
    pub modifier: i32,
    pub against: Opposition,
    pub edge: bool,
}

impl Cast {
    pub(super) fn set_up(&self, ruling: &mut Ruling) -> Result<Trial, Refusal> {
        ruling.living(self.who)?;
        let pool =
            Pool::of(self.who, &["spellcasting"], self.modifier, Some(Cap::Force(self.force)));
        let test = Test { pool, against: self.against.clone(), edge: self.edge, retries: 0 };
        Ok(Trial { kind: Kind::Cast { force: self.force }, ..test.set_up(ruling)? })
    }

    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let hits = self.set_up(ruling)?.resolve(ruling)?.hits.counted;
        let sheet = ruling.game.get(self.who)?.sheet.clone();
        let track =
            if hits > traits::rating(&sheet, "magic") { Track::Physical } else { Track::Stun };
        let parts = vec![Part(Source::Drain, (self.force + self.drain).max(LEAST_DRAIN))];
        let hand = Hand::new(
            Some(self.who),
            Purpose::Drain,
            traits::compound(&sheet, "drain").unwrap_or_default(),
        );
        let drain = Damage { who: self.who, parts, total: 0, track: Some(track), turned_by: None };
        attack::resist(ruling, Kind::Drain, hand, drain).map(drop)
    }
}
