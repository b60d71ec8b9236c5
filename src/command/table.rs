//! The command table. The parser, completion, help and the manual's reference page all read it,
//! and a test runs every example.

use super::{
    Command, Key, Mistake, cast, fight, fudge,
    names::Choice,
    notation,
    parser::{Parse, Parser},
    shadowrun, time,
    words::{Word, unquote},
};
use crate::{
    narrate::{Lang, say},
    rules::{self, Action, Call, System, text::same},
    session::{Aim, Order},
};

type Grammar = fn(&mut Parser) -> Parse<Command>;

#[derive(Debug)]
pub struct Spec {
    /// The English name, the Russian name, and any others, with spaces between.
    names: &'static str,
    /// The one system that it belongs to.
    pub system: Option<System>,
    grammar: Grammar,
    /// It takes the rest of the line as it is, so `rolled` means nothing to it.
    verbatim: bool,
}

const fn both(names: &'static str, grammar: Grammar) -> Spec {
    Spec { names, system: None, grammar, verbatim: false }
}

const fn verbatim(names: &'static str, grammar: Grammar) -> Spec {
    Spec { verbatim: true, ..both(names, grammar) }
}

const fn only(system: System, names: &'static str, grammar: Grammar) -> Spec {
    Spec { system: Some(system), ..both(names, grammar) }
}

const FUDGE: System = System::Fudge;
const SHADOWRUN: System = System::Shadowrun;

static COMMANDS: &[Spec] = &[
    only(FUDGE, "roll бросок кинуть", fudge::roll),
    only(FUDGE, "attack атака", fudge::attack),
    only(FUDGE, "engage схватка", fudge::engage),
    only(FUDGE, "disengage разойтись", fudge::disengage),
    only(FUDGE, "damage урон ущерб", fudge::damage),
    only(FUDGE, "heal исцелить", fudge::heal),
    only(FUDGE, "treat лечить", fudge::treat),
    only(FUDGE, "herb трава", fudge::herb),
    only(FUDGE, "weapon оружие", cast::weapon),
    only(FUDGE, "rule правило", cast::rule),
    only(SHADOWRUN, "roll бросок кинуть", shadowrun::roll),
    only(SHADOWRUN, "retry повторить", |_| Ok(rules::shadowrun::Action::Retry.into())),
    only(SHADOWRUN, "attack атака", shadowrun::attack),
    only(SHADOWRUN, "soak поглотить", shadowrun::soak),
    only(SHADOWRUN, "interrupt прерывание", shadowrun::interrupt),
    only(SHADOWRUN, "edge грань эдж", shadowrun::edge),
    only(SHADOWRUN, "cast каст колдовать", shadowrun::cast),
    only(SHADOWRUN, "damage урон ущерб", shadowrun::damage),
    only(SHADOWRUN, "heal исцелить", shadowrun::heal),
    only(SHADOWRUN, "treat лечить", shadowrun::treat),
    only(SHADOWRUN, "tend ухаживать уход", shadowrun::tend),
    only(SHADOWRUN, "extended продлённый работа", shadowrun::extended),
    only(SHADOWRUN, "stop стоп прекратить", shadowrun::stop),
    only(SHADOWRUN, "weapon оружие", cast::weapon),
    only(SHADOWRUN, "rule правило", cast::rule),
    both("add добавить", cast::add),
    both("set задать", cast::set),
    both("remove убрать", cast::remove),
    verbatim("load загрузить", load),
    verbatim("save сохранить", save),
    both("fight бой", fight::fight),
    both("init инициатива", fight::init),
    both("join вступить", fight::join),
    both("leave выйти", |p| Ok(Action::Leave(p.characters()?).into())),
    both("next дальше далее", |_| Ok(Action::Next.into())),
    both("delay выждать ждать", |_| Ok(Action::Delay.into())),
    both("turn ход", |p| Ok(Action::Turn(p.character()?).into())),
    both("end конец", |_| Ok(Action::End.into())),
    both("effect эффект", cast::effect),
    both("clear снять", cast::clear),
    both("advance вперёд время", time::advance),
    verbatim("remind напомнить", time::remind),
    verbatim("note заметка", |p| Ok(Action::Note(time::text(p)?).into())),
    verbatim("odds шансы", odds),
    verbatim("secret тайно", secret),
    both("undo отменить", |_| Ok(Aim::Undo.into())),
    both("redo вернуть", |_| Ok(Aim::Redo.into())),
    both("help справка помощь", help),
];

impl Spec {
    pub fn name(&self, lang: Lang) -> &'static str {
        self.names.split(' ').nth(lang as usize).unwrap_or(self.names)
    }

    fn page(&self, lang: Lang, part: &str) -> String {
        let system = self.system.map_or("both", System::id);
        lang.message(&format!("{part}-{system}-{}", self.name(Lang::En)), None)
    }

    pub fn usage(&self, lang: Lang) -> String {
        self.page(lang, "usage")
    }

    pub fn help(&self, lang: Lang) -> String {
        self.page(lang, "help")
    }

    pub fn example(&self, lang: Lang) -> String {
        self.page(lang, "example")
    }

    fn answers_to(&self, word: &str) -> bool {
        self.names.split(' ').any(|name| same(name, word))
    }
}

/// The commands of one system, its own first.
pub fn commands(system: System) -> impl Iterator<Item = &'static Spec> {
    COMMANDS.iter().filter(move |spec| spec.system.is_none_or(|its| its == system))
}

/// A command's name in a language, from its English one.
pub fn verb(lang: Lang, english: &'static str) -> &'static str {
    COMMANDS
        .iter()
        .find(|spec| spec.name(Lang::En) == english)
        .map_or(english, |spec| spec.name(lang))
}

fn in_full(parser: &Parser, word: &str) -> Option<&'static Spec> {
    commands(parser.game.system).find(|spec| spec.answers_to(word))
}

fn spec(parser: &mut Parser) -> Parse<&'static Spec> {
    let (lang, system) = (parser.lang, parser.game.system);
    parser.offer(|| commands(system).map(|spec| spec.name(lang).into()));
    let word = parser.word("command")?;
    if let Some(spec) = in_full(parser, &word.text) {
        return Ok(spec);
    }
    if COMMANDS.iter().any(|spec| spec.answers_to(&word.text)) {
        return Err(Mistake {
            text: say!(
                lang,
                "bad-system",
                text = word.text,
                system = parser.narrator().system_name()
            ),
            at: word.at,
        });
    }
    let choices: Vec<_> = commands(system)
        .map(|spec| Choice::new(spec, spec.name(lang), spec.names.split(' ')))
        .collect();
    parser.choose(&word.text, word.at, &choices, "command")
}

pub(super) fn command(parser: &mut Parser) -> Parse<Command> {
    let spec = spec(parser)?;
    arguments(parser, spec)
}

fn arguments(parser: &mut Parser, spec: &'static Spec) -> Parse<Command> {
    parser.spec = Some(spec);
    let calls = if spec.verbatim { vec![] } else { take_calls(parser)? };
    let mut command = (spec.grammar)(parser)?;
    if !parser.is_done() {
        return Err(parser.stray());
    }
    if let (Command::Do(order), false) = (&mut command, spec.verbatim) {
        order.calls = calls;
        parser.keyword(Key::Rolled);
    }
    Ok(command)
}

/// Cuts `rolled A / B` off the end of the line.
fn take_calls(parser: &mut Parser) -> Parse<Vec<Option<Call>>> {
    let (line, lang) = (parser.line, parser.lang);
    if let Some(open) = Word::all(line, parser.position).find(|word| !word.closed) {
        return Err(Mistake { text: say!(lang, "bad-quote"), at: open.at });
    }
    let Some(rolled) =
        Word::all(line, parser.position).find(|word| !word.quoted && Key::Rolled.is(&word.text))
    else {
        return Ok(vec![]);
    };
    (parser.line, parser.expected) = (&line[..rolled.at.start], None);
    let mut start = rolled.at.end;
    let call = |text: &str| {
        let at = start + text.len() - text.trim_start().len()..start + text.len();
        start = at.end + 1;
        let call =
            if at.is_empty() { Err(say!(lang, "bad-no-call")) } else { notation::call(text, lang) };
        call.map_err(|text| Mistake { text, at })
    };
    line[rolled.at.end..].split('/').map(call).collect()
}

/// The word `roll` may be left out.
fn odds(parser: &mut Parser) -> Parse<Command> {
    let (lang, system, start) = (parser.lang, parser.game.system, parser.position);
    let chancy = ["attack", "treat", "extended", "cast", "tend", "retry"];
    parser.offer(|| {
        commands(system)
            .filter(|spec| chancy.contains(&spec.name(Lang::En)))
            .map(|spec| spec.name(lang).into())
    });
    let named = parser
        .peek()
        .filter(|_| !parser.sees_a_name())
        .and_then(|word| Some((in_full(parser, &word.text)?, word)));
    let spec =
        named.map(|(spec, word)| (spec, parser.take(word)).0).or_else(|| in_full(parser, "roll"));
    match spec.map(|spec| arguments(parser, spec)).transpose()? {
        Some(Command::Do(Order { aim: Aim::Act(action), .. })) => Ok(Command::Odds(action)),
        _ => Err(Mistake { text: say!(lang, "no-odds"), at: start..parser.line.len() }),
    }
}

fn secret(parser: &mut Parser) -> Parse<Command> {
    Ok(match command(parser)? {
        Command::Do(order) => Command::Do(Order { secret: true, ..order }),
        Command::Load { path, .. } => Command::Load { path, secret: true },
        other => other,
    })
}

fn help(parser: &mut Parser) -> Parse<Command> {
    let done = parser.is_done();
    match spec(parser) {
        Err(_) if done => Ok(Command::Help(None)),
        spec => spec.map(|spec| Command::Help(Some(spec))),
    }
}

/// The rest of the line, quoted or not.
fn path(parser: &mut Parser) -> Parse<String> {
    parser.path_start = Some(parser.line.len() - parser.line[parser.position..].trim_start().len());
    match parser.peek() {
        Some(word) if word.quoted => Ok(parser.take(word).text),
        Some(_) => Ok(parser.take_rest().0.into()),
        None => Err(parser.wanted("file")),
    }
}

fn load(parser: &mut Parser) -> Parse<Command> {
    Ok(Command::Load { path: path(parser)?.into(), secret: false })
}

fn save(parser: &mut Parser) -> Parse<Command> {
    let path = path(parser)?;
    Ok(match path.rsplit_once(' ').filter(|(_, last)| Key::Overwrite.is(last)) {
        Some((path, _)) => Command::Save { path: unquote(path).into(), overwrite: true },
        None => Command::Save { path: path.into(), overwrite: parser.keyword(Key::Overwrite) },
    })
}
