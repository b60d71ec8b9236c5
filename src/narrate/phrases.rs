//! The small things that sentences are made of: spans, levels, values, clocks, tracks.

use super::{Lang, Narrator, glossary, say};
use crate::{
    rules::{
        Effect, Gauge, HouseRule, Moment, Profile, Setting, Span, Status, Until, Value, Weapon,
        fudge::Level,
    },
    session::calendar::{Clock, Day},
};

const UNITS: [(Span, &str); 4] =
    [(Span::DAY, "day"), (Span::HOUR, "hour"), (Span::MINUTE, "minute"), (Span::SECOND, "second")];

/// The count of each unit in a span, from the largest that it has.
fn units(span: Span) -> impl Iterator<Item = (i64, &'static str)> {
    let split = |left: &mut i64, (unit, name): (Span, &'static str)| {
        let count = *left / unit.0;
        *left %= unit.0;
        Some((count, name))
    };
    UNITS
        .into_iter()
        .scan(span.0.max(0), split)
        .skip_while(|&(count, name)| count == 0 && name != "second")
}

impl Lang {
    fn brief(self, units: impl Iterator<Item = (i64, &'static str)>) -> Vec<String> {
        let shown = units.enumerate().filter(|&(index, (count, _))| index == 0 || count > 0);
        shown.map(|(_, (count, unit))| format!("{count}{}", self.word("unit", &unit))).collect()
    }

    /// "2h 59m": the two largest units.
    pub fn span(self, span: Span) -> String {
        self.brief(units(span).take(2)).join(" ")
    }

    /// "1d6h30m", as it would be typed.
    pub fn exact_span(self, span: Span) -> String {
        self.brief(units(span)).concat()
    }

    /// "3 weeks", "1 day 6 hours".
    pub fn long_span(self, span: Span) -> String {
        if span > Span(0) && span.0 % Span::WEEK.0 == 0 {
            return say!(self, "span-week", count = span.0 / Span::WEEK.0);
        }
        let shown =
            units(span).take(2).enumerate().filter(|&(index, (count, _))| index == 0 || count > 0);
        shown
            .map(|(_, (count, unit))| say!(self, &format!("span-{unit}"), count))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// "2d–4d": each end to the nearest of its largest unit.
    pub fn range(self, soon: Span, late: Span) -> String {
        let [soon, late] = [soon, late].map(|span| {
            let (unit, name) = UNITS
                .into_iter()
                .find(|(unit, _)| span.0 >= unit.0 - unit.0 / 20)
                .unwrap_or(UNITS[3]);
            format!("{}{}", (span.0.max(0) + unit.0 / 2) / unit.0, self.word("unit", &name))
        });
        if soon == late { soon } else { format!("{soon}–{late}") }
    }

    pub fn level(self, level: Level) -> String {
        match level.rung() {
            (rung, 0) => glossary::LADDER[rung].name(self).into(),
            (rung, past) => format!("{}{past:+}", glossary::LADDER[rung].name(self)),
        }
    }

    pub fn status(self, status: Status) -> String {
        self.word("status", &status)
    }

    pub fn clock(self, Clock { day, time }: Clock) -> String {
        match day {
            Day::Counted(day) => say!(self, "clock-day", day, time = time.to_string()),
            Day::Dated(date) => format!("{date} {time}"),
        }
    }

    /// A value as it would be typed.
    pub fn value(self, value: Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Flag(true) => say!(self, "yes"),
            Value::Flag(false) => say!(self, "no"),
            Value::Level { level } => self.level(level),
            Value::Decimal { hundredths } => (f64::from(hundredths) / 100.0).to_string(),
            Value::Initiative { base, dice } => {
                format!("{base}+{dice}{}6", say!(self, "letter-die"))
            }
        }
    }

    pub fn setting(self, setting: &Setting) -> String {
        match setting {
            Setting::Word(word) => glossary::SETTINGS.name(self, word).into(),
            Setting::Span(span) => self.exact_span(*span),
            Setting::Numbers(numbers) => {
                numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(",")
            }
            Setting::Count(Some(count)) => count.to_string(),
            Setting::Count(None) => glossary::SETTINGS.name(self, "off").into(),
        }
    }

    pub fn house_rule(self, rule: &HouseRule) -> String {
        format!("{} {}", glossary::HOUSE_RULES.name(self, &rule.name), self.setting(&rule.setting))
    }

    /// "P 7/10 S 0/10" for tracks that have names, and "x·· ·· ·· · ·" for rows of boxes.
    pub fn gauges(self, gauges: &[Gauge]) -> String {
        let gauge = |&Gauge { track, filled, size }: &Gauge| match track {
            Some(track) => format!("{} {filled}/{size}", self.word("track-short", &track)),
            None => (0..size).map(|index| if index < filled { 'x' } else { '·' }).collect(),
        };
        gauges.iter().map(gauge).collect::<Vec<_>>().join(" ")
    }

    /// "dazzled -1 on attack, until round 3". The time left is told only if `now` is known.
    pub fn effect(self, effect: &Effect, now: Option<Moment>) -> String {
        let mut words = vec![glossary::EFFECTS.name(self, &effect.label).to_owned()];
        words.extend((effect.modifier != 0).then(|| format!("{:+}", effect.modifier)));
        words.extend(effect.on.map(|scope| self.word("scope", &scope)));
        words.extend(match (effect.until, now) {
            (Some(Until::Turn { round, .. }), _) => Some(say!(self, "effect-until-round", round)),
            (Some(Until::Clock(ends)), Some(now)) => {
                Some(say!(self, "effect-left", span = self.span(ends - now)))
            }
            _ => None,
        });
        words.join(" ")
    }

    pub fn percent(self, chance: f64) -> String {
        match chance * 100.0 {
            share if share > 1e-9 && share < 0.5 => say!(self, "percent-tiny"),
            share if (99.5..100.0 - 1e-9).contains(&share) => say!(self, "percent-huge"),
            share => format!("{:.0}%", share.abs()),
        }
    }
}

impl Narrator {
    pub fn trait_name(self, key: &str) -> &str {
        glossary::traits(self.system).name(self.lang, key)
    }

    pub fn weapon_name(self, name: &str) -> &str {
        glossary::weapons(self.system).name(self.lang, name)
    }

    pub fn system_name(self) -> &'static str {
        glossary::SYSTEMS.name(self.lang, self.system.id())
    }

    /// "Predator: 8P, AP -1, Accuracy 5, Pistols".
    pub fn weapon(self, weapon: &Weapon) -> String {
        let lang = self.lang;
        let mut facts = match weapon.profile {
            Profile::Fudge(it) => {
                let marks = [
                    (it.agile, "agile"),
                    (it.blade, "blade"),
                    (it.long, "long"),
                    (it.ranged, "ranged"),
                ];
                let marks = marks
                    .into_iter()
                    .filter(|mark| mark.0)
                    .map(|(_, mark)| lang.word("weapon", &mark));
                std::iter::once(say!(lang, "weapon-power", power = format!("{:+}", it.power)))
                    .chain(marks)
                    .collect()
            }
            Profile::Shadowrun(it) => {
                let strength = if it.strength {
                    format!("{}{:+}", self.trait_name("strength"), it.dv)
                } else {
                    it.dv.to_string()
                };
                let mut facts = vec![format!("{strength}{}", lang.word("track-code", &it.track))];
                facts.extend((it.ap != 0).then(|| say!(lang, "weapon-ap", ap = it.ap)));
                facts.extend(it.accuracy.map(|accuracy| say!(lang, "weapon-accuracy", accuracy)));
                facts
            }
        };
        facts.extend(weapon.skill.as_ref().map(|skill| self.trait_name(skill).to_owned()));
        format!("{}: {}", self.weapon_name(&weapon.name), facts.join(", "))
    }
}
