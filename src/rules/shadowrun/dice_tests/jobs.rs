//! Extended tests: jobs that roll as the clock moves (T).

use serde::{Deserialize, Serialize};

use super::{Event, chances, pool::ReadyPool, success_test::gather_for_actor};
use crate::rules::{
    CharacterId, Contest, Difficulty, Game, JobOutlook, Moment, Odds, Part, Purpose, Refusal,
    SizeLimit, Text, TimeSpan, max,
    ruling::Ruling,
    shadowrun::{self, Glitch, OwnRefusal, Pool, health::healing::mishap, house::House},
    text::same,
    time::clock,
};

/// A player throws their own dice for a job, in a skip of at most this many of its intervals (D).
const ASKED_ROLLS: i32 = 3;
/// A glitch takes one of these from the total.
const GLITCH_DIE: i32 = 6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Extended {
    pub pool: Pool,
    pub threshold: i32,
    pub interval: TimeSpan,
    pub label: Text,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub who: CharacterId,
    pub test: Extended,
    pub began: Moment,
    pub progress: JobProgress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobState {
    Running,
    Done,
    Failed,
}

/// How far a job has come.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct JobProgress {
    pub state: JobState,
    pub hits: i32,
    pub dice_lost: i32,
    pub next: Moment,
}

impl Job {
    /// The pool is worked out afresh each time.
    fn ready(&self, game: &Game) -> Result<ReadyPool, Refusal> {
        let mut ready = self.test.pool.gather(game, Purpose::Work)?;
        ready.parts.extend(Part::nonzero(
            shadowrun::PartSource::Intervals,
            self.progress.dice_lost.saturating_neg(),
        ));
        Ok(ready)
    }
}

pub fn next(game: &Game, who: CharacterId) -> Option<&Job> {
    game.shadowrun
        .dice_tests
        .running_jobs()
        .filter(|job| job.who == who)
        .min_by_key(|job| job.progress.next)
}

impl Extended {
    pub fn begin(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let who = ruling.living(self.pool.who.ok_or(Refusal::NeedsCharacter)?)?.id;
        self.label.check_as_name()?;
        if ruling
            .game
            .shadowrun
            .dice_tests
            .running_jobs()
            .any(|job| same(&job.test.label, &self.label))
        {
            return Err(OwnRefusal::JobRunning { label: self.label.clone() }.into());
        }
        SizeLimit::Jobs
            .check(ruling.game.shadowrun.dice_tests.running_jobs().count() < max::JOBS)?;
        SizeLimit::Pool
            .check(gather_for_actor(ruling, &self.pool, Purpose::Work)?.dice() <= max::POOL)?;
        let next = clock::after(&ruling.game, self.interval)?;
        let progress = JobProgress { state: JobState::Running, hits: 0, dice_lost: 0, next };
        ruling.emit(Event::JobStarted(
            Job { who, test: self.clone(), began: ruling.game.now, progress }.into(),
        ));
        Ok(())
    }

    pub fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let ready = self.pool.gather(&ruling.game, Purpose::Work)?;
        let house = ruling.game.shadowrun.house;
        let finishes = finishes(&ready, 0, self.threshold, house)?;
        let mut odds = ready.odds(
            shadowrun::RollKind::Work { label: self.label.clone() }.into(),
            None,
            Difficulty::Threshold(self.threshold),
            house,
        );
        odds.success = finishes.iter().sum();
        odds.failure = (1.0 - odds.success).max(0.0);
        odds.spread = (0..).zip(finishes).skip(1).collect();
        Ok(odds)
    }
}

fn report(ruling: &mut Ruling, job: &Job, progress: JobProgress) {
    let label = job.test.label.clone();
    let threshold = job.test.threshold;
    ruling.emit(Event::Worked { who: job.who, label, threshold, progress });
}

/// Fails the running jobs that `doomed` picks, and says whether there were any.
fn fail(ruling: &mut Ruling, doomed: impl Fn(&Job) -> bool) -> bool {
    let jobs: Vec<_> = ruling
        .game
        .shadowrun
        .dice_tests
        .running_jobs()
        .filter(|job| doomed(job))
        .cloned()
        .collect();
    for job in &jobs {
        report(ruling, job, JobProgress { state: JobState::Failed, ..job.progress });
    }
    !jobs.is_empty()
}

pub fn stop(ruling: &mut Ruling, label: &Text) -> Result<(), Refusal> {
    let stopped = fail(ruling, |job| job.test.label == *label);
    if stopped { Ok(()) } else { Err(Refusal::NoSuch { name: label.clone() }) }
}

/// A worker's death or removal fails their jobs (D).
pub fn abandon(ruling: &mut Ruling, who: CharacterId) {
    fail(ruling, |job| job.who == who);
}

/// The roll at the end of an interval. The fallen skip it, and lose no die (D).
pub fn work(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let Some(job) = next(&ruling.game, who).cloned() else {
        return Ok(());
    };
    let mut progress = JobProgress { next: ruling.game.now + job.test.interval, ..job.progress };
    if ruling.game.is_standing(who) {
        let is_short = ruling.skip.is_some_and(|skip| skip <= job.test.interval * ASKED_ROLLS);
        let is_asked_for = is_short && ruling.game.get(who)?.pc;
        let (roll, hits) = ReadyPool { is_asked_for, ..job.ready(&ruling.game)? }.throw(ruling)?;
        ruling.emit(Contest::unopposed(
            shadowrun::RollKind::Work { label: job.test.label.clone() }.into(),
            Some(who),
            roll,
        ));
        progress.hits = progress.hits.saturating_add(hits.counted);
        if hits.glitch == Glitch::Ordinary {
            progress.hits = progress.hits.saturating_sub(mishap(ruling, who, GLITCH_DIE)?).max(0);
        }
        let shrinks = ruling.game.shadowrun.house.pools_shrink();
        progress.dice_lost = progress.dice_lost.saturating_add(shrinks.into());
        let is_out_of_dice = hits.pool <= i32::from(shrinks);
        progress.state = if hits.glitch == Glitch::Critical {
            JobState::Failed
        } else if progress.hits >= job.test.threshold {
            JobState::Done
        } else if is_out_of_dice {
            JobState::Failed
        } else {
            JobState::Running
        };
    }
    report(ruling, &job, progress);
    Ok(())
}

/// The chance that a job with `hits` so far is done after each further number of intervals.
fn finishes(
    ready: &ReadyPool,
    hits: i32,
    threshold: i32,
    house: House,
) -> Result<Vec<f64>, Refusal> {
    chances::check_size(ready.dice())?;
    SizeLimit::OddsThreshold.check(threshold <= max::ODDS_THRESHOLD)?;
    let goal = threshold.max(1) as usize;
    let limit = ready.limit.map(|(_, limit)| limit);
    let mut totals = vec![0.0; goal];
    totals[(hits.max(0) as usize).min(goal - 1)] = 1.0;
    let mut dice = ready.dice();
    let mut done = vec![0.0];
    let mut throw = chances::with_glitches(dice, limit, house);
    while dice > 0 && totals.iter().sum::<f64>() > chances::NEGLIGIBLE {
        let [clean, glitched] = &throw;
        let mut next = vec![0.0; goal + clean.len()];
        let mut setbacks = vec![0.0; goal + clean.len()];
        for (total, chance) in totals.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            for (hits, (clean, glitched)) in clean.iter().zip(glitched).enumerate() {
                next[total + hits] += chance * clean;
                // A glitch with no hits is critical, and ends the job.
                setbacks[total + hits] += if hits > 0 { chance * glitched } else { 0.0 };
            }
        }
        for (total, chance) in setbacks.iter().enumerate() {
            for lost in 1..=GLITCH_DIE as usize {
                next[total.saturating_sub(lost)] += chance / f64::from(GLITCH_DIE);
            }
        }
        done.push(next.drain(goal..).sum());
        totals = next;
        if house.pools_shrink() {
            dice -= 1;
            throw = chances::with_glitches(dice, limit, house);
        }
    }
    Ok(done)
}

pub fn outlooks(game: &Game) -> Vec<JobOutlook> {
    let outlook = |job: &Job| {
        let JobProgress { hits, next, .. } = job.progress;
        let Extended { threshold, interval, .. } = &job.test;
        let finishes = job
            .ready(game)
            .and_then(|ready| finishes(&ready, hits, *threshold, game.shadowrun.house));
        let likely = finishes.ok().map(|finishes| {
            let (least, most) = chances::likely(&finishes);
            let after = |intervals: i32| next + *interval * (intervals - 1).max(0);
            (finishes.iter().sum(), after(least), after(most))
        });
        let label = job.test.label.clone();
        JobOutlook {
            who: job.who,
            label,
            hits,
            threshold: *threshold,
            began: job.began,
            next,
            likely,
        }
    };
    game.shadowrun.dice_tests.running_jobs().map(outlook).collect()
}
