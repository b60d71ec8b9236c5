//! What lets an action be decided again, in a past that has changed, and still mean what it meant.

use serde::{Deserialize, Serialize};

use super::{
    Action, Amendment, CharacterId, Event, Game, Heard, Moment, Newcomer, Status, Taken, TimeSpan,
    TurnMark, field,
};

/// What an action came to mean when it was first carried out, beyond what it says itself.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Meaning {
    /// Everyone whom it has ever added, so that later deeds still find them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub newcomers: Vec<Newcomer>,
    /// Whom "the fallen" were.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fallen: Option<Vec<CharacterId>>,
    /// When a skip of time ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<Moment>,
    /// Where it left the turn, if it moved it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<TurnMark>,
    /// What was spent on its rolls afterwards, in that order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub amendments: Vec<Amendment>,
    /// What the words that it was typed in showed of people's names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub heard: Vec<Heard>,
    /// The action that it was last corrected from, in case it is corrected back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former: Option<Box<FormerAction>>,
}

/// An action, and as much of its meaning as belongs to it alone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FormerAction {
    action: Action,
    meaning: Meaning,
}

/// What is known, while an action is decided, from outside the game that it is decided in. For an
/// action in the present, that is next to nothing.
#[derive(Debug, Clone, Default)]
pub struct Hindsight {
    pub meaning: Meaning,
    /// Ids and numbers that are taken anywhere in the story, later on too.
    pub taken: Taken,
    /// The number of the entry that is being made.
    pub entry: u32,
    /// The players are not to be told of the deed.
    pub is_secret: bool,
}

impl Meaning {
    /// Reads it off an action's events, and the game that they led to.
    pub fn of(action: &Action, events: &[Event], after: &Game) -> Self {
        let mut meaning = Self::default();
        let mut removed = vec![];
        for event in events {
            if let Event::Added { who, name, .. } = event {
                meaning.newcomers.push(Newcomer { id: *who, name: name.clone() });
            } else if let Event::Removed(who) = event {
                removed.push(*who);
            } else if let Event::Heard(heard) = event {
                meaning.heard.push(heard.clone());
            } else if let Event::Waited(_) = event {
                meaning.until = Some(after.now);
            }
        }
        if *action == Action::RemoveFallen {
            meaning.fallen = Some(removed);
        }
        if events.iter().any(|event| matches!(event, Event::Turn(_))) {
            meaning.turn = TurnMark::of(after);
        }
        meaning
    }

    /// Adds the characters that a new decision has brought in for the first time.
    pub fn learn_newcomers(&mut self, decided: &Self) {
        for newcomer in &decided.newcomers {
            if !self.newcomers.contains(newcomer) {
                self.newcomers.push(newcomer.clone());
            }
        }
    }

    /// Takes on what an action means from its first decision. No later one changes that.
    pub fn settle(&mut self, decided: Self) {
        self.fallen = decided.fallen;
        self.until = decided.until;
        self.turn = decided.turn;
    }

    /// Lets one action take the place of another. Says whether it is the one that was corrected
    /// away, whose meaning is then as it was.
    pub fn change_action(&mut self, from: &Action, to: &Action) -> bool {
        let own = Self {
            fallen: self.fallen.take(),
            until: self.until.take(),
            turn: self.turn.take(),
            ..Self::default()
        };
        let former =
            self.former.replace(FormerAction { action: from.clone(), meaning: own }.into());
        let Some(former) = former.filter(|former| former.action == *to) else { return false };
        self.settle(former.meaning);
        true
    }

    /// Moves the end of a skip of time.
    pub fn shift(&mut self, by: TimeSpan) {
        self.until = self.until.map(|until| until + by);
        if let Some(former) = &mut self.former {
            former.meaning.shift(by);
        }
    }

    /// The action that does in `game` what `action` meant when it was first carried out.
    pub fn restate(&self, action: &Action, game: &Game) -> Action {
        if let Some(until) = self.until {
            return Action::Advance((until - game.now).max(TimeSpan(0)));
        }
        let action = match &self.fallen {
            Some(fallen) => Action::Remove(fallen.clone()),
            None => action.clone(),
        };
        action.among_the_present(game).unwrap_or(action)
    }
}

impl Action {
    /// An action on several characters goes on without those whom it can no longer reach, as long
    /// as it reaches anyone. Otherwise one guard fewer would call off a whole fight.
    fn among_the_present(&self, game: &Game) -> Option<Self> {
        let is_here = |who| game.character(who).is_some();
        let lives = |who| game.character(who).is_some_and(|one| one.status != Status::Dead);
        let fights = |who| game.is_fighting(who);
        match self {
            Self::Remove(those) => only(those, |&who| is_here(who)).map(Self::Remove),
            Self::Leave(those) => only(those, |&who| fights(who)).map(Self::Leave),
            Self::Init(scores) => only(scores, |&(who, _)| fights(who)).map(Self::Init),
            Self::Join(named) => {
                only(named, |&(who, _)| lives(who) && !fights(who)).map(Self::Join)
            }
            &Self::Fight { everyone, ref named } => {
                let named = named.iter().copied().filter(|&(who, _)| lives(who)).collect();
                Some(Self::Fight { everyone, named })
            }
            &Self::Damage { ref who, amount } => {
                only(who, |&who| lives(who)).map(|who| Self::Damage { who, amount })
            }
            Self::Surprise { who, modifier } => only(who, |&who| fights(who))
                .map(|who| Self::Surprise { who, modifier: modifier.clone() }),
            &Self::Heal { ref who, amount } => {
                only(who, |&who| is_here(who)).map(|who| Self::Heal { who, amount })
            }
            &Self::Field(field::Action::Place { ref who, at }) => only(who, |&who| is_here(who))
                .map(|who| Self::Field(field::Action::Place { who, at })),
            Self::Add { .. }
            | Self::Template { .. }
            | Self::Each(_)
            | Self::AgainstOne(_)
            | Self::Together(_)
            | Self::Set { .. }
            | Self::Arm { .. }
            | Self::RemoveFallen
            | Self::Shelve(_)
            | Self::Stage(_)
            | Self::Load(_)
            | Self::Next
            | Self::Delay
            | Self::Turn(_)
            | Self::End
            | Self::Effect { .. }
            | Self::Clear { .. }
            | Self::Advance(_)
            | Self::AdvanceToNext
            | Self::Remind { .. }
            | Self::RemindEvery { .. }
            | Self::RemindAt { .. }
            | Self::Forget(_)
            | Self::Date(_)
            | Self::Field(_)
            | Self::Ledger(_)
            | Self::Care(_)
            | Self::Note(_)
            | Self::Title(_)
            | Self::Dice { .. }
            | Self::Sum(_)
            | Self::Rule(_)
            | Self::Fudge(_)
            | Self::Shadowrun(_) => None,
        }
    }
}

/// The items that pass, unless none does.
fn only<T: Copy>(items: &[T], passes: impl Fn(&T) -> bool) -> Option<Vec<T>> {
    let kept: Vec<_> = items.iter().copied().filter(passes).collect();
    if kept.is_empty() { None } else { Some(kept) }
}
