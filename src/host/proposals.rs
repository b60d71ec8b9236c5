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
    rules::CharacterId,
    session::Intent,
};

/// Edge is spent on a recent roll, so a long campaign need not be read for it.
const ROLLS_SEARCHED: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub who: CharacterId,
    /// The command that would carry it out. It has the GM's names, so it is for the GM alone.
    line: String,
    /// For Edge on a roll: that roll's entry, and the command that reaches it once others have rolled.
    late: Option<(u32, String)>,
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
            let last_roll = self.session.story().iter().rfind(|summary| summary.is_amendable);
            let late = proposal
                .late
                .as_ref()
                .filter(|(entry, _)| last_roll.is_some_and(|last| last.id().entry != *entry));
            (proposal.who, &**late.map_or(&proposal.line, |(_, line)| line))
        })
    }

    /// The entry of a character's latest open roll that Edge could change.
    fn latest_roll(&self, who: CharacterId) -> Option<u32> {
        let rolls = self
            .session
            .story()
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, summary)| summary.is_amendable);
        let is_theirs = |index| {
            let deed = self.session.deed(index);
            deed.is_ok_and(|deed| {
                !deed.secret && deed.dice.iter().any(|thrown| thrown.who == Some(who))
            })
        };
        rolls
            .take(ROLLS_SEARCHED)
            .find(|&(index, _)| is_theirs(index))
            .map(|(_, summary)| summary.id().entry)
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
        let read = command::parse(&line, self.whole_context(caller));
        let amends =
            read.is_ok_and(|parsed| matches!(parsed.command, Command::Intent(Intent::Amend(_))));
        let late = amends.then(|| self.latest_roll(who)).flatten().map(|entry| {
            (
                entry,
                format!(
                    "{} {} {entry} {line}",
                    verb(caller.lang, "insert"),
                    Keyword::After.name(caller.lang)
                ),
            )
        });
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
