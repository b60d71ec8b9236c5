//! A pool of dice: what it is made of, its limit, and how a throw is read (T).

use serde::{Deserialize, Serialize};

use super::{
    EdgeUse, Event, Fix, Inherent, chances, edge, house::House, skills::linked_attribute, traits,
};
use crate::rules::{
    Bar, Call, Character, CharacterId, Game, Kind, Odds, Part, Purpose, Reading, Refusal, Request,
    Roll, Shape, Source, Text, Throw, ruling::Ruling,
};

const LOWEST_HIT: i32 = 5;

/// A pool as the GM named it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    pub who: Option<CharacterId>,
    pub terms: Vec<Term>,
    pub modifier: i32,
    pub limit: Option<Cap>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Dice(i32),
    Trait(Text),
}

/// Where a limit comes from.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cap {
    Given(i32),
    Accuracy(i32),
    Force(i32),
    Inherent(Inherent),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Glitch {
    None,
    #[serde(rename = "glitch")]
    Ordinary,
    Critical,
}

/// How a throw was read.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Hits {
    pub pool: i32,
    pub limit: Option<(Cap, i32)>,
    /// Before the limit.
    pub scored: i32,
    pub counted: i32,
    pub glitch: Glitch,
}

impl Pool {
    pub(super) fn of(who: CharacterId, keys: &[&str], modifier: i32, limit: Option<Cap>) -> Self {
        let terms = keys.iter().map(|&key| Term::Trait(key.into())).collect();
        Self { who: Some(who), terms, modifier, limit }
    }

    /// Works the pool out as things stand, wounds and effects included.
    pub(super) fn gather(&self, game: &Game, purpose: Purpose) -> Result<Hand, Refusal> {
        let character = self.who.map(|who| game.get(who)).transpose()?;
        let mut hand = Hand::new(self.who, purpose, vec![]);
        for term in &self.terms {
            match (term, &character) {
                (Term::Dice(dice), _) => hand.parts.push(Part(Source::Base, *dice)),
                (Term::Trait(key), Some(character)) => {
                    hand.parts.extend(trait_parts(character, key));
                }
                (Term::Trait(_), None) => return Err(Refusal::NeedsCharacter),
            }
        }
        let linked = self.keys().find_map(linked_attribute);
        let attribute = self.keys().find(|key| traits::is_attribute(key));
        if let (None, Some(linked), Some(character)) = (attribute, linked, &character) {
            hand.parts.push(traits::part(&character.sheet, linked));
        }
        hand.parts.extend(Part::nonzero(Source::Given, self.modifier));
        if let Some(character) =
            character.as_ref().filter(|_| !self.keys().any(|key| key == "soak" || key == "drain"))
        {
            hand.parts.extend(character.burdens(purpose));
        }
        let limited = !game.shadowrun.house.limits_need_a_skill()
            || self.keys().any(|key| !traits::is_attribute(key));
        let inherent = attribute.or(linked).filter(|_| limited).and_then(Inherent::of_attribute);
        hand.limit = match (self.limit.or(inherent.map(Cap::Inherent)), character) {
            (None, _) => None,
            (Some(cap @ (Cap::Given(it) | Cap::Accuracy(it) | Cap::Force(it))), _) => {
                Some((cap, it.max(1)))
            }
            (Some(cap @ Cap::Inherent(it)), Some(character)) => {
                Some((cap, traits::limit(&character.sheet, it)))
            }
            (Some(Cap::Inherent(_)), None) => return Err(Refusal::NeedsCharacter),
        };
        Ok(hand)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.terms
            .iter()
            .filter_map(|term| if let Term::Trait(key) = term { Some(&**key) } else { None })
    }
}

/// A skill that is not on the sheet counts -1 (B).
fn trait_parts(character: &Character, key: &Text) -> Vec<Part> {
    let sheet = &character.sheet;
    traits::compound(sheet, key).unwrap_or_else(|| match sheet.key(key) {
        None if linked_attribute(key).is_some() => vec![Part(Source::Untrained(key.clone()), -1)],
        written => vec![traits::part(sheet, written.unwrap_or(key))],
    })
}

/// A pool that is ready to throw.
#[derive(Debug, Clone)]
pub(super) struct Hand {
    pub who: Option<CharacterId>,
    pub purpose: Purpose,
    pub parts: Vec<Part>,
    pub limit: Option<(Cap, i32)>,
    pub explodes: bool,
}

impl Hand {
    /// With no limit and no wound penalty, as for soak, drain and recovery (B).
    pub fn new(who: Option<CharacterId>, purpose: Purpose, parts: Vec<Part>) -> Self {
        Self { who, purpose, parts, limit: None, explodes: false }
    }

    pub fn dice(&self) -> i32 {
        Part::sum(&self.parts).max(0)
    }

    /// Odds with all but the outcomes filled in.
    pub fn odds(&self, kind: Kind, other: Option<CharacterId>, bar: Bar, house: House) -> Odds {
        let (limit, glitch) =
            (self.limit.map(|(_, limit)| limit), Some(chances::glitches(self.dice(), house)));
        Odds {
            parties: (self.who, other),
            limit,
            bar,
            glitch,
            ..Odds::new(kind, self.parts.clone())
        }
    }

    /// Push the Limit: Edge in dice, sixes roll again, and no limit (B).
    pub fn push(&mut self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let who = self.who.ok_or(Refusal::NeedsCharacter)?;
        edge::spend(ruling, who, EdgeUse::Push)?;
        self.parts.push(traits::part(&ruling.game.get(who)?.sheet, "edge"));
        (self.limit, self.explodes) = (None, true);
        Ok(())
    }

    pub fn throw(self, ruling: &mut Ruling) -> Result<(Roll, Hits), Refusal> {
        let (pool, mut throws, mut glitch) = (self.dice(), vec![], Glitch::None);
        if pool > 0 {
            let first = ruling.throw(
                self.who,
                self.purpose,
                Shape::Pool { count: pool, explodes: self.explodes },
            )?;
            glitch = read_glitch(first.call(), pool, ruling.game.shadowrun.house);
            throws.push(first);
        }
        let missed = pool - throws.iter().map(hits).sum::<i32>();
        if self.explodes {
            self.rethrow_sixes(ruling, &mut throws)?;
        }
        if let Some(who) = self.who {
            glitch = apply_fixes(ruling, who, glitch, missed, &mut throws)?;
        }
        let scored = throws.iter().map(hits).sum::<i32>();
        let counted = self.limit.map_or(scored, |(_, limit)| scored.min(limit));
        let hits = Hits { pool, limit: self.limit, scored, counted, glitch };
        Ok((Roll { parts: self.parts, throws, reading: Reading::Hits(hits) }, hits))
    }

    /// Whoever threw the sixes throws them again.
    fn rethrow_sixes(&self, ruling: &mut Ruling, throws: &mut Vec<Throw>) -> Result<(), Refusal> {
        while let Some(last) = throws.last() {
            let count = count_faces(last.call(), |face| face == 6);
            if count == 0 {
                break;
            }
            let (shape, for_player) =
                (Shape::Pool { count, explodes: true }, matches!(last, Throw::Table(_)));
            throws.push(ruling.throw_as(Request {
                who: self.who,
                purpose: Purpose::Rethrow,
                shape,
                for_player,
            })?);
        }
        Ok(())
    }
}

/// Second Chance and Close Call, if they were bought for this roll (B).
fn apply_fixes(
    ruling: &mut Ruling,
    who: CharacterId,
    mut glitch: Glitch,
    mut missed: i32,
    throws: &mut Vec<Throw>,
) -> Result<Glitch, Refusal> {
    let fixes: Vec<_> =
        ruling.game.shadowrun.fixes.iter().filter(|it| it.0 == who).map(|it| it.1).collect();
    for fix in &fixes {
        match (fix, glitch) {
            (Fix::Reroll, _) if missed <= 0 => {
                return Err(Refusal::NoRollToAmend(ruling.game.get(who)?.name.clone()));
            }
            (Fix::Reroll, _) => {
                let again = ruling.throw(
                    Some(who),
                    Purpose::Reroll,
                    Shape::Pool { count: missed, explodes: false },
                )?;
                missed -= hits(&again);
                throws.push(again);
            }
            (Fix::CloseCall, Glitch::Critical) => glitch = Glitch::Ordinary,
            (Fix::CloseCall, Glitch::Ordinary) => glitch = Glitch::None,
            (Fix::CloseCall, Glitch::None) => {
                return Err(Refusal::NoGlitch(ruling.game.get(who)?.name.clone()));
            }
        }
    }
    if !fixes.is_empty() {
        ruling.emit(Event::Fixed(who));
    }
    Ok(glitch)
}

fn count_faces(call: &Call, counts: impl Fn(i32) -> bool) -> i32 {
    if let Call::Faces(faces) = call {
        faces.iter().filter(|&&face| counts(face)).count() as i32
    } else {
        0
    }
}

fn call_hits(call: &Call) -> i32 {
    match *call {
        Call::Number(hits) | Call::Glitch(hits) => hits,
        _ => count_faces(call, |face| face >= LOWEST_HIT),
    }
}

fn hits(throw: &Throw) -> i32 {
    call_hits(throw.call())
}

/// Enough 1s make a glitch, and with no hits it is critical.
fn read_glitch(call: &Call, pool: i32, house: House) -> Glitch {
    let glitched = matches!(call, Call::Glitch(_))
        || count_faces(call, |face| face == 1) >= house.ones_for_glitch(pool);
    match (glitched, call_hits(call)) {
        (false, _) => Glitch::None,
        (true, 0) => Glitch::Critical,
        (true, _) => Glitch::Ordinary,
    }
}
