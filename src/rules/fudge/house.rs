//! The FUDGE house rules.

use super::Severity;
use crate::rules::{HouseRule, Setting, SettingKind, TimeSpan};

const ONCE: &str = "once";
const EACH_ROUND: &str = "each-round";

pub const KINDS: [(&str, SettingKind); 9] = [
    ("wound-table", SettingKind::RisingNumbers),
    ("wound-week", SettingKind::Span),
    ("dying", SettingKind::Span),
    ("fatigue", SettingKind::Count(Some("constitution"))),
    ("fatigue-rest", SettingKind::Span),
    ("action-points", SettingKind::Count(None)),
    ("limb-mend", SettingKind::SpanOrOff),
    ("care-every", SettingKind::Span),
    ("initiative", SettingKind::Either([ONCE, EACH_ROUND])),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct House {
    /// The least damage for each level of wound.
    pub wound_table: [i32; 5],
    pub wound_week: TimeSpan,
    pub dying: TimeSpan,
    pub fatigue: Stamina,
    pub fatigue_rest: TimeSpan,
    /// The action points that a fighter has in a turn.
    pub action_points: Option<i32>,
    /// How long a broken arm or a disabled leg takes to knit.
    pub limb_mend: Option<TimeSpan>,
    /// How long standing care waits after a try that has failed.
    pub care_every: TimeSpan,
    /// Initiative is rolled again for each round, and not once for the fight.
    pub rolls_each_round: bool,
}

/// How many rounds can be fought for each -1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stamina {
    Endless,
    Rounds(i32),
    ByConstitution,
}

impl Default for House {
    fn default() -> Self {
        Self {
            wound_table: [1, 3, 5, 7, 9],
            wound_week: TimeSpan::WEEK,
            dying: TimeSpan::HOUR * 3,
            fatigue: Stamina::Endless,
            action_points: None,
            limb_mend: None,
            care_every: TimeSpan::DAY,
            rolls_each_round: false,
            fatigue_rest: TimeSpan::HOUR,
        }
    }
}

impl House {
    /// The house rules with every option of the Russian text turned on (D).
    pub fn full() -> Self {
        Self {
            fatigue: Stamina::ByConstitution,
            action_points: Some(6),
            limb_mend: Some(TimeSpan::WEEK * 6),
            ..Self::default()
        }
    }

    pub fn list(&self) -> Vec<HouseRule> {
        let settings = [
            Setting::Numbers(self.wound_table.to_vec()),
            Setting::Span(self.wound_week),
            Setting::Span(self.dying),
            match self.fatigue {
                Stamina::Endless => Setting::Count(None),
                Stamina::Rounds(rounds) => Setting::Count(Some(rounds)),
                Stamina::ByConstitution => Setting::Word("constitution".into()),
            },
            Setting::Span(self.fatigue_rest),
            Setting::Count(self.action_points),
            self.limb_mend.map_or(Setting::Count(None), Setting::Span),
            Setting::Span(self.care_every),
            Setting::Word(if self.rolls_each_round { EACH_ROUND } else { ONCE }.into()),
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
            ("fatigue", Setting::Count(None)) => self.fatigue = Stamina::Endless,
            ("fatigue", &Setting::Count(Some(rounds @ 1..))) => {
                self.fatigue = Stamina::Rounds(rounds);
            }
            ("fatigue", Setting::Word(word)) if **word == *"constitution" => {
                self.fatigue = Stamina::ByConstitution;
            }
            ("action-points", &Setting::Count(points @ (None | Some(1..)))) => {
                self.action_points = points;
            }
            ("limb-mend", Setting::Count(None)) => self.limb_mend = None,
            ("limb-mend", Setting::Span(span)) => self.limb_mend = Some(*span),
            ("care-every", Setting::Span(span)) => self.care_every = *span,
            ("initiative", Setting::Word(word)) if [ONCE, EACH_ROUND].contains(&&**word) => {
                self.rolls_each_round = **word == *EACH_ROUND;
            }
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
