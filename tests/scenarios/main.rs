//! Runs the `.txt` files in this folder against the real program. Each scenario is a test of its own.
//!
//! ```text
//! == A title                starts a scenario
//! new --system fudge        in a game made with these flags
//! damage Ann 3              a command that must be carried out
//! ! damage Nobody 3         one that must be refused, and leave the file as it was
//!   -> Ann.status = wounded; error ~ Nobody
//! ```
//!
//! The line after a refusal must check its `error` or its `suggestions`, or any error would pass.
//! A path is looked up in the last reply, then in the state, then among the characters by name
//! without spaces. `count` is a list's length, and `~` means "contains". Each command runs in a
//! process of its own, so every scenario also shows that its game resumes.

#![cfg(test)]

use std::{
    fs,
    path::PathBuf,
    process::{Command, ExitCode},
};

use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::Value;
use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Game {
    home: TempDir,
    /// The one that `new` was given, which then holds for every command.
    lang: Option<String>,
    reply: Value,
    /// Since the last command, once it has been asked for.
    state: Option<Value>,
}

impl Game {
    fn file(&self) -> PathBuf {
        self.home.path().join("game.jsonl")
    }

    /// Whether the program succeeded, and the JSON that it printed.
    fn call(&self, verb: &str, arguments: &[&str]) -> Result<(bool, Value), Failed> {
        let output = Command::new(env!("CARGO_BIN_EXE_roundkeeper"))
            .arg(verb)
            .arg(self.file())
            .args(arguments)
            .current_dir(ROOT)
            .env("XDG_CONFIG_HOME", self.home.path())
            .env(
                "LC_ALL",
                self.lang.as_ref().map_or("C.UTF-8".into(), |lang| format!("{lang}.UTF-8")),
            )
            .output()?;
        if !output.stderr.is_empty() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok((output.status.success(), serde_json::from_slice(&output.stdout).unwrap_or_default()))
    }

    fn step(&mut self, line: &str) -> Result<(), Failed> {
        if let Some(flags) = line.strip_prefix("new ") {
            let mut flags: Vec<_> = flags.split(' ').collect();
            if !flags.contains(&"--seed") {
                flags.extend(["--seed", "1"]);
            }
            self.lang =
                flags.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].into());
            self.call("new", &flags).map(drop)
        } else if let Some(claims) = line.strip_prefix("->") {
            claims.split(';').try_for_each(|claim| self.check(claim.trim()))
        } else if let Some(command) = line.strip_prefix("! ") {
            let before = fs::read(self.file())?;
            if self.run(command)? || fs::read(self.file())? != before {
                return Err(format!("it was not refused: {}", self.reply).into());
            }
            Ok(())
        } else if self.run(line)? {
            Ok(())
        } else {
            Err(format!("it was refused: {}", self.reply["error"]).into())
        }
    }

    /// Says whether the command was carried out.
    fn run(&mut self, command: &str) -> Result<bool, Failed> {
        let (succeeded, reply) = self.call("run", &["--json", command])?;
        self.reply = reply;
        self.state = None;
        Ok(succeeded)
    }

    fn check(&mut self, claim: &str) -> Result<(), Failed> {
        let [path, operator, text] = claim.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            return Err(format!("{claim:?} is no claim").into());
        };
        if self.state.is_none() {
            self.state = Some(self.call("show", &["--json"])?.1);
        }
        match self.look_up(path) {
            Some(got) if holds(&got, operator, text) => Ok(()),
            Some(got) => Err(format!("{path} is {got}").into()),
            None => Err(format!("{path} is missing").into()),
        }
    }

    fn look_up(&self, path: &str) -> Option<Value> {
        let state = self.state.as_ref()?;
        let (head, rest) = path.split_once('.').unwrap_or((path, ""));
        let is_named = |character: &&Value| {
            character["name"].as_str().is_some_and(|name| name.replace(' ', "") == head)
        };
        let character = || state["characters"].as_array()?.iter().find(is_named);
        let mut value = self.reply.get(head).or_else(|| state.get(head)).or_else(character)?;
        for key in rest.split_terminator('.') {
            value = match value.as_array() {
                Some(items) if key == "count" => return Some(items.len().into()),
                Some(items) => items.get(key.parse::<usize>().ok()?)?,
                None => value.get(key)?,
            };
        }
        Some(value.clone())
    }
}

fn holds(got: &Value, operator: &str, text: &str) -> bool {
    let wanted = serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    match (operator, got) {
        ("~", Value::String(got)) => got.contains(text),
        ("~", Value::Array(items)) => items.contains(&wanted),
        ("=", _) if wanted.is_f64() => {
            got.as_f64().zip(wanted.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-6)
        }
        _ => operator == "=" && *got == wanted,
    }
}

fn play(scenario: &str) -> Result<(), Failed> {
    let mut game = Game { lang: None, home: tempfile::tempdir()?, reply: Value::Null, state: None };
    let mut lines = scenario.lines().map(str::trim).peekable();
    while let Some(line) = lines.next() {
        let checks_a_reason = |next: &&str| next.contains("error ") || next.contains("suggestions");
        if line.starts_with("! ") && !lines.peek().is_some_and(checks_a_reason) {
            return Err(format!("{line}\n    its reason is not checked").into());
        }
        if !line.is_empty() && !line.starts_with('#') {
            game.step(line)
                .map_err(|why| format!("{line}\n    {}", why.message().unwrap_or_default()))?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let mut trials = vec![];
    for entry in fs::read_dir(format!("{ROOT}/tests/scenarios")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        let text = format!("\n{}", fs::read_to_string(&path).unwrap());
        for scenario in text.split("\n== ").skip(1) {
            let (title, steps) = scenario.split_once('\n').unwrap();
            let name = format!("{}: {title}", path.file_stem().unwrap().display());
            let steps = steps.to_owned();
            trials.push(Trial::test(name, move || play(&steps)));
        }
    }
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
