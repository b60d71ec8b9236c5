//! A stream of updates: the sections of a page that have changed since the last.
//!
//! An update is a JSON object of sections. Its `log` says how many of the latest entries to `keep`, and
//! which to `add`. An empty one is a heartbeat.

use std::{sync::Arc, time::Duration};

use serde_json::{Map, Value, json};
use tokio::{
    sync::watch,
    time::{Instant, Interval, MissedTickBehavior, interval_at},
};

use super::{Page, messages::LogEntry};

/// A page that hears nothing for two of these connects afresh.
pub const HEARTBEAT: Duration = Duration::from_secs(15);

fn sections(page: &Page) -> Map<String, Value> {
    if let Value::Object(sections) = json!(page) { sections } else { Map::new() }
}

fn changes(sent: Option<&Page>, page: &Page) -> Map<String, Value> {
    let before = sent.map(sections).unwrap_or_default();
    let mut changes = sections(page);
    changes.retain(|name, section| before.get(name) != Some(section));
    if let Some(log) = changes.get_mut("log") {
        let old = sent.map_or(&[][..], |sent| &sent.log);
        let is_shared = |&count: &usize| old[old.len() - count..] == page.log[..count];
        let keep = (0..=old.len().min(page.log.len())).rev().find(is_shared).unwrap_or(0);
        *log = json!({ "keep": keep, "add": page.log[keep..] });
    }
    changes
}

/// The page that an update makes of the one before. `None` if it is no update.
pub fn apply(page: &Page, mut update: Map<String, Value>) -> Option<Page> {
    if let Some(log) = update.get_mut("log") {
        let dropped = page.log.len().checked_sub(log["keep"].as_u64()? as usize)?;
        let added: Vec<LogEntry> = serde_json::from_value(log["add"].take()).ok()?;
        *log = json!([&page.log[dropped..], &added].concat());
    }
    let mut whole = sections(page);
    whole.extend(update);
    serde_json::from_value(whole.into()).ok()
}

/// One connection's. It holds only the latest page, so one that stalls misses those in between.
pub struct Updates {
    latest: watch::Receiver<Option<Arc<Page>>>,
    sent: Option<Arc<Page>>,
    heartbeat: Interval,
}

impl Updates {
    pub fn new(latest: watch::Receiver<Option<Arc<Page>>>) -> Self {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { latest, sent: None, heartbeat }
    }

    /// Waits for the next, as one line of JSON. `None` once the link has been ended.
    pub async fn next(&mut self) -> Option<String> {
        tokio::select! {
            changed = self.latest.changed() => changed.ok()?,
            _ = self.heartbeat.tick() => return Some("{}".into()),
        }
        let page = self.latest.borrow_and_update().clone()?;
        let update = changes(self.sent.as_deref(), &page);
        self.sent = Some(page);
        Some(Value::from(update).to_string())
    }
}
