//! Scenes, and who is on the stage (D).
//!
//! Someone who is offstage is in the game, and their clock runs. They are in no fight and on no field,
//! and the players know nothing of them.

use serde::{Deserialize, Serialize};

use super::{character_changes::join_any_fight, side};
use crate::rules::{
    self, Character, CharacterId, Refusal, Text, field, fight::turns, ruleset::Hook, ruling::Ruling,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    #[default]
    OnStage,
    /// Offstage, and never yet on it.
    Prepared,
    /// Offstage, after an earlier scene.
    Gone,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Whoever is neither on the party's side nor among `with` goes offstage.
    Scene {
        title: Text,
        with: Vec<CharacterId>,
    },
    Enter(Vec<CharacterId>),
    Exit(Vec<CharacterId>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Scene(Text),
    Entered(CharacterId),
    Exited(CharacterId),
}

impl Event {
    pub fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Scene(_) => None,
            Self::Entered(who) | Self::Exited(who) => Some(who),
        }
    }
}

impl From<Event> for rules::Event {
    fn from(event: Event) -> Self {
        Self::Stage(event)
    }
}

impl From<Action> for rules::Action {
    fn from(action: Action) -> Self {
        Self::Stage(action)
    }
}

impl Character {
    pub fn is_offstage(&self) -> bool {
        self.presence != Presence::OnStage
    }

    /// Whether they are kept off the players' screen, for either reason.
    pub fn is_out_of_sight(&self) -> bool {
        self.hidden || self.is_offstage()
    }
}

/// Anyone who is named and has since been removed is passed over, so that a correction voids no scene.
pub(in crate::rules) fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Scene { title, with } => begin_scene(ruling, title, with),
        Action::Enter(those) => {
            let entering = among(ruling, |one| those.contains(&one.id) && one.is_offstage());
            if entering.is_empty() {
                return Err(Refusal::OnStageAlready(first_name(ruling, those)?));
            }
            entering.into_iter().try_for_each(|who| enter(ruling, who))
        }
        Action::Exit(those) => {
            let leaving = among(ruling, |one| those.contains(&one.id) && !one.is_offstage());
            if leaving.is_empty() {
                return Err(Refusal::Offstage(first_name(ruling, those)?));
            }
            exit(ruling, &leaving)
        }
    }
}

fn among(ruling: &Ruling, fits: impl Fn(&Character) -> bool) -> Vec<CharacterId> {
    ruling.game.characters.iter().filter(|one| fits(one)).map(|one| one.id).collect()
}

fn first_name(ruling: &Ruling, those: &[CharacterId]) -> Result<Text, Refusal> {
    let first = those.iter().find_map(|&who| ruling.game.character(who));
    Ok(first.ok_or(Refusal::Gone)?.name.clone())
}

fn begin_scene(ruling: &mut Ruling, title: &Text, with: &[CharacterId]) -> Result<(), Refusal> {
    if ruling.game.fight.is_some() {
        return Err(Refusal::InFight);
    }
    title.check_as_name()?;
    ruling.emit(Event::Scene(title.clone()));
    let stays = |one: &Character| one.side() == side::PARTY || with.contains(&one.id);
    exit(ruling, &among(ruling, |one| !one.is_offstage() && !stays(one)))?;
    for who in among(ruling, |one| with.contains(&one.id)) {
        bring_on(ruling, who)?;
    }
    Ok(())
}

/// Puts someone on the stage, if they are off it. Whoever comes on in secret is hidden.
pub(in crate::rules) fn bring_on(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    if character.is_offstage() {
        if ruling.hindsight.is_secret && !character.hidden {
            ruling.emit(rules::Event::Hidden { who, hidden: true });
        }
        ruling.emit(Event::Entered(who));
    }
    Ok(())
}

/// Brings someone on, and into any fight that is running.
pub(super) fn enter(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    bring_on(ruling, who)?;
    join_any_fight(ruling, who)
}

/// Whoever an attack has brought on joins the fight once it is over, so that its own dice come first.
pub(in crate::rules) fn join_those_drawn_in(ruling: &mut Ruling) -> Result<(), Refusal> {
    let entered = |event: &rules::Event| {
        let rules::Event::Stage(Event::Entered(who)) = *event else { return None };
        (!ruling.game.is_fighting(who)).then_some(who)
    };
    let drawn_in: Vec<_> = ruling.events.iter().filter_map(entered).collect();
    drawn_in.into_iter().try_for_each(|who| join_any_fight(ruling, who))
}

/// They leave the field and the fight out of the players' sight, who are told only that they go.
pub(super) fn exit(ruling: &mut Ruling, those: &[CharacterId]) -> Result<(), Refusal> {
    turns::withdraw(ruling, those, |ruling, who| {
        ruling.emit(Event::Exited(who));
        if ruling.game.hex_of(who).is_some() {
            ruling.emit(field::Event::Placed { who, at: None });
        }
        if ruling.game.is_fighting(who) {
            ruling.emit(rules::Event::Left(who));
            ruling.call_hook(Hook::Left(who))?;
        }
        Ok(())
    })
}

/// An attack that is no secret, by someone or on them, brings them on and ends their lying in wait.
pub(in crate::rules) fn come_into_the_open(
    ruling: &mut Ruling,
    who: CharacterId,
) -> Result<(), Refusal> {
    if ruling.hindsight.is_secret {
        return Ok(());
    }
    if ruling.game.get(who)?.shows_on_attack {
        ruling.emit(rules::Event::Hidden { who, hidden: false });
    }
    bring_on(ruling, who)
}
