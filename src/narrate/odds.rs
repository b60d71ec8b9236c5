//! Odds in words, and as the rows of a chart.

use std::collections::BTreeMap;

use super::{MessageId, Narrator, TextLine, Tone, message_id, name_list, say, shadowrun};
use crate::{
    rules::{self, DamageOdds, Difficulty, DrainOdds, Game, Level, Odds, Part, Role},
    simulate::Exposure,
};

/// The most rows in a chart.
const ROWS: usize = 12;

/// A smaller chance of something on the side goes unsaid.
const NOTABLE: f64 = 0.005;

/// The length of the longest bar.
const WIDTH: f64 = 30.0;

/// The mean of a spread of chances, to one decimal place.
fn mean(spread: &BTreeMap<i32, f64>) -> String {
    format!("{:.1}", rules::mean(spread) + 1e-9)
}

/// Whether nothing is rolled but what resists the damage.
fn is_only_resisted(odds: &Odds) -> bool {
    odds.kind.role() == Role::Resistance
}

impl Narrator {
    /// How a command reads: "Kat, Sneaking: 12 dice, limit 4, threshold 2".
    fn reading(self, game: &Game, odds: &Odds) -> String {
        let lang = self.lang;
        let (who, whom) = odds.parties;
        let attempt = self.attempt(
            &odds.kind,
            &odds.parts,
            &game.name_in_a_sentence(who),
            &game.name_in_a_sentence(whom),
        );
        let total = Part::sum(&odds.parts);
        let dice = |count: i32| say!(lang, "pool-dice", count = count.max(0));
        let pool = || {
            odds.limit.map_or_else(
                || dice(total),
                |limit| say!(lang, "pool-limit", pool = dice(total), limit),
            )
        };
        if odds.kind.role() == Role::Plain {
            return match odds.bar {
                Difficulty::Level(level) => {
                    format!("{attempt} {}", say!(lang, "against", what = lang.level(level)))
                }
                Difficulty::Threshold(threshold) => {
                    say!(lang, "pool-threshold", roll = attempt, threshold)
                }
                Difficulty::None | Difficulty::Pool(_) => attempt,
            };
        }
        let terms = match odds.bar {
            Difficulty::None => pool(),
            Difficulty::Level(level) => {
                say!(lang, "odds-versus", own = lang.level(Level(total)), other = lang.level(level))
            }
            Difficulty::Threshold(threshold) => {
                say!(lang, "pool-threshold", roll = pool(), threshold)
            }
            Difficulty::Pool(other) => {
                say!(lang, "odds-versus", own = pool(), other = other.max(0))
            }
        };
        format!("{attempt}: {terms}")
    }

    /// "hits 42% · drops 13%".
    fn chances(self, odds: &Odds) -> String {
        let lang = self.lang;
        let share = |id: MessageId, chance| say!(lang, id, chance = lang.percent(chance));

        let is_a_blow = !odds.damage.is_empty();
        let mut facts = if odds.kind.role() == Role::Plain && odds.bar == Difficulty::None {
            vec![say!(lang, "odds-mean", mean = mean(&odds.spread))]
        } else if is_a_blow {
            vec![
                share(message_id!("odds-hit"), odds.success),
                share(
                    if odds.hack.is_some() {
                        message_id!("odds-brick")
                    } else {
                        message_id!("odds-drop")
                    },
                    odds.drop,
                ),
            ]
        } else if let Some(heals) = odds.heals {
            vec![share(message_id!("odds-heals"), heals)]
        } else {
            vec![share(message_id!("odds-success"), odds.success)]
        };
        // For a hack a tie is a failure.
        if !is_a_blow && odds.tie > 0.0 && odds.hack.is_none() {
            facts.push(share(message_id!("odds-tie"), odds.tie));
        }
        facts.extend(odds.drain.as_ref().map(|drain| self.odds_of_drain(drain, &odds.kind)));
        facts.extend(odds.hack.into_iter().flat_map(|hack| lang.cost_of_a_hack(hack)));
        // A blow, a spell or a hack has enough to say without a small chance of a glitch.
        let notable =
            if is_a_blow || odds.drain.is_some() || odds.hack.is_some() { 0.05 } else { NOTABLE };
        facts.extend(
            odds.glitch
                .filter(|&(any, _)| any >= notable)
                .map(|(any, _)| share(message_id!("odds-glitch"), any)),
        );
        facts.join(" · ")
    }

    /// "drain ~1.4, 12% Physical".
    fn odds_of_drain(self, drain: &DrainOdds, after: &rules::RollKind) -> String {
        let lang = self.lang;
        let id = if shadowrun::is_threading(after) {
            message_id!("odds-fading")
        } else {
            message_id!("odds-drain")
        };
        let mut facts = vec![say!(lang, id, mean = mean(&drain.boxes.damage))];
        for (id, chance) in [
            (message_id!("odds-drain-physical"), drain.physical),
            (message_id!("odds-drain-drop"), drain.boxes.drop),
        ] {
            facts
                .extend((chance >= NOTABLE).then(|| say!(lang, id, chance = lang.percent(chance))));
        }
        facts.join(", ")
    }

    /// "Guard 1–3 ~5.7, drops 12%": those whose odds are the same are told once.
    fn odds_of_targets(self, game: &Game, all: &[Odds]) -> Vec<String> {
        let lang = self.lang;
        let targets: Vec<_> = all.iter().flat_map(|odds| &odds.targets).collect();
        let told = |alike: &[&DamageOdds]| {
            let names: Vec<_> = alike.iter().map(|target| game.name(Some(target.who))).collect();
            let DamageOdds { damage, drop, .. } = alike[0];
            let mut facts =
                vec![say!(lang, "odds-target", who = name_list(&names), mean = mean(damage))];
            facts.extend(
                (*drop >= NOTABLE).then(|| say!(lang, "odds-drop", chance = lang.percent(*drop))),
            );
            facts.join(", ")
        };
        targets
            .chunk_by(|one, other| (&one.damage, one.drop) == (&other.damage, other.drop))
            .map(told)
            .collect()
    }

    /// "Kat hurt 80%, falls 12%", for each target of a squad.
    pub fn exposure(self, game: &Game, targets: &[Exposure]) -> Vec<String> {
        let lang = self.lang;
        let told = |&Exposure { who, hurt, falls }: &Exposure| {
            say!(
                lang,
                "odds-exposure",
                who = game.name(Some(who)),
                hurt = lang.percent(hurt),
                falls = lang.percent(falls)
            )
        };
        targets.iter().map(told).collect()
    }

    /// How a command reads and its chances, in one line. For several, it is each one's chance.
    pub fn odds_in_a_line(self, game: &Game, all: &[Odds]) -> String {
        let targets = self.odds_of_targets(game, all);
        if all.iter().all(is_only_resisted) {
            return format!("{}: {}", say!(self.lang, "odds-targets"), targets.join(" · "));
        }
        if let [odds] = all {
            return [vec![self.reading(game, odds), self.chances(odds)], targets]
                .concat()
                .join(" · ");
        }
        let own = |odds: &Odds| {
            format!("{} {}", game.name(odds.parties.0), self.lang.percent(odds.success))
        };
        say!(
            self.lang,
            "odds-of-each",
            chances = all.iter().map(own).collect::<Vec<_>>().join(" · ")
        )
    }

    /// How the command reads, its chances, and their chart. For several, a line for each.
    pub fn odds_page(self, game: &Game, all: &[Odds]) -> Vec<TextLine> {
        let mut targets: Vec<_> = self
            .odds_of_targets(game, all)
            .into_iter()
            .map(|target| TextLine::new(Tone::Plain, target))
            .collect();
        if !targets.is_empty() {
            targets.insert(0, TextLine::new(Tone::Heading, say!(self.lang, "odds-targets")));
        }
        if all.iter().all(is_only_resisted) {
            return targets;
        }
        let [odds] = all else {
            let line = |odds| TextLine::new(Tone::Plain, self.odds_in_a_line(game, odds));
            return all.chunks(1).map(line).collect();
        };
        let reading = self.reading(game, odds);
        let mut chart = self.main_chart(odds);
        if let Some(drain) = &odds.drain {
            let title = if shadowrun::is_threading(&odds.kind) {
                message_id!("chart-fading")
            } else {
                message_id!("chart-drain")
            };
            chart.extend(self.chart(title, &drain.boxes.damage, true));
        }
        [TextLine::new(Tone::Plain, reading), TextLine::new(Tone::Good, self.chances(odds))]
            .into_iter()
            .chain(targets)
            .chain(chart)
            .collect()
    }

    fn main_chart(self, odds: &Odds) -> Vec<TextLine> {
        if !odds.damage.is_empty() {
            return self.chart(message_id!("chart-damage"), &odds.damage, true);
        }
        let title = if matches!(odds.kind.role(), Role::Work(_)) {
            message_id!("chart-intervals")
        } else if odds.kind.role() == Role::Plain && odds.bar == Difficulty::None {
            message_id!("chart-sum")
        } else {
            message_id!("chart-margin")
        };
        self.chart(title, &odds.spread, false)
    }

    /// A title and bars. Thin tails are left out, and a wide spread is grouped.
    fn chart(
        self,
        title: MessageId,
        spread: &BTreeMap<i32, f64>,
        is_of_damage: bool,
    ) -> Vec<TextLine> {
        let thin = spread.values().copied().fold(0.0, f64::max) / 200.0;
        let seen: Vec<_> = spread.iter().filter(|&(_, &chance)| chance > thin).collect();
        // No damage is a case of its own, and is never grouped with some.
        let alone = usize::from(is_of_damage).min(seen.len());
        let row = |group: &[(&i32, &f64)]| {
            let label = if let [(low, _), .., (high, _)] = group {
                format!("{low}..{high}")
            } else {
                group[0].0.to_string()
            };
            (label, group.iter().map(|(_, chance)| **chance).sum::<f64>())
        };
        let groups =
            seen[..alone].chunks(1).chain(seen[alone..].chunks(seen.len().div_ceil(ROWS).max(1)));
        let rows: Vec<_> = groups.map(row).collect();
        let tallest = rows.iter().map(|row| row.1).fold(f64::MIN_POSITIVE, f64::max);
        let margin = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
        let bar = |(label, chance): &(String, f64)| {
            let blocks = "█".repeat((chance / tallest * WIDTH).round() as usize);
            format!("{label:>margin$} {:>4} {blocks}", self.lang.percent(*chance))
                .trim_end()
                .to_owned()
        };
        let title = rows.first().map(|_| TextLine::new(Tone::Heading, say!(self.lang, title)));
        title
            .into_iter()
            .chain(rows.iter().map(|row| TextLine::new(Tone::Plain, bar(row))))
            .collect()
    }
}
