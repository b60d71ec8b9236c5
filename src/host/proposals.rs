//! What players propose. It changes nothing until the GM takes it.

use serde::{Deserialize, Serialize};

use super::{Caller, Host, HostError, Seat};
use crate::{
    command::proposals::{Proposed, offers},
    narrate::{Lang, Narrator},
    rules::CharacterId,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub who: CharacterId,
    /// The command that would carry it out. It has the GM's names, so it is for the GM alone.
    line: String,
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
        waiting.map(|proposal| (proposal.who, &*proposal.line))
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
        self.proposals.retain(|earlier| earlier.who != who);
        self.proposals.push(Proposal { who, line, told: [english, russian], is_declined: false });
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
