//! Whole screens, as they should look.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::harness::{Gm, theme};
use crate::{
    app::{GameScreen, Menu, Screen, demo},
    host::Seat,
    narrate::{Lang, Markup, Narrator},
    rules::System::{self, Fudge, Shadowrun},
    ui::{BUILT_IN, Depth},
    view::Audience,
};

#[test]
fn both_demos_at_each_size_in_both_languages() {
    for (system, lang, size) in [
        (Fudge, Lang::En, (80, 24)),
        (Fudge, Lang::Ru, (80, 24)),
        (Shadowrun, Lang::En, (80, 24)),
        (Shadowrun, Lang::Ru, (80, 24)),
        (Fudge, Lang::En, (40, 12)),
        (Shadowrun, Lang::Ru, (40, 12)),
        (Shadowrun, Lang::En, (200, 60)),
    ] {
        let name = format!("{}_{}_{}x{}", system.id(), lang.code(), size.0, size.1);
        assert_snapshot!(name, Gm { size, ..Gm::demo(system, lang) }.screen());
    }
}

#[test]
fn what_lies_over_the_panes() {
    for (name, system, keys) in [
        ("prompt", Fudge, "ab2"),
        ("sheet", Shadowrun, "⏎"),
        ("help", Fudge, "?"),
        ("odds", Shadowrun, ":odds attack Kat g3⏎"),
        ("peril", Fudge, "f:advance 3w⏎"),
        ("replay", Fudge, "R←←"),
        ("recovery", Shadowrun, "ft⏎4⏎:extended Moth 9 vs 14 every 1d as van⏎⇥⇥z"),
    ] {
        let mut gm = Gm::demo(system, Lang::En);
        gm.press(keys);
        assert_snapshot!(name, gm.screen());
    }
}

#[test]
fn the_players_screen() {
    assert_snapshot!(
        Gm::at(
            GameScreen::follow(demo(Shadowrun, Lang::En).unwrap(), Seat::Players, Lang::En),
            Lang::En
        )
        .screen()
    );
}

#[test]
fn the_start_screen() {
    let mut gm = Gm::after(Fudge, "");
    gm.app.screen = Screen::Menu(Menu::start(&gm.app.preferences).into());
    assert_snapshot!(gm.screen());
}

#[test]
fn long_and_wide_names_keep_their_columns() {
    let cast = "add 龍の剣士まさむね大将軍\nadd \"Всеволод Большое Гнездо\" x2\nadd Zoe\u{308}\nfight 龍=3 в1=2 в2=1 z=0\ndamage 龍 в2 5";
    assert_snapshot!(Gm::after(Fudge, cast).screen());
}

#[test]
fn a_recap_reads_as_a_story() {
    for (system, audience, markup) in
        [(Fudge, Audience::Gm, Markup::Markdown), (Shadowrun, Audience::Players, Markup::Bbcode)]
    {
        let mut parts = Narrator { lang: Lang::En, system }
            .recap(
                demo(system, Lang::En).unwrap().session(),
                &super::harness::whole_story(audience),
            )
            .unwrap();
        // The evening's date depends on the time zone.
        parts.remove(1);
        assert_snapshot!(format!("recap_{}", system.id()), markup.write(&parts));
    }
}

#[test]
fn ascii_draws_nothing_else() {
    for (system, keys) in System::ALL.into_iter().flat_map(|system| {
        ["", "?⇟⇟⇟⇟⇟⇟", "⏎", "R←", "Rc", ":odds 3d6⏎", "f⇥⇥z"].map(|keys| (system, keys))
    }) {
        let mut gm = Gm {
            theme: theme("default").fitted(Depth::Sixteen, true),
            ..Gm::demo(system, Lang::En)
        };
        gm.screen();
        gm.press(keys);
        assert!(gm.screen().is_ascii(), "{}", gm.screen());
    }
}

#[test]
fn every_theme_keeps_within_the_terminals_colours_and_shows_whose_turn_it_is() {
    for ((name, _), (depth, most)) in BUILT_IN.into_iter().flat_map(|theme| {
        [(Depth::None, 0), (Depth::Sixteen, 16), (Depth::Palette, 256)].map(|depth| (theme, depth))
    }) {
        let buffer =
            Gm { theme: theme(name).fitted(depth, false), ..Gm::demo(Shadowrun, Lang::En) }
                .buffer();
        for cell in &buffer.content {
            let fits = |colour| {
                colour == Color::Reset
                    || matches!(colour, Color::Indexed(index) if u16::from(index) < most)
            };
            assert!(fits(cell.fg) && fits(cell.bg), "{name}: {cell:?}");
            assert!(cell.fg != cell.bg || cell.fg == Color::Reset, "{name} at {depth:?}: {cell:?}");
        }
        let active = &buffer[(4, 3)];
        let other = &buffer[(4, 4)];
        assert!(
            active.modifier.contains(Modifier::REVERSED) || active.bg != other.bg,
            "{name} at {depth:?}"
        );
    }
}
