//! A drawn screen as SVG, for the README. Lines and blocks are shapes, so no font can break them.

use std::fmt::Write;

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

const WIDTH: usize = 10;
const HEIGHT: usize = 20;

/// The theme is one with colours of its own.
fn colours(cell: &Cell) -> [String; 2] {
    let hex = |colour| {
        if let Color::Rgb(..) = colour {
            colour.to_string()
        } else {
            panic!("{colour:?} is the terminal's to choose")
        }
    };
    if cell.modifier.contains(Modifier::REVERSED) { [cell.bg, cell.fg] } else { [cell.fg, cell.bg] }
        .map(hex)
}

/// The arms of a line glyph (left, right, up, down), and its thickness.
fn arms(symbol: &str) -> Option<(&'static str, usize)> {
    let shapes =
        [("─━", "lr"), ("│┃", "ud"), ("┌┏", "rd"), ("┐┓", "ld"), ("└┗", "ru"), ("┘┛", "lu")];
    shapes
        .iter()
        .find_map(|(pair, arms)| pair.find(symbol).map(|at| (*arms, if at == 0 { 1 } else { 2 })))
}

/// How much of a cell a block fills, from the bottom.
fn eighths(symbol: &str) -> Option<usize> {
    Some("▁▂▃▄▅▆▇█".find(symbol)? / "█".len() + 1)
}

pub fn svg(buffer: &Buffer) -> String {
    let width = usize::from(buffer.area.width) * WIDTH;
    let height = usize::from(buffer.area.height) * HEIGHT;
    let page = colours(&buffer.content[buffer.content.len() - 1])[1].clone();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-8 -8 {0} {1}\" width=\"{0}\" height=\"{1}\" font-size=\"16.6\" \
         font-family=\"'DejaVu Sans Mono',Menlo,Consolas,monospace\">\n<rect x=\"-8\" y=\"-8\" width=\"{0}\" height=\"{1}\" rx=\"6\" fill=\"{page}\"/>\n",
        width + 16,
        height + 16,
    );
    let is_shape = |cell: &Cell| {
        arms(cell.symbol()).is_some()
            || "░▒▓ ".contains(cell.symbol())
            || eighths(cell.symbol()).is_some()
    };
    for (row, cells) in buffer.content.chunks(buffer.area.width.into()).enumerate() {
        let mut x = 0;
        let y = row * HEIGHT;
        for run in cells
            .chunk_by(|a, b| a.style() == b.style() && (a == b || !is_shape(a) && !is_shape(b)))
        {
            let cell = &run[0];
            let long = run.len() * WIDTH;
            let [ink, paper] = colours(&run[0]);
            let fade = if cell.modifier.contains(Modifier::DIM) { 0.5 } else { 1.0 };
            if paper != page {
                _ = write!(
                    svg,
                    r#"<rect x="{x}" y="{y}" width="{long}" height="{HEIGHT}" fill="{paper}" shape-rendering="crispEdges"/>"#
                );
            }
            if let Some((arms, thick)) = arms(cell.symbol()) {
                let arm = |arm| {
                    let (across, down) = match arm {
                        'l' => (-(long as i32) / 2, 0),
                        'r' => (long as i32 / 2, 0),
                        'u' => (0, -10),
                        _ => (0, 10),
                    };
                    format!("M{} {}l{across} {down}", x + long / 2, y + HEIGHT / 2)
                };
                let starts = if arms == "ud" && run.len() > 1 {
                    format!("M{} {y}v20M{} {y}v20", x + 5, x + 15)
                } else {
                    arms.chars().map(arm).collect()
                };
                _ = write!(svg, r#"<path d="{starts}" stroke="{ink}" stroke-width="{thick}"/>"#);
            } else if let Some(shade) = "░▒▓".find(cell.symbol()) {
                let opacity = [0.35, 0.55, 0.8][shade / "░".len()] * fade;
                _ = write!(
                    svg,
                    r#"<rect x="{x}" y="{y}" width="{long}" height="{HEIGHT}" fill="{ink}" opacity="{opacity}" shape-rendering="crispEdges"/>"#
                );
            } else if let Some(eighths) = eighths(cell.symbol()) {
                let high = HEIGHT * eighths / 8;
                _ = write!(
                    svg,
                    r#"<rect x="{x}" y="{}" width="{long}" height="{high}" fill="{ink}" opacity="{fade}" shape-rendering="crispEdges"/>"#,
                    y + HEIGHT - high
                );
            } else if cell.symbol() != " " {
                let text = run
                    .iter()
                    .map(Cell::symbol)
                    .collect::<String>()
                    .replace('&', "&amp;")
                    .replace('<', "&lt;");
                let weight = if cell.modifier.contains(Modifier::BOLD) {
                    " font-weight=\"bold\""
                } else {
                    ""
                };
                _ = write!(
                    svg,
                    r#"<text x="{x}" y="{}" fill="{ink}" textLength="{long}"{weight}>{text}</text>"#,
                    y + 15
                );
            }
            x += long;
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}
