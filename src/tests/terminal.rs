//! A panic gives the terminal back. The program has no way to be made to panic, so this test runs
//! itself on a pseudo-terminal.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::terminal::RawMode;

const INSIDE: &str = "ROUNDKEEPER_TEST_PANIC";

#[test]
fn a_panic_is_reported_on_a_sane_terminal() {
    if std::env::var_os(INSIDE).is_some() {
        let _raw_mode = RawMode::enter().unwrap();
        panic!("the roof falls in");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_is_reported_on_a_sane_terminal", "--nocapture"]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = vec![];
    let mut terminal = vt100::Parser::default();
    _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
    terminal.process(&output);
    assert!(!child.wait().unwrap().success());
    let screen = terminal.screen();
    assert!(screen.contents().contains("\nthe roof falls in"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
}
