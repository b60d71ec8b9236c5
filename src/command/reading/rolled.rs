//! The dice at the end of a line: `rolled 3 / 1`, or with their throwers, `rolled Kat=4 / Moth=2`.

use std::ops::Range;

use super::{
    notation,
    parser::{Parse, Parser},
    words::{Word, quote},
};
use crate::{
    command::{Keyword, ParseError, Rewording},
    narrate::{Lang, message},
    rules::{Call, CharacterId, DiceKind, Game, Throw},
    session::{Deed, GivenThrow},
};

/// What a line says was thrown.
#[derive(Debug, Clone, Default)]
pub struct Rolled {
    pub throws: Vec<GivenThrow>,
    /// Each throw's value as it was typed.
    pub(in crate::command) values: Vec<String>,
    /// The bytes from the word `rolled` to the end of the line.
    pub at: Range<usize>,
    /// Everyone whom the line lists, those whom a group leaves out included.
    pub listed: Vec<CharacterId>,
}

fn keyword_in(line: &str, from: usize) -> Option<Word> {
    Word::all(line, from).find(|word| !word.quoted && Keyword::Rolled.is(&word.text))
}

/// Cuts the dice off the end of the line.
pub fn take(parser: &mut Parser) -> Parse<Rolled> {
    let line = parser.line;
    if let Some(open) = Word::all(line, parser.position).find(|word| !word.closed) {
        return Err(ParseError::new(message!("bad-quote"), open.at));
    }
    let Some(keyword) = keyword_in(line, parser.position) else { return Ok(Rolled::default()) };
    let mut rolled = Rolled { at: keyword.at.start..line.len(), ..Rolled::default() };
    for at in throws(line, keyword.at.end) {
        let (throw, value) = throw(parser, at)?;
        rolled.throws.push(throw);
        rolled.values.push(value.into());
    }
    parser.line = &line[..keyword.at.start];
    parser.expected = None;
    Ok(rolled)
}

/// The throw at some bytes, and its value without its thrower.
fn throw<'a>(parser: &Parser<'a>, mut at: Range<usize>) -> Parse<(GivenThrow, &'a str)> {
    let line = parser.line;
    let mut who = None;
    // With nothing before it, `=` marks a finished score: `=17`.
    if let Some((name, _)) =
        line[at.clone()].split_once('=').filter(|(name, _)| !name.trim().is_empty())
    {
        let end = at.start + name.len();
        let mut thrower = Parser { line: &line[..end], position: at.start, ..parser.scratch() };
        who = Some(thrower.character()?);
        if !thrower.is_done() {
            return Err(thrower.stray());
        }
        at.start = end + 1;
    }
    let text = line[at.clone()].trim();
    at.start = at.end - line[at.clone()].trim_start().len();
    if text.is_empty() {
        return Err(ParseError::new(message!("bad-no-call"), at));
    }
    let call = match notation::call(text) {
        Some(call) => call.map_err(Into::into),
        None => Err(message!(parser.narrator().first_steps().no_call, text)),
    };
    let call = call.map_err(|text| ParseError::new(text, at))?;
    Ok((GivenThrow { who, call }, text))
}

/// The bytes of each throw from `start` on. Between them stands `/`, or «и», which needs no Shift.
/// Two that both name their throwers need neither.
fn throws(line: &str, mut start: usize) -> Vec<Range<usize>> {
    let slashes = line[start..].match_indices('/').map(|(at, _)| start + at..start + at + 1);
    let mut dividers: Vec<_> = slashes.collect();
    let words: Vec<_> = Word::all(line, start).collect();
    let is_named = |word: &Word| {
        word.pair().is_some_and(|(name, value)| {
            !name.is_empty() && !name.starts_with('/') && !value.ends_with('/')
        })
    };
    for (word, next) in words.iter().zip(words.iter().skip(1).map(Some).chain([None])) {
        if Keyword::And.is(&word.text) {
            dividers.push(word.at.clone());
        } else if is_named(word) && next.is_some_and(is_named) {
            dividers.push(word.at.end..word.at.end);
        }
    }
    dividers.sort_by_key(|divider| divider.start);
    let mut throws = vec![];
    for divider in dividers {
        throws.push(start..divider.start);
        start = divider.end;
    }
    throws.push(start..line.len());
    throws
}

/// `rolled` and these values, each after its thrower's name if it has one. Empty if there are none.
fn written(values: &[(Option<CharacterId>, &str)], game: &Game, lang: Lang) -> String {
    let value = |&(who, value): &(Option<CharacterId>, &str)| match who {
        Some(_) => format!("{}={value}", quote(&game.name(who))),
        None => value.to_owned(),
    };
    let values: Vec<_> = values.iter().map(value).collect();
    if values.is_empty() {
        return String::new();
    }
    format!("{} {}", Keyword::Rolled.name(lang), values.join(" / "))
}

impl Rolled {
    /// The error of dice in a command that throws none.
    pub fn refuse_any(&self) -> Parse<()> {
        if self.throws.is_empty() {
            return Ok(());
        }
        Err(ParseError::new(message!("bad-no-dice-wanted"), self.at.clone()).suggesting([""]))
    }

    /// The ways to give the dice with none left over, when `throwers` took one each.
    pub fn without_spare(
        &self,
        throwers: &[Option<CharacterId>],
        game: &Game,
        lang: Lang,
    ) -> Vec<Rewording> {
        let values = || self.values.iter().map(String::as_str);
        let mut readings: Vec<Vec<_>> = vec![];
        if self.throws.iter().any(|throw| throw.who.is_some()) {
            let named = self.throws.iter().map(|throw| throw.who).zip(values());
            readings.push(named.filter(|(who, _)| throwers.contains(who)).collect());
        } else if self.listed.len() > 1 {
            // One value may have been given for each who is listed, and also for someone who cannot throw.
            if self.listed.len() == self.values.len() {
                let each = self.listed.iter().copied().map(Some).zip(values());
                readings.push(each.filter(|(who, _)| throwers.contains(who)).collect());
            }
            readings.push(throwers.iter().copied().zip(values()).collect());
        } else {
            // The value that was not wanted may be the last, or that of a defence that was not rolled.
            let bare = || values().map(|value| (None, value));
            readings.push(bare().take(throwers.len()).collect());
            if throwers.len() > 1 {
                readings.push(bare().take(1).chain(bare().skip(2)).collect());
            }
        }
        let reworded =
            |values: &Vec<_>| Rewording::new(self.at.clone(), written(values, game, lang));
        readings.iter().map(reworded).collect()
    }
}

/// The command of a deed for several, with each value after its thrower's name. Taking a name out
/// of it then moves nobody's dice. `game` is the one that the deed began in.
pub fn with_throwers(line: &str, deed: &Deed, game: &Game, lang: Lang) -> String {
    let Some(keyword) = keyword_in(line, 0) else { return line.into() };
    let mut throws: Vec<_> =
        deed.dice.iter().filter(|thrown| !thrown.purpose.is_for_an_amendment()).collect();
    let last_called = throws.iter().rposition(|thrown| matches!(thrown.throw, Throw::Called(_)));
    throws.truncate(last_called.map_or(0, |last| last + 1));
    // Dice that are not given stay as they fell, so none need be if a thrower has no name yet.
    if throws.iter().any(|thrown| game.name(thrown.who).is_empty()) {
        throws.clear();
    }
    let texts: Vec<_> =
        throws.iter().map(|thrown| typed(&thrown.throw, thrown.shape, lang)).collect();
    let values: Vec<_> =
        throws.iter().zip(&texts).map(|(thrown, text)| (thrown.who, &**text)).collect();
    Rewording::new(keyword.at.start..line.len(), written(&values, game, lang)).apply(line)
}

/// A throw as it is typed. `?` keeps it as it fell.
fn typed(throw: &Throw, shape: DiceKind, lang: Lang) -> String {
    let Throw::Called(call) = throw else { return "?".into() };
    match call {
        Call::Faces(faces) if faces.len() > 1 => {
            faces.iter().map(i32::to_string).collect::<Vec<_>>().join(",")
        }
        Call::Faces(_) => "?".into(),
        Call::Number(sum @ 1..) if matches!(shape, DiceKind::Fudge { .. }) => format!("+{sum}"),
        Call::Number(number) => number.to_string(),
        Call::Glitch(hits) => format!("{hits}{}", lang.pick("g", "г")),
        Call::Level(level) => lang.level(*level),
        Call::Score(score) => format!("={score}"),
    }
}
