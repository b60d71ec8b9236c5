//! The `roundkeeper` program.

use std::io::{self, IsTerminal};

use color_eyre::config::{HookBuilder, Theme};

fn main() -> color_eyre::Result<std::process::ExitCode> {
    let theme = if io::stderr().is_terminal() { Theme::dark() } else { Theme::new() };
    HookBuilder::default().theme(theme).install()?;
    Ok(roundkeeper::run())
}
