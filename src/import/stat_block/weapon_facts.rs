//! A printed weapon's facts: `Heavy Pistol, Acc 5 (7), DV 8P, AP –1, SA, RC —, 15 (c)`.
//!
//! Each fact is read by itself, so one that is not understood is named and costs nothing else.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{
    figure::{self, DASHES},
    weapons::is_the_damage_label,
};
use crate::{
    command::{
        Keyword,
        shadowrun::key_values::{damage_code, modes, range, without_marks},
    },
    import::{markup::pattern, prose},
    narrate::{glossary::Glossary, shadowrun::glossary::SKILLS},
    rules::text::fold,
};

/// The labels of facts, but for damage. `Dice` stands for the whole attack pool.
const LABELS: [(Keyword, &str); 10] = [
    (Keyword::Accuracy, "accuracy,acc,точность"),
    (Keyword::Ap, "ap,v,vs,бб"),
    (Keyword::RecoilCompensation, "rc,recoil,компенсация"),
    (Keyword::Reach, "reach,досягаемость"),
    (Keyword::Modes, "mode,modes,режим,режимы"),
    (Keyword::Clip, "ammo,clip,магазин"),
    (Keyword::Falloff, "blast,взрыв"),
    (Keyword::Radius, "radius,радиус"),
    (Keyword::Range, "range,ranges,дальность"),
    (Keyword::Dice, "pool,dice,dp,пул"),
];

/// Words of a weapon's kind, and its skill (B). The first that fits wins.
const KINDS: [(&str, &str); 10] = [
    (
        "machinepistol,smg,submachine,assaultrifle,carbine,automatic,пистолетпулемет,автомат,штурмов",
        "automatics",
    ),
    ("machinegun,lmg,mmg,hmg,cannon,launcher,heavyweapon,пулемет", "heavy weapons"),
    ("pistol,holdout,taser,revolver,пистолет,револьвер", "pistols"),
    ("shotgun,rifle,longarm,дробовик,винтовк", "longarms"),
    ("throw,grenade,shuriken,метат,гранат", "throwing weapons"),
    ("blade,sword,knife,katana,axe,клин", "blades"),
    ("club,baton,staff,дубин", "clubs"),
    ("unarmed,bite,claw,fang,fist,knuck,рукопаш,когти,укус", "unarmed combat"),
    ("bow,crossbow,longbow,archery,лук,арбалет", "archery"),
    ("elementalattack,exoticranged", "exotic ranged weapon"),
];

fn label_called(word: &str) -> Option<Keyword> {
    let listed = LABELS.iter().find(|(_, names)| prose::is_among(word, names)).map(|&(key, _)| key);
    listed.or(is_the_damage_label(word).then_some(Keyword::Dv))
}

/// Where the labels of facts start in a text. The V of "Predator V" is none.
pub fn labels_in(text: &str) -> Vec<usize> {
    let is_a_label = |&(at, word): &(usize, &str)| {
        if word == "V" || label_called(word).is_none() {
            return false;
        }
        let value = text[at + word.len()..].trim_start_matches([':', '=', ' ']);
        let first_word = prose::first_word(value.trim_start_matches('('));
        let has_a_value = figure::is_at_the_start_of(value)
            || value.starts_with(DASHES)
            || value.starts_with('+')
            || prose::is_among(first_word, "str,сила,ss,sa,bf,fa,physical");
        // In "Dice Pool 9" only the first word starts the label.
        let before = text[..at].trim_end().rsplit(' ').next().unwrap_or_default();
        has_a_value && !before.eq_ignore_ascii_case("dice")
    };
    prose::words(text).filter(is_a_label).map(|(at, _)| at).collect()
}

/// "Dice Pool 9" is "Pool 9".
fn without_dice_before_pool(text: &str) -> &str {
    prose::after_label(text, "dice").filter(|rest| rest.starts_with(['P', 'p'])).unwrap_or(text)
}

/// Whether a text starts with a weapon's fact, and not with its name or kind.
pub fn starts_as_one(text: &str) -> bool {
    let text = without_dice_before_pool(text);
    labels_in(&text[..text.floor_char_boundary(40)]).first() == Some(&0)
        || by_its_form(text, Some(1)).is_some()
}

pub fn skill_of_kind(kind: &str) -> Option<&'static str> {
    /// A shorter word may lie inside another, as "bow" does in "elbow".
    const TELLING: usize = 6;
    let folded = fold(kind);
    let has = |word: &str| {
        if word.chars().count() < TELLING {
            prose::words(kind).any(|(_, own)| fold(own).starts_with(word))
        } else {
            folded.contains(word)
        }
    };
    let by_its_words =
        || KINDS.iter().find(|(words, _)| words.split(',').any(has)).map(|&(_, skill)| skill);
    Glossary(&[SKILLS]).find(kind).or_else(by_its_words)
}

pub fn is_a_kind(text: &str) -> bool {
    !text.starts_with("w/") && text.split(' ').count() <= 3 && skill_of_kind(text).is_some()
}

/// A key of `weapon` with its value, and what is left of the fact.
type Fact<'t> = (Keyword, String, &'t str);

/// `8P`, `(STR+2)P`, `(F x 2)S(e)`.
fn damage(text: &str, force: Option<i32>) -> Option<Fact<'_>> {
    static CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(\(.{1,16}?\)(?: ?\+ ?\d+)?|(?:(?i:str)|Сила|F)(?: ?[+x×] ?\d+)?|\d+F?) ?(?:([PS])(?:hysical|tun)?\b|([ФО]))((?: ?\([^()\d]+\))*)",
        )
    });
    let found = CODE.captures(text)?;
    let track = found.get(2).or(found.get(3))?.as_str();
    let amount = match figure::read(&found[1], force) {
        Some((amount, "")) => amount.to_string(),
        Some(_) | None => found[1].to_owned(),
    };
    let code = format!("{amount}{track}");
    damage_code(&code)?;
    // A bracket that is no element stays in the rest.
    let marks = if without_marks(&found[4]).0.is_empty() { &found[4] } else { "" };
    Some((Keyword::Dv, code + marks, &text[found[0].len() - found[4].len() + marks.len()..]))
}

/// A fact that needs no label: damage, fire modes, a clip, a blast or a pool.
fn by_its_form(text: &str, force: Option<i32>) -> Option<Fact<'_>> {
    static FORMS: LazyLock<[(Keyword, Regex); 5]> = LazyLock::new(|| {
        [
            (
                Keyword::Modes,
                r"^((?:SS|SA|BF|FA|ОВ|ПА|ОЧ|АО)(?: ?/ ?(?:SS|SA|BF|FA|ОВ|ПА|ОЧ|АО))*)(?:$|[ (])",
            ),
            (Keyword::Falloff, r"^\(?[-–—−]? ?(\d+) ?/ ?(?:m|м)(?:eter|etre)?\)?"),
            (Keyword::Radius, r"^\(?(\d+) ?(?:m|м)(?:eters?|etres?)? (?i:radius)\)?"),
            (Keyword::Dice, r"^(\d+) ?(?:dice|[dD]6)\b"),
            (Keyword::Clip, r"^(\d+)(?: ?\([^()\d]{1,8}\)|c\b| rounds\b|$)"),
        ]
        .map(|(key, form)| (key, pattern(form)))
    });
    damage(text, force).or_else(|| {
        let (key, found) =
            FORMS.iter().find_map(|(key, form)| Some((*key, form.captures(text)?)))?;
        let value = found[1].replace(' ', "");
        let end = if key == Keyword::Modes { found[1].len() } else { found[0].len() };
        (key != Keyword::Modes || modes(&value).is_some()).then(|| (key, value, &text[end..]))
    })
}

/// The value after a label. A dash is none, and so is an Accuracy that is the Physical limit.
fn after_label(key: Keyword, text: &str, force: Option<i32>) -> Option<Fact<'_>> {
    let unsigned = text.trim_start_matches(DASHES).trim_start_matches(['+', ' ']);
    if key == Keyword::Dv {
        return damage(text, force);
    }
    if key == Keyword::Accuracy
        && let Some(rest) = prose::after_label(text, "physical limit,physical")
    {
        return Some((key, "-".into(), rest));
    }
    if unsigned.is_empty() {
        return Some((key, "-".into(), ""));
    }
    if key == Keyword::Range {
        return range(text).map(|_| (key, text.into(), ""));
    }
    if matches!(key, Keyword::Modes | Keyword::Clip | Keyword::Falloff) {
        return by_its_form(text, force);
    }
    let (number, rest) = figure::read(unsigned, force)?;
    let is_negative = text.starts_with(DASHES) && matches!(key, Keyword::Ap | Keyword::Reach);
    let rest =
        if key == Keyword::Radius { rest.trim_start_matches([' ', 'm', 'м']) } else { rest };
    Some((key, (if is_negative { -number } else { number }).to_string(), rest))
}

pub fn fact(text: &str, force: Option<i32>) -> Option<Fact<'_>> {
    let text = without_dice_before_pool(text);
    let word = prose::first_word(text);
    match label_called(word) {
        Some(key) => {
            after_label(key, text[word.len()..].trim_start_matches([':', '=', '.', ' ']), force)
        }
        None => by_its_form(text, force),
    }
}
