//! Keys and pastes, from the bytes that the terminal sends.
//!
//! A paste opens with the same byte as the Esc key, and a slow link can deliver that byte alone.
//! crossterm's reader then takes it for the key, and the pasted text for hotkeys. So a lone Esc
//! waits a moment here, and even after that the rest of a paste's opening is still known for one.

use std::{
    io, mem,
    time::{Duration, Instant},
};

use crossterm::event::{KeyCode, KeyEventKind};
use rustix::io::Errno;
use terminput::Event;

use crate::app::Input;

const ESC: u8 = 0x1b;
/// What follows the Esc at the start of a paste.
const PASTE_OPENING: &[u8] = b"[200~";
/// How long a lone Esc waits for more. Nobody notices 25 ms.
const PATIENCE: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Keyboard {
    decoder: Decoder,
    /// When what has come so far will be taken for a key, unless more comes first.
    pub decides_at: Option<Instant>,
}

impl Keyboard {
    /// Reads what the terminal has ready. `None` once it has gone away.
    pub fn read(&mut self) -> Option<Vec<Input>> {
        let mut buffer = [0; 4096];
        let inputs = match rustix::io::read(io::stdin(), &mut buffer) {
            Err(Errno::INTR | Errno::AGAIN) => return Some(vec![]),
            Ok(0) | Err(_) => return None,
            Ok(length) => self.decoder.take(&buffer[..length]),
        };
        self.decides_at = self.decoder.is_undecided().then(|| Instant::now() + PATIENCE);
        Some(inputs)
    }

    /// The key that has waited long enough, if one has.
    pub fn overdue(&mut self) -> Option<Input> {
        self.decides_at.take_if(|at| *at <= Instant::now())?;
        Some(self.decoder.stop_waiting())
    }
}

#[derive(Default)]
struct Decoder {
    /// The start of a key or a paste.
    pending: Vec<u8>,
    /// An Esc that came alone has been delivered as the key, and nothing has been since.
    follows_an_escape: bool,
}

impl Decoder {
    fn take(&mut self, bytes: &[u8]) -> Vec<Input> {
        let may_open_a_paste = bytes.starts_with(PASTE_OPENING) || PASTE_OPENING.starts_with(bytes);
        if self.follows_an_escape && self.pending.is_empty() && may_open_a_paste {
            self.pending.push(ESC);
        } else {
            self.follows_an_escape = false;
        }
        bytes.iter().filter_map(|&byte| self.take_byte(byte)).collect()
    }

    fn take_byte(&mut self, byte: u8) -> Option<Input> {
        if byte == ESC && self.pending == [ESC] {
            return Some(Input::Key(KeyCode::Esc.into()));
        }
        self.pending.push(byte);
        if self.pending == [ESC] {
            return None;
        }
        let event = Event::parse_from(&self.pending).transpose()?;
        self.pending.clear();
        self.follows_an_escape = false;
        match event {
            Ok(Event::Paste(text)) => Some(Input::Paste(text)),
            Ok(Event::Key(key)) => {
                let key = terminput_crossterm::to_crossterm_key(key);
                (key.kind != KeyEventKind::Release).then_some(Input::Key(key))
            }
            Ok(_) | Err(_) => None,
        }
    }

    /// Whether what has come so far is a key if nothing follows it at once.
    fn is_undecided(&self) -> bool {
        self.pending == [ESC] || self.follows_an_escape && self.pending == [ESC, b'[']
    }

    fn stop_waiting(&mut self) -> Input {
        self.follows_an_escape = mem::take(&mut self.pending) == [ESC];
        let key = if self.follows_an_escape { KeyCode::Esc } else { KeyCode::Char('[') };
        Input::Key(key.into())
    }
}

#[cfg(test)]
mod tests {
    use super::{Decoder, Input};

    /// What comes of some reads. An empty one stands for a pause.
    fn decoded(reads: &[&[u8]]) -> Vec<String> {
        let mut decoder = Decoder::default();
        let mut inputs = vec![];
        for bytes in reads {
            if !bytes.is_empty() {
                inputs.extend(decoder.take(bytes));
            } else if decoder.is_undecided() {
                inputs.push(decoder.stop_waiting());
            }
        }
        let name = |input: Input| match input {
            Input::Key(key) => key.code.to_string(),
            Input::Paste(text) => format!("paste {text}"),
            Input::Tick | Input::Seats => unreachable!(),
        };
        inputs.into_iter().map(name).collect()
    }

    #[test]
    fn a_paste_is_a_paste_wherever_it_is_cut() {
        let paste = "\x1b[200~ёж u\x1b[201~".as_bytes();
        for cut in 1..paste.len() {
            let (first, second) = paste.split_at(cut);
            assert_eq!(decoded(&[first, second]), ["paste ёж u"]);
            let after_a_pause = decoded(&[first, b"", second]);
            assert_eq!(after_a_pause.last().unwrap(), "paste ёж u");
            assert_eq!(after_a_pause.len(), if cut == 1 { 2 } else { 1 });
        }
    }

    #[test]
    fn keys_after_esc_are_still_keys() {
        assert_eq!(decoded(&[b"\x1b", b"", b"[", b"", b"u"]), ["Esc", "[", "u"]);
        assert_eq!(decoded(&[b"\x1b", b"", b"[[", b""]), ["Esc", "[", "["]);
        assert_eq!(decoded(&[b"\x1b\x1b[200~u\x1b[201~"]), ["Esc", "paste u"]);
        assert_eq!(decoded(&[b"\x1b", b"[A"]), ["Up"]);
    }
}
