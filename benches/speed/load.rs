//! What must not grow faster than its cause: corrections, walls, refused input and the wounded.

use std::{fs, path::Path, time::Instant};

use super::{PROGRAM, Terminal, campaign, median, millis, press, program, run};

pub fn table(home: &Path) {
    println!("\n| Under load | Figure | Compared with | Ratio |\n|---|---|---|---|");
    let folder = home.join("load");
    fs::create_dir(&folder).unwrap();
    corrections(&folder);
    walls(&folder);
    refusals(&folder);
    triage(home);
}

fn row(what: &str, figure: f64, yardstick: f64) {
    println!("| {what} | {figure:.2} | {yardstick:.2} | {:.1}x |", figure / yardstick);
}

fn megabytes(file: &Path) -> f64 {
    fs::metadata(file).unwrap().len() as f64 / 1e6
}

fn corrections(home: &Path) {
    let original = home.join(campaign(home, "fudge", 10, 10_000));
    let file = home.join("corrected.jsonl");
    let opening_after = |script: String| {
        fs::copy(&original, &file).unwrap();
        run(home, &["run", "corrected.jsonl"], &script);
        median((0..7).map(|_| run(home, &["run", "corrected.jsonl"], "")).collect())
    };
    let notes_after = |entry: u32| format!("insert after {entry} note so it was\n").repeat(100);
    let [early, late] = [3, 9_990].map(|entry| opening_after(notes_after(entry)));
    row("Opening 10,000 entries after 100 early corrections, and after late ones; ms", early, late);

    let sheet = |number: u32| format!("correct 2 add Foe x6 attack={}\n", 3 + number % 2);
    let opening = opening_after((0..50).map(sheet).collect());
    row(
        "The file after 50 corrections of every attack, and before; MB",
        megabytes(&file),
        megabytes(&original),
    );
    row("Opening that file, and the one with late corrections; ms", opening, late);

    let long = campaign(home, "fudge", 10, 60_000);
    let before = megabytes(&home.join(&long));
    run(home, &["run", &long], &sheet(0));
    row(
        "60,000 entries after one such correction, and before; MB",
        megabytes(&home.join(&long)),
        before,
    );
}

/// The sample party against six foes, from opposite sides of a wall with a way round one end.
fn walls(home: &Path) {
    const FIGHTS: f64 = 4_000.0;
    for (system, foe) in [("fudge", "Bandit"), ("shadowrun", "Ganger")] {
        let file = format!("walled-{system}.jsonl");
        let sessions = format!("{}/sessions/{system}", env!("CARGO_MANIFEST_DIR"));
        let fight_after = |script: &str| {
            run(home, &["run", &file], script);
            let arguments = ["simulate", &file, "--fights", &FIGHTS.to_string(), "--threads", "1"];
            median((0..3).map(|_| run(home, &arguments, "")).collect()) / FIGHTS
        };
        run(home, &["new", &file, "--system", system, "--seed", "1"], "");
        let open = fight_after(&format!(
            "load {sessions}-party.toml\nload {sessions}-foes.toml\nadd {foe} x6"
        ));
        let walled =
            fight_after("field 40x40\nwall 20,1-20,36\nplace party 3,10\nplace foes 37,10");
        row(&format!("A {system} fight on a walled 40x40 field, and on none; ms"), walled, open);
    }
}

fn refusals(home: &Path) {
    run(home, &["new", "refusing.jsonl", "--system", "fudge"], "");
    let refusing = |file: &str, contents: String| {
        fs::write(home.join(file), contents).unwrap();
        let once = |_| {
            let began = Instant::now();
            let output =
                program(home, &["run", "refusing.jsonl", &format!("load {file}")]).output();
            assert!(!output.unwrap().status.success());
            millis(began, Instant::now())
        };
        median((0..5).map(once).collect())
    };
    let skills =
        |count: usize| (0..count).map(|number| format!("Skill{number}")).collect::<Vec<_>>();
    let sheet = |count| format!("Ann\n{}: Good\n", skills(count).join(": Good\n"));
    let columns = |count| format!("name,{}\nAnn{}\n", skills(count).join(","), ",1".repeat(count));
    let [large, small] = [20_000, 2_000].map(|count| refusing("sheet.txt", sheet(count)));
    row("Refusing a sheet of 20,000 skills, and of 2,000; ms", large, small);
    let [large, small] = [20_000, 2_000].map(|count| refusing("columns.csv", columns(count)));
    row("Refusing a row of 20,000 columns, and of 2,000; ms", large, small);
}

fn triage(home: &Path) {
    run(home, &["new", "crowd.jsonl", "--system", "fudge"], "");
    run(home, &["run", "crowd.jsonl"], "add Peasant x1000 side=party\ndamage party severe");
    let mut terminal = Terminal::spawn(PROGRAM, &["crowd.jsonl"], home);
    terminal.wait_for("help");
    let once = |_| {
        press(&mut terminal, ":triage", 1);
        let took = press(&mut terminal, "\r", 1).0;
        press(&mut terminal, "\x03", 1);
        took
    };
    println!(
        "| Showing `triage` of 1,000 wounded; ms | {:.0} | | |",
        median((0..7).map(once).collect())
    );
}
