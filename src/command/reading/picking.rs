//! Reading the name of something that is in the game, above all a character.

use std::ops::Range;

use super::{
    names::{self, Choice, Found},
    parser::{Parse, Parser},
    words::{Word, quote},
};
use crate::{
    command::{Keyword, ParseError, everyday::vocabulary::is_among},
    narrate::{
        Message, MessageId,
        glossary::{Glossary, Named},
        message, message_id, say,
    },
    rules::{
        Character, CharacterId, Text, side,
        text::{same, split_number},
    },
};

/// More candidates than this are not listed in a message.
const LISTED: usize = 6;

/// A name of more words than this needs quotes.
pub const LONGEST_NAME: usize = 5;

/// A kind of thing that is picked by name, and what to say when there is no name or a wrong one.
#[derive(Clone, Copy)]
pub struct Noun {
    pub wanted: MessageId,
    pub unknown: MessageId,
}

impl Noun {
    pub const COMMAND: Self =
        Self { wanted: message_id!("want-command"), unknown: message_id!("unknown-command") };
    pub const CHARACTER: Self =
        Self { wanted: message_id!("want-character"), unknown: message_id!("unknown-character") };
    pub const MODEL: Self =
        Self { wanted: message_id!("want-model"), unknown: message_id!("unknown-model") };
    pub const WEAPON: Self =
        Self { wanted: message_id!("want-weapon"), unknown: message_id!("unknown-weapon") };
    pub const EFFECT: Self =
        Self { wanted: message_id!("want-effect"), unknown: message_id!("unknown-effect") };
    pub const HERB: Self =
        Self { wanted: message_id!("want-herb"), unknown: message_id!("unknown-herb") };
    pub const RULE: Self =
        Self { wanted: message_id!("want-rule"), unknown: message_id!("unknown-rule") };
}

impl Parser<'_> {
    pub fn ambiguous<T>(text: &str, at: Range<usize>, choices: &[&Choice<T>]) -> ParseError {
        let mut names: Vec<_> = choices.iter().take(LISTED).map(|choice| &*choice.shown).collect();
        names.extend((choices.len() > LISTED).then_some("…"));
        ParseError::new(message!("bad-ambiguous", text, names = names.join(", ")), at)
            .suggesting(choices.iter().take(LISTED).map(|choice| quote(&choice.shown)))
    }

    /// The one choice that `text` means.
    pub fn choose<T: Clone>(
        &self,
        text: &str,
        at: Range<usize>,
        choices: &[Choice<T>],
        what: Noun,
    ) -> Parse<T> {
        self.chosen(names::find_spoken(text, choices), text, at, choices, what)
    }

    /// What was found of `text`, or the error of finding none or several.
    pub fn chosen<T: Clone>(
        &self,
        found: Found<T>,
        text: &str,
        at: Range<usize>,
        choices: &[Choice<T>],
        what: Noun,
    ) -> Parse<T> {
        match found {
            Found::One(choice) => Ok(choice.value.clone()),
            Found::Several(several) => Err(Self::ambiguous(text, at, &several)),
            Found::None { .. }
                if is_among(text, |vocabulary| &vocabulary.small_words) && self.spec.is_some() =>
            {
                Err(self.stray_from(at.start))
            }
            Found::None { nearest } => {
                let mut text = message!(what.unknown, text);
                if nearest.is_none() && (1..=2 * LISTED).contains(&choices.len()) {
                    let names: Vec<_> = choices.iter().map(|choice| &*choice.shown).collect();
                    text = message!("with-choices", text, names = names.join(", "));
                }
                let nearest = nearest.map(|choice| &*choice.shown);
                Err(ParseError::new(text.did_you_mean(nearest), at)
                    .suggesting(nearest.map(|name| self.as_typed_here(name))))
            }
        }
    }

    /// A command's name needs no quotes, even if it is a keyword too.
    fn as_typed_here(&self, name: &str) -> String {
        if self.spec.is_none() && Keyword::is_any(name) { name.into() } else { quote(name) }
    }

    pub fn offer_names<T>(&mut self, choices: &[Choice<T>]) {
        self.offer(|| choices.iter().map(|choice| quote(&choice.shown)));
    }

    /// The longest run of two or more words here that is a whole name, and the bytes of it.
    pub fn run_of_words<'c, T>(
        &self,
        choices: &'c [Choice<T>],
    ) -> Option<(Found<'c, T>, Range<usize>)> {
        let words = Word::all(self.line, self.position).take(LONGEST_NAME);
        // No name runs on past the verb of a sentence.
        let is_parted = |word: &Word| {
            self.verb_at.is_some_and(|verb| (self.next_start()..word.at.start).contains(&verb))
        };
        let words: Vec<_> = words
            .take_while(|word| !word.quoted && !word.is_signed() && !is_parted(word))
            .collect();
        words.iter().skip(1).rev().find_map(|last| {
            let at = words[0].at.start..last.at.end;
            Some((names::find_whole(&self.line[at.clone()], choices)?, at))
        })
    }

    /// The next words, as one of `choices`.
    pub fn pick<T: Clone>(&mut self, choices: &[Choice<T>], what: Noun) -> Parse<T> {
        if let Some((found, at)) = self.run_of_words(choices) {
            self.position = at.end;
            return self.chosen(found, &self.line[at.clone()], at, choices, what);
        }
        self.pick_word(choices, what)
    }

    fn pick_word<T: Clone>(&mut self, choices: &[Choice<T>], what: Noun) -> Parse<T> {
        self.offer_names(choices);
        let word = self.word(what.wanted)?;
        self.choose(&word.text, word.at, choices, what)
    }

    /// The rest of the line, as one of `choices`.
    pub fn pick_rest<T: Clone>(&mut self, choices: &[Choice<T>], what: Noun) -> Parse<T> {
        if self.is_done() {
            return self.pick(choices, what);
        }
        let (text, at) = self.take_rest();
        self.choose(&super::words::unquote(text), at, choices, what)
    }

    pub fn keys<'k>(
        &self,
        keys: impl IntoIterator<Item = &'k str>,
        glossary: Glossary,
    ) -> Vec<Choice<Text>> {
        let mut choices: Vec<Choice<Text>> = vec![];
        for key in keys {
            if choices.iter().all(|choice| &*choice.value != key) {
                choices.push(Choice::of_key(key, glossary, self.lang));
            }
        }
        choices
    }

    /// Every value of an enum, under the names of its term.
    pub fn terms<T: Named>(&self) -> Vec<Choice<T>> {
        T::VALUES.iter().map(|&value| Choice::of_term(value, value.term(), self.lang)).collect()
    }

    /// Those on the stage first.
    pub fn character_names(&self) -> Vec<Choice<CharacterId>> {
        let mut everyone: Vec<_> = self.game.characters.iter().collect();
        everyone.sort_by_key(|character| character.is_offstage());
        everyone
            .into_iter()
            .map(|character| {
                let name = character.name_in_a_sentence();
                // A squad shares one sheet, and a form with no number would mean every member.
                let forms = name.forms().filter(|_| split_number(&name).1.is_empty());
                Choice::new(character.id, &name, forms.into_iter().flatten())
            })
            .collect()
    }

    /// The names that a word is looked up among. An abbreviation means someone on the stage, if it fits
    /// anyone there, so that preparing a scene does not make `g1` ambiguous.
    pub fn names_for(&self, text: &str) -> Vec<Choice<CharacterId>> {
        let everyone = self.character_names();
        let on_stage = self.game.characters.iter().filter(|one| !one.is_offstage()).count();
        if on_stage == everyone.len()
            || self.looks_offstage
            || names::find_whole(text, &everyone).is_some()
        {
            return everyone;
        }
        match names::find_spoken(text, &everyone[..on_stage]) {
            Found::None { .. } => everyone,
            Found::One(_) | Found::Several(_) => everyone[..on_stage].into(),
        }
    }

    /// A character's name in several words, if that is how the words here are to be read.
    fn spelt_out<'c>(
        &self,
        choices: &'c [Choice<CharacterId>],
    ) -> Option<(Found<'c, CharacterId>, Range<usize>)> {
        let mut words = Word::all(self.line, self.position);
        let first = words.next()?;
        let second = words.next()?;
        // `Ann a` is not Anna, though the two fold alike.
        let is_word_for_word = |(found, at): &(Found<CharacterId>, Range<usize>)| matches!(found, Found::One(one) if names::is_inflected(&self.line[at.clone()], &one.shown));
        let run = self.run_of_words(choices);
        if self.sees_a_name() {
            return run.filter(is_word_for_word);
        }
        run.or_else(|| {
            let numbered = format!("{} {}", second.text, names::ordinal(&first.text)?);
            if matches!(names::find(&first.text, choices), Found::One(_)) {
                return None;
            }
            Some((names::find_whole(&numbered, choices)?, first.at.start..second.at.end))
        })
    }

    pub fn character(&mut self) -> Parse<CharacterId> {
        let choices = self.character_names();
        let no_name = self.wanted(message_id!("want-character"));
        let Some(word) = self.peek() else {
            self.offer_names(&choices);
            return Err(no_name);
        };
        let first = word.clone();
        let who = if let Some((found, at)) = self.spelt_out(&choices) {
            self.position = at.end;
            self.chosen(found, &self.line[at.clone()], at, &choices, Noun::CHARACTER)?
        } else if self.sees_a_keyword() {
            return Err(no_name);
        } else if let Some(members) = self.members(&word.text, &word)? {
            let word = self.take(word);
            Self::only_member(&members, &word)?
        } else {
            let picked = self.pick_word(&self.names_for(&word.text), Noun::CHARACTER);
            picked.map_err(|error| if word.is_arithmetic() { no_name } else { error })?
        };
        self.check_if_offstage(who, &first)?;
        self.last_name_end = Some(self.position);
        self.first_named.get_or_insert(who);
        Ok(who)
    }

    /// Players number namesakes as they meet them, so the name that they call out may be that of someone
    /// who is still offstage. `first` is the first word of the name that has just been read.
    pub(super) fn check_if_offstage(&mut self, who: CharacterId, first: &Word) -> Parse<()> {
        let game = self.game;
        let Some(named) =
            game.character(who).filter(|one| one.is_offstage() && !self.looks_offstage)
        else {
            return Ok(());
        };
        let goes_by_it = |other: &Character| {
            game.known.appearance(other).is_some_and(|seen| same(&seen.name, &named.name))
        };
        if let Some(other) = game.characters.iter().find(|other| !first.quoted && goes_by_it(other))
        {
            let text = message!("doubt-offstage-namesake", name = named.name, other = other.name);
            return Err(ParseError::new(text, first.at.start..self.position.max(first.at.end))
                .suggesting([quote(&other.name), format!("\"{}\"", named.name)]));
        }
        if game.fight.is_some() {
            self.caution(say!(self.lang, "warn-offstage", who = named.name));
        }
        Ok(())
    }

    /// Whether one of the command's keywords is here, which beats the start of a name. One letter,
    /// or the last word of the line, may still be such a start: «атака Лев в» for Вэлда.
    pub fn sees_a_keyword(&self) -> bool {
        let mut words = Word::all(self.line, self.position);
        let is_long = words.next().is_some_and(|word| word.text.chars().count() > 1);
        is_long && words.next().is_some() && self.sees(self.keywords) && !self.sees_a_name()
    }

    /// The same, but a line that stops here is asked a question.
    pub fn character_for(&mut self, question: impl FnOnce() -> Message) -> Parse<CharacterId> {
        let is_missing = self.is_done();
        self.character()
            .map_err(|error| if is_missing { self.unanswered(question()) } else { error })
    }

    /// A character, and then something of theirs. In «Воли Неуловимого» the owner comes last.
    pub fn owner_and<T>(
        &mut self,
        read: impl Fn(&mut Self, CharacterId) -> Parse<T>,
    ) -> Parse<(CharacterId, T)> {
        let start = self.position;
        let error = match self.character() {
            Ok(who) => return Ok((who, read(self, who)?)),
            Err(error) => error,
        };
        let line = self.line;
        for word in Word::all(line, start).skip(1).take(2 * LONGEST_NAME) {
            let mut rest = Self { position: word.at.start, ..self.scratch() };
            let Ok(who) = rest.character() else { continue };
            self.line = &line[..word.at.start];
            self.position = start;
            let expected = self.expected.take();
            let theirs = read(self, who);
            let is_all_read = self.is_done();
            self.line = line;
            self.expected = expected;
            if is_all_read && let Ok(theirs) = theirs {
                self.position = rest.position;
                return Ok((who, theirs));
            }
        }
        Err(error)
    }

    /// Has completion offer these characters before any others.
    pub fn offer_first(&mut self, those: impl FnOnce() -> Vec<CharacterId>) {
        let game = self.game;
        self.offer(|| those().into_iter().map(|who| quote(&game.name(Some(who)))));
    }

    /// Who attacks. Their weapon may be named after this with no keyword.
    pub fn attacker(&mut self) -> Parse<CharacterId> {
        let attacker = self.character_for(|| message!("ask-attacker"))?;
        self.wielder = Some(attacker);
        Ok(attacker)
    }

    /// Has completion offer the likeliest targets first: whoever the attacker is fighting already,
    /// and then those of other sides who are on their feet.
    pub fn offer_targets(&mut self, attacker: CharacterId) {
        let game = self.game;
        self.offer_first(|| {
            let facts = game.system.facts();
            let side = game.character(attacker).map(|attacker| attacker.side());
            let mut others: Vec<_> = game
                .characters
                .iter()
                .filter(|other| Some(other.side()) != side && !other.is_offstage())
                .collect();
            others.sort_by_key(|other| (!game.is_fighting(other.id), other.side() == side::NONE));
            let mut likeliest = Vec::from_iter(game.opponent(attacker));
            likeliest.extend(facts.foes(game, attacker));
            likeliest.extend(others.iter().map(|other| other.id));
            likeliest.retain(|&who| game.is_standing(who));
            likeliest
        });
    }

    pub fn target(&mut self, attacker: CharacterId) -> Parse<CharacterId> {
        self.offer_targets(attacker);
        let game = self.game;
        self.character_for(|| message!("ask-target", who = game.name(Some(attacker))))
    }

    /// A blow at a friend is allowed, but on the screen it is more often a slip of a digit.
    pub fn warn_of_a_friend(&mut self, attacker: CharacterId, target: CharacterId) {
        if let (Some(attacker), Some(target)) =
            (self.game.character(attacker), self.game.character(target))
            && self.game.characters.iter().any(|other| other.side() != attacker.side())
            && attacker.id != target.id
            && attacker.side() == target.side()
            && attacker.side() != side::NONE
        {
            self.caution(say!(
                self.lang,
                "warn-same-side",
                who = attacker.name,
                whom = target.name
            ));
        }
    }

    /// Reads whatever `detail` takes before the target, as in «стреляет из лука во второго разбойника».
    pub fn details_before_the_target(
        &mut self,
        mut detail: impl FnMut(&mut Self) -> Parse<bool>,
    ) -> Parse<()> {
        let start = self.position;
        while !self.is_done() {
            if self.position != start && self.sees_a_preposition_and_a_character() {
                self.any_of(&[(Keyword::At, ()), (Keyword::Onto, ())]);
                break;
            }
            if self.sees_a_character() || !detail(self)? {
                break;
            }
        }
        Ok(())
    }

    fn sees_a_preposition_and_a_character(&self) -> bool {
        let mut ahead = self.scratch();
        // While it is being typed, there is nothing after the preposition yet.
        ahead.any_of(&[(Keyword::At, ()), (Keyword::Onto, ())]).is_some()
            && (ahead.sees_a_character() || ahead.is_done() && !self.sees_a_character())
    }

    /// Whether the next word is some character's whole name, which wins over any other reading.
    pub fn sees_a_name(&self) -> bool {
        self.peek().is_some_and(|word| word.quoted || self.game.named(&word.text).is_some())
    }

    /// Whether the words here can be read as one character, abbreviated or not.
    pub fn sees_a_character(&self) -> bool {
        self.scratch().character().is_ok()
    }
}
