//! What the panes and pages show, and where in the story.

pub mod help;
pub mod list;
pub mod log_cache;
pub mod pages;
pub mod panes;
pub mod prognosis;
pub mod replay;
pub mod search;
pub mod sheet;
