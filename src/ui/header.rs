//! The top row: the game, the clock, the round and the most urgent deadline.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Strip, width};
use crate::app::Table;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let Some(mut strip) = Strip::rows(area).next() else { return };
    let (theme, scene, narrator) = (canvas.theme, &table.stage.scene, table.stage.narrator);
    canvas.fill(strip, theme.header);
    let deadline =
        table.stage.timeline.most_urgent().map(|it| (narrator.coming(it, scene.now), it.lane.pc));
    let mut parts = narrator.setting(scene);
    if let Some((text, pc)) = &deadline {
        let mut end = strip;
        strip = end.take(parts.last().map_or(0, |it| width(it) + 2).min(strip.width / 2));
        canvas.put_right(
            &mut end,
            &format!(" {text} "),
            if *pc { theme.urgent } else { theme.header },
        );
        strip.width += end.width;
    }
    // What does not fit goes: first the system, then the title, then the clock.
    for spare in [1, 0, 0] {
        if parts.len() > 1 && width(&parts.join(" · ")) + 2 > strip.width {
            parts.remove(spare);
        }
    }
    strip.take(1);
    canvas.put(&mut strip, &parts.join(" · "), theme.header);
}
