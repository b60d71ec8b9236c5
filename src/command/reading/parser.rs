//! A cursor over one line, with the questions that every command's grammar asks of it.

use std::ops::Range;

use super::{
    notation::{self, Read},
    rolled::Rolled,
    time_words,
    words::Word,
};
use crate::{
    command::{CommandSpec, Context, Keyword, ParseError, Rewording},
    narrate::{Lang, Message, MessageId, Narrator, ToBlank, message, message_id},
    rules::{CharacterId, Game, Lasting, text::same},
    session::InThePast,
};

pub type Parse<T> = Result<T, ParseError>;

pub struct Parser<'a> {
    /// The typed line without its punctuation, up to any `rolled`.
    pub line: &'a str,
    /// The whole line as it was typed. Each word is at the same bytes as in `line`.
    pub typed: &'a str,
    pub position: usize,
    pub context: Context<'a>,
    pub game: &'a Game,
    pub lang: Lang,
    /// The command being read, for its usage.
    pub spec: Option<&'static CommandSpec>,
    /// Where its name is, after any `secret` or `correct`.
    pub command_start: usize,
    pub secret: bool,
    pub past: Option<InThePast>,
    pub rolled: Rolled,
    /// Everyone in the lists and groups that have been read.
    pub listed: Vec<CharacterId>,
    /// Where the last character's name ended.
    pub last_name_end: Option<usize>,
    pub warnings: Vec<String>,
    pub cautions: Vec<String>,
    /// Other readings of what has been read, to suggest if the line is refused.
    pub rewordings: Vec<Rewording>,
    /// When completing: what would have been accepted at the end of the line.
    pub expected: Option<Vec<String>>,
    pub expected_keywords: Vec<Keyword>,
    pub path_start: Option<usize>,
    /// The first character who was named by themselves.
    pub first_named: Option<CharacterId>,
    /// If the line began with who acts: where its verb was, before it was blanked out.
    pub verb_at: Option<usize>,
    /// Whose weapons may stand in the line with no keyword before them.
    pub wielder: Option<CharacterId>,
    /// The command is about who comes on, so a name means the offstage as readily as anyone.
    pub looks_offstage: bool,
    /// The keywords of the command being read.
    pub keywords: &'static [Keyword],
    /// Each thing that a line may give only once, and the bytes that gave it.
    pub given: Vec<(String, Range<usize>)>,
}

impl<'a> Parser<'a> {
    pub fn new(line: &'a str, typed: &'a str, context: Context<'a>, completing: bool) -> Self {
        let game = context.game;
        let lang = context.lang;
        let expected = completing.then(Vec::new);
        Self {
            line,
            typed,
            position: 0,
            context,
            game,
            lang,
            spec: None,
            command_start: 0,
            secret: false,
            past: None,
            rolled: Rolled::default(),
            listed: vec![],
            last_name_end: None,
            warnings: vec![],
            cautions: vec![],
            rewordings: vec![],
            expected,
            expected_keywords: vec![],
            path_start: None,
            first_named: None,
            verb_at: None,
            wielder: None,
            looks_offstage: false,
            keywords: &[],
            given: vec![],
        }
    }

    /// A parser at the same place, whose reading changes nothing here.
    pub fn scratch(&self) -> Self {
        Self {
            position: self.position,
            spec: self.spec,
            keywords: self.keywords,
            verb_at: self.verb_at,
            looks_offstage: self.looks_offstage,
            ..Self::new(self.line, self.typed, self.context, false)
        }
    }

    /// Reads on in another line of the same length, or with its names looked up elsewhere. Also says
    /// whether that part was `secret`.
    pub fn in_context<T>(
        &mut self,
        (line, typed): (&str, &str),
        context: Context,
        read: impl FnOnce(&mut Parser) -> T,
    ) -> (T, bool) {
        let mut inner = Parser::new(line, typed, context, self.expected.is_some());
        inner.position = self.position;
        let read = read(&mut inner);
        self.position = self.line.len();
        self.past = inner.past;
        self.rolled = inner.rolled;
        self.last_name_end = inner.last_name_end;
        self.warnings.append(&mut inner.warnings);
        self.cautions.append(&mut inner.cautions);
        self.rewordings.append(&mut inner.rewordings);
        self.expected = inner.expected;
        self.expected_keywords = inner.expected_keywords;
        self.first_named = inner.first_named.or(inner.listed.first().copied());
        self.spec =
            inner.spec.filter(|_| self.expected.is_some() || self.spec.is_none()).or(self.spec);
        self.path_start = inner.path_start;
        (read, inner.secret)
    }

    pub fn is_a_sentence(&self) -> bool {
        self.verb_at.is_some()
    }

    pub fn narrator(&self) -> Narrator {
        self.context.narrator()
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

    /// Where the next word starts.
    pub fn next_start(&self) -> usize {
        self.line.len() - self.line[self.position..].trim_start().len()
    }

    /// The rest of the line with the punctuation inside it, but without that at its end.
    pub fn take_rest(&mut self) -> (&'a str, Range<usize>) {
        let at = self.next_start()..self.next_start() + self.rest().len();
        self.position = self.line.len();
        (&self.typed[at.clone()], at)
    }

    /// The rest of the line exactly as it was typed, for a text or a path.
    pub fn take_text(&mut self) -> &'a str {
        let text = self.typed[self.position..self.line.len()].trim();
        self.position = self.line.len();
        text
    }

    /// Whether a comma was typed after the word that ends at this byte.
    pub fn has_a_comma_at(&self, end: usize) -> bool {
        self.typed[end..].trim_start().starts_with(',')
    }

    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Notes what could come next, if the line ends here and is being completed.
    pub fn offer<I: IntoIterator<Item = String>>(&mut self, choices: impl FnOnce() -> I) {
        if self.is_done()
            && let Some(expected) = &mut self.expected
        {
            expected.extend(choices());
        }
    }

    /// Notes something that the GM should know of a line that is clear.
    pub fn warn(&mut self, text: String) {
        if !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }

    /// Notes something that is worth a look before Enter, and not after it.
    pub fn caution(&mut self, text: String) {
        if !self.cautions.contains(&text) {
            self.cautions.push(text);
        }
    }

    fn with_usage(&self, text: Message) -> Message {
        match self.spec {
            Some(spec) => message!("with-usage", text, usage = spec.usage(self.lang)),
            None => text,
        }
    }

    /// The error of finding something other than `what` here.
    pub fn wanted(&self, what: impl ToBlank) -> ParseError {
        match self.peek() {
            Some(Word { text, at, .. }) => {
                ParseError::new(self.with_usage(message!("bad-word", text, what)), at)
            }
            None => ParseError::new(
                self.with_usage(message!("bad-end", what)),
                self.line.len()..self.line.len(),
            ),
        }
    }

    /// The error of a line that stops where the answer to a question should be.
    pub fn unanswered(&self, question: Message) -> ParseError {
        ParseError::new(self.with_usage(question), self.line.len()..self.line.len())
    }

    /// The error of a word that has no place here.
    pub fn stray(&self) -> ParseError {
        let (text, at) = self.peek().map(|word| (word.text, word.at)).unwrap_or_default();
        ParseError::new(self.with_usage(message!("bad-stray", text)), at).or_without_it()
    }

    /// The same for a word that has been read already, from this byte on.
    pub fn stray_from(&self, position: usize) -> ParseError {
        Self { position, ..self.scratch() }.stray()
    }

    /// Notes that the words from `start` to here give this part of the command, and refuses a line
    /// that gave it before.
    pub fn only_once(&mut self, what: Keyword, start: usize) -> Parse<()> {
        let start = Self { position: start, ..self.scratch() }.next_start();
        self.key_only_once(what.name(self.lang), start..self.position)
    }

    /// Refuses the key of a `key=value` if the line has had it before.
    pub fn key_only_once(&mut self, key: &str, at: Range<usize>) -> Parse<()> {
        // A group's line is read again for each member, at the same bytes.
        let earlier = self.given.iter().find(|(other, there)| same(other, key) && *there != at);
        if let Some((_, earlier)) = earlier {
            let [first, second] = [earlier, &at].map(|at| &self.typed[at.clone()]);
            let text = message!("doubt-given-twice", first, second);
            let either = [earlier, &at].map(|at| Rewording::dropping(at.clone()));
            return Err(ParseError::new(text, at).reworded(either));
        }
        if !self.given.iter().any(|(_, there)| *there == at) {
            self.given.push((key.into(), at));
        }
        Ok(())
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
        if self.expected.is_some() && self.is_done() {
            self.expected_keywords.push(key);
        }
        if self.sees(&[key])
            && let Some(word) = self.peek_term()
        {
            self.take(word);
            return true;
        }
        false
    }

    /// The same for a word that completion does not offer, since it offers another that does as well.
    pub fn unlisted_keyword(&mut self, key: Keyword) -> bool {
        self.sees(&[key]) && self.keyword(key)
    }

    pub fn any_of<T: Copy>(&mut self, options: &[(Keyword, T)]) -> Option<T> {
        options.iter().find(|&&(key, _)| self.keyword(key)).map(|&(_, value)| value)
    }

    pub fn one_of<T: Copy>(&mut self, options: &[(Keyword, T)]) -> Parse<T> {
        self.any_of(options).ok_or_else(|| {
            self.wanted(
                options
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
        value.map(Some).map_err(|limit| ParseError::new(limit.into(), at))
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

    /// The longest run of at most `most` words that makes a span.
    pub fn span(&mut self, most: usize) -> Parse<Lasting> {
        let words: Vec<_> = Word::all(self.line, self.position).take(most).collect();
        for last in words.iter().rev() {
            let at = words[0].at.start..last.at.end;
            if let Some(span) = notation::span(&self.line[at.clone()]) {
                self.position = at.end;
                return span.map_err(|limit| ParseError::new(limit.into(), at));
            }
        }
        if let Some(word) = words.iter().find(|word| time_words::is_a_month(&word.text)) {
            return Err(ParseError::new(message!("bad-months"), word.at.clone()));
        }
        Err(self.wanted(message_id!("want-span")))
    }

    /// Whether «на Хорошо» or `on Good` stands here.
    pub fn sees_a_difficulty(&self) -> bool {
        let next = Word::all(self.line, self.position).nth(1);
        self.sees(&[Keyword::On]) && next.is_some_and(|word| notation::level(&word.text).is_some())
    }

    /// A name of one or more words, which runs to the next number, sign or one of `stops`.
    pub fn phrase(&mut self, stops: &[Keyword], what: MessageId) -> Parse<Word> {
        let first = self
            .peek_term()
            .filter(|word| !word.is_arithmetic())
            .ok_or_else(|| self.wanted(what))?;
        let mut phrase = self.take(first);
        while let Some(word) = self
            .peek_term()
            .filter(|word| !word.is_arithmetic() && !self.sees(stops) && !self.sees_a_difficulty())
        {
            let word = self.take(word);
            let comma = if self.has_a_comma_at(phrase.at.end) { "," } else { "" };
            phrase.text = format!("{}{comma} {}", phrase.text, word.text);
            phrase.at.end = word.at.end;
        }
        Ok(phrase)
    }
}
