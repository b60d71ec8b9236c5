//! Where each pane goes, at any size.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use crate::app::{GameScreen, Pane};

/// The least width for two panes side by side.
const WIDE: u16 = 70;
/// Past this, the roll log has more use for the width than initiative has.
const WIDEST_LIST: u16 = 84;
/// The least height worth giving to the selected character's sheet.
const LEAST_SHEET: u16 = 9;
/// The least height for panes one above another.
const TALL: u16 = 14;
/// Ten combatants and a border.
const FULL_TABLE: u16 = 12;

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
        let rows_per_lane = if body.height >= 40 { 2 } else { 1 };
        let wanted = Wanted {
            initiative: panes.scene.rows.len().min(1_000) as u16 + 2,
            timeline: panes.timeline.row_count().min(1_000) as u16 * rows_per_lane + 3,
        };
        let mut areas = Self { header, body, panes: vec![], sheet: None, footer };
        if panes.is_maximised || body.height < TALL {
            areas.panes.push((panes.focus, body));
        } else if body.width < WIDE {
            areas.stack(&wanted);
        } else {
            areas.set_side_by_side(&wanted, screen);
        }
        areas
    }

    fn stack(&mut self, wanted: &Wanted) {
        let initiative = wanted.initiative.clamp(4, self.body.height / 2 + 1);
        let timeline = wanted.timeline.clamp(4, ((self.body.height - initiative) / 2).max(4));
        let [initiative, log, timeline] =
            self.body.layout(&Layout::vertical([Length(initiative), Fill(1), Length(timeline)]));
        self.panes =
            vec![(Pane::Initiative, initiative), (Pane::Log, log), (Pane::Timeline, timeline)];
    }

    fn set_side_by_side(&mut self, wanted: &Wanted, screen: &GameScreen) {
        let body = self.body;
        let list = wanted.initiative.max(FULL_TABLE);
        // Outside a fight, the timeline takes the room that initiative gives up.
        let kept = if screen.panes.scene.round.is_some() { list } else { body.height * 2 / 5 };
        let timeline =
            wanted.timeline.max(body.height * 3 / 10).min(body.height.saturating_sub(kept)).max(6);
        let [top, timeline] = body.layout(&Layout::vertical([Fill(1), Length(timeline)]));
        let list_width = (body.width / 2).min(WIDEST_LIST);
        let [mut initiative, log] = top.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        if top.height >= list + LEAST_SHEET && !screen.is_for_players() {
            let [above, sheet] = initiative.layout(&Layout::vertical([Length(list), Fill(1)]));
            initiative = above;
            self.sheet = Some(sheet);
        }
        self.panes =
            vec![(Pane::Initiative, initiative), (Pane::Log, log), (Pane::Timeline, timeline)];
    }
}
