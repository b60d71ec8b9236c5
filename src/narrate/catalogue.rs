//! The message catalogues: play, each system, errors and help, in each language.
//!
//! Every message is asked for by an id that is written out in [`say!`], `message!` or [`message_id!`].
//! Nothing builds an id, so a test can hold the code against the catalogues in both directions.

use std::{collections::BTreeMap, sync::OnceLock};

use fluent_bundle::{
    FluentArgs, FluentMessage, FluentResource, FluentValue, concurrent::FluentBundle,
};

use super::russian::{self, IN_DOUBT, NameArgument};
use crate::rules::{Name, Text};

/// Made only by [`message_id!`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MessageId(pub(crate) &'static str);

const CATALOGUES: usize = 5;

pub(super) type Bundle = FluentBundle<FluentResource>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ru,
}

/// By language and catalogue. Each is read when it is first searched.
static BUNDLES: [[OnceLock<Bundle>; CATALOGUES]; 2] =
    [const { [const { OnceLock::new() }; CATALOGUES] }; 2];

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ru];

    pub fn code(self) -> &'static str {
        self.pick("en", "ru")
    }

    pub fn with_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code() == code)
    }

    pub fn pick<T>(self, english: T, russian: T) -> T {
        if self == Self::En { english } else { russian }
    }

    pub fn other(self) -> Self {
        self.pick(Self::Ru, Self::En)
    }

    /// What people type in it, which `command` reads.
    pub fn speech(self) -> &'static str {
        self.pick(include_str!("en/speech.toml"), include_str!("ru/speech.toml"))
    }

    /// In the order they are searched. The first frame needs neither errors nor help, so they are
    /// last, and opening a game does not read them.
    pub fn catalogues(self) -> [&'static str; CATALOGUES] {
        self.pick(
            [
                include_str!("en/play.ftl"),
                include_str!("fudge/en.ftl"),
                include_str!("shadowrun/en.ftl"),
                include_str!("en/errors.ftl"),
                include_str!("en/help.ftl"),
            ],
            [
                include_str!("ru/play.ftl"),
                include_str!("fudge/ru.ftl"),
                include_str!("shadowrun/ru.ftl"),
                include_str!("ru/errors.ftl"),
                include_str!("ru/help.ftl"),
            ],
        )
    }

    /// Reads the catalogue that the first frame needs. Another thread can do this meanwhile.
    pub fn prepare(self) {
        self.bundle(0);
    }

    fn bundle(self, catalogue: usize) -> &'static Bundle {
        BUNDLES[self as usize][catalogue].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier = self.code().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            if self == Self::Ru {
                russian::add_functions(&mut bundle);
            }
            let source = self.catalogues()[catalogue].into();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(read, _)| read);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }

    /// Use [`say!`].
    pub fn message(self, id: MessageId, args: Option<&FluentArgs>) -> String {
        let text = self.format(id, None, args);
        if text.contains(IN_DOUBT) { self.format(id, Some("caseless"), args) } else { text }
    }

    /// A named part of a message, such as a command's `.usage`.
    pub fn attribute(self, id: MessageId, name: &str) -> String {
        self.format(id, Some(name), None)
    }

    /// The same for a part that a message need not have.
    pub fn attribute_if_any(self, id: MessageId, name: &str) -> Option<String> {
        let message =
            (0..CATALOGUES).find_map(|catalogue| self.bundle(catalogue).get_message(id.0))?;
        message.get_attribute(name).map(|_| self.attribute(id, name))
    }

    /// Every named part of a message, by its name.
    pub fn attributes(self, id: MessageId) -> BTreeMap<&'static str, String> {
        let message =
            (0..CATALOGUES).find_map(|catalogue| self.bundle(catalogue).get_message(id.0));
        let names =
            message.iter().flat_map(FluentMessage::attributes).map(|attribute| attribute.id());
        names.map(|name| (name, self.attribute(id, name))).collect()
    }

    fn format(
        self,
        MessageId(id): MessageId,
        attribute: Option<&str>,
        args: Option<&FluentArgs>,
    ) -> String {
        let mut errors = vec![];
        let text = (0..CATALOGUES).find_map(|catalogue| {
            let bundle = self.bundle(catalogue);
            let message = bundle.get_message(id)?;
            let pattern = match attribute {
                Some(name) => message.get_attribute(name)?.value(),
                None => message.value()?,
            };
            Some(bundle.format_pattern(pattern, args, &mut errors).into_owned())
        });
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.into())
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

impl Arg for Name {
    fn value(&self) -> FluentValue<'static> {
        FluentValue::Custom(Box::new(NameArgument(self.clone())))
    }
}

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

/// The id of a message, to be said later.
macro_rules! message_id {
    ($id:literal) => {
        $crate::narrate::MessageId($id)
    };
}
pub(crate) use message_id;

/// `say!(lang, "id", name = value, other)` is that message, with its blanks filled. A [`MessageId`]
/// may stand in place of the id.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($lang:expr, $id:literal $(, $($blanks:tt)*)?) => {
        $crate::narrate::say!($lang, $crate::narrate::MessageId($id) $(, $($blanks)*)?)
    };
    ($lang:expr, $id:expr $(,)?) => { $lang.message($id, None) };
    ($lang:expr, $id:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $crate::narrate::Arg::value(&$crate::narrate::say!(@value $name $($value)?)));)+
        $lang.message($id, Some(&args))
    }};
}
pub(crate) use say;
