//! The start screen's form.

use tempfile::TempDir;

use super::harness::Gm;
use crate::{
    app::{GamesFolder, Menu, Screen},
    rules::System,
};

fn start_screen() -> (Gm, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut gm = Gm::after(System::Fudge, "");
    gm.app.preferences.games = GamesFolder(folder.path().into());
    gm.app.screen = Screen::Menu(Menu::start(&gm.app.preferences).into());
    (gm, folder)
}

#[test]
fn it_asks_for_the_date_a_party_and_the_house_rules() {
    let (mut gm, _folder) = start_screen();
    gm.press("j⏎Docks↓2076-05-01 22:30↓sessions/shadowrun-p⇥↓ ↓↓steady");
    insta::assert_snapshot!(gm.screen());
    gm.press("⏎");
    let state = gm.state();
    assert_eq!([&state["title"], &state["clock"]], ["Docks", "2076-05-01 22:30"]);
    assert_eq!([&state["rules"]["glitch"], &state["rules"]["extended"]], ["over-half", "steady"]);
    assert_eq!(state["characters"][0]["name"], "Kat");
}

#[test]
fn a_mistake_is_named_and_leaves_no_file() {
    let (mut gm, folder) = start_screen();
    gm.press("⏎Road↓40 Reaping 600↓sessions/calendar.toml⏎");
    gm.sees("Reaping has no day 40");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
    gm.press("⌃u4 Reaping 600⏎");
    assert_eq!(gm.state()["clock"], "4 Reaping 600 AR, 08:00");
}

#[test]
fn the_form_takes_names_and_files_and_the_start_screen_shows_the_party() {
    let (mut gm, _folder) = start_screen();
    gm.press("⏎Salt↓↓Old Ann, St. John, sessions/fudge-par⇥");
    gm.sees("Damage for each wound");
    gm.press("⏎⎋:title The Salt Road⏎");
    assert_eq!(gm.state()["characters"].as_array().unwrap().len(), 6);
    gm.app.screen = Screen::Menu(Menu::start(&gm.app.preferences).into());
    gm.press("k");
    for text in ["The Salt Road", "FUDGE · Day 1, 08:00 · played 20", "Old Ann, St. John, Ingvar"]
    {
        gm.sees(text);
    }
}
