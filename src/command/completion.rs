//! Completion has no grammar of its own: it runs the parser on what has been typed so far, and
//! collects whatever the parser was ready to accept when the text ran out.

use super::{
    CommandSpec, Context, Keyword,
    everyday::plainer,
    key_values, line, quote,
    reading::{names, parser::Parser, words},
};
use crate::rules::{CharacterId, text::fold};

/// What could stand in place of the word that `line` ends in.
#[derive(Debug, Clone, Default)]
pub struct Completion {
    /// Where that word starts.
    pub start: usize,
    pub choices: Vec<String>,
    /// The word is a path, which only the file system can complete.
    pub path: bool,
    /// The command that the word belongs to, once that is known.
    pub spec: Option<&'static CommandSpec>,
    /// The first character whom the line names.
    pub subject: Option<CharacterId>,
    /// The keywords among the choices. One spelling may stand for several, so the text cannot say.
    pub keywords: Vec<Keyword>,
}

pub fn complete(line: &str, context: Context) -> Completion {
    let start = words::last_word_start(line);
    let bare = words::without_punctuation(&line[..start]);
    let plain = plainer::of(&bare);
    let read = |bare| {
        let mut parser = Parser::new(bare, &line[..start], context, true);
        _ = line::command(&mut parser);
        parser
    };
    let mut parser = read(&bare);
    if plain != bare
        && parser.path_start.is_none()
        && parser.expected.as_ref().is_some_and(Vec::is_empty)
    {
        parser = read(&plain);
    }
    let subject = parser.first_named.or(parser.listed.first().copied());
    let Parser { spec, path_start, expected, expected_keywords: keywords, .. } = parser;
    let nothing = Completion { start, choices: vec![], path: false, spec, subject, keywords };
    if let Some(start) = path_start {
        return Completion { start, path: true, ..nothing };
    }
    let mut expected = expected.unwrap_or_default();
    let takes_traits = spec.is_some_and(|spec| spec.answers_to("set") || spec.answers_to("add"));
    if let Some((key, _)) = line[start..].split_once('=').filter(|_| takes_traits) {
        let values = key_values::usual_values(context.narrator(), key);
        expected = values.iter().map(|value| format!("{key}={value}")).collect();
    }
    if let Some((key, _)) = line[start..].split_once('=').filter(|(key, _)| Keyword::Skill.is(key))
        && let Some(owner) = subject.and_then(|who| context.game.character(who))
    {
        let (narrator, facts) = (context.narrator(), context.game.system.facts());
        let skills =
            owner.sheet.traits.iter().filter(|(key, _)| facts.is_a_skill(&owner.sheet, key));
        expected =
            skills.map(|(id, _)| format!("{key}={}", quote(narrator.trait_name(id)))).collect();
    }
    let typed = fold(&words::unquote(&line[start..]));
    let begins = |choice: &String| {
        typed.is_empty() || names::abbreviates(&typed, &fold(&words::unquote(choice)))
    };
    // A line may begin with a name, but commands come first.
    if line[..start].trim().is_empty() && !expected.iter().any(begins) {
        expected = context.game.characters.iter().map(|character| quote(&character.name)).collect();
    }
    let has_such_a_word = |choice: &&String| {
        words::unquote(choice).split(' ').any(|word| fold(word).starts_with(&typed))
    };
    let mut choices = vec![];
    for choice in expected
        .iter()
        .filter(|choice| begins(choice))
        .chain(expected.iter().filter(has_such_a_word))
    {
        if !choices.contains(choice) {
            choices.push(choice.clone());
        }
    }
    Completion { choices, ..nothing }
}
