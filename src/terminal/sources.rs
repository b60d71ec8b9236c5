//! Where the loop's messages come from: a thread for keys, one for signals, and the seats'.
//!
//! Neither of the first two is ever joined, and either may end the process.

use std::{
    io, process,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    task::{Wake, Waker},
    thread,
    time::Duration,
};

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH},
    iterator::Signals,
};

use super::keyboard;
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

struct SeatsWaker(Sender<Message>);

impl Wake for SeatsWaker {
    fn wake(self: Arc<Self>) {
        _ = self.0.send(Message::Input(Input::Seats));
    }
}

impl Sources {
    /// Waking it hands the loop an [`Input::Seats`].
    pub fn waker(&self) -> Waker {
        Arc::new(SeatsWaker(self.exit.sender.clone())).into()
    }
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
            signals: Some(Signals::new(ENDINGS.iter().chain(&[SIGTSTP, SIGWINCH]))?),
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
        let [keys, signalled] = [(); 2].map(|()| self.exit.clone());
        // A process that does not lead its session is not always sent SIGHUP, but its reading ends.
        thread::spawn(move || {
            keyboard::read(|input| _ = keys.sender.send(Message::Input(input)));
            keys.end();
        });
        thread::spawn(move || {
            for signal in &mut signals {
                let request = |request| _ = signalled.sender.send(Message::Request(request));
                match signal {
                    SIGTSTP => request(TerminalRequest::Suspend),
                    SIGWINCH => request(TerminalRequest::Repaint),
                    _ => signalled.end(),
                }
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
