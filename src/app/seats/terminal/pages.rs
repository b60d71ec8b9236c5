//! A seat's page as lines of text.

use super::SeatScreen;
use crate::{
    app::{Page, PagePart},
    narrate::{Lang, TextLine, Tone, message_id, say},
    web::{self, messages::Vitals},
};

/// The cells that a hex takes across.
const HEX: usize = 4;
/// A longer gauge is given in numbers alone.
const MOST_BOXES: i32 = 20;

/// One of those that the web page has.
pub fn word(lang: Lang, name: &str) -> String {
    lang.attribute(message_id!("seat-words"), name)
}

fn plain(text: String) -> TextLine {
    TextLine::new(Tone::Plain, text)
}

pub fn sheets(page: &web::Page) -> Page {
    let mut parts = vec![];
    for (character, sections) in page.characters.iter().zip(&page.sheets) {
        parts.extend(vitals(character).into_iter().map(PagePart::Line));
        for section in sections {
            parts.push(PagePart::Line(TextLine::new(Tone::Heading, &section.title)));
            let (lines, cells): (Vec<_>, Vec<_>) =
                section.items.iter().cloned().partition(|(_, value)| value.is_empty());
            parts.extend((!cells.is_empty()).then_some(PagePart::Grid(cells)));
            parts.extend(lines.into_iter().map(|(text, _)| PagePart::Line(plain(text))));
        }
    }
    Page { parts, ..Page::default() }
}

/// In full, with the latest entry first.
pub fn log(page: &web::Page, lang: Lang) -> Page {
    let entries = page.log.iter().rev();
    let lines = entries.flat_map(|entry| entry.summary.iter().chain(&entry.details));
    Page::new(word(lang, "log"), lines.cloned().collect())
}

/// The map, and under it who stands where. Its spaces do not break, so that no row is rearranged.
pub fn field(page: &web::Page, lang: Lang) -> Page {
    let Some(ground) = &page.ground else {
        return Page::new("", vec![plain(say!(lang, "seat-no-field"))]);
    };
    let columns = ground.rows.first().map_or(0, String::len);
    let mut rows = vec![
        " ".repeat(HEX)
            + &(1..=columns).map(|column| format!("{column:^HEX$}")).collect::<Vec<_>>().concat(),
    ];
    for (row, letters) in (1..=u8::MAX).zip(&ground.rows) {
        let hex = |(column, letter): (u8, char)| {
            let piece = page.pieces.iter().rfind(|piece| piece.at == (column, row));
            format!(
                "{:^HEX$}",
                piece.map_or_else(|| letter.to_string(), |piece| piece.label.clone())
            )
        };
        let indent = if row % 2 == 0 { HEX / 2 } else { 0 };
        rows.push(format!(
            "{row:<HEX$}{:indent$}{}",
            "",
            (1..=u8::MAX).zip(letters.chars()).map(hex).collect::<String>()
        ));
    }
    let lines =
        rows.into_iter().map(|row| PagePart::Line(plain(row.trim_end().replace(' ', "\u{a0}"))));
    let legend = page.pieces.iter().map(|piece| {
        (format!("{} {}", piece.label, piece.name), format!("{},{}", piece.at.0, piece.at.1))
    });
    Page {
        title: word(lang, "field"),
        parts: lines.chain([PagePart::Grid(legend.collect())]).collect(),
        ..Page::default()
    }
}

fn vitals(character: &Vitals) -> Vec<TextLine> {
    let gauge = |&(ref label, filled, size): &(String, i32, i32)| {
        let boxes: String = (0..size)
            .filter(|_| size <= MOST_BOXES)
            .map(|index| if index < filled { '■' } else { '·' })
            .collect();
        plain(format!("{label} [{boxes}] {filled}/{size}"))
    };
    let mut lines = vec![TextLine::new(Tone::Heading, &character.name), character.state.clone()];
    lines.extend(character.gauges.iter().map(gauge));
    lines.extend(character.facts.iter().cloned());
    lines
}

impl SeatScreen {
    /// How the seat's characters are, under what they have proposed.
    pub fn own_pane(&self) -> Page {
        let proposal = |note: &web::messages::ProposalNote| {
            let (tone, state) =
                if note.is_declined { (Tone::Bad, "declined") } else { (Tone::Note, "proposed") };
            TextLine::new(tone, format!("{}: {}", word(self.lang, state), note.text))
        };
        let lines = self
            .page
            .proposals
            .iter()
            .map(proposal)
            .chain(self.page.characters.iter().flat_map(vitals));
        Page::new(word(self.lang, "me"), lines.collect())
    }

    /// The titles of the order and of the log.
    pub fn titles(&self) -> [String; 2] {
        ["order", "log"].map(|name| word(self.lang, name))
    }
}
