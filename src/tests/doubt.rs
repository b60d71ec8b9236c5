//! A refused line comes with lines that would work.

use proptest::{prelude::*, sample::Index};

use super::{
    games::{config, game, is_carried_out},
    harness::played,
};
use crate::{
    command::{self, Command},
    host::{Caller, Host, Request},
    narrate::Lang,
    rules::System,
    session::Session,
};

/// A line as a hurried GM might have typed it: `kind` says how they slip, and `at` where.
fn with_a_slip(line: &str, kind: u8, at: Index) -> String {
    let mut words: Vec<String> = line.split(' ').map(String::from).collect();
    let place = at.index(words.len());
    let mut letters: Vec<char> = words[place].chars().collect();
    let middle = letters.len() / 2;
    match kind {
        0 => _ = letters.remove(middle),
        1 => letters.swap(middle.saturating_sub(1), middle),
        2 => letters.retain(|letter| !letter.is_ascii_digit()),
        3 => letters = command::layout::on_the_other(&words[place]).chars().collect(),
        4 => letters.extend(format!(" {}", words[place]).chars()),
        _ => letters.extend(" 2".chars()),
    }
    words[place] = letters.into_iter().collect();
    words.join(" ")
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn every_suggestion_is_accepted(script in game(), slips in any::<[(u8, Index); 32]>()) {
        let caller = Caller::script(Lang::En);
        let mut session = script.start();
        for ((_, line), &(kind, at)) in script.lines.iter().zip(slips.iter().cycle()) {
            let typed = with_a_slip(line, kind % 6, at);
            let mut host = Host::scratch(&session.log()).unwrap();
let refusal = host.request(caller, Request::Command(&typed)).err();
for suggestion in refusal.map(|error| host.suggestions(&typed, &error, caller)).unwrap_or_default() {
                let parsed = command::parse(&suggestion, caller.context(&session)).unwrap();
                if matches!(parsed.command, Command::Intent(_)) {
                    let mut copy = Session::scratch(&session.log()).unwrap();
                    prop_assert!(is_carried_out(&mut copy, &suggestion), "{typed}: {suggestion}");
                }
            }
            is_carried_out(&mut session, line);
        }
    }
}

#[test]
fn an_error_says_what_is_wrong_and_where_before_it_is_worded() {
    let session = played(System::Fudge, "add Ann");
    let context = Caller::script(Lang::En).context(&session);
    let error = command::parse("damage Annn 3", context).unwrap_err();
    assert!(error.problem.says("unknown-character") && error.problem.says("did-you-mean"));
    assert_eq!(error.at, 7..11);
    assert!(Lang::En.word(&error.problem).ends_with("Did you mean Ann?"));
    assert!(Lang::Ru.word(&error.problem).contains("«Annn»"));
}
