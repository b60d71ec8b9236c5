//! Roundkeeper is a game master's terminal companion for Shadowrun 5e and FUDGE.
//!
//! Its interface is the `roundkeeper` program: its flags, its command language and its JSON. The
//! library's only public item is [`run`].

// Imports point down this list, and never up.
mod cli;

mod terminal;

mod ui;

mod app;

mod web;

mod host;

mod import;

mod command;

mod narrate;

mod view;

mod session;

mod simulate;

mod rules;

/// Runs the program on the process's own arguments and streams, and returns its exit status: 0, 1
/// for a refusal or a bad file, or 2 for wrong usage.
#[must_use]
pub fn run() -> std::process::ExitCode {
    cli::main()
}

#[cfg(test)]
mod tests;
