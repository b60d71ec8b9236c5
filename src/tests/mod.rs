//! Tests that need the crate's internals. Those of the real program are in `tests/binary`.

mod chummer;
mod corrections;
mod dice;
mod disturbed;
mod field;
mod fight_screen;
mod files;
mod format;
mod games;
mod groups;
mod harness;
mod imports;
mod infirmary;
mod journal;
mod keys;
mod manual;
mod new_game;
mod picture;
mod properties;
mod recaps;
mod screens;
mod secrets;
mod simulation;
mod source;
mod terminal;
mod twins;
