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

/// Endings that a woman's name all but never has. Those of Кэт, Элис, Карен or Сэм are not here.
pub const MASCULINE_ENDINGS: Words = Words(
    "ник щик чик рик ант ист мен тор сор дор гор бур тур мур др ус слав мир бород льф рд рг рк ец ок \
     тель арь ырь ович евич ий",
);

/// Masculine, though the ending does not say so.
pub const MASCULINE: Words = Words(
    "бандит барон бес босс вампир великан вепрь вождь воин волк вор враг врач гангер гангстер герой гном \
     гоблин голем гость граф гуль декер демон дракон дрон друид дух жрец зверь кабан капитан князь колдун \
     командир конь король кот лев людоед маг мастер медведь монах огр оборотень офицер палач паладин \
     парень паук пес пилот пират призрак риггер робот самурай скелет снайпер солдат страж тролль упырь \
     хозяин шаман шериф шпион элементаль головорез чародей злодей часовой вожак кузнец орел человек \
     алексей андрей борис вадим виктор глеб денис иван кирилл максим матвей михаил николай олег павел \
     петр роман руслан сергей степан тимофей",
);

/// Men, or either, though they end as a woman's name does.
pub const NOT_FEMININE: Words = Words(
    "бродяга вельможа воевода вышибала глава громила дядя ниндзя слуга старейшина староста старшина \
     судья убийца юноша ваня вася вова володя гриша данила дима женя илья коля костя кузьма леша лука \
     миша никита паша петя савва саша сережа слава федя фома юра",
);

/// Nouns that end as an adjective does.
pub const NO_ADJECTIVES: Words = Words("аглая даная стая конвой зверобой акакий");

/// The ending takes the stress, which decides between -ом and -ем, and between -ой and -ей.
pub const STRESSED_ENDING: Words = Words(
    "меч нож палаш бич врач палач плащ жрец кузнец боец мертвец купец гонец стрелец отец король вождь \
     конь упырь главарь кистень корень госпожа праща илья судья",
);

/// The stem takes it.
pub const STRESSED_STEM: Words = Words(
    "страж тролль медведь зверь рыцарь лекарь гость князь оборотень парень вепрь гуль убийца \
     саша маша даша миша наташа дарья марья софья наталья",
);

/// Words whose last vowel drops or changes, each with the stem that is left.
const SHORTENED: [(&str, &str); 23] = [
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
    ("огонь", "огн"),
    ("соловей", "соловь"),
];

/// Words that look as if their last vowel should drop, and keep it.
pub const UNSHORTENED: Words =
    Words("игрок пророк знаток едок жрец кузнец мертвец мудрец беглец храбрец человек ангел");

pub fn shortened_stem(word: &str) -> Option<&'static str> {
    SHORTENED.iter().find(|(whole, _)| *whole == word).map(|&(_, stem)| stem)
}

/// Nouns that are followed by a genitive, which stays as it is: «Дух огня», «Капитан стражи».
pub const GOVERNING: Words =
    Words("дух капитан главарь вождь начальник глава страж хозяин король жрец жрица");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WeaponKind {
    Unarmed,
    Melee,
    Ranged,
}

const MELEE: Words = Words(
    "алебарда бита бич булава гизарма глефа дубина дубинка кастет катана кинжал кирка кистень клевец \
     клинок клюка кнут копье коса кочерга крюк кувалда кулак лом лопата меч молот молоток монокнут нож \
     оглобля палаш палица палка пика посох рапира рогатина сабля секира серп стилет тесак топор топорик \
     трезубец шашка шест шокер шпага шпора ятаган жезл двуручник",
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
    } else if MELEE.has(noun) {
        Some(WeaponKind::Melee)
    } else {
        RANGED.has(noun).then_some(WeaponKind::Ranged)
    }
}
