//! What is written to a session file: its stamps, and that it always reads back.

use serde_json::Value;
use std::fs;

use super::{
    harness::{Gm, open, play, run, state},
    journal::{file, fixture, log, log_of},
};
use crate::{
    app::GameScreen,
    narrate::Lang,
    rules::{Action, CharacterId, Event, System},
    session::{Deed, Operation, Session, SessionError, repair},
};

fn lines(log: &str) -> Vec<Value> {
    log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_header_and_every_entry_carry_the_newest_format() {
    let stamps: Vec<_> =
        lines(&log("add Ann\nundo")).iter().map(|line| line["format"].as_u64()).collect();
    assert_eq!(stamps, [Some(3); 3]);
}

#[test]
fn an_old_game_goes_on_in_the_newest_format_and_keeps_its_lines() {
    for name in ["fudge-1.jsonl", "shadowrun-2.jsonl"] {
        let old = fixture(name);
        let mut session = Session::scratch(&old).unwrap();
        play(&mut session, "note on we go");
        let log = session.log();
        let added: Value = serde_json::from_slice(log.strip_prefix(&old[..]).unwrap()).unwrap();
        assert_eq!(added["format"], 3);
    }
}

#[test]
fn edge_can_be_stacked_on_one_roll_past_any_depth_of_json() {
    let commands = "add Kat edge=99\nroll Kat 6 rolled 0\n".to_owned()
        + &"edge Kat reroll rolled 0\n".repeat(70);
    let reloaded = Session::scratch(log_of(System::Shadowrun, &commands).as_bytes()).unwrap();
    assert_eq!(state(&reloaded)["characters"][0]["edge_left"], 29);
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
        assert!(matches!(session.commit("x", None, operation, 0), Err(SessionError::Unsound)));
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

#[test]
fn a_trait_that_an_old_log_stored_as_typed_still_counts() {
    let commands = "add Kat agility=4 firearms=5 pain-tolerance=3\nset Kat hardened=2";
    let old = log_of(System::Shadowrun, commands)
        .replace("\"firearms\"", "\"FireArms\"")
        .replace("\"pain-tolerance\"", "\"Pain Tolerance\"")
        .replace("\"hardened\"", "\"Hardened\"");
    let mut session = Session::scratch(old.as_bytes()).unwrap();
    play(&mut session, "damage Kat 5P");
    assert_eq!(run(&mut session, "roll Kat Pistols").unwrap()["rolls"][0]["pool"], 9);
    assert_eq!(state(&session)["characters"][0]["traits"]["hardened"], 2);
}
