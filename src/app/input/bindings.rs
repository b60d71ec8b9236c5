//! The key table. The hint bar, the help page, the configuration and the manual all read it.

use crate::narrate::{Lang, MessageId, message_id, say};

/// What a key does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyAction {
    Play(PlayAction),
    Correct(CorrectAction),
    Sheet(SheetAction),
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
    Reload,
    Cast,
    Hack,
    Mark,
    Move,
    Place,
    Draw,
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
    Actions,
    Stage,
    Suggest,
    Volley,
    TakeProposal,
    EditProposal,
    DeclineProposal,
}

/// Works the open sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SheetAction {
    Left,
    Right,
    More,
    Less,
    Remove,
    Rename,
}

/// Changes the past, at the entry under the cursor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CorrectAction {
    Edit,
    Strike,
    Insert,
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
    Field,
    Open,
    Closer,
    Farther,
    Search,
    Replay,
    Help,
    Quit,
}

/// Where a key works. One that is bound for the scope wins over one bound everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyScope {
    Live,
    Replay,
    /// A key that works in play, and in the replay that is entered from play.
    Correcting,
    Sheet,
    Everywhere,
}

#[derive(Debug)]
pub struct Binding {
    pub action: KeyAction,
    /// The binding's name in the configuration file.
    pub id: &'static str,
    /// The default keys, with spaces between.
    pub keys: &'static str,
    pub help: MessageId,
}

const fn bind(action: KeyAction, id: &'static str, keys: &'static str, help: MessageId) -> Binding {
    Binding { action, id, keys, help }
}

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(KeyAction::Play(PlayAction::Next), "next", "Space n", message_id!("key-next")),
    bind(KeyAction::Play(PlayAction::Attack), "attack", "a", message_id!("key-attack")),
    bind(KeyAction::Play(PlayAction::Suggest), "suggest", "s", message_id!("key-suggest")),
    bind(KeyAction::Play(PlayAction::Volley), "volley", "v", message_id!("key-volley")),
    bind(KeyAction::Play(PlayAction::Damage), "damage", "d", message_id!("key-damage")),
    bind(KeyAction::Play(PlayAction::Roll), "roll", "r", message_id!("key-roll")),
    bind(KeyAction::Play(PlayAction::Treat), "treat", "t", message_id!("key-treat")),
    bind(KeyAction::Play(PlayAction::Effect), "effect", "e", message_id!("key-effect")),
    bind(KeyAction::Play(PlayAction::Reload), "reload", "L", message_id!("key-reload")),
    bind(KeyAction::Play(PlayAction::Cast), "cast", "c", message_id!("key-cast")),
    bind(KeyAction::Play(PlayAction::Hack), "hack", "h", message_id!("key-hack")),
    bind(KeyAction::Play(PlayAction::Mark), "mark", "m", message_id!("key-mark")),
    bind(KeyAction::Play(PlayAction::Move), "move", "M", message_id!("key-move")),
    bind(KeyAction::Play(PlayAction::Place), "place", "P", message_id!("key-place")),
    bind(KeyAction::Play(PlayAction::Draw), "terrain", "T", message_id!("key-terrain")),
    bind(KeyAction::Play(PlayAction::Add), "add", "A", message_id!("key-add")),
    bind(KeyAction::Play(PlayAction::Stage), "offstage", "S", message_id!("key-stage")),
    bind(KeyAction::Play(PlayAction::Fight), "fight", "f", message_id!("key-fight")),
    bind(KeyAction::Play(PlayAction::Initiative), "initiative", "i", message_id!("key-initiative")),
    bind(KeyAction::Play(PlayAction::Hour), "hour", "H", message_id!("key-hour")),
    bind(KeyAction::Play(PlayAction::Day), "day", "D", message_id!("key-day")),
    bind(KeyAction::Play(PlayAction::Week), "week", "W", message_id!("key-week")),
    bind(KeyAction::Play(PlayAction::Due), "due", "N", message_id!("key-due")),
    bind(KeyAction::Play(PlayAction::Undo), "undo", "u", message_id!("key-undo")),
    bind(KeyAction::Play(PlayAction::Redo), "redo", "U", message_id!("key-redo")),
    bind(KeyAction::Play(PlayAction::Prompt), "prompt", ":", message_id!("key-prompt")),
    bind(KeyAction::Play(PlayAction::Actions), "actions", "o", message_id!("key-actions")),
    bind(KeyAction::Play(PlayAction::TakeProposal), "take-proposal", "y", message_id!("key-take-proposal")),
    bind(KeyAction::Play(PlayAction::EditProposal), "edit-proposal", "Y", message_id!("key-edit-proposal")),
    bind(KeyAction::Play(PlayAction::DeclineProposal), "decline-proposal", "x", message_id!("key-decline-proposal")),
    bind(KeyAction::Sheet(SheetAction::Left), "sheet-left", "Left h", message_id!("key-sheet-left")),
    bind(KeyAction::Sheet(SheetAction::Right), "sheet-right", "Right l", message_id!("key-sheet-right")),
    bind(KeyAction::Sheet(SheetAction::More), "sheet-more", "+ =", message_id!("key-sheet-more")),
    bind(KeyAction::Sheet(SheetAction::Less), "sheet-less", "-", message_id!("key-sheet-less")),
    bind(KeyAction::Sheet(SheetAction::Remove), "sheet-remove", "x Delete", message_id!("key-sheet-remove")),
    bind(KeyAction::Sheet(SheetAction::Rename), "sheet-rename", "n F2", message_id!("key-sheet-rename")),
    bind(KeyAction::Correct(CorrectAction::Edit), "correct", "C", message_id!("key-correct")),
    bind(KeyAction::Correct(CorrectAction::Strike), "strike", "X", message_id!("key-strike")),
    bind(KeyAction::Correct(CorrectAction::Insert), "insert", "I", message_id!("key-insert")),
    bind(KeyAction::Replay(ReplayAction::Play), "play", "Space", message_id!("key-play")),
    bind(KeyAction::Replay(ReplayAction::StepBack), "step-back", "Left h", message_id!("key-step-back")),
    bind(KeyAction::Replay(ReplayAction::StepOn), "step-on", "Right l", message_id!("key-step-on")),
    bind(KeyAction::Jump(Jump::RoundBack), "round-back", "[ Up", message_id!("key-round-back")),
    bind(KeyAction::Jump(Jump::RoundOn), "round-on", "] Down", message_id!("key-round-on")),
    bind(KeyAction::Jump(Jump::ChapterBack), "chapter-back", "PgUp", message_id!("key-chapter-back")),
    bind(KeyAction::Jump(Jump::ChapterOn), "chapter-on", "PgDn", message_id!("key-chapter-on")),
    bind(KeyAction::Jump(Jump::EveningBack), "evening-back", "{", message_id!("key-evening-back")),
    bind(KeyAction::Jump(Jump::EveningOn), "evening-on", "}", message_id!("key-evening-on")),
    bind(KeyAction::Jump(Jump::Beginning), "beginning", "g Home", message_id!("key-beginning")),
    bind(KeyAction::Jump(Jump::Ending), "ending", "G End", message_id!("key-ending")),
    bind(KeyAction::Replay(ReplayAction::Faster), "faster", "+ =", message_id!("key-faster")),
    bind(KeyAction::Replay(ReplayAction::Slower), "slower", "-", message_id!("key-slower")),
    bind(KeyAction::Replay(ReplayAction::Chapters), "chapters", "c", message_id!("key-chapters")),
    bind(KeyAction::Move(Movement::Down), "down", "j Down", message_id!("key-down")),
    bind(KeyAction::Move(Movement::Up), "up", "k Up", message_id!("key-up")),
    bind(KeyAction::Move(Movement::PageDown), "page-down", "PgDn", message_id!("key-page-down")),
    bind(KeyAction::Move(Movement::PageUp), "page-up", "PgUp", message_id!("key-page-up")),
    bind(KeyAction::Move(Movement::Top), "top", "g Home", message_id!("key-top")),
    bind(KeyAction::Move(Movement::Bottom), "bottom", "G End", message_id!("key-bottom")),
    bind(KeyAction::View(ViewAction::Pane), "pane", "Tab", message_id!("key-pane")),
    bind(KeyAction::View(ViewAction::Zoom), "zoom", "z", message_id!("key-zoom")),
    bind(KeyAction::View(ViewAction::Field), "field", "F", message_id!("key-field")),
    bind(KeyAction::View(ViewAction::Open), "open", "Enter", message_id!("key-open")),
    bind(KeyAction::View(ViewAction::Closer), "closer", "+ = <", message_id!("key-closer")),
    bind(KeyAction::View(ViewAction::Farther), "farther", "- >", message_id!("key-farther")),
    bind(KeyAction::View(ViewAction::Search), "search", "/", message_id!("key-search")),
    bind(KeyAction::View(ViewAction::Replay), "replay", "R", message_id!("key-replay")),
    bind(KeyAction::View(ViewAction::Help), "help", "?", message_id!("key-help")),
    bind(KeyAction::View(ViewAction::Quit), "quit", "q", message_id!("key-quit")),
];

impl KeyAction {
    pub fn scope(self) -> KeyScope {
        match self {
            Self::Play(_) => KeyScope::Live,
            Self::Sheet(_) => KeyScope::Sheet,
            Self::Correct(_) => KeyScope::Correcting,
            Self::Replay(_) | Self::Jump(_) => KeyScope::Replay,
            Self::Move(_) | Self::View(_) => KeyScope::Everywhere,
        }
    }

    /// Whether it is only a shorter way to what a command does, so that a configuration may take its key.
    pub fn may_lose_its_key(self) -> bool {
        use PlayAction::{
            Actions, DeclineProposal, EditProposal, Stage, Suggest, TakeProposal, Volley,
        };
        matches!(
            self,
            Self::Sheet(_)
                | Self::Play(
                    Actions
                        | Stage
                        | Suggest
                        | Volley
                        | TakeProposal
                        | EditProposal
                        | DeclineProposal
                )
        )
    }
}

impl KeyScope {
    pub const ALL: [Self; 5] =
        [Self::Live, Self::Replay, Self::Everywhere, Self::Sheet, Self::Correcting];

    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.action.scope() == self)
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Live => say!(lang, "place-live"),
            Self::Replay => say!(lang, "place-replay"),
            Self::Correcting => say!(lang, "place-correcting"),
            Self::Sheet => say!(lang, "place-sheet"),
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
