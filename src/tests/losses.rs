//! Loading and saving lose nothing, and change nothing in silence.

use std::{fs, path::PathBuf};

use serde_json::json;
use tempfile::TempDir;

use super::harness::{Gm, play, played, root, run, state};
use crate::{
    host::{Caller, Host, Request},
    import::complete_path,
    narrate::Lang,
    rules::System,
};

fn file(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn error_of_loading(system: System, name: &str, bytes: impl AsRef<[u8]>) -> String {
    let (_folder, path) = file(name, bytes);
    run(&mut played(system, ""), &format!("load {}", path.display())).unwrap_err()
}

#[test]
fn a_saved_calendar_loads_as_it_was() {
    for source in [
        "sessions/calendar.toml",
        "sessions/ru/calendar.toml",
        "tests/fixtures/simple-calendar.json",
    ] {
        let (_folder, path) = file("world.toml", "");
        let commands = format!(
            "load {}\nadvance 400d\nsave {} overwrite",
            root().join(source).display(),
            path.display()
        );
        let saved = played(System::Fudge, &commands);
        let loaded = played(System::Fudge, &format!("load {}", path.display()));
        assert_eq!(loaded.game().clock(), saved.game().clock(), "{source}");
    }
}

#[test]
fn a_game_with_no_calendar_leaves_that_of_the_file_it_overwrites() {
    let (_folder, path) =
        file("world.toml", fs::read(root().join("sessions/calendar.toml")).unwrap());
    let load = format!("load {}", path.display());
    let before = played(System::Fudge, &load);
    played(System::Fudge, &format!("add Ann\nsave {} overwrite", path.display()));
    let after = played(System::Fudge, &load);
    assert_eq!(after.game().clock(), before.game().clock());
    assert_eq!(state(&after)["characters"][0]["name"], "Ann");
}

#[test]
fn loading_a_saved_party_again_gives_no_edge_back() {
    let (_folder, path) = file("party.toml", "");
    let path = path.display();
    let commands = format!(
        "add Kat edge=4\nroll Kat 4 edge\nsave {path} overwrite\nroll Kat 4 edge\nload {path}"
    );
    assert_eq!(state(&played(System::Shadowrun, &commands))["characters"][0]["edge_left"], 2);
}

#[test]
fn a_guess_that_garbles_a_name_is_refused_with_the_line_that_works() {
    let (_folder, path) =
        file("foes.csv", encoding_rs::WINDOWS_1251.encode("name;armour\nИван;2\nЛис;1\n").0);
    let load = format!("load {}", path.display());
    let mut session = played(System::Fudge, "");
    assert!(run(&mut session, &load).unwrap_err().contains("windows-1252, gives the name"));
    let (mut host, caller) = (Host::from(played(System::Fudge, "")), Caller::script(Lang::En));
    let error = host.request(caller, Request::Command(&load)).unwrap_err();
    let lines = host.suggestions(&load, &error, caller);
    assert_eq!(lines, [format!("{load} encoding windows-1251")]);
    assert_eq!(run(&mut session, &lines[0]).unwrap()["warnings"], json!([]));
    assert_eq!(state(&session)["characters"][0]["name"], "Иван");
}

#[test]
fn a_guessed_encoding_is_named_and_on_the_screen_is_shown_first() {
    let (_folder, path) =
        file("foes.csv", encoding_rs::WINDOWS_1251.encode("name;armour\nОрк;2\n").0);
    let load = format!("load {}", path.display());
    let reply = run(&mut played(System::Fudge, ""), &load).unwrap();
    assert!(reply["warnings"][0].as_str().unwrap().contains("windows-1251"));
    let mut gm = Gm::after(System::Fudge, "");
    gm.press(&format!(":{load}⏎"));
    gm.sees("guessed to be windows-1251");
    assert_eq!(gm.state()["entries"], 0);
    gm.press("⏎");
    assert_eq!(gm.state()["characters"][0]["name"], "Орк");
}

#[test]
fn utf16_with_no_mark_is_refused_until_it_is_named() {
    let bytes: Vec<_> = "name;armour\nОрк;2\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(error_of_loading(System::Fudge, "foes.csv", &bytes).contains("UTF-16 with no mark"));
    let (_folder, path) = file("foes.csv", bytes);
    let session = played(System::Fudge, &format!("load {} encoding utf-16le", path.display()));
    assert_eq!(state(&session)["characters"][0]["name"], "Орк");
}

#[test]
fn a_misspelt_heading_is_refused() {
    let error = error_of_loading(System::Fudge, "foes.csv", "Name,Hiden\nImp,yes\n");
    assert!(error.contains("slip for \"hidden\""), "{error}");
}

#[test]
fn a_spreadsheets_error_names_the_line_after_blank_rows() {
    for ending in ["\n", "\r\n"] {
        let text = "name,armour\n\nOrc,1\n\n\nImp,thick\n".replace('\n', ending);
        let error = error_of_loading(System::Fudge, "foes.csv", text);
        assert!(error.contains("foes.csv:6:"), "{error}");
    }
}

#[test]
fn colour_codes_leave_nothing_in_a_name() {
    let (_folder, path) = file("foes.csv", "name;armour\n\x1b[1;31mOrc\x1b[0m;2\n");
    let mut session = played(System::Fudge, &format!("load {}", path.display()));
    play(&mut session, "add \x1b[32mImp\x1b[m");
    let characters = &state(&session)["characters"];
    assert_eq!((&characters[0]["name"], &characters[1]["name"]), (&json!("Orc"), &json!("Imp")));
}

#[test]
fn tab_offers_every_kind_of_file_that_loads() {
    let folder = tempfile::tempdir().unwrap();
    let loadable = ["a.chum5", "b.CSV", "c.json", "d.md", "e.toml", "f.tsv", "g.txt"];
    for name in loadable.iter().chain(&["h.jsonl", "i.png"]) {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let start = format!("{}/", folder.path().display());
    assert_eq!(complete_path(&start), loadable.map(|name| format!("{start}{name}")));
}

#[test]
fn a_sheet_or_a_row_past_the_limit_is_refused_as_that() {
    let numbered = |form: &str| {
        (0..1_200).map(|number| form.replace('#', &number.to_string())).collect::<String>()
    };
    let sheet = format!("Ann\n{}", numbered("Skill#x: Good\n"));
    let table = format!("name{}\nAnn{}\n", numbered(",skill#x"), numbered(",1"));
    for (name, text) in [("ann.txt", sheet), ("ann.csv", table)] {
        let error = error_of_loading(System::Fudge, name, text);
        assert!(error.contains("A sheet is limited to"), "{error}");
    }
}
