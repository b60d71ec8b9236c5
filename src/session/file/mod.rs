//! The session on disk: its lines, its lock, and its rescue and repair.

pub mod copy;
pub mod files;
pub mod format;
pub mod journal;
pub mod line;
pub mod lock;
pub mod patch;
pub mod repair;
pub mod rescue;
pub mod store;
pub mod writer;
