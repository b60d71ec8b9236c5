//! The session file, cut, damaged and edited.

use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf};

use proptest::prelude::*;
use tempfile::TempDir;

use super::{
    games::config,
    harness::{Gm, open, play, played, root, run, state},
};
use crate::{
    app::{GameScreen, Input},
    host::Seat,
    narrate::{Lang, Narrator},
    rules::System,
    session::{Format, Session, SessionError, repair},
    view::Audience,
};

pub fn file(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

pub fn log(commands: &str) -> String {
    log_of(System::Fudge, commands)
}

pub fn log_of(system: System, commands: &str) -> String {
    String::from_utf8(played(system, commands).log()).unwrap()
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(root().join("tests/fixtures").join(name)).unwrap()
}

#[test]
fn a_log_cut_at_any_byte_opens_with_its_whole_entries_and_plays_on() {
    let whole = log("add Пётр\nnote ёж\nundo");
    for cut in whole.find('\n').unwrap()..=whole.len() {
        let (_folder, path) = file(&whole.as_bytes()[..cut]);
        let finished = whole.match_indices('\n').filter(|&(end, _)| end <= cut).count() - 1;
        let mut session = open(&path).unwrap();
        let aside = session.torn();
        play(&mut session, "note on we go");
        let reread = Session::read(&path, usize::MAX).unwrap();
        assert_eq!(
            (reread.entry_count(), reread.damaged, reread.torn()),
            (finished + 1, None, None),
            "cut at {cut}"
        );
        if let Some(aside) = aside {
            assert!(
                whole.as_bytes()[..cut]
                    .trim_ascii_end()
                    .ends_with(fs::read(aside).unwrap().trim_ascii_end())
            );
        }
    }
}

#[test]
fn damage_in_the_middle_is_named_and_repair_saves_the_rest() {
    let damaged = log("add Ann\nadd Bob\ndamage Bob 3\nundo\ndamage Ann 5\nnote kept").replacen(
        "add Bob\"",
        "add Bob",
        1,
    );
    let (folder, path) = file(damaged.as_bytes());
    assert!(matches!(open(&path), Err(SessionError::Damaged { line: 3 })));
    assert_eq!(Session::read(&path, usize::MAX).unwrap().entry_count(), 1);
    let saved = folder.path().join("saved.jsonl");
    assert_eq!(repair(&path, &saved).unwrap().lost, [3, 4, 5]);
    assert_eq!(state(&open(&saved).unwrap())["characters"][0]["status"], "severe");
    assert!(matches!(repair(&path, &saved), Err((SessionError::Exists, _))));
    assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
}

#[test]
fn a_lost_line_is_damage_and_a_newer_format_is_refused() {
    let whole = log("note one\nnote two\nnote three");
    let gap: String = whole.split_inclusive('\n').filter(|line| !line.contains("two")).collect();
    assert!(matches!(Session::scratch(gap.as_bytes()), Err(SessionError::Damaged { line: 3 })));
    assert!(matches!(
        Session::scratch(br#"{"format":4,"future":true}"#),
        Err(SessionError::Newer { format: Format(4) })
    ));
    let later = whole + "{\"format\":4,\"n\":4,\"step\":\"new\"}\n";
    assert!(matches!(
        Session::scratch(later.as_bytes()),
        Err(SessionError::Newer { format: Format(4) })
    ));
    assert!(matches!(Session::scratch(b"name = 'Ann'\n"), Err(SessionError::NotASession)));
}

#[test]
fn a_log_that_went_through_an_editor_opens_and_is_cleaned() {
    let edited = format!(
        "\u{feff}{}",
        log("add Ann\nnote hello")
            .replace('\n', "\r\n\r\n")
            .replace("Ann", "A\\u001b[2Jn\u{202e}n")
    );
    let mut session = Session::scratch(edited.as_bytes()).unwrap();
    play(&mut session, "undo");
    assert_eq!(state(&session)["characters"][0]["name"], "Ann");
}

#[test]
fn a_read_only_file_refuses_the_command_and_changes_nothing() {
    let (_folder, path) = file(log("add Ann").as_bytes());
    let mut session = open(&path).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o400)).unwrap();
    assert!(run(&mut session, "damage Ann 5").unwrap_err().contains("read-only"));
    assert_eq!(state(&session)["characters"][0]["status"], "unhurt");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    play(&mut session, "damage Ann 5");
}

#[test]
fn a_follower_waits_out_a_half_written_line() {
    let whole = log("add Ann pc\nnote first\nundo\nnote second");
    let (_folder, path) = file(&whole.as_bytes()[..=whole.find('\n').unwrap()]);
    let mut watch = Gm::at(
        GameScreen::follow(Session::read(&path, usize::MAX).unwrap(), Seat::Players, Lang::En),
        Lang::En,
    );
    for cut in whole.find('\n').unwrap() + 1..=whole.len() {
        fs::write(&path, &whole.as_bytes()[..cut]).unwrap();
        watch.app.handle(&Input::Tick);
        assert_eq!(watch.game().alarms.text(), None);
    }
    watch.sees("second");
    assert!(!watch.screen().contains("first"));
}

#[test]
fn opening_after_a_break_tells_of_last_time() {
    let (_folder, path) = file(&fixture("fudge-1.jsonl"));
    let old = fs::read_to_string(&path).unwrap().replace("\"at\":17", "\"at\":16");
    fs::write(&path, old).unwrap();
    let mut gm = Gm::at(GameScreen::live(open(&path).unwrap(), Lang::En), Lang::En);
    for text in ["Previously", "Where things stand", "A fight", "The road is quiet"] {
        gm.sees(text);
    }
    gm.press(" ");
    gm.sees("Timeline");
}

#[test]
fn a_log_that_leaves_a_patient_no_dice_to_recover_with_still_has_a_forecast() {
    let edited = log_of(System::Shadowrun, "add Ann body=2\ndamage Ann 3P")
        .replace("[\"body\",2]", "[\"body\",0]");
    let state = state(&Session::scratch(edited.as_bytes()).unwrap());
    assert_eq!(
        (&state["characters"][0]["traits"]["body"], &state["timeline"][0]["in"]),
        (&0.into(), &86_400.into())
    );
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn no_damage_to_a_log_panics(
        system in prop::sample::select(&System::ALL[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec!["0", "9", "-7", "200", "999999", "\n", "}", ""])), 1..4),
    ) {
        let mut log = fixture(&format!("{}-1.jsonl", system.id()));
        for (place, text) in edits {
            // Aimed at digits, since most other edits only make a line that is not JSON.
            let digits: Vec<_> = (0..log.len()).filter(|&at| log[at].is_ascii_digit()).collect();
            let at = *place.get(&digits);
            log.splice(at..=at, text.bytes());
        }
        if let Ok(mut session) = Session::scratch(&log) {
            Narrator { lang: Lang::En, system }.recap(&session, &super::harness::whole_story(Audience::Gm)).unwrap();
            for line in ["next", "edge Kat reroll", "end", "advance 1d", "undo"] {
                _ = run(&mut session, line);
            }
            let mut gm = Gm::at(GameScreen::live(session, Lang::En), Lang::En);
            for keys in ["", "R⇞", "⇞", "["] {
                gm.press(keys);
                gm.sees("Timeline");
            }
        }
    }
}
