//! Squads and scenes on the screen, and the keys that each may take.

use super::harness::{Gm, played, whole_story};
use crate::{
    app::{GameScreen, Input},
    host::{Caller, Host, Request, Seat, Topic},
    narrate::{Lang, Markup, Narrator},
    rules::System::{self, Fudge, Shadowrun},
    view::{Audience, ChapterTitle},
};

const PARTY: &str =
    "add Kat pc body=5 armour=12\nadd Moth pc magic=6 spellcasting=6\nweapon Kat assault rifle";

/// A GM who rolls every die, so that no key is for dice.
fn gm(system: System, commands: &str) -> Gm {
    let mut gm = Gm::after(system, commands);
    gm.app.preferences.ask_dice = false;
    gm
}

fn last_typed(gm: &Gm) -> String {
    let session = gm.game().host.session();
    session.typed(session.entry_count() as u32).unwrap().to_string()
}

fn typed(gm: &Gm) -> &str {
    gm.game().prompt().unwrap().text()
}

#[track_caller]
fn press_at_most(gm: &mut Gm, budget: usize, keys: &str) {
    assert!(keys.chars().count() <= budget, "{keys}");
    gm.press(keys);
}

#[test]
fn the_same_attack_again_takes_two_keys() {
    let mut gm = gm(Shadowrun, &format!("{PARTY}\nadd Troll x2 body=30 armour=30\nfight Kat=30"));
    gm.press("at2 burst cover⏎ ");
    gm.press(":turn Kat⏎");
    press_at_most(&mut gm, 2, "a⏎");
    assert_eq!(last_typed(&gm), "attack Kat Troll2 burst cover");
}

#[test]
fn typing_replaces_the_offered_target_and_a_space_keeps_it() {
    let mut gm = gm(Fudge, "add Ann pc\nadd Orc x2\nfight Ann=4\nattack Ann o2 rolled -4 / 0");
    gm.press("ao1");
    assert_eq!(typed(&gm), "attack Ann o1");
    gm.press("⎋a at arm");
    assert_eq!(typed(&gm), "attack Ann Orc2 at arm");
    gm.press("⎋a⌫");
    assert_eq!(typed(&gm), "attack Ann ");
}

#[test]
fn seven_guards_shoot_at_the_party_in_two_keys_and_one_row() {
    let mut gm = gm(Shadowrun, &format!("{PARTY}\nadd Guard x7 like ganger\nfight g1=20"));
    gm.press("v");
    gm.sees("Kat: hurt");
    gm.press("⎋");
    press_at_most(&mut gm, 12, "v⏎");
    assert_eq!(last_typed(&gm), "attack Guard1-7 party");
    gm.sees("Guard 2");
    gm.press(":note quiet⏎");
    gm.sees("Guard 1–");
    gm.sees("2 down");
}

#[test]
fn a_squad_takes_its_suggested_turn_in_three_keys() {
    let mut gm =
        gm(Shadowrun, &format!("{PARTY}\nadd Guard x4 like ganger\nfight guards=9 Kat=5 Moth=4"));
    press_at_most(&mut gm, 3, "s⏎ ");
    assert!(gm.game().host.session().typed(6).unwrap().starts_with("attack Guard1-4 "));
    assert_eq!(gm.state()["fight"]["turn"], "Kat");
}

#[test]
fn a_suggested_turn_reloads_and_closes_in_in_either_language() {
    let empty_gun = "add Kat pc\nadd Guard x2 attack=8\nweapon guards Gun dv=7P modes=SA clip=1\n\
                     attack g1 Kat rolled 0 / 0\nfight guards=9 Kat=5";
    let far_off = "rule action-points 6\nadd Kat pc\nadd Orc\nfield 9x9\nplace Kat 1,1\nplace Orc 4,1\nfight Orc=3 Kat=1";
    for (system, commands, english) in [
        (Shadowrun, empty_gun, "together reload Guard1 Gun; attack Guard2 Kat"),
        (Fudge, far_off, "together move Orc 2,1; attack Orc Kat"),
    ] {
        for lang in Lang::ALL {
            let mut gm = Gm::at(GameScreen::live(played(system, commands), lang), lang);
            gm.app.preferences.ask_dice = false;
            gm.press("s⏎");
            assert!(gm.game().prompt().is_none(), "{}", gm.screen());
            assert!(lang == Lang::Ru || last_typed(&gm) == english, "{}", last_typed(&gm));
        }
    }
}

#[test]
fn no_turn_is_suggested_for_a_player() {
    let mut gm = gm(Fudge, "add Ann pc\nadd Orc\nfight Ann=4 Orc=1");
    gm.press("s");
    gm.sees("only when one of your own");
}

#[test]
fn an_area_spell_on_a_squad_takes_fifteen_keys() {
    let mut gm = gm(Shadowrun, &format!("{PARTY}\nadd Guard x4\nfight Moth=30"));
    press_at_most(&mut gm, 15, "cfireball g* 6⏎");
    assert_eq!(last_typed(&gm), "cast Moth fireball g* 6");
}

#[test]
fn a_prepared_squad_is_tried_brought_on_and_fighting_in_a_few_keys() {
    let mut gm = gm(Shadowrun, &format!("{PARTY}\nload tests/fixtures/scenes offstage"));
    gm.sees("6 offstage");
    assert!(!gm.screen().contains("Warden   "));
    gm.press("S");
    gm.sees("Guard 4–5      prepared, Carbine");
    gm.press("↓s");
    assert!(matches!(gm.game().mode, crate::app::Mode::Page(_)));
    gm.press("⎋");
    press_at_most(&mut gm, 15, "S↓⏎f");
    assert_eq!(gm.state()["fight"]["order"].as_array().unwrap().len(), 4);
}

#[test]
fn a_pasted_foe_is_offstage_unless_the_gm_says_otherwise() {
    let block = include_str!("../../tests/fixtures/bruiser.txt");
    for (key, is_offstage) in [("⏎", true), ("1", false)] {
        let mut gm = gm(Shadowrun, "");
        gm.app.handle(&Input::Paste(block.into()));
        gm.press(key);
        assert_eq!(gm.state()["characters"][0]["offstage"], is_offstage);
    }
}

#[test]
fn all_whom_a_squad_attacks_are_asked_together() {
    let mut host = Host::from(played(Shadowrun, &format!("{PARTY}\nadd Guard x4 like ganger")));
    let caller = Caller { seat: Seat::Gm, asks_for_dice: true, ..Caller::script(Lang::En) };
    host.request(caller, Request::Command("attack guards party")).unwrap();
    let asked = host.questions_for(Seat::Players).into_iter().map(|question| {
        let Topic::Dice(dice) = question.topic else { panic!("only dice are asked for") };
        dice.who.to_string()
    });
    assert_eq!(asked.collect::<Vec<_>>(), ["Kat", "Moth"]);
}

#[test]
fn scenes_are_the_chapters_of_replay_and_recap_but_for_the_secret_ones() {
    let session = played(
        Fudge,
        "add Ann pc\nscene The ford\nnote Rain\nsecret scene Meanwhile\nsecret note A plot",
    );
    let scenes = |audience: Audience| {
        let titles = audience.chapters(&session).into_iter().map(|chapter| chapter.heading);
        titles.filter(|title| matches!(title, ChapterTitle::Scene(_))).count()
    };
    assert_eq!([Audience::Gm, Audience::Players].map(scenes), [2, 1]);
    let narrator = Narrator { lang: Lang::En, system: Fudge };
    let recap =
        Markup::Markdown.write(&narrator.recap(&session, &whole_story(Audience::Players)).unwrap());
    assert!(recap.contains("### The ford\n\n> Rain") && !recap.contains("Meanwhile"), "{recap}");
}
