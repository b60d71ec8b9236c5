//! Commands with no screen: `run`, `roll` and `odds`.

use std::{
    io::{self, BufRead, BufReader, Read},
    thread,
};

use serde_json::Value;
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::{CliError, Output, json};
use crate::{
    host::{Caller, Host, HostError, Reply, Request, Seat},
    import::{check_size, decode_text, document::LARGEST},
    narrate::{Lang, Narrator, Present, TextLine, Tone, say},
    rules::text::clean,
    session::{SessionError, Writer},
};

pub struct Runner {
    pub host: Host,
    pub lang: Lang,
    pub json: bool,
}

pub fn plain(lines: &[TextLine]) -> String {
    let indented = |line: &TextLine| {
        format!(
            "{}{}",
            if matches!(line.tone, Tone::Detail | Tone::Fine) { "  " } else { "" },
            line.text
        )
    };
    lines.iter().map(indented).collect::<Vec<_>>().join("\n")
}

impl Runner {
    /// Carries out one command. What it says is made into JSON only if that is wanted.
    pub fn execute(&mut self, line: &str) -> Result<(Vec<TextLine>, Option<Value>), HostError> {
        self.host.request(Caller::script(self.lang), Request::Command(&clean(line)))?;
        let (_, mut reply) = self.host.take_reply(Seat::Script).expect("a script is asked nothing");
        if let Reply::Simulation(simulation) = &mut reply {
            super::simulation::wait_with_a_bar(simulation);
        }
        if let Reply::Prognosis(run) = &mut reply {
            run.wait();
        }
        let lines = match &reply {
            Reply::Prognosis(run) => {
                let game = self.host.session().game();
                self.lang.prognosis(
                    &run.prognosis(),
                    &Present { now: game.now, almanac: game.almanac.clone() },
                )
            }
            Reply::Committed(committed) => [&committed.lines[..], &committed.remarks].concat(),
            Reply::Odds(_, lines)
            | Reply::Exposure(_, lines)
            | Reply::Triage(_, lines)
            | Reply::Ledger(lines)
            | Reply::Help(lines)
            | Reply::AllHelp(lines) => lines.clone(),
            Reply::Simulation(simulation) => {
                Narrator { lang: self.lang, system: self.host.session().header.system }
                    .simulation(simulation)
            }
            Reply::Saved(text) => vec![TextLine::new(Tone::Plain, text)],
            Reply::Invitation(_) => unreachable!("the host refuses a script's invitation"),
        };
        let json = self.json.then(|| match &reply {
            Reply::Committed(committed) => {
                json::committed(self.host.session(), committed, &lines, self.lang)
            }
            Reply::Odds(odds, _) => json::odds(self.host.session().game(), odds, &lines),
            Reply::Exposure(targets, _) => {
                json::exposure(self.host.session().game(), targets, &lines)
            }
            Reply::Triage(plan, _) => json::triage(self.host.session().game(), plan, &lines),
            Reply::Simulation(simulation) => json::simulation(simulation, &lines),
            Reply::Prognosis(run) => json::prognosis(&run.prognosis(), &lines),
            Reply::Saved(_)
            | Reply::Invitation(_)
            | Reply::Ledger(_)
            | Reply::Help(_)
            | Reply::AllHelp(_) => json::reply(&lines),
        });
        Ok((lines, json))
    }

    /// Carries out a command and prints the reply. `number` is its line in a script.
    pub fn answer(
        &mut self,
        line: &str,
        number: Option<usize>,
        out: Output,
    ) -> Result<(), CliError> {
        match self.execute(line) {
            Ok((_, Some(json))) => out.json(&json),
            Ok((lines, None)) => out.text(&plain(&lines)),
            Err(error) => {
                let lines = self.host.suggestions(&clean(line), &error, Caller::script(self.lang));
                self.refuse(&self.host.describe(&error, self.lang), &lines, number, out)
            }
        }
    }

    fn refuse(
        &self,
        text: &str,
        suggestions: &[String],
        number: Option<usize>,
        out: Output,
    ) -> Result<(), CliError> {
        let text = number
            .map_or_else(|| text.to_owned(), |line| say!(self.lang, "script-line", line, text));
        if self.json {
            out.json(&json::refusal(&text, suggestions))?;
        } else {
            out.complain(&text);
            for line in suggestions {
                out.complain(&say!(self.lang, "script-suggestion", line));
            }
        }
        Err(CliError::Reported)
    }

    /// Makes sure that all is on disk, and says where if the file has had to move.
    pub fn check_and_sync(&mut self, out: Output) -> Result<(), CliError> {
        let (lang, path) = (self.lang, self.host.path());
        let explain = |error| lang.session_error(&error, path.as_deref());
        if let Some(writer) = self.host.writer() {
            secure(writer, self.lang, out).map_err(explain)?;
        }
        Ok(self.host.sync().map_err(explain)?)
    }

    /// A conversation through a pipe can last all evening, and may be ended by a signal.
    pub fn secure_on_signals(&self, out: Output) -> io::Result<()> {
        let Some(writer) = self.host.writer().map(Writer::downgrade) else {
            return Ok(());
        };
        let lang = self.lang;
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
        thread::spawn(move || {
            for signal in &mut signals {
                if let Some(writer) = writer.upgrade() {
                    _ = secure(&writer, lang, out);
                }
                _ = emulate_default_handler(signal);
            }
        });
        Ok(())
    }

    /// Runs a line at a time, so another program can hold a conversation through a pipe. A script
    /// that is not UTF-8 has to be read whole, to tell what it is.
    pub fn script(
        &mut self,
        input: impl Read,
        keep_going: bool,
        out: Output,
    ) -> Result<(), CliError> {
        let mut input = BufReader::new(input);
        let mut outcome = Ok(());
        let mut number = 0;
        let mut ended_in_return = false;
        loop {
            // The next read may wait for a long time.
            if input.buffer().is_empty() {
                self.check_and_sync(out)?;
            }
            let Some(mut bytes) = read_line(&mut input)? else { return outcome };
            let is_end_of_crlf = ended_in_return && bytes == b"\n";
            ended_in_return = bytes.ends_with(b"\r");
            if is_end_of_crlf {
                continue;
            }
            if std::str::from_utf8(&bytes).is_err() {
                input.by_ref().take(LARGEST as u64).read_to_end(&mut bytes)?;
            }
            let text = match check_size(&bytes, LARGEST).and_then(|()| decode_text(&bytes, None)) {
                Ok(decoded) => {
                    if let Some(encoding) = decoded.guessed.map(encoding_rs::Encoding::name) {
                        out.complain(&say!(self.lang, "script-encoding-guessed", encoding));
                    }
                    decoded.text
                }
                Err(error) => {
                    return self.refuse(
                        &self.lang.word(&error.problem),
                        &[],
                        Some(number + error.line.unwrap_or(1)),
                        out,
                    );
                }
            };
            for line in text.lines().map(clean) {
                number += 1;
                if line.trim().is_empty() || line.trim().starts_with('#') {
                    continue;
                }
                match self.answer(&line, Some(number), out) {
                    Err(CliError::Reported) if keep_going => outcome = Err(CliError::Reported),
                    other => other?,
                }
            }
        }
    }
}

fn secure(writer: &Writer, lang: Lang, out: Output) -> Result<(), SessionError> {
    writer.secure()?;
    if let Some(relocation) = writer.take_relocation() {
        out.complain(&lang.relocation(&relocation));
    }
    Ok(())
}

/// The bytes up to a line ending of either kind, or until there are more than any file may have.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = vec![];
    for byte in input.bytes().take(LARGEST + 1) {
        line.push(byte?);
        if matches!(line.last(), Some(b'\n' | b'\r')) {
            break;
        }
    }
    Ok((!line.is_empty()).then_some(line))
}
