//! The lines that twin games are made of.
//!
//! `@` and `&` are fighters, `#` is a small number, and `$` is the number of the last entry.
//! Lines with `;` between them are played together, and dropped if the first is refused.
//!
//! The secret ones keep clear of the exceptions in the manual: they wound no player character, move
//! no clock, and change nothing that an open roll uses. So they are done to the hidden spies, to the
//! Hermit and to Zoe, who are in sight and never fight, or far from the fighters on the field. What
//! might end a round among the spies, and so move the clock, is undone.

use crate::rules::System;

pub struct Lines {
    pub set_up: &'static str,
    /// Played in both games.
    pub open: &'static [&'static str],
    /// Played in the twin alone.
    pub secret: &'static [&'static str],
}

pub fn of(system: System) -> [&'static Lines; 2] {
    match system {
        System::Fudge => [&SHARED, &FUDGE],
        System::Shadowrun => [&SHARED, &SHADOWRUN],
    }
}

/// They write no entry, so the players have nothing to learn from.
pub const ONLY_FOR_THE_GM: [&str; 10] = [
    "invite",
    "uninvite",
    "prognosis",
    "ledger",
    "save",
    "triage",
    "simulate",
    "odds",
    "help",
    "watch",
];

/// What these do is seen whether they are secret or not, so both games get them.
pub const NEVER_SECRET: [&str; 3] = ["advance", "retry", "conditions"];

pub const HIDDEN_CAST: &str = "add Spy x2 hidden magic=6 sorcery=6 summoning=6 edge=6;\
    place Spy1 1,30;place Spy2 3,30";

const SHARED: Lines = Lines {
    set_up: "add Ann pc;add Bob pc;add Zoe pc;add Orc;add Troll;add Hermit;\
        field 9x30;place Ann Bob Orc Troll 3,3",
    open: &[
        "fight Ann=1# Bob=# Orc=2# Troll",
        "fight Ann=1# Bob=# Orc=2# Troll",
        "next",
        "next",
        "next",
        "next",
        "next",
        "end",
        "init @=#",
        "turn Ann;leave Troll",
        "join Troll=#",
        "surprise @",
        "attack @ & +#",
        "attack @ &",
        "damage @ #",
        "damage @ #;correct $ damage & 1",
        "damage @ #;strike $",
        "heal @ 1",
        "treat @ by & +#",
        "effect @ dazed -1 for #h",
        "effect @ dazed;clear @ dazed",
        "advance #h",
        "advance #d",
        "secret advance #h",
        "add Guard x1 hidden=no",
        "add Rat;remove Rat",
        "note all quiet",
        "give Ann Bob Zoe # gold for the job",
        "care Ann Bob by Bob",
        "care Ann off",
        "give Ann 9 gold;pay Ann # gold to &",
        "give Zoe # rations;upkeep Zoe 1 ration every 1d",
        "attack Orc,Troll Ann Bob",
        "add Miller offstage;enter Miller;exit Miller;remove Miller",
        "title Chapter #",
        "about @ Mood grim",
        "note oops;undo",
        "note all quiet;insert after $ note and dark",
        // Whoever comes into sight is seen where they are, so both games put him in one place.
        "set Hermit hidden=yes;place Hermit 1,15;set Hermit hidden=no",
        "scene Act # with all",
        "wall #,6",
        "move @ #,2",
        "place @ #,4",
    ],
    secret: &[
        "secret note the butler did it",
        "secret give Zoe 5# gold for treason;secret pay Zoe # gold to Spy1",
        "secret care Hermit by Spy2;secret care Hermit off",
        "secret care Zoe",
        "give Orc # gems;pay Orc 1 gem to Troll",
        "secret give Bob # poison;secret upkeep Bob 1 poison every 1h",
        "remind #h the trap springs",
        "remind #d the tide;forget the tide",
        "add Guard x# hidden",
        "secret add Guard x#",
        "add Spy x1 hidden initiative=2#",
        "add Ghost hidden;remove Ghost",
        "secret set Hermit name=Hermit#;secret set Hermit# name=Hermit",
        "secret set Orc name=Warlord;secret set Warlord name=Orc",
        "secret rename Hermit Hermit#;secret rename Hermit# Hermit",
        "hide Spy1",
        "add Extra x# offstage",
        "add Late x2 offstage;secret enter lates;exit lates",
        "add Late offstage;damage Late #;roll Late 3;remove Late",
        "add Late offstage;secret attack Late Spy1;set Late template",
        "secret scene The Plot with all",
        "together move Spy1 #,29",
        "attack Spy1,Spy2 Spy1 Spy2",
        "add Mole hidden;reveal Mole;undo;remove Mole",
        "secret title The Butler Did It",
        "secret about @ Secret A spy",
        "about Orc Motive Revenge",
        "secret bonus Zoe Cursed -# to Will",
        "secret about @ Secret A spy;unset @ Secret",
        "secret set Hermit pc=yes",
        "secret set Ann pc=no",
        "secret damage Hermit #",
        "secret damage Hermit #",
        "secret heal Hermit 1",
        "secret treat Hermit by Spy2 +#",
        "secret effect @ cursed for #h",
        "secret effect @ marked;secret clear @ marked",
        "effect Orc lurking",
        "secret set @ loyalty=#",
        "secret roll @ #",
        "secret date 1# March 2075",
        "secret load sessions/calendar.toml",
        "damage Spy1 #",
        "attack Spy1 Spy2",
        "fight Spy1=99 Spy2;surprise Spy1;undo;end",
        "fight Spy1=99 Spy2;attack Spy2 Spy1;turn Spy2;end",
        "fight Spy1=99 Spy2;init Spy2=5;delay;undo;end",
        "fight Spy1=99 Spy2;next;undo;end",
        "secret fight Hermit Spy1;secret attack Spy1 Hermit;secret end",
        "join Spy1=2#",
        "join Spy2=1",
        "leave Spy1",
        "secret field 9x31",
        "secret wall #,27",
        "secret rough #,28",
        "secret open #,27",
        "place Spy1 #,30",
        "move Spy2 #,29",
        "secret place Hermit #,20",
        "secret note a plot;undo;redo",
        "secret note a plot;correct $ note another",
        "secret note a plot;strike $",
        "secret insert #h ago note a shadow passes",
        "secret insert #h ago damage Hermit 1",
        "insert after 0 add Spy x1 hidden",
    ],
};

const FUDGE: Lines = Lines {
    set_up: "herb Moss level=Great speed=1d",
    open: &[
        "attack @ & with sword at arm +#",
        "roll @ Good vs & will",
        "engage @ &",
        "disengage @",
        "treat @ by & with Moss +#",
        "weapon @ Club",
        "set Ann fudge-points=2;roll Ann Will vs Good;fudge Ann +1",
        "bonus @ Brave +1 to Will",
    ],
    secret: &[
        "engage Spy1 Spy2;disengage Spy1",
        "attack Spy1 Spy2 with sword at leg +#",
        "secret herb Nightshade level=Superb speed=1h doses=1",
        "secret hard Alchemy",
        "set Spy1 fudge-points=3;attack Spy1 Spy2;fudge Spy1 reroll",
        "secret set Hermit fudge-points=1;secret damage Hermit #;secret fudge Hermit wound",
        "secret weapon Hermit Club",
        "secret rule action-points off",
    ],
};

const SHADOWRUN: Lines = Lines {
    set_up: "set Ann Bob edge=6 magic=6 sorcery=6 summoning=6;\
        set Ann Orc deck=6/5/4/3 device-rating=3 cracking=5;set Bob resonance=4;set Troll commlink=4;\
        add Vault host=4;add Lynx drone;\
        weapon Ann Bob Orc Troll Gun dv=6P modes=SA/BF/FA clip=40",
    open: &[
        "attack @ & with Gun burst",
        "aim @",
        "reload @",
        "suppress @ &",
        "blast #P falloff 2 @",
        "run @",
        "soak @ #P",
        "resist @ #S with Body",
        "interrupt @ full",
        "conditions light=-1",
        "roll Ann 6 vs 9;retry",
        "roll Ann 6 rolled 2;edge Ann reroll rolled 1",
        "cast Ann Stunbolt & #",
        "cast Bob Armor Ann 2;release Bob",
        "counter Bob 2 Ann",
        "summon Ann fire 2",
        "hack Ann Vault +#",
        "hack Orc Ann spike",
        "swap Ann attack sleaze",
        "launch Vault killer;hack Killer Ann;remove Killer",
        "jack-out Ann",
        "converge Orc",
        "thread Bob level #",
        "jump Ann Lynx;soak Lynx 4P;jump Ann out",
        "tend @ by &",
        "drug @ cram",
        "drug @ jazz",
        "mode @ astral;mode @ physical",
        "extended Bob 6 vs 9 every 1h as repairs",
    ],
    secret: &[
        "weapon Spy1 Gun dv=6P modes=SA/BF/FA clip=40;aim Spy1;attack Spy1 Spy2 with Gun burst",
        "weapon Spy2 Gun dv=6P modes=FA clip=40;suppress Spy2 Spy1;reload Spy2",
        "blast #P falloff 2 Spy1",
        "blast 2P falloff 2 at #,30",
        "secret blast #P falloff 2 Hermit",
        "fight Spy1=99 Spy2;run Spy1;interrupt Spy2 full;edge Spy2 seize;end",
        "soak Spy1 #P",
        "secret resist Hermit #S with Body",
        "secret drug Hermit cram",
        "secret drug Hermit kamikaze",
        "secret drug Zoe jazz",
        "drug Spy1 stim-patch #",
        "cast Spy1 Stunbolt Spy2 #",
        "secret cast Spy2 Armor Zoe 2",
        "cast Spy1 Armor Spy2 2;release Spy1",
        "counter Spy1 2 Spy2",
        "summon Spy1 fire 2",
        "secret spell Zoe Fog drain=-#",
        "secret tend Hermit by Spy2",
        "damage Spy1 3;hospital Spy1",
        "secret mode Hermit astral",
        "overwatch @ +#",
        "set Spy1 Spy2 deck=6/5/4/3 device-rating=3;hack Spy1 Spy2 +#;hack Spy2 Spy1 spike;jack-out Spy1",
        "set Spy1 deck=6/5/4/3 device-rating=3;swap Spy1 attack sleaze;converge Spy1",
        "set Spy2 resonance=4;thread Spy2 level #",
        "add Gnat drone hidden;set Spy1 commlink=3;jump Spy1 Gnat;jump Spy1 out;remove Gnat",
        // Not on Ann: a secret mark really adds to the open spike at her.
        "secret hack Orc Bob +30",
        "launch Vault patrol as Watcher;remove Watcher",
        "secret extended Zoe 9 vs 30 every 1h as plot",
        "secret extended Zoe 9 vs 30 every 1h as scheme;secret stop scheme",
        "secret rule glitch half",
    ],
};
