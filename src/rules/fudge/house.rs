//! The FUDGE house rules.

use super::Severity;
use crate::rules::{HouseRule, Setting, SettingKind, TimeSpan};

pub const KINDS: [(&str, SettingKind); 5] = [
    ("wound-table", SettingKind::RisingNumbers),
    ("wound-week", SettingKind::Span),
    ("dying", SettingKind::Span),
    ("fatigue", SettingKind::Count),
    ("fatigue-rest", SettingKind::Span),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct House {
    /// The least damage for each level of wound.
    pub wound_table: [i32; 5],
    pub wound_week: TimeSpan,
    pub dying: TimeSpan,
    /// Rounds fought for each -1.
    pub fatigue: Option<i32>,
    pub fatigue_rest: TimeSpan,
}

impl Default for House {
    fn default() -> Self {
        Self {
            wound_table: [1, 3, 5, 7, 9],
            wound_week: TimeSpan::WEEK,
            dying: TimeSpan::HOUR * 3,
            fatigue: None,
            fatigue_rest: TimeSpan::HOUR,
        }
    }
}

impl House {
    pub fn list(&self) -> Vec<HouseRule> {
        let settings = [
            Setting::Numbers(self.wound_table.to_vec()),
            Setting::Span(self.wound_week),
            Setting::Span(self.dying),
            Setting::Count(self.fatigue),
            Setting::Span(self.fatigue_rest),
        ];
        KINDS
            .iter()
            .zip(settings)
            .map(|((name, _), setting)| HouseRule::new(name, setting))
            .collect()
    }

    pub fn set(&mut self, rule: &HouseRule) -> bool {
        match (&*rule.name, &rule.setting) {
            (_, Setting::Span(span)) if !(TimeSpan::SECOND..=TimeSpan::LONGEST).contains(span) => {
                return false;
            }
            ("wound-table", Setting::Numbers(table)) => match <[i32; 5]>::try_from(&table[..]) {
                Ok(table) if table[0] > 0 && table.is_sorted_by(|a, b| a < b) => {
                    self.wound_table = table;
                }
                _ => return false,
            },
            ("wound-week", Setting::Span(span)) => self.wound_week = *span,
            ("dying", Setting::Span(span)) => self.dying = *span,
            ("fatigue", &Setting::Count(rounds @ (None | Some(1..)))) => self.fatigue = rounds,
            ("fatigue-rest", Setting::Span(span)) => self.fatigue_rest = *span,
            _ => return false,
        }
        true
    }

    /// The wound that this much damage makes, if any (B).
    pub fn severity(&self, damage: i32) -> Option<Severity> {
        Severity::ALL.into_iter().rfind(|&severity| damage >= self.wound_table[severity as usize])
    }
}
