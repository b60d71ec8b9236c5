//! Bytes to text, however an editor saved them.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::ImportError;
use crate::{
    narrate::{Message, message},
    rules::text::without_escapes,
};

/// Reads one byte more than `most`, if there is one, so that the caller can tell.
pub fn read(path: &Path, most: usize) -> Result<Vec<u8>, ImportError> {
    let read = || {
        // Checked first, since opening a pipe would wait for ever.
        let kind = fs::metadata(path)?.file_type();
        if !kind.is_file() {
            return Err(if kind.is_dir() {
                io::ErrorKind::IsADirectory
            } else {
                io::ErrorKind::InvalidInput
            }
            .into());
        }
        let mut bytes = vec![];
        File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|error| Message::of_io_error(&error, path).into())
}

pub fn check_size(bytes: &[u8], most: usize) -> Result<(), ImportError> {
    if bytes.len() > most { Err(message!("limit-file", limit = most >> 20).into()) } else { Ok(()) }
}

pub struct Decoded {
    /// The text, with any line endings made plain and any colour codes gone.
    pub text: String,
    /// The encoding that was guessed, if nothing said what it is.
    pub guessed: Option<&'static Encoding>,
}

/// By the encoding that is given, else by a byte order mark, else as UTF-8, else by a guess.
pub fn text(bytes: &[u8], given: Option<&'static Encoding>) -> Result<Decoded, ImportError> {
    let chosen = given.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"ru"), Utf8Detection::Allow)
    });
    let (text, used, is_broken) = chosen.decode(bytes);
    if is_broken || text.contains('\0') {
        let line = text.lines().take_while(|line| !line.contains(['\u{fffd}', '\0'])).count() + 1;
        return Err(ImportError::at(line, message!("file-encoding")));
    }
    let is_a_guess = given.is_none() && ![UTF_8, UTF_16BE, UTF_16LE].contains(&used);
    Ok(Decoded { text: plain(&text), guessed: is_a_guess.then_some(used) })
}

/// Text with one kind of line ending, and no colour codes. Those hold semicolons, so they have to go
/// before a spreadsheet is cut into cells.
pub fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.contains('\x1b') {
        return text;
    }
    text.split_inclusive('\n').map(without_escapes).collect()
}
