//! The sheet as a form. Each key gives a command or starts one, so every edit is an entry.

use crossterm::event::KeyEvent;

use super::palette::Palette;
use crate::{
    app::{
        GameScreen, KeyAction, KeyScope, Movement, Page, PagePart, PagePlace, PlayAction,
        Preferences, Prompt, SheetAction, ViewAction,
        display::sheet::{Slot, sheet_form},
    },
    command::{Keyword, item_as_typed, quote, verb},
    narrate::{Narrator, TextLine, Tone, glossary, russian, say},
    rules::{CharacterId, Level, Name, SheetItem, Value},
    view::CharacterSheet,
};

pub struct SheetForm {
    sheet: CharacterSheet,
    pub page: Page,
    slots: Vec<(PagePlace, Slot)>,
    cursor: usize,
}

impl SheetForm {
    pub fn slot(&self) -> &Slot {
        &self.slots[self.cursor].1
    }

    fn select(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.slots.len() - 1);
        self.page.selected = Some(self.slots[self.cursor].0);
    }

    /// A slot's row, as a part and a row of that part, and its column.
    fn position(&self, place: PagePlace) -> ((usize, usize), usize) {
        let across = match &self.page.parts[place.part] {
            PagePart::Grid(cells) => PagePart::columns(cells, self.page.room.get()).0,
            PagePart::Line(_) | PagePart::Chart(_) => 1,
        };
        ((place.part, place.cell / across), place.cell % across)
    }

    /// Moves to the nearest column of the next row up or down.
    fn change_row(&mut self, is_down: bool) {
        let positions: Vec<_> = self.slots.iter().map(|&(place, _)| self.position(place)).collect();
        let (row, column) = positions[self.cursor];
        let rows = positions.iter().map(|&(row, _)| row);
        let next = if is_down {
            rows.filter(|&other| other > row).min()
        } else {
            rows.filter(|&other| other < row).max()
        };
        let in_that_row = (0..positions.len()).filter(|&index| Some(positions[index].0) == next);
        if let Some(nearest) = in_that_row.min_by_key(|&index| positions[index].1.abs_diff(column))
        {
            self.select(nearest);
        }
    }

    fn move_cursor(&mut self, movement: Movement) {
        match movement {
            Movement::Top | Movement::Bottom => {
                self.select(movement.apply(self.cursor, self.slots.len()));
            }
            Movement::Up | Movement::Down | Movement::PageUp | Movement::PageDown => {
                for _ in 0..movement.stride().abs() {
                    self.change_row(movement.stride() > 0);
                }
            }
        }
    }

    /// "set Kat", for a command's English name.
    fn begin(&self, command: &'static str, narrator: Narrator) -> String {
        format!("{} {}", verb(narrator.lang, command), quote(&self.sheet.character.name))
    }

    /// "set Kat Agility=".
    fn setting(&self, key: &str, narrator: Narrator) -> String {
        format!("{} {}=", self.begin("set", narrator), quote(narrator.trait_name(key)))
    }

    /// The start of the command that changes what is under the cursor.
    fn line_to_change(&self, narrator: Narrator) -> String {
        let lang = narrator.lang;
        let character = &self.sheet.character;
        let begin = |command| self.begin(command, narrator);
        match self.slot() {
            Slot::Name => format!("{} {}", begin("rename"), character.name),
            Slot::Player => {
                let other = if character.pc { Keyword::No } else { Keyword::Yes };
                format!("{} {}={}", begin("set"), Keyword::Pc.name(lang), other.name(lang))
            }
            Slot::Side => format!("{} {}=", begin("set"), Keyword::Side.name(lang)),
            Slot::Gender => format!("{} {}=", begin("set"), glossary::GENDER.name(lang)),
            Slot::Declension => {
                let forms = russian::forms_of(&character.name_in_a_sentence());
                format!("{} {} {forms}", begin("about"), Name::DECLENSION[lang as usize])
            }
            Slot::Item(SheetItem::Trait(key)) => self.setting(key, narrator),
            Slot::Item(item @ SheetItem::Weapon(_)) => {
                format!("{} {} ", begin("weapon"), quote(narrator.item_name(item)))
            }
            Slot::Item(SheetItem::Note(label)) => {
                let text = character.sheet.note(label).map_or("", |note| &note.text);
                format!("{} {} {text}", begin("about"), quote(label))
            }
            Slot::Item(item @ SheetItem::Extra(_)) => {
                format!("{} {} ", begin("spell"), quote(narrator.item_name(item)))
            }
            Slot::NewWeapon => begin("weapon") + " ",
            Slot::NewTrait => begin("set") + " ",
            Slot::NewNote => begin("about") + " ",
        }
    }

    /// The system's own skills, spelt as completion offers them.
    fn built_in_skills(&self, narrator: Narrator) -> Vec<String> {
        let is_a_skill = |id| narrator.system.facts().is_a_skill(&self.sheet.character.sheet, id);
        let skills =
            glossary::rolled_traits(narrator.system).terms().filter(|term| is_a_skill(term.id));
        skills.map(|term| format!("{}=", term.name(narrator.lang).replace(' ', "-"))).collect()
    }

    /// The command that takes the trait under the cursor a step up or down.
    fn line_to_step(&self, by: i32, narrator: Narrator) -> Option<String> {
        let Slot::Item(SheetItem::Trait(key)) = self.slot() else { return None };
        let mut facts = self.sheet.attributes.iter().chain(&self.sheet.derived);
        let shown = facts.find(|fact| *fact.key == **key).map(|fact| fact.value);
        let value =
            match self.sheet.character.sheet.value(key).or(shown).unwrap_or(Value::Number(0)) {
                Value::Number(number) => Value::Number(number + by),
                Value::Level { level } => Value::Level { level: Level(level.0 + by) },
                Value::Initiative { base, dice } => Value::Initiative { base: base + by, dice },
                Value::BodyType { body_type }
                    if let Some(body_type) = body_type.rated(body_type.number() + by) =>
                {
                    Value::BodyType { body_type }
                }
                Value::Flag(_)
                | Value::Deck { .. }
                | Value::Decimal { .. }
                | Value::Gender { .. }
                | Value::BodyType { .. } => {
                    return None;
                }
            };
        Some(self.setting(key, narrator) + &narrator.lang.value(value).replace(' ', ""))
    }

    /// What `unset` and `rename` call the thing under the cursor, if it is written on the sheet.
    fn written_item(&self, narrator: Narrator) -> Option<String> {
        let Slot::Item(item) = self.slot() else { return None };
        let sheet = &self.sheet.character.sheet;
        sheet.items().contains(item).then(|| item_as_typed(narrator, sheet, item))
    }

    /// It ends in the old name, to be mended.
    fn line_to_rename(&self, narrator: Narrator) -> Option<String> {
        let Slot::Item(item) = self.slot() else {
            return (*self.slot() == Slot::Name).then(|| self.line_to_change(narrator));
        };
        let to = narrator.lang.pick(Keyword::To, Keyword::Into).name(narrator.lang);
        let (begin, old) = (self.begin("rename", narrator), self.written_item(narrator)?);
        Some(format!("{begin} {old} {to} {}", narrator.item_name(item)))
    }
}

impl GameScreen {
    /// Opens a character's sheet, or brings the open one up to date. It closes if they are gone.
    pub(in crate::app) fn show_sheet_form(&mut self, who: CharacterId) {
        let old = self.sheet_form.take();
        let Some(sheet) = self.panes.sheet_of(self.view(), who) else { return };
        let (page, slots) = sheet_form(&sheet, self.lang());
        let mut form = SheetForm { sheet, page, slots, cursor: 0 };
        let mut cursor = 0;
        if let Some(old) = old {
            form.page.room = old.page.room.clone();
            // What has been renamed is in a slot that was not there before.
            let is_new = |slot: &Slot| old.slots.iter().all(|(_, earlier)| earlier != slot);
            let slots = || form.slots.iter().map(|(_, slot)| slot);
            let same = slots().position(|slot| slot == old.slot());
            cursor = same.or_else(|| slots().position(is_new)).unwrap_or(old.cursor);
        }
        form.select(cursor);
        self.sheet_form = Some(form);
    }

    pub(in crate::app) fn refresh_sheet_form(&mut self) {
        if let Some(form) = &self.sheet_form {
            self.show_sheet_form(form.sheet.character.id);
        }
    }

    pub(in crate::app) fn work_the_sheet(&mut self, key: KeyEvent, preferences: &Preferences) {
        let narrator = self.panes.narrator;
        let Some(form) = &mut self.sheet_form else { return };
        let keys = &preferences.keys;
        let Some(action) = keys.action(key, KeyScope::Sheet).or(keys.action(key, KeyScope::Live))
        else {
            return;
        };
        match (action, form.slot()) {
            (KeyAction::Move(movement), _) => form.move_cursor(movement),
            (KeyAction::Sheet(action), _) => self.edit_the_sheet(action, preferences),
            (KeyAction::View(ViewAction::Open), _) => {
                let mut prompt = Prompt::new(":", &form.line_to_change(narrator));
                prompt.palette = Palette::opened();
                if *form.slot() == Slot::NewTrait {
                    prompt.likeliest = form.built_in_skills(narrator);
                }
                self.show_command(prompt, preferences);
            }
            (KeyAction::View(ViewAction::Pane), _) => {
                form.select((form.cursor + 1) % form.slots.len());
            }
            (KeyAction::Play(PlayAction::Roll), Slot::Item(SheetItem::Trait(key))) => {
                let line = format!(
                    "{} {} ",
                    form.begin("roll", narrator),
                    quote(narrator.trait_name(key))
                );
                self.sheet_form = None;
                self.prefill(&line, preferences);
            }
            (
                KeyAction::Play(PlayAction::Undo | PlayAction::Redo | PlayAction::Prompt)
                | KeyAction::View(ViewAction::Help),
                _,
            ) => _ = self.perform(action, preferences),
            (KeyAction::Play(play), _) if play.only_prefills() => {
                self.sheet_form = None;
                self.perform(action, preferences);
            }
            (KeyAction::View(ViewAction::Quit), _) => self.sheet_form = None,
            (
                KeyAction::Play(_)
                | KeyAction::View(_)
                | KeyAction::Correct(_)
                | KeyAction::Replay(_)
                | KeyAction::Jump(_),
                _,
            ) => {}
        }
    }

    pub(in crate::app) fn edit_the_sheet(
        &mut self,
        action: SheetAction,
        preferences: &Preferences,
    ) {
        let narrator = self.panes.narrator;
        let Some(form) = &mut self.sheet_form else { return };
        let line = match action {
            SheetAction::Left => return form.select(form.cursor.saturating_sub(1)),
            SheetAction::Right => return form.select(form.cursor + 1),
            SheetAction::More => form.line_to_step(1, narrator),
            SheetAction::Less => form.line_to_step(-1, narrator),
            SheetAction::Rename => form.line_to_rename(narrator),
            SheetAction::Remove => form
                .written_item(narrator)
                .map(|item| format!("{} {item}", form.begin("unset", narrator))),
        };
        match line {
            Some(line) if action == SheetAction::Rename => self.open_palette(&line, preferences),
            Some(line) => self.press(&line, preferences),
            None => {
                self.notice =
                    Some(TextLine::new(Tone::Note, say!(narrator.lang, "sheet-not-here")));
            }
        }
    }
}
