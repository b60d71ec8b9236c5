//! The panes at one point of the story, and where the cursor is in each.

use std::rc::Rc;

use super::{
    log_cache::{LogCache, Told},
    prognosis::Nursing,
};
use crate::{
    app::Movement,
    command::quote,
    narrate::{Lang, Narrator, Present},
    rules::{CharacterId, Hex, Text, ledger::Purse},
    session::SessionError,
    simulate::prognosis::{Prognosis, Ward},
    view::{
        Arrival, Audience, CharacterRow, CharacterSheet, Scene, Timeline, TriageAdvice, View,
        Viewpoint,
    },
};

/// What the middle of the timeline's axis counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zoom {
    Hours,
    Days,
    Weeks,
    Months,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Initiative,
    Log,
    Timeline,
    Field,
}

pub struct Panes {
    pub narrator: Narrator,
    pub log_cache: LogCache,
    viewpoint: Viewpoint,
    pub scene: Scene,
    pub timeline: Rc<Timeline>,
    /// The chances of those under care, once they have been worked out.
    pub prognosis: Option<Rc<Prognosis>>,
    /// The game has moved since they were last asked for.
    pub(super) is_prognosis_due: bool,
    pub(in crate::app) nursing: Option<Nursing>,
    /// The rows before the last move that the audience could notice.
    pub rows_before: Option<Vec<CharacterRow>>,
    /// Until the next entry is written.
    pub marked: Vec<CharacterId>,
    pub focus: Pane,
    /// The pane that has the focus fills the screen.
    pub is_maximised: bool,
    /// The selected character. This and `entry` are `None` while the cursor follows the game.
    picked: Option<CharacterId>,
    pub entry: Option<usize>,
    pub zoom: Zoom,
    /// The row of the timeline that its cursor is on.
    pub lane: usize,
    /// A wide window shows the field whatever this says.
    pub is_field_open: bool,
    /// Where the field's cursor was last used.
    pub last_hex: Option<Hex>,
}

impl Panes {
    /// Panes that show the end of the story.
    pub fn new(view: View, lang: Lang) -> Self {
        let narrator = Narrator { lang, system: view.system() };
        let viewpoint = Viewpoint::at_the_end(view);
        let scene = viewpoint.scene(view);
        Self {
            narrator,
            log_cache: LogCache::new(view.audience(), narrator),
            is_field_open: scene.round.is_some(),
            last_hex: None,
            scene,
            timeline: Rc::new(viewpoint.timeline(view)),
            prognosis: None,
            is_prognosis_due: true,
            nursing: None,
            viewpoint,
            rows_before: None,
            marked: vec![],
            focus: Pane::Initiative,
            is_maximised: false,
            picked: None,
            entry: None,
            zoom: Zoom::Days,
            lane: 0,
        }
    }

    pub fn audience(&self) -> Audience {
        self.log_cache.audience
    }

    /// How many deeds have been played.
    pub fn position(&self) -> usize {
        self.viewpoint.position()
    }

    /// Shows the game after `position` deeds, and says whether the audience could tell the difference.
    pub fn seek(&mut self, view: View, position: usize) -> Result<bool, SessionError> {
        let from = self.position();
        let mut only_passed_the_turn = false;
        match self.viewpoint.move_to(view, position)? {
            Arrival::OneStep(reports) => {
                self.log_cache.record(view, from, &reports);
                only_passed_the_turn = view.step(from).is_some_and(|step| step.is_quiet);
            }
            Arrival::Jump => {}
            Arrival::InAChangedStory => {
                self.log_cache = LogCache::new(view.audience(), self.narrator);
            }
        }
        self.entry = None;
        // Most keys only pass the turn, and that changes no forecast.
        if !only_passed_the_turn {
            let before =
                std::mem::replace(&mut self.timeline, Rc::new(self.viewpoint.timeline(view)));
            // If the wounds are as they were, the old chances stay until the new are known.
            self.prognosis.take_if(|_| before != self.timeline);
            self.is_prognosis_due = true;
            self.lane = self.lane.min(self.timeline.row_count().saturating_sub(1));
        }
        let before = std::mem::replace(&mut self.scene, self.viewpoint.scene(view));
        let active = |scene: &Scene| scene.rows.iter().find(|row| row.active).map(|row| row.id);
        if active(&before) != active(&self.scene) {
            self.picked = None;
        }
        // The field comes forward when it is laid out and for each fight, and then makes way.
        if before.round.is_some() != self.scene.round.is_some() {
            self.is_field_open = self.scene.round.is_some();
        }
        self.is_field_open |= before.field.is_none() && self.scene.field.is_some();
        if self.focus == Pane::Field && self.scene.field.is_none() {
            self.focus = Pane::Initiative;
        }
        let mut crossed = from.min(position)..from.max(position).min(view.end());
        // The clock is left out: a fight among the hidden moves it by seconds.
        let is_noticed = (&before.rows, before.round) != (&self.scene.rows, self.scene.round)
            || before.field != self.scene.field
            || crossed.any(|index| self.log_cache.lines(view, index).is_some());
        if is_noticed {
            self.rows_before = Some(before.rows);
        }
        Ok(is_noticed)
    }

    /// The row under the cursor: the active character's, until the cursor is moved.
    pub fn row(&self) -> usize {
        let rows = &self.scene.rows;
        rows.iter()
            .position(|row| Some(row.id) == self.picked)
            .or_else(|| rows.iter().position(|row| row.active))
            .unwrap_or(0)
    }

    pub fn active(&self) -> Option<&CharacterRow> {
        self.scene.rows.iter().find(|row| row.active)
    }

    /// The character under the cursor of the timeline, if that has the focus, or of the initiative pane.
    pub fn selected(&self) -> Option<&CharacterRow> {
        let rows = &self.scene.rows;
        if self.focus == Pane::Timeline
            && let Some([lane, ..]) = self.timeline.row(self.lane).first()
            && let Some(row) = rows.iter().find(|row| Some(row.id) == lane.who)
        {
            return Some(row);
        }
        rows.get(self.row())
    }

    /// Marks the selected character or unmarks them, and moves on to the next row.
    pub fn toggle_mark(&mut self) {
        let Some(who) = self.selected().map(|row| row.id) else { return };
        match self.marked.iter().position(|&marked| marked == who) {
            Some(index) => _ = self.marked.remove(index),
            None => self.marked.push(who),
        }
        let rows = &self.scene.rows;
        self.picked = rows.get(Movement::Down.apply(self.row(), rows.len())).map(|row| row.id);
    }

    /// The names of the marked characters, as they would be typed.
    pub fn marked_names(&self) -> String {
        let row = |who: &CharacterId| self.scene.rows.iter().find(|row| row.id == *who);
        let names: Vec<_> =
            self.marked.iter().filter_map(row).map(|row| quote(&row.name)).collect();
        names.join(" ")
    }

    /// Whom `t` means, and what the triage would do for them: the one picked out, or else its first.
    pub fn patient(&self, view: View) -> Option<(&CharacterRow, Option<&TriageAdvice>)> {
        let advice = |who| {
            let mut lanes = self.timeline.lanes.iter().filter(|lane| lane.who == Some(who));
            lanes.find_map(|lane| lane.patient()?.advice.as_ref())
        };
        let row = match self.viewpoint.first_patient(view) {
            Some(who) if self.picked.is_none() && self.focus != Pane::Timeline => {
                self.scene.rows.iter().find(|row| row.id == who)
            }
            Some(_) | None => self.selected(),
        }?;
        Some((row, advice(row.id)))
    }

    /// The selected character's sheet. Players get none.
    pub fn character_sheet(&self, view: View) -> Option<CharacterSheet> {
        self.sheet_of(view, self.selected()?.id)
    }

    pub fn sheet_of(&self, view: View, who: CharacterId) -> Option<CharacterSheet> {
        self.viewpoint.character_sheet(view, who)
    }

    /// What the selected character has, with their name.
    pub fn selected_purse(&self, view: View) -> Option<(&Text, &Purse)> {
        let row = self.selected()?;
        Some((&row.name.text, self.viewpoint.purse(view, row.id)))
    }

    pub fn ward(&self, view: View) -> Option<Ward> {
        self.viewpoint.ward(view)
    }

    pub fn pick(&mut self, who: CharacterId) {
        self.picked = Some(who);
    }

    pub fn present(&self) -> Present {
        Present { now: self.scene.now, almanac: self.scene.almanac.clone() }
    }

    /// The deeds that have lines, from the one under the cursor backwards.
    pub fn log<'a>(&'a self, view: View<'a>) -> impl Iterator<Item = (usize, Rc<Told>)> + 'a {
        let end = self.entry.map_or(self.position(), |entry| entry + 1);
        (0..end).rev().filter_map(move |index| Some((index, self.log_cache.lines(view, index)?)))
    }

    /// Lets every cursor follow the game again.
    pub fn release(&mut self) {
        self.marked.clear();
        self.picked = None;
        self.entry = None;
        self.zoom = Zoom::Days;
        self.is_maximised = false;
        self.focus = Pane::Initiative;
    }

    pub fn focus_next_pane(&mut self) {
        self.focus = match self.focus {
            Pane::Initiative => Pane::Log,
            Pane::Log => Pane::Timeline,
            Pane::Timeline if self.scene.field.is_some() => Pane::Field,
            Pane::Timeline | Pane::Field => Pane::Initiative,
        };
    }

    pub fn swap_field(&mut self) {
        self.is_field_open = !(self.is_field_open || self.focus == Pane::Field);
        self.focus = if self.is_field_open { Pane::Field } else { Pane::Initiative };
    }

    /// The hex that the field keeps in view: the selected character's, if they have one.
    pub fn hex_in_focus(&self) -> Option<Hex> {
        let field = self.scene.field.as_ref()?;
        let selected = self.selected().and_then(|row| field.place(row.id));
        let last = self.last_hex.filter(|&hex| field.size.holds(hex));
        let anyone = || field.places().next().map(|(_, hex)| hex);
        Some(selected.or(last).or_else(anyone).unwrap_or(Hex::FIRST))
    }

    /// Shows more of the timeline, or with a negative number less.
    pub fn widen_timeline(&mut self, steps: isize) {
        const ALL: [Zoom; 4] = [Zoom::Hours, Zoom::Days, Zoom::Weeks, Zoom::Months];
        self.zoom = ALL[(self.zoom as usize).saturating_add_signed(steps).min(ALL.len() - 1)];
    }

    /// Moves the cursor of the pane that has the focus.
    pub fn move_cursor(&mut self, view: View, movement: Movement) {
        match self.focus {
            Pane::Initiative | Pane::Field => {
                let rows = &self.scene.rows;
                self.picked = rows.get(movement.apply(self.row(), rows.len())).map(|row| row.id);
            }
            Pane::Timeline => self.lane = movement.apply(self.lane, self.timeline.row_count()),
            Pane::Log => self.entry = self.scrolled(view, movement),
        }
    }

    fn scrolled(&self, view: View, movement: Movement) -> Option<usize> {
        let told_after = |index: usize| {
            (index..self.position()).filter(|&index| self.log_cache.lines(view, index).is_some())
        };
        let distance = movement.stride().unsigned_abs();
        match movement {
            Movement::Top => told_after(0).next(),
            Movement::Bottom => None,
            Movement::Up | Movement::PageUp => {
                self.log(view).take(distance + 1).last().map(|(index, _)| index)
            }
            Movement::Down | Movement::PageDown => told_after(self.entry? + 1).nth(distance - 1),
        }
    }
}
