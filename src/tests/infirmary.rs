//! The timeline between fights, and the keys that move the clock.

use super::harness::{Gm, run};
use crate::rules::System::Fudge;

const WARD: &str = "add Osk pc\nadd Mirra pc\nadd Yeva pc medicine=Great\ndamage Osk Mirra 7\n\
    treat Osk by Yeva rolled 0";

/// The row of the timeline that begins with this name.
fn lane(gm: &Gm, name: &str) -> String {
    let screen = gm.screen();
    let row = screen.lines().rfind(|row| row.starts_with(&format!("│ {name}")));
    row.unwrap_or_else(|| panic!("no {name} in:\n{screen}")).into()
}

#[test]
fn treatment_looks_different_from_neglect() {
    let gm = Gm::after(Fudge, WARD);
    let treated = lane(&gm, "Osk");
    assert!(treated.contains("++◆──") && treated.contains("roll again day 3"), "{treated}");
    let neglected = lane(&gm, "Mirra");
    assert!(neglected.contains("══X") && neglected.contains("dies day 8, Yeva 62%"), "{neglected}");
}

#[test]
fn the_axis_is_dated_and_stays_as_it_is_whoever_is_hurt() {
    let mut gm = Gm::after(Fudge, &format!("load sessions/calendar.toml\n{WARD}\nadd Alexandrina"));
    let axis = |gm: &Gm| gm.screen().lines().find(|row| row.contains(" now")).unwrap().to_owned();
    let before = axis(&gm);
    assert!(before.contains("25 Lea") && before.contains("2 Firstice"), "{before}");
    gm.press(":damage Alexandrina 9⏎");
    assert_eq!(axis(&gm), before);
    assert!(lane(&gm, "Alex").contains("■X"));
}

#[test]
fn a_death_beyond_the_axis_is_still_marked() {
    let gm = Gm::after(Fudge, "rule wound-week 30d\nadd Ann\ndamage Ann 5");
    assert!(lane(&gm, "Ann").contains("─…X"));
}

#[test]
fn like_lanes_share_a_row_and_the_dead_leave() {
    let mut gm = Gm::after(
        Fudge,
        "add Orc x5 side=none\ndamage o2 5\nadvance 9s\ndamage o4 o5 5\ndamage o1 9",
    );
    gm.sees("│ Orc 2,4–5 ");
    gm.press("D!");
    assert!(!gm.screen().contains("│ Orc 1"));
}

#[test]
fn a_skip_key_stops_where_a_player_needs_another_roll() {
    let mut gm = Gm::after(Fudge, WARD);
    gm.press("W");
    assert_eq!(gm.state()["elapsed"], 2 * 86_400);
    gm.sees("Osk needs another treatment");
}

#[test]
fn a_skip_that_kills_anyone_says_so_first_and_no_digit_confirms_it() {
    let mut gm = Gm::after(Fudge, "add Orc x2\ndamage orcs 7");
    gm.press(":advance 2w⏎");
    gm.sees("the death of Orc 1–2, the first in 7d 3h");
    gm.press("1234567890");
    assert_eq!(gm.state()["characters"][0]["status"], "dying");
}

#[test]
fn t_offers_the_triages_choice() {
    let mut gm = Gm::after(Fudge, &format!("{WARD}\nherb Moss level=Superb speed=1d doses=2"));
    gm.sees("Moss 2 · Forest Herb");
    gm.press("t");
    gm.sees(":treat Mirra by Yeva with Moss");
    gm.sees("success 81%");
}

#[test]
fn enter_opens_a_patients_schedule() {
    let mut gm = Gm::after(Fudge, WARD);
    gm.press("⇥⇥j⏎");
    gm.sees("Day 3, 08:00 (in 2d): the treatment ends");
    gm.sees("Day 17, 11:00 (in 16d 3h): dead");
}

#[test]
fn someone_stabilised_is_not_called_dying() {
    let mut gm =
        Gm::after(Fudge, "add Ann pc\nadd Doc\ndamage Ann 9\ntreat Ann by Doc rolled ++++");
    assert!(gm.screen().lines().any(|row| row.contains("›") && row.contains("stable")));
    gm.press("H");
    assert_eq!(gm.state()["elapsed"], 3_600);
}

#[test]
fn a_light_wound_that_closes_is_no_promise_of_getting_better() {
    let mut session = super::harness::played(Fudge, "add Ann\ndamage Ann 3\nadvance 4d");
    run(&mut session, "damage Ann 5").unwrap();
    let state = super::harness::state(&session);
    assert_eq!(state["timeline"][0]["text"], "Ann: a light wound closes in 3d");
}

#[test]
fn the_party_comes_first_and_the_foes_share_a_row() {
    let wounds = "add Orc x3\nadd Ann pc\nadd Squire side=party\ndamage o1 9\ndamage o2 5\ndamage o3 3\n\
        damage Ann Squire 3\nherb Moss level=Good speed=1d doses=0\nherb Fern level=Good speed=1d doses=2";
    let mut gm = Gm::after(Fudge, wounds);
    let screen = gm.screen();
    let names: Vec<_> = screen
        .lines()
        .filter_map(|row| Some(row.strip_prefix("│ ")?.split_once('┃')?.0.trim()))
        .collect();
    assert_eq!(names, ["Ann", "Squire", "3 foes"]);
    gm.sees("herbs: Fern 2 · Forest Herb");
    gm.press("⇥⇥G⏎");
    gm.sees("── Orc 3");
}

#[test]
fn the_header_holds_only_a_death_or_what_falls_due_within_a_day() {
    let header = |commands| Gm::after(Fudge, commands).screen().lines().next().unwrap().to_owned();
    assert!(!header("remind 3d the ferry").contains("ferry"));
    assert!(header("remind 3h the ferry").contains("ferry"));
    assert!(!header("add Orc\ndamage Orc 5").contains("dies"));
    assert!(header("add Ann pc\ndamage Ann 5").contains("dies"));
}

#[test]
fn a_skip_that_is_cut_short_keeps_the_throws_that_were_made_for_it() {
    let ward = "add Ann pc first-aid=5 logic=4\nadd Bo pc\ndamage Bo 13P\ncare";
    let mut gm = Gm::after(crate::rules::System::Shadowrun, ward);
    gm.press("H");
    gm.sees("Ann treats Bo, 9 dice:");
    gm.press("0⏎0⏎0⏎1");
    assert_eq!(gm.state()["elapsed"], 120);
    assert_eq!(gm.state()["characters"][1]["status"], "dying");
}

#[test]
fn wounds_that_change_at_one_moment_are_told_once() {
    let mut gm = Gm::after(Fudge, "add Orc\ndamage Orc wound\ndamage Orc wound\nadvance 7d");
    gm.press("⇥⏎");
    gm.sees("Orc is unhurt");
    assert!(!gm.screen().contains("still"), "{}", gm.screen());
}

#[test]
fn an_empty_timeline_that_fills_the_screen_has_its_border() {
    let mut gm = Gm::after(Fudge, "add Ann pc");
    gm.press("⇥⇥z");
    gm.sees("┏ Timeline");
    gm.sees("No wounds to watch");
}
