//! The field's events and refusals in words.

use super::{Lang, TextLine, Tone, say};
use crate::rules::{
    Hex,
    field::{Event, FieldRefusal, Ground, Size},
};

/// More hexes than this are counted, and not listed.
const LISTED: usize = 6;

impl Lang {
    /// "2m" or "1.5m".
    pub fn metres(self, centimetres: i32) -> String {
        say!(self, "metres", length = (f64::from(centimetres) / 100.0).to_string())
    }

    pub fn ground(self, ground: Ground) -> String {
        match ground {
            Ground::Open => say!(self, "ground-open"),
            Ground::Rough => say!(self, "ground-rough"),
            Ground::Wall => say!(self, "ground-wall"),
        }
    }

    pub(super) fn field_event(self, event: &Event, who: &str) -> TextLine {
        let text = match *event {
            Event::Laid(None) => say!(self, "log-field-off"),
            Event::Laid(Some(size)) => {
                say!(
                    self,
                    "log-field",
                    size = dimensions(size),
                    scale = self.metres(size.centimetres)
                )
            }
            Event::Drawn { ground, ref hexes } => {
                let hexes = if hexes.len() > LISTED {
                    say!(self, "hexes", count = hexes.len())
                } else {
                    hexes.iter().map(Hex::to_string).collect::<Vec<_>>().join(" ")
                };
                say!(self, "log-drawn", ground = self.ground(ground), hexes)
            }
            Event::Placed { at: Some(hex), .. } => {
                say!(self, "log-placed", who, hex = hex.to_string())
            }
            Event::Placed { at: None, .. } => say!(self, "log-unplaced", who),
            Event::Moved { to, cost: 0, .. } => say!(self, "log-moved", who, hex = to.to_string()),
            Event::Moved { to, cost, .. } => {
                say!(self, "log-moved-for", who, hex = to.to_string(), cost)
            }
        };
        TextLine::new(Tone::Plain, text)
    }

    pub(super) fn field_refusal(self, refusal: &FieldRefusal) -> String {
        match refusal {
            FieldRefusal::NoField => say!(self, "no-field"),
            FieldRefusal::OffTheField(hex, size) => {
                say!(self, "no-such-hex", hex = hex.to_string(), size = dimensions(*size))
            }
            FieldRefusal::Wall(hex) => say!(self, "no-wall", hex = hex.to_string()),
            FieldRefusal::Occupied(hex, who) => {
                say!(self, "no-occupied", hex = hex.to_string(), who)
            }
            FieldRefusal::NotPlaced(who) => say!(self, "no-not-placed", who),
            FieldRefusal::ThereAlready(who) => say!(self, "no-there-already", who),
            FieldRefusal::NoWay(who, hex) => say!(self, "no-way", who, hex = hex.to_string()),
            FieldRefusal::NoRoom(hex) => say!(self, "no-room", hex = hex.to_string()),
        }
    }
}

fn dimensions(size: Size) -> String {
    format!("{}x{}", size.columns, size.rows)
}
