//! Putting a name into a case, where its ending and its gender leave no doubt.

use super::lexicon::{self, Words, plain};
use crate::rules::{Gender, Name, text::split_number};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Genitive,
    Dative,
    Accusative,
    Instrumental,
}

/// One for each [`Case`], in order. `None` where it depends on a stress that we do not know.
type Endings = [Option<&'static str>; 4];

const VOWELS: &str = "аеёиоуыэюя";
/// An unstressed -ом or -ой is spelt with е after these.
const HUSHING: &str = "жшчщц";
/// The consonants after which Russian spells и in place of ы.
const BEFORE_I: &str = "гкхжшчщ";

fn ends_in(word: &str, letters: &str) -> bool {
    word.ends_with(|letter| letters.contains(letter))
}

fn without_last(word: &str, count: usize) -> &str {
    let cut = word.char_indices().rev().take(count).last();
    cut.map_or(word, |(at, _)| &word[..at])
}

/// Russian letters, and no capital but the first. Initials and hyphens have rules of their own.
fn is_a_plain_word(word: &str) -> bool {
    let is_russian = |letter: char| matches!(letter, 'а'..='я' | 'ё');
    word.chars().count() >= 3
        && word.to_lowercase().chars().all(is_russian)
        && word.chars().skip(1).all(is_russian)
}

/// The gender of a word that can only be an adjective.
fn adjective_gender(word: &str) -> Option<Gender> {
    let ends = |endings| Words::of(endings).has_the_end_of(word);
    if lexicon::NO_ADJECTIVES.has(word) {
        None
    } else if ends("ый кий хий жий ший чий щий ной ской вой той дой лой пой мой шой хой сой")
        && word.chars().count() > 3
    {
        Some(Gender::Masculine)
    } else {
        (ends("ая няя") && word.chars().count() > 4).then_some(Gender::Feminine)
    }
}

fn adjective_endings(word: &str, gender: Gender) -> Endings {
    let stem = without_last(word, 2);
    let is_soft = word.ends_with("яя") || ends_in(stem, HUSHING) && !word.ends_with("ой");
    let endings = match gender {
        // «Большая» and «хорошая» differ only in their stress.
        Gender::Feminine if ends_in(stem, "шж") => return [None, None, Some("ую"), None],
        Gender::Feminine if word.ends_with("яя") => ["ей", "ей", "юю", "ей"],
        Gender::Feminine if is_soft => ["ей", "ей", "ую", "ей"],
        Gender::Feminine => ["ой", "ой", "ую", "ой"],
        // «Волчий» takes a soft sign, and «могучий» does not.
        Gender::Masculine | Gender::Neither if word.ends_with("чий") => return [None; 4],
        Gender::Masculine | Gender::Neither if is_soft => ["его", "ему", "его", "им"],
        Gender::Masculine | Gender::Neither if ends_in(stem, BEFORE_I) => {
            ["ого", "ому", "ого", "им"]
        }
        Gender::Masculine | Gender::Neither => ["ого", "ому", "ого", "ым"],
    };
    endings.map(Some)
}

/// The first ending if the word is known to stress it, and the second if it is known not to.
fn by_stress(word: &str, stressed: &'static str, unstressed: &'static str) -> Option<&'static str> {
    if lexicon::STRESSED_ENDING.has(word) {
        Some(stressed)
    } else {
        (lexicon::STRESSED_STEM.has(word) || Words::of("тель ица").has_the_end_of(word))
            .then_some(unstressed)
    }
}

/// The endings of a noun in -а or -я, whose gender makes no difference.
fn vowel_endings(word: &str) -> Endings {
    let stem = without_last(word, 1);
    let may_be_a_surname = Words::of("ова ева").has_the_end_of(word) && word.chars().count() > 5;
    if word.ends_with("ия") {
        ["и", "и", "ю", "ей"].map(Some)
    } else if word.ends_with("ья") {
        [Some("и"), Some("е"), Some("ю"), by_stress(word, "ёй", "ей")]
    } else if word.ends_with('я') {
        ["и", "е", "ю", "ей"].map(Some)
    } else if ends_in(stem, VOWELS) {
        [None; 4]
    } else if may_be_a_surname {
        [None, None, Some("у"), None]
    } else {
        let genitive = if ends_in(stem, BEFORE_I) { "и" } else { "ы" };
        let instrumental =
            if ends_in(stem, HUSHING) { by_stress(word, "ой", "ей") } else { Some("ой") };
        [Some(genitive), Some("е"), Some("у"), instrumental]
    }
}

fn masculine_endings(word: &str) -> Endings {
    if word.ends_with('й') {
        let is_shortened = lexicon::shortened_stem(word).is_some();
        return [Some("я"), Some("ю"), Some("я"), (!is_shortened).then_some("ем")];
    }
    if word.ends_with('ь') {
        return [Some("я"), Some("ю"), Some("я"), by_stress(word, "ём", "ем")];
    }
    let may_be_a_surname =
        Words::of("ов ев ин ын").has_the_end_of(word) && !lexicon::MASCULINE.has(word);
    let instrumental = if ends_in(word, HUSHING) {
        by_stress(word, "ом", "ем")
    } else {
        (!may_be_a_surname).then_some("ом")
    };
    [Some("а"), Some("у"), Some("а"), instrumental]
}

/// What takes a masculine noun's endings. `None` if its last vowel may or may not drop.
fn masculine_stem(written: &str) -> Option<String> {
    let word = plain(written);
    let cut = |count| without_last(written, count);
    if let Some(stem) = lexicon::shortened_stem(&word) {
        return Some(written.chars().take(1).chain(stem.chars().skip(1)).collect());
    }
    if lexicon::UNSHORTENED.has(&word) {
        return Some(written.into());
    }
    if word.ends_with("енок") || word.ends_with("онок") {
        return Some(format!("{}к", cut(2)));
    }
    if let Some(before) = word.strip_suffix("ец") {
        return match before {
            _ if ends_in(before, VOWELS) => Some(format!("{}йц", cut(2))),
            _ if !ends_in(without_last(before, 1), VOWELS) => None,
            _ if before.ends_with('л') => Some(format!("{}ьц", cut(2))),
            _ => Some(format!("{}ц", cut(2))),
        };
    }
    let may_drop = Words::of("ок ек ел ень оть бей вей").has_the_end_of(&word);
    if may_drop && !lexicon::MASCULINE.has(&word) && lexicon::weapon_kind(&word).is_none() {
        return None;
    }
    Some(cut(usize::from(ends_in(&word, "йь"))).into())
}

fn decline_noun(written: &str, gender: Option<Gender>, case: Case) -> Option<String> {
    let word = plain(written);
    if ends_in(&word, "ая") {
        return Some(without_last(written, 1).to_owned() + vowel_endings(&word)[case as usize]?);
    }
    match gender? {
        // «Бруно» and «Мари» never change, and nor does a woman's name that ends in a consonant.
        _ if ends_in(&word, "еиоуэю") => Some(written.into()),
        _ if word.ends_with('ы') => None,
        Gender::Feminine => (!word.ends_with('ь')).then(|| written.into()),
        Gender::Masculine => {
            Some(masculine_stem(written)? + masculine_endings(&word)[case as usize]?)
        }
        Gender::Neither => None,
    }
}

/// A name without its number: adjectives, then a noun, then perhaps a genitive that stays as it is.
struct Phrase<'a> {
    adjectives: Vec<(&'a str, Gender)>,
    noun: Option<&'a str>,
    rest: Vec<&'a str>,
}

impl<'a> Phrase<'a> {
    /// `None` for anything else, since in «Дух Огня» one word changes and in «Иван Петров» both do.
    fn of(text: &'a str) -> Option<Self> {
        let mut phrase = Self { adjectives: vec![], noun: None, rest: vec![] };
        for word in text.split_whitespace() {
            match (phrase.noun, adjective_gender(&plain(word))) {
                _ if !is_a_plain_word(word) => return None,
                (None, Some(gender)) => phrase.adjectives.push((word, gender)),
                (None, None) => phrase.noun = Some(word),
                (Some(noun), _)
                    if lexicon::GOVERNING.has(&plain(noun))
                        && word.starts_with(char::is_lowercase) =>
                {
                    phrase.rest.push(word);
                }
                (Some(_), _) => return None,
            }
        }
        Some(phrase)
    }

    /// `is_common` says that the noun is no proper name, and so is not a foreign woman's.
    fn gender(&self, is_common: bool) -> Option<Gender> {
        if let Some(&(_, gender)) = self.adjectives.first() {
            return Some(gender);
        }
        let noun = plain(self.noun?);
        if ends_in(&noun, "ая") {
            return (!lexicon::NOT_FEMININE.has(&noun)).then_some(Gender::Feminine);
        }
        let is_masculine = lexicon::MASCULINE.has(&noun)
            || lexicon::MASCULINE_ENDINGS.has_the_end_of(&noun)
            || is_common && !ends_in(&noun, VOWELS) && !noun.ends_with('ь');
        is_masculine.then_some(Gender::Masculine)
    }

    fn decline(&self, gender: Option<Gender>, case: Case) -> Option<String> {
        let mut words = vec![];
        for &(adjective, gender) in &self.adjectives {
            let ending = adjective_endings(&plain(adjective), gender)[case as usize]?;
            words.push(without_last(adjective, 2).to_owned() + ending);
        }
        if let Some(noun) = self.noun {
            words.push(decline_noun(noun, gender, case)?);
        }
        words.extend(self.rest.iter().map(|&word| word.to_owned()));
        (!words.is_empty()).then(|| words.join(" "))
    }
}

/// The sheet's, or else what the name itself shows. One with a number after it is a common noun.
pub fn gender(name: &Name) -> Option<Gender> {
    let (words, number) = split_number(name);
    name.gender.or_else(|| Phrase::of(words)?.gender(!number.is_empty()))
}

/// A person's name in a case, or `None` at any doubt.
pub fn decline(name: &Name, case: Case) -> Option<String> {
    if name.gender == Some(Gender::Neither) {
        return None;
    }
    let words = split_number(name).0.trim_end();
    let phrase = Phrase::of(words)?;
    // The adjectives say what the noun's gender is, whoever bears the name.
    let gender = if phrase.adjectives.is_empty() { gender(name) } else { phrase.gender(true) };
    Some(phrase.decline(gender, case)? + &name[words.len()..])
}

/// A weapon that goes by a common noun, in a case and in lower case.
pub fn decline_weapon(weapon: &str, case: Case) -> Option<String> {
    lexicon::weapon_kind(weapon)?;
    let weapon = weapon.to_lowercase();
    if let Some(stem) = weapon.replace('ё', "е").strip_suffix("ье") {
        return (!stem.contains(' '))
            .then(|| stem.to_owned() + ["ья", "ью", "ьё", "ьём"][case as usize]);
    }
    let phrase = Phrase::of(&weapon)?;
    let gender = if ends_in(&weapon, "ая") { Gender::Feminine } else { Gender::Masculine };
    if case == Case::Accusative && gender == Gender::Masculine {
        return Some(weapon.clone());
    }
    phrase.decline(Some(gender), case)
}

#[cfg(test)]
mod tests {
    use super::{Case::*, *};

    fn cases(text: &str, gender: Option<Gender>) -> String {
        let name = Name { gender, ..text.into() };
        [Genitive, Dative, Accusative, Instrumental]
            .map(|case| decline(&name, case).unwrap_or("?".into()))
            .join(", ")
    }

    #[test]
    fn names_decline_by_their_endings() {
        for (name, forms) in [
            ("Вэлда", "Вэлды, Вэлде, Вэлду, Вэлдой"),
            ("Мария", "Марии, Марии, Марию, Марией"),
            ("Разбойник 12", "Разбойника 12, Разбойнику 12, Разбойника 12, Разбойником 12"),
            ("Стрелок", "Стрелка, Стрелку, Стрелка, Стрелком"),
            ("Боец", "Бойца, Бойцу, Бойца, Бойцом"),
            ("Пёс 2", "Пса 2, Псу 2, Пса 2, Псом 2"),
            ("Неуловимый", "Неуловимого, Неуловимому, Неуловимого, Неуловимым"),
            ("Старая Ведьма", "Старой Ведьмы, Старой Ведьме, Старую Ведьму, Старой Ведьмой"),
            ("Дух огня", "Духа огня, Духу огня, Духа огня, Духом огня"),
            ("Гвардеец", "Гвардейца, Гвардейцу, Гвардейца, ?"),
        ] {
            assert_eq!(cases(name, None), forms);
        }
    }

    #[test]
    fn a_name_in_doubt_is_not_declined_until_it_has_a_gender() {
        for name in [
            "Куинн",
            "Мари",
            "Сэм",
            "Kat",
            "Доктор Куинн",
            "Дух Огня",
            "Орк-шаман",
            "ВЭЛДА",
            "Тень 1",
            "7",
        ] {
            assert_eq!(cases(name, None), "?, ?, ?, ?", "{name}");
        }
        assert_eq!(cases("Сэм", Some(Gender::Masculine)), "Сэма, Сэму, Сэма, Сэмом");
        assert_eq!(cases("Сэм", Some(Gender::Feminine)), "Сэм, Сэм, Сэм, Сэм");
        assert_eq!(cases("Вэлда", Some(Gender::Neither)), "?, ?, ?, ?");
    }

    #[test]
    fn weapons_decline_if_they_are_common_nouns() {
        let with = |weapon| decline_weapon(weapon, Instrumental).unwrap_or("?".into());
        let weapons = ["Палка", "Короткий меч", "Копьё", "Клинок", "Кистень", "Экскалибур"];
        assert_eq!(
            weapons.map(with),
            ["палкой", "коротким мечом", "копьём", "клинком", "кистенём", "?"]
        );
        assert_eq!(decline_weapon("Боевой топор", Accusative).unwrap(), "боевой топор");
    }
}
