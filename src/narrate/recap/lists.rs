//! Several names in a sentence.

use crate::{
    narrate::{Lang, ranges, russian, say},
    rules::{Text, text::split_number},
};

/// "Wolves", «Волки». An English name is left as it is unless its plural is plain.
fn plural(name: &str) -> String {
    let is_plain = name.chars().all(|letter| letter.is_ascii_alphabetic() || letter == ' ')
        && !name.contains(" of ");
    let endings = [("man", "men"), ("lf", "lves"), ("ch", "ches"), ("sh", "shes"), ("ss", "sses")];
    match endings.iter().find_map(|(one, many)| Some(format!("{}{many}", name.strip_suffix(one)?)))
    {
        _ if !is_plain => russian::plural(name).unwrap_or(name.into()),
        Some(plural) => plural,
        None if name.ends_with(['s', 'x', 'y', 'f', 'i', 'z']) || name.ends_with("dead") => {
            name.into()
        }
        None => format!("{name}s"),
    }
}

/// "Mirra, Wolves 1–3 and Osk". Namesakes are put together, in the order of their numbers.
pub fn and_list(lang: Lang, names: &[Text]) -> String {
    let mut sorted = names.to_vec();
    sorted.sort_by_cached_key(|name| {
        let (squad, number) = split_number(name);
        (names.iter().position(|other| split_number(other).0 == squad), number.parse::<u64>().ok())
    });
    sorted.dedup();
    let mut parts = ranges(&sorted, plural);
    match parts.pop() {
        Some(last) if !parts.is_empty() => say!(lang, "story-and", first = parts.join(", "), last),
        last => last.unwrap_or_default(),
    }
}
