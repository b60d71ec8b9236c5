//! The grammar of `bonus`, and the situational bonuses that Tab offers in a roll.

use super::sheets::change_sheets;
use crate::{
    command::{
        Command, Keyword, ParseError,
        reading::{
            groups::ANYONE,
            names::{self, Found},
            parser::{Parse, Parser},
            words::quote,
        },
    },
    narrate::{glossary, message, message_id, shadowrun::glossary::BONUS_TARGETS},
    rules::{Bonus, Change, CharacterId, Sheet, System, Text},
};

pub fn bonus(parser: &mut Parser) -> Parse<Command> {
    change_sheets(
        parser,
        |parser| parser.group(ANYONE),
        |parser, sheet| {
            parser.offer(|| sheet.extras.bonuses.iter().map(|bonus| quote(&bonus.name)));
            let label = parser.phrase(&[Keyword::Towards], message_id!("want-bonus-name"))?;
            let name = Text::from(&*label.text);
            name.check_as_name().map_err(|why| ParseError::new(why.into(), label.at))?;
            let mut dice = 0;
            let no_amount = parser.wanted(message_id!("want-bonus"));
            if !parser.bare_modifier(&mut dice)? || dice == 0 {
                return Err(no_amount);
            }
            parser.require(Keyword::Towards)?;
            let to = target(parser, sheet)?;
            let is_situational = parser.keyword(Keyword::Situational);
            Ok(vec![Change::Bonus(Bonus { name, to, dice, is_situational })])
        },
    )
}

/// What a bonus is to. A name that is nothing known needs quotes, since no roll would ever find it.
fn target(parser: &mut Parser, sheet: &Sheet) -> Parse<Text> {
    let system = parser.game.system;
    let traits = glossary::traits(system);
    let on_the_sheet = sheet.traits.iter().map(|(key, _)| &**key);
    let weapons = sheet.weapons.iter().map(|weapon| &*weapon.name);
    let rolled = glossary::rolled_traits(system).terms().map(|term| term.id);
    let mut choices = parser.keys(on_the_sheet.chain(weapons).chain(rolled), traits);
    choices.extend(match system {
        System::Fudge => parser.keys(["initiative"], traits),
        System::Shadowrun => parser.keys(BONUS_TARGETS.terms().map(|term| term.id), BONUS_TARGETS),
    });
    parser.offer_names(&choices);
    let word = parser.phrase(&[Keyword::Situational], message_id!("want-trait"))?;
    if let Some(Found::One(whole)) = names::find_whole(&word.text, &choices) {
        return Ok(whole.value.clone());
    }
    if let Some(key) = parser.find_trait(None, &word)? {
        return Ok(key);
    }
    match names::find_spoken(&word.text, &choices) {
        _ if word.quoted => Ok(word.text.as_str().into()),
        Found::One(choice) => Ok(choice.value.clone()),
        Found::Several(several) => Err(Parser::ambiguous(&word.text, word.at, &several)),
        Found::None { nearest } => {
            let nearest = nearest.map(|choice| &*choice.shown);
            let text = message!("doubt-bonus-target", text = word.text).did_you_mean(nearest);
            let as_it_stands = format!("\"{}\"", word.text);
            Err(ParseError::new(text, word.at)
                .suggesting(nearest.map(quote))
                .suggesting([as_it_stands]))
        }
    }
}

pub fn as_a_modifier(bonus: &Bonus) -> String {
    format!("{:+} \"{}\"", bonus.dice, bonus.name.replace('"', ""))
}

/// Offers the situational bonuses to any of these, as named modifiers, but for those that count
/// already or have been typed.
pub fn offer_bonuses(parser: &mut Parser, who: Option<CharacterId>, keys: &[&str]) {
    let Some(sheet) = parser.sheet(who) else { return };
    let line = parser.line;
    parser.offer(|| {
        let (situational, permanent): (Vec<&Bonus>, Vec<_>) = keys
            .iter()
            .flat_map(|key| sheet.extras.bonuses_to(key))
            .partition(|bonus| bonus.is_situational);
        let open = situational
            .into_iter()
            .filter(|bonus| permanent.iter().all(|counted| counted.name != bonus.name));
        open.map(as_a_modifier).filter(|modifier| !line.contains(modifier)).collect::<Vec<_>>()
    });
}
