//! The grammar of FUDGE's own commands, with a module for each subsystem.

pub(in crate::command) mod armoury;
pub(in crate::command) mod checks;
mod combat;
mod health;
pub mod key_values;
pub(super) mod stock;

use super::characters;
use crate::{command::CommandSpec, narrate::message_id};

/// In the order that help lists them.
pub static COMMANDS: &[&[CommandSpec]] =
    &[checks::COMMANDS, combat::COMMANDS, health::COMMANDS, HOUSE_RULES];

static HOUSE_RULES: &[CommandSpec] =
    &[CommandSpec::new("rule правило", message_id!("command-fudge-rule"), characters::rule)];
