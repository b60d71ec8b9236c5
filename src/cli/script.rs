//! Commands with no screen: `run`, `roll` and `odds`.

use std::io::{BufRead, Read};

use serde_json::Value;

use super::{Failure, Output, json};
use crate::{
    app::desk::{Desk, Task},
    command::LONGEST_COMMAND,
    import::{decode_text, document::LARGEST},
    narrate::{Lang, Line, Tone, say, shown},
    rules::text::clean,
    session::{Session, calendar::wall_now},
};

/// A line of this many bytes is past the limit of a command, whatever its letters.
const LONGEST_LINE: u64 = 4 * LONGEST_COMMAND as u64 + 8;

pub struct Runner<'a> {
    pub session: &'a mut Session,
    pub lang: Lang,
    pub json: bool,
}

pub fn plain(lines: &[Line]) -> String {
    let indented = |line: &Line| {
        format!(
            "{}{}",
            if matches!(line.tone, Tone::Detail | Tone::Fine) { "  " } else { "" },
            line.text
        )
    };
    lines.iter().map(indented).collect::<Vec<_>>().join("\n")
}

impl Runner<'_> {
    /// Carries out one command. What it says is made into JSON only if that is wanted.
    pub fn execute(&mut self, line: &str) -> Result<(Vec<Line>, Option<Value>), String> {
        let (line, lang) = (clean(line), self.lang);
        let desk = Desk { session: self.session, lang, selected: None };
        let lines = match desk.prepare(&line).map_err(|mistake| mistake.text)? {
            Task::Order { order, remarks } => {
                let step =
                    self.session.propose(&order, None).map_err(|fault| desk.fault(&fault))?;
                let lines =
                    [desk.tell(&step).map_err(|fault| desk.fault(&fault))?, remarks].concat();
                let entry = self
                    .session
                    .commit(line.trim(), step, wall_now())
                    .map_err(|fault| lang.fault(&fault, self.session.path()))?;
                let json = self.json.then(|| json::step(&entry.step, &lines));
                return Ok((lines, json));
            }
            Task::Odds { odds, reading } => {
                let lines = desk.narrator().odds_page(&odds, reading);
                let json = self.json.then(|| json::odds(&odds, &lines));
                return Ok((lines, json));
            }
            Task::Save { path, overwrite } => {
                vec![Line::new(
                    Tone::Plain,
                    desk.save(&path, overwrite)?
                        .ok_or_else(|| say!(lang, "save-exists", file = shown(&path)))?,
                )]
            }
            Task::Help(lines) => lines,
        };
        let json = self.json.then(|| json::reply(&lines));
        Ok((lines, json))
    }

    /// Carries out a command and prints the reply. `number` is its line in a script.
    pub fn answer(
        &mut self,
        line: &str,
        number: Option<usize>,
        out: Output,
    ) -> Result<(), Failure> {
        match self.execute(line) {
            Ok((_, Some(json))) => out.json(&json),
            Ok((lines, None)) => out.text(&plain(&lines)),
            Err(text) => self.refuse(&text, number, out),
        }
    }

    fn refuse(&self, text: &str, number: Option<usize>, out: Output) -> Result<(), Failure> {
        let text = number
            .map_or_else(|| text.to_owned(), |line| say!(self.lang, "script-line", line, text));
        if self.json {
            out.json(&json::refusal(&text))?;
        } else {
            out.complain(&text);
        }
        Err(Failure::Told)
    }

    /// Runs a line at a time, so another program can hold a conversation through a pipe. A script
    /// that is not UTF-8 has to be read whole, to tell what it is.
    pub fn script(
        &mut self,
        mut input: impl BufRead,
        keep_going: bool,
        out: Output,
    ) -> Result<(), Failure> {
        let (mut outcome, mut number, mut bytes) = (Ok(()), 0, vec![]);
        while read_line(&mut input, &mut bytes)? {
            let is_utf8 = std::str::from_utf8(&bytes).map_or_else(
                |error| error.error_len().is_none() && !bytes.ends_with(b"\n"),
                |_| !bytes.contains(&0),
            );
            let text = if is_utf8 {
                String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n")
            } else {
                input.by_ref().take(LARGEST as u64).read_to_end(&mut bytes)?;
                if bytes.len() > LARGEST {
                    return self.refuse(
                        &say!(self.lang, "limit-file", limit = LARGEST >> 20),
                        None,
                        out,
                    );
                }
                decode_text(&bytes, self.lang).or_else(|it| {
                    self.refuse(&it.text, it.line.map(|line| number + line), out)
                        .map(|()| String::new())
                })?
            };
            for line in text.lines().map(clean) {
                number += 1;
                if line.trim().is_empty() || line.trim().starts_with('#') {
                    continue;
                }
                match self.answer(&line, Some(number), out) {
                    Err(Failure::Told) if keep_going => outcome = Err(Failure::Told),
                    other => other?,
                }
            }
        }
        outcome
    }
}

/// Reads one line, of which no more is kept than shows that it is too long.
fn read_line(input: &mut impl BufRead, bytes: &mut Vec<u8>) -> std::io::Result<bool> {
    bytes.clear();
    if input.take(LONGEST_LINE).read_until(b'\n', bytes)? as u64 == LONGEST_LINE
        && !bytes.ends_with(b"\n")
        && !bytes.contains(&0)
    {
        input.skip_until(b'\n')?;
    }
    Ok(!bytes.is_empty())
}
