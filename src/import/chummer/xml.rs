//! A save's XML: unpacking it, and reading its elements.

use std::io::Read;

use roxmltree::{Document, Node, ParsingOptions};

use crate::{
    command::number,
    import::{ImportError, decode},
    narrate::message,
    rules::{Text, max},
};

/// Unpacked.
pub const LARGEST: usize = 64 << 20;
/// A real save of several megabytes has about a tenth of this; more would only eat memory.
const MOST_NODES: u32 = 2_000_000;
/// The XML reader recurses, and real saves nest about a dozen deep.
const DEEPEST: usize = 200;

/// A plain `.lzma` stream starts with its usual settings, and a dictionary whose size is a power of
/// two, from 256 bytes up.
pub fn is_packed(bytes: &[u8]) -> bool {
    let [0x5d, a, b, c, d, ..] = *bytes else { return false };
    a == 0 && (b == 0 || u32::from_le_bytes([a, b, c, d]).is_power_of_two())
}

/// Whether the first bytes of a file are those of a save, in any encoding.
pub fn starts_as_a_save(bytes: &[u8]) -> bool {
    let letters: Vec<_> = bytes.iter().copied().filter(u8::is_ascii_graphic).collect();
    letters.starts_with(b"<?xml") || letters.starts_with(b"<character")
}

fn is_too_deep(xml: &str) -> bool {
    let depth = |depth: &mut usize, tag: &str| {
        match tag.bytes().next() {
            Some(b'/') => *depth = depth.saturating_sub(1),
            Some(b'?' | b'!') => {}
            _ => {
                *depth += usize::from(!tag.split_once('>').is_some_and(|(inside, _)| {
                    inside.ends_with('/') && !inside.contains(['"', '\''])
                }));
            }
        }
        Some(*depth)
    };
    xml.split('<').skip(1).scan(0, depth).any(|depth| depth > DEEPEST)
}

pub fn unpack(mut bytes: Vec<u8>) -> Result<String, ImportError> {
    decode::check_size(&bytes, LARGEST)?;
    if is_packed(&bytes) {
        let mut xml = vec![];
        // The dictionary is sized by the file's own header, so that is bounded too.
        lzma_rust2::LzmaReader::new_mem_limit(&bytes[..], (LARGEST >> 8) as u32, None)
            .and_then(|reader| reader.take(LARGEST as u64 + 1).read_to_end(&mut xml))
            .map_err(|_| message!("chummer-packing"))?;
        bytes = xml;
        decode::check_size(&bytes, LARGEST)?;
    }
    Ok(decode::text(&bytes, None)?.text)
}

pub fn parse(xml: &str) -> Result<Document<'_>, ImportError> {
    if is_too_deep(xml) {
        return Err(message!("chummer-not-a-save").into());
    }
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(xml.trim_start(), options).map_err(|error| {
        ImportError::at(
            error.pos().row as usize,
            message!("chummer-xml", complaint = error.to_string()),
        )
    })
}

/// Cut to the length that a name may have.
pub fn as_a_name(text: &str) -> Text {
    Text::from(text).chars().take(max::NAME).collect::<String>().trim().into()
}

/// New saves write whole numbers as decimals.
pub fn whole_number(text: &str) -> Option<i32> {
    let whole =
        text.split_once(['.', ',']).filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
    number(whole.map_or(text, |(whole, _)| whole))?.ok()
}

/// An element, of which only direct children are read, since `name` and `armor` recur inside gear.
#[derive(Clone, Copy)]
pub struct XmlElement<'a>(pub Node<'a, 'a>);

impl<'a> XmlElement<'a> {
    /// The elements at a path, but no more than a sheet has room for.
    pub fn all(self, path: &str) -> Vec<Self> {
        path.split('/').fold(vec![self], |found, tag| {
            let children = found.iter().flat_map(|element| element.0.children());
            children.filter(|child| child.has_tag_name(tag)).map(Self).take(max::SHEET).collect()
        })
    }

    /// The elements with this tag, however deep they lie.
    pub fn within(self, tag: &str) -> Vec<Self> {
        self.0
            .descendants()
            .filter(|node| node.has_tag_name(tag))
            .map(Self)
            .take(max::SHEET)
            .collect()
    }

    /// Itself, and then each element that it lies in.
    pub fn and_those_around(self) -> impl Iterator<Item = Self> {
        self.0.ancestors().map(Self)
    }

    /// Empty if it is not there.
    pub fn text(self, path: &str) -> &'a str {
        self.all(path).first().and_then(|element| element.0.text()).unwrap_or_default().trim()
    }

    pub fn name(self) -> &'a str {
        self.text("name")
    }

    /// A missing value may be absent, empty, 0 or a dash.
    pub fn has(self, path: &str) -> bool {
        !matches!(self.text(path), "" | "0" | "-" | "–")
    }

    pub fn number(self, path: &str) -> Option<i32> {
        whole_number(self.text(path))
    }

    /// A number, or 0 if it is missing, or the element's rating if it says `Rating` or `50 * Rating`.
    pub fn amount(self, path: &str) -> Option<i32> {
        if !self.has(path) {
            return Some(0);
        }
        let factor = |text: &str| match text.trim_matches(['+', ' ', '{', '}']) {
            "Rating" => self.number("rating"),
            number => whole_number(number),
        };
        let product = self
            .text(path)
            .split('*')
            .try_fold(1_i32, |product, text| product.checked_mul(factor(text)?));
        product.filter(|product| product.unsigned_abs() <= max::POOL.unsigned_abs())
    }

    /// Old saves write True or False, and new ones a count.
    pub fn flag(self, path: &str) -> Option<bool> {
        let text = self.text(path);
        (!text.is_empty()).then(|| {
            text.eq_ignore_ascii_case("true") || self.number(path).is_some_and(|count| count > 0)
        })
    }

    pub fn is(self, path: &str) -> bool {
        self.flag(path) == Some(true)
    }

    /// Whether nothing says that it is taken off.
    pub fn is_in_use(self) -> bool {
        self.flag("equipped").or(self.flag("installed")) != Some(false)
    }
}
