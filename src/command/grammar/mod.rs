//! What follows each command's name: a file for each subject, and a folder for each system.

pub mod bonuses;
pub mod care;
pub mod changes;
pub mod characters;
pub mod dice;
pub mod effects;
pub mod field;
pub mod fight;
pub mod files;
pub mod fudge;
pub mod ledger;
pub mod models;
pub mod newcomers;
pub mod nursing;
pub mod past;
pub mod seats;
pub mod shadowrun;
pub mod sheets;
pub mod stage;
pub mod stock;
pub mod time;
pub mod together;
