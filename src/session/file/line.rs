//! One line of a session file as bytes: JSON, with a checksum as its last key.
//!
//! The checksum is the CRC-32 of the line's compact JSON without that key. Lines of format 1 have
//! none.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_ignored::Path;

use crate::session::{Format, SessionError};

pub const LONGEST_LINE: u64 = 32 << 20;

/// A line that was understood.
pub struct Decoded<T> {
    pub value: T,
    /// The line fails its checksum, so it was changed after it was written.
    pub edited: bool,
}

fn checksum(json: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(json))
}

/// The line for a header or an entry, with its newline.
pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, SessionError> {
    let mut line = serde_json::to_vec(value).map_err(io::Error::from)?;
    let ending = format!(",\"crc\":\"{}\"}}\n", checksum(&line));
    line.pop();
    line.extend(ending.bytes());
    if line.len() as u64 > LONGEST_LINE { Err(SessionError::LineTooLong) } else { Ok(line) }
}

/// A line without the marks that editors leave around it.
pub fn bare(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

/// Reads a line without looking at its checksum.
pub fn parse<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(std::str::from_utf8(bare(line)).ok()?).ok()
}

/// Whether the bytes match the checksum that they end in, if they end in one.
fn bytes_match(line: &[u8]) -> Option<bool> {
    let (rest, digits) = bare(line).strip_suffix(b"\"}")?.split_last_chunk::<8>()?;
    let json = rest.strip_suffix(b",\"crc\":\"")?;
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(json);
    hasher.update(b"}");
    let written =
        std::str::from_utf8(digits).ok().and_then(|hex| u32::from_str_radix(hex, 16).ok());
    Some(written == Some(hasher.finalize()))
}

/// Whether the line ends in a checksum, under whatever key. The key itself may be what is damaged.
fn ends_in_a_checksum(line: &[u8]) -> bool {
    let Some((rest, digits)) =
        bare(line).strip_suffix(b"\"}").and_then(<[u8]>::split_last_chunk::<8>)
    else {
        return false;
    };
    rest.ends_with(b"\"") && digits.iter().all(u8::is_ascii_hexdigit)
}

/// Whether the line has a key, below its top level, that a `T` does not have.
fn has_a_stray_key<T: DeserializeOwned>(line: &[u8]) -> bool {
    let mut found = false;
    let mut json = serde_json::Deserializer::from_slice(bare(line));
    let _: Result<T, _> = serde_ignored::deserialize(&mut json, |key| {
        found |= !matches!(key, Path::Map { parent: Path::Root, .. });
    });
    found
}

/// A tool may have respaced or reordered the JSON, so bytes that differ are not yet an edit: what
/// they say is encoded again, and compared.
fn is_edited(line: &[u8], value: &impl Serialize) -> bool {
    #[derive(Deserialize)]
    struct Checksum {
        crc: serde_json::Value,
    }
    if bytes_match(line) == Some(true) {
        return false;
    }
    let has_the_key = std::str::from_utf8(line).is_ok_and(|text| text.contains("\"crc\""));
    if has_the_key && let Some(Checksum { crc }) = parse(line) {
        return serde_json::to_vec(value).is_ok_and(|json| crc != checksum(&json));
    }
    ends_in_a_checksum(line)
}

/// `None` if the line does not hold a `T`.
///
/// An edited line with a key that means nothing does not: the key may be a garbled `secret` or
/// `hidden`, and to read on without it would give the secret away.
pub fn decode<T: DeserializeOwned + Serialize>(line: &[u8]) -> Option<Decoded<T>> {
    let value = parse(line)?;
    let edited = is_edited(line, &value);
    if edited && has_a_stray_key::<T>(line) { None } else { Some(Decoded { value, edited }) }
}

/// Refuses a line of a newer format. If it fails its checksum, the stamp itself may be the damage.
pub fn check_format(line: &[u8]) -> Result<(), SessionError> {
    #[derive(Deserialize)]
    struct Stamp {
        format: Format,
    }
    match parse(line) {
        Some(Stamp { format }) if format > Format::NEWEST && bytes_match(line) != Some(false) => {
            Err(SessionError::Newer { format })
        }
        _ => Ok(()),
    }
}

/// Reads one line of at most [`LONGEST_LINE`] into `line`, and says whether there was any.
pub fn read(reader: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(reader.take(LONGEST_LINE).read_until(b'\n', line)? > 0)
}
