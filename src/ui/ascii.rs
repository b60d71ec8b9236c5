//! ASCII in place of our own glyphs, for terminals that lack them or draw them two cells wide.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use unicode_segmentation::UnicodeSegmentation;

/// Our own glyphs, and the ASCII that stands for each.
const GLYPHS: [(&str, &str); 24] = [
    ("─━–—−", "-"),
    ("│┃▎", "|"),
    ("┌┐└┘┏┓┗┛", "+"),
    ("▶›→", ">"),
    ("←", "<"),
    ("↑", "^"),
    ("↓", "v"),
    ("╱", "/"),
    ("╲", "\\"),
    ("·", "."),
    ("…", "~"),
    ("✓", "*"),
    ("•", "o"),
    ("░┄", ":"),
    ("▒═", "="),
    ("◆", "@"),
    ("█■▇▓", "#"),
    ("▁▂", "_"),
    ("▃▄▪", "="),
    ("▅▆", "%"),
    ("«»", "\""),
    ("±", "+"),
    ("×", "x"),
    ("\u{a0}", " "),
];

fn ascii_twin(symbol: &str) -> Option<&'static str> {
    GLYPHS
        .iter()
        .find(|(glyphs, _)| !symbol.is_ascii() && glyphs.contains(symbol))
        .map(|&(_, twin)| twin)
}

/// Plain output for `--ascii`.
pub fn to_ascii(text: &str) -> String {
    text.graphemes(true).map(|symbol| ascii_twin(symbol).unwrap_or(symbol)).collect()
}

/// Drawn last, over everything.
pub struct AsciiOnly;

impl Widget for AsciiOnly {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for position in area.positions() {
            if let Some(twin) = ascii_twin(buffer[position].symbol()) {
                buffer[position].set_symbol(twin);
            }
        }
    }
}
