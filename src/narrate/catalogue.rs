//! The message catalogues.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::Serialize;

use crate::rules::Text;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ru,
}

thread_local! {
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 2] = const { [OnceCell::new(), OnceCell::new()] };
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ru];

    pub fn code(self) -> &'static str {
        self.pick("en", "ru")
    }

    pub fn pick<T>(self, english: T, russian: T) -> T {
        if self == Self::En { english } else { russian }
    }

    pub fn source(self) -> &'static str {
        self.pick(include_str!("en.ftl"), include_str!("ru.ftl"))
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let locale: unic_langid::LanguageIdentifier = self.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(self.source().into()).unwrap_or_else(|(read, _)| read),
        );
        bundle
    }

    /// Use [`say!`] where the key is known.
    pub fn message(self, key: &str, args: Option<&FluentArgs>) -> String {
        BUNDLES.with(|bundles| {
            let (bundle, mut errors) =
                (bundles[self as usize].get_or_init(|| self.bundle()), vec![]);
            let pattern = bundle.get_message(key).and_then(|message| message.value());
            let text = pattern
                .map(|pattern| bundle.format_pattern(pattern, args, &mut errors).into_owned());
            debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
            text.unwrap_or_else(|| key.into())
        })
    }

    /// One of a family of messages: `status-dead`, for the family `status`.
    pub fn word(self, family: &str, member: &impl Serialize) -> String {
        self.message(&format!("{family}-{}", id(member)), None)
    }
}

/// The name that the session file gives to a variant, with hyphens.
pub fn id(variant: &impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(name)) => name.replace('_', "-"),
        _ => String::new(),
    }
}

/// What can fill a blank in a message. Text goes in as it is, and is never read as a pattern.
pub trait Arg {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! args {
    ($this:ident => $value:expr; $($type:ty),*) => {
        $(impl Arg for $type {
            fn value(&self) -> FluentValue<'static> {
                let $this = self;
                $value.into()
            }
        })*
    };
}
args!(number => *number; i32, i64, u32, u64, usize);
args!(text => text.chars().collect::<String>(); str, String, Text);

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

/// `say!(lang, "key", name = value, other)` is that message, with its blanks filled.
macro_rules! say {
    ($lang:expr, $key:expr $(,)?) => { $lang.message($key, None) };
    ($lang:expr, $key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $crate::narrate::Arg::value(&$crate::narrate::say!(@value $name $($value)?)));)+
        $lang.message($key, Some(&args))
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;
