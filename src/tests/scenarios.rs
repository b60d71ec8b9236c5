//! Runs the files in `scenarios/`:
//!
//! ```text
//! == A title                starts a scenario
//! new --system fudge        in a game of this system
//! damage Ann 3              a command that must be carried out
//! ! damage Nobody 3         one that must be refused
//!   -> Ann.status = wounded; error ~ Nobody
//! ```
//!
//! A path is looked up in the last reply, then in the state, then among the characters by name
//! without spaces. `count` is a list's length, and `~` means "contains".

use serde_json::Value;

use super::desk::{played, run, state};
use crate::{cli::json, rules::System};

fn look_up(path: &str, reply: &Value, state: &Value) -> Option<Value> {
    let (head, rest) = path.split_once('.').unwrap_or((path, ""));
    let character = || {
        state["characters"]
            .as_array()?
            .iter()
            .find(|it| it["name"].as_str().is_some_and(|name| name.replace(' ', "") == head))
    };
    let start = reply.get(head).or_else(|| state.get(head)).or_else(character)?.clone();
    rest.split_terminator('.').try_fold(start, |value, key| match &value {
        Value::Array(items) if key == "count" => Some(items.len().into()),
        Value::Array(items) => items.get(key.parse::<usize>().ok()?).cloned(),
        value @ (Value::Null
        | Value::Bool(_)
        | Value::Number(_)
        | Value::String(_)
        | Value::Object(_)) => value.get(key).cloned(),
    })
}

fn holds(got: &Value, operator: &str, text: &str) -> bool {
    let wanted = serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    match (operator, got) {
        ("~", Value::String(got)) => got.contains(text),
        ("~", Value::Array(items)) => items.contains(&wanted),
        ("=", _) if wanted.is_f64() => {
            got.as_f64().zip(wanted.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-6)
        }
        _ => operator == "=" && *got == wanted,
    }
}

fn check(scenarios: &str) {
    let (mut session, mut reply, mut title) = (played(System::Fudge, ""), Value::Null, "");
    for line in
        scenarios.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if let Some(next) = line.strip_prefix("== ") {
            title = next;
        } else if let Some(id) = line.strip_prefix("new --system ") {
            session = played(System::ALL.into_iter().find(|it| it.id() == id).unwrap(), "");
        } else if let Some(claims) = line.strip_prefix("->") {
            let state = state(&session);
            for claim in claims.split(';') {
                let [path, operator, text] = claim.trim().splitn(3, ' ').collect::<Vec<_>>()[..]
                else {
                    panic!("{claim}")
                };
                let got = look_up(path, &reply, &state);
                assert!(
                    got.as_ref().is_some_and(|got| holds(got, operator, text)),
                    "{title}: {claim}, but it is {got:?}"
                );
            }
        } else if let Some(command) = line.strip_prefix("! ") {
            let before = state(&session);
            reply = json::refusal(&run(&mut session, command).expect_err(line));
            assert_eq!(state(&session), before, "{title}: {line}");
        } else {
            reply = run(&mut session, line)
                .unwrap_or_else(|refusal| panic!("{title}: {line}: {refusal}"));
        }
    }
}

#[test]
fn fudge() {
    check(include_str!("scenarios/fudge.txt"));
}

#[test]
fn shadowrun() {
    check(include_str!("scenarios/shadowrun.txt"));
}

#[test]
fn both_systems() {
    check(include_str!("scenarios/table.txt"));
}

#[test]
fn odds() {
    check(include_str!("scenarios/odds.txt"));
}
