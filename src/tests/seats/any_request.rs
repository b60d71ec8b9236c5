//! Whatever a seat sends, well formed or not.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use super::{DONE, FIGHT, entries, table};
use crate::tests::games::config;

/// Stands for the id of the question that is open, which is random.
const OPEN_QUESTION: &str = "\"open question\"";

fn number() -> impl Strategy<Value = i64> {
    prop_oneof![6 => 0..4_i64, 1 => select(vec![-1, 9, 255, 1_000_000, i32::MAX.into(), i64::MIN])]
}

fn word() -> impl Strategy<Value = String> {
    let known = vec!["Pistol", "perception", "pistols", "full", "reroll", "burst", "spike", "Spy"];
    prop_oneof![4 => select(known).prop_map(String::from), 1 => ".{0,12}"]
}

fn act() -> impl Strategy<Value = Value> {
    let faces = prop::collection::vec(number(), 0..9);
    (0..15_usize, number(), number(), word(), faces).prop_map(|(kind, who, number, word, faces)| {
        let question = OPEN_QUESTION.trim_matches('"');
        let throw = |call: Value| json!({ "throw": { "question": question, "call": call } });
        let propose = |what: Value| json!({ "propose": { "who": who, "what": what } });
        let acts = [
            throw(Value::Null),
            throw(json!({ "number": number })),
            throw(json!({ "glitch": number })),
            throw(json!({ "score": number })),
            throw(json!({ "faces": faces })),
            json!({ "interrupt": { "question": question, "with": word } }),
            json!({ "cancel": { "question": question } }),
            json!({ "roll": { "who": who, "key": word } }),
            json!({ "withdraw": { "who": who } }),
            propose(json!({ "kind": "attack", "target": number, "weapon": word })),
            propose(json!({ "kind": "move", "column": number, "row": who })),
            propose(json!({ "kind": "treat", "patient": number })),
            propose(json!({ "kind": "spell", "spell": word, "target": who, "force": number })),
            propose(json!({ "kind": "hack", "target": number, "action": word })),
            propose(json!({ "kind": "edge", "purpose": word })),
        ];
        acts[kind].clone()
    })
}

proptest! {
    #![proptest_config(config(12))]

    /// There are fewer requests than a link may make at once, so none is refused for its haste.
    #[test]
    fn a_seat_acts_only_for_its_own_and_a_refusal_changes_nothing(
        requests in prop::collection::vec((act(), prop::option::weighted(0.15, any::<prop::sample::Index>())), 20),
    ) {
        let (mut gm, mut ann, _bob) = table(&format!("{FIGHT}\nfield 5x5\nplace Ann 1,1"));
        gm.press(":attack Orc Ann⏎");
        ann.asked(&mut gm, "defends");
        let before = entries(&gm);
        for (act, garbled) in requests {
            let page = ann.page();
            let mut body = json!({ "number": page["number"], "act": act }).to_string();
            body = body.replace(OPEN_QUESTION, &page["questions"][0]["id"].to_string());
            if let Some(place) = garbled {
                let letters: Vec<_> = body.char_indices().collect();
                body.remove(place.get(&letters).0);
            }
            let log = gm.game().host.session().log();
            if ann.send(&mut gm, &body) == DONE {
                ann.wait(&mut gm, |next| next["number"] != page["number"]);
            } else {
                prop_assert_eq!(gm.game().host.session().log(), log, "{}", body);
            }
            prop_assert!(!ann.page().to_string().contains("Spy"), "{}", body);
            prop_assert!(gm.screen().contains("Ann"));
        }
        let log = String::from_utf8(gm.game().host.session().log()).unwrap();
        for line in log.lines().skip(1 + before) {
            let entry: Value = serde_json::from_str(line).unwrap();
            prop_assert!(entry["author"] == 1 || entry["text"] == "attack Orc Ann", "{}", line);
        }
    }
}
