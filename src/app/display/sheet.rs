//! A character's sheet as a page: how they are, what they roll, and then all that is written on it.

use crate::{
    app::{Page, PagePart, PagePlace},
    narrate::{Lang, MessageId, Narrator, TextLine, Tone, glossary, message_id, say},
    rules::{DerivedTrait, SheetItem, SheetRoll, Status, Text, Value},
    view::CharacterSheet,
};

/// Everyone has it, at 0 until it is set, so the form shows it among the attributes.
const ARMOUR: &str = "armour";

/// What a place on the sheet stands for, where the sheet is a form.
#[derive(Debug, Clone, PartialEq)]
pub enum Slot {
    Name,
    Player,
    Side,
    Gender,
    Declension,
    Item(SheetItem),
    NewWeapon,
    NewTrait,
    NewNote,
}

/// A name, its value, and what it stands for.
type Cell = (String, String, Option<Slot>);

struct Builder<'a> {
    sheet: &'a CharacterSheet,
    narrator: Narrator,
    /// A form also has places at which things are added.
    is_a_form: bool,
    parts: Vec<PagePart>,
    slots: Vec<(PagePlace, Slot)>,
}

pub fn sheet(sheet: &CharacterSheet, lang: Lang) -> Page {
    Builder::build(sheet, lang, false).0
}

/// The sheet with its slots, in reading order.
pub fn sheet_form(sheet: &CharacterSheet, lang: Lang) -> (Page, Vec<(PagePlace, Slot)>) {
    Builder::build(sheet, lang, true)
}

/// "10 [7]", or the value alone if the roll has no limit.
pub fn value_and_limit(roll: &SheetRoll, lang: Lang) -> String {
    let limit = roll.limit.map(|limit| format!(" [{limit}]")).unwrap_or_default();
    lang.value(roll.value) + &limit
}

/// Only what is written on it, each part under a heading.
pub fn written(sheet: &CharacterSheet, lang: Lang) -> Vec<PagePart> {
    let mut builder = Builder::new(sheet, lang, false);
    builder.written();
    builder.parts
}

impl<'a> Builder<'a> {
    fn new(sheet: &'a CharacterSheet, lang: Lang, is_a_form: bool) -> Self {
        let narrator = Narrator { lang, system: sheet.system };
        Self { sheet, narrator, is_a_form, parts: vec![], slots: vec![] }
    }

    fn build(
        sheet: &'a CharacterSheet,
        lang: Lang,
        is_a_form: bool,
    ) -> (Page, Vec<(PagePlace, Slot)>) {
        let mut builder = Self::new(sheet, lang, is_a_form);
        builder.identity();
        builder.condition();
        builder.rolls();
        builder.written();
        let title = sheet.character.name.to_string();
        (Page { title, parts: builder.parts, ..Page::default() }, builder.slots)
    }

    fn written(&mut self) {
        self.attributes();
        self.weapons();
        self.traits();
        self.purse();
        self.notes();
        self.extras();
    }

    fn line(&mut self, tone: Tone, text: String, slot: Option<Slot>) {
        self.slots.extend(slot.map(|slot| (PagePlace { part: self.parts.len(), cell: 0 }, slot)));
        self.parts.push(PagePart::Line(TextLine::new(tone, text)));
    }

    fn grid(&mut self, cells: Vec<Cell>) {
        let mut texts = vec![];
        for (cell, (name, value, slot)) in cells.into_iter().enumerate() {
            self.slots.extend(slot.map(|slot| (PagePlace { part: self.parts.len(), cell }, slot)));
            texts.push((name, value));
        }
        self.parts.push(PagePart::Grid(texts));
    }

    fn heading(&mut self, title: MessageId) {
        self.line(Tone::Heading, say!(self.narrator.lang, title), None);
    }

    fn section(&mut self, title: MessageId, cells: Vec<Cell>) {
        if !cells.is_empty() {
            self.heading(title);
            self.grid(cells);
        }
    }

    /// A heading over a line for each item, and in a form a last line at which one is added.
    fn list(
        &mut self,
        title: MessageId,
        mut lines: Vec<(String, Option<Slot>)>,
        new: Option<(MessageId, Slot)>,
    ) {
        let new = new.filter(|_| self.is_a_form);
        lines.extend(new.map(|(text, slot)| (say!(self.narrator.lang, text), Some(slot))));
        if !lines.is_empty() {
            self.heading(title);
        }
        for (text, slot) in lines {
            self.line(Tone::Plain, text, slot);
        }
    }

    fn cell(&self, key: &str, value: Value) -> Cell {
        let slot = Slot::Item(SheetItem::Trait(key.into()));
        (self.narrator.trait_name(key).into(), self.narrator.lang.value(value), Some(slot))
    }

    fn cells(&self, facts: &[DerivedTrait]) -> Vec<Cell> {
        facts.iter().map(|fact| self.cell(fact.key, fact.value)).collect()
    }

    fn identity(&mut self) {
        let (character, lang) = (&self.sheet.character, self.narrator.lang);
        if self.is_a_form {
            let player = if character.pc {
                say!(lang, "sheet-a-player")
            } else {
                say!(lang, "sheet-the-gm")
            };
            let side = glossary::SIDES.name(lang, character.side()).into();
            let mut cells = vec![
                (say!(lang, "sheet-name"), character.name.to_string(), Some(Slot::Name)),
                (say!(lang, "sheet-played-by"), player, Some(Slot::Player)),
                (say!(lang, "sheet-side"), side, Some(Slot::Side)),
            ];
            // Only Russian sentences need these. Once set, they stand among the traits and the notes.
            let name = character.name_in_a_sentence();
            if lang == Lang::Ru && name.gender.is_none() {
                cells.push((
                    say!(lang, "sheet-gender"),
                    say!(lang, "sheet-gender-assumed", who = name),
                    Some(Slot::Gender),
                ));
            }
            if lang == Lang::Ru && name.declension.is_none() {
                cells.push((
                    say!(lang, "sheet-declension"),
                    say!(lang, "sheet-declined", who = name),
                    Some(Slot::Declension),
                ));
            }
            self.grid(cells);
        }
    }

    /// Their status, what is coming for them, their boxes and their effects.
    fn condition(&mut self) {
        let (sheet, lang) = (self.sheet, self.narrator.lang);
        let character = &sheet.character;
        let name = character.name_in_a_sentence();
        let mut state = vec![lang.health_of(&name, character.status, sheet.patient.is_stable())];
        if character.penalty != 0 {
            state.push(say!(lang, "sheet-penalty", penalty = character.penalty));
        }
        if !self.is_a_form {
            state.extend(character.pc.then(|| say!(lang, "sheet-pc")));
            state.extend(
                character.unusual_side().map(|side| glossary::SIDES.name(lang, side).into()),
            );
        }
        state.extend(character.hidden.then(|| say!(lang, "tag-hidden")));
        state.extend(character.is_offstage().then(|| say!(lang, "tag-offstage")));
        state.extend(sheet.patient.is_cared_for.then(|| say!(lang, "under-care")));
        state.extend((!sheet.counters.is_empty()).then(|| lang.counters(&sheet.counters)));
        let tone = if character.is_standing() { Tone::Plain } else { Tone::Grave };
        self.line(tone, state.join(" · "), None);
        if (Status::Wounded..Status::Dead).contains(&character.status) && !name.is_a_machine {
            self.line(Tone::Warning, lang.prospects(&sheet.patient, sheet.now).join("; "), None);
        }
        let boxes = lang.boxes(&sheet.gauges).into_iter();
        let boxes: Vec<_> =
            boxes.map(|(name, boxes)| format!("{name} {boxes}").replace(' ', "\u{a0}")).collect();
        self.line(Tone::Plain, boxes.join("   "), None);
        for effect in character.effects.iter() {
            self.line(Tone::Note, lang.effect(effect, Some(sheet.now)), None);
        }
    }

    fn rolls(&mut self) {
        let narrator = self.narrator;
        let cell = |roll: &SheetRoll| {
            (narrator.item_name(&roll.item).into(), value_and_limit(roll, narrator.lang), None)
        };
        let leading = self.sheet.rolls.iter().filter(|roll| roll.leads);
        let has_limits = self.sheet.rolls.iter().any(|roll| roll.limit.is_some());
        let title =
            if has_limits { message_id!("sheet-pools") } else { message_id!("sheet-rolls") };
        self.section(title, leading.map(cell).collect());
    }

    fn attributes(&mut self) {
        let mut cells = self.cells(&self.sheet.attributes);
        let armour = self.sheet.character.sheet.value(ARMOUR);
        cells.push(self.cell(ARMOUR, armour.unwrap_or(Value::Number(0))));
        self.section(message_id!("sheet-attributes"), cells);
    }

    fn weapons(&mut self) {
        let weapons = self.sheet.character.sheet.weapons_to_hand();
        let lines = weapons.iter().map(|weapon| {
            (self.narrator.weapon(weapon), Some(Slot::Item(SheetItem::Weapon(weapon.name.clone()))))
        });
        let new = (message_id!("sheet-new-weapon"), Slot::NewWeapon);
        self.list(message_id!("sheet-weapons"), lines.collect(), Some(new));
    }

    /// A skill's rating, and after it the pool, where the system has pools.
    fn skill(&self, key: &Text, value: Value) -> Cell {
        let (name, mut rating, slot) = self.cell(key, value);
        let item = SheetItem::Trait(key.clone());
        if let Some(roll) = self.sheet.rolls.iter().find(|roll| roll.item == item && !roll.leads) {
            rating = format!("{rating} ({})", self.narrator.lang.value(roll.value));
        }
        (name, rating, slot)
    }

    /// Skills, possessions and the other figures, each apart.
    fn traits(&mut self) {
        let CharacterSheet { character, attributes, derived, system, .. } = self.sheet;
        let (mut skills, mut possessions, mut others) = (vec![], vec![], self.cells(derived));
        for (key, value) in &character.sheet.traits {
            if **key == *ARMOUR || attributes.iter().chain(derived).any(|fact| *fact.key == **key) {
                continue;
            }
            if system.facts().is_a_skill(&character.sheet, key) {
                skills.push(self.skill(key, *value));
            } else if matches!(value, Value::Number(_))
                && glossary::traits(*system).by_id(key).is_none()
            {
                possessions.push(self.cell(key, *value));
            } else {
                others.push(self.cell(key, *value));
            }
        }
        for cells in [&mut skills, &mut possessions] {
            cells.sort_by_cached_key(|(name, ..)| name.to_lowercase());
        }
        if self.is_a_form {
            let new = say!(self.narrator.lang, "sheet-new-trait");
            skills.push((new, String::new(), Some(Slot::NewTrait)));
        }
        let has_pools = self.sheet.rolls.iter().any(|roll| !roll.leads);
        let title = if has_pools {
            message_id!("sheet-skills-and-pools")
        } else {
            message_id!("sheet-skills")
        };
        self.section(title, skills);
        self.section(message_id!("sheet-possessions"), possessions);
        self.section(message_id!("sheet-derived"), others);
    }

    fn purse(&mut self) {
        let (purse, lang) = (&self.sheet.purse, self.narrator.lang);
        let cell =
            |(thing, count): &(Text, i64)| (lang.thing(thing).into(), lang.quantity(*count), None);
        self.section(message_id!("sheet-purse"), purse.things.iter().map(cell).collect());
        for upkeep in lang.upkeeps(purse) {
            self.line(Tone::Note, upkeep, None);
        }
    }

    fn notes(&mut self) {
        let lines = self.sheet.character.sheet.notes.iter().map(|note| {
            let slot = Slot::Item(SheetItem::Note(note.label.clone()));
            (format!("{}: {}", note.label, note.text), Some(slot))
        });
        let new = (message_id!("sheet-new-note"), Slot::NewNote);
        self.list(message_id!("sheet-notes"), lines.collect(), Some(new));
    }

    fn extras(&mut self) {
        for (title, lines) in self.narrator.extras(&self.sheet.character.sheet.extras) {
            let slot = |name| Slot::Item(SheetItem::Extra(name));
            let lines = lines.into_iter().map(|(text, name)| (text, name.map(slot)));
            self.list(title, lines.collect(), None);
        }
    }
}
