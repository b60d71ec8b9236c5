//! Several seats at one host.

use super::harness::{played, state};
use crate::{
    host::{Answer, Caller, Host, HostError, Question, Reply, Request, Seat, Topic},
    narrate::Lang,
    rules::{Call, CharacterId, Refusal, System, Throw},
    session::SessionError,
};

const GM: Caller = Caller { seat: Seat::Gm, lang: Lang::En, selected: None, asks_for_dice: true };
const PLAYERS: Caller = Caller { seat: Seat::Players, ..GM };

/// A host at which the GM has given this command.
fn after(line: &str) -> Host {
    let mut host = Host::from(played(
        System::Fudge,
        "add Ann pc will=good\nadd Bob pc\nadd Spy hidden will=good",
    ));
    host.request(GM, Request::Command(line)).unwrap();
    host
}

fn throw(host: &mut Host, caller: Caller, question: &Question, sum: i32) -> Result<(), HostError> {
    host.request(caller, Request::Answer(question.id, Answer::Dice(Some(Call::Number(sum)))))
}

fn first_question(host: &Host, seat: Seat) -> Question {
    host.questions_for(seat).remove(0)
}

/// Whose throws a seat is asked for.
fn throwers(host: &Host, seat: Seat) -> Vec<String> {
    let who = |question: Question| {
        if let Topic::Dice(dice) = question.topic { dice.who.to_string() } else { String::new() }
    };
    host.questions_for(seat).into_iter().map(who).collect()
}

fn id_of(host: &Host, name: &str) -> CharacterId {
    host.session().game().named(name).unwrap().id
}

/// Who threw what in the last entry, and whose player gave it.
fn last_throws(host: &Host) -> Vec<(Option<CharacterId>, Throw, Option<CharacterId>)> {
    let deed = host.session().deed(host.session().story().len() - 1).unwrap();
    deed.dice.iter().map(|thrown| (thrown.who, thrown.throw.clone(), thrown.author)).collect()
}

#[test]
fn the_players_answer_a_question_that_the_gms_command_raised() {
    let mut host = after("attack Spy Ann with sword rolled +4");
    let question = first_question(&host, Seat::Players);
    assert!(matches!(&question.topic, Topic::Dice(dice) if &*dice.who == "Ann"));
    assert_eq!(question.line, "", "the command names someone hidden");

    throw(&mut host, PLAYERS, &question, 0).unwrap();
    assert_eq!(state(host.session())["characters"][0]["status"], "incapacitated");
    assert!(host.questions_for(Seat::Gm).is_empty() && host.take_reply(Seat::Players).is_none());
    let (line, reply) = host.take_reply(Seat::Gm).unwrap();
    assert_eq!(line, "attack Spy Ann with sword rolled +4");
    assert!(matches!(reply, Reply::Committed(committed) if committed.entry.n == 4));
}

#[test]
fn the_first_answer_counts_and_is_never_taken_for_the_next_throw() {
    let mut host = after("roll party Will");
    let for_ann = first_question(&host, Seat::Gm);
    throw(&mut host, PLAYERS, &for_ann, 1).unwrap();
    assert!(matches!(throw(&mut host, GM, &for_ann, 2), Err(HostError::NotAllowed)));
    let next = first_question(&host, Seat::Gm);
    assert!(matches!(next.topic, Topic::Dice(dice) if &*dice.who == "Bob" && dice.answered == 1));
}

#[test]
fn a_group_is_asked_together_and_answers_in_any_order() {
    let mut host = after("roll party Will");
    assert_eq!(throwers(&host, Seat::Players), ["Ann", "Bob"]);
    let [for_ann, for_bob] = &host.questions_for(Seat::Players)[..] else { unreachable!() };
    throw(&mut host, PLAYERS, for_bob, 2).unwrap();
    assert_eq!(throwers(&host, Seat::Gm), ["Ann"]);
    throw(&mut host, GM, for_ann, -1).unwrap();
    let [ann, bob] = ["Ann", "Bob"].map(|name| Some(id_of(&host, name)));
    let called = |sum| Throw::Called(Call::Number(sum));
    assert_eq!(last_throws(&host), [(ann, called(-1), None), (bob, called(2), bob)]);
}

#[test]
fn a_throw_that_hangs_on_another_waits_for_it() {
    let cast = "add Kat pc body=3\nadd Moth pc body=3";
    let mut host = Host::from(played(System::Shadowrun, cast));
    host.request(GM, Request::Command("attack Kat Moth unaware")).unwrap();
    assert_eq!(throwers(&host, Seat::Players), ["Kat"], "Moth soaks only if she is hit");
}

#[test]
fn a_players_roll_between_a_question_and_its_answer_changes_no_other_dice() {
    let dice_of_the_attack = |is_interrupted: bool| {
        let mut host = after("attack Spy Bob with sword");
        let question = first_question(&host, Seat::Gm);
        if is_interrupted {
            let ann = id_of(&host, "Ann");
            host.request(Caller { asks_for_dice: false, ..PLAYERS }, Request::Roll(ann, "will"))
                .unwrap();
            let log = String::from_utf8(host.session().log()).unwrap();
            assert!(log.contains(r#""author":1,"text":"roll Ann Will""#), "{log}");
        }
        let roll = is_interrupted.then(|| last_throws(&host).remove(0).1);
        throw(&mut host, GM, &question, 0).unwrap();
        (last_throws(&host).remove(0).1, roll)
    };
    let (alone, _) = dice_of_the_attack(false);
    let (attack, roll) = dice_of_the_attack(true);
    assert_eq!(attack, alone);
    assert_ne!(roll, Some(attack), "the two commands share no dice");
}

#[test]
fn nothing_that_the_players_are_told_comes_from_the_whole_game() {
    let mut host = after("note nothing waits");
    for who in [id_of(&host, "Spy"), CharacterId::default()] {
        let refusal = host.request(PLAYERS, Request::Roll(who, "will")).unwrap_err();
        assert!(matches!(refusal, HostError::NotAllowed));
    }
    let slip = "damage Spyy 3";
    let error = host.request(GM, Request::Command(slip)).unwrap_err();
    assert_eq!(host.suggestions(slip, &error, GM), ["damage Spy 3"]);
    assert!(host.suggestions(slip, &error, PLAYERS).is_empty());
    assert!(host.complete("damage S", PLAYERS).choices.is_empty());
    assert!(host.preview(slip, PLAYERS).is_none());
    assert!(host.view(Seat::Players).unfiltered().is_none());
}

#[test]
fn impossible_dice_leave_the_question_open() {
    let mut host = after("roll Ann Will");
    let question = first_question(&host, Seat::Players);
    assert!(matches!(
        throw(&mut host, PLAYERS, &question, 9),
        Err(HostError::Session(SessionError::Refused(Refusal::ImpossibleDice(_))))
    ));
    throw(&mut host, PLAYERS, &question, 4).unwrap();
    assert_eq!(host.session().entry_count(), 4);
}

#[test]
fn the_players_can_do_nothing_but_throw_their_own_open_dice() {
    let mut host = after("roll Ann Will");
    let id = first_question(&host, Seat::Players).id;
    let answers = [Answer::Cancel, Answer::RollTheRest, Answer::Instead("remove Spy".into())];
    let answers = answers.map(|answer| Request::Answer(id, answer));
    for request in answers.into_iter().chain([Request::Command("note hello")]) {
        assert!(matches!(host.request(PLAYERS, request), Err(HostError::NotAllowed)));
    }

    let mut host = after("secret roll Ann Will");
    assert!(host.questions_for(Seat::Players).is_empty());
    let question = first_question(&host, Seat::Gm);
    assert!(matches!(throw(&mut host, PLAYERS, &question, 0), Err(HostError::NotAllowed)));
    assert_eq!(host.session().entry_count(), 3);
}

#[test]
fn an_answer_for_a_pool_that_has_since_changed_is_asked_for_again() {
    let mut host = Host::from(played(System::Shadowrun, "add Ann pc body=4\nadd Bob pc body=4"));
    host.request(GM, Request::Command("roll party body")).unwrap();
    let [for_ann, for_bob] = &host.questions_for(Seat::Players)[..] else { unreachable!() };
    throw(&mut host, PLAYERS, for_ann, 4).unwrap();
    host.request(GM, Request::Command("effect Ann dazed -2")).unwrap();
    throw(&mut host, PLAYERS, for_bob, 1).unwrap();
    assert_eq!(throwers(&host, Seat::Players), ["Ann"]);
}

#[test]
fn a_trait_that_was_set_in_secret_is_refused_like_one_that_never_was() {
    let mut host = after("secret set Ann loyalty=great");
    for key in ["loyalty", "greed"] {
        let refusal = host.request(PLAYERS, Request::Roll(id_of(&host, "Ann"), key));
        assert!(matches!(refusal, Err(HostError::NotAllowed)));
    }
}

#[test]
fn a_player_has_one_roll_waiting_and_may_drop_it() {
    let mut host = after("note nothing waits");
    for _ in 0..2 {
        host.request(PLAYERS, Request::Roll(id_of(&host, "Ann"), "will")).unwrap();
    }
    assert_eq!(throwers(&host, Seat::Players), ["Ann"]);
    let id = first_question(&host, Seat::Players).id;
    host.request(PLAYERS, Request::Answer(id, Answer::Cancel)).unwrap();
    assert!(host.questions_for(Seat::Players).is_empty());
}
