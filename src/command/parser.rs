//! A cursor over one line, with the questions that every command's grammar asks of it.

use std::ops::Range;

use super::{
    CommandSpec, Context, Keyword, ParseError,
    names::{self, Choice, Found},
    notation::{self, Read},
    words::{Word, quote},
};
use crate::{
    narrate::{
        Lang, MessageId, Narrator,
        glossary::{self, Glossary},
        message_id, say,
    },
    rules::{Call, CharacterId, Game, Lasting, Modifier, Sheet, Text, side},
    session::InThePast,
};

/// More candidates than this are not listed in a message.
const LISTED: usize = 6;

pub type Parse<T> = Result<T, ParseError>;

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
    pub const WEAPON: Self =
        Self { wanted: message_id!("want-weapon"), unknown: message_id!("unknown-weapon") };
    pub const EFFECT: Self =
        Self { wanted: message_id!("want-effect"), unknown: message_id!("unknown-effect") };
    pub const RULE: Self =
        Self { wanted: message_id!("want-rule"), unknown: message_id!("unknown-rule") };
}

pub struct Parser<'a> {
    /// Up to any `rolled`.
    pub line: &'a str,
    pub position: usize,
    pub context: Context<'a>,
    pub game: &'a Game,
    pub lang: Lang,
    /// The command being read, for its usage.
    pub spec: Option<&'static CommandSpec>,
    pub secret: bool,
    pub past: Option<InThePast>,
    pub calls: Vec<Option<Call>>,
    /// Where the last character's name ended.
    pub last_name_end: Option<usize>,
    pub doubts: Vec<String>,
    /// When completing: what would have been accepted at the end of the line.
    pub expected: Option<Vec<String>>,
    pub path_start: Option<usize>,
}

impl<'a> Parser<'a> {
    pub fn new(line: &'a str, context: Context<'a>, completing: bool) -> Self {
        let game = context.game;
        let lang = context.lang;
        let expected = completing.then(Vec::new);
        Self {
            line,
            position: 0,
            context,
            game,
            lang,
            spec: None,
            secret: false,
            past: None,
            calls: vec![],
            last_name_end: None,
            doubts: vec![],
            expected,
            path_start: None,
        }
    }

    /// Reads the rest of the line with its names looked up elsewhere. Also says whether that part
    /// was `secret`.
    pub fn in_context<T>(
        &mut self,
        context: Context,
        read: impl FnOnce(&mut Parser) -> T,
    ) -> (T, bool) {
        let mut inner = Parser::new(self.line, context, self.expected.is_some());
        inner.position = self.position;
        let read = read(&mut inner);
        self.position = self.line.len();
        self.past = inner.past;
        self.calls = inner.calls;
        self.last_name_end = inner.last_name_end;
        self.doubts.append(&mut inner.doubts);
        self.expected = inner.expected;
        self.path_start = inner.path_start;
        (read, inner.secret)
    }

    pub fn narrator(&self) -> Narrator {
        Narrator { lang: self.lang, system: self.game.system }
    }

    pub fn peek(&self) -> Option<Word> {
        Word::read(self.line, self.position, false)
    }

    /// The next word of a sum, where signs and brackets stand alone.
    pub fn peek_term(&self) -> Option<Word> {
        Word::read(self.line, self.position, true)
    }

    pub fn take(&mut self, word: Word) -> Word {
        self.position = word.at.end;
        word
    }

    pub fn rest(&self) -> &'a str {
        self.line[self.position..].trim()
    }

    pub fn take_rest(&mut self) -> (&'a str, Range<usize>) {
        let rest = self.rest();
        let start = self.line.len() - self.line[self.position..].trim_start().len();
        self.position = self.line.len();
        (rest, start..start + rest.len())
    }

    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Notes what could come next, if the line ends here and is being completed.
    pub fn offer<I: IntoIterator<Item = String>>(&mut self, choices: impl FnOnce() -> I) {
        if let (true, Some(expected)) = (self.is_done(), &mut self.expected) {
            expected.extend(choices());
        }
    }

    /// Notes what was understood, but may not have been meant.
    pub fn doubt(&mut self, text: String) {
        if !self.doubts.contains(&text) {
            self.doubts.push(text);
        }
    }

    pub fn warn_of_unused(&mut self, calls: &[Option<Call>]) {
        if !calls.is_empty() {
            self.doubts.push(say!(self.lang, "warn-spare-dice", count = calls.len()));
        }
    }

    fn with_usage(&self, text: String) -> String {
        match self.spec {
            Some(spec) => say!(self.lang, "with-usage", text, usage = spec.usage(self.lang)),
            None => text,
        }
    }

    /// The error of finding something other than `what` here.
    pub fn wanted(&self, what: MessageId) -> ParseError {
        self.wanted_text(&say!(self.lang, what))
    }

    pub fn wanted_text(&self, what: &str) -> ParseError {
        match self.peek() {
            Some(Word { text, at, .. }) => {
                ParseError { text: self.with_usage(say!(self.lang, "bad-word", text, what)), at }
            }
            None => ParseError {
                text: self.with_usage(say!(self.lang, "bad-end", what)),
                at: self.line.len()..self.line.len(),
            },
        }
    }

    /// The error of a word that has no place here.
    pub fn stray(&self) -> ParseError {
        let (text, at) = self.peek().map(|word| (word.text, word.at)).unwrap_or_default();
        ParseError { text: self.with_usage(say!(self.lang, "bad-stray", text)), at }
    }

    pub fn word(&mut self, what: MessageId) -> Parse<Word> {
        let word = self.peek().ok_or_else(|| self.wanted(what))?;
        Ok(self.take(word))
    }

    pub fn sees(&self, keys: &[Keyword]) -> bool {
        self.peek_term()
            .is_some_and(|word| !word.quoted && keys.iter().any(|key| key.is(&word.text)))
    }

    pub fn keyword(&mut self, key: Keyword) -> bool {
        let lang = self.lang;
        self.offer(|| [key.name(lang).into()]);
        if self.sees(&[key])
            && let Some(word) = self.peek_term()
        {
            self.take(word);
            return true;
        }
        false
    }

    pub fn any_of<T: Copy>(&mut self, options: &[(Keyword, T)]) -> Option<T> {
        options.iter().find(|&&(key, _)| self.keyword(key)).map(|&(_, value)| value)
    }

    pub fn one_of<T: Copy>(&mut self, options: &[(Keyword, T)]) -> Parse<T> {
        self.any_of(options).ok_or_else(|| {
            self.wanted_text(
                &options
                    .iter()
                    .map(|(key, _)| format!("\"{}\"", key.name(self.lang)))
                    .collect::<Vec<_>>()
                    .join(" / "),
            )
        })
    }

    pub fn require(&mut self, key: Keyword) -> Parse<()> {
        self.one_of(&[(key, ())])
    }

    /// Takes `word` if `read` recognises it.
    pub fn read_word<T>(
        &mut self,
        word: Option<Word>,
        read: impl Fn(&str) -> Read<T>,
    ) -> Parse<Option<T>> {
        let Some((value, word)) =
            word.filter(|word| !word.quoted).and_then(|word| Some((read(&word.text)?, word)))
        else {
            return Ok(None);
        };
        let at = self.take(word).at;
        value.map(Some).map_err(|limit| ParseError { text: self.lang.size_limit(limit), at })
    }

    pub fn number(&mut self) -> Parse<i32> {
        self.read_word(self.peek_term(), notation::number)?
            .ok_or_else(|| self.wanted(message_id!("want-number")))
    }

    pub fn positive(&mut self) -> Parse<i32> {
        let read = |text: &str| notation::number(text).filter(|number| !matches!(number, Ok(..=0)));
        self.read_word(self.peek_term(), read)?
            .ok_or_else(|| self.wanted(message_id!("want-positive")))
    }

    fn signed_number(&mut self) -> Parse<Option<i32>> {
        self.read_word(self.peek_term().filter(Word::is_signed), notation::number)
    }

    /// Adds any `+2` or `-1` here to `total`, and says whether there was one.
    pub fn bare_modifier(&mut self, total: &mut i32) -> Parse<bool> {
        let by = self.signed_number()?;
        *total += by.unwrap_or(0);
        Ok(by.is_some())
    }

    /// The same for a roll, where a word after the number names it: `-1 mud`.
    pub fn modifier(&mut self, total: &mut Modifier) -> Parse<bool> {
        let Some(by) = self.signed_number()? else { return Ok(false) };
        self.add_modifier(total, by)?;
        Ok(true)
    }

    /// Adds a number that has just been read, with its name if one follows.
    pub fn add_modifier(&mut self, total: &mut Modifier, by: i32) -> Parse<()> {
        let is_a_name = |word: &Word| {
            let is_set_apart = word.at.start > self.position;
            let is_a_word =
                word.text.starts_with(char::is_alphabetic) && !Keyword::is_any(&word.text);
            word.quoted || is_set_apart && is_a_word && notation::sum(&word.text).is_none()
        };
        let Some(word) = self.peek_term().filter(is_a_name) else {
            total.unnamed += by;
            return Ok(());
        };
        let word = self.take(word);
        let name = Text::from(word.text.trim_end_matches(','));
        name.check_as_name()
            .map_err(|why| ParseError { text: self.lang.refusal(&why), at: word.at })?;
        let is_more = self.game.named(&name).is_some()
            || glossary::traits(self.game.system).find(&name).is_some();
        if is_more && !word.quoted {
            self.doubt(say!(self.lang, "warn-only-a-name", name, by = format!("{by:+}")));
        }
        total.named.push((name, by));
        Ok(())
    }

    /// Adds all the modifiers that are here.
    pub fn modifiers(&mut self, mut total: Modifier) -> Parse<Modifier> {
        while self.modifier(&mut total)? {}
        Ok(total)
    }

    /// The longest run of at most `most` words that makes a span.
    pub fn span(&mut self, most: usize) -> Parse<Lasting> {
        let words: Vec<_> = Word::all(self.line, self.position).take(most).collect();
        for last in words.iter().rev() {
            let at = words[0].at.start..last.at.end;
            if let Some(span) = notation::span(&self.line[at.clone()]) {
                self.position = at.end;
                return span.map_err(|limit| ParseError { text: self.lang.size_limit(limit), at });
            }
        }
        Err(self.wanted(message_id!("want-span")))
    }

    /// A name of one or more words, which runs to the next number, sign or one of `stops`.
    pub fn phrase(&mut self, stops: &[Keyword], what: MessageId) -> Parse<Word> {
        let first = self
            .peek_term()
            .filter(|word| !word.is_arithmetic())
            .ok_or_else(|| self.wanted(what))?;
        let mut phrase = self.take(first);
        while let Some(word) =
            self.peek_term().filter(|word| !word.is_arithmetic() && !self.sees(stops))
        {
            let word = self.take(word);
            phrase.text = format!("{} {}", phrase.text, word.text);
            phrase.at.end = word.at.end;
        }
        Ok(phrase)
    }

    pub fn ambiguous<T>(&self, text: &str, at: Range<usize>, choices: &[&Choice<T>]) -> ParseError {
        let mut names: Vec<_> = choices.iter().take(LISTED).map(|choice| &*choice.shown).collect();
        names.extend((choices.len() > LISTED).then_some("…"));
        ParseError { text: say!(self.lang, "bad-ambiguous", text, names = names.join(", ")), at }
    }

    /// The one choice that `text` means.
    pub fn choose<T: Clone>(
        &self,
        text: &str,
        at: Range<usize>,
        choices: &[Choice<T>],
        what: Noun,
    ) -> Parse<T> {
        match names::find(text, choices) {
            Found::One(choice) => Ok(choice.value.clone()),
            Found::Several(several) => Err(self.ambiguous(text, at, &several)),
            Found::None { nearest } => {
                let mut text = say!(self.lang, what.unknown, text);
                if nearest.is_none() && (1..=2 * LISTED).contains(&choices.len()) {
                    let names: Vec<_> = choices.iter().map(|choice| &*choice.shown).collect();
                    text = say!(self.lang, "with-choices", text, names = names.join(", "));
                }
                Err(ParseError {
                    text: self.lang.suggest(text, nearest.map(|choice| &*choice.shown)),
                    at,
                })
            }
        }
    }

    pub fn offer_names<T>(&mut self, choices: &[Choice<T>]) {
        self.offer(|| choices.iter().map(|choice| quote(&choice.shown)));
    }

    /// The next word, as one of `choices`.
    pub fn pick<T: Clone>(&mut self, choices: &[Choice<T>], what: Noun) -> Parse<T> {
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

    pub fn character_names(&self) -> Vec<Choice<CharacterId>> {
        self.game
            .characters
            .iter()
            .map(|character| Choice::new(character.id, &character.name, []))
            .collect()
    }

    /// A name may also be typed as the screen spells it, in two words, where that is its only reading.
    pub fn character(&mut self) -> Parse<CharacterId> {
        let words = Word::all(self.line, self.position).take(2).collect::<Vec<_>>();
        let spelt_out = !self.sees_a_name();
        let not_a_name = words
            .first()
            .filter(|word| word.is_arithmetic())
            .map(|_| self.wanted(message_id!("want-character")));
        let picked = self
            .pick(&self.character_names(), Noun::CHARACTER)
            .map_err(|error| not_a_name.unwrap_or(error));
        if let [first, second] = &words[..]
            && spelt_out
            && (picked.is_err() || !second.is_arithmetic())
            && let Some(whole) = self.game.named(&format!("{} {}", first.text, second.text))
        {
            self.position = second.at.end;
            self.last_name_end = Some(self.position);
            return Ok(whole.id);
        }
        if picked.is_ok() {
            self.last_name_end = Some(self.position);
        }
        match words.first() {
            Some(word) => picked.map_err(|error| self.nobody_or_a_group(word, error)),
            None => picked,
        }
    }

    /// Has completion offer these characters before any others.
    pub fn offer_first(&mut self, those: impl FnOnce() -> Vec<CharacterId>) {
        let game = self.game;
        self.offer(|| those().into_iter().map(|who| quote(&game.name(Some(who)))));
    }

    /// The target of an attack. The likeliest come first: whoever the attacker is fighting already,
    /// and then those of other sides who are on their feet.
    pub fn target(&mut self, attacker: CharacterId) -> Parse<CharacterId> {
        let game = self.game;
        self.offer_first(|| {
            let facts = game.system.facts();
            let side = game.character(attacker).map(|attacker| attacker.side());
            let mut others: Vec<_> =
                game.characters.iter().filter(|other| Some(other.side()) != side).collect();
            others.sort_by_key(|other| (!game.is_fighting(other.id), other.side() == side::NONE));
            let mut likeliest = Vec::from_iter(game.opponent(attacker));
            likeliest.extend(facts.foes(game, attacker));
            likeliest.extend(others.iter().map(|other| other.id));
            likeliest.retain(|&who| game.is_standing(who));
            likeliest
        });
        self.character()
    }

    /// Whether the next word is some character's whole name, which wins over any other reading.
    pub fn sees_a_name(&self) -> bool {
        self.peek().is_some_and(|word| word.quoted || self.game.named(&word.text).is_some())
    }

    pub fn sheet(&self, who: Option<CharacterId>) -> Option<&'a Sheet> {
        Some(&self.game.character(who?)?.sheet)
    }

    /// A weapon of the character's own, or one that anyone may use.
    pub fn weapon(&mut self, who: CharacterId) -> Parse<Text> {
        let glossary = glossary::weapons(self.game.system);
        let own = self
            .sheet(Some(who))
            .into_iter()
            .flat_map(|sheet| &sheet.weapons)
            .map(|weapon| &*weapon.name);
        let common = self.game.system.facts().common_weapons();
        self.pick(&self.keys(own.chain(common.iter().map(|name| &**name)), glossary), Noun::WEAPON)
    }

    /// What a trait's name means: a built-in spelt in full, else one on the sheet, else a built-in.
    /// Failing all those, the nearest of them.
    pub fn find_trait(
        &self,
        who: Option<CharacterId>,
        word: &Word,
    ) -> Parse<Result<Text, Option<Text>>> {
        let glossary = glossary::traits(self.game.system);
        if let Some(id) = glossary.find(&word.text) {
            return Ok(Ok(id.into()));
        }
        let mut near = None;
        for choices in
            [self.own_traits(who), self.keys(glossary.terms().map(|term| term.id), glossary)]
        {
            match names::find(&word.text, &choices) {
                Found::One(choice) => return Ok(Ok(choice.value.clone())),
                Found::Several(several) => {
                    return Err(self.ambiguous(&word.text, word.at.clone(), &several));
                }
                Found::None { nearest } => {
                    near = near.or(nearest.map(|choice| choice.value.clone()));
                }
            }
        }
        Ok(Err(near))
    }

    fn own_traits(&self, who: Option<CharacterId>) -> Vec<Choice<Text>> {
        let keys =
            self.sheet(who).into_iter().flat_map(|sheet| &sheet.traits).map(|(key, _)| &**key);
        self.keys(keys, glossary::traits(self.game.system))
    }

    /// Offers the traits on a sheet and then the built-in ones, each passed through `spell`.
    pub fn offer_traits(&mut self, who: Option<CharacterId>, spell: impl Fn(&str) -> String) {
        if self.expected.is_some() {
            let own = self.own_traits(who);
            let lang = self.lang;
            let built_in =
                glossary::traits(self.game.system).terms().map(|term| spell(term.name(lang)));
            self.offer(|| own.iter().map(|choice| spell(&choice.shown)).chain(built_in));
        }
    }
}
