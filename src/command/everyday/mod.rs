//! Lines as people say them. A line that reads as a command is that command, and none of this touches it.
//!
//! One that does not is read again in [`plainer`] words, and then held against the [`sayings`]. If it is
//! still refused, [`nearest`] looks for a line to suggest. All of their words are in the [`vocabulary`].

pub mod nearest;
pub mod plainer;
pub mod sayings;
pub mod vocabulary;
