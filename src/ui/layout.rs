//! Where each pane goes, at any size.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use super::{field::HexScale, text::width};
use crate::{
    app::{Dialogue, GameScreen, Mode, Pane},
    rules::field::Field,
};

/// The rows, or the columns, that a pane's border takes.
const BORDER: u16 = 2;
/// The least width for two panes side by side.
const WIDE: u16 = 70;
/// The least width at which the field stays open, beside the two.
const ROOM_FOR_THE_FIELD: u16 = 120;
/// The least width of the initiative pane or the log, where the field takes the rest.
const NARROW_PANE: u16 = 34;
/// Six rows and a border.
const LEAST_LOG: u16 = 8;
/// The least width of the initiative pane or the log, beside a field of large hexes.
const ROOMY_PANE: u16 = 44;
/// The least width for the sheet beside them both, where there is no room for it below.
const WIDER: u16 = 150;
/// The least height worth giving to the selected character's sheet.
const LEAST_SHEET: u16 = 12;
/// The least height for panes one above another.
const TALL: u16 = 14;
/// A timeline that is one row of what is urgent.
const URGENT: u16 = 1;
/// An axis, two lanes and a border.
const LEAST_INFIRMARY: u16 = 5;
/// Eight results, the arithmetic of the last, and a border.
const FULL_LOG: u16 = 16;

pub struct Areas {
    pub header: Rect,
    pub body: Rect,
    pub panes: Vec<(Pane, Rect)>,
    pub sheet: Option<Rect>,
    pub matrix: Option<Rect>,
    pub footer: Rect,
}

/// The heights that the panes would like, with their borders.
struct Wanted {
    initiative: u16,
    timeline: u16,
}

/// The height of the Matrix pane at a width, with its border. It is nought unless someone is hacking.
fn matrix_rows(screen: &GameScreen, pane_width: u16) -> usize {
    let rows = &screen.panes.scene.matrix;
    let room = usize::from(pane_width.saturating_sub(2 * BORDER).max(1));
    let heights = rows.iter().map(|row| width(&screen.lang().matrix_row(row).text).div_ceil(room));
    if rows.is_empty() { 0 } else { heights.sum::<usize>() + usize::from(BORDER) }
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
            // A row for each, the headings, two to spare and the border.
            initiative: (panes.scene.rows.len() + 5 + matrix_rows(screen, body.width / 2))
                .min(2_000) as u16,
            timeline: match panes.timeline.row_count() {
                0 => URGENT,
                count => (count.min(1_000) as u16 + 3).max(LEAST_INFIRMARY),
            },
        };
        let is_steering = matches!(screen.mode, Mode::Typing(_, Dialogue::HexCursor(_)));
        let focus = if is_steering { Pane::Field } else { panes.focus };
        let is_field_wanted = panes.scene.field.is_some()
            && (focus == Pane::Field || panes.is_field_open && focus == Pane::Initiative);
        // In a fight the room goes to the fight, until the GM turns to the timeline.
        let is_fighting =
            (panes.scene.round.is_some() || is_field_wanted) && focus != Pane::Timeline;
        let has_a_sheet = !screen.is_for_players();
        let mut areas = Self { header, body, panes: vec![], sheet: None, matrix: None, footer };
        if panes.is_maximised || body.height < TALL || body.width < WIDE && focus == Pane::Field {
            areas.panes.push((focus, body));
        } else if body.width < WIDE {
            areas.stack(&wanted, is_fighting);
        } else {
            let (top, timeline) = areas.above_the_timeline(&wanted, is_fighting);
            match &panes.scene.field {
                Some(field) if body.width >= ROOM_FOR_THE_FIELD => {
                    areas.three_abreast(top, field, &wanted, has_a_sheet);
                }
                Some(field) if is_field_wanted => {
                    areas.beside_the_field(top, HexScale::SMALL.room_for(field), &wanted);
                }
                Some(_) | None => areas.two_abreast(top, &wanted, has_a_sheet),
            }
            areas.panes.push((Pane::Timeline, timeline));
        }
        areas.make_room_for_the_matrix(screen);
        areas
    }

    /// It takes the foot of the initiative pane, and never more than half of it.
    fn make_room_for_the_matrix(&mut self, screen: &GameScreen) {
        let Some((_, area)) = self.panes.iter_mut().find(|(pane, _)| *pane == Pane::Initiative)
        else {
            return;
        };
        let height = matrix_rows(screen, area.width).min(usize::from(area.height / 2)) as u16;
        if height > BORDER {
            let [above, matrix] = area.layout(&Layout::vertical([Fill(1), Length(height)]));
            *area = above;
            self.matrix = Some(matrix);
        }
    }

    fn stack(&mut self, wanted: &Wanted, is_fighting: bool) {
        let height = self.body.height;
        let timeline = if is_fighting { URGENT } else { wanted.timeline.min(height * 2 / 5) };
        let initiative = wanted.initiative.clamp(4, (height / 2 + 1).min(height - timeline - 4));
        let [initiative, log, timeline] =
            self.body.layout(&Layout::vertical([Length(initiative), Fill(1), Length(timeline)]));
        self.panes =
            vec![(Pane::Initiative, initiative), (Pane::Log, log), (Pane::Timeline, timeline)];
    }

    /// The area above the timeline, and the timeline's own.
    fn above_the_timeline(&self, wanted: &Wanted, is_fighting: bool) -> (Rect, Rect) {
        let body = self.body;
        let timeline = if is_fighting {
            let spare = body.height.saturating_sub(wanted.initiative.max(FULL_LOG) + 1);
            let height = wanted.timeline.min(spare).min(body.height / 4);
            if height < LEAST_INFIRMARY { URGENT } else { height }
        } else {
            wanted.timeline.min(body.height * 3 / 5)
        };
        body.layout(&Layout::vertical([Fill(1), Length(timeline)])).into()
    }

    /// Gives the sheet what is left of an area under its first rows, if that is enough.
    fn with_the_sheet_below(&mut self, area: Rect, rows: u16) -> Rect {
        if area.height < rows + LEAST_SHEET {
            return area;
        }
        let [above, sheet] = area.layout(&Layout::vertical([Length(rows), Fill(1)]));
        self.sheet = Some(sheet);
        above
    }

    fn two_abreast(&mut self, top: Rect, wanted: &Wanted, has_a_sheet: bool) {
        let is_low = top.height < wanted.initiative + LEAST_SHEET;
        let (initiative, log) = if has_a_sheet && is_low && top.width >= WIDER {
            let [initiative, log, sheet] =
                top.layout(&Layout::horizontal([Fill(8), Fill(7), Fill(6)]));
            self.sheet = Some(sheet);
            (initiative, log)
        } else {
            let [mut initiative, log] =
                top.layout(&Layout::horizontal([Length(top.width / 2), Fill(1)]));
            if has_a_sheet {
                initiative = self.with_the_sheet_below(initiative, wanted.initiative.max(6));
            }
            (initiative, log)
        };
        self.panes = vec![(Pane::Initiative, initiative), (Pane::Log, log)];
    }

    /// The sheet goes under the order, or failing that under the field.
    fn three_abreast(&mut self, top: Rect, field: &Field, wanted: &Wanted, has_a_sheet: bool) {
        let large = HexScale::LARGE.room_for(field);
        let has_room = large.height <= top.height && large.width <= top.width - 2 * ROOMY_PANE;
        let size = if has_room { large } else { HexScale::SMALL.room_for(field) };
        let most = if has_room { size.width } else { top.width * 2 / 5 };
        let width = size.width.min(most).max(NARROW_PANE);
        let [mut initiative, log, mut field] =
            top.layout(&Layout::horizontal([Fill(1), Fill(1), Length(width)]));
        if has_a_sheet {
            initiative = self.with_the_sheet_below(initiative, wanted.initiative);
        }
        if has_a_sheet && self.sheet.is_none() {
            field = self.with_the_sheet_below(field, size.height);
        }
        self.panes = vec![(Pane::Initiative, initiative), (Pane::Log, log), (Pane::Field, field)];
    }

    /// The log moves under the initiative pane.
    fn beside_the_field(&mut self, top: Rect, size: Size, wanted: &Wanted) {
        let width = size.width.clamp(NARROW_PANE, top.width - NARROW_PANE);
        let [left, field] = top.layout(&Layout::horizontal([Fill(1), Length(width)]));
        let height = wanted.initiative.max(4).min(top.height.saturating_sub(LEAST_LOG));
        let [initiative, log] = left.layout(&Layout::vertical([Length(height), Fill(1)]));
        self.panes = vec![(Pane::Initiative, initiative), (Pane::Log, log), (Pane::Field, field)];
    }
}
