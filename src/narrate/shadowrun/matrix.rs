//! The Matrix in words.

use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, glossary::Named, message_id, say},
    rules::{
        self, Name, Text,
        shadowrun::{
            self, CONVERGENCE,
            matrix::{Backlash, Event, HackOdds, IceKind, MatrixAction, Rule},
        },
        text::with_a_capital,
    },
    view::{MatrixRow, Report},
};

pub(super) fn event(lang: Lang, event: &Event, who: &Name, whom: &Name) -> Option<TextLine> {
    let (tone, text) = match *event {
        Event::Overwatch { overwatch, .. } => match overwatch.score {
            0 => (Tone::Plain, say!(lang, "log-overwatch-reset", who)),
            CONVERGENCE => (Tone::Note, say!(lang, "log-converges", who)),
            score => (Tone::Plain, format!("{who}: {}", say!(lang, "overwatch-score", score))),
        },
        Event::Marks { count, .. } => (Tone::Plain, say!(lang, "log-marks", who, whom, count)),
        Event::MatrixBoxes { filled, size, .. } if filled >= size => {
            let id = if who.is_a_machine {
                message_id!("log-bricked")
            } else {
                message_id!("log-device-bricked")
            };
            (Tone::Grave, say!(lang, id, who))
        }
        Event::MatrixBoxes { filled, size, .. } => {
            (Tone::Plain, format!("{who}: {}", say!(lang, "matrix-boxes", filled, size)))
        }
        Event::Launched { .. } => (Tone::Note, say!(lang, "log-launched", who, whom)),
        // The effect that comes with it is told.
        Event::Locked { .. } => return None,
        Event::Rebooted(_) => (Tone::Note, say!(lang, "log-rebooted", who)),
        Event::Jumped { into: Some(_), .. } => (Tone::Plain, say!(lang, "log-jumps-in", who, whom)),
        Event::Jumped { into: None, .. } => (Tone::Plain, say!(lang, "log-jumps-out", who)),
    };
    Some(TextLine::new(tone, text))
}

pub(super) fn is_notable(event: &Event) -> bool {
    match *event {
        Event::Overwatch { .. } => event.is_convergence(),
        Event::MatrixBoxes { filled, size, .. } => filled >= size,
        Event::Launched { .. } | Event::Rebooted(_) | Event::Jumped { into: Some(_), .. } => true,
        Event::Marks { .. } | Event::Locked { .. } | Event::Jumped { into: None, .. } => false,
    }
}

/// What a hack has done to marks, for the edge of its row. `hacker` is who tried it.
pub(in crate::narrate) fn marks_in_brief(
    lang: Lang,
    reports: &[Report],
    hacker: &Name,
) -> Option<String> {
    reports.iter().find_map(|report| {
        let Report::Event {
            event: rules::Event::Shadowrun(shadowrun::Event::Matrix(event)),
            whom,
            ..
        } = report
        else {
            return None;
        };
        if let Event::Marks { count: count @ 1.., .. } = *event {
            Some(if whom == hacker {
                say!(lang, "digest-marked")
            } else {
                say!(lang, "digest-marks", count)
            })
        } else {
            matches!(event, Event::MatrixBoxes { filled, size, .. } if filled >= size)
                .then(|| say!(lang, "tag-bricked"))
        }
    })
}

impl Lang {
    /// What IC is called unless it is given a name.
    pub fn ice_name(self, kind: IceKind) -> String {
        say!(self, "ice-name", kind = with_a_capital(kind.term().name(self)))
    }

    pub(super) fn hack_tried(self, action: MatrixAction, who: &Name, whom: &Name) -> String {
        say!(self, "try-hack", who, whom, action = action.term().id)
    }

    pub(super) fn ice_tried(self, kind: IceKind, who: &Name, whom: &Name) -> String {
        say!(self, "try-ice", who, whom, kind = kind.term().id)
    }

    /// "marks Vault ×2, Lock ×1".
    pub(super) fn marks(self, marks: &[(Text, i32)]) -> String {
        let each: Vec<_> = marks.iter().map(|(name, count)| format!("{name} ×{count}")).collect();
        say!(self, "counter-marks", marks = each.join(", "))
    }

    /// "if it fails, a mark · OS +2.3".
    pub(in crate::narrate) fn cost_of_a_hack(self, odds: HackOdds) -> Vec<String> {
        let mut facts = Vec::from_iter(odds.backlash.map(|backlash| match backlash {
            Backlash::Mark => say!(self, "odds-backlash-mark"),
            Backlash::Boxes(mean) => say!(self, "odds-backlash-boxes", mean = format!("{mean:.1}")),
        }));
        facts.extend(
            odds.overwatch.map(|mean| say!(self, "tag-overwatch", score = format!("+{mean:.1}"))),
        );
        facts
    }

    /// One persona's line in the Matrix pane.
    pub fn matrix_row(self, row: &MatrixRow) -> TextLine {
        let mut facts = vec![row.name.to_string()];
        let is_bricked = row.track.is_some_and(|(filled, size)| filled >= size);
        facts.extend(row.track.map(|(filled, size)| {
            if is_bricked { say!(self, "tag-bricked") } else { format!("{filled}/{size}") }
        }));
        facts.extend(
            (row.overwatch > 0).then(|| say!(self, "tag-overwatch", score = row.overwatch)),
        );
        let mut text = facts.join("  ");
        if !row.marks.is_empty() {
            text = format!("{text}  {}", self.marks(&row.marks));
        }
        if row.overwatch == CONVERGENCE {
            return TextLine::new(
                Tone::Warning,
                format!("{text}  {}", say!(self, "matrix-converged")),
            );
        }
        TextLine::new(if is_bricked { Tone::Bad } else { Tone::Plain }, text)
    }
}

impl Narrator {
    /// "Hacking + Logic [Sleaze] vs Intuition + Firewall, 1 mark".
    pub(super) fn matrix_rule(self, rule: Rule) -> String {
        let lang = self.lang;
        let (attribute, of_the_persona) = rule.against;
        let pool = match rule.pool {
            Some((skill, own)) => {
                format!("{} + {}", self.trait_name(skill), self.trait_name(own.id()))
            }
            None => say!(lang, "ice-pool"),
        };
        let mut text = format!(
            "{pool} [{}] {}",
            rule.limit.term().name(lang),
            say!(
                lang,
                "against",
                what = format!(
                    "{} + {}",
                    self.trait_name(attribute.id()),
                    of_the_persona.term().name(lang)
                )
            )
        );
        if rule.marks > 0 {
            text = format!("{text}; {}", say!(lang, "digest-marks", count = rule.marks));
        }
        text
    }
}
