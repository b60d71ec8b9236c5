//! The manual cannot go stale: its examples are run, and its reference and pictures are made here.

use std::{fmt::Write, fs};

use super::{
    harness::{Gm, play, played, root, theme},
    picture::svg,
};
use crate::{
    app::{KeyScope, Keymap},
    cli::config::Config,
    command::{Keyword, commands, own_commands, shared_commands},
    import::read_roster,
    narrate::{Lang, Narrator, glossary, say},
    rules::{Game, System},
};

#[track_caller]
fn check_or_update(name: &str, made: &str) {
    let path = root().join("docs").join(name);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, made).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == made,
        "docs/{name} is stale: run UPDATE_DOCS=1 cargo test manual"
    );
}

fn reference(lang: Lang) -> String {
    let cell = |text: String| text.replace('|', "\\|");
    let mut page =
        lang.pick(include_str!("reference.md"), include_str!("reference.ru.md")).to_owned();
    for system in [None, Some(System::Fudge), Some(System::Shadowrun)] {
        let title = system.map_or(lang.pick("Both systems", "Обе системы"), |system| {
            Narrator { lang, system }.system_name()
        });
        _ = write!(
            page,
            "\n## {title}\n\n{}\n|---|---|---|\n",
            lang.pick("| Command | Does | Example |", "| Команда | Что делает | Пример |")
        );
        for spec in system.map_or_else(
            || shared_commands().collect::<Vec<_>>(),
            |system| own_commands(system).collect(),
        ) {
            _ = writeln!(
                page,
                "| `{}` | {} | `{}` |",
                cell(spec.usage(lang)),
                cell(spec.help(lang)),
                spec.example(lang)
            );
        }
        page.extend(system.map(|system| {
            format!("\n{}\n", say!(lang, Narrator { lang, system }.first_steps().dice))
        }));
    }
    for scope in KeyScope::ALL {
        let columns = lang.pick(
            "| Key | Does | In the configuration |",
            "| Клавиша | Что делает | В настройках |",
        );
        _ = write!(page, "\n## {}\n\n{columns}\n|---|---|---|\n", scope.title(lang));
        for binding in scope.bindings() {
            let keys: Vec<_> = Keymap::default().keys(binding.action, scope, lang).collect();
            _ = writeln!(
                page,
                "| `{}` | {} | `{}` |",
                keys.join("` `"),
                say!(lang, binding.help),
                binding.id
            );
        }
    }
    if lang == Lang::Ru {
        let list = |pairs: Vec<(&str, &str)>| {
            pairs.iter().map(|(en, ru)| format!("{ru} ({en})")).collect::<Vec<_>>().join(", ")
        };
        _ = write!(page, "\n## Ключевые слова\n\n{}.\n", list(Keyword::pairs().collect()));
        for system in System::ALL {
            let name = Narrator { lang, system }.system_name();
            let terms = glossary::traits(system).terms().map(|term| (term.english, term.russian));
            _ = write!(
                page,
                "\n## {}: {name}\n\n{}.\n",
                lang.pick("Traits", "Навыки и прочее"),
                list(terms.collect())
            );
        }
    }
    page
}

#[test]
fn the_reference_pages_come_from_the_tables() {
    check_or_update("reference.md", &reference(Lang::En));
    check_or_update("reference.ru.md", &reference(Lang::Ru));
}

#[test]
fn the_pictures_come_from_the_renderer() {
    for (name, lang, keys) in
        [("screen.svg", Lang::En, "ab2"), ("screen.ru.svg", Lang::Ru, "фатамана")]
    {
        let mut gm =
            Gm { theme: theme("parchment"), size: (112, 36), ..Gm::demo(System::Fudge, lang) };
        gm.press(keys);
        check_or_update(name, &svg(&gm.buffer()));
    }
}

#[test]
fn the_picture_of_a_prognosis_comes_from_the_renderer() {
    let ward = "load sessions/calendar.toml\nadd Osk pc\nadd Mirra pc\nadd Yeva pc medicine=Great\n\
                herb \"Forest Herb\" doses=4\ndamage Osk incapacitated\ndamage Mirra severe\ndamage Yeva wound\n\
                give party 8 rations\nupkeep party 1 ration every day\ncare";
    let mut gm = Gm { theme: theme("parchment"), size: (96, 24), ..Gm::after(System::Fudge, ward) };
    gm.press(":prognosis⏎");
    gm.wait();
    check_or_update("prognosis.svg", &svg(&gm.buffer()));
}

#[test]
fn every_commands_example_runs_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    for (system, lang) in
        System::ALL.into_iter().flat_map(|system| Lang::ALL.map(|lang| (system, lang)))
    {
        let [ann, bob, cat, car, gold] = lang
            .pick(["Ann", "Bob", "Cat", "car", "gold"], ["Анна", "Боб", "Кэт", "машина", "золото"]);
        for spec in commands(system) {
            let mut session = played(
                system,
                &format!(
                    "add {ann} pc agility=3 edge=2 magic=4 counterspelling=3\nadd {bob}\nadd {cat}\nfield 9x9\nplace {ann} 1,1\nplace {bob} 4,4\neffect {bob} prone\ndamage {bob} 3\ngive {ann} 50 {gold}"
                ),
            );
            let name = spec.name(Lang::En);
            if name == "fudge" {
                play(&mut session, &format!("set {ann} fudge-points=1\nroll {ann} Will"));
            }
            if ["hack", "swap", "launch", "converge", "thread", "jump"].contains(&name) {
                let [vault, lynx] = lang.pick(["Vault", "Lynx"], ["Сейф", "Рысь"]);
                play(
                    &mut session,
                    &format!(
                        "set {ann} deck=6/5/4/3 device-rating=3\nset {bob} resonance=4\nadd {vault} host=4\nadd {lynx} drone"
                    ),
                );
            }
            if name == "enter" {
                play(&mut session, &format!("exit {cat}"));
            }
            if !["fight", "advance", "scene"].contains(&name) {
                play(&mut session, &format!("fight {ann} {bob}"));
            }
            if system == System::Shadowrun {
                play(
                    &mut session,
                    &format!(
                        "cast {ann} Armor force 1 rolled 1 / 2\nweapon {ann} Gun dv=6P modes=SA/FA clip=30\nextended {cat} 5 vs 9 every 1w as {car}\nroll {ann} 6 vs 3 rolled 1"
                    ),
                );
            }
            play(
                &mut session,
                &format!(
                    "remind 1w {}\nnote one too many\nundo",
                    lang.pick("the ferry calls", "паром")
                ),
            );
            let example = spec.example(lang);
            assert!(
                lang == Lang::En
                    || example.contains("toml")
                    || !example.contains(|c: char| c.is_ascii_alphabetic()),
                "{example}"
            );
            match (name, example.split_once(' ')) {
                ("load", Some((verb, _))) => {
                    play(&mut session, &format!("{verb} sessions/{}-party.toml", system.id()));
                }
                ("save", Some((verb, file))) => play(
                    &mut session,
                    &format!("{verb} {}/{}{file}", folder.path().display(), system.id()),
                ),
                ("invite" | "uninvite", _) => {
                    let refusal = super::harness::execute(&mut session, &example);
                    assert!(
                        matches!(refusal, Err(crate::host::HostError::NeedsTheScreen)),
                        "{example}"
                    );
                }
                _ => play(&mut session, &example),
            }
        }
    }
}

#[test]
fn every_example_in_the_manual_runs() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.chain([root().join("README.ru.md")]) {
        let mut sessions = System::ALL.map(|system| played(system, ""));
        for block in fs::read_to_string(page).unwrap().split("```").skip(1).step_by(2) {
            match block.split_once('\n').unwrap() {
                ("fudge", commands) => play(&mut sessions[0], commands),
                ("shadowrun", commands) => play(&mut sessions[1], commands),
                ("toml", text) if text.starts_with("[seats]") => {
                    let file = tempfile::NamedTempFile::new().unwrap();
                    fs::write(&file, text).unwrap();
                    assert_eq!(Config::load(file.path(), Some(Lang::En)).err(), None);
                }
                ("toml", text) => {
                    let is_named =
                        |system: &System| text.contains(&format!("system = \"{}\"", system.id()));
                    let system = System::ALL.into_iter().find(is_named).unwrap_or(System::Fudge);
                    read_roster(text, &Game::new(system), Narrator { lang: Lang::En, system })
                        .unwrap();
                }
                _ => continue,
            }
            count += 1;
        }
    }
    assert!(count >= 8);
}
