//! The state of a game as plain text, for `show`.

use unicode_width::UnicodeWidthStr;

use super::{Lang, Narrator, glossary, say};
use crate::view::{CharacterRow, Scene, Timeline};

impl Lang {
    /// "Round 2", with the pass where the system has passes.
    pub fn round(self, (round, pass): (i32, Option<i32>)) -> String {
        let Some(pass) = pass else { return say!(self, "round", round) };
        say!(self, "header-pass", round, pass)
    }
}

impl Narrator {
    pub fn summary(self, scene: &Scene, timeline: &Timeline) -> String {
        let lang = self.lang;
        let names = scene.rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
        let row = |row: &CharacterRow| {
            let mut cells = vec![format!(
                "{} {}{}",
                if row.active { "▶" } else { " " },
                row.name,
                " ".repeat(names - row.name.width())
            )];
            if let Some(numbers) = &row.numbers {
                cells.extend(scene.round.map(|_| {
                    format!(
                        "{:>3}",
                        numbers.score.map(|score| score.to_string()).unwrap_or_default()
                    )
                }));
                cells.extend([
                    lang.gauges(&numbers.gauges),
                    lang.health_of(&row.name, row.status, row.is_stable),
                ]);
                cells.extend((numbers.penalty != 0).then(|| numbers.penalty.to_string()));
                cells.extend(
                    numbers
                        .effects
                        .iter()
                        .map(|label| glossary::effect_name(lang, label).to_owned()),
                );
            }
            cells.extend(row.hidden.then(|| say!(lang, "tag-hidden")));
            cells.extend(row.side.as_ref().map(|side| glossary::SIDES.name(lang, side).into()));
            cells.extend(row.known_as.as_ref().map(|name| say!(lang, "tag-known-as", name)));
            cells.join("  ")
        };
        let rules: Vec<_> = scene.house_rules.iter().map(|rule| lang.house_rule(rule)).collect();
        let clock = scene.clock();
        let mut situation =
            vec![scene.title.to_string(), self.system_name().into(), lang.clock(&clock)];
        situation.extend((!clock.moons().is_empty()).then(|| lang.moons(&clock)));
        situation.extend(scene.round.map(|round| lang.round(round)));
        let heading = [
            situation.join(" · "),
            format!("{}: {}", say!(lang, "page-house-rules"), rules.join(", ")),
        ];
        let coming =
            timeline.coming().into_iter().map(|coming| self.coming(coming, scene.now)).collect();
        let mut rows: Vec<_> = scene.rows.iter().map(row).collect();
        rows.extend(
            (scene.offstage > 0).then(|| say!(lang, "offstage-count", count = scene.offstage)),
        );
        let sections: [Vec<_>; 3] = [heading.into(), rows, coming];
        sections
            .iter()
            .filter(|lines| !lines.is_empty())
            .map(|lines| lines.join("\n"))
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}
