//! The manual page, made from the arguments.

use std::io;

use super::arguments;
use crate::narrate::{Lang, say};

/// One page for the program and all its verbs.
pub fn page(lang: Lang) -> io::Result<Vec<u8>> {
    let mut command = arguments::described(lang);
    let mut page = vec![];
    command.build();
    let whole = clap_mangen::Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    page.extend(format!(".SH {}\n", say!(lang, "cli-commands").to_uppercase()).bytes());
    for verb in command.get_subcommands() {
        let usage = verb.clone().render_usage().to_string();
        let roff = |text: &str| text.replace('\\', "\\e").replace('-', "\\-");
        let about = verb.get_about().map(ToString::to_string).unwrap_or_default();
        page.extend(
            format!(".SS {}\n{}\n", roff(usage.trim_start_matches("Usage: ")), roff(&about))
                .bytes(),
        );
        for argument in verb.get_arguments().filter(|argument| !argument.is_global_set()) {
            let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
            page.extend(
                format!(".TP\n.B {}\n\\&{}\n", roff(&argument.to_string()), roff(&help)).bytes(),
            );
        }
    }
    Ok(page)
}
