//! Several characters where one name goes: `guards`, `g1-4`, `g1,g3`, `party`, `all`.
//!
//! These are the ways in which commands read them. [`super::squads`] says who is in each group.

use std::ops::Range;

use super::{
    names::{self, Found},
    parser::{Parse, Parser},
    picking::Noun,
    squads::whole_squad,
    words::{Word, is_minus, quote},
};
use crate::{
    command::{Command, Keyword, ParseError, Rewording},
    narrate::{glossary::SIDES, message, message_id},
    rules::{
        Action, Character, CharacterId, Game, Status, side,
        text::{fold, split_number},
    },
};

/// Which members of a group a command is for. Someone who is named by themselves always counts.
pub type Fits = fn(&Game, &Character) -> bool;

pub const ANYONE: Fits = |_, _| true;
pub const LIVING: Fits = |_, character| character.status != Status::Dead;
/// No machine or spirit, and nobody who is dead.
pub const PEOPLE: Fits =
    |game, character| LIVING(game, character) && character.sheet.is_of_a_person();
pub const STANDING: Fits = |_, character| character.is_standing();
pub const FIGHTING: Fits = |game, character| game.is_fighting(character.id);
pub const STANDING_IN_THE_FIGHT: Fits =
    |game, character| character.is_standing() && game.is_fighting(character.id);
pub const FREE_TO_JOIN: Fits =
    |game, character| character.is_standing() && !game.is_fighting(character.id);

impl Parser<'_> {
    /// Whether a word is one character's name as it is spelt, or an abbreviation of it.
    fn is_one_name(&self, text: &str) -> bool {
        matches!(names::find(text, &self.character_names()), Found::One(_))
    }

    /// Whom a word stands for: a character, a group, or several of those with commas between.
    pub fn named_by(&mut self, text: &str, word: &Word, fits: Fits) -> Parse<Vec<CharacterId>> {
        if text.contains(',') && !word.quoted && self.game.named(text).is_none() {
            let mut those = vec![];
            for part in text.split(',').filter(|part| !part.is_empty()) {
                add_new(&mut those, self.named_by(part, word, fits)?);
            }
            if !those.is_empty() {
                return Ok(those);
            }
        }
        let Some(members) = self.members(text, word)? else {
            let names = self.names_for(text);
            let who = self.choose(text, word.at.clone(), &names, Noun::CHARACTER)?;
            if text == word.text {
                self.check_if_offstage(who, word)?;
            }
            add_new(&mut self.listed, vec![who]);
            return Ok(vec![who]);
        };
        add_new(&mut self.listed, members.iter().map(|member| member.id).collect());
        // Said at the table, "everyone" is as likely to be the players as to be all in the scene.
        let party = members.iter().filter(|member| member.side() == side::PARTY).count();
        if self.is_a_sentence() && Keyword::Everyone.is(text) && (1..members.len()).contains(&party)
        {
            let error = ParseError::new(message!("doubt-everyone", text), word.at.clone());
            return Err(error.suggesting([SIDES.name(self.lang, side::PARTY).to_owned()]));
        }
        if self.means_one_of(&members, text) {
            let squad = whole_squad(split_number(&members[0].name).0.trim(), self.lang);
            let one_by_one = members.iter().map(|member| quote(&member.name));
            let text = message!("doubt-one-or-all", text);
            return Err(ParseError::new(text, word.at.clone())
                .suggesting([squad].into_iter().chain(one_by_one)));
        }
        let those: Vec<_> = members
            .iter()
            .filter(|member| fits(self.game, member))
            .map(|member| member.id)
            .collect();
        if those.is_empty() {
            return Err(ParseError::new(message!("bad-empty-group", text), word.at.clone()));
        }
        Ok(those)
    }

    /// The next character or group.
    pub fn group(&mut self, fits: Fits) -> Parse<Vec<CharacterId>> {
        let start = self.position;
        let Some(word) = self.peek() else {
            let nobody = self.character();
            self.offer_groups();
            return nobody.map(|who| vec![who]);
        };
        if self.sees_a_keyword() {
            return Err(self.wanted(message_id!("want-character")));
        }
        // In `all wolves` the first word only says that none of them is left out.
        let mut ahead = Self { position: word.at.end, ..self.scratch() };
        let is_all_of_them =
            !word.quoted && Keyword::Everyone.is(&word.text) && !self.sees_a_name();
        if is_all_of_them && let Some(of) = ahead.peek().filter(|next| next.is("of")) {
            ahead.take(of);
        }
        let is_one_list =
            self.verb_at.is_none_or(|verb| !(start..ahead.next_start()).contains(&verb));
        if is_all_of_them
            && is_one_list
            && !ahead.sees(&[Keyword::Everyone])
            && ahead.sees_a_group()
        {
            self.position = ahead.position;
            return self.group(fits);
        }
        let squad = self.squad_in_several_words();
        if !self.is_a_plural(squad.as_ref().unwrap_or(&word)) {
            match self.character() {
                Ok(who) if self.position > word.at.end => {
                    self.note_a_number_that_may_be_an_amount(who, word.at.start..self.position);
                    add_new(&mut self.listed, vec![who]);
                    return Ok(vec![who]);
                }
                Err(error) if word.is_arithmetic() || self.position > word.at.end => {
                    return Err(error);
                }
                Ok(_) | Err(_) => self.position = start,
            }
        }
        self.group_called(squad.unwrap_or(word), fits)
    }

    /// `Bandit 3` is read as a name. If the line then lacks an amount, the 3 may have been that.
    fn note_a_number_that_may_be_an_amount(&mut self, who: CharacterId, at: Range<usize>) {
        let (stem, number) = split_number(&self.line[at.clone()]);
        if number.is_empty() {
            return;
        }
        let name = self.game.name(Some(who));
        let squad = split_number(&name).0.trim();
        let others = if self.game.named(squad).is_some() {
            format!("\"{squad}\"")
        } else {
            whole_squad(squad, self.lang)
        };
        self.rewordings.push(Rewording::new(at.start..at.start + stem.trim_end().len(), others));
        self.rewordings.push(Rewording::adding(at.end, number));
    }

    /// The same, but a group does not take in the one who acts against it.
    pub fn others(&mut self, actor: CharacterId, fits: Fits) -> Parse<Vec<CharacterId>> {
        let mut those = self.group(fits)?;
        if those.len() > 1 {
            those.retain(|&who| who != actor);
        }
        Ok(those)
    }

    fn group_called(&mut self, word: Word, fits: Fits) -> Parse<Vec<CharacterId>> {
        let word = self.take(word);
        let mut those = self.named_by(&word.text, &word, fits)?;
        let is_a_group = word.text.contains(',')
            || self.members(&word.text, &word).is_ok_and(|members| members.is_some());
        while is_a_group && let Some(spared) = self.exception()? {
            those.retain(|who| !spared.contains(who));
            self.listed.retain(|who| !spared.contains(who));
        }
        if those.is_empty() {
            let at = word.at.start..self.position;
            let text = message!("bad-empty-group", text = &self.line[at.clone()]);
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

    /// Whether the words here are a squad, a range, a list or a side.
    pub fn sees_a_group(&self) -> bool {
        let is_one = |word: Word| {
            word.text.contains(',') && !word.is_arithmetic()
                || !matches!(self.members(&word.text, &word), Ok(None))
        };
        self.squad_in_several_words().is_some() || self.peek().is_some_and(is_one)
    }

    /// Whether a word could be somebody's name, a slip for one, or a group's.
    pub fn could_name_someone(&self, word: &Word) -> bool {
        let mut names = self.game.characters.iter().map(|character| &*character.name);
        let is_a_slip = |name: &str| strsim::osa_distance(&fold(name), &fold(&word.text)) == 1;
        // Too many short words are one letter away from a name.
        let is_like_a_name =
            word.text.starts_with(char::is_uppercase) || word.text.chars().count() > 3;
        if is_like_a_name && names.any(is_a_slip) {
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
