//! Shadowrun's words. The Russian follows our table's text where it has one, and is ours elsewhere.

use crate::{
    narrate::glossary::{Glossary, Named, Term, term, terms},
    rules::shadowrun::{
        Category, Delivery, Element, FiringMode, Mode, NamedTest, SpiritKind, bonus_to,
        matrix::{IceKind, MatrixAction, MatrixAttribute},
    },
};

pub const TRAITS: &[Term] = &[
    term("body", "Body", "Тело", "bod,тел,телосложение"),
    term("agility", "Agility", "Ловкость", "agi,лов,рефлексы"),
    term("reaction", "Reaction", "Реакция", "rea,реа"),
    term("strength", "Strength", "Сила", "str,сил"),
    term("willpower", "Willpower", "Воля", "wil,will,вол,сила воли"),
    term("logic", "Logic", "Логика", "log,лог"),
    term("intuition", "Intuition", "Интуиция", "int,инт"),
    term("charisma", "Charisma", "Харизма", "cha,хар"),
    term("edge", "Edge", "Грань", "edg,эдж"),
    term("essence", "Essence", "Сущность", "ess,эссенция"),
    term("magic", "Magic", "Магия", "mag"),
    term("resonance", "Resonance", "Резонанс", "res"),
    term("initiative", "Initiative", "Инициатива", "init,иниц"),
    term("soak", "Soak", "Поглощение", ""),
    term("drain", "Drain", "Истощение", ""),
    term("edge-left", "Edge left", "Запас грани", ""),
    term("resting", "Resting", "Отдыхает", ""),
    term("physical-boxes", "Physical boxes", "Физические клетки", ""),
    term("stun-boxes", "Stun boxes", "Клетки оглушения", ""),
    term("physical-limit", "Physical limit", "Физический лимит", ""),
    term("mental-limit", "Mental limit", "Ментальный лимит", ""),
    term("social-limit", "Social limit", "Социальный лимит", ""),
    term("astral-limit", "Astral limit", "Астральный лимит", ""),
];

pub const SKILLS: &[Term] = &[
    term("aeronautics mechanic", "Aeronautics Mechanic", "Авиамеханика", ""),
    term("alchemy", "Alchemy", "Алхимия", ""),
    term("animal handling", "Animal Handling", "Дрессировка", ""),
    term("arcana", "Arcana", "Аркана", ""),
    term("archery", "Archery", "Стрельба из лука", ""),
    term("armorer", "Armorer", "Оружейник", "armourer"),
    term("artificing", "Artificing", "Артефакторика", ""),
    term("artisan", "Artisan", "Ремесло", ""),
    term("assensing", "Assensing", "Чтение ауры", ""),
    term("astral combat", "Astral Combat", "Астральный бой", ""),
    term("automatics", "Automatics", "Автоматы", ""),
    term("automotive mechanic", "Automotive Mechanic", "Автомеханика", ""),
    term("banishing", "Banishing", "Изгнание", ""),
    term("binding", "Binding", "Связывание", ""),
    term("biotechnology", "Biotechnology", "Биотехнология", ""),
    term("blades", "Blades", "Клинки", ""),
    term("chemistry", "Chemistry", "Химия", ""),
    term("clubs", "Clubs", "Дубинки", ""),
    term("compiling", "Compiling", "Компиляция", ""),
    term("computer", "Computer", "Компьютеры", ""),
    term("con", "Con", "Обман", ""),
    term("counterspelling", "Counterspelling", "Контрмагия", ""),
    term("cybercombat", "Cybercombat", "Кибербой", ""),
    term("cybertechnology", "Cybertechnology", "Кибертехнология", ""),
    term("decompiling", "Decompiling", "Декомпиляция", ""),
    term("demolitions", "Demolitions", "Подрывное дело", ""),
    term("disenchanting", "Disenchanting", "Развеивание", ""),
    term("disguise", "Disguise", "Маскировка", ""),
    term("diving", "Diving", "Ныряние", ""),
    term("electronic warfare", "Electronic Warfare", "Электронная война", ""),
    term("escape artist", "Escape Artist", "Освобождение", ""),
    term("etiquette", "Etiquette", "Этикет", ""),
    term("exotic melee weapon", "Exotic Melee Weapon", "Экзотика ближняя", ""),
    term("exotic ranged weapon", "Exotic Ranged Weapon", "Экзотика дальняя", ""),
    term("pilot exotic vehicle", "Pilot Exotic Vehicle", "Экзотический транспорт", ""),
    term("first aid", "First Aid", "Первая помощь", ""),
    term("flight", "Flight", "Полёт", ""),
    term("forgery", "Forgery", "Подделка", ""),
    term("free-fall", "Free-Fall", "Свободное падение", ""),
    term("gunnery", "Gunnery", "Орудия", ""),
    term("gymnastics", "Gymnastics", "Гимнастика", ""),
    term("hacking", "Hacking", "Хакинг", ""),
    term("hardware", "Hardware", "Электроника", ""),
    term("heavy weapons", "Heavy Weapons", "Тяжёлое оружие", ""),
    term("impersonation", "Impersonation", "Подражание", ""),
    term("industrial mechanic", "Industrial Mechanic", "Промышленная механика", ""),
    term("instruction", "Instruction", "Обучение", ""),
    term("intimidation", "Intimidation", "Запугивание", ""),
    term("leadership", "Leadership", "Лидерство", ""),
    term("locksmith", "Locksmith", "Замки", ""),
    term("longarms", "Longarms", "Винтовки", ""),
    term("medicine", "Medicine", "Медицина", ""),
    term("nautical mechanic", "Nautical Mechanic", "Судовая механика", ""),
    term("navigation", "Navigation", "Навигация", ""),
    term("negotiation", "Negotiation", "Переговоры", ""),
    term("palming", "Palming", "Карманные кражи", ""),
    term("perception", "Perception", "Внимательность", "восприятие"),
    term("performance", "Performance", "Выступление", ""),
    term("pilot aerospace", "Pilot Aerospace", "Космолёты", ""),
    term("pilot aircraft", "Pilot Aircraft", "Пилотирование", ""),
    term("pilot ground craft", "Pilot Ground Craft", "Вождение", ""),
    term("pilot walker", "Pilot Walker", "Шагоходы", ""),
    term("pilot watercraft", "Pilot Watercraft", "Судовождение", ""),
    term("pistols", "Pistols", "Пистолеты", "пистолет"),
    term("registering", "Registering", "Регистрация", ""),
    term("ritual spellcasting", "Ritual Spellcasting", "Ритуалы", ""),
    term("running", "Running", "Бег", ""),
    term("sneaking", "Sneaking", "Скрытность", ""),
    term("software", "Software", "Программирование", ""),
    term("spellcasting", "Spellcasting", "Колдовство", ""),
    term("summoning", "Summoning", "Призыв", "призывание"),
    term("survival", "Survival", "Выживание", ""),
    term("swimming", "Swimming", "Плавание", ""),
    term("throwing weapons", "Throwing Weapons", "Метание", ""),
    term("tracking", "Tracking", "Выслеживание", ""),
    term(
        "unarmed combat",
        "Unarmed Combat",
        "Драка",
        "unarmed,драка без оружия,рукопашный бой,безоружный бой",
    ),
];

pub const EFFECTS: &[Term] = &[term("prone", "prone", "лежит", "")];

pub const HOUSE_RULES: &[Term] = &[
    term("glitch", "glitch", "глитч", ""),
    term("extended", "extended", "продлённые", "продлённый"),
    term("limits", "limits", "лимиты", ""),
    term("brackets", "brackets", "скобки", ""),
    term("edge-rest", "edge-rest", "возврат-грани", ""),
];

pub const SETTINGS: &[Term] = &[
    term("half", "half", "половина", ""),
    term("over-half", "over-half", "больше-половины", ""),
    term("shrinking", "shrinking", "убывают", ""),
    term("steady", "steady", "постоянные", ""),
    term("always", "always", "всегда", ""),
    term("skills", "skills", "навыки", ""),
    term("table", "table", "стол", ""),
    term("book", "book", "книга", ""),
];

terms! {
    /// Named tests are not traits: a key of the same name on a sheet is the character's own.
    NamedTest {
        Composure => term("composure", "Composure", "Самообладание", ""),
        JudgeIntentions => term("judge intentions", "Judge Intentions", "Оценка намерений", ""),
        Memory => term("memory", "Memory", "Память", ""),
        Lifting => term("lifting", "Lifting", "Подъём тяжестей", "lift/carry,lifting/carrying"),
    }
}

pub const SKILL_GROUPS: &[Term] = &[
    term("acting", "Acting", "Актёрство", ""),
    term("athletics", "Athletics", "Атлетика", ""),
    term("biotech", "Biotech", "Биотех", ""),
    term("close combat", "Close Combat", "Ближний бой", ""),
    term("conjuring", "Conjuring", "Заклинание духов", ""),
    term("cracking", "Cracking", "Взлом", ""),
    term("electronics", "Electronics", "Электронные системы", ""),
    term("enchanting", "Enchanting", "Зачарование", ""),
    term("engineering", "Engineering", "Инженерия", ""),
    term("firearms", "Firearms", "Огнестрельное оружие", "огнестрел"),
    term("influence", "Influence", "Влияние", ""),
    term("outdoors", "Outdoors", "Дикая природа", ""),
    term("sorcery", "Sorcery", "Чародейство", ""),
    term("stealth", "Stealth", "Незаметность", ""),
    term("tasking", "Tasking", "Работа со спрайтами", ""),
];

/// The letters over a stat block's attributes, in English and Russian.
pub const LETTERS: [(&str, &str); 10] = [
    ("bт", "body"),
    ("aл", "agility"),
    ("rр", "reaction"),
    ("sс", "strength"),
    ("wв", "willpower"),
    ("l", "logic"),
    ("iи", "intuition"),
    ("cх", "charisma"),
    ("eг", "edge"),
    ("mм", "magic"),
];

/// What only some characters have.
pub const SPECIAL_TRAITS: &[Term] = &[
    term("hardened", "Hardened", "Усиленная броня", "усиленная"),
    term(
        "electricity-armour",
        "Electricity armour",
        "Броня от тока",
        "electricity armor,nonconductivity",
    ),
    term("fire-armour", "Fire armour", "Броня от огня", "fire armor,fire resistance"),
    term("acid-armour", "Acid armour", "Броня от кислоты", "acid armor,chemical protection"),
    term("cold-armour", "Cold armour", "Броня от холода", "cold armor,insulation"),
    term("pain-tolerance", "Pain tolerance", "Болевой порог", ""),
    term("low-pain-tolerance", "Low pain tolerance", "Низкий болевой порог", ""),
    term("physical-tolerance", "Physical tolerance", "Порог ран", ""),
    term("stun-tolerance", "Stun tolerance", "Порог оглушения", ""),
    term("shared-tolerance", "Shared tolerance", "Общий порог", ""),
    term("boxes-per-penalty", "Boxes per penalty", "Клеток на штраф", ""),
    term("overflow-boxes", "Overflow boxes", "Клетки избытка", ""),
    term("reach", "Reach", "Досягаемость", ""),
    term("pilot", "Pilot", "Автопилот", "пилот"),
    term("targeting", "Targeting", "Наведение", ""),
    term("low-light", "Low-light", "Ночное зрение", "сумеречное зрение"),
    term("thermographic", "Thermographic", "Тепловое зрение", "термозрение"),
    term("data-processing", "Data Processing", "Обработка данных", "dp"),
    term("sleaze", "Sleaze", "Маскирование", "слиз"),
    term("firewall", "Firewall", "Файрвол", "fw,файервол,фаервол"),
    term("deck", "Deck", "Дека", "cyberdeck,кибердека"),
    term("device-rating", "Device rating", "Рейтинг устройства", ""),
    term("commlink", "Commlink", "Коммлинк", "комлинк"),
    term("matrix-boxes", "Matrix boxes", "Матричные клетки", ""),
    term("silent", "Silent", "Скрытый режим", "running silent"),
    term("licensed", "Licensed", "Лицензия", ""),
    term("control-rig", "Control rig", "Риг", "контроль-риг"),
    term("handling", "Handling", "Управляемость", ""),
    term("evasion", "Evasion", "Уход от огня", ""),
    term("clearsight", "Clearsight", "Зоркость", ""),
    term("maneuvering", "Maneuvering", "Маневрирование", "manoeuvring"),
    term("host", "Host", "Хост", ""),
    term("device", "Device", "Устройство", ""),
    term("ic", "IC", "Айс", ""),
    term("force", "Force", "Мощь", ""),
    term("services", "Services", "Услуги", "услуг"),
];

pub const BODY_TYPES: &[Term] = &[
    term("grunt", "Grunt", "Статист", "статисты"),
    term("drone", "Drone", "Дрон", ""),
    term("vehicle", "Vehicle", "Транспорт", "машина"),
];

pub const SPIRIT: Term = term("spirit", "Spirit", "Дух", "");

terms! {
    /// The Russian is as it stands after «дух».
    SpiritKind {
        Air => term("air", "air", "воздуха", "воздух"),
        Beasts => term("beasts", "beasts", "зверей", "beast,звери,зверь,зверя"),
        Earth => term("earth", "earth", "земли", "земля"),
        Fire => term("fire", "fire", "огня", "огонь"),
        Man => term("man", "man", "человека", "человек"),
        Water => term("water", "water", "воды", "вода"),
        Guardian => term("guardian", "guardian", "стражи", "страж,хранитель"),
        Guidance => term("guidance", "guidance", "наставления", "наставник"),
        Plant => term("plant", "plant", "растений", "plants,растения"),
        Task => term("task", "task", "труда", "труд"),
    }
}

pub const ELEMENTAL_ATTACK: Term =
    term("Elemental Attack", "Elemental Attack", "Стихийная атака", "");

pub const AMMUNITION: Glossary = Glossary(&[&[
    term("regular", "regular", "обычные", "regular ammo"),
    term("apds", "APDS", "бронебойные", ""),
    term("explosive", "explosive", "разрывные", "explosive rounds"),
    term("hollow-point", "hollow-point", "экспансивные", "hollow points"),
    term("flechette", "flechette", "флешетты", "flechette rounds,стреловидные"),
    term("gel", "gel", "гелевые", "gel rounds"),
    term("stick-n-shock", "stick-n-shock", "шоковые", "sns"),
]]);

pub const DRUGS: &[Term] = &[
    term("jazz", "jazz", "джаз", ""),
    term("cram", "cram", "крэм", "крем,крам"),
    term("kamikaze", "kamikaze", "камикадзе", ""),
    term("stim-patch", "stim-patch", "стимпластырь", "stim,стим,стимулятор"),
];

terms! {
    Mode {
        Physical => term("physical", "physical", "физический", "meat,тело,реальность"),
        Astral => term("astral", "astral", "астрал", "астральный"),
        ColdSim => term("cold-sim", "cold-sim", "холодный сим", "колд-сим"),
        HotSim => term("hot-sim", "hot-sim", "горячий сим", "хот-сим"),
    }
}

terms! {
    MatrixAttribute {
        Attack => term("attack", "Attack", "Атака", "атаку"),
        Sleaze => term("sleaze", "Sleaze", "Маскирование", "слиз"),
        DataProcessing => term("data-processing", "Data Processing", "Обработка данных", "dp,обработку данных"),
        Firewall => term("firewall", "Firewall", "Файрвол", "fw,файервол,фаервол"),
    }
}

terms! {
    MatrixAction {
        Sneak => term("sneak", "sneak", "пролезть", "hack on the fly,взлом на лету"),
        Force => term("force", "force", "вломиться", "brute force,грубая сила"),
        Spike => term("spike", "spike", "шип", "data spike,шипом"),
        Crash => term("crash", "crash", "обрушить", "crash program"),
        Erase => term("erase", "erase", "стереть", "erase mark"),
        Edit => term("edit", "edit", "править", "edit file"),
        Control => term("control", "control", "управлять", "control device"),
        Spoof => term("spoof", "spoof", "подменить", "spoof command"),
        Snoop => term("snoop", "snoop", "подслушать", ""),
        Hide => term("hide", "hide", "спрятаться", ""),
        Perceive => term("perceive", "perceive", "осмотреть", "matrix perception"),
        Trace => term("trace", "trace", "отследить", "trace icon"),
        Reboot => term("reboot", "reboot", "перезагрузить", "reboot device"),
        Format => term("format", "format", "форматировать", "format device"),
    }
}

terms! {
    /// The Russian is as it stands before «айс».
    IceKind {
        Patrol => term("patrol", "patrol", "патрульный", "патруль"),
        Probe => term("probe", "probe", "зондирующий", "зонд"),
        Killer => term("killer", "killer", "боевой", "киллер"),
        Sparky => term("sparky", "sparky", "искрящий", ""),
        Black => term("black", "black", "чёрный", ""),
        Blaster => term("blaster", "blaster", "оглушающий", "бластер"),
        TarBaby => term("tar-baby", "tar-baby", "липкий", ""),
        Track => term("track", "track", "следящий", ""),
        Scramble => term("scramble", "scramble", "сбойный", ""),
    }
}

pub const CRASHES: &[Term] = &[
    term("jazz crash", "jazz crash", "отходняк от джаза", ""),
    term("cram crash", "cram crash", "отходняк от крэма", ""),
    term("kamikaze crash", "kamikaze crash", "отходняк от камикадзе", ""),
    term("stim-patch crash", "stim-patch crash", "отходняк от стимпластыря", ""),
];

pub const SPELL_TERMS: &[Term] = &[
    term("Death Touch", "Death Touch", "Касание смерти", ""),
    term("Manabolt", "Manabolt", "Манастрела", ""),
    term("Manaball", "Manaball", "Манашар", ""),
    term("Knockout", "Knockout", "Нокаут", ""),
    term("Stunbolt", "Stunbolt", "Оглушающая стрела", "станболт"),
    term("Stunball", "Stunball", "Оглушающий шар", "станбол"),
    term("Shatter", "Shatter", "Дробление", ""),
    term("Powerbolt", "Powerbolt", "Силовая стрела", ""),
    term("Powerball", "Powerball", "Силовой шар", ""),
    term("Punch", "Punch", "Тычок", ""),
    term("Clout", "Clout", "Затрещина", ""),
    term("Blast", "Blast", "Ударная волна", ""),
    term("Flamethrower", "Flamethrower", "Огнемёт", ""),
    term("Acid Stream", "Acid Stream", "Кислотная струя", ""),
    term("Lightning Bolt", "Lightning Bolt", "Молния", ""),
    term("Fireball", "Fireball", "Огненный шар", "файербол,фаербол"),
    term("Toxic Wave", "Toxic Wave", "Едкая волна", ""),
    term("Ball Lightning", "Ball Lightning", "Шаровая молния", ""),
    term("Heal", "Heal", "Исцеление", "лечение"),
    term("Stabilize", "Stabilize", "Стабилизация", "stabilise"),
    term("Increase Reflexes", "Increase Reflexes", "Ускорение рефлексов", "reflexes,рефлексы"),
    term("Armor", "Armor", "Броня", "armour"),
];

pub const SPELLS: Glossary = Glossary(&[SPELL_TERMS]);

terms! {
    Category {
        Combat => term("combat spells", "combat spells", "боевые заклинания", "combat,боевое"),
        Detection => term("detection spells", "detection spells", "заклинания обнаружения", "detection,обнаружение"),
        Health => term("health spells", "health spells", "заклинания здоровья", "health,здоровье"),
        Illusion => term("illusion spells", "illusion spells", "заклинания иллюзий", "illusion,иллюзия"),
        Manipulation => term(
            "manipulation spells",
            "manipulation spells",
            "заклинания манипуляций",
            "manipulation,манипуляция",
        ),
    }
}

/// What a bonus may be to, beside traits and weapons.
pub const BONUS_TARGETS: Glossary = Glossary(&[
    NamedTest::TERMS,
    Category::TERMS,
    SPELL_TERMS,
    &[
        term(bonus_to::SURPRISE, "surprise tests", "проверки внезапности", "surprise,внезапность"),
        term(bonus_to::SPELL_RESISTANCE, "spell resistance", "сопротивление заклинаниям", ""),
        term(
            bonus_to::RESISTANCE,
            "resistance tests",
            "проверки сопротивления",
            "resist,сопротивление",
        ),
    ],
]);

terms! {
    Delivery {
        Mana => term("mana", "mana", "мана", ""),
        Physical => term("physical", "physical", "физическое", ""),
        Indirect => term("indirect", "indirect", "непрямое", ""),
    }
}

/// The mark that stands in brackets after a damage code, as in `9S(e)`.
pub fn element_mark(element: Element) -> Option<Term> {
    Some(match element {
        Element::None => return None,
        Element::Electricity => term("e", "e", "э", "electric,electrical,electricity,ток"),
        Element::Fire => term("fire", "fire", "огонь", ""),
        Element::Acid => term("acid", "acid", "кислота", ""),
        Element::Cold => term("cold", "cold", "холод", ""),
    })
}

/// The mark of a weapon whose damage code already counts flechette rounds.
pub const FLECHETTE_MARK: Term = term("f", "f", "ф", "flechette");

pub const GRENADES: Glossary = Glossary(&[&[
    term("frag", "frag", "осколочная", "fragmentation,frag grenade"),
    term("high-explosive", "high-explosive", "фугасная", "he,фугас"),
    term("flash-bang", "flash-bang", "светошумовая", ""),
]]);

pub const RANGES: Glossary = Glossary(&[&[
    term("taser", "taser", "тазер", "шокер"),
    term(
        "light pistol",
        "light pistol",
        "лёгкий пистолет",
        "hold-out,hold-out pistol,machine pistol,карманный пистолет,автопистолет",
    ),
    term("heavy pistol", "heavy pistol", "тяжёлый пистолет", "harpoon gun,гарпунное ружьё"),
    term(
        "smg",
        "SMG",
        "пистолет-пулемёт",
        "submachine gun,shotgun,shotguns (slug),carbine,пп,дробовик,карабин",
    ),
    term("flechette shotgun", "flechette shotgun", "дробовик с флешеттами", "shotguns (flechette)"),
    term("sporting rifle", "sporting rifle", "охотничья винтовка", "sport rifle"),
    term("assault rifle", "assault rifle", "штурмовая винтовка", "автомат"),
    term("sniper rifle", "sniper rifle", "снайперская винтовка", ""),
    term("light machine gun", "light machine gun", "ручной пулемёт", "lmg"),
    term(
        "heavy machine gun",
        "heavy machine gun",
        "тяжёлый пулемёт",
        "medium machine gun,medium/heavy machinegun,mmg,hmg,средний пулемёт",
    ),
    term("assault cannon", "assault cannon", "штурмовая пушка", ""),
    term("grenade launcher", "grenade launcher", "гранатомёт", ""),
    term("missile launcher", "missile launcher", "ракетница", "rocket launcher"),
    term("light crossbow", "light crossbow", "лёгкий арбалет", ""),
    term("medium crossbow", "medium crossbow", "средний арбалет", ""),
    term("heavy crossbow", "heavy crossbow", "тяжёлый арбалет", ""),
    term("bow", "bow", "лук", ""),
    term("thrown knife", "thrown knife", "метательный нож", "throwing knife"),
    term("grenade", "grenade", "граната", "standard grenade"),
    term("aerodynamic grenade", "aerodynamic grenade", "аэродинамическая граната", ""),
    term("shuriken", "shuriken", "сюрикен", ""),
]]);

terms! {
    FiringMode {
        SingleShot => term("ss", "SS", "ОВ", ""),
        SemiAutomatic => term("sa", "SA", "ПА", ""),
        BurstFire => term("bf", "BF", "ОЧ", ""),
        FullAuto => term("fa", "FA", "АО", ""),
    }
}
