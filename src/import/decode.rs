//! Bytes to text, however an editor saved them.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::ImportError;
use crate::narrate::{Lang, say};

/// Reads one byte more than `most`, if there is one, so that the caller can tell.
pub fn read(path: &Path, most: usize, lang: Lang) -> Result<Vec<u8>, ImportError> {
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
    read().map_err(|error| lang.io_error(&error, path).into())
}

pub fn check_size(bytes: &[u8], most: usize, lang: Lang) -> Result<(), ImportError> {
    if bytes.len() > most {
        Err(say!(lang, "limit-file", limit = most >> 20).into())
    } else {
        Ok(())
    }
}

/// The first printable ASCII character, in any encoding.
pub fn first_letter(bytes: &[u8]) -> Option<u8> {
    bytes.iter().copied().find(u8::is_ascii_graphic)
}

/// Text has no zero bytes unless it is UTF-16, where they are the high half of every ASCII letter.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros =
        |parity| bytes.iter().take(4096).skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if (even + odd) * 20 <= bytes.len().min(4096) => None,
        (even, odd) => Some(if odd > even { UTF_16LE } else { UTF_16BE }),
    }
}

/// Text in whatever encoding it was saved in, with any line endings made plain.
pub fn text(bytes: &[u8], lang: Lang) -> Result<String, ImportError> {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"ru"), Utf8Detection::Allow)
    });
    // A byte order mark wins over the guess.
    let (text, _, is_broken) = encoding.decode(bytes);
    if is_broken {
        let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
        return Err(ImportError::at(line, say!(lang, "file-encoding")));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
