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
        let set_up = ambush(system, foe);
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

/// `prognosis` for five patients, beside 10,000 simulated fights of four against six, both on every core.
pub fn prognosis(home: &Path) {
    println!("\n| ms | `prognosis` for five | 10,000 fights | Ratio |\n|---|---|---|---|");
    let fudge = "add Osk pc\nadd Mirra pc\nadd Tebur pc\nadd Lev pc medicine=Fair\nadd Yeva pc medicine=Great\n\
                 herb Kingsfoil level=Superb speed=1d doses=2\ndamage Osk incapacitated\ndamage Mirra dying\n\
                 damage Tebur Lev severe\ndamage Yeva wound\n";
    let shadowrun = "add Rook pc\nadd Kat pc\nadd Brick pc\nadd Wren pc firstaid=2\nadd Moth pc logic=5 firstaid=4 medicine=3\n\
                     damage Rook 11P\ndamage Kat Brick 7P\ndamage Kat Wren 5S\ndamage Moth 3P\n";
    for (system, foe, wounds) in [("fudge", "Bandit", fudge), ("shadowrun", "Ganger", shadowrun)] {
        let time = |file: &str, set_up: &str, command: &str| {
            _ = fs::remove_file(home.join(file));
            run(home, &["new", file, "--system", system, "--seed", "1"], "");
            run(home, &["run", file], set_up);
            median((0..5).map(|_| run(home, &["run", file, command], "")).collect())
        };
        let weeks = time("ward.jsonl", wounds, "prognosis");
        let fights = time("ambush.jsonl", &ambush(system, foe), "simulate 10000");
        println!("| {system} | {weeks:.0} | {fights:.0} | {:.2} |", weeks / fights);
    }
}

fn ambush(system: &str, foe: &str) -> String {
    let sessions = format!("{}/sessions/{system}", env!("CARGO_MANIFEST_DIR"));
    format!("load {sessions}-party.toml\nload {sessions}-foes.toml\nadd {foe} x6\n")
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
