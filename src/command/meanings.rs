//! A few words on what each choice of a completion means.

use std::rc::Rc;

use super::{
    Completion, Context, Keyword, LibraryContents, grammar::models, key_values, level,
    reading::words::unquote,
};
use crate::{
    narrate::{Lang, Narrator, fudge::glossary::HERBS, glossary, ledger::THINGS, say},
    rules::{Character, Sheet, text::same},
};

pub struct Meanings<'a> {
    completion: &'a Completion,
    context: Context<'a>,
    narrator: Narrator,
    /// The character whom the line is about.
    subject: Option<&'a Character>,
    library: Rc<LibraryContents>,
}

impl<'a> Meanings<'a> {
    pub fn new(completion: &'a Completion, context: Context<'a>) -> Self {
        let narrator = context.narrator();
        let subject = completion.subject.and_then(|who| context.game.character(who));
        let library =
            context.library.filter(|_| completion.spec.is_some_and(|spec| spec.answers_to("add")));
        let library = library.map(|library| library.contents(narrator)).unwrap_or_default();
        Self { completion, context, narrator, subject: subject.map(|subject| &**subject), library }
    }

    fn is_in(&self, commands: &str) -> bool {
        self.completion
            .spec
            .is_some_and(|spec| commands.split(' ').any(|name| spec.answers_to(name)))
    }

    /// Whether a word that is spelt like a command is one here.
    pub fn is_among_commands(&self) -> bool {
        self.completion.spec.is_none() || self.is_in("odds secret help correct insert")
    }

    /// Empty for a word that says all there is to say.
    pub fn of(&self, choice: &str) -> String {
        let word = unquote(choice.trim_end_matches('='));
        let keyword = self.completion.keywords.iter().find(|keyword| keyword.is(&word));
        let meaning = if self.is_in("correct") && choice.contains(' ') {
            Some(say!(self.narrator.lang, "meaning-as-it-stands"))
        } else if choice.starts_with(['+', '-']) {
            Some(say!(self.narrator.lang, "meaning-modifier"))
        } else if let Some((_, value)) = word.split_once('=') {
            Self::rung(value).or_else(|| self.any_keyword(value)).or_else(|| self.group(value))
        } else if let Some(keyword) = keyword {
            Some(keyword.meaning(self.narrator.lang))
        } else {
            self.character(&word)
                .or_else(|| {
                    let is_in_the_matrix = self.is_in("hack swap launch");
                    is_in_the_matrix
                        .then(|| self.narrator.meaning_in_the_matrix(&word, self.is_in("launch")))?
                })
                .or_else(|| self.entry(&word))
                .or_else(|| self.thing(&word))
                .or_else(|| self.foe(&word))
                .or_else(|| self.weapon(&word))
                .or_else(|| self.on_the_sheet(&word))
                .or_else(|| self.herb(&word))
                .or_else(|| self.group(&word))
                .or_else(|| self.house_rule(&word))
                .or_else(|| self.narrator.built_in_meaning(&word, self.is_in("cast spell release")))
                .or_else(|| Self::rung(&word))
                .or_else(|| {
                    self.is_in("bonus").then(|| say!(self.narrator.lang, "meaning-bonus-target"))
                })
                .or_else(|| self.is_in("date").then(|| say!(self.narrator.lang, "meaning-month")))
                .or_else(|| self.any_keyword(&word))
        };
        meaning.unwrap_or_default()
    }

    fn any_keyword(&self, word: &str) -> Option<String> {
        Keyword::all()
            .find(|keyword| keyword.is(word))
            .map(|keyword| keyword.meaning(self.narrator.lang))
    }

    fn rung(word: &str) -> Option<String> {
        Some(Lang::signed(level(word)?.ok()?.0))
    }

    /// How they are, whose side they are on, and how far off.
    fn character(&self, name: &str) -> Option<String> {
        let Context { game, lang, .. } = self.context;
        let Some(character) = game.named(name) else {
            return game.template(name).map(|_| say!(lang, "meaning-template"));
        };
        let mut facts = vec![
            glossary::SIDES.name(lang, character.side()).to_owned(),
            lang.health_of(&character.name_in_a_sentence(), character.status, false),
        ];
        facts.extend(character.hidden.then(|| say!(lang, "tag-hidden")));
        facts.extend(character.is_offstage().then(|| say!(lang, "tag-offstage")));
        let hexes = self.subject.and_then(|subject| game.distance(subject.id, character.id));
        facts.extend(
            hexes.filter(|&hexes| hexes > 0).map(|hexes| say!(lang, "meaning-hexes", hexes)),
        );
        Some(facts.join(", "))
    }

    /// How much of it there is among everyone.
    fn thing(&self, name: &str) -> Option<String> {
        let Context { game, lang, .. } = self.context;
        let thing = self.is_in("give pay upkeep").then(|| THINGS.key(name))?;
        let purses: Vec<_> = game.ledger.purses().filter(|(_, purse)| purse.knows(thing)).collect();
        let total = purses.iter().map(|(_, purse)| purse.has(thing)).sum();
        (!purses.is_empty()).then(|| say!(lang, "meaning-thing", total = lang.quantity(total)))
    }

    /// What was typed for the entry with this number.
    fn entry(&self, number: &str) -> Option<String> {
        let number = number.parse().ok().filter(|_| self.is_in("correct strike insert"))?;
        Some(self.context.session.typed(number).ok()?.to_string())
    }

    /// `Ganger`, or `Ganger like Ganger`.
    fn foe(&self, words: &str) -> Option<String> {
        let like = format!(" {} ", Keyword::Like.name(self.narrator.lang));
        let name = words.rsplit_once(&like).map_or(words, |(_, name)| name);
        let foes = self.is_in("add").then(|| models::prepared(&self.library, self.narrator))?;
        Some(foes.iter().find(|foe| foe.shown == name)?.value.description(self.narrator))
    }

    /// One of their own, or one that they could be given by that name alone.
    fn weapon(&self, name: &str) -> Option<String> {
        let blank = Sheet::default();
        let sheet = self.subject.map_or(&blank, |subject| &subject.sheet);
        let weapon = key_values::weapon(self.narrator, sheet, name, &[]).ok();
        let weapon = weapon.filter(|_| !self.is_in("add set roll odds hard"))?;
        Some(self.narrator.weapon_facts(&weapon))
    }

    fn on_the_sheet(&self, name: &str) -> Option<String> {
        let Narrator { lang, .. } = self.narrator;
        let Character { sheet, effects, .. } = self.subject?;
        let key = sheet.key(&key_values::trait_key(self.narrator, name));
        if let Some(value) = key.and_then(|key| sheet.value(key)) {
            return Some(say!(lang, "meaning-on-the-sheet", value = lang.value(value)));
        }
        let mut effects = effects.iter();
        let effect = effects.find(|effect| same(glossary::effect_name(lang, &effect.label), name));
        let effect = effect.map(|effect| lang.effect(effect, Some(self.context.game.now)));
        effect.or_else(|| Some(sheet.note(name)?.text.to_string()))
    }

    fn herb(&self, name: &str) -> Option<String> {
        let Context { game, lang, .. } = self.context;
        let herbs = game.system.facts().herbs(game);
        let herb = herbs.iter().find(|herb| same(HERBS.name(lang, &herb.name), name))?;
        let mut facts = vec![lang.level(herb.level), lang.span(herb.speed)];
        facts.extend(herb.doses.map(|doses| say!(lang, "meaning-doses", doses)));
        Some(facts.join(", "))
    }

    fn group(&self, word: &str) -> Option<String> {
        let lang = self.narrator.lang;
        let mut sides = self.context.game.characters.iter().map(|character| character.side());
        if word.ends_with('*') {
            Some(say!(lang, "meaning-squad"))
        } else if glossary::SIDES.find(word).is_some() || sides.any(|side| same(side, word)) {
            Some(say!(lang, "meaning-side"))
        } else {
            (word == Keyword::Everyone.name(lang) && !self.is_in("heal"))
                .then(|| Keyword::Everyone.meaning(lang))
        }
    }

    fn house_rule(&self, word: &str) -> Option<String> {
        let Narrator { lang, system } = self.narrator;
        self.is_in("rule").then(|| match glossary::HOUSE_RULES.find(word) {
            Some(id) => lang.rule_advice(system, id),
            None => say!(lang, "meaning-setting"),
        })
    }
}
