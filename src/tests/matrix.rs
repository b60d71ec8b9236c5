//! The decker's and the rigger's keys, and what each screen shows of the Matrix.

use super::{
    harness::{Gm, play, played},
    learning::last_typed,
};
use crate::{
    app::Pages,
    command::proposals::Proposed,
    host::{Caller, Host, Request, Seat},
    narrate::Lang,
    rules::{System::Shadowrun, shadowrun::matrix::MatrixAction},
    view::{Audience, MatrixRow},
};

const RUN: &str = "add Rez pc hacking=6 cybercombat=5 logic=6 deck=6/5/4/3 device-rating=3\n\
    add Kat pc\nadd Vault host=4";

#[test]
fn a_hack_takes_twelve_keys_and_the_same_again_two() {
    let mut gm = Gm::after(Shadowrun, RUN);
    let keys = "hva spike⏎";
    assert!(keys.chars().count() <= 12);
    gm.press(keys);
    gm.press("*⏎");
    assert_eq!(last_typed(&gm), "hack Rez va spike");
    gm.press("h⏎");
    gm.press("*⏎");
    assert_eq!(last_typed(&gm), "hack Rez Vault spike");
}

#[test]
fn the_preview_has_the_pool_the_limit_the_defence_the_odds_and_the_cost_of_failure() {
    let mut gm = Gm::after(Shadowrun, RUN);
    gm.press("hVault");
    for fact in ["12 dice", "limit 5", "11", "%", "failure gives", "a mark", "OS +3.7"] {
        gm.sees(fact);
    }
}

#[test]
fn the_pane_is_there_only_while_someone_is_hacking() {
    let mut gm = Gm::after(Shadowrun, RUN);
    assert!(!gm.screen().contains("Matrix"));
    gm.press(":hack Rez Vault rolled 4 / 2⏎:launch Vault black⏎");
    gm.sees("Rez  0/10  OS 2  marks Vault ×1");
    gm.sees("Black IC  0/10");
    gm.press(":jack-out Rez⏎");
    assert!(!gm.screen().contains("0/10"));
}

#[test]
fn one_key_suggests_the_turn_of_ic() {
    let before = "hack Rez Vault rolled 4 / 2\nlaunch Vault black\nfight Black=30 Rez=9 Kat=8";
    let mut gm = Gm::after(Shadowrun, &format!("{RUN}\n{before}"));
    gm.press("s");
    gm.sees("hack \"Black IC\" Rez");
}

#[test]
fn at_convergence_the_hack_key_offers_its_damage_and_reboot() {
    let mut gm = Gm::after(Shadowrun, &format!("{RUN}\noverwatch Rez 40"));
    gm.sees("converged");
    gm.press("h");
    gm.sees("converge Rez");
}

#[test]
fn on_a_riggers_turn_their_machine_attacks() {
    let fight = "add Rook pc commlink=4\nadd Lynx drone side=party\nadd Guard\njump Rook Lynx\n\
        fight Lynx=30 Rook=20 Guard=5";
    let mut gm = Gm::after(Shadowrun, fight);
    gm.press("a");
    gm.sees("attack Lynx Guard");
}

#[test]
fn players_know_their_own_marks_and_damage_and_no_more() {
    let mut session = played(Shadowrun, RUN);
    play(
        &mut session,
        "hack Rez Vault rolled 4 / 2\nhack Rez Vault rolled 0 / 3\nlaunch Vault black",
    );
    play(&mut session, "secret hack Rez Vault rolled 4 / 1\nsecret damage Rez 2M");
    let scene = Audience::Players.scene(&session, session.game());
    let marks = vec![("Vault".into(), 1)];
    assert_eq!(
        scene.matrix,
        [MatrixRow { name: "Rez".into(), track: Some((2, 10)), overwatch: 0, marks }]
    );
    assert!(scene.rows.iter().all(|row| !row.name.contains("IC")));
}

#[test]
fn a_hit_on_a_drone_is_told_by_its_own_boxes_and_not_its_riggers() {
    let gm = Gm::after(
        Shadowrun,
        "add Rook pc commlink=4\nadd Lynx drone body=6\nadd Guard\nweapon Guard Gun dv=6P\n\
         jump Rook Lynx\nattack Guard Lynx rolled 1 / 0 / 0 / 0\nnote later",
    );
    let screen = gm.screen();
    assert!(
        screen.lines().any(|line| line.contains("Guard hits Lynx") && line.contains("7P")),
        "{screen}"
    );
}

#[test]
fn a_stat_block_brings_its_deck_and_rig() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kite.txt");
    let block = "Kite\nB A R S W L I C\n3 3 3 2 4 5 4 2\nSkills: Hacking 5, Software 3\n\
        Gear: Cyberdeck (Device Rating 3, Attack 6, Sleaze 5, Data Processing 4, Firewall 3), Control rig 2";
    std::fs::write(&file, block).unwrap();
    let session = played(Shadowrun, &format!("load {}", file.display()));
    let traits = &super::harness::state(&session)["characters"][0]["traits"];
    assert_eq!(traits["deck"], serde_json::json!([6, 5, 4, 3]));
    assert_eq!([&traits["device-rating"], &traits["control-rig"]], [3, 2]);
}

#[test]
fn a_player_with_a_deck_may_propose_a_hack_and_one_without_may_not() {
    let session = played(Shadowrun, RUN);
    let [rez, kat] = ["Rez", "Kat"].map(|name| session.game().named(name).unwrap().id);
    let mut host = Host::from(session);
    let player = Caller { seat: Seat::Players, ..Caller::script(Lang::En) };
    let hack = Proposed::Hack { target: 2, action: MatrixAction::Spike };
    assert!(host.request(player, Request::Propose(kat, &hack)).is_err());
    host.request(player, Request::Propose(rez, &hack)).unwrap();
    let page = Pages::default().page(&host, &[rez], Lang::En);
    assert!(format!("{:?}", page.proposals).contains("Hack: Vault, spike"));
}
