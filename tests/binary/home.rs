//! A folder that stands for a user's home, with a session in it.

use std::{fs, path::PathBuf};

use assert_cmd::{Command, assert::Assert};
use serde_json::Value;
use tempfile::TempDir;

use crate::pty::{PROGRAM, Terminal, environment};

pub const GAME: &str = "game.jsonl";

pub struct Home(TempDir);

impl Home {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a FUDGE game after these commands.
    pub fn with(commands: &str) -> Self {
        let home = Self::empty();
        home.run(&["new", GAME, "--system", "fudge", "--seed", "1"]).success();
        home.feed(&["run", GAME], commands).success();
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).envs(environment(self.0.path()));
        command
    }

    pub fn feed(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
        self.command(PROGRAM).args(arguments).write_stdin(input).assert()
    }

    pub fn run(&self, arguments: &[&str]) -> Assert {
        self.feed(arguments, "")
    }

    pub fn state(&self) -> Value {
        serde_json::from_slice(&self.run(&["show", GAME, "--json"]).success().get_output().stdout)
            .unwrap()
    }

    pub fn open(&self, arguments: &[&str]) -> Terminal {
        Terminal::spawn(PROGRAM, arguments, self.0.path())
    }

    /// A shell with job control, in which `roundkeeper` is the program under test.
    pub fn shell(&self) -> Terminal {
        let mut shell = Terminal::spawn("sh", &["-i"], self.0.path());
        shell.send(&format!(
            "PS1='ready> '; roundkeeper() {{ '{PROGRAM}' \"$@\"; }}; echo st''arted\r"
        ));
        shell.wait_for("started");
        shell
    }
}

/// Standard output and then standard error.
pub fn said(assert: &Assert) -> String {
    String::from_utf8_lossy(
        &[&assert.get_output().stdout[..], &assert.get_output().stderr].concat(),
    )
    .into_owned()
}
