//! Nothing shown is ever lost.

use std::{fs, os::unix::fs::PermissionsExt, time::Duration};

use rustix::process::Signal;

use crate::{
    home::{GAME, Home, said},
    pty::{PATIENCE, PROGRAM, Terminal},
};

/// Sends a burst of notes, and stops reading at a point that differs with `attempt`.
fn burst(home: &Home, attempt: usize) -> Terminal {
    let mut terminal = home.open(&[GAME]);
    terminal.wait_for("Timeline");
    for note in 0..20 {
        terminal.send(&format!(":note m{attempt}-{note}.\r"));
        if note == attempt % 12 {
            terminal.wait_for(&format!(" m{attempt}-{note}."));
        }
    }
    terminal.receive(Duration::from_millis(attempt as u64 % 4));
    terminal
}

#[track_caller]
fn assert_kept(home: &Home, screen: &str) {
    home.run(&["run", GAME, "note reopened"]).success();
    let recap = said(&home.run(&["export", GAME]).success());
    // A row that was cut off in the middle of drawing is not a whole note.
    let shown = screen.split(['│', ' ']).filter(|row| row.starts_with('m') && row.ends_with('.'));
    assert_eq!(shown.clone().find(|note| !recap.contains(note)), None);
    assert!(shown.count() > 0, "{screen}");
}

#[test]
fn a_hundred_kills_in_a_burst_of_keys_lose_nothing_that_was_shown() {
    for attempt in 0..100 {
        let home = Home::with("");
        let mut terminal = burst(&home, attempt);
        terminal.signal(Signal::KILL);
        terminal.finish();
        assert_kept(&home, &terminal.screen());
    }
}

#[test]
fn after_each_of_thirty_hang_ups_it_exits_by_itself_and_frees_the_lock() {
    for attempt in 0..30 {
        let home = Home::with("");
        let mut terminal = burst(&home, attempt);
        terminal.link = None;
        let waited = std::time::Instant::now();
        while terminal.child.try_wait().unwrap().is_none() {
            assert!(waited.elapsed() < PATIENCE, "it is still running");
            std::thread::sleep(Duration::from_millis(2));
        }
        let status = terminal.child.wait().unwrap();
        assert!(status.signal().is_none() && status.exit_code() <= 1, "{status:?}");
        assert_kept(&home, &terminal.screen());
    }
}

#[test]
fn a_full_disk_refuses_the_command_and_later_works() {
    let home = Home::with("add Ann");
    let before = home.read(GAME);
    let note = format!("note {}", "x".repeat(3_000));
    let limited = home
        .command("sh")
        .args(["-c", "ulimit -f 2; exec \"$@\"", "sh", PROGRAM, "run", GAME, &note])
        .assert()
        .code(1);
    assert!(said(&limited).contains("no space left"), "{}", said(&limited));
    assert_eq!(home.read(GAME), before);
    home.run(&["run", GAME, &note]).success();
}

#[test]
fn a_second_writer_is_told_who_holds_the_file_and_may_look_or_take_over() {
    let home = Home::with("add Ann\nfight");
    let mut first = home.open(&[GAME]);
    first.wait_for("Round 1");
    let holder = format!("process {}", first.child.process_id().unwrap());
    assert!(said(&home.run(&["run", GAME, "next"]).code(1)).contains(&holder));

    let mut looking = home.open(&[GAME]);
    looking.wait_for(&holder);
    looking.send("j\r");
    first.send(" ");
    looking.wait_for("Round 2");

    // As good as dead: stopped, on a link that nobody reads.
    first.signal(Signal::STOP);
    let mut second = home.open(&[GAME]);
    second.wait_for("Take over");
    second.send("\r ");
    second.wait_for("Round 3");
    assert!(first.finish());
}

#[test]
fn a_stale_lock_file_holds_nobody_up() {
    let home = Home::with("");
    fs::write(home.path("game.jsonl.lock"), r#"{"pid":4242,"host":"here","since":0}"#).unwrap();
    home.run(&["run", GAME, "note x"]).success();
    assert!(!home.path("game.jsonl.lock").exists());
}

#[test]
fn a_damaged_log_is_read_as_far_as_it_goes_and_repaired() {
    let home = Home::with("add Ann\nnote one\nnote two");
    fs::write(home.path(GAME), home.read(GAME).replacen("note one", "\"", 1)).unwrap();
    let shown = said(&home.run(&["show", GAME]).code(1));
    assert!(shown.contains("Ann") && shown.contains("damaged at line 3"), "{shown}");
    assert!(said(&home.run(&["repair", GAME]).success()).contains("Saved 2 entries"));
    home.run(&["run", "game.repaired.jsonl", "undo"]).success();
}

#[test]
fn an_endless_line_is_damage() {
    let home = Home::with("add Ann");
    fs::File::options().append(true).open(home.path(GAME)).unwrap().set_len(40 << 20).unwrap();
    assert!(said(&home.run(&["run", GAME, "note x"]).code(1)).contains("damaged at line 3"));
}

#[test]
fn every_way_out_rescues_a_deleted_file() {
    let ways_out: [fn(&mut Terminal); 4] = [
        |terminal| terminal.send("q"),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.signal(Signal::HUP),
        |terminal| terminal.link = None,
    ];
    for leave in ways_out {
        let home = Home::with("add Ann");
        let mut terminal = home.open(&[GAME]);
        terminal.wait_for("Timeline");
        terminal.send(":damage Ann 9\r");
        terminal.wait_for("Ann is DYING");
        fs::remove_file(home.path(GAME)).unwrap();
        leave(&mut terminal);
        if terminal.link.is_some() {
            terminal.wait_for("game.rescued.jsonl");
        }
        terminal.child.wait().unwrap();
        assert!(said(&home.run(&["show", "game.rescued.jsonl"]).success()).contains("dying"));
    }
}

#[test]
fn a_script_that_is_hung_up_on_rescues_a_deleted_file() {
    let home = Home::with("add Ann");
    let mut terminal = home.open(&["run", GAME]);
    terminal.send("damage Ann 9\r");
    terminal.wait_for("Ann is DYING");
    fs::remove_file(home.path(GAME)).unwrap();
    terminal.signal(Signal::HUP);
    terminal.finish();
    assert!(said(&home.run(&["show", "game.rescued.jsonl"]).success()).contains("dying"));
}

#[test]
fn sessions_their_copies_and_the_data_folder_are_private() {
    let home = Home::with("add Ann");
    fs::write(home.path(GAME), home.read(GAME) + "{\"n\":2,").unwrap();
    home.run(&["run", GAME, "note x"]).success();
    home.run(&["repair", GAME]).success();
    home.open(&[GAME]).wait_for("Timeline");
    for name in [GAME, "game.jsonl.torn", "game.repaired.jsonl", "roundkeeper"] {
        assert_eq!(
            fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o077,
            0,
            "{name}"
        );
    }
}
