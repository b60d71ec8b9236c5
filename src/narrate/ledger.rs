//! Purses and upkeep in words, and the ledger as a page and as a spreadsheet.
//!
//! A thing's name is the GM's own word, in whichever number and case they first typed it. Where
//! Russian cannot be sure of the form that agrees with an amount, it says «жетоны ×3».

use unicode_width::UnicodeWidthStr;

use super::{
    Lang, TextLine, Tone,
    glossary::{Glossary, term},
    message_id, russian, say,
};
use crate::rules::{
    Almanac, Name, Text,
    care::HOSPITAL,
    ledger::{
        Charge, Event, Instalments, KARMA, LedgerLine, LedgerRefusal, NUYEN, Purse, Transfer,
    },
};

pub const THINGS: Glossary = Glossary(&[&[
    term(NUYEN, "nuyen", "нюйены", "¥,нюйен,нуйены,нуйен,ньюйены"),
    term(KARMA, "karma", "карма", ""),
]]);

/// The reasons that the program itself gives.
const REASONS: Glossary = Glossary(&[&[term(HOSPITAL, "the hospital", "больница", "")]]);

/// Numbers from this size up have their thousands set apart.
const LEAST_GROUPED: u64 = 10_000;

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_MARKS: [char; 4] = ['=', '+', '-', '@'];

fn as_plain_text(text: &str) -> String {
    if text.trim_start().starts_with(FORMULA_MARKS) { format!("'{text}") } else { text.into() }
}

impl Lang {
    pub fn thing(self, thing: &str) -> &str {
        THINGS.name(self, thing)
    }

    /// A thing's name as it stands after an amount. An English plural loses its ending after a one.
    fn counted(self, thing: &str, amount: i64) -> Option<String> {
        let name = self.thing(thing);
        if self == Self::Ru {
            return russian::after_a_number(name, amount.unsigned_abs()).map(String::from);
        }
        let endings = [
            ("ss", "ss"),
            ("us", "us"),
            ("ies", "y"),
            ("ches", "ch"),
            ("xes", "x"),
            ("ves", "ves"),
            ("s", ""),
        ];
        let singular = endings
            .into_iter()
            .find_map(|(many, one)| Some([name.strip_suffix(many)?, one].concat()));
        Some(singular.filter(|_| amount.unsigned_abs() == 1).unwrap_or_else(|| name.into()))
    }

    /// "1,500,000".
    pub fn quantity(self, count: i64) -> String {
        if count.unsigned_abs() < LEAST_GROUPED {
            return count.to_string();
        }
        let mut text = count.to_string();
        let first_digit = usize::from(count < 0);
        for place in (first_digit + 1..=text.len() - 3).rev().step_by(3) {
            text.insert(place, self.pick(',', '\u{a0}'));
        }
        text
    }

    fn change_in(self, change: i64) -> String {
        format!("{}{}", if change > 0 { "+" } else { "" }, self.quantity(change))
    }

    /// "50 gold".
    pub(super) fn so_much(self, amount: i64, thing: &str) -> String {
        let counted = self.counted(thing, amount);
        let amount = self.quantity(amount);
        if let Some(thing) = counted {
            return say!(self, "ledger-so-much", amount, thing);
        }
        say!(self, "ledger-so-many-of", amount, thing = self.thing(thing))
    }

    /// Adds "for the ferry".
    pub(super) fn with_reason(self, text: String, reason: Option<&Text>) -> String {
        match reason {
            Some(reason) => {
                say!(self, "ledger-with-reason", text, reason = REASONS.name(self, reason))
            }
            None => text,
        }
    }

    fn charge(self, charge: &Charge) -> String {
        let text =
            format!("{} {}", self.so_much(charge.amount, &charge.thing), self.every(charge.every));
        self.with_reason(text, charge.reason.as_ref())
    }

    /// Each thing that has not run out.
    pub fn holdings(self, purse: &Purse) -> Vec<String> {
        let held = purse.things.iter().filter(|&&(_, count)| count > 0);
        held.map(|(thing, count)| self.so_much(*count, thing)).collect()
    }

    pub fn upkeeps(self, purse: &Purse) -> Vec<String> {
        let upkeeps = purse.upkeeps.iter();
        upkeeps
            .map(|upkeep| say!(self, "ledger-upkeep", charge = self.charge(&upkeep.charge)))
            .collect()
    }

    fn movement(self, change: i64, thing: &str) -> String {
        // Russian puts the thing first, as in «гривны +3», and so needs no agreement.
        let counted = self.pick(self.counted(thing, change), None);
        let thing = counted.unwrap_or_else(|| self.thing(thing).into());
        say!(self, "ledger-change", change = self.change_in(change), thing)
    }

    pub(super) fn with_the_other(self, text: String, change: i64, whom: &Name) -> String {
        match change {
            _ if whom.is_empty() => text,
            ..0 => say!(self, "ledger-to", text, whom),
            0.. => say!(self, "ledger-from", text, whom),
        }
    }

    /// It starts with the name and a colon, so that what is alike for several is said once.
    pub(super) fn ledger_event(self, event: &Event, who: &Name, whom: &Name) -> TextLine {
        let with_what_is_left = |text, reason: &Option<Text>, left| {
            say!(
                self,
                "ledger-left",
                text = self.with_reason(text, reason.as_ref()),
                left = self.quantity(left)
            )
        };
        let (tone, text) = match event {
            Event::Transfer(Transfer { thing, change, left, reason, .. }) => {
                let text = self.with_the_other(self.movement(*change, thing), *change, whom);
                (
                    if *change > 0 { Tone::Good } else { Tone::Plain },
                    with_what_is_left(text, reason, *left),
                )
            }
            Event::UpkeepBegan { upkeep, .. } => {
                (Tone::Plain, say!(self, "ledger-upkeep", charge = self.charge(&upkeep.charge)))
            }
            Event::UpkeepEnded { charge, .. } => {
                (Tone::Plain, say!(self, "ledger-upkeep-ended", charge = self.charge(charge)))
            }
            Event::Taken(Instalments { charge, paid, short: 0, left, .. }) => {
                let text = self.movement(paid.saturating_neg(), &charge.thing);
                (Tone::Plain, with_what_is_left(text, &charge.reason, *left))
            }
            Event::Taken(Instalments { charge, paid, short, .. }) => {
                let lack = say!(self, "ledger-short", short = self.so_much(*short, &charge.thing));
                let lack = self.with_reason(lack, charge.reason.as_ref());
                if *paid == 0 {
                    (Tone::Bad, lack)
                } else {
                    (
                        Tone::Bad,
                        say!(self, "ledger-paid-the-last", paid = self.quantity(*paid), lack),
                    )
                }
            }
        };
        TextLine::new(tone, format!("{who}: {text}"))
    }

    pub(super) fn ledger_refusal(self, refusal: &LedgerRefusal) -> String {
        match refusal {
            LedgerRefusal::NotEnough { who, thing, has, needed } => {
                say!(
                    self,
                    "no-not-enough",
                    who,
                    has = self.so_much(*has, thing),
                    needed = self.quantity(*needed)
                )
            }
            LedgerRefusal::NoUpkeep { who, thing } => {
                say!(self, "no-upkeep", who, thing = self.thing(thing))
            }
        }
    }

    /// Why something came or went, and who else had a part in it.
    fn remark(self, line: &LedgerLine) -> String {
        let mut facts = Vec::from_iter(
            line.reason.as_ref().map(|reason| REASONS.name(self, reason).to_owned()),
        );
        if !line.other.is_empty() {
            facts.push(
                self.with_the_other(String::new(), line.change, &(*line.other).into())
                    .trim()
                    .into(),
            );
        }
        facts.extend(
            (line.instalments > 0)
                .then(|| say!(self, "ledger-instalments", count = line.instalments)),
        );
        facts.extend(
            (line.short > 0).then(|| say!(self, "ledger-short", short = self.quantity(line.short))),
        );
        facts.join(", ")
    }

    /// What each owner has now, and then what came and went, the latest first.
    pub fn ledger_page(
        self,
        purses: &[(&Text, &Purse)],
        lines: &[LedgerLine],
        almanac: &Almanac,
    ) -> Vec<TextLine> {
        if lines.is_empty() && purses.is_empty() {
            return vec![TextLine::new(Tone::Plain, say!(self, "ledger-empty"))];
        }
        let mut page = vec![];
        for (owner, purse) in purses {
            let mut facts = [self.holdings(purse), self.upkeeps(purse)].concat();
            facts.extend(facts.is_empty().then(|| say!(self, "ledger-nothing")));
            page.push(TextLine::new(Tone::Plain, format!("{owner}: {}", facts.join("; "))));
        }
        page.extend(
            (!lines.is_empty()).then(|| TextLine::new(Tone::Heading, say!(self, "ledger-heading"))),
        );
        let cells = |line: &LedgerLine| {
            let (change, left) = (self.change_in(line.change), self.quantity(line.left));
            [
                self.day(&almanac.clock(line.at)),
                line.name.to_string(),
                self.thing(&line.thing).into(),
                change,
                left,
            ]
        };
        let rows: Vec<_> = lines.iter().map(cells).collect();
        let widths = [0, 1, 2, 3, 4]
            .map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
        for (line, row) in lines.iter().zip(&rows).rev() {
            let gaps =
                [0, 1, 2, 3, 4].map(|column| " ".repeat(widths[column] - row[column].width()));
            let [date, name, thing, change, left] = row;
            let names = format!("{date}{}  {name}{}  {thing}{}", gaps[0], gaps[1], gaps[2]);
            let figures = format!("{}{change} → {}{left}", gaps[3], gaps[4]);
            let tone = match line.change {
                _ if line.short > 0 => Tone::Bad,
                1.. => Tone::Good,
                ..=0 => Tone::Plain,
            };
            page.push(TextLine::new(
                tone,
                format!("{names}  {figures}  {}", self.remark(line)).trim_end(),
            ));
        }
        page
    }

    /// The oldest first. The byte order mark tells a spreadsheet that it is UTF-8.
    pub fn ledger_csv(self, lines: &[LedgerLine], almanac: &Almanac) -> csv::Result<Vec<u8>> {
        let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let columns =
            ["date", "who", "thing", "change", "left", "other", "reason", "instalments", "short"];
        sheet.write_record(
            columns.map(|column| self.attribute(message_id!("ledger-columns"), column)),
        )?;
        for line in lines {
            sheet.write_record([
                as_plain_text(&self.clock_for_scripts(&almanac.clock(line.at))),
                as_plain_text(&line.name),
                as_plain_text(self.thing(&line.thing)),
                line.change.to_string(),
                line.left.to_string(),
                as_plain_text(&line.other),
                as_plain_text(REASONS.name(self, line.reason.as_deref().unwrap_or_default())),
                line.instalments.to_string(),
                line.short.to_string(),
            ])?;
        }
        Ok(sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}
