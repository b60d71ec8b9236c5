//! Pools of dice, and the tests that they are thrown for.

pub mod chances;
pub mod edge;
pub mod jobs;
pub mod pool;
pub mod success_test;
pub mod teamwork;
mod throwing;
