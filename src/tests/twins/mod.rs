//! Two games that differ only in what is hidden or secret look the same to the players.
//!
//! One game is played in the open. Its twin has the same commands and dice, with secret ones in
//! between that keep clear of the exceptions in the manual: they wound no player character, move no
//! clock, and change nothing that an open roll uses.

use std::hash::{DefaultHasher, Hash, Hasher};

use proptest::{prelude::*, sample::select};

use super::{
    games::config,
    harness::{Gm, action, header},
};
use crate::{
    app::GameScreen,
    narrate::{Lang, Markup, Narrator},
    rules::{Call, Dice, DiceRequest, Game, Hindsight, Refusal, System, Throw, decide},
    session::{Deed, Operation, Session},
    view::Audience,
};

const SET_UP: &[&str] = &["add Ann pc", "add Bob pc", "add Orc", "add Troll", "add Hermit"];

/// `@` and `&` are fighters, and `#` is a small number.
const OPEN: &[&str] = &[
    "fight Ann=1# Bob=# Orc=2# Troll",
    "fight Ann=1# Bob=# Orc=2# Troll",
    "next",
    "next",
    "next",
    "next",
    "next",
    "end",
    "attack @ & +#",
    "attack @ &",
    "damage @ #",
    "heal @ 1",
    "treat @ by & +#",
    "effect @ dazed -1 for #h",
    "advance #h",
    "advance #d",
    "add Guard x1",
    "note all quiet",
    "set Hermit hidden=yes;set Hermit hidden=no",
];

const SECRET: &[&str] = &[
    "secret note the butler did it",
    "remind #h the trap springs",
    "add Guard x# hidden",
    "secret add Guard x#",
    "add Spy x1 hidden initiative=2#",
    "secret set Hermit name=Hermit#;secret set Hermit# name=Hermit",
    "secret set Troll name=Trollking",
    "secret set Hermit pc=yes",
    "secret set Ann pc=no",
    "secret damage Hermit #",
    "secret damage Hermit #",
    "secret heal Hermit 1",
    "secret effect @ cursed for #h",
    "effect Orc lurking",
    "secret set @ loyalty=#",
    "secret roll @ #",
    "secret extended Ann 9 vs 30 every 1h as plot",
    "secret rule glitch half",
    "damage Spy1 #",
    "attack Spy1 Spy2",
    "fight Spy1 Spy2;attack Spy2 Spy1;turn Spy2;end",
    "secret fight Hermit Spy1;secret attack Spy1 Hermit;secret end",
    "join Spy1=2#",
    "join Spy2=1",
];

/// Each throw depends on the command, the thrower and the reason, and on no other throw.
struct KeyedDice<'a> {
    game: &'a Game,
    command: usize,
    thrown: Vec<String>,
}

impl Dice for KeyedDice<'_> {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let thrower =
            request.who.and_then(|who| self.game.known.appearance(self.game.character(who)?));
        let key = format!("{:?} {:?}", thrower.map(|seen| &seen.name), request.purpose);
        let occurrence = self.thrown.iter().filter(|earlier| **earlier == key).count();
        let (low, high) = request.shape.faces();
        let face = |die: i32| {
            let mut hasher = DefaultHasher::new();
            (self.command, &key, occurrence, die).hash(&mut hasher);
            low + (hasher.finish() % (high - low + 1) as u64) as i32
        };
        let faces = (0..request.shape.count()).map(face).collect();
        self.thrown.push(key);
        Ok(Throw::Program(Call::Faces(faces)))
    }
}

struct Twin {
    session: Session,
    wall_time: i64,
}

impl Twin {
    fn new(system: System) -> Self {
        let mut twin = Self { session: Session::blank(&header(system)).unwrap(), wall_time: 0 };
        for line in SET_UP {
            assert!(twin.carry_out(line, 0));
        }
        twin
    }

    fn carry_out(&mut self, line: &str, command: usize) -> bool {
        let Some((action, secret)) = action(&self.session, line) else { return false };
        let game = self.session.game();
        let mut dice = KeyedDice { game, command, thrown: vec![] };
        let Ok(events) = decide(game, &action, &mut dice, Hindsight::default()) else {
            return false;
        };
        let deed = Deed { action, secret, dice: vec![], events, revision: None };
        self.session.commit(line, Operation::Do(deed), self.wall_time).unwrap();
        true
    }

    /// Lines with `;` between them are dropped if the first is refused. The hidden pass their turns.
    fn play(&mut self, lines: &str, command: usize) {
        for (index, line) in lines.split(';').enumerate() {
            if !self.carry_out(line, command) && index == 0 {
                break;
            }
        }
        for _ in 0..100 {
            let game = self.session.game();
            if game.active().is_none_or(|who| game.is_in_sight(who)) {
                break;
            }
            self.carry_out("next", command);
        }
    }

    fn screen(&self) -> String {
        let screen = GameScreen::follow(self.copy(), Audience::Players, Lang::En);
        Gm { size: (120, 40), ..Gm::at(screen, Lang::En) }.screen()
    }

    fn copy(&self) -> Session {
        Session::scratch(&self.session.log()).unwrap()
    }

    fn recap(&self) -> String {
        let narrator = Narrator { lang: Lang::En, system: self.session.header.system };
        Markup::Markdown.write(
            &narrator
                .recap(&self.session, &super::harness::whole_story(Audience::Players))
                .unwrap(),
        )
    }

    /// The screen after each key.
    fn replay(&self, keys: &str) -> Vec<String> {
        let bounds = 0..self.session.story().len();
        let screen = GameScreen::replay(self.copy(), Audience::Players, Lang::En, bounds).unwrap();
        let mut players = Gm { size: (120, 40), ..Gm::at(screen, Lang::En) };
        let press = |key: char| {
            players.press(&key.to_string());
            players.screen()
        };
        keys.chars().map(press).collect()
    }
}

/// Lines, and whether each is for the twin alone.
fn commands() -> impl Strategy<Value = Vec<(String, bool)>> {
    let fighter = || select(&["Ann", "Bob", "Orc", "Troll"][..]);
    let pattern = prop_oneof![(select(OPEN), Just(false)), (select(SECRET), Just(true))];
    let line = (pattern, fighter(), fighter(), 1..10).prop_map(
        |((pattern, secret), who, whom, number): ((&str, _), _, _, i32)| {
            (pattern.replace('@', who).replace('&', whom).replace('#', &number.to_string()), secret)
        },
    );
    prop::collection::vec(line, 20..90)
}

#[track_caller]
fn assert_same(open: &str, twin: &str, when: &str) {
    let difference = open.lines().zip(twin.lines()).find(|(ours, theirs)| ours != theirs);
    assert!(open == twin, "{when}: {difference:#?}");
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn secrets_change_nothing_that_the_players_see(
        system in select(&System::ALL[..]),
        commands in commands(),
    ) {
        let mut open = Twin::new(system);
        let mut twin = Twin::new(system);
        twin.play("add Spy x2 hidden", 0);
        for (number, (lines, secret)) in commands.iter().enumerate() {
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
            twin.play(lines, number);
            if !secret {
                open.play(lines, number);
            }
            if number % 4 == 0 {
                assert_same(&open.screen(), &twin.screen(), lines);
            }
        }
        assert_same(&open.recap(), &twin.recap(), "in the recap");
        let keys = "c⎋".to_owned() + &"→".repeat(40) + "←←←←←[[]]⇞⇞⇟g";
        for (key, frames) in keys.chars().zip(open.replay(&keys).iter().zip(twin.replay(&keys))) {
            assert_same(frames.0, &frames.1, &format!("in the replay after {key}"));
        }
    }
}
