//! Waiting for a simulation with no screen.

use std::{
    io::{self, IsTerminal},
    thread,
    time::Duration,
};

use indicatif::ProgressBar;

use crate::simulate::Simulation;

/// A run that is over sooner than this shows no bar.
const GLANCE: Duration = Duration::from_millis(100);

/// The bar goes to standard error, if that is a terminal, and is cleared at the end.
pub fn wait_with_a_bar(simulation: &mut Simulation) {
    if io::stderr().is_terminal() {
        let bar = ProgressBar::new(simulation.progress().1.into());
        thread::sleep(GLANCE);
        while !simulation.is_done() {
            bar.set_position(simulation.progress().0.into());
            thread::sleep(GLANCE);
        }
        bar.finish_and_clear();
    }
    simulation.wait();
}
