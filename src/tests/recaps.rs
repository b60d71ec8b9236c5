//! Recaps read as a story, and serve a game played by post.

use super::harness::{self, play, played, whole_story};
use crate::{
    narrate::{Lang, Markup, Narrator, RecapRequest},
    rules::System::{Fudge, Shadowrun},
    session::Session,
    view::Audience::{self, Gm, Players},
};

fn told(session: &Session, lang: Lang, request: &RecapRequest) -> String {
    Markup::Bbcode
        .write(&Narrator { lang, system: session.header.system }.recap(session, request).unwrap())
}

#[track_caller]
fn says(story: &str, sentences: &[&str]) {
    assert_eq!(sentences.iter().find(|sentence| !story.contains(**sentence)), None, "{story}");
}

const BRAWL: &str = "add Термин pc\nadd Вэлда pc\nadd Проводник side=party\nadd Вор x3\nfight
attack Вор1 Термин with sword rolled +4 / 0\nattack Проводник Вор2 rolled 0 / 0
damage Вэлда 9\ndamage Вор2-3 7\nset Вор1 status=dead\nend";

#[test]
fn every_fall_has_its_cause_and_the_living_are_not_among_the_dead() {
    let session = played(Fudge, &format!("{BRAWL}\nadvance 1d"));
    says(
        &told(&session, Lang::En, &whole_story(Gm)),
        &[
            "Вор 1 hits Термин with Sword — natural +4. Термин goes down.",
            "Вэлда takes 9 damage and lies dying.",
            "Вор 2–3 take 7 damage and go down.",
            "By the GM's ruling, Вор 1 is killed.",
            "Вэлда dies of wounds.",
        ],
    );
    says(
        &told(&session, Lang::Ru, &whole_story(Gm)),
        &["Выведены из строя: Термин, Вэлда, Вор 2, Вор 3. Погибли: Вор 1."],
    );
}

#[test]
fn an_ally_is_on_the_partys_side_for_the_players_too() {
    let session = played(Fudge, BRAWL);
    for audience in [Gm, Players] {
        says(
            &told(&session, Lang::En, &whole_story(audience)),
            &["Термин, Вэлда, Проводник against Вор ×3."],
        );
    }
}

#[test]
fn skips_with_nothing_between_them_are_one() {
    let session = played(Fudge, "advance 1d\nadvance 30m\nadvance 2d\nnote Rain.\nadvance 1w");
    let story = told(&session, Lang::Ru, &whole_story(Gm));
    says(&story, &["Проходит 3 дня.", "Проходит неделя."]);
    assert_eq!(story.matches("Проходит").count(), 2);
}

#[test]
fn a_test_is_a_sentence_or_is_left_out() {
    let session = played(
        Shadowrun,
        "add Kat pc sneaking=5\nadd Guard x3 perception=3\nroll guards Perception vs 2 rolled 0 / 3 / 0
roll Kat Sneaking vs g1 Perception rolled 3 / 0\nfight\nsurprise guards rolled 0 / 0 / 3",
    );
    let story = told(&session, Lang::En, &whole_story(Players));
    says(&story, &["Kat gets the better of Guard 1 (Sneaking)."]);
    assert!(!story.contains("Guard 3 "), "{story}");
    says(
        &told(&session, Lang::En, &whole_story(Gm)),
        &["Guard 3 fails at Perception.", "Guard 1–2 are caught by surprise."],
    );
}

#[test]
fn a_post_tells_what_came_after_an_entry_with_the_dice_in_a_spoiler() {
    let mut session = played(
        Fudge,
        "add Ann pc\nadd Bob\nfight Ann=2 Bob=1\nattack Ann Bob rolled 0 / +1\nnext\nattack Bob Ann rolled -1 / 0",
    );
    let post = RecapRequest { since: Some(4), has_dice: true, ..whole_story(Players) };
    let story = told(&session, Lang::En, &post);
    says(
        &story,
        &["Bob misses Ann.", "[spoiler=Dice]\nBob misses Ann\nAnn: Defence Fair", "Turn: Bob"],
    );
    assert!(!story.contains("Ann misses") && !story.contains("Attack Fair"), "{story}");
    play(&mut session, "correct 4 attack Ann Bob rolled +3 / -1");
    says(&told(&session, Lang::En, &post), &["A correction: Ann hits Bob."]);
}

#[test]
fn a_scattered_fireball_is_not_in_vain_and_its_drain_is_no_hit() {
    let session = played(
        Shadowrun,
        "add Kat pc\nadd Hex magic=6 spellcasting=6\ncast Hex Fireball Kat 6 rolled 1 / 3 / 0",
    );
    for audience in [Gm, Players] {
        let story = told(&session, Lang::En, &whole_story(audience));
        assert!(
            !story.contains("in vain")
                && !story.contains("Hex is hit")
                && !story.contains("Hex are hit"),
            "{story}"
        );
        assert!(story.contains("Hex is wounded"), "{story}");
    }
}

#[test]
fn the_gms_recap_marks_what_was_done_in_secret() {
    let session = played(Shadowrun, "add Ann\nadd Bob\nsecret damage Ann 3P\ndamage Bob 3P");
    let story = told(&session, Lang::En, &whole_story(Gm));
    says(&story, &["(secret) Ann takes 3P"]);
    assert_eq!(story.matches("(secret)").count(), 1);
}

#[test]
fn an_ambusher_is_there_before_striking() {
    let session = played(
        Fudge,
        "add Osk pc\nadd Wolf hidden=until-acts\nfight\nattack Wolf Osk with sword rolled +3 / 0",
    );
    says(
        &told(&session, Lang::En, &whole_story(Players)),
        &["Wolf joins the fight. Wolf hits Osk"],
    );
}

#[test]
fn a_scratch_on_the_severely_wounded_is_told_as_a_scratch() {
    let commands = "add Lev pc\nadd Orc\nfight\ndamage Lev severe\ndamage Orc severe\n\
                    attack Orc Lev rolled +2 / 0\nattack Lev Orc rolled +2 / 0";
    let session = played(Fudge, commands);
    for audience in [Gm, Players] {
        let story = post(&session, audience, 5);
        assert!(
            story.contains("Lev is scratched") && story.contains("Orc is scratched"),
            "{story}"
        );
        assert!(!story.contains("is severely wounded"), "{story}");
    }
    let gm = harness::Gm::after(Fudge, commands);
    assert_eq!(gm.screen().matches("scratched, damage 1").count(), 2, "{}", gm.screen());
}

#[test]
fn a_crash_is_told_with_its_drug_unless_that_is_a_secret() {
    let commands = "add Ann pc\nadd Bob pc\nadd Orc body=6\n\
                    drug Ann cram\nsecret drug Bob cram\nsecret drug Orc cram\nadvance 1d";
    let session = played(Shadowrun, commands);
    let ours = post(&session, Gm, 0);
    assert!(ours.contains("The cram crash takes its toll, and Orc is wounded"), "{ours}");
    let theirs = post(&session, Players, 0);
    assert!(theirs.contains("The cram crash takes its toll, and Ann is wounded"), "{theirs}");
    assert!(theirs.contains("Something takes its toll, and Bob is wounded"), "{theirs}");
    assert!(!theirs.contains("Orc") && !theirs.contains("is hit"), "{theirs}");
}

/// What an audience is told of the entries after one.
fn post(session: &Session, audience: Audience, since: u32) -> String {
    told(session, Lang::En, &RecapRequest { since: Some(since), ..whole_story(audience) })
}
