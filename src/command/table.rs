//! The command table. The parser, completion, help and the manual's reference page all read it,
//! and a test runs every example. Each system keeps its own rows in its own folder.

use super::{
    Command, Keyword,
    everyday::vocabulary::VOCABULARIES,
    field, fudge,
    grammar::{
        bonuses, care, characters, effects, fight, files, ledger, nursing, past, seats, sheets,
        stage, time, together,
    },
    line,
    reading::parser::{Parse, Parser},
    shadowrun,
};
use crate::{
    narrate::{Lang, MessageId, message_id, say},
    rules::{Action, System, field::Ground, text::same},
    session::Intent,
};

type Grammar = fn(&mut Parser) -> Parse<Command>;

#[derive(Debug)]
pub struct CommandSpec {
    /// The English name, the Russian name, and any others, with spaces between.
    names: &'static str,
    /// What it does, with a `.brief`, a `.usage`, an `.example` and any `.words` to be found by.
    page: MessageId,
    pub(super) grammar: Grammar,
    /// Its grammar gets the whole rest of the line, with any `rolled` left in: that is a text, a
    /// path or another command.
    pub(super) takes_whole_line: bool,
    /// Whether completion offers the command after `odds`. The rules say whether it has any.
    pub(super) is_offered_after_odds: bool,
    /// The keywords that may stand where it takes a name or a modifier. In this command they name no
    /// modifier and abbreviate no name. In any other they are ordinary words.
    pub(super) keywords: &'static [Keyword],
}

static SHARED: &[CommandSpec] = &[
    CommandSpec::new("add добавить", message_id!("command-add"), characters::add),
    CommandSpec::new("set задать", message_id!("command-set"), characters::set),
    CommandSpec::new("unset стереть", message_id!("command-unset"), sheets::unset),
    CommandSpec::new("about описание", message_id!("command-about"), sheets::about).whole_line(),
    CommandSpec::new("bonus бонус", message_id!("command-bonus"), bonuses::bonus),
    CommandSpec::new("rename переименовать", message_id!("command-rename"), sheets::rename),
    CommandSpec::new("remove убрать", message_id!("command-remove"), characters::remove),
    CommandSpec::new("hide скрыть спрятать", message_id!("command-hide"), |parser| {
        characters::set_hidden(parser, true)
    }),
    CommandSpec::new("reveal показать", message_id!("command-reveal"), |parser| {
        characters::set_hidden(parser, false)
    }),
    CommandSpec::new("load загрузить", message_id!("command-load"), files::load).whole_line(),
    CommandSpec::new("save сохранить", message_id!("command-save"), files::save).whole_line(),
    CommandSpec::new("fight бой", message_id!("command-fight"), fight::fight),
    CommandSpec::new("init инициатива", message_id!("command-init"), fight::init),
    CommandSpec::new("join вступить", message_id!("command-join"), fight::join),
    CommandSpec::new("leave выйти", message_id!("command-leave"), fight::leave),
    CommandSpec::new("surprise внезапность", message_id!("command-surprise"), fight::surprise)
        .offered_after_odds(),
    CommandSpec::new("next дальше далее", message_id!("command-next"), |_| {
        Ok(Action::Next.into())
    }),
    CommandSpec::new("delay выждать ждать", message_id!("command-delay"), |_| {
        Ok(Action::Delay.into())
    }),
    CommandSpec::new("turn ход", message_id!("command-turn"), |parser| {
        Ok(Action::Turn(parser.character()?).into())
    }),
    CommandSpec::new("end конец", message_id!("command-end"), fight::end),
    CommandSpec::new("field поле", message_id!("command-field"), field::field),
    CommandSpec::new("wall стена", message_id!("command-wall"), |parser| {
        field::draw(parser, Ground::Wall)
    }),
    CommandSpec::new("rough бездорожье", message_id!("command-rough"), |parser| {
        field::draw(parser, Ground::Rough)
    }),
    CommandSpec::new("open расчистить", message_id!("command-open"), |parser| {
        field::draw(parser, Ground::Open)
    }),
    CommandSpec::new("place поставить", message_id!("command-place"), field::place).keywords(&[
        Keyword::At,
        Keyword::On,
        Keyword::Off,
        Keyword::And,
    ]),
    CommandSpec::new("move идти шаг", message_id!("command-move"), field::walk),
    CommandSpec::new("effect эффект", message_id!("command-effect"), effects::effect),
    CommandSpec::new("clear снять", message_id!("command-clear"), effects::clear),
    CommandSpec::new("triage сортировка", message_id!("command-triage"), care::triage),
    CommandSpec::new("simulate симуляция", message_id!("command-simulate"), fight::simulate)
        .keywords(&[Keyword::Vs, Keyword::And, Keyword::Surprise]),
    CommandSpec::new("advance вперёд время skip", message_id!("command-advance"), time::advance),
    CommandSpec::new("remind напомнить", message_id!("command-remind"), time::remind).whole_line(),
    CommandSpec::new("forget забыть", message_id!("command-forget"), time::forget).whole_line(),
    CommandSpec::new("date дата", message_id!("command-date"), time::date),
    CommandSpec::new("note заметка", message_id!("command-note"), |parser| {
        Ok(Action::Note(time::text(parser)?).into())
    })
    .whole_line(),
    CommandSpec::new("title заголовок", message_id!("command-title"), |parser| {
        Ok(Action::Title(time::text(parser)?).into())
    })
    .whole_line(),
    CommandSpec::new("odds шансы", message_id!("command-odds"), line::odds).whole_line(),
    CommandSpec::new("secret тайно", message_id!("command-secret"), line::secret).whole_line(),
    CommandSpec::new("undo отменить", message_id!("command-undo"), |_| {
        Ok(Command::Intent(Intent::Undo))
    }),
    CommandSpec::new("redo вернуть", message_id!("command-redo"), |_| {
        Ok(Command::Intent(Intent::Redo))
    }),
    CommandSpec::new("correct исправить", message_id!("command-correct"), past::correct)
        .whole_line(),
    CommandSpec::new("strike вычеркнуть", message_id!("command-strike"), past::strike),
    CommandSpec::new("insert вставить", message_id!("command-insert"), past::insert).whole_line(),
    CommandSpec::new("watch экран", message_id!("command-watch"), |_| Ok(Command::HowToWatch)),
    CommandSpec::new("help справка помощь", message_id!("command-help"), line::help),
];

impl CommandSpec {
    pub(super) const fn new(names: &'static str, page: MessageId, grammar: Grammar) -> Self {
        Self {
            names,
            page,
            grammar,
            takes_whole_line: false,
            is_offered_after_odds: false,
            keywords: &[Keyword::And, Keyword::Except],
        }
    }

    pub(super) const fn whole_line(self) -> Self {
        Self { takes_whole_line: true, ..self }
    }

    pub(super) const fn offered_after_odds(self) -> Self {
        Self { is_offered_after_odds: true, ..self }
    }

    pub(super) const fn keywords(self, keywords: &'static [Keyword]) -> Self {
        Self { keywords, ..self }
    }

    /// What may stand for it after the name of whoever acts. The first is the one that completion offers.
    pub fn verbs(&self, lang: Lang) -> impl Iterator<Item = &'static str> + use<> {
        let verbs = VOCABULARIES[lang as usize].verbs.get(self.name(Lang::En));
        verbs.into_iter().flat_map(|verbs| &verbs.written).map(String::as_str)
    }

    /// Whether any words at all may follow it.
    pub(super) fn takes_a_text(&self) -> bool {
        self.takes_whole_line || ["add", "scene", "hard"].iter().any(|name| self.answers_to(name))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split(' ')
    }

    pub fn name(&self, lang: Lang) -> &'static str {
        self.names().nth(lang as usize).unwrap_or(self.names)
    }

    pub fn usage(&self, lang: Lang) -> String {
        lang.attribute(self.page, "usage")
    }

    pub fn help(&self, lang: Lang) -> String {
        say!(lang, self.page)
    }

    /// What it does, in a few words.
    pub fn brief(&self, lang: Lang) -> String {
        lang.attribute(self.page, "brief")
    }

    /// Its names and the other words for it, in both languages.
    pub(super) fn key_words(&self) -> String {
        let mut parts = vec![self.names.to_owned()];
        parts.extend(
            Lang::ALL.into_iter().filter_map(|lang| lang.attribute_if_any(self.page, "words")),
        );
        parts.join(" ")
    }

    /// Everything that a search may find it by, in both languages.
    pub(super) fn search_text(&self) -> String {
        let mut parts = vec![self.key_words()];
        parts.extend(Lang::ALL.into_iter().flat_map(|lang| self.verbs(lang)).map(String::from));
        parts.extend(Lang::ALL.map(|lang| self.brief(lang)));
        parts.join(" ")
    }

    pub fn example(&self, lang: Lang) -> String {
        lang.attribute(self.page, "example")
    }

    pub fn answers_to(&self, word: &str) -> bool {
        self.names().any(|name| same(name, word))
    }
}

/// The commands that only this system has.
pub fn own_commands(system: System) -> impl Iterator<Item = &'static CommandSpec> {
    let subsystems = match system {
        System::Fudge => fudge::COMMANDS,
        System::Shadowrun => shadowrun::COMMANDS,
    };
    subsystems.iter().copied().flatten()
}

/// The commands that both systems have.
pub fn shared_commands() -> impl Iterator<Item = &'static CommandSpec> {
    [
        SHARED,
        stage::COMMANDS,
        together::COMMANDS,
        nursing::COMMANDS,
        ledger::COMMANDS,
        seats::COMMANDS,
    ]
    .into_iter()
    .flatten()
}

/// The commands of one system, its own first.
pub fn commands(system: System) -> impl Iterator<Item = &'static CommandSpec> {
    own_commands(system).chain(shared_commands())
}

pub(super) fn every_command() -> impl Iterator<Item = &'static CommandSpec> {
    System::ALL.into_iter().flat_map(commands)
}

/// A command's name in a language, from its English one.
pub fn verb(lang: Lang, english: &'static str) -> &'static str {
    let spec = every_command().find(|spec| spec.name(Lang::En) == english);
    spec.map_or(english, |spec| spec.name(lang))
}
