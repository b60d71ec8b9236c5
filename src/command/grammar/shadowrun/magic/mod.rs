//! The grammar of spells and spirits.

pub mod spell_key_values;

use spell_key_values::SPELL_KEYS;

use super::{combat::guns, dice_tests::pools::opposition};
use crate::command::grammar::bonuses::offer_bonuses;
use crate::{
    command::{
        Command, CommandSpec, Keyword,
        grammar::{
            characters::{from_fields, new_name},
            field,
        },
        key_values::keywords,
        reading::{
            groups::{ANYONE, LIVING, add_new, begins_a_name},
            notation,
            parser::{Parse, Parser},
            picking::Noun,
            words::Word,
        },
    },
    narrate::{message, message_id, shadowrun::glossary::SPELLS},
    rules::{
        self, CharacterId, Modifier, Text,
        shadowrun::{
            BareCast, Casting, Category, Delivery, Opposition, Ratings, Spell, SpellKind,
            SpiritKind, Summoning, Trait, magic::Action,
        },
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("cast каст колдовать", message_id!("command-shadowrun-cast"), cast)
        .keywords(KEYWORDS)
        .offered_after_odds(),
    CommandSpec::new(
        "release отпустить dismiss",
        message_id!("command-shadowrun-release"),
        release,
    ),
    CommandSpec::new("counter контрмагия", message_id!("command-shadowrun-counter"), counter),
    CommandSpec::new("summon призвать призыв", message_id!("command-shadowrun-summon"), summon)
        .keywords(KEYWORDS)
        .offered_after_odds(),
    CommandSpec::new("spell заклинание", message_id!("command-shadowrun-spell"), spell),
];

const SPELL: Noun =
    Noun { wanted: message_id!("want-spell"), unknown: message_id!("unknown-spell") };

const SPIRIT: Noun =
    Noun { wanted: message_id!("want-spirit"), unknown: message_id!("unknown-spirit") };

pub const KEYWORDS: &[Keyword] = &[
    Keyword::Force,
    Keyword::Drain,
    Keyword::Limit,
    Keyword::Vs,
    Keyword::Edge,
    Keyword::As,
    Keyword::At,
    Keyword::On,
    Keyword::Onto,
    Keyword::With,
    Keyword::And,
    Keyword::Unaware,
    Keyword::Defence,
    Keyword::Cover,
    Keyword::GoodCover,
    Keyword::Good,
    Keyword::Themselves,
];

/// Words that lead to a spell's target, and mean nothing themselves.
const PREPOSITIONS: &[&str] = &["at", "on", "в", "во", "на", "по"];

const FORCE_IN_RUSSIAN: &[&str] = &["мощью", "силой", "мощи", "силы"];

fn cast(parser: &mut Parser) -> Parse<Command> {
    let lang = parser.lang;
    let who = parser.character_for(|| message!("ask-caster"))?;
    let mut ahead = Word::all(parser.line, parser.position);
    let is_unnamed = ahead.next().is_some_and(|word| !word.quoted && Keyword::Force.is(&word.text))
        && ahead.next().is_none_or(|word| word.is_arithmetic());
    if is_unnamed {
        return bare_cast(parser, who);
    }
    let spell = spell_of(parser, who)?;
    let mut casting = Casting { who, spell: spell.name.clone(), ..Casting::default() };
    if spell.combat().is_some() {
        parser.offer_targets(who);
    }
    loop {
        if !parser.sees_a_name() && detail(parser, &spell, &mut casting)? {
            continue;
        }
        if parser.is_done() {
            break;
        }
        add_new(&mut casting.targets, targets(parser, &spell, who)?);
    }
    if casting.targets.is_empty() && casting.at.is_none() {
        parser.offer_names(&parser.character_names());
        parser.offer_groups();
        if spell.combat().is_some() {
            return Err(parser
                .unanswered(message!("ask-spell-target", spell = SPELLS.name(lang, &spell.name))));
        }
    }
    if casting.force == 0 {
        return Err(parser.unanswered(message!("ask-force")));
    }
    offer_bonuses(
        parser,
        Some(who),
        &[Trait::Spellcasting.id(), spell.category.map_or("", Category::id), &spell.name],
    );
    Ok(Action::CastSpell(casting).into())
}

fn targets(parser: &mut Parser, spell: &Spell, caster: CharacterId) -> Parse<Vec<CharacterId>> {
    if !parser.sees_a_name() {
        parser.skip_and();
        guns::preposition(parser, PREPOSITIONS);
    }
    if spell.combat().is_some() {
        parser.others(caster, LIVING)
    } else if parser.unlisted_keyword(Keyword::Themselves) {
        Ok(vec![caster])
    } else {
        parser.group(LIVING)
    }
}

/// The caster's own come first.
fn spell_of(parser: &mut Parser, who: CharacterId) -> Parse<Spell> {
    let sheet = parser.sheet(Some(who));
    let own = sheet.into_iter().flat_map(|sheet| &sheet.extras.spells).map(|spell| &*spell.name);
    let own = parser.keys(own, SPELLS);
    let names = own.iter().map(|choice| &*choice.value).chain(SPELLS.terms().map(|term| term.id));
    let all = parser.keys(names, SPELLS);
    // An abbreviation that fits several spells means the one that is their own.
    let is_unclear = parser.scratch().pick(&all, SPELL).is_err();
    let choices =
        if is_unclear && parser.scratch().pick(&own, SPELL).is_ok() { &own } else { &all };
    let name = parser.pick(choices, SPELL)?;
    sheet.and_then(|sheet| Spell::known(sheet, &name)).ok_or_else(|| parser.wanted(SPELL.wanted))
}

/// `force 6`, «мощью 6» or the number alone, if that is here.
fn force(parser: &mut Parser) -> Parse<Option<i32>> {
    let start = parser.position;
    let is_force = |word: Word| {
        Keyword::Force.is(&word.text) || FORCE_IN_RUSSIAN.iter().any(|known| word.is(known))
    };
    if Word::all(parser.line, start).nth(1).is_some_and(is_force) {
        guns::preposition(parser, &["with", "at", "с"]);
    }
    if !parser.keyword(Keyword::Force) {
        guns::preposition(parser, FORCE_IN_RUSSIAN);
    }
    let is_a_number = parser
        .peek()
        .is_some_and(|word| !word.is_signed() && notation::number(&word.text).is_some());
    if parser.position == start && !is_a_number {
        return Ok(None);
    }
    let force = parser.positive()?;
    parser.only_once(Keyword::Force, start)?;
    Ok(Some(force))
}

/// `limit 6`, if that is here. A number with a sign is refused, since reagents replace the limit.
fn reagents(parser: &mut Parser) -> Parse<Option<i32>> {
    let start = parser.position;
    if !parser.keyword(Keyword::Limit) {
        return Ok(None);
    }
    if parser.peek().is_none_or(|word| word.is_signed()) {
        return Err(parser.wanted(message_id!("want-reagents")));
    }
    let reagents = parser.positive()?;
    parser.only_once(Keyword::Limit, start)?;
    Ok(Some(reagents))
}

/// Anything but a target, if it is here and this spell has a use for it.
fn detail(parser: &mut Parser, spell: &Spell, casting: &mut Casting) -> Parse<bool> {
    let combat = spell.combat();
    let is_dodged =
        combat.is_some_and(|combat| combat.delivery == Delivery::Indirect && !combat.is_area);
    let start = parser.position;
    let mut ahead = Word::all(parser.line, start).skip(1);
    if parser.sees(&[Keyword::At])
        && let Some(hex) = parser.scratch().read_word(ahead.next(), field::hex)?
    {
        parser.keyword(Keyword::At);
        parser.read_word(parser.peek(), field::hex)?;
        casting.at = Some(hex);
        parser.only_once(Keyword::At, start)?;
    } else if let Some(force) = force(parser)? {
        casting.force = force;
    } else if casting.force == 0 && parser.is_done() {
        return Ok(false);
    } else if parser.keyword(Keyword::Edge) {
        casting.edge = true;
    } else if let Some(reagents) = reagents(parser)? {
        casting.reagents = Some(reagents);
    } else if parser.keyword(Keyword::Drain) {
        casting.drain = Some(parser.number()?);
        parser.only_once(Keyword::Drain, start)?;
    } else if spell.kind == SpellKind::Other && parser.keyword(Keyword::Vs) {
        casting.against = Some(opposition(parser)?);
        parser.only_once(Keyword::Vs, start)?;
    } else if is_dodged && parser.keyword(Keyword::Unaware) {
        casting.unaware = true;
    } else if is_dodged && parser.keyword(Keyword::Defence) {
        let by = parser.number()?;
        parser.add_modifier(&mut casting.defence_modifier, by)?;
    } else {
        return Ok(is_dodged && guns::cover(parser, &mut casting.cover)?
            || parser.modifier(&mut casting.modifier)?);
    }
    Ok(true)
}

fn bare_cast(parser: &mut Parser, who: CharacterId) -> Parse<Command> {
    parser.require(Keyword::Force)?;
    let mut cast = BareCast {
        who,
        force: parser.positive()?,
        drain: 0,
        modifier: Modifier::default(),
        against: Opposition::default(),
        edge: false,
        reagents: None,
    };
    loop {
        let start = parser.position;
        if parser.keyword(Keyword::Drain) {
            cast.drain = parser.number()?;
            parser.only_once(Keyword::Drain, start)?;
        } else if parser.keyword(Keyword::Vs) {
            cast.against = opposition(parser)?;
            parser.only_once(Keyword::Vs, start)?;
        } else if parser.keyword(Keyword::Edge) {
            cast.edge = true;
        } else if let Some(reagents) = reagents(parser)? {
            cast.reagents = Some(reagents);
        } else if !parser.modifier(&mut cast.modifier)? {
            return Ok(Action::Cast(cast).into());
        }
    }
}

/// `release Moth`, `release Moth Armor` or `release Moth Armor Kat`. A spirit that is named is sent away.
fn release(parser: &mut Parser) -> Parse<Command> {
    let state = &parser.game.shadowrun;
    let characters = &parser.game.characters;
    parser.offer_first(|| {
        characters
            .iter()
            .map(|one| one.id)
            .filter(|&who| state.magic.sustained_by(who).next().is_some())
            .collect()
    });
    let who = parser.character()?;
    if let Some(spirit) = spirit_to_dismiss(parser, who) {
        parser.take_rest();
        return Ok(rules::Action::Remove(vec![spirit]).into());
    }
    let kept = parser.keys(state.magic.sustained_by(who).map(|kept| &*kept.spell), SPELLS);
    parser.offer_names(&kept);
    if parser.is_done() || kept.is_empty() {
        parser.take_rest();
        return Ok(Action::Release { who, spell: None, on: None }.into());
    }
    let spell: Text =
        parser.pick(&kept, Noun { unknown: message_id!("unknown-sustained"), ..SPELL })?;
    if !parser.sees_a_name() {
        guns::preposition(parser, &["on", "from", "на", "с"]);
    }
    let on = if parser.is_done() { None } else { Some(parser.character()?) };
    Ok(Action::Release { who, spell: Some(spell), on }.into())
}

/// The last one that the line names, if that is a spirit with no spell of its own to let go of.
fn spirit_to_dismiss(parser: &Parser, first_named: CharacterId) -> Option<CharacterId> {
    let mut rest = parser.scratch();
    let who = if rest.is_done() { first_named } else { rest.character().ok()? };
    let is_idle = parser.game.shadowrun.magic.sustained_by(who).next().is_none();
    (rest.is_done() && is_idle && parser.game.character(who)?.is_a_spirit()).then_some(who)
}

/// `counter Moth 3 Kat Rex`, or with the dice last.
fn counter(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    if parser.peek().is_none_or(|word| word.is_arithmetic()) {
        let dice = parser.positive()?;
        let those = if parser.unlisted_keyword(Keyword::Themselves) {
            vec![who]
        } else {
            parser.groups_until(&[], LIVING)?
        };
        return Ok(Action::Counter { who, dice, those }.into());
    }
    let those = parser.groups_before(|_| true, LIVING)?;
    guns::preposition(parser, &["with", "на"]);
    Ok(Action::Counter { who, dice: parser.positive()?, those }.into())
}

/// `spell Moth Improved Invisibility drain=-1 sustained`.
fn spell(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(begins_a_name, ANYONE)?;
    let is_a_field = |word: &Word| {
        word.pair().is_some()
            || !word.quoted
                && [Keyword::Sustained, Keyword::Area].iter().any(|key| key.is(&word.text))
    };
    let mut words = vec![];
    while let Some(word) = parser.peek().filter(|word| !is_a_field(word)) {
        words.push(parser.take(word).text);
    }
    if words.is_empty() {
        return Err(parser.wanted(message_id!("want-spell")));
    }
    let lang = parser.lang;
    parser.for_each(&those, |parser, who| {
        let sheet = parser.sheet(Some(who));
        let spell = from_fields(parser, &keywords(SPELL_KEYS), |fields| {
            spell_key_values::spell(
                lang,
                &words.join(" "),
                |name| Spell::known(sheet?, name),
                fields,
            )
        })?;
        Ok(Action::Learn { who, spell }.into())
    })
}

/// `summon Moth fire force 5 as Ember`, or «Мотылёк призывает духа огня мощью 5».
fn summon(parser: &mut Parser) -> Parse<Command> {
    let lang = parser.lang;
    let who = parser.character()?;
    for words in [&["a", "an"][..], &["spirit", "духа", "дух"], &["of"]] {
        guns::preposition(parser, words);
    }
    let kind = parser.pick(&parser.terms::<SpiritKind>(), SPIRIT)?;
    guns::preposition(parser, &["spirit"]);
    let mut summoning = Summoning {
        who,
        kind,
        force: 0,
        name: rules::text::free_name(&lang.spirit_name(kind), |name| {
            parser.game.named(name).is_some()
        }),
        modifier: Modifier::default(),
        edge: false,
    };
    loop {
        if let Some(force) = force(parser)? {
            summoning.force = force;
        } else if summoning.force == 0 && parser.is_done() {
            return Err(parser.unanswered(message!("ask-force")));
        } else if parser.keyword(Keyword::As) {
            summoning.name = new_name(parser)?;
        } else if parser.keyword(Keyword::Edge) {
            summoning.edge = true;
        } else if parser.is_done() {
            return Ok(Action::Summon(summoning).into());
        } else if !parser.modifier(&mut summoning.modifier)? {
            return Err(parser.stray());
        }
    }
}
