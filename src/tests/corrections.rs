//! Correcting the past: what must hold of every game, and what the GM and the players see.

use proptest::{prelude::*, sample::Index};

use super::{
    frozen,
    games::{config, game, is_carried_out},
    harness::{Gm, open, play, played, run, state},
    journal::{file, fixture, log},
};
use crate::{
    app::{GameScreen, Input, Screen},
    command,
    host::{Caller, Seat},
    narrate::{Lang, Markup, Narrator},
    rules::{
        Action, Event, Game,
        System::{Fudge, Shadowrun},
    },
    session::{Point, Session, SessionError, repair},
    view::Audience,
};

fn recap(session: &Session, audience: Audience) -> String {
    let narrator = Narrator { lang: Lang::En, system: session.header.system };
    Markup::Markdown
        .write(&narrator.recap(session, &super::harness::whole_story(audience)).unwrap())
}

/// The command that would correct an entry to itself, if its words still mean what they meant. An
/// earlier correction may have given a name to someone else, and a file may be gone.
fn to_itself(session: &Session, index: usize) -> Option<(u32, String)> {
    let id = session.story()[index].id();
    let context = Caller::script(Lang::En).context(session);
    let line = format!("correct {} {}", id.entry, command::as_typed(context, id.entry).ok()?);
    let command::Command::Intent(crate::session::Intent::Act(action)) =
        command::parse(&line, context).ok()?.command
    else {
        return None;
    };
    let deed = session.deed(index).unwrap();
    let (own, _) = crate::rules::Amendment::take_from(&deed.action);
    (id.is_known_as(id.entry) && !deed.is_void() && action == *own).then_some((id.entry, line))
}

fn assert_correcting_to_itself_changes_nothing(session: &mut Session, index: usize) {
    let Some((_, line)) = to_itself(session, index) else { return };
    let before = (session.game().clone(), session.story().to_vec());
    let reply = run(session, &line).unwrap_or_else(|error| panic!("{line}: {error}"));
    assert_eq!(reply["changed"], serde_json::json!([]), "{line}");
    assert!(before == (session.game().clone(), session.story().to_vec()), "{line}");
}

/// The first release let nobody get up. A skip of its that is decided again does.
fn with_nobody_prone(session: &Session) -> Game {
    let mut game = session.game().clone();
    for character in &session.game().characters {
        game.apply(&Event::EffectEnded {
            who: character.id,
            label: "prone".into(),
            by_the_rules: None,
        });
    }
    game
}

fn assert_away_and_back_restores_everything(session: &mut Session, index: usize, away: &str) {
    let Some((entry, back)) = to_itself(session, index) else { return };
    // A skip that has entries inside it can only be corrected to a length.
    let pieces = session.story().iter().filter(|deed| deed.id().entry == entry).count();
    if pieces > 1 && back.ends_with("advance next") {
        return;
    }
    let before = (with_nobody_prone(session), recap(session, Audience::Gm), session.void_entries());
    if !is_carried_out(session, &format!("correct {entry} {away}")) {
        return;
    }
    play(session, &back);
    assert_eq!(session.void_entries(), before.2, "{back} after {away}");
    assert_eq!(recap(session, Audience::Gm), before.1, "{back} after {away}");
    let game = with_nobody_prone(session);
    let [restored, original] = [&game, &before.0].map(|game| format!("{game:#?}"));
    let at = restored.lines().zip(original.lines()).position(|(ours, theirs)| ours != theirs);
    let around = |text: &str| {
        text.lines()
            .skip(at.unwrap_or(0).saturating_sub(6))
            .take(12)
            .map(str::trim)
            .collect::<String>()
    };
    assert!(game == before.0, "{back} after {away}:\n{}\n{}", around(&restored), around(&original));
}

const AWAY: &[&str] = &[
    "note nothing",
    "damage Ann 9",
    "damage Orc1 30",
    "heal Bob all",
    "attack Bob Orc2",
    "add Wolf x2",
    "advance 3d",
    "remove Orc2",
    "fight",
    "end",
    "next",
];

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn correcting_an_entry_to_itself_changes_nothing(script in game(), picks in any::<[Index; 6]>()) {
        let mut session = script.finished();
        for pick in picks {
            let index = pick.index(session.story().len());
            assert_correcting_to_itself_changes_nothing(&mut session, index);
        }
    }

    #[test]
    fn correcting_an_entry_away_and_back_restores_everything(
        script in game(),
        picks in any::<[(Index, Index); 6]>(),
    ) {
        let mut session = script.finished();
        for (entry, away) in picks {
            let index = entry.index(session.story().len());
            assert_away_and_back_restores_everything(&mut session, index, AWAY[away.index(AWAY.len())]);
        }
        let reloaded = Session::scratch(&session.log()).unwrap();
        assert_eq!((reloaded.game(), reloaded.story()), (session.game(), session.story()));
    }
}

#[test]
fn the_frozen_logs_can_be_corrected_to_themselves_and_away_and_back() {
    for name in frozen::LOGS {
        let mut session = Session::scratch(&fixture(&format!("{name}.jsonl"))).unwrap();
        match name {
            // Loading the party again refilled the herbs then. Decided again, it does not.
            "fudge-1" => play(&mut session, "strike 56"),
            // First aid on a magician has since lost two dice, which leaves none to have rolled.
            "shadowrun-1" => play(&mut session, "strike 47"),
            // VR with no Data Processing was allowed then, and is now refused. A positive AP added to
            // hardened armour and no longer does, so the grenade is decided again first. So is an
            // attack on a guard who lay in wait, which now shows him.
            "shadowrun-2" => play(
                &mut session,
                "strike 89\ncorrect 55 note later\ncorrect 55 attack Kat Troll with frag rolled 1\n\
                 correct 32 note later\ncorrect 32 attack Kat Guard1 long cover rolled 3 / 1 / 5",
            ),
            _ => {}
        }
        let count = session.story().len();
        for index in 0..count {
            assert_correcting_to_itself_changes_nothing(&mut session, index);
        }
        for (index, away) in (0..count).step_by(2).zip(AWAY.iter().cycle()) {
            assert_away_and_back_restores_everything(&mut session, index, away);
        }
        assert!(session.entry_count() > 2 * count, "{name} was hardly corrected");
        let reloaded = Session::scratch(&session.log()).unwrap();
        assert_eq!((reloaded.game(), reloaded.story()), (session.game(), session.story()));
    }
}

#[test]
fn a_deed_that_our_rules_would_now_decide_otherwise_keeps_its_events() {
    let as_once_decided = log("add Ann\nadd Bob\ndamage Ann 1\nnote Bob sleeps")
        .replace("\"events\":[{\"note\":\"Bob sleeps", "\"events\":[{\"note\":\"Bob snores");
    let mut session = Session::scratch(as_once_decided.as_bytes()).unwrap();
    play(&mut session, "correct 3 damage Ann 5");
    assert!(recap(&session, Audience::Gm).contains("Bob snores"));
}

#[test]
fn a_correction_stores_only_what_changed() {
    let mut session =
        played(Fudge, &("add Ann\ndamage Ann 1\n".to_owned() + &"note on\n".repeat(50)));
    play(&mut session, "correct 2 damage Ann 5");
    let log = String::from_utf8(session.log()).unwrap();
    assert_eq!(log.lines().last().unwrap().matches("\"events\"").count(), 1);
}

const WRONG_TARGET: &str = "add Ann\nadd Orc x2\nattack Ann o1 with sword rolled +2 / 0\n\
    roll o1 Will vs Fair rolled +1\nnote They flee";

#[test]
fn a_wrong_target_is_mended_in_eight_keys() {
    let mut gm = Gm::after(Fudge, WRONG_TARGET);
    gm.sees("3 Ann hits Orc 1");
    gm.press("⇥kkC⌫2⏎");
    gm.sees("Orc 1: unhurt, not");
    gm.sees("Entry 4 now: Orc 1, Will: success");
    assert_eq!(gm.state()["entries"], 5);
    gm.press("⏎");
    gm.sees("3*Ann hits Orc 2");
    gm.sees("Orc 1, Will              success");
    gm.press("u");
    gm.sees("3 Ann hits Orc 1");
    gm.sees("Orc 1, Will              failure");
}

#[test]
fn a_change_to_the_latest_entry_alone_needs_no_page_and_esc_on_a_page_changes_nothing() {
    let mut gm = Gm::after(Fudge, WRONG_TARGET);
    gm.press("C at dawn⏎");
    gm.sees("5*They flee at dawn");
    gm.press(":strike 2⏎");
    gm.sees("Entry 3 can no longer be done");
    gm.press("⎋");
    assert_eq!(gm.state()["entries"], 6);
    gm.press(":strike 2⏎⏎");
    gm.sees("3!Void: attack Ann o1");
}

#[test]
fn the_games_own_replay_can_correct_and_the_replay_command_cannot() {
    let mut gm = Gm::after(Fudge, WRONG_TARGET);
    gm.press("R←←Inote A scream⏎");
    gm.sees("6*A scream");
    assert!(!gm.screen().contains("They flee"));
    gm.press("G");
    gm.sees("They flee");
    gm.press("u");
    assert!(!gm.screen().contains("6*A scream"));
    let screen = GameScreen::replay(played(Fudge, WRONG_TARGET), Seat::Gm, Lang::En, 0..5);
    let mut reader = Gm::at(screen.unwrap(), Lang::En);
    reader.press("GuX⏎⎋?");
    assert!(!reader.screen().contains("Correcting"));
    assert_eq!(reader.state()["entries"], 5);
}

#[test]
fn a_players_dice_that_are_newly_needed_are_asked_for_and_the_others_are_kept() {
    let mut gm = Gm::after(
        Shadowrun,
        "add Kat pc\nadd Moth pc\nadd Thug attack=9\nattack Thug Moth rolled 4 / 1 / 0\nnote on",
    );
    gm.press(":correct 4 attack Thug Kat⏎");
    gm.sees("Entry 4. Kat defends");
    gm.press("2⏎");
    gm.sees("Entry 4. Kat soaks");
    gm.press("1⏎⏎");
    assert_eq!(gm.state()["characters"][0]["stun"], 4);
    gm.press(":correct 4 attack Thug Moth⏎⏎");
    assert_eq!(gm.state()["characters"][1]["stun"], 6);
}

#[test]
fn a_star_leaves_all_the_other_dice_to_the_program() {
    let mut gm = Gm::after(Shadowrun, "add Kat pc\nadd Moth pc");
    gm.press("f*⏎");
    assert_eq!(gm.state()["fight"]["round"], 1);
}

#[test]
fn the_preview_of_edge_names_the_roll_and_shows_no_new_dice() {
    let mut gm =
        Gm::after(Shadowrun, "add Kat edge=3\nadd Thug attack=9\nattack Thug Kat rolled 4 / 1 / 2");
    gm.size = (160, 24);
    gm.press(":edge Kat reroll");
    gm.sees("Changes entry 3: Thug attacks Kat");
    gm.sees("[called 1] 1 hit");
    gm.press(" soak");
    gm.sees("Changes entry 3: Kat soaks");
}

#[test]
fn players_see_the_corrected_story_and_no_trace_of_the_correction() {
    let told = "add Ann pc\nadd Orc x2\nattack Ann o2 with sword rolled +1 / 0\nnote They flee";
    let (_folder, path) = file(log("add Ann pc\nadd Orc x2\nadd Imp").as_bytes());
    let mut session = open(&path).unwrap();
    let mut watch = Gm::at(Screen::watch(&path, Lang::En).unwrap(), Lang::En);
    for line in [
        "attack Ann o1 with sword rolled +1 / 0",
        "damage Imp 3",
        "note They flee",
        "secret correct 4 attack Ann o2 with sword rolled ? / 0",
        "strike 3",
        "secret insert after 1 note A trap",
    ] {
        play(&mut session, line);
        watch.app.handle(&Input::Tick);
        watch.screen();
    }
    let right_first_time = Session::scratch(log(told).as_bytes()).unwrap();
    assert_eq!(recap(&session, Audience::Players), recap(&right_first_time, Audience::Players));
    let players = GameScreen::follow(right_first_time, Seat::Players, Lang::En);
    assert_eq!(watch.screen(), Gm::at(players, Lang::En).screen());
}

#[test]
fn a_secret_stays_one_unless_only_that_word_is_taken_away() {
    let mut session = played(Fudge, "secret note The butler");
    let is_told = |session: &Session| recap(session, Audience::Players).contains("The ");
    play(&mut session, "correct 1 note The cook");
    assert!(!is_told(&session));
    let context = Caller::script(Lang::En).context(&session);
    assert_eq!(command::as_typed(context, 1).unwrap(), "secret note The cook");
    play(&mut session, "secret correct 1 note The cook");
    assert!(!is_told(&session));
    play(&mut session, "correct 1 note The cook");
    assert!(is_told(&session));
}

#[test]
fn a_hidden_newcomer_in_the_past_does_not_change_the_numbers_that_players_see() {
    let mut session = played(Fudge, "add Guard x4 hidden\nadd Guard x1 hidden=no\ndamage g5 5");
    let before = recap(&session, Audience::Players);
    play(&mut session, "insert after 0 add Guard x1 hidden");
    assert!(before.contains("Guard 1"));
    assert_eq!(recap(&session, Audience::Players), before);
}

#[test]
fn each_entry_stays_in_its_own_evening() {
    let mut session = played(Shadowrun, "");
    let long_ago = played(Shadowrun, "add Kat edge=3\nnote one\nroll Kat 6 rolled 1");
    for index in 0..3 {
        let deed = crate::session::Deed::clone(&long_ago.deed(index).unwrap());
        let text = long_ago.text_of(index).unwrap();
        session.commit(&text, None, crate::session::Operation::Do(deed), 0).unwrap();
    }
    play(
        &mut session,
        "edge Kat reroll\nnote tonight\ncorrect 2 note uno\ninsert after 3 note late",
    );
    assert_eq!(session.evenings(), [0..4, 4..5]);
    assert_eq!(session.deed(3).unwrap().action, Action::Note("late".into()));
    assert_eq!(session.deeds_before(Point::InsteadOf(5)).unwrap(), 4);
}

#[test]
fn repair_keeps_corrections_when_a_line_before_them_is_lost() {
    let whole =
        log("note lost\nadd Ann\ndamage Ann 1\nadvance 2d\ninsert 1d ago damage Ann 5\nstrike 3");
    let (folder, path) = file(whole.replacen("\"n\":1,", "{\"n\"", 1).as_bytes());
    let repaired = folder.path().join("repaired.jsonl");
    assert_eq!(repair(&path, &repaired).unwrap().lost, [2]);
    let expected = state(&Session::scratch(whole.as_bytes()).unwrap());
    assert_eq!(state(&open(&repaired).unwrap())["characters"], expected["characters"]);
}

#[test]
fn correcting_the_latest_entry_asks_first_if_it_kills() {
    let mut gm = Gm::after(Fudge, "add Tom pc\ndamage Tom 5\nadvance 3d");
    gm.press(":correct 3 advance 30d⏎");
    gm.sees("Tom DIES");
    assert_eq!(gm.state()["entries"], 3);
}

#[test]
fn cutting_a_skip_in_two_is_no_difference_in_itself() {
    let mut session = played(Shadowrun, "add Kat body=4\ndamage Kat 9P\nadvance 4d");
    let reply = run(&mut session, "insert 36h ago note Rain").unwrap();
    assert_eq!(reply["text"], "Inserted as entry 4.\nRain");
    assert_eq!(run(&mut session, "strike 4").unwrap()["text"], "Entry 4 is struck: note Rain");
}

/// Long enough for its corrections to be patched, and to be put off when it is opened.
fn long_duel() -> Session {
    let blows = "attack Ann Orc\nattack Orc Ann\nheal all all\n".repeat(40);
    played(Shadowrun, &format!("add Ann agility=3\nadd Orc body=30\nset Ann body=30\n{blows}"))
}

#[test]
fn a_correction_of_many_deeds_writes_only_what_differs_in_each() {
    let mut session = long_duel();
    let before = session.log().len();
    let attack = session.deed(3).unwrap().events.clone();
    play(&mut session, "correct 1 add Ann agility=4");
    assert_ne!(session.deed(3).unwrap().events, attack);
    let written = session.log().len() - before;
    assert!(written < before / 6, "{written} bytes after {before}");
    play(&mut session, "correct 1 add Ann agility=3");
    assert_eq!(session.deed(3).unwrap().events, attack);
}

#[test]
fn a_file_with_far_reaching_corrections_opens_as_it_was_played() {
    let mut session = long_duel();
    for line in [
        "correct 1 add Ann agility=5",
        "damage Orc 2",
        "strike 4",
        "insert after 2 set Orc reaction=9",
        "undo",
        "undo",
        "redo",
        "note on",
    ] {
        play(&mut session, line);
        let mut reloaded = Session::scratch(&session.log()).unwrap();
        assert_eq!((reloaded.game(), reloaded.story()), (session.game(), session.story()));
        assert_eq!(reloaded.state_after(70).unwrap(), session.state_after(70).unwrap());
        play(&mut reloaded, "undo\nredo");
        assert_eq!(reloaded.game(), session.game());
    }
}

#[test]
fn damage_after_a_far_reaching_correction_is_found_at_its_line() {
    let mut session = long_duel();
    play(&mut session, "correct 1 add Ann agility=5\ndamage Orc 2\nnote on");
    let log = String::from_utf8(session.log()).unwrap();
    let mut lines: Vec<_> = log.lines().map(String::from).collect();
    let damaged = lines.len() - 2;
    lines[damaged] = lines[damaged].replace("\"who\":2", "\"who\":9");
    let opened = Session::scratch(lines.join("\n").as_bytes());
    assert!(matches!(opened, Err(SessionError::Damaged { line }) if line == damaged + 1));
}

#[test]
fn a_patch_follows_its_deed_through_a_repair() {
    let mut session = long_duel();
    play(&mut session, "correct 1 add Ann agility=5");
    let log = String::from_utf8(session.log()).unwrap();
    let mut lines: Vec<_> = log.lines().collect();
    lines[6] = "lost";
    let (folder, path) = file(lines.join("\n").as_bytes());
    let repaired = folder.path().join("repaired.jsonl");
    assert_eq!(repair(&path, &repaired).unwrap().lost, [7]);
    let repaired = Session::read(&repaired, usize::MAX).unwrap();
    assert_eq!(repaired.deed(5).unwrap().events, session.deed(6).unwrap().events);
}
