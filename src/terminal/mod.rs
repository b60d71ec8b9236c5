//! The event loop. It sleeps until a key, a signal or a wanted tick, takes in everything that is
//! waiting, and draws once.

mod painter;
mod raw_mode;
mod sources;

use std::{
    io,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Instant,
};

use painter::Painter;
pub use raw_mode::RawMode;
use sources::{Message, Sources};

use crate::{
    app::{App, Input, TerminalRequest},
    ui::{self, Theme},
};

/// Runs until the user quits or the link drops, and gives the terminal back.
pub fn run(app: &mut App, theme: &Theme) -> io::Result<()> {
    let mut sources = Sources::catch_signals()?;
    let mut raw_mode = RawMode::enter()?;
    let mut painter = Painter::new(crossterm::terminal::size()?);
    let paint =
        |painter: &mut Painter, app: &App| painter.paint(|buffer| ui::draw(app, theme, buffer));
    paint(&mut painter, app)?;
    sources.listen();
    let mut tick = None;
    loop {
        sources.protect(app.writer());
        tick = app.wakes_after().map(|after| {
            let wanted = Instant::now() + after;
            tick.map_or(wanted, |pending: Instant| pending.min(wanted))
        });
        let mut message = Some(wait(&sources.messages, &mut tick));
        while let Some(present) = message {
            let request = match present {
                Message::Input(input) => app.handle(&input),
                Message::Request(request) => Some(request),
            };
            match request {
                Some(TerminalRequest::Quit) => return Ok(()),
                Some(TerminalRequest::Suspend) => {
                    drop(raw_mode);
                    app.rest();
                    if !sources.suspend() {
                        return Ok(());
                    }
                    raw_mode = RawMode::enter()?;
                }
                Some(TerminalRequest::Repaint) | None => {}
            }
            if request.is_some() {
                painter = Painter::new(crossterm::terminal::size()?);
            }
            message = sources.messages.try_recv().ok();
        }
        paint(&mut painter, app)?;
        if app.rest() {
            paint(&mut painter, app)?;
        }
    }
}

fn wait(messages: &Receiver<Message>, tick: &mut Option<Instant>) -> Message {
    let received = match *tick {
        Some(at) => messages.recv_timeout(at.saturating_duration_since(Instant::now())),
        None => messages.recv().map_err(Into::into),
    };
    received.unwrap_or_else(|error| {
        *tick = None;
        if error == RecvTimeoutError::Timeout {
            Message::Input(Input::Tick)
        } else {
            Message::Request(TerminalRequest::Quit)
        }
    })
}
