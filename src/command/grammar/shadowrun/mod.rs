//! The grammar of Shadowrun's own commands, with a module for each subsystem.

pub mod armoury;
pub(in crate::command) mod combat;
mod dice_tests;
pub mod extras;
mod health;
pub mod key_values;
pub mod magic;
mod matrix;
pub(super) mod stock;

use super::characters;
use crate::{command::CommandSpec, narrate::message_id};

/// In the order that help lists them.
pub static COMMANDS: &[&[CommandSpec]] = &[
    dice_tests::COMMANDS,
    combat::COMMANDS,
    magic::COMMANDS,
    health::COMMANDS,
    matrix::COMMANDS,
    HOUSE_RULES,
];

static HOUSE_RULES: &[CommandSpec] =
    &[CommandSpec::new("rule правило", message_id!("command-shadowrun-rule"), characters::rule)];
