//! The grammar of Shadowrun's own commands.

pub mod fields;
mod pools;

use std::sync::Arc;

use pools::{opposition, test};

use super::{
    Command, CommandSpec, Keyword, characters, notation,
    parser::{Noun, Parse, Parser},
};
use crate::{
    narrate::{glossary, message_id, say},
    rules::{
        self, Text,
        shadowrun::{
            Action, Attack, Cast, Extended, Fix, FixFor, Interrupt, Opposition, Test, Trait,
        },
    },
    session::Intent,
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("roll бросок кинуть", message_id!("command-shadowrun-roll"), roll),
    CommandSpec::new("retry повторить", message_id!("command-shadowrun-retry"), |_| {
        Ok(Action::Retry.into())
    })
    .offered_after_odds(),
    CommandSpec::new("attack атака", message_id!("command-shadowrun-attack"), attack)
        .offered_after_odds(),
    CommandSpec::new("soak поглотить", message_id!("command-shadowrun-soak"), soak),
    CommandSpec::new("interrupt прерывание", message_id!("command-shadowrun-interrupt"), interrupt),
    CommandSpec::new("edge грань эдж", message_id!("command-shadowrun-edge"), edge),
    CommandSpec::new("cast каст колдовать", message_id!("command-shadowrun-cast"), cast)
        .offered_after_odds(),
    CommandSpec::new("damage урон ущерб", message_id!("command-shadowrun-damage"), damage),
    CommandSpec::new("heal исцелить", message_id!("command-shadowrun-heal"), heal),
    CommandSpec::new("treat лечить", message_id!("command-shadowrun-treat"), treat)
        .offered_after_odds(),
    CommandSpec::new("tend ухаживать уход", message_id!("command-shadowrun-tend"), tend)
        .offered_after_odds(),
    CommandSpec::new(
        "extended продлённый работа",
        message_id!("command-shadowrun-extended"),
        extended,
    )
    .offered_after_odds(),
    CommandSpec::new("stop стоп прекратить", message_id!("command-shadowrun-stop"), stop),
    CommandSpec::new("weapon оружие", message_id!("command-shadowrun-weapon"), characters::weapon),
    CommandSpec::new("rule правило", message_id!("command-shadowrun-rule"), characters::rule),
];

const JOB: Noun = Noun { wanted: message_id!("want-job"), unknown: message_id!("unknown-job") };

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        rules::Action::Shadowrun(action).into()
    }
}

fn roll(parser: &mut Parser) -> Parse<Command> {
    let is_pool = parser.peek().is_some_and(|word| notation::pool(&word.text).is_some());
    if !is_pool && let Some(dice) = parser.plain_dice()? {
        return Ok(dice.into());
    }
    let (pool, against) = test(parser)?;
    Ok(Action::Roll(Test {
        pool,
        against: against.unwrap_or_default(),
        edge: parser.keyword(Keyword::Edge),
        retries: 0,
    })
    .into())
}

fn extended(parser: &mut Parser) -> Parse<Command> {
    let (pool, Some(Opposition::Threshold(threshold))) = test(parser)? else {
        return Err(parser.wanted(message_id!("want-threshold")));
    };
    parser.require(Keyword::Every)?;
    let interval = parser.span(4)?.span();
    let label: Text = if !parser.keyword(Keyword::As) {
        let numbered =
            || say!(parser.lang, "job-unnamed", number = parser.game.shadowrun.jobs.len() + 1);
        pool.keys().next().map_or_else(|| numbered().as_str().into(), Text::from)
    } else if parser.is_done() {
        return Err(parser.wanted(message_id!("want-label")));
    } else {
        (*super::words::unquote(parser.take_rest().0)).into()
    };
    Ok(Action::Extended(Extended { pool, threshold, interval, label }).into())
}

fn stop(parser: &mut Parser) -> Parse<Command> {
    let running = parser.game.shadowrun.running_jobs().map(|job| &*job.test.label);
    Ok(Action::Stop(
        parser.pick_rest(&parser.keys(running, glossary::traits(parser.game.system)), JOB)?,
    )
    .into())
}

fn attack(parser: &mut Parser) -> Parse<Command> {
    let attacker = parser.character()?;
    let defender = parser.character()?;
    let mut attack = Attack {
        attacker,
        defender,
        weapon: None,
        modifier: 0,
        defence_modifier: 0,
        unaware: false,
        edge: false,
    };
    loop {
        if parser.keyword(Keyword::With) {
            attack.weapon = Some(parser.weapon(attacker)?);
        } else if parser.keyword(Keyword::Defence) {
            attack.defence_modifier += parser.number()?;
        } else if parser.keyword(Keyword::Unaware) {
            attack.unaware = true;
        } else if parser.keyword(Keyword::Edge) {
            attack.edge = true;
        } else if !parser.modifier(&mut attack.modifier)? {
            return Ok(Action::Attack(attack).into());
        }
    }
}

fn soak(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let amount = parser
        .read_word(parser.peek(), notation::amount)?
        .ok_or_else(|| parser.wanted(message_id!("want-boxes")))?;
    let ap = if parser.keyword(Keyword::Ap) { parser.number()? } else { 0 };
    Ok(Action::Soak { who, amount, ap }.into())
}

fn damage(parser: &mut Parser) -> Parse<Command> {
    let (who, amount) = characters::harm(parser, message_id!("want-boxes"), notation::amount)?;
    Ok(rules::Action::Damage { who, amount }.into())
}

fn heal(parser: &mut Parser) -> Parse<Command> {
    characters::heal(parser, notation::amount)
}

fn treat(parser: &mut Parser) -> Parse<Command> {
    let (patient, healer) = characters::patient_and_healer(parser, Trait::FirstAid.id())?;
    Ok(Action::Treat { patient, healer, modifier: parser.modifiers()? }.into())
}

fn tend(parser: &mut Parser) -> Parse<Command> {
    let (patient, healer) = characters::patient_and_healer(parser, Trait::Medicine.id())?;
    Ok(Action::Tend { patient, healer, modifier: parser.modifiers()? }.into())
}

fn interrupt(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let with = parser.one_of(&[
        (Keyword::Full, Interrupt::Full),
        (Keyword::Dodge, Interrupt::Dodge),
        (Keyword::Block, Interrupt::Block),
        (Keyword::Parry, Interrupt::Parry),
        (Keyword::Intercept, Interrupt::Intercept),
        (Keyword::Dirt, Interrupt::Dirt),
    ])?;
    Ok(Action::Interrupt { who, with }.into())
}

fn edge(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let amend = |fix| Command::Intent(Intent::Amend(Arc::new(FixFor { who, fix })));
    let choices = [
        (Keyword::Reroll, &amend(Fix::Reroll)),
        (Keyword::CloseCall, &amend(Fix::CloseCall)),
        (Keyword::Seize, &Action::Seize(who).into()),
        (Keyword::Blitz, &Action::Blitz(who).into()),
    ];
    parser.one_of(&choices).cloned()
}

fn cast(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    parser.require(Keyword::Force)?;
    let mut cast = Cast {
        who,
        force: parser.positive()?,
        drain: 0,
        modifier: 0,
        against: Opposition::default(),
        edge: false,
    };
    loop {
        if parser.keyword(Keyword::Drain) {
            cast.drain = parser.number()?;
        } else if parser.keyword(Keyword::Vs) {
            cast.against = opposition(parser)?;
        } else if parser.keyword(Keyword::Edge) {
            cast.edge = true;
        } else if !parser.modifier(&mut cast.modifier)? {
            return Ok(Action::Cast(cast).into());
        }
    }
}
