//! Several seats at one host.

use super::harness::{played, state};
use crate::{
    host::{Answer, Caller, Host, HostError, Question, Reply, Request, Seat, Topic},
    narrate::Lang,
    rules::{Call, System},
};

const GM: Caller = Caller { seat: Seat::Gm, lang: Lang::En, selected: None, asks_for_dice: true };
const PLAYERS: Caller = Caller { seat: Seat::Players, ..GM };

/// A host at which the GM has given this command.
fn after(line: &str) -> Host {
    let mut host = Host::from(played(System::Fudge, "add Ann pc\nadd Bob pc\nadd Spy hidden"));
    host.request(GM, Request::Command(line)).unwrap();
    host
}

fn throw(host: &mut Host, caller: Caller, question: &Question, sum: i32) -> Result<(), HostError> {
    host.request(caller, Request::Answer(question.id, Answer::Dice(Some(Call::Number(sum)))))
}

#[test]
fn the_players_answer_a_question_that_the_gms_command_raised() {
    let mut host = after("attack Spy Ann with sword rolled +4");
    let question = host.question_for(Seat::Players).unwrap();
    assert!(matches!(&question.topic, Topic::Dice(dice) if &*dice.who == "Ann"));
    assert_eq!(question.line, "", "the command names someone hidden");

    throw(&mut host, PLAYERS, &question, 0).unwrap();
    assert_eq!(state(host.session())["characters"][0]["status"], "incapacitated");
    assert!(host.question_for(Seat::Gm).is_none() && host.take_reply(Seat::Players).is_none());
    let (line, reply) = host.take_reply(Seat::Gm).unwrap();
    assert_eq!(line, "attack Spy Ann with sword rolled +4");
    assert!(matches!(reply, Reply::Committed(committed) if committed.entry.n == 4));
}

#[test]
fn the_first_answer_counts_and_is_never_taken_for_the_next_throw() {
    let mut host = after("roll party Will");
    let for_ann = host.question_for(Seat::Gm).unwrap();
    throw(&mut host, PLAYERS, &for_ann, 1).unwrap();
    assert!(matches!(throw(&mut host, GM, &for_ann, 2), Err(HostError::NotAllowed)));
    let next = host.question_for(Seat::Gm).unwrap();
    assert!(matches!(next.topic, Topic::Dice(dice) if &*dice.who == "Bob" && dice.answered == 1));
}

#[test]
fn impossible_dice_leave_the_question_open() {
    let mut host = after("roll Ann Will");
    let question = host.question_for(Seat::Players).unwrap();
    assert!(matches!(throw(&mut host, PLAYERS, &question, 9), Err(HostError::NotAllowed)));
    throw(&mut host, PLAYERS, &question, 4).unwrap();
    assert_eq!(host.session().entry_count(), 4);
}

#[test]
fn the_players_can_do_nothing_but_throw_their_own_open_dice() {
    let mut host = after("roll Ann Will");
    let id = host.question_for(Seat::Players).unwrap().id;
    let answers = [Answer::Cancel, Answer::RollTheRest, Answer::Instead("remove Spy".into())];
    let answers = answers.map(|answer| Request::Answer(id, answer));
    for request in answers.into_iter().chain([Request::Command("note hello")]) {
        assert!(matches!(host.request(PLAYERS, request), Err(HostError::NotAllowed)));
    }

    let mut host = after("secret roll Ann Will");
    assert!(host.question_for(Seat::Players).is_none());
    let question = host.question_for(Seat::Gm).unwrap();
    assert!(matches!(throw(&mut host, PLAYERS, &question, 0), Err(HostError::NotAllowed)));
    assert_eq!(host.session().entry_count(), 3);
}
