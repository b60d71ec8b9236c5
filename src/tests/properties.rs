//! What must hold of every game, in both systems.

use proptest::{prelude::*, sample::select};
use unicode_width::UnicodeWidthStr;

use super::{
    games::{config, game},
    harness::{Display, Gm, header, open, play, run},
};
use crate::{
    app::{GameScreen, Panes},
    host::{Caller, Host, Request},
    narrate::Lang,
    rules::{
        Action, Call, Dice, DiceRequest, Event, Game, Hindsight, Refusal, Throw, TimeSpan, decide,
        forecast::forecast, text::clean,
    },
    session::Session,
    view::{Audience, View},
};

/// The same faces in the same order, however the throws are split between commands.
struct Cycle(i32);

impl Dice for Cycle {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let (low, high) = request.shape.faces();
        let face = |_| {
            self.0 = (self.0 * 37 + 11) % 1009;
            low + self.0 % (high - low + 1)
        };
        Ok(Throw::Program(Call::Faces((0..request.shape.count()).map(face).collect())))
    }
}

fn advanced(game: &mut Game, span: TimeSpan, dice: &mut Cycle) -> Vec<Event> {
    let events = decide(game, &Action::Advance(span), dice, Hindsight::default()).unwrap();
    for event in &events {
        game.apply(event);
    }
    events
}

fn at_peace(mut session: Session) -> Game {
    _ = run(&mut session, "end");
    session.game().clone()
}

/// Words of the language, numbers at their limits, and whatever else a keyboard can give.
fn word() -> impl Strategy<Value = String> {
    let known = "roll attack odds secret add set weapon herb damage heal treat effect advance extended cast soak edge init fight rule \
        remind help Ann Bob o1 Orc x3 vs with by at head rolled limit every as for on to day force drain ap reroll or hard like pc \
        Good Легенда+2 agility Pistols Mental + - ( ) [ ] / ? = \" « » , 0 1 6 -4 4g 6P 12d6 4dF 2d6+3 1000000 -1000000 999999999999 \
        1d 3r 900w 08:00 2075-13-01 +0-+ 6,5,1 body=0 body=1000 strength=-1000000 ammo+=1000000 dv=STR+1000000P power=1000000 \
        initiative=1000000+5d6 essence=0.01 name= Ann=1000000 wound-screen dying 界 é\u{301} \u{202e} \u{1b}[2J";
    prop_oneof![9 => select(known.split_whitespace().map(String::from).collect::<Vec<_>>()), 1 => "\\PC{0,6}"]
}

fn line() -> impl Strategy<Value = String> {
    let starts = [
        "",
        "roll Ann ",
        "attack Ann Bob ",
        "odds ",
        "set Ann ",
        "weapon Ann Gun ",
        "extended Ann ",
        "damage ",
        "roll ",
        "effect Ann x ",
    ];
    (
        select(starts.to_vec()),
        prop::collection::vec((word(), select(vec![" ", " ", " ", ""])), 0..7),
    )
        .prop_map(|(start, words)| {
            words.iter().fold(start.to_owned(), |line, (word, gap)| line + word + gap)
        })
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn a_reloaded_session_equals_the_live_one(script in game()) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.jsonl");
        Session::create(&path, &header(script.system)).unwrap();
        let mut live = open(&path).unwrap();
        script.prepare(&mut live);
        let mut states = vec![];
        script.play(&mut live, |session, _| states.push((session.entry_count(), session.game().clone())));
        let reloaded = Session::read(&path, usize::MAX).unwrap();
        assert_eq!((reloaded.game(), reloaded.story()), (live.game(), live.story()));
        for (entries, game) in states.iter().step_by(9) {
            assert_eq!(Session::read(&path, *entries).unwrap().game(), game);
        }
    }

    #[test]
    fn a_command_then_undo_changes_nothing_and_redo_brings_it_back(script in game()) {
        let mut session = script.start();
        let mut before = session.game().clone();
        script.play(&mut session, |session, line| {
            let after = session.game().clone();
            if !["undo", "redo"].contains(&line) {
                play(session, "undo");
                assert_eq!(*session.game(), before, "{line}");
                play(session, "redo");
                assert_eq!(*session.game(), after, "{line}");
            }
            before = after;
        });
    }

    #[test]
    fn advancing_in_two_steps_equals_advancing_in_one(script in game(), first in 1..900_000_i64, second in 1..900_000_i64) {
        let mut whole = at_peace(script.finished());
        let mut split = whole.clone();
        let mut dice = Cycle(1);
        advanced(&mut whole, TimeSpan(first + second), &mut Cycle(1));
        advanced(&mut split, TimeSpan(first), &mut dice);
        advanced(&mut split, TimeSpan(second), &mut dice);
        // The ledger has a line for the upkeep of each step.
        let [in_two, in_one] = [&mut split, &mut whole].map(|game| std::mem::take(&mut game.ledger));
        assert!(in_two.purses().eq(in_one.purses()));
        assert_eq!(split, whole);
    }

    #[test]
    fn the_forecast_is_what_then_happens(script in game()) {
        let mut game = at_peace(script.finished());
        game.care = crate::rules::care::State::default();
        let forecasts: Vec<_> = game.characters.iter().map(|character| (character.id, forecast(&game, character.id))).collect();
        let mut now = game.now;
        let mut happened = vec![];
        let start = now;
        for event in advanced(&mut game, TimeSpan::WEEK * 8, &mut Cycle(1)) {
            if let Event::Clock(to) = event {
                now = to;
            } else if let Event::Condition { who, status, .. } = event && now > start {
                happened.push((who, now, status));
            }
        }
        for (who, forecast) in forecasts {
            let certain = happened.iter().filter(|&&(patient, at, _)| patient == who && forecast.roll.is_none_or(|roll| at < roll));
            let foreseen = forecast.changes.iter().map(|step| (who, step.at, step.status));
            assert_eq!(certain.copied().collect::<Vec<_>>(), foreseen.collect::<Vec<_>>());
        }
    }

    #[test]
    fn replay_equals_the_live_state_at_every_step(script in game()) {
        let mut session = script.start();
        // What the panes showed when each deed was at the head of the story.
        let mut shown = std::collections::HashMap::new();
        let mut revision = 0;
        script.play(&mut session, |session, _| {
            if std::mem::replace(&mut revision, session.revision()) != revision {
                shown.clear();
            }
            let live = Panes::new(View::new(session, Audience::Gm), Lang::En);
            shown.insert(session.story().last().map(crate::session::DeedSummary::id), (live.scene, live.timeline));
        });
        let view = View::new(&session, Audience::Gm);
        let mut panes = Panes::new(view, Lang::En);
        let end = session.story().len();
        for position in (1..=end).chain((1..end).rev()) {
            panes.seek(view, position).unwrap();
            if let Some((scene, timeline)) = shown.get(&Some(session.story()[position - 1].id())) {
                assert_eq!((&panes.scene, &panes.timeline), (scene, timeline), "at {position}");
            }
        }
    }

    #[test]
    fn no_command_line_panics_and_a_refusal_changes_nothing(script in game(), lines in prop::collection::vec(line(), 40)) {
        let mut host = Host::from(script.finished());
        let caller = Caller::script(Lang::Ru);
        for line in lines.iter().map(|line| clean(line)) {
            assert!(line.get(host.preview(&line, caller).unwrap().error_at).is_some());
            host.complete(&line, caller);
            let state = |host: &Host| (host.session().entry_count(), host.session().game().clone());
            let before = state(&host);
            if let Err(error) = host.request(caller, Request::Command(&line)) {
                assert!(!host.describe(&error, Lang::En).is_empty());
                assert_eq!(state(&host), before, "{line}");
            }
        }
        Gm::at(GameScreen::live(host, Lang::En), Lang::En).screen();
    }

    #[test]
    fn any_keys_leave_a_sound_screen_at_any_size(
        script in game(),
        keys in prop::collection::vec(select("  adrteAfiHDWNuU:/?Rzjkg+-[]}c3o1б界⏎⏎⏎⇥⇥⎋⎋⌫←→↑↓⇞⇟".chars().collect::<Vec<_>>()), 60),
        size in prop_oneof![(0..12_u16, 0..8_u16), (12..90_u16, 4..30_u16), (140..170_u16, 14..50_u16)],
        lang in select(&Lang::ALL[..]),
    ) {
        let mut gm = Gm { size, ..Gm::at(GameScreen::live(script.finished(), lang), lang) };
        let theme = gm.theme.clone();
        let mut display = Display::new(&theme, size);
        for key in keys {
            gm.press(&key.to_string());
            // What is remembered of earlier frames makes no difference.
            assert!(display.show(&gm.app) == Display::new(&theme, size).show(&gm.app), "{}", gm.screen());
            let screen = gm.screen();
            // A row may be short, but none may spill over or hold a control character.
            assert!(screen.lines().all(|row| row.width() <= size.0.into()), "{screen}");
            assert!(!screen.contains(|letter: char| letter.is_control() && letter != '\n'));
            assert!(size.0 < 40 || size.1 < 12 || screen.contains(['┏', '┌']), "{screen}");
        }
    }
}
