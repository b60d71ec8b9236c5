//! FUDGE's stock of foes, from the weakest up. The figures are ours.

use crate::{
    command::grammar::stock::StockFoe,
    narrate::{glossary::term, message_id},
};

const fn common(id: &'static str) -> ([&'static str; 2], &'static str) {
    ([id, id], "")
}

pub static FOES: &[StockFoe] = &[
    StockFoe {
        name: term("goblin", "Goblin", "Гоблин", ""),
        tactics: message_id!("stock-goblin"),
        traits: "strength=Mediocre agility=Good constitution=Mediocre will=Poor attack=Mediocre defence=Fair",
        weapons: &[common("knife")],
    },
    StockFoe {
        name: term("bandit", "Bandit", "Разбойник", ""),
        tactics: message_id!("stock-bandit"),
        traits: "will=Mediocre attack=Fair defence=Fair armour=1",
        weapons: &[common("shortsword")],
    },
    StockFoe {
        name: term("archer", "Archer", "Лучник", ""),
        tactics: message_id!("stock-archer"),
        traits: "agility=Good attack=Good defence=Mediocre",
        weapons: &[(["Bow", "Лук"], ""), common("knife")],
    },
    StockFoe {
        name: term("wolf", "Wolf", "Волк", ""),
        tactics: message_id!("stock-wolf"),
        traits: "agility=Good attack=Good defence=Fair",
        weapons: &[(["Bite", "Клыки"], "power=2")],
    },
    StockFoe {
        name: term("guard", "Guard", "Стражник", ""),
        tactics: message_id!("stock-town-guard"),
        traits: "attack=Fair defence=Good armour=2",
        weapons: &[common("spear"), common("shortsword")],
    },
    StockFoe {
        name: term("orc", "Orc", "Орк", "ork"),
        tactics: message_id!("stock-orc"),
        traits: "strength=Good constitution=Good attack=Good defence=Mediocre armour=1",
        weapons: &[(["Axe", "Топор"], "")],
    },
    StockFoe {
        name: term("bear", "Bear", "Медведь", ""),
        tactics: message_id!("stock-bear"),
        traits: "strength=Superb constitution=Great attack=Fair defence=Mediocre armour=1",
        weapons: &[(["Claws", "Когти"], "power=2")],
    },
    StockFoe {
        name: term("knight", "Knight", "Рыцарь", ""),
        tactics: message_id!("stock-knight"),
        traits: "strength=Good constitution=Good will=Great attack=Great defence=Good armour=3",
        weapons: &[common("sword")],
    },
    StockFoe {
        name: term("ogre", "Ogre", "Огр", "людоед"),
        tactics: message_id!("stock-ogre"),
        traits: "strength=Legendary agility=Poor constitution=Superb will=Mediocre attack=Fair defence=Poor armour=1",
        weapons: &[common("club")],
    },
    StockFoe {
        name: term("troll", "Troll", "Тролль", ""),
        tactics: message_id!("stock-troll"),
        traits: "strength=Legendary agility=Mediocre constitution=Legendary will=Good attack=Good defence=Mediocre armour=2",
        weapons: &[(["Claws", "Когти"], "power=2 long=yes")],
    },
];
