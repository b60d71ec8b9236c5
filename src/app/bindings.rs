//! The key table. The hint bar, the help page, the configuration and the manual all read it.

use crate::narrate::{Lang, MessageId, message_id, say};

/// What a key does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Play(PlayAction),
    Replay(ReplayAction),
    Jump(Jump),
    Move(Movement),
    View(ViewAction),
}

/// Gives a command, or starts one in the prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayAction {
    Next,
    Attack,
    Damage,
    Roll,
    Treat,
    Effect,
    Add,
    Fight,
    Initiative,
    Hour,
    Day,
    Week,
    Due,
    Undo,
    Redo,
    Prompt,
}

/// Works a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReplayAction {
    Play,
    StepBack,
    StepOn,
    Faster,
    Slower,
    Chapters,
}

/// Goes to another place in a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    RoundBack,
    RoundOn,
    ChapterBack,
    ChapterOn,
    EveningBack,
    EveningOn,
    Beginning,
    Ending,
}

/// Moves a cursor, or scrolls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Movement {
    Down,
    Up,
    PageDown,
    PageUp,
    Top,
    Bottom,
}

/// Changes what is looked at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ViewAction {
    Pane,
    Zoom,
    Open,
    Closer,
    Farther,
    Search,
    Replay,
    Help,
    Quit,
}

/// Where a key works. One that is bound for the place wins over one bound everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Live,
    Replay,
    Everywhere,
}

#[derive(Debug)]
pub struct Binding {
    pub act: Act,
    /// Its name in the configuration.
    pub id: &'static str,
    /// The default keys, with spaces between.
    pub keys: &'static str,
    pub help: MessageId,
}

const fn bind(act: Act, id: &'static str, keys: &'static str, help: MessageId) -> Binding {
    Binding { act, id, keys, help }
}

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(Act::Play(PlayAction::Next), "next", "Space n", message_id!("key-next")),
    bind(Act::Play(PlayAction::Attack), "attack", "a", message_id!("key-attack")),
    bind(Act::Play(PlayAction::Damage), "damage", "d", message_id!("key-damage")),
    bind(Act::Play(PlayAction::Roll), "roll", "r", message_id!("key-roll")),
    bind(Act::Play(PlayAction::Treat), "treat", "t", message_id!("key-treat")),
    bind(Act::Play(PlayAction::Effect), "effect", "e", message_id!("key-effect")),
    bind(Act::Play(PlayAction::Add), "add", "A", message_id!("key-add")),
    bind(Act::Play(PlayAction::Fight), "fight", "f", message_id!("key-fight")),
    bind(Act::Play(PlayAction::Initiative), "initiative", "i", message_id!("key-initiative")),
    bind(Act::Play(PlayAction::Hour), "hour", "H", message_id!("key-hour")),
    bind(Act::Play(PlayAction::Day), "day", "D", message_id!("key-day")),
    bind(Act::Play(PlayAction::Week), "week", "W", message_id!("key-week")),
    bind(Act::Play(PlayAction::Due), "due", "N", message_id!("key-due")),
    bind(Act::Play(PlayAction::Undo), "undo", "u", message_id!("key-undo")),
    bind(Act::Play(PlayAction::Redo), "redo", "U", message_id!("key-redo")),
    bind(Act::Play(PlayAction::Prompt), "prompt", ":", message_id!("key-prompt")),
    bind(Act::Replay(ReplayAction::Play), "play", "Space", message_id!("key-play")),
    bind(Act::Replay(ReplayAction::StepBack), "step-back", "Left h", message_id!("key-step-back")),
    bind(Act::Replay(ReplayAction::StepOn), "step-on", "Right l", message_id!("key-step-on")),
    bind(Act::Jump(Jump::RoundBack), "round-back", "[ Up", message_id!("key-round-back")),
    bind(Act::Jump(Jump::RoundOn), "round-on", "] Down", message_id!("key-round-on")),
    bind(Act::Jump(Jump::ChapterBack), "chapter-back", "PgUp", message_id!("key-chapter-back")),
    bind(Act::Jump(Jump::ChapterOn), "chapter-on", "PgDn", message_id!("key-chapter-on")),
    bind(Act::Jump(Jump::EveningBack), "evening-back", "{", message_id!("key-evening-back")),
    bind(Act::Jump(Jump::EveningOn), "evening-on", "}", message_id!("key-evening-on")),
    bind(Act::Jump(Jump::Beginning), "beginning", "g Home", message_id!("key-beginning")),
    bind(Act::Jump(Jump::Ending), "ending", "G End", message_id!("key-ending")),
    bind(Act::Replay(ReplayAction::Faster), "faster", "+ =", message_id!("key-faster")),
    bind(Act::Replay(ReplayAction::Slower), "slower", "-", message_id!("key-slower")),
    bind(Act::Replay(ReplayAction::Chapters), "chapters", "c", message_id!("key-chapters")),
    bind(Act::Move(Movement::Down), "down", "j Down", message_id!("key-down")),
    bind(Act::Move(Movement::Up), "up", "k Up", message_id!("key-up")),
    bind(Act::Move(Movement::PageDown), "page-down", "PgDn", message_id!("key-page-down")),
    bind(Act::Move(Movement::PageUp), "page-up", "PgUp", message_id!("key-page-up")),
    bind(Act::Move(Movement::Top), "top", "g Home", message_id!("key-top")),
    bind(Act::Move(Movement::Bottom), "bottom", "G End", message_id!("key-bottom")),
    bind(Act::View(ViewAction::Pane), "pane", "Tab", message_id!("key-pane")),
    bind(Act::View(ViewAction::Zoom), "zoom", "z", message_id!("key-zoom")),
    bind(Act::View(ViewAction::Open), "open", "Enter", message_id!("key-open")),
    bind(Act::View(ViewAction::Closer), "closer", "+ = <", message_id!("key-closer")),
    bind(Act::View(ViewAction::Farther), "farther", "- >", message_id!("key-farther")),
    bind(Act::View(ViewAction::Search), "search", "/", message_id!("key-search")),
    bind(Act::View(ViewAction::Replay), "replay", "R", message_id!("key-replay")),
    bind(Act::View(ViewAction::Help), "help", "?", message_id!("key-help")),
    bind(Act::View(ViewAction::Quit), "quit", "q", message_id!("key-quit")),
];

impl Act {
    pub fn place(self) -> Place {
        match self {
            Self::Play(_) => Place::Live,
            Self::Replay(_) | Self::Jump(_) => Place::Replay,
            Self::Move(_) | Self::View(_) => Place::Everywhere,
        }
    }
}

impl Place {
    pub const ALL: [Self; 3] = [Self::Live, Self::Replay, Self::Everywhere];

    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.act.place() == self)
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Live => say!(lang, "place-live"),
            Self::Replay => say!(lang, "place-replay"),
            Self::Everywhere => say!(lang, "place-everywhere"),
        }
    }
}

impl Movement {
    /// How far `PgUp` and `PgDn` go.
    const PAGE: isize = 8;

    /// How many items it goes down by.
    pub fn stride(self) -> isize {
        match self {
            Self::Down => 1,
            Self::Up => -1,
            Self::PageDown => Self::PAGE,
            Self::PageUp => -Self::PAGE,
            Self::Bottom => isize::MAX,
            Self::Top => isize::MIN,
        }
    }

    /// Where it takes a cursor in a list.
    pub fn apply(self, index: usize, length: usize) -> usize {
        index.saturating_add_signed(self.stride()).min(length.saturating_sub(1))
    }
}
