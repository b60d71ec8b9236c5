//! The Shadowrun house rules. Each starts as the table plays it (T).

use crate::rules::{HouseRule, Setting, SettingKind, TimeSpan};

const EDGE_REST: &str = "edge-rest";

pub const KINDS: [(&str, SettingKind); 5] = [
    ("glitch", SettingKind::Either(["half", "over-half"])),
    ("extended", SettingKind::Either(["shrinking", "steady"])),
    ("limits", SettingKind::Either(["always", "skills"])),
    ("brackets", SettingKind::Either(["table", "book"])),
    (EDGE_REST, SettingKind::SpanOrOff),
];

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct House {
    /// Exactly half the dice showing 1 is not yet a glitch.
    glitch_needs_over_half: bool,
    /// An extended test loses no dice as it goes.
    pub steady_pools: bool,
    /// A test of attributes alone has no limit.
    pub limits_need_a_skill: bool,
    pub brackets: Brackets,
    /// The time in which a point of Edge comes back by itself.
    pub edge_rest: Option<TimeSpan>,
}

/// What a lone number in brackets means.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Brackets {
    /// `(limit) [threshold]`.
    #[default]
    Table,
    /// `[limit] (threshold)`.
    Book,
}

impl House {
    /// The book shrinks extended pools as the table does, and differs in the rest.
    pub const BOOK: Self = Self {
        glitch_needs_over_half: true,
        steady_pools: false,
        limits_need_a_skill: true,
        brackets: Brackets::Book,
        edge_rest: Some(TimeSpan::DAY),
    };

    /// How many 1s make a glitch in a pool.
    pub fn ones_for_glitch(self, dice: i32) -> i32 {
        let ones = if self.glitch_needs_over_half { dice / 2 + 1 } else { (dice + 1) / 2 };
        ones.max(1)
    }

    pub fn pools_shrink(self) -> bool {
        !self.steady_pools
    }

    pub fn list(self) -> Vec<HouseRule> {
        let rule = |name, word: &str| HouseRule::new(name, Setting::Word(word.into()));
        vec![
            rule("glitch", if self.glitch_needs_over_half { "over-half" } else { "half" }),
            rule("extended", if self.steady_pools { "steady" } else { "shrinking" }),
            rule("limits", if self.limits_need_a_skill { "skills" } else { "always" }),
            rule("brackets", if self.brackets == Brackets::Book { "book" } else { "table" }),
            HouseRule::new(EDGE_REST, self.edge_rest.map_or(Setting::Count(None), Setting::Span)),
        ]
    }

    /// Says whether the rule is one of these, and well set.
    pub fn set(&mut self, rule: &HouseRule) -> bool {
        if *rule.name == *EDGE_REST {
            self.edge_rest = match rule.setting {
                Setting::Count(None) => None,
                Setting::Span(span) if (TimeSpan::SECOND..=TimeSpan::LONGEST).contains(&span) => {
                    Some(span)
                }
                Setting::Span(_) | Setting::Count(_) | Setting::Word(_) | Setting::Numbers(_) => {
                    return false;
                }
            };
            return true;
        }
        let Setting::Word(word) = &rule.setting else { return false };
        match (&*rule.name, &**word) {
            ("glitch", "half") => self.glitch_needs_over_half = false,
            ("glitch", "over-half") => self.glitch_needs_over_half = true,
            ("extended", "shrinking") => self.steady_pools = false,
            ("extended", "steady") => self.steady_pools = true,
            ("limits", "always") => self.limits_need_a_skill = false,
            ("limits", "skills") => self.limits_need_a_skill = true,
            ("brackets", "table") => self.brackets = Brackets::Table,
            ("brackets", "book") => self.brackets = Brackets::Book,
            _ => return false,
        }
        true
    }
}
