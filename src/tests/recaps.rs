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
fn every_fall_is_told_and_the_living_are_not_among_the_dead() {
    let session = played(Fudge, &format!("{BRAWL}\nadvance 1d"));
    says(
        &told(&session, Lang::En, &whole_story(Gm)),
        &[
            "Round 1. Вор 1 attacks brilliantly and fells Термин with the sword.",
            "Вэлда lies dying. Воры 2–3 go down. Вор 1 is killed. Проводник misses.",
            "Вэлда dies of wounds.",
        ],
    );
    says(
        &told(&session, Lang::Ru, &whole_story(Gm)),
        &[
            "Погиб Вор 1. Воры 2–3 лежат без сил. Цена боя: Термин — выход из строя; Вэлда — при смерти.",
        ],
    );
}

#[test]
fn an_ally_is_on_the_partys_side_for_the_players_too() {
    let session = played(Fudge, BRAWL);
    for audience in [Gm, Players] {
        says(
            &told(&session, Lang::En, &whole_story(audience)),
            &["Термин, Вэлда and Проводник against Воры 1–3."],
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
        &[
            "Guard 2 succeeds at Perception, and Guard 1 and Guard 3 fail.",
            "Guards 1–2 are caught by surprise.",
        ],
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
    says(&told(&session, Lang::En, &post), &["A correction: Ann wounds Bob with bare hands."]);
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
        assert!(story.contains("Hex is stunned"), "{story}");
    }
}

#[test]
fn the_gms_recap_marks_what_was_done_in_secret() {
    let session = played(Shadowrun, "add Ann\nadd Bob\nsecret damage Ann 3P\ndamage Bob 3P");
    let story = told(&session, Lang::En, &whole_story(Gm));
    says(&story, &["(secret) Ann is wounded. Bob is wounded."]);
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
        &["Wolf joins the fight. Wolf wounds Osk"],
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
            story.contains("Orc scratches Lev") && story.contains("Lev scratches Orc"),
            "{story}"
        );
        assert!(!story.contains("badly"), "{story}");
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
    assert!(ours.contains("The cram crash takes its toll, and Orc is stunned"), "{ours}");
    let theirs = post(&session, Players, 0);
    assert!(theirs.contains("The cram crash takes its toll, and Ann is stunned"), "{theirs}");
    assert!(theirs.contains("Something takes its toll, and Bob is stunned"), "{theirs}");
    assert!(!theirs.contains("Orc") && !theirs.contains("is hit"), "{theirs}");
}

#[test]
fn a_fight_ends_with_what_turned_it_and_what_it_cost() {
    let session = played(
        Fudge,
        "add Ратибор pc\nadd Любовь pc\nadd Атаман\nadd Тать x2\nfight Ратибор=3 Любовь=2 Атаман=1 Тать*=0
attack Любовь Атаман rolled -2 / 0\nattack Тать* Любовь rolled -2 / 0 / -2 / 0\nnext\nnext\nnext\nnext\nnext
attack Атаман Ратибор with sword at right arm rolled +3 / -1\nheal Ратибор 1
attack Любовь Тать1 with sword rolled +3 / -3\nattack Любовь Атаман with sword rolled +3 / -3\nleave Тать2\nend",
    );
    says(
        &told(&session, Lang::Ru, &whole_story(Players)),
        &[
            "Раунд 1. Никто никого всерьёз не задевает.",
            "Атаман отрубает Ратибору правую руку",
            "Бой длился 2 раунда. Перелом принёс 2-й раунд: Атаман пал, и враги остались в меньшинстве.",
            "Из боя вышел Тать 2. Больше всех противников на счету Любови: 2.",
            "Цена боя: Ратибор — рана, правая рука отрублена.",
        ],
    );
}

#[test]
fn a_run_of_checks_is_one_sentence() {
    let commands = "add Лев pc\nadd Ева pc\nadd Оск pc\nroll party Воля vs Good rolled 0 / 0 / 0\nroll Ева Сила vs Poor rolled 0";
    let story = told(&played(Fudge, commands), Lang::Ru, &whole_story(Players));
    says(&story, &["Воля: провал у всех. Еву выручает сила."]);
}

#[test]
fn a_post_ends_with_the_turn_the_party_and_a_map_that_tell_of_nobody_hidden() {
    let posted = |hidden: &str| {
        let set_up = "rule action-points 6\nadd Ann pc\nadd \"[/code]```\"\nfield 5x2\nwall 5,2\nplace Ann 1,1\nplace [/code] 4,1";
        let session = played(
            Fudge,
            &format!("{set_up}\n{hidden}\nfight Ann=2 [/code]```=1\ndamage Ann 3\nmove Ann 3,1"),
        );
        let request = RecapRequest { since: Some(0), ..whole_story(Players) };
        let parts = Narrator { lang: Lang::En, system: Fudge }.recap(&session, &request).unwrap();
        [Markup::Markdown, Markup::Bbcode].map(|markup| markup.write(&parts))
    };
    let [markdown, bbcode] = posted("");
    says(
        &markdown,
        &[
            "- Turn: Ann",
            "- Ann: wounded; whole in 7d; -1 to rolls; 4 AP",
            "````\n    1   2   3   4   5\n1   .   .   AN",
            "AN  Ann (3,1)",
            "##  Wall",
        ],
    );
    assert_eq!(bbcode.matches("[/code]").count(), 1, "{bbcode}");
    assert_eq!(posted("add Spy hidden side=none\nplace Spy 2,1"), [markdown, bbcode]);
}

/// What an audience is told of the entries after one.
fn post(session: &Session, audience: Audience, since: u32) -> String {
    told(session, Lang::En, &RecapRequest { since: Some(since), ..whole_story(audience) })
}
