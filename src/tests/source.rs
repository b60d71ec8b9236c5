//! What must stay true of the source itself.

use std::{collections::BTreeSet, fs, path::Path};

use super::harness::root;
use crate::narrate::Lang;

const LAYERS: [&str; 13] = [
    "cli", "terminal", "ui", "app", "web", "host", "import", "command", "narrate", "view",
    "session", "simulate", "rules",
];

/// The code under a folder, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = if path.extension().is_some_and(|extension| extension == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    };
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The first names after each `crate::`, whether alone or in braces.
fn imported(code: &str) -> BTreeSet<String> {
    let first_word = |text: &str| {
        text.trim_start().chars().take_while(|c| c.is_alphanumeric()).collect::<String>()
    };
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        names.insert(first_word(path));
        let mut depth = 0;
        for (at, c) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(first_word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn imports_point_down() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let names = imported(&code(&root().join("src").join(layer)));
        assert!(names.contains("rules") || *layer == "terminal", "{layer} was not read");
        assert_eq!(
            LAYERS[..depth].iter().find(|above| names.contains(**above)),
            None,
            "{layer} imports from above"
        );
    }
}

#[test]
fn the_rules_are_pure_and_the_panes_know_no_system() {
    let rules = code(&root().join("src/rules"));
    let ui = code(&root().join("src/ui"));
    for word in
        ["ratatui", "crossterm", "std::fs", "std::io", "chrono", "Instant", "SystemTime", " rand::"]
    {
        assert!(!rules.contains(word), "the rules use {word}");
    }
    assert!(!ui.contains("System::") && !ui.contains("fudge") && !ui.contains("shadowrun"));
}

#[test]
fn only_the_host_opens_a_session_and_a_screen_reads_its_own_view() {
    for layer in ["cli", "terminal", "ui", "app", "web"] {
        let code = code(&root().join("src").join(layer));
        assert!(!code.contains("Session::"), "{layer} opens a session");
        assert!(layer == "cli" || !code.contains(".session()"), "{layer} reads the whole session");
    }
}

/// Each message's key, and the blanks in it.
fn messages(lang: Lang) -> Vec<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<String>)> = vec![];
    for line in lang.catalogues().into_iter().flat_map(str::lines) {
        if let Some((key, _)) = line.split_once(" = ")
            && line.starts_with(|c: char| c.is_ascii_lowercase())
        {
            messages.push((key.into(), BTreeSet::new()));
        }
        let blanks = line
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_lowercase).collect());
        if let Some((_, all)) = messages.last_mut() {
            all.extend(blanks);
        }
    }
    messages
}

#[test]
fn the_two_catalogues_are_in_step() {
    for (english, russian) in messages(Lang::En).into_iter().zip(messages(Lang::Ru)) {
        // Russian may look at a blank, for its gender, that English has no use for.
        assert!(
            english.0 == russian.0 && english.1.is_subset(&russian.1),
            "{english:?} {russian:?}"
        );
    }
    assert_eq!(messages(Lang::En).len(), messages(Lang::Ru).len());
    for catalogue in Lang::ALL.into_iter().flat_map(Lang::catalogues) {
        assert!(fluent_bundle::FluentResource::try_new(catalogue.into()).is_ok(), "{catalogue}");
    }
}

#[test]
fn the_code_asks_for_every_message_and_for_no_other() {
    let code: String = LAYERS.iter().map(|layer| code(&root().join("src").join(layer))).collect();
    let code: String = code.split_whitespace().collect();
    let literal = |text: &str| Some(text.strip_prefix('"')?.split('"').next()?.to_owned());
    let said = code.split("say!(").skip(1).filter_map(|call| literal(call.split_once(',')?.1));
    let named = ["message_id!(", "message!("]
        .into_iter()
        .flat_map(|call| code.split(call).skip(1).filter_map(literal));
    let asked: BTreeSet<_> = said.chain(named).collect();
    let written: BTreeSet<_> = messages(Lang::En).into_iter().map(|(id, _)| id).collect();
    assert_eq!(asked.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(code.matches("MessageId(").count(), 5, "only the catalogue makes an id");
}

/// Whatever these hold of a system is in one of the unions of `rules/systems.rs`.
#[test]
fn the_session_the_host_and_the_dice_name_no_system() {
    for shared in ["session", "host", "rules/basics", "rules/dice/mod.rs", "rules/dice/contest.rs"]
    {
        let code = code(&root().join("src").join(shared));
        assert!(code.contains("pub"), "{shared} was not read");
        for system in ["fudge", "shadowrun", "System::Fudge", "System::Shadowrun"] {
            assert!(!code.contains(system), "{shared} names {system}");
        }
    }
}

/// An alias would let a system's type pass the test above under a neutral name.
#[test]
fn no_type_of_one_system_is_given_a_neutral_name() {
    let code = code(&root().join("src/rules"));
    let is_an_alias = |line: &&str| {
        line.contains("type ") && ["= fudge::", "= shadowrun::"].iter().any(|of| line.contains(of))
    };
    assert_eq!(code.lines().find(is_an_alias), None);
}

#[test]
fn no_russian_sentence_ends_in_a_span_which_has_its_own_full_stop() {
    for line in Lang::Ru.catalogues().into_iter().flat_map(str::lines) {
        for blank in ["{ $span }.", "{ $when }.", "{ $range }."] {
            assert!(!line.contains(blank), "{line}");
        }
    }
}

#[test]
fn russian_plurals_agree_with_their_numbers() {
    let days =
        [1, 2, 5, 11, 22, 31].map(|count| Lang::Ru.long_span(crate::rules::TimeSpan::DAY * count));
    assert_eq!(days, ["1 день", "2 дня", "5 дней", "11 дней", "22 дня", "31 день"]);
}

#[test]
fn every_message_that_declines_a_name_has_a_wording_for_one_that_cannot_be() {
    for catalogue in Lang::Ru.catalogues() {
        let mut messages: Vec<String> = vec![];
        for line in catalogue.lines() {
            match messages.last_mut() {
                Some(last) if line.starts_with([' ', '}']) => *last += line,
                _ => messages.push(line.into()),
            }
        }
        for message in messages.iter().filter(|message| !message.starts_with('#')) {
            let cases = ["ACCUSATIVE(", "GENITIVE(", "DATIVE(", "INSTRUMENTAL("];
            let declines = cases.iter().any(|case| message.contains(case));
            assert!(!declines || message.contains(".caseless"), "{message}");
        }
    }
}
