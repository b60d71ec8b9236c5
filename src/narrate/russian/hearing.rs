//! What a typed line shows of a name that the rules of declension would get wrong.

use super::{
    declension::{decline, gender},
    endings::{Case, VOWELS, ends_in, may_lose_its_vowel},
    forms::is_a_form_of,
    lexicon::{Words, plain},
};
use crate::rules::{Gender, Name};

/// The gender that a word after a name shows, if it is a verb in the past or a participle: «упала», «убит».
fn gender_of_a_predicate(word: &str) -> Option<Gender> {
    if Words::of("ла лась ена ана ита ята ута ртва").has_the_end_of(word) {
        Some(Gender::Feminine)
    } else {
        Words::of("ал ил ел ул ял лся ен ртв").has_the_end_of(word).then_some(Gender::Masculine)
    }
}

/// The gender that another case of a word shows: «Куинна» is a man, and «Гэндалью» a woman.
fn gender_of_a_form(form: &str, word: &str) -> Option<Gender> {
    let ends = |endings| Words::of(endings).has_the_end_of(form);
    if form == word || !is_a_form_of(form, word) {
        None
    } else if word.ends_with('ь') && ends("и ью") {
        Some(Gender::Feminine)
    } else {
        ends("а у я ю ом ем").then_some(Gender::Masculine)
    }
}

/// The gender, and the forms, that these words show for a name whose sheet gives neither. `None` if they
/// show nothing that would not have been assumed. `subject` is how many of them come before a verb.
pub fn heard(
    name: &Name,
    words: &[String],
    subject: Option<usize>,
) -> Option<(Gender, Option<String>)> {
    let last = plain(name.rsplit(' ').next()?);
    if name.gender.is_some()
        || name.forms().is_some()
        || !last.starts_with(|letter| matches!(letter, 'а'..='я'))
    {
        return None;
    }
    let words: Vec<_> = words.iter().map(|word| plain(word)).collect();
    let is_the_subject = |&count: &usize| count > 0 && words[count - 1] == last;
    let by_its_verb =
        subject.filter(is_the_subject).and_then(|count| gender_of_a_predicate(words.get(count)?));
    let can_show_it = !ends_in(&last, VOWELS);
    let form = words
        .iter()
        .find_map(|form| Some((form, gender_of_a_form(form, &last).filter(|_| can_show_it)?)));
    let shown = by_its_verb.or(form.map(|(_, shown)| shown))?;
    let is_declined_so = |form: &str| {
        Case::ALL.iter().any(|&case| decline(name, case).is_some_and(|ours| plain(&ours) == form))
    };
    let forms = form
        .filter(|(form, _)| {
            !name.contains(' ') && may_lose_its_vowel(name) && !is_declined_so(form)
        })
        .and_then(|(form, _)| {
            let stem = ["ом", "а", "у"].iter().find_map(|ending| form.strip_suffix(ending))?;
            let stem: String = name.chars().take(1).chain(stem.chars().skip(1)).collect();
            Some(format!("{name}, {stem}а, {stem}у, {stem}а, {stem}ом"))
        });
    (gender(name) != Some(shown) || forms.is_some()).then_some((shown, forms))
}
