//! The session on disk: its lines, its lock, and its rescue and repair.
//!
//! A session is JSON Lines, because a torn line of JSON can never be mistaken for a whole one. A line
//! is written before its result is shown, and only after it has been read back from its own bytes and
//! played on a copy of the game. The file is synced when no key is waiting. `tests/fixtures` shows
//! every kind of line.
//!
//! The first line is the header:
//!
//! | Key | Holds |
//! |---|---|
//! | `format` | The format that the game was begun in. One newer than [`format::Format::NEWEST`] is refused |
//! | `system`, `title`, `start` | `start` is a date and time, or `null` to count days |
//! | `seed` | A command rolls from `ChaCha8` on the seed and the number of the entry that was next when it was given, so previews and refusals use up no dice |
//! | `rules` | Every house rule as the game began. An unknown one is refused, and a missing one plays as it did before it existed |
//! | `crc` | CRC-32 of the line's compact JSON without this key. Format 1 wrote none |
//!
//! Each later line is one command:
//!
//! | Key | Holds |
//! |---|---|
//! | `n` | Its number, from 1, without gaps |
//! | `format` | That of the version which wrote it, so that an older one refuses what it would half read. Formats 1 and 2 could leave it out |
//! | `at`, `text` | Wall time in Unix seconds, and the command as typed |
//! | `author` | The id of the character whose player gave the command. It is left out for the GM |
//! | `step` | `{"do": DEED}`, `{"undo": N}`, `{"redo": N}` or `{"correct": {"of": N, "edits": […]}}`. Format 1 wrote late Edge as `{"amend": [DEED…]}`, which replaces that many of the latest deeds |
//! | `crc` | As in the header. In a line that fails it, an unknown key counts as damage, since it may be a garbled `secret` |
//!
//! A deed has its `action`, its `dice` (who threw them, why, and whether on the `table` or by the
//! `program`, with an `author` if a player gave them), its `events`, and perhaps `secret`. Events carry
//! outcomes, so a later fix to a rule never rewrites an old evening.
//!
//! A correction lists only the deeds that differ. Each edit is a `replace`, a `strike` or an `insert`,
//! and names its deed by the `entry` that first brought it. A deed that a correction wrote has a
//! `revision`: its corrected `text`, whether it is `void`, its `unused_dice`, and its `meaning`. With
//! more than 16 edits, the replaced deeds go in `patches`: its `steps` are those of JSON Patch, and each
//! of its `deeds` is an entry's number with the indexes of the steps to apply to that entry's deed.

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
