//! The small words of the language. The Russian ones need no key that ЙЦУКЕН lacks.

use crate::{
    narrate::{Lang, message_id},
    rules::text::same,
};

macro_rules! keywords {
    ($($key:ident $english:literal $russian:literal $others:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Keyword { $($key),* }

        const ALL: &[Keyword] = &[$(Keyword::$key),*];

        /// What the catalogue calls each one's meaning.
        const IDS: &[&str] = &[$(stringify!($key)),*];

        /// The English, the Russian, and other spellings with commas between.
        const SPELLINGS: &[[&str; 3]] = &[$([$english, $russian, $others]),*];
    };
}

keywords! {
    Accuracy "accuracy" "точность" "acc";
    After "after" "после" "";
    Ago "ago" "назад" "";
    Alive "alive" "жив" "жива";
    All "all" "всё" "полностью";
    And "and" "и" "";
    Ap "ap" "бб" "бронебойность";
    Area "area" "область" "";
    Arm "arm" "руку" "рука,руке";
    As "as" "как" "";
    Astral "astral" "астральный" "";
    At "at" "в" "";
    Attack "attack" "атака" "атаку";
    Attribute "attribute" "атрибут" "";
    Auto "auto" "автоогонь" "full-auto,автоогнём";
    Blade "blade" "клинок" "";
    Blitz "blitz" "блиц" "";
    Block "block" "блок" "";
    Body "body" "тело" "корпус,телу,корпусу,туловище";
    Burn "burn" "сжечь" "";
    Burst "burst" "очередь" "очередью,очередями";
    Buy "buy" "купить" "";
    By "by" "от" "";
    Category "category" "категория" "";
    Clip "clip" "магазин" "обойма";
    CloseCall "close-call" "на-волосок" "";
    Cost "cost" "цена" "";
    Cover "cover" "укрытие" "укрытии,укрытием,укрытия";
    Damage "damage" "урон" "ущерб";
    Day "day" "день" "дня";
    Dead "dead" "мёртв" "мертва";
    Defence "defence" "защита" "defense,защиту";
    Dice "dice" "кубики" "";
    Dirt "dirt" "залечь" "";
    Dodge "dodge" "уклонение" "";
    Doses "doses" "дозы" "доз";
    Drain "drain" "истощение" "";
    Dv "dv" "урон" "damage,ущерб";
    Each "each" "каждому" "";
    Edge "edge" "грань" "эдж";
    Encoding "encoding" "кодировка" "";
    Every "every" "каждые" "каждый,каждую,per";
    Everyone "all" "все" "всем,всех,everyone";
    Except "except" "кроме" "but";
    Fading "fading" "угасание" "";
    Fallen "fallen" "павших" "павшие";
    Falloff "falloff" "спад" "";
    FlechetteAp "flechette-ap" "бб-с-флешеттами" "";
    FlechetteDv "flechette-dv" "урон-с-флешеттами" "";
    For "for" "на" "срок";
    Force "force" "мощь" "";
    Full "full" "полная" "";
    Good "good" "хорошее" "хорошем,хорошим";
    GoodCover "good-cover" "хорошее-укрытие" "";
    Hard "hard" "сложный" "сложно";
    Head "head" "голову" "голова,голове";
    Healer "by" "врач" "лекарь,от";
    Hidden "hidden" "скрыт" "скрыта,скрытый";
    Intercept "intercept" "перехват" "";
    Into "into" "в" "";
    Lan "lan" "сеть" "wifi";
    Left "left" "левую" "левая,левой";
    Leg "leg" "ногу" "нога,ноге";
    Level "level" "уровень" "";
    Light "light" "свет" "";
    Like "like" "как" "";
    Limit "limit" "лимит" "предел";
    Long "long" "длинное" "";
    LongBurst "long" "длинная" "длинной,длинную";
    Magical "magical" "магическое" "магический";
    Marks "marks" "метки" "mark,метка,меток";
    Medkit "medkit" "аптечка" "аптечкой";
    Mental "mental" "ментальный" "";
    Modes "modes" "режимы" "mode,режим";
    Month "month" "месяц" "";
    Name "name" "имя" "название";
    Next "next" "дальше" "далее";
    No "no" "нет" "false,off,ложь";
    Noise "noise" "шум" "";
    Off "off" "выкл" "долой";
    Offstage "offstage" "за-сценой" "за-кулисами";
    On "on" "на" "";
    Onto "in" "по" "во";
    Or "or" "или" "";
    Out "out" "наружу" "обратно";
    OutOf "from" "из" "";
    Overwrite "overwrite" "поверх" "";
    Parry "parry" "парирование" "";
    Payee "to" "кому" "";
    Pc "pc" "игрок" "player";
    Physical "physical" "физический" "";
    PlusOne "+1" "+1" "";
    Power "power" "мощность" "";
    Push "push" "за-пределом" "предел";
    Radius "radius" "радиус" "";
    Range "range" "дальность" "";
    Ranged "ranged" "дальнее" "";
    Reach "reach" "досягаемость" "";
    Reason "for" "за" "на";
    RecoilCompensation "rc" "компенсация" "";
    Refresh "refresh" "восполнить" "восстановить";
    Reroll "reroll" "переброс" "second-chance,второй-шанс";
    Right "right" "правую" "правая,правой";
    Rolled "rolled" "выпало" "";
    Scale "scale" "масштаб" "";
    Seize "seize" "захват" "";
    Side "side" "сторона" "";
    Single "single" "одиночный" "одиночным";
    Situational "situational" "ситуативный" "";
    Skill "skill" "навык" "";
    Soak "soak" "поглощение" "";
    Social "social" "социальный" "";
    Speed "speed" "скорость" "срок";
    Split "split" "поровну" "";
    Ssh "ssh" "терминал" "";
    Status "status" "статус" "";
    Surprise "surprise" "врасплох" "surprised,внезапность";
    Sustained "sustained" "поддерживаемое" "";
    Television "tv" "телевизор" "television,тв";
    Template "template" "шаблон" "";
    Themselves "themselves" "себя" "himself,herself,собой";
    To "to" "до" "until,till";
    Tomorrow "tomorrow" "завтра" "";
    Touch "touch" "касание" "";
    Towards "to" "к" "ко,до,на";
    Type "type" "тип" "";
    Unaware "unaware" "врасплох" "";
    UntilActs "until-acts" "до-атаки" "";
    Visibility "visibility" "видимость" "";
    Vs "vs" "против" "vs.,versus";
    Wind "wind" "ветер" "";
    With "with" "с" "со";
    Within "in" "через" "";
    Wound "wound" "рана" "рану";
    Yes "yes" "да" "true,on,истина";
}

fn each(
    &[english, russian, others]: &[&'static str; 3],
) -> impl Iterator<Item = &'static str> + use<> {
    [english, russian].into_iter().chain(others.split_terminator(','))
}

fn spells(spellings: &[&'static str; 3], word: &str) -> bool {
    // A word with a stray hyphen, such as `ap-`, is not the keyword.
    let whole = !word.starts_with('-') && !word.ends_with('-');
    whole && each(spellings).any(|spelling| same(spelling, word))
}

impl Keyword {
    pub fn name(self, lang: Lang) -> &'static str {
        SPELLINGS[self as usize][lang as usize]
    }

    /// What a seat calls it in a request.
    pub fn id(self) -> &'static str {
        self.name(Lang::En)
    }

    pub fn meaning(self, lang: Lang) -> String {
        lang.attribute(message_id!("keyword-meanings"), IDS[self as usize])
    }

    pub(in crate::command) fn all() -> impl Iterator<Item = Self> {
        ALL.iter().copied()
    }

    pub(in crate::command) fn spellings(self) -> impl Iterator<Item = &'static str> {
        each(&SPELLINGS[self as usize])
    }

    pub fn is(self, word: &str) -> bool {
        spells(&SPELLINGS[self as usize], word)
    }

    /// Whether it is a keyword in some command.
    pub(in crate::command) fn is_any(word: &str) -> bool {
        SPELLINGS.iter().any(|spellings| spells(spellings, word))
    }

    /// Both languages' words for every keyword, for the manual.
    #[cfg(test)]
    pub fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
        SPELLINGS.iter().map(|spellings| (spellings[0], spellings[1]))
    }
}
