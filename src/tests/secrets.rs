//! Nothing secret reaches a player. Markers are planted in everything secret, and looked for in
//! every player output at every step.

use proptest::prelude::*;

use super::{
    desk::{Gm, header, open, play, played},
    games::{config, script},
};
use crate::{
    app::{Input, Table},
    narrate::{Lang, Markup, Narrator},
    rules::System,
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
    let blocks = narrator.recap(session, Audience::Players, 0..usize::MAX).unwrap();
    Markup::Markdown.write(&blocks) + &Markup::Bbcode.write(&blocks)
}

#[track_caller]
fn check(text: &str) {
    assert!(!text.to_lowercase().contains("zq") && !text.contains(" 77"), "{text}");
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn no_marker_reaches_the_players(script in script(&["Ann", "Bob", "Orc1", "Orc2", "Zqspy"], PLANTS)) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.jsonl");
        Session::create(&path, &header(script.system)).unwrap();
        let mut live = open(&path).unwrap();
        script.prepare(&mut live);
        play(&mut live, "add Zqspy hidden\nset Orc2 attack=77\nnote zqundone\nundo\nnote no redo");
        let read = || Session::read(&path, usize::MAX).unwrap();
        let mut watch = Gm { size: (120, 40), ..Gm::at(Table::follow(read(), Audience::Players, Lang::En), Lang::En) };
        script.play(&mut live, |session, _| {
            watch.app.handle(&Input::Tick);
            assert_eq!(watch.table().session.entries(), session.entries());
            check(&watch.screen());
            check(&recaps(session));
        });
        let table = Table::replay(read(), Audience::Players, Lang::En, 0..live.chain().len()).unwrap();
        let mut replay = Gm { size: (160, 40), ..Gm::at(table, Lang::En) };
        for _ in live.chain() {
            // Each step, and then its entry opened.
            for keys in ["→", "⇥⏎", "⎋⎋"] {
                replay.press(keys);
                check(&replay.screen());
            }
        }
    }
}

fn watching(system: System, commands: &str) -> Gm {
    Gm::at(Table::follow(played(system, commands), Audience::Players, Lang::En), Lang::En)
}

#[test]
fn the_hidden_are_someone_and_their_turn_does_not_show() {
    let players = watching(
        System::Fudge,
        "add Ann pc\nadd Spy hidden\nfight Spy=3 Ann=1\nattack Spy Ann with sword rolled +2 / 0",
    );
    players.sees("someone hits Ann");
    players.sees("▶ Ann");
}

#[test]
fn a_secret_wound_shows_only_on_a_player_character() {
    let players = watching(System::Fudge, "add Ann pc\nadd Orc\nsecret damage Ann Orc 7");
    players.sees("Ann is INCAPACITATED");
    assert_eq!(players.screen().matches("Orc").count(), 2, "only the arrival and the row");
    assert!(!players.table().stage.scene.rows[1].status.is_fallen());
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
            && text.contains(r"\*Ann\* is DYING"),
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
    players.sees("│  [called +1] = Good vs Fair");
}

#[test]
fn a_change_of_name_or_side_behind_the_screen_stays_there() {
    let commands = "add Zqdragon hidden\nset Zqdragon hidden=no name=Beggar\nadd Zqspy hidden\nsecret set Zqspy name=Monk\nset Monk hidden=no\n\
        add Bob\nset Bob name=Zqtraitor hidden=yes\nsecret set Monk pc=yes";
    let players = watching(System::Fudge, commands);
    check(&players.screen());
    players.sees("Monk enters");
    assert!(players.table().stage.scene.rows.iter().all(|row| row.numbers.is_none()));
}

#[test]
fn a_secret_skip_that_is_cut_short_stays_secret() {
    let mut gm = Gm::after(System::Fudge, "add Ann pc\ndamage Ann 7");
    gm.press(":secret advance 4w⏎1");
    assert_eq!(&*gm.table().session.typed(3).unwrap(), "secret advance 7d");
}
