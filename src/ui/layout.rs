//! Where each pane goes, at any size.

use ratatui::layout::Rect;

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

pub struct Layout {
    pub header: Rect,
    pub body: Rect,
    pub panes: Vec<(Pane, Rect)>,
    pub sheet: Option<Rect>,
    pub footer: Rect,
}

fn cut_top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

fn cut_left(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

impl Layout {
    pub fn new(screen: Rect, table: &GameScreen) -> Self {
        let stage = &table.panes;
        let (header, rest) = cut_top(screen, 1);
        let only_hints = table.is_for_players() && table.replay.is_none();
        let footer_height = if only_hints {
            1
        } else if screen.height >= 18 {
            3
        } else {
            2
        };
        let (body, footer) = cut_top(rest, rest.height.saturating_sub(footer_height));
        let rows = stage.scene.rows.len().min(1_000) as u16 + 2;
        let lanes = stage.timeline.lanes.len().min(1_000) as u16
            * if body.height >= 40 { 2 } else { 1 }
            + 3;
        let (mut panes, mut sheet) = (vec![], None);
        if stage.zoomed || body.height < TALL {
            panes.push((stage.focus, body));
        } else if body.width < WIDE {
            let (initiative, rest) = cut_top(body, rows.clamp(4, body.height / 2 + 1));
            let (log, timeline) = cut_top(
                rest,
                rest.height - lanes.clamp(4, (rest.height / 2).max(4)).min(rest.height),
            );
            panes.extend([
                (Pane::Initiative, initiative),
                (Pane::Log, log),
                (Pane::Timeline, timeline),
            ]);
        } else {
            // Outside a fight, the timeline takes the room that initiative gives up.
            let kept = if stage.scene.round.is_some() {
                rows.max(FULL_TABLE)
            } else {
                body.height * 2 / 5
            };
            let timeline =
                lanes.max(body.height * 3 / 10).min(body.height.saturating_sub(kept)).max(6);
            let (top, timeline) = cut_top(body, body.height - timeline);
            let (mut initiative, log) = cut_left(top, (body.width / 2).min(WIDEST_LIST));
            if top.height >= rows.max(FULL_TABLE) + LEAST_SHEET && !table.is_for_players() {
                let (above, below) = cut_top(initiative, rows.max(FULL_TABLE));
                (initiative, sheet) = (above, Some(below));
            }
            panes.extend([
                (Pane::Initiative, initiative),
                (Pane::Log, log),
                (Pane::Timeline, timeline),
            ]);
        }
        Self { header, body, panes, sheet, footer }
    }
}
