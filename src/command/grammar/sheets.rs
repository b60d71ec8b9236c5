//! The grammar of mending a sheet: `unset`, `about` and `rename`.

use super::{
    characters::{lone_template, template},
    time,
};
use crate::{
    command::{
        Command, Keyword, ParseError,
        reading::{
            groups::{ANYONE, begins_a_name},
            names::Choice,
            parser::{Parse, Parser},
            picking::Noun,
            words::{Word, quote, unquote},
        },
    },
    narrate::{Narrator, glossary::Term, message, message_id, russian},
    rules::{
        Action, Change, CharacterId, Name, Sheet, SheetItem, SheetNote, Text,
        text::{fold, same, split_number},
    },
};

const ITEM: Noun = Noun { wanted: message_id!("want-item"), unknown: message_id!("unknown-item") };

/// `rename Ann to Anna`, «переименовать Аню в Анну».
const TO: [Keyword; 2] = [Keyword::To, Keyword::Into];

/// Reads a template's name or else `those` characters, and then with `read` what is done to each sheet.
pub(super) fn change_sheets(
    parser: &mut Parser,
    those: impl FnOnce(&mut Parser) -> Parse<Vec<CharacterId>>,
    read: impl Fn(&mut Parser, &Sheet) -> Parse<Vec<Change>>,
) -> Parse<Command> {
    if let Some(model) = lone_template(parser) {
        let changes = read(parser, &model.sheet)?;
        return template(parser, model.name.clone(), None, changes);
    }
    let those = those(parser)?;
    parser.for_each(&those, |parser, who| {
        let sheet = parser.sheet(Some(who)).cloned().unwrap_or_default();
        Ok(Action::Set { who, changes: read(parser, &sheet)? })
    })
}

/// What is on a sheet, by name. A FUDGE sheet often has a sword and a skill with it, so a name that
/// two things share is followed by its kind: `Sword (weapon)`.
fn item_choices(narrator: Narrator, sheet: &Sheet) -> Vec<Choice<SheetItem>> {
    let items = sheet.items();
    let names: Vec<_> = items.iter().map(|item| narrator.item_name(item)).collect();
    let folded: Vec<_> = names.iter().map(|name| fold(name)).collect();
    let choice = |(index, item): (usize, &SheetItem)| {
        if folded.iter().filter(|other| **other == folded[index]).count() > 1 {
            let shown = format!("{} ({})", names[index], narrator.lang.item_kind(item));
            return Choice::new(item.clone(), &shown, [names[index]]);
        }
        let term = narrator.item_glossary(item).by_id(item.name());
        Choice::new(item.clone(), names[index], term.into_iter().flat_map(Term::spellings))
    };
    items.iter().enumerate().map(choice).collect()
}

/// What `unset` and `rename` call something on a sheet.
pub fn item_as_typed(narrator: Narrator, sheet: &Sheet, item: &SheetItem) -> String {
    let choice = item_choices(narrator, sheet).into_iter().find(|choice| choice.value == *item);
    quote(&choice.map(|choice| choice.shown).unwrap_or_default())
}

pub fn unset(parser: &mut Parser) -> Parse<Command> {
    change_sheets(
        parser,
        |parser| parser.groups_before(begins_a_name, ANYONE),
        |parser, sheet| {
            let choices = item_choices(parser.narrator(), sheet);
            let mut changes = vec![];
            while changes.is_empty() || !parser.is_done() {
                parser.skip_and();
                let change = Change::Erase(parser.pick(&choices, ITEM)?);
                if !changes.contains(&change) {
                    changes.push(change);
                }
            }
            parser.offer_names(&choices);
            Ok(changes)
        },
    )
}

/// The label is one word, or several in quotes. A colon may follow it.
fn note_label(parser: &mut Parser, sheet: &Sheet) -> Parse<Text> {
    parser.offer(|| sheet.notes.iter().map(|note| quote(&note.label)));
    let word = parser.word(message_id!("want-note-label"))?;
    let label = word.text.trim_end_matches(':');
    Ok(sheet.note(label).map_or(label.into(), |note| note.label.clone()))
}

pub fn about(parser: &mut Parser) -> Parse<Command> {
    change_sheets(
        parser,
        |parser| parser.group(ANYONE),
        |parser, sheet| {
            let label = note_label(parser, sheet)?;
            let start = parser.next_start();
            let text = time::text(parser)?;
            let is_a_declension = Name::DECLENSION.iter().any(|known| same(known, &label));
            if is_a_declension && text.split(',').count() < 5 {
                let name = parser
                    .game
                    .name_in_a_sentence(parser.first_named.or(parser.listed.first().copied()));
                let with_the_name = format!("{}, {text}", split_number(&name).0.trim_end());
                let error = ParseError::new(
                    message!("bad-declension", example = russian::forms_of(&name)),
                    start..parser.position,
                );
                return Err(error.suggesting([with_the_name]));
            }
            Ok(vec![Change::Note(SheetNote { label, text })])
        },
    )
}

/// Whether the rest of the line is `THING to NEW`, and not only a new name for a character.
fn renames_an_item(parser: &Parser) -> bool {
    let words: Vec<_> = Word::all(parser.line, parser.position).collect();
    let between = words.get(1..words.len().saturating_sub(1)).unwrap_or_default();
    between.iter().any(|word| !word.quoted && TO.iter().any(|to| to.is(&word.text)))
}

fn new_name(parser: &mut Parser) -> Parse<String> {
    if parser.rest().contains(' ') {
        _ = TO.iter().any(|&to| parser.unlisted_keyword(to));
    }
    if parser.is_done() {
        return Err(parser.wanted(message_id!("want-new-name")));
    }
    Ok(unquote(parser.take_rest().0))
}

fn rename_an_item(parser: &mut Parser, who: CharacterId) -> Parse<Action> {
    let narrator = parser.narrator();
    let sheet = parser.sheet(Some(who)).cloned().unwrap_or_default();
    let item = parser.pick(&item_choices(narrator, &sheet), ITEM)?;
    let name = narrator.item_glossary(&item).key(&new_name(parser)?).into();
    Ok(Action::Set { who, changes: vec![Change::Relabel(item, name)] })
}

/// The members of a squad keep their numbers.
pub fn rename(parser: &mut Parser) -> Parse<Command> {
    if let Some(model) = lone_template(parser) {
        let text = message!("bad-template-renamed", name = model.name);
        return Err(ParseError::new(text, 0..parser.position));
    }
    let those = parser.group(ANYONE)?;
    if renames_an_item(parser) {
        return parser.for_each(&those, rename_an_item);
    }
    let follows_into = parser.sees(&[Keyword::Into]) && parser.rest().contains(' ');
    let start = parser.next_start();
    let new = new_name(parser)?;
    // In «переименовать Аню в Анну» the new name is in the accusative.
    let is_as_it_stands = !follows_into || parser.line[start..].contains(['"', '«']);
    if let Some(meant) = russian::nominative_of_an_object(&new).filter(|_| !is_as_it_stands) {
        let error = ParseError::new(
            message!("doubt-accusative", name = new, meant),
            start..parser.position,
        );
        return Err(error.suggesting([quote(&meant), quote(&new)]));
    }
    parser.for_each(&those, |parser, who| {
        let old = parser.game.name(Some(who));
        let number = if those.len() > 1 { split_number(&old).1 } else { "" };
        let name = format!("{new} {number}");
        Ok(Action::Set { who, changes: vec![Change::Name(name.trim().into())] })
    })
}
