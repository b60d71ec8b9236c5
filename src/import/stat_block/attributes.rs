//! A stat block's attributes: a row of values under a header, or a line such as `B 3, A 3`.

use crate::{
    command::{is_a_dash, shadowrun::key_values::attribute_of_letter},
    import::prose::{Line, after_label},
    narrate::glossary,
    rules::System,
};

/// Fewer names than this in a row are no header.
const LEAST: usize = 4;

/// The attributes that start on some line.
pub struct Attributes {
    /// Each name as it is printed, and its value.
    pub pairs: Vec<(String, String)>,
    /// How many lines they take.
    pub line_count: usize,
}

/// The header promises another number of values than follow it.
pub struct Mismatch {
    pub names: usize,
    pub values: usize,
}

/// The words of a line, with `3 (4)` and `8 + 1D6` each as one.
fn words(text: &str) -> Vec<String> {
    let text = text.replace(" (", "(").replace(" +", "+").replace("+ ", "+").replace(", ", " ");
    let words = text.split([' ', ':', ';', '=']).map(|word| word.trim_end_matches([',', '.']));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn is_a_name(word: &str) -> bool {
    attribute_of_letter(word).is_some()
        || glossary::rolled_traits(System::Shadowrun).find(word).is_some_and(is_an_attribute)
}

fn is_an_attribute(id: &str) -> bool {
    const ALL: &str = "body agility reaction strength willpower logic intuition charisma edge essence magic resonance initiative armour";
    ALL.split(' ').any(|attribute| attribute == id)
}

fn is_a_value(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit()) || is_a_dash(word)
}

/// `None` if the first of these lines starts no attributes.
pub fn starting(lines: &[Line]) -> Option<Result<Attributes, Mismatch>> {
    let first =
        words(after_label(&lines.first()?.text, "attributes,атрибуты").unwrap_or(&lines[0].text));
    if first.iter().filter(|word| is_a_name(word)).count() < LEAST {
        return None;
    }
    if first.iter().any(|word| is_a_value(word)) {
        return in_pairs(&first, &lines[1..]).map(Ok);
    }
    let mut values = vec![];
    let mut line_count = 1;
    for line in &lines[1..] {
        let more = words(&line.text);
        if values.len() >= first.len() || !more.iter().all(|word| is_a_value(word)) {
            break;
        }
        values.extend(more);
        line_count += 1;
    }
    if values.is_empty() && !first.iter().all(|word| is_a_name(word)) {
        return None;
    }
    if values.len() != first.len() {
        return Some(Err(Mismatch { names: first.len(), values: values.len() }));
    }
    Some(Ok(Attributes { pairs: first.into_iter().zip(values).collect(), line_count }))
}

/// The pairs of a line, and of those after it that go on in the same way.
fn in_pairs(first: &[String], later: &[Line]) -> Option<Attributes> {
    let pairs_of = |words: &[String]| -> Option<Vec<_>> {
        let pair = |pair: &[String]| match pair {
            [name, value] if !is_a_value(name) && is_a_value(value) => {
                Some((name.clone(), value.clone()))
            }
            _ => None,
        };
        words.chunks(2).map(pair).collect()
    };
    let mut attributes = Attributes { pairs: pairs_of(first)?, line_count: 1 };
    for line in later {
        match pairs_of(&words(&line.text)) {
            Some(more) if !more.is_empty() && more.iter().all(|(name, _)| is_a_name(name)) => {
                attributes.pairs.extend(more);
            }
            _ => break,
        }
        attributes.line_count += 1;
    }
    Some(attributes)
}

impl Attributes {
    /// The trait that the name at an index means, if that is certain.
    pub fn trait_at(&self, index: usize) -> Option<&'static str> {
        let traits = glossary::rolled_traits(System::Shadowrun);
        let (name, value) = &self.pairs[index];
        let Some(attribute) = attribute_of_letter(name) else { return traits.find(name) };
        let is_spelt_out = |id| self.pairs.iter().any(|(other, _)| traits.find(other) == Some(id));
        let is_repeated = self.pairs[..index].iter().any(|(earlier, _)| earlier == name);
        match attribute {
            // A lone E may be Edge or Essence.
            "edge" if name.is_ascii() && (is_spelt_out("edge") || value.contains(['.', ','])) => {
                Some("essence")
            }
            "edge" if name.is_ascii() && !is_spelt_out("essence") => None,
            "reaction" if is_repeated => Some("resonance"),
            // In Russian, Agility and Logic share a letter, and Agility comes first.
            "agility" if is_repeated && !name.is_ascii() => Some("logic"),
            _ if is_repeated => None,
            _ => Some(attribute),
        }
    }
}
