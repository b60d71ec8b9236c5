//! Picking hexes with the cursor keys: a move, a placing, or a stretch of ground. The prompt shows
//! the command that Enter would give.

use std::collections::BTreeMap;

use crossterm::event::KeyCode;

use super::keys::latin;
use crate::{
    app::{Dialogue, GameScreen, Input, Mode, Preferences, Prompt},
    command::{Keyword, quote, verb},
    host::Preview,
    narrate::{Lang, TextLine, Tone, say},
    rules::{
        CharacterId, Game, Hex,
        field::{Destination, Field, Ground, Walker},
    },
};

/// How far a page key or a capital takes the cursor.
const LEAP: i16 = 5;

pub struct HexCursor {
    pub task: CursorTask,
    pub highlight: Highlight,
}

pub enum CursorTask {
    Move(CharacterId),
    /// Placing characters, whose names are held as they would be typed.
    Place(String),
    Draw {
        ground: Ground,
        is_pen_down: bool,
    },
}

/// What the field shows while it is steered.
#[derive(Debug, Clone, PartialEq)]
pub struct Highlight {
    pub cursor: Hex,
    /// The cost of each hex that a mover can afford.
    pub within_reach: BTreeMap<Hex, i32>,
    /// The way of a move, or the hexes that the pen has touched.
    pub trail: Vec<Hex>,
}

/// The columns and rows that a key goes by.
#[expect(clippy::wildcard_enum_match_arm, reason = "the keys are crossterm's")]
fn stride(key: KeyCode) -> Option<(i16, i16)> {
    Some(match key {
        KeyCode::Left | KeyCode::Char('h') => (-1, 0),
        KeyCode::Right | KeyCode::Char('l') => (1, 0),
        KeyCode::Up | KeyCode::Char('k') => (0, -1),
        KeyCode::Down | KeyCode::Char('j') => (0, 1),
        KeyCode::Home | KeyCode::Char('H') => (-LEAP, 0),
        KeyCode::End | KeyCode::Char('L') => (LEAP, 0),
        KeyCode::PageUp | KeyCode::Char('K') => (0, -LEAP),
        KeyCode::PageDown | KeyCode::Char('J') => (0, LEAP),
        _ => return None,
    })
}

/// Whoever else is on their feet in a hex.
fn other_at(game: &Game, field: &Field, hex: Hex, mover: CharacterId) -> Option<CharacterId> {
    let mut there = field.places().filter(|&(_, place)| place == hex).map(|(who, _)| who);
    there.find(|&who| who != mover && game.is_standing(who))
}

/// The hex of the mover's nearest foe, or of the next after the one under the cursor.
fn next_foe(game: &Game, field: &Field, cursor: Hex, mover: CharacterId) -> Option<Hex> {
    let side = |who| game.character(who).map(|character| character.side());
    let start = field.place(mover)?;
    let is_a_foe = |who| game.is_standing(who) && side(who) != side(mover);
    let mut hexes: Vec<_> =
        field.places().filter(|&(who, _)| is_a_foe(who)).map(|(_, hex)| hex).collect();
    hexes.sort_by_key(|hex| hex.distance(start));
    let next = hexes.iter().position(|&hex| hex == cursor).map_or(0, |index| index + 1);
    hexes.get(next).or(hexes.first()).copied()
}

impl HexCursor {
    fn press(&mut self, key: KeyCode, game: &Game, field: &Field) {
        let Highlight { cursor, trail, .. } = &mut self.highlight;
        if let Some((right, down)) = stride(key) {
            let step =
                |from: u8, by: i16, most: u8| (i16::from(from) + by).clamp(1, most.into()) as u8;
            cursor.column = step(cursor.column, right, field.size.columns);
            cursor.row = step(cursor.row, down, field.size.rows);
        }
        match &mut self.task {
            &mut CursorTask::Move(who) => {
                if key == KeyCode::Tab {
                    *cursor = next_foe(game, field, *cursor, who).unwrap_or(*cursor);
                }
                let to = other_at(game, field, *cursor, who)
                    .map_or(Destination::Hex(*cursor), Destination::Beside);
                let route = Walker::new(game, who).and_then(|walker| walker.route(to));
                *trail = route.map(|route| route.hexes).unwrap_or_default();
            }
            CursorTask::Place(_) => {}
            CursorTask::Draw { ground, is_pen_down } => {
                if key == KeyCode::Tab {
                    *ground = match ground {
                        Ground::Wall => Ground::Rough,
                        Ground::Rough => Ground::Open,
                        Ground::Open => Ground::Wall,
                    };
                }
                if key == KeyCode::Char(' ') {
                    *is_pen_down = !*is_pen_down;
                }
                if *is_pen_down && !trail.contains(cursor) {
                    trail.push(*cursor);
                }
            }
        }
    }

    fn command(&self, game: &Game, field: &Field, lang: Lang) -> String {
        let Highlight { cursor, trail, .. } = &self.highlight;
        let name = |who| quote(&game.name(Some(who)));
        match &self.task {
            &CursorTask::Move(who) => {
                let to = match other_at(game, field, *cursor, who) {
                    Some(other) => format!("{} {}", Keyword::Towards.name(lang), name(other)),
                    None => cursor.to_string(),
                };
                format!("{} {} {to}", verb(lang, "move"), name(who))
            }
            CursorTask::Place(names) => format!("{} {names} {cursor}", verb(lang, "place")),
            CursorTask::Draw { ground, .. } => {
                let command = match ground {
                    Ground::Wall => "wall",
                    Ground::Rough => "rough",
                    Ground::Open => "open",
                };
                let hexes = if trail.is_empty() { std::slice::from_ref(cursor) } else { trail };
                let hexes: Vec<_> = hexes.iter().map(Hex::to_string).collect();
                format!("{} {}", verb(lang, command), hexes.join(" "))
            }
        }
    }
}

impl GameScreen {
    /// Someone who is not on the field is placed first.
    pub(in crate::app) fn start_moving(&mut self, preferences: &Preferences) {
        let field = self.panes.scene.field.as_ref();
        match self.panes.selected().map(|row| row.id) {
            Some(who) if field.is_some_and(|field| field.place(who).is_some()) => {
                self.start_steering(CursorTask::Move(who), preferences);
            }
            Some(_) | None => self.start_placing(preferences),
        }
    }

    pub(in crate::app) fn start_placing(&mut self, preferences: &Preferences) {
        let mut names = self.panes.marked_names();
        if names.is_empty() {
            names.extend(self.panes.selected().map(|row| quote(&row.name)));
        }
        self.start_steering(CursorTask::Place(names), preferences);
    }

    pub(in crate::app) fn start_drawing(&mut self, preferences: &Preferences) {
        self.start_steering(
            CursorTask::Draw { ground: Ground::Wall, is_pen_down: false },
            preferences,
        );
    }

    /// With no field to steer on, the prompt offers to lay one out.
    fn start_steering(&mut self, task: CursorTask, preferences: &Preferences) {
        let Some(cursor) = self.panes.hex_in_focus() else {
            return self.prefill(&format!("{} ", verb(self.lang(), "field")), preferences);
        };
        let Some(session) = self.view().unfiltered() else { return };
        let within_reach = match task {
            CursorTask::Move(who) => Walker::new(session.game(), who)
                .map(|walker| walker.within_reach())
                .unwrap_or_default(),
            CursorTask::Place(_) | CursorTask::Draw { .. } => BTreeMap::new(),
        };
        let highlight = Highlight { cursor, within_reach, trail: vec![] };
        self.panes.is_field_open = true;
        self.steer(HexCursor { task, highlight }, &Input::Tick, preferences);
    }

    pub(in crate::app) fn steer(
        &mut self,
        mut hex_cursor: HexCursor,
        input: &Input,
        preferences: &Preferences,
    ) {
        if matches!(input, Input::Key(key) if key.code == KeyCode::Tab) {
            self.keep_what_is_drawn(&mut hex_cursor, preferences);
        }
        let Some(session) = self.view().unfiltered() else { return };
        let game = session.game();
        let Some(field) = &game.field else { return };
        if let Input::Key(key) = input {
            hex_cursor.press(latin(key.code), game, field);
        }
        let mut prompt = Prompt::new(":", &hex_cursor.command(game, field, self.lang()));
        prompt.preview = match hex_cursor.task {
            CursorTask::Move(who) if field.place(who) == Some(hex_cursor.highlight.cursor) => {
                let advice = say!(self.lang(), "preview-steer");
                Some(Preview::from(TextLine::new(Tone::Detail, advice)))
            }
            CursorTask::Move(_) | CursorTask::Place(_) | CursorTask::Draw { .. } => {
                self.host.preview(prompt.text(), self.caller(preferences))
            }
        };
        self.mode = Mode::Typing(prompt, Dialogue::HexCursor(hex_cursor.into()));
    }

    /// Before Tab changes the ground, what has been drawn so far becomes an entry, and the pen lifts.
    /// A pen that has only just come down has drawn nothing yet.
    fn keep_what_is_drawn(&mut self, hex_cursor: &mut HexCursor, preferences: &Preferences) {
        let CursorTask::Draw { ground, is_pen_down } = hex_cursor.task else { return };
        let Some(session) = self.view().unfiltered() else { return };
        let game = session.game();
        let has_drawn = hex_cursor.highlight.trail.len() > usize::from(is_pen_down);
        let Some(field) = game.field.as_ref().filter(|_| has_drawn) else { return };
        let line = hex_cursor.command(game, field, self.lang());
        self.press(&line, preferences);
        hex_cursor.highlight.trail.clear();
        hex_cursor.task = CursorTask::Draw { ground, is_pen_down: false };
    }

    /// A refused command leaves the cursor where it is, with the reason under the prompt.
    pub(in crate::app) fn enter_hex(
        &mut self,
        hex_cursor: HexCursor,
        line: &str,
        preferences: &Preferences,
    ) {
        if self.submit(line, preferences).is_ok() {
            self.panes.last_hex = Some(hex_cursor.highlight.cursor);
        } else {
            self.steer(hex_cursor, &Input::Tick, preferences);
        }
    }
}
