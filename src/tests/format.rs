//! What is written to a session file: its stamps, and that it always reads back.

use std::{collections::BTreeSet, fs};

use proptest::prelude::*;
use serde_json::Value;

use super::{
    games::{config, game},
    harness::{Gm, open, state},
    journal::{FROZEN_1, file, fixture, log, log_of},
};
use crate::{
    app::GameScreen,
    narrate::Lang,
    rules::{Action, CharacterId, Event, System},
    session::{Deed, Entry, Operation, Session, SessionError, repair},
};

fn lines(log: &str) -> Vec<Value> {
    log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every key in a line, together with the key that it stands under.
fn collect_keys(value: &Value, parent: &str, keys: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_keys(item, parent, keys)),
        Value::Object(fields) => {
            for (key, value) in fields {
                keys.insert(format!("{parent}.{key}"));
                collect_keys(value, key, keys);
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
}

#[test]
fn only_an_entry_that_needs_format_2_is_stamped_with_it() {
    let log =
        log_of(System::Shadowrun, "add Kat edge=3\nroll Kat 6 rolled 1\nedge Kat reroll\nundo");
    let stamps: Vec<_> = lines(&log).iter().map(|line| line["format"].as_u64()).collect();
    assert_eq!(stamps, [Some(1), None, None, Some(2), None]);
}

#[test]
fn edge_can_be_stacked_on_one_roll_past_any_depth_of_json() {
    let commands = "add Kat edge=99\nroll Kat 6 rolled 0\n".to_owned()
        + &"edge Kat reroll rolled 0\n".repeat(70);
    let reloaded = Session::scratch(log_of(System::Shadowrun, &commands).as_bytes()).unwrap();
    assert_eq!(state(&reloaded)["characters"][0]["edge_left"], 29);
}

#[test]
fn the_frozen_logs_are_encoded_again_byte_for_byte() {
    for name in FROZEN_1 {
        let log = String::from_utf8(fixture(&format!("{name}.jsonl"))).unwrap();
        let (header, entries) = log.split_once('\n').unwrap();
        let session = Session::scratch(log.as_bytes()).unwrap();
        assert_eq!(serde_json::to_string(&session.header).unwrap(), header);
        for line in entries.lines() {
            let entry: Entry = serde_json::from_str(line).unwrap();
            assert_eq!(serde_json::to_string(&entry).unwrap(), line);
        }
    }
}

#[test]
fn a_step_that_would_not_open_again_is_never_written() {
    let (_folder, path) = file(log("add Ann").as_bytes());
    let before = fs::read(&path).unwrap();
    let mut session = open(&path).unwrap();
    let stranger = CharacterId(9);
    let deed = Deed {
        action: Action::Remove(vec![stranger]),
        secret: false,
        dice: vec![],
        events: vec![Event::Removed(stranger)],
        revision: None,
    };
    for operation in [
        Operation::Do(deed.clone()),
        Operation::Amend(vec![deed; 2]),
        Operation::Undo(7),
        Operation::Redo(1),
    ] {
        assert!(matches!(session.commit("x", operation, 0), Err(SessionError::Unsound)));
    }
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn an_edited_line_opens_with_a_lasting_warning_until_repair_accepts_it() {
    let edited = log_of(System::Shadowrun, "add Ann\ndamage Ann 3P")
        .replace("\"physical\":3", "\"physical\":8");
    let (folder, path) = file(edited.as_bytes());
    let mut gm = Gm::at(GameScreen::live(open(&path).unwrap(), Lang::En), Lang::En);
    gm.press(":note on we go⏎j");
    gm.sees("Line 3 of the file has been changed");
    let accepted = folder.path().join("accepted.jsonl");
    assert_eq!(repair(&path, &accepted).unwrap().accepted, [3]);
    let session = open(&accepted).unwrap();
    assert_eq!(session.edited_lines(), [0; 0]);
    assert_eq!(state(&session)["characters"][0]["physical"], 8);
}

#[test]
fn json_that_was_only_respaced_or_reordered_is_not_an_edit() {
    let respaced: String = lines(&log("add Пётр\nnote crc"))
        .iter()
        .map(|line| serde_json::to_string_pretty(line).unwrap().replace('\n', "") + "\n")
        .collect();
    assert_eq!(Session::scratch(respaced.as_bytes()).unwrap().edited_lines(), [0; 0]);
    let edited = respaced.replace("Пётр", "Павел");
    assert_eq!(Session::scratch(edited.as_bytes()).unwrap().edited_lines(), [2]);
}

#[test]
fn no_one_bad_byte_in_the_header_costs_an_entry() {
    let whole = log_of(System::Shadowrun, "add Ann\ndamage Ann 3P").into_bytes();
    let end = whole.iter().position(|&byte| byte == b'\n').unwrap();
    for (at, bad) in (0..=end).flat_map(|at| [b'7', b'"', b'\n', 0xff].map(|bad| (at, bad))) {
        let mut damaged = whole.clone();
        damaged[at] = bad;
        let (folder, path) = file(&damaged);
        assert!(!matches!(
            Session::read(&path, 0),
            Err(SessionError::NotASession | SessionError::Newer { .. })
        ));
        let repaired = folder.path().join("repaired.jsonl");
        repair(&path, &repaired).unwrap_or_else(|error| panic!("byte {at}: {error:?}"));
        let session = Session::read(&repaired, usize::MAX).unwrap();
        assert_eq!(state(&session)["characters"][0]["physical"], 3, "byte {at} as {bad}");
    }
}

#[test]
fn an_unknown_house_rule_is_refused_and_a_missing_one_plays_as_it_always_did() {
    let header = |rules: &str| {
        format!(
            r#"{{"format":1,"system":"fudge","title":"","start":null,"seed":1,"rules":[{rules}]}}"#
        )
    };
    let unknown = header(r#"{"name":"morale","setting":{"word":"on"}}"#);
    assert!(matches!(Session::scratch(unknown.as_bytes()), Err(SessionError::UnknownRule(_))));
    let rules = &state(&Session::scratch(header("").as_bytes()).unwrap())["rules"];
    assert_eq!((&rules["fatigue"], &rules["dying"]), (&"off".into(), &"3h".into()));
}

proptest! {
    #![proptest_config(config(48))]

    /// A key that no frozen log has is one that the program of format 1 would silently ignore.
    #[test]
    fn an_entry_with_no_stamp_uses_only_the_keys_of_format_1(script in game()) {
        let mut released = BTreeSet::new();
        for name in FROZEN_1 {
            let log = String::from_utf8(fixture(&format!("{name}.jsonl"))).unwrap();
            for line in lines(&log) {
                collect_keys(&line["step"], "step", &mut released);
            }
        }
        let mut used = BTreeSet::new();
        for line in lines(&String::from_utf8(script.finished().log()).unwrap()).iter().filter(|line| line["format"].is_null()) {
            collect_keys(&line["step"], "step", &mut used);
        }
        assert_eq!(used.difference(&released).next(), None);
    }
}

#[test]
fn a_garbled_mark_of_secrecy_is_damage_wherever_it_stands() {
    let commands = "add Spy hidden\nadd Kat edge=3\nroll Kat 6 rolled 1\nsecret edge Kat reroll\nsecret note X";
    let whole = log_of(System::Shadowrun, commands);
    let marks: Vec<_> = whole
        .match_indices("\"secret\":true")
        .chain(whole.match_indices("\"hidden\":true"))
        .collect();
    assert!(marks.len() >= 4);
    for (at, _) in marks {
        let mut garbled = whole.clone().into_bytes();
        garbled[at + 1] = b'x';
        let line = whole[..at].lines().count();
        let opened = Session::scratch(&garbled).err();
        assert!(matches!(opened, Some(SessionError::Damaged { line: named }) if named == line));
    }
}

#[test]
fn a_garbled_checksum_key_does_not_turn_the_check_off() {
    let garbled = log("add Ann").replace("\"crc\"", "\"crx\"");
    assert_eq!(Session::scratch(garbled.as_bytes()).unwrap().edited_lines(), [1, 2]);
}
