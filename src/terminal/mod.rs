//! The event loop. It sleeps until a key, a signal, a seat or a wanted tick, takes in everything that is
//! waiting, and draws once.

mod backend;
mod keyboard;
mod raw_mode;
mod recording;
mod sources;

use std::{io, time::Instant};

pub use backend::TerseBackend;
use ratatui::Terminal;
pub use raw_mode::RawMode;
pub use recording::record;
use sources::{Message, Sources};

use crate::{
    app::{App, TerminalRequest},
    ui::{Theme, Ui},
};

/// Runs until the user quits or the link drops, and gives the terminal back.
pub fn run(app: &mut App, theme: &Theme) -> io::Result<()> {
    let mut sources = Sources::catch_signals()?;
    app.preferences.waker = sources.waker();
    let mut raw_mode = RawMode::enter()?;
    let mut terminal = Terminal::new(TerseBackend::new(io::stdout()))?;
    let mut ui = Ui::new(theme);
    start_afresh(&mut terminal)?;
    terminal.draw(|frame| ui.draw(frame, app))?;
    sources.listen();
    let mut tick = None;
    loop {
        sources.protect(app.writer());
        tick = app.wakes_after().map(|after| {
            let wanted = Instant::now() + after;
            tick.map_or(wanted, |pending: Instant| pending.min(wanted))
        });
        for message in sources.wait(&mut tick)? {
            let request = match message {
                Message::Input(input) => app.handle(&input),
                Message::Request(request) => Some(request),
            };
            match request {
                Some(TerminalRequest::Quit) => return Ok(()),
                Some(TerminalRequest::Suspend) => {
                    drop(raw_mode);
                    app.check_and_sync();
                    if !sources.suspend() {
                        return Ok(());
                    }
                    raw_mode = RawMode::enter()?;
                }
                Some(TerminalRequest::Repaint) | None => {}
            }
            if request.is_some() {
                start_afresh(&mut terminal)?;
                ui.forget();
            }
        }
        terminal.draw(|frame| ui.draw(frame, app))?;
        if app.check_and_sync() {
            terminal.draw(|frame| ui.draw(frame, app))?;
        }
    }
}

/// Takes the terminal's present size, and has the next frame drawn whole.
fn start_afresh(terminal: &mut Terminal<TerseBackend<io::Stdout>>) -> io::Result<()> {
    terminal.backend_mut().set_size(crossterm::terminal::size()?);
    terminal.resize(terminal.size()?.into())
}
