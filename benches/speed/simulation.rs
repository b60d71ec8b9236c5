//! Fights a second, simulated and played for real.

use std::{fs, path::Path};

use super::{PROGRAM, QUIET, Terminal, median, peak_memory, program, run};

const SCRIPTED_FIGHTS: usize = 30;

/// Four against six, by `simulate` and by `run`. A script cannot see the dice, so the fights that
/// `run` plays are written by a first run that asks who is up and who still stands.
pub fn table(home: &Path) {
    println!(
        "\n| Fights a second | `run` | One thread | Two threads | Peak memory at 10,000 and 200,000 |"
    );
    println!("|---|---|---|---|---|");
    for (system, foe) in [("fudge", "Bandit"), ("shadowrun", "Ganger")] {
        let sessions = format!("{}/sessions/{system}", env!("CARGO_MANIFEST_DIR"));
        let set_up =
            format!("load {sessions}-party.toml\nload {sessions}-foes.toml\nadd {foe} x6\n");
        let start = |file: &str| {
            _ = fs::remove_file(home.join(file));
            run(home, &["new", file, "--system", system, "--seed", "1"], "");
            run(home, &["run", file], &set_up);
        };
        start("scripted.jsonl");
        let script = scripted_fights(home, "scripted.jsonl");
        let replay = |_| {
            start("replayed.jsonl");
            run(home, &["run", "replayed.jsonl"], &script)
        };
        let by_run = SCRIPTED_FIGHTS as f64 * 1e3 / median((0..5).map(replay).collect());
        start("ambush.jsonl");
        let rate = |threads| {
            let once = |_| {
                run(
                    home,
                    &["simulate", "ambush.jsonl", "--fights", "40000", "--threads", threads],
                    "",
                )
            };
            4e7 / median((0..3).map(once).collect())
        };
        let [few, many] = ["10000", "200000"].map(|fights| {
            let mut terminal =
                Terminal::spawn(PROGRAM, &["simulate", "ambush.jsonl", "--fights", fights], home);
            let mut peak = f64::NAN;
            while let Some(memory) = peak_memory(&terminal) {
                peak = memory;
                terminal.receive(QUIET);
            }
            peak
        });
        println!(
            "| {system} | {by_run:.0} | {:.0} | {:.0} | {few:.1} MiB, {many:.1} MiB |",
            rate("1"),
            rate("2")
        );
    }
}

/// Whoever is up attacks one of their foes who stands, and after each fight everyone is healed.
fn scripted_fights(home: &Path, file: &str) -> String {
    let mut script = String::new();
    let mut give = |lines: &str| {
        run(home, &["run", file], lines);
        script += lines;
        let shown = program(home, &["show", file, "--json"]).output().unwrap();
        serde_json::from_slice::<serde_json::Value>(&shown.stdout).unwrap()
    };
    for _ in 0..SCRIPTED_FIGHTS {
        let mut state = give("fight\n");
        for turn in 0.. {
            let everyone = state["characters"].as_array().unwrap();
            let is_standing = |one: &&serde_json::Value| {
                ["unhurt", "scratched", "wounded", "severe"]
                    .contains(&one["status"].as_str().unwrap())
            };
            let active = everyone.iter().find(|one| one["name"] == state["fight"]["turn"]).unwrap();
            let foes: Vec<_> = everyone
                .iter()
                .filter(is_standing)
                .filter(|one| one["side"] != active["side"])
                .collect();
            if foes.is_empty() {
                break;
            }
            let is_empty =
                active["ammo"].as_object().is_some_and(|ammo| ammo.values().any(|left| left == 0));
            let deed = if is_empty {
                format!("reload {}", active["name"])
            } else {
                format!("attack {} {}", active["name"], foes[turn * 7 % foes.len()]["name"])
            };
            state = give(&format!("{deed}\nnext\n"));
        }
        give("end\nset party foes status=alive\nheal party foes all\n");
    }
    script
}
