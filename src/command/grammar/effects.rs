//! The grammar of `effect` and `clear`.

use crate::{
    command::{
        Command, Keyword, ParseError, Rewording,
        reading::{
            groups::{self, ANYONE, LIVING, begins_a_name},
            parser::{Parse, Parser},
            picking::Noun,
            slips::is_a_slip_for,
            words::{Word, quote},
        },
    },
    narrate::{glossary, message, message_id},
    rules::{Action, CharacterId, Scope, Text, text::same},
};

pub fn effect(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(begins_a_name, LIVING)?;
    let first_word = parser.peek();
    let phrase = parser.phrase(&[Keyword::On, Keyword::For], message_id!("want-label"))?;
    if let Some(first) = first_word {
        refuse_a_name_in_the_label(parser, &first, &phrase)?;
    }
    let label: Text = glossary::EFFECTS.key(&phrase.text).into();
    let mut modifier = 0;
    let mut on = None;
    let mut lasts = None;
    let scopes = [(Keyword::Attack, Scope::Attack), (Keyword::Defence, Scope::Defence)];
    loop {
        let start = parser.position;
        let had = (on, lasts);
        // In Russian one word stands for both `on` and `for`.
        let either = parser.sees(&[Keyword::On]) && parser.sees(&[Keyword::For]);
        if parser.keyword(Keyword::On) {
            match parser.any_of(&scopes) {
                None if either => lasts = Some(parser.span(4)?),
                None => on = Some(parser.one_of(&scopes)?),
                scope => on = scope,
            }
        } else if parser.keyword(Keyword::For) {
            lasts = Some(parser.span(4)?);
        } else if !parser.bare_modifier(&mut modifier)? {
            let lay = |who| Action::Effect { who, label: label.clone(), modifier, on, lasts };
            return parser.for_each(&those, |_, who| Ok(lay(who)));
        }
        if on != had.0 {
            parser.only_once(Keyword::On, start)?;
        } else if lasts != had.1 {
            parser.only_once(Keyword::For, start)?;
        }
    }
}

/// In `effect Ann Bo bound`, Bo may be Bob or a part of the label.
fn refuse_a_name_in_the_label(parser: &Parser, first: &Word, label: &Word) -> Parse<()> {
    let is_a_whole_name = first.text.ends_with(|letter: char| letter.is_ascii_digit())
        || parser.game.named(&first.text).is_some();
    let may_be_a_name = is_a_whole_name || label.text != first.text;
    if first.quoted || !may_be_a_name || !parser.could_name_someone(first) {
        return Ok(());
    }
    let text = message!("doubt-name-in-label", name = first.text);
    let before = parser.line[..first.at.start].trim_end().len();
    let names = parser.game.characters.iter().map(|character| &*character.name);
    let meant = names.filter(|name| is_a_slip_for(&first.text, name) && !same(name, &first.text));
    Err(ParseError::new(text, label.at.clone())
        .reworded(meant.take(1).map(|name| Rewording::new(first.at.clone(), quote(name))))
        .reworded([Rewording::new(before..before, ",")])
        .suggesting([format!("\"{}\"", label.text)]))
}

/// Members of a group who lack the effect are passed over.
pub fn clear(parser: &mut Parser) -> Parse<Command> {
    let game = parser.game;
    let labels_of = |who: CharacterId| {
        let effects =
            game.character(who).into_iter().flat_map(|character| character.effects.iter());
        effects.map(|effect| &*effect.label)
    };
    let start = parser.position;
    let mut those = parser.group(ANYONE)?;
    // A label may begin with a name, and one that is on the first character wins.
    let choices = |parser: &Parser, those: &[CharacterId]| {
        parser.keys(those.iter().flat_map(|&who| labels_of(who)), glossary::NAMED_EFFECTS)
    };
    let mut label = parser.pick_rest(&choices(parser, &those), Noun::EFFECT);
    if label.is_err() {
        parser.position = start;
        those = parser.groups_before(|_| true, ANYONE)?;
        label = parser.pick_rest(&choices(parser, &those), Noun::EFFECT);
    }
    let label = label?;
    those.retain(|&who| labels_of(who).any(|own| own == &*label));
    let clear = |who| (who, Action::Clear { who, label: label.clone() });
    Ok(groups::one_or_each(those.into_iter().map(clear).collect()))
}
