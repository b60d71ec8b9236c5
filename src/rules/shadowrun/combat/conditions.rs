//! Range, light, visibility and wind, of which only the worst counts (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    Character, Part,
    shadowrun::{PartSource, Ratings, Trait},
};

/// What each step costs. Only a tie reaches the last.
const PENALTIES: [i32; 5] = [0, -1, -3, -6, -10];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    Range,
    Light,
    Visibility,
    Wind,
}

/// Each is one of [`Conditions::LEVELS`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub light: i32,
    pub visibility: i32,
    pub wind: i32,
}

fn step_of(penalty: i32) -> usize {
    Conditions::LEVELS.iter().position(|&level| level == penalty).unwrap_or(0)
}

impl Conditions {
    pub const LEVELS: [i32; 4] = [0, -1, -3, -6];

    /// The conditions that cost dice, with how many.
    pub fn hindrances(self) -> impl Iterator<Item = (Hindrance, i32)> {
        let all = [
            (Hindrance::Light, self.light),
            (Hindrance::Visibility, self.visibility),
            (Hindrance::Wind, self.wind),
        ];
        all.into_iter().filter(|&(_, penalty)| penalty < 0)
    }

    /// What the conditions cost an attack or a spell. Only a shot has a step of range, and minds the wind.
    pub(in crate::rules::shadowrun) fn part(
        self,
        attacker: &Character,
        range: Option<usize>,
    ) -> Option<Part> {
        let mut light = step_of(self.light);
        let mut visibility = step_of(self.visibility);
        if (1..=2).contains(&light) && attacker.rating(Trait::LowLight) > 0 {
            light = 0;
        }
        if light + visibility > 0 && attacker.rating(Trait::Thermographic) > 0 {
            light = light.saturating_sub(1);
            visibility = visibility.saturating_sub(1);
        }
        let wind = if range.is_some() { step_of(self.wind) } else { 0 };
        let steps = [
            (Hindrance::Range, range.unwrap_or(0)),
            (Hindrance::Light, light),
            (Hindrance::Visibility, visibility),
            (Hindrance::Wind, wind),
        ];
        let worst = steps.iter().map(|&(_, step)| step).max().filter(|&worst| worst > 0)?;
        let tied: Vec<_> =
            steps.iter().filter(|&&(_, step)| step == worst).map(|&(what, _)| what).collect();
        let penalty = PENALTIES[worst + usize::from(tied.len() > 1)];
        Some(Part::new(PartSource::Conditions(tied), penalty))
    }
}
