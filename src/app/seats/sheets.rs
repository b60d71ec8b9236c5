//! A player character's part of a page.

use super::pages::tone_of;
use crate::{
    app::{
        PagePart, Panes,
        display::sheet::{value_and_limit, written},
    },
    command::proposals::{Offer, offers},
    narrate::{Lang, Months, Narrator, TextLine, Tone, say},
    rules::{CharacterId, PointKind, SheetRoll, Status},
    view::CharacterSheet,
    web::messages::{Pool, Section, Vitals},
};

/// Of a prognosis, the chance to live and when they will be fit. The rest is advice for the GM.
const PROGNOSIS_FACTS: usize = 2;

pub struct WordedSheet {
    pub id: CharacterId,
    pub vitals: Vitals,
    pub rolls: Vec<Pool>,
    pub offers: Vec<Offer>,
    pub sections: Vec<Section>,
}

impl WordedSheet {
    /// Both are the players' own.
    pub fn new(sheet: &CharacterSheet, panes: &Panes) -> Self {
        let narrator = panes.narrator;
        Self {
            id: sheet.character.id,
            vitals: vitals(sheet, panes),
            rolls: sheet.every_roll().iter().map(|roll| pool(roll, narrator)).collect(),
            offers: offers(sheet, &panes.scene, narrator),
            sections: sections(sheet, narrator.lang),
        }
    }
}

fn pool(roll: &SheetRoll, narrator: Narrator) -> Pool {
    Pool {
        name: narrator.item_name(&roll.item).into(),
        value: value_and_limit(roll, narrator.lang),
        key: roll.trait_to_roll().cloned(),
    }
}

fn vitals(sheet: &CharacterSheet, panes: &Panes) -> Vitals {
    let (character, lang) = (&sheet.character, panes.narrator.lang);
    let mut state = vec![lang.health_of(
        &character.name_in_a_sentence(),
        character.status,
        sheet.patient.is_stable(),
    )];
    state.extend(
        (character.penalty != 0).then(|| say!(lang, "sheet-penalty", penalty = character.penalty)),
    );
    let gauges = lang.boxes(&sheet.gauges).into_iter().zip(&sheet.gauges);
    let row = panes.scene.rows.iter().find(|row| row.id == character.id);
    Vitals {
        who: row.map_or(0, |row| row.arrival),
        name: character.name.to_string(),
        state: TextLine::new(tone_of(character.status), state.join(" · ")),
        gauges: gauges.map(|((label, _), gauge)| (label, gauge.filled, gauge.size)).collect(),
        facts: facts(sheet, panes),
    }
}

fn facts(sheet: &CharacterSheet, panes: &Panes) -> Vec<TextLine> {
    let (character, lang) = (&sheet.character, panes.narrator.lang);
    let plain = |text| TextLine::new(Tone::Plain, text);
    let edge = sheet.points.filter(|points| points.kind == PointKind::Edge);
    let mut facts =
        Vec::from_iter(edge.map(|points| plain(say!(lang, "seat-edge", left = points.left))));
    facts.extend(sheet.fudge_points().map(|left| plain(say!(lang, "seat-fudge-points", left))));
    facts.extend(sheet.counters.chunks(1).map(|counter| plain(lang.counters(counter))));
    facts.extend(
        character
            .effects
            .iter()
            .map(|effect| TextLine::new(Tone::Note, lang.effect(effect, Some(sheet.now)))),
    );
    if let Some(chances) = panes.prognosis.as_ref().and_then(|all| all.of(character.id)) {
        facts.extend(
            lang.chances_in_brief(chances, &panes.present(), Months::InFull)
                .into_iter()
                .take(PROGNOSIS_FACTS),
        );
    } else if (Status::Wounded..Status::Dead).contains(&character.status) {
        facts.push(TextLine::new(
            Tone::Warning,
            lang.prospects(&sheet.patient, sheet.now).join("; "),
        ));
    }
    facts.extend(lang.holdings(&sheet.purse).into_iter().map(plain));
    facts
}

fn sections(sheet: &CharacterSheet, lang: Lang) -> Vec<Section> {
    let mut sections: Vec<Section> = vec![];
    for part in written(sheet, lang) {
        match (part, sections.last_mut()) {
            (PagePart::Line(TextLine { tone: Tone::Heading, text }), _) => {
                sections.push(Section { title: text, items: vec![] });
            }
            (PagePart::Line(line), Some(section)) => section.items.push((line.text, String::new())),
            (PagePart::Grid(cells), Some(section)) => section.items.extend(cells),
            (PagePart::Chart(_), _) | (_, None) => {}
        }
    }
    sections
}
