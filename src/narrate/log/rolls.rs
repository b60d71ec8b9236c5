//! A roll in words: what came of it, and its arithmetic with every modifier named.

use std::fmt::Write;

use crate::{
    narrate::{
        Lang, Narrator, TextLine, Tone, fudge, glossary, message_id, say,
        shadowrun::{self, pools},
    },
    rules::{
        Against, Call, Contest, Damage, DiceKind, Level, Name, OfSystem, Outcome, Part, PartSource,
        Role, Roll, RollKind, RollResult, Throw,
    },
    view::{Attempt, Glimpse},
};

/// More faces than this are not listed.
const FACES_SHOWN: usize = 40;

fn tone(outcome: Outcome) -> Tone {
    if outcome == Outcome::Success { Tone::Good } else { Tone::Plain }
}

impl Narrator {
    pub(in crate::narrate) fn source(self, source: &PartSource) -> Option<String> {
        let lang = self.lang;
        Some(match source {
            PartSource::Base | PartSource::Given => return None,
            PartSource::Trait(key) => self.trait_name(key).into(),
            PartSource::Untrained(key) => {
                say!(lang, "part-untrained", skill = self.trait_name(key))
            }
            PartSource::Effect(label) => glossary::effect_name(lang, label).into(),
            PartSource::Named(name) => name.to_string(),
            PartSource::Wounds => say!(lang, "part-wounds"),
            PartSource::Passes => say!(lang, "part-passes"),
            PartSource::System(OfSystem::Fudge(own)) => fudge::source(lang, own),
            PartSource::System(OfSystem::Shadowrun(own)) => shadowrun::source(lang, own),
        })
    }

    /// "Pistols 6 + Agility 6 - wounds 1". On the ladder, the first part is a level.
    pub fn sum(self, parts: &[Part], ladder: bool) -> String {
        let mut text = String::new();
        for (index, Part { source, value }) in parts.iter().enumerate() {
            let subtracts = *value < 0
                || matches!(source, PartSource::System(OfSystem::Shadowrun(own)) if shadowrun::always_subtracts(own));
            let name = self.source(source).map(|name| name + " ").unwrap_or_default();
            _ = match index {
                0 if ladder => write!(text, "{name}{}", self.lang.level(Level(*value))),
                0 => write!(text, "{name}{value}"),
                // Between words, a minus would be read as a dash.
                _ if ladder && self.lang == Lang::Ru => {
                    write!(text, ", {name}{}", format!("{value:+}").replace('-', "−"))
                }
                _ if subtracts => {
                    write!(text, " {} {name}{}", self.lang.pick('-', '−'), value.unsigned_abs())
                }
                _ => write!(text, " + {name}{value}"),
            };
        }
        text
    }

    /// The same for a blow, where a glancing one halves all that comes before it.
    pub(in crate::narrate) fn damage_sum(self, parts: &[Part]) -> String {
        let Some(at) = parts.iter().position(|part| fudge::halves(&part.source)) else {
            return self.sum(parts, false);
        };
        let halved = say!(self.lang, "damage-halved", sum = self.sum(&parts[..at], false));
        // A first part of nothing gives the rest their signs.
        let rest = [&[Part { source: PartSource::Given, value: 0 }], &parts[at + 1..]].concat();
        halved + &self.sum(&rest, false)[1..]
    }

    /// "[+ + 0 -]", "[6 5 1]", or "[called +2]" for dice from the table.
    fn throw(self, throw: &Throw, fudge: bool) -> String {
        let face = |&face: &i32| match face {
            1 if fudge => "+".into(),
            -1 => "-".into(),
            face => face.to_string(),
        };
        let shown = match throw.call() {
            Call::Faces(faces) if faces.len() > FACES_SHOWN => "…".into(),
            Call::Faces(faces) => faces.iter().map(face).collect::<Vec<_>>().join(" "),
            Call::Number(sum) if fudge && *sum != 0 => format!("{sum:+}"),
            Call::Number(number) | Call::Glitch(number) => number.to_string(),
            Call::Score(score) => format!("={score}"),
            Call::Level(level) => self.lang.level(*level),
        };
        format!(
            "[{}]",
            if matches!(throw, Throw::Called(_)) {
                say!(self.lang, "dice-called", dice = shown)
            } else {
                shown
            }
        )
    }

    pub(in crate::narrate) fn arithmetic(self, roll: &Roll, fudge: bool) -> String {
        let fudge = fudge || matches!(roll.result, RollResult::Ladder(_));
        let dice =
            roll.throws.iter().map(|throw| self.throw(throw, fudge)).collect::<Vec<_>>().join(" ");
        let text = match roll.result {
            RollResult::Ladder(level) if roll.parts.is_empty() && dice.is_empty() => {
                self.lang.level(level)
            }
            RollResult::Ladder(level) => {
                format!("{} {dice} = {}", self.sum(&roll.parts, true), self.lang.level(level))
            }
            RollResult::Sum(total) if roll.parts.is_empty() || dice.is_empty() => {
                format!("{}{dice} = {total}", self.sum(&roll.parts, false))
            }
            RollResult::Sum(total) => {
                format!("{} + {dice} = {total}", self.sum(&roll.parts, false))
            }
            RollResult::Hits(hits) => {
                let is_bought = roll.throws.is_empty() && hits.scored > 0;
                let dice =
                    if is_bought { format!("[{}]", say!(self.lang, "dice-bought")) } else { dice };
                format!(
                    "{} {dice} {}",
                    pools::pool(self, &roll.parts, hits),
                    pools::hits(self.lang, hits)
                )
            }
        };
        text.trim_start().replace("  ", " ")
    }

    /// A natural or a glitch, if the roll had one.
    pub(in crate::narrate) fn natural_or_glitch(self, roll: &Roll) -> Option<String> {
        match roll.result {
            RollResult::Hits(hits) => pools::glitch(self.lang, hits.glitch),
            RollResult::Ladder(_) => fudge::natural(self.lang, roll.throws.first()?.call()),
            RollResult::Sum(_) => None,
        }
    }

    pub fn dice(self, shape: DiceKind) -> String {
        let die = say!(self.lang, "letter-die");
        match shape {
            DiceKind::Fudge { count } => format!("{count}{die}{}", say!(self.lang, "letter-fudge")),
            DiceKind::Pool { .. } | DiceKind::Sum { .. } => {
                format!("{}{die}{}", shape.count(), shape.faces().1)
            }
        }
    }

    /// The trait that a roll goes by, if it goes by one.
    pub(in crate::narrate) fn skill_in(self, parts: &[Part]) -> Option<&str> {
        Some(self.trait_name(parts.first()?.source.trait_key()?))
    }

    /// The test's own name if it has one, or else the skill that it rolls.
    pub fn what_is_tested(self, kind: &RollKind, parts: &[Part]) -> Option<String> {
        shadowrun::named_test(self.lang, kind).or_else(|| self.skill_in(parts)).map(String::from)
    }

    /// Who does what, with no result: "Tebur attacks Bandit 2 with Stick".
    pub fn attempt(self, kind: &RollKind, parts: &[Part], who: &Name, whom: &Name) -> String {
        let lang = self.lang;
        match kind {
            RollKind::Plain(shape) if !who.is_empty() => {
                say!(lang, "try-mishap", who, dice = self.dice(*shape))
            }
            RollKind::Plain(shape) => {
                self.dice(*shape)
                    + &parts.first().map(|part| format!("{:+}", part.value)).unwrap_or_default()
            }
            RollKind::Sum(all_dice) => {
                let mut text = String::new();
                for dice in all_dice {
                    text += if dice.is_subtracted {
                        "-"
                    } else if text.is_empty() {
                        ""
                    } else {
                        "+"
                    };
                    text += &self.dice(dice.shape);
                }
                if !parts.is_empty() {
                    _ = write!(text, "{:+}", Part::sum(parts));
                }
                text
            }
            RollKind::Test => {
                let skill = self.skill_in(parts);
                let test = match (&**who, skill) {
                    ("", _) => say!(lang, "try-roll"),
                    (who, None) => who.into(),
                    (who, Some(skill)) => format!("{who}, {skill}"),
                };
                if whom.is_empty() { test } else { say!(lang, "try-opposed", test, whom) }
            }
            RollKind::Attack { weapon } => {
                say!(lang, "try-attack", who, whom, weapon = self.weapon_name(weapon))
            }
            RollKind::System(OfSystem::Fudge(own)) => fudge::attempt(lang, own, who, whom),
            RollKind::System(OfSystem::Shadowrun(own)) => shadowrun::attempt(self, own, who, whom),
        }
    }

    /// One sentence for a whole contest.
    pub(in crate::narrate) fn headline(
        self,
        contest: &Contest,
        who: &Name,
        whom: &Name,
    ) -> TextLine {
        let lang = self.lang;
        let attempt = self.attempt(&contest.kind, &contest.roll.parts, who, whom);
        let text = match (&contest.kind, contest.verdict, contest.roll.result) {
            (RollKind::Attack { weapon }, Some((outcome, _)), _) => match outcome {
                Outcome::Success => {
                    say!(lang, "attack-success", who, whom, weapon = self.weapon_name(weapon))
                }
                Outcome::Tie => say!(lang, "attack-tie", who, whom),
                Outcome::Failure => say!(lang, "attack-failure", who, whom),
            },
            _ if shadowrun::is_first_aid_that_heals_nothing(contest) => {
                say!(lang, "verdict-heals-nothing", attempt)
            }
            _ if let Some(hits) = shadowrun::hits_of_a_spell(lang, contest) => {
                format!("{attempt}: {hits}")
            }
            (_, Some((outcome, margin)), _) => {
                let by = margin.unsigned_abs();
                let verdict = match outcome {
                    Outcome::Success => say!(lang, "verdict-success", by),
                    Outcome::Tie => say!(lang, "verdict-tie"),
                    Outcome::Failure => say!(lang, "verdict-failure", by),
                };
                format!("{attempt}: {verdict}")
            }
            (_, None, RollResult::Ladder(level)) => format!("{attempt}: {}", lang.level(level)),
            (_, None, RollResult::Hits(hits)) => {
                format!("{attempt}: {}", say!(lang, "pool-hits", count = hits.counted))
            }
            (_, None, RollResult::Sum(total)) => format!("{attempt}: {total}"),
        };
        let tone = match contest.verdict {
            Some((outcome, _)) if !shadowrun::is_first_aid_that_heals_nothing(contest) => {
                tone(outcome)
            }
            Some(_) | None => Tone::Plain,
        };
        let theirs = contest
            .rolls()
            .nth(1)
            .and_then(|roll| self.natural_or_glitch(roll))
            .map(|omen| say!(lang, "pool-omen-against", omen));
        match self.natural_or_glitch(&contest.roll).or(theirs) {
            Some(omen) => TextLine::new(tone, format!("{text} — {omen}")),
            None => TextLine::new(tone, text),
        }
    }

    pub(in crate::narrate) fn contest(
        self,
        contest: &Contest,
        who: &Name,
        whom: &Name,
    ) -> Vec<TextLine> {
        let lang = self.lang;
        let mut own = self.arithmetic(&contest.roll, contest.kind.has_only_plus_and_minus_dice());
        // A bare `roll 3d6` is read as a pool, and may have been meant as a sum.
        let is_bare_pool = contest.actor.is_none()
            && contest.against == Against::Threshold(1)
            && matches!(contest.roll.parts[..], [Part { source: PartSource::Base, .. }]);
        if is_bare_pool && let Some(faces) = contest.roll.faces() {
            let sum: i64 = faces.iter().map(|&face| i64::from(face)).sum();
            own = say!(lang, "pool-sum", roll = own, sum);
        }
        let mut details = match &contest.against {
            Against::Nothing => vec![own],
            Against::Level(level) => {
                vec![say!(lang, "against-ladder", roll = own, level = lang.level(*level))]
            }
            Against::Threshold(threshold) => {
                vec![say!(lang, "pool-threshold", roll = own, threshold)]
            }
            Against::Roll(roll) => {
                vec![own, say!(lang, "against", what = self.arithmetic(roll, false))]
            }
        };
        let mut lines = vec![];
        if contest.kind.role() == Role::Resistance {
            details[0] = format!("{}: {}", self.attempt(&contest.kind, &[], who, whom), details[0]);
        } else {
            lines.push(self.headline(contest, who, whom));
        }
        lines.extend(details.into_iter().map(|text| TextLine::new(Tone::Detail, text)));
        lines
    }

    pub(in crate::narrate) fn damage(self, damage: &Damage) -> TextLine {
        let lang = self.lang;
        let track = damage.track.map(|track| lang.track_code(track)).unwrap_or_default();
        let sum = say!(
            lang,
            "damage-sum",
            sum = self.damage_sum(&damage.parts),
            total = format!("{}{track}", damage.total)
        );
        TextLine::new(
            Tone::Detail,
            match damage.turned_by {
                Some(armour) => say!(lang, "damage-turned", sum, armour),
                None => sum,
            },
        )
    }

    /// Whoever is out of sight is "someone".
    pub(in crate::narrate) fn parties_of(self, glimpse: &Glimpse) -> (Name, Name) {
        let declension = Some(say!(self.lang, "someone-declined").as_str().into());
        let someone =
            |id| Name { declension: declension.clone(), ..Name::from(&*say!(self.lang, id)) };
        let who = glimpse.actor.clone().unwrap_or_else(|| someone(message_id!("someone-first")));
        let whom = glimpse.other.clone().unwrap_or_else(|| someone(message_id!("someone")));
        (who, whom)
    }

    /// Players know their own spells, spirits and hacks by name, and nobody else's.
    pub(in crate::narrate) fn attempt_seen(self, glimpse: &Glimpse) -> String {
        let (who, whom) = self.parties_of(glimpse);
        match (&glimpse.own_kind, &glimpse.other) {
            (Some(kind), _) if glimpse.act == Attempt::Hack => self.attempt(kind, &[], &who, &whom),
            (Some(kind), other) => {
                self.attempt(kind, &[], &who, &other.clone().unwrap_or_default())
            }
            (None, _) if glimpse.act == Attempt::Summon => say!(self.lang, "seen-summon", who),
            (None, Some(_)) if glimpse.act == Attempt::Hack => {
                say!(self.lang, "seen-hack-at", who, whom)
            }
            (None, None) if glimpse.act == Attempt::Hack => say!(self.lang, "seen-hack", who),
            (None, Some(_)) => say!(self.lang, "seen-cast-at", who, whom),
            (None, None) => say!(self.lang, "seen-cast", who),
        }
    }

    pub(in crate::narrate) fn glimpse_headline(self, glimpse: &Glimpse) -> TextLine {
        let lang = self.lang;
        let (who, whom) = self.parties_of(glimpse);
        let outcome = match glimpse.outcome {
            Outcome::Success => say!(lang, "outcome-success"),
            Outcome::Tie => say!(lang, "outcome-tie"),
            Outcome::Failure => say!(lang, "outcome-failure"),
        };
        let text = match (glimpse.act, &glimpse.other) {
            (Attempt::Attack, _) if glimpse.outcome == Outcome::Success => {
                say!(lang, "seen-hit", who, whom)
            }
            (Attempt::Attack, _) => say!(lang, "seen-miss", who, whom),
            (Attempt::Suppress, _) => say!(lang, "seen-suppress", who),
            (Attempt::Throw, _) => say!(lang, "seen-throw", who, outcome),
            (Attempt::Treat, _) => say!(lang, "seen-treat", who, whom, outcome),
            (Attempt::Cast | Attempt::CastToHarm | Attempt::Summon | Attempt::Hack, _) => {
                format!("{}: {outcome}", self.attempt_seen(glimpse))
            }
            (Attempt::Test, other) => {
                let own = glimpse
                    .rolls
                    .first()
                    .filter(|(name, _)| **name == *who)
                    .map_or(&[][..], |(_, roll)| &roll.parts);
                format!(
                    "{}: {outcome}",
                    self.attempt(&RollKind::Test, own, &who, &other.clone().unwrap_or_default())
                )
            }
        };
        TextLine::new(tone(glimpse.outcome), text)
    }

    pub(in crate::narrate) fn glimpse(self, glimpse: &Glimpse) -> Vec<TextLine> {
        let own = |(who, roll): &(_, Roll)| {
            TextLine::new(Tone::Detail, format!("{who}: {}", self.arithmetic(roll, false)))
        };
        std::iter::once(self.glimpse_headline(glimpse))
            .chain(glimpse.rolls.iter().map(own))
            .collect()
    }
}
