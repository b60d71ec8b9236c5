//! A fight at a glance.

use std::fmt::Write;

use ratatui::style::Color;

use super::harness::Gm;
use crate::{
    narrate::Lang,
    rules::System::{self, Fudge, Shadowrun},
};

/// The colour of the first letter of a text on the screen.
fn colour_of(gm: &Gm, text: &str) -> Color {
    let screen = gm.screen();
    let place = |(y, row): (usize, &str)| Some((row[..row.find(text)?].chars().count(), y));
    let (x, y) = screen.lines().enumerate().find_map(place).unwrap_or_else(|| panic!("{screen}"));
    gm.buffer()[(x as u16, y as u16)].fg
}

#[test]
fn fifteen_combatants_and_eight_results_fit_with_all_three_panes() {
    for system in System::ALL {
        let mut commands =
            "add Runner x5 pc attack=9\nadd Ganger x10\ndamage r5 5\nfight".to_owned();
        for number in 1..=8 {
            _ = write!(commands, "\nattack r1 g{number} +1 \"high ground\" defence +2 cover\nnext");
        }
        let mut gm = Gm::after(system, commands.trim_end_matches("\nnext"));
        gm.press("⎋");
        let screen = gm.screen();
        let halves = |side: usize| {
            screen
                .lines()
                .filter(|row| row.starts_with('┃'))
                .filter_map(move |row| row.split("┃│").nth(side))
        };
        assert_eq!(
            halves(0).filter(|row| row.contains("Runner") || row.contains("Ganger")).count(),
            15
        );
        for number in 1..=8 {
            assert!(halves(1).any(|row| row.contains(&format!("s Ganger {number}"))), "{screen}");
        }
        gm.sees("high ground");
        gm.sees("Timeline");
    }
}

#[test]
fn a_foes_hit_on_a_player_is_bad_news_and_a_players_hit_is_good() {
    let fight = "add Ann pc\nadd Orc\nattack Orc Ann rolled +2 / 0\nattack Ann Orc rolled +3 / 0";
    let gm = Gm::after(Fudge, fight);
    assert_eq!(Some(colour_of(&gm, "Orc hits Ann")), gm.theme.bad.fg);
    assert_eq!(Some(colour_of(&gm, "Ann hits Orc")), gm.theme.good.fg);
}

#[test]
fn a_row_shows_side_edge_and_opponent() {
    let fight = "add Kat pc edge=4\nadd Orc\nfight Kat=9 Orc=5\nattack Kat Orc rolled 0 / 0";
    Gm::after(Shadowrun, fight).sees("▶ ▎Kat  9•    ·   ·  4 →Orc");
}

#[test]
fn a_fact_that_does_not_fit_takes_a_spare_row_and_is_never_cut() {
    let fight = "add Kat pc\nadd Ganger x2\nfight Kat=20\ndamage Kat 6P\neffect Kat prone\ninterrupt Kat full";
    let gm = Gm::after(Shadowrun, fight);
    gm.sees("hurt -2");
    gm.sees("┃    prone, full defence");
    let crowded = Gm::after(Shadowrun, &format!("{fight}\nadd Guard x20"));
    crowded.sees("hurt -2  …┃");
}

#[test]
fn a_large_window_shows_the_whole_sheet_and_no_empty_timeline() {
    let gm = Gm { size: (160, 48), ..Gm::demo(Shadowrun, Lang::En) };
    gm.sees("Pistol: 8P, AP -1, Accuracy 7, SA");
    let screen = gm.screen();
    let below = screen.lines().skip_while(|row| !row.contains("Timeline")).count();
    assert!(below <= 15, "{screen}");
}

#[test]
fn every_size_can_be_drawn_with_any_pane_in_front() {
    for (system, lang) in System::ALL.into_iter().zip(Lang::ALL) {
        for keys in ["", "⇥", "⇥⇥", "f", "f⇥⇥+z", "f⇥⇥--", "⏎"] {
            let mut gm = Gm::demo(system, lang);
            gm.press(keys);
            for size in
                [(1, 1), (12, 30), (25, 9), (40, 12), (69, 17), (70, 18), (150, 20), (200, 60)]
            {
                gm.size = size;
                assert_eq!(gm.buffer().area.width, size.0);
            }
        }
    }
}
