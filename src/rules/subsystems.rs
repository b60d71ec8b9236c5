//! Joins the actions, or the events, of a system's subsystems into one type.
//!
//! A session file names only the innermost variant, as in `{"aim": 3}`. So a variant can move from one
//! subsystem to another with no change to the format, and no two subsystems may share a variant's name.

use serde::de::{
    Deserialize, DeserializeSeed, EnumAccess, IntoDeserializer, VariantAccess,
    value::EnumAccessDeserializer,
};

/// Defines an enum with a variant for each subsystem, and lets each subsystem's own type be turned
/// into the shared `rules::Action` or `rules::Event`. Each of those types derives `VariantNames`.
///
/// Reading is written out because serde's `untagged` would buffer every value, which is slow and
/// hides unknown keys from the check for damage.
macro_rules! join_subsystems {
    ($(#[$comment:meta])* pub enum $name:ident of $system:ident { $($subsystem:ident($own:ty),)* }) => {
        $(#[$comment])*
        #[derive(Debug, Clone, PartialEq, serde::Serialize)]
        #[serde(untagged)]
        pub enum $name {
            $($subsystem($own),)*
        }

        $(impl From<$own> for $crate::rules::$name {
            fn from(own: $own) -> Self {
                Self::$system($name::$subsystem(own))
            }
        })*

        #[test]
        fn no_two_subsystems_share_the_name_of_a_variant() {
            let names = [$(<$own as strum::VariantNames>::VARIANTS),*].concat();
            let distinct = std::collections::BTreeSet::from_iter(&names);
            assert_eq!(distinct.len(), names.len(), "{names:?}");
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct BySubsystem;

                impl<'de> serde::de::Visitor<'de> for BySubsystem {
                    type Value = $name;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                        formatter.write_str(stringify!($name))
                    }

                    fn visit_enum<A: serde::de::EnumAccess<'de>>(self, data: A) -> Result<$name, A::Error> {
                        let (name, content): (String, _) = data.variant()?;
                        $(if <$own as strum::VariantNames>::VARIANTS.contains(&name.as_str()) {
                            return $crate::rules::subsystems::read(name, content).map($name::$subsystem);
                        })*
                        Err(serde::de::Error::unknown_variant(&name, &[]))
                    }
                }

                deserializer.deserialize_enum(stringify!($name), &[], BySubsystem)
            }
        }
    };
}
pub(super) use join_subsystems;

/// Reads the rest of a variant whose name has been read already.
pub fn read<'de, T: Deserialize<'de>, V: VariantAccess<'de>>(
    name: String,
    content: V,
) -> Result<T, V::Error> {
    T::deserialize(EnumAccessDeserializer::new(NamedVariant { name, content }))
}

struct NamedVariant<V> {
    name: String,
    content: V,
}

impl<'de, V: VariantAccess<'de>> EnumAccess<'de> for NamedVariant<V> {
    type Error = V::Error;
    type Variant = V;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, V), V::Error> {
        Ok((seed.deserialize(self.name.into_deserializer())?, self.content))
    }
}
