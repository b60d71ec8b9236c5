//! The GM's library of foes.

use std::fs;

use super::harness::{Gm, played};
use crate::{app::GameScreen, host::Host, narrate::Lang, rules::System};

const WIGHT: &str =
    "[[character]]\nname = \"Wight\"\nstrength = \"Great\"\nabout.Fault = \"Fears iron\"";

fn gm_with(files: &[(&str, &str)]) -> (Gm, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let host = Host::from(played(System::Fudge, "")).with_library(folder.path());
    (Gm::at(GameScreen::live(host, Lang::En), Lang::En), folder)
}

fn strength_of_the_last(gm: &Gm) -> Option<i32> {
    gm.game().host.session().game().characters.last()?.sheet.number("strength")
}

#[test]
fn a_foe_is_copied_into_the_log_and_outlives_its_file() {
    let (mut gm, folder) = gm_with(&[("undead/wights.toml", WIGHT)]);
    gm.press(":note first⏎:add Shade x2 like wight⏎");
    fs::remove_dir_all(folder.path().join("undead")).unwrap();
    gm.press(":insert after 1 add Ann pc⏎⏎");
    let shade = gm.game().host.session().game().named("Shade 2").unwrap();
    assert_eq!(
        (shade.sheet.number("strength"), &*shade.sheet.notes[0].text),
        (Some(2), "Fears iron")
    );
    assert!(gm.game().host.session().game().named("Ann").is_some());
}

#[test]
fn the_library_comes_before_the_stock_and_is_read_again_when_it_changes() {
    let (mut gm, folder) = gm_with(&[]);
    gm.press(":add One like goblin⏎");
    assert_eq!(strength_of_the_last(&gm), Some(-1));
    fs::write(folder.path().join("mine.toml"), WIGHT.replace("Wight", "Goblin")).unwrap();
    gm.press(":add Two like goblin⏎");
    assert_eq!(strength_of_the_last(&gm), Some(2));
}

#[test]
fn a_bad_file_is_named_and_stops_no_other() {
    let (mut gm, _folder) = gm_with(&[
        ("broken.toml", "[[character]\nname = 1"),
        ("guards.toml", "system = \"shadowrun\"\n[[character]]\nname = \"Guard\"\nbody = 3"),
        (".DS_Store", "\0"),
        ("wights.toml", WIGHT),
    ]);
    gm.press(":add Shade like wight⏎");
    assert_eq!(strength_of_the_last(&gm), Some(2));
    let screen = gm.screen();
    assert!(screen.contains("library: broken.toml:1") && !screen.contains("guards"), "{screen}");
}
