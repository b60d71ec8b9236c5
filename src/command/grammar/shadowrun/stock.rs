//! Shadowrun's stock of foes, from the weakest up, and then the Matrix's. The figures are ours, and most weapons the armoury's.

use crate::{
    command::grammar::stock::StockFoe,
    narrate::{glossary::term, message_id},
};

const fn armoury(kind: &'static str) -> ([&'static str; 2], &'static str) {
    ([kind, kind], "")
}

pub static FOES: &[StockFoe] = &[
    StockFoe {
        name: term("ganger", "Ganger", "Бандит", "гангер"),
        tactics: message_id!("stock-ganger"),
        traits: "grunt=yes body=4 agility=3 reaction=3 strength=4 willpower=2 logic=2 intuition=3 \
            charisma=3 armour=8 pistols=3 blades=4 intimidation=3 perception=2",
        weapons: &[armoury("light pistol"), armoury("knife")],
    },
    StockFoe {
        name: term("hound", "Hound", "Пёс", "dog,собака"),
        tactics: message_id!("stock-hound"),
        traits: "body=4 agility=4 reaction=4 strength=4 willpower=3 logic=1 intuition=4 charisma=2 \
            unarmed-combat=5 perception=6 running=5",
        weapons: &[(["Bite", "Клыки"], "dv=STR+1P ap=-1 skill=unarmed-combat reach=0")],
    },
    StockFoe {
        name: term("guard", "Guard", "Охранник", ""),
        tactics: message_id!("stock-guard"),
        traits: "grunt=yes body=4 agility=4 reaction=3 strength=3 willpower=3 logic=3 intuition=3 \
            charisma=2 armour=12 automatics=3 clubs=3 perception=3",
        weapons: &[armoury("SMG"), armoury("stun baton")],
    },
    StockFoe {
        name: term("cop", "Cop", "Коп", "police,полицейский"),
        tactics: message_id!("stock-cop"),
        traits: "grunt=yes body=4 agility=4 reaction=4 strength=3 willpower=4 logic=3 intuition=4 \
            charisma=3 armour=12 pistols=4 clubs=3 perception=4 intimidation=3",
        weapons: &[armoury("heavy pistol"), armoury("taser"), armoury("stun baton")],
    },
    StockFoe {
        name: term("drone", "Drone", "Дрон", ""),
        tactics: message_id!("stock-drone"),
        traits: "drone=yes body=4 armour=6 pilot=3 targeting=4",
        weapons: &[(
            ["Turret", "Турель"],
            "dv=10P ap=-2 accuracy=5 modes=SA/BF/FA clip=60 range=assault-rifle",
        )],
    },
    StockFoe {
        name: term("bruiser", "Bruiser", "Громила", ""),
        tactics: message_id!("stock-bruiser"),
        traits: "body=8 agility=3 reaction=3 strength=8 willpower=3 logic=2 intuition=2 charisma=2 \
            armour=11 reach=1 thermographic=1 clubs=5 longarms=3 intimidation=5 perception=2",
        weapons: &[armoury("club"), armoury("shotgun")],
    },
    StockFoe {
        name: term("mage", "Mage", "Маг", ""),
        tactics: message_id!("stock-mage"),
        traits: "body=3 agility=3 reaction=3 strength=2 willpower=5 logic=5 intuition=4 charisma=3 \
            magic=5 armour=9 spellcasting=5 counterspelling=4 summoning=3 assensing=4 pistols=2 perception=3",
        weapons: &[armoury("light pistol")],
    },
    StockFoe {
        name: term("sniper", "Sniper", "Снайпер", ""),
        tactics: message_id!("stock-sniper"),
        traits: "body=3 agility=6 reaction=4 strength=3 willpower=4 logic=3 intuition=5 charisma=2 \
            armour=9 longarms=7 pistols=3 sneaking=6 perception=6",
        weapons: &[armoury("sniper rifle"), armoury("light pistol")],
    },
    StockFoe {
        name: term("samurai", "Samurai", "Самурай", ""),
        tactics: message_id!("stock-samurai"),
        traits: "body=5 agility=7 reaction=6 strength=5 willpower=3 logic=2 intuition=4 charisma=2 \
            edge=2 essence=1.5 initiative=10+3d6 armour=13 blades=6 automatics=5 sneaking=4 perception=4",
        weapons: &[armoury("katana"), armoury("Ingram Smartgun X")],
    },
    StockFoe {
        name: term("commando", "Commando", "Спецназовец", "special forces,спецназ"),
        tactics: message_id!("stock-commando"),
        traits: "body=6 agility=7 reaction=6 strength=5 willpower=5 logic=4 intuition=5 charisma=3 \
            edge=3 essence=2.5 initiative=11+3d6 armour=17 low-light=1 thermographic=1 automatics=8 \
            blades=6 throwing-weapons=5 sneaking=6 perception=6",
        weapons: &[armoury("Ares Alpha"), armoury("combat knife")],
    },
    StockFoe {
        name: term("spider", "Spider", "Паук", "security spider"),
        tactics: message_id!("stock-spider"),
        traits: "body=3 agility=2 reaction=3 strength=2 willpower=4 logic=5 intuition=4 charisma=2 \
            armour=9 computer=5 cybercombat=5 hacking=4 electronic-warfare=4 hardware=3 pistols=2 \
            deck=5/3/4/6 device-rating=3 licensed=yes",
        weapons: &[armoury("light pistol")],
    },
    StockFoe {
        name: term("maglock", "Maglock", "Магнитный замок", ""),
        tactics: message_id!("stock-maglock"),
        traits: "device=3",
        weapons: &[],
    },
    StockFoe {
        name: term("office host", "Office host", "Офисный хост", ""),
        tactics: message_id!("stock-office-host"),
        traits: "host=4",
        weapons: &[],
    },
    StockFoe {
        name: term("secure host", "Secure host", "Защищённый хост", ""),
        tactics: message_id!("stock-secure-host"),
        traits: "host=7 deck=9/7/8/10",
        weapons: &[],
    },
];
