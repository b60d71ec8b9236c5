//! Several characters at once, and the prompt's help, by the keys.

use super::harness::{Gm, played, run};
use crate::{
    app::GameScreen,
    host::Seat,
    narrate::Lang,
    rules::System::{Fudge, Shadowrun},
};

const AMBUSH: &str = "add Kat pc perception=3\nadd Moth pc\nadd Guard x4\nfight party=9 guards=12";

#[test]
fn a_squads_surprise_takes_at_most_twenty_keys() {
    let keys = ":surprise guards⏎";
    assert!(keys.chars().count() <= 20);
    let mut gm = Gm::after(Shadowrun, AMBUSH);
    gm.press(keys);
    assert_eq!(gm.state()["entries"], 5);
    assert_eq!(gm.screen().matches("surprise test").count(), 4);
}

#[test]
fn a_partys_perception_takes_at_most_twenty_five_keys_and_asks_each_player() {
    let keys = ":roll party Perception⏎";
    assert!(keys.chars().count() <= 25);
    let mut gm = Gm::after(Shadowrun, AMBUSH);
    gm.press(keys.trim_end_matches('⏎'));
    gm.sees("Success: Kat 91% · Moth 56%");
    gm.press("⏎");
    gm.sees("Kat rolls 6 dice");
    gm.press("2⏎");
    gm.sees("Moth rolls 2 dice");
    gm.press("0⏎");
    gm.sees("5 Kat, Perception           success +1");
    gm.sees("Moth, Perception          failure -1");
}

#[test]
fn what_is_alike_for_several_is_told_once() {
    let mut session = played(Fudge, "add Guard x4\nadd Ann");
    assert_eq!(run(&mut session, "effect all wet -1").unwrap()["text"], "Guard 1–4, Ann: wet -1");
    assert_eq!(
        run(&mut session, "damage g1,g3-4 3").unwrap()["text"],
        "Guard 1, Guard 3–4: wounded, -1"
    );
}

#[test]
fn players_cannot_tell_that_a_group_had_hidden_members() {
    let screen = |commands: &str| {
        let session = played(
            Fudge,
            &format!("{commands}\ndamage foes 3\nroll foes Will vs Poor rolled +1 / +1 / +1"),
        );
        Gm::at(GameScreen::follow(session, Seat::Players, Lang::En), Lang::En).screen()
    };
    assert_eq!(screen("add Orc\nadd Spy x2 hidden"), screen("add Orc"));
}

#[test]
fn marked_rows_start_a_command() {
    let mut gm = Gm::after(Fudge, "add Orc x3");
    gm.press("mjm");
    gm.sees("+ Orc 3");
    gm.press("d3⏎");
    gm.sees("Orc 1, Orc 3: wounded");
    gm.press("gmm:remove⏎");
    assert_eq!(gm.state()["characters"].as_array().unwrap().len(), 1);
}

#[test]
fn the_preview_warns_before_enter() {
    let mut gm = Gm::after(Fudge, "add Ann\nadd Orc\ndamage Ann 7");
    gm.press(":attack Ann Orc");
    gm.sees("Ann has fallen");
    gm.sees("hits ");
}

#[test]
fn tab_offers_the_likeliest_target_first() {
    let mut gm = Gm::after(Fudge, "add Ann pc\nadd Bob pc\nadd Orc x3\ndamage o1 7\nfight Ann=9");
    gm.press("a⇥");
    gm.sees(":attack Ann \"Orc 2\"");
    gm.press("⎋:engage Ann o3⏎a⇥");
    gm.sees(":attack Ann \"Orc 3\"");
}

#[test]
fn a_step_back_or_esc_loses_no_initiative() {
    let mut gm = Gm::after(Shadowrun, "add Kat pc\nadd Moth pc\nadd Rook pc");
    gm.press("f11⏎12⏎↑↑⌫7⏎⏎⎋");
    assert_eq!(gm.state()["entries"], 3);
    gm.press("f⏎⏎13⏎");
    let scores = |gm: &Gm| {
        [0, 1, 2].map(|index| gm.state()["characters"][index]["initiative"].as_i64().unwrap())
    };
    assert_eq!(scores(&gm), [17, 12, 13]);
    gm.press("i5⏎↑6⏎8⏎⎋");
    assert_eq!(scores(&gm), [6, 8, 13]);
}

#[test]
fn a_players_job_asks_for_their_dice_on_a_short_skip_only() {
    let mut gm = Gm::after(Shadowrun, "add Kat pc\nextended Kat 20 vs 99 every 1h as van");
    gm.press("H");
    gm.sees("Kat works on, 20 dice");
    gm.press("4⏎");
    assert_eq!(gm.state()["jobs"][0]["hits"], 4);
    gm.press(":advance 3h⏎*⏎:advance 4h⏎");
    assert_eq!(gm.state()["elapsed"], 8 * 3_600);
}
