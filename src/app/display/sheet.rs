//! A character's sheet as a page: how they are, and then their traits in columns.

use crate::{
    app::{Page, PagePart},
    narrate::{Lang, Narrator, TextLine, Tone, glossary, message_id, say},
    rules::{DerivedTrait, Status},
    view::CharacterSheet,
};

fn plain(text: String) -> PagePart {
    PagePart::Line(TextLine::new(Tone::Plain, text))
}

/// Their status and side, what is coming for them, and their boxes.
fn condition(sheet: &CharacterSheet, narrator: Narrator) -> Vec<PagePart> {
    let lang = narrator.lang;
    let character = &sheet.character;
    let mut state = vec![lang.health_of(
        &character.name_in_a_sentence(),
        character.status,
        sheet.patient.is_stable(),
    )];
    if character.penalty != 0 {
        state.push(say!(lang, "sheet-penalty", penalty = character.penalty));
    }
    state.extend(character.pc.then(|| say!(lang, "sheet-pc")));
    state.extend(character.unusual_side().map(|side| glossary::SIDES.name(lang, side).into()));
    state.extend(character.hidden.then(|| say!(lang, "tag-hidden")));
    let tone = if character.is_standing() { Tone::Plain } else { Tone::Grave };
    let mut parts = vec![PagePart::Line(TextLine::new(tone, state.join(" · ")))];
    if (Status::Wounded..Status::Dead).contains(&character.status)
        && !character.sheet.is_of_a_machine()
    {
        let prospects = lang.prospects(&sheet.patient, sheet.now).join("; ");
        parts.push(PagePart::Line(TextLine::new(Tone::Warning, prospects)));
    }
    parts.push(PagePart::Grid(lang.boxes(&sheet.gauges)));
    if !sheet.counters.is_empty() {
        parts.push(plain(lang.counters(&sheet.counters)));
    }
    parts
}

pub fn sheet(sheet: &CharacterSheet, lang: Lang) -> Page {
    let narrator = Narrator { lang, system: sheet.system };
    let character = &sheet.character;
    let cell = |key: &str, value| (narrator.trait_name(key).to_owned(), lang.value(value));
    let cells =
        |facts: &[DerivedTrait]| facts.iter().map(|fact| cell(fact.key, fact.value)).collect();
    let is_elsewhere =
        |key: &str| sheet.attributes.iter().chain(&sheet.derived).any(|fact| fact.key == key);
    let others = character.sheet.traits.iter().filter(|(key, _)| !is_elsewhere(key));
    let mut others: Vec<_> = others.map(|(key, value)| cell(key, *value)).collect();
    others.sort_by_cached_key(|(name, _)| name.to_lowercase());
    let grid = |cells: Vec<_>| if cells.is_empty() { vec![] } else { vec![PagePart::Grid(cells)] };
    let effects =
        character.effects.iter().map(|effect| plain(lang.effect(effect, Some(sheet.now))));
    let weapons = character.sheet.weapons_to_hand();
    let weapons = weapons.iter().map(|weapon| plain(narrator.weapon(weapon)));
    let mut sections = vec![
        (message_id!("sheet-effects"), effects.collect()),
        (message_id!("sheet-attributes"), grid(cells(&sheet.attributes))),
        (message_id!("sheet-weapons"), weapons.collect()),
        (message_id!("sheet-derived"), grid(cells(&sheet.derived))),
        (message_id!("sheet-traits"), grid(others)),
    ];
    for (title, lines) in narrator.extras(&character.sheet.extras) {
        sections.push((title, lines.into_iter().map(plain).collect()));
    }
    let mut parts = condition(sheet, narrator);
    for (title, section) in sections {
        if !section.is_empty() {
            parts.push(PagePart::Line(TextLine::new(Tone::Heading, say!(lang, title))));
            parts.extend(section);
        }
    }
    Page { title: character.name.to_string(), parts, ..Page::default() }
}
