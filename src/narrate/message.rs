//! Something to be said later, in whichever language is wanted then.
//!
//! The parser and the importers give their errors as a [`Message`]: which message of the catalogue it
//! is, and what fills its blanks. So a caller or a test can tell one error from another without
//! reading a sentence, and an error that nobody is shown is never worded.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Arg, Lang, MessageId};
use crate::rules::{Name, Refusal, SizeLimit, Text};

#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// Made by [`message!`].
    Catalogued(MessageId, Vec<(&'static str, Blank)>),
    Refusal(Box<Refusal>),
}

/// What fills one blank of a [`Message`].
#[derive(Debug, Clone, PartialEq)]
pub enum Blank {
    Number(i64),
    Text(String),
    Name(Name),
    /// Seconds since 1970, to be shown as a date and a time of day.
    WallTime(i64),
    Message(Message),
}

/// `message!("id", name = value, other)` is what [`super::say!`] would say, but not yet worded.
macro_rules! message {
    ($id:literal $(, $($blanks:tt)*)?) => {
        $crate::narrate::message!($crate::narrate::MessageId($id) $(, $($blanks)*)?)
    };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::narrate::Message::Catalogued($id, vec![$((
            stringify!($name),
            $crate::narrate::ToBlank::to_blank(&$crate::narrate::say!(@value $name $($value)?)),
        )),*])
    };
}
pub(crate) use message;

impl Message {
    /// Adds "Did you mean …?" if there is anything to offer.
    #[must_use]
    pub fn did_you_mean(self, nearest: Option<&str>) -> Self {
        match nearest {
            Some(nearest) => message!("did-you-mean", text = self, nearest),
            None => self,
        }
    }

    /// Whether it is the message with this id, or has that one in a blank.
    #[cfg(test)]
    pub fn says(&self, id: &str) -> bool {
        let Self::Catalogued(own, blanks) = self else { return false };
        let holds =
            |(_, blank): &(_, Blank)| matches!(blank, Blank::Message(inner) if inner.says(id));
        own.0 == id || blanks.iter().any(holds)
    }
}

impl From<MessageId> for Message {
    fn from(id: MessageId) -> Self {
        message!(id)
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal.into())
    }
}

impl From<SizeLimit> for Message {
    fn from(limit: SizeLimit) -> Self {
        Refusal::TooLarge(limit).into()
    }
}

impl Lang {
    pub fn word(self, message: &Message) -> String {
        match message {
            Message::Refusal(refusal) => self.refusal(refusal),
            Message::Catalogued(id, blanks) => {
                let blanks = blanks.iter().map(|(name, blank)| (*name, self.fill(blank)));
                self.message(*id, Some(&blanks.collect::<FluentArgs>()))
            }
        }
    }

    fn fill(self, blank: &Blank) -> FluentValue<'static> {
        match blank {
            Blank::Number(number) => number.value(),
            Blank::Text(text) => text.value(),
            Blank::Name(name) => name.value(),
            Blank::WallTime(at) => self.wall_time(*at).value(),
            Blank::Message(message) => self.word(message).value(),
        }
    }
}

/// What can fill a blank of a [`Message`].
pub trait ToBlank {
    fn to_blank(&self) -> Blank;
}

macro_rules! blanks {
    ($this:ident => $blank:expr; $($type:ty),*) => {
        $(impl ToBlank for $type {
            fn to_blank(&self) -> Blank {
                let $this = self;
                $blank
            }
        })*
    };
}
blanks!(number => Blank::Number((*number).try_into().unwrap_or(i64::MAX)); u64, usize);
blanks!(number => Blank::Number((*number).into()); i32, u32);
blanks!(text => Blank::Text(text.chars().collect()); str, String, Text);
blanks!(name => Blank::Name(name.clone()); Name);
blanks!(message => Blank::Message(message.clone()); Message);
blanks!(id => Blank::Message(message!(*id)); MessageId);
blanks!(blank => blank.clone(); Blank);

impl<T: ToBlank + ?Sized> ToBlank for &T {
    fn to_blank(&self) -> Blank {
        T::to_blank(self)
    }
}
