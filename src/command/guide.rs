//! What the palette lists: the commands that a word finds, or what may come next in a line. And the
//! commands that suit one character.

use super::{CommandSpec, Context, commands, complete, meanings::Meanings, quote, reading::names};
use crate::{
    narrate::Lang,
    rules::{
        Character, Game, Status,
        shadowrun::{BodyType, matrix::Persona},
    },
};

#[derive(Debug, Default)]
pub struct Guide {
    /// Where the word starts that a row would replace.
    pub start: usize,
    /// The command that the line has chosen.
    pub spec: Option<&'static CommandSpec>,
    pub rows: Vec<GuideRow>,
    /// The word is a path, which only the file system can complete.
    pub is_a_path: bool,
    /// The rows are commands, and none was found by the start of its name.
    pub is_a_search: bool,
}

#[derive(Debug)]
pub struct GuideRow {
    /// The word as it would be typed, with any quotes.
    pub word: String,
    pub meaning: String,
    pub command: Option<&'static CommandSpec>,
}

/// When a command is of any use.
#[derive(Clone, Copy)]
enum Need {
    Fight,
    NoFight,
    Field,
    Wounds,
    Magic,
    Persona,
    Host,
}

/// The commands with each need, by their English names.
const NEEDS: [(Need, &str); 7] = [
    (Need::Fight, "next delay turn end init join leave surprise interrupt engage disengage run"),
    (Need::NoFight, "fight advance extended scene"),
    (Need::Field, "move place wall rough open"),
    (Need::Wounds, "treat heal tend triage care prognosis hospital"),
    (Need::Magic, "cast release counter summon spell"),
    (Need::Persona, "hack swap jack-out converge overwatch thread jump"),
    (Need::Host, "launch"),
];

/// The likeliest commands: with nobody in the game, in a fight, among the wounded, and otherwise.
const AT_THE_START: &str = "add load title date rule roll help";
const IN_A_FIGHT: &str = "attack next damage effect treat roll cast interrupt reload move end undo";
const AMONG_THE_WOUNDED: &str =
    "treat care prognosis triage advance tend heal roll fight add note undo";
const AT_PEACE: &str = "fight add weapon roll set attack scene invite advance note undo";

fn place_in(list: &str, spec: &CommandSpec) -> Option<usize> {
    list.split(' ').position(|name| name == spec.name(Lang::En))
}

fn is_wounded(character: &Character) -> bool {
    (Status::Scratched..Status::Dead).contains(&character.status)
}

/// Whether a command is of use now, to one character or else to anyone.
fn is_of_use(spec: &CommandSpec, game: &Game, to: Option<&Character>) -> bool {
    let holds = |test: fn(&Character) -> bool| match to {
        Some(character) => test(character),
        None => game.characters.iter().any(|character| test(character)),
    };
    let need = NEEDS.iter().find(|(_, list)| place_in(list, spec).is_some());
    match need.map(|&(need, _)| need) {
        None => true,
        Some(Need::Fight) => game.fight.is_some(),
        Some(Need::NoFight) => game.fight.is_none(),
        Some(Need::Field) => game.field.is_some(),
        Some(Need::Wounds) => holds(is_wounded),
        Some(Need::Magic) => holds(|character| character.sheet.number("magic") > Some(0)),
        Some(Need::Persona) => holds(|character| Persona::of(&character.sheet).is_some()),
        Some(Need::Host) => {
            holds(|character| matches!(character.sheet.body_type(), Some(BodyType::Host(_))))
        }
    }
}

/// Every command: the likeliest first, and last those that are of no use now.
fn by_likelihood(game: &Game) -> Vec<&'static CommandSpec> {
    let likeliest = if game.characters.is_empty() {
        AT_THE_START
    } else if game.fight.is_some() {
        IN_A_FIGHT
    } else if game.characters.iter().any(|one| one.pc && is_wounded(one)) {
        AMONG_THE_WOUNDED
    } else {
        AT_PEACE
    };
    let mut all: Vec<_> = commands(game.system).collect();
    all.sort_by_cached_key(|spec| {
        (!is_of_use(spec, game, None), place_in(likeliest, spec).unwrap_or(usize::MAX))
    });
    all
}

fn row_of(spec: &'static CommandSpec, lang: Lang) -> GuideRow {
    GuideRow { word: spec.name(lang).into(), meaning: spec.brief(lang), command: Some(spec) }
}

/// Whether each typed word begins some word that the command is found by.
fn is_found_by(spec: &CommandSpec, typed: &[String]) -> bool {
    let own = names::words(&spec.search_text());
    typed.iter().all(|word| own.iter().any(|other| other.starts_with(word)))
}

/// `line` is what stands before the cursor.
pub fn of(line: &str, context: Context) -> Guide {
    let Context { game, lang, .. } = context;
    let completion = complete(line, context);
    let meanings = Meanings::new(&completion, context);
    let row = |word: &String| {
        let named = commands(game.system).find(|spec| spec.name(lang) == word);
        let meaning = meanings.of(word);
        match named.filter(|_| meanings.is_among_commands() || meaning.is_empty()) {
            Some(spec) => row_of(spec, lang),
            None => GuideRow { word: word.clone(), meaning, command: None },
        }
    };
    let mut guide = Guide {
        start: completion.start,
        spec: completion.spec,
        rows: completion.choices.iter().map(row).collect(),
        is_a_path: completion.path,
        is_a_search: false,
    };
    let is_at_the_start = line[..guide.start].trim().is_empty();
    if is_at_the_start || guide.spec.is_none() && guide.rows.is_empty() {
        let typed = names::words(line);
        if typed.is_empty() {
            guide.rows.clear();
        }
        guide.start = 0;
        guide.is_a_search = guide.rows.is_empty();
        // One letter begins some word of nearly every description.
        let searches = guide.is_a_search || line.chars().count() > 2;
        for spec in by_likelihood(game).into_iter().filter(|_| searches) {
            let is_listed = guide.rows.iter().any(|row| row.word == spec.name(lang));
            if !is_listed && (typed.is_empty() || is_found_by(spec, &typed)) {
                guide.rows.push(row_of(spec, lang));
            }
        }
    }
    guide
}

/// The commands that are of use now and can take this character's name first, the likeliest first.
pub fn for_a_character(character: &Character, context: Context) -> Vec<&'static CommandSpec> {
    let name = quote(&character.name);
    let takes_them = |spec: &&CommandSpec| {
        complete(&format!("{} ", spec.name(context.lang)), context).choices.contains(&name)
    };
    let is_about_one =
        |spec: &&CommandSpec| place_in("fight odds simulate triage enter", spec).is_none();
    let all = by_likelihood(context.game).into_iter();
    all.filter(|spec| is_of_use(spec, context.game, Some(character)))
        .filter(is_about_one)
        .filter(takes_them)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::table::every_command;

    #[test]
    fn the_lists_name_only_commands() {
        let lists = [AT_THE_START, IN_A_FIGHT, AMONG_THE_WOUNDED, AT_PEACE];
        for name in
            NEEDS.iter().map(|(_, list)| list).chain(&lists).flat_map(|list| list.split(' '))
        {
            assert!(every_command().any(|spec| spec.name(Lang::En) == name), "{name}");
        }
    }
}
