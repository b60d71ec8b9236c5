//! The traits on a sheet, with an index of those that Shadowrun's rules read.

use std::{
    ops::{Deref, DerefMut},
    slice,
    sync::OnceLock,
};

use serde::{Deserialize, Serialize};

use super::sheet::Value;
use crate::rules::{
    Text,
    shadowrun::{BodyType, Trait},
};

/// A list of keys and values, in the order written. One attack asks a sheet for dozens of traits, most
/// of which it lacks, so the answers are worked out on the first question and dropped at any change.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Traits {
    written: Vec<(Text, Value)>,
    #[serde(skip)]
    index: OnceLock<Index>,
}

#[derive(Debug, Clone)]
struct Index {
    /// Where each built-in trait stands in the list. No sheet is long enough to reach `ABSENT`.
    places: [u16; Trait::ALL.len()],
    body_type: Option<BodyType>,
}

const ABSENT: u16 = u16::MAX;

impl Index {
    fn of(written: &[(Text, Value)]) -> Self {
        let mut index = Self { places: [ABSENT; Trait::ALL.len()], body_type: None };
        for (place, (key, value)) in (0..ABSENT).zip(written) {
            if let Some(name) = Trait::with_id(key)
                && index.places[name as usize] == ABSENT
            {
                index.places[name as usize] = place;
            }
            if let &Value::BodyType { body_type } = value {
                index.body_type = Some(body_type);
            }
        }
        index
    }
}

impl Traits {
    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(&self.written))
    }

    pub fn built_in(&self, name: Trait) -> Option<Value> {
        let place = self.index().places[name as usize];
        self.written.get(usize::from(place)).map(|&(_, value)| value)
    }

    /// If there are several, the one written last counts.
    pub fn body_type(&self) -> Option<BodyType> {
        self.index().body_type
    }
}

impl PartialEq for Traits {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written
    }
}

impl Deref for Traits {
    type Target = Vec<(Text, Value)>;

    fn deref(&self) -> &Self::Target {
        &self.written
    }
}

impl DerefMut for Traits {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.index.take();
        &mut self.written
    }
}

impl<'a> IntoIterator for &'a Traits {
    type Item = &'a (Text, Value);
    type IntoIter = slice::Iter<'a, (Text, Value)>;

    fn into_iter(self) -> Self::IntoIter {
        self.written.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::{Trait, Traits, Value};

    #[test]
    fn the_index_follows_a_change() {
        let mut traits = Traits::default();
        traits.push(("pistols".into(), Value::Number(6)));
        traits.push(("body".into(), Value::Number(4)));
        assert_eq!(traits.built_in(Trait::Body), Some(Value::Number(4)));
        traits.remove(0);
        assert_eq!(traits.built_in(Trait::Body), Some(Value::Number(4)));
        traits.clear();
        assert_eq!(traits.built_in(Trait::Body), None);
    }
}
