//! The patients of a prognosis, the game that it starts from, and the changes to that which are tried.

use std::cmp::Reverse;

use crate::{
    rules::{
        Action, Cause, Character, CharacterId, Event, Game, Herb, Level, Refusal, Rehearsal,
        SizeLimit, Status, Text, by_urgency,
        care::{self, Means},
        fudge, is_in_the_partys_care, max, side, triage,
    },
    simulate::dice::Random,
};

/// How many of the counted herbs are tried with more doses.
const HERBS_TRIED: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Ward {
    /// With no fight, and with nothing that has no bearing on the patients.
    pub(super) game: Game,
    /// In the order of triage, with their names.
    pub(super) patients: Vec<(CharacterId, Text)>,
    /// No care stands, and it is played as if `care` had been typed.
    pub(super) is_supposed: bool,
    tries_changes: bool,
}

/// Something that might be done otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    NoCare,
    /// Those of the patients who are under no care get it too.
    CareForAll,
    MoreDoses {
        herb: Text,
        count: i32,
    },
    /// The best healer is hurt. Only they are nursed, until their wounds no longer hamper them.
    RestFirst {
        healer: CharacterId,
        name: Text,
    },
}

fn is_hurt(character: &Character) -> bool {
    (Status::Wounded..Status::Dead).contains(&character.status)
        && !character.sheet.is_of_a_machine()
}

/// The game after some actions that throw no dice. One that is refused has nothing to do.
fn after(game: &Game, actions: impl IntoIterator<Item = Action>) -> Game {
    let mut dice = Random::new(0, 0);
    let mut table = Rehearsal::new(game, &mut dice);
    for action in actions {
        _ = table.play(&action);
    }
    table.game().clone()
}

pub(super) fn care_for(patients: Vec<CharacterId>) -> Action {
    care::Action::Begin { patients, means: Means::default() }.into()
}

fn ids(game: &Game, fits: impl Fn(&Character) -> bool) -> Vec<CharacterId> {
    game.characters.iter().filter(|one| fits(one)).map(|one| one.id).collect()
}

impl Ward {
    /// All the wounded who are under care, or whom the party looks after. With `order`, as they would be
    /// after that command of care.
    pub fn of(game: &Game, order: Option<&Action>) -> Result<Self, Refusal> {
        let is_supposed =
            order.is_none() && game.characters.iter().all(|one| !game.care.covers(one.id));
        let mut dice = Random::new(0, 0);
        let mut table = Rehearsal::new(game, &mut dice);
        if let Some(order) = order {
            table.play(order)?;
        }
        let party = ids(game, |one| one.side() == side::PARTY && one.sheet.is_of_a_person());
        let game = after(table.game(), is_supposed.then(|| care_for(party)));
        let is_listed = |one: &Character| {
            game.care.covers(one.id) || is_in_the_partys_care(one) && !one.is_offstage()
        };
        Ok(Self { is_supposed, ..Self::new(&game, is_listed)? })
    }

    /// The wounded who are under care. `None` if there are none, or too many.
    pub fn under_care(game: &Game) -> Option<Self> {
        Self::new(game, |one| game.care.covers(one.id))
            .ok()
            .filter(|ward| !ward.patients.is_empty())
    }

    /// The same for the player characters, from what the players know. They are not told of changes.
    pub fn for_the_players(game: &Game) -> Option<Self> {
        let known = game.as_known();
        let ward = Self::new(&known, |one| one.pc && known.care.covers(one.id)).ok()?;
        (!ward.patients.is_empty()).then_some(Self { tries_changes: false, ..ward })
    }

    fn new(game: &Game, is_listed: impl Fn(&Character) -> bool) -> Result<Self, Refusal> {
        let hurt: Vec<_> = game
            .characters
            .iter()
            .map(|one| &**one)
            .filter(|one| is_hurt(one) && is_listed(one))
            .collect();
        SizeLimit::Patients.check(hurt.len() <= max::PATIENTS)?;
        let is_named = |who| {
            game.characters
                .iter()
                .filter_map(|one| game.care.means(one.id))
                .any(|means| means.healers.contains(&who))
        };
        let is_at_hand = |one: &Character| {
            hurt.iter().any(|patient| {
                patient.is_offstage() == one.is_offstage()
                    && (patient.side() == one.side() || is_in_the_partys_care(one))
            })
        };
        let others =
            ids(game, |one| !is_at_hand(one) && !game.care.covers(one.id) && !is_named(one.id));
        let patients =
            by_urgency(game, hurt).into_iter().map(|(one, _)| (one.id, one.name.clone())).collect();
        let game = after(game, [Action::End, Action::Remove(others)]).without_bookkeeping();
        Ok(Self { game, patients, is_supposed: false, tries_changes: true })
    }

    pub fn names(&self) -> Vec<Text> {
        self.patients.iter().map(|(_, name)| name.clone()).collect()
    }

    /// Each change that could make a difference, with the game that it starts from.
    pub(super) fn changes(&self) -> Vec<(Change, Game)> {
        if !self.tries_changes {
            return vec![];
        }
        let game = &self.game;
        let everyone = || ids(game, |_| true);
        let mut changes =
            vec![(Change::NoCare, after(game, [care::Action::End(everyone()).into()]))];
        let neglected =
            self.patients.iter().map(|&(who, _)| who).filter(|&who| !game.care.covers(who));
        let neglected: Vec<_> = neglected.collect();
        if !neglected.is_empty() {
            changes.push((Change::CareForAll, after(game, [care_for(neglected)])));
        }
        let mut counted: Vec<_> =
            game.system.facts().herbs(game).iter().filter(|herb| herb.doses.is_some()).collect();
        counted.sort_by_key(|herb| Reverse(herb.level));
        for herb in counted.into_iter().take(HERBS_TRIED) {
            for count in [1, 2] {
                let restock = fudge::health::Action::Restock { herb: herb.clone(), by: count };
                changes.push((
                    Change::MoreDoses { herb: herb.name.clone(), count },
                    after(game, [restock.into()]),
                ));
            }
        }
        if let Some(healer) = self.hampered_healer() {
            let waiting = ids(game, |one| one.id != healer && !game.care.is_in_hospital(one.id));
            let own_care = (!game.care.covers(healer)).then(|| care_for(vec![healer]));
            let rest = after(game, [care::Action::End(waiting).into()].into_iter().chain(own_care));
            changes.push((Change::RestFirst { healer, name: game.name(Some(healer)) }, rest));
        }
        changes
    }

    /// Whom triage would choose for someone else if no wound hampered anyone, if a wound does hamper them.
    fn hampered_healer(&self) -> Option<CharacterId> {
        let mut unhampered = self.game.clone();
        let hampered = ids(&self.game, |one| one.penalty < 0 && one.status < Status::Dying);
        for &who in &hampered {
            unhampered.apply(&Event::Condition {
                who,
                cause: Cause::Ruled,
                status: Status::Wounded,
                penalty: 0,
            });
        }
        // A strong herb makes everyone a healer.
        unhampered.fudge.health.herbs =
            vec![Herb { level: Level(-max::NUMBER), ..Herb::forest() }].into();
        let patients: Vec<_> = self.patients.iter().map(|&(who, _)| who).collect();
        let mut plan = triage(&unhampered, Some(&patients)).into_iter();
        let healer = plan
            .find_map(|row| Some(row.treatment?.healer).filter(|&healer| healer != row.patient))?;
        hampered.contains(&healer).then_some(healer)
    }
}
