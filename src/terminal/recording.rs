//! A replay played to its end on no terminal, and kept as asciicast v2, which asciinema plays.

use std::{io, time::Duration};

use ratatui::Terminal;
use serde_json::json;

use super::TerseBackend;
use crate::{
    app::{App, Input, Screen},
    ui::{Theme, Ui},
};

const SIZE: (u16, u16) = (80, 24);

/// How long the last frame stays.
const LAST_LOOK: Duration = Duration::from_secs(3);

const NO_WRAPPING: &str = "\x1b[?7l";

/// Gives the viewer's terminal back its wrapping, its colours and its cursor, on a new line.
const GOODBYE: &str = "\x1b[?7h\x1b[m\x1b[?25h\x1b[24;1H\r\n";

fn event(time: Duration, output: &str) -> String {
    format!("{}\n", json!([time.as_secs_f64(), "o", output]))
}

pub fn record(app: &mut App, theme: &Theme, title: &str) -> io::Result<String> {
    let (width, height) = SIZE;
    let mut backend = TerseBackend::new(vec![]);
    backend.set_size(SIZE);
    let mut terminal = Terminal::new(backend)?;
    terminal.resize(terminal.size()?.into())?;
    if let Screen::Game(screen) = &mut app.screen
        && let Some(replay) = &mut screen.replay
    {
        replay.playing = true;
    }
    let mut ui = Ui::new(theme);
    let mut time = Duration::ZERO;
    let mut cast =
        format!("{}\n", json!({ "version": 2, "width": width, "height": height, "title": title }));
    cast += &event(time, NO_WRAPPING);
    loop {
        terminal.draw(|frame| ui.draw(frame, app))?;
        let output = std::mem::take(terminal.backend_mut().terminal());
        cast += &event(time, &String::from_utf8_lossy(&output));
        let Some(pause) = app.wakes_after() else { break };
        time += pause;
        app.handle(&Input::Tick);
    }
    Ok(cast + &event(time + LAST_LOOK, GOODBYE))
}
