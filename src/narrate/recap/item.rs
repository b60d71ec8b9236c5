//! What one deed, or one blow or moment of it, has to tell. It is dropped unless something in it is notable.

use super::{blow::Blow, sentences::Change};
use crate::{
    narrate::{Lang, Narrator},
    rules::{Clock, Name, Text, shadowrun::PRONE, text::with_a_capital},
};

#[derive(Default)]
pub struct Item {
    sentences: Vec<String>,
    /// A hit, whose sentence waits for its wound, and how many of the sentences come before that.
    blow: Option<(Blow, usize)>,
    /// Told after the sentences, each once for all whom it befell.
    changes: Vec<(Change, Vec<Text>)>,
    pub is_notable: bool,
    /// When things that the clock brings about are happening.
    pub time: Option<Clock>,
}

impl Item {
    /// Whoever has leapt out of hiding is there before they strike.
    fn tell_the_arrivals(&mut self, lang: Lang) {
        for (arrival, names) in
            self.changes.extract_if(.., |(change, _)| *change == Change::Arrived)
        {
            self.sentences.push(arrival.sentence(lang, &names));
        }
    }

    pub fn say(&mut self, sentence: String, lang: Lang) {
        self.tell_the_arrivals(lang);
        self.sentences.push(sentence);
    }

    pub fn strike(&mut self, blow: Blow, lang: Lang) {
        self.tell_the_arrivals(lang);
        self.blow = Some((blow, self.sentences.len()));
    }

    pub fn blow_at(&mut self, whom: &Name) -> Option<&mut Blow> {
        self.blow.as_mut().map(|(blow, _)| blow).filter(|blow| blow.whom.text == whom.text)
    }

    pub fn change(&mut self, change: Change, who: &Text) {
        self.is_notable |= change.is_notable();
        match self.changes.iter_mut().find(|(earlier, _)| *earlier == change) {
            Some((_, names)) if names.contains(who) => {}
            Some((_, names)) => names.push(who.clone()),
            None => self.changes.push((change, vec![who.clone()])),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sentences.is_empty() && self.blow.is_none() && self.changes.is_empty()
    }

    pub fn matters(&self) -> bool {
        self.is_notable || self.blow.as_ref().is_some_and(|(blow, _)| blow.is_notable())
    }

    /// `is_news` says whether someone's weapon is worth naming.
    pub fn text(self, narrator: Narrator, is_news: impl FnOnce(&Text, &Text) -> bool) -> String {
        let Self { mut sentences, blow, mut changes, .. } = self;
        let falls = changes.iter().filter(
            |(change, _)| matches!(change, Change::Hurt(_, Some(blow)) if blow.is_fallen()),
        );
        let mut fallen: Vec<_> = falls.flat_map(|(_, names)| names.clone()).collect();
        if let Some((mut blow, place)) = blow {
            blow.weapon = blow.weapon.filter(|weapon| is_news(&blow.who.text, weapon));
            fallen.extend(
                blow.harm
                    .iter()
                    .filter(|harm| harm.status.is_fallen())
                    .map(|harm| harm.who.text.clone()),
            );
            sentences.insert(place, blow.sentence(narrator));
        }
        // The fallen need not be said to hit the ground.
        changes.retain(|(change, names)| {
            *change != Change::Effect(PRONE.into())
                || !names.iter().all(|name| fallen.contains(name))
        });
        sentences
            .extend(changes.iter().map(|(change, names)| change.sentence(narrator.lang, names)));
        let with_stop = |sentence: &String| {
            // A name may have been typed in small letters.
            let sentence = with_a_capital(sentence);
            if sentence.ends_with(['.', '!', '?', '…']) {
                sentence
            } else {
                format!("{sentence}.")
            }
        };
        sentences.iter().map(with_stop).collect::<Vec<_>>().join(" ")
    }
}
