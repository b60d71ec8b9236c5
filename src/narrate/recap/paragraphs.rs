//! Putting the story's sentences into paragraphs: one for each round of a fight, with its misses folded
//! into its last sentence.

use super::{RecapPart, lists::and_list};
use crate::{
    narrate::{Lang, say},
    rules::Text,
};

pub struct Paragraphs {
    lang: Lang,
    pub parts: Vec<RecapPart>,
    /// The sentences of the paragraph that is being written.
    open: Vec<String>,
    /// The round that is being told, and whether a paragraph has named it yet.
    round: Option<(i32, bool)>,
    /// Each attacker of this round, and whether they have hit anyone in it.
    attackers: Vec<(Text, bool)>,
    /// The first and the last of a run of rounds whose blows came to nothing.
    quiet: Option<(i32, i32)>,
}

impl Paragraphs {
    pub fn new(lang: Lang) -> Self {
        Self { lang, parts: vec![], open: vec![], round: None, attackers: vec![], quiet: None }
    }

    /// Goes on to a round, or with `None` out of the fight.
    pub fn go_to(&mut self, round: Option<i32>) {
        if self.round.map(|(round, _)| round) == round {
            return;
        }
        let attackers = std::mem::take(&mut self.attackers);
        match self.round {
            Some((_, true)) => {
                let missed: Vec<_> = attackers
                    .into_iter()
                    .filter(|(_, has_hit)| !has_hit)
                    .map(|(who, _)| who)
                    .collect();
                let sentence = say!(
                    self.lang,
                    "story-misses",
                    who = and_list(self.lang, &missed),
                    count = missed.len()
                );
                self.open.extend((!missed.is_empty()).then_some(sentence));
            }
            Some((round, false)) if !attackers.is_empty() => {
                self.quiet = Some((self.quiet.map_or(round, |(first, _)| first), round));
            }
            Some(_) | None => {}
        }
        self.close();
        self.round = round.map(|round| (round, false));
    }

    pub fn note_attack(&mut self, who: &Text, is_a_hit: bool) {
        match self.attackers.iter_mut().find(|(earlier, _)| earlier == who) {
            Some((_, has_hit)) => *has_hit |= is_a_hit,
            None => self.attackers.push((who.clone(), is_a_hit)),
        }
    }

    /// The text with the round before it, if it is the first of its round.
    pub fn under_its_round(&mut self, text: String) -> String {
        match &mut self.round {
            Some((round, is_named @ false)) => {
                *is_named = true;
                format!("{}. {text}", say!(self.lang, "round", round = *round))
            }
            Some(_) | None => text,
        }
    }

    pub fn write(&mut self, text: String) {
        self.tell_the_quiet_rounds();
        let text = self.under_its_round(text);
        self.open.push(text);
    }

    fn tell_the_quiet_rounds(&mut self) {
        if let Some((first, last)) = self.quiet.take() {
            let text = say!(self.lang, "story-quiet-rounds", first, last, count = last - first + 1);
            self.parts.push(RecapPart::Paragraph(text));
        }
    }

    pub fn close(&mut self) {
        if !self.open.is_empty() {
            self.parts.push(RecapPart::Paragraph(std::mem::take(&mut self.open).join(" ")));
        }
    }

    /// Adds a part that is no sentence of a paragraph.
    pub fn push(&mut self, part: RecapPart) {
        self.close();
        self.tell_the_quiet_rounds();
        self.parts.push(part);
    }

    pub fn finish(&mut self) {
        self.go_to(None);
        self.close();
        self.tell_the_quiet_rounds();
    }
}
