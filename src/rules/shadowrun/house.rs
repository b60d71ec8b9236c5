//! The Shadowrun house rules. Each is the table's way (T) until it is switched to the other.

use crate::rules::{HouseRule, Setting, SettingKind};

pub const KINDS: [(&str, SettingKind); 4] = [
    ("glitch", SettingKind::Either(["half", "over-half"])),
    ("extended", SettingKind::Either(["shrinking", "steady"])),
    ("limits", SettingKind::Either(["always", "skills"])),
    ("brackets", SettingKind::Either(["table", "book"])),
];

/// Whether each of [`KINDS`] is switched.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct House([bool; 4]);

impl House {
    /// How many 1s make a glitch in a pool.
    pub fn ones_for_glitch(self, dice: i32) -> i32 {
        if self.0[0] { dice / 2 + 1 } else { (dice + 1) / 2 }.max(1)
    }

    pub fn pools_shrink(self) -> bool {
        !self.0[1]
    }

    pub fn limits_need_a_skill(self) -> bool {
        self.0[2]
    }

    pub fn square_brackets_hold_limits(self) -> bool {
        self.0[3]
    }

    fn rule(index: usize, switched: bool) -> Option<HouseRule> {
        let (name, SettingKind::Either(words)) = KINDS[index] else { return None };
        Some(HouseRule::new(name, Setting::Word(words[usize::from(switched)].into())))
    }

    pub fn list(self) -> Vec<HouseRule> {
        (0..KINDS.len()).filter_map(|index| Self::rule(index, self.0[index])).collect()
    }

    pub fn set(&mut self, rule: &HouseRule) -> bool {
        let mut choices = (0..KINDS.len()).flat_map(|index| [(index, false), (index, true)]);
        let choice =
            choices.find(|&(index, switched)| Self::rule(index, switched).as_ref() == Some(rule));
        choice.map(|(index, switched)| self.0[index] = switched).is_some()
    }
}

/// The book shrinks extended pools as the table does, and differs in the rest.
pub fn book() -> Vec<HouseRule> {
    House([true, false, true, true]).list()
}
