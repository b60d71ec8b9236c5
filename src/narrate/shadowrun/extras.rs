//! What a sheet holds beyond traits and weapons, in words.

use super::glossary::{BONUS_TARGETS, SPELLS};
use crate::{
    narrate::{MessageId, Narrator, message_id, say},
    rules::{
        Bonus, Text,
        shadowrun::{Adjustment, Ammunition, Delivery, Extras, Spell, SpellKind},
    },
};

/// A line of a sheet, and the name of the one thing that it is about, if there is one.
type NamedLine = (String, Option<Text>);

impl Narrator {
    fn bonus_target(self, key: &str) -> &str {
        BONUS_TARGETS.by_id(key).map_or(self.trait_name(key), |term| term.name(self.lang))
    }

    /// "Keen eyes +1 to Perception".
    pub(in crate::narrate) fn bonus(self, bonus: &Bonus) -> String {
        let (by, to) = (format!("{:+}", bonus.dice), self.bonus_target(&bonus.to));
        let id = if bonus.is_situational {
            message_id!("log-bonus-situational")
        } else {
            message_id!("log-bonus")
        };
        say!(self.lang, id, name = bonus.name, by, to)
    }

    /// "Sneaking: Catlike +2, Urban +2", a line for each thing that has any.
    pub fn bonuses(self, extras: &Extras, are_situational: bool) -> Vec<String> {
        let mut lines: Vec<(&str, Vec<String>)> = vec![];
        for Bonus { name, to, dice, .. } in
            extras.bonuses.iter().filter(|bonus| bonus.is_situational == are_situational)
        {
            let to = self.bonus_target(to);
            let bonus = format!("{name} {dice:+}");
            match lines.iter_mut().find(|(earlier, _)| *earlier == to) {
                Some((_, bonuses)) => bonuses.push(bonus),
                None => lines.push((to, vec![bonus])),
            }
        }
        lines.into_iter().map(|(to, bonuses)| format!("{to}: {}", bonuses.join(", "))).collect()
    }

    fn ammunition(self, kind: &Ammunition) -> String {
        let change = |adjustment| match adjustment {
            Adjustment::By(0) => None,
            Adjustment::By(change) => Some(format!("{change:+}")),
            Adjustment::To(number) => Some(format!("= {number}")),
        };
        let lang = self.lang;
        let mut facts = vec![];
        facts.extend(change(kind.dv).map(|dv| format!("{} {dv}", say!(lang, "part-damage-value"))));
        facts.extend(change(kind.ap).map(|ap| say!(lang, "weapon-ap", ap)));
        facts.extend(kind.track.map(|track| lang.track_name(track)));
        facts.extend((!kind.element.is_none()).then(|| lang.damage_marks(kind.element, false)));
        let accuracy = change(Adjustment::By(kind.accuracy));
        facts.extend(accuracy.map(|accuracy| say!(lang, "weapon-accuracy", accuracy)));
        facts.extend(kind.modes.and_then(|modes| lang.modes(modes)));
        facts.extend(
            kind.range.map(|range| say!(lang, "metres", length = lang.weapon_range(range))),
        );
        format!("{}: {}", kind.name, facts.join(", "))
    }

    /// "Fireball: drain F-1, indirect, Physical, area".
    pub(super) fn spell(self, spell: &Spell) -> String {
        format!("{}: {}", SPELLS.name(self.lang, &spell.name), self.spell_facts(spell))
    }

    pub fn spell_facts(self, spell: &Spell) -> String {
        let lang = self.lang;
        let by = if spell.drain == 0 { String::new() } else { format!("{:+}", spell.drain) };
        let mut facts = vec![say!(lang, "spell-drain", by)];
        if let Some(combat) = spell.combat() {
            facts.push(match combat.delivery {
                Delivery::Mana => say!(lang, "spell-mana"),
                Delivery::Physical => say!(lang, "spell-physical"),
                Delivery::Indirect => say!(lang, "spell-indirect"),
            });
            let track = [lang.track_name(combat.track), lang.damage_marks(combat.element, false)];
            facts.push(track.join(" ").trim_end().into());
            facts.extend(combat.is_area.then(|| say!(lang, "spell-area")));
        }
        facts.extend((spell.kind == SpellKind::Other).then(|| say!(lang, "spell-by-hand")));
        facts.extend(spell.works_by_touch().then(|| say!(lang, "spell-touch")));
        facts.extend(spell.is_sustained.then(|| say!(lang, "spell-sustained")));
        facts.join(", ")
    }

    /// A sheet's bonuses, ammunition and spells, each list with its heading. A line that is about one
    /// thing comes with that thing's name.
    pub fn extras(self, extras: &Extras) -> Vec<(MessageId, Vec<NamedLine>)> {
        let unnamed = |lines: Vec<String>| lines.into_iter().map(|line| (line, None)).collect();
        let ammunition = |kind: &Ammunition| (self.ammunition(kind), Some(kind.name.clone()));
        let spell = |spell: &Spell| (self.spell(spell), Some(spell.name.clone()));
        vec![
            (message_id!("sheet-bonuses"), unnamed(self.bonuses(extras, false))),
            (message_id!("sheet-situational"), unnamed(self.bonuses(extras, true))),
            (message_id!("sheet-ammunition"), extras.ammunition.iter().map(ammunition).collect()),
            (message_id!("sheet-spells"), extras.spells.iter().map(spell).collect()),
        ]
    }
}
