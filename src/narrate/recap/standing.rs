//! How things stand at the end of a recap, and what the players need to answer a post.

use std::collections::BTreeMap;

use super::{RecapPart, lists::and_list, map};
use crate::{
    narrate::{Narrator, glossary, say},
    rules::{CharacterId, Game, Readiness, Status, Text, field::Field},
    view::{Audience, CharacterRow, Lane, Scene},
};

pub struct Standing<'a> {
    pub narrator: Narrator,
    pub audience: Audience,
    pub game: &'a Game,
    pub scene: Scene,
}

impl Standing<'_> {
    fn heading(&self) -> RecapPart {
        let lang = self.narrator.lang;
        RecapPart::Subheading(say!(lang, "recap-standing", clock = lang.clock(&self.scene.clock())))
    }

    /// Those of the timeline's lanes that are about the stage.
    fn lanes(&self) -> Vec<Lane> {
        let mut lanes = self.audience.timeline(self.game).lanes;
        lanes.retain(|lane| {
            lane.who.is_none_or(|who| self.scene.rows.iter().any(|row| row.id == who))
        });
        lanes
    }

    fn is_of_the_party(&self, lane: &Lane) -> bool {
        self.scene.rows.iter().any(|row| Some(row.id) == lane.who && row.is_in_party)
    }

    fn clock_running(&self, lane: &Lane) -> String {
        let (name, facts) = self.narrator.lane(lane, self.game.now);
        let facts = facts.join("; ");
        self.narrator.caption(lane).map_or_else(
            || format!("{name}: {facts}"),
            |caption| format!("{name}: {caption}, {facts}"),
        )
    }

    /// A patient's state, and then all that is coming for them, or only how it will end.
    fn facts_of_a_patient(&self, lane: &Lane, is_in_full: bool) -> Option<Vec<String>> {
        let (lang, patient) = (self.narrator.lang, lane.patient()?);
        let mut prospects = lang.prospects(patient, self.game.now);
        if !is_in_full {
            let need = patient.outlook.need.map(|need| lang.need(need));
            prospects.retain(|fact| Some(fact) != need.as_ref());
            prospects.drain(..prospects.len().saturating_sub(1));
        }
        prospects.insert(0, lang.health(patient.status, patient.is_stable()));
        prospects.dedup();
        Some(prospects)
    }

    fn line(&self, lane: &Lane, is_in_full: bool) -> String {
        match self.facts_of_a_patient(lane, is_in_full) {
            Some(facts) => format!("{}: {}", lane.name, facts.join("; ")),
            None => self.clock_running(lane),
        }
    }

    /// The hurt who are not of the party, with those together who are alike.
    fn others(&self) -> Vec<String> {
        let lang = self.narrator.lang;
        let mut alike: BTreeMap<String, Vec<Text>> = BTreeMap::new();
        for row in
            self.scene.rows.iter().filter(|row| {
                !row.is_in_party && (Status::Wounded..Status::Dead).contains(&row.status)
            })
        {
            alike
                .entry(lang.health_of(&row.name, row.status, row.is_stable))
                .or_default()
                .push(row.name.text.clone());
        }
        alike.iter().map(|(state, names)| format!("{}: {state}", and_list(lang, names))).collect()
    }

    fn purses(&self) -> Option<String> {
        let is_in_party =
            |owner: &str| self.scene.rows.iter().any(|row| row.is_in_party && *row.name == *owner);
        let purses = self.audience.purses(self.game).filter(|(owner, _)| is_in_party(owner));
        let held = purses.map(|(owner, purse)| (owner, self.narrator.lang.holdings(purse)));
        let lang = self.narrator.lang;
        let held = held.filter(|(_, holdings)| !holdings.is_empty());
        let told: Vec<_> = held
            .map(|(who, holdings)| say!(lang, "recap-of-one", who, facts = holdings.join(", ")))
            .collect();
        (!told.is_empty()).then(|| say!(lang, "recap-purses", purses = told.join("; ")))
    }

    fn round_and_turn(&self) -> Vec<String> {
        let lang = self.narrator.lang;
        let round = self.scene.round.map(|(round, _)| say!(lang, "recap-mid-fight", round));
        let active = self.scene.rows.iter().find(|row| row.active);
        round.into_iter().chain(active.map(|row| say!(lang, "turn-of", who = row.name))).collect()
    }

    fn under_the_heading(&self, lines: Vec<String>) -> Vec<RecapPart> {
        [self.heading()].into_iter().chain(lines.into_iter().map(RecapPart::Item)).collect()
    }

    /// Who is hurt and which clocks are running. `is_in_full` is for the GM who is about to go on with it.
    pub fn parts(&self, is_in_full: bool) -> Vec<RecapPart> {
        let mut lanes = self.lanes();
        lanes.retain(|lane| {
            is_in_full
                || lane.who.is_none()
                || self.is_of_the_party(lane)
                || lane.patient().is_none()
        });
        let mut lines = self.round_and_turn();
        lines.extend(lanes.iter().map(|lane| self.line(lane, is_in_full)));
        lines.extend(lanes.is_empty().then(|| say!(self.narrator.lang, "recap-all-well")));
        if !is_in_full && self.scene.round.is_some() {
            lines.extend(self.others());
        }
        lines.extend(self.purses());
        self.under_the_heading(lines)
    }

    /// One of the party: their wounds, what is on them, and their action points.
    fn member(&self, row: &CharacterRow, lanes: &[Lane], points: Option<i32>) -> String {
        let lang = self.narrator.lang;
        let own = lanes.iter().filter(|lane| lane.who == Some(row.id));
        let mut facts = own
            .clone()
            .find_map(|lane| self.facts_of_a_patient(lane, false))
            .unwrap_or_else(|| vec![lang.health_of(&row.name, row.status, row.is_stable)]);
        if let Some(numbers) = row.numbers.as_ref().filter(|_| row.status != Status::Dead) {
            let tracks: Vec<_> = numbers
                .gauges
                .iter()
                .copied()
                .filter(|gauge| gauge.label.is_some() && gauge.filled > 0)
                .collect();
            facts.extend((!tracks.is_empty()).then(|| lang.gauges(&tracks)));
            facts.extend(
                (numbers.penalty != 0 && !row.status.is_fallen())
                    .then(|| say!(lang, "sheet-penalty", penalty = numbers.penalty)),
            );
            facts.extend(
                numbers.effects.iter().map(|label| glossary::effect_name(lang, label).to_owned()),
            );
        }
        facts.extend(points.map(|points| say!(lang, "recap-points", points)));
        format!("{}: {}", row.name, facts.join("; "))
    }

    /// The end of a post. `points` are the action points that each of the party will have.
    pub fn to_answer(&self, points: &BTreeMap<CharacterId, i32>) -> Vec<RecapPart> {
        let (lang, scene, lanes) = (self.narrator.lang, &self.scene, self.lanes());
        let mut lines = self.round_and_turn();
        let is_to_come = |row: &&CharacterRow| {
            !row.active
                && !row.status.is_fallen()
                && row.readiness.is_some_and(|readiness| readiness != Readiness::Acted)
        };
        let to_come: Vec<_> =
            scene.rows.iter().filter(is_to_come).map(|row| row.name.text.clone()).collect();
        lines.extend(
            (!to_come.is_empty())
                .then(|| say!(lang, "recap-to-come", names = crate::narrate::name_list(&to_come))),
        );
        let party = scene.rows.iter().filter(|row| row.is_in_party);
        lines.extend(party.map(|row| self.member(row, &lanes, points.get(&row.id).copied())));
        lines.extend(self.others());
        lines.extend(
            lanes
                .iter()
                .filter(|lane| lane.patient().is_none() && !lane.is_of_an_effect())
                .map(|lane| self.clock_running(lane)),
        );
        lines.extend(self.purses());
        let mut parts = self.under_the_heading(lines);
        // A field on which only the party and the fallen are left is that of a fight gone by.
        let is_in_use = |field: &&Field| {
            let is_on_it =
                |row: &CharacterRow| field.place(row.id).is_some() && !row.status.is_fallen();
            scene.round.is_some() || scene.rows.iter().any(|row| !row.is_in_party && is_on_it(row))
        };
        parts.extend(
            scene
                .field
                .as_ref()
                .filter(is_in_use)
                .and_then(|field| map::lines(lang, scene, field))
                .map(RecapPart::Code),
        );
        parts
    }
}
