//! Wounds as a picture of a few cells, where there is no room for a box each.

use crate::rules::{Status, WoundGauge};

/// A column that is as full as a track of boxes. Only a full track fills it.
pub fn column_of_boxes(gauge: WoundGauge) -> &'static str {
    const HEIGHTS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let top = HEIGHTS.len() - 1;
    HEIGHTS[(gauge.filled.max(0) as usize * top / gauge.size.max(1) as usize).min(top)]
}

/// A column that is as high as a status is grave.
pub fn column_of_status(status: Status) -> &'static str {
    match status {
        Status::Unhurt => "",
        Status::Scratched => "▁",
        Status::Wounded => "▃",
        Status::Severe => "▅",
        Status::Incapacitated | Status::Unconscious | Status::Dying => "█",
        Status::Dead => "X",
    }
}

/// The cells of a bar.
pub const BAR: usize = 3;

/// The filled part of a bar that is as long as a status is grave.
pub fn bar_of_status(status: Status) -> &'static str {
    match status {
        Status::Unhurt => "",
        Status::Scratched => "▪",
        Status::Wounded => "■",
        Status::Severe => "■■",
        Status::Incapacitated | Status::Unconscious | Status::Dying | Status::Dead => "■■■",
    }
}
