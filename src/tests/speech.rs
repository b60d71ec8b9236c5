//! Lines as a GM would say them, from `tests/speech`: each must do what its command does.

use std::fs;

use proptest::prelude::*;
use serde_json::Value;

use super::{
    games::{config, game, is_carried_out},
    harness::{header, played, root, state},
};
use crate::{
    host::{Caller, Host, Request},
    narrate::{Lang, Narrator, TextLine, Tone},
    rules::System,
    session::Session,
    view::Audience,
};

/// The game after a line and the events of its last deed, or else the suggestions that came with its refusal.
fn outcome(log: &[u8], line: &str, lang: Lang) -> Result<(Value, String), Vec<String>> {
    let caller = Caller::script(lang);
    let mut host = Host::scratch(log).unwrap();
    if let Err(error) = host.request(caller, Request::Command(line)) {
        return Err(host.suggestions(line, &error, caller));
    }
    let session = host.session();
    let last = session.deed(session.story().len() - 1).unwrap();
    Ok((state(session), format!("{:?}", last.events)))
}

/// What is wrong with the way that one line of a file is taken, if anything is.
fn fault(log: &[u8], line: &str, lang: Lang) -> Option<String> {
    let is_understood = line.contains(" => ");
    let (said, meant) = line.split_once(if is_understood { " => " } else { " ~> " }).unwrap();
    let wanted = outcome(log, meant, lang);
    assert!(wanted.is_ok(), "{meant} is refused");
    match outcome(log, said, lang) {
        Ok(got) if is_understood && Ok(&got) == wanted.as_ref() => None,
        Ok(_) => Some(format!("misread: {said}")),
        Err(lines) if lines.is_empty() => Some(format!("refused with no way on: {said}")),
        Err(lines)
            if !is_understood && lines.iter().any(|line| outcome(log, line, lang) == wanted) =>
        {
            None
        }
        Err(lines) => Some(format!("refused: {said} {lines:?}")),
    }
}

fn check(file: &str, lang: Lang) {
    let text = fs::read_to_string(root().join("tests/speech").join(file)).unwrap();
    let mut log = vec![];
    let mut faults = vec![];
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(system) = line.strip_prefix("> new --system ") {
            let system =
                System::ALL.into_iter().find(|known| system.starts_with(known.id())).unwrap();
            log = Session::blank(&header(system)).unwrap().log();
        } else if let Some(command) = line.strip_prefix("> ") {
            let mut host = Host::scratch(&log).unwrap();
            let carried_out = host.request(Caller::script(lang), Request::Command(command));
            assert!(carried_out.is_ok(), "{command} is refused");
            log = host.session().log();
        } else {
            faults.extend(fault(&log, line, lang));
        }
    }
    assert!(faults.is_empty(), "{} lines:\n{}", faults.len(), faults.join("\n"));
}

fn last_lines(session: &Session, lang: Lang) -> Vec<TextLine> {
    let last = session.story().len() - 1;
    let reports =
        Audience::Gm.report_at(session, &mut session.state_after(last).unwrap(), last).unwrap();
    let mut lines = Narrator { lang, system: session.header.system }.lines(&reports);
    lines.retain(|line| line.tone != Tone::Fine);
    lines
}

/// What a sentence with no figures in it can say of a game.
fn gist(state: &Value) -> Vec<Value> {
    let characters = state["characters"].as_array().unwrap().iter();
    let facts = characters
        .flat_map(|one| ["name", "status", "at", "effects", "hidden"].map(|key| one[key].clone()));
    // "Ann is DEAD" cannot tell how many boxes did it, and so how far they moved her in the order.
    let mut fight = state["fight"].clone();
    if let Some(Value::Array(order)) = fight.get_mut("order") {
        order.sort_by_key(Value::to_string);
    }
    facts.chain([fight, state["elapsed"].clone()]).collect()
}

/// Commands whose first line in the log must do the same when it is typed back, in either language.
const TOLD_BACK: &str = "damage Ann scratch;damage Ann wound;damage Ann severe;damage Ann incapacitated;damage Ann dying;\
    set Ann status=dead;leave Ann;delay;end;remove Ann;exit Bob;hide Bob;set Bob pc=yes;place Ann 4,4;place Ann off;\
    move Ann 1,3;field off;disengage Ann;weapon Ann Sword;attack Ann Bob with sword rolled +4 / -4;end&fight Ann=1 Bob=0&end;\
    end&advance 3d;end&advance 1w;end&advance 90m";

#[test]
fn what_the_log_says_can_be_typed_back() {
    for lang in Lang::ALL {
        let [ann, bob] = lang.pick(["Ann", "Bob"], ["Забава", "Ратибор"]);
        let set_up =
            "add Ann\nadd Bob\nfield 5x5\nplace Ann 1,1\nplace Bob 2,1\nfight Ann=2 Bob=1\n";
        for commands in TOLD_BACK.split(';') {
            let script = format!("{set_up}{}", commands.replace('&', "\n"))
                .replace("Ann", ann)
                .replace("Bob", bob);
            let (before, command) = script.rsplit_once('\n').unwrap();
            let log = played(System::Fudge, before).log();
            let session = played(System::Fudge, &script);
            let told = &last_lines(&session, lang)[0].text;
            // What follows a comma is its consequences, and what follows a weapon its figures.
            let said = told
                .split(", ")
                .next()
                .unwrap()
                .split(lang.pick(": power", ": мощность"))
                .next()
                .unwrap();
            let dice = command.find(" rolled").map_or("", |at| &command[at..]);
            let said = format!(
                "{}{dice}",
                said.split(" — ").next().filter(|_| !dice.is_empty()).unwrap_or(said)
            );
            assert_eq!(fault(&log, &format!("{said} => {command}"), lang), None);
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    /// Of a line that threw no dice, the log's words either do the same again, or are refused.
    #[test]
    fn no_line_of_the_log_is_misread(script in game(), is_russian: bool) {
        let lang = if is_russian { Lang::Ru } else { Lang::En };
        let mut session = script.start();
        for (_, line) in &script.lines {
            let (log, count) = (session.log(), session.story().len());
            if !is_carried_out(&mut session, line) || session.story().len() != count + 1 || line.contains("insert") {
                continue;
            }
            let lines = last_lines(&session, lang);
            let deed = session.deed(count).unwrap();
            // A note may say anything, and of `next` the log tells only what it brings about.
            let is_told = !line.starts_with("note") && line != "next";
            if let [only] = &lines[..] && deed.dice.is_empty() && is_told && let Ok((after, _)) = outcome(&log, &only.text, lang) {
                prop_assert_eq!(gist(&after), gist(&state(&session)), "{} was told as {}", line, only.text);
            }
        }
    }
}

#[test]
fn everyday_english_means_what_its_commands_do() {
    check("en.txt", Lang::En);
}

#[test]
fn everyday_russian_means_what_its_commands_do() {
    check("ru.txt", Lang::Ru);
}
