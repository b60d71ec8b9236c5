//! Putting one word into a case, by its ending and its gender.

use super::lexicon::{self, Words, plain};
use crate::rules::Gender;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Genitive,
    Dative,
    Accusative,
    Instrumental,
}

impl Case {
    pub const ALL: [Self; 4] = [Self::Genitive, Self::Dative, Self::Accusative, Self::Instrumental];
}

/// One for each [`Case`], in order.
type Endings = [&'static str; 4];

pub const VOWELS: &str = "аеёиоуыэюя";
/// An unstressed -ом or -ой is spelt with е after these.
const HUSHING: &str = "жшчщц";
/// The consonants after which Russian spells и in place of ы.
const BEFORE_I: &str = "гкхжшчщ";

pub fn ends_in(word: &str, letters: &str) -> bool {
    word.ends_with(|letter| letters.contains(letter))
}

fn without_last(word: &str, count: usize) -> &str {
    let cut = word.char_indices().rev().take(count).last();
    cut.map_or(word, |(at, _)| &word[..at])
}

fn has_one_syllable(word: &str) -> bool {
    word.matches(|letter| VOWELS.contains(letter)).count() == 1
}

/// и or ы, whichever follows this stem.
fn i_after(stem: &str) -> &'static str {
    if ends_in(&plain(stem), BEFORE_I) { "и" } else { "ы" }
}

/// What an adjective agrees with.
#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    Masculine,
    Feminine,
    Neuter,
    Plural,
}

/// `None` for a word that may be no adjective.
pub fn agreement(written: &str) -> Option<Agreement> {
    let word = plain(written);
    let ends = |endings| Words::of(endings).has_the_end_of(&word);
    let length = word.chars().count();
    if lexicon::ADJECTIVES.has(&word) || lexicon::POSSESSIVES.has(&word) {
        Some(Agreement::Masculine)
    } else if lexicon::NO_ADJECTIVES.has(&word) || length < 4 {
        None
    } else if ends("ый кий хий гий жий ший чий щий ной кой вой той дой лой пой мой шой хой сой зой")
    {
        (!Words::of("ргий").has_the_end_of(&word)).then_some(Agreement::Masculine)
    } else if ends("ая няя") && length > 4 {
        Some(Agreement::Feminine)
    } else if ends("ое нее") && length > 4 {
        Some(Agreement::Neuter)
    } else {
        ends("ые кие хие гие шие чие щие").then_some(Agreement::Plural)
    }
}

/// The accusative is that of someone alive.
pub fn adjective(written: &str, agreement: Agreement, case: Case) -> String {
    let word = plain(written);
    let stem = without_last(&word, 2);
    let is_stressed = word.ends_with("ой") || lexicon::STRESSED_ADJECTIVES.has(&word);
    let is_soft =
        Words::of("ний яя ее").has_the_end_of(&word) || ends_in(stem, HUSHING) && !is_stressed;
    let has_i = is_soft || ends_in(stem, BEFORE_I);
    let endings = match agreement {
        Agreement::Feminine if word.ends_with("яя") => ["ей", "ей", "юю", "ей"],
        Agreement::Feminine if is_soft => ["ей", "ей", "ую", "ей"],
        Agreement::Feminine => ["ой", "ой", "ую", "ой"],
        Agreement::Plural if has_i => ["их", "им", "их", "ими"],
        Agreement::Plural => ["ых", "ым", "ых", "ыми"],
        Agreement::Neuter if case == Case::Accusative => return written.into(),
        _ if lexicon::POSSESSIVES.has(&word) => ["ьего", "ьему", "ьего", "ьим"],
        _ if is_soft => ["его", "ему", "его", "им"],
        _ if has_i => ["ого", "ому", "ого", "им"],
        Agreement::Masculine | Agreement::Neuter => ["ого", "ому", "ого", "ым"],
    };
    without_last(written, 2).to_owned() + endings[case as usize]
}

/// The first ending if the word stresses it. Most words that are not listed do not.
fn by_stress(word: &str, stressed: &'static str, unstressed: &'static str) -> &'static str {
    if lexicon::STRESSED_ENDING.has(word) { stressed } else { unstressed }
}

/// The endings of a noun in -а or -я, whose gender makes no difference.
fn vowel_endings(word: &str) -> Endings {
    let stem = without_last(word, 1);
    if word.ends_with("ия") {
        ["и", "и", "ю", "ей"]
    } else if word.ends_with('я') {
        ["и", "е", "ю", by_stress(word, "ёй", "ей")]
    } else if ends_in(stem, HUSHING) {
        [i_after(stem), "е", "у", by_stress(word, "ой", "ей")]
    } else {
        [i_after(stem), "е", "у", "ой"]
    }
}

fn masculine_endings(word: &str, is_a_surname: bool) -> Endings {
    let is_shortened = lexicon::shortened_stem(word).is_some();
    if word.ends_with('й') {
        ["я", "ю", "я", if is_shortened { "ём" } else { "ем" }]
    } else if word.ends_with('ь') {
        ["я", "ю", "я", by_stress(word, "ём", "ем")]
    } else if is_a_surname {
        ["а", "у", "а", "ым"]
    } else if ends_in(word, HUSHING) && !(has_one_syllable(word) && word.ends_with('ч')) {
        ["а", "у", "а", by_stress(word, "ом", "ем")]
    } else {
        ["а", "у", "а", "ом"]
    }
}

/// Whether a word's last vowel may drop though nothing here says so, as that of «Торвок» may.
pub fn may_lose_its_vowel(written: &str) -> bool {
    let word = plain(written);
    let is_listed = lexicon::UNSHORTENED.has(&word) || lexicon::MASCULINE.has(&word);
    Words::of("ок ек ел").has_the_end_of(&word) && !is_listed && masculine_stem(written) == written
}

/// What takes a masculine noun's endings. At any doubt it keeps its last vowel, and so stays easy to know.
fn masculine_stem(written: &str) -> String {
    let word = plain(written);
    let cut = |count| without_last(written, count);
    if let Some(stem) = lexicon::shortened_stem(&word) {
        return written.chars().take(1).chain(stem.chars().skip(1)).collect();
    }
    let before = without_last(&word, 2);
    if lexicon::UNSHORTENED.has(&word) || has_one_syllable(&word) && !ends_in(&word, "йь") {
        written.into()
    } else if Words::of("нок жок шок чок чек").has_the_end_of(&word) {
        format!("{}к", cut(2))
    } else if written.ends_with("ёк") && !ends_in(before, VOWELS) {
        format!("{}ьк", cut(2))
    } else if word.ends_with("ец") && ends_in(before, VOWELS) {
        format!("{}йц", cut(2))
    } else if word.ends_with("ец") && ends_in(without_last(before, 1), VOWELS) {
        format!("{}{}ц", cut(2), if before.ends_with('л') { "ь" } else { "" })
    } else {
        cut(usize::from(ends_in(&word, "йь"))).into()
    }
}

fn feminine_in_a_soft_sign(written: &str, case: Case) -> String {
    let stem = without_last(written, 1);
    let inserted = if Words::of("мать дочь").has(&plain(written)) && case != Case::Accusative
    {
        "ер"
    } else {
        ""
    };
    [stem, inserted, ["и", "и", "ь", "ью"][case as usize]].concat()
}

fn neuter(written: &str, case: Case) -> String {
    let word = plain(written);
    let stem = without_last(written, 1);
    let is_soft = ends_in(stem, "ьи");
    match case {
        Case::Genitive => stem.to_owned() + if is_soft { "я" } else { "а" },
        Case::Dative => stem.to_owned() + if is_soft { "ю" } else { "у" },
        Case::Accusative => written.into(),
        Case::Instrumental if Words::of("копье ружье").has(&word) => format!("{stem}ём"),
        Case::Instrumental => format!("{written}м"),
    }
}

/// The gender that a noun's ending shows. One that ends in a consonant is a man's, unless it is listed.
pub fn gender_of_a_noun(written: &str) -> Option<Gender> {
    let word = plain(written);
    let is_in_a_soft_sign = lexicon::FEMININE_IN_A_SOFT_SIGN.has(&word)
        || Words::of("ость знь жь шь чь щь").has_the_end_of(&word);
    if lexicon::MASCULINE.has(&word) || lexicon::NOT_FEMININE.has(&word) {
        Some(Gender::Masculine)
    } else if ends_in(&word, "ая") || is_in_a_soft_sign || lexicon::FOREIGN_WOMEN.has(&word) {
        Some(Gender::Feminine)
    } else if word.ends_with('ь') {
        lexicon::MASCULINE_SOFT_ENDINGS.has_the_end_of(&word).then_some(Gender::Masculine)
    } else {
        (!ends_in(&word, VOWELS)).then_some(Gender::Masculine)
    }
}

/// A noun in the singular, with the accusative of someone alive. `None` if its ending needs a gender that
/// is not known. `follows_a_name` says that a word in -ин or -ина is a surname.
pub fn noun(
    written: &str,
    gender: Option<Gender>,
    follows_a_name: bool,
    case: Case,
) -> Option<String> {
    let word = plain(written);
    let stem = without_last(written, 1);
    let ends_as_a_surname = |long, short| {
        let is_listed = lexicon::MASCULINE.has(&word) || lexicon::NO_SURNAMES.has(&word);
        let has_it = Words::of(long).has_the_end_of(&word)
            || follows_a_name && Words::of(short).has_the_end_of(&word);
        has_it && !is_listed && word.chars().count() > 5
    };
    if ends_as_a_surname("ова ева", "ина ына") {
        return Some(stem.to_owned() + ["ой", "ой", "у", "ой"][case as usize]);
    }
    if word.ends_with('я') || word.ends_with('а') && !ends_in(stem, VOWELS) {
        return Some(stem.to_owned() + vowel_endings(&word)[case as usize]);
    }
    if lexicon::NEUTER_ENDINGS.has_the_end_of(&word) {
        return Some(neuter(written, case));
    }
    match gender {
        _ if word.ends_with('ы') => None,
        // «Бруно» and «Мари» never change, and nor does a woman's name that ends in a consonant.
        _ if ends_in(&word, VOWELS) => Some(written.into()),
        Some(Gender::Feminine)
            if word.ends_with("ль") && !lexicon::FEMININE_IN_A_SOFT_SIGN.has(&word) =>
        {
            Some(written.into())
        }
        Some(Gender::Feminine) if word.ends_with('ь') => {
            Some(feminine_in_a_soft_sign(written, case))
        }
        Some(Gender::Feminine) => Some(written.into()),
        Some(Gender::Masculine) => {
            let endings = masculine_endings(&word, ends_as_a_surname("ов ев", "ин ын"));
            Some(masculine_stem(written) + endings[case as usize])
        }
        Some(Gender::Neither) | None => None,
    }
}

/// The instrumental of a plural: «клыками», «когтями», «рогами».
pub fn with_several(written: &str) -> String {
    let stem = without_last(written, 1);
    let is_soft = written.ends_with('и') && !ends_in(stem, BEFORE_I);
    stem.to_owned() + if is_soft { "ями" } else { "ами" }
}

/// The nominative plural of an adjective, or of a noun for someone alive.
pub fn plural(written: &str) -> Option<String> {
    let word = plain(written);
    let with_its_capital =
        |form: &str| written.chars().take(1).chain(form.chars().skip(1)).collect();
    if let Some(agreement) = agreement(written) {
        let instrumental = adjective(
            written,
            if agreement == Agreement::Feminine { Agreement::Masculine } else { agreement },
            Case::Instrumental,
        );
        return Some(format!("{}е", without_last(&instrumental, 1)))
            .filter(|_| agreement != Agreement::Plural);
    }
    if let Some(irregular) = lexicon::irregular_plural(&word) {
        return Some(with_its_capital(irregular));
    }
    let others = [("енок", "ята"), ("онок", "ата"), ("анин", "ане"), ("янин", "яне")];
    if let Some((_, many)) = others.iter().find(|(one, _)| word.ends_with(one) && word != "щенок")
    {
        return Some(without_last(written, 4).to_owned() + many);
    }
    let stem = match gender_of_a_noun(written)? {
        _ if ends_in(&word, "ая") => without_last(written, 1).into(),
        Gender::Feminine if word.ends_with('ь') => without_last(written, 1).into(),
        Gender::Masculine if !may_lose_its_vowel(written) => masculine_stem(written),
        Gender::Masculine | Gender::Feminine | Gender::Neither => return None,
    };
    let ending = if ends_in(&word, "яйь") { "и" } else { i_after(&stem) };
    Some(stem + ending)
}
