//! FUDGE's words, as our table's text has them.

use crate::{
    narrate::glossary::{Glossary, Term, UNARMED, term, terms},
    rules::fudge::Severity,
};

/// From the bottom rung up. The last column holds the stems of the Russian word's other forms.
pub const LADDER: [Term; 9] = [
    term("nonexistent", "Nonexistent", "Никакой", "никак"),
    term("terrible", "Terrible", "Ужасно", "ужасн"),
    term("poor", "Poor", "Плохо", "плох"),
    term("mediocre", "Mediocre", "Посредственно", "посредственн"),
    term("fair", "Fair", "Нормально", "нормальн,норм"),
    term("good", "Good", "Хорошо", "хорош"),
    term("great", "Great", "Отлично", "отличн"),
    term("superb", "Superb", "Супер", "супер,суперск"),
    term("legendary", "Legendary", "Легенда", "легенд,легендарн"),
];

terms! {
    Severity {
        Scratch => term("scratch", "scratch", "царапина", "scratched"),
        Wound => term("wound", "wound", "рана", "wounded"),
        Severe => term("severe", "severe wound", "тяжёлая рана", "тяжёлая"),
        Incapacitated => term("incapacitated", "incapacitated", "выход из строя", "выход"),
        Dying => term("dying", "dying", "при смерти", ""),
    }
}

pub const TRAITS: &[Term] = &[
    term("strength", "Strength", "Сила", "str"),
    term("agility", "Agility", "Ловкость", "agi,лов"),
    term("constitution", "Constitution", "Телосложение", "con,тел"),
    term("will", "Will", "Воля", "wil"),
    term("mass", "Mass", "Масса", ""),
    term("medicine", "Medicine", "Медицина", ""),
    term("fatigue", "Fatigue", "Усталость", ""),
];

/// The traits that are plain figures, and that nobody rolls.
pub const FIGURES: &[Term] = &[
    term("scale", "Scale", "Масштаб", "размер"),
    term("shield", "Shield", "Щит", ""),
    term("initiative", "Initiative", "Инициатива", ""),
    term("fudge-points", "Fudge points", "Очки удачи", "fp,очки фаджа,фадж-очки,очки fudge"),
];

pub const SETTINGS: &[Term] = &[
    term("once", "once", "однажды", "раз"),
    term("each-round", "each-round", "каждый-раунд", "every-round"),
];

pub const WEAPONS: &[Term] = &[
    UNARMED,
    term("knife", "Knife", "Нож", ""),
    term("club", "Club", "Дубина", ""),
    term("shortsword", "Shortsword", "Короткий меч", ""),
    term("sword", "Sword", "Меч", ""),
    term("spear", "Spear", "Копьё", ""),
    term("greatsword", "Greatsword", "Двуручный меч", "двуручник"),
];

pub const HERBS: Glossary = Glossary(&[&[term("forest herb", "Forest Herb", "Лесная травка", "")]]);

pub const EFFECTS: &[Term] = &[
    term("arm severed", "arm severed", "рука отрублена", ""),
    term("arm broken", "arm broken", "рука сломана", ""),
    term("leg disabled", "leg disabled", "нога не действует", ""),
    term("left arm severed", "left arm severed", "левая рука отрублена", ""),
    term("left arm broken", "left arm broken", "левая рука сломана", ""),
    term("left leg disabled", "left leg disabled", "левая нога не действует", ""),
    term("right arm severed", "right arm severed", "правая рука отрублена", ""),
    term("right arm broken", "right arm broken", "правая рука сломана", ""),
    term("right leg disabled", "right leg disabled", "правая нога не действует", ""),
];

pub const HOUSE_RULES: &[Term] = &[
    term("wound-table", "wound-table", "таблица-ран", ""),
    term("wound-week", "wound-week", "срок-раны", ""),
    term("dying", "dying", "при-смерти", ""),
    term("fatigue", "fatigue", "усталость", ""),
    term("fatigue-rest", "fatigue-rest", "отдых", ""),
    term("action-points", "action-points", "очки-действия", "ap,действия"),
    term("limb-mend", "limb-mend", "срастание", "кости"),
    term("care-every", "care-every", "повтор-лечения", ""),
    term("initiative", "initiative", "инициатива", ""),
];
