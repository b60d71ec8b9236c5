//! What a system reports about a character, in forms that the panes can show for either system.

use crate::rules::{CharacterId, Moment, Need, SheetItem, Status, Text, Value};

/// A row of boxes. `filled` may pass `size`: that is overflow. Characters need not have the same
/// gauges, so each carries its own label.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WoundGauge {
    /// A gauge with no label is always drawn box by box.
    pub label: Option<GaugeLabel>,
    /// Where each box is one wound: how grave that wound is.
    pub level: Option<Status>,
    pub filled: i32,
    pub size: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GaugeLabel {
    Physical,
    Stun,
}

/// What would help a patient, and what may be hoped for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Outlook {
    pub need: Option<Need>,
    pub treated_until: Option<Moment>,
    /// When they will be whole, eight times in ten, where that depends on dice.
    pub likely_whole: Option<(Moment, Moment)>,
}

/// A derived figure, under the id of the trait or term that names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DerivedTrait {
    pub key: &'static str,
    pub value: Value,
}

/// What a character rolls for a weapon or a trait, as they are now: a pool of dice, or a level.
#[derive(Debug, Clone, PartialEq)]
pub struct SheetRoll {
    pub item: SheetItem,
    pub value: Value,
    pub limit: Option<i32>,
    /// Every fight calls for it, so the sheet leads with it.
    pub leads: bool,
}

impl SheetRoll {
    /// The trait that `roll` takes for it. A weapon is rolled by attacking, and initiative by fighting.
    pub fn trait_to_roll(&self) -> Option<&Text> {
        let SheetItem::Trait(key) = &self.item else { return None };
        (!matches!(self.value, Value::Initiative { .. })).then_some(key)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct JobOutlook {
    pub who: CharacterId,
    pub label: Text,
    pub hits: i32,
    pub threshold: i32,
    pub began: Moment,
    pub next: Moment,
    /// The chance that it gets done, and when, eight times in ten, if it does.
    pub likely: Option<(f64, Moment, Moment)>,
}

/// Something that a character spends, and how much of it is left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Points {
    pub kind: PointKind,
    pub left: i32,
    /// What they will have when they next act.
    pub at_next_turn: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PointKind {
    Edge,
    Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fatigue {
    /// Fought since the last rest.
    pub rounds: i32,
    /// The rounds for each -1.
    pub stamina: i32,
    pub penalty: i32,
}
