//! Roundkeeper is a game master's terminal companion for Shadowrun 5e and FUDGE.
//!
//! Its interface is the `roundkeeper` program: its flags, its command language and its JSON. The
//! library's only public item is [`run`].
//!
//! # Glossary
//!
//! | Term | Meaning |
//! |---|---|
//! | Session | One game: its file, its journal and its story |
//! | Host | Owns a session in play, and is the only way to change it |
//! | Seat | Who makes a request: the GM, a script or the players |
//! | Link | A token that gives a player some characters, and their page |
//! | View | A session as one seat may see it |
//! | Command | A parsed line. Some, such as `help` and `odds`, leave the game as it is |
//! | Pending | A command that waits for the answer to a question |
//! | Intent | What a command asks of the session: an action, an amendment, a strike, undo or redo |
//! | Amendment | A point spent on what has happened already: late Edge, or a Fudge point |
//! | Action | What is tried in the game, such as an attack. The rules may answer with a `Refusal` |
//! | Event | One recorded outcome, such as a roll or a wound. Only events change a `Game` |
//! | Ruling | The scratch copy of the game on which the rules decide an action |
//! | Call, Throw | What dice showed, as people say it; and that with who threw them, the table or the program |
//! | Rehearsal | A ruling that is kept from one action to the next, for a simulated fight |
//! | Deed | An action with its dice and its events |
//! | Meaning | What a deed settled when it was first decided, such as whom it added and where it left the turn |
//! | Draft | A deed without its events, waiting to be decided |
//! | Operation | What an entry does: add a deed, correct the story, undo or redo |
//! | Entry | A numbered line of the session's file: an operation, its time and the text as typed |
//! | Journal | Every entry, in the order written |
//! | Story | The deeds that stand after every undo, redo and correction. `History` keeps it |
//! | Evening | A run of entries with no break of six hours or more |
//! | Almanac | How a game names its moments: by counting days, or by a `Calendar` |
//! | Forecast, Prognosis | What is certain if nobody acts; and the chances under standing care, from many plays |
//! | Digest | An entry as the log's pane shows it: one row, or opened |
//! | Report | An event as one audience may know it, with the names as they were then |
//!
//! A `Refusal` is the rules saying no, or not until a player's dice are known. Other failures are types
//! that end in `Error`, named for where they arise. They hold data, and no sentence: a `Message` is a
//! catalogue id with its arguments, which `Lang::word` puts into a language. In the rules' comments, (T) marks what comes from
//! the Russian rules text, (B) from the book, and (D) a decision of ours.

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
