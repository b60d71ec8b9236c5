//! What a word's ending does not tell. Every word here is in lower case, with е for ё.

/// Words with spaces between.
#[derive(Clone, Copy)]
pub struct Words(&'static str);

impl Words {
    pub fn of(words: &'static str) -> Self {
        Self(words)
    }

    pub fn has(self, word: &str) -> bool {
        self.0.split(' ').any(|known| known == word)
    }

    pub fn has_the_end_of(self, word: &str) -> bool {
        self.0.split(' ').any(|end| word.ends_with(end))
    }
}

/// A word as this module spells it.
pub fn plain(word: &str) -> String {
    word.to_lowercase().replace('ё', "е")
}

/// Women's names that end in a consonant, and so never change.
pub const FOREIGN_WOMEN: Words = Words(
    "агнес айрин астрид беатрис бет бриджит гвен гвиневер грейс гретхен гудрун джейн джилл джин джоан долорес ингрид \
     ирен йеннифэр карен кармен катрин кейт клэр кэт кэтрин лив лилит линн лиз маргарет мириам мэг рут сигрид скарлет \
     сьюзен трисс фэйт хелен эвелин эдит элен элис энн эовин эстер арвен адель ассоль изабель мишель николь рашель \
     рэйчел эсфирь",
);

/// Feminine nouns in a soft sign, which take и and ью.
pub const FEMININE_IN_A_SOFT_SIGN: Words = Words(
    "боль гниль дочь ель кровь лань лошадь любовь мазь мать медь метель моль нежить нечисть ночь осень пасть печаль \
     плеть полынь пыль рысь сеть сирень смерть соль сталь тварь тень цепь юдифь",
);

/// Masculine nouns in a soft sign have these endings far more often than feminine ones do.
pub const MASCULINE_SOFT_ENDINGS: Words = Words("тель арь ырь ирь орь ерь ярь ень оть лль");

/// Neuter nouns, which are not foreign names in -о or -е.
pub const NEUTER_ENDINGS: Words =
    Words("ище ние ство дерево жало пугало крыло копыто зелье копье ружье лезвие древко перо");

/// Words before a name that say what its bearer is. In a sentence they lose their capital.
pub const MENS_TITLES: Words =
    Words("барон батюшка брат господин граф дед дядя король князь лорд отец сэр царь");
pub const WOMENS_TITLES: Words = Words(
    "баба бабка баронесса госпожа графиня княгиня княжна королева леди матушка мать мисс сестра тетя царица",
);
pub const ANYONES_TITLES: Words = Words(
    "агент атаман воевода генерал доктор капитан лейтенант мастер полковник профессор сержант сотник староста",
);

/// Parts of a name that never change, though the next word does.
pub const PARTICLES: Words = Words("аль ван да де дер ди дю ибн ла ле фон эль");

/// After one of these, the rest of a name is in a case of its own: «Торин из Эребора».
pub const PREPOSITIONS: Words = Words("без в из на от по с со у");

/// Adjectives that no ending gives away.
pub const ADJECTIVES: Words = Words(
    "ближний верхний второй голубой дальний древний другой зимний летний лишний нижний последний рябой синий средний \
     старшой сырой чужой",
);

/// Adjectives that take a soft sign before their endings.
pub const POSSESSIVES: Words =
    Words("бычий волчий заячий лисий медвежий паучий птичий собачий третий");

/// Those that stress their endings, which shows after ш and ж.
pub const STRESSED_ADJECTIVES: Words = Words("большая чужая");

/// Nouns that look like a woman's surname.
pub const NO_SURNAMES: Words = Words("королева корова подкова основа голова булава");

/// Plurals that are not made by the rule.
const PLURALS: [(&str, &str); 13] = [
    ("брат", "братья"),
    ("друг", "друзья"),
    ("сын", "сыновья"),
    ("князь", "князья"),
    ("человек", "люди"),
    ("хозяин", "хозяева"),
    ("черт", "черти"),
    ("доктор", "доктора"),
    ("мастер", "мастера"),
    ("сторож", "сторожа"),
    ("повар", "повара"),
    ("егерь", "егеря"),
    ("сестра", "сёстры"),
];

pub fn irregular_plural(word: &str) -> Option<&'static str> {
    PLURALS.iter().find(|(one, _)| *one == word).map(|&(_, many)| many)
}

/// Masculine nouns and first names. None is a surname, whatever its ending.
pub const MASCULINE: Words = Words(
    "бандит барон бес босс вампир великан вепрь вождь воин волк вор враг врач гангер гангстер герой гном \
     гоблин голем гость граф гуль декер демон дракон дрон друид дух жрец зверь кабан капитан князь колдун \
     командир конь король кот лев людоед маг мастер медведь монах огр оборотень офицер палач паладин \
     парень паук пес пилот пират призрак риггер робот самурай скелет снайпер солдат страж тролль упырь \
     хозяин шаман шериф шпион элементаль головорез чародей злодей часовой вожак кузнец орел человек \
     алексей андрей борис вадим виктор глеб денис иван кирилл максим матвей михаил николай олег павел \
     петр роман руслан сергей степан тимофей щавель конь гусь лось олень огонь тать",
);

/// Men, or either, though they end as a woman's name does.
pub const NOT_FEMININE: Words = Words(
    "бродяга вельможа воевода вышибала глава громила дядя ниндзя слуга старейшина староста старшина \
     судья убийца юноша ваня вася вова володя гриша данила дима женя илья коля костя кузьма леша лука \
     миша никита паша петя савва саша сережа слава федя фома юра",
);

/// Nouns that end as an adjective does.
pub const NO_ADJECTIVES: Words =
    Words("аглая даная стая конвой зверобой акакий ковбой изгой прибой отбой");

/// The ending takes the stress, which decides between -ом and -ем, and between -ой and -ей.
pub const STRESSED_ENDING: Words = Words(
    "меч нож палаш бич врач палач плащ жрец кузнец боец мертвец купец гонец стрелец отец король вождь \
     конь упырь главарь кистень госпожа праща илья судья царь огонь дикарь богатырь змея свинья щавель имбирь",
);

/// Words whose last vowel drops or changes, each with the stem that is left.
const SHORTENED: [(&str, &str); 29] = [
    ("коготь", "когт"),
    ("колобок", "колобк"),
    ("цветок", "цветк"),
    ("воробей", "воробь"),
    ("муравей", "муравь"),
    ("мох", "мх"),
    ("стрелок", "стрелк"),
    ("клинок", "клинк"),
    ("молоток", "молотк"),
    ("щенок", "щенк"),
    ("хорек", "хорьк"),
    ("паренек", "пареньк"),
    ("оборотень", "оборотн"),
    ("парень", "парн"),
    ("камень", "камн"),
    ("корень", "корн"),
    ("орел", "орл"),
    ("козел", "козл"),
    ("осел", "осл"),
    ("дятел", "дятл"),
    ("посол", "посл"),
    ("павел", "павл"),
    ("петр", "петр"),
    ("лев", "льв"),
    ("пес", "пс"),
    ("заяц", "зайц"),
    ("ветер", "ветр"),
    ("огонь тать", "огн"),
    ("соловей", "соловь"),
];

/// Words that look as if their last vowel should drop, and keep it.
pub const UNSHORTENED: Words = Words(
    "игрок пророк знаток едок жрец кузнец мертвец мудрец беглец храбрец человек ангел шок ток рок",
);

pub fn shortened_stem(word: &str) -> Option<&'static str> {
    SHORTENED.iter().find(|(whole, _)| *whole == word).map(|&(_, stem)| stem)
}

/// Nouns that are often followed by a genitive, which stays as it is: «Дух Огня», «Гроза Морей».
pub const GOVERNING: Words = Words(
    "владыка вождь глава главарь голос гроза дитя дочь дух жрец жрица начальник повелитель пожиратель рука страж сын \
     тень убийца хозяин хозяйка хранитель",
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WeaponKind {
    Unarmed,
    /// Teeth, claws and the like.
    Natural,
    Melee,
    Ranged,
}

const NATURAL: Words = Words("жало зубы клешни клыки клюв когти");

const MELEE: Words = Words(
    "алебарда бита бич булава гизарма глефа дубина дубинка кастет катана кинжал кирка кистень клевец \
     клинок клюка кнут копье коса кочерга крюк кувалда кулак лом лопата меч молот молоток монокнут нож \
     оглобля палаш палица палка пика посох рапира рогатина сабля секира серп стилет тесак топор топорик \
     трезубец шашка шест шокер шпага шпора ятаган жезл двуручник плеть цепь трость вилы щит камень факел цеп копыта лапа лапы рог рога хвост щупальца щупальце",
);

const RANGED: Words = Words(
    "автомат арбалет винтовка гранатомет дробовик карабин лук мушкет обрез огнемет пистолет праща \
     пулемет револьвер рогатка ружье самострел тазер",
);

/// The kind of a weapon, if the last word of its name is a common noun.
pub fn weapon_kind(weapon: &str) -> Option<WeaponKind> {
    let weapon = plain(weapon);
    let noun = weapon.rsplit(' ').next()?;
    if weapon == "без оружия" {
        Some(WeaponKind::Unarmed)
    } else if NATURAL.has(noun) {
        Some(WeaponKind::Natural)
    } else if MELEE.has(noun) {
        Some(WeaponKind::Melee)
    } else {
        RANGED.has(noun).then_some(WeaponKind::Ranged)
    }
}

/// Money and supplies, each with its forms after 1, 2 and 5, and then any other that people type.
const COUNTED: [&str; 22] = [
    "золота золота золота золото",
    "серебра серебра серебра серебро",
    "меди меди меди медь",
    "кармы кармы кармы карма",
    "нюйен нюйена нюйенов нюйены",
    "кредит кредита кредитов кредиты",
    "золотой золотых золотых золотые",
    "серебряный серебряных серебряных серебряные",
    "медяк медяка медяков медяки",
    "монета монеты монет монету",
    "гривна гривны гривен гривну",
    "крона кроны крон крону",
    "рубль рубля рублей рубли",
    "грош гроша грошей гроши",
    "дукат дуката дукатов дукаты",
    "талер талера талеров талеры",
    "паёк пайка пайков пайки паек",
    "рацион рациона рационов рационы",
    "факел факела факелов факелы",
    "патрон патрона патронов патроны",
    "стрела стрелы стрел стрелу",
    "зелье зелья зелий",
];

/// The form that a thing takes after a number, if that is certain: «гривны» after 2.
pub fn after_a_number(thing: &str, number: u64) -> Option<&str> {
    let place = match (number % 100, number % 10) {
        (11..=14, _) | (_, 0 | 5..) => 2,
        (_, 1) => 0,
        _ => 1,
    };
    let Some(forms) = COUNTED.iter().find(|forms| Words(forms).has(thing)) else {
        // Any other thing is kept as it was typed, which may be the very form that is needed.
        let is_counted_already = !thing.contains(' ') && Words("ов ев").has_the_end_of(thing);
        return (place == 2 && is_counted_already).then_some(thing);
    };
    // «Одна монета» changes with its place in the sentence, which is not known here.
    let is_one_feminine = place == 0 && forms.split(' ').next_back()?.ends_with('у');
    forms.split(' ').nth(place).filter(|_| !is_one_feminine)
}

#[cfg(test)]
mod tests {
    use super::after_a_number;

    #[test]
    fn a_thing_agrees_with_its_number_or_is_left_alone() {
        assert_eq!(after_a_number("гривен", 22), Some("гривны"));
        assert_eq!(after_a_number("гривны", 112), Some("гривен"));
        assert_eq!(after_a_number("рублей", 101), Some("рубль"));
        assert_eq!(after_a_number("золото", 1), Some("золота"));
        assert_eq!(after_a_number("жетонов", 30), Some("жетонов"));
        assert_eq!(after_a_number("жетонов", 3), None);
        assert_eq!(after_a_number("монет", 21), None);
    }
}
