//! Several characters where one name goes: `guards`, `g1-4`, `g1,g3`, `party`, `all`.
//!
//! Whatever a word meant as one character's name, it still means. It is a group only failing that.

use super::{
    Command, Keyword, ParseError,
    names::{self, Found},
    parser::{Parse, Parser},
    picking::{LONGEST_NAME, Noun},
    words::{Word, is_minus},
};
use crate::{
    narrate::{
        glossary::{self},
        name_list, say,
    },
    rules::{
        Action, Character, CharacterId, Game, Status,
        text::{fold, split_number},
    },
};

/// Which members of a group a command is for. Someone who is named by themselves always counts.
pub type Fits = fn(&Game, &Character) -> bool;

pub const ANYONE: Fits = |_, _| true;
pub const LIVING: Fits = |_, character| character.status != Status::Dead;
pub const STANDING: Fits = |_, character| character.is_standing();
pub const FIGHTING: Fits = |game, character| game.is_fighting(character.id);
pub const STANDING_IN_THE_FIGHT: Fits =
    |game, character| character.is_standing() && game.is_fighting(character.id);
pub const FREE_TO_JOIN: Fits =
    |game, character| character.is_standing() && !game.is_fighting(character.id);

/// Those who share a name and differ by a number.
struct Squad<'g> {
    name: &'g str,
    folded: String,
    members: Vec<(u32, &'g Character)>,
}

fn squads(game: &Game) -> Vec<Squad<'_>> {
    let mut squads: Vec<Squad> = vec![];
    for character in &game.characters {
        let (stem, digits) = split_number(&character.name);
        let Ok(number) = digits.parse() else { continue };
        let folded = fold(stem);
        match squads.iter_mut().find(|squad| squad.folded == folded) {
            Some(squad) => squad.members.push((number, character)),
            None => {
                squads.push(Squad {
                    name: stem.trim(),
                    folded,
                    members: vec![(number, character)],
                });
            }
        }
    }
    squads
}

/// Whether a folded word is a name's plural in English.
fn is_plural_of(word: &str, name: &str) -> bool {
    const ENDINGS: [(&str, &str); 6] =
        [("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men")];
    ENDINGS.iter().any(|(one, many)| {
        name.strip_suffix(one).is_some_and(|stem| word.strip_suffix(many) == Some(stem))
    })
}

impl<'a> Parser<'a> {
    /// The one squad whose name starts so, if any does.
    fn squad_starting(&self, start: &str, word: &Word) -> Parse<Option<Squad<'a>>> {
        let start = fold(start);
        let mut squads = squads(self.game);
        if let Some(exact) = squads.iter().position(|squad| squad.folded == start) {
            return Ok(Some(squads.swap_remove(exact)));
        }
        squads.retain(|squad| !start.is_empty() && squad.folded.starts_with(&start));
        self.only(squads, word)
    }

    /// The squad that a word may mean, unless there are several.
    fn only(&self, mut squads: Vec<Squad<'a>>, word: &Word) -> Parse<Option<Squad<'a>>> {
        if squads.len() > 1 {
            let names = squads.iter().map(|squad| squad.name).collect::<Vec<_>>().join(", ");
            let text = say!(self.lang, "bad-ambiguous", text = word.text, names);
            return Err(ParseError::new(text, word.at.clone()));
        }
        Ok(squads.pop())
    }

    /// `g1-4`. Both ends must be there.
    fn range(&self, text: &str, word: &Word) -> Parse<Option<Vec<&'a Character>>> {
        let Some((first, last)) = text.rsplit_once(is_minus) else { return Ok(None) };
        let (start, first) = split_number(first);
        let (start_again, last) = split_number(last);
        let (Ok(first), Ok(last)) = (first.parse::<u32>(), last.parse::<u32>()) else {
            return Ok(None);
        };
        if !start_again.is_empty() && fold(start_again) != fold(start) {
            return Ok(None);
        }
        let Some(squad) = self.squad_starting(start, word)? else { return Ok(None) };
        if let Some(number) = [first, last]
            .into_iter()
            .find(|end| squad.members.iter().all(|(number, _)| number != end))
        {
            let text =
                say!(self.lang, "unknown-character", text = format!("{} {number}", squad.name));
            return Err(ParseError::new(text, word.at.clone()));
        }
        let within = |(number, _): &(u32, _)| (first.min(last)..=first.max(last)).contains(number);
        Ok(Some(squad.members.into_iter().filter(within).map(|(_, member)| member).collect()))
    }

    /// Everyone in the group that `text` names, or `None` if it names none.
    fn members(&self, text: &str, word: &Word) -> Parse<Option<Vec<&'a Character>>> {
        let whole =
            |squad: Squad<'a>| squad.members.into_iter().map(|(_, member)| member).collect();
        if let Some(start) = text.strip_suffix('*') {
            return Ok(self.squad_starting(start, word)?.map(whole));
        }
        if let Some(range) = self.range(text, word)? {
            return Ok(Some(range));
        }
        let folded = fold(text);
        let mut squads = squads(self.game);
        if let Some(exact) = squads.iter().position(|squad| squad.folded == folded) {
            return Ok(Some(whole(squads.swap_remove(exact))));
        }
        squads.retain(|squad| {
            is_plural_of(&folded, &squad.folded) || names::is_inflected(text, squad.name)
        });
        if let Some(squad) = self.only(squads, word)? {
            return Ok(Some(whole(squad)));
        }
        let everyone = self.game.characters.iter().map(|character| &**character);
        if Keyword::Everyone.is(text) {
            return Ok(Some(everyone.collect()));
        }
        let is_called = |side: &str| names::is_called(text, side, glossary::SIDES);
        let on_it: Vec<_> = everyone.filter(|character| is_called(character.side())).collect();
        Ok((!on_it.is_empty() || glossary::SIDES.terms().any(|side| is_called(side.id)))
            .then_some(on_it))
    }

    /// Whether a word is one character's name as it is spelt, or an abbreviation of it.
    fn is_one_name(&self, text: &str) -> bool {
        matches!(names::find(text, &self.character_names()), Found::One(_))
    }

    /// Whom a word stands for: a character, a group, or several of those with commas between.
    pub fn named_by(&mut self, text: &str, word: &Word, fits: Fits) -> Parse<Vec<CharacterId>> {
        let alone = self.choose(text, word.at.clone(), &self.character_names(), Noun::CHARACTER);
        // A group's own name wins over a word of somebody's, or another case of it.
        let is_a_group = !self.is_one_name(text)
            && self.members(text, word).is_ok_and(|members| members.is_some());
        if let (Ok(who), false) = (&alone, is_a_group) {
            self.doubt_a_lone_reading(*who, text, word);
            return Ok(vec![*who]);
        }
        if text.contains(',') && !word.quoted {
            let mut those = vec![];
            for part in text.split(',').filter(|part| !part.is_empty()) {
                add_new(&mut those, self.named_by(part, word, fits)?);
            }
            if !those.is_empty() {
                return Ok(those);
            }
        }
        let Some(members) = self.members(text, word)? else { return alone.map(|who| vec![who]) };
        let those: Vec<_> = members
            .iter()
            .filter(|member| fits(self.game, member))
            .map(|member| member.id)
            .collect();
        if those.is_empty() {
            return Err(ParseError::new(say!(self.lang, "bad-empty-group", text), word.at.clone()));
        }
        Ok(those)
    }

    /// `g1-4` is Ganger 14 where there is one, and `all` is Allan. The GM may have meant the group.
    fn doubt_a_lone_reading(&mut self, who: CharacterId, text: &str, word: &Word) {
        let is_spelt_out = self.game.named(text).is_some() && !text.contains(is_minus);
        if !is_spelt_out
            && let Ok(Some(members)) = self.members(text, word)
            && members.iter().any(|member| member.id != who)
        {
            self.warn(say!(
                self.lang,
                "warn-one-not-a-group",
                text,
                who = self.game.name(Some(who))
            ));
        }
    }

    pub fn offer_groups(&mut self) {
        let game = self.game;
        let lang = self.lang;
        self.offer(|| {
            let squads = squads(game).into_iter().filter(|squad| squad.members.len() > 1);
            let mut groups: Vec<_> =
                squads.map(|squad| format!("{}*", squad.name.replace(' ', ""))).collect();
            for character in &game.characters {
                let side = super::quote(glossary::SIDES.name(lang, character.side()));
                if !groups.contains(&side) {
                    groups.push(side);
                }
            }
            groups.push(Keyword::Everyone.name(lang).into());
            groups
        });
    }

    /// The next character or group.
    pub fn group(&mut self, fits: Fits) -> Parse<Vec<CharacterId>> {
        let start = self.position;
        let word = self.peek();
        let alone = self.character();
        let Some(word) = word else {
            self.offer_groups();
            return alone.map(|who| vec![who]);
        };
        match alone {
            Ok(who) if self.position > word.at.end => Ok(vec![who]),
            Err(error) if word.is_arithmetic() => Err(error),
            Ok(_) | Err(_) => {
                self.position = start;
                let word = self.squad_in_several_words().unwrap_or(word);
                self.group_called(word, fits)
            }
        }
    }

    /// The same, but a group does not take in the one who acts against it.
    pub fn others(&mut self, actor: CharacterId, fits: Fits) -> Parse<Vec<CharacterId>> {
        let mut those = self.group(fits)?;
        if those.len() > 1 {
            those.retain(|&who| who != actor);
        }
        Ok(those)
    }

    /// «лесным разбойникам», as if it were one word.
    fn squad_in_several_words(&self) -> Option<Word> {
        let mut words = Word::all(self.line, self.position).take(LONGEST_NAME);
        if self.sees_a_name() {
            return None;
        }
        let mut joined = words.next()?;
        let mut squads = squads(self.game);
        squads.retain(|squad| squad.name.contains(' '));
        for word in words {
            joined.text = format!("{} {}", joined.text, word.text);
            joined.at.end = word.at.end;
            let is_it = |squad: &Squad| {
                names::is_inflected(&joined.text, squad.name)
                    || is_plural_of(&fold(&joined.text), &squad.folded)
            };
            if squads.iter().any(is_it) {
                return Some(joined);
            }
        }
        None
    }

    /// The same, where a number that follows is no part of the name.
    pub fn group_in_one_word(&mut self, fits: Fits) -> Parse<Vec<CharacterId>> {
        let word = self.word(Noun::CHARACTER.wanted)?;
        self.group_called(word, fits)
    }

    fn group_called(&mut self, word: Word, fits: Fits) -> Parse<Vec<CharacterId>> {
        let word = self.take(word);
        let mut those = self.named_by(&word.text, &word, fits)?;
        let is_one_name = self.is_one_name(&word.text);
        while !is_one_name && let Some(spared) = self.exception()? {
            those.retain(|who| !spared.contains(who));
        }
        if those.is_empty() {
            let at = word.at.start..self.position;
            let text = say!(self.lang, "bad-empty-group", text = &self.line[at.clone()]);
            return Err(ParseError::new(text, at));
        }
        self.last_name_end = Some(self.position);
        Ok(those)
    }

    /// `except Kat` or `-Kat`, after a group.
    fn exception(&mut self) -> Parse<Option<Vec<CharacterId>>> {
        let is_struck_out = |word: Word| word.text.starts_with(is_minus) && !word.is_signed();
        let has_a_keyword = !self.sees_a_name() && self.keyword(Keyword::Except);
        if !has_a_keyword && !self.peek().is_some_and(is_struck_out) {
            return Ok(None);
        }
        self.offer_names(&self.character_names());
        let word = self.word(Noun::CHARACTER.wanted)?;
        self.named_by(word.text.trim_start_matches(is_minus), &word, ANYONE).map(Some)
    }

    /// The error of a name that is nobody's, which may be a group's where one character is needed.
    pub fn nobody_or_a_group(&self, word: &Word, error: ParseError) -> ParseError {
        match self.members(&word.text, word) {
            Ok(Some(members)) if members.len() > 1 && self.game.named(&word.text).is_none() => {
                let names: Vec<_> = members.iter().map(|member| member.name.clone()).collect();
                let names = name_list(&names);
                ParseError { text: say!(self.lang, "bad-one-needed", names), ..error }
            }
            Ok(_) | Err(_) => error,
        }
    }

    /// Characters and groups, to the end of the line or until one of `stops`.
    pub fn groups_until(&mut self, stops: &[Keyword], fits: Fits) -> Parse<Vec<CharacterId>> {
        let mut those = self.group(fits)?;
        while self.peek().is_some_and(|word| !word.is_signed())
            && (self.sees_a_name() || !self.sees(stops))
        {
            if !self.sees_a_name() {
                self.skip_and();
            }
            add_new(&mut those, self.group(fits)?);
        }
        self.offer_names(&self.character_names());
        self.offer_groups();
        Ok(those)
    }

    pub fn skip_and(&mut self) {
        if self.sees(&[Keyword::And]) && Word::all(self.line, self.position).nth(1).is_some() {
            self.keyword(Keyword::And);
        }
    }

    /// Characters and groups that are followed by something else, such as a label. After the first,
    /// only a word that can be nothing but a name is taken for one, and only if what `follows` it
    /// can be that something.
    pub fn groups_before(
        &mut self,
        follows: fn(&Word) -> bool,
        fits: Fits,
    ) -> Parse<Vec<CharacterId>> {
        let mut those = self.group(fits)?;
        loop {
            let start = self.position;
            self.skip_and();
            let is_joined = self.position != start || self.has_a_comma_at(start);
            let mut words = Word::all(self.line, self.position);
            let is_a_name = words.next().is_some_and(|word| {
                let is_marked = word
                    .text
                    .contains(|letter: char| letter.is_ascii_digit() || "*,".contains(letter))
                    || self.has_a_comma_at(word.at.end);
                word.pair().is_none()
                    && !word.is_arithmetic()
                    && (is_joined || is_marked || self.game.named(&word.text).is_some())
            });
            if is_a_name
                && words.next().is_some_and(|word| follows(&word))
                && let Ok(more) = self.group(fits)
            {
                add_new(&mut those, more);
            } else {
                self.position = start;
                return Ok(those);
            }
        }
    }

    /// Whether a word could be somebody's name, a slip for one, or a group's.
    pub fn could_name_someone(&self, word: &Word) -> bool {
        let mut names = self.game.characters.iter().map(|character| &*character.name);
        let is_a_slip = |name: &str| strsim::osa_distance(&fold(name), &fold(&word.text)) == 1;
        if word.text.starts_with(char::is_uppercase) && names.any(is_a_slip) {
            return true;
        }
        self.is_one_name(&word.text)
            || self.members(&word.text, word).is_ok_and(|members| members.is_some())
    }

    /// Reads the rest of the line once for each character, since each has a sheet of their own.
    pub fn for_each(
        &mut self,
        those: &[CharacterId],
        mut read: impl FnMut(&mut Self, CharacterId) -> Parse<Action>,
    ) -> Parse<Command> {
        let start = self.position;
        let mut actions = vec![];
        for &who in those {
            self.position = start;
            actions.push((who, read(self, who)?));
        }
        Ok(one_or_each(actions))
    }
}

pub fn one_or_each(mut actions: Vec<(CharacterId, Action)>) -> Command {
    if actions.len() == 1 { actions.remove(0).1.into() } else { Action::Each(actions).into() }
}

pub fn add_new(those: &mut Vec<CharacterId>, more: Vec<CharacterId>) {
    for who in more {
        if !those.contains(&who) {
            those.push(who);
        }
    }
}

/// Whether a word can begin a label, or the name of a trait or a weapon.
pub fn begins_a_name(word: &Word) -> bool {
    use Keyword::{Blade, Edge, For, Hard, Limit, Long, On, Or, Ranged, Vs, With};
    let follows_one = [Blade, Edge, For, Hard, Limit, Long, On, Or, Ranged, Vs, With];
    word.quoted
        || word.pair().is_none()
            && !word.is_arithmetic()
            && !follows_one.iter().any(|key| key.is(&word.text))
}
