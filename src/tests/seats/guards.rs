//! What a seat is refused, and what it is never sent.

use std::net::{IpAddr, TcpStream};

use serde_json::json;

use super::{
    FIGHT, entries, own_number,
    phone::{Connection, DONE, Phone, exchange, link, post, throw, until},
    table,
};
use crate::{rules::System, tests::harness::Gm, web::private_addresses};

fn get(host: &str, path: &str) -> String {
    format!("GET {path} HTTP/1.0\r\nhost: {host}\r\n\r\n")
}

#[test]
fn a_wrong_or_revoked_token_lets_nobody_in() {
    let (mut gm, mut ann, mut bob) = table("");
    let (address, old) = link(&gm, "Ann");
    let join = |gm: &mut Gm, token: &str| {
        exchange(gm, &address, &post(&address, "/join", "", &json!({ "token": token }).to_string()))
    };
    assert!(join(&mut gm, &old).headers.contains("HttpOnly; SameSite=Strict"));
    gm.press(":uninvite Ann⏎");
    until(&mut gm, |_| ann.events.read());
    gm.press(":invite⏎⏎");
    for token in [&old, "0123456789abcdef0123456789abcdef", "", "я"] {
        assert_eq!(join(&mut gm, token).outcome(), "401 unknown_link");
    }
    assert_eq!(ann.act(&mut gm, &json!({ "withdraw": { "who": 0 } })), "401 unknown_link");
    assert!(!bob.events.read());
    Phone::join(&mut gm, "Ann");
}

#[test]
fn another_players_character_is_as_unknown_as_a_hidden_or_a_made_up_one() {
    let (mut gm, mut ann, mut bob) = table(FIGHT);
    let mut television = Phone::join(&mut gm, "Television");
    let (before, own) = (entries(&gm), own_number(&mut bob));
    gm.press(":attack Orc Ann⏎");
    let question = ann.asked(&mut gm, "defends");
    for phone in [&mut bob, &mut television] {
        assert_eq!(phone.act(&mut gm, &throw(&question, 1)), "403 not_allowed");
        for who in (0..8).filter(|who| own != *who) {
            assert_eq!(
                phone.act(&mut gm, &json!({ "roll": { "who": who, "key": "perception" } })),
                "403 not_allowed"
            );
        }
    }
    for target in 4..8 {
        let what = json!({ "kind": "attack", "target": target, "weapon": "Pistol" });
        let proposal = json!({ "propose": { "who": own_number(&mut ann), "what": what } });
        assert_eq!(ann.act(&mut gm, &proposal), "403 not_allowed");
    }
    // Only the GM drops the GM's command.
    assert_eq!(ann.act(&mut gm, &json!({ "cancel": { "question": question } })), "403 not_allowed");
    assert_eq!((entries(&gm), ann.asked(&mut gm, "defends")), (before, question));
}

#[test]
fn a_repeated_request_does_nothing() {
    let (mut gm, mut ann, _) = table(FIGHT);
    gm.press(":attack Orc Ann⏎");
    let question = ann.asked(&mut gm, "defends");
    let request = json!({ "number": ann.page()["number"], "act": throw(&question, 1) }).to_string();
    assert_eq!([(); 2].map(|()| ann.send(&mut gm, &request)), [DONE, "409 stale"]);
    ann.asked(&mut gm, "soak");
    assert_eq!(ann.act(&mut gm, &throw(&question, 1)), "409 stale");
    gm.sees("Ann soaks");
}

#[test]
fn what_is_no_throw_or_no_request_is_refused() {
    let (mut gm, mut ann, _) = table("");
    gm.press("f");
    let question = ann.asked(&mut gm, "initiative");
    for call in [json!({ "number": 7 }), json!({ "score": 40 }), json!({ "faces": [6, 6] })] {
        assert_eq!(
            ann.act(&mut gm, &json!({ "throw": { "question": question, "call": call } })),
            "422 impossible_dice"
        );
    }
    assert_eq!(ann.act(&mut gm, &json!({ "command": "undo" })), "400 malformed");
    assert_eq!(ann.send(&mut gm, "undo"), "400 malformed");
    // It is refused by its length, before any of it is sent.
    let oversized = post(&ann.address, &format!("/act{}", ann.query), &ann.cookie, "")
        .replace("length: 0", "length: 99999999");
    assert_eq!(exchange(&mut gm, &ann.address, &oversized).outcome(), "413 too_large");
    assert_eq!(ann.asked(&mut gm, "initiative"), question);
}

#[test]
fn a_flood_is_refused_and_holds_up_nobody_else() {
    let (mut gm, ann, mut bob) = table("");
    assert!((0..2_000).any(|_| ann.send(&mut gm, "{}") == "429 too_many"));
    gm.press("f");
    bob.throw(&mut gm, "initiative", 3);

    let mut idle: Vec<_> = (0..70).map(|_| Connection::open(&ann.address, "")).collect();
    until(&mut gm, |_| {
        idle.iter_mut().any(|one| one.read() && one.received.starts_with(b"HTTP/1.1 503"))
    });
    gm.press("9⏎");
    bob.wait(&mut gm, |page| page["turn"].is_object());
}

#[test]
fn a_request_from_elsewhere_is_refused() {
    let (mut gm, ann, _) = table("");
    let address = &ann.address;
    assert_eq!(
        exchange(&mut gm, address, &get("evil.example", "/")).outcome(),
        "403 from_elsewhere"
    );
    let own = post(address, &format!("/act{}", ann.query), &ann.cookie, "{}");
    for origin in ["origin: http://evil.example\r\n", "origin: null\r\n", ""] {
        let request = own.replace(&format!("origin: http://{address}\r\n"), origin);
        assert_eq!(exchange(&mut gm, address, &request).outcome(), "403 from_elsewhere");
    }
}

#[test]
fn behind_a_proxy_its_address_is_in_the_links_and_the_cookie_is_secure() {
    let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut gm = Gm::after(System::Fudge, "add Ann pc");
    gm.app.preferences.seats.listen = free;
    assert!(gm.app.preferences.seats.set_url("https://game.example/table"));
    gm.press(":invite⏎");
    let url = gm.game().listed_links().remove(0).url;
    let body =
        json!({ "token": url.strip_prefix("https://game.example/table/#").unwrap() }).to_string();
    let request = post("game.example", "/join", "", &body).replace("http://", "https://");
    assert!(exchange(&mut gm, &free.to_string(), &request).headers.contains("; Secure"));
}

#[test]
fn the_page_is_small_and_may_load_nothing_from_elsewhere() {
    let (mut gm, ann, _) = table("");
    let mut bytes = 0;
    for file in std::fs::read_dir(crate::tests::harness::root().join("src/web/page")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let reply = exchange(
            &mut gm,
            &ann.address,
            &get(&ann.address, &format!("/{}", name.replace("index.html", ""))),
        );
        // That one holds only types.
        assert_eq!(reply.status, if name == "messages.js" { 404 } else { 200 }, "{name}");
        assert!(reply.headers.contains("default-src 'none'; script-src 'self';"));
        bytes += reply.body.len();
    }
    assert!(bytes < 60_000, "{bytes}");
}

#[test]
fn a_secret_sends_no_byte() {
    let (mut gm, mut ann, _) = table(FIGHT);
    let before = ann.updates().len();
    gm.press(":secret note the door is trapped⏎:damage Spy 3P⏎:secret effect Ann cursed⏎:add Lurker hidden⏎");
    gm.press(
        ":secret set Ann perception=6⏎:secret about Ann traitor yes⏎:secret roll Ann perception⏎",
    );
    for _ in 0..2 {
        // Time for any update to get through. If one were late, the count below would still show it.
        Phone::join(&mut gm, "Television");
        gm.press("⎋");
    }
    gm.press(":note in the open⏎");
    ann.wait(&mut gm, |page| page["log"].to_string().contains("in the open"));
    let updates = ann.updates();
    assert_eq!(updates.len(), before + 1, "{updates:#?}");
    assert_eq!(updates[before].as_object().unwrap().keys().collect::<Vec<_>>(), ["log"]);
}

#[test]
fn nothing_listens_after_invite_off() {
    let (mut gm, mut ann, _) = table("");
    gm.press(":invite off⏎");
    until(&mut gm, |_| ann.events.read());
    assert!(TcpStream::connect(&ann.address).is_err());
    assert_eq!(gm.game().seats_in_the_header(), None);
}

#[test]
fn lan_never_picks_a_public_address() {
    let addresses =
        |texts: &[&str]| texts.iter().map(|text| text.parse().unwrap()).collect::<Vec<IpAddr>>();
    let machine = addresses(&[
        "127.0.0.1",
        "203.0.113.9",
        "172.17.0.1",
        "169.254.0.5",
        "2001:db8::1",
        "192.168.1.20",
    ]);
    assert_eq!(private_addresses(&machine), addresses(&["192.168.1.20", "172.17.0.1"]));

    let mut gm = Gm::after(System::Fudge, "add Ann pc");
    gm.app.preferences.seats.machine = || Ok(vec![[203, 0, 113, 9].into()]);
    gm.press(":invite lan⏎");
    gm.sees("no address on a private network");
    assert_eq!(gm.game().seats_in_the_header(), None);
}
