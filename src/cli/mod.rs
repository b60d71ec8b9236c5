//! Arguments, and the commands that need no screen.

mod arguments;
pub mod config;
pub mod json;
mod links;
mod manual;
pub mod script;
mod simulation;
mod verbs;

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal, Write},
    process::ExitCode,
    sync::Arc,
};

use arguments::Arguments;
use clap::{
    FromArgMatches, ValueEnum,
    error::{ContextKind, ErrorKind},
};
use color_eyre::eyre::{Report, WrapErr};
use config::Config;
use verbs::Invocation;

use crate::{
    command::near_miss,
    narrate::{Lang, message, say},
    rules::text::clean,
    ui::to_ascii,
};

pub enum CliError {
    /// A refusal or a bad file, and what to say.
    Message(String),
    /// A failure that has already been printed.
    Reported,
    Usage(String),
    /// Something that no message of ours foresees.
    Unexpected(Report),
}

impl From<String> for CliError {
    fn from(text: String) -> Self {
        Self::Message(text)
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        Self::Unexpected(error.into())
    }
}

fn is_broken_pipe(report: &Report) -> bool {
    report
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Standard output and error. Unlike `println!`, it does not panic when a pipe closes.
#[derive(Clone, Copy)]
pub struct Output {
    ascii: bool,
}

impl Output {
    fn plain(self, text: &str) -> String {
        (if self.ascii { to_ascii(text) } else { text.into() }) + "\n"
    }

    #[expect(clippy::unused_self, reason = "all output goes through one value")]
    fn raw(self, bytes: &[u8]) -> Result<(), CliError> {
        io::stdout()
            .write_all(bytes)
            .wrap_err("cannot write to standard output")
            .map_err(CliError::Unexpected)
    }

    fn text(self, text: &str) -> Result<(), CliError> {
        if text.is_empty() { Ok(()) } else { self.raw(self.plain(text).as_bytes()) }
    }

    fn json(self, value: &serde_json::Value) -> Result<(), CliError> {
        self.raw(format!("{value}\n").as_bytes())
    }

    fn complain(self, text: &str) {
        _ = io::stderr().write_all(self.plain(text).as_bytes());
    }
}

pub fn main() -> ExitCode {
    // A file-size limit should fail the write, as a full disk does, and not end the process.
    _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    let words = env::args_os().collect::<Vec<_>>();
    let mut out = Output { ascii: false };
    let parsed = arguments::bare()
        .try_get_matches_from(&words)
        .and_then(|matches| Arguments::from_arg_matches(&matches));
    let outcome = match parsed {
        Ok(Arguments { file: Some(_), verb: Some(_), lang, .. }) => {
            Err(CliError::Usage(say!(lang.unwrap_or_else(config::locale), "cli-file-first")))
        }
        Ok(Arguments { file, lang, theme, ascii, verb }) => {
            // A broken configuration must not hide the command that prints a sound one.
            let prints_defaults = matches!(verb, Some(arguments::Verb::Config));
            let loaded = Config::load(&config::path(), lang).or_else(|error| {
                if prints_defaults { Config::load("".as_ref(), lang) } else { Err(error) }
            });
            loaded.map_err(CliError::from).and_then(|config| {
                let config = Config {
                    theme_is_a_flag: theme.is_some(),
                    theme: theme.unwrap_or(config.theme),
                    ascii: if ascii { Some(true) } else { config.ascii },
                    ..config
                };
                // What goes to a pipe or a file is the same in every locale.
                out.ascii = config
                    .ascii
                    .unwrap_or_else(|| io::stdout().is_terminal() && !config::locale_is_utf8());
                Invocation { lang: config.preferences.lang, config, out }.perform(verb, file)
            })
        }
        Err(_) => usage(&words, out),
    };
    let (text, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(CliError::Reported) => return ExitCode::FAILURE,
        // Whoever was reading has gone, and nobody is left to tell.
        Err(CliError::Unexpected(report)) if is_broken_pipe(&report) => {
            return ExitCode::FAILURE;
        }
        Err(CliError::Unexpected(report)) => (format!("{report:?}"), 1),
        Err(CliError::Message(text)) => (text, 1),
        Err(CliError::Usage(text)) => (text, 2),
    };
    out.complain(&text);
    ExitCode::from(status)
}

/// Help, the version, or wrong usage. Only now is the help worth looking up.
#[expect(clippy::wildcard_enum_match_arm, reason = "the kinds of error are clap's")]
fn usage(words: &[OsString], out: Output) -> Result<(), CliError> {
    let spelt: Vec<_> =
        words.iter().flat_map(|word| word.to_str().unwrap_or_default().splitn(2, '=')).collect();
    let flag = spelt
        .windows(2)
        .find(|pair| pair[0] == "--lang")
        .and_then(|pair| Lang::from_str(pair[1], true).ok());
    let lang = Config::load(&config::path(), flag)
        .map_or_else(|_| flag.unwrap_or_else(config::locale), |config| config.preferences.lang);
    let Err(error) = arguments::described(lang).try_get_matches_from(words) else { return Ok(()) };
    let text = error.to_string().lines().map(clean).collect::<Vec<_>>().join("\n");
    if !error.use_stderr() {
        return out.text(&text);
    }
    let about = |kind| error.get(kind).map(|value| clean(&value.to_string())).unwrap_or_default();
    let what = about(ContextKind::InvalidArg);
    let value = about(ContextKind::InvalidValue);
    let verbs: Vec<_> =
        arguments::bare().get_subcommands().map(|verb| verb.get_name().to_owned()).collect();
    let first = spelt.get(1).filter(|word| !verbs.iter().any(|verb| verb == *word));
    if let Some((what, meant)) = first
        .and_then(|word| Some((clean(word), near_miss(word, verbs.iter().map(String::as_str))?)))
    {
        let problem = message!("cli-unknown", what).did_you_mean(Some(meant));
        return Err(CliError::Usage(lang.word(&problem)));
    }
    let problem = match error.kind() {
        ErrorKind::MissingRequiredArgument => message!("cli-missing", what),
        ErrorKind::UnknownArgument => message!("cli-unknown", what),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            match (message!("cli-invalid", what, value), about(ContextKind::ValidValue)) {
                (text, names) if names.is_empty() => text,
                (text, names) => message!("with-choices", text, names),
            }
        }
        _ => return Err(CliError::Usage(text)),
    };
    let nearest = Some(about(ContextKind::SuggestedArg)).filter(|argument| !argument.is_empty());
    let text = lang.word(&problem.did_you_mean(nearest.as_deref()));
    Err(CliError::Usage(say!(lang, "cli-see-help", text)))
}
