//! The grammar of combat.

pub(super) mod areas;
pub(in crate::command) mod guns;
pub(in crate::command) mod interrupts;
mod unarmed;

use super::key_values;
use crate::{
    command::{
        Command, CommandSpec, Keyword,
        grammar::{characters, together},
        reading::{
            groups::LIVING,
            notation,
            parser::{Parse, Parser},
        },
    },
    narrate::message_id,
    rules::{
        Amount,
        shadowrun::{Element, combat::Action, matrix},
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("attack атака", message_id!("command-shadowrun-attack"), |parser| {
        together::attack(parser, guns::attack)
    })
    .keywords(guns::ATTACK_KEYWORDS)
    .offered_after_odds(),
    CommandSpec::new("aim прицел целиться", message_id!("command-shadowrun-aim"), guns::aim),
    CommandSpec::new("reload перезарядить", message_id!("command-shadowrun-reload"), guns::reload)
        .keywords(&[Keyword::With, Keyword::And]),
    CommandSpec::new(
        "suppress подавить",
        message_id!("command-shadowrun-suppress"),
        areas::suppress,
    )
    .keywords(guns::ATTACK_KEYWORDS)
    .offered_after_odds(),
    CommandSpec::new("blast взрыв", message_id!("command-shadowrun-blast"), areas::blast)
        .keywords(&[Keyword::Ap, Keyword::Falloff, Keyword::Radius, Keyword::At, Keyword::And])
        .offered_after_odds(),
    CommandSpec::new("run бег бежать", message_id!("command-shadowrun-run"), guns::run),
    CommandSpec::new(
        "conditions условия",
        message_id!("command-shadowrun-conditions"),
        guns::conditions,
    ),
    CommandSpec::new("soak поглотить", message_id!("command-shadowrun-soak"), soak)
        .offered_after_odds(),
    CommandSpec::new(
        "interrupt прерывание",
        message_id!("command-shadowrun-interrupt"),
        interrupts::interrupt,
    ),
    CommandSpec::new("weapon оружие", message_id!("command-shadowrun-weapon"), characters::weapon),
];

/// `8P`, `9S(e)` or `6P(fire)`.
pub(super) fn boxes(parser: &mut Parser) -> Parse<(Amount, Element)> {
    let read = |text: &str| {
        let (code, marks) = key_values::without_marks(text);
        Some(notation::amount(code)?.map(|amount| (amount, marks.element)))
    };
    parser.read_word(parser.peek(), read)?.ok_or_else(|| parser.wanted(message_id!("want-boxes")))
}

fn soak(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|_| true, LIVING)?;
    if let Some(Amount { size: boxes, .. }) =
        parser.read_word(parser.peek(), notation::matrix_amount)?
    {
        return parser
            .for_each(&those, |_, who| Ok(matrix::Action::MatrixSoak { who, boxes }.into()));
    }
    let (amount, element) = boxes(parser)?;
    let ap = if parser.keyword(Keyword::Ap) { parser.number()? } else { 0 };
    parser.for_each(&those, |_, who| Ok(Action::Soak { who, amount, ap, element }.into()))
}
