//! The words at the end of a character's row. Each is shown whole or not at all.

use std::{collections::BTreeMap, rc::Rc};

use ratatui::style::Style;

use crate::{
    narrate::{Lang, glossary, say},
    rules::{CharacterId, Fatigue, Status},
    ui::{Theme, text::width},
    view::{CharacterRow, Numbers},
};

/// More effects than this fit in no two rows.
const MOST_EFFECTS: usize = 20;

pub type Tag = (String, Style);

/// What stands before each tag but the first.
pub const SEPARATOR: &str = ", ";

#[derive(Debug, PartialEq)]
pub struct Tags {
    pub shows_the_opponent: bool,
    /// Those that fit in the character's own row, the most urgent first.
    pub first: Vec<Tag>,
    /// Those that need a spare row. Whom they are going for is not worth one by itself.
    pub rest: Vec<Tag>,
}

/// How they are, as a word and then what it costs. A long word gives way to a short one.
fn state(row: &CharacterRow, room: usize, lang: Lang) -> Option<String> {
    let penalty = row.numbers.as_ref().map_or(0, |numbers| numbers.penalty);
    if row.is_stable {
        Some(lang.health(row.status, true))
    } else if row.status.is_fallen() {
        Some(lang.status_tag(&row.name, row.status))
    } else if penalty != 0 {
        let in_full = format!("{} {penalty}", lang.health_of(&row.name, row.status, false));
        // Where wounds have no levels, two words would read as two degrees of them.
        let has_levels = row
            .numbers
            .iter()
            .flat_map(|numbers| &numbers.gauges)
            .any(|gauge| gauge.level.is_some());
        Some(if has_levels && width(&in_full) <= room {
            in_full
        } else {
            say!(lang, "tag-hurt", penalty)
        })
    } else {
        // Where there are figures, they tell of a wound that costs nothing.
        let is_unsaid = row.numbers.is_none() && row.status != Status::Unhurt;
        is_unsaid.then(|| lang.health_of(&row.name, row.status, false))
    }
}

fn in_the_fight(numbers: &Numbers, lang: Lang) -> Vec<String> {
    let mut tags = vec![];
    if let Some(Fatigue { penalty: penalty @ ..0, .. }) = numbers.fatigue {
        tags.push(say!(lang, "tag-tired", penalty));
    }
    tags.extend(numbers.counters.iter().filter_map(|counter| lang.counter_tag(counter)));
    if numbers.foes.len() > 1 {
        tags.push(say!(lang, "tag-foes", count = numbers.foes.len()));
    }
    tags
}

impl Tags {
    fn new(row: &CharacterRow, room: usize, lang: Lang, theme: &Theme) -> Self {
        let tags = Self::in_room(row, room, lang, theme);
        // A cell is kept for the mark that says that there is more.
        if tags.rest.is_empty() {
            tags
        } else {
            Self::in_room(row, room.saturating_sub(1), lang, theme)
        }
    }

    fn in_room(row: &CharacterRow, room: usize, lang: Lang, theme: &Theme) -> Self {
        let standing = row.numbers.as_ref().filter(|_| !row.status.is_fallen());
        let style = if row.is_stable { theme.down } else { theme.status(row.status) };
        let mut tags = Vec::from_iter(state(row, room, lang).map(|state| (state, style)));
        let mut notes = Vec::from_iter(row.hidden.then(|| say!(lang, "tag-hidden")));
        let effects = row.numbers.iter().flat_map(|numbers| &numbers.effects).take(MOST_EFFECTS);
        // That the fallen lie on the ground goes without saying.
        let effects = effects.filter(|label| standing.is_some() || ***label != *"prone");
        notes.extend(effects.map(|label| glossary::effect_name(lang, label).into()));
        tags.extend(notes.into_iter().map(|note| (note, theme.note)));
        let warnings = standing.map(|numbers| in_the_fight(numbers, lang)).unwrap_or_default();
        tags.extend(warnings.into_iter().map(|warning| (warning, theme.warning)));
        let side = row.side.as_ref().filter(|_| !row.is_in_party);
        tags.extend(side.map(|side| (glossary::SIDES.name(lang, side).into(), theme.note)));
        tags.extend(
            row.known_as.as_ref().map(|name| (say!(lang, "tag-known-as", name), theme.note)),
        );
        let urgent = tags.len();
        let opponent = standing.and_then(|numbers| numbers.opponent.as_ref());
        tags.extend(opponent.map(|name| (format!("→{name}"), theme.faint)));

        let fitting = count_that_fit(&tags, room);
        let rest = tags.split_off(fitting);
        let shows_the_opponent = fitting > urgent;
        Self { shows_the_opponent, first: tags, rest: if fitting < urgent { rest } else { vec![] } }
    }
}

/// How many of the first tags fit whole.
pub fn count_that_fit(tags: &[Tag], room: usize) -> usize {
    let mut left = room + SEPARATOR.len();
    let fits = |(text, _): &&Tag| {
        let after = left.checked_sub(width(text) + SEPARATOR.len());
        left = after.unwrap_or(0);
        after.is_some()
    };
    tags.iter().take_while(fits).count()
}

/// Each row's tags, worded again only when the row or its room has changed.
#[derive(Default)]
pub struct TagCache(BTreeMap<CharacterId, (CharacterRow, usize, Rc<Tags>)>);

impl TagCache {
    pub fn of(&mut self, row: &CharacterRow, room: usize, lang: Lang, theme: &Theme) -> Rc<Tags> {
        if let Some((its_row, its_room, tags)) = self.0.get(&row.id)
            && (its_row, *its_room) == (row, room)
        {
            return tags.clone();
        }
        let tags = Rc::new(Tags::new(row, room, lang, theme));
        self.0.insert(row.id, (row.clone(), room, tags.clone()));
        tags
    }
}
