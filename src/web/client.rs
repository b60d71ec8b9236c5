//! The other end of the Unix socket, in the process of a seat in a terminal.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::Shutdown,
    os::unix::net::UnixStream,
    path::Path,
    sync::mpsc,
    task::Waker,
    thread,
};

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Denial, Page, SeatRequest, Token, socket::Greeting, updates};
use crate::narrate::Lang;

pub enum Heard {
    Page(Box<Page>),
    Denied(Denial),
    CutOff,
}

pub struct Client {
    stream: UnixStream,
    heard: mpsc::Receiver<Heard>,
}

fn listen(stream: UnixStream, tell: impl Fn(Heard)) -> Option<()> {
    let mut page = Page::default();
    for line in BufReader::new(stream).lines() {
        let mut message: Map<String, Value> = serde_json::from_str(&line.ok()?).ok()?;
        if let Some(outcome) = message.remove("denied") {
            if let Ok(denial) = serde_json::from_value(outcome) {
                tell(Heard::Denied(denial));
            }
        } else if !message.is_empty() {
            page = updates::apply(&page, message)?;
            tell(Heard::Page(page.clone().into()));
        }
    }
    None
}

impl Client {
    /// `waker` is woken whenever something has been heard.
    pub fn connect(socket: &Path, token: Token, lang: Lang, waker: Waker) -> io::Result<Self> {
        let stream = UnixStream::connect(socket)?;
        let (sender, heard) = mpsc::channel();
        let client = Self { stream: stream.try_clone()?, heard };
        client.send(&Greeting { token, lang: lang.code().into() })?;
        thread::spawn(move || {
            let tell = |heard| {
                _ = sender.send(heard);
                waker.wake_by_ref();
            };
            listen(stream, tell);
            tell(Heard::CutOff);
        });
        Ok(client)
    }

    fn send(&self, message: &impl Serialize) -> io::Result<()> {
        (&self.stream).write_all((serde_json::to_string(message)? + "\n").as_bytes())
    }

    pub fn ask(&self, request: &SeatRequest) -> io::Result<()> {
        self.send(request)
    }

    pub fn take_news(&self) -> Vec<Heard> {
        self.heard.try_iter().collect()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.stream.shutdown(Shutdown::Both);
    }
}
