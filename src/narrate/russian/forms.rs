//! Recognising a word in any case and number.

use super::lexicon::Words;

const ADJECTIVE: &str = "ый ий ой ая яя ое ее ые ие";
const OF_AN_ADJECTIVE: &str =
    "ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ую юю ей ых их ыми ими";

/// By a noun's last letter, the endings that may take its place.
const OF_A_NOUN: [(&str, &str); 7] = [
    ("а", "ы и е у ой ей ою ею ам ами ах ых ым"),
    ("я", "и е ю ей ею ь й ям ями ях"),
    ("ь", "я ю ем е и ью ей ям ями ях ам ами ах"),
    ("й", "я ю ем е и ев ям ями ях"),
    ("ое", "а я у ю ом ем е и й ам ям ами ями ах ях"),
    ("ы", "а у ом ов ев ей ам ами ах"),
    ("и", "ов ев ей ам ям ами ями ах ях"),
];
const AFTER_A_CONSONANT: &str = "а у ом ем е ым ы и ов ев ей ам ами ах ья ьев ьям ьями";
/// After a stem whose last vowel has dropped, which may be hard or soft.
const AFTER_A_SHORT_STEM: &str = "а я у ю ом ем е ы и ов ев ей ам ям ами ями ах ях";

/// Plurals with a stem of their own: the end of the singular, and that of the plural's stem.
const OTHER_PLURALS: [(&str, &str); 4] =
    [("енок", "ят"), ("онок", "ат"), ("нин", "н"), ("человек", "люд")];

/// «стрелк» for «стрелок», «бойц» for «боец», «льв» for «лев».
fn short_stems(word: &str) -> Vec<String> {
    let mut letters: Vec<_> = word.trim_end_matches('ь').chars().collect();
    let (Some(last), Some('о' | 'е' | 'я')) = (letters.pop(), letters.pop()) else {
        return vec![];
    };
    let start: String = letters.into_iter().collect();
    if last == 'й' {
        return vec![format!("{start}ь")];
    }
    ["", "й", "ь"].map(|mark| format!("{start}{mark}{last}")).into()
}

/// Whether `typed` is `word` in some case and number. Both are folded.
pub fn is_a_form_of(typed: &str, word: &str) -> bool {
    let follows = |stem: &str, endings| {
        typed.strip_prefix(stem).is_some_and(|ending| Words::of(endings).has(ending))
    };
    if word.is_ascii() || typed.chars().next() != word.chars().next() && word != "человек" {
        return false;
    }
    let as_an_adjective = ADJECTIVE
        .split(' ')
        .filter_map(|ending| word.strip_suffix(ending))
        .any(|stem| follows(stem, OF_AN_ADJECTIVE));
    let as_a_noun = OF_A_NOUN.iter().find_map(|&(letters, endings)| {
        Some(follows(word.strip_suffix(|last| letters.contains(last))?, endings))
    });
    let in_another_plural = OTHER_PLURALS.iter().any(|(one, many)| {
        word.strip_suffix(one)
            .is_some_and(|start| follows(&format!("{start}{many}"), "а е и ей ам ям ами ьми ах ях"))
    });
    // The genitive plural of «крыса» has no ending, and that of «русалка» has a vowel before its к.
    let has_no_ending = word.strip_suffix('а').is_some_and(|stem| {
        let with_a_vowel =
            |start| ["ок", "ек"].iter().any(|end| typed.strip_prefix(start) == Some(end));
        typed == stem || stem.strip_suffix('к').is_some_and(with_a_vowel)
    });
    as_an_adjective
        || has_no_ending
        || as_a_noun.unwrap_or_else(|| follows(word, AFTER_A_CONSONANT))
        || short_stems(word).iter().any(|stem| follows(stem, AFTER_A_SHORT_STEM))
        || in_another_plural
}

/// Whether two folded words are forms of one, though neither need be the nominative: «пайка» and «пайков».
pub fn are_forms_of_one_word(one: &str, other: &str) -> bool {
    let stems = |word: &str| {
        let endings = [AFTER_A_SHORT_STEM, OF_AN_ADJECTIVE, "о ь й ью"]
            .into_iter()
            .flat_map(str::split_whitespace);
        let mut stems: Vec<String> =
            endings.filter_map(|ending| word.strip_suffix(ending)).map(String::from).collect();
        stems.extend(short_stems(word));
        stems.push(word.into());
        stems.retain(|stem| stem.chars().count() > 2);
        stems
    };
    let theirs = stems(other);
    !one.is_ascii() && stems(one).iter().any(|stem| theirs.contains(stem))
}

/// Of a folded word that is another form of a name: whether it can be «гоблины» or «волчата».
pub fn is_nominative_plural(form: &str) -> bool {
    Words::of("ы и ые ие ане яне ья ята ата").has_the_end_of(form)
}

/// Whether a folded word can be a short participle: «оглушен», «сбита», «связаны».
pub fn is_a_participle(word: &str) -> bool {
    Words::of("ен ан ян ит ут ят ыт").has_the_end_of(word.trim_end_matches(['а', 'ы']))
        && !Words::of("ает яет дит тит жит сит рит").has_the_end_of(word)
}

/// Of such a word: whether it can only be of one, as «гоблину» is and «крысы» is not.
pub fn is_singular(form: &str) -> bool {
    Words::of("а я у ю е ом ем ой го").has_the_end_of(form) && !is_nominative_plural(form)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_and_number_is_recognised() {
        for (word, forms) in [
            ("вэлда", "вэлды вэлде вэлду вэлдой"),
            ("стрелок", "стрелка стрелку стрелком стрелки стрелкам"),
            ("боец", "бойца бойцом бойцов"),
            ("лев", "льва львам"),
            ("копье", "копья копьем копьями"),
            ("лазание", "лазания лазанию лазанием лазании"),
            ("ловкость", "ловкости ловкостью"),
            ("неуловимый", "неуловимого неуловимым"),
            ("пистолеты", "пистолетов пистолетом"),
            ("волчонок", "волчонка волчатам"),
        ] {
            assert_eq!(forms.split(' ').find(|form| !is_a_form_of(form, word)), None);
        }
    }

    #[test]
    fn another_word_is_no_form() {
        for (typed, word) in
            [("александром", "александра"), ("оркан", "орк"), ("мара", "мари"), ("sama", "sam")]
        {
            assert!(!is_a_form_of(typed, word), "{typed}");
        }
    }
}
