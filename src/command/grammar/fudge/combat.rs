//! The grammar of combat.

use super::checks::ability;
use crate::{
    command::{
        Command, CommandSpec, Keyword, Rewording,
        grammar::{
            bonuses::offer_bonuses,
            characters,
            together::{self, ReadTarget},
        },
        quote,
        reading::{
            groups::STANDING,
            manner::{Armament, weapon_for_the_verb},
            notation,
            parser::{Parse, Parser},
        },
    },
    narrate::{glossary, message_id, say},
    rules::{
        self, CharacterId, Level, Modifier, Text,
        fudge::{
            Attack, BodyPart, Defence, Flank, Profile, Trait, chosen_weapon, combat::Action,
            in_hand, weapons_at_hand,
        },
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("attack атака", message_id!("command-fudge-attack"), |parser| {
        together::attack(parser, attack)
    })
    .keywords(ATTACK_KEYWORDS)
    .offered_after_odds(),
    CommandSpec::new("engage схватка", message_id!("command-fudge-engage"), engage),
    CommandSpec::new("disengage разойтись", message_id!("command-fudge-disengage"), disengage),
    CommandSpec::new("weapon оружие", message_id!("command-fudge-weapon"), characters::weapon),
];

const ATTACK_KEYWORDS: &[Keyword] = {
    use Keyword::{Arm, At, Damage, Defence, Head, Leg, Onto, OutOf, Unaware, Vs, With};
    &[With, OutOf, At, Onto, Head, Arm, Leg, Unaware, Vs, Defence, Damage]
};

const BODY_WORDS: &[Keyword] =
    &[Keyword::Head, Keyword::Arm, Keyword::Leg, Keyword::Left, Keyword::Right];

fn attack(parser: &mut Parser, attacker: CharacterId, target: ReadTarget) -> Parse<rules::Action> {
    let mut weapon = None;
    parser.details_before_the_target(|parser| parser.weapon_of_attack(attacker, &mut weapon))?;
    let defender = target(parser)?;
    let target_end = parser.position;
    let mut attack = Attack {
        attacker,
        defender,
        weapon,
        modifier: Modifier::default(),
        defence_modifier: Modifier::default(),
        damage: 0,
        aim: None,
        flank: None,
        defence: Defence::Usual,
    };
    loop {
        let start = parser.next_start();
        // In a sentence the part may follow its owner: "slashes the ogre's arm", «рубит лешему руку».
        let is_the_targets =
            parser.is_a_sentence() && parser.position == target_end && parser.sees(BODY_WORDS);
        if parser.keyword(Keyword::At) || parser.unlisted_keyword(Keyword::Onto) || is_the_targets {
            attack.flank =
                parser.any_of(&[(Keyword::Left, Flank::Left), (Keyword::Right, Flank::Right)]);
            let parts = [
                (Keyword::Arm, Some(BodyPart::Arm)),
                (Keyword::Leg, Some(BodyPart::Leg)),
                (Keyword::Head, Some(BodyPart::Head)),
                (Keyword::Body, None),
            ];
            attack.aim =
                parser.one_of(if attack.flank.is_some() { &parts[..2] } else { &parts })?;
            parser.only_once(Keyword::At, start)?;
        } else if parser.keyword(Keyword::Unaware) {
            match attack.defence {
                Defence::Usual => attack.defence = Defence::Unaware(Level::POOR),
                Defence::Unaware(_) => {}
                Defence::Trait(_) => return Err(parser.stray_from(start)),
            }
            parser.only_once(Keyword::Unaware, start)?;
        } else if parser.keyword(Keyword::Vs) {
            let level = parser.read_word(parser.peek(), notation::level)?;
            attack.defence = match (level, &attack.defence) {
                (Some(level), _) => Defence::Unaware(level),
                // The unaware roll no trait.
                (None, Defence::Unaware(_)) => return Err(parser.stray_from(start)),
                (None, _) => Defence::Trait(ability(parser, Some(defender))?),
            };
            parser.only_once(Keyword::Vs, start)?;
        } else if parser.keyword(Keyword::Defence) {
            let by = parser.number()?;
            parser.add_modifier(&mut attack.defence_modifier, by)?;
        } else if parser.keyword(Keyword::Damage) {
            // A bare number may be meant as the whole damage.
            if !parser.bare_modifier(&mut attack.damage)? {
                let plus = parser.next_start()..parser.next_start();
                let error = parser.wanted(message_id!("want-signed-damage"));
                return Err(error.reworded([Rewording::new(plus, "+")]));
            }
            parser.only_once(Keyword::Damage, start)?;
        } else if !parser.weapon_of_attack(attacker, &mut attack.weapon)?
            && !parser.modifier(&mut attack.modifier)?
        {
            break;
        }
    }
    if let (None, Some(attacker)) = (&attack.weapon, parser.game.character(attacker)) {
        let armament =
            |(name, profile): (Text, Profile)| Armament { name, is_ranged: Some(profile.ranged) };
        let all: Vec<_> = weapons_at_hand(attacker).into_iter().map(armament).collect();
        attack.weapon =
            weapon_for_the_verb(parser, &armament(in_hand(attacker)), &all, target_end)?;
    }
    if let Some(attacker) = parser.game.character(attacker)
        && let Ok((weapon, skill, _)) = chosen_weapon(attacker, attack.weapon.as_ref())
    {
        offer_bonuses(parser, Some(attacker.id), &[&weapon, &skill, Trait::Attack.id()]);
    }
    warn_of_an_unused_skill(parser, &attack);
    Ok(Action::Attack(attack).into())
}

/// A sheet may have Fencing and a sword, and nothing that ties the two together.
fn warn_of_an_unused_skill(parser: &mut Parser, attack: &Attack) {
    let Some(attacker) = parser.game.character(attack.attacker) else { return };
    let Ok((weapon, skill, _)) = chosen_weapon(attacker, attack.weapon.as_ref()) else { return };
    let (narrator, sheet) = (parser.narrator(), &attacker.sheet);
    let is_their_own = |key: &Text| {
        parser.game.system.facts().is_a_skill(sheet, key)
            && glossary::traits(narrator.system).by_id(key).is_none()
    };
    if *skill == *Trait::Attack.id()
        && sheet.key(&skill).is_none()
        && sheet.weapon(&weapon).is_some()
        && sheet.traits.iter().any(|(key, _)| is_their_own(key))
    {
        let (who, weapon) = (quote(&attacker.name), quote(narrator.weapon_name(&weapon)));
        parser.caution(say!(parser.lang, "warn-weapon-has-no-skill", who, weapon));
    }
}

fn engage(parser: &mut Parser) -> Parse<Command> {
    let target = parser.character()?;
    let foes = parser.groups_until(&[], STANDING)?;
    Ok(Action::Engage { target, foes }.into())
}

fn disengage(parser: &mut Parser) -> Parse<Command> {
    Ok(Action::Disengage(parser.character()?).into())
}
