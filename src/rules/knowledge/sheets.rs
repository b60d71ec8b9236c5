//! What players know of their own characters' sheets, and a copy of the game that has only that.

use std::sync::Arc;

use super::{Occasion, Secret};
use crate::rules::{
    Character, CharacterId, Event, Game, Gender, Name, Sheet, SheetItem, SheetNote, Value,
    shadowrun::{self, Conditions, magic},
    text::same,
};

fn changes_a_sheet(event: &Event) -> bool {
    matches!(
        event,
        Event::Trait { .. }
            | Event::Armed { .. }
            | Event::Noted { .. }
            | Event::Bonus { .. }
            | Event::Heard(_)
            | Event::Erased { .. }
            | Event::Relabelled { .. }
            | Event::Rewritten { .. }
            | Event::Shadowrun(shadowrun::Event::Magic(magic::Event::Learned { .. }))
    )
}

/// Whether an event may change how a sentence tells of someone: their gender, their name's forms or their body.
pub(super) fn bears_on_a_name(event: &Event) -> bool {
    if let Event::Noted { note: SheetNote { label, .. }, .. }
    | Event::Erased { item: SheetItem::Note(label), .. } = event
    {
        Name::DECLENSION.iter().any(|known| same(known, label))
    } else if let Event::Trait { key, .. } | Event::Erased { item: SheetItem::Trait(key), .. } =
        event
    {
        **key == *Gender::KEY || matches!(event, Event::Trait { value: Value::BodyType { .. }, .. })
    } else {
        matches!(event, Event::Rewritten { .. } | Event::Heard(_))
    }
}

/// A sheet that is loaded again takes over the GM's additions, the secret ones too. This takes those out.
fn without_secret_additions(loaded: &mut Sheet, real: &Sheet, known: &Sheet) {
    let known_items = known.items();
    for item in real.items().into_iter().filter(|item| !known_items.contains(item)) {
        _ = loaded.erase(&item);
    }
    for note in &known.notes {
        if loaded.note(&note.label) == real.note(&note.label) {
            loaded.write_note(note.clone());
        }
    }
    for (key, value) in known.traits.iter().filter(|(key, value)| real.value(key) != Some(*value)) {
        if loaded.value(key) == real.value(key) {
            loaded.set(key, *value);
        }
    }
}

impl Game {
    /// Called before the event is applied. Until a sheet is changed in secret, the real one serves.
    pub(super) fn learn_of_sheets(&mut self, event: &Event, occasion: Occasion) {
        let who = changes_a_sheet(event).then(|| event.parties().0).flatten();
        let Some(character) = who.and_then(|who| self.character(who)).cloned() else { return };
        let is_secret = occasion.secret && !occasion.time_passes;
        let known = match self.known.sheets.get(&character.id) {
            None if is_secret => character.sheet.clone(),
            Some(known) if !is_secret => {
                let mut alone = Self::new(self.system);
                alone.characters.push(
                    Character { sheet: known.clone(), ..Character::clone(&character) }.into(),
                );
                alone.apply(event);
                if let Event::Rewritten { .. } = event {
                    alone.write(character.id, |sheet| {
                        without_secret_additions(sheet, &character.sheet, known);
                    });
                }
                alone.characters[0].sheet.clone()
            }
            Some(_) | None => return,
        };
        self.known.sheets.insert_mut(character.id, known);
    }

    /// A copy in which to work out the player characters' pools and recovery as the players could. It has
    /// no fight, nobody who is out of sight, and no effect, spell, care, herb or clock that they have not
    /// been told of. The sheets and wounds of the GM's characters are the real ones, and must not be shown.
    pub fn as_known(&self) -> Self {
        let mut known = self.clone();
        known.shadowrun.matrix = self.known.matrix.clone();
        for character in &self.characters {
            self.keep_to_what_is_known(character, &mut known);
        }
        known.care = self.known.care.clone();
        known.ledger = self.known.ledger.clone();
        known.almanac = self.known_almanac().clone();
        if let Some(herbs) = &self.known.herbs {
            known.fudge.health.herbs = Arc::clone(herbs);
        }
        if self.known.is_secret(CharacterId::default(), Secret::Conditions) {
            known.shadowrun.combat.conditions = Conditions::default();
        }
        known.shadowrun.dice_tests = shadowrun::dice_tests::State::default();
        known.fight = None;
        known
    }

    fn keep_to_what_is_known(&self, character: &Character, known: &mut Self) {
        let who = character.id;
        let Some(seen) = self.known.appearance(character) else {
            return known.apply(&Event::Removed(who));
        };
        if seen.pc != character.pc {
            known.apply(&Event::Pc { who, pc: seen.pc });
        }
        if seen.name.text != character.name {
            known.apply(&Event::Renamed { who, name: seen.name.text.clone() });
        }
        if let Some(sheet) = self.known.sheets.get(&who) {
            known.apply(&Event::Rewritten { who, sheet: sheet.clone() });
        }
        for effect in character.effects.iter() {
            if !seen.pc || self.known.is_secret(who, Secret::label(&effect.label)) {
                known.apply(&Event::EffectEnded {
                    who,
                    label: effect.label.clone(),
                    by_the_rules: None,
                });
            }
        }
        for kept in self.shadowrun.magic.sustained_by(who) {
            if self.known.is_secret(who, Secret::Spell(kept.spell.to_string())) {
                known.apply(&magic::Event::Released(kept.clone()).into());
            }
        }
    }
}
