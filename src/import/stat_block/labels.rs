//! The labels that a stat block may use, in English and Russian.

use std::{collections::HashMap, sync::LazyLock};

use super::figure::{self, DASHES};
use crate::{
    command::shadowrun::key_values::attribute_of_letter,
    import::prose,
    narrate::glossary,
    rules::{
        System, Track,
        shadowrun::{InherentLimit, Trait},
        text::fold,
    },
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Label {
    Name,
    /// A letter stands for the first attribute that it may mean.
    Attribute(Trait),
    /// A vehicle's figure for which the rules have no use.
    VehicleFigure,
    Initiative,
    InitiativeDice,
    AstralInitiative,
    Monitor,
    Track(Track),
    Limits,
    Limit(InherentLimit),
    Armour,
    Hardened,
    /// Defence, soak or drain.
    Pool(Trait),
    Skills,
    /// Skills, each with its whole pool in place of its rating.
    SkillPools,
    Weapons,
    /// Weapons are picked out of what stands under it, and the rest is named.
    Other,
    /// The name of something else, which holds a label's word.
    None,
}

impl Label {
    pub fn is_an_attribute(self) -> bool {
        matches!(self, Self::Attribute(_) | Self::VehicleFigure)
    }

    /// Whether a list or some words follow the label, and not one figure or a few.
    pub fn is_a_section(self) -> bool {
        matches!(
            self,
            Self::Name | Self::Skills | Self::SkillPools | Self::Weapons | Self::Other | Self::None
        )
    }
}

const LABELS: [(Label, &str); 27] = [
    (Label::Name, "name,street name,alias,handle,имя"),
    (Label::Attribute(Trait::Pilot), "pilot,pil,автопилот"),
    (Label::Attribute(Trait::Force), "force,мощь"),
    (Label::Attribute(Trait::Reach), "reach"),
    (Label::Attribute(Trait::Handling), "handling,handl,hand"),
    (Label::VehicleFigure, "speed,spd,acceleration,accel,acl,sensor,sensors,sens,seats,seat"),
    (Label::Initiative, "initiative,init,ini,physical initiative,physical init,инициатива,иниц"),
    (Label::InitiativeDice, "initiative dice,init dice,action dice,кубики инициативы"),
    (Label::AstralInitiative, "astral initiative,astral init,астральная инициатива"),
    (
        Label::Monitor,
        "condition monitor,condition monitors,condition,cond,cm,monitor,monitors,boxes,damage tracks,health,hp,монитор состояния,мониторы состояния,монитор",
    ),
    (
        Label::Track(Track::Physical),
        "physical condition monitor,physical monitor,physical cm,physical track,physical damage track,physical boxes,физические клетки",
    ),
    (
        Label::Track(Track::Stun),
        "stun condition monitor,stun monitor,stun cm,stun track,stun damage track,stun boxes,клетки оглушения",
    ),
    (Label::Limits, "limits,limit,inherent limits,лимиты,пределы"),
    (Label::Limit(InherentLimit::Physical), "physical limit,физический лимит"),
    (Label::Limit(InherentLimit::Mental), "mental limit,ментальный лимит"),
    (Label::Limit(InherentLimit::Social), "social limit,социальный лимит"),
    (Label::Limit(InherentLimit::Astral), "astral limit,астральный лимит"),
    (Label::Armour, "armor,armour,arm,armor rating,armor value,total armor,armour rating,броня"),
    (Label::Hardened, "hardened armor,hardened armour,усиленная броня"),
    (Label::Pool(Trait::Defence), "defense,defence,def,defense pool,defence pool,dodge,защита"),
    (Label::Pool(Trait::Soak), "soak,soak pool,damage resistance,поглощение"),
    (Label::Pool(Trait::Drain), "drain,drain pool,drain resistance,drain resist,истощение"),
    (
        Label::Skills,
        "skills,active skills,skills active,skill groups,combat skills,key skills,навыки,активные навыки,умения",
    ),
    (Label::SkillPools, "dice pools,dice pool,pools,skill pools,пулы"),
    (Label::Weapons, "weapons,weapon,attacks,attack,melee weapons,ranged weapons,оружие,атаки"),
    (Label::Other, OTHERS),
    (
        Label::None,
        "heavy weapons,throwing weapons,melee weapon,ranged weapon,natural weapon,elemental attack,unarmed attack,mystic armor",
    ),
];

const OTHERS: &str = "attributes,derived attributes,stats,statistics,stat block,gear,equipment,qualities,augmentations,\
    cyberware,bioware,spells,rituals,powers,adept powers,critter powers,optional powers,weaknesses,languages,language,\
    knowledge,knowledge skills,skills knowledge,language skills,skills language,metatype,movement,move,matrix initiative,\
    matrix init,rigger initiative,vr initiative,ar initiative,complex forms,programs,vehicles,contacts,notes,description,\
    background,tactics,personal data,professional rating,composure,judge intentions,memory,\
    комплексные формы,атрибуты,характеристики,снаряжение,качества,импланты,заклинания,способности,языки,знания,заметки,описание";

/// The most words in a label.
const LONGEST: usize = 3;

fn called(folded: &str) -> Option<Label> {
    static BY_NAME: LazyLock<HashMap<String, Label>> = LazyLock::new(|| {
        let mut by_name = HashMap::new();
        for term in glossary::rolled_traits(System::Shadowrun).terms() {
            if let Some(attribute) = Trait::with_id(term.id).filter(|name| name.is_attribute()) {
                by_name
                    .extend(term.spellings().map(|name| (fold(name), Label::Attribute(attribute))));
            }
        }
        for (label, names) in LABELS {
            by_name.extend(names.split(',').map(|name| (fold(name), label)));
        }
        by_name
    });
    BY_NAME.get(folded).copied()
}

/// A label that a text starts with.
pub struct Found<'t> {
    pub label: Label,
    /// The label's words, as they are printed.
    pub printed: &'t str,
    /// What stands in a bracket after it, such as "P/S".
    pub note: &'t str,
    /// A colon or the like follows it, or else nothing does.
    pub is_marked: bool,
    pub rest: &'t str,
}

impl Found<'_> {
    pub fn is_a_letter(&self) -> bool {
        self.printed.chars().count() == 1
    }

    /// Whether a figure follows, or the dash that stands for no attribute.
    pub fn has_a_value(&self) -> bool {
        let is_a_dash = self.label.is_an_attribute()
            && self
                .rest
                .strip_prefix(DASHES)
                .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        figure::is_at_the_start_of(self.rest) || is_a_dash
    }
}

/// The longest label that a text starts with.
pub fn at_the_start_of(text: &str) -> Option<Found<'_>> {
    let first = prose::first_word(text);
    let by_letter = attribute_of_letter(first).and_then(Trait::with_id).map(Label::Attribute);
    let mut longest = by_letter.map(|label| (label, first.len()));
    let mut end = 0;
    for _ in 0..LONGEST {
        let word = prose::first_word(&text[end..]);
        if word.is_empty() {
            break;
        }
        end += word.len();
        longest =
            called(&fold(&text[..end].replace('_', " "))).map(|label| (label, end)).or(longest);
        end += usize::from(text[end..].starts_with([' ', '-', '_']));
    }
    let (label, end) = longest?;
    let (note, rest) = take_note(text[end..].trim_start_matches(['.', ' ']));
    let after_a_dash = rest.strip_prefix(DASHES).filter(|rest| {
        rest.starts_with(' ') && (!label.is_an_attribute() || figure::is_at_the_start_of(rest))
    });
    let after_the_mark = rest.strip_prefix([':', '=', '|']).or(after_a_dash);
    Some(Found {
        label: as_noted(label, note),
        printed: &text[..end],
        note,
        is_marked: after_the_mark.is_some() || rest.is_empty(),
        rest: after_the_mark.unwrap_or(rest).trim_start_matches([' ', '|']),
    })
}

/// A bracket of words at the start of a text, and what follows it.
fn take_note(text: &str) -> (&str, &str) {
    const LONGEST_NOTE: usize = 64;
    let close = text.bytes().take(LONGEST_NOTE).position(|byte| matches!(byte, b')' | b']'));
    match close.filter(|_| text.starts_with(['(', '['])) {
        Some(close)
            if !text[..close].contains(char::is_numeric) && !figure::is_at_the_start_of(text) =>
        {
            (&text[1..close], text[close + 1..].trim_start())
        }
        Some(_) | None => ("", text),
    }
}

/// `Skills (Dice Pools)` and `Initiative (Astral)` are other labels than their first words.
#[expect(clippy::wildcard_enum_match_arm, reason = "a note changes no other label")]
fn as_noted(label: Label, note: &str) -> Label {
    let says = |words: &str| prose::words(note).any(|(_, word)| prose::is_among(word, words));
    match label {
        Label::Skills if says("knowledge,language,languages") => Label::Other,
        Label::Skills if says("pool,pools,dice,пулы") && !says("rating,ratings") => {
            Label::SkillPools
        }
        Label::Initiative if says("physical,meat") => label,
        Label::Initiative if says("astral") => Label::AstralInitiative,
        Label::Initiative if says("matrix,vr,ar,sim,rigger,rigging") => Label::Other,
        Label::Armour if says("hardened") => Label::Hardened,
        _ => label,
    }
}

/// The label that a whole cell or word is.
pub fn alone(text: &str) -> Option<Found<'_>> {
    at_the_start_of(text).filter(|found| found.rest.is_empty())
}
