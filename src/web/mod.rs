//! The players' page and its server, and the socket of a seat in a terminal.
//!
//! This knows no game. It carries each seat's [`Page`] out and its [`SeatRequest`]s in, and whatever is on
//! a page was put there from the players' view. All of it runs on one thread, which starts with `invite`.
//! The GM's thread only ever drops a page into a slot, so no connection can hold up a key.

mod addresses;
mod client;
mod gate;
mod http;
mod links;
pub mod messages;
mod server;
mod socket;
mod updates;

pub use addresses::{Settings, private_addresses};
pub use client::{Client, Heard};
pub use gate::{Feed, Visit};
pub use links::{Link, Links, Opening, Token, read_json, write_json};
pub use messages::{Act, Denial, Page, SeatRequest};
pub use server::Server;
