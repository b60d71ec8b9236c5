//! What someone is in the Matrix: a deck, a commlink, a host or a living persona (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    self, Character, CharacterId, Part, Refusal, Sheet, Value,
    ruling::Ruling,
    shadowrun::{BodyType, OwnRefusal, Ratings, Trait},
};

/// In the order of a deck's array.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatrixAttribute {
    Attack,
    Sleaze,
    DataProcessing,
    Firewall,
}

impl MatrixAttribute {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Sleaze, Self::DataProcessing, Self::Firewall];

    /// The trait of the same name. `attack` on a sheet is a mook's pool, and is never read as this.
    pub fn as_a_trait(self) -> Trait {
        match self {
            Self::Attack => Trait::Attack,
            Self::Sleaze => Trait::Sleaze,
            Self::DataProcessing => Trait::DataProcessing,
            Self::Firewall => Trait::Firewall,
        }
    }

    /// Whether an action that it limits is against the law, and counts towards Overwatch.
    pub(super) fn is_illegal(self) -> bool {
        matches!(self, Self::Attack | Self::Sleaze)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Persona {
    pub array: [i32; 4],
    /// Its device rating. It is 0 for a deck that has been given none.
    pub rating: i32,
    /// A technomancer's, which has no track of its own.
    pub is_living: bool,
}

impl Persona {
    /// A `deck` sets the array of any persona. Without one, `sleaze`, `data-processing` and `firewall`
    /// each set their own part. A drone or a vehicle is a device of its Pilot's rating.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let commlink = |rating| ([0, 0, rating, rating], rating);
        let resonance = sheet.rating(Trait::Resonance);
        let usual = match sheet.body_type() {
            Some(BodyType::Host(rating)) => Some(([0, 1, 2, 3].map(|more| rating + more), rating)),
            Some(BodyType::Device(rating)) => Some(commlink(rating)),
            Some(BodyType::Drone | BodyType::Vehicle) => Some(commlink(sheet.rating(Trait::Pilot))),
            _ if resonance > 0 => Some((Self::living(sheet).array, resonance)),
            Some(BodyType::Grunt | BodyType::Spirit(_) | BodyType::Ice(_)) | None => {
                sheet.number(Trait::Commlink.id()).map(commlink)
            }
        };
        let array = if let Some(Value::Deck { deck }) = sheet.value(Trait::Deck.id()) {
            deck.map(i32::from)
        } else {
            let mut array = usual?.0;
            for part in &MatrixAttribute::ALL[1..] {
                let own = sheet.number(part.as_a_trait().id());
                array[*part as usize] = own.unwrap_or(array[*part as usize]);
            }
            array
        };
        let rating = sheet.number(Trait::DeviceRating.id()).or(usual.map(|(_, rating)| rating));
        Some(Self { array, rating: rating.unwrap_or(0), is_living: resonance > 0 })
    }

    /// What a technomancer's mind alone makes of them.
    pub fn living(sheet: &Sheet) -> Self {
        let mind = [Trait::Charisma, Trait::Intuition, Trait::Logic, Trait::Willpower];
        Self {
            array: mind.map(|name| sheet.rating(name)),
            rating: sheet.rating(Trait::Resonance),
            is_living: true,
        }
    }

    /// Their persona, or a refusal that says what the sheet lacks.
    pub(super) fn needed(character: &Character) -> Result<Self, Refusal> {
        let name = || character.name.clone();
        let persona = Self::of(&character.sheet).ok_or_else(|| OwnRefusal::NoPersona(name()))?;
        if persona.rating > 0 {
            Ok(persona)
        } else {
            Err(OwnRefusal::NoDeviceRating(name()).into())
        }
    }

    pub fn get(self, attribute: MatrixAttribute) -> i32 {
        self.array[attribute as usize]
    }

    pub(super) fn part(self, attribute: MatrixAttribute) -> Part {
        Part::named(attribute.as_a_trait().key(), self.get(attribute))
    }

    /// Whether it is more than a commlink.
    pub fn can_hack(self) -> bool {
        self.get(MatrixAttribute::Attack) > 0 || self.get(MatrixAttribute::Sleaze) > 0
    }

    /// What a sheet's persona makes of one of its traits, if that is the persona's to say.
    pub(in crate::rules::shadowrun) fn figure(sheet: &Sheet, name: Trait) -> Option<Value> {
        let persona = Self::of(sheet)?;
        let attribute = MatrixAttribute::ALL.into_iter().find(|one| one.as_a_trait() == name);
        Some(Value::Number(attribute.map_or(persona.rating, |attribute| persona.get(attribute))))
    }

    pub fn as_a_deck(array: [i32; 4]) -> Value {
        Value::Deck { deck: array.map(|part| part.clamp(0, u8::MAX.into()) as u8) }
    }
}

/// A host's IC has its array, and so changes with it.
pub(super) fn swap(
    ruling: &mut Ruling,
    who: CharacterId,
    [one, other]: [MatrixAttribute; 2],
) -> Result<(), Refusal> {
    let owner = ruling.living(who)?;
    let persona = Persona::needed(&owner)?;
    if persona.is_living || !persona.can_hack() {
        return Err(OwnRefusal::NothingToSwap(owner.name.clone()).into());
    }
    let mut array = persona.array;
    array.swap(one as usize, other as usize);
    let matrix = &ruling.game.shadowrun.matrix;
    let mut those = ruling.game.characters.clone();
    those.retain(|one| one.id == who || matrix.host_of(one.id) == Some(who) && one.is_standing());
    for before in those {
        let key = Trait::Deck.key();
        let change = rules::Event::Trait { who: before.id, key, value: Persona::as_a_deck(array) };
        rules::characters::effect::change(ruling, before.id, &Trait::Deck.key(), [change])?;
    }
    Ok(())
}
