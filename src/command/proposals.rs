//! What a player may propose from their seat, and the line that the GM gets for it.
//!
//! The offers are made from the players' view alone, and a proposal is checked against its offer and
//! never against the rules. So no refusal can tell of a secret.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Keyword,
    grammar::{fudge::checks::POINT_USES, shadowrun::combat::guns::FIRES},
    quote, verb,
    written::group_as_typed,
};
use crate::{
    narrate::{MessageId, Narrator, glossary::Named, message_id, say, shadowrun::glossary::SPELLS},
    rules::{
        CharacterId, Game, Hex, PointKind, Profile, SheetItem, Status, Text,
        fudge::PointUse,
        shadowrun::{
            Ratings, Trait,
            matrix::{MatrixAction, Persona},
        },
    },
    view::{CharacterRow, CharacterSheet, Scene},
};

/// The uses of Edge that a player decides on.
const EDGE_USES: [Keyword; 5] =
    [Keyword::Reroll, Keyword::Push, Keyword::CloseCall, Keyword::Seize, Keyword::Blitz];

/// More Magic than this offers no more Force.
const HIGHEST_MAGIC: i32 = 25;

/// A character is given by their place in the order in which the players met them, since an id would
/// count the hidden too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Proposed {
    Attack {
        target: u32,
        weapon: Text,
        /// The fire mode, by its English keyword.
        #[serde(default)]
        fire: Option<String>,
    },
    Move {
        column: u8,
        row: u8,
    },
    Treat {
        patient: u32,
    },
    Spell {
        spell: Text,
        target: Option<u32>,
        force: i32,
    },
    Hack {
        target: u32,
        action: MatrixAction,
    },
    /// A point of Edge. The purpose is an English keyword.
    Edge {
        purpose: String,
    },
    /// A Fudge point. The purpose is an English keyword.
    FudgePoint {
        purpose: String,
    },
}

/// One kind of [`Proposed`], and what may be chosen for each of its fields.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: String,
    pub label: String,
    pub choices: Vec<OfferChoice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OfferChoice {
    pub field: String,
    pub label: String,
    /// Each value with its label.
    pub options: Vec<(Value, String)>,
}

struct Offering<'a> {
    sheet: &'a CharacterSheet,
    scene: &'a Scene,
    narrator: Narrator,
}

fn numbers(most: i32) -> Vec<(Value, String)> {
    (1..=most).map(|number| (json!(number), number.to_string())).collect()
}

impl Offering<'_> {
    fn choice(&self, field: &str, label: MessageId, options: Vec<(Value, String)>) -> OfferChoice {
        OfferChoice { field: field.into(), label: say!(self.narrator.lang, label), options }
    }

    /// `None` if any of its choices has nothing to choose from.
    fn offer(&self, kind: &str, label: MessageId, choices: Vec<OfferChoice>) -> Option<Offer> {
        let is_possible = choices.iter().all(|choice| !choice.options.is_empty());
        is_possible.then(|| Offer {
            kind: kind.into(),
            label: say!(self.narrator.lang, label),
            choices,
        })
    }

    /// Those on their feet first, and of them the GM's. The order of turns has no part in it.
    fn people(&self, fits: impl Fn(&CharacterRow) -> bool) -> Vec<(Value, String)> {
        let mut rows: Vec<_> =
            self.scene.rows.iter().filter(|row| row.status != Status::Dead && fits(row)).collect();
        rows.sort_by_key(|row| (row.status.is_fallen(), row.pc, row.arrival));
        rows.into_iter().map(|row| (json!(row.arrival), row.name.to_string())).collect()
    }

    fn keywords(&self, keywords: impl Iterator<Item = Keyword>) -> Vec<(Value, String)> {
        keywords
            .map(|keyword| (json!(keyword.id()), keyword.name(self.narrator.lang).into()))
            .collect()
    }

    fn attack(&self) -> Option<Offer> {
        let items = self
            .sheet
            .rolls
            .iter()
            .map(|roll| &roll.item)
            .filter(|item| matches!(item, SheetItem::Weapon(_)));
        let weapons =
            items.map(|item| (json!(item.name()), self.narrator.item_name(item).into())).collect();
        let mut choices = vec![
            self.choice(
                "target",
                message_id!("offer-target"),
                self.people(|row| row.id != self.sheet.character.id),
            ),
            self.choice("weapon", message_id!("offer-weapon"), weapons),
        ];
        let has_bursts = self.sheet.character.sheet.weapons.iter().any(|weapon| {
            let Profile::Shadowrun(profile) = weapon.profile else { return false };
            !profile.handling.modes.is_empty() && !profile.handling.modes.is_single_shot_only()
        });
        if has_bursts {
            let mut fires = vec![(Value::Null, say!(self.narrator.lang, "offer-plain-attack"))];
            fires.extend(self.keywords(
                FIRES.into_iter().map(|(keyword, _)| keyword).filter(|&one| one != Keyword::Single),
            ));
            choices.push(self.choice("fire", message_id!("offer-fire"), fires));
        }
        self.offer("attack", message_id!("offer-attack"), choices)
    }

    fn walk(&self) -> Option<Offer> {
        let field = self.scene.field.as_ref()?;
        let now = field.place(self.sheet.character.id)?;
        // Each list starts where they stand.
        let from = |now: u8, most: u8| {
            let mut all = numbers(most.into());
            all.rotate_left(usize::from(now) - 1);
            all
        };
        let choices = vec![
            self.choice(
                "column",
                message_id!("offer-column"),
                from(now.column, field.size.columns),
            ),
            self.choice("row", message_id!("offer-row"), from(now.row, field.size.rows)),
        ];
        self.offer("move", message_id!("offer-move"), choices)
    }

    fn treatment(&self) -> Option<Offer> {
        let mut patients = self.people(|row| row.status >= Status::Wounded);
        // The fallen and the party are the likeliest.
        patients.reverse();
        self.offer(
            "treat",
            message_id!("offer-treat"),
            vec![self.choice("patient", message_id!("offer-patient"), patients)],
        )
    }

    /// A save lists every spell that they know. A sheet that was typed lists only the unusual.
    fn spell(&self) -> Option<Offer> {
        let sheet = &self.sheet.character.sheet;
        let magic = sheet.rating(Trait::Magic);
        let mut names: Vec<&str> = sheet.extras.spells.iter().map(|spell| &*spell.name).collect();
        if sheet.imported.is_empty() && self.sheet.character.has(Trait::Spellcasting) {
            let common: Vec<_> =
                SPELLS.terms().map(|term| term.id).filter(|id| !names.contains(id)).collect();
            names.extend(common);
        }
        let spells = names
            .into_iter()
            .map(|name| (json!(name), SPELLS.name(self.narrator.lang, name).into()))
            .collect();
        let mut targets = self.people(|_| true);
        targets.push((Value::Null, say!(self.narrator.lang, "offer-nobody")));
        // A Force equal to Magic is the usual one.
        let mut forces = numbers(2 * magic.min(HIGHEST_MAGIC));
        let usual = (forces.len() / 2).saturating_sub(1);
        forces.rotate_left(usual);
        let choices = vec![
            self.choice("spell", message_id!("offer-spell"), spells),
            self.choice("target", message_id!("offer-target"), targets),
            self.choice("force", message_id!("offer-force"), forces),
        ];
        self.offer("spell", message_id!("offer-cast"), choices)
    }

    fn hack(&self) -> Option<Offer> {
        Persona::of(&self.sheet.character.sheet).filter(|persona| persona.can_hack())?;
        let named =
            |action: &MatrixAction| (json!(action), action.term().name(self.narrator.lang).into());
        // Hosts and devices are the likeliest targets.
        let mut targets = self.people(|row| row.name.is_a_thing);
        targets
            .extend(self.people(|row| !row.name.is_a_thing && row.id != self.sheet.character.id));
        let choices = vec![
            self.choice("target", message_id!("offer-target"), targets),
            self.choice(
                "action",
                message_id!("offer-action"),
                MatrixAction::VALUES.iter().map(named).collect(),
            ),
        ];
        self.offer("hack", message_id!("offer-hack"), choices)
    }

    fn edge(&self) -> Option<Offer> {
        self.sheet.points.filter(|points| points.kind == PointKind::Edge && points.left > 0)?;
        let explained =
            |keyword: Keyword| (json!(keyword.id()), keyword.meaning(self.narrator.lang));
        let uses =
            self.choice("purpose", message_id!("offer-purpose"), EDGE_USES.map(explained).into());
        self.offer("edge", message_id!("offer-edge"), vec![uses])
    }

    fn fudge_point(&self) -> Option<Offer> {
        let lang = self.narrator.lang;
        self.sheet.fudge_points()?;
        let explained =
            |(keyword, on): (Keyword, PointUse)| (json!(keyword.id()), lang.point_use(on));
        let uses =
            self.choice("purpose", message_id!("offer-purpose"), POINT_USES.map(explained).into());
        self.offer("fudge_point", message_id!("offer-fudge-point"), vec![uses])
    }
}

/// `sheet` and `scene` are the players' own.
pub fn offers(sheet: &CharacterSheet, scene: &Scene, narrator: Narrator) -> Vec<Offer> {
    let offering = Offering { sheet, scene, narrator };
    [
        offering.attack(),
        offering.walk(),
        offering.treatment(),
        offering.spell(),
        offering.hack(),
        offering.edge(),
        offering.fudge_point(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

impl Proposed {
    /// It in the offers' own words: "Attack: Guard 2, Pistol". `None` if it is not among them.
    pub fn as_offered(&self, offers: &[Offer]) -> Option<String> {
        let Value::Object(fields) = json!(self) else { return None };
        let offer = offers.iter().find(|offer| fields["kind"] == offer.kind)?;
        let mut labels = vec![];
        for choice in &offer.choices {
            let (_, label) = choice
                .options
                .iter()
                .find(|(value, _)| Some(value) == fields.get(&choice.field))?;
            labels.push(&**label);
        }
        let mut given = fields.iter().filter(|(name, value)| *name != "kind" && !value.is_null());
        let has_no_more =
            given.all(|(name, _)| offer.choices.iter().any(|choice| choice.field == *name));
        has_no_more.then(|| format!("{}: {}", offer.label, labels.join(", ")))
    }

    /// The GM's command for it, with the names that the GM knows. It must be among the offers for `scene`.
    pub fn line(
        &self,
        who: CharacterId,
        scene: &Scene,
        game: &Game,
        narrator: Narrator,
    ) -> Option<String> {
        let lang = narrator.lang;
        let named = |arrival: u32| {
            Some(group_as_typed(game, &[scene.rows.iter().find(|row| row.arrival == arrival)?.id]))
        };
        let keyword = |id: &str, among: &[Keyword]| {
            Some(among.iter().find(|keyword| keyword.id() == id)?.name(lang).to_owned())
        };
        let own = group_as_typed(game, &[who]);
        let (command, words) = match self {
            Self::Attack { target, weapon, fire } => {
                let fire = fire
                    .as_ref()
                    .and_then(|fire| keyword(fire, &FIRES.map(|(keyword, _)| keyword)));
                let words = [
                    own,
                    named(*target)?,
                    Keyword::With.name(lang).into(),
                    quote(narrator.weapon_name(weapon)),
                ];
                ("attack", words.into_iter().chain(fire).collect())
            }
            &Self::Move { column, row } => ("move", vec![own, Hex { column, row }.to_string()]),
            Self::Treat { patient } => {
                ("treat", vec![named(*patient)?, Keyword::Healer.name(lang).into(), own])
            }
            Self::Spell { spell, target, force } => {
                let mut words = vec![own, quote(SPELLS.name(lang, spell))];
                words.extend(target.and_then(named));
                words.extend([Keyword::Force.name(lang).into(), force.to_string()]);
                ("cast", words)
            }
            Self::Hack { target, action } => {
                ("hack", vec![own, named(*target)?, action.term().name(lang).into()])
            }
            Self::Edge { purpose } => ("edge", vec![own, keyword(purpose, &EDGE_USES)?]),
            Self::FudgePoint { purpose } => {
                ("fudge", vec![own, keyword(purpose, &POINT_USES.map(|(keyword, _)| keyword))?])
            }
        };
        Some(format!("{} {}", verb(lang, command), words.join(" ")))
    }
}
