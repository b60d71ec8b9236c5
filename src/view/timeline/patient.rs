//! A wounded character on the timeline, and the course that their wounds will take.

use crate::rules::{Character, Game, Moment, Outlook, Status, Text, forecast::Forecast};

#[derive(Debug, Clone, PartialEq)]
pub struct Patient {
    pub status: Status,
    pub forecast: Forecast,
    pub outlook: Outlook,
    pub advice: Option<TriageAdvice>,
    /// The forecast is of neglect, so it is not what awaits someone who is.
    pub is_cared_for: bool,
}

/// What the triage would do for a patient.
#[derive(Debug, Clone, PartialEq)]
pub struct TriageAdvice {
    pub healer: Text,
    pub herb: Option<Text>,
    pub chance: f64,
}

impl Patient {
    pub(in crate::view) fn of(game: &Game, character: &Character, forecast: Forecast) -> Self {
        let alive = character.status != Status::Dead;
        let outlook = if alive {
            game.system.facts().outlook(game, character.id)
        } else {
            Outlook::default()
        };
        Self {
            status: character.status,
            forecast,
            outlook,
            advice: None,
            is_cared_for: game.care.covers(character.id),
        }
    }

    pub fn is_stable(&self) -> bool {
        self.status == Status::Dying && self.outlook.treated_until.is_some()
    }

    /// Dying, with no treatment to stop the clock.
    pub fn is_slipping_away(&self) -> bool {
        self.status == Status::Dying && !self.is_stable()
    }

    pub fn status_at(&self, moment: Moment) -> Status {
        let last = self.forecast.changes.iter().rfind(|change| change.at <= moment);
        last.map_or(self.status, |change| change.status)
    }

    /// When a treatment ends and leaves them in need of another.
    pub fn next_treatment(&self) -> Option<Moment> {
        self.outlook.treated_until.filter(|&ends| self.status_at(ends) >= Status::Severe)
    }

    /// Each moment that its bar is drawn from, with the status from then on.
    pub(super) fn course(&self) -> Vec<(Option<Moment>, Status)> {
        let likely = self.outlook.likely_whole;
        let marks = [
            self.outlook.treated_until,
            likely.map(|(soon, _)| soon),
            likely.map(|(_, late)| late),
        ];
        let changes = self.forecast.changes.iter().map(|change| (Some(change.at), change.status));
        marks.into_iter().map(|at| (at, self.status)).chain(changes).collect()
    }

    /// When the patient's status next changes, and to what.
    pub fn next_change(&self) -> Option<(Moment, Status)> {
        self.forecast
            .changes
            .iter()
            .find(|change| change.status != self.status)
            .map(|change| (change.at, change.status))
    }

    pub fn dies(&self) -> Option<Moment> {
        self.forecast.reaches(Status::Dead)
    }
}
