//! The commands that need no screen.

use std::fs;

use crate::{
    home::{GAME, Home, said},
    pty::PROGRAM,
};

#[test]
fn a_script_stops_at_the_first_refusal_and_names_its_line() {
    let home = Home::with("");
    let script = "# the cast\n\nadd Ann\ndamage Nobody 3\nadd Bob\n";
    assert!(said(&home.feed(&["run", GAME], script).code(1)).contains("Line 4: Nobody is called"));
    assert_eq!(home.state()["entries"], 1);
    let replies = said(&home.feed(&["run", GAME, "--json", "--keep-going"], script).code(1));
    assert_eq!(
        replies.lines().map(|line| line.contains("\"ok\":true")).collect::<Vec<_>>(),
        [false, false, true]
    );
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let script = "добавить Пётр броня=-1\nурон петр 3\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = format!(
        "\u{feff}{}",
        script
            .replace('\n', "\r\n")
            .replace(' ', "\u{a0}")
            .replace('-', "−")
            .replace('ё', "е\u{308}")
    );
    for bytes in [
        utf16(&typed),
        typed.clone().into_bytes(),
        encoding_rs::WINDOWS_1251.encode(script).0.into(),
    ] {
        let home = Home::with("");
        home.feed(&["run", GAME], bytes).success();
        assert_eq!(home.state(), Home::with(script).state());
    }
}

#[test]
fn a_seed_gives_the_same_dice_however_the_commands_are_split() {
    let rolls = ["roll 20d20", "roll 4dF", "roll 9d6"];
    let whole = Home::with("");
    let split = Home::with("");
    let apart: String =
        rolls.iter().map(|roll| said(&split.run(&["run", GAME, roll]).success())).collect();
    assert_eq!(said(&whole.feed(&["run", GAME], rolls.join("\n")).success()), apart);
}

#[test]
fn each_mistake_gets_one_message_and_its_exit_status() {
    let home = Home::with("add Ann");
    fs::write(home.path("notes.txt"), "hello\n").unwrap();
    let before = home.read(GAME);
    let long = "x".repeat(5_000);
    for (arguments, status, message) in [
        (&["new", GAME, "--system", "fudge"][..], 1, "exists already"),
        (&["show", "notes.txt"], 1, "not a Roundkeeper session"),
        (&["run", "notes.txt", "next"], 1, "not a Roundkeeper session"),
        (&["show", "absent.jsonl"], 1, "no such file"),
        (&["show", GAME, "--at", "2"], 1, "the log has 1"),
        (&["export", GAME, "--evening", "2"], 1, "no evening"),
        (&["replay", GAME, "--evening", "0"], 1, "no evening"),
        (&["run", GAME, &long], 1, "4096"),
        (&["run", GAME, "damage \x1b[31mX 1"], 1, "called \"X\""),
        (&["run", GAME, "save game.jsonl overwrite"], 1, "is a session"),
        (&["exprot", GAME], 2, "Did you mean export?"),
        (&["demo"], 1, "needs a terminal"),
        (&["demo", "--theme", "noen"], 1, "neon"),
        (&["new", "x.jsonl", "--system", "gurps"], 2, "fudge, shadowrun"),
        (&["new", "x.jsonl", "--system", "fudge", "--start", "soon"], 2, "not a date"),
        (&["show", "--lang", "ru"], 2, "Не хватает"),
    ] {
        let text = said(&home.run(arguments).code(status));
        assert!(text.contains(message) && text.lines().count() == 1, "{arguments:?}: {text}");
    }
    assert_eq!(home.read(GAME), before);
}

#[test]
fn a_single_roll_finds_its_system() {
    let home = Home::empty();
    assert!(
        said(&home.run(&["roll", "Good", "-1", "vs", "Fair", "rolled", "+1"]).success())
            .contains("success by 1")
    );
    assert!(said(&home.run(&["roll", "12 [5]", "--rules", "book"]).success()).contains("limit 5"));
    assert!(
        said(&home.run(&["odds", "Fair vs Good", "--ascii"]).success()).contains("success 38%")
    );
    assert!(said(&home.run(&["odds", "3d8+1", "--ascii"]).success()).contains("####"));
}

#[test]
fn a_log_written_in_one_language_reads_in_the_other() {
    let home = Home::with("добавить Пётр\nурон Пётр тяжёлая");
    assert!(said(&home.run(&["export", GAME]).success()).contains("Пётр is severely wounded"));
    let russian = home
        .command(PROGRAM)
        .env("LC_ALL", "ru_RU.UTF-8")
        .args(["export", GAME])
        .assert()
        .success();
    assert!(said(&russian).contains("Пётр получает тяжёлую рану"));
}

#[test]
fn help_and_the_manual_page_cover_every_command_in_both_languages() {
    for (lang, words) in [("en", "Print a recap"), ("ru", "Напечатать пересказ")]
    {
        for arguments in [&["--help"][..], &["export", "-h"], &["man"], &["completions", "fish"]] {
            assert!(
                said(&Home::empty().run(&[arguments, &["--lang", lang]].concat()).success())
                    .contains(words),
                "{arguments:?}"
            );
        }
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let home = Home::with("");
    let piped = home
        .command("sh")
        .args(["-c", "yes help | \"$0\" run game.jsonl | head -n 1", PROGRAM])
        .assert();
    assert_eq!(
        said(&piped).lines().filter(|line| !line.starts_with("yes:")).collect::<Vec<_>>(),
        ["Commands"]
    );
}

#[test]
fn the_manuals_shell_examples_run() {
    let examples = include_str!("../../docs/scripts.md")
        .split("```sh\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let home = Home::empty();
    home.command("sh")
        .args(["-ec", &format!("roundkeeper() {{ \"$0\" \"$@\"; }}\n{examples}"), PROGRAM])
        .assert()
        .success();
    assert!(home.read("roundkeeper.1").contains(".TH roundkeeper"));
}

#[test]
fn a_long_script_runs_whole_with_any_line_endings() {
    for ending in ["\r", "\r\n", "\n"] {
        let home = Home::with("");
        let note = format!("note {}{ending}", "x".repeat(99));
        let refused = home.feed(&["run", GAME], note.repeat(200) + ending + "oops").code(1);
        assert!(said(&refused).contains("Line 202:"));
        assert_eq!(home.state()["entries"], 200);
    }
}

#[test]
fn a_cast_plays_the_evening_and_keeps_its_secrets_from_the_players() {
    let home = Home::with("add Ann pc\nadd Lurker hidden\nnote Dawn breaks.\ndamage Ann 5");
    let last_frame = |flags: &[&str]| {
        let cast =
            said(&home.run(&[&["export", GAME, "--format", "cast"], flags].concat()).success());
        let lines: Vec<serde_json::Value> =
            cast.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(lines[0]["version"], 2);
        assert!(lines[1..].is_sorted_by_key(|event| event[0].as_f64()));
        let mut terminal = vt100::Parser::new(26.try_into().unwrap(), 82.try_into().unwrap(), 0);
        for event in &lines[1..] {
            terminal.process(event[2].as_str().unwrap().as_bytes());
        }
        (cast, terminal.screen().contents())
    };
    let (_, screen) = last_frame(&[]);
    assert!(screen.contains("Lurker") && screen.contains("severely wounded"), "{screen}");
    let (cast, screen) = last_frame(&["--players"]);
    assert!(screen.contains("Dawn breaks.") && !cast.contains("Lurker"), "{screen}");
}
