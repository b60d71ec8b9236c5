//! The screen, through a pseudo-terminal.

use std::path::Path;

use portable_pty::PtySize;
use rustix::process::{Pid, Signal, kill_process};

use crate::{
    home::{GAME, Home},
    pty::{PATIENCE, PROGRAM, Terminal},
};

impl Terminal {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
    }

    /// Reads to the end, and says whether the program succeeded.
    pub fn finish(&mut self) -> bool {
        while self.receive(PATIENCE).is_some() {}
        self.child.wait().unwrap().success()
    }

    #[track_caller]
    pub fn assert_sane(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        let modes =
            format!("{:?}", self.link.as_ref().unwrap().master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON") && modes.contains("ISIG"), "{modes}");
    }
}

#[test]
fn a_game_is_made_played_resumed_and_replayed() {
    let home = Home::empty();
    let mut terminal = home.open(&[]);
    terminal.wait_for("New FUDGE game");
    terminal.send("\rOld Road\rAAnn pc\rAOrc x2\r:fight Ann=5\rao2 with sword rolled +4 / 0\r ");
    terminal.wait_for("Orc 2 is INCAPACITATED");
    terminal.send("q");
    assert!(terminal.finish());
    terminal.assert_sane();

    let mut terminal = home.open(&[]);
    terminal.wait_for("Old Road");
    terminal.send("\r");
    terminal.wait_for("▶  Orc 1");
    terminal.send("R\x1b[D");
    terminal.wait_for("▶ ▎Ann");
    terminal.wait_for("4/5");
}

#[test]
fn a_missing_file_is_offered_and_the_demo_needs_no_files() {
    let home = Home::empty();
    let mut terminal = home.open(&[GAME]);
    terminal.wait_for("does not exist yet");
    terminal.send("j\r\r");
    terminal.wait_for("Shadowrun · Tue 1 Jan 2075, 20:00");
    home.open(&["demo", "shadowrun", "--lang", "ru"]).wait_for("Грач умрёт через");
}

#[test]
fn every_signal_to_end_leaves_a_sane_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT] {
        let mut terminal = Home::empty().open(&["demo"]);
        terminal.wait_for("Initiative");
        terminal.signal(signal);
        assert!(terminal.finish());
        terminal.assert_sane();
    }
}

#[test]
fn control_z_gives_the_shell_back_and_fg_redraws() {
    let home = Home::with("add Ann");
    let mut shell = home.shell();
    shell.send("roundkeeper game.jsonl\r");
    shell.wait_for("Characters");
    shell.send("\x1a");
    shell.wait_for("Stopped");
    assert!(!shell.parser.screen().alternate_screen());
    shell.send("fg\r");
    shell.wait_for("Characters");
    shell.send("f");
    shell.wait_for("Round 1");
}

#[test]
fn a_resize_redraws_and_a_paste_never_runs() {
    let home = Home::with("add Ann");
    let mut terminal = home.open(&[GAME]);
    terminal.wait_for("Rolls");
    terminal.send("\x1b[200~damage Ann 9\r\x1b[201~");
    terminal.wait_for(":damage Ann 9");
    for (rows, cols) in [(1, 1), (12, 40)] {
        terminal
            .link
            .as_ref()
            .unwrap()
            .master
            .resize(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
    }
    terminal.wait_for("┓\n");
    assert_eq!(home.state()["entries"], 1);
}

#[test]
fn a_paste_whose_escape_arrives_alone_never_runs() {
    let home = Home::with("add Ann");
    let mut terminal = home.open(&[GAME]);
    terminal.wait_for("Rolls");
    terminal.send("?");
    terminal.wait_for("First steps");
    terminal.send("\x1b");
    terminal.wait_for("Rolls");
    terminal.send("[200~under the bridge\x1b[201~");
    terminal.wait_for(":under the bridge");
    assert_eq!(home.state()["entries"], 1);
}

#[test]
fn the_players_screen_follows_through_undo_and_a_restart() {
    let home = Home::with("add Ann pc");
    let mut watch = home.open(&["watch", GAME]);
    watch.wait_for("Ann enters");
    home.run(&["run", GAME, "damage Ann 9"]).success();
    watch.wait_for("Ann dies in 3h");
    home.feed(&["run", GAME], "undo\nnote only a dream").success();
    watch.wait_for("only a dream");
    assert!(!watch.screen().contains("DYING"));
}

fn demo_under(variables: &[&str], flags: &[&str]) -> Terminal {
    let arguments = [variables, &[PROGRAM, "demo"], flags].concat();
    Terminal::spawn("env", &arguments, Path::new(env!("CARGO_TARGET_TMPDIR")))
}

#[test]
fn a_dumb_terminal_is_refused() {
    let mut terminal = demo_under(&["TERM=dumb"], &[]);
    assert!(!terminal.finish());
    assert!(terminal.screen().starts_with("TERM is \"dumb\""), "{}", terminal.screen());
}

#[test]
fn a_locale_that_is_not_utf8_gets_ascii() {
    for (locale, is_ascii) in [("LC_ALL=C", true), ("LC_ALL=en_GB.utf8", false)] {
        let mut terminal = demo_under(&[locale], &[]);
        terminal.wait_for("Timeline");
        assert_eq!(terminal.screen().is_ascii(), is_ascii);
    }
}

#[test]
fn the_theme_flag_wins_over_no_color() {
    for (flags, is_coloured) in [(&[][..], false), (&["--theme", "neon"], true)] {
        let mut terminal = demo_under(&["NO_COLOR=1"], flags);
        terminal.wait_for("Timeline");
        let border = terminal.parser.screen().cell(1, 0).unwrap();
        assert_eq!(border.fgcolor() != vt100::Color::Default, is_coloured);
    }
}

#[test]
fn with_no_alternate_screen_the_prompt_comes_below_the_last_frame() {
    let home = Home::empty();
    // This terminal does not know the code that switches screens.
    let command = format!("'{PROGRAM}' demo; echo prompt");
    let mut terminal = Terminal::spawn("sh", &["-c", &command], &home.path(""));
    terminal.ignored = Some("\x1b[?1049");
    terminal.wait_for("Timeline");
    terminal.send("q");
    terminal.finish();
    let screen = terminal.screen();
    assert!(screen.contains("Timeline") && screen.ends_with("\nprompt"), "{screen}");
}
