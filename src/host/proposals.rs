//! What players propose. It changes nothing until the GM takes it.

use serde::{Deserialize, Serialize};

use super::{Caller, Host, HostError, Seat};
use crate::{
    command::{
        self, Command, Keyword,
        proposals::{Proposed, offers},
        verb,
    },
    narrate::{Lang, Narrator},
    rules::{Amendment, CharacterId, Event},
    session::Intent,
};

/// A point that a player means to spend on one entry.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct LatePoint {
    amendment: Amendment,
    entry: u32,
    /// The command that reaches that entry once the plain one would go to a later.
    line: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub who: CharacterId,
    /// The command that would carry it out. It has the GM's names, so it is for the GM alone.
    line: String,
    late: Option<LatePoint>,
    /// What the player chose, in each language.
    told: [String; 2],
    /// It stays until the player has seen that.
    pub is_declined: bool,
}

impl Proposal {
    pub fn told(&self, lang: Lang) -> &str {
        &self.told[lang as usize]
    }
}

impl Host {
    pub fn proposal_of(&self, who: CharacterId) -> Option<&Proposal> {
        self.proposals.iter().find(|proposal| proposal.who == who)
    }

    /// Whose proposals wait for the GM, oldest first, with the line of each.
    pub fn proposals_for_the_gm(&self) -> impl Iterator<Item = (CharacterId, &str)> {
        let waiting = self.proposals.iter().filter(|proposal| !proposal.is_declined);
        waiting.map(|proposal| {
            let is_overtaken = |late: &&LatePoint| {
                self.amendable(late.amendment).next().is_some_and(|(entry, _)| entry != late.entry)
            };
            let late = proposal.late.as_ref().filter(is_overtaken);
            (proposal.who, &**late.map_or(&proposal.line, |late| &late.line))
        })
    }

    /// The entries that an amendment could change, the latest first, and whether its spender took an open part in each.
    fn amendable(&self, amendment: Amendment) -> impl Iterator<Item = (u32, bool)> {
        let (story, who) = (self.session.story(), Some(amendment.who()));
        self.session.amendable(amendment, story.len()).map(move |(index, _)| {
            let is_theirs = self.session.deed(index).is_ok_and(|deed| {
                let is_hurt = |event: &Event| {
                    matches!(event, Event::Condition { .. }) && event.parties().0 == who
                };
                !deed.secret
                    && (deed.dice.iter().any(|thrown| thrown.who == who)
                        || deed.events.iter().any(is_hurt))
            });
            (story[index].id().entry, is_theirs)
        })
    }

    /// What a line spends a point on, if it does.
    fn late_point(&self, line: &str, caller: Caller) -> Option<LatePoint> {
        let parsed = command::parse(line, self.whole_context(caller)).ok()?;
        let Command::Intent(Intent::Amend(amendment)) = parsed.command else { return None };
        let (entry, _) = self.amendable(amendment).find(|&(_, is_theirs)| is_theirs)?;
        let line = format!(
            "{} {} {entry} {line}",
            verb(caller.lang, "insert"),
            Keyword::After.name(caller.lang)
        );
        Some(LatePoint { amendment, entry, line })
    }

    pub(super) fn propose(
        &mut self,
        who: CharacterId,
        proposed: &Proposed,
        caller: Caller,
    ) -> Result<(), HostError> {
        let (sheet, scene) = (self.players_sheet(who)?, self.view(Seat::Players).scene());
        let told = Lang::ALL.map(|lang| {
            proposed.as_offered(&offers(&sheet, &scene, Narrator { lang, system: scene.system }))
        });
        let [Some(english), Some(russian)] = told else { return Err(HostError::NotAllowed) };
        let line = proposed.line(who, &scene, self.session.game(), caller.narrator(&self.session));
        let line = line.ok_or(HostError::NotAllowed)?;
        let late = self.late_point(&line, caller);
        self.proposals.retain(|earlier| earlier.who != who);
        self.proposals.push(Proposal {
            who,
            line,
            late,
            told: [english, russian],
            is_declined: false,
        });
        Ok(())
    }

    pub(super) fn drop_proposal(&mut self, who: CharacterId, seat: Seat) -> Result<(), HostError> {
        let place = self
            .proposals
            .iter()
            .position(|proposal| proposal.who == who)
            .ok_or(HostError::NotAllowed)?;
        if seat == Seat::Players {
            self.proposals.remove(place);
        } else {
            self.proposals[place].is_declined = true;
        }
        Ok(())
    }

    pub(super) fn take_proposal(
        &mut self,
        who: CharacterId,
        line: &str,
        caller: Caller,
    ) -> Result<(), HostError> {
        self.command(line, Some(who), caller)?;
        self.proposals.retain(|proposal| proposal.who != who);
        Ok(())
    }
}
