//! Before a game is open: the start screen, and the form for a new game.

pub mod games_folder;
pub mod menu;
pub mod new_game;
