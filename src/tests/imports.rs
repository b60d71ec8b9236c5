//! Stat blocks, FUDGE sheets and spreadsheets, as people write and copy them.

use serde_json::json;

use super::harness::{Gm, played, root, run};
use crate::{
    app::Input,
    import::{Import, read_roster, written},
    narrate::{Lang, Narrator},
    rules::{
        Game,
        System::{self, Fudge, Shadowrun},
    },
};

fn read(system: System, text: &str) -> Result<Import, String> {
    let read = written(text, Narrator { lang: Lang::En, system }).expect("nothing was recognised");
    read.map_err(|error| error.describe(Lang::En))
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/fixtures").join(name)).unwrap()
}

#[test]
fn a_stat_block_reads_alike_however_it_is_laid_out() {
    let expected = [
        "Thug: initiative 9+2d6, armour 9, boxes 11/10, limits 5/4/5",
        "  Body 5, Agility 4, Reaction 4, Strength 3, Essence 5.4, Initiative 9+2d6, Armour 9, Free-Fall 1, Firearms 3",
        "  Gun: 8P, AP -1, Accuracy 7, SA/BF, RC 2, clip 15, 5/20/40/60m, Pistols",
    ];
    let rest = "Initiative 7 (9) + 1D6 (2D6)\nArmor 9\nSkills Free-\nFall 1, Fire-\narms skill\ngroup 3\n\
        Weapons Gun [Heavy\nPistol, Acc 5\n(7), DV 8P, AP –1, SA / BF, RC 2, 15 (c)]";
    let markdown = "## Thug\n\n| B | A | R | S | ESS |\n|---|---|:-:|---|---|\n| 5 | 4 | 3 (4) | 3 | 5.4 |\n\n\
        **Initiative:** 9 + 2D6\n\n**Armor:** 9\n\n**Skills:** Free-Fall 1, *Firearms* 3\n\n**Weapons:**\n\n\
        - Gun [Heavy Pistol, Acc 7, DV 8P, AP -1, SA/BF, RC 2, 15(c)]";
    for text in [
        format!("Thug\nB A R S ESS\n5 4 3 (4) 3 5.4\n{rest}"),
        format!("Thug\nBOD\tAGI\tREA\tSTR\tESS\n5\t4\n3(4)\t3\t5,4\n{rest}"),
        format!("Thug\nB 5, A 4, R 3 (4), S 3,\nESS 5.4\n{rest}"),
        markdown.into(),
    ] {
        let import = read(Shadowrun, &text).unwrap();
        assert_eq!(
            (import.summary, import.doubts),
            (expected.map(String::from).into(), vec![]),
            "{text}"
        );
    }
}

#[test]
fn the_header_says_which_value_is_which() {
    let import =
        read(Shadowrun, "One\nS R A B M\n1 2 3 4 5\nArmor 1\n\nTwo\nB A R S E\n1 2 3 4 2").unwrap();
    assert_eq!(import.summary[1], "  Strength 1, Reaction 2, Agility 3, Body 4, Magic 5, Armour 1");
    assert_eq!(import.doubts, ["Two, not used: E 2"]);
    let error = read(Shadowrun, "One\nB A R S W\n1 2 3 4\nArmor 9").unwrap_err();
    assert_eq!(error, "2: The header names 5 attributes, but 4 values follow it.");
}

#[test]
fn a_fudge_sheet_takes_levels_and_never_costs() {
    let text = "# Ulla\n## Attributes\n- **Strength** .... Good (3)\n\nSkills: Sword Great+1, Cooking: Poor\n\
        Armour: 2\nWeapons: Sword, Whip\nFaults: Not very Good";
    let import = read(Fudge, text).unwrap();
    assert_eq!(
        import.summary,
        ["Ulla: Strength Good, Sword Superb, Cooking Poor, Armour 2, Sword: power +3, blade"]
    );
    assert!(["Whip", "Not very Good"].iter().all(|text| import.doubts.concat().contains(text)));
}

#[test]
fn a_spreadsheet_reads_alike_with_any_separator_and_lists_what_it_leaves_out() {
    for text in [
        "Name,Body,Essence,Weapon,Notes\nRex,4,5.5,Gun dv=8P,big\n",
        "Tonight;;;;\n;;;;\nName;Body;Essence;Weapon;Notes\n\nRex;4,0;5,5;Gun dv=8P;big\n",
        "Notes\tWeapon\tBody\tEssence\tName\nbig\tGun dv=8P\t3(4)\t5,5\tRex",
    ] {
        let import = read(Shadowrun, text).unwrap();
        assert_eq!(import.summary, ["Rex: Body 4, Essence 5.5, Gun: 8P"], "{text}");
        assert_eq!(import.doubts, ["Rex, not used: Notes big"]);
    }
    assert!(
        read(Shadowrun, "Name,Essence\nRex,5,5")
            .unwrap_err()
            .starts_with("2: This row has more cells")
    );
}

#[test]
fn a_paste_is_shown_as_it_was_read_and_taken_on_enter() {
    let mut gm = Gm::after(Shadowrun, "");
    gm.app.handle(&Input::Paste(sample("bruiser.txt").replace('\n', "\r")));
    gm.sees("Wharf Bruiser: initiative 7+1d6, armour 9, boxes 11, limits 7/4/5");
    gm.sees("only noted on the sheet: Professional Rating: 2");
    assert_eq!(gm.state()["entries"], 0);
    gm.press("⏎");
    assert_eq!(gm.state()["characters"][0]["weapons"], json!(["Service pistol", "Shock stick"]));
    gm.app.handle(&Input::Paste("note two\rlines".into()));
    gm.sees(":note two lines");
}

#[test]
fn a_pool_in_brackets_is_no_rating_and_a_title_may_count() {
    let text = "Sam x2\nB 3, A 5, R 3, S 3\nSkills: Blades 4 [9], Pistols 4 (6)\nGun [DV 8P]";
    let import = read(Shadowrun, text).unwrap();
    assert!(
        import.summary[0].starts_with("2 × Sam")
            && import.summary[1].contains("Blades 4, Pistols 6")
    );
    assert_eq!(
        import.doubts,
        ["Sam, not used: any skill or ranges for Gun, since its kind is not given"]
    );
}

#[test]
fn a_stat_block_from_a_file_is_shown_before_it_is_added() {
    let mut gm = Gm::after(Shadowrun, "");
    gm.press(":load tests/fixtures/bruiser.txt⏎");
    gm.sees("Wharf Bruiser: initiative 7+1d6");
    assert_eq!(gm.state()["entries"], 0);
    gm.press("⏎");
    assert_eq!(gm.state()["entries"], 1);
}

/// Each snapshot has been held against its file, figure by figure.
#[test]
fn stat_blocks_in_other_layouts_load_truly() {
    for file in std::fs::read_dir(root().join("tests/fixtures/layouts")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let import = read(Shadowrun, &sample(&format!("layouts/{name}"))).unwrap();
        insta::assert_snapshot!(name, [import.summary, import.doubts].concat().join("\n"));
    }
}

const THUG: &str = "Thug\nB 5, A 4, R 3, S 3, I 3\n";

#[test]
fn a_printed_figure_that_the_sheet_lacks_is_named() {
    for (more, named) in [
        ("Armor 9\nArmor: 12", "Armor 12 (here 9)"),
        ("Armor: see below", "Armor see below"),
        ("Initiative: fast", "Initiative fast"),
        ("Initiative 6 + 9D6", "Initiative 6 + 9D6"),
        ("Limits 5/4", "Limits 5/4"),
        ("Condition Monitor 8+(F/2)", "Condition Monitor 8+(F/2)"),
        ("Astral Initiative 6 + 2D6", "Astral Initiative 6 + 2D6 (here 6+3d6)"),
        ("Skills: Pistols 2 (5)", "Pistols 2 (5) (here 6)"),
    ] {
        let import = read(Shadowrun, &format!("{THUG}{more}")).unwrap();
        assert_eq!(import.doubts, [format!("Thug, printed but not matched: {named}")]);
    }
}

#[test]
fn a_labels_word_inside_a_list_is_no_label() {
    let more = "Armor 9\nPowers: Mystic Armor 2\nSpells: Armor, Heal\nSkills: Heavy Weapons: 3";
    let import = read(Shadowrun, &format!("{THUG}{more}")).unwrap();
    assert!(import.summary[1].ends_with("Armour 9, Heavy Weapons 3"), "{:?}", import.summary);
    assert_eq!(
        import.doubts,
        ["Thug, only noted on the sheet: Powers: Mystic Armor 2; Spells: Armor, Heal"]
    );
}

#[test]
fn an_odd_fact_is_named_and_the_gun_stays() {
    let import =
        read(Shadowrun, &format!("{THUG}Gun [Taser, Acc 0, DV 9S(e), AP –half, SA]")).unwrap();
    assert_eq!(import.summary[2], "  Gun: 9S(e), SA, 5/10/15/20m, Pistols");
    assert_eq!(import.doubts, ["Thug, not used: Gun: AP –half, Acc 0"]);
}

#[test]
fn formulas_with_no_force_are_refused_with_the_cure() {
    let error = read(Shadowrun, "Wisp\nB A R S\nF F+1 F F").unwrap_err();
    assert!(error.ends_with("after the name: Wisp (Force 4)."), "{error}");
}

#[test]
fn a_fudge_sheet_may_be_one_paragraph_broken_anywhere() {
    let text = "Ida Attributes: Strength: Good (1) Will:\nPoor (-2) Skills (six levels) Two-handed Great Axe: Fair \
        Throwing Weapons: Great Gifts: Lucky";
    let import = read(Fudge, text).unwrap();
    assert_eq!(
        import.summary,
        ["Ida: Strength Good, Will Poor, Two-handed Great Axe Fair, Throwing Weapons Great"]
    );
    assert_eq!(import.doubts, ["Ida, only noted on the sheet: Gifts: Lucky"]);
}

#[test]
fn json_that_is_no_calendar_is_refused_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("export.json");
    for (json, named) in [
        (r#"{"currentDate": {}, "monthSettings": []}"#, "version 1"),
        (r#"{"?xml": {}, "characters": {}}"#, "Chummer's JSON export"),
        ("{\"format\": 3, \"seed\": 1}\n{\"n\": 1}", "a session"),
        ("[1, 2]", "This is JSON"),
        ("{\"calendar\": ", "JSON is broken"),
    ] {
        std::fs::write(&file, json).unwrap();
        let error = run(&mut played(Fudge, ""), &format!("load {}", file.display())).unwrap_err();
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn a_calendars_offsets_survive_a_roster() {
    let folder = tempfile::tempdir().unwrap();
    let (export, roster) = (folder.path().join("export.json"), folder.path().join("world.toml"));
    let json = sample("as-found/moon-adjust.json")
        .replace(
            r#""rule": "none", "customMod": 0"#,
            r#""rule": "custom", "customMod": 4, "startingYear": 301"#,
        )
        .replace(r#""yearReset": "none""#, r#""yearReset": "leap-year""#)
        .replace(r#"Offset": 0"#, r#"Offset": 10"#)
        .replace(r#"Adjust": 14"#, r#"Adjust": 2.5"#);
    std::fs::write(&export, json).unwrap();
    let first = played(Fudge, &format!("load {}\nsave {}", export.display(), roster.display()));
    let second = played(Fudge, &format!("load {}", roster.display()));
    assert_eq!(first.game().clock(), second.game().clock());
    let saved = std::fs::read_to_string(roster).unwrap();
    for line in
        ["today = \"11 Thaw 300\"", "leap-from = 1", "days-ahead = 2.5", "restarts-from = 1"]
    {
        assert!(saved.contains(line), "{saved}");
    }
}

#[test]
fn a_level_counts_once_and_a_qualified_one_not_at_all() {
    let text = "Name: Old\nBow: Good +1\nRiding: Poor -2\nStrength: Very Good\nAgility Fair to Good\nName: New\nWill: Good";
    let import = read(Fudge, text).unwrap();
    assert_eq!(import.summary, ["Old: Bow Good, Riding Poor", "New: Will Good"]);
    assert_eq!(import.doubts, ["Old, not used: Strength: Very Good; Agility Fair to Good"]);
}

#[test]
fn a_spreadsheets_columns_go_where_they_count() {
    let import =
        read(Shadowrun, "#,Name,Player,Condition Monitor,Weapon,DV,AP\n4,Orc,Mike,12,Pistol,8P,-1")
            .unwrap();
    assert_eq!(import.summary, ["Orc: Physical boxes 12, Pistol: 8P, AP -1"]);
    assert_eq!(import.doubts, ["Orc, not used: # 4; Player Mike"]);
}

#[test]
fn a_calendar_that_cannot_work_is_refused_with_the_cause() {
    let narrator = Narrator { lang: Lang::En, system: Fudge };
    let thaw = "months = [{ name = 'Thaw', days = 30 }]";
    for (lines, cause) in [
        ("months = []".into(), "needs months"),
        ("months = [{ name = 'Thaw', days = 0 }]".into(), "Thaw has no days"),
        ("months = [{ name = 'Thaw', days = 2 }]".into(), "Thaw has no day 3"),
        ("months = [{ name = 'Thaw', days = 3, leap-days = 4 }]".into(), "no leap-every"),
        (
            "months = [{ name = 'Thaw', days = 3 }, { name = 'thaw', days = 3 }]".into(),
            "Two months",
        ),
        ("months = [{ name = 'Frost', days = 30 }]".into(), "1 Frost 351"),
        (format!("{thaw}\nleap-every = 0"), "every 0 years"),
        (format!("{thaw}\nweekdays = ['A', 'B']\nweekday = 'C'"), "A / B"),
        (
            format!("{thaw}\nmoons = [{{ name = 'Pale', cycle = 0, full = '1 Thaw 1' }}]"),
            "Pale needs",
        ),
    ] {
        let text = format!("[calendar]\ntoday = '3 Thaw 1'\n{lines}");
        let error = read_roster(&text, &Game::new(Fudge), narrator).unwrap_err();
        assert!(error.describe(Lang::En).contains(cause), "{lines}: {error:?}");
    }
}

#[test]
fn a_weekday_that_is_only_a_number_is_not_set_beside_the_date() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("calendar.toml");
    for (weekday, told) in [("1st", "3 Thaw 1, 08:00"), ("Oar", "Oar, 3 Thaw 1, 08:00")] {
        let roster = format!(
            "[calendar]\ntoday = '3 Thaw 1'\nweekdays = ['{weekday}']\n\
             months = [{{ name = 'Thaw', days = 30 }}]"
        );
        std::fs::write(&file, roster).unwrap();
        let session = played(Fudge, &format!("load {}", file.display()));
        assert_eq!(Lang::En.clock_with_weekday(&session.game().clock()), told);
    }
}

#[test]
fn what_a_block_only_implies_is_read_too() {
    for (rest, expected) in [
        ("Initiative: 7 + 2W6", "initiative 7+2d6"),
        ("Initiative: 9/11+3D6, L 3/5", "initiative 11+3d6"),
        ("Logic 3/5", "Logic 5"),
        ("Soak 13", "armour 9,"),
        ("Armor 9, pistols 4, blades 3", "Armour 9, Pistols 4, Blades 3"),
        ("Qualities: High Pain Tolerance (2)", "Pain tolerance 2"),
        ("Weapons: Katana (weapon focus) [Blade, DV 7P]", "7P, magical, Blades"),
        ("Weapons: Predator [Acc 5, DV 8P]", "8P, Accuracy 5, 5/20/40/60m, Pistols"),
        ("Weapons: Ares Alpha, 2 Frag Grenades [DV 18P, -1/m]", "Ares Alpha: 11P"),
        ("Weapons: Shuriken x6 [Throwing, DV 5P]", "  Shuriken: 5P"),
        ("Weapons: Gun [Pistol, DV 8P]\nGun [Pistol, DV 6S(e)]", "Gun 6S(e): 6S(e)"),
        ("Armor 9, Colt L36 7P acc7 SA", "Colt L36: 7P, Accuracy 7, SA"),
        ("Skills: Blades (Axes) 4\nWeapons: Combat Axe [Blade, DV 9P]", "Combat Axe: Axes +2"),
        // The axe's own reach is 2, so a troll's is counted in the 3 and not in the 2.
        ("Reach 1\nWeapons: Combat Axe [Blade, Reach 3, DV 9P]", "9P, reach 2"),
        ("Reach 1\nWeapons: Combat Axe [Blade, Reach 2, DV 9P]", "9P, reach 2"),
    ] {
        let import = read(Shadowrun, &format!("Zed\nB 4 A 4 R 4 S 4\n{rest}")).unwrap();
        let summary = import.summary.join("\n");
        assert!(summary.contains(expected), "{rest}\n{summary}");
    }
}

#[test]
fn a_chat_post_is_not_named_after_its_sender() {
    let import =
        read(Shadowrun, "Dave — Today at 9:14 PM\nQuill, elf adept\nB 4 A 4 R 4 S 4").unwrap();
    assert_eq!(&*import.roster.characters[0].name, "Quill");
}

#[test]
fn gear_powers_and_rating_are_kept_as_notes() {
    let block = "Zed (ork)\nProfessional Rating 3\nB 4 A 4 R 4 S 4\nGear:\n- Rope\n- Commlink\nPowers: Fear";
    let fudge = "Tam\nGreat Brawn, Fair Wits\nGifts: Night vision\nFaults: Greedy";
    for (system, text, expected) in [
        (
            Shadowrun,
            block,
            "Description: ork|Professional Rating: 3|Gear: Rope, Commlink|Powers: Fear",
        ),
        (Fudge, fudge, "Gifts: Night vision|Faults: Greedy"),
    ] {
        let sheet = read(system, text).unwrap().roster.characters.remove(0).sheet;
        let notes: Vec<_> =
            sheet.notes.iter().map(|note| format!("{}: {}", note.label, note.text)).collect();
        assert_eq!(notes.join("|"), expected);
    }
}

#[test]
fn a_trait_that_comes_again_under_a_name_starts_another_fudge_sheet() {
    let text = "# Ogre\nStrength: Great\n## Combat\nClub: Good\n\n# Goblin\n| Trait | Level |\n|--|--|\n| Strength | Poor |\n| Spear | Fair |";
    assert_eq!(
        read(Fudge, text).unwrap().summary,
        ["Ogre: Strength Great, Club Good", "Goblin: Strength Poor, Spear Fair"]
    );
}
