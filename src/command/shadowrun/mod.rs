//! The grammar of Shadowrun's own commands.

pub mod fields;
mod pools;

use pools::{opposition, test};

use super::{
    Command, CommandSpec, Keyword, characters, notation,
    parser::{Noun, Parse, Parser},
    words::Word,
};
use crate::{
    narrate::{glossary, message_id, say},
    rules::{
        self, Amendment, CharacterId, Purpose, Text,
        shadowrun::{
            Action, Attack, Cast, Extended, Fix, Interrupt, LateEdge, Opposition, Test, Trait,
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

/// `edge Kat reroll soak`, `edge Kat seize`, `edge Kat Moth refresh 1`.
fn edge(parser: &mut Parser) -> Parse<Command> {
    #[derive(Clone, Copy)]
    enum Use {
        Fix(Fix),
        Act(fn(CharacterId) -> Action),
        Refresh,
    }
    let uses = [
        (Keyword::Reroll, Use::Fix(Fix::Reroll)),
        (Keyword::CloseCall, Use::Fix(Fix::CloseCall)),
        (Keyword::Push, Use::Fix(Fix::Push)),
        (Keyword::Seize, Use::Act(Action::Seize)),
        (Keyword::Blitz, Use::Act(Action::Blitz)),
        (Keyword::Burn, Use::Act(Action::Burn)),
        (Keyword::Refresh, Use::Refresh),
    ];
    let first = parser.character()?;
    let mut those = vec![first];
    let is_refresh = |word: Word| !word.quoted && Keyword::Refresh.is(&word.text);
    if Word::all(parser.line, parser.position).any(is_refresh) {
        while !parser.sees(&[Keyword::Refresh]) {
            those.push(parser.character()?);
        }
    }
    match parser.one_of(&uses)? {
        Use::Act(action) => Ok(action(first).into()),
        Use::Fix(fix) => {
            let roll = parser.any_of(&[
                (Keyword::Attack, Purpose::Attack),
                (Keyword::Defence, Purpose::Defence),
                (Keyword::Soak, Purpose::Soak),
                (Keyword::Drain, Purpose::Drain),
            ]);
            Ok(Command::Intent(Intent::Amend(Amendment::Edge(LateEdge::new(first, fix, roll)))))
        }
        Use::Refresh => {
            let points = if parser.is_done() { None } else { Some(parser.positive()?) };
            those.sort_unstable();
            those.dedup();
            Ok(Action::Refresh { who: those, points }.into())
        }
    }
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
