//! Reading modifiers, with their names and reasons: `+2 "high ground" -1 for mud`.

use super::{
    notation::{self},
    parser::{Parse, Parser},
    words::Word,
};
use crate::{
    command::{ParseError, Rewording, everyday::vocabulary::is_among},
    narrate::{glossary, message},
    rules::{Modifier, Text},
};

impl Parser<'_> {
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
            let is_a_word = word.text.starts_with(char::is_alphabetic)
                && notation::sum(&word.text).is_none()
                && !self.sees(self.keywords)
                && !self.sees_a_weapon();
            word.quoted || is_set_apart && is_a_word
        };
        let number_end = self.position;
        let word = match (self.reason_for_a_modifier(), self.peek_term().filter(is_a_name)) {
            (Some(reason), _) => {
                self.take(reason.clone());
                let name = Text::from(&*reason.text);
                name.check_as_name().map_err(|why| ParseError::new(why.into(), reason.at))?;
                total.named.push((name, by));
                return Ok(());
            }
            (None, Some(word)) => word,
            (None, None) => {
                total.unnamed += by;
                return Ok(());
            }
        };
        let word = self.take(word);
        let name = Text::from(&*word.text);
        name.check_as_name().map_err(|why| ParseError::new(why.into(), word.at.clone()))?;
        // The GM may have meant someone or a trait, which a modifier's name would quietly swallow.
        let is_more = self.game.named(&name).is_some()
            || glossary::rolled_traits(self.game.system).find(&name).is_some();
        if is_more && !word.quoted {
            let text = message!("doubt-modifier-name", name, by = format!("{by:+}"));
            return Err(ParseError::new(text, word.at)
                .suggesting([format!("\"{name}\"")])
                .reworded([Rewording::adding(number_end, "+")]));
        }
        total.named.push((name, by));
        Ok(())
    }

    /// `for high ground` or «за высоту», as one word. A Russian one keeps its preposition, which its case needs.
    fn reason_for_a_modifier(&self) -> Option<Word> {
        let is_a_lead = |word: &Word| {
            !word.quoted && is_among(&word.text, |vocabulary| &vocabulary.after_a_modifier)
        };
        let lead = self.peek().filter(is_a_lead)?;
        let mut ahead = Self { position: lead.at.end, wielder: self.wielder, ..self.scratch() };
        let mut words = Vec::from_iter((!lead.text.is_ascii()).then(|| lead.text.clone()));
        while let Some(word) = ahead.peek_term().filter(|word| !word.is_arithmetic()) {
            let is_the_first = ahead.position == lead.at.end;
            if !is_the_first
                && (ahead.has_a_comma_at(ahead.position)
                    || ahead.sees(self.keywords)
                    || ahead.sees_a_weapon())
            {
                break;
            }
            words.push(ahead.take(word).text);
        }
        let mut reason = lead.clone();
        (reason.text, reason.at.end) = (words.join(" "), ahead.position);
        (reason.at != lead.at).then_some(reason)
    }

    /// Adds all the modifiers that are here.
    pub fn modifiers(&mut self, mut total: Modifier) -> Parse<Modifier> {
        while self.modifier(&mut total)? {}
        Ok(total)
    }
}
