//! Who is in the group that a word names: a squad, a range of one, a side, or everyone.
//!
//! Somebody's whole name is never a group. A group's name beats the start of a name, so `all` is not
//! Allan, and `g1-4` is not Ganger 14.

use super::{
    names::{self, Choice},
    parser::{Parse, Parser},
    picking::LONGEST_NAME,
    words::{Word, is_minus, quote},
};
use crate::{
    command::{Keyword, ParseError},
    narrate::{Lang, glossary, message, name_list, russian},
    rules::{
        Character, CharacterId, Game,
        text::{fold, split_number},
    },
};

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

/// Whether a word is a name's plural in English, or one of its forms in Russian.
pub fn is_plural_or_inflected(typed: &str, name: &str) -> bool {
    is_plural_of(&fold(typed), &fold(name)) || names::is_inflected(typed, name)
}

/// Whether a folded word is a name's plural in English.
fn is_plural_of(word: &str, name: &str) -> bool {
    const ENDINGS: [(&str, &str); 6] =
        [("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men")];
    ENDINGS.iter().any(|(one, many)| {
        name.strip_suffix(one).is_some_and(|stem| word.strip_suffix(many) == Some(stem))
    })
}

/// A squad's name as it can be typed to mean the whole squad, whatever follows.
pub fn whole_squad(name: &str, lang: Lang) -> String {
    let has_a_plain_plural = name.chars().all(|letter| letter.is_ascii_alphabetic())
        && !["s", "x", "h", "y", "f", "fe", "man"].iter().any(|end| name.ends_with(end));
    if lang == Lang::En && has_a_plain_plural {
        format!("{}s", name.to_lowercase())
    } else {
        format!("{}*", name.replace(' ', ""))
    }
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
        let is_on_stage =
            |squad: &Squad| squad.members.iter().any(|(_, member)| !member.is_offstage());
        if !self.looks_offstage && squads.iter().any(is_on_stage) {
            squads.retain(is_on_stage);
        }
        Self::only(squads, word)
    }

    /// The squad that a word may mean, unless there are several.
    fn only(mut squads: Vec<Squad<'a>>, word: &Word) -> Parse<Option<Squad<'a>>> {
        if squads.len() > 1 {
            let names: Vec<_> =
                squads.iter().map(|squad| Choice::new((), squad.name, [])).collect();
            return Err(Self::ambiguous(&word.text, word.at.clone(), &Vec::from_iter(&names)));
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
            let text = message!("unknown-character", text = format!("{} {number}", squad.name));
            return Err(ParseError::new(text, word.at.clone()));
        }
        let within = |(number, _): &(u32, _)| (first.min(last)..=first.max(last)).contains(number);
        Ok(Some(squad.members.into_iter().filter(within).map(|(_, member)| member).collect()))
    }

    /// Everyone in the group that `text` names, or `None` if it names none.
    pub fn members(&self, text: &str, word: &Word) -> Parse<Option<Vec<&'a Character>>> {
        if self.is_a_whole_name(text) {
            return Ok(None);
        }
        let whole = |squad: Squad<'a>| {
            self.those_meant(squad.members.into_iter().map(|(_, member)| member).collect())
        };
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
        squads.retain(|squad| is_plural_or_inflected(text, squad.name));
        if let Some(squad) = Self::only(squads, word)? {
            return Ok(Some(whole(squad)));
        }
        let everyone = self.game.characters.iter().map(|character| &**character);
        if Keyword::Everyone.is(text) {
            return Ok(Some(everyone.filter(|one| !one.is_offstage()).collect()));
        }
        let is_called = |side: &str| names::is_called(text, side, glossary::SIDES);
        let mut on_it: Vec<_> = everyone.filter(|character| is_called(character.side())).collect();
        if glossary::SIDES.terms().any(|side| is_called(side.id)) {
            on_it.retain(|one| !one.is_offstage());
            return Ok(Some(on_it));
        }
        Ok((!on_it.is_empty()).then(|| self.those_meant(on_it)))
    }

    /// A squad, or a side that the GM has named, means its members on the stage if it has any there.
    fn those_meant(&self, mut members: Vec<&'a Character>) -> Vec<&'a Character> {
        if !self.looks_offstage && members.iter().any(|member| !member.is_offstage()) {
            members.retain(|member| !member.is_offstage());
        }
        members
    }

    /// Whether a word is somebody's whole name. A hyphen is passed over in names, but not in a range.
    fn is_a_whole_name(&self, text: &str) -> bool {
        self.game.named(text).is_some_and(|character| {
            let is_a_range = split_number(text).0.ends_with(is_minus)
                && split_number(text).0.contains(|letter: char| letter.is_ascii_digit());
            !is_a_range || character.name.contains(is_minus)
        })
    }

    /// Whether a word names a squad in the plural, so that a number after it is no part of a name.
    pub fn is_a_plural(&self, word: &Word) -> bool {
        let typed = fold(&word.text);
        let is_its_plural =
            |squad: &Squad| typed != squad.folded && names::is_inflected(&word.text, squad.name);
        !russian::is_singular(&typed) && squads(self.game).iter().any(is_its_plural)
    }

    /// Whether a word for several is in the singular where that says that one of them is meant:
    /// «гоблину», or `Guard` before a verb or a number.
    pub fn means_one_of(&self, members: &[&Character], text: &str) -> bool {
        let [first, _, ..] = members else { return false };
        let name = split_number(&first.name).0.trim();
        let typed = fold(text);
        if typed == fold(name) {
            let is_a_number = |word: Word| word.text.chars().all(|letter| letter.is_ascii_digit());
            return self.verb_at.is_some_and(|verb| self.position <= verb)
                || self.peek().is_some_and(is_a_number);
        }
        russian::is_singular(&typed) && names::is_inflected(text, name)
    }

    /// The one member of a group that stands where one character is needed.
    pub fn only_member(members: &[&Character], word: &Word) -> Parse<CharacterId> {
        let names: Vec<_> = members.iter().map(|member| member.name.clone()).collect();
        let text = match members {
            [one] => return Ok(one.id),
            [] => message!("bad-empty-group", text = word.text),
            _ => message!("bad-one-needed", names = name_list(&names)),
        };
        let standing = members.iter().filter(|member| member.is_standing());
        Err(ParseError::new(text, word.at.clone())
            .suggesting(standing.map(|member| quote(&member.name))))
    }

    pub fn offer_groups(&mut self) {
        let game = self.game;
        let lang = self.lang;
        self.offer(|| {
            let squads = squads(game).into_iter().filter(|squad| squad.members.len() > 1);
            let mut groups: Vec<_> =
                squads.map(|squad| format!("{}*", squad.name.replace(' ', ""))).collect();
            for character in &game.characters {
                let side = quote(glossary::SIDES.name(lang, character.side()));
                if !groups.contains(&side) {
                    groups.push(side);
                }
            }
            groups.push(Keyword::Everyone.name(lang).into());
            groups
        });
    }

    /// «лесным разбойникам», as if it were one word.
    pub fn squad_in_several_words(&self) -> Option<Word> {
        let mut words = Word::all(self.line, self.position).take(LONGEST_NAME).peekable();
        if self.sees_a_name() {
            return None;
        }
        let mut joined = words.next()?;
        let squads = squads(self.game);
        let is_a_range = |word: &Word| {
            let ends = word.text.split_once(is_minus);
            ends.is_some_and(|(first, last)| {
                first.parse::<u32>().is_ok() && last.parse::<u32>().is_ok()
            })
        };
        while let Some(word) = words.next() {
            // `Helix Guard 1-3` or «Гоблины 1–4», as the screen prints it.
            let is_named = |squad: &&Squad| {
                squad.folded == fold(&joined.text)
                    || is_plural_or_inflected(&joined.text, squad.name)
            };
            let ranged = squads.iter().find(is_named).filter(|_| is_a_range(&word));
            let ends_in_a_range = ranged.is_some();
            if let Some(squad) = ranged {
                joined.text = squad.name.into();
            }
            joined.text = format!("{} {}", joined.text, word.text);
            joined.at.end = word.at.end;
            let is_it = |squad: &Squad| {
                squad.name.contains(' ') && is_plural_or_inflected(&joined.text, squad.name)
            };
            if ends_in_a_range || squads.iter().any(is_it) && !words.peek().is_some_and(is_a_range)
            {
                return Some(joined);
            }
        }
        None
    }
}
