//! One play of the coming weeks, and the counts of many.

use std::collections::BTreeMap;

use super::{Change, Ward};
use crate::{
    rules::{
        Action, CharacterId, Dice, DiceRequest, Event, Game, Moment, Purpose, Refusal, Rehearsal,
        Role, Status, Text, Throw, TimeSpan, care,
    },
    simulate::dice::Random,
};

/// Whoever is not whole after this long is taken never to be.
const HORIZON: TimeSpan = TimeSpan(366 * TimeSpan::DAY.0);
/// How many things may fall due while a healer rests.
const LONGEST_REST: usize = 200;

/// A stream of dice for each thrower and purpose. So a change to one patient's care, or a secret about
/// one, leaves the others' throws as they were.
struct PersonalDice<'a> {
    game: &'a Game,
    play: u32,
    streams: Vec<(Option<CharacterId>, Purpose, Random)>,
}

impl Dice for PersonalDice<'_> {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let &DiceRequest { who, purpose, .. } = request;
        let known =
            self.streams.iter().position(|(owner, reason, _)| (*owner, *reason) == (who, purpose));
        let place = known.unwrap_or_else(|| {
            // By their place and not their id, which counts the hidden too.
            let thrower = self.game.characters.iter().take_while(|one| Some(one.id) != who).count();
            let seed = (thrower as u64) << 8 | purpose as u64;
            self.streams.push((who, purpose, Random::new(seed, self.play.into())));
            self.streams.len() - 1
        });
        self.streams[place].2.throw(request)
    }
}

/// In how many plays a patient died, or else was whole, at each moment.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Fates {
    pub deaths: BTreeMap<Moment, u32>,
    pub recoveries: BTreeMap<Moment, u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Counts {
    pub plays: u32,
    /// For each patient, in the ward's order.
    pub fates: Vec<Fates>,
    /// The tries that were made with each herb, and by each healer.
    pub doses: BTreeMap<Text, u32>,
    pub tries: BTreeMap<CharacterId, u32>,
}

fn add_counts<K: Ord + Clone>(sum: &mut BTreeMap<K, u32>, more: &BTreeMap<K, u32>) {
    for (key, count) in more {
        *sum.entry(key.clone()).or_default() += count;
    }
}

/// When a patient died or was whole in one play, and which of the two it was.
type Ending = Option<(Moment, Status)>;

impl Counts {
    pub fn new(ward: &Ward) -> Self {
        let fates = vec![Fates::default(); ward.patients.len()];
        Self { plays: 0, fates, doses: BTreeMap::new(), tries: BTreeMap::new() }
    }

    pub fn add(&mut self, more: &Self) {
        self.plays += more.plays;
        for (own, theirs) in self.fates.iter_mut().zip(&more.fates) {
            add_counts(&mut own.deaths, &theirs.deaths);
            add_counts(&mut own.recoveries, &theirs.recoveries);
        }
        add_counts(&mut self.doses, &more.doses);
        add_counts(&mut self.tries, &more.tries);
    }

    /// Plays the weeks once from `game`, which is the ward's with any `change` made, and counts it in.
    pub fn play(&mut self, ward: &Ward, game: &Game, change: Option<&Change>, number: u32) {
        let mut dice = PersonalDice { game, play: number, streams: vec![] };
        let mut table = Rehearsal::new(game, &mut dice);
        let mut endings: Vec<Ending> = vec![None; ward.patients.len()];
        if let Some(&Change::RestFirst { healer, .. }) = change {
            for _ in 0..LONGEST_REST {
                let is_resting = table
                    .game()
                    .character(healer)
                    .is_some_and(|one| one.penalty < 0 && one.status != Status::Dead);
                if !is_resting || !self.skip(ward, &mut table, &Action::AdvanceToNext, &mut endings)
                {
                    break;
                }
            }
            for patient in &ward.game.characters {
                if let Some(means) = ward.game.care.means(patient.id).cloned() {
                    _ = table
                        .play(&care::Action::Begin { patients: vec![patient.id], means }.into());
                }
            }
        }
        let span = HORIZON.min(Moment::LAST - table.game().now);
        self.skip(ward, &mut table, &Action::Advance(span), &mut endings);
        self.plays += 1;
        for (fates, ending) in self.fates.iter_mut().zip(endings) {
            if let Some((at, status)) = ending {
                let counts =
                    if status == Status::Dead { &mut fates.deaths } else { &mut fates.recoveries };
                *counts.entry(at).or_default() += 1;
            }
        }
    }

    /// Lets time pass, and notes what comes of it. Says whether the rules allowed it.
    fn skip(
        &mut self,
        ward: &Ward,
        table: &mut Rehearsal,
        skip: &Action,
        endings: &mut [Ending],
    ) -> bool {
        let mut now = table.game().now;
        let is_done = table.play(skip).is_ok();
        for event in table.events() {
            if let Event::Clock(to) = *event {
                now = to;
            } else if let Event::Condition {
                who,
                status: status @ (Status::Unhurt | Status::Dead),
                ..
            } = *event
                && let Some(place) = ward.patients.iter().position(|&(patient, _)| patient == who)
            {
                endings[place] = Some((now, status));
            } else if let Event::Contest(contest) = event
                && contest.kind.role() == Role::Treatment
            {
                if let Some(herb) = contest.kind.herb() {
                    *self.doses.entry(herb.clone()).or_default() += 1;
                }
                if let Some(healer) = contest.actor {
                    *self.tries.entry(healer).or_default() += 1;
                }
            }
        }
        is_done
    }
}
