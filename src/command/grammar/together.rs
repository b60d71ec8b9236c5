//! The grammar of several who act in one entry: a squad's attack, and `together`.

use crate::{
    command::{
        Command, CommandSpec, ParseError, line,
        reading::{
            groups::{LIVING, STANDING},
            parser::{Parse, Parser},
            words::Word,
        },
    },
    narrate::{message, message_id},
    rules::{Action, CharacterId, Together},
    session::Intent,
};

pub static COMMANDS: &[CommandSpec] =
    &[CommandSpec::new("together вместе", message_id!("command-together"), together)];

/// The commands that can be a step, by their English names.
const STEPS: [&str; 6] = ["attack", "move", "reload", "aim", "run", "cast"];

/// Reads whom an attack is on, where the line has that.
pub type ReadTarget<'r> = &'r mut dyn FnMut(&mut Parser) -> Parse<CharacterId>;

/// A system's grammar for all that follows the attacker.
type ReadAttack = fn(&mut Parser, CharacterId, ReadTarget) -> Parse<Action>;

/// The attack of one character, or of a group.
pub fn attack(parser: &mut Parser, read: ReadAttack) -> Parse<Command> {
    if let Some(squad) = squad(parser)? {
        return squad_attack(parser, &squad, read);
    }
    let attacker = parser.attacker();
    if attacker.is_err() {
        parser.offer_groups();
    }
    let attacker = attacker?;
    let attack = read(parser, attacker, &mut |parser| {
        let target = parser.target(attacker)?;
        parser.warn_of_a_friend(attacker, target);
        Ok(target)
    });
    attack.map(Command::from)
}

/// Those who attack, unless the words here are one character. In a sentence they run to the verb.
fn squad(parser: &mut Parser) -> Parse<Option<Vec<CharacterId>>> {
    if let Some(verb) = parser.verb_at {
        let mut subject = Parser { line: &parser.line[..verb], ..parser.scratch() };
        if let Ok(those @ [_, _, ..]) = subject.groups_until(&[], LIVING).as_deref() {
            parser.position = subject.position;
            parser.listed = subject.listed;
            return Ok(Some(those.into()));
        }
    }
    if parser.sees_a_character() || !parser.sees_a_group() {
        return Ok(None);
    }
    parser.group(LIVING).map(Some)
}

/// A target who is named twice is attacked twice as often.
fn targets(parser: &mut Parser, squad: &[CharacterId]) -> Parse<Vec<CharacterId>> {
    let mut targets = vec![];
    loop {
        parser.offer_targets(squad[0]);
        if targets.is_empty() && parser.is_done() {
            parser.offer_groups();
            return Err(parser.unanswered(message!("ask-targets")));
        }
        let start = parser.position;
        parser.skip_and();
        let is_a_detail =
            !parser.sees_a_name() && (parser.sees(parser.keywords) || parser.sees_a_weapon());
        let is_a_target = !is_a_detail && (parser.sees_a_character() || parser.sees_a_group());
        if !targets.is_empty() && !is_a_target {
            parser.position = start;
            return Ok(targets);
        }
        let mut more = parser.group(STANDING)?;
        if more.len() > 1 {
            more.retain(|who| !squad.contains(who));
        }
        if more.is_empty() {
            return Err(ParseError::new(
                message!("bad-squad-attacks-itself"),
                start + 1..parser.position,
            ));
        }
        targets.append(&mut more);
    }
}

/// The line is read for each member, since each has their own weapons. One who lacks the weapon that
/// is named gets another's attack, and the rules then leave them out.
fn squad_attack(parser: &mut Parser, squad: &[CharacterId], read: ReadAttack) -> Parse<Command> {
    let start = parser.position;
    let mut dealt = vec![];
    let mut attacks = vec![];
    let mut end = start;
    for &who in squad {
        parser.position = start;
        parser.wielder = Some(who);
        let attack = read(parser, who, &mut |parser| {
            dealt = targets(parser, squad)?;
            Ok(dealt[0])
        });
        if attack.is_ok() {
            end = end.max(parser.position);
        }
        attacks.push(attack);
    }
    let model = attacks.iter().find(|attack| attack.is_ok()).unwrap_or(&attacks[0]).clone()?;
    parser.position = end;
    let step = |(&who, attack): (&CharacterId, Parse<Action>)| {
        let mut attack = attack.unwrap_or_else(|_| model.clone());
        if let Some((attacker, _)) = attack.parties_to_a_blow() {
            *attacker = who;
        }
        (who, attack)
    };
    let steps = squad.iter().zip(attacks).map(step).collect();
    Ok(Action::Together(Together { steps, targets: dealt }).into())
}

/// Commands with semicolons between them.
fn together(parser: &mut Parser) -> Parse<Command> {
    let (line, typed) = (parser.line, parser.typed);
    let words = Word::all(line, parser.position);
    let mut ends: Vec<_> = words
        .map(|word| word.at.end)
        .filter(|&end| typed[end..].trim_start().starts_with(';'))
        .collect();
    ends.push(line.len());
    let mut steps = vec![];
    let mut start = parser.position;
    for end in ends {
        parser.position = start;
        let (step, _) = parser.in_context((&line[..end], typed), parser.context, step);
        steps.append(&mut step?);
        start = end;
    }
    parser.listed = steps.iter().map(|&(who, _)| who).collect();
    Ok(Action::Together(Together { steps, targets: vec![] }).into())
}

fn step(parser: &mut Parser) -> Parse<Vec<(CharacterId, Action)>> {
    let at = parser.next_start()..parser.line.len();
    let command = line::command(parser)?;
    let is_a_step = parser.spec.is_some_and(|spec| STEPS.iter().any(|name| spec.answers_to(name)));
    match (command, parser.first_named) {
        (Command::Intent(Intent::Act(Action::Each(steps))), _) if is_a_step => Ok(steps),
        (Command::Intent(Intent::Act(action)), Some(who))
            if is_a_step
                && !parser.secret
                && parser.past.is_none()
                && !matches!(action, Action::Together(_)) =>
        {
            Ok(vec![(who, action)])
        }
        _ => Err(ParseError::new(message!("bad-step"), at)),
    }
}

/// Turns each one's roll against the same character into rolls against one throw of theirs.
pub fn against_one(command: Command, opponent: Option<CharacterId>) -> Command {
    match (command, opponent) {
        (Command::Intent(Intent::Act(Action::Each(mut rolls))), Some(opponent)) => {
            rolls.retain(|&(who, _)| who != opponent);
            Action::AgainstOne(rolls).into()
        }
        (command, _) => command,
    }
}
