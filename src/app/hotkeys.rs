//! What each key does while no prompt or page is open.

use super::{Act, Dialogue, Mode, Preferences, Prompt, Replay, Request, Table, table::Role};
use crate::{
    command::{Key, quote, verb},
    view::Row,
};

impl Table {
    /// A hotkey moves the view, or submits or prefills a command, so the keys teach the language.
    pub(super) fn act(&mut self, act: Act, preferences: &Preferences) -> Option<Request> {
        let (lang, stage) = (self.lang(), &self.stage);
        let about = |command, row: Option<&Row>| {
            format!(
                "{} {}",
                verb(lang, command),
                row.map(|it| quote(&it.name) + " ").unwrap_or_default()
            )
        };
        let advance =
            |unit: &str| format!("{} 1{}", verb(lang, "advance"), lang.word("unit", &unit));
        let actor = stage.active().or_else(|| stage.selected());
        match act {
            Act::Attack => self.prefill(&about("attack", actor)),
            Act::Roll => self.prefill(&about("roll", actor)),
            Act::Effect => self.prefill(&about("effect", stage.selected())),
            Act::Treat if stage.patient().is_none() => self.prefill(&about("treat", None)),
            Act::Treat => self.prefill(&format!(
                "{}{} ",
                about("treat", stage.patient()),
                Key::Healer.name(lang)
            )),
            Act::Damage => self.prefill(&about("damage", None)),
            Act::Add => self.prefill(&about("add", None)),
            Act::Prompt => self.prefill(""),
            Act::Next => self.press(verb(lang, "next"), preferences),
            Act::Fight => self.press(
                verb(lang, if stage.scene.round.is_some() { "end" } else { "fight" }),
                preferences,
            ),
            Act::Undo => self.press(verb(lang, "undo"), preferences),
            Act::Redo => self.press(verb(lang, "redo"), preferences),
            Act::Hour => self.press(&advance("hour"), preferences),
            Act::Day => self.press(&advance("day"), preferences),
            Act::Week => self.press(&advance("week"), preferences),
            Act::Due => self
                .press(&format!("{} {}", verb(lang, "advance"), Key::Next.name(lang)), preferences),
            Act::Initiative => self.call_initiative(),
            Act::Search => self.mode = Mode::Typing(Prompt::new("/", ""), Dialogue::Search),
            Act::Open => self.open(),
            Act::Help => self.help(preferences),
            Act::Replay | Act::Quit if self.replay.is_some() && self.role != Role::Replayer => {
                self.back();
            }
            Act::Quit => return Some(Request::Quit),
            Act::Replay => {
                _ = self.replay.get_or_insert_with(|| {
                    Replay::new(&self.session, stage.audience(), 0..self.session.chain().len())
                });
            }
            Act::Chapters => {
                self.mode = Mode::Chapters(self.replay.as_ref()?.chapter(stage.position));
            }
            Act::Down
            | Act::Up
            | Act::PageDown
            | Act::PageUp
            | Act::Top
            | Act::Bottom
            | Act::Pane
            | Act::Zoom
            | Act::Closer
            | Act::Farther => {
                self.stage.look(&self.session, act);
            }
            _ => {
                let moved = self.replay.as_mut()?.act(&self.session, &mut self.stage, act);
                self.report(moved);
            }
        }
        None
    }
}
