//! The grammar of FUDGE's own commands.

pub mod key_values;

use super::{care, characters, dice};
use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError, Rewording,
        key_values::KeyValue,
        reading::{
            groups::{LIVING, STANDING, begins_a_name},
            manner::{Armament, weapon_for_the_verb},
            names, notation,
            parser::{Parse, Parser},
            picking::Noun,
            sentence,
            slips::is_a_slip_for,
            words::{Word, unquote},
        },
    },
    narrate::{fudge::glossary, glossary::Glossary, message, message_id},
    rules::{
        self, Amount, CharacterId, Level, Modifier, Text,
        fudge::{
            Ability, Action, Attack, BodyPart, Defence, Flank, Opposition, Profile, Severity, Side,
            Trait, Treat, in_hand, weapons_at_hand,
        },
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("roll бросок кинуть", message_id!("command-fudge-roll"), roll)
        .said(sentence::ROLLS)
        .keywords(&[Keyword::Or, Keyword::Hard, Keyword::Vs, Keyword::On, Keyword::And]),
    CommandSpec::new("attack атака", message_id!("command-fudge-attack"), attack)
        .said(sentence::ATTACKS)
        .keywords(ATTACK_KEYWORDS)
        .offered_after_odds(),
    CommandSpec::new("engage схватка", message_id!("command-fudge-engage"), engage),
    CommandSpec::new("disengage разойтись", message_id!("command-fudge-disengage"), disengage),
    CommandSpec::new("damage урон ущерб", message_id!("command-fudge-damage"), damage)
        .said(sentence::TAKES),
    CommandSpec::new("heal исцелить", message_id!("command-fudge-heal"), heal),
    CommandSpec::new("treat лечить", message_id!("command-fudge-treat"), treat)
        .said(sentence::TREATS)
        .keywords(&[Keyword::Healer, Keyword::With, Keyword::Themselves])
        .offered_after_odds(),
    CommandSpec::new("herb трава", message_id!("command-fudge-herb"), herb),
    CommandSpec::new("hard сложные сложный", message_id!("command-fudge-hard"), hard),
    CommandSpec::new("weapon оружие", message_id!("command-fudge-weapon"), characters::weapon),
    CommandSpec::new("rule правило", message_id!("command-fudge-rule"), characters::rule),
];

const HERB: Noun = Noun { wanted: message_id!("want-herb"), unknown: message_id!("unknown-herb") };

const ATTACK_KEYWORDS: &[Keyword] = {
    use Keyword::{Arm, At, Defence, Head, Leg, Onto, OutOf, Unaware, Vs, With};
    &[With, OutOf, At, Onto, Head, Arm, Leg, Unaware, Vs, Defence]
};

/// The words that end a trait's name.
const STOPS: &[Keyword] = &[
    Keyword::Or,
    Keyword::Hard,
    Keyword::Vs,
    Keyword::With,
    Keyword::At,
    Keyword::Defence,
    Keyword::Unaware,
];

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        rules::Action::Fudge(action).into()
    }
}

fn level(parser: &mut Parser, word: Option<Word>) -> Parse<Option<Level>> {
    let lang = parser.lang;
    parser.offer(|| glossary::LADDER.map(|term| term.name(lang).into()));
    parser.read_word(word, notation::level)
}

/// A name that is no trait's is a skill that the character lacks, if it is in quotes or is one word
/// that is like no other.
fn skill(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Text> {
    parser.offer_traits(who, str::to_owned);
    let word = parser.phrase(STOPS, message_id!("want-ability"))?;
    if let Some(key) = parser.find_trait(who, &word)? {
        return Ok(key);
    }
    if word.quoted {
        return Ok((*word.text).into());
    }
    let mut near = parser.traits_like(who, &word.text);
    let levels = glossary::LADDER.iter().map(|term| term.name(parser.lang));
    near.extend(levels.filter(|level| is_a_slip_for(&word.text, level)).map(String::from));
    let is_one_word = !word.text.contains(' ');
    if is_one_word && near.is_empty() && parser.game.named(&word.text).is_none() {
        return Ok((*word.text).into());
    }
    let lang = parser.lang;
    let text =
        message!("doubt-skill", text = word.text).did_you_mean(near.first().map(String::as_str));
    // The last word may be a difficulty, with no "vs" before it.
    let last =
        Word::all(&parser.line[..word.at.end], word.at.start).last().filter(|_| !is_one_word);
    let difficulty = last.filter(|last| notation::level(&last.text).is_some()).map(|last| {
        Rewording::new(last.at.start..last.at.start, format!("{} ", Keyword::Vs.name(lang)))
    });
    Err(ParseError::new(text, word.at)
        .reworded(difficulty)
        .suggesting(near)
        .suggesting([format!("\"{}\"", word.text)]))
}

fn ability(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Ability> {
    parser.offer_traits(who, str::to_owned);
    if let Some(level) = level(parser, parser.peek_term())? {
        return Ok(Ability::Level(level));
    }
    if parser.sees(&[Keyword::Vs]) {
        return Err(parser.wanted(message_id!("want-ability")));
    }
    let key = skill(parser, who)?;
    let mut hard = parser.keyword(Keyword::Hard);
    let or = parser.keyword(Keyword::Or).then(|| skill(parser, who)).transpose()?;
    hard |= parser.keyword(Keyword::Hard);
    Ok(Ability::Trait { key, or, hard, nearest: None })
}

/// Whether a level stands here with no character before it.
fn sees_a_level(parser: &Parser) -> bool {
    !parser.sees_a_name()
        && parser.peek_term().is_some_and(|word| notation::level(&word.text).is_some())
}

fn side_of(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Side> {
    Ok(Side {
        who,
        ability: ability(parser, who)?,
        modifier: parser.modifiers(Modifier::default())?,
    })
}

fn roll(parser: &mut Parser) -> Parse<Command> {
    if let Some(dice) = dice::plain(parser)? {
        return Ok(dice.into());
    }
    level(parser, None)?;
    if sees_a_level(parser) {
        return Ok(roll_for(parser, None)?.into());
    }
    let those = parser.groups_before(begins_a_name, STANDING)?;
    parser.for_each(&those, |parser, who| roll_for(parser, Some(who)).map(rules::Action::Fudge))
}

fn roll_for(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Action> {
    let side = side_of(parser, who)?;
    let is_opposed =
        parser.keyword(Keyword::Vs) || parser.sees_a_difficulty() && parser.keyword(Keyword::On);
    let against = if !is_opposed {
        Opposition::None
    } else if sees_a_level(parser) {
        level(parser, parser.peek())?
            .map(Opposition::Level)
            .ok_or_else(|| parser.wanted(message_id!("want-level")))?
    } else {
        level(parser, None)?;
        let (who, ability) = parser.owner_and(|parser, who| ability(parser, Some(who)))?;
        Opposition::Side(Side {
            who: Some(who),
            ability,
            modifier: parser.modifiers(Modifier::default())?,
        })
    };
    Ok(Action::Roll { side, against })
}

fn attack(parser: &mut Parser) -> Parse<Command> {
    let attacker = parser.attacker()?;
    let mut weapon = None;
    parser.details_before_the_target(|parser| parser.weapon_of_attack(attacker, &mut weapon))?;
    let defender = parser.target(attacker)?;
    let target_end = parser.position;
    let mut attack = Attack {
        attacker,
        defender,
        weapon,
        modifier: Modifier::default(),
        defence_modifier: Modifier::default(),
        aim: None,
        flank: None,
        defence: Defence::Usual,
    };
    loop {
        let start = parser.next_start();
        if parser.keyword(Keyword::At) || parser.unlisted_keyword(Keyword::Onto) {
            if let Some(article) = parser.peek().filter(|word| word.is("the")) {
                parser.take(article);
            }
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
    Ok(Action::Attack(attack).into())
}

fn engage(parser: &mut Parser) -> Parse<Command> {
    let target = parser.character()?;
    let foes = parser.groups_until(&[], STANDING)?;
    Ok(Action::Engage { target, foes }.into())
}

fn disengage(parser: &mut Parser) -> Parse<Command> {
    Ok(Action::Disengage(parser.character()?).into())
}

fn points(text: &str) -> notation::Read<Amount> {
    notation::amount(text).filter(|amount| !matches!(amount, Ok(Amount { track: Some(_), .. })))
}

fn wound(text: &str) -> Option<Severity> {
    let index = glossary::WOUNDS
        .iter()
        .position(|term| names::is_called(text, term.id, Glossary(&[&glossary::WOUNDS])))?;
    Some(Severity::ALL[index])
}

fn damage(parser: &mut Parser) -> Parse<Command> {
    let state = &parser.game.fudge;
    let named =
        |text: &str| Some(Ok(Amount { size: state.least_damage(wound(text)?), track: None }));
    let (who, amount) = care::harm(parser, message_id!("want-points"), LIVING, |text| {
        points(text).or_else(|| named(text))
    })
    .map_err(|error| {
        let typed = &parser.line[error.at.clone()];
        let wounds = glossary::WOUNDS.iter().flat_map(|term| [term.name(parser.lang), term.id]);
        let near: Vec<_> = wounds.filter(|wound| is_a_slip_for(typed, wound)).take(1).collect();
        error.suggesting(near)
    })?;
    Ok(rules::Action::Damage { who, amount }.into())
}

fn heal(parser: &mut Parser) -> Parse<Command> {
    let start = parser.position;
    let levels = care::heal(parser, points);
    if levels.is_ok() {
        return levels;
    }
    parser.position = start;
    match care::harm(parser, message_id!("want-healing"), LIVING, |text| wound(text).map(Ok)) {
        Ok((who, wound)) => Ok(Action::Mend { who, wound }.into()),
        Err(_) => levels,
    }
}

fn herb_named(parser: &mut Parser) -> Parse<Text> {
    // Completion offers those in stock first.
    let mut herbs: Vec<_> = parser.game.fudge.herbs.iter().collect();
    herbs.sort_by_key(|herb| herb.doses == Some(0));
    parser.pick(&parser.keys(herbs.iter().map(|herb| &*herb.name), glossary::HERBS), HERB)
}

fn treat(parser: &mut Parser) -> Parse<Command> {
    let (patient, healer) = care::patient_and_healer(parser, Trait::Medicine.id())?;
    let before = parser.modifiers(Modifier::default())?;
    // In a sentence the herb needs no keyword: «лечит Стрелка Лесной травкой».
    let has_a_herb = parser.keyword(Keyword::With) || parser.is_a_sentence() && !parser.is_done();
    let herb = has_a_herb.then(|| herb_named(parser)).transpose()?;
    Ok(Action::Treat(Treat { patient, healer, herb, modifier: parser.modifiers(before)? }).into())
}

/// A herb that is in stock, in any case, or else the name of a new one. Only a line that gives a
/// level can make a new one, so any other may abbreviate.
fn herb_to_change(parser: &mut Parser) -> Parse<Text> {
    let mut ahead = parser.scratch();
    let gives_a_level = Word::all(parser.line, parser.position)
        .any(|word| Keyword::Level.is(&KeyValue::of(&word).key));
    if let Ok(herb) = herb_named(&mut ahead) {
        let typed = unquote(&parser.line[parser.position..ahead.position]);
        if !gives_a_level || names::is_called(&typed, &herb, glossary::HERBS) {
            return herb_named(parser);
        }
    }
    characters::new_name(parser)
}

fn herb(parser: &mut Parser) -> Parse<Command> {
    if parser.is_done() {
        herb_named(parser)?;
    }
    let name = herb_to_change(parser)?;
    let lang = parser.lang;
    let stock = &parser.game.fudge.herbs;
    let keys = crate::command::key_values::keywords(key_values::HERB_KEYS);
    let (herb, more) = characters::from_fields(parser, &keys, |given| {
        let (steps, others): (Vec<_>, Vec<_>) =
            given.iter().cloned().partition(key_values::counts_doses);
        let more = steps.last().map(key_values::more_doses).transpose()?;
        Ok((key_values::herb(lang, stock, &name, &others)?, more))
    })?;
    let Some(by) = more else { return Ok(Action::Herb(herb).into()) };
    if stock.iter().any(|old| old.name == herb.name && old.doses.is_none()) {
        let herb = glossary::HERBS.name(lang, &herb.name);
        let steps =
            Word::all(parser.line, 0).filter(|word| key_values::counts_doses(&KeyValue::of(word)));
        let at = steps.last().map(|word| word.at).unwrap_or_default();
        let counted = format!("{}={}", Keyword::Doses.name(lang), by.abs());
        return Err(
            ParseError::new(message!("doubt-uncounted-herb", herb), at).suggesting([counted])
        );
    }
    Ok(Action::Restock { herb, by }.into())
}

/// Each word is a skill, unless commas divide them.
fn hard(parser: &mut Parser) -> Parse<Command> {
    if parser.is_done() {
        return Err(parser.wanted(message_id!("want-trait")));
    }
    let (text, _) = parser.take_rest();
    let skills: Vec<_> = if text.contains(',') {
        text.split(',').map(unquote).filter(|skill| !skill.is_empty()).collect()
    } else {
        Word::all(text, 0).map(|word| word.text).collect()
    };
    let narrator = parser.narrator();
    Ok(Action::Hard(
        skills.iter().map(|skill| crate::command::key_values::trait_key(narrator, skill)).collect(),
    )
    .into())
}
