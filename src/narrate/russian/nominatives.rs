//! From a new name in some other case back to the nominative, as far as its ending shows that.

use super::{endings::VOWELS, lexicon::Words};

pub fn may_be_accusative(word: &str) -> bool {
    Words::of("а я у ю го").has_the_end_of(word)
}

/// «Ярина» for «Ярину». A short name, or one such as «Лулу» or «Мэттью», is more likely foreign.
pub fn nominative_of_a_womans_name(word: &str) -> Option<String> {
    let stem = word
        .strip_suffix('у')
        .map(|stem| (stem, 'а'))
        .or(word.strip_suffix('ю').map(|stem| (stem, 'я')));
    let (stem, ending) =
        stem.filter(|(stem, _)| stem.chars().count() > 3 && !stem.ends_with("ть"))?;
    Some(format!("{stem}{ending}"))
}

/// What a name must be, if it is the object of a verb and has changed for that.
pub fn nominative_of_an_object(name: &str) -> Option<String> {
    let word = |word: &str| {
        let endings = [
            ("ую", "ая"),
            ("ого", "ый"),
            ("у", "а"),
            ("ю", "я"),
            ("ея", "ей"),
            ("ия", "ий"),
            ("я", "ь"),
            ("а", ""),
        ];
        let changed = endings
            .iter()
            .find_map(|(object, subject)| Some(format!("{}{subject}", word.strip_suffix(object)?)));
        changed.unwrap_or(word.into())
    };
    Some(name.split(' ').map(word).collect::<Vec<_>>().join(" "))
        .filter(|nominative| nominative != name)
}

/// What a noun after a number may come from: «гоблинов», «два гоблина», «две крысы», «пять крыс».
pub fn nominatives_after_a_number(word: &str) -> Vec<String> {
    const ENDINGS: [(&str, &[&str]); 11] = [
        ("ых", &["ый", "ой"]),
        ("их", &["ий"]),
        ("ов", &[""]),
        ("ев", &["", "й"]),
        ("ей", &["ь", ""]),
        ("ий", &["ия", "ья"]),
        ("а", &[""]),
        ("я", &["ь", "й"]),
        ("ы", &["а", ""]),
        ("и", &["и", "а", "я"]),
        ("у", &["а"]),
    ];
    let Some((stem, endings)) =
        ENDINGS.iter().find_map(|(ending, endings)| Some((word.strip_suffix(ending)?, *endings)))
    else {
        return vec![format!("{word}а"), word.into()];
    };
    let mut names: Vec<_> = endings.iter().map(|ending| format!("{stem}{ending}")).collect();
    // A stem that ends in two consonants may have lost a vowel between them, as «стрелков» has.
    if let Some((start, vowel_and_last)) = stem
        .strip_suffix('к')
        .map(|start| (start, "ок"))
        .or(stem.strip_suffix('ц').map(|start| (start, "ец")))
        && !start.ends_with(|letter| VOWELS.contains(letter))
    {
        names.insert(0, format!("{}{vowel_and_last}", start.trim_end_matches(['ь', 'й'])));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counted_noun_gives_one_nominative_only_if_it_can_have_no_other() {
        assert_eq!(nominatives_after_a_number("гулагов"), ["гулаг"]);
        assert_eq!(nominatives_after_a_number("зверька"), ["зверок", "зверьк"]);
        assert_eq!(nominatives_after_a_number("мавок").len(), 2);
    }
}
