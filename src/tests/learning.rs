//! What the screen teaches: the palette, the menus, help and the sheet's form.

use super::harness::{Gm, played};
use crate::{
    app::{GameScreen, Mode},
    command::{commands, guide},
    host::Caller,
    narrate::Lang,
    rules::System::{self, Fudge, Shadowrun},
};

pub(super) fn last_typed(gm: &Gm) -> String {
    let session = gm.game().host.session();
    session.typed(session.entry_count() as u32).unwrap().to_string()
}

fn listed(gm: &Gm) -> Vec<String> {
    let list = gm.game().prompt().and_then(|prompt| prompt.palette.list());
    list.map(|list| list.rows.iter().map(|row| row.name.clone()).collect()).unwrap_or_default()
}

#[test]
fn the_palette_finds_a_command_by_a_word_in_either_language() {
    for (word, command) in [
        ("fix", "correct"),
        ("rename", "rename"),
        ("delete", "remove"),
        ("rest", "advance"),
        ("отдых", "advance"),
    ] {
        let mut gm = Gm::after(Fudge, "add Ann pc");
        gm.press(&format!(":{word}"));
        assert!(listed(&gm).contains(&command.into()), "{word}: {:?}", listed(&gm));
    }
}

#[test]
fn the_likeliest_command_comes_first() {
    for (commands, first) in [
        ("", "add"),
        ("add Ann pc", "fight"),
        ("add Ann pc\ndamage Ann 5", "treat"),
        ("add Ann pc\nadd Orc\nfight", "attack"),
    ] {
        let mut gm = Gm::after(Fudge, commands);
        gm.press(":");
        assert_eq!(listed(&gm)[0], first);
    }
}

#[test]
fn a_line_can_be_picked_word_by_word() {
    let mut gm = Gm::after(Shadowrun, "add Kat pc");
    gm.press(":equip⏎↓⏎rev");
    gm.sees("9P, AP -2");
    gm.press("↓⏎⏎");
    assert_eq!(last_typed(&gm), "weapon Kat Revolver");
    gm.press(":↑");
    assert_eq!(gm.game().prompt().unwrap().text(), "weapon Kat Revolver");
}

#[test]
fn after_a_hotkey_the_list_waits_until_the_gm_hesitates() {
    let mut gm = Gm::after(Fudge, "add Ann pc\nadd Orc\nfight Ann=3 Orc=1");
    gm.press("a");
    assert!(listed(&gm).is_empty());
    gm.hesitate();
    assert_eq!(listed(&gm)[0], "Orc");
    gm.sees("foes, unhurt");
}

#[test]
fn whatever_may_come_next_in_an_example_is_explained() {
    let mut unexplained = std::collections::BTreeSet::new();
    for system in System::ALL {
        let session = played(
            system,
            "add Ann pc magic=4\nadd Bob\nadd Cat\neffect Bob prone\nfield 9x9\nfight",
        );
        let context = Caller::script(Lang::En).context(&session);
        for spec in commands(system) {
            let example = spec.example(Lang::En) + " ";
            for (end, _) in example.match_indices(' ') {
                let rows = guide::of(&example[..=end], context).rows;
                let bare = rows.into_iter().filter(|row| row.meaning.is_empty());
                unexplained
                    .extend(bare.map(|row| format!("{}: {}", spec.name(Lang::En), row.word)));
            }
        }
    }
    assert_eq!(Vec::from_iter(unexplained), [""; 0]);
}

#[test]
fn one_key_lists_what_suits_the_selected_character() {
    let mut gm = Gm::after(Shadowrun, "add Kat pc\nadd Moth pc magic=5");
    gm.press("o");
    assert!(
        !gm.screen().contains("Cast a spell")
            && !gm.screen().contains("Take someone out of the fight")
    );
    gm.press("⎋jo");
    gm.sees("Moth: what can be done");
    gm.press("c");
    assert_eq!(gm.game().prompt().unwrap().text(), "cast Moth ");
}

#[test]
fn help_has_only_this_systems_keys_and_can_be_searched() {
    let mut gm = Gm::after(Fudge, "");
    gm.press("?/reload");
    gm.sees("Nothing has that");
    gm.press("⎋?/watch");
    gm.sees("roundkeeper watch");
    let mut gm = Gm::after(Shadowrun, "");
    gm.press(":help⏎/threshold");
    gm.sees("Easy 1, average 2");
}

#[test]
fn a_newcomer_is_made_and_armed_on_the_form_and_each_edit_is_an_entry() {
    let mut gm = Gm::after(Fudge, "");
    gm.press("A⏎");
    gm.sees("Does a player play them?");
    gm.press("⏎Old Ann⏎");
    assert_eq!(last_typed(&gm), "add \"Old Ann\" pc");
    gm.screen();
    gm.press("↓+");
    assert_eq!(last_typed(&gm), "set \"Old Ann\" Strength=Good");
    gm.press("→⏎gr⇥⏎");
    assert_eq!(last_typed(&gm), "set \"Old Ann\" Agility=Great");
    gm.press("G⏎Gift Sees far⏎");
    gm.sees("Gift: Sees far");
    gm.press("↑x");
    assert_eq!(last_typed(&gm), "unset \"Old Ann\" Gift");
    gm.press("u");
    gm.sees("Gift: Sees far");
    gm.press("⎋");
    assert!(gm.game().sheet_form.is_none() && matches!(gm.game().mode, Mode::Browse));
}

#[test]
fn a_typo_is_mended_where_it_is_shown() {
    let mut gm = Gm::after(Fudge, "add Ann pc swrod=Great");
    gm.press("⏎");
    gm.screen();
    gm.press("G↑↑n⌫⌫⌫ord⏎");
    assert_eq!(
        gm.state()["characters"][0]["traits"],
        serde_json::json!({"sword": 2}),
        "{}",
        gm.screen()
    );
}

#[test]
fn three_ready_made_foes_take_a_few_keys_in_russian_too() {
    let mut gm = Gm::at(GameScreen::live(played(Shadowrun, ""), Lang::Ru), Lang::Ru);
    gm.press("Ф⏎↓↓⏎3⏎");
    assert_eq!(last_typed(&gm), "добавить Бандит x3 как Бандит");
    gm.sees("Бандит 3");
}

#[test]
fn a_sheet_keeps_skills_possessions_and_notes_apart_under_its_pools() {
    let mut gm = Gm::after(
        Shadowrun,
        "add Kat pc agility=6 pistols=5 nuyen=900\nweapon Kat revolver\nabout Kat Motive Money\ndamage Kat 3P",
    );
    gm.size = (80, 40);
    gm.press("⏎");
    insta::assert_snapshot!(gm.screen());
}

#[test]
fn the_palette_finds_the_players_screen_and_how_to_hide_from_it() {
    for (words, command) in [
        ("players", "watch"),
        ("игроки", "watch"),
        ("night", "advance"),
        ("who treats whom", "triage"),
    ] {
        let mut gm = Gm::after(Fudge, "add Ann pc");
        gm.press(&format!(":{words}"));
        assert!(listed(&gm).contains(&command.into()), "{words}: {:?}", listed(&gm));
    }
    let mut gm = Gm::after(Fudge, "add Orc x2");
    gm.press(":hide Orc 2⏎:watch⏎");
    gm.sees("roundkeeper watch");
    assert_eq!(gm.state()["characters"][1]["hidden"], true);
}

#[test]
fn adding_a_skill_lists_skills_first() {
    let mut gm = Gm::after(Shadowrun, "add Kat pc");
    gm.press("⏎");
    while *gm.game().sheet_form.as_ref().unwrap().slot() != crate::app::Slot::NewTrait {
        gm.press("→");
    }
    gm.press("⏎");
    assert!(listed(&gm)[..8].iter().all(|word| word != "Body=" && word != "Armour="));
}

#[test]
fn a_weapon_that_no_skill_is_tied_to_says_how_to_tie_one() {
    let mut gm = Gm::after(Fudge, "add Ann pc Fencing=Great\nweapon Ann Sword\nadd Orc");
    gm.press(":attack Ann Orc");
    gm.sees("weapon Ann Sword skill=");
    gm.press("⎋:weapon Ann Sword skill=⇥⏎:attack Ann Orc");
    gm.sees("Great vs Fair");
}

#[test]
fn a_long_preview_leaves_a_hint_that_enter_is_still_needed() {
    let mut gm = Gm::after(Shadowrun, "add Kat pc");
    gm.press(":weapon Kat assault rifle");
    gm.sees("Enter do it");
}

#[test]
fn a_blow_at_a_friend_is_pointed_out_before_it_is_struck() {
    let mut gm = Gm::after(Fudge, "add Ann pc\nadd Orc x2");
    gm.press(":attack o1 o2");
    gm.sees("on the same side");
}
