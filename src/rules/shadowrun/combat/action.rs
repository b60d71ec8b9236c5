//! The actions of combat, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Event, blow::Blow, defence, firing, movement};
use crate::rules::{
    Amount, CharacterId, Odds, Refusal, Track,
    ruling::Ruling,
    shadowrun::{Attack, Blast, Conditions, Element, Interrupt, Reload, RollKind, Suppression},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Attack(Attack),
    Soak {
        who: CharacterId,
        amount: Amount,
        ap: i32,
        #[serde(default, rename = "is_electric", skip_serializing_if = "Element::is_none")]
        element: Element,
    },
    Interrupt {
        who: CharacterId,
        with: Interrupt,
    },
    Aim(CharacterId),
    Run(CharacterId),
    Reload(Reload),
    Suppress(Suppression),
    Blast(Blast),
    /// Sets light, visibility and wind. Any that is not given stays as it is.
    Conditions {
        light: Option<i32>,
        visibility: Option<i32>,
        wind: Option<i32>,
    },
}

fn blow(amount: Amount, ap: i32, element: Element) -> Blow {
    Blow { element, ..Blow::new(amount.size, amount.track.unwrap_or(Track::Physical), ap) }
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Attack(ref attack) => attack.decide(ruling),
        Action::Soak { who, amount, ap, element } => blow(amount, ap, element).land(ruling, who),
        Action::Interrupt { who, with } => defence::interrupt(ruling, who, with),
        Action::Suppress(ref suppression) => suppression.decide(ruling),
        Action::Blast(ref blast) => blast.decide(ruling),
        Action::Aim(who) => firing::aim(ruling, who),
        Action::Run(who) => movement::run(ruling, who),
        Action::Reload(ref reload) => reload.decide(ruling),
        Action::Conditions { light, visibility, wind } => {
            let before = ruling.game.shadowrun.combat.conditions;
            ruling.emit(Event::Conditions(Conditions {
                light: light.unwrap_or(before.light),
                visibility: visibility.unwrap_or(before.visibility),
                wind: wind.unwrap_or(before.wind),
            }));
            Ok(())
        }
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match *action {
        Action::Attack(ref attack) => attack.odds(ruling),
        Action::Suppress(ref suppression) => suppression.odds(ruling),
        Action::Blast(ref blast) => blast.odds(ruling),
        Action::Soak { who, amount, ap, element } => {
            let targets = vec![blow(amount, ap, element).odds(&ruling.game, who, &[(0, 1.0)])?];
            Ok(Odds { targets, ..Odds::new(RollKind::Soak.into(), vec![]) })
        }
        Action::Interrupt { .. }
        | Action::Aim(_)
        | Action::Run(_)
        | Action::Reload(_)
        | Action::Conditions { .. } => Err(Refusal::NoOdds),
    }
}
