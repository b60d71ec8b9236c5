//! The field on the screen.

use serde_json::json;

use super::harness::{Gm, play, played, run};
use crate::{
    app::GameScreen,
    host::Seat,
    narrate::Lang,
    rules::System::{self, Fudge},
};

const SKIRMISH: &str = "rule action-points 6\nfield 9x6\nadd Ann pc\nadd Orc x2\nplace Ann 1,1
place o1 5,1\nplace o2 9,6\nwall 2,2\nrough 3,2\nfight Ann=3 o1=2 o2=1";

fn at(gm: &Gm, index: usize) -> serde_json::Value {
    gm.state()["characters"][index]["at"].clone()
}

#[test]
fn a_move_is_steered_with_its_reach_and_cost_in_view_and_is_one_entry() {
    let mut gm = Gm::after(Fudge, SKIRMISH);
    let entries = gm.state()["entries"].as_u64().unwrap();
    gm.press("M→→");
    gm.sees("▶AN │ • [ • ] 3 │o1 │");
    gm.sees("Ann moves to 3,1 for 2");
    gm.press("⏎");
    assert_eq!(at(&gm, 0), json!([3, 1]));
    assert_eq!(gm.state()["entries"], entries + 1);
    gm.sees("Ann   +3  ···  4");
}

#[test]
fn tab_goes_for_the_nearest_foe_on_either_layout() {
    for keys in ["M⇥⏎", "Ьдддд⏎"] {
        let mut gm = Gm::after(Fudge, SKIRMISH);
        gm.press(keys);
        assert_eq!(at(&gm, 0), json!([4, 1]));
    }
}

#[test]
fn a_refused_hex_keeps_the_cursor_and_says_why() {
    let mut gm = Gm::after(Fudge, SKIRMISH);
    gm.press("M→↓⏎");
    gm.sees("2,2 is a wall");
    gm.press("←⏎");
    assert_eq!(at(&gm, 0), json!([1, 2]));
}

#[test]
fn the_marked_are_placed_together_and_the_pen_draws_in_one_entry() {
    let mut gm = Gm::after(Fudge, "field 6x4\nadd Orc x2");
    gm.press("mmP→↓⏎");
    assert_eq!([at(&gm, 0), at(&gm, 1)], [json!([2, 2]), json!([3, 2])]);
    gm.press("T⇥↓ →→");
    gm.sees(":rough 3,3 4,3 5,3");
    gm.press("⏎");
    gm.sees("│~~~│~~~│~~~│");
    gm.press("u");
    assert!(!gm.screen().contains("~~~"));
}

#[test]
fn a_key_swaps_it_at_80_columns_and_a_wide_window_keeps_it() {
    let mut gm = Gm::after(Fudge, SKIRMISH);
    gm.sees(" Field ");
    gm.press("F");
    assert!(!gm.screen().contains(" Field "));
    gm.size = (120, 30);
    gm.sees(" Field ");
    gm.theme.ascii = true;
    assert!(gm.screen().is_ascii());
}

#[test]
fn with_no_field_its_keys_offer_to_lay_one_out() {
    let mut gm = Gm::after(Fudge, "add Ann");
    gm.press("M8x5⏎");
    gm.sees("8x5, 2m");
}

#[test]
fn a_large_field_scrolls_to_whoever_has_the_turn_at_any_size() {
    for system in System::ALL {
        let far = "field 200x200\nadd Ann pc\nadd Orc\nplace Ann 1,1\nplace Orc 200,200\nfight Ann=9 Orc=8";
        let mut gm = Gm::after(system, far);
        gm.sees("▶AN");
        gm.press(" ");
        gm.sees("▶or");
        gm.press("M");
        for size in [(1, 1), (9, 9), (12, 30), (40, 12), (70, 18), (120, 14), (200, 60)] {
            gm.size = size;
            assert_eq!(gm.buffer().area.width, size.0);
        }
    }
}

#[test]
fn tokens_tell_namesakes_apart_and_show_wounds() {
    let gm = Gm::after(
        Fudge,
        "field 9x1\nadd Kat pc\nadd Kane pc\nadd Orc x10\nplace Kat 1,1
place Kane 2,1\nplace o10 3,1\ndamage Kane 3\ndamage o10 9\nfight",
    );
    gm.sees("KN▃");
    gm.sees("o10█");
}

#[test]
fn tab_changes_only_the_ground_that_is_drawn_next() {
    let mut gm = Gm::after(Fudge, "field 6x4");
    gm.press("T →⇥→ →⏎");
    gm.sees("│███│███│~~~│~~~│");
}

#[test]
fn action_points_are_those_of_the_next_turn() {
    let fight = "rule action-points 6\nadd Ann pc\nadd Orc\nfight Ann=2 Orc=1\nattack Ann Orc rolled -2 / 2";
    let mut gm = Gm::after(Fudge, fight);
    gm.sees("Ann +2  ···  3");
    gm.press(" ");
    gm.sees("Ann +2  ···  6");
}

#[test]
fn beside_the_field_the_log_keeps_six_rows_and_in_a_large_window_the_hexes_grow() {
    let mut gm = Gm::demo(Fudge, Lang::En);
    let screen = gm.screen();
    let below_the_title = screen.lines().skip_while(|row| !row.starts_with("┌ Rolls")).skip(1);
    assert_eq!(below_the_title.take_while(|row| row.starts_with('│')).count(), 6, "{screen}");
    gm.size = (160, 48);
    gm.sees("│Mirra│ Osk │");
}

#[test]
fn players_see_the_field_without_the_hidden_or_the_secret() {
    let open = "field 9x6\nadd Ann pc\nadd Orc\nplace Ann 1,1\nplace Orc 5,5\nfight Ann=2 Orc=1";
    let screen = |secrets: &str| {
        let mut session = played(Fudge, open);
        play(&mut session, secrets);
        run(&mut session, "move Ann 4,1").unwrap();
        Gm::at(GameScreen::follow(session, Seat::Players, Lang::En), Lang::En).screen()
    };
    assert!(screen("").contains("▶AN"));
    let secrets = "add Spy hidden\nplace Spy 2,1\nsecret rough 3,1\nsecret move Orc 6,5";
    assert_eq!(screen(secrets), screen(""));
}

#[test]
fn fatigue_shows_as_it_grows_and_help_has_the_tables() {
    let mut gm =
        Gm::after(Fudge, "rule fatigue constitution\nadd Ann pc\nfight\nset Ann fatigue=5");
    gm.sees("tired -1");
    gm.sees("Ann: fatigue 5/8");
    gm.size = (80, 99);
    gm.press("?/tables");
    for text in
        ["Legendary\u{a0}+4", "Mediocre to Good", "5–6    severe wound: 2 boxes, penalty -2"]
    {
        gm.sees(text);
    }
}
