//! What other programs do to a session while it is open.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use super::{
    harness::{Gm, open, play, state},
    journal::{file, log},
};
use crate::{
    app::{GameScreen, Input, Screen},
    narrate::Lang,
    session::{Session, SessionError},
};

/// An evening of two entries, one of them from before the file was opened.
fn evening(path: &Path) -> Gm {
    let mut gm = Gm::at(GameScreen::live(open(path).unwrap(), Lang::En), Lang::En);
    gm.size = (200, 24);
    gm.press(":damage Ann 5⏎");
    gm
}

fn entries(path: &Path) -> usize {
    let session = Session::read(path, usize::MAX).unwrap();
    assert_eq!(state(&session)["characters"][0]["status"], "severe");
    session.entry_count()
}

fn rescued(path: &Path) -> PathBuf {
    path.with_extension("rescued.jsonl")
}

const DISTURBANCES: [fn(&Path); 6] = [
    |path| fs::remove_file(path).unwrap(),
    |path| fs::write(path, "").unwrap(),
    |path| fs::write(path, fs::read_to_string(path).unwrap().replace("Ann", "Bob")).unwrap(),
    |path| fs::write(path, fs::read_to_string(path).unwrap() + "more\n").unwrap(),
    // As a sync tool brings back an older version.
    |path| {
        fs::write(path.with_extension("new"), log("add Ann")).unwrap();
        fs::rename(path.with_extension("new"), path).unwrap();
    },
    // As an editor keeps a backup.
    |path| {
        fs::rename(path, path.with_extension("jsonl~")).unwrap();
        fs::write(path, log("add Ann")).unwrap();
    },
];

#[test]
fn the_next_key_rescues_a_file_that_was_deleted_or_changed_and_play_goes_on() {
    for disturb in DISTURBANCES {
        let (_folder, path) = file(log("add Ann").as_bytes());
        let mut gm = evening(&path);
        // Some file systems keep the time of a write only to the nearest few milliseconds.
        std::thread::sleep(std::time::Duration::from_millis(20));
        disturb(&path);
        let theirs = fs::read(&path).ok();
        gm.press("j");
        gm.sees(&format!("the game goes on in {}", rescued(&path).display()));
        assert_eq!(entries(&rescued(&path)), 2);
        gm.press("uuUU");
        assert_eq!(entries(&rescued(&path)), 6);
        assert_eq!(fs::read(&path).ok(), theirs);
        assert_eq!(fs::metadata(rescued(&path)).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_long_session_is_rescued_after_it_is_emptied_in_place() {
    let notes = format!("note {}\n", "x".repeat(4_000)).repeat(100);
    let (_folder, path) = file(log(&format!("add Ann\n{notes}")).as_bytes());
    let gm = evening(&path);
    fs::write(&path, "").unwrap();
    assert!(gm.app.close().unwrap().unwrap().contains("game.rescued.jsonl"));
    assert_eq!(entries(&rescued(&path)), 102);
}

#[test]
fn a_rescue_copy_goes_to_the_spare_folder_when_its_own_is_gone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("games/game.jsonl");
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(&path, log("add Ann")).unwrap();
    let mut gm = evening(&path);
    fs::remove_dir_all(home.path().join("games")).unwrap();
    gm.press(":note on⏎");
    assert_eq!(entries(&home.path().join("game.rescued.jsonl")), 3);
}

#[test]
fn a_file_in_the_wastebasket_counts_as_deleted() {
    let (folder, path) = file(log("add Ann").as_bytes());
    let mut gm = evening(&path);
    fs::create_dir(folder.path().join("Trash")).unwrap();
    fs::rename(&path, folder.path().join("Trash/game.jsonl")).unwrap();
    gm.press(":note on⏎");
    assert_eq!(entries(&rescued(&path)), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn a_rename_is_followed_with_its_lock() {
    let (folder, path) = file(log("add Ann").as_bytes());
    let mut gm = evening(&path);
    let renamed = folder.path().join("campaign.jsonl");
    fs::rename(&path, &renamed).unwrap();
    gm.press("j");
    gm.sees("now kept in");
    gm.press(":note on⏎");
    assert_eq!(entries(&renamed), 3);
    assert!(matches!(open(&renamed), Err(SessionError::Held(Some(_)))));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "the session and its lock");
}

#[test]
fn the_same_bytes_put_back_are_no_disturbance() {
    let (folder, path) = file(log("add Ann").as_bytes());
    let mut gm = evening(&path);
    fs::copy(&path, folder.path().join("copy")).unwrap();
    fs::rename(folder.path().join("copy"), &path).unwrap();
    gm.press(":note on⏎");
    assert_eq!(entries(&path), 3);
    assert_eq!(gm.app.close(), Ok(None));
}

#[test]
fn opening_a_game_points_to_its_rescue_copy_with_more() {
    let (_folder, path) = file(log("add Ann").as_bytes());
    let gm = evening(&path);
    fs::remove_file(&path).unwrap();
    let preferences = gm.app.preferences.clone();
    drop(gm);
    let mut gm = Gm::at(Screen::open(&path, &preferences).unwrap(), Lang::En);
    gm.sees("Open its rescue copy");
    gm.press("⏎");
    assert_eq!(gm.state()["entries"], 2);
}

#[test]
fn an_older_file_warns_of_its_rescue_copy_however_long_it_is_played_on() {
    let (_folder, path) = file(log("add Ann").as_bytes());
    let gm = evening(&path);
    DISTURBANCES[4](&path);
    drop(gm);
    play(&mut open(&path).unwrap(), "note one\nnote two\nnote three");
    let mut gm = evening(&path);
    gm.sees("has entries that this file lacks");
    gm.press("j");
    gm.sees("has entries that this file lacks");
    drop(gm);
    fs::copy(rescued(&path), &path).unwrap();
    assert_eq!(evening(&path).game().alarms.text(), None);
}

#[test]
fn the_players_screen_goes_on_in_the_rescue_copy() {
    for disturb in DISTURBANCES {
        let (_folder, path) = file(log("add Ann").as_bytes());
        let mut gm = evening(&path);
        let mut watch = Gm::at(Screen::watch(&path, Lang::En).unwrap(), Lang::En);
        std::thread::sleep(std::time::Duration::from_millis(20));
        disturb(&path);
        for note in ["first", "second"] {
            gm.press(&format!(":note {note}⏎"));
            watch.app.handle(&Input::Tick);
            watch.sees(note);
        }
        Gm::at(Screen::watch(&path, Lang::En).unwrap(), Lang::En).sees("second");
        drop(gm);
        fs::write(&path, log("add Ann")).unwrap();
        let mut gm = evening(&path);
        gm.press(":note back again⏎");
        watch.app.handle(&Input::Tick);
        watch.sees("back again");
    }
}

#[test]
fn the_players_screen_does_not_show_what_a_damaged_undo_took_back() {
    let whole = log("note OOPS\nundo\nnote open");
    let (_folder, path) = file(whole.as_bytes());
    let mut watch = Gm::at(Screen::watch(&path, Lang::En).unwrap(), Lang::En);
    fs::write(&path, whole.replace("{\"undo\"", "{\"und\"")).unwrap();
    watch.app.handle(&Input::Tick);
    watch.sees("Waiting for the GM");
    assert!(!watch.screen().contains("OOPS"));
}

#[test]
fn no_other_name_and_no_deleted_lock_lets_a_second_writer_in() {
    let (folder, path) = file(log("add Ann").as_bytes());
    let is_held = |path: &Path| matches!(open(path), Err(SessionError::Held(_)));
    let first = open(&path).unwrap();
    let [linked, pointer, renamed] =
        ["linked", "pointer", "renamed"].map(|name| folder.path().join(name));
    fs::hard_link(&path, &linked).unwrap();
    std::os::unix::fs::symlink(&path, &pointer).unwrap();
    assert!(is_held(&linked) && is_held(&pointer));
    fs::remove_file(path.with_extension("jsonl.lock")).unwrap();
    assert!(is_held(&path));
    fs::rename(&path, &renamed).unwrap();
    assert!(is_held(&renamed));
    drop(first);
    assert_eq!(open(&linked).unwrap().entry_count(), 1);
}

#[test]
fn a_deleted_lock_is_taken_again_at_the_next_key() {
    let (_folder, path) = file(log("add Ann").as_bytes());
    let mut gm = evening(&path);
    fs::remove_file(path.with_extension("jsonl.lock")).unwrap();
    gm.press("j");
    assert!(matches!(open(&path), Err(SessionError::Held(Some(_)))));
}

#[test]
fn the_players_screen_waits_for_its_file_and_follows_edits_in_place() {
    let (_folder, path) = file(b"");
    fs::remove_file(&path).unwrap();
    let mut watch = Gm::at(Screen::watch(&path, Lang::En).unwrap(), Lang::En);
    watch.sees("Waiting for the GM");
    assert_eq!(watch.press("⌃z"), None);
    let whole = log("add Ann pc\nnote hello");
    for name in ["Ann", "Annabelle", "Zoe", "Eve"] {
        std::thread::sleep(std::time::Duration::from_millis(20));
        fs::write(&path, whole.replace("Ann", name)).unwrap();
        watch.app.handle(&Input::Tick);
        watch.sees(&format!("{name} enters"));
    }
    play(&mut open(&path).unwrap(), "note and on");
    watch.app.handle(&Input::Tick);
    watch.sees("and on");
    assert_eq!(watch.game().alarms.text(), None);
}
