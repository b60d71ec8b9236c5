//! Before, keys, after.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde_json::json;

use super::harness::{Gm, played};
use crate::{
    app::{GameScreen, Input, Mode, TerminalRequest},
    narrate::Lang,
    rules::System::{Fudge, Shadowrun},
    session::{CalledDice, FullIntent, Intent, Reach},
};

const STREET: &str =
    "add Kat attack=12\nweapon Kat Gun dv=8P accuracy=6\nadd Ganger x3\nfight Kat=30";
const DUEL: &str = "add Ann pc\nadd Orc\nfight Ann=1 Orc=2";

#[test]
fn the_commonest_commands_take_only_these_keys() {
    for (keys, typed) in [
        (" ", "next"),
        ("u", "undo"),
        ("AGanger x6⏎", "add Ganger x6"),
        ("dg3 6P⏎", "damage g3 6P"),
        ("ag3⏎", "attack Kat g3"),
    ] {
        let mut gm = Gm::after(Shadowrun, STREET);
        gm.press(keys);
        assert_eq!(&*gm.game().host.session().typed(5).unwrap(), typed);
        assert!(matches!(gm.game().mode, Mode::Browse), "{keys} left something open");
    }
}

#[test]
fn a_bare_amount_goes_to_the_selected_character() {
    let mut gm = Gm::after(Fudge, DUEL);
    gm.press("jd5⏎");
    assert_eq!(gm.state()["characters"][0]["status"], "severe");
}

#[test]
fn a_player_is_asked_for_dice_and_the_whole_is_one_entry() {
    let mut gm = Gm::after(Fudge, DUEL);
    gm.press("aann with sword rolled +3⏎");
    gm.sees("Ann defends, 4dF:");
    gm.press("+7⏎");
    gm.sees("not 4 FUDGE dice");
    gm.press("-1⏎");
    assert_eq!(
        (&gm.state()["entries"], &gm.state()["characters"][0]["status"]),
        (&json!(4), &json!("incapacitated"))
    );
}

#[test]
fn escape_and_control_c_cancel_and_never_quit() {
    let mut gm = Gm::after(Fudge, DUEL);
    assert_eq!(gm.press("aann⏎⎋aann⏎⌃c⌃c⎋"), None);
    assert_eq!(gm.state()["entries"], 3);
    assert_eq!(gm.press("q"), Some(TerminalRequest::Quit));
}

#[test]
fn each_shadowrun_round_asks_for_the_players_scores() {
    let mut gm = Gm::after(Shadowrun, "add Ann pc\nadd Bob pc\nfight Ann=5 Bob=4");
    gm.press("  ");
    gm.sees("Ann, initiative");
    gm.press("17⏎23⏎");
    assert_eq!(
        gm.state()["fight"],
        json!({ "round": 2, "pass": 1, "turn": "Bob", "order": ["Bob", "Ann"] })
    );
    gm.press("i30⏎⏎");
    assert_eq!(
        (&gm.state()["fight"]["turn"], &gm.state()["characters"][1]["initiative"]),
        (&json!("Ann"), &json!(23))
    );
}

#[test]
fn a_skip_that_would_kill_a_player_asks_first() {
    for (answer, status, elapsed) in [
        ("yнд⏎3456⎋", "incapacitated", 0),
        ("1", "dying", 604_800),
        ("2", "dying", 615_540),
        ("!", "dead", 1_209_600),
    ] {
        let mut gm = Gm::after(Fudge, "add Ann pc\ndamage Ann 7");
        gm.press(":advance 2w⏎");
        gm.sees("Ann dies in 7d 3h");
        gm.press(answer);
        assert_eq!(
            (&gm.state()["characters"][0]["status"], &gm.state()["elapsed"]),
            (&json!(status), &json!(elapsed))
        );
    }
}

#[test]
fn a_refused_line_stays_in_the_prompt() {
    let mut gm = Gm::after(Fudge, DUEL);
    gm.press(":damage Anna 3⏎");
    gm.sees(":damage Anna 3");
    gm.sees("Did you mean Ann?");
    gm.press("←←⌫⏎");
    assert_eq!(gm.state()["characters"][0]["status"], "wounded");
}

#[test]
fn tab_completes_commands_names_traits_weapons_and_herbs() {
    let mut gm = Gm::after(Fudge, "add \"Dr Quinn\" lockpicking=Good\nadd Orc");
    for (keys, line) in [
        (":att⇥d⇥o⇥wi⇥gr⇥", ":attack \"Dr Quinn\" Orc with Greatsword"),
        (":roll d lo⇥", ":roll d lockpicking"),
        (":treat o by d with ⇥", "with \"Forest Herb\""),
        (":load sessions/fudge-p⇥", ":load sessions/fudge-party.toml"),
        (":rule wound-⇥⇥", ":rule wound-week"),
    ] {
        gm.press(keys);
        gm.sees(line);
        gm.press("⎋");
    }
}

#[test]
fn history_reaches_back_into_the_log() {
    let mut gm = Gm::after(Fudge, DUEL);
    gm.press(":odds Good vs Fair⏎⎋:↑");
    gm.sees(":odds Good vs Fair");
    gm.press("↑");
    gm.sees(":fight Ann=1 Orc=2");
}

#[test]
fn a_paste_never_runs_and_loses_its_escapes() {
    let mut gm = Gm::after(Fudge, DUEL);
    gm.app.handle(&Input::Paste("note a\u{1b}[2J\u{202e}\rend\r".into()));
    gm.sees(":note a end");
    assert_eq!(gm.state()["entries"], 3);
}

#[test]
fn an_evening_can_be_played_on_a_russian_layout() {
    let mut gm = Gm::at(GameScreen::live(played(Fudge, ""), Lang::Ru), Lang::Ru);
    gm.press("ФТебур игрок сила=Хорошая медицина=Супер⏎ФОрк х2⏎а++++⏎фо2 с меч выпало +2 / 0⏎та");
    gm.press("↓↓еТебур⏎0⏎ВгГЖзаметка ёж⏎.ёж⏎");
    gm.sees("Найдено");
    assert_eq!((&gm.state()["entries"], &gm.state()["elapsed"]), (&json!(11), &json!(86_400)));
    assert_eq!(gm.press("й"), Some(TerminalRequest::Quit));
}

#[test]
fn replay_jumps_plays_and_searches_without_writing() {
    let mut gm = Gm::demo(Fudge, Lang::En);
    let before = gm.state();
    let present = gm.screen();
    gm.press("Rg⇟");
    gm.sees("612 AR, 21:00 · Heron waxing · Round 1");
    gm.press("/ferry roof⏎");
    gm.sees("612 AR, 17:30 · Round 1");
    gm.press("]");
    gm.sees("Round 2");
    gm.press("cg⏎ ");
    while gm.app.wakes_after().is_some() {
        gm.app.handle(&Input::Tick);
    }
    assert_eq!(gm.game().panes.position(), gm.game().host.session().story().len());
    gm.press("uadf⎋");
    assert_eq!((gm.state(), gm.screen()), (before, present));
}

#[test]
fn a_break_of_six_hours_starts_an_evening() {
    let mut session = played(Fudge, "");
    for (text, hours) in [("one", 0), ("two", 5), ("three", 11), ("four", 12)] {
        let note = Intent::Act(crate::rules::Action::Note(text.into()));
        let request = FullIntent {
            intent: &note,
            secret: false,
            past: None,
            dice: CalledDice::default(),
            heard: &[],
        };
        let operation = session.propose(request, Reach::ToTheEnd).unwrap().operation;
        session.commit(text, None, operation, hours * 3_600).unwrap();
    }
    assert_eq!(session.evenings(), [0..2, 2..4]);
}

#[test]
fn the_active_one_of_two_hundred_stays_in_view() {
    let mut gm = Gm::after(Fudge, "add Rat x200\nfight");
    for keys in [" "; 45].into_iter().chain(["G", "g"]) {
        gm.press(keys);
        gm.sees(&format!("▶  {} ", gm.state()["fight"]["turn"].as_str().unwrap()));
    }
}

#[test]
fn treating_starts_with_the_worst_off_and_the_best_healer() {
    let mut gm = Gm::after(
        Shadowrun,
        "load sessions/shadowrun-party.toml\ndamage Kat 8S\ndamage Moth 3S\ndamage Rook 9P",
    );
    gm.press("t⇥");
    gm.sees(":treat Rook by Moth");
}

#[test]
fn a_likely_range_does_not_shrink_by_a_unit_in_a_round() {
    Gm::after(Shadowrun, "add Ann pc\ndamage Ann 1S\nadvance 1r").sees("likely whole in 1h");
}

#[test]
fn a_defender_may_interrupt_when_asked_for_dice() {
    let mut gm = Gm::after(Shadowrun, "add Ann pc\nadd Thug attack=8\nfight Thug=20 Ann=15");
    gm.press("aann rolled 1⏎full⏎");
    gm.sees("Ann defends, 9 dice:");
    gm.press("4⏎");
    gm.sees("Thug misses Ann");
    assert_eq!(gm.state()["characters"][0]["initiative"], 5);
}

#[test]
fn a_defender_is_offered_only_the_interrupts_that_help() {
    let fight = "add Ann pc gymnastics=3\nadd Thug attack=8\nweapon Thug Gun dv=8P modes=FA clip=40
weapon Thug Club dv=6P reach=1\nfight Thug=20 Ann=15";
    for (attack, offer) in [
        ("attack Thug Ann with Club", "Or first: full, dodge."),
        ("attack Thug Ann with Gun", "Or first: full."),
        ("suppress Thug Ann", "Or first: dirt."),
    ] {
        let mut gm = Gm::after(Shadowrun, fight);
        gm.press(&format!(":{attack} rolled 3⏎"));
        gm.sees(offer);
    }
}

#[test]
fn a_long_entry_keeps_its_headline_in_view() {
    let mut gm = Gm::demo(Shadowrun, Lang::En);
    gm.press("abrick rolled 1 / 1⏎:edge kat reroll rolled 9 / 0⏎");
    for text in ["Kat spends Edge", "Kat hits Brick", "Brick is DYING"] {
        gm.sees(text);
    }
}

#[test]
fn alt_edits_by_word_and_is_otherwise_escape_and_a_key() {
    let alt = |letter| Input::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT));
    let mut gm = Gm::after(Fudge, DUEL);
    gm.press(":note one two");
    for letter in ['b', 'b', 'f', 'd'] {
        gm.app.handle(&alt(letter));
    }
    gm.sees(":note one\n");
    gm.app.handle(&alt('n'));
    assert_eq!(gm.state()["fight"]["turn"], "Ann");
}

#[test]
fn a_search_goes_round_a_long_log_in_both_directions() {
    let notes: Vec<_> = (1..=200).map(|number| format!("note <{}>", number % 90)).collect();
    let mut gm = Gm::after(Fudge, &notes.join("\n"));
    for entry in [154, 64, 154] {
        gm.press("/<64>⏎");
        assert_eq!(gm.game().panes.entry, Some(entry - 1));
    }
    gm.press("⎋R");
    for entry in [65, 155, 65] {
        gm.press("/<65>⏎");
        assert_eq!(gm.game().panes.position(), entry);
    }
    gm.press("/<90>⏎");
    gm.sees("is not in the log");
}

#[test]
fn a_sentence_typed_with_no_prompt_does_not_skip_a_week_over_a_wound() {
    let mut gm = Gm::after(Fudge, "add Lev pc\nadd Wolf\ndamage Lev severe");
    gm.press("W");
    gm.sees("worse off");
    gm.press("olf bites Lev");
    assert_eq!(gm.state()["elapsed"], 0);
    gm.press("1");
    assert_eq!(gm.state()["elapsed"], 7 * 86_400 - 60);
}

#[test]
fn a_skip_asks_before_a_crash_that_it_would_end_in() {
    let mut gm = Gm::after(Shadowrun, "add Ann pc body=11\ndrug Ann cram");
    gm.press("H");
    gm.sees("Ann: wounded in 1h");
    assert_eq!(gm.state()["elapsed"], 0);
}

#[test]
fn one_key_takes_a_suggestion_and_enter_runs_it() {
    let mut gm = Gm::after(Fudge, "add Bandit x4");
    gm.press(":damage Bandit 3⏎");
    gm.sees("damage Bandit 3 3");
    gm.press("⇥⇥");
    assert_eq!(gm.state()["entries"], 1);
    gm.press("⏎");
    assert_eq!(&*gm.game().host.session().typed(2).unwrap(), "damage Bandit 3 3");
}

#[test]
fn the_interrupts_on_offer_do_not_tell_that_an_attack_is_harmless() {
    let mut gm = Gm::after(
        crate::rules::System::Shadowrun,
        "add Ann pc\nadd Thug attack=0\nfight Ann=20 Thug=9",
    );
    gm.press(":attack Thug Ann⏎");
    gm.sees("Or first: full");
}
