//! Lines as a GM would say them, from `tests/speech`: each must do what its command does.

use std::fs;

use serde_json::Value;

use super::harness::{header, root, state};
use crate::{
    host::{Caller, Host, Request},
    narrate::Lang,
    rules::System,
    session::Session,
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

#[test]
fn everyday_english_means_what_its_commands_do() {
    check("en.txt", Lang::En);
}

#[test]
fn everyday_russian_means_what_its_commands_do() {
    check("ru.txt", Lang::Ru);
}
