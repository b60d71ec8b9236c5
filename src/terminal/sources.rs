//! Where the loop's messages come from: a thread for keys, one for signals and one for a hang-up.
//!
//! After a hang-up, crossterm's `read` spins for ever. So it has a thread of its own, which is
//! never joined, and the others end the process.

use std::{
    io, process,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use crossterm::event::{self, Event, KeyEventKind};
use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP},
    iterator::Signals,
};

use crate::{
    app::{Input, TerminalRequest},
    session::{WeakWriter, Writer},
};

/// How long the loop has to leave by itself. It may be stuck writing to a dead link.
const GRACE: Duration = Duration::from_millis(700);
const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub enum Message {
    Input(Input),
    Request(TerminalRequest),
}

pub struct Sources {
    pub messages: Receiver<Message>,
    exit: Exit,
    signals: Option<Signals>,
    ending: Arc<AtomicBool>,
}

/// Asks the loop to quit, and ends the process without it if it does not.
#[derive(Clone)]
struct Exit {
    sender: Sender<Message>,
    writer: Arc<Mutex<WeakWriter>>,
}

impl Exit {
    /// Every entry is written before it is shown, so all that is left to do is to make sure that
    /// the file is still there.
    fn end(&self) {
        _ = self.sender.send(Message::Request(TerminalRequest::Quit));
        thread::sleep(GRACE);
        if let Some(writer) = self.writer.lock().ok().and_then(|writer| writer.upgrade()) {
            _ = writer.secure();
        }
        _ = crossterm::terminal::disable_raw_mode();
        process::exit(0);
    }
}

impl Sources {
    /// From here on, signals wait for [`Sources::listen`].
    pub fn catch_signals() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let ending = Arc::default();
        for signal in ENDINGS {
            signal_hook::flag::register(signal, Arc::clone(&ending))?;
        }
        Ok(Self {
            messages,
            exit: Exit { sender, writer: Arc::default() },
            signals: Some(Signals::new(ENDINGS.iter().chain(&[SIGTSTP]))?),
            ending,
        })
    }

    /// Names the file that must be secured if the process has to end without the loop.
    pub fn protect(&self, writer: Option<&Writer>) {
        if let Ok(mut protected) = self.exit.writer.lock() {
            *protected = writer.map(Writer::downgrade).unwrap_or_default();
        }
    }

    pub fn listen(&mut self) {
        let Some(mut signals) = self.signals.take() else { return };
        let [keys, signalled, hung_up] = [(); 3].map(|()| self.exit.clone());
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                _ = keys.sender.send(match event {
                    Event::Key(key) if key.kind != KeyEventKind::Release => {
                        Message::Input(Input::Key(key))
                    }
                    Event::Paste(text) => Message::Input(Input::Paste(text)),
                    Event::Resize(..) => Message::Request(TerminalRequest::Repaint),
                    Event::FocusGained | Event::FocusLost | Event::Key(_) | Event::Mouse(_) => {
                        continue;
                    }
                });
            }
            keys.end();
        });
        thread::spawn(move || {
            for signal in &mut signals {
                if signal == SIGTSTP {
                    _ = signalled.sender.send(Message::Request(TerminalRequest::Suspend));
                } else {
                    signalled.end();
                }
            }
        });
        // A process that does not lead its session is not always sent SIGHUP.
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                hung_up.end();
            }
        });
    }

    /// Stops until the shell says `fg`, and says whether to go on. With no shell above us to do
    /// that, it does not stop.
    pub fn suspend(&self) -> bool {
        if rustix::process::getsid(None).is_ok_and(|leader| leader != rustix::process::getpgrp()) {
            _ = signal_hook::low_level::raise(SIGSTOP);
        }
        !self.ending.load(Ordering::SeqCst)
    }
}
