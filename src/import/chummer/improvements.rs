//! Chummer's "improvements": what qualities, ware and powers add.

use std::{
    cell::Cell,
    collections::{BTreeMap, HashMap},
};

use super::xml::{XmlElement, as_a_name};
use crate::rules::{Text, max};

/// The starts of kinds that change no number at the table, or that the save's totals hold already.
const OF_NO_ACCOUNT: [&str; 18] = [
    "Essence",
    "Attribute",
    "Text",
    "Restricted",
    "Special",
    "Mentor",
    "AdeptPower",
    "Tradition",
    "NativeLanguage",
    "Metagenetic",
    "Notoriety",
    "Fame",
    "Seeker",
    "AddLimb",
    "Quality",
    "Contact",
    "Free",
    "Trust",
];

pub struct Improvement<'a> {
    pub kind: &'a str,
    pub target: &'a str,
    pub value: i32,
    /// When it counts. Empty for always.
    pub condition: &'a str,
    /// The name of the quality, ware or power that gives it.
    pub source: Text,
    /// A focus gives it. Only one focus adds to a test.
    pub is_from_a_focus: bool,
    pub element: XmlElement<'a>,
    is_applied: Cell<bool>,
}

impl Improvement<'_> {
    /// Whatever is never marked so is named in the summary.
    pub fn mark_as_applied(&self) {
        self.is_applied.set(true);
    }

    fn is_of_no_account(&self) -> bool {
        if self.kind == "Attribute" {
            return self.condition.is_empty();
        }
        let is_a_price = ["Cost", "Karma", "Nuyen"].iter().any(|word| self.kind.contains(word));
        is_a_price || OF_NO_ACCOUNT.iter().any(|start| self.kind.starts_with(start))
    }

    /// "Walk Speed" for the kind `WalkSpeed`.
    pub fn kind_in_words(&self) -> String {
        let mut kind = String::new();
        for letter in self.kind.replace("LimitModifier", "Limit").chars() {
            if letter.is_uppercase() && kind.ends_with(char::is_lowercase) {
                kind.push(' ');
            }
            kind.push(letter);
        }
        kind
    }

    /// The condition in words. Old saves keep a limit's under `exclude`.
    pub fn when(&self) -> &str {
        if self.condition.is_empty() { self.element.text("exclude") } else { self.condition }
    }

    /// "Celerity: Walk Speed Ground +3".
    fn describe(&self) -> String {
        let kind = self.kind_in_words();
        let mut words =
            vec![if *self.source == *kind { kind } else { format!("{}: {kind}", self.source) }];
        // A limit's modifier names itself by an id.
        words.extend(
            (!self.target.is_empty() && self.target.matches('-').count() < 4)
                .then(|| self.target.into()),
        );
        words.extend((self.value != 0).then(|| format!("{:+}", self.value)));
        words.extend((!self.when().is_empty()).then(|| format!("({})", self.when())));
        words.join(" ")
    }
}

/// A character's improvements, without the disabled ones.
pub struct Improvements<'a>(Vec<Improvement<'a>>);

/// Of those that share a `unique` only the highest counts. The `precedence` ones are Chummer's way
/// to say that a kind of initiative booster stacks with no other: they compete with the plain ones.
fn stack(all: &[&Improvement]) -> i64 {
    let mut by_unique = BTreeMap::<_, Vec<i64>>::new();
    for improvement in all {
        by_unique
            .entry(improvement.element.text("unique"))
            .or_default()
            .push(improvement.value.into());
    }
    let sum = |unique| by_unique.get(unique).into_iter().flatten().sum::<i64>();
    let best = |values: &Vec<i64>| values.iter().copied().max().unwrap_or(0);
    if let Some(exclusive) = by_unique.get("precedence0") {
        sum("").max(best(exclusive) + sum("precedence-1"))
    } else if by_unique.contains_key("precedence1") {
        sum("").max(sum("precedence1") + sum("precedence-1"))
    } else {
        let others = by_unique.iter().filter(|(unique, _)| !unique.is_empty());
        sum("") + others.map(|(_, values)| best(values)).sum::<i64>()
    }
}

/// Leaves only the strongest focus among some improvements to one test, and returns its dice.
pub fn keep_one_focus(improvements: &mut Vec<&Improvement>) -> i32 {
    let always_counts = |one: &mut &Improvement| one.is_from_a_focus && one.condition.is_empty();
    let foci: Vec<_> = improvements.extract_if(.., always_counts).collect();
    for focus in &foci {
        focus.mark_as_applied();
    }
    let strongest = foci.into_iter().max_by_key(|focus| focus.value);
    improvements.extend(strongest);
    strongest.map_or(0, |focus| focus.value)
}

impl<'a> Improvements<'a> {
    pub fn of(root: XmlElement<'a>, by_id: &HashMap<&str, XmlElement<'a>>) -> Self {
        let (now, not_now) =
            if root.is("created") { ("career", "create") } else { ("create", "career") };
        let mut all = vec![];
        for element in root.all("improvements/improvement") {
            let condition = element.text("condition");
            if element.flag("enabled") == Some(false) || condition == not_now {
                continue;
            }
            let kind = element.text("improvementttype");
            let giver = by_id.get(element.text("sourcename"));
            // A spell focus has this condition, which holds for every spell that we cast.
            let is_for_ordinary_spells = condition.starts_with("not(/spell/alchemical");
            let is_from_a_focus = is_for_ordinary_spells
                || giver.is_some_and(|giver| giver.text("category") == "Foci");
            let giver = giver.map_or("", |giver| giver.name());
            let names =
                [element.text("customname"), giver, element.text("improvementsource"), kind];
            all.push(Improvement {
                kind,
                target: element.text("improvedname"),
                value: element.number("val").unwrap_or(0).clamp(-max::POOL, max::POOL),
                condition: if condition == now || is_for_ordinary_spells { "" } else { condition },
                source: as_a_name(
                    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default(),
                ),
                is_from_a_focus,
                element,
                is_applied: Cell::new(false),
            });
        }
        Self(all)
    }

    pub fn all(&self) -> &[Improvement<'a>] {
        &self.0
    }

    /// The improvements of a kind, the conditional ones too.
    pub fn of_kind(&self, kind: &str) -> impl Iterator<Item = &Improvement<'a>> {
        self.0.iter().filter(move |improvement| improvement.kind == kind)
    }

    /// Those of a kind that always count: to one `target` or, if that is empty, to any.
    pub fn apply(&self, kind: &str, target: &str) -> Vec<&Improvement<'a>> {
        let counts = |one: &&Improvement| {
            one.condition.is_empty() && (target.is_empty() || one.target == target)
        };
        self.of_kind(kind).filter(counts).inspect(|one| one.mark_as_applied()).collect()
    }

    /// What they come to. The player's own are totalled apart, and added.
    pub fn total(&self, kind: &str, target: &str) -> i32 {
        let (custom, others): (Vec<_>, Vec<_>) =
            self.apply(kind, target).into_iter().partition(|one| one.element.is("custom"));
        (stack(&custom) + stack(&others)).clamp((-max::POOL).into(), max::POOL.into()) as i32
    }

    pub fn not_applied(&self) -> Vec<String> {
        let left = self.0.iter().filter(|one| !one.is_applied.get() && !one.is_of_no_account());
        left.map(Improvement::describe).collect()
    }
}
