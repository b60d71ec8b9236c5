//! Whose sheet `add … like` copies: one of the game's own, or else a foe from the GM's library, or else
//! one from the stock.

use std::{path::PathBuf, rc::Rc};

use super::stock::{self, StockFoe};
use crate::{
    command::{
        Context, Keyword,
        reading::{
            names::{self, Choice, Found},
            parser::{Parse, Parser},
            picking::Noun,
            words::quote,
        },
    },
    narrate::{Narrator, message, say, shown},
    rules::{Model, Template, text::same},
};

/// The foes that the GM keeps for every game. The parser reads no files, so it is lent this.
pub trait Library {
    /// What it holds now, for one system.
    fn contents(&self, narrator: Narrator) -> Rc<LibraryContents>;
}

#[derive(Debug, Default)]
pub struct LibraryContents {
    pub foes: Vec<LibraryFoe>,
    /// What is wrong with each file that could not be read.
    pub faults: Vec<String>,
}

#[derive(Debug)]
pub struct LibraryFoe {
    pub template: Template,
    pub file: PathBuf,
    /// What its file had that was not understood.
    pub doubts: Vec<String>,
}

/// A foe that is not in the game.
#[derive(Clone, Copy)]
pub enum Prepared<'a> {
    Library(&'a LibraryFoe),
    Stock(&'static StockFoe),
}

impl Prepared<'_> {
    /// A line on how it fights, or else where it is kept.
    pub fn description(self, narrator: Narrator) -> String {
        match self {
            Self::Library(foe) => {
                let file = foe.file.file_name().unwrap_or_default();
                say!(narrator.lang, "library-foe", file = shown(file.as_ref()))
            }
            Self::Stock(foe) => say!(narrator.lang, foe.tactics),
        }
    }
}

/// The name of each prepared foe, with a line about it.
pub fn described(context: Context) -> Vec<(String, String)> {
    let narrator = context.narrator();
    let library = context.library.map(|library| library.contents(narrator)).unwrap_or_default();
    let foes = prepared(&library, narrator).into_iter();
    foes.map(|foe| (foe.shown, foe.value.description(narrator))).collect()
}

fn library(parser: &Parser) -> Rc<LibraryContents> {
    parser.context.library.map(|library| library.contents(parser.narrator())).unwrap_or_default()
}

/// A foe of the library takes the place of its namesake in the stock. Namesakes within the library are
/// told apart by their files.
pub fn prepared(library: &LibraryContents, narrator: Narrator) -> Vec<Choice<Prepared<'_>>> {
    let count_called =
        |name: &str| library.foes.iter().filter(|foe| same(&foe.template.name, name)).count();
    let mut choices = vec![];
    for foe in &library.foes {
        let name = &*foe.template.name;
        let file = shown(foe.file.file_stem().unwrap_or_default().as_ref());
        choices.push(if count_called(name) > 1 {
            Choice::new(Prepared::Library(foe), &format!("{name} ({file})"), [name])
        } else {
            Choice::new(Prepared::Library(foe), name, [])
        });
    }
    for foe in stock::of(narrator.system) {
        if foe.name.spellings().all(|name| count_called(name) == 0) {
            choices.push(Choice::of_term(Prepared::Stock(foe), foe.name, narrator.lang));
        }
    }
    choices
}

/// The game's templates and characters.
fn own_models(parser: &Parser) -> Vec<Choice<Model>> {
    let game = parser.game;
    let names = game.templates.iter().map(|template| &template.name);
    let templates = names
        .filter(|name| game.named(name).is_none())
        .map(|name| Choice::new(Model::Template(name.clone()), name, []));
    let characters = game
        .characters
        .iter()
        .map(|character| Choice::new(Model::Character(character.id), &character.name, []));
    templates.chain(characters).collect()
}

/// The first of a squad that is named here, if all of it have the same sheet.
fn first_of_a_squad(parser: &mut Parser) -> Option<Model> {
    let word = parser.peek().filter(|word| parser.game.template(&word.text).is_none())?;
    let mut squad = parser.game.squad_called(&word.text);
    let first = squad.next()?;
    let is_alike = squad.all(|other| other.sheet == first.sheet && other.hidden == first.hidden);
    is_alike.then(|| {
        parser.take(word.clone());
        Model::Character(first.id)
    })
}

#[derive(Clone)]
enum Candidate<'a> {
    InTheGame(Model),
    Prepared(Prepared<'a>),
}

/// Reads the name after `like`.
pub fn model(parser: &mut Parser) -> Parse<Model> {
    let own = own_models(parser);
    let is_in_several_words = parser.run_of_words(&own).is_some();
    let is_own = is_in_several_words
        || parser.peek().is_some_and(|word| {
            !matches!(names::find_spoken(&word.text, &own), Found::None { .. })
        });
    if is_own {
        let start = parser.position;
        return parser.pick(&own, Noun::CHARACTER).or_else(|error| {
            parser.position = start;
            first_of_a_squad(parser).ok_or(error)
        });
    }
    let narrator = parser.narrator();
    let library = library(parser);
    // The game's own are listed too, so that a slip for one of them is noticed.
    let mut choices: Vec<_> =
        own.into_iter().map(|choice| choice.map(Candidate::InTheGame)).collect();
    choices.extend(
        prepared(&library, narrator).into_iter().map(|choice| choice.map(Candidate::Prepared)),
    );
    let picked = parser.pick(&choices, Noun::MODEL).map_err(|mut error| {
        for fault in library.faults.iter().take(1) {
            error.problem = message!("with-library-fault", text = error.problem, fault);
        }
        error
    })?;
    for fault in &library.faults {
        parser.warn(say!(narrator.lang, "library-fault", fault));
    }
    Ok(match picked {
        Candidate::InTheGame(own) => own,
        Candidate::Prepared(Prepared::Library(foe)) => {
            for doubt in &foe.doubts {
                parser.warn(doubt.clone());
            }
            Model::Prepared(foe.template.clone())
        }
        Candidate::Prepared(Prepared::Stock(foe)) => Model::Prepared(foe.template(narrator)),
    })
}

/// `like ganger`, for a foe with this name.
fn like(parser: &Parser, name: &str) -> String {
    format!("{} {}", Keyword::Like.name(parser.lang), quote(name))
}

/// Offers `Ganger like Ganger` for each prepared foe, where the name of a newcomer goes.
pub fn offer_whole_lines(parser: &mut Parser) {
    if parser.expected.is_none() || !parser.is_done() {
        return;
    }
    let library = library(parser);
    let mut foes = prepared(&library, parser.narrator());
    foes.retain(|foe| parser.game.template(&foe.shown).is_none());
    let line = |foe: &Choice<_>| format!("{} {}", quote(&foe.shown), like(parser, &foe.shown));
    let lines: Vec<_> = foes.iter().map(line).collect();
    parser.offer(|| lines);
}

/// Says so, if someone who gets a blank sheet has the name of a prepared foe.
pub fn mention_a_namesake(parser: &mut Parser, name: &str) {
    if !parser.context.is_watched {
        return;
    }
    let library = library(parser);
    let foes = prepared(&library, parser.narrator());
    if let Some(foe) = foes.iter().find(|foe| foe.spellings().any(|other| same(other, name))) {
        let like = like(parser, &foe.shown);
        parser.warn(say!(parser.lang, "warn-blank-namesake", like));
    }
}
