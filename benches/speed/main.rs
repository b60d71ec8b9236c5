//! Measures the real program through a pseudo-terminal, against `cat` on the same one.
//! `docs/speed.md` has the method and the figures.

#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod load;
#[path = "../../tests/binary/pty.rs"]
mod pty;
mod seats;
mod simulation;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use pty::{PATIENCE, PROGRAM, Terminal, environment};

/// The screen is finished once the program has been silent for this long.
const QUIET: Duration = Duration::from_millis(12);
const PRESSES: usize = 200;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn millis(from: Instant, to: Instant) -> f64 {
    (to - from).as_secs_f64() * 1e3
}

fn program(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).current_dir(home).envs(environment(home));
    command
}

/// Runs the program with no screen, and returns how long it took.
fn run(home: &Path, arguments: &[&str], script: &str) -> f64 {
    fs::write(home.join("script"), script).unwrap();
    let mut command = program(home, arguments);
    command.stdout(Stdio::null());
    let began = Instant::now();
    assert!(
        command.stdin(fs::File::open(home.join("script")).unwrap()).status().unwrap().success()
    );
    millis(began, Instant::now())
}

/// A campaign of fights and healing that ends in the middle of a fight.
fn campaign(home: &Path, system: &str, combatants: usize, entries: usize) -> String {
    let file = format!("{system}-{combatants}-{entries}.jsonl");
    let foes = combatants - 4;
    let party = format!(
        "load {}/sessions/{system}-party.toml\nadd Foe x{foes} attack=2",
        env!("CARGO_MANIFEST_DIR")
    );
    let mut bout = vec!["fight".to_owned()];
    for foe in 1..=6 {
        bout.extend([format!("attack foe{foe} foe{}", foe % 6 + 1), "next".into(), "next".into()]);
    }
    bout.extend(
        ["note all is well", "undo", "end", "advance 1h", "heal f1 f2 f3 f4 f5 f6 all"]
            .map(String::from),
    );
    let mut lines: Vec<_> = party.lines().map(String::from).collect();
    while lines.len() + bout.len() + 3 <= entries {
        lines.extend(bout.clone());
    }
    lines.extend(["damage f1 f2 5", "fight"].map(String::from));
    lines.resize(entries, "next".into());
    run(home, &["new", &file, "--system", system, "--seed", "1"], "");
    run(home, &["run", &file], &lines.join("\n"));
    file
}

/// The median time from sending keys to the last byte of the answer, and the median bytes.
fn press(terminal: &mut Terminal, keys: &str, times: usize) -> (f64, f64) {
    let once = |_| {
        let sent = Instant::now();
        terminal.send(keys);
        let (mut done, mut bytes) = terminal.receive(PATIENCE).unwrap();
        while let Some((came, more)) = terminal.receive(QUIET) {
            done = came;
            bytes += more;
        }
        (millis(sent, done), bytes as f64)
    };
    let (times, bytes) = (0..times).map(once).unzip();
    (median(times), median(bytes))
}

/// The median time to the first frame.
fn opening(open: impl Fn() -> Terminal, ready: &str) -> f64 {
    let once = |_| {
        let began = Instant::now();
        millis(began, open().wait_for(ready))
    };
    median((0..11).map(once).collect())
}

/// Where the system tells: Linux does.
fn peak_memory(terminal: &Terminal) -> Option<f64> {
    let status =
        fs::read_to_string(format!("/proc/{}/status", terminal.child.process_id()?)).ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

fn screen(home: &Path, floor: f64) {
    println!(
        "| Game | Entries | Open | Next turn | To `cat` | Bytes | 50 keys | Undo | Replay step | Idle bytes | Memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    let games = [
        ("fudge", 10, 30),
        ("fudge", 10, 1_000),
        ("fudge", 10, 10_000),
        ("fudge", 10, 100_000),
        ("fudge", 200, 1_000),
        ("shadowrun", 10, 100_000),
    ];
    for (system, combatants, entries) in games {
        let file = campaign(home, system, combatants, entries);
        let spawn = || Terminal::spawn(PROGRAM, &[&file], home);
        let open = opening(spawn, "Round");
        let mut terminal = spawn();
        terminal.wait_for("help");
        let (turn, bytes) = press(&mut terminal, "n", PRESSES);
        let burst = press(&mut terminal, &"n".repeat(50), 11).0;
        let undo = press(&mut terminal, "u", PRESSES).0;
        press(&mut terminal, "R", 1);
        let step = press(&mut terminal, "h", PRESSES).0;
        press(&mut terminal, "R", 1);
        let idle = terminal.receive(Duration::from_secs(1)).map_or(0, |(_, bytes)| bytes);
        let ratio = turn / floor;
        let memory = peak_memory(&terminal).unwrap_or(f64::NAN);
        println!(
            "| {system}, {combatants} | {entries} | {open:.1} | {turn:.2} | {ratio:.1}x | {bytes} | {burst:.1} | {undo:.2} | {step:.2} | {idle} | {memory:.1} MiB |"
        );
    }
}

/// The same fight of 200 without a field, and then spread over the largest there can be.
fn field(home: &Path) {
    println!("\n| 200 combatants | Next turn | A step of the cursor |\n|---|---|---|");
    let folder = home.join("field");
    fs::create_dir(&folder).unwrap();
    let file = folder.join(campaign(&folder, "fudge", 200, 1_000));
    let file = file.to_str().unwrap();
    let open = || {
        let mut terminal = Terminal::spawn(PROGRAM, &[file], home);
        terminal.wait_for("help");
        terminal
    };
    println!("| No field | {:.2} | |", press(&mut open(), "n", PRESSES).0);
    let mut script = vec!["rule action-points 6\nfield 200x200\nplace party 9,9".to_owned()];
    script.extend((1..=196).map(|foe| format!("place foe{foe} {foe},{}", foe * 37 % 200 + 1)));
    run(home, &["run", file], &script.join("\n"));
    let mut terminal = open();
    let turn = press(&mut terminal, "n", PRESSES).0;
    press(&mut terminal, "M", 1);
    let steps = ["h", "j", "l", "k"].repeat(PRESSES / 4);
    let step = median(steps.iter().map(|key| press(&mut terminal, key, 1).0).collect());
    println!("| 200x200 | {turn:.2} | {step:.2} |");
}

/// Each figure is a whole command: reading it, the odds, and printing the chart.
fn odds(home: &Path) {
    const TIMES: usize = 5_000;
    run(home, &["new", "odds.jsonl", "--system", "shadowrun"], "");
    run(
        home,
        &["run", "odds.jsonl"],
        "add Kat attack=14\nweapon Kat Rifle dv=8P accuracy=6\nadd Guard defence=10 soak=15",
    );
    println!("\n| Odds of | Microseconds |\n|---|---|");
    for test in [
        "20 limit 6 vs 3",
        "14 limit 6 vs 10d6",
        "attack Kat Guard",
        "extended Kat 12 vs 15 every 1h",
    ] {
        let script = format!("odds {test}\n").repeat(TIMES);
        let whole = median((0..5).map(|_| run(home, &["run", "odds.jsonl"], &script)).collect());
        println!("| `{test}` | {:.0} |", whole * 1e3 / TIMES as f64);
    }
}

/// A script of this line with each of so many numbers in place of `#`.
fn numbered(line: &str, count: usize) -> String {
    let lines: Vec<_> = (0..count).map(|number| line.replace('#', &number.to_string())).collect();
    lines.join("\n") + "\n"
}

fn new_game(home: &Path, file: &str, script: &str) {
    _ = fs::remove_file(home.join(file));
    run(home, &["new", file, "--system", "shadowrun", "--seed", "1"], "");
    run(home, &["run", file], script);
}

/// What once froze the screen or ate the memory.
fn extremes(home: &Path) {
    println!("\n| Extreme | ms | Peak memory |\n|---|---|---|");
    let mut terminal = Terminal::spawn(PROGRAM, &["fudge-10-100000.jsonl"], home);
    terminal.wait_for("help");
    let interrupt = |_| {
        terminal.send("/no such words\r");
        terminal.wait_for("Searching");
        let sent = Instant::now();
        terminal.send(":");
        let answered = millis(sent, terminal.wait_for("Esc cancel"));
        terminal.send("\x03");
        answered
    };
    let slowest = (0..21).map(interrupt).fold(0.0, f64::max);
    println!("| The slowest of 21 keys during a search of 100,000 entries | {slowest:.0} | |");

    let traits = numbered("skill# = 3", 8)
        + "body = 4\nagility = 4\nreaction = 4\nstrength = 4\nwillpower = 4\nlogic = 4\n\
           pistols = 4\nsneaking = 4\nperception = 4\nblades = 4\nrunning = 4\narmour = 9\n";
    for count in [1_000, 2_000] {
        let roster = numbered(&format!("[[character]]\nname = \"Guard #\"\n{traits}"), count);
        fs::write(home.join("roster.toml"), roster).unwrap();
        let load = |_| {
            new_game(home, "roster.jsonl", "");
            let began = Instant::now();
            let output = program(home, &["run", "roster.jsonl", "load roster.toml"]).output();
            assert_eq!(output.unwrap().status.success(), count == 1_000);
            millis(began, Instant::now())
        };
        let verb = if count == 1_000 { "Loading" } else { "Refusing" };
        let took = median((0..5).map(load).collect());
        println!("| {verb} {count} characters of 20 traits | {took:.0} | |");
    }

    for count in [10_000, 20_000] {
        new_game(home, "effects.jsonl", &format!("add Ann\n{}", numbered("effect Ann e#", count)));
        let took = median((0..5).map(|_| run(home, &["run", "effects.jsonl"], "")).collect());
        println!("| Opening {count} effects on one character | {took:.0} | |");
    }

    let job = "add Kat\nrule extended steady\nextended Kat 1000 vs 1000000 every 1s";
    new_game(home, "job.jsonl", job);
    let mut terminal = Terminal::spawn(PROGRAM, &["job.jsonl"], home);
    terminal.wait_for("help");
    terminal.send(":advance 1");
    terminal.wait_for(":advance 1");
    let sent = Instant::now();
    terminal.send("w");
    let took = millis(sent, terminal.wait_for("One command is limited"));
    let memory = peak_memory(&terminal).unwrap_or(f64::NAN);
    println!("| Previewing a week of 1,000 dice a second | {took:.0} | {memory:.1} MiB |");
}

/// The first entry loads the party, and the second adds their foes. Each correction of those is
/// timed as a whole `run`, opening included.
fn corrections(home: &Path) {
    println!(
        "\n| Game of 10,000 entries | Opening | Correcting the first | To opening | The second, and every attack with it | To opening | Enter on entry 9,810 | Confirming it |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for system in ["fudge", "shadowrun"] {
        let folder = home.join(format!("corrections-{system}"));
        fs::create_dir(&folder).unwrap();
        let file = campaign(&folder, system, 10, 10_000);
        let original = folder.join(file);
        let afresh = || fs::copy(&original, home.join("corrected.jsonl")).unwrap();
        let timed = |script: &str| {
            let once = |_| {
                afresh();
                run(home, &["run", "corrected.jsonl"], script)
            };
            median((0..7).map(once).collect())
        };
        let open = timed("");
        let first = timed("correct 1 add Stranger");
        let second = timed("correct 2 add Foe x6 attack=3");

        let late = |_| {
            afresh();
            let mut terminal = Terminal::spawn(PROGRAM, &["corrected.jsonl"], home);
            terminal.wait_for("help");
            press(&mut terminal, ":insert after 9810 set f1 attack=4", 1);
            let shown = press(&mut terminal, "\r", 1).0;
            terminal.wait_for("What differs");
            (shown, press(&mut terminal, "\r", 1).0)
        };
        let (shown, written): (Vec<_>, Vec<_>) = (0..7).map(late).unzip();
        println!(
            "| {system} | {open:.0} | {first:.0} | {:.1}x | {second:.0} | {:.1}x | {:.1} | {:.1} |",
            first / open,
            second / open,
            median(shown),
            median(written)
        );
    }
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    // Nobody is here to call out initiative.
    fs::create_dir(home.path().join("roundkeeper")).unwrap();
    fs::write(home.path().join("roundkeeper/config.toml"), "ask-dice = false").unwrap();
    let start = opening(|| Terminal::spawn("echo", &["@"], home.path()), "@");
    let mut cat = Terminal::spawn("sh", &["-c", "stty raw -echo; echo @; exec cat"], home.path());
    cat.wait_for("@");
    let (floor, _) = press(&mut cat, "x", PRESSES);
    println!(
        "Times are medians, in ms. `cat` answers a key in {floor:.3}, and `echo` starts in {start:.1}.\n"
    );
    // `cargo bench -- corrections` runs one part. Cargo adds `--bench` itself.
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |part: &str| only.as_ref().is_none_or(|only| only == part);
    if is_wanted("screen") {
        screen(home.path(), floor);
        extremes(home.path());
    }
    if is_wanted("field") {
        field(home.path());
    }
    if is_wanted("seats") {
        seats::table(home.path());
    }
    if is_wanted("corrections") {
        corrections(home.path());
    }
    if is_wanted("simulation") {
        simulation::table(home.path());
        simulation::prognosis(home.path());
    }
    if is_wanted("load") {
        load::table(home.path());
    }
    if is_wanted("odds") {
        odds(home.path());
    }
}
