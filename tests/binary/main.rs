//! Tests of the real program.

#![cfg(test)]

mod command_line;
mod durability;
mod home;
mod pty;
mod screen;
