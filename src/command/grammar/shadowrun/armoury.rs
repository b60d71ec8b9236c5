//! The common weapons, which `weapon` gives by their kind or their model. The figures are the book's.
//!
//! A line that gives `dv=` describes a whole weapon, and takes nothing from here. So a sheet that was
//! saved with a "Knife" of its own loads back as it was.

use crate::{
    command::{
        Keyword,
        key_values::{KeyValue, name_and_fields},
        reading::{
            names::{self, Choice, Found},
            parser::{Parse, Parser},
            picking::Noun,
            words::{Word, quote},
        },
        verb,
    },
    narrate::{Lang, say},
    rules::{
        System, Text,
        text::{fold, same},
    },
};

pub struct Listed {
    /// The English name of its kind, the Russian, and any others, with commas between.
    kinds: &'static str,
    model: &'static str,
    pub skill: &'static str,
    /// The other keys of `weapon`.
    figures: &'static str,
}

const fn listed(
    kinds: &'static str,
    model: &'static str,
    skill: &'static str,
    figures: &'static str,
) -> Listed {
    Listed { kinds, model, skill, figures }
}

/// The first for each skill is the one that is suggested to someone who has that skill and no weapon.
#[rustfmt::skip]
pub static WEAPONS: &[Listed] = &[
    listed("Heavy pistol,Тяжёлый пистолет", "Ares Predator V", "pistols", "accuracy=5 dv=8P ap=-1 modes=SA clip=15 range=heavy-pistol"),
    listed("Light pistol,Лёгкий пистолет", "Colt America L36", "pistols", "accuracy=7 dv=7P modes=SA clip=11 range=light-pistol"),
    listed("Revolver,Револьвер", "Ruger Super Warhawk", "pistols", "accuracy=5 dv=9P ap=-2 modes=SS clip=6 range=heavy-pistol"),
    listed("Hold-out,Карманный пистолет", "Streetline Special", "pistols", "accuracy=4 dv=6P modes=SA clip=6 range=light-pistol"),
    listed("Taser,Тазер,шокер", "Defiance EX Shocker", "pistols", "accuracy=4 dv=9S(e) ap=-5 modes=SS clip=4 range=taser"),
    listed("Assault rifle,Автомат,штурмовая винтовка", "AK-97", "automatics", "accuracy=5 dv=10P ap=-2 modes=SA/BF/FA clip=38 range=assault-rifle"),
    listed("", "Ares Alpha", "automatics", "accuracy=5 dv=11P ap=-2 modes=SA/BF/FA rc=2 clip=42 range=assault-rifle"),
    listed("SMG,Пистолет-пулемёт,submachine gun,пп", "HK 227", "automatics", "accuracy=5 dv=7P modes=SA/BF/FA rc=1 clip=28 range=SMG"),
    listed("", "Ingram Smartgun X", "automatics", "accuracy=4 dv=8P modes=BF/FA rc=2 clip=32 range=SMG"),
    listed("Machine pistol,Автопистолет", "Ceska Black Scorpion", "automatics", "accuracy=5 dv=6P modes=SA/BF rc=1 clip=35 range=light-pistol"),
    listed("Shotgun,Дробовик", "Defiance T-250", "longarms", "accuracy=4 dv=10P ap=-1 modes=SS/SA clip=5 range=SMG"),
    listed("Sniper rifle,Снайперская винтовка", "Ares Desert Strike", "longarms", "accuracy=7 dv=13P ap=-4 modes=SA rc=1 clip=14 range=sniper-rifle"),
    listed("Light machine gun,Ручной пулемёт,LMG", "Ingram Valiant", "heavy weapons", "accuracy=5 dv=9P ap=-2 modes=BF/FA rc=3 clip=50 range=light-machine-gun"),
    listed("Assault cannon,Штурмовая пушка", "Panther XXL", "heavy weapons", "accuracy=5 dv=17P ap=-6 modes=SS clip=15 range=assault-cannon"),
    listed("Crossbow,Арбалет", "", "archery", "accuracy=6 dv=7P ap=-2 modes=SS clip=4 range=medium-crossbow"),
    listed("Thrown knife,Метательный нож,throwing knife", "", "throwing weapons", "dv=STR+1P ap=-1 range=thrown-knife"),
    listed("Sword,Меч", "", "blades", "accuracy=6 dv=STR+3P ap=-2 reach=1"),
    listed("Katana,Катана", "", "blades", "accuracy=7 dv=STR+3P ap=-3 reach=1"),
    listed("Knife,Нож", "", "blades", "accuracy=5 dv=STR+1P ap=-1 reach=0"),
    listed("Combat knife,Боевой нож", "", "blades", "accuracy=6 dv=STR+2P ap=-3 reach=0"),
    listed("Combat axe,Боевой топор", "", "blades", "accuracy=4 dv=STR+5P ap=-4 reach=2"),
    listed("Club,Дубинка,дубина", "", "clubs", "accuracy=4 dv=STR+3P reach=1"),
    listed("Staff,Посох", "", "clubs", "accuracy=6 dv=STR+3P reach=2"),
    listed("Stun baton,Электродубинка", "", "clubs", "accuracy=4 dv=9S(e) ap=-5 reach=1"),
    listed("Knucks,Кастет", "", "unarmed combat", "dv=STR+1P reach=0"),
    listed("Shock gloves,Шоковые перчатки", "", "unarmed combat", "dv=8S(e) ap=-5 reach=0"),
];

impl Listed {
    pub fn kind(&self, lang: Lang) -> Option<&'static str> {
        self.kinds.split_terminator(',').nth(lang as usize)
    }

    /// What it is called on a sheet, if `name` is its kind or its model.
    fn name_for(&self, name: &str, lang: Lang) -> Option<&'static str> {
        if self.kinds.split_terminator(',').any(|kind| same(kind, name)) {
            return self.kind(lang);
        }
        (!self.model.is_empty() && same(self.model, name)).then_some(self.model)
    }

    pub fn fields(&self) -> Vec<KeyValue> {
        let (_, mut fields) = name_and_fields(self.figures);
        let key = Keyword::Skill.name(Lang::En).into();
        fields.push(KeyValue { key, value: Some(self.skill.into()) });
        fields
    }
}

/// The weapon whose kind or model is spelt exactly so, and its name on a sheet.
pub fn find(name: &str, lang: Lang) -> Option<(&'static Listed, &'static str)> {
    WEAPONS.iter().find_map(|weapon| Some((weapon, weapon.name_for(name, lang)?)))
}

/// The weapon that a printed name is most likely for: `Ares Predator V w/ silencer`, `Predator`.
pub fn by_any_word(name: &str) -> Option<&'static Listed> {
    let folded = fold(name);
    let has_its_model = |weapon: &&Listed| {
        let is_part_of_it = folded.len() > "Ares".len() && fold(weapon.model).contains(&folded);
        !weapon.model.is_empty() && (folded.contains(&fold(weapon.model)) || is_part_of_it)
    };
    find(name, Lang::En).map(|(weapon, _)| weapon).or_else(|| WEAPONS.iter().find(has_its_model))
}

/// Every kind, and then every model.
fn choices(lang: Lang) -> Vec<Choice<Text>> {
    let kinds = WEAPONS.iter().filter_map(|weapon| {
        let name = weapon.kind(lang)?;
        Some(Choice::new(name.into(), name, weapon.kinds.split(',')))
    });
    let models = WEAPONS.iter().map(|weapon| weapon.model).filter(|model| !model.is_empty());
    kinds.chain(models.map(|model| Choice::new(model.into(), model, []))).collect()
}

/// The kinds and models whose names have all of these words: three for `pistol`.
pub fn partly_named(words: &str, lang: Lang) -> Vec<Text> {
    let has_them_all = |name: &Text| {
        words.split_whitespace().all(|word| name.split(' ').any(|own| same(own, word)))
    };
    let names = choices(lang).into_iter().map(|choice| choice.value);
    names.filter(|name| !words.trim().is_empty() && has_them_all(name)).collect()
}

pub fn offer(parser: &mut Parser) {
    parser.offer_names(&choices(parser.lang));
}

/// Takes the name of a weapon of the armoury, if one stands here and the line needs it. A word that
/// fits one of the character's `own` weapons means that, unless it is all of a name here.
pub fn name_to_take(parser: &mut Parser, own: &[Choice<Text>]) -> Parse<Option<Text>> {
    let Some(word) = parser.peek().filter(|_| parser.game.system == System::Shadowrun) else {
        return Ok(None);
    };
    let lang = parser.lang;
    let choices = choices(lang);
    let is_whole = parser.run_of_words(&choices).is_some()
        || names::find_whole(&word.text, &choices).is_some();
    if names::find_whole(&word.text, own).is_some() {
        return Ok(None);
    }
    let gives_damage = |word: Word| word.pair().is_some_and(|(key, _)| Keyword::Dv.is(key));
    if Word::all(parser.line, parser.position).any(gives_damage) {
        let has_figures = Word::all(parser.line, word.at.end).nth(1).is_some();
        if is_whole && !has_figures && parser.context.is_watched {
            let line = format!("{} … {}", verb(lang, "weapon"), quote(&word.text));
            parser.warn(say!(lang, "warn-not-from-the-armoury", line));
        }
        return Ok(None);
    }
    let fits = |choices| !matches!(names::find_spoken(&word.text, choices), Found::None { .. });
    if !is_whole && (fits(own) || !fits(&choices) || super::key_values::is_a_grenade(&word.text)) {
        return Ok(None);
    }
    // "Ares" alone is three models, and "Ares Predator" is one.
    if !is_whole
        && let Some(next) = Word::all(parser.line, word.at.end).next()
        && let [model] = &partly_named(&format!("{} {}", word.text, next.text), lang)[..]
    {
        parser.take(next);
        return Ok(Some(model.clone()));
    }
    parser.pick(&choices, Noun::WEAPON).map(Some)
}
