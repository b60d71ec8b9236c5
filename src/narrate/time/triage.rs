//! Who should treat whom, in words.

use crate::{
    narrate::{Narrator, TextLine, Tone, fudge::glossary::HERBS, say},
    rules::{Game, Status, Triage, triage},
};

impl Narrator {
    pub fn triage(self, game: &Game, plan: &[Triage]) -> Vec<TextLine> {
        let lang = self.lang;
        if plan.is_empty() {
            let everyone: Vec<_> = game.characters.iter().map(|character| character.id).collect();
            return vec![if triage(game, Some(&everyone)).is_empty() {
                TextLine::new(Tone::Good, say!(lang, "triage-nobody"))
            } else {
                TextLine::new(Tone::Plain, say!(lang, "triage-only-others"))
            }];
        }
        let mut lines = vec![];
        for Triage { patient, dies, treatment } in plan {
            let Some(patient) = game.character(*patient) else { continue };
            let who = &patient.name;
            let state = match *dies {
                Some(dies) => lang.becomes(Status::Dead, dies - game.now),
                None => lang.status(patient.status),
            };
            let advice = match treatment {
                None => say!(lang, "triage-no-healer"),
                Some(treatment) => {
                    let healer = game.name(Some(treatment.healer));
                    let mut facts = vec![say!(lang, "triage-healer", healer)];
                    facts.extend(treatment.herb.as_ref().map(|herb| HERBS.name(lang, herb).into()));
                    facts.push(say!(
                        lang,
                        "triage-chance",
                        chance = lang.percent(treatment.chance)
                    ));
                    facts.join(", ")
                }
            };
            let tone = if patient.pc { Tone::Bad } else { Tone::Plain };
            lines.push(TextLine::new(tone, format!("{who} ({state}): {advice}")));
        }
        lines
    }
}
