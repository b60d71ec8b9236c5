//! Help: short topics, and a search through all of them.

use crossterm::event::KeyCode;

use crate::{
    app::{
        GameScreen, Input, KeyAction, KeyScope, Keymap, Mode, Movement, Page, Preferences, Prompt,
        ViewAction,
    },
    command::{commands, guide::GuideRow, help},
    narrate::{Lang, MessageId, Narrator, TextLine, Tone, message_id, say, shown},
    rules::{HouseRule, text::fold},
};

pub struct Help {
    pub topics: Vec<HelpTopic>,
    pub cursor: usize,
    /// What is being searched for. The page then holds what was found, and no one topic.
    pub search: Option<Prompt>,
    pub page: Page,
}

pub struct HelpTopic {
    pub title: String,
    lines: Vec<TextLine>,
}

impl HelpTopic {
    /// A message whose `.title` names it.
    fn written(id: MessageId, text: &str, lang: Lang) -> Self {
        Self { title: lang.attribute(id, "title"), lines: TextLine::with_headings(text) }
    }

    fn of(id: MessageId, lang: Lang) -> Self {
        Self::written(id, &say!(lang, id), lang)
    }

    /// The lines that have all the words, or stand under a heading that has. A command's usage and its
    /// description count as one.
    fn lines_with(&self, words: &[String]) -> Vec<TextLine> {
        let mut heading = String::new();
        let mut found = vec![];
        for entry in self.lines.chunk_by(|_, next| next.tone == Tone::Detail) {
            let text: String = entry.iter().map(|line| fold(&line.text)).collect();
            if entry[0].tone == Tone::Heading {
                heading = text;
            } else if words.iter().all(|word| text.contains(word) || heading.contains(word)) {
                found.extend_from_slice(entry);
            }
        }
        found
    }
}

impl Help {
    fn turn_to(&mut self, cursor: usize) {
        self.cursor = cursor;
        self.search = None;
        self.page = Page::new(&self.topics[cursor].title, self.topics[cursor].lines.clone());
    }

    /// The page begins with the commands that the palette would find.
    fn find(&mut self, sought: &str, commands: Vec<GuideRow>, lang: Lang) {
        let words: Vec<_> = sought.split_whitespace().map(fold).collect();
        let in_brief =
            |row: GuideRow| TextLine::new(Tone::Plain, format!(":{}  {}", row.word, row.meaning));
        let mut lines: Vec<_> =
            commands.into_iter().filter(|row| row.command.is_some()).map(in_brief).collect();
        for topic in self.topics.iter().filter(|_| !words.is_empty()) {
            let is_the_topic = words.iter().all(|word| fold(&topic.title).contains(word));
            let found = if is_the_topic { topic.lines.clone() } else { topic.lines_with(&words) };
            if !found.is_empty() {
                lines.push(TextLine::new(Tone::Heading, &topic.title));
                lines.extend(found);
            }
        }
        if lines.is_empty() {
            let text =
                if words.is_empty() { say!(lang, "help-type") } else { say!(lang, "help-nothing") };
            lines.push(TextLine::new(Tone::Detail, text));
        }
        self.page = Page::new(say!(lang, "help-found"), lines);
    }
}

/// The keys of one group that do something in this system.
fn keys(keymap: &Keymap, group: KeyScope, scope: KeyScope, narrator: Narrator) -> HelpTopic {
    let lang = narrator.lang;
    let mut lines = vec![];
    for binding in group.bindings() {
        let command =
            if let KeyAction::Play(action) = binding.action { action.command() } else { None };
        let exists =
            command.is_none_or(|name| commands(narrator.system).any(|spec| spec.answers_to(name)));
        let keys: Vec<_> = keymap.keys(binding.action, scope, lang).collect();
        if exists && !keys.is_empty() {
            lines.push(TextLine::new(
                Tone::Plain,
                format!("{:<9} {}", keys.join(" "), say!(lang, binding.help)),
            ));
        }
    }
    HelpTopic { title: group.title(lang), lines }
}

impl GameScreen {
    /// The keys that work here, this place's own first.
    fn key_topics(&self, keymap: &Keymap) -> Vec<HelpTopic> {
        let here = self.scope();
        let mut topics = vec![];
        for group in KeyScope::ALL {
            let scope = match group {
                KeyScope::Everywhere => Some(here),
                KeyScope::Correcting => self.can_correct().then_some(here),
                KeyScope::Sheet => (here == KeyScope::Live).then_some(group),
                KeyScope::Live | KeyScope::Replay => (here == group).then_some(here),
            };
            topics.extend(scope.map(|scope| keys(keymap, group, scope, self.panes.narrator)));
        }
        topics
    }

    fn topics(&self, preferences: &Preferences) -> Vec<HelpTopic> {
        let narrator = self.panes.narrator;
        let lang = narrator.lang;
        let mut topics = self.key_topics(&preferences.keys);
        topics.push(HelpTopic::of(message_id!("help-marks"), lang));
        let Some(session) = self.view().unfiltered() else { return topics };
        let rule = |rule: &HouseRule| {
            let advice = lang.rule_advice(narrator.system, &rule.name);
            [TextLine::new(Tone::Good, lang.house_rule(rule)), TextLine::new(Tone::Detail, advice)]
        };
        let rules = self.panes.scene.house_rules.iter().flat_map(rule).collect();
        topics.push(HelpTopic { title: say!(lang, "page-house-rules"), lines: rules });
        topics.push(HelpTopic {
            title: say!(lang, "help-tables"),
            lines: narrator.tables(session.game()),
        });
        if self.scope() == KeyScope::Live {
            let mut first_steps = HelpTopic::of(message_id!("help-first-steps"), lang);
            first_steps.lines.extend(self.whereabouts());
            topics.insert(0, first_steps);
            topics.extend(help::topics(narrator).map(|(title, lines)| HelpTopic { title, lines }));
            topics.push(self.foes_topic(preferences));
            let watching = help::how_to_watch(self.host.path().as_deref(), lang);
            topics.push(HelpTopic::written(message_id!("help-players"), &watching, lang));
        }
        topics
    }

    fn foes_topic(&self, preferences: &Preferences) -> HelpTopic {
        let lang = self.lang();
        let text = say!(lang, "help-foes", folder = shown(&preferences.library));
        let mut topic = HelpTopic::written(message_id!("help-foes"), &text, lang);
        for (name, description) in self.host.prepared_foes(self.caller(preferences)) {
            topic.lines.extend([
                TextLine::new(Tone::Good, name),
                TextLine::new(Tone::Detail, description),
            ]);
        }
        topic
    }

    pub(in crate::app) fn help(&mut self, preferences: &Preferences) {
        let mut help = Help {
            topics: self.topics(preferences),
            cursor: 0,
            search: None,
            page: Page::default(),
        };
        help.turn_to(0);
        self.mode = Mode::Help(help);
    }

    /// Up and down choose a topic, and the keys for a page scroll it. In a search they all scroll.
    pub(in crate::app) fn read_help(
        &mut self,
        mut help: Help,
        input: &Input,
        preferences: &Preferences,
    ) {
        let key = if let Input::Key(key) = input { *key } else { KeyCode::Null.into() };
        let is_typed = help.search.is_some()
            && !matches!(
                key.code,
                KeyCode::Up | KeyCode::Down | KeyCode::PageUp | KeyCode::PageDown
            );
        let action = preferences.keys.action(key, KeyScope::Everywhere).filter(|_| !is_typed);
        match (action, &mut help.search) {
            (Some(KeyAction::Move(movement @ (Movement::Up | Movement::Down))), None) => {
                help.turn_to(movement.apply(help.cursor, help.topics.len()));
            }
            (Some(KeyAction::Move(movement)), _) => help.page.scroll(movement),
            (Some(KeyAction::View(ViewAction::Search)), _) => {
                help.search = Some(Prompt::new("/", ""));
                help.find("", vec![], self.lang());
            }
            (Some(KeyAction::View(ViewAction::Quit | ViewAction::Help | ViewAction::Open)), _) => {
                return;
            }
            (_, Some(search)) => {
                search.edit(input);
                let sought = search.text().trim().to_owned();
                let is_typing_commands = self.scope() == KeyScope::Live && !sought.is_empty();
                let guide =
                    is_typing_commands.then(|| self.host.guide(&sought, self.caller(preferences)));
                help.find(&sought, guide.unwrap_or_default().rows, self.lang());
            }
            (_, None) if key.code == KeyCode::Char(' ') => help.page.scroll(Movement::PageDown),
            (_, None) if self.starts_a_line(key, preferences) => return,
            (_, None) => {}
        }
        self.mode = Mode::Help(help);
    }
}
