//! The hint bar: what can be done now, with the keys as they are bound.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Theme, row::RowBuilder, text::width};
use crate::{
    app::{
        AnswerKey, CorrectAction, CursorTask, Dialogue, GameScreen, Help, Jump, KeyAction,
        KeyScope, Keymap, Menu, Mode, Movement, Pane, PlayAction, Preferences, ReplayAction,
        SheetAction, Slot, ViewAction,
    },
    narrate::{Lang, MessageId, message_id, say},
    rules::{SheetItem, Status, text::split_number},
    view::Lane,
};

/// A key, and a word for what it does.
struct Hint {
    key: String,
    word: String,
}

impl Hint {
    fn width(&self) -> usize {
        width(&self.key) + width(&self.word) + 3
    }
}

/// The last hint always shows; of the others, as many as fit.
#[derive(PartialEq)]
pub struct HintBar<'a> {
    bound: Vec<BoundHint>,
    /// Hints for keys that cannot be rebound. They come after those from the key table.
    fixed: &'static [FixedHint],
    scope: KeyScope,
    keys: Keymap,
    lang: Lang,
    theme: &'a Theme,
}

impl Widget for &HintBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut hints = self.hints();
        let Some(last) = hints.pop() else { return };
        let mut row = RowBuilder::new(area.width);
        let add = |row: &mut RowBuilder, hint: Hint| {
            row.gap(1);
            row.push(hint.key, self.theme.key);
            row.gap(1);
            row.push(hint.word, self.theme.faint);
            row.gap(1);
        };
        for hint in hints {
            if hint.width() + last.width() <= row.room() + 1 {
                add(&mut row, hint);
            }
        }
        add(&mut row, last);
        row.render(area, buffer);
    }
}

/// A word for a key that cannot be rebound.
type FixedHint = (&'static str, MessageId);

/// A word for whichever key is bound to an action.
type BoundHint = (KeyAction, MessageId);

const ADD: BoundHint = (KeyAction::Play(PlayAction::Add), message_id!("hint-add"));
const ATTACK: BoundHint = (KeyAction::Play(PlayAction::Attack), message_id!("hint-attack"));
const CHAPTERS: BoundHint =
    (KeyAction::Replay(ReplayAction::Chapters), message_id!("hint-chapters"));
const CLOSER: BoundHint = (KeyAction::View(ViewAction::Closer), message_id!("hint-closer"));
const CORRECT: BoundHint = (KeyAction::Correct(CorrectAction::Edit), message_id!("hint-correct"));
const DAMAGE: BoundHint = (KeyAction::Play(PlayAction::Damage), message_id!("hint-damage"));
const DAY: BoundHint = (KeyAction::Play(PlayAction::Day), message_id!("hint-day"));
const DOWN: BoundHint = (KeyAction::Move(Movement::Down), message_id!("hint-down"));
const DUE: BoundHint = (KeyAction::Play(PlayAction::Due), message_id!("hint-due"));
const FARTHER: BoundHint = (KeyAction::View(ViewAction::Farther), message_id!("hint-farther"));
const FASTER: BoundHint = (KeyAction::Replay(ReplayAction::Faster), message_id!("hint-faster"));
const FIELD: BoundHint = (KeyAction::View(ViewAction::Field), message_id!("hint-show-field"));
const MOVE: BoundHint = (KeyAction::Play(PlayAction::Move), message_id!("hint-move"));
const PLACE: BoundHint = (KeyAction::Play(PlayAction::Place), message_id!("hint-place"));
const DRAW: BoundHint = (KeyAction::Play(PlayAction::Draw), message_id!("hint-terrain"));
const FIGHT: BoundHint = (KeyAction::Play(PlayAction::Fight), message_id!("hint-fight"));
const HELP: BoundHint = (KeyAction::View(ViewAction::Help), message_id!("hint-help"));
const HOUR: BoundHint = (KeyAction::Play(PlayAction::Hour), message_id!("hint-hour"));
const INITIATIVE: BoundHint =
    (KeyAction::Play(PlayAction::Initiative), message_id!("hint-initiative"));
const INSERT: BoundHint = (KeyAction::Correct(CorrectAction::Insert), message_id!("hint-insert"));
const NEXT: BoundHint = (KeyAction::Play(PlayAction::Next), message_id!("hint-next"));
const OPEN: BoundHint = (KeyAction::View(ViewAction::Open), message_id!("hint-open"));
const PAGE_DOWN: BoundHint = (KeyAction::Move(Movement::PageDown), message_id!("hint-page-down"));
const PANE: BoundHint = (KeyAction::View(ViewAction::Pane), message_id!("hint-pane"));
const PLAY: BoundHint = (KeyAction::Replay(ReplayAction::Play), message_id!("hint-play"));
const PROMPT: BoundHint = (KeyAction::Play(PlayAction::Prompt), message_id!("hint-prompt"));
const QUIT: BoundHint = (KeyAction::View(ViewAction::Quit), message_id!("hint-quit"));
const REPLAY: BoundHint = (KeyAction::View(ViewAction::Replay), message_id!("hint-replay"));
const ROLL: BoundHint = (KeyAction::Play(PlayAction::Roll), message_id!("hint-roll"));
const ROUND_ON: BoundHint = (KeyAction::Jump(Jump::RoundOn), message_id!("hint-round-on"));
const SEARCH: BoundHint = (KeyAction::View(ViewAction::Search), message_id!("hint-search"));
const STEP_ON: BoundHint = (KeyAction::Replay(ReplayAction::StepOn), message_id!("hint-step-on"));
const STRIKE: BoundHint = (KeyAction::Correct(CorrectAction::Strike), message_id!("hint-strike"));
const TREAT: BoundHint = (KeyAction::Play(PlayAction::Treat), message_id!("hint-treat"));
const UNDO: BoundHint = (KeyAction::Play(PlayAction::Undo), message_id!("hint-undo"));
const UP: BoundHint = (KeyAction::Move(Movement::Up), message_id!("hint-up"));
const WEEK: BoundHint = (KeyAction::Play(PlayAction::Week), message_id!("hint-week"));
const ZOOM: BoundHint = (KeyAction::View(ViewAction::Zoom), message_id!("hint-zoom"));

const ACTIONS: BoundHint = (KeyAction::Play(PlayAction::Actions), message_id!("hint-actions"));
const SUGGEST: BoundHint = (KeyAction::Play(PlayAction::Suggest), message_id!("hint-suggest"));
const HACK: BoundHint = (KeyAction::Play(PlayAction::Hack), message_id!("hint-hack"));
const VOLLEY: BoundHint = (KeyAction::Play(PlayAction::Volley), message_id!("hint-volley"));
const STAGE: BoundHint = (KeyAction::Play(PlayAction::Stage), message_id!("hint-stage"));
const BRING_ON: BoundHint = (KeyAction::View(ViewAction::Open), message_id!("hint-bring-on"));
const TRY_OUT: BoundHint = (KeyAction::Play(PlayAction::Suggest), message_id!("hint-try-out"));
const THEIR_SHEET: BoundHint = (KeyAction::Play(PlayAction::Actions), message_id!("hint-sheet"));
const MORE_OF_THEM: BoundHint = (KeyAction::Play(PlayAction::Add), message_id!("hint-more"));
const SHEET: BoundHint = (KeyAction::View(ViewAction::Open), message_id!("hint-sheet"));
const LEAVE_REPLAY: BoundHint =
    (KeyAction::View(ViewAction::Quit), message_id!("hint-leave-replay"));
const CHANGE: BoundHint = (KeyAction::View(ViewAction::Open), message_id!("hint-change"));
const ADD_HERE: BoundHint = (KeyAction::View(ViewAction::Open), message_id!("hint-add"));
const MORE: BoundHint = (KeyAction::Sheet(SheetAction::More), message_id!("hint-more"));
const LESS: BoundHint = (KeyAction::Sheet(SheetAction::Less), message_id!("hint-less"));
const REMOVE: BoundHint = (KeyAction::Sheet(SheetAction::Remove), message_id!("hint-remove"));
const RENAME: BoundHint = (KeyAction::Sheet(SheetAction::Rename), message_id!("hint-rename"));

const ESCAPE: FixedHint = ("Esc", message_id!("hint-close"));
const CANCEL: FixedHint = ("Esc", message_id!("hint-cancel"));
const BACK: FixedHint = ("↑", message_id!("hint-back"));
const CLOSE: FixedHint = ("Enter", message_id!("hint-close"));
const TYPING: &[FixedHint] = &[("Enter", message_id!("hint-accept")), CANCEL];
const STEER: FixedHint = ("←↑↓→", message_id!("hint-steer"));
const RUN: FixedHint = ("Enter", message_id!("hint-run"));
const MOVING: &[FixedHint] = &[STEER, ("Tab", message_id!("hint-next-foe")), RUN, CANCEL];
const DRAWING: &[FixedHint] =
    &[STEER, ("Space", message_id!("hint-pen")), ("Tab", message_id!("hint-ground")), RUN, CANCEL];
const DICE: &[FixedHint] = &[
    ("Enter", message_id!("hint-roll-for")),
    ("* Enter", message_id!("hint-roll-all")),
    BACK,
    CANCEL,
];
const COMMAND: &[FixedHint] = &[
    RUN,
    ("Tab", message_id!("hint-complete")),
    ("↓", message_id!("hint-list")),
    ("↑", message_id!("hint-history")),
    CANCEL,
];

impl<'a> HintBar<'a> {
    fn empty(preferences: &Preferences, theme: &'a Theme) -> Self {
        Self {
            bound: vec![],
            fixed: &[],
            scope: KeyScope::Everywhere,
            keys: preferences.keys.clone(),
            lang: preferences.lang,
            theme,
        }
    }

    pub fn for_menu(menu: &Menu, preferences: &Preferences, theme: &'a Theme) -> Self {
        let empty = Self::empty(preferences, theme);
        match menu.form {
            Some(_) => {
                let fixed = &[
                    ("Enter", message_id!("hint-start")),
                    ("↑↓", message_id!("hint-field")),
                    CANCEL,
                ];
                Self { fixed, ..empty }
            }
            None => Self { bound: vec![DOWN, UP, OPEN, QUIT], ..empty },
        }
    }

    pub fn for_game(screen: &GameScreen, preferences: &Preferences, theme: &'a Theme) -> Self {
        let empty = Self::empty(preferences, theme);
        match &screen.mode {
            Mode::Browse if let Some(form) = &screen.sheet_form => {
                let bound = match form.slot() {
                    Slot::Item(SheetItem::Trait(_)) => vec![CHANGE, MORE, LESS, RENAME, REMOVE],
                    Slot::Item(_) => vec![CHANGE, RENAME, REMOVE],
                    Slot::Name | Slot::Player | Slot::Side | Slot::Gender | Slot::Declension => {
                        vec![CHANGE]
                    }
                    Slot::NewWeapon | Slot::NewTrait | Slot::NewNote => vec![ADD_HERE],
                };
                let fixed = &[("←↑↓→", message_id!("hint-pick")), ESCAPE];
                Self { bound, fixed, scope: KeyScope::Sheet, ..empty }
            }
            Mode::Help(Help { search: Some(_), .. }) => {
                Self { fixed: &[("↑↓", message_id!("hint-scroll")), ESCAPE], ..empty }
            }
            Mode::Help(_) => {
                let fixed = &[("↑↓", message_id!("hint-topic")), ESCAPE];
                Self { bound: vec![SEARCH, PAGE_DOWN], fixed, ..empty }
            }
            Mode::Picking(picker) if picker.is_at_the_offstage() => {
                let fixed = &[("↑↓", message_id!("hint-pick")), CANCEL];
                Self {
                    bound: vec![BRING_ON, TRY_OUT, MORE_OF_THEM, THEIR_SHEET],
                    fixed,
                    scope: KeyScope::Live,
                    ..empty
                }
            }
            Mode::Picking(_) => {
                let fixed = &[
                    ("↑↓", message_id!("hint-pick")),
                    ("Enter", message_id!("hint-take")),
                    CANCEL,
                ];
                Self { fixed, ..empty }
            }
            Mode::Typing(prompt, Dialogue::Command)
                if prompt.cycle.is_none()
                    && prompt.palette.list().is_some_and(|list| list.cursor.is_some()) =>
            {
                let fixed = &[
                    ("↑↓", message_id!("hint-pick")),
                    ("Enter", message_id!("hint-take")),
                    CANCEL,
                ];
                Self { fixed, ..empty }
            }
            Mode::Browse => Self {
                bound: [with_those_of_the_moment(likeliest(screen), screen), vec![HELP]].concat(),
                scope: screen.scope(),
                ..empty
            },
            Mode::Typing(_, Dialogue::Command) => Self { fixed: COMMAND, ..empty },
            Mode::Typing(_, Dialogue::Dice(..)) => Self { fixed: DICE, ..empty },
            Mode::Typing(_, Dialogue::Initiative(_)) => {
                let fixed = &[
                    ("Enter", message_id!("hint-accept")),
                    BACK,
                    ("Esc", message_id!("hint-enough")),
                ];
                Self { fixed, ..empty }
            }
            Mode::Typing(_, Dialogue::HexCursor(hex_cursor)) => {
                let fixed = match hex_cursor.task {
                    CursorTask::Move(_) => MOVING,
                    CursorTask::Place(_) => &[STEER, RUN, CANCEL],
                    CursorTask::Draw { .. } => DRAWING,
                };
                Self { fixed, ..empty }
            }
            Mode::Typing(_, Dialogue::Search | Dialogue::Newcomer(_)) => {
                Self { fixed: TYPING, ..empty }
            }
            Mode::Question(page, answers, _) if answers[0].key == AnswerKey::Enter => {
                let bound = if page.reach.get() == 0 { vec![] } else { vec![DOWN, UP] };
                Self { bound, fixed: TYPING, ..empty }
            }
            Mode::Question(..) => {
                Self { fixed: &[("[ ]", message_id!("hint-answer")), CANCEL], ..empty }
            }
            Mode::Page(page) if page.reach.get() == 0 => Self { fixed: &[CLOSE], ..empty },
            Mode::Page(_) => Self { bound: vec![DOWN, UP, PAGE_DOWN], fixed: &[CLOSE], ..empty },
            Mode::Typing(_, Dialogue::Overtaken) | Mode::Links(_) => {
                Self { fixed: &[CLOSE], ..empty }
            }
            Mode::Chapters(_) => Self { bound: vec![DOWN, UP, OPEN], fixed: &[ESCAPE], ..empty },
        }
    }

    /// An action with no key gets no hint.
    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![];
        for &(action, word) in &self.bound {
            if let Some(key) = self.keys.keys(action, self.scope, self.lang).next() {
                hints.push(Hint { key, word: say!(self.lang, word) });
            }
        }
        for &(key, word) in self.fixed {
            hints.push(Hint { key: key.into(), word: say!(self.lang, word) });
        }
        hints
    }
}

/// Adds the keys for the GM's own fighters, or for whoever waits offstage, after the two likeliest. They
/// stay on a player's turn, since a bar that changed with each turn would treble what a turn sends.
fn with_those_of_the_moment(usual: &[BoundHint], screen: &GameScreen) -> Vec<BoundHint> {
    let panes = &screen.panes;
    let mut more = vec![];
    if screen.scope() == KeyScope::Live && matches!(panes.focus, Pane::Initiative | Pane::Field) {
        let fighting = panes.scene.rows.iter().take_while(|row| row.readiness.is_some());
        let own: Vec<_> = fighting.filter(|row| !row.pc && !row.status.is_fallen()).collect();
        more.extend((!panes.scene.matrix.is_empty()).then_some(HACK));
        more.extend((!own.is_empty()).then_some(SUGGEST));
        more.extend(own.iter().any(|row| !split_number(&row.name).1.is_empty()).then_some(VOLLEY));
        more.extend((panes.scene.offstage > 0 && panes.scene.round.is_none()).then_some(STAGE));
    }
    let (first, rest) = usual.split_at(usual.len().min(2));
    [first, &more, rest].concat()
}

/// What is most likely to be wanted, first.
fn likeliest(screen: &GameScreen) -> &'static [BoundHint] {
    let scene = &screen.panes.scene;
    let lanes = &screen.panes.timeline.lanes;
    let dying = || {
        lanes
            .iter()
            .filter(|lane| lane.pc)
            .filter_map(Lane::patient)
            .any(|patient| patient.status == Status::Dying && !patient.is_stable())
    };
    match (screen.scope(), screen.panes.focus) {
        (KeyScope::Replay, _) if screen.can_correct() => {
            &[PLAY, STEP_ON, ROUND_ON, CHAPTERS, LEAVE_REPLAY, CORRECT, FASTER, SEARCH]
        }
        (KeyScope::Replay, _) if screen.can_leave_replay() => {
            &[PLAY, STEP_ON, ROUND_ON, CHAPTERS, LEAVE_REPLAY, FASTER, SEARCH]
        }
        (KeyScope::Replay, _) => &[PLAY, STEP_ON, ROUND_ON, CHAPTERS, QUIT, FASTER, SEARCH],
        (KeyScope::Everywhere, _) if scene.field.is_some() => &[FIELD, PANE, ZOOM, REPLAY, QUIT],
        (KeyScope::Everywhere, _) => &[PANE, ZOOM, REPLAY, QUIT],
        (_, Pane::Log) => &[UP, OPEN, CORRECT, STRIKE, INSERT, SEARCH, ZOOM, PANE],
        (_, Pane::Timeline) => &[OPEN, TREAT, CLOSER, FARTHER, DUE, ZOOM, PANE],
        _ if scene.field.is_some() && scene.round.is_some() && !dying() => {
            &[NEXT, ATTACK, MOVE, ACTIONS, UNDO, PROMPT, FIELD, FIGHT, PLACE, DRAW, DAMAGE, ROLL]
        }
        _ if scene.field.is_some() && scene.round.is_none() && screen.panes.is_field_open => {
            &[PLACE, DRAW, MOVE, FIELD, FIGHT, UNDO, PROMPT, ADD]
        }
        _ if scene.rows.is_empty() => &[ADD, PROMPT, ROLL, QUIT],
        _ if scene.round.is_some() && dying() => {
            &[NEXT, ATTACK, TREAT, ACTIONS, UNDO, PROMPT, FIGHT, DAMAGE, ROLL, INITIATIVE]
        }
        _ if scene.round.is_some() => {
            &[NEXT, ATTACK, ACTIONS, UNDO, PROMPT, FIGHT, SHEET, DAMAGE, ROLL, TREAT, INITIATIVE]
        }
        _ if lanes.is_empty() => &[FIGHT, ADD, SHEET, ACTIONS, PROMPT, UNDO, ROLL, DAY],
        _ => &[TREAT, DUE, DAY, ACTIONS, UNDO, PROMPT, WEEK, FIGHT, HOUR, ROLL],
    }
}
