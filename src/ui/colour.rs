//! How many colours a terminal has, and the nearest of them to one that a theme wants.

use ratatui::style::Color;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Palette,
    True,
}

impl Depth {
    /// SSH drops `COLORTERM`, so full colour is used only where it is promised.
    /// A theme that is asked for on the command line wins over `NO_COLOR`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>, theme_was_asked_for: bool) -> Self {
        let set = |name| variable(name).unwrap_or_default();
        if !set("NO_COLOR").is_empty() && !theme_was_asked_for {
            Self::None
        } else if matches!(&*set("COLORTERM"), "truecolor" | "24bit")
            || set("TERM").ends_with("-direct")
        {
            Self::True
        } else if set("TERM").contains("256") {
            Self::Palette
        } else {
            Self::Sixteen
        }
    }

    pub(super) fn nearest(self, colour: Color) -> Option<Color> {
        let wanted = match (colour, self) {
            (Color::Rgb(red, green, blue), _) => [red, green, blue],
            (Color::Indexed(index @ 16..), Self::Sixteen) => palette(index),
            _ => return (self != Self::None).then_some(colour),
        };
        let distance = |index: &u8| {
            palette(*index)
                .iter()
                .zip(wanted)
                .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                .sum::<u32>()
        };
        match self {
            Self::None => None,
            Self::Sixteen => Some(Color::Indexed(by_hue(wanted))),
            Self::Palette => (16..=255).min_by_key(distance).map(Color::Indexed),
            Self::True => Some(colour),
        }
    }
}

/// The colour of an entry past the first 16 of the usual palette: a cube of six steps, then greys.
pub fn palette(index: u8) -> [u8; 3] {
    let step = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    match index.saturating_sub(16) {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(step),
    }
}

/// The first 16 are whatever the user made them, so they are matched by hue, not by distance,
/// which would turn every soft colour grey.
fn by_hue(colour: [u8; 3]) -> u8 {
    let high = colour.into_iter().max().unwrap_or(0);
    let low = colour.into_iter().min().unwrap_or(0);
    if high - low < 56 {
        return match high {
            0..64 => 0,
            64..170 => 8,
            170..230 => 7,
            _ => 15,
        };
    }
    let [red, green, blue] = colour.map(|part| u8::from(part > high.midpoint(low)));
    red + 2 * green + 4 * blue + if high > 200 { 8 } else { 0 }
}
