//! Who can take part in a game, and what comes with each of their requests.

use crate::{
    command::Context,
    narrate::{Lang, Narrator},
    rules::CharacterId,
    session::Session,
    view::Audience,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    /// The GM, at the screen.
    Gm,
    /// The GM's commands with nobody at the screen.
    Script,
    /// The players. They type no commands: they roll from their own sheets, and throw their own dice.
    Players,
}

impl Seat {
    pub fn audience(self) -> Audience {
        match self {
            Self::Gm | Self::Script => Audience::Gm,
            Self::Players => Audience::Players,
        }
    }

    /// Whether there is anyone to answer a question. A script's commands go ahead unasked.
    pub(super) fn is_asked(self) -> bool {
        self != Self::Script
    }
}

/// The seat that makes a request, and how it wants its commands read.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub seat: Seat,
    pub lang: Lang,
    /// Who takes an amount of damage or healing when the command names nobody.
    pub selected: Option<CharacterId>,
    /// Whether players throw their own dice.
    pub asks_for_dice: bool,
}

impl Caller {
    pub fn script(lang: Lang) -> Self {
        Self { seat: Seat::Script, lang, selected: None, asks_for_dice: false }
    }

    pub fn context(self, session: &Session) -> Context<'_> {
        Context {
            game: session.game(),
            session,
            lang: self.lang,
            selected: self.selected,
            library: None,
            is_watched: self.seat.is_asked(),
        }
    }

    pub(super) fn narrator(self, session: &Session) -> Narrator {
        Narrator { lang: self.lang, system: session.header.system }
    }
}
