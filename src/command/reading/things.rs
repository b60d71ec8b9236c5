//! Reading an amount, and the name of a thing that characters have.

use super::{
    names::{self, Choice, Found},
    parser::{Parse, Parser},
    slips::near_miss,
    words::{Word, is_minus, quote},
};
use crate::{
    command::{Keyword, ParseError},
    narrate::{
        glossary::Term, ledger::THINGS, message, message_id, russian::are_forms_of_one_word,
    },
    rules::{CharacterId, SizeLimit, Text, ledger::NUYEN, max, text::same},
};

/// The words that end a thing's name.
const AFTER_A_THING: [Keyword; 6] =
    [Keyword::Reason, Keyword::Split, Keyword::Each, Keyword::Payee, Keyword::Every, Keyword::Off];

/// `ration` and `rations`, `torch` and `torches`, `ruby` and `rubies`, «паёк» and «пайков».
fn is_the_same_word(one: &str, other: &str) -> bool {
    let is_plural_of = |many: &str, single: &str| {
        [("s", ""), ("es", ""), ("ies", "y"), ("ves", "fe"), ("ves", "f")].into_iter().any(
            |(plural, singular)| {
                many.strip_suffix(plural)
                    .is_some_and(|stem| single.strip_suffix(singular) == Some(stem))
            },
        )
    };
    one == other
        || is_plural_of(one, other)
        || is_plural_of(other, one)
        || are_forms_of_one_word(one, other)
}

fn is_the_same_thing(typed: &str, name: &str) -> bool {
    let (typed, name) = (names::words(typed), names::words(name));
    typed.len() == name.len()
        && typed.iter().zip(&name).all(|(one, other)| is_the_same_word(one, other))
}

/// The digits of `1500` or `1,500`.
fn digits(text: &str) -> Option<String> {
    let mut groups = text.split(',');
    let is_figures =
        |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    let is_whole = groups.next().is_some_and(is_figures)
        && groups.all(|group| group.len() == 3 && is_figures(group));
    is_whole.then(|| text.replace(',', ""))
}

impl Parser<'_> {
    /// Whether a number stands here, even one that is no good as an amount.
    pub fn sees_an_amount(&self) -> bool {
        self.peek().is_some_and(|word| {
            word.is_arithmetic() || !word.quoted && word.text.starts_with('¥') && !word.is("¥")
        })
    }

    /// A whole number from 1 up, perhaps with its thousands set apart, and then the thing.
    pub fn amount_and_thing(&mut self, owners: &[CharacterId]) -> Parse<(i64, Text)> {
        if !self.sees_an_amount() {
            return Err(self.wanted(message_id!("want-amount")));
        }
        let mut word = self.word(message_id!("want-amount"))?;
        let is_a_group = |next: &Word| {
            digits(next.text.trim_end_matches('¥')).is_some_and(|group| group.len() == 3)
        };
        while let Some(group) = self.peek().filter(|next| word.text.len() < 32 && is_a_group(next))
        {
            word.text = format!("{},{}", word.text, group.text);
            word.at.end = self.take(group).at.end;
        }
        let figures = word.text.trim_matches('¥');
        let wrong = |problem| ParseError::new(problem, word.at.clone());
        if figures.starts_with(is_minus) {
            return Err(wrong(message!("bad-amount-negative")));
        }
        let text = &self.typed[word.at.clone()];
        let digits = digits(figures.trim_start_matches('+'))
            .ok_or_else(|| wrong(message!("bad-amount", text)))?;
        let amount = match digits.parse() {
            Ok(0) => return Err(wrong(message!("bad-amount", text))),
            Ok(amount @ ..=max::AMOUNT) => amount,
            Ok(_) | Err(_) => return Err(wrong(SizeLimit::Amount.into())),
        };
        let thing =
            if figures.len() < word.text.len() { NUYEN.into() } else { self.thing(owners)? };
        Ok((amount, thing))
    }

    /// Every thing that anyone has had or pays for, with these owners' first.
    fn known_things(&self, owners: &[CharacterId]) -> Vec<Choice<Text>> {
        let ledger = &self.game.ledger;
        let own = owners.iter().map(|&who| ledger.purse(who));
        let things = own.chain(ledger.purses().map(|(_, purse)| purse)).flat_map(|purse| {
            let charged = purse.upkeeps.iter().map(|upkeep| &*upkeep.charge.thing);
            purse.things.iter().map(|(thing, _)| &**thing).chain(charged)
        });
        self.keys(things, THINGS)
    }

    pub fn knows_a_thing(&self, text: &str) -> bool {
        let built_in = THINGS.terms().flat_map(Term::spellings);
        let known = self.known_things(&[]);
        known
            .iter()
            .flat_map(Choice::spellings)
            .chain(built_in.map(|name| name as &str))
            .any(|name| is_the_same_thing(text, name))
    }

    /// The words here, as far as a keyword or somebody's whole name.
    fn name_of_a_thing(&mut self) -> Parse<Word> {
        if self.is_done() || self.sees_an_amount() || self.sees(&AFTER_A_THING) {
            return Err(self.wanted(message_id!("want-thing")));
        }
        let mut name = self.word(message_id!("want-thing"))?;
        let everyone = self.character_names();
        let is_a_part = |word: &Word| {
            !word.quoted
                && !word.is("a")
                && !word.is("в")
                && names::find_whole(&word.text, &everyone).is_none()
        };
        while let Some(word) =
            self.peek().filter(|word| !name.quoted && !self.sees(&AFTER_A_THING) && is_a_part(word))
        {
            if word.is_arithmetic()
                || self.sees(&[Keyword::And])
                || self.has_a_comma_at(name.at.end)
            {
                return Err(ParseError::new(message!("bad-second-thing"), word.at));
            }
            name.text = format!("{} {}", name.text, word.text);
            name.at.end = self.take(word).at.end;
        }
        Ok(name)
    }

    /// A known thing in any number or case, or else a new one. One that is nearly known needs quotes.
    pub fn thing(&mut self, owners: &[CharacterId]) -> Parse<Text> {
        let known = self.known_things(owners);
        self.offer_names(&known);
        let Word { text, at, quoted, .. } = self.name_of_a_thing()?;
        let is_it = |name: &str| same(name, &text) || !quoted && is_the_same_thing(&text, name);
        if let Some(choice) = known.iter().find(|choice| choice.spellings().any(is_it)) {
            return Ok(choice.value.clone());
        }
        if let Some(term) = THINGS.terms().find(|term| term.spellings().any(is_it)) {
            return Ok(term.id.into());
        }
        let alike = match names::find_spoken(&text, &known) {
            Found::One(alike) => Some(&*alike.shown),
            Found::Several(several) => Some(&*several[0].shown),
            Found::None { .. } => near_miss(&text, known.iter().map(|choice| &*choice.shown)),
        };
        match alike.filter(|_| !quoted) {
            Some(other) => {
                Err(ParseError::new(message!("doubt-new-thing", name = text, other), at)
                    .suggesting([quote(other), format!("\"{text}\"")]))
            }
            None => Ok(text.as_str().into()),
        }
    }
}
