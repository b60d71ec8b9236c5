//! Keys, and the lines that are typed or steered with them.

pub mod bindings;
mod hacks;
pub mod hex_cursor;
pub mod hotkeys;
pub mod keys;
pub mod offers;
pub mod palette;
pub mod picker;
pub mod prompt;
pub mod sheet_form;
pub mod stage;
pub mod typing;
