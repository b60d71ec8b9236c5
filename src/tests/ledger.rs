//! Purses on the screen, in the players' view and in a spreadsheet.

use super::harness::{Gm, played};
use crate::{
    app::GameScreen,
    host::Seat,
    narrate::{Lang, Narrator},
    rules::{System::Fudge, ledger::State},
    view::Audience,
};

const PARTY: &str = "add Ann pc\nadd Bob pc\ngive party 3 rations\nupkeep party 1 ration every day";

#[test]
fn the_timeline_shows_when_the_food_runs_out_and_a_skip_stops_there_once() {
    let mut gm = Gm::after(Fudge, PARTY);
    gm.sees("none left day 5, Ann, Bob");
    gm.press("W");
    gm.sees("not enough rations");
    assert_eq!(gm.state()["elapsed"], 4 * 86_400);
    gm.press("W");
    assert_eq!(gm.state()["elapsed"], 11 * 86_400);
}

#[test]
fn players_see_their_own_things_by_their_own_count() {
    let commands = format!(
        "{PARTY}\nadd Orc\ngive Orc 7 gems\nsecret give Ann 50 gold for treason\ngive Ann 2 gold\n\
         secret upkeep Ann 1 gold every 1h for blackmail\nupkeep Ann 1 gold every 1w\nupkeep Ann gold off\nadvance 1d"
    );
    let mut players =
        Gm::at(GameScreen::follow(played(Fudge, &commands), Seat::Players, Lang::En), Lang::En);
    players.sees("Ann: +2 gold, now 2");
    players.press("⇥z");
    players.sees("no more upkeep of 1 gold every 1w");
    assert!(
        !["gems", "treason", "blackmail"].iter().any(|secret| players.screen().contains(secret))
    );
    players.press("⎋⏎");
    players.sees("2 gold");
    players.sees("upkeep of 1 ration every 1d");
}

#[test]
fn a_spreadsheet_takes_no_text_for_a_formula_and_has_one_row_for_a_run_of_upkeep() {
    let commands = "add \"@Ann\" pc\ngive @Ann 9 gold for =HYPERLINK(\"x\", \"y\")\nupkeep @Ann 2 gold every 1d for -inn\n\
                    advance 1d\nadvance 1d\nadvance 1w";
    let session = played(Fudge, commands);
    let game = session.game();
    let sheet =
        Lang::En.ledger_csv(&game.ledger.lines_since(&State::default()), &game.almanac).unwrap();
    assert_eq!(
        String::from_utf8(sheet).unwrap(),
        "\u{feff}Date,Who,Thing,Change,Left,To or from,Reason,Instalments,Short\n\
         \"Day 1, 08:00\",'@Ann,gold,9,9,,\"'=HYPERLINK(\"\"x\"\", \"\"y\"\")\",0,0\n\
         \"Day 10, 08:00\",'@Ann,gold,-9,0,,'-inn,9,9\n"
    );
}

#[test]
fn a_secret_inside_a_skip_does_not_split_the_upkeep_that_players_are_told() {
    let told = |then: &str| {
        let script =
            format!("add Ann pc\ngive Ann 9 gold\nupkeep Ann 1 gold every day\nadvance 4d\n{then}");
        let session = played(Fudge, &script);
        let narrator = Narrator { lang: Lang::En, system: Fudge };
        let mut lines = vec![];
        let walked = Audience::Players.walk(&session, 0..session.story().len(), |_, reports, _| {
            lines.extend(narrator.lines(&reports).into_iter().map(|line| line.text));
            std::ops::ControlFlow::Continue(())
        });
        walked.unwrap();
        lines
    };
    for ago in ["1h", "2d"] {
        assert_eq!(told(&format!("secret insert {ago} ago note a shadow passes")), told(""));
    }
}
