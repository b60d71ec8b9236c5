//! A stat block's skills: `Clubs (Batons) 4 (+2)`, `Firearms skill group 3`, `Blades 4 [9]`, `Pistols 9 dice`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{BlockReader, figure};
use crate::{
    import::{markup::pattern, prose},
    narrate::{
        glossary::Glossary,
        shadowrun::glossary::{SKILL_GROUPS, SKILLS},
    },
    rules::{
        Bonus, Text, max,
        shadowrun::{Ratings, linked_attribute, skills_of_group},
    },
};

/// The dice of a specialisation (B).
const SPECIALISATION: i32 = 2;

/// One skill, as it is printed.
#[derive(Default)]
struct Skill {
    key: &'static str,
    rating: Option<i32>,
    pool: Option<i32>,
    /// A number in brackets: an augmented rating, the rating with a specialisation, or a pool.
    second: Option<i32>,
    specialisations: Vec<String>,
    /// What was not understood.
    rest: Vec<String>,
}

/// A list's skills, which commas may not divide: `Pistols 4 Blades 3`.
pub fn items(text: &str) -> Vec<String> {
    static NEXT_CELL: LazyLock<Regex> = LazyLock::new(|| pattern(r" \| (\d)"));
    // Chummer prints how a rating was bought before the rating itself.
    static PURCHASE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"Base:? ?\d+ ?\+ ?Karma:? ?\d+ ?="));
    let text = text.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(text);
    let text = NEXT_CELL.replace_all(text, " $1");
    let mut items = vec![];
    for item in prose::items(&PURCHASE.replace_all(&text, "")) {
        let first_digit = prose::outside_brackets(item).find(|(_, letter)| letter.is_ascii_digit());
        let starts_a_skill = |&(at, word): &(usize, &str)| {
            first_digit.is_some_and(|(digit, _)| digit < at)
                && !item[..at].trim_end().ends_with(char::is_alphabetic)
                && word.starts_with(char::is_uppercase)
                && !prose::is_among(word, "pool,dice,dp,f")
        };
        let starts = prose::words(item).filter(starts_a_skill).map(|(at, _)| at);
        items.extend(prose::cut_at(item, starts).into_iter().map(String::from));
    }
    items
}

impl Skill {
    /// `None` for a skill that the rules do not know.
    fn read(text: &str, force: Option<i32>) -> Option<Self> {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(.*?)[ :=.…–—-]*(?:$|\d|\bF\b|(?i:\b(?:dice )?pool\b))"));
        static GROUP: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)(?: skill)? (?:group|grp)$| группа$"));
        static POOL: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?i)\b(?:(?:dice )?pool|dp)[ :]*(\d{1,3})|(\d{1,3}) ?(?:dice|d6|d)\b")
        });
        static PLUS_TWO: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s*\+\s?2$"));
        let (bare, brackets) = prose::take_brackets(text);
        let name = NAME.captures(&bare)?.get(1)?.as_str();
        let key = Glossary(&[SKILLS, SKILL_GROUPS]).find(&GROUP.replace(name, ""))?;
        let mut skill = Self { key, ..Self::default() };
        let pool_in = |text: &str| {
            POOL.captures(text)?.iter().skip(1).flatten().next()?.as_str().parse().ok()
        };
        let figures = &bare[name.len()..];
        skill.pool = pool_in(figures);
        let figures = POOL.replace(figures, "");
        let mut rest = figures.trim_start_matches(|letter| " :=.…–—-".contains(letter));
        if let Some((rating, after)) = figure::read(rest, force) {
            (skill.rating, rest) = (Some(rating), after.trim_start_matches([' ', '/']));
        }
        for held in
            brackets.iter().map(String::as_str).chain([rest]).filter(|held| !held.is_empty())
        {
            let name = PLUS_TWO.replace(held, "");
            if let Some((number, "")) = figure::read(held, force).filter(|_| skill.second.is_none())
            {
                skill.second = Some(number);
            } else if let Some(pool) = pool_in(held).filter(|_| skill.pool.is_none()) {
                skill.pool = Some(pool);
            } else if held != rest && is_a_specialisation(&name) {
                skill.specialisations.push(name.into());
            } else if !name.is_empty() && !prose::is_among(&name, "group,skill group") {
                skill.rest.push(held.into());
            }
        }
        Some(skill)
    }
}

/// An attribute in brackets only says what the skill is rolled with.
fn is_a_specialisation(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !prose::is_among(name, "group,skill group")
        && !name.starts_with("w/")
        && super::labels::alone(name).is_none_or(|found| !found.label.is_an_attribute())
        && Text::from(name).check_as_name().is_ok()
}

impl BlockReader {
    /// Reads one skill, and says whether the rules know it and it has a figure. With `is_a_pool`, that
    /// figure is the whole pool.
    pub(super) fn skill(&mut self, text: &str, is_a_pool: bool) -> bool {
        let Some(mut skill) = Skill::read(text, self.force) else { return false };
        if skill.rating.is_none() && skill.pool.is_none() {
            // A spirit's skills are listed with no ratings, since each is its Force.
            skill.rating = skill.second.take().or(self.force.filter(|_| !is_a_pool));
        }
        if is_a_pool && skill.pool.is_none() {
            skill.pool = skill.rating.take();
        }
        if skill.rating.is_none() && skill.pool.is_none() {
            return false;
        }
        match skills_of_group(skill.key) {
            // A group's one pool is each of its skills', whatever their attributes.
            Some(members) if skill.rating.is_none() => {
                for &key in members {
                    self.write(text, &Skill { key, pool: skill.pool, ..Skill::default() });
                }
            }
            Some(_) | None => self.write(text, &skill),
        }
        let name = self.reading.narrator.trait_name(skill.key);
        for rest in &skill.rest {
            self.reading.leave_out(&format!("{name}: {rest}"));
        }
        true
    }

    fn write(&mut self, text: &str, skill: &Skill) {
        let member = skills_of_group(skill.key).map_or(skill.key, |members| members[0]);
        let attribute = linked_attribute(member).map_or(0, |name| self.sheet().rating(name));
        let written = self.sheet().number(skill.key);
        let mut pool = skill.pool;
        let by_the_pool = pool.map(|pool| (pool - attribute).max(0));
        let Some(mut rating) = skill.rating.or(written).or(by_the_pool) else { return };
        let is_specialised = |plain: i32| {
            !skill.specialisations.is_empty() && skill.second == Some(plain + SPECIALISATION)
        };
        let mut is_matched = written.is_none_or(|written| written == rating);
        match skill.second {
            Some(_)
                if is_specialised(rating) || is_specialised(pool.unwrap_or(rating + attribute)) => {
            }
            Some(second) if pool.is_none() && second >= rating + attribute => pool = Some(second),
            // An implant or a power adds at most half of a rating (B), and blocks round that freely.
            Some(second)
                if skill.rating.is_some()
                    && (rating..=rating + 2.max((rating + 1) / 2)).contains(&second) =>
            {
                rating = second;
            }
            Some(_) => is_matched = false,
            None => {}
        }
        if written.is_none() {
            self.reading.set(skill.key, &rating.to_string());
        }
        let more = pool.map_or(0, |pool| pool - rating - attribute);
        if skills_of_group(skill.key).is_some() {
            is_matched &= more == 0 && skill.specialisations.is_empty();
        } else {
            self.add_bonus(&self.as_printed(), skill.key, more, false);
            for name in &skill.specialisations {
                self.add_bonus(name, skill.key, SPECIALISATION, true);
            }
        }
        if !is_matched {
            self.reading.differs(text, Some(&(rating + attribute + more).to_string()));
        }
    }

    pub(super) fn add_bonus(&mut self, name: &str, to: &str, dice: i32, is_situational: bool) {
        let bonuses = &mut self.reading.character.sheet.extras.bonuses;
        let bonus = Bonus { name: name.into(), to: to.into(), dice, is_situational };
        if dice != 0 && bonuses.len() < max::SHEET && !bonuses.contains(&bonus) {
            bonuses.push(bonus);
        }
    }
}
