//! Requests to the host, and the questions that come back.

pub mod commands;
pub mod corrections;
pub mod dice_call;
pub mod harmful_skip;
pub mod initiative_call;
