//! What a session's entries add up to: its history, and the corrections to it.

mod awaited;
pub mod correct;
pub mod dice_supply;
pub mod draft;
pub mod history;
pub mod past;
pub mod propose;
pub mod rewrite;
pub mod summary;
