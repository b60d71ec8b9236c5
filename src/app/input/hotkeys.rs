//! What each key does while no prompt or page is open.

use crate::{
    app::{
        Dialogue, GameScreen, KeyAction, Mode, PlayAction, Preferences, Prompt, Replay,
        ReplayAction, TerminalRequest, ViewAction, display::search::Direction, game_screen::Access,
    },
    command::{Keyword, quote, verb},
    narrate::{TextLine, Tone, fudge::glossary::HERBS, say},
    rules::TimeSpan,
    view::CharacterRow,
};

impl PlayAction {
    /// The English name of the command that it gives or starts.
    pub fn command(self) -> Option<&'static str> {
        Some(match self {
            Self::Next => "next",
            Self::Attack => "attack",
            Self::Damage => "damage",
            Self::Roll => "roll",
            Self::Treat => "treat",
            Self::Effect => "effect",
            Self::Reload => "reload",
            Self::Cast => "cast",
            Self::Hack => "hack",
            Self::Move => "move",
            Self::Place => "place",
            Self::Draw => "wall",
            Self::Add => "add",
            Self::Fight => "fight",
            Self::Initiative => "init",
            Self::Hour | Self::Day | Self::Week | Self::Due => "advance",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Stage => "enter",
            Self::Mark
            | Self::Prompt
            | Self::Actions
            | Self::Suggest
            | Self::Volley
            | Self::TakeProposal
            | Self::EditProposal
            | Self::DeclineProposal => {
                return None;
            }
        })
    }

    /// Whether it opens the prompt, and does nothing by itself.
    pub(in crate::app) fn only_prefills(self) -> bool {
        match self {
            Self::Attack
            | Self::Damage
            | Self::Roll
            | Self::Treat
            | Self::Effect
            | Self::Reload
            | Self::Cast
            | Self::Hack
            | Self::Add
            | Self::Actions
            | Self::Stage
            | Self::Suggest
            | Self::Volley
            | Self::EditProposal
            | Self::Prompt => true,
            Self::Next
            | Self::TakeProposal
            | Self::DeclineProposal
            | Self::Mark
            | Self::Move
            | Self::Place
            | Self::Draw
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

impl GameScreen {
    pub(in crate::app) fn perform(
        &mut self,
        action: KeyAction,
        preferences: &Preferences,
    ) -> Option<TerminalRequest> {
        match action {
            KeyAction::Play(action) => self.play(action, preferences),
            KeyAction::Correct(action) => self.correct(action, preferences),
            KeyAction::Sheet(action) => self.edit_the_sheet(action, preferences),
            KeyAction::Replay(action) => self.work_replay(action),
            KeyAction::Jump(jump) => {
                let moved =
                    self.replay.as_ref()?.jump(self.host.view(self.seat), &mut self.panes, jump);
                self.show_if_error(moved);
            }
            KeyAction::Move(movement) => {
                self.panes.move_cursor(self.host.view(self.seat), movement);
            }
            KeyAction::View(action) => return self.work_the_panes(action, preferences),
        }
        None
    }

    /// Each of these keys gives a command or starts one, so the keys teach the language.
    fn play(&mut self, action: PlayAction, preferences: &Preferences) {
        let lang = self.lang();
        let panes = &self.panes;
        let start = |command, row: Option<&CharacterRow>| match row {
            Some(row) => format!("{} {} ", verb(lang, command), quote(&row.name)),
            None => format!("{} ", verb(lang, command)),
        };
        let actor = panes.active().or_else(|| panes.selected());
        let marked = panes.marked_names();
        let for_the_marked = |command, row| {
            if marked.is_empty() {
                start(command, row)
            } else {
                format!("{} {marked} ", verb(lang, command))
            }
        };
        let line = match action {
            PlayAction::Move => return self.start_moving(preferences),
            PlayAction::Place => return self.start_placing(preferences),
            PlayAction::Draw => return self.start_drawing(preferences),
            PlayAction::Actions => return self.list_actions(preferences),
            PlayAction::Mark => return self.panes.toggle_mark(),
            // The cursor is before the names, where the command goes.
            PlayAction::Prompt if !marked.is_empty() => {
                return self.show_command(
                    Prompt::new(":", &format!(" {marked}")).with_cursor(0),
                    preferences,
                );
            }
            PlayAction::Attack => return self.offer_an_attack(preferences),
            PlayAction::Hack => return self.offer_a_hack(preferences),
            PlayAction::Volley => return self.offer_a_volley(preferences),
            PlayAction::Suggest => return self.offer_a_turn(preferences),
            PlayAction::Stage => return self.list_the_offstage(),
            PlayAction::TakeProposal => return self.take_the_proposal(preferences),
            PlayAction::EditProposal => return self.edit_the_proposal(preferences),
            PlayAction::DeclineProposal => return self.decline_the_proposal(preferences),
            PlayAction::Cast => start("cast", actor),
            PlayAction::Reload => for_the_marked("reload", actor),
            PlayAction::Roll => for_the_marked("roll", actor),
            PlayAction::Effect => for_the_marked("effect", panes.selected()),
            PlayAction::Treat => self.treatment_to_offer(),
            PlayAction::Damage => for_the_marked("damage", None),
            PlayAction::Add => start("add", None),
            PlayAction::Prompt => return self.open_palette("", preferences),
            PlayAction::Next => verb(lang, "next").into(),
            PlayAction::Fight if panes.scene.round.is_some() => verb(lang, "end").into(),
            PlayAction::Fight => verb(lang, "fight").into(),
            PlayAction::Undo => verb(lang, "undo").into(),
            PlayAction::Redo => verb(lang, "redo").into(),
            PlayAction::Hour => return self.skip(TimeSpan::HOUR, preferences),
            PlayAction::Day => return self.skip(TimeSpan::DAY, preferences),
            PlayAction::Week => return self.skip(TimeSpan::WEEK, preferences),
            PlayAction::Due => format!("{} {}", verb(lang, "advance"), Keyword::Next.name(lang)),
            PlayAction::Initiative => return self.call_initiative(),
        };
        if action.only_prefills() {
            self.prefill(&line, preferences);
        } else {
            self.press(&line, preferences);
        }
    }

    /// The triage's choice as a whole command, or as much of one as there is.
    fn treatment_to_offer(&self) -> String {
        let lang = self.lang();
        let mut words = vec![verb(lang, "treat").to_owned()];
        if let Some((patient, advice)) = self.panes.patient(self.view()) {
            words.extend([quote(&patient.name), Keyword::Healer.name(lang).into()]);
            words.extend(advice.map(|advice| quote(&advice.healer)));
            if let Some(herb) = advice.and_then(|advice| advice.herb.as_ref()) {
                words.extend([Keyword::With.name(lang).into(), quote(HERBS.name(lang, herb))]);
            }
        }
        words.join(" ") + " "
    }

    /// A skip by key stops short where a player character needs another treatment.
    fn skip(&mut self, span: TimeSpan, preferences: &Preferences) {
        let lang = self.lang();
        let now = self.panes.scene.now;
        let stop = self.panes.timeline.next_treatment().filter(|&(at, _)| at <= now + span);
        let stop = stop.map(|(at, who)| (at, say!(lang, "notice-needs-a-roll", who)));
        let span = stop.as_ref().map_or(span, |&(at, _)| at - now);
        self.press(&format!("{} {}", verb(lang, "advance"), lang.shortest_span(span)), preferences);
        if let Some((at, text)) = stop
            && self.panes.scene.now == at
        {
            self.notice = Some(TextLine::new(Tone::Warning, text));
        }
    }

    fn work_replay(&mut self, action: ReplayAction) {
        let Self { replay: Some(replay), host, panes, seat, .. } = self else { return };
        let view = host.view(*seat);
        let moved = match action {
            ReplayAction::Play => replay.play_or_pause(view, panes),
            ReplayAction::StepBack | ReplayAction::StepOn => {
                let direction = if action == ReplayAction::StepOn {
                    Direction::Forward
                } else {
                    Direction::Back
                };
                replay.playing = false;
                replay.step(view, panes, direction)
            }
            ReplayAction::Faster => return replay.change_speed(1),
            ReplayAction::Slower => return replay.change_speed(-1),
            ReplayAction::Chapters => {
                self.mode = Mode::Chapters(replay.chapter(panes.position()));
                return;
            }
        };
        self.show_if_error(moved);
    }

    /// Whether the replay was entered from a game, to which it can go back.
    pub fn can_leave_replay(&self) -> bool {
        self.replay.is_some() && self.access != Access::Replayer
    }

    fn work_the_panes(
        &mut self,
        action: ViewAction,
        preferences: &Preferences,
    ) -> Option<TerminalRequest> {
        match action {
            ViewAction::Pane => self.panes.focus_next_pane(),
            ViewAction::Zoom => self.panes.is_maximised = !self.panes.is_maximised,
            ViewAction::Field if self.panes.scene.field.is_none() => {
                self.notice = Some(TextLine::new(Tone::Note, say!(self.lang(), "no-field")));
            }
            ViewAction::Field => self.panes.swap_field(),
            ViewAction::Closer => self.panes.widen_timeline(-1),
            ViewAction::Farther => self.panes.widen_timeline(1),
            ViewAction::Open => self.open(),
            ViewAction::Search => self.mode = Mode::Typing(Prompt::new("/", ""), Dialogue::Search),
            ViewAction::Help => self.help(preferences),
            ViewAction::Replay | ViewAction::Quit if self.can_leave_replay() => self.back(),
            ViewAction::Quit => return Some(TerminalRequest::Quit),
            ViewAction::Replay if self.replay.is_none() => {
                self.replay = Some(Replay::new(self.view(), 0..self.view().end()));
            }
            ViewAction::Replay => {}
        }
        None
    }
}
