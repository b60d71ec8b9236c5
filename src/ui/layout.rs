//! Where each pane goes, at any size.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use crate::app::{GameScreen, Pane};

/// The least width for two panes side by side.
const WIDE: u16 = 70;
/// The least width for the sheet beside them both.
const WIDER: u16 = 150;
/// The least height worth giving to the selected character's sheet.
const LEAST_SHEET: u16 = 12;
/// The least height for panes one above another.
const TALL: u16 = 14;
/// A timeline with one row for what is urgent, and its border.
const URGENT: u16 = 3;
/// An axis, two lanes and a border.
const LEAST_INFIRMARY: u16 = 5;
/// Eight results, the arithmetic of the last, and a border.
const FULL_LOG: u16 = 16;

pub struct Areas {
    pub header: Rect,
    pub body: Rect,
    pub panes: Vec<(Pane, Rect)>,
    pub sheet: Option<Rect>,
    pub footer: Rect,
}

/// The heights that the panes would like, with their borders.
struct Wanted {
    initiative: u16,
    timeline: u16,
}

impl Areas {
    pub fn new(area: Rect, screen: &GameScreen) -> Self {
        let footer_height = if screen.is_for_players() && screen.replay.is_none() {
            1
        } else if area.height >= 18 {
            3
        } else {
            2
        };
        let [header, body, footer] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(footer_height)]));
        let panes = &screen.panes;
        let wanted = Wanted {
            initiative: panes.scene.rows.len().min(1_000) as u16 + 2,
            timeline: (panes.timeline.row_count().min(1_000) as u16 + 3).max(LEAST_INFIRMARY),
        };
        // In a fight the room goes to the fight, until the GM turns to the timeline.
        let is_fighting = panes.scene.round.is_some() && panes.focus != Pane::Timeline;
        let mut areas = Self { header, body, panes: vec![], sheet: None, footer };
        if panes.is_maximised || body.height < TALL {
            areas.panes.push((panes.focus, body));
        } else if body.width < WIDE {
            areas.stack(&wanted, is_fighting);
        } else {
            areas.set_side_by_side(&wanted, is_fighting, !screen.is_for_players());
        }
        areas
    }

    fn stack(&mut self, wanted: &Wanted, is_fighting: bool) {
        let initiative = wanted.initiative.clamp(4, self.body.height / 2 + 1);
        let left = self.body.height - initiative;
        let timeline =
            if is_fighting { URGENT } else { wanted.timeline.min(left * 3 / 5).max(URGENT) };
        let [initiative, log, timeline] =
            self.body.layout(&Layout::vertical([Length(initiative), Fill(1), Length(timeline)]));
        self.panes =
            vec![(Pane::Initiative, initiative), (Pane::Log, log), (Pane::Timeline, timeline)];
    }

    fn set_side_by_side(&mut self, wanted: &Wanted, is_fighting: bool, has_a_sheet: bool) {
        let body = self.body;
        let timeline = if is_fighting {
            let spare = body.height.saturating_sub(wanted.initiative.max(FULL_LOG));
            wanted.timeline.min(spare).min(body.height / 4).max(URGENT)
        } else {
            wanted.timeline.min(body.height * 3 / 5)
        };
        let [top, timeline] = body.layout(&Layout::vertical([Fill(1), Length(timeline)]));
        let (initiative, log) = if has_a_sheet && body.width >= WIDER {
            let [initiative, log, sheet] =
                top.layout(&Layout::horizontal([Fill(8), Fill(7), Fill(6)]));
            self.sheet = Some(sheet);
            (initiative, log)
        } else {
            let [mut initiative, log] =
                top.layout(&Layout::horizontal([Length(body.width / 2), Fill(1)]));
            if has_a_sheet && top.height >= wanted.initiative.max(6) + LEAST_SHEET {
                let heights = [Length(wanted.initiative.max(6)), Fill(1)];
                let [above, sheet] = initiative.layout(&Layout::vertical(heights));
                initiative = above;
                self.sheet = Some(sheet);
            }
            (initiative, log)
        };
        self.panes =
            vec![(Pane::Initiative, initiative), (Pane::Log, log), (Pane::Timeline, timeline)];
    }
}
