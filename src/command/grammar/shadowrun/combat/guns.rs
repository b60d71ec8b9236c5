//! The grammar of attacks, and of what a shooter does between them.

use super::{areas::victims_at_a_distance, unarmed::offer_a_weapon};
use crate::{
    command::{
        Command, Keyword, ParseError, Rewording,
        grammar::{bonuses::offer_bonuses, characters, field, together::ReadTarget},
        key_values::{self, Keys},
        quote,
        reading::{
            groups::{STANDING, STANDING_IN_THE_FIGHT},
            manner::{Armament, weapon_for_the_verb},
            names::Choice,
            notation,
            parser::{Parse, Parser},
            picking::Noun,
            words::Word,
        },
    },
    narrate::{glossary, message, message_id, shadowrun::glossary::AMMUNITION},
    rules::{
        self, CharacterId,
        shadowrun::{
            Ammunition, Attack, Conditions, Cover, Fire, Reload, Weapon, all_weapons,
            chosen_weapon, combat::Action,
        },
    },
};

pub const FIRES: [(Keyword, Fire); 4] = [
    (Keyword::Burst, Fire::Burst),
    (Keyword::LongBurst, Fire::Long),
    (Keyword::Auto, Fire::Auto),
    (Keyword::Single, Fire::Single),
];

pub const ATTACK_KEYWORDS: &[Keyword] = &[
    Keyword::Burst,
    Keyword::LongBurst,
    Keyword::Auto,
    Keyword::Single,
    Keyword::Cover,
    Keyword::GoodCover,
    Keyword::Good,
    Keyword::With,
    Keyword::OutOf,
    Keyword::At,
    Keyword::On,
    Keyword::Onto,
    Keyword::Defence,
    Keyword::Dv,
    Keyword::Ap,
    Keyword::Unaware,
    Keyword::Edge,
    Keyword::And,
];

const ROUNDS: Noun =
    Noun { wanted: message_id!("want-ammunition"), unknown: message_id!("unknown-ammunition") };

pub fn attack(
    parser: &mut Parser,
    attacker: CharacterId,
    target: ReadTarget,
) -> Parse<rules::Action> {
    let mut attack = Attack { attacker, ..Attack::default() };
    parser.details_before_the_target(|parser| {
        Ok(fire(parser, &mut attack.circumstances.fire)?
            || parser.weapon_of_attack(attacker, &mut attack.weapon)?)
    })?;
    attack.defender = target(parser)?;
    let target_end = parser.position;
    while detail(parser, &mut attack)? {}
    if attack.weapon.is_none()
        && let Some(attacker) = parser.game.character(attacker)
    {
        let armament = |weapon: Weapon| Armament {
            name: weapon.name.clone(),
            is_ranged: (weapon.is_ranged() || weapon.is_melee()).then(|| weapon.is_ranged()),
        };
        let all = all_weapons(&attacker.sheet).filter(|weapon| !weapon.is_a_grenade());
        let all: Vec<_> = all.map(armament).collect();
        if let Ok(in_hand) = chosen_weapon(attacker, None) {
            attack.weapon = weapon_for_the_verb(parser, &armament(in_hand), &all, target_end)?;
        }
        // If the weapon in hand cannot do this, another may.
        let with = Keyword::With.name(parser.lang);
        let others = all_weapons(&attacker.sheet).filter(|weapon| weapon.is_a_gun());
        let others = others.map(|weapon| format!("{with} {}", quote(weapon.name)));
        parser.rewordings.extend(others.map(|words| Rewording::adding(target_end, &words)));
        offer_a_weapon(parser, attacker);
    }
    Ok(Action::Attack(attack).into())
}

/// Reads one of the things that may follow the target, if one is here.
fn detail(parser: &mut Parser, attack: &mut Attack) -> Parse<bool> {
    offer_bonuses_to(parser, attack);
    refuse_a_number_before_cover(parser)?;
    let circumstances = &mut attack.circumstances;
    if fire(parser, &mut circumstances.fire)?
        || cover(parser, &mut circumstances.cover)?
        || victims_at_a_distance(parser, &mut circumstances.bystanders)?
    {
        return Ok(true);
    }
    if let Some(distance) = distance(parser)? {
        circumstances.distance = Some(distance);
    } else if parser.keyword(Keyword::Defence) {
        let by = parser.number()?;
        parser.add_modifier(&mut attack.defence_modifier, by)?;
    } else if parser.keyword(Keyword::Dv) {
        circumstances.dv += parser.number()?;
    } else if parser.keyword(Keyword::Ap) {
        circumstances.ap += parser.number()?;
    } else if parser.keyword(Keyword::Unaware) {
        attack.unaware = true;
    } else if parser.keyword(Keyword::Edge) {
        attack.edge = true;
    } else {
        return Ok(parser.weapon_of_attack(attack.attacker, &mut attack.weapon)?
            || parser.modifier(&mut attack.modifier)?);
    }
    Ok(true)
}

fn offer_bonuses_to(parser: &mut Parser, attack: &Attack) {
    let attacker = parser.game.character(attack.attacker);
    if let Some(Ok(weapon)) =
        attacker.map(|attacker| chosen_weapon(attacker, attack.weapon.as_ref()))
    {
        let keys: Vec<&str> =
            [weapon.name].into_iter().chain(weapon.skill).map(|key| &**key).collect();
        offer_bonuses(parser, Some(attack.attacker), &keys);
    }
}

fn fire(parser: &mut Parser, chosen: &mut Fire) -> Parse<bool> {
    let start = parser.next_start();
    let sheet = parser.sheet(parser.wielder);
    // Any way of firing is understood, but only those that one of their guns has are offered.
    let is_here = |&(word, fire): &(Keyword, Fire)| {
        let mut guns = sheet.into_iter().flat_map(all_weapons).filter(|weapon| weapon.is_a_gun());
        if guns.any(|gun| fire.is_within(gun.profile.handling.modes)) {
            parser.keyword(word)
        } else {
            parser.unlisted_keyword(word)
        }
    };
    let Some((_, fire)) = FIRES.into_iter().find(is_here) else { return Ok(false) };
    if fire == Fire::Long {
        parser.unlisted_keyword(Keyword::Burst);
    }
    *chosen = fire;
    parser.rewordings.push(Rewording::dropping(start..parser.position));
    parser.only_once(Keyword::Modes, start)?;
    Ok(true)
}

/// Takes one of these words, if it is here.
pub fn preposition(parser: &mut Parser, words: &[&str]) {
    if let Some(word) = parser.peek().filter(|word| words.iter().any(|known| word.is(known))) {
        parser.take(word);
    }
}

/// `cover`, `good-cover`, `in good cover` or «за укрытием».
pub fn cover(parser: &mut Parser, chosen: &mut Cover) -> Parse<bool> {
    let start = parser.position;
    preposition(parser, &["in", "into", "behind", "в", "за"]);
    let is_good = parser.unlisted_keyword(Keyword::Good);
    let Some(cover) =
        parser.any_of(&[(Keyword::Cover, Cover::Partial), (Keyword::GoodCover, Cover::Good)])
    else {
        parser.position = start;
        return Ok(false);
    };
    *chosen = if is_good { Cover::Good } else { cover };
    parser.only_once(Keyword::Cover, start)?;
    Ok(true)
}

/// `+2 cover` may be the target's cover, which has its own dice, or a modifier of that name.
fn refuse_a_number_before_cover(parser: &Parser) -> Parse<()> {
    let mut words = Word::all(parser.line, parser.position);
    let (Some(number), Some(word)) = (words.next(), words.next()) else { return Ok(()) };
    if !number.is_signed() || word.quoted || !Keyword::Cover.is(&word.text) {
        return Ok(());
    }
    let text = message!("doubt-number-and-cover", by = number.text);
    Err(ParseError::new(text, number.at.start..word.at.end)
        .suggesting([word.text.clone(), format!("{} {}", word.text, number.text)]))
}

/// `at 25m`, «с 25 м» or `25m`, in centimetres. After `at` the unit may be left out.
pub fn distance(parser: &mut Parser) -> Parse<Option<i32>> {
    let start = parser.position;
    let is_announced = parser.keyword(Keyword::At);
    preposition(parser, &["from", "с", "на"]);
    let has_a_preposition = parser.position != start;
    let word = parser
        .peek()
        .filter(|word| !word.is_signed() && (has_a_preposition || word.text.ends_with(['m', 'м'])));
    let distance = parser.read_word(word, metres)?;
    match distance {
        Some(_) => {
            preposition(parser, &["m", "metres", "meters", "м", "метров", "метра", "метрах"]);
            parser.only_once(Keyword::Range, start)?;
        }
        None if is_announced => return Err(parser.wanted(message_id!("want-length"))),
        None => parser.position = start,
    }
    Ok(distance)
}

/// Reads a distance, and returns it in centimetres. Unlike a hex's width, it may be 0.
pub fn metres(text: &str) -> notation::Read<i32> {
    if !text.starts_with(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    if text.trim_end_matches(['m', 'м']) == "0" {
        return Some(Ok(0));
    }
    Some(field::length(text)?.map_err(|_| rules::SizeLimit::Number))
}

pub fn aim(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_until(&[], STANDING)?;
    parser.for_each(&those, |_, who| Ok(Action::Aim(who).into()))
}

pub fn run(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_until(&[], STANDING_IN_THE_FIGHT)?;
    parser.for_each(&those, |_, who| Ok(Action::Run(who).into()))
}

fn kinds_of_rounds(parser: &Parser, who: CharacterId) -> Vec<Choice<Ammunition>> {
    let choice = |kind: Ammunition| {
        let term = AMMUNITION.by_id(&kind.name);
        Choice::new(
            kind.clone(),
            AMMUNITION.name(parser.lang, &kind.name),
            term.into_iter().flat_map(glossary::Term::spellings),
        )
    };
    let mut kinds =
        parser.sheet(Some(who)).map(|sheet| sheet.extras.ammunition.clone()).unwrap_or_default();
    for common in Ammunition::common() {
        if kinds.iter().all(|own| AMMUNITION.key(&own.name) != &*common.name) {
            kinds.push(common);
        }
    }
    kinds.into_iter().map(choice).collect()
}

/// `reload Kat Alpha with APDS`, or «Кэт перезаряжает автомат бронебойными».
pub fn reload(parser: &mut Parser) -> Parse<Command> {
    let mut those = parser.group(STANDING)?;
    parser.wielder = those.first().copied();
    while !parser.sees_a_weapon() && parser.sees_a_character() {
        those.extend(parser.group(STANDING)?);
    }
    parser.for_each(&those, |parser, who| {
        let kinds = kinds_of_rounds(parser, who);
        parser.wielder = Some(who);
        let mut reload = Reload { who, weapon: None, with: None };
        let is_for_rounds = parser.sees(&[Keyword::With])
            || !parser.sees_a_weapon()
                && parser.scratch().pick(&kinds, ROUNDS).is_ok()
                && parser.scratch().weapon(who).is_err();
        if parser.is_done() {
            parser.offer_weapons(who);
        } else if !is_for_rounds {
            reload.weapon = Some(parser.weapon(who)?);
        }
        if parser.keyword(Keyword::With) || !parser.is_done() {
            reload.with = Some(parser.pick(&kinds, ROUNDS)?);
        }
        Ok(Action::Reload(reload).into())
    })
}

/// `conditions light=-3 wind=-1`, or `conditions off`.
pub fn conditions(parser: &mut Parser) -> Parse<Command> {
    const KEYS: Keys<usize> = &[(Keyword::Light, 0), (Keyword::Visibility, 1), (Keyword::Wind, 2)];
    let lang = parser.lang;
    let mut levels = [Some(0); 3];
    if !parser.keyword(Keyword::Off) {
        levels = [None; 3];
        characters::from_fields(parser, &key_values::keywords(KEYS), |given| {
            key_values::each(lang, given, KEYS, |place, field| {
                // A penalty is one with or without its minus.
                let level = |text: &str| {
                    let penalty = -notation::number(text)?.ok()?.abs();
                    Conditions::LEVELS.contains(&penalty).then_some(Ok(penalty))
                };
                levels[place] = Some(field.read(message_id!("want-condition-level"), level)?);
                Ok(())
            })
        })?;
    }
    if levels == [None; 3] {
        return Err(parser.wanted(message_id!("want-condition")));
    }
    let [light, visibility, wind] = levels;
    Ok(Action::Conditions { light, visibility, wind }.into())
}
