//! Putting a whole name into a case: a person's, a weapon's or a herb's.
//!
//! A name in Russian letters declines, every word of it, unless there is a reason not to. Where the
//! rule gets a name wrong, its sheet can say so with a gender or with the forms themselves.

use super::{
    endings::{self, Agreement, Case, agreement, ends_in, gender_of_a_noun},
    lexicon::{self, Words, plain},
};
use crate::rules::{Gender, Name, text::split_number};

/// Russian letters, and no capital but the first of each part. Initials and acronyms do not change.
fn is_russian(word: &str) -> bool {
    let is_a_letter = |letter: char| matches!(letter, 'а'..='я' | 'ё');
    let is_plain = |part: &str| {
        part.to_lowercase().chars().all(is_a_letter) && part.chars().skip(1).all(is_a_letter)
    };
    word.chars().count() > 1 && word.split('-').all(|part| !part.is_empty() && is_plain(part))
}

fn is_a_title(word: &str) -> bool {
    [lexicon::MENS_TITLES, lexicon::WOMENS_TITLES, lexicon::ANYONES_TITLES]
        .iter()
        .any(|titles| titles.has(&plain(word)))
}

/// Whether a word is a title or an adjective, which a name often begins with.
pub fn leads_a_name(word: &str) -> bool {
    is_a_title(word) || agreement(word).is_some()
}

/// Whether a word is a genitive that the noun before it governs: «Дух Огня», «Капитан стражи».
fn is_governed(word: &str, before: &str) -> bool {
    let ends = |endings| Words::of(endings).has_the_end_of(word);
    let may_be_a_genitive = ends("а я ы и ов ев ей го ых их") && agreement(word).is_none();
    let is_a_common_noun = word.starts_with(char::is_lowercase) && agreement(before).is_none();
    let is_governing = lexicon::GOVERNING.has(&plain(before));
    may_be_a_genitive && (is_governing || is_a_common_noun)
        || ends("ы")
        || is_governing && !ends_in(word, "й") && ends("т р н")
}

/// The words of a name that change, and then those that stay as they are.
fn split(name: &str) -> (Vec<&str>, Vec<&str>) {
    let mut words: Vec<_> = name.split_whitespace().collect();
    let stays = |pair: &[&str]| lexicon::PREPOSITIONS.has(pair[1]) || is_governed(pair[1], pair[0]);
    let rest =
        words.split_off(words.windows(2).position(stays).map_or(words.len(), |place| place + 1));
    (words, rest)
}

/// The sheet's, or else what the name itself shows.
pub fn gender(name: &Name) -> Option<Gender> {
    if name.gender.is_some() {
        return name.gender;
    }
    let (mut words, _) = split(split_number(name).0);
    words.retain(|word| is_russian(word) && !lexicon::PARTICLES.has(word));
    let first = plain(words.first()?);
    let by_an_adjective = words.iter().find_map(|word| match agreement(word)? {
        Agreement::Masculine => Some(Gender::Masculine),
        Agreement::Feminine => Some(Gender::Feminine),
        Agreement::Neuter | Agreement::Plural => None,
    });
    if lexicon::MENS_TITLES.has(&first) {
        Some(Gender::Masculine)
    } else if lexicon::WOMENS_TITLES.has(&first) {
        Some(Gender::Feminine)
    } else {
        let own = words.iter().find(|word| !is_a_title(word)).unwrap_or(&words[0]);
        by_an_adjective.or_else(|| gender_of_a_noun(own.split('-').next()?))
    }
}

/// One word of a person's name. Both parts of «Орк-шаман» change, and only the last of «Жан-Поль».
fn word_of_a_name(
    word: &str,
    gender: Option<Gender>,
    follows_a_name: bool,
    case: Case,
) -> Option<String> {
    if let Some((first, last)) = word.rsplit_once('-') {
        let is_a_noun = last.starts_with(char::is_lowercase)
            && first.chars().count() > 2
            && !first.ends_with('о');
        let first =
            if is_a_noun { word_of_a_name(first, gender, false, case)? } else { first.into() };
        return Some(format!("{first}-{}", word_of_a_name(last, gender, follows_a_name, case)?));
    }
    // A common noun has its own gender, whoever bears it: «доктору Куинн».
    let is_common = is_a_title(word)
        || lexicon::MASCULINE.has(&plain(word))
        || lexicon::FEMININE_IN_A_SOFT_SIGN.has(&plain(word));
    match agreement(word) {
        Some(Agreement::Plural) => None,
        Some(agreement) => Some(endings::adjective(word, agreement, case)),
        None => endings::noun(
            word,
            if is_common { gender_of_a_noun(word) } else { gender },
            follows_a_name,
            case,
        ),
    }
}

/// A person's name in a case. `None` for one that cannot be declined.
pub fn decline(name: &Name, case: Case) -> Option<String> {
    let text = split_number(name).0.trim_end();
    let number = &name[text.len()..];
    if let Some(forms) = name.forms() {
        return Some(forms[case as usize].to_owned() + number);
    }
    let (words, rest) = split(text);
    if name.gender == Some(Gender::Neither)
        || !words.iter().any(|word| is_russian(word))
        || text.ends_with(['–', ','])
    {
        return None;
    }
    if name.is_a_thing && case == Case::Accusative {
        return Some(decline_thing(text, false, case)? + number);
    }
    let gender = gender(name);
    let mut declined = vec![];
    for (place, &word) in words.iter().enumerate() {
        let follows_a_name =
            place > 0 && !is_a_title(words[place - 1]) && agreement(words[place - 1]).is_none();
        declined.push(if !is_russian(word) || lexicon::PARTICLES.has(word) {
            word.into()
        } else if place == 0 && words.len() > 1 && is_a_title(word) {
            word_of_a_name(word, gender, false, case)?.to_lowercase()
        } else {
            word_of_a_name(word, gender, follows_a_name, case)?
        });
    }
    declined.extend(rest.into_iter().map(String::from));
    Some(declined.join(" ") + number)
}

/// «Гоблины», «Лесные разбойники». `None` at any doubt.
pub fn plural(name: &str) -> Option<String> {
    let (words, rest) = split(name);
    let each = |word: &&str| {
        if is_russian(word) && !word.contains('-') { endings::plural(word) } else { None }
    };
    let mut plurals: Vec<_> = words.iter().map(each).collect::<Option<_>>()?;
    plurals.extend(rest.into_iter().map(String::from));
    Some(plurals.join(" ")).filter(|plural| !plural.is_empty())
}

/// A weapon or a herb in a case: its adjectives and its first noun change. A common one loses its capital.
pub fn decline_thing(thing: &str, is_common: bool, case: Case) -> Option<String> {
    let mut words: Vec<_> = thing.split_whitespace().map(String::from).collect();
    let noun = words
        .iter()
        .position(|word| agreement(word).is_none())
        .unwrap_or(words.len().checked_sub(1)?);
    if !words[..=noun]
        .iter()
        .all(|word| is_russian(word) && !lexicon::PREPOSITIONS.has(&plain(word)))
    {
        return None;
    }
    let head = plain(&words[noun]);
    let is_plural =
        ends_in(&head, "ыи") && is_common || Words::of("рога копыта щупальца").has(&head);
    let gender = gender_of_a_noun(&head);
    for word in &mut words[..=noun] {
        if is_common {
            *word = word.to_lowercase();
        }
        // What is not alive has its accusative in the nominative, but for a feminine in the singular.
        if case == Case::Accusative && (is_plural || !ends_in(&head, "ая")) {
            continue;
        }
        *word = match agreement(word) {
            Some(agreement) => endings::adjective(word, agreement, case),
            None if is_plural => {
                Some(endings::with_several(word)).filter(|_| case == Case::Instrumental)?
            }
            None => word_of_a_name(word, gender, false, case)?,
        };
    }
    Some(words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cases(text: &str, gender: Option<Gender>) -> String {
        let name = Name { gender, ..text.into() };
        Case::ALL.map(|case| decline(&name, case).unwrap_or("?".into())).join(", ")
    }

    #[test]
    fn names_decline_with_no_gender_on_the_sheet() {
        for (name, forms) in [
            ("Вэлда", "Вэлды, Вэлде, Вэлду, Вэлдой"),
            ("Мария", "Марии, Марии, Марию, Марией"),
            ("Ратибор", "Ратибора, Ратибору, Ратибора, Ратибором"),
            ("Торин", "Торина, Торину, Торина, Торином"),
            ("Георгий", "Георгия, Георгию, Георгия, Георгием"),
            ("Игорь", "Игоря, Игорю, Игоря, Игорем"),
            ("Любовь", "Любови, Любови, Любовь, Любовью"),
            ("Тень 1", "Тени 1, Тени 1, Тень 1, Тенью 1"),
            ("Разбойник 12", "Разбойника 12, Разбойнику 12, Разбойника 12, Разбойником 12"),
            ("Стрелок", "Стрелка, Стрелку, Стрелка, Стрелком"),
            ("Дружок", "Дружка, Дружку, Дружка, Дружком"),
            ("Боец", "Бойца, Бойцу, Бойца, Бойцом"),
            ("Гвардеец", "Гвардейца, Гвардейцу, Гвардейца, Гвардейцем"),
            ("Пёс 2", "Пса 2, Псу 2, Пса 2, Псом 2"),
            ("Леший", "Лешего, Лешему, Лешего, Лешим"),
            ("Чудище", "Чудища, Чудищу, Чудище, Чудищем"),
            ("Кэт", "Кэт, Кэт, Кэт, Кэт"),
            ("Бруно", "Бруно, Бруно, Бруно, Бруно"),
        ] {
            assert_eq!(cases(name, None), forms);
        }
    }

    #[test]
    fn every_word_of_a_name_declines_but_what_another_governs() {
        for (name, forms) in [
            ("Отец Никодим", "отца Никодима, отцу Никодиму, отца Никодима, отцом Никодимом"),
            ("Атаман Кривой", "атамана Кривого, атаману Кривому, атамана Кривого, атаманом Кривым"),
            ("Иван Петров", "Ивана Петрова, Ивану Петрову, Ивана Петрова, Иваном Петровым"),
            ("Анна Каренина", "Анны Карениной, Анне Карениной, Анну Каренину, Анной Карениной"),
            ("Старая Ведьма", "Старой Ведьмы, Старой Ведьме, Старую Ведьму, Старой Ведьмой"),
            ("Волчий Клык", "Волчьего Клыка, Волчьему Клыку, Волчьего Клыка, Волчьим Клыком"),
            ("Орк-шаман", "Орка-шамана, Орку-шаману, Орка-шамана, Орком-шаманом"),
            ("Дух Огня", "Духа Огня, Духу Огня, Духа Огня, Духом Огня"),
            (
                "Капитан стражи",
                "Капитана стражи, Капитану стражи, Капитана стражи, Капитаном стражи",
            ),
            (
                "Торин из Эребора",
                "Торина из Эребора, Торину из Эребора, Торина из Эребора, Торином из Эребора",
            ),
        ] {
            assert_eq!(cases(name, None), forms);
        }
    }

    #[test]
    fn a_gender_settles_what_an_ending_does_not() {
        for name in ["Kat", "ВЭЛДА", "7", "Близнецы", "Гэндаль"] {
            assert_eq!(cases(name, None), "?, ?, ?, ?", "{name}");
        }
        assert_eq!(cases("Сэм", Some(Gender::Feminine)), "Сэм, Сэм, Сэм, Сэм");
        assert!(
            cases("Доктор Куинн", Some(Gender::Feminine))
                .starts_with("доктора Куинн, доктору Куинн,")
        );
        assert!(cases("Гэндаль", Some(Gender::Masculine)).starts_with("Гэндаля,"));
        assert_eq!(cases("Вэлда", Some(Gender::Neither)), "?, ?, ?, ?");
    }

    #[test]
    fn a_squads_name_has_a_plural() {
        let names = [
            "Гоблин",
            "Волк",
            "Упырь",
            "Крыса",
            "Стрелок",
            "Лесной разбойник",
            "Леший",
            "Волчонок",
            "Дух огня",
        ];
        assert_eq!(
            names.map(|name| plural(name).unwrap()).join(", "),
            "Гоблины, Волки, Упыри, Крысы, Стрелки, Лесные разбойники, Лешие, Волчата, Духи огня"
        );
        assert_eq!([plural("Зомби"), plural("Guard")], [None, None]);
    }

    #[test]
    fn weapons_and_herbs_decline() {
        let with = |thing| decline_thing(thing, true, Case::Instrumental).unwrap_or("?".into());
        let things = [
            "Короткий меч",
            "Копьё",
            "Кистень",
            "Клыки",
            "Острые когти",
            "Зверобой",
            "Полынь",
            "Корень жизни",
            "AK",
        ];
        assert_eq!(
            things.map(with).join(", "),
            "коротким мечом, копьём, кистенём, клыками, острыми когтями, зверобоем, полынью, корнем жизни, ?"
        );
        assert_eq!(decline_thing("Экскалибур", false, Case::Instrumental).unwrap(), "Экскалибуром");
        assert_eq!(decline_thing("Боевой топор", true, Case::Accusative).unwrap(), "боевой топор");
    }
}
