//! What a GM can do in Shadowrun alone, and which rule decides each.

use serde::{Deserialize, Serialize};

use super::{
    Attack, BareCast, Blast, Casting, Conditions, Drug, Event, Extended, FirstAid, Fix, Interrupt,
    LateEdge, Mode, Reload, Resistance, RollKind, Spell, Summoning, Suppression, Test,
    blow::Blow,
    defence, edge, firing, healing, initiative, jobs,
    magic::{counterspelling, sustaining},
    movement, overwatch, success_test, teamwork,
};
use crate::rules::{
    self, Amendment, Amount, CharacterId, Modifier, Odds, Refusal, Text, Track, ruling::Ruling,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll(Test),
    Retry,
    Extended(Extended),
    Stop(Text),
    Attack(Attack),
    Soak {
        who: CharacterId,
        amount: Amount,
        ap: i32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_electric: bool,
    },
    Treat(FirstAid),
    Tend {
        patient: CharacterId,
        healer: CharacterId,
        modifier: Modifier,
    },
    Interrupt {
        who: CharacterId,
        with: Interrupt,
    },
    Seize(CharacterId),
    Blitz(CharacterId),
    Burn(CharacterId),
    /// Gives back this many points of Edge, or all.
    Refresh {
        who: Vec<CharacterId>,
        points: Option<i32>,
    },
    /// How format 1 wrote a point of Edge that was spent after the roll. It is no longer written.
    Amend {
        who: CharacterId,
        fix: Fix,
        of: Box<rules::Action>,
    },
    Cast(BareCast),
    CastSpell(Casting),
    Overwatch {
        who: CharacterId,
        number: i32,
        is_a_change: bool,
    },
    Summon(Summoning),
    /// Stops sustaining a spell, or with none named every spell.
    Release {
        who: CharacterId,
        spell: Option<Text>,
        on: Option<CharacterId>,
    },
    Counter {
        who: CharacterId,
        dice: i32,
        those: Vec<CharacterId>,
    },
    Aim(CharacterId),
    Drug {
        who: CharacterId,
        drug: Drug,
    },

    Mode {
        who: CharacterId,
        mode: Mode,
    },
    Resist(Resistance),
    Learn {
        who: CharacterId,
        spell: Spell,
    },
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

fn blow(amount: Amount, ap: i32, is_electric: bool) -> Blow {
    Blow { is_electric, ..Blow::new(amount.size, amount.track.unwrap_or(Track::Physical), ap) }
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Roll(ref test) => test.decide(ruling),
        Action::Retry => success_test::retry(&ruling.game)?.decide(ruling),
        Action::Extended(ref job) => job.begin(ruling),
        Action::Stop(ref label) => jobs::stop(ruling, label),
        Action::Attack(ref attack) => attack.decide(ruling),
        Action::Soak { who, amount, ap, is_electric } => {
            blow(amount, ap, is_electric).land(ruling, who)
        }
        Action::Treat(ref first_aid) => first_aid.decide(ruling),
        Action::Tend { patient, healer, ref modifier } => {
            healing::tend(ruling, patient, healer, modifier)
        }
        Action::Interrupt { who, with } => defence::interrupt(ruling, who, with),
        Action::Seize(who) => initiative::seize(ruling, who),
        Action::Blitz(who) => initiative::blitz(ruling, who),
        Action::Burn(who) => edge::burn(ruling, who),
        Action::Refresh { ref who, points } => edge::refresh(ruling, who, points),
        Action::Amend { who, fix, ref of } => {
            let point = Amendment::Edge(LateEdge::new(who, fix, None));
            ruling.hindsight.meaning.amendments.insert(0, point);
            ruling.carry_out(of)
        }
        Action::Cast(ref cast) => cast.decide(ruling),
        Action::Suppress(ref suppression) => suppression.decide(ruling),
        Action::Blast(ref blast) => blast.decide(ruling),
        Action::Aim(who) => firing::aim(ruling, who),
        Action::Run(who) => movement::run(ruling, who),
        Action::Mode { who, mode } => mode.enter(ruling, who),
        Action::Resist(ref resistance) => resistance.decide(ruling),
        Action::Learn { who, ref spell } => spell.teach(ruling, who),
        Action::CastSpell(ref casting) => casting.decide(ruling),
        Action::Release { who, ref spell, on } => {
            sustaining::release(ruling, who, spell.as_ref(), on)
        }
        Action::Counter { who, dice, ref those } => counterspelling::lend(ruling, who, dice, those),
        Action::Summon(ref summoning) => summoning.decide(ruling),
        Action::Overwatch { who, number, is_a_change } => {
            overwatch::set(ruling, who, number, is_a_change)
        }
        Action::Drug { who, drug } => drug.take(ruling, who),
        Action::Reload(ref reload) => reload.decide(ruling),
        Action::Conditions { light, visibility, wind } => {
            let before = ruling.game.shadowrun.conditions;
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
        Action::Soak { who, amount, ap, is_electric } => {
            let targets =
                vec![blow(amount, ap, is_electric).odds(&ruling.game, who, &[(0, 1.0)])?];
            Ok(Odds { targets, ..Odds::new(RollKind::Soak.into(), vec![]) })
        }
        Action::Resist(ref resistance) => resistance.odds(ruling),
        Action::Extended(ref job) => job.odds(ruling),
        Action::Roll(ref test) => teamwork::odds(ruling, test),
        Action::Retry => teamwork::odds(ruling, &success_test::retry(&ruling.game)?),
        Action::Treat(ref first_aid) => first_aid.odds(ruling),
        Action::Tend { patient, healer, ref modifier } => {
            healing::medicine(ruling, patient, healer, modifier)?.odds(ruling.game.shadowrun.house)
        }
        Action::Cast(ref cast) => cast.odds(ruling),
        Action::CastSpell(ref casting) => casting.odds(ruling),
        Action::Summon(ref summoning) => summoning.odds(ruling),
        Action::Stop(_)
        | Action::Interrupt { .. }
        | Action::Seize(_)
        | Action::Blitz(_)
        | Action::Burn(_)
        | Action::Refresh { .. }
        | Action::Aim(_)
        | Action::Run(_)
        | Action::Overwatch { .. }
        | Action::Release { .. }
        | Action::Counter { .. }
        | Action::Learn { .. }
        | Action::Mode { .. }
        | Action::Drug { .. }
        | Action::Reload(_)
        | Action::Conditions { .. }
        | Action::Amend { .. } => Err(Refusal::NoOdds),
    }
}

/// Why one of these cannot be done. A `Text` is a character's name, unless its field says otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum OwnRefusal {
    NoEdge(Text),
    /// Holds the character's name, or `None` if they were not in the game when the roll was made.
    NoRollToAmend(Option<Text>),
    NoEdgeToBurn(Text),
    NoMisses(Text),
    NoGlitch(Text),
    NoLimitToChange,
    NoDataProcessing(Text),
    /// A burst or the like, from the weapon of this name.
    MeleeWeaponCannotFire(Text),
    NothingToRetry,
    /// Medicine was tried on it.
    Machine(Text),
    Empty {
        who: Text,
        weapon: Text,
    },
    NothingToLoad(Text),
    NothingToFire(Text),
    /// The name of a spell.
    SpellHasNoArea(Text),
    /// The name of a spell.
    SpellNeedsATarget(Text),
    NotSustaining(Text),
    ShortOfCounterspelling {
        who: Text,
        left: i32,
    },
    /// The name of a weapon that was aimed at several.
    OneTarget(Text),
    JobRunning {
        label: Text,
    },
}
