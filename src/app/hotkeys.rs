//! What each key does while no prompt or page is open.

use super::{
    Act, Dialogue, Mode, PlayAction, Preferences, Prompt, Replay, ReplayAction, Request, Table,
    ViewAction, search::Direction, table::Role,
};
use crate::{
    command::{Key, quote, verb},
    rules::Span,
    view::Row,
};

impl PlayAction {
    /// Whether it opens the prompt, and does nothing by itself.
    pub(super) fn only_prefills(self) -> bool {
        match self {
            Self::Attack
            | Self::Damage
            | Self::Roll
            | Self::Treat
            | Self::Effect
            | Self::Add
            | Self::Prompt => true,
            Self::Next
            | Self::Fight
            | Self::Initiative
            | Self::Hour
            | Self::Day
            | Self::Week
            | Self::Due
            | Self::Undo
            | Self::Redo => false,
        }
    }
}

impl Table {
    pub(super) fn act(&mut self, act: Act, preferences: &Preferences) -> Option<Request> {
        match act {
            Act::Play(action) => self.play(action, preferences),
            Act::Replay(action) => self.work_replay(action),
            Act::Jump(jump) => {
                let moved = self.replay.as_ref()?.jump(&self.session, &mut self.stage, jump);
                self.report(moved);
            }
            Act::Move(movement) => self.stage.move_cursor(&self.session, movement),
            Act::View(action) => return self.view(action, preferences),
        }
        None
    }

    /// Each of these keys gives a command or starts one, so the keys teach the language.
    fn play(&mut self, action: PlayAction, preferences: &Preferences) {
        let lang = self.lang();
        let stage = &self.stage;
        let start = |command, row: Option<&Row>| match row {
            Some(row) => format!("{} {} ", verb(lang, command), quote(&row.name)),
            None => format!("{} ", verb(lang, command)),
        };
        let advance = |how_far: &str| format!("{} {how_far}", verb(lang, "advance"));
        let actor = stage.active().or_else(|| stage.selected());
        let line = match action {
            PlayAction::Attack => start("attack", actor),
            PlayAction::Roll => start("roll", actor),
            PlayAction::Effect => start("effect", stage.selected()),
            PlayAction::Treat => match stage.patient() {
                Some(patient) => {
                    format!("{}{} ", start("treat", Some(patient)), Key::Healer.name(lang))
                }
                None => start("treat", None),
            },
            PlayAction::Damage => start("damage", None),
            PlayAction::Add => start("add", None),
            PlayAction::Prompt => String::new(),
            PlayAction::Next => verb(lang, "next").into(),
            PlayAction::Fight if stage.scene.round.is_some() => verb(lang, "end").into(),
            PlayAction::Fight => verb(lang, "fight").into(),
            PlayAction::Undo => verb(lang, "undo").into(),
            PlayAction::Redo => verb(lang, "redo").into(),
            PlayAction::Hour => advance(&lang.shortest_span(Span::HOUR)),
            PlayAction::Day => advance(&lang.shortest_span(Span::DAY)),
            PlayAction::Week => advance(&lang.shortest_span(Span::WEEK)),
            PlayAction::Due => advance(Key::Next.name(lang)),
            PlayAction::Initiative => return self.call_initiative(),
        };
        if action.only_prefills() {
            self.prefill(&line);
        } else {
            self.press(&line, preferences);
        }
    }

    fn work_replay(&mut self, action: ReplayAction) {
        let Self { replay: Some(replay), session, stage, .. } = self else { return };
        let moved = match action {
            ReplayAction::Play => replay.play_or_pause(session, stage),
            ReplayAction::StepBack | ReplayAction::StepOn => {
                let direction = if action == ReplayAction::StepOn {
                    Direction::Forward
                } else {
                    Direction::Back
                };
                replay.playing = false;
                replay.step(session, stage, direction)
            }
            ReplayAction::Faster => return replay.change_speed(1),
            ReplayAction::Slower => return replay.change_speed(-1),
            ReplayAction::Chapters => {
                self.mode = Mode::Chapters(replay.chapter(stage.position));
                return;
            }
        };
        self.report(moved);
    }

    fn view(&mut self, action: ViewAction, preferences: &Preferences) -> Option<Request> {
        let can_leave_replay = self.replay.is_some() && self.role != Role::Replayer;
        match action {
            ViewAction::Pane => self.stage.focus_next_pane(),
            ViewAction::Zoom => self.stage.zoomed = !self.stage.zoomed,
            ViewAction::Closer => self.stage.widen_timeline(-1),
            ViewAction::Farther => self.stage.widen_timeline(1),
            ViewAction::Open => self.open(),
            ViewAction::Search => self.mode = Mode::Typing(Prompt::new("/", ""), Dialogue::Search),
            ViewAction::Help => self.help(preferences),
            ViewAction::Replay | ViewAction::Quit if can_leave_replay => self.back(),
            ViewAction::Quit => return Some(Request::Quit),
            ViewAction::Replay if self.replay.is_none() => {
                let whole = 0..self.session.story().len();
                self.replay = Some(Replay::new(&self.session, self.stage.audience(), whole));
            }
            ViewAction::Replay => {}
        }
        None
    }
}
