//! What a recap says at the start and the end of a fight: who was against whom, what turned it, who fell,
//! and what it cost. All of it is counted from what its audience has been told.

use super::lists::and_list;
use crate::{
    narrate::{Lang, MessageId, Narrator, glossary, message_id, say},
    rules::{Event, Name, Status, Text, fudge::Maiming, side, text::split_number},
    view::{Audience, CharacterRow, Condition, Glimpse, Report, Scene},
};

struct Fighter {
    name: Name,
    /// The players know only who is one of them.
    side: Option<Text>,
    status: Status,
    is_hurt_in_it: bool,
    /// The labels of the limbs that they have lost the use of in it.
    limbs: Vec<Text>,
    /// How many others were out of the fight before them, and the round in which they went.
    went: Option<(usize, i32)>,
    has_left: bool,
    /// How many they have brought down.
    felled: usize,
}

#[derive(Default)]
pub struct FightRecord {
    fighters: Vec<Fighter>,
    /// Each attacker and their target.
    blows: Vec<(Text, Text)>,
    /// The weapons that have been named, with whose they are.
    weapons: Vec<(Text, Text)>,
    /// How many have fallen or left.
    losses: usize,
    round: i32,
}

impl Fighter {
    fn is_on(&self, side: &str) -> bool {
        self.side.as_deref() == Some(side)
    }

    fn is_an_enemy(&self) -> bool {
        self.side.is_some() && !self.is_on(side::PARTY)
    }
}

impl FightRecord {
    /// Keeps up with one deed. `scene` is as that left it.
    pub fn follow(
        &mut self,
        reports: &[Report],
        narrator: Narrator,
        audience: Audience,
        scene: impl FnOnce() -> Scene,
    ) {
        let is_a_coming = |report: &Report| {
            matches!(
                report,
                Report::Arrives(_)
                    | Report::Event { event: Event::FightBegan | Event::Scored { .. }, .. }
            )
        };
        let is_by_a_stranger = |report: &Report| {
            narrator
                .blow_in(report)
                .is_some_and(|blow| self.fighters.iter().all(|one| one.name.text != blow.who))
        };
        if reports.iter().any(|report| is_a_coming(report) || is_by_a_stranger(report)) {
            let scene = scene();
            self.round = scene.round.map_or(self.round, |(round, _)| round);
            self.enlist(&scene.rows, audience);
        }
        let mut has_a_blow = false;
        for report in reports {
            // A name's gender may have been learned since the fight began.
            if let Report::Event { who, .. } | Report::Glimpse(Glimpse { actor: Some(who), .. }) =
                report
                && let Some(fighter) = self.fighter(who)
            {
                fighter.name = who.clone();
            }
            if let Some(blow) = narrator.blow_in(report) {
                has_a_blow = true;
                self.blows.push((blow.who, blow.whom));
            } else if let Report::Condition(condition) = report {
                self.note_condition(condition, has_a_blow);
            } else if let Report::Renamed { from, to } = report
                && let Some(fighter) = self.fighter(from)
            {
                fighter.name.text = to.clone();
            } else if let Report::Exits(who)
            | Report::Event {
                event: Event::Left(_), who: Name { text: who, .. }, ..
            } = report
            {
                self.note_leaving(who);
            } else if let Report::Event { event: Event::Round(round), .. } = *report {
                self.round = round;
            } else if let Report::Event { event: Event::Effect { effect, .. }, who, .. } = report
                && Maiming::of(&effect.label).is_some()
                && let Some(fighter) = self.fighter(who)
            {
                fighter.limbs.push(effect.label.clone());
            }
        }
    }

    /// Takes in those of `rows` who are in the fight, and were not before.
    fn enlist(&mut self, rows: &[CharacterRow], audience: Audience) {
        let mut rows: Vec<_> =
            rows.iter().filter(|row| row.readiness.is_some() && !row.status.is_fallen()).collect();
        rows.retain(|row| self.fighters.iter().all(|fighter| fighter.name.text != row.name.text));
        rows.sort_by_key(|row| (!row.is_in_party, row.arrival));
        for row in rows {
            let side = match &row.side {
                _ if row.is_in_party => Some(side::PARTY.into()),
                _ if audience == Audience::Players => None,
                Some(side) if **side == *side::NONE => None,
                Some(side) => Some(side.clone()),
                None => Some(side::FOES.into()),
            };
            let (name, status) = (row.name.clone(), row.status);
            self.fighters.push(Fighter {
                name,
                side,
                status,
                is_hurt_in_it: false,
                limbs: vec![],
                went: None,
                has_left: false,
                felled: 0,
            });
        }
    }

    fn fighter(&mut self, who: &str) -> Option<&mut Fighter> {
        self.fighters.iter_mut().find(|fighter| *fighter.name == *who)
    }

    /// Whether this is the first time that the fight tells of someone using a weapon.
    pub fn is_news(&mut self, who: &Text, weapon: &Text) -> bool {
        let latest = self.weapons.iter().rfind(|(owner, _)| owner == who);
        let is_news = latest.is_none_or(|(_, named)| named != weapon);
        self.weapons.extend(is_news.then(|| (who.clone(), weapon.clone())));
        is_news
    }

    /// `is_by_the_last_blow` says that the deed which changed them had that blow in it.
    fn note_condition(&mut self, condition: &Condition, is_by_the_last_blow: bool) {
        let Self { losses, round, .. } = *self;
        let Some(fighter) = self.fighter(&condition.who) else { return };
        fighter.name = condition.who.clone();
        fighter.is_hurt_in_it |= condition.status > condition.was || condition.blow().is_none();
        fighter.status = condition.status;
        if !condition.status.is_fallen() && !fighter.has_left {
            fighter.went = None;
        } else if fighter.went.is_none() {
            fighter.went = Some((losses, round));
            self.losses += 1;
            let blow = self
                .blows
                .last()
                .filter(|(_, target)| is_by_the_last_blow && *target == condition.who.text)
                .cloned();
            if let Some(attacker) = blow.and_then(|(attacker, _)| self.fighter(&attacker)) {
                attacker.felled += 1;
            }
        }
    }

    fn note_leaving(&mut self, who: &str) {
        let Self { losses, round, .. } = *self;
        if let Some(fighter) = self.fighter(who).filter(|fighter| fighter.went.is_none()) {
            (fighter.has_left, fighter.went) = (true, Some((losses, round)));
            self.losses += 1;
        }
    }

    /// Puts whoever has no side, and traded blows with one of `enemies`, on a side with their namesakes.
    fn take_sides(&mut self, enemies: &str, side: &str) {
        let is_an_enemy = |name: &Text| {
            self.fighters.iter().any(|one| one.name.text == *name && one.is_on(enemies))
        };
        let pairs = self.blows.iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        let squads: Vec<_> = pairs
            .filter(|(_, other)| is_an_enemy(other))
            .map(|(one, _)| squad(one).to_owned())
            .collect();
        for fighter in &mut self.fighters {
            if fighter.side.is_none() && squads.iter().any(|known| known == squad(&fighter.name)) {
                fighter.side = Some(side.into());
            }
        }
    }

    fn settle_sides(&mut self) {
        self.take_sides(side::PARTY, side::FOES);
        self.take_sides(side::FOES, side::PARTY);
    }

    fn names(&self, fits: impl Fn(&Fighter) -> bool) -> Vec<Text> {
        self.fighters.iter().filter(|one| fits(one)).map(|one| one.name.text.clone()).collect()
    }

    /// "Ann against Bandits 1–6." Whoever was on no side is placed by whom they fought.
    pub fn sides(mut self, lang: Lang) -> String {
        self.settle_sides();
        let mut sides: Vec<&Text> = vec![];
        for side in self.fighters.iter().filter_map(|fighter| fighter.side.as_ref()) {
            sides.extend((!sides.contains(&side)).then_some(side));
        }
        let sides: Vec<_> =
            sides.iter().map(|side| and_list(lang, &self.names(|one| one.is_on(side)))).collect();
        let [party, foes, more @ ..] = &sides[..] else {
            return say!(lang, "recap-no-sides", names = and_list(lang, &self.names(|_| true)));
        };
        let mut sentences = vec![say!(lang, "recap-sides", party, foes)];
        sentences.extend(more.iter().map(|names| say!(lang, "recap-another-side", names)));
        sentences
            .extend(self.listed(lang, message_id!("recap-onlookers"), |one| one.side.is_none()));
        sentences.join(" ")
    }

    fn listed(&self, lang: Lang, id: MessageId, fits: impl Fn(&Fighter) -> bool) -> Option<String> {
        let names = self.names(fits);
        (!names.is_empty())
            .then(|| say!(lang, id, names = and_list(lang, &names), count = names.len()))
    }

    /// Whether it was the party, if only one side is left standing. Nobody can say so after a blow by
    /// someone who was never seen.
    fn party_has_won(&self) -> Option<bool> {
        let is_a_fighter = |name: &Text| self.fighters.iter().any(|one| one.name.text == *name);
        if !self.blows.iter().all(|(attacker, _)| is_a_fighter(attacker)) {
            return None;
        }
        let stands = |is_theirs: fn(&Fighter) -> bool| {
            let mut side = self.fighters.iter().filter(|one| is_theirs(one)).peekable();
            side.peek().is_some().then(|| side.any(|one| one.went.is_none()))
        };
        let (party, enemies) =
            (stands(|one| one.is_on(side::PARTY))?, stands(Fighter::is_an_enemy)?);
        (party != enemies).then_some(party)
    }

    /// The loser after whose going the winners were more in number to the end, unless they always were, or
    /// it was the last of them.
    fn turning_point(&self, party_has_won: bool) -> Option<(&Fighter, i32)> {
        let weight = |one: &Fighter| match &one.side {
            None => 0,
            Some(_) if one.is_on(side::PARTY) == party_has_won => 1,
            Some(_) => -1,
        };
        let mut lead: i32 = self.fighters.iter().map(weight).sum();
        let mut gone: Vec<_> =
            self.fighters.iter().filter_map(|one| Some((one.went?, one))).collect();
        gone.sort_by_key(|&(went, _)| went);
        let last = gone.iter().rposition(|(_, one)| weight(one) < 0)?;
        let mut turn = None;
        for &((_, round), one) in &gone[..last] {
            lead -= weight(one);
            if lead <= 0 {
                turn = None;
            } else if lead == 1 && weight(one) < 0 {
                turn = Some((one, round));
            }
        }
        turn
    }

    /// What the party's members have come away with.
    fn cost(&self, lang: Lang) -> Option<String> {
        let told = |one: &Fighter| {
            let mut facts = Vec::from_iter(
                (one.is_hurt_in_it && one.status >= Status::Wounded)
                    .then(|| lang.health_of(&one.name, one.status, false)),
            );
            facts.extend(
                one.limbs.iter().map(|label| glossary::effect_name(lang, label).to_owned()),
            );
            (!facts.is_empty())
                .then(|| say!(lang, "recap-of-one", who = one.name, facts = facts.join(", ")))
        };
        let hurt: Vec<_> =
            self.fighters.iter().filter(|one| one.is_on(side::PARTY)).filter_map(told).collect();
        (!hurt.is_empty()).then(|| say!(lang, "recap-cost", hurt = hurt.join("; ")))
    }

    pub fn ending(&mut self, lang: Lang, rounds: i32) -> String {
        self.settle_sides();
        let mut sentences = vec![say!(lang, "recap-fight-ended", rounds)];
        if let Some(party_has_won) = self.party_has_won() {
            sentences.extend(self.turning_point(party_has_won).map(|(loser, round)| {
                let how = if loser.has_left { "left" } else { "fell" };
                say!(
                    lang,
                    "recap-turning-point",
                    who = loser.name,
                    round,
                    how,
                    losers = if party_has_won { "foes" } else { "party" }
                )
            }));
            sentences.push(if party_has_won {
                say!(lang, "recap-won")
            } else {
                say!(lang, "recap-lost")
            });
        }
        let is_another = |one: &Fighter| !one.is_on(side::PARTY);
        let is_down =
            |one: &Fighter| is_another(one) && one.status.is_fallen() && one.status != Status::Dead;
        let is_dead = |one: &Fighter| is_another(one) && one.status == Status::Dead;
        let is_killed = |one: &Fighter| is_dead(one) && !one.name.is_a_machine;
        let is_destroyed = |one: &Fighter| is_dead(one) && one.name.is_a_machine;
        sentences.extend(self.listed(lang, message_id!("recap-dead"), is_killed));
        sentences.extend(self.listed(lang, message_id!("recap-destroyed"), is_destroyed));
        sentences.extend(self.listed(lang, message_id!("recap-down"), is_down));
        sentences.extend(self.listed(lang, message_id!("recap-left"), |one| {
            one.has_left && !one.status.is_fallen()
        }));
        let most = self.fighters.iter().map(|one| one.felled).max().filter(|&most| most > 1);
        if let [who] = &self.names(|one| Some(one.felled) == most)[..] {
            sentences.push(say!(lang, "recap-most-felled", who, count = most.unwrap_or(0)));
        }
        sentences.extend(self.cost(lang));
        sentences.join(" ")
    }
}

fn squad(name: &str) -> &str {
    split_number(name).0.trim_end()
}
