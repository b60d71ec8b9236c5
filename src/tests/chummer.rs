//! Chummer saves. Each test adds a few elements to one small character.

use serde_json::{Value, json};

use super::harness::{Gm, play, played, run, state};
use crate::{
    narrate::{Lang, Narrator},
    rules::System::Shadowrun,
    session::Session,
};

const SAVE: &str = include_str!("../../tests/fixtures/runner.chum5");

/// `<a>1</a><b>2</b>` for "a=1; b=2".
fn fields(pairs: &str) -> String {
    let element = |pair: &str| {
        let (tag, text) = pair.split_once('=').unwrap();
        format!("<{tag}>{text}</{tag}>")
    };
    pairs.split("; ").map(element).collect::<Vec<_>>().concat()
}

/// A list such as `<gears><gear>…</gear></gears>`.
fn list(tag: &str, items: &[&str]) -> String {
    let plural = if tag == "accessory" { "accessories".into() } else { format!("{tag}s") };
    let items = items.iter().map(|item| {
        format!(
            "<{tag}>{}</{tag}>",
            if item.starts_with('<') { (*item).into() } else { fields(item) }
        )
    });
    format!("<{plural}>{}</{plural}>", items.collect::<Vec<_>>().concat())
}

fn improvements(items: &[&str]) -> String {
    let items: Vec<_> = items.iter().map(|item| format!("improvementttype={item}")).collect();
    list("improvement", &items.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Loads Wren with more in her save, and returns the reply.
fn load(session: &mut Session, more: &str) -> Value {
    let file = tempfile::Builder::new().suffix(".chum5").tempfile().unwrap();
    std::fs::write(&file, SAVE.replace("<gameedition>", &format!("{more}<gameedition>"))).unwrap();
    run(session, &format!("load {}", file.path().display())).unwrap()
}

fn game_with(more: &str) -> Session {
    let mut session = played(Shadowrun, "");
    load(&mut session, more);
    play(&mut session, "add Dummy\nheal Wren all");
    session
}

fn first_roll(session: &mut Session, line: &str) -> (Value, Value) {
    let reply = run(session, line).unwrap();
    (reply["rolls"][0]["pool"].clone(), reply["rolls"][0]["limit"].clone())
}

fn pool(session: &mut Session, line: &str) -> Value {
    first_roll(session, line).0
}

fn wren(session: &Session) -> Value {
    state(session)["characters"][0].clone()
}

/// Wren's weapons and bonuses, as her sheet tells them.
fn on_the_sheet(session: &Session) -> String {
    let narrator = Narrator { lang: Lang::En, system: Shadowrun };
    let sheet = &session.game().characters[0].sheet;
    let weapons = sheet.weapons.iter().map(|weapon| narrator.weapon(weapon));
    let extras = narrator.extras(&sheet.extras).into_iter().flat_map(|(_, lines)| lines);
    weapons.chain(extras.map(|(line, _)| line)).collect::<Vec<_>>().join("\n")
}

const RIFLE: &str = "name=Rifle; category=Assault Rifles; type=Ranged; damage=11P; ap=-2; accuracy=5; mode=SA; rc=1(2); ammo=20x2(c)";

#[test]
fn a_save_is_ready_to_attack_with() {
    let mut session = played(Shadowrun, "");
    let reply = load(&mut session, "");
    assert_eq!(
        reply["warnings"],
        json!([
            "Not understood, and left out: Smoke Grenade (Gear, Grenade, -, 0)",
            "Not applied; allow for it in play: Armor +9 (cold)"
        ])
    );
    let runner = wren(&session);
    let traits = json!({
        "body": 4, "agility": 6, "reaction": 5, "strength": 2, "willpower": 3, "logic": 2, "intuition": 4, "charisma": 2, "edge": 3, "essence": 2.35,
        "initiative": 11, "physical-boxes": 9, "edge-left": 2, "pistols": 5, "sneaking": 4, "disguise": 3, "palming": 3, "armour": 17,
    });
    assert_eq!((&runner["name"], &runner["traits"]), (&json!("Wren"), &traits));
    assert_eq!(
        (&runner["initiative_roll"], &runner["stun"], &runner["weapons"]),
        (&json!("11+3d6"), &json!(2), &json!(["Service Pistol", "Claws"]))
    );
    play(&mut session, "add Dummy");
    assert_eq!(
        run(&mut session, "attack Wren Dummy unaware rolled 9 / 0").unwrap()["damage"],
        8 + 5
    );
    assert_eq!(pool(&mut session, "roll Wren Sneaking"), 12);
}

#[test]
fn accessories_count_and_of_sights_and_stocks_only_the_best() {
    let accessories = list(
        "accessory",
        &[
            "name=Smartgun System; accuracy=2",
            "name=Laser Sight; accuracy=1",
            "name=Grip; accuracy=1; rc=1; rcgroup=1",
            "name=Stock; rc=2; rcgroup=1; firemode=BF",
            "name=Drum; ammobonus=50 * Rating; rating=2",
            "name=Spare Scope; accuracy=3; equipped=False",
        ],
    );
    let more = list("weapon", &[&(fields(RIFLE) + &accessories)])
        + &improvements(&["Smartlink; val=0; improvementsource=Gear"]);
    let text = on_the_sheet(&game_with(&more));
    assert!(
        text.contains("Rifle: 11P, AP -2, Accuracy 8, SA/BF, RC 4, clip 40, 25/150/350/550m"),
        "{text}"
    );
    assert!(text.contains("Rifle: Smartlink +1"), "{text}");
}

#[test]
fn a_gun_arrives_with_what_was_loaded() {
    let clips =
        list("clip", &["count=3; id=other", "count=7; id=quiet"]) + &fields("activeammoslot=2");
    let rounds = fields("guid=quiet; name=Ammo: Subsonic; category=Ammunition")
        + "<weaponbonus><damage>-1</damage></weaponbonus>";
    let mut session =
        game_with(&(list("weapon", &[&(fields(RIFLE) + &clips)]) + &list("gear", &[&rounds])));
    assert_eq!(
        run(&mut session, "attack Wren Dummy with Rifle unaware rolled 1 / 3").unwrap()["damage"],
        8
    );
    assert_eq!(wren(&session)["ammo"]["Rifle"], 6);
    play(&mut session, "reload Wren with regular\nreload Wren with Subsonic");
}

#[test]
fn a_round_is_fired_from_its_launcher_and_is_never_the_usual_weapon() {
    let launcher = "name=Tube; category=Grenade Launchers; type=Ranged; damage=Grenade; accuracy=4; mode=SS; ammo=6(c)";
    let rifle = format!(
        "{}<underbarrel><weapon>{}</weapon></underbarrel>",
        fields(RIFLE),
        fields(launcher)
    );
    let round = "name=Minigrenade: Frag; category=Gear; type=Ranged; damage=18P(f) (-1/m); ap=+5; accuracy=0";
    let text = on_the_sheet(&game_with(&list("weapon", &[round, &rifle])));
    let last = text.split('\n').rfind(|line| line.contains("Accuracy")).unwrap();
    assert!(last.starts_with("Minigrenade: Frag: 18P(f), AP +5"), "{text}");
}

#[test]
fn fists_and_claws_have_the_strength_of_what_they_are_on() {
    let parts = list(
        "cyberware",
        &[
            "name=Customized Strength; rating=7",
            "name=Enhanced Strength; rating=1",
            "name=Spur; guid=spur",
        ],
    );
    let arm =
        fields("name=Full Arm; category=Cyberlimb") + &parts.replace("cyberwares", "children");
    let more = [
        list("cyberware", &[&arm]),
        list(
            "weapon",
            &[
                "name=Spur; category=Unarmed; damage=({STR}+3)P; accuracy=Physical; cyberware=True; parentid=spur",
                "name=Unarmed Attack; category=Unarmed; damage=(STR)S; accuracy=Physical",
            ],
        ),
        improvements(&["UnarmedDV; val=2", "UnarmedDVPhysical; val=0"]),
    ];
    let mut session = game_with(&more.concat());
    let spur = run(&mut session, "attack Wren Dummy with Spur unaware rolled 1 / 3").unwrap();
    assert_eq!((&spur["rolls"][0]["pool"], &spur["damage"]), (&json!(2), &json!(9)));
    play(&mut session, "heal Dummy all\nattack Wren Dummy with unarmed unaware rolled 1 / 0");
    assert_eq!(state(&session)["characters"][1]["physical"], 5);
}

#[test]
fn armour_may_go_by_its_rating_or_be_fitted_to_another() {
    let armour = |more: &str| wren(&game_with(more))["traits"]["armour"].clone();
    assert_eq!(armour(&list("armor", &["name=Suit; armor=Rating; rating=20; equipped=True"])), 23);
    let coat = fields("name=Coat; armor=9; armoroverride=+3; equipped=True")
        + &list("armormod", &["name=Custom Fit (Stack); extra=Jacket; equipped=True"]);
    let strong = "<attributes><attribute><name>STR</name><totalvalue>5</totalvalue></attribute></attributes>";
    assert_eq!(armour(&format!("{strong}{}", list("armor", &[&coat]))), 14 + 5 + 1);
}

#[test]
fn boosters_stack_as_chummer_stacks_them() {
    let base = |items: &[&str]| {
        wren(&game_with(&improvements(items)))["limits"]["mental"].as_i64().unwrap() - 4
    };
    assert_eq!(
        base(&[
            "MentalLimit; val=2; unique=precedence0",
            "MentalLimit; val=1; unique=precedence-1",
            "MentalLimit; val=2"
        ]),
        3
    );
    assert_eq!(
        base(&[
            "MentalLimit; val=2; unique=precedence1",
            "MentalLimit; val=2; unique=precedence1",
            "MentalLimit; val=3"
        ]),
        4
    );
    assert_eq!(
        base(&["MentalLimit; val=2; unique=a", "MentalLimit; val=1; unique=a; custom=True"]),
        3
    );
    assert_eq!(
        base(&["MentalLimit; val=2; condition=create", "MentalLimit; val=4; condition=career"]),
        2
    );
}

#[test]
fn skills_are_exotic_known_wired_and_boosted() {
    let skills = list("skill", &["name=Exotic Melee Weapon; specific=Whip; base=4"]);
    let knowledge =
        list("skill", &["name=Chemistry; type=Academic; base=3", "name=Sperethiel; type=Language"])
            .replace("skills", "knoskills");
    let more = [
        format!("<newskills>{skills}{knowledge}</newskills>"),
        list(
            "weapon",
            &[
                "name=Whip; category=Exotic Melee Weapons; damage=12P; accuracy=5",
                "name=Saw; category=Exotic Melee Weapons; damage=8P; accuracy=3",
            ],
        ),
        improvements(&[
            "Hardwire; improvedname=Con; val=4",
            "SkillCategory; improvedname=Social Active; val=1; exclude=Etiquette",
            "Activesoft; improvedname=Etiquette; val=5",
            "Skillwire; val=3",
            "SkillsoftAccess; val=4",
        ]),
    ];
    let mut session = game_with(&more.concat());
    assert_eq!(pool(&mut session, "attack Wren Dummy with Whip rolled 0 / 0"), 10);
    assert_eq!(pool(&mut session, "attack Wren Dummy with Saw rolled 0 / 0"), 5);
    assert_eq!(first_roll(&mut session, "roll Wren Chemistry knowledge"), (json!(5), json!(4)));
    assert_eq!(pool(&mut session, "roll Wren Con"), 7);
    assert_eq!(pool(&mut session, "roll Wren Etiquette"), 5);
    assert_eq!(wren(&session)["traits"]["native sperethiel"], 1);
}

#[test]
fn the_tradition_decides_drain() {
    let drain = |more: &str| {
        wren(&game_with(&format!("<magenabled>True</magenabled>{more}")))["traits"]["drain"].clone()
    };
    assert_eq!(drain("<tradition>Druid</tradition>"), 7);
    assert_eq!(drain("<tradition><drain>{WIL} + {AGI}</drain></tradition>"), 9);
    assert_eq!(drain("<adept>True</adept><traditiondrain>WIL + LOG</traditiondrain>"), 7);
    assert_eq!(drain("<tradition>Home-made</tradition>"), Value::Null);
}

#[test]
fn a_newer_save_keeps_what_the_gm_added_and_says_what_changed() {
    let mut session = game_with(&list("weapon", &[RIFLE]));
    play(&mut session, "set Wren favours=3 agility=1\nweapon Wren Crowbar dv=5P");
    let text = load(&mut session, &improvements(&["CMThresholdOffset; val=2"]))["text"].to_string();
    for line in [
        "Changed: Agility 1 → 6",
        "New: Pain tolerance 2",
        "Gone: Rifle",
        "Kept, as your own: favours, Crowbar",
    ] {
        assert!(text.contains(line), "{text}");
    }
    assert_eq!(wren(&session)["weapons"], json!(["Service Pistol", "Claws", "Crowbar"]));
    assert_eq!(wren(&session)["traits"]["favours"], 3);
}

#[test]
fn bonuses_and_rounds_survive_a_roster() {
    let mut session = played(Shadowrun, "load tests/fixtures/sniper.toml");
    let before = session.game().characters[0].sheet.clone();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("party.toml");
    play(&mut session, &format!("save {0}\nremove Finch\nload {0}", file.display()));
    assert_eq!(session.game().characters[0].sheet, before);
}

#[test]
fn tab_offers_a_situational_bonus_as_a_named_modifier() {
    let mut gm = Gm::after(Shadowrun, "load tests/fixtures/sniper.toml");
    gm.press("rSneaking ⇥");
    gm.sees("Sneaking +2 \"Urban\"");
    gm.press(" ");
    gm.sees("9 dice");
}

#[test]
fn only_one_focus_adds_to_a_spell() {
    let foci = list(
        "gear",
        &[
            "guid=power; name=Power Focus; category=Foci",
            "guid=spell; name=Spell Focus; category=Foci",
        ],
    );
    let spells = list(
        "spell",
        &[
            "name=Stunbolt; category=Combat; dv=F-3",
            "name=Far Sight; category=Detection; dv=F-1; customextended=True",
        ],
    );
    let pool_with = |power: i32| {
        let more = improvements(&[
            "Hardwire; improvedname=Spellcasting; val=4",
            &format!("Skill; improvedname=Spellcasting; val={power}; sourcename=power"),
            "SpellCategory; improvedname=Combat; val=3; sourcename=spell; condition=not(/spell/alchemical)",
        ]);
        let mut session = game_with(&format!("{foci}{spells}{more}"));
        assert!(on_the_sheet(&session).contains("Far Sight: drain F+1"));
        pool(&mut session, "cast Wren Stunbolt Dummy force 2")
    };
    assert_eq!([0, 2, 5].map(pool_with), [7, 7, 9]);
}

#[test]
fn killing_hands_and_a_weapon_focus_are_magical_and_bone_lacing_is_not() {
    let weapons = list(
        "weapon",
        &[
            "name=Unarmed Attack; category=Unarmed; damage=(STR)S; accuracy=Physical",
            "guid=blade; name=Old Blade; category=Blades; damage=6P; accuracy=5",
        ],
    );
    let sheet =
        |items: &[&str]| on_the_sheet(&game_with(&(weapons.clone() + &improvements(items))));
    let adept = sheet(&[
        "UnarmedDVPhysical; improvementsource=Power",
        "WeaponSpecificDice; improvedname=blade; val=2; customname=Focus",
    ]);
    for line in [
        "Unarmed Attack: Strength+0P, magical",
        "Old Blade: 6P, Accuracy 5, magical",
        "Old Blade: Focus +2",
    ] {
        assert!(adept.contains(line), "{adept}");
    }
    assert!(!sheet(&["UnarmedDVPhysical; improvementsource=Cyberware"]).contains("magical"));
}

#[test]
fn rounds_change_the_gun_and_flechette_is_not_counted_twice() {
    let bonus = fields("damage=2; ap=5; accuracy=-1; userange=Tasers; modereplace=SS");
    let rounds = format!(
        "{}<weaponbonus>{bonus}</weaponbonus><flechetteweaponbonus><damage>1</damage></flechetteweaponbonus>",
        fields("name=Ammo: Darts; category=Ammunition")
    );
    let mut session = game_with(&(list("weapon", &[RIFLE]) + &list("gear", &[&rounds])));
    let folder = tempfile::tempdir().unwrap();
    play(
        &mut session,
        &format!("save {0}\nremove Wren\nload {0}", folder.path().join("party.toml").display()),
    );
    play(&mut session, "set Dummy body=40\nreload Wren Rifle with Darts");
    let shot =
        run(&mut session, "attack Wren Dummy with Rifle burst at 8m unaware rolled 1 / 0").unwrap();
    assert_eq!((&shot["rolls"][0]["limit"], &shot["damage"]), (&json!(4), &json!(14)));
    assert!(
        shot["text"].to_string().contains("range 1")
            && shot["warnings"][0].to_string().contains("SA"),
        "{shot}"
    );
    play(&mut session, "weapon Wren Rifle dv=11P(f)");
    assert_eq!(
        run(&mut session, "attack Wren Dummy with Rifle unaware rolled 1 / 0").unwrap()["damage"],
        13
    );
}

#[test]
fn armour_against_an_element_surprise_and_spell_resistance_count() {
    let mut session = game_with(&improvements(&[
        "FireArmor; val=4",
        "Surprise; val=3",
        "SpellResistance; val=2",
    ]));
    assert_eq!(pool(&mut session, "soak Wren 1P(fire)"), 4 + 17 + 4);
    let spell = run(&mut session, "cast Dummy Stunbolt Wren force 1 +6").unwrap();
    assert_eq!(spell["rolls"][1]["pool"], 3 + 2);
    play(&mut session, "heal Wren all\nfight");
    assert_eq!(pool(&mut session, "surprise Wren"), 5 + 4 + 3);
}

#[test]
fn a_bonus_to_a_limit_or_against_a_toxin_is_offered_by_name() {
    let more = list("limitmodifier", &["name=Mask; limit=Social; bonus=2; condition=Seen"])
        + &improvements(&["ToxinInhalationResist; val=6; customname=Filter"]);
    let mut gm = Gm::at(crate::app::GameScreen::live(game_with(&more), Lang::En), Lang::En);
    gm.press(":resist Wren 6S with Body ⇥");
    gm.sees("+6 \"Filter (toxin inhalation)\"");
    gm.press("⎋⎋:roll Wren Con ⇥");
    gm.sees("Con limit +2 \"Mask (Seen)\"");
    let limit = first_roll(&mut game_with(&more), "roll Wren Con limit +2 \"Mask (Seen)\"").1;
    assert_eq!(limit, 4 + 2);
}

#[test]
fn modules_overclocking_and_a_living_persona_change_data_processing() {
    let rating = |more: &str| wren(&game_with(more))["traits"]["data-processing"].clone();
    let module = list("gear", &["name=Module; moddataprocessing=2"]).replace("gears", "children");
    let deck = fields("name=Deck; dataprocessing=3; overclocked=Data Processing") + &module;
    assert_eq!(rating(&list("gear", &[&deck])), 6);
    let bonus = improvements(&["LivingPersonaDataProcessing; improvedname=+1"]);
    assert_eq!(rating(&format!("<technomancer>True</technomancer>{bonus}")), 3);
}

#[test]
fn a_deck_a_control_rig_and_complex_forms_arrive() {
    let commlink = fields("name=Link; active=True; devicerating=5; dataprocessing=5; firewall=5");
    let deck =
        fields("name=Deck; devicerating=3; attack=6; sleaze=5; dataprocessing=4; firewall=3");
    let traits = |more: &str| wren(&game_with(more))["traits"].clone();
    assert_eq!(traits(&list("gear", &[&commlink]))["commlink"], 5);
    let decker = traits(&list("gear", &[&commlink, &deck]));
    assert_eq!(
        (&decker["deck"], &decker["device-rating"]),
        (&serde_json::json!([6, 5, 4, 3]), &3.into())
    );
    assert_eq!(traits(&list("cyberware", &["name=Control Rig; rating=2"]))["control-rig"], 2);
    let forms = list(
        "complexform",
        &["name=Puppeteer; fv=L+4", "name=Diffusion of [Matrix Attribute]; extra=Firewall; fv=L"],
    );
    let notes = wren(&game_with(&forms))["about"].clone();
    assert_eq!(notes["Complex forms"], "Puppeteer (L+4), Diffusion of Firewall (L)");
}

#[test]
fn an_anthro_drone_aims_by_its_autosoft_and_a_guardian_spirit_arrives() {
    let autosoft =
        list("gear", &["name=Targeting Autosoft; category=Autosofts; extra=Rifle; rating=5"]);
    let drone = fields("name=Butler; category=Drones: Anthro; body=4; armor=2; pilot=2")
        + &list("weapon", &[RIFLE])
        + &autosoft;
    let mut session = game_with(
        &(list("vehicle", &[&drone]) + &list("spirit", &["name=Guardian Spirit; force=3"])),
    );
    play(&mut session, "add Butler\nadd \"Guardian Spirit\"");
    let characters = state(&session)["characters"].clone();
    assert_eq!(
        (&characters[2]["boxes"]["physical"], &characters[3]["traits"]["agility"]),
        (&json!(10), &json!(5))
    );
    assert_eq!(pool(&mut session, "attack Butler Dummy"), 7);
}

#[test]
fn a_save_brings_its_purse_once_and_a_newer_one_says_how_it_differs() {
    let save = |nuyen: &str| {
        let homes = list(
            "lifestyle",
            &[
                "name=Loft; cost=2000; months=2; increment=Month",
                "name=Manor; cost=9000; trustfund=True",
            ],
        );
        let contacts = list("contact", &["name=Forge; role=Fixer; connection=5; loyalty=2"]);
        fields(&format!("nuyen={nuyen}; karma=7")) + &homes + &contacts
    };
    let mut session = game_with(&save("2045,75"));
    let wren = &state(&session)["characters"][0];
    assert_eq!(wren["has"], json!({ "nuyen": 2045, "karma": 7 }));
    assert_eq!(wren["about"]["Forge"], "Contact, Fixer, Connection 5, Loyalty 2");
    play(&mut session, "advance 40d");
    assert_eq!(state(&session)["characters"][0]["has"]["nuyen"], 2045);
    play(&mut session, "advance 20d");
    let reply = load(&mut session, &save("5000.00"));
    assert_eq!(state(&session)["characters"][0]["has"]["nuyen"], 45);
    assert!(reply["text"].as_str().unwrap().contains("nuyen 45, in the save 5000"), "{reply}");
}
