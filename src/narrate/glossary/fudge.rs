//! FUDGE's words, as our table's text has them.

use super::{Term, UNARMED};

/// From the bottom rung up. The last column holds the stems of the Russian word's other forms.
pub const LADDER: [Term; 9] = [
    Term("nonexistent", "Nonexistent", "Никакой", "никак"),
    Term("terrible", "Terrible", "Ужасно", "ужасн"),
    Term("poor", "Poor", "Плохо", "плох"),
    Term("mediocre", "Mediocre", "Посредственно", "посредственн"),
    Term("fair", "Fair", "Нормально", "нормальн,норм"),
    Term("good", "Good", "Хорошо", "хорош"),
    Term("great", "Great", "Отлично", "отличн"),
    Term("superb", "Superb", "Супер", "супер,суперск"),
    Term("legendary", "Legendary", "Легенда", "легенд,легендарн"),
];

/// From the lightest up.
pub const WOUNDS: [Term; 5] = [
    Term("scratch", "scratch", "царапина", "scratched"),
    Term("wound", "wound", "рана", "wounded"),
    Term("severe", "severe wound", "тяжёлая рана", "тяжёлая"),
    Term("incapacitated", "incapacitated", "выход из строя", "выход"),
    Term("dying", "dying", "при смерти", ""),
];

pub const TRAITS: &[Term] = &[
    Term("strength", "Strength", "Сила", "str"),
    Term("agility", "Agility", "Ловкость", "agi,лов"),
    Term("constitution", "Constitution", "Телосложение", "con,тел"),
    Term("will", "Will", "Воля", "wil"),
    Term("mass", "Mass", "Масса", ""),
    Term("medicine", "Medicine", "Медицина", ""),
    Term("fatigue", "Fatigue", "Усталость", ""),
];

pub const WEAPONS: &[Term] = &[
    UNARMED,
    Term("knife", "Knife", "Нож", ""),
    Term("club", "Club", "Дубина", ""),
    Term("shortsword", "Shortsword", "Короткий меч", ""),
    Term("sword", "Sword", "Меч", ""),
    Term("spear", "Spear", "Копьё", ""),
    Term("greatsword", "Greatsword", "Двуручный меч", "двуручник"),
];
