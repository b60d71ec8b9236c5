//! A roll in words: what came of it, and its arithmetic with every modifier named.

use std::fmt::Write;

use super::{Line, Narrator, Tone, glossary, id, say};
use crate::{
    rules::{
        Against, Call, Contest, Damage, Kind, Outcome, Part, Reading, Roll, Shape, Source, Throw,
        fudge::Level,
        shadowrun::{Cap, Glitch, Hits},
    },
    view::{Attempt, Glimpse},
};

/// More faces than this are not listed.
const FACES_SHOWN: usize = 40;

fn tone(outcome: Outcome) -> Tone {
    if outcome == Outcome::Success { Tone::Good } else { Tone::Plain }
}

impl Narrator {
    pub(super) fn source(self, source: &Source) -> Option<String> {
        let lang = self.lang;
        Some(match source {
            Source::Base | Source::Given => return None,
            Source::Trait(key) => self.trait_name(key).into(),
            Source::Untrained(key) => say!(lang, "part-untrained", skill = self.trait_name(key)),
            Source::Herb(name) => glossary::HERBS.name(lang, name).into(),
            Source::Effect(label) => glossary::EFFECTS.name(lang, label).into(),
            Source::Interrupt(with) => lang.word("interrupt", with),
            plain => lang.word("part", plain),
        })
    }

    /// "Pistols 6 + Agility 6 - wounds 1". On the ladder, the first part is a level.
    pub fn sum(self, parts: &[Part], ladder: bool) -> String {
        let mut text = String::new();
        for (index, Part(source, value)) in parts.iter().enumerate() {
            let name = self.source(source).map(|name| name + " ").unwrap_or_default();
            _ = match index {
                0 if ladder => write!(text, "{name}{}", self.lang.level(Level(*value))),
                0 => write!(text, "{name}{value}"),
                _ if *value < 0 || *source == Source::Soaked => {
                    write!(text, " - {name}{}", value.unsigned_abs())
                }
                _ => write!(text, " + {name}{value}"),
            };
        }
        text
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
            if matches!(throw, Throw::Table(_)) {
                say!(self.lang, "dice-called", dice = shown)
            } else {
                shown
            }
        )
    }

    pub(super) fn arithmetic(self, roll: &Roll, fudge: bool) -> String {
        let fudge = fudge || matches!(roll.reading, Reading::Ladder(_));
        let dice =
            roll.throws.iter().map(|throw| self.throw(throw, fudge)).collect::<Vec<_>>().join(" ");
        let text = match roll.reading {
            Reading::Ladder(level) => {
                format!("{} {dice} = {}", self.sum(&roll.parts, true), self.lang.level(level))
            }
            Reading::Sum(total) if roll.parts.is_empty() || dice.is_empty() => {
                format!("{}{dice} = {total}", self.sum(&roll.parts, false))
            }
            Reading::Sum(total) => format!("{} + {dice} = {total}", self.sum(&roll.parts, false)),
            Reading::Hits(hits) => {
                format!("{} {dice} {}", self.pool(&roll.parts, hits), self.hits(hits))
            }
        };
        text.trim_start().replace("  ", " ")
    }

    fn pool(self, parts: &[Part], hits: Hits) -> String {
        let lang = self.lang;
        let dice = say!(lang, "pool-dice", count = hits.pool);
        let pool = match parts {
            [] => dice,
            [Part(source, 0..)] => {
                self.source(source).map_or_else(|| dice.clone(), |name| format!("{name}, {dice}"))
            }
            _ => format!("{} = {dice}", self.sum(parts, false)),
        };
        match hits.limit {
            None => pool,
            Some((Cap::Given(_), limit)) => say!(lang, "pool-limit", pool, limit),
            Some((cap, limit)) => {
                let kind = match cap {
                    Cap::Inherent(inherent) => lang.word("cap", &inherent),
                    Cap::Force(_) => say!(lang, "cap-force"),
                    _ => say!(lang, "cap-accuracy"),
                };
                format!("{} ({kind})", say!(lang, "pool-limit", pool, limit))
            }
        }
    }

    fn hits(self, hits: Hits) -> String {
        let mut facts = vec![say!(self.lang, "pool-hits", count = hits.counted)];
        let lost = hits.scored.saturating_sub(hits.counted);
        facts.extend((lost > 0).then(|| say!(self.lang, "pool-lost", count = lost)));
        facts.extend((hits.glitch != Glitch::None).then(|| self.lang.word("glitch", &hits.glitch)));
        facts.join(", ")
    }

    /// A natural or a glitch, if the roll had one.
    pub(super) fn omen(self, roll: &Roll) -> Option<String> {
        match roll.reading {
            Reading::Hits(hits) if hits.glitch != Glitch::None => {
                Some(self.lang.word("glitch", &hits.glitch))
            }
            Reading::Ladder(_) => {
                let natural = crate::rules::fudge::natural(roll.throws.first()?.call())?;
                Some(say!(self.lang, "natural", dice = format!("{natural:+}")))
            }
            _ => None,
        }
    }

    pub fn dice(self, shape: Shape) -> String {
        let die = say!(self.lang, "letter-die");
        match shape {
            Shape::Fudge { count } => format!("{count}{die}{}", say!(self.lang, "letter-fudge")),
            _ => format!("{}{die}{}", shape.count(), shape.faces().1),
        }
    }

    /// Who does what, with no result: "Tebur attacks Bandit 2 with Stick".
    pub fn attempt(self, kind: &Kind, parts: &[Part], who: &str, whom: &str) -> String {
        let lang = self.lang;
        match kind {
            Kind::Plain(shape) if !who.is_empty() => {
                say!(lang, "try-mishap", who, dice = self.dice(*shape))
            }
            Kind::Plain(shape) => {
                self.dice(*shape)
                    + &parts.first().map(|it| format!("{:+}", it.1)).unwrap_or_default()
            }
            Kind::Test => {
                let skill = parts.first().and_then(|Part(source, _)| match source {
                    Source::Trait(key) | Source::Untrained(key) => Some(self.trait_name(key)),
                    _ => None,
                });
                let test = match (who, skill) {
                    ("", _) => say!(lang, "try-roll"),
                    (who, None) => who.into(),
                    (who, Some(skill)) => format!("{who}, {skill}"),
                };
                if whom.is_empty() { test } else { say!(lang, "try-opposed", test, whom) }
            }
            Kind::Attack { weapon } => {
                say!(lang, "try-attack", who, whom, weapon = self.weapon_name(weapon))
            }
            Kind::Treat { herb: Some(herb) } => {
                say!(lang, "try-herb", who, whom, herb = glossary::HERBS.name(lang, herb))
            }
            Kind::Treat { herb: None } => say!(lang, "try-first-aid", who, whom),
            Kind::Stabilise => say!(lang, "try-stabilise", who, whom),
            Kind::Tend => say!(lang, "try-tend", who, whom),
            Kind::Cast { force } if whom.is_empty() => say!(lang, "try-cast", who, force),
            Kind::Cast { force } => say!(lang, "try-cast-at", who, whom, force),
            Kind::Soak => say!(lang, "try-soak", who),
            Kind::Drain => say!(lang, "try-drain", who),
            Kind::Recover(track) => {
                say!(lang, "try-recover", who, track = lang.word("track", track))
            }
            Kind::Work { label } => say!(lang, "try-work", who, label = self.trait_name(label)),
        }
    }

    /// One sentence for a whole contest.
    pub(super) fn headline(self, contest: &Contest, who: &str, whom: &str) -> Line {
        let lang = self.lang;
        let attempt = self.attempt(&contest.kind, &contest.roll.parts, who, whom);
        let text = match (&contest.kind, contest.verdict, contest.roll.reading) {
            (Kind::Attack { weapon }, Some((outcome, _)), _) => {
                say!(
                    lang,
                    &format!("attack-{}", id(&outcome)),
                    who,
                    whom,
                    weapon = self.weapon_name(weapon)
                )
            }
            (_, Some((outcome, margin)), _) => {
                format!(
                    "{attempt}: {}",
                    say!(lang, &format!("verdict-{}", id(&outcome)), by = margin.unsigned_abs())
                )
            }
            (_, None, Reading::Ladder(level)) => format!("{attempt}: {}", lang.level(level)),
            (_, None, Reading::Hits(hits)) => {
                format!("{attempt}: {}", say!(lang, "pool-hits", count = hits.counted))
            }
            (_, None, Reading::Sum(total)) => format!("{attempt}: {total}"),
        };
        let tone = contest.verdict.map_or(Tone::Plain, |(outcome, _)| tone(outcome));
        let theirs = contest
            .rolls()
            .nth(1)
            .and_then(|roll| self.omen(roll))
            .map(|omen| say!(lang, "pool-omen-against", omen));
        match self.omen(&contest.roll).or(theirs) {
            Some(omen) => Line::new(tone, format!("{text} — {omen}")),
            None => Line::new(tone, text),
        }
    }

    pub(super) fn contest(self, contest: &Contest, who: &str, whom: &str) -> Vec<Line> {
        let lang = self.lang;
        let mut own = self
            .arithmetic(&contest.roll, matches!(contest.kind, Kind::Plain(Shape::Fudge { .. })));
        if let (
            Some(faces),
            [Part(Source::Base, _)],
            None,
            Reading::Hits(_),
            Against::Threshold(1),
        ) = (
            contest.roll.faces(),
            &contest.roll.parts[..],
            contest.actor,
            contest.roll.reading,
            &contest.against,
        ) {
            own = say!(
                lang,
                "pool-sum",
                roll = own,
                sum = faces.iter().map(|&face| i64::from(face)).sum::<i64>()
            );
        }
        let mut details = match &contest.against {
            Against::Nothing => vec![own],
            Against::Level(level) => {
                vec![format!("{own} {}", say!(lang, "against", what = lang.level(*level)))]
            }
            Against::Threshold(threshold) => {
                vec![say!(lang, "pool-threshold", roll = own, threshold)]
            }
            Against::Roll(roll) => {
                vec![own, say!(lang, "against", what = self.arithmetic(roll, false))]
            }
        };
        let mut lines = vec![];
        match contest.kind {
            Kind::Soak | Kind::Drain => {
                details[0] =
                    format!("{}: {}", self.attempt(&contest.kind, &[], who, whom), details[0]);
            }
            _ => lines.push(self.headline(contest, who, whom)),
        }
        lines.extend(details.into_iter().map(|text| Line::new(Tone::Detail, text)));
        lines
    }

    pub(super) fn damage(self, damage: &Damage) -> Line {
        let lang = self.lang;
        let track = damage.track.map(|track| lang.word("track-code", &track)).unwrap_or_default();
        let sum = say!(
            lang,
            "damage-sum",
            sum = self.sum(&damage.parts, false),
            total = format!("{}{track}", damage.total)
        );
        Line::new(
            Tone::Detail,
            match damage.turned_by {
                Some(armour) => say!(lang, "damage-turned", sum, armour),
                None => sum,
            },
        )
    }

    pub(super) fn glimpse_headline(self, glimpse: &Glimpse) -> Line {
        let lang = self.lang;
        let name = |name: &Option<_>| {
            name.as_ref().map_or_else(|| say!(lang, "someone"), ToString::to_string)
        };
        let (who, whom, outcome) =
            (name(&glimpse.actor), name(&glimpse.other), lang.word("outcome", &glimpse.outcome));
        let text = match (glimpse.act, &glimpse.other) {
            (Attempt::Attack, _) if glimpse.outcome == Outcome::Success => {
                say!(lang, "seen-hit", who, whom)
            }
            (Attempt::Attack, _) => say!(lang, "seen-miss", who, whom),
            (Attempt::Treat, _) => say!(lang, "seen-treat", who, whom, outcome),
            (Attempt::Cast, _) => say!(lang, "seen-cast", who, outcome),
            (Attempt::Test, other) => {
                let own = glimpse
                    .rolls
                    .first()
                    .filter(|(name, _)| **name == *who)
                    .map_or(&[][..], |(_, roll)| &roll.parts);
                format!(
                    "{}: {outcome}",
                    self.attempt(&Kind::Test, own, &who, other.as_deref().unwrap_or_default())
                )
            }
        };
        Line::new(tone(glimpse.outcome), text)
    }

    pub(super) fn glimpse(self, glimpse: &Glimpse) -> Vec<Line> {
        let own = |(who, roll): &(_, Roll)| {
            Line::new(Tone::Detail, format!("{who}: {}", self.arithmetic(roll, false)))
        };
        std::iter::once(self.glimpse_headline(glimpse))
            .chain(glimpse.rolls.iter().map(own))
            .collect()
    }
}
