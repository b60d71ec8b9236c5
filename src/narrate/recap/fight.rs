//! What a recap says at the start and the end of a fight: who was against whom, and who fell.

use crate::{
    narrate::{Lang, say},
    rules::{Status, Text, side, text::split_number},
    view::{Audience, Scene},
};

#[derive(Default)]
pub struct FightRecord {
    /// Those who began it, each with their side. The players know only who is one of them.
    combatants: Vec<(Text, Option<Text>)>,
    /// Each attacker and their target.
    blows: Vec<(Text, Text)>,
    /// Those who are down, as they were last seen.
    fallen: Vec<(Text, Status)>,
}

impl FightRecord {
    pub fn of(scene: &Scene, audience: Audience) -> Self {
        let mut rows: Vec<_> = scene.rows.iter().filter(|row| row.readiness.is_some()).collect();
        rows.sort_by_key(|row| (!row.is_in_party, row.arrival));
        let mut combatants = vec![];
        for row in rows {
            let side = match &row.side {
                _ if row.is_in_party => Some(side::PARTY.into()),
                _ if audience == Audience::Players => None,
                Some(side) if **side == *side::NONE => None,
                Some(side) => Some(side.clone()),
                None => Some(side::FOES.into()),
            };
            combatants.push((row.name.text.clone(), side));
        }
        Self { combatants, ..Self::default() }
    }

    pub fn note_blow(&mut self, attacker: &Text, target: &Text) {
        self.blows.push((attacker.clone(), target.clone()));
    }

    pub fn note_status(&mut self, who: &Text, status: Status) {
        match self.fallen.iter().position(|(name, _)| name == who) {
            Some(place) if status.is_fallen() => self.fallen[place].1 = status,
            Some(place) => _ = self.fallen.remove(place),
            None => self.fallen.extend(status.is_fallen().then(|| (who.clone(), status))),
        }
    }

    fn side_of(&self, who: &Text) -> Option<&str> {
        self.combatants.iter().find(|(name, _)| name == who)?.1.as_deref()
    }

    /// Puts whoever has no side, and traded blows with one of `enemies`, on a side with their namesakes.
    fn take_sides(&mut self, enemies: &str, side: &str) {
        let pairs = self.blows.iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        let pairs = pairs.filter(|(_, other)| self.side_of(other) == Some(enemies));
        let stems: Vec<_> = pairs.map(|(one, _)| stem(one)).collect();
        for (name, own) in &mut self.combatants {
            if own.is_none() && stems.contains(&stem(name)) {
                *own = Some(side.into());
            }
        }
    }

    /// "Ann against Bandit ×6." Whoever was on no side is placed by whom they fought.
    pub fn sides(mut self, lang: Lang) -> String {
        self.take_sides(side::PARTY, side::FOES);
        self.take_sides(side::FOES, side::PARTY);
        let mut sides: Vec<(&Text, Vec<Text>)> = vec![];
        let mut others = vec![];
        for (name, side) in &self.combatants {
            match (side, sides.iter_mut().find(|(known, _)| Some(*known) == side.as_ref())) {
                (None, _) => others.push(name.clone()),
                (Some(_), Some((_, names))) => names.push(name.clone()),
                (Some(side), None) => sides.push((side, vec![name.clone()])),
            }
        }
        let sides: Vec<_> = sides.iter().map(|(_, names)| roll_call(names)).collect();
        let [party, foes, more @ ..] = &sides[..] else {
            let everyone: Vec<_> = self.combatants.iter().map(|(name, _)| name.clone()).collect();
            return say!(lang, "recap-no-sides", names = roll_call(&everyone));
        };
        let mut sentences = vec![say!(lang, "recap-sides", party, foes)];
        sentences.extend(more.iter().map(|names| say!(lang, "recap-another-side", names)));
        sentences.extend(
            (!others.is_empty()).then(|| say!(lang, "recap-onlookers", names = roll_call(&others))),
        );
        sentences.join(" ")
    }

    pub fn ending(&self, lang: Lang, rounds: i32) -> String {
        let those = |are_dead: bool| {
            let fallen =
                self.fallen.iter().filter(|(_, status)| (*status == Status::Dead) == are_dead);
            let mut names: Vec<_> = fallen.map(|(name, _)| name.clone()).collect();
            names.sort_by_key(|name| {
                self.combatants.iter().position(|(combatant, _)| combatant == name)
            });
            (!names.is_empty()).then(|| roll_call(&names))
        };
        let mut sentences = vec![say!(lang, "recap-fight-ended", rounds)];
        sentences.extend(those(false).map(|names| say!(lang, "recap-down", names)));
        sentences.extend(those(true).map(|names| say!(lang, "recap-dead", names)));
        sentences.join(" ")
    }
}

fn stem(name: &str) -> String {
    split_number(name).0.trim_end().to_owned()
}

/// "Tebur, Bandit ×6": numbered namesakes in a row are counted.
fn roll_call(names: &[Text]) -> String {
    let band = |band: &[Text]| {
        if band.len() > 2 {
            format!("{} ×{}", stem(&band[0]), band.len())
        } else {
            band.iter().map(Text::to_string).collect::<Vec<_>>().join(", ")
        }
    };
    names.chunk_by(|a, b| stem(a) == stem(b)).map(band).collect::<Vec<_>>().join(", ")
}
