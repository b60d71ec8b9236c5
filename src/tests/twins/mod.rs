//! Two games that differ only in what is hidden or secret look the same to the players.
//!
//! One game is played in the open. Its twin has the same commands and dice, with secret ones in
//! between. Every command in the table is drawn on, and a test holds that.

mod lines;

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use proptest::{prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};

use super::{
    games::config,
    harness::{Gm, header, state, whole_story},
};
use crate::{
    app::{GameScreen, Pages},
    command::{self, Command, proposals::Proposed},
    host::{Caller, Host, Request, Seat},
    import,
    narrate::{Lang, Markup, Narrator, RecapRequest},
    rules::{Action, Call, Dice, DiceRequest, Game, Hindsight, Refusal, System, Throw, decide},
    session::{Deed, Intent, Operation, Reach, RecordedThrow, Session},
    view::Audience,
};

/// Each throw depends on the command, the thrower and the reason, and on no other throw.
struct KeyedDice<'a> {
    game: &'a Game,
    command: usize,
    keys: Vec<String>,
    thrown: Vec<RecordedThrow>,
}

impl Dice for KeyedDice<'_> {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let thrower =
            request.who.and_then(|who| self.game.known.appearance(self.game.character(who)?));
        let key = format!("{:?} {:?}", thrower.map(|seen| &seen.name), request.purpose);
        let occurrence = self.keys.iter().filter(|earlier| **earlier == key).count();
        let (low, high) = request.shape.faces();
        let face = |die: i32| {
            let mut hasher = DefaultHasher::new();
            (self.command, &key, occurrence, die).hash(&mut hasher);
            low + (hasher.finish() % (high - low + 1) as u64) as i32
        };
        let faces = (0..request.shape.count()).map(face).collect();
        let throw = Throw::Program(Call::Faces(faces));
        self.keys.push(key);
        self.thrown.push(RecordedThrow::new(request, throw.clone()));
        Ok(throw)
    }
}

struct Twin {
    session: Session,
    wall_time: i64,
    pages: Pages,
    /// The last command was not `next`, and would have begun a round, but for a hidden fighter who acts last.
    has_delayed_a_round: bool,
}

impl Twin {
    fn new(system: System) -> Self {
        let mut twin = Self {
            session: Session::blank(&header(system)).unwrap(),
            wall_time: 0,
            pages: Pages::default(),
            has_delayed_a_round: false,
        };
        for lines in lines::of(system) {
            assert!(twin.play(lines.set_up, 0), "{}", lines.set_up);
        }
        twin
    }

    /// What a line would write. A plain command is thrown for with keyed dice.
    fn operation(&self, line: &str, command: usize) -> Option<Operation> {
        let caller = Caller::script(Lang::En);
        let game = self.session.game();
        let parsed = command::parse(line, caller.context(&self.session)).ok()?;
        let intent = if let Command::Load(files) = &parsed.command {
            let file =
                import::load_all(files, game, Narrator { lang: Lang::En, system: game.system })
                    .ok()?;
            Intent::Act(Action::Load(file.roster))
        } else if let Command::Intent(intent) = &parsed.command {
            intent.clone()
        } else {
            return None;
        };
        let request = parsed.request(&intent);
        let (Intent::Act(action), None, []) = (&intent, request.past, request.dice.given) else {
            return Some(self.session.propose(request, Reach::ToTheEnd).ok()?.operation);
        };
        let secret = parsed.secret;
        let mut dice = KeyedDice { game, command, keys: vec![], thrown: vec![] };
        let hindsight = Hindsight { is_secret: secret, ..Hindsight::default() };
        let events = decide(game, action, &mut dice, hindsight).ok()?;
        let action = action.clone();
        Some(Operation::Do(Deed { action, secret, dice: dice.thrown, events, revision: None }))
    }

    fn carry_out(&mut self, line: &str, command: usize) -> bool {
        let line = line.replace('$', &self.session.entry_count().to_string());
        let Some(operation) = self.operation(&line, command) else { return false };
        self.session.commit(&line, None, operation, self.wall_time).unwrap();
        true
    }

    /// Says whether every line was carried out. Then the hidden pass their turns.
    fn play(&mut self, lines: &str, command: usize) -> bool {
        let mut is_whole = true;
        for (index, line) in lines.split(';').enumerate() {
            is_whole &= self.carry_out(line, command);
            if !is_whole && index == 0 {
                break;
            }
        }
        let round = self.session.game().known_round();
        for _ in 0..100 {
            let game = self.session.game();
            if game.active().is_none_or(|who| game.is_in_sight(who)) {
                break;
            }
            self.carry_out("next", command);
        }
        self.has_delayed_a_round =
            !lines.ends_with("next") && self.session.game().known_round() != round;
        is_whole
    }

    fn screen(&self) -> String {
        let screen = GameScreen::follow(self.copy(), Seat::Players, Lang::En);
        Gm { size: (120, 40), ..Gm::at(screen, Lang::En) }.screen()
    }

    /// The pages of the television and of a seat for each player. What a seat is sent is the difference
    /// between one of its pages and the next, so the same pages make the same bytes.
    fn seats(&mut self) -> String {
        let stand_in = Session::blank(&self.session.header).unwrap();
        let host = Host::from(std::mem::replace(&mut self.session, stand_in));
        let mut rows = host.view(Seat::Players).scene().rows;
        rows.sort_by_key(|row| row.arrival);
        let seats = rows.iter().filter(|row| row.pc).map(|row| vec![row.id]).chain([vec![]]);
        let pages: Vec<_> = seats.map(|own| self.pages.page(&host, &own, Lang::En)).collect();
        self.session = host.into_session();
        serde_json::to_string_pretty(&pages).unwrap()
    }

    /// The rest of what a seat is sent: its questions but for their random ids, and which of its
    /// requests are refused.
    fn questions_and_refusals(&self) -> String {
        let mut host = Host::from(self.copy());
        let rows = host.view(Seat::Players).scene().rows;
        let Some(bob) = rows.iter().find(|row| *row.name.text == *"Bob").map(|row| row.id) else {
            return String::new();
        };
        let gm = Caller { seat: Seat::Gm, lang: Lang::En, selected: None, asks_for_dice: true };
        let player = Caller { seat: Seat::Players, ..gm };
        let mut outcomes = vec![];
        for patient in 0..12 {
            outcomes.push(
                host.request(player, Request::Propose(bob, &Proposed::Treat { patient })).is_ok(),
            );
        }
        for key in ["perception", "defence", "poison"] {
            outcomes.push(host.request(player, Request::Roll(bob, key)).is_ok());
        }
        // The twins' own dice differ, so the orc's are given. The second line is refused in the open
        // game, which has no spy.
        for line in ["attack Orc Bob rolled Orc=1", "secret attack Bob Spy1"] {
            _ = host.request(gm, Request::Command(line));
        }
        let page = Pages::default().page(&host, &[bob], Lang::En);
        let questions: Vec<_> = page
            .questions
            .iter()
            .map(|one| (&one.text, &one.occasion, one.dice, &one.interrupts))
            .collect();
        format!("{outcomes:?}\n{:#?}\n{questions:#?}", page.proposals)
    }

    fn copy(&self) -> Session {
        Session::scratch(&self.session.log()).unwrap()
    }

    /// With `since`, of what came after that entry.
    fn recap(&self, since: Option<u32>) -> String {
        let narrator = Narrator { lang: Lang::En, system: self.session.header.system };
        let request = RecapRequest { since, ..whole_story(Audience::Players) };
        Markup::Markdown.write(&narrator.recap(&self.session, &request).unwrap())
    }

    /// The screen after each key.
    fn replay(&self, keys: &str) -> Vec<String> {
        let bounds = 0..self.session.story().len();
        let screen = GameScreen::replay(self.copy(), Seat::Players, Lang::En, bounds).unwrap();
        let mut players = Gm { size: (120, 40), ..Gm::at(screen, Lang::En) };
        let press = |key: char| {
            players.press(&key.to_string());
            players.screen()
        };
        keys.chars().map(press).collect()
    }
}

#[derive(Debug, Clone)]
struct Move {
    pattern: &'static str,
    lines: String,
    is_secret: bool,
}

fn games() -> impl Strategy<Value = (System, Vec<Move>)> {
    select(&System::ALL[..]).prop_flat_map(|system| {
        let [shared, own] = lines::of(system);
        let pattern = prop_oneof![
            (select([shared.open, own.open].concat()), Just(false)),
            (select([shared.secret, own.secret].concat()), Just(true)),
        ];
        let fighter = || select(&["Ann", "Bob", "Orc", "Troll"][..]);
        let one = (pattern, fighter(), fighter(), 1..10).prop_map(
            |((pattern, is_secret), who, whom, number): ((&str, _), _, _, i32)| {
                let lines = pattern.replace('@', who).replace('&', whom);
                Move { pattern, lines: lines.replace('#', &number.to_string()), is_secret }
            },
        );
        (Just(system), prop::collection::vec(one, 20..90))
    })
}

#[test]
fn every_command_is_played_in_the_open_and_in_secret() {
    let uses = |patterns: Vec<&str>, name: &str| {
        let mut lines = patterns.into_iter().flat_map(|pattern| pattern.split(';'));
        lines.any(|line| line.split(' ').take(2).any(|word| word == name))
    };
    for system in System::ALL {
        let [shared, own] = lines::of(system);
        for name in command::commands(system).map(|spec| spec.name(Lang::En)) {
            let is_drawn_on = if lines::NEVER_SECRET.contains(&name) {
                uses([shared.open, own.open].concat(), name)
            } else {
                uses([shared.secret, own.secret].concat(), name)
            };
            assert!(is_drawn_on || lines::ONLY_FOR_THE_GM.contains(&name), "{name}");
        }
    }
}

/// The property says nothing of a line that is always refused.
#[test]
fn every_line_is_sometimes_carried_out() {
    let tables = System::ALL.into_iter().flat_map(lines::of);
    let mut never: BTreeSet<_> =
        tables.flat_map(|lines| [lines.open, lines.secret].concat()).collect();
    let mut runner = TestRunner::new(config(1));
    for _ in 0..1_000 {
        let (system, moves) = games().new_tree(&mut runner).unwrap().current();
        let mut twin = Twin::new(system);
        assert!(twin.play(lines::HIDDEN_CAST, 0));
        for (number, one) in moves.iter().enumerate() {
            if twin.play(&one.lines, number) {
                never.remove(one.pattern);
            }
        }
        if never.is_empty() {
            break;
        }
    }
    assert_eq!(never, BTreeSet::new());
}

#[track_caller]
fn assert_same(open: &str, twin: &str, when: &str) {
    let place = open.lines().zip(twin.lines()).take_while(|(ours, theirs)| ours == theirs).count();
    let around = |text: &str| {
        text.lines().skip(place.saturating_sub(4)).take(12).collect::<Vec<_>>().join("\n")
    };
    assert!(open == twin, "{when}:\n{}\nand in its twin:\n{}", around(open), around(twin));
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn secrets_change_nothing_that_the_players_see((system, moves) in games()) {
        let mut open = Twin::new(system);
        let mut twin = Twin::new(system);
        twin.play(lines::HIDDEN_CAST, 0);
        let mut last_posts = [0, 0];
        for (number, Move { lines, is_secret, .. }) in moves.iter().enumerate() {
            if number == moves.len() / 2 {
                last_posts = [&open, &twin].map(|game| game.session.entry_count() as u32);
            }
            if number % 25 == 24 {
                // A week goes by, with an evening of preparation in the middle of it.
                twin.wall_time += 300_000;
                twin.play("secret note next time", number);
                open.wall_time += 600_000;
                twin.wall_time = open.wall_time;
                for game in [&mut open, &mut twin] {
                    game.play("note a new evening", number);
                }
            }
            let is_carried_out = twin.play(lines, number);
            if !is_secret {
                assert_eq!(open.play(lines, number), is_carried_out, "{lines}");
            }
            // Two of the exceptions that the manual lists. Standing care may take the secret herb.
            if twin.has_delayed_a_round && !is_secret || state(&twin.session)["herbs"]["Nightshade"] == 0 {
                return Ok(());
            }
            assert_same(&open.seats(), &twin.seats(), lines);
            if number % 12 == 11 {
                assert_same(&open.questions_and_refusals(), &twin.questions_and_refusals(), lines);
            }
            if number % 4 == 0 {
                assert_same(&open.screen(), &twin.screen(), lines);
            }
        }
        assert_same(&open.recap(None), &twin.recap(None), "in the recap");
        let [ours, theirs] = last_posts.map(Some);
        assert_same(&open.recap(ours), &twin.recap(theirs), "in a post");
        let keys = "c⎋".to_owned() + &"→".repeat(40) + "←←←←←[[]]⇞⇞⇟g";
        for (key, frames) in keys.chars().zip(open.replay(&keys).iter().zip(twin.replay(&keys))) {
            assert_same(frames.0, &frames.1, &format!("in the replay after {key}"));
        }
    }
}
