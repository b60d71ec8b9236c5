//! The frozen files of every released format. Each goes through every test here, and through the
//! corrections in `corrections.rs`.

use std::fs;

use serde_json::Value;

use super::{
    harness::{played, root, run, state},
    journal::fixture,
};
use crate::{
    cli::config::Config,
    narrate::{Lang, Narrator},
    rules::System,
    session::{Entry, Format, Session},
    view::Audience,
};

pub const LOGS: [&str; 8] = [
    "fudge-1",
    "fudge-1-variants",
    "shadowrun-1",
    "shadowrun-1-variants",
    "fudge-2",
    "shadowrun-2",
    "fudge-3",
    "shadowrun-3",
];
const ROSTERS: [&str; 4] = ["fudge-2", "shadowrun-2", "fudge-3", "shadowrun-3"];

/// Figures in the frozen `shadowrun-2` that follow from a sheet by a rule which has since been mended:
/// a machine's Pilot, and a spirit's Edge and Essence. Nothing that was recorded is among them.
const MENDED: [(&str, &str); 5] = [
    ("Hound", "limits/mental=6 limits/social=6 limits/astral=6"),
    ("Air Spirit", "edge_left=1 traits/edge=1 traits/essence=2 limits/social=3 limits/astral=3"),
    ("Stone", "edge_left=1 traits/edge=1 traits/essence=2 limits/social=3 limits/astral=3"),
    ("Wolf", "edge_left=2 traits/edge=2 traits/essence=3 limits/social=4 limits/astral=4"),
    ("Shade", "edge_left=2 traits/edge=2 traits/essence=3 limits/social=4"),
];

fn frozen_state(name: &str) -> Value {
    let mut state: Value = serde_json::from_slice(&fixture(&format!("{name}.state.json"))).unwrap();
    // The default herb was listed under its id.
    if let Some(herbs) = state.get_mut("herbs").and_then(Value::as_object_mut)
        && let Some(doses) = herbs.remove("forest herb")
    {
        herbs.insert("Forest Herb".into(), doses);
    }
    let characters = state["characters"].as_array_mut().unwrap();
    for (who, figures) in MENDED.into_iter().filter(|_| name == "shadowrun-2") {
        let character = characters.iter_mut().find(|character| character["name"] == who).unwrap();
        for (path, figure) in figures.split(' ').filter_map(|pair| pair.split_once('=')) {
            *character.pointer_mut(&format!("/{path}")).unwrap() = figure.parse().unwrap();
        }
    }
    state
}

/// Later versions may add keys, so only those that were there are compared.
fn contains(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, part)| whole.get(key).is_some_and(|whole| contains(whole, part)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(a, b)| contains(a, b))
        }
        _ => whole == part,
    }
}

#[test]
fn every_earlier_format_has_frozen_logs_and_none_is_left_out() {
    for (system, format) in System::ALL
        .into_iter()
        .flat_map(|system| (1..Format::NEWEST.0).map(move |format| (system, format)))
    {
        assert!(LOGS.contains(&&*format!("{}-{format}", system.id())), "{system:?} {format}");
    }
    for file in fs::read_dir(root().join("tests/fixtures")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(name.strip_suffix(".jsonl").is_none_or(|log| LOGS.contains(&log)), "{name}");
    }
}

#[test]
fn the_frozen_logs_are_encoded_again_byte_for_byte() {
    let without_its_checksum = |line: &str| match line.rsplit_once(",\"crc\":") {
        Some((json, _)) => format!("{json}}}"),
        None => line.to_owned(),
    };
    for name in LOGS {
        let log = String::from_utf8(fixture(&format!("{name}.jsonl"))).unwrap();
        let (header, entries) = log.split_once('\n').unwrap();
        let session = Session::scratch(log.as_bytes()).unwrap();
        assert_eq!(serde_json::to_string(&session.header).unwrap(), without_its_checksum(header));
        for line in entries.lines() {
            let entry: Entry = serde_json::from_str(line).unwrap();
            assert_eq!(serde_json::to_string(&entry).unwrap(), without_its_checksum(line));
        }
    }
}

#[test]
fn the_frozen_logs_open_for_ever() {
    for name in LOGS {
        let mut session = Session::scratch(&fixture(&format!("{name}.jsonl"))).unwrap();
        let system = session.header.system;
        assert_eq!((session.damaged, session.edited_lines().len()), (None, 0));
        assert!(contains(&state(&session), &frozen_state(name)), "{}", state(&session));
        for lang in Lang::ALL {
            let told = Audience::Gm.walk(&session, 0..session.story().len(), |_, reports, _| {
                let lines = Narrator { lang, system }.lines(&reports);
                assert!(lines.iter().all(|line| !line.text.is_empty()));
                std::ops::ControlFlow::Continue(())
            });
            told.unwrap();
        }
        while run(&mut session, "undo").is_ok() {}
        assert_eq!(*session.game(), session.header.game());
    }
}

#[test]
fn the_frozen_rosters_load_and_are_saved_again_as_they_were() {
    for (system, name) in System::ALL.into_iter().cycle().zip(ROSTERS) {
        let folder = tempfile::tempdir().unwrap();
        let again = folder.path().join("again.toml");
        played(system, &format!("load tests/fixtures/{name}.toml\nsave {}", again.display()));
        let parsed = |bytes| toml::from_str::<Value>(&String::from_utf8(bytes).unwrap()).unwrap();
        let mut saved = parsed(fs::read(again).unwrap());
        let frozen = parsed(fixture(&format!("{name}.toml")));
        // Some house rules are newer than the roster.
        let rules = saved["rules"].as_object_mut().unwrap();
        rules.retain(|rule, _| frozen["rules"].get(rule).is_some());
        assert_eq!(saved, frozen);
    }
}

#[test]
fn the_frozen_configuration_keeps_its_seats_and_house_rules() {
    let config = Config::load(&root().join("tests/fixtures/config-3.toml"), None).unwrap();
    assert_eq!(config.preferences.seats.listen.port(), 7431);
    for (system, rule) in System::ALL.into_iter().zip(["care-every 2d", "edge-rest 1d"]) {
        let rules = config.preferences.header(system, "", &[]).rules;
        assert!(rules.iter().any(|known| Lang::En.house_rule(known) == rule), "{rules:?}");
    }
}
