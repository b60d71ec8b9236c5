//! The command line's shape. Its help is in the message catalogues, so it reads in both languages.

use std::path::PathBuf;

use clap::{
    Arg, ArgAction, Args, Command, CommandFactory, Parser, Subcommand, ValueEnum,
    builder::PossibleValue,
};

use crate::{
    narrate::{Lang, MessageId, message_id, say},
    rules::{Preset, System},
    simulate::{MOST_THREADS, Tactic, USUAL_FIGHTS},
};

#[derive(Parser)]
#[command(
    name = "roundkeeper",
    version,
    disable_help_subcommand = true,
    disable_help_flag = true,
    disable_version_flag = true
)]
pub struct Arguments {
    pub file: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub theme: Option<PathBuf>,
    #[arg(long, global = true)]
    pub ascii: bool,
    #[command(subcommand)]
    pub verb: Option<Verb>,
}

#[derive(Subcommand)]
pub enum Verb {
    Demo {
        #[arg(ignore_case = true, default_value = "fudge")]
        system: System,
    },
    New(New),
    Run(Run),
    Show {
        file: PathBuf,
        #[arg(long)]
        json: bool,
        #[arg(long, value_name = "N")]
        at: Option<usize>,
    },
    Replay(StoryOptions),
    Watch {
        file: PathBuf,
    },
    Seat {
        file: PathBuf,
        name: String,
    },
    Links {
        file: PathBuf,
        #[arg(long)]
        json: bool,
        #[arg(long, conflicts_with = "json")]
        ssh: bool,
    },
    Export(Export),
    Roll(SingleRoll),
    Odds(SingleRoll),
    Simulate(Simulate),
    Repair {
        file: PathBuf,
        output: Option<PathBuf>,
    },
    Config,
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

#[derive(Args)]
pub struct New {
    pub file: PathBuf,
    #[arg(long, ignore_case = true)]
    pub system: System,
    #[arg(long)]
    pub title: Option<String>,
    #[arg(long, value_name = "DATE")]
    pub start: Option<String>,
    #[arg(long)]
    pub rules: Option<Preset>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Run {
    pub file: PathBuf,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub keep_going: bool,
    #[arg(allow_negative_numbers = true)]
    pub command: Vec<String>,
}

#[derive(Args)]
pub struct StoryOptions {
    pub file: PathBuf,
    #[arg(long, value_name = "N|last")]
    pub evening: Option<String>,
    #[arg(long)]
    pub players: bool,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub story: StoryOptions,
    #[arg(long, ignore_case = true, default_value = "markdown")]
    pub format: ExportFormat,
    #[arg(long, value_name = "N")]
    pub since: Option<u32>,
    #[arg(long)]
    pub dice: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExportFormat {
    Markdown,
    Bbcode,
    Cast,
    Csv,
}

#[derive(Args)]
pub struct SingleRoll {
    #[arg(required = true, allow_negative_numbers = true, id = "test", value_name = "TEST")]
    pub words: Vec<String>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, ignore_case = true)]
    pub system: Option<System>,
    #[arg(long)]
    pub rules: Option<Preset>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Simulate {
    pub file: PathBuf,
    #[arg(long, value_name = "N", default_value_t = USUAL_FIGHTS.into())]
    pub fights: u64,
    #[arg(long, ignore_case = true, default_value = "random")]
    pub tactic: Tactic,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_THREADS.into()))]
    pub threads: Option<u32>,
    #[arg(long)]
    pub tune: bool,
    #[arg(long)]
    pub json: bool,
}

/// Lets a type from a lower layer be an argument without its knowing of clap.
macro_rules! argument {
    ($type:ty, $all:expr, $name:expr) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &$all
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new($name(*self)))
            }
        }
    };
}
argument!(Lang, Lang::ALL, Lang::code);
argument!(System, System::ALL, System::id);
argument!(Preset, Preset::ALL, Preset::id);
argument!(Tactic, Tactic::ALL, Tactic::id);

/// Enough to parse with.
pub fn bare() -> Command {
    Arguments::command()
        .arg(Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help))
        .arg(Arg::new("version").short('V').long("version").action(ArgAction::Version))
}

const VERBS: &[(&str, MessageId)] = &[
    ("roundkeeper", message_id!("verb-roundkeeper")),
    ("demo", message_id!("verb-demo")),
    ("new", message_id!("verb-new")),
    ("run", message_id!("verb-run")),
    ("show", message_id!("verb-show")),
    ("replay", message_id!("verb-replay")),
    ("watch", message_id!("verb-watch")),
    ("seat", message_id!("verb-seat")),
    ("links", message_id!("verb-links")),
    ("export", message_id!("verb-export")),
    ("roll", message_id!("verb-roll")),
    ("odds", message_id!("verb-odds")),
    ("simulate", message_id!("verb-simulate")),
    ("repair", message_id!("verb-repair")),
    ("config", message_id!("verb-config")),
    ("completions", message_id!("verb-completions")),
    ("man", message_id!("verb-man")),
];

const FLAGS: &[(&str, MessageId)] = &[
    ("file", message_id!("flag-file")),
    ("name", message_id!("flag-name")),
    ("ssh", message_id!("flag-ssh")),
    ("lang", message_id!("flag-lang")),
    ("theme", message_id!("flag-theme")),
    ("ascii", message_id!("flag-ascii")),
    ("help", message_id!("flag-help")),
    ("version", message_id!("flag-version")),
    ("system", message_id!("flag-system")),
    ("title", message_id!("flag-title")),
    ("start", message_id!("flag-start")),
    ("rules", message_id!("flag-rules")),
    ("seed", message_id!("flag-seed")),
    ("fights", message_id!("flag-fights")),
    ("tactic", message_id!("flag-tactic")),
    ("threads", message_id!("flag-threads")),
    ("tune", message_id!("flag-tune")),
    ("json", message_id!("flag-json")),
    ("keep_going", message_id!("flag-keep-going")),
    ("command", message_id!("flag-command")),
    ("at", message_id!("flag-at")),
    ("evening", message_id!("flag-evening")),
    ("players", message_id!("flag-players")),
    ("format", message_id!("flag-format")),
    ("since", message_id!("flag-since")),
    ("dice", message_id!("flag-dice")),
    ("test", message_id!("flag-test")),
    ("output", message_id!("flag-output")),
    ("shell", message_id!("flag-shell")),
];

fn help_for(table: &[(&str, MessageId)], name: &str, lang: Lang) -> String {
    let help = table.iter().find(|(known, _)| *known == name).map(|&(_, id)| say!(lang, id));
    debug_assert!(help.is_some(), "{name} has no help");
    help.unwrap_or_default()
}

/// The command line's definition, with all its help.
pub fn described(lang: Lang) -> Command {
    fn describe(command: Command, lang: Lang) -> Command {
        let template =
            format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", say!(lang, "cli-usage"));
        let about = help_for(VERBS, command.get_name(), lang);
        let command = command
            .about(about)
            .help_template(template)
            .subcommand_help_heading(say!(lang, "cli-commands"));
        let argument = |argument: Arg| {
            let heading = if argument.is_positional() {
                say!(lang, "cli-arguments")
            } else {
                say!(lang, "cli-options")
            };
            let help = help_for(FLAGS, argument.get_id().as_str(), lang);
            // The help names the values, in its own language.
            let valued = argument.get_action().takes_values();
            argument
                .help(help)
                .help_heading(heading)
                .hide_possible_values(valued)
                .hide_default_value(valued)
        };
        command.mut_args(argument).mut_subcommands(|verb| describe(verb, lang))
    }
    describe(bare(), lang)
}
