//! The ladder, the wound table and the advice on difficulties, for the help page.

use super::glossary::LADDER;
use crate::{
    narrate::{Narrator, TextLine, Tone, glossary::Named, say},
    rules::{Game, Level, fudge::Severity},
};

pub fn tables(narrator: Narrator, game: &Game) -> Vec<TextLine> {
    let lang = narrator.lang;
    let heading = |text| TextLine::new(Tone::Heading, text);
    let plain = |text| TextLine::new(Tone::Plain, text);
    let rung =
        |rung: usize| format!("{}\u{a0}{:+}", LADDER[rung].name(lang), Level::of_rung(rung).0);
    let rungs: Vec<_> = (0..LADDER.len()).map(rung).collect();
    let mut lines = vec![
        heading(say!(lang, "page-ladder")),
        plain(rungs.join(", ").replace("+0", "0")),
        heading(say!(lang, "page-difficulties")),
        plain(say!(lang, "page-difficulties-text")),
    ];
    if !game.fudge.checks.hard.is_empty() {
        let skills: Vec<_> =
            game.fudge.checks.hard.iter().map(|skill| narrator.trait_name(skill)).collect();
        lines.push(plain(say!(lang, "log-hard", skills = skills.join(", "))));
    }
    lines.push(heading(say!(lang, "page-wounds")));
    for (index, severity) in Severity::ALL.into_iter().enumerate() {
        let least = game.fudge.least_damage(severity);
        let damage =
            match Severity::ALL.get(index + 1).map(|&next| game.fudge.least_damage(next) - 1) {
                Some(most) if most > least => format!("{least}–{most}"),
                Some(_) => least.to_string(),
                None => format!("{least}+"),
            };
        let (_, penalty) = severity.status_and_penalty();
        let wound = severity.term().name(lang);
        let row = say!(lang, "page-wound", wound, boxes = severity.boxes(), penalty);
        lines.push(plain(format!("{damage:<6} {row}")));
    }
    lines
}
