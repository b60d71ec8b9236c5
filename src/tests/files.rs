//! Rosters, Chummer saves, themes and the configuration, as people save and type them.

use std::{
    fs,
    io::Write,
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
};

use proptest::prelude::*;
use ratatui::style::{Color, Style};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::{
    games::{config, game},
    harness::{Gm, play, played, root, run, state, theme},
};
use crate::{
    cli::config::{Config, defaults},
    import::{Import, ImportError, read_chummer, read_roster},
    narrate::{Lang, Narrator},
    rules::{Game, Roster, System},
    ui::Theme,
};

const ROSTER: &str = "[[character]]\nname = \"Пётр Злой\"\npc = true\nstrength = \"Хорошая\"\narmour = -1\nweapon = [{ name = \"Кол\", power = 2 }]\n";
const SAVE: &str = include_str!("../../tests/fixtures/runner.chum5");

fn roster(bytes: &[u8], system: System) -> Result<Roster, ImportError> {
    read_roster(
        &crate::import::decode_text(bytes, None)?.text,
        &Game::new(system),
        Narrator { lang: Lang::En, system },
    )
}

fn chummer(bytes: &[u8]) -> Result<Import, ImportError> {
    read_chummer(
        bytes.into(),
        &Game::new(System::Shadowrun),
        Narrator { lang: Lang::En, system: System::Shadowrun },
    )
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut writer = lzma_rust2::LzmaWriter::new_use_header(
        vec![],
        &lzma_rust2::LzmaOptions::with_preset(0),
        None,
    )
    .unwrap();
    writer.write_all(bytes).unwrap();
    writer.finish().unwrap()
}

fn with_file<T>(text: &str, read: impl FnOnce(&Path) -> T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    read(file.path())
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved_or_typed() {
    let typed = [
        format!("\u{feff}{ROSTER}"),
        ROSTER.replace('\n', "\r\n\r\n"),
        ROSTER.nfd().collect(),
        ROSTER.replace(' ', "\u{a0}").replace('-', "−"),
        ROSTER
            .replace("character", "CHARACTER")
            .replace("strength", "\"Сила\"")
            .replace("armour", "Armor")
            .replace("power", "POWER"),
        ROSTER.replace("Хорошая", " GOOD ").replace("-1", "\"-1\"").replace("true", "\"да\""),
    ];
    let saved = [
        utf16(&typed[0], u16::to_le_bytes),
        utf16(&format!("\u{feff}{ROSTER}"), u16::to_be_bytes),
        encoding_rs::WINDOWS_1251.encode(ROSTER).0.into(),
    ];
    let clean = roster(ROSTER.as_bytes(), System::Fudge).unwrap();
    for form in typed.map(String::into_bytes).into_iter().chain(saved) {
        assert_eq!(
            roster(&form, System::Fudge).as_ref(),
            Ok(&clean),
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn a_lone_name_in_an_old_encoding_is_read_rightly() {
    let russian = "Ян Ия Эд Том Сэм Кэт Яна Оск Ева Орк Пётр Вэлда Тебур Эльф";
    let names = russian.split(' ').map(|name| (name, encoding_rs::WINDOWS_1251));
    for (name, encoding) in
        names.chain(["Peña", "Müller"].map(|name| (name, encoding_rs::WINDOWS_1252)))
    {
        let text = format!("[[character]]\nname = \"{name}\"\n");
        let read = roster(&encoding.encode(&text).0, System::Fudge).unwrap();
        assert_eq!(&*read.characters[0].name, name);
    }
}

#[test]
fn a_wrong_roster_names_the_line_and_the_cure() {
    for (from, to, line, cure) in [
        ("\"Хорошая\"", "“Хорошая”", 4, "straight"),
        ("\"Хорошая\"", "Good", 4, "write \"Good\""),
        ("strength", "сила", 4, "write \"сила\""),
        ("strength", "strenght", 4, "slip for \"Strength\""),
        ("armour", "STR", 5, "twice"),
        ("Хорошая", "Splendid", 4, "ladder word"),
        ("power", "powr", 6, "power"),
        ("character", "charcter", 1, "Did you mean character?"),
        ("name = \"Пётр Злой\"", "", 1, "name"),
    ] {
        let error = roster(ROSTER.replace(from, to).as_bytes(), System::Fudge).unwrap_err();
        assert!(
            error.line == Some(line) && error.describe(Lang::En).contains(cure),
            "{to}: {error:?}"
        );
    }
    for (text, system, complaint) in [
        (ROSTER, System::Shadowrun, "is for FUDGE"),
        ("[[character]]\nname = 'Kat'\nbody = 3", System::Fudge, "is for Shadowrun"),
    ] {
        assert!(
            roster(text.as_bytes(), system).unwrap_err().describe(Lang::En).contains(complaint)
        );
    }
    let broken = b"\xef\xbb\xbf[[character]]\nname = 'Pe\xf1a'";
    assert_eq!(roster(broken, System::Fudge).unwrap_err().line, Some(2));
    with_file(&" ".repeat(5 << 20), |path| {
        let refusal = run(&mut played(System::Fudge, ""), &format!("load {}", path.display()));
        assert!(refusal.unwrap_err().contains("4 MB"));
    });
}

#[test]
fn loading_again_updates_the_sheet_and_keeps_the_wounds() {
    let mut session = played(System::Fudge, "");
    with_file(ROSTER, |path| {
        play(&mut session, &format!("load {}\ndamage пётр 5", path.display()));
    });
    with_file(&ROSTER.replace("Хорошая", "Superb"), |path| {
        play(&mut session, &format!("load {}", path.display()));
    });
    let cast = &state(&session)["characters"];
    assert_eq!(
        (&cast[0]["traits"]["strength"], &cast[0]["status"], &cast[1]),
        (&json!(3), &json!("severe"), &json!(null))
    );
}

#[test]
fn saving_asks_before_it_overwrites() {
    with_file("old", |path| {
        let mut gm = Gm::after(System::Fudge, "add Ann");
        gm.press(&format!(":save {}⏎⎋", path.display()));
        assert_eq!(fs::read_to_string(path).unwrap(), "old");
        gm.press(":↑⏎1");
        assert!(fs::read_to_string(path).unwrap().contains("name = \"Ann\""));
    });
}

#[test]
fn saving_never_overwrites_a_session_however_damaged_or_new() {
    let whole = super::journal::log("add Ann");
    let mut session = played(System::Fudge, "add Bob");
    for log in [
        whole.replacen('{', "x", 1),
        whole.replacen("fudge", "gurps", 1),
        whole.split_once('\n').unwrap().1.to_owned(),
        r#"{"format":9,"future":true}"#.to_owned(),
    ] {
        with_file(&log, |path| {
            let refusal = run(&mut session, &format!("save {} overwrite", path.display()));
            assert!(refusal.unwrap_err().contains("is a session"), "{log}");
            assert_eq!(fs::read_to_string(path).unwrap(), log);
        });
    }
}

#[test]
fn saving_writes_through_a_link_and_keeps_the_files_mode() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, fresh] = ["link", "target", "fresh"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("target", &link).unwrap();
    let commands = format!("add Ann\nsave {} overwrite\nsave {}", link.display(), fresh.display());
    played(System::Fudge, &commands);
    assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("Ann"));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&target), mode(&fresh)), (0o640, 0o600));
}

#[test]
fn a_full_sheet_is_saved_and_loaded_and_takes_no_more() {
    let mut session = played(System::Fudge, "add Ann pc hidden\nweapon Ann Sword");
    for hundred in 0..10 {
        let traits: Vec<_> = (0..100).map(|number| format!("t{hundred}x{number}=1")).collect();
        play(&mut session, &format!("set Ann {}", traits.join(" ")));
    }
    assert!(run(&mut session, "set Ann more=1").unwrap_err().contains("1000 traits"));
    with_file("", |path| {
        play(&mut session, &format!("set Ann t0x0=2\nsave {} overwrite", path.display()));
        let loaded = played(System::Fudge, &format!("load {}", path.display()));
        assert_eq!(loaded.game().characters[0].sheet, session.game().characters[0].sheet);
    });
}

#[test]
fn a_chummer_save_may_be_packed_or_utf16_but_not_a_bomb() {
    let plain = chummer(SAVE.as_bytes()).unwrap().roster;
    assert_eq!(chummer(&packed(SAVE.as_bytes())).unwrap().roster, plain);
    // Chummer's "Fastest" setting has a dictionary of 256 bytes.
    let mut fastest = packed(b"<a/>");
    fastest[1..5].copy_from_slice(&256_u32.to_le_bytes());
    assert!(chummer(&fastest).unwrap_err().problem.says("chummer-not-a-save"));
    assert_eq!(
        chummer(&utf16(&format!("\u{feff}{}", SAVE.replace("utf-8", "utf-16")), u16::to_le_bytes))
            .unwrap()
            .roster,
        plain
    );
    assert!(
        chummer(&packed(&vec![b' '; 65 << 20])).unwrap_err().describe(Lang::En).contains("64 MB")
    );
    assert!(
        chummer("<a>".repeat(100_000).as_bytes()).unwrap_err().problem.says("chummer-not-a-save")
    );
}

#[test]
fn a_theme_overrides_only_what_it_names() {
    let own = with_file("Extends = 'neon'\n\"успех\" = 'Красный на 17'", |path| {
        Theme::load(path, Lang::En)
    })
    .unwrap();
    assert_eq!(
        own,
        Theme { good: Style::new().fg(Color::Indexed(1)).bg(Color::Indexed(17)), ..theme("neon") }
    );
    let error = with_file("good = 'red'\n\nbad = 'rde'", |path| Theme::load(path, Lang::En))
        .unwrap_err()
        .describe(Lang::En);
    assert!(error.contains(":3: \"rde\""), "{error}");
}

#[test]
fn the_configuration_is_read_and_flags_win() {
    let path = root().join("tests/fixtures/config-1.toml");
    let config = Config::load(&path, None).unwrap();
    assert_eq!(
        (config.preferences.lang, config.ascii, config.preferences.ask_dice),
        (Lang::Ru, Some(true), false)
    );
    assert_eq!(Theme::load(&config.theme, Lang::En).unwrap().text, theme("light").text);
    assert_eq!(
        Lang::En.house_rule(&config.preferences.header(System::Fudge, "", &[]).rules[2]),
        "dying 6h"
    );
    let mut gm = Gm::after(System::Fudge, "add Ann pc");
    gm.app.preferences = Config::load(&path, Some(Lang::En)).unwrap().preferences;
    gm.press("fx ");
    assert_eq!(gm.state()["fight"]["round"], 2);
    gm.sees("x next");
    let robbed = with_file("[keys]\nattack = 'u'", |path| Config::load(path, Some(Lang::En)).err());
    assert!(robbed.unwrap().contains("\"undo\" with no key"));
}

#[test]
fn the_printed_defaults_are_the_defaults() {
    let load = |text: &str| {
        with_file(text, |path| Config::load(path, Some(Lang::En))).unwrap().preferences
    };
    let none = load("");
    let all = load(&defaults(Lang::En).replace("\n# ", "\n"));
    assert_eq!(format!("{:?}", none.keys), format!("{:?}", all.keys));
    for system in System::ALL {
        assert_eq!(none.header(system, "", &[]).rules, all.header(system, "", &[]).rules);
    }
}

fn mangled(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "", "<", ">", "/", "\"", "[", "=", "\n", "-", "9999999", "1000000", "0", "é", "\0", "+",
        "(", ",",
    ];
    prop::collection::vec((0..text.len(), 0..4_usize, prop::sample::select(pieces.to_vec())), 1..4)
        .prop_map(move |edits| {
            let mut bytes = text.as_bytes().to_vec();
            for (at, length, piece) in edits {
                bytes.splice(at.min(bytes.len())..(at + length).min(bytes.len()), piece.bytes());
            }
            bytes
        })
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn a_saved_cast_loads_back_the_same(script in game(), is_russian: bool) {
        let mut session = script.finished();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cast.toml");
        play(&mut session, &format!("load sessions/{}-foes.toml\nadd «O'Neil \"Ёж\"» hidden \"wall\"=2 \"template\"=1 \"ловля рыбы\"=3", script.system.id()));
        play(&mut session, "add Ева пол=ж");
        let lang = if is_russian { Lang::Ru } else { Lang::En };
        crate::import::save(&path, session.game(), lang, false).ok().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap().contains("\"пол\" = \"женский\""), is_russian);
        let loaded = played(script.system, &format!("load {}", path.display()));
        let cast = |game: &Game| game.characters.iter().map(|character| (character.name.clone(), character.pc, character.hidden, character.sheet.clone())).collect::<Vec<_>>();
        let rest = |game: &Game| (game.templates.clone(), game.fudge.health.herbs.clone(), game.system.facts().house_rules(game));
        assert_eq!((cast(loaded.game()), rest(loaded.game())), (cast(session.game()), rest(session.game())));
    }

    #[test]
    fn a_mangled_file_loads_whole_or_is_refused(typed in mangled(include_str!("../../sessions/shadowrun-party.toml")), save in mangled(SAVE), packed_cut in 0..900_usize) {
        let mut cut = packed(SAVE.as_bytes());
        cut.truncate(packed_cut);
        for bytes in [typed, save, cut] {
            let mut session = played(System::Shadowrun, "");
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, bytes).unwrap();
            let loaded = run(&mut session, &format!("load {}", file.path().display())).is_ok();
            assert_eq!(loaded, !session.game().characters.is_empty());
        }
    }
}
