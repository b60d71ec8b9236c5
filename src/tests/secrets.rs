//! Nothing secret reaches a player. Markers are planted in everything secret, and looked for in
//! every player output at every step.

use proptest::prelude::*;

use super::{
    games::{config, script},
    harness::{Gm, header, open, play, played, state},
};
use crate::{
    app::{GameScreen, Input},
    host::Seat,
    narrate::{Lang, Markup, Narrator},
    rules::{Status, System},
    session::Session,
    view::Audience,
};

/// Every secret word starts with `zq`; the secret number is 77.
const PLANTS: &[&str] = &[
    "secret note zqnote",
    "remind #m zqreminder",
    "secret add Zqlurker x1",
    "add Zqghost x1 hidden",
    "secret effect @ zqcurse -1 for #h",
    "secret set Orc1 name=Orc1zq",
    "secret set @ zqtrait=#",
    "set Orc2 zqtrait=77",
    "secret roll @ 2 vs Zqspy 3",
    "secret extended Ann 9 vs 30 every 1h as zqjob",
    "effect Orc2 zqeffect +1",
    "secret weapon Ann Zqblade power=1",
    "secret attack @ &",
    "add Zqdragon hidden",
    "set Zqdragon hidden=no name=Beggar#",
    "secret set Zqdragon name=Peddler#",
    "set Peddler# hidden=no",
    "set Beggar# name=Zqtraitor# hidden=yes",
];

fn recaps(session: &Session) -> String {
    let narrator = Narrator { lang: Lang::En, system: session.header.system };
    let parts = narrator.recap(session, &super::harness::whole_story(Audience::Players)).unwrap();
    Markup::Markdown.write(&parts) + &Markup::Bbcode.write(&parts)
}

#[track_caller]
fn check(text: &str) {
    assert!(!text.to_lowercase().contains("zq") && !text.contains(" 77"), "{text}");
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn no_marker_reaches_the_players(script in script(&["Ann", "Bob", "Orc1", "Orc2", "Zqspy"], PLANTS)) {
        // That would show the spy to the players, and rightly.
        let mut script = script;
        script.lines.retain(|(_, line)| line != "set Zqspy hidden=until-acts");
        // So would striking the dragon's false name, once it is in sight.
        if script.lines.iter().any(|(pattern, _)| *pattern == "set Peddler# hidden=no") {
            script.lines.retain(|(_, line)| !line.starts_with("correct") && !line.starts_with("strike"));
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.jsonl");
        Session::create(&path, &header(script.system)).unwrap();
        let mut live = open(&path).unwrap();
        script.prepare(&mut live);
        play(&mut live, "add Zqspy hidden\nset Orc2 attack=77\nnote zqundone\nundo\nnote no redo");
        let read = || Session::read(&path, usize::MAX).unwrap();
        let mut watch = Gm { size: (120, 40), ..Gm::at(GameScreen::follow(read(), Seat::Players, Lang::En), Lang::En) };
        script.play(&mut live, |session, _| {
            watch.app.handle(&Input::Tick);
            assert_eq!(watch.game().host.session().entry_count(), session.entry_count());
            check(&watch.screen());
            check(&recaps(session));
        });
        let screen = GameScreen::replay(read(), Seat::Players, Lang::En, 0..live.story().len()).unwrap();
        let mut replay = Gm { size: (160, 40), ..Gm::at(screen, Lang::En) };
        for _ in live.story() {
            // Each step, and then its entry opened.
            for keys in ["→", "⇥⏎", "⎋⎋"] {
                replay.press(keys);
                check(&replay.screen());
            }
        }
    }
}

fn watching(system: System, commands: &str) -> Gm {
    Gm::at(GameScreen::follow(played(system, commands), Seat::Players, Lang::En), Lang::En)
}

#[test]
fn the_hidden_are_someone_and_their_turn_does_not_show() {
    let players = watching(
        System::Fudge,
        "add Ann pc\nadd Spy hidden\nfight Spy=3 Ann=1\nattack Spy Ann with sword rolled +2 / 0",
    );
    players.sees("Someone hits Ann");
    players.sees("▶ ▎Ann");
}

#[test]
fn a_secret_wound_shows_only_on_a_player_character() {
    let players = watching(System::Fudge, "add Ann pc\nadd Orc\nsecret damage Ann Orc 7");
    players.sees("Ann is INCAPACITATED");
    assert_eq!(players.screen().matches("Orc").count(), 2, "only the arrival and the row");
    assert!(!players.game().panes.scene.rows[1].status.is_fallen());
}

#[test]
fn the_players_screen_has_no_prompt_sheet_or_shell() {
    let mut players = watching(System::Fudge, "add Ann pc\nadd Orc");
    let before = players.screen();
    assert_eq!(players.press(":a u⏎⌃z"), None);
    assert_eq!(players.screen(), before);
}

#[test]
fn markup_in_names_and_notes_stays_text() {
    let text = recaps(&played(
        System::Fudge,
        "add *Ann* pc\nnote # [b]<i>_x_ [a](http://b)\ndamage *ann 9",
    ));
    assert!(
        text.contains(r"> \# \[b\]\<i\>\_x\_ \[a\](http\://b)")
            && text.contains(r"\*Ann\* lies dying"),
        "{text}"
    );
    assert!(text.contains("[quote]# ［b］＜i>_x_ ［a］(http://b)[/quote]"), "{text}");
}

#[test]
fn a_secret_modifier_takes_the_arithmetic_with_it() {
    let players = watching(
        System::Fudge,
        "add Ann pc\nsecret effect Ann curse -2\nroll Ann Great vs Fair rolled +1",
    );
    players.sees("│ [called +1]              Good vs Fair│");
}

#[test]
fn a_change_of_name_or_side_behind_the_screen_stays_there() {
    let commands = "add Zqdragon hidden\nset Zqdragon hidden=no name=Beggar\nadd Zqspy hidden\nsecret set Zqspy name=Monk\nset Monk hidden=no\n\
        add Bob\nset Bob name=Zqtraitor hidden=yes\nsecret set Monk pc=yes";
    let players = watching(System::Fudge, commands);
    check(&players.screen());
    players.sees("Monk enters");
    assert!(players.game().panes.scene.rows.iter().all(|row| row.numbers.is_none()));
}

#[test]
fn a_secret_skip_that_is_cut_short_stays_secret() {
    let mut gm = Gm::after(System::Fudge, "add Ann pc\ndamage Ann 7");
    gm.press(":secret advance 4w⏎1");
    assert_eq!(&*gm.game().host.session().typed(3).unwrap(), "secret advance 7d");
}

#[test]
fn the_players_count_only_those_whom_they_have_met() {
    let commands =
        "add Guard x4 hidden\nadd Guard x1 hidden=no\nset g3 hidden=no\nadd \"Agent 47\"";
    let players = watching(System::Fudge, commands);
    let names: Vec<_> = players.game().panes.scene.rows.iter().map(|row| &*row.name).collect();
    assert_eq!(names, ["Guard 1", "Guard 2", "Agent 47"]);
    let gm = Gm { size: (120, 30), ..Gm::after(System::Fudge, commands) };
    gm.sees("as Guard 2");
}

#[test]
fn someone_added_in_secret_is_hidden_wherever_that_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let roster = folder.path().join("cast.toml");
    let session = played(System::Fudge, &format!("secret add Spy\nsave {}", roster.display()));
    assert_eq!(state(&session)["characters"][0]["hidden"], true);
    assert!(std::fs::read_to_string(roster).unwrap().contains("hidden = true"));
}

#[test]
fn a_fight_among_the_hidden_begins_for_the_players_when_one_of_theirs_joins() {
    let hidden = "add Ann pc\nadd Spy x2 hidden\nfight s1 s2\nnext\nnext\nnext\nnext";
    let players = watching(System::Fudge, hidden);
    assert!(!players.screen().contains("Round"), "{}", players.screen());
    assert_eq!(Audience::Players.chapters(players.game().host.session()).len(), 1);
    let players = watching(System::Fudge, &format!("{hidden}\njoin Ann=-9\nnext\nnext\nnext"));
    players.sees("Fight! Round 1");
    players.sees("08:00 · Round 2");
}

#[test]
fn secret_edge_shows_its_result_and_not_itself() {
    let commands = "add Kat pc attack=9 edge=2\nadd Orc\nattack Kat Orc rolled 1 / 2\nsecret edge Kat reroll rolled 4 / 0";
    let players = watching(System::Shadowrun, commands);
    players.sees("Kat hits Orc");
    assert!(!players.screen().contains("Edge") && !players.screen().contains("called"));
}

#[test]
fn what_time_does_to_a_foe_is_not_known_until_they_are_met_again() {
    let away = "add Ann pc\nadd Orc\nadd Troll\ndamage Orc 3\nsecret damage Troll 9\nadvance 2w";
    let recap = recaps(&played(System::Fudge, away));
    assert!(!recap.contains("unhurt") && !recap.contains("Troll"), "{recap}");
    let status = |commands: &str| {
        let players = watching(System::Fudge, commands);
        players.game().panes.scene.rows.iter().find(|row| &*row.name == "Orc").unwrap().status
    };
    assert_eq!(status(away), Status::Wounded);
    assert_eq!(status(&format!("{away}\nfight")), Status::Unhurt);
}

#[test]
fn a_secret_name_outlasts_hiding() {
    let commands =
        "add Monk\nsecret set Monk name=Zqspy\nset Zqspy hidden=yes\nset Zqspy hidden=no";
    check(&watching(System::Fudge, commands).screen());
}

#[test]
fn a_secret_attack_leaves_no_mark_on_the_next_open_one() {
    let fight = "add Ann pc\nadd Orc\nadd Spy\nfight\nsecret attack Spy Ann rolled 0 / 1\nattack Orc Ann rolled 0 / 1";
    for system in System::ALL {
        let screen = Gm { size: (160, 40), ..watching(system, fight) }.screen();
        assert!(screen.contains("Orc misses Ann") || screen.contains("Orc hits Ann"), "{screen}");
        for mark in ["earlier defences", "outnumbered", "1v2"] {
            assert!(!screen.contains(mark), "{screen}");
        }
    }
}

#[test]
fn a_second_wound_is_told_though_the_status_stays() {
    let players = watching(
        System::Shadowrun,
        "add Moth pc magic=5 spellcasting=5\nadd Guard x2\ndamage g1 3S
cast Moth Stunball g1 g2 force 5 rolled 5 / 1 / 1 / 5",
    );
    players.sees("2 hurt");
}

#[test]
fn a_player_knows_of_an_arm_that_was_lost_in_secret() {
    let players = watching(
        System::Fudge,
        "add Osk pc\nadd Thug hidden
secret attack Thug Osk with sword unaware at left arm rolled +3",
    );
    assert_eq!(recaps(players.game().host.session()).matches("left arm severed").count(), 4);
}

#[test]
fn fire_from_hiding_has_a_cause() {
    let players = watching(
        System::Shadowrun,
        "add Kat pc\nadd Nest hidden attack=9\nweapon Nest Gun dv=8P modes=FA clip=40
fight Kat=22\nsuppress Nest Kat rolled 3 / 4",
    );
    players.sees("Someone lays down fire");
}

#[test]
fn a_spirits_number_does_not_tell_of_a_hidden_one() {
    let commands = "add Moth pc magic=6 summoning=6\nadd Witch hidden magic=6 summoning=6\n\
                    summon Witch fire 1 rolled 3 / 0 / 3\nsummon Moth fire 1 rolled 3 / 0 / 3";
    let players = watching(System::Shadowrun, commands);
    let names: Vec<_> = players.game().panes.scene.rows.iter().map(|row| &*row.name).collect();
    assert_eq!(names, ["Moth", "Fire Spirit"]);
}

#[test]
fn a_secret_change_to_a_sheet_does_not_retell_wounds_that_stay_as_they_are() {
    let open = "add Ann pc\nadd Doc medicine=6\ntend Ann by Doc rolled 3\neffect Ann dazed";
    let screen = |commands: &str| watching(System::Shadowrun, commands).screen();
    assert_eq!(screen(&format!("{open}\nsecret set Ann loyalty=1")), screen(open));
    assert!(!screen(open).contains("Ann is unhurt"));
}
