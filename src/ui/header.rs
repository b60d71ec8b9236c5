//! The top row: the game, the clock, the round and the most urgent deadline.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Strip, width};
use crate::app::GameScreen;

const LONGEST_DEADLINE: usize = 34;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &GameScreen) {
    let Some(mut strip) = Strip::rows(area).next() else { return };
    let (theme, scene, narrator) = (canvas.theme, &table.panes.scene, table.panes.narrator);
    canvas.fill(strip, theme.header);
    let deadline =
        table.panes.timeline.most_urgent().map(|it| (narrator.coming(it, scene.now), it.lane.pc));
    let mut parts = narrator.setting(scene);
    if let Some((text, pc)) = &deadline {
        let mut end = strip;
        // A death is told whole, and a long reminder leaves room for the round.
        let spare = strip.width.saturating_sub(width(text).min(LONGEST_DEADLINE) + 2);
        strip = end.take(parts.last().map_or(0, |it| width(it) + 2).min(spare));
        canvas.put_right(
            &mut end,
            &format!(" {text} "),
            if *pc { theme.urgent } else { theme.header },
        );
        strip.width += end.width;
    }
    // What does not fit goes: first the system, then the title, then the clock, then the round.
    for spare in [1, 0, 0, 0] {
        if parts.len() > spare && width(&parts.join(" · ")) + 1 > strip.width {
            parts.remove(spare);
        }
    }
    strip.take(1);
    canvas.put(&mut strip, &parts.join(" · "), theme.header);
}
