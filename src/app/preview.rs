//! How a half-typed line reads. It uses up no dice, and shows none that the program would roll.

use std::ops::Range;

use super::desk::Desk;
use crate::{
    command::{self, Command},
    narrate::{Line, Tone, say},
    rules::{Action, Throw},
    session::{Aim, Order},
};

impl Desk<'_> {
    /// The line to show under the prompt, and the bytes at fault if there are any.
    pub fn preview(self, line: &str) -> (Line, Range<usize>) {
        let hint = |text| Line::new(Tone::Detail, text);
        let reading = match command::parse(line, self.context()) {
            _ if line.trim().is_empty() => hint(say!(self.lang, "preview-empty")),
            Err(mistake) if mistake.at.is_empty() => hint(mistake.text),
            Err(mistake) => {
                // A word that is still being typed is not wrong while it can be completed.
                let choices = command::complete(line, self.context()).choices;
                if mistake.at.end < line.len() || choices.is_empty() {
                    return (Line::new(Tone::Bad, mistake.text), mistake.at);
                }
                hint(say!(self.lang, "preview-choices", choices = choices.join("  ")))
            }
            Ok(parsed) => match parsed.command {
                Command::Do(order) => parsed
                    .doubts
                    .first()
                    .map_or_else(|| self.foretell(&order), |it| Line::new(Tone::Warning, it)),
                Command::Odds(action) => {
                    self.chances(&action).unwrap_or_else(|text| Line::new(Tone::Bad, text))
                }
                Command::Load { .. } | Command::Save { .. } => {
                    hint(say!(self.lang, "preview-path"))
                }
                Command::Help(spec) => {
                    hint(spec.map(|spec| spec.help(self.lang)).unwrap_or_default())
                }
            },
        };
        (reading, 0..0)
    }

    fn chances(self, action: &Action) -> Result<Line, String> {
        let (odds, reading) = self.odds(action).map_err(|refusal| self.lang.refusal(&refusal))?;
        Ok(Line::new(Tone::Plain, format!("{reading} · {}", self.narrator().chances(&odds))))
    }

    fn foretell(self, order: &Order) -> Line {
        let step = match self.session.propose(order, None) {
            Ok(step) => step,
            Err(fault) => return Line::new(Tone::Bad, self.fault(&fault)),
        };
        let mut dice = step.deeds().iter().flat_map(|deed| &deed.dice);
        if dice.any(|it| matches!(it.throw, Throw::Program(_))) {
            let odds =
                if let Aim::Act(action) = &order.aim { self.chances(action).ok() } else { None };
            return odds.unwrap_or_else(|| Line::new(Tone::Plain, say!(self.lang, "preview-dice")));
        }
        let lines = self.tell(&step).unwrap_or_default();
        let main = lines
            .iter()
            .filter(|line| !matches!(line.tone, Tone::Detail | Tone::Fine) || lines.len() == 1);
        Line::new(Tone::Plain, main.take(3).map(|line| &*line.text).collect::<Vec<_>>().join(" · "))
    }
}
