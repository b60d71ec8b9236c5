//! Raw mode, given back on every way out.
//!
//! Restoring ignores errors and prints none: ratatui's own hooks print on failure, and printing to
//! a terminal that has hung up aborts the process.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor::{MoveTo, Show},
    event::{DisableBracketedPaste, EnableBracketedPaste},
    queue,
    style::{Attribute, Print, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

static ENTERED: AtomicBool = AtomicBool::new(false);

pub struct RawMode(());

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        ENTERED.store(true, Ordering::SeqCst);
        let raw_mode = Self(());
        // Sent with the first frame.
        queue!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste, DisableLineWrap)?;
        Ok(raw_mode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        _ = terminal::disable_raw_mode();
        let mut out = io::stdout();
        // Where there is no alternate screen, the shell's prompt must come below the last frame.
        _ = queue!(
            out,
            SetAttribute(Attribute::Reset),
            MoveTo(0, 998),
            Print("\r\n"),
            EnableLineWrap,
            DisableBracketedPaste,
            LeaveAlternateScreen,
            Show
        );
        _ = out.flush();
    }
}
