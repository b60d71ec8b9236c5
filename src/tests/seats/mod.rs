//! Seats, over real sockets: what players can do from them.

mod any_request;
mod guards;
mod phone;

use std::{fs, net::TcpListener, os::unix::fs::PermissionsExt, path::Path};

use phone::{DONE, Phone, link, throw, until, wake};
use serde_json::json;

use super::harness::{self, Gm, header, play, played};
use crate::{
    app::{GameScreen, Input, Screen, SeatScreen},
    command,
    host::{Caller, Host},
    narrate::Lang,
    rules::System,
    session::Session,
};

const CAST: &str = "add Ann pc agility=4 pistols=4 reaction=3 intuition=3 body=4 willpower=3 edge=3 perception=2 armour=9\n\
    weapon Ann Pistol dv=7P accuracy=6 skill=pistols\nadd Bob pc reaction=2 intuition=2\n\
    add Orc attack=30 defence=1\nweapon Orc Club dv=4S\nadd Spy hidden";
const FIGHT: &str = "fight\ninit Ann=20 Orc=15 Bob=10 Spy=1";

/// On a port that the system picks.
fn inviting(session: Session) -> Gm {
    let mut gm = Gm::at(GameScreen::live(session, Lang::En), Lang::En);
    gm.app.preferences.seats.listen.set_port(0);
    gm.press(":invite⏎");
    gm
}

fn table(commands: &str) -> (Gm, Phone, Phone) {
    let mut gm = inviting(played(System::Shadowrun, &format!("{CAST}\n{commands}")));
    gm.press("⏎");
    let [ann, bob] = ["Ann", "Bob"].map(|name| Phone::join(&mut gm, name));
    (gm, ann, bob)
}

fn on_disk(path: &Path) -> Session {
    Host::create(path, &header(System::Shadowrun)).unwrap();
    let mut session = harness::open(path).unwrap();
    play(&mut session, &format!("{CAST}\n{FIGHT}"));
    session
}

fn entries(gm: &Gm) -> usize {
    gm.game().host.session().entry_count()
}

#[test]
fn everyone_answers_initiative_at_once_and_the_gm_sees_who_is_awaited() {
    let (mut gm, mut ann, mut bob) = table("");
    gm.sees("seats 2/2");
    gm.press("f");
    gm.sees("Waiting for Ann, Bob");
    ann.asked(&mut gm, "initiative");
    bob.throw(&mut gm, "initiative", 6);
    gm.sees("Waiting for Ann.");
    ann.throw(&mut gm, "initiative", 1);
    let page = ann
        .wait(&mut gm, |page| page["situation"] == "Round 1, pass 1" || page["turn"].is_object());
    let score = |name| {
        page["order"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()["score"]
            .clone()
    };
    assert_eq!([score("Ann"), score("Bob")], [7, 10]);
    assert!(page["log"].to_string().contains("Bob threw their own dice"), "{}", page["log"]);
    assert!(gm.game().prompt().is_none());
}

#[test]
fn the_gm_can_answer_for_anyone_and_the_first_answer_counts() {
    let (mut gm, mut ann, mut bob) = table("");
    gm.press("f");
    let late = bob.asked(&mut gm, "initiative");
    gm.press("⇥9⏎");
    assert_eq!(bob.act(&mut gm, &throw(&late, 1)), "409 stale");
    // The GM has begun to type Ann's score when she answers. The rest of it must go nowhere.
    gm.press("1");
    ann.throw(&mut gm, "initiative", 2);
    gm.sees("Ann answered first");
    gm.press("2⏎");
    let rows = &gm.game().panes.scene.rows;
    let score = |name: &str| {
        rows.iter().find(|row| *row.name.text == *name).unwrap().numbers.as_ref().unwrap().score
    };
    assert_eq!([score("Ann"), score("Bob")], [Some(8), Some(9)]);
    assert!(gm.game().sheet_form.is_none());
}

#[test]
fn a_defender_chooses_an_interrupt_and_then_throws_more_dice() {
    let (mut gm, mut ann, _) = table(FIGHT);
    gm.press(":attack Orc Ann⏎");
    let question = ann.asked(&mut gm, "6 dice");
    assert_eq!(ann.page()["questions"][0]["occasion"], "against Orc");
    assert_eq!(
        ann.act(&mut gm, &json!({ "interrupt": { "question": question, "with": "full" } })),
        DONE
    );
    ann.throw(&mut gm, "9 dice", 0);
    ann.throw(&mut gm, "soak", 13);
    assert_eq!(
        ann.page()["order"].as_array().unwrap().iter().find(|row| row["name"] == "Ann").unwrap()["score"],
        10
    );
    assert!(gm.game().prompt().is_none());
}

#[test]
fn a_roll_from_the_sheet_leaves_the_gms_line_alone() {
    let (mut gm, mut ann, _) = table("");
    let before = entries(&gm);
    gm.press(":note half a");
    let roll = json!({ "roll": { "who": own_number(&mut ann), "key": "perception" } });
    assert_eq!(ann.act(&mut gm, &roll), DONE);
    ann.throw(&mut gm, "5 dice", 2);
    assert_eq!(entries(&gm), before + 1);
    gm.sees(":note half a");
    gm.press("⎋⇥⏎");
    gm.sees("Given from the seat of Ann");
}

fn own_number(phone: &mut Phone) -> serde_json::Value {
    phone.page()["characters"][0]["who"].clone()
}

fn proposing_an_attack(phone: &mut Phone) -> serde_json::Value {
    let page = phone.page();
    let first = |choice: usize| page["offers"][0][0]["choices"][choice]["options"][0][0].clone();
    json!({ "propose": { "who": own_number(phone), "what": { "kind": "attack", "target": first(0), "weapon": first(1) } } })
}

#[test]
fn a_proposal_waits_for_the_gm_who_takes_edits_or_declines_it() {
    let (mut gm, mut ann, _) = table(FIGHT);
    let (before, proposal) = (entries(&gm), proposing_an_attack(&mut ann));
    gm.press("j:no");
    assert_eq!(ann.act(&mut gm, &proposal), DONE);
    assert_eq!(gm.game().prompt().unwrap().text(), "no");
    assert_eq!(&*gm.game().panes.selected().unwrap().name.text, "Orc");
    gm.press("⎋");
    gm.sees("Proposed: attack Ann Orc with Pistol");
    gm.press("x");
    ann.wait(&mut gm, |page| page["proposals"][0]["is_declined"] == true);
    assert_eq!(entries(&gm), before);

    ann.act(&mut gm, &proposal);
    gm.press("Y -2⏎");
    ann.throw(&mut gm, "6 dice", 0);
    ann.act(&mut gm, &proposal);
    gm.press("y");
    ann.throw(&mut gm, "8 dice", 0);
    assert_eq!(entries(&gm), before + 2);
    assert_eq!(ann.page()["proposals"], json!([]));
}

#[test]
fn edge_is_spent_on_the_players_own_roll_with_their_own_dice_though_others_have_rolled_since() {
    let (mut gm, mut ann, _) =
        table("roll Ann perception vs 3 rolled 1\nsecret roll Ann 9 rolled 0\nroll Orc 5");
    let edge = json!({ "propose": { "who": own_number(&mut ann), "what": { "kind": "edge", "purpose": "reroll" } } });
    ann.act(&mut gm, &edge);
    gm.press("y");
    ann.throw(&mut gm, "rerolls, 4 dice", 3);
    gm.press("⏎");
    ann.wait(&mut gm, |page| page["characters"][0]["facts"].to_string().contains("Edge 2"));
}

#[test]
fn a_throw_for_a_secret_roll_or_a_correction_is_asked_of_the_gm_alone() {
    let (mut gm, ..) = table("note first\nsecret roll Ann 9 rolled 0");
    for line in ["edge Ann reroll", "insert after 7 roll Ann 4", "secret roll Ann 4"] {
        gm.press(&format!(":{line}⏎"));
        gm.sees("Their seat is not asked");
        gm.press("⎋");
    }
}

#[test]
fn a_player_with_no_action_left_is_not_told_that_they_are_next() {
    let (mut gm, _, mut bob) = table("fight\ninit Ann=20 Orc=15 Bob=0 Spy=0\nnext");
    assert_eq!(bob.wait(&mut gm, |page| page["turn"].is_object())["turn"]["text"], "Now: Orc");
}

#[test]
fn every_offer_makes_a_line_that_the_gm_can_take() {
    for (system, lang) in
        System::ALL.into_iter().flat_map(|system| Lang::ALL.map(|lang| (system, lang)))
    {
        let mut gm = Gm::demo(system, lang);
        gm.app.preferences.seats.listen.set_port(0);
        gm.press(":invite⏎⏎");
        for title in gm.game().listed_links().into_iter().map(|link| link.title) {
            let mut phone = Phone::join(&mut gm, &title);
            for offer in phone.page()["offers"][0].as_array().into_iter().flatten() {
                let mut what = json!({ "kind": offer["kind"] });
                for choice in offer["choices"].as_array().unwrap() {
                    what[choice["field"].as_str().unwrap()] = choice["options"][0][0].clone();
                }
                let proposal =
                    json!({ "propose": { "who": own_number(&mut phone), "what": what } });
                assert_eq!(phone.act(&mut gm, &proposal), DONE);
                let host = &gm.game().host;
                let (_, line) = host.proposals_for_the_gm().last().unwrap();
                let read = command::parse(line, Caller::script(lang).context(host.session()));
                assert!(read.is_ok(), "{line}");
            }
        }
    }
}

#[test]
fn the_television_shows_the_game_and_has_no_character() {
    let (mut gm, ..) = table(FIGHT);
    let page = Phone::join(&mut gm, "Television").page();
    assert_eq!((&page["turn"]["text"], &page["characters"]), (&json!("Now: Ann"), &json!([])));
}

#[test]
fn a_seat_is_told_of_its_turn_and_of_being_next() {
    let (mut gm, mut ann, mut bob) = table(FIGHT);
    assert_eq!(ann.page()["turn"]["text"], "Your turn, Ann");
    gm.press("n");
    bob.wait(&mut gm, |page| page["turn"]["text"] == "You are next, after Orc");
}

#[test]
fn a_patient_sees_their_prognosis() {
    let (mut gm, mut ann, _) = table("set Bob medicine=4 logic=4\ndamage Ann 5P\ncare");
    gm.wait();
    ann.wait(&mut gm, |page| page["characters"][0]["facts"].to_string().contains("lives"));
}

#[test]
fn a_port_that_is_taken_is_named_and_another_can_be_given() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut gm = Gm::after(System::Shadowrun, CAST);
    gm.app.preferences.seats.listen = other.local_addr().unwrap();
    gm.press(":invite⏎");
    gm.sees(&format!("Another program is listening on {}", other.local_addr().unwrap()));
    assert_eq!(gm.game().seats_in_the_header(), None);
    gm.press(":invite 0⏎");
    Phone::join(&mut gm, "Ann");
}

#[test]
fn a_phone_that_slept_finds_the_same_question() {
    let (mut gm, mut ann, _) = table(FIGHT);
    gm.press(":attack Orc Ann⏎");
    let question = ann.asked(&mut gm, "defends");
    let Phone { address, cookie, query, events } = ann;
    drop(events);
    assert_eq!(Phone::follow(&mut gm, address, cookie, query).asked(&mut gm, "defends"), question);
}

#[test]
fn a_gm_who_is_killed_in_mid_question_loses_no_link_no_answer_and_no_proposal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    let mut gm = inviting(on_disk(&path));
    let mut ann = Phone::join(&mut gm, "Ann");
    let proposal = proposing_an_attack(&mut ann);
    ann.act(&mut gm, &proposal);
    gm.press(":attack Orc Ann⏎");
    ann.throw(&mut gm, "defends", 1);
    let question = ann.asked(&mut gm, "soak");
    let old_request = json!({ "number": ann.page()["number"], "act": proposal }).to_string();
    let (before, (_, token)) = (entries(&gm), link(&gm, "Ann"));
    drop(gm);

    Gm::at(GameScreen::live(harness::open(&path).unwrap(), Lang::En), Lang::En)
        .sees("players' dice or proposals waiting");
    let mut gm = inviting(harness::open(&path).unwrap());
    let address = link(&gm, "Ann").0;
    let mut ann = Phone::follow(&mut gm, address, ann.cookie, ann.query);
    assert_eq!(ann.send(&mut gm, &old_request), "409 stale");
    assert_eq!(ann.asked(&mut gm, "soak"), question);
    ann.throw(&mut gm, "soak", 13);
    assert_eq!(entries(&gm), before + 1);
    gm.sees("Proposed: attack Ann Orc");
    assert!(!fs::read_to_string(&path).unwrap().contains(&token));
    assert_eq!(
        fs::metadata(folder.path().join("game.jsonl.seats")).unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[test]
fn a_terminal_seat_proposes_and_throws_until_its_link_is_ended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    let mut gm = inviting(on_disk(&path));
    gm.press("⏎");
    assert!(
        SeatScreen::open(&path, "Spy", Lang::En)
            .is_err_and(|text| text.contains("no seat for “Spy”"))
    );
    let mut player =
        Gm::at(Screen::Seat(SeatScreen::open(&path, "ann", Lang::En).unwrap().into()), Lang::En);
    let wait = |gm: &mut Gm, player: &mut Gm, text: &str| {
        until(gm, |_| {
            player.app.handle(&Input::Tick);
            wake(&mut player.app);
            player.screen().contains(text)
        });
    };
    wait(&mut gm, &mut player, "Your turn, Ann");
    assert_eq!(player.press("⌃z"), None);
    player.press("p⏎⏎⏎");
    wait(&mut gm, &mut player, "Waiting for the GM");
    gm.press("y");
    wait(&mut gm, &mut player, "8 dice (against Orc)");
    player.press("9⏎");
    wait(&mut gm, &mut player, "These dice cannot show that");
    player.press("⌫5⏎");
    wait(&mut gm, &mut player, "Ann hits Orc");
    gm.press(":uninvite Ann⏎");
    wait(&mut gm, &mut player, "This link does not work");
}

#[test]
fn one_link_can_play_two_characters() {
    let (mut gm, ..) = table("");
    gm.press(":invite Ann Bob⏎⏎f");
    let mut both = Phone::join(&mut gm, "Ann, Bob");
    both.throw(&mut gm, "Ann", 3);
    both.throw(&mut gm, "Bob", 3);
    assert!(gm.game().panes.scene.round.is_some());
}

#[test]
fn a_links_code_fits_the_smallest_usual_terminal() {
    let gm = inviting(played(System::Shadowrun, CAST));
    gm.sees("█▀▀▀▀▀█");
    gm.sees(&link(&gm, "Ann").1);
    gm.sees("Only this machine can open");
}
