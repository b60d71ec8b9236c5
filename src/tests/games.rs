//! Random games, for the property tests. They are seeded, so a failure can be had again.

use std::collections::BTreeSet;

use proptest::{
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};

use super::harness::{execute, play};
use crate::{
    host::HostError,
    rules::System,
    session::{Session, SessionError},
};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn a quick run into a long one.
pub fn config(cases: u32) -> Config {
    let given = Config::default();
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { given.cases } else { cases };
    let rng_seed =
        if given.rng_seed == RngSeed::Random { RngSeed::Fixed(2075) } else { given.rng_seed };
    Config { cases, rng_seed, failure_persistence: None, ..given }
}

/// `@` and `&` are characters, and `#` is a small number.
const BOTH: &[&str] = &[
    "attack @ &",
    "attack @ & +#",
    "attack @ & +#",
    "next",
    "next",
    "next",
    "fight",
    "end",
    "undo",
    "undo",
    "redo",
    "delay",
    "turn @",
    "init @=#",
    "init @ -#",
    "leave @",
    "join @",
    "damage @ #",
    "damage @ #",
    "heal @ 1",
    "care @ by &",
    "care",
    "give @ 1# gold",
    "pay @ # gold to &",
    "upkeep @ # gold every #h",
    "treat @ by & +#",
    "effect @ dazed -1 for #r",
    "effect @ numb -1 on attack for #h",
    "clear @ dazed",
    "advance #m",
    "advance #h",
    "advance #d",
    "advance next",
    "remind #h soup",
    "remind every #d bread",
    "forget soup",
    "date 1# March 2075",
    "field 9x9",
    "wall 5,#",
    "place @ 2,#",
    "place foes 7,7",
    "move @ #,4",
    "move @ to &",
    "note all quiet",
    "about @ Mood grim",
    "unset @ Mood",
    "title Chapter #",
    "add Extra x1",
    "remove e#",
    "remove fallen",
    "attack orcs Ann Bob",
    "attack party foes",
    "together move @ #,4; attack @ &",
    "scene Act # with @",
    "enter orcs",
    "exit @",
    "add Extra x1 offstage",
    "set @ agility=# ammo-=1",
    "set @ status=dead",
    "set @ status=alive",
    "roll #d8+1",
    "secret damage @ 2",
    "effect all wet for #r",
    "clear foes wet",
    "damage o1-2 #",
    "surprise @ &",
    "set @ side=none",
    "set party side=party",
    "set @ hidden=until-acts",
    "add Rat template agility=#",
    "attack @ & +# height defence -1 mud",
    "roll #+1d6-1d4 vs #",
    "correct 1# damage @ #",
    "correct 2# attack @ &",
    "strike 1#",
    "strike #",
    "insert after 1# damage @ #",
    "insert after # add Extra x1",
    "insert #h ago treat @ by &",
];

const FUDGE: &[&str] = &[
    "attack @ & with sword at arm",
    "attack @ & with spear at head",
    "weapon @ Club",
    "engage @ &",
    "disengage @",
    "roll @ Good vs & will",
    "roll party will vs Orc1 will",
    "treat @ by & with moss +#",
    "heal @ wound",
    "herb moss doses+=#",
    "rule action-points #",
    "rule limb-mend #d",
    "set @ fatigue=#",
    "hard lore",
    "weapon @ Club attack=+1 defence=-1",
    "attack @ & with club at left leg +#",
    "rule fatigue #",
    "rule wound-week #d",
];

const SHADOWRUN: &[&str] = &[
    "damage @ #S",
    "soak @ #P ap -2",
    "roll @ # vs 3",
    "retry",
    "roll party Composure vs 2",
    "roll party Sneaking vs Orc1 Perception",
    "tend party by &",
    "roll @ Perception with foes vs #",
    "roll @ Perception vs 1 buy",
    "weapon orcs Gun dv=#P modes=SA clip=9",
    "weapon @ Knife dv=#P",
    "edge @ reroll",
    "edge @ reroll",
    "roll @ 2 rolled 1,1",
    "edge @ close-call",
    "edge @ push",
    "soak Ann #P",
    "edge Ann reroll soak",
    "edge @ burn",
    "edge @ & refresh",
    "edge @ seize",
    "edge @ blitz",
    "attack @ & edge",
    "interrupt @ full",
    "interrupt @ dodge",
    "tend @ by &",
    "cast @ force #",
    "extended @ # vs 9 every 1h as job#",
    "stop job#",
    "rule extended steady",
    "set @ body=#",
    "set @ resting=no",
    "weapon @ Gun dv=8P modes=SA/BF/FA clip=1# range=taser",
    "attack @ & with Gun long cover",
    "attack @ & burst at #m",
    "aim @",
    "suppress @ & Orc2",
    "blast 1#P falloff 2 @ &=#",
    "blast frag at #,3",
    "weapon @ frag",
    "attack @ & with frag",
    "run @",
    "reload @ with stick-n-shock",
    "conditions light=-3 wind=-1",
    "interrupt @ dirt",
    "set @ hardened=# pain-tolerance=1",
    "add Thug x2 grunt",
    "set @ drone",
    "cast @ Stunbolt & #",
    "cast @ Fireball & #",
    "cast @ Manaball at #,3 force 2",
    "cast @ Heal & #",
    "cast @ Stabilize & #",
    "cast @ Armor & #",
    "cast @ reflexes & #",
    "secret cast @ Armor & #",
    "spell @ Fog drain=-# sustained",
    "cast Ann Armor & #",
    "release Ann",
    "counter @ 1 &",
    "summon @ fire #",
    "mode @ astral",
    "mode @ physical",
    "overwatch @ +2#",
    "set @ deck=#/5/4/3 device-rating=# control-rig=1",
    "add Vault host=#",
    "add Lynx drone",
    "mode Ann hot-sim",
    "hack Ann Bob",
    "hack Bob Ann spike +#",
    "hack Ann Bob reboot +#",
    "launch Vault black",
    "soak Ann #M",
    "jack-out @",
    "converge Ann",
    "jump Ann Lynx",
    "drug @ jazz",
    "drug @ kamikaze",
    "drug @ stim-patch #",
    "resist @ #S with Body",
    "treat @ by & medkit #",
];

#[derive(Debug, Clone)]
pub struct Script {
    pub system: System,
    /// Each with the pattern that it was made from.
    pub lines: Vec<(&'static str, String)>,
}

/// Commands from the system's own list, and from `more`.
pub fn script(
    names: &'static [&'static str],
    more: &'static [&'static str],
) -> impl Strategy<Value = Script> {
    select(&System::ALL[..]).prop_flat_map(move |system| {
        let patterns =
            [BOTH, if system == System::Fudge { FUDGE } else { SHADOWRUN }, more].concat();
        let line = (select(patterns), select(names), select(names), 1..10).prop_map(
            |(pattern, who, whom, number): (&str, _, _, i32)| {
                let line = pattern.replace('@', who).replace('&', whom);
                (pattern, line.replace('#', &number.to_string()))
            },
        );
        prop::collection::vec(line, 0..90).prop_map(move |lines| Script { system, lines })
    })
}

pub fn game() -> impl Strategy<Value = Script> {
    script(&["Ann", "Bob", "Orc1", "Orc2"], &[])
}

impl Script {
    pub fn prepare(&self, session: &mut Session) {
        play(
            session,
            "add Ann pc\nadd Bob pc medicine=2\nadd Orc x2 armour=1\nfield 9x8\nplace all 3,3",
        );
        play(
            session,
            match self.system {
                System::Fudge => "herb Moss level=Great speed=1d doses=20\nweapon Ann Sword",
                System::Shadowrun => {
                    "set Ann edge=5 first-aid=4 magic=6 sorcery=6\nset Bob edge=5 magic=4 sorcery=4 summoning=5\nset Ann Bob deck=6/5/4/3 device-rating=3\nweapon Ann Gun dv=7P accuracy=5\nweapon Orc1 Axe dv=STR+4P"
                }
            },
        );
    }

    /// Calls `each` after every command that is not refused.
    pub fn play(&self, session: &mut Session, mut each: impl FnMut(&mut Session, &str)) {
        for (_, line) in &self.lines {
            if is_carried_out(session, line) {
                each(session, line);
            }
        }
    }

    pub fn start(&self) -> Session {
        let mut session = super::harness::played(self.system, "");
        self.prepare(&mut session);
        session
    }

    pub fn finished(&self) -> Session {
        let mut session = self.start();
        self.play(&mut session, |_, _| ());
        session
    }
}

/// A command may be refused by the parser or the rules, and for no other reason.
pub fn is_carried_out(session: &mut Session, line: &str) -> bool {
    match execute(session, line) {
        Ok(_) => true,
        Err(
            HostError::Parse(_)
            | HostError::Session(
                SessionError::Refused(_)
                | SessionError::RefusedThen(_)
                | SessionError::SpareDice { .. }
                | SessionError::NotAmended { .. }
                | SessionError::NoSuchPoint(_)
                | SessionError::NothingToUndo
                | SessionError::NothingToRedo,
            ),
        ) => false,
        Err(error) => panic!("{line}: {error:?}"),
    }
}

/// A property says nothing of a command that is always refused.
#[test]
fn every_kind_of_command_is_sometimes_carried_out() {
    let mut runner = TestRunner::new(config(1));
    let mut never: BTreeSet<_> = [BOTH, FUDGE, SHADOWRUN].concat().into_iter().collect();
    for _ in 0..4_000 {
        if never.is_empty() {
            break;
        }
        let script = game().new_tree(&mut runner).unwrap().current();
        let mut session = script.start();
        for (pattern, line) in &script.lines {
            if is_carried_out(&mut session, line) {
                never.remove(pattern);
            }
        }
    }
    assert_eq!(never, BTreeSet::new());
}
