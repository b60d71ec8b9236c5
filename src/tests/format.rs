//! What is written to a session file: its stamps, and that it always reads back.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::Value;

use super::{
    games::{config, game},
    journal::{FROZEN, fixture, log_of},
};
use crate::{rules::System, session::Session};

fn lines(log: &str) -> Vec<Value> {
    log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every key in a line, together with the key that it stands under.
fn collect_keys(value: &Value, parent: &str, keys: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_keys(item, parent, keys)),
        Value::Object(fields) => {
            for (key, value) in fields {
                keys.insert(format!("{parent}.{key}"));
                collect_keys(value, key, keys);
            }
        }
        _ => {}
    }
}

#[test]
fn only_an_entry_that_needs_format_2_is_stamped_with_it() {
    let log =
        log_of(System::Shadowrun, "add Kat edge=3\nroll Kat 6 rolled 1\nedge Kat reroll\nundo");
    let stamps: Vec<_> = lines(&log).iter().map(|line| line["format"].as_u64()).collect();
    assert_eq!(stamps, [Some(1), None, None, Some(2), None]);
}

#[test]
fn edge_can_be_stacked_on_one_roll_past_any_depth_of_json() {
    let commands = "add Kat edge=99\nroll Kat 6 rolled 0\n".to_owned()
        + &"edge Kat reroll rolled 0\n".repeat(70);
    let reloaded = Session::scratch(log_of(System::Shadowrun, &commands).as_bytes()).unwrap();
    assert_eq!(super::desk::state(&reloaded)["characters"][0]["edge_left"], 29);
}

proptest! {
    #![proptest_config(config(48))]

    /// A key that no frozen log has is one that the program of format 1 would silently ignore.
    #[test]
    fn an_entry_with_no_stamp_uses_only_the_keys_of_format_1(script in game()) {
        let mut released = BTreeSet::new();
        for name in FROZEN {
            let log = String::from_utf8(fixture(&format!("{name}.jsonl"))).unwrap();
            for line in lines(&log) {
                collect_keys(&line["step"], "step", &mut released);
            }
        }
        let mut used = BTreeSet::new();
        for line in lines(&script.log()).iter().filter(|line| line["format"].is_null()) {
            collect_keys(&line["step"], "step", &mut used);
        }
        assert_eq!(used.difference(&released).next(), None);
    }
}
