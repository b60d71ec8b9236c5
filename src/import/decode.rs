//! Bytes to text, however an editor saved them.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::Problem;
use crate::narrate::{Lang, say};

/// Reads one byte more than `most`, if there is one, so that the caller can tell.
pub fn read(path: &Path, most: usize, lang: Lang) -> Result<Vec<u8>, Problem> {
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

pub fn check_size(bytes: &[u8], most: usize, lang: Lang) -> Result<(), Problem> {
    if bytes.len() > most {
        Err(say!(lang, "limit-file", limit = most >> 20).into())
    } else {
        Ok(())
    }
}

/// The first printable ASCII character, in any of the encodings below.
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

/// UTF-8, UTF-16 or Windows-1251, with any line endings.
pub fn text(bytes: &[u8], lang: Lang) -> Result<String, Problem> {
    let marked =
        Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes));
    let (text, _, broken) = marked.unwrap_or(UTF_8).decode(bytes);
    let line_of =
        |text: &str, is_bad: fn(&str) -> bool| text.lines().position(is_bad).map(|index| index + 1);
    let (text, doubt) = match (broken, marked) {
        (false, _) => (text, None),
        (true, None) if !text.chars().any(is_cyrillic) => {
            let text = WINDOWS_1251.decode(bytes).0;
            let doubt = line_of(&text, mixes_alphabets);
            (text, doubt)
        }
        (true, _) => (text.clone(), line_of(&text, |line| line.contains('\u{fffd}'))),
    };
    match doubt {
        Some(line) => Err(Problem::at(line, say!(lang, "file-encoding"))),
        None if text.contains('\r') => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        None => Ok(text.into_owned()),
    }
}

fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}

/// A Western file read as Windows-1251 has Cyrillic inside its Latin words: "Peсa" for "Peña".
fn mixes_alphabets(line: &str) -> bool {
    let mixed =
        |word: &str| word.chars().any(is_cyrillic) && word.chars().any(|c| c.is_ascii_alphabetic());
    line.split(|c: char| !c.is_alphabetic()).any(mixed)
}
