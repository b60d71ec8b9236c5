//! Where the loop's messages come from: the keyboard, a thread for signals, and the seats'.
//!
//! The loop reads its keys itself, so that no second thread has to wake for each.
//! The signals' thread is never joined, and may end the process.

use std::{
    io::{self, Read, Write},
    os::{fd::AsRawFd, unix::net::UnixStream},
    process,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    task::{Wake, Waker},
    thread,
    time::{Duration, Instant},
};

use filedescriptor::{POLLIN, pollfd};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH},
    iterator::Signals,
};

use super::keyboard::Keyboard;
use crate::{
    app::{Input, TerminalRequest},
    session::{WeakWriter, Writer},
};

/// How long the loop has to leave by itself. It may be stuck writing to a dead link.
const GRACE: Duration = Duration::from_millis(700);
const MILLISECOND: Duration = Duration::from_millis(1);
const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub enum Message {
    Input(Input),
    Request(TerminalRequest),
}

pub struct Sources {
    keyboard: Keyboard,
    messages: Receiver<Message>,
    /// It has something to read whenever a message has been posted.
    bell: UnixStream,
    exit: Exit,
    signals: Option<Signals>,
    ending: Arc<AtomicBool>,
}

/// How another thread gets a message to the loop.
struct Post {
    sender: Sender<Message>,
    bell: UnixStream,
}

impl Post {
    /// A bell that is too full to take another byte is ringing already.
    fn send(&self, message: Message) {
        _ = self.sender.send(message);
        _ = (&self.bell).write(&[0]);
    }
}

impl Wake for Post {
    fn wake(self: Arc<Self>) {
        self.send(Message::Input(Input::Seats));
    }
}

/// Asks the loop to quit, and ends the process without it if it does not.
#[derive(Clone)]
struct Exit {
    post: Arc<Post>,
    writer: Arc<Mutex<WeakWriter>>,
}

impl Exit {
    /// Every entry is written before it is shown, so all that is left to do is to make sure that
    /// the file is still there.
    fn end(&self) {
        self.post.send(Message::Request(TerminalRequest::Quit));
        thread::sleep(GRACE);
        if let Some(writer) = self.writer.lock().ok().and_then(|writer| writer.upgrade()) {
            _ = writer.secure();
        }
        _ = crossterm::terminal::disable_raw_mode();
        process::exit(0);
    }
}

impl Sources {
    /// Waking it hands the loop an [`Input::Seats`].
    pub fn waker(&self) -> Waker {
        self.exit.post.clone().into()
    }

    /// From here on, signals wait for [`Sources::listen`].
    pub fn catch_signals() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let (bell, rope) = UnixStream::pair()?;
        rope.set_nonblocking(true)?;
        let ending = Arc::default();
        for signal in ENDINGS {
            signal_hook::flag::register(signal, Arc::clone(&ending))?;
        }
        Ok(Self {
            keyboard: Keyboard::default(),
            messages,
            bell,
            exit: Exit { post: Arc::new(Post { sender, bell: rope }), writer: Arc::default() },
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
        let exit = self.exit.clone();
        thread::spawn(move || {
            for signal in &mut signals {
                let request = |request| exit.post.send(Message::Request(request));
                match signal {
                    SIGTSTP => request(TerminalRequest::Suspend),
                    SIGWINCH => request(TerminalRequest::Repaint),
                    _ => exit.end(),
                }
            }
        });
    }

    /// Sleeps until there are messages, and returns them all. `tick` is taken if it has come.
    pub fn wait(&mut self, tick: &mut Option<Instant>) -> io::Result<Vec<Message>> {
        let mut messages = vec![];
        while messages.is_empty() {
            let until = tick.iter().chain(&self.keyboard.decides_at).min();
            let [has_keys, has_post] = self.sleep(until.copied())?;
            if has_post {
                _ = self.bell.read(&mut [0; 256]);
                messages.extend(self.messages.try_iter());
            }
            if !has_keys {
                messages.extend(self.keyboard.overdue().map(Message::Input));
            } else if let Some(inputs) = self.keyboard.read() {
                messages.extend(inputs.into_iter().map(Message::Input));
            } else {
                // A process that does not lead its session is not always sent SIGHUP.
                messages.push(Message::Request(TerminalRequest::Quit));
            }
            if tick.take_if(|at| *at <= Instant::now()).is_some() {
                messages.push(Message::Input(Input::Tick));
            }
        }
        Ok(messages)
    }

    /// Says whether the terminal, and the bell, have something to read. On macOS, where `poll` fails on
    /// a terminal, the library uses `select`.
    fn sleep(&self, until: Option<Instant>) -> io::Result<[bool; 2]> {
        let sources = [io::stdin().as_raw_fd(), self.bell.as_raw_fd()];
        let mut watched = sources.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        // It counts whole milliseconds, and would spin through the last.
        let time = until.map(|at| at.saturating_duration_since(Instant::now()) + MILLISECOND);
        match filedescriptor::poll(&mut watched, time) {
            Ok(_) => Ok(watched.map(|source| source.revents != 0)),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted =>
            {
                Ok([false; 2])
            }
            Err(error) => Err(io::Error::other(error)),
        }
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
