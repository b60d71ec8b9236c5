//! The small things that sentences are made of: statuses, values, clocks, gauges, effects.

use super::{
    Lang, MessageId, Narrator, fudge,
    glossary::{self, Named},
    say, shadowrun,
};
use crate::rules::{
    Effect, GaugeLabel, HouseRule, Moment, Name, PointKind, Profile, Scope, Setting, Status,
    System, Until, Value, Weapon, WoundGauge, shadowrun::BodyType,
};

/// A longer track is drawn no further than this on a sheet.
const MOST_BOXES: i32 = 20;

impl Lang {
    pub fn status(self, status: Status) -> String {
        match status {
            Status::Unhurt => say!(self, "status-unhurt"),
            Status::Scratched => say!(self, "status-scratched"),
            Status::Wounded => say!(self, "status-wounded"),
            Status::Severe => say!(self, "status-severe"),
            Status::Incapacitated => say!(self, "status-incapacitated"),
            Status::Unconscious => say!(self, "status-unconscious"),
            Status::Dying => say!(self, "status-dying"),
            Status::Dead => say!(self, "status-dead"),
        }
    }

    /// The same, for someone whose death a treatment may be holding off.
    pub fn health(self, status: Status, is_stable: bool) -> String {
        if is_stable { say!(self, "status-stable") } else { self.status(status) }
    }

    /// The same beside a name, whose gender it may have to agree with.
    pub fn health_of(self, who: &Name, status: Status, is_stable: bool) -> String {
        if who.is_a_machine {
            self.state_of_a_machine(status)
        } else if status == Status::Dead {
            say!(self, "tag-dead", who)
        } else {
            self.health(status, is_stable)
        }
    }

    fn state_of_a_machine(self, status: Status) -> String {
        if status == Status::Unhurt {
            say!(self, "machine-whole")
        } else if status == Status::Dead {
            say!(self, "machine-destroyed")
        } else {
            say!(self, "machine-damaged")
        }
    }

    /// What follows "Ann is".
    pub(super) fn state(self, who: &Name, status: Status) -> String {
        match status {
            Status::Unhurt => say!(self, "is-unhurt"),
            Status::Scratched => say!(self, "is-scratched"),
            Status::Wounded => say!(self, "is-wounded"),
            Status::Severe => say!(self, "is-severe"),
            Status::Incapacitated => say!(self, "is-incapacitated"),
            Status::Unconscious => say!(self, "is-unconscious"),
            Status::Dying => say!(self, "is-dying"),
            Status::Dead => say!(self, "is-dead", who),
        }
    }

    /// "Ann is severely wounded", by a blow.
    pub(super) fn hurt(self, who: &Name, status: Status) -> String {
        match status {
            Status::Unhurt => say!(self, "log-unharmed", who),
            Status::Scratched => say!(self, "change-scratched", who),
            Status::Wounded => say!(self, "change-wounded", who),
            Status::Severe => say!(self, "change-severe", who),
            Status::Incapacitated => say!(self, "change-incapacitated", who),
            Status::Unconscious => say!(self, "change-unconscious", who),
            Status::Dying => say!(self, "change-dying", who),
            Status::Dead => say!(self, "change-dead", who),
        }
    }

    /// The shortest word for how someone has fallen.
    pub fn status_tag(self, who: &Name, status: Status) -> String {
        match status {
            Status::Incapacitated => say!(self, "tag-incapacitated"),
            Status::Unconscious => say!(self, "tag-unconscious"),
            Status::Dying => say!(self, "tag-dying"),
            Status::Dead
            | Status::Unhurt
            | Status::Scratched
            | Status::Wounded
            | Status::Severe => self.health_of(who, status, false),
        }
    }

    pub fn gauge_label(self, label: GaugeLabel) -> String {
        match label {
            GaugeLabel::Physical => say!(self, "track-short-physical"),
            GaugeLabel::Stun => say!(self, "track-short-stun"),
        }
    }

    pub fn point_kind(self, kind: PointKind) -> String {
        match kind {
            PointKind::Action => say!(self, "points-action"),
            PointKind::Edge => say!(self, "points-edge"),
        }
    }

    /// A value as it would be typed.
    pub fn value(self, value: Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::BodyType { body_type: BodyType::Spirit(kind) } => kind.term().name(self).into(),
            Value::BodyType { body_type: BodyType::Ice(kind) } => kind.term().name(self).into(),
            Value::BodyType { body_type: BodyType::Host(rating) | BodyType::Device(rating) } => {
                rating.to_string()
            }
            Value::Deck { deck } => deck.map(|part| part.to_string()).join("/"),
            Value::Flag(true) | Value::BodyType { .. } => say!(self, "yes"),
            Value::Flag(false) => say!(self, "no"),
            Value::Level { level } => self.level(level),
            Value::Gender { gender } => gender.term().name(self).into(),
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

    /// What a house rule is for, and what it may be set to.
    pub fn rule_advice(self, system: System, id: &str) -> String {
        Self::about_a_rule(system, id).map(|about| say!(self, about)).unwrap_or_default()
    }

    /// What a house rule is about, in a few plain words.
    pub fn rule_in_words(self, system: System, id: &str) -> String {
        Self::about_a_rule(system, id)
            .map(|about| self.attribute(about, "name"))
            .unwrap_or_default()
    }

    fn about_a_rule(system: System, id: &str) -> Option<MessageId> {
        let advice = match system {
            System::Fudge => fudge::RULE_ADVICE,
            System::Shadowrun => shadowrun::RULE_ADVICE,
        };
        advice.iter().find(|(rule, _)| *rule == id).map(|&(_, about)| about)
    }

    pub fn house_rule(self, rule: &HouseRule) -> String {
        format!("{} {}", glossary::HOUSE_RULES.name(self, &rule.name), self.setting(&rule.setting))
    }

    /// "P 7/10 S 0/10" for tracks that have names, and "x·· ·· ·· · ·" for rows of boxes.
    pub fn gauges(self, gauges: &[WoundGauge]) -> String {
        let gauge = |&WoundGauge { label, filled, size, .. }: &WoundGauge| match label {
            Some(label) => format!("{} {filled}/{size}", self.gauge_label(label)),
            None => (0..size).map(|index| if index < filled { 'x' } else { '·' }).collect(),
        };
        gauges.iter().map(gauge).collect::<Vec<_>>().join(" ")
    }

    /// Each gauge's name, and its boxes. Those with no label are the levels of wounds.
    pub fn boxes(self, gauges: &[WoundGauge]) -> Vec<(String, String)> {
        let mut named = vec![];
        for &gauge in gauges {
            let size = gauge.size.min(MOST_BOXES);
            let boxes = self.gauges(&[WoundGauge { label: None, size, ..gauge }]);
            named.push(match gauge.label {
                Some(label) => {
                    (self.gauge_label(label), format!("{boxes} {}/{}", gauge.filled, gauge.size))
                }
                None => (gauge.level.map_or("", |level| self.wound_level(level)).into(), boxes),
            });
        }
        named
    }

    /// "dazzled -1 on attack, until round 3". The time left is told only if `now` is known.
    pub fn effect(self, effect: &Effect, now: Option<Moment>) -> String {
        let mut words = vec![glossary::effect_name(self, &effect.label).to_owned()];
        words.extend((effect.modifier != 0).then(|| format!("{:+}", effect.modifier)));
        words.extend(effect.boost.as_ref().map(|boost| format!("({})", self.boost(boost))));
        words.extend(effect.on.map(|scope| match scope {
            Scope::Attack => say!(self, "scope-attack"),
            Scope::Defence => say!(self, "scope-defence"),
            Scope::Actions => say!(self, "scope-actions"),
        }));
        words.extend(match (effect.until, now) {
            (Some(Until::Turn { round, of: None }), _) if effect.by_the_rules => {
                Some(say!(self, "effect-through-round", round))
            }
            (Some(Until::Turn { round, .. }), _) => Some(say!(self, "effect-until-round", round)),
            (Some(Until::Clock(ends)), Some(now)) => {
                Some(say!(self, "effect-left", span = self.span(ends - now)))
            }
            (Some(Until::Clock(_)), None) | (None, _) => None,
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
        if key == glossary::GENDER.id {
            return glossary::GENDER.name(self.lang);
        }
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
        format!("{}: {}", self.weapon_name(&weapon.name), self.weapon_facts(weapon))
    }

    pub fn weapon_facts(self, weapon: &Weapon) -> String {
        let mut facts = match weapon.profile {
            Profile::Fudge(profile) => fudge::weapon_facts(self.lang, profile),
            Profile::Shadowrun(profile) => shadowrun::weapon_facts(self, profile),
        };
        facts.extend(weapon.skill.as_ref().map(|skill| self.trait_name(skill).to_owned()));
        facts.join(", ")
    }
}
