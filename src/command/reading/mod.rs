//! Reading words, names, groups, numbers and sentences, whatever the command.

pub mod cases;
pub mod dates;
pub mod groups;
pub mod key_values;
pub mod keywords;
pub mod layout;
pub mod manner;
mod modifiers;
pub mod names;
pub mod notation;
pub mod on_the_sheet;
pub mod parser;
pub mod picking;
pub mod rolled;
pub mod sentence;
pub mod slips;
pub mod squads;
pub mod things;
pub mod time_words;
pub mod words;
