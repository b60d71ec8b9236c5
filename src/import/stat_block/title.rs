//! A stat block's title: a name, and perhaps a count, a Force and remarks.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::blocks::is_a_description;
use crate::{
    import::{markup::pattern, prose},
    narrate::glossary::Named,
    rules::{max, shadowrun::SpiritKind},
};

pub struct Title {
    pub name: String,
    pub count: usize,
    pub force: Option<i32>,
    pub spirit: Option<SpiritKind>,
    pub remarks: Vec<String>,
}

/// `Force 4`, `F4` or `F = 4`, and whether that is all of the text.
pub fn force_in(text: &str) -> Option<(i32, bool)> {
    static FORCE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:\b(?i:force)|\bF|[Мм]ощь)[ :=]*(\d{1,3})\b"));
    let found = FORCE.captures(text)?;
    Some((found[1].parse().ok()?, found[0].len() == text.len()))
}

impl Title {
    pub fn read(text: &str) -> Self {
        let (name, mut remarks) = prose::take_brackets(text);
        let mut name = name.trim_matches([':', '"', ' ']).trim_end_matches(['-', '–', '—', ' ']);
        let tail =
            [", ", " - ", " – ", " — ", " | "].iter().filter_map(|mark| name.split_once(mark));
        if let Some((head, tail)) = tail.min_by_key(|(head, _)| head.len())
            && (is_a_description(prose::first_word(tail)) || name.chars().count() > max::NAME)
        {
            remarks.push(tail.into());
            name = head;
        }
        let (name, mut count) = prose::take_count(name);
        remarks.retain(|remark| match prose::take_count(&format!(" {remark}")) {
            ("", in_brackets) => {
                count = in_brackets;
                false
            }
            _ => !force_in(remark).is_some_and(|(_, is_all)| is_all),
        });
        let words = || text.split(|letter: char| !letter.is_alphabetic());
        let is_a_spirit = words().any(|word| prose::is_among(word, "spirit,дух"));
        Self {
            name: name.into(),
            count,
            force: force_in(text).map(|(force, _)| force),
            spirit: words().find_map(SpiritKind::called).filter(|_| is_a_spirit),
            remarks,
        }
    }
}
