//! What each word after `roundkeeper` does.

use std::{
    env,
    io::{self, IsTerminal},
    ops::Range,
    path::{Path, PathBuf},
    thread,
};

use color_eyre::eyre::WrapErr;

use super::{
    CliError, Output,
    arguments::{self, Export, ExportFormat, New, Run, Simulate, SingleRoll, StoryOptions, Verb},
    config::{self, Config},
    json, links, manual,
    script::{Runner, plain},
    simulation::wait_with_a_bar,
};
use crate::{
    app::{App, GameScreen, Menu, Screen, SeatScreen},
    command::verb,
    host::{Host, Seat},
    narrate::{Lang, Markup, Narrator, RecapRequest, say, shown},
    rules::{Preset, System},
    session::{self, Header, Session, SessionError, dates::almanac},
    simulate::{Lineup, Options, Simulation, cores},
    terminal,
    ui::{Depth, Theme},
    view::Audience,
};

pub struct Invocation {
    pub config: Config,
    pub lang: Lang,
    pub out: Output,
}

impl Invocation {
    fn about<T>(&self, path: &Path, result: Result<T, SessionError>) -> Result<T, CliError> {
        result.map_err(|error| {
            if !path.exists()
                && let Some(copy) = session::rescue_copy_with_more(path)
            {
                let file = shown(path);
                return say!(self.lang, "file-missing-rescued", file, copy = shown(&copy)).into();
            }
            self.lang.session_error(&error, Some(path)).into()
        })
    }

    fn read(&self, path: &Path) -> Result<Host, CliError> {
        self.about(path, Host::read(path, usize::MAX))
    }

    /// What came before any damage has been shown; now the damage is reported.
    fn whole(&self, session: &Session, path: &Path) -> Result<(), CliError> {
        self.about(path, session.check_whole())
    }

    pub fn perform(&self, verb: Option<Verb>, file: Option<PathBuf>) -> Result<(), CliError> {
        let lang = self.lang;
        let preferences = &self.config.preferences;
        let Some(verb) = verb else {
            return self.on_screen(|| match file {
                Some(file) => self.about(&file, Screen::open(&file, preferences)),
                None => Ok(Screen::Menu(Menu::start(preferences).into())),
            });
        };
        match verb {
            Verb::Demo { system } => self.on_screen(|| {
                Ok(Screen::demo(system, &self.config.preferences)
                    .map_err(|error| lang.session_error(&error, None))?)
            }),
            Verb::Watch { file } => {
                self.on_screen(|| self.about(&file, Screen::watch(&file, lang)))
            }
            Verb::Seat { file, name } => {
                self.on_screen(|| Ok(Screen::Seat(SeatScreen::open(&file, &name, lang)?.into())))
            }
            Verb::Links { file, json, ssh } => {
                let seed = self.about(&file, Host::read(&file, 0))?.seed();
                links::print(&file, seed, links::Form::of(json, ssh), self)
            }
            Verb::Replay(options) => self.on_screen(|| self.replay(&options, None)),
            Verb::New(new) => self.create(&new),
            Verb::Run(run) => self.run(&run),
            Verb::Show { file, json, at } => self.show(&file, json, at),
            Verb::Export(export) => self.export(&export),
            Verb::Roll(test) => self.single("roll", &test),
            Verb::Odds(test) => self.single("odds", &test),
            Verb::Simulate(simulate) => self.simulate(&simulate),
            Verb::Repair { file, output } => self.repair(&file, output),
            Verb::Config => self.out.raw(config::defaults(lang).as_bytes()),
            Verb::Completions { shell } => {
                let mut script = vec![];
                let mut command = arguments::described(lang);
                clap_complete::generate(shell, &mut command, "roundkeeper", &mut script);
                self.out.raw(&script)
            }
            Verb::Man => self.out.raw(&manual::page(lang)?),
        }
    }

    /// Takes over the terminal, with the screen that `open` makes.
    fn on_screen(&self, open: impl FnOnce() -> Result<Screen, CliError>) -> Result<(), CliError> {
        let lang = self.lang;
        // The messages are read on the second core meanwhile. The first that is needed waits for them.
        thread::spawn(move || lang.prepare());
        let screen = open()?;
        let theme = Theme::load(&self.config.theme, lang).map_err(|error| error.describe(lang))?;
        let depth = Depth::detect(|name| env::var(name).ok(), self.config.theme_is_a_flag);
        let theme = theme.fitted(depth, self.out.ascii);
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(say!(lang, "cli-no-terminal").into());
        }
        if env::var("TERM").is_ok_and(|name| name == "dumb") {
            return Err(say!(lang, "cli-dumb-terminal").into());
        }
        let mut app = App { preferences: self.config.preferences.clone(), screen };
        let ended = terminal::run(&mut app, &theme);
        if let Some(whereabouts) = app.close()? {
            self.out.complain(&whereabouts);
        }
        ended.wrap_err("the terminal failed").map_err(CliError::Unexpected)
    }

    fn header(
        &self,
        system: System,
        title: &str,
        rules: Option<Preset>,
        seed: Option<u64>,
    ) -> Header {
        let rules = rules.map(|preset| system.preset(preset)).unwrap_or_default();
        let header = self.config.preferences.header(system, title, &rules);
        Header { seed: seed.unwrap_or(header.seed), ..header }
    }

    fn create(&self, new: &New) -> Result<(), CliError> {
        let stem = new.file.file_stem().unwrap_or_default().to_string_lossy();
        let mut header =
            self.header(new.system, new.title.as_deref().unwrap_or(&stem), new.rules, new.seed);
        header.start = new.start.as_deref().map(Into::into).or(header.start);
        if almanac(header.start.as_deref()).is_none() {
            return Err(CliError::Usage(say!(
                self.lang,
                "cli-bad-start",
                text = header.start.unwrap_or_default()
            )));
        }
        self.about(&new.file, Host::create(&new.file, &header))?;
        self.out.text(&say!(self.lang, "cli-created", file = shown(&new.file)))
    }

    fn run(&self, run: &Run) -> Result<(), CliError> {
        let lang = self.lang;
        let host =
            match self.about(&run.file, Host::open(&run.file, &self.config.preferences.games.0)) {
                Err(CliError::Message(text)) if run.json => {
                    return self.out.json(&json::refusal(&text, &[])).and(Err(CliError::Reported));
                }
                opened => opened?.with_library(&self.config.preferences.library),
            };
        self.mention_warnings(&host);
        let mut runner = Runner { host, lang, json: run.json };
        let outcome = if run.command.is_empty() {
            runner.secure_on_signals(self.out)?;
            runner.script(io::stdin().lock(), run.keep_going, self.out)
        } else {
            runner.answer(&run.command.join(" "), None, self.out)
        };
        runner.check_and_sync(self.out).and(outcome)
    }

    fn mention_warnings(&self, host: &Host) {
        if let Some(aside) = host.torn() {
            self.out.complain(&say!(self.lang, "notice-torn", file = shown(&aside)));
        }
        if let Some(warning) = self.lang.file_warning(host.session()) {
            self.out.complain(&warning);
        }
        if let Some(copy) = host.rescue_copy_with_more() {
            self.out.complain(&say!(self.lang, "file-rescue-beside", copy = shown(&copy)));
        }
    }

    /// With no system named, a test that starts with a number of dice is Shadowrun's.
    fn single(&self, command: &'static str, test: &SingleRoll) -> Result<(), CliError> {
        let words = test.words.join(" ");
        let is_pool = words
            .trim()
            .to_lowercase()
            .trim_start_matches("sr")
            .starts_with(|c: char| c.is_ascii_digit());
        let system = test.system.unwrap_or(if is_pool { System::Shadowrun } else { System::Fudge });
        let host = Host::blank(&self.header(system, "", test.rules, test.seed))
            .map_err(|error| self.lang.session_error(&error, None))?;
        let line = format!("{} {words}", verb(self.lang, command));
        Runner { host, lang: self.lang, json: test.json }.answer(&line, None, self.out)
    }

    fn simulate(&self, simulate: &Simulate) -> Result<(), CliError> {
        let Simulate { ref file, fights, tactic, seed, threads, tune, json } = *simulate;
        let host = self.read(file)?;
        let session = host.session();
        self.mention_warnings(&host);
        self.whole(session, file)?;
        let options = Options {
            fights: fights.try_into().unwrap_or(u32::MAX),
            tactic,
            seed: seed.unwrap_or(session.header.seed),
            threads: threads.unwrap_or_else(cores),
            tunes: tune,
        };
        let mut simulation = match Simulation::start(session.game(), &Lineup::default(), options)
            .map_err(|error| self.lang.word(&error.into()))
        {
            Err(text) if json => {
                return self.out.json(&json::refusal(&text, &[])).and(Err(CliError::Reported));
            }
            started => started?,
        };
        wait_with_a_bar(&mut simulation);
        let lines =
            Narrator { lang: self.lang, system: session.header.system }.simulation(&simulation);
        if json {
            self.out.json(&json::simulation(&simulation, &lines))
        } else {
            self.out.text(&plain(&lines))
        }
    }

    fn show(&self, file: &Path, json: bool, at: Option<usize>) -> Result<(), CliError> {
        let lang = self.lang;
        let host = self.about(file, Host::read(file, at.unwrap_or(usize::MAX)))?;
        let session = host.session();
        if let Some(at) = at.filter(|&at| at > session.entry_count()) {
            self.whole(session, file)?;
            return Err(say!(lang, "cli-no-entry", at, count = session.entry_count()).into());
        }
        self.mention_warnings(&host);
        if json {
            self.out.json(&json::state(session, lang))?;
        } else {
            let game = session.game();
            let narrator = Narrator { lang, system: session.header.system };
            self.out.text(
                &narrator.summary(&Audience::Gm.scene(session, game), &Audience::Gm.timeline(game)),
            )?;
        }
        self.whole(session, file)
    }

    /// The indexes of the evenings that were asked for.
    fn evenings(
        &self,
        session: &Session,
        options: &StoryOptions,
    ) -> Result<Range<usize>, CliError> {
        let count = session.evenings().len();
        let Some(text) = options.evening.as_deref() else { return Ok(0..count) };
        let number = if ["last", "последний"].contains(&&*text.to_lowercase()) {
            Ok(options.audience().evenings(session).last().map_or(count, |last| last.index + 1))
        } else {
            text.parse()
        };
        match number {
            Ok(number) if (1..=count).contains(&number) => Ok(number - 1..number),
            Ok(_) => Err(say!(self.lang, "cli-no-evening", text, count).into()),
            Err(_) => Err(CliError::Usage(say!(
                self.lang,
                "cli-no-evening",
                text = crate::rules::Text::from(text),
                count
            ))),
        }
    }

    /// The deeds of those evenings that came after an entry.
    fn deeds(
        &self,
        session: &Session,
        options: &StoryOptions,
        since: Option<u32>,
    ) -> Result<Range<usize>, CliError> {
        let evenings = &session.evenings()[self.evenings(session, options)?];
        let mut deeds = evenings
            .first()
            .zip(evenings.last())
            .map_or(0..0, |(first, last)| first.start..last.end);
        if let Some(since) = since {
            let is_later = |&index: &usize| session.story()[index].id().entry > since;
            deeds.start = deeds.clone().find(is_later).unwrap_or(deeds.end);
        }
        Ok(deeds)
    }

    fn ledger_csv(
        &self,
        session: &Session,
        options: &StoryOptions,
        since: Option<u32>,
    ) -> Result<Vec<u8>, CliError> {
        let deeds = self.deeds(session, options, since)?;
        let before = self.about(&options.file, session.state_after(deeds.start))?;
        let after = self.about(&options.file, session.state_after(deeds.end))?;
        let audience = options.audience();
        let lines = audience.ledger(&after).lines_since(audience.ledger(&before));
        Ok(self.lang.ledger_csv(&lines, audience.almanac(&after)).map_err(io::Error::from)?)
    }

    fn replay(&self, options: &StoryOptions, since: Option<u32>) -> Result<Screen, CliError> {
        let host = self.read(&options.file)?;
        let deeds = self.deeds(host.session(), options, since)?;
        let screen = GameScreen::replay(host, options.seat(), self.lang, deeds);
        Ok(self.about(&options.file, screen)?.into())
    }

    fn export(&self, export: &Export) -> Result<(), CliError> {
        let Export { story: ref options, format, since, dice } = *export;
        let host = self.read(&options.file)?;
        let session = host.session();
        if let Some(at) = since.filter(|&since| since as usize > session.entry_count()) {
            self.whole(session, &options.file)?;
            return Err(say!(self.lang, "cli-no-entry", at, count = session.entry_count()).into());
        }
        self.mention_warnings(&host);
        let narrator = Narrator { lang: self.lang, system: session.header.system };
        let evenings = self.evenings(session, options)?;
        let request =
            RecapRequest { audience: options.audience(), evenings, since, has_dice: dice };
        let write = |markup: Markup| {
            let parts = self.about(&options.file, narrator.recap(session, &request))?;
            self.out.text(markup.write(&parts).trim_end())
        };
        match format {
            ExportFormat::Markdown => write(Markup::Markdown)?,
            ExportFormat::Bbcode => write(Markup::Bbcode)?,
            ExportFormat::Csv => self.out.raw(&self.ledger_csv(session, options, since)?)?,
            ExportFormat::Cast => {
                let theme = Theme::load(&self.config.theme, self.lang)
                    .map_err(|error| error.describe(self.lang))?
                    .fitted(Depth::Palette, self.out.ascii);
                let mut app = App {
                    preferences: self.config.preferences.clone(),
                    screen: self.replay(options, since)?,
                };
                let title = options.audience().title(session, session.game());
                self.out.raw(terminal::record(&mut app, &theme, title)?.as_bytes())?;
            }
        }
        if options.players && session.damaged.is_some() {
            self.out.complain(&say!(self.lang, "file-damaged-recap"));
        }
        self.whole(session, &options.file)
    }

    fn repair(&self, file: &Path, output: Option<PathBuf>) -> Result<(), CliError> {
        let output = output.unwrap_or_else(|| file.with_extension("repaired.jsonl"));
        let repair = session::repair(file, &output)
            .map_err(|(error, path)| self.lang.session_error(&error, Some(path)))?;
        self.out.text(&self.lang.repair(&repair, &output).join("\n"))
    }
}

impl StoryOptions {
    fn seat(&self) -> Seat {
        if self.players { Seat::Players } else { Seat::Gm }
    }

    fn audience(&self) -> Audience {
        self.seat().audience()
    }
}
