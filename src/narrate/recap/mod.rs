//! An evening as a story: its fights, decisive rolls, wounds, deaths and notes.

mod fight;
mod sentences;
mod since;
mod story;
mod takings;

use std::ops::{ControlFlow, Range};

use since::Since;
use story::{Detail, Story};

use super::{Narrator, say};
use crate::{
    rules::Game,
    session::{Session, SessionError},
    view::{Audience, Lane},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecapPart {
    Title(String),
    Heading(String),
    Subheading(String),
    /// That of a fight within a scene.
    MinorHeading(String),
    Paragraph(String),
    Item(String),
    Quote(String),
    /// Lines that are folded away under a title.
    Spoiler(String, Vec<String>),
}

/// What is to be told, and to whom.
#[derive(Clone)]
pub struct RecapRequest {
    pub audience: Audience,
    /// The indexes of the evenings to tell.
    pub evenings: Range<usize>,
    /// Only what the entries after this one brought about, as a post in a game played by post.
    pub since: Option<u32>,
    pub has_dice: bool,
}

impl Narrator {
    pub fn recap(
        self,
        session: &Session,
        request: &RecapRequest,
    ) -> Result<Vec<RecapPart>, SessionError> {
        let &RecapRequest { audience, since, has_dice, .. } = request;
        let mut evenings = audience.evenings(session);
        evenings.retain(|evening| request.evenings.contains(&evening.index));
        let detail =
            if since.is_some() || has_dice { Detail::EveryRoll } else { Detail::WhatMatters };
        let since = since.map(|entry| Since::new(entry, self, session, audience)).transpose()?;
        let story = || Story::new(self, session, audience, detail, since.as_ref(), has_dice);
        if since.is_some() {
            let deeds = evenings
                .first()
                .zip(evenings.last())
                .map_or(0..0, |(first, last)| first.deeds.start..last.deeds.end);
            let (mut parts, game) = tell(story(), session, audience, deeds)?;
            parts.extend(self.standing(session, audience, &game));
            return Ok(parts);
        }
        let mut parts = vec![RecapPart::Title(audience.title(session, session.game()).to_string())];
        for evening in evenings {
            parts.push(RecapPart::Heading(self.lang.chapter(&evening.heading)));
            let (told, game) = tell(story(), session, audience, evening.deeds)?;
            parts.extend(told);
            parts.extend(self.standing(session, audience, &game));
        }
        Ok(parts)
    }

    /// The last evening on one screen: how things stand, then its fights and notes.
    pub fn previously(self, session: &Session) -> Result<Vec<RecapPart>, SessionError> {
        let story = Story::new(self, session, Audience::Gm, Detail::Outline, None, false);
        let (told, game) =
            tell(story, session, Audience::Gm, session.evenings().pop().unwrap_or_default())?;
        let mut parts = self.standing(session, Audience::Gm, &game);
        parts.extend(
            (!told.is_empty()).then(|| RecapPart::Subheading(say!(self.lang, "recap-last-time"))),
        );
        parts.extend(told);
        Ok(parts)
    }

    /// Who is hurt and which clocks are running.
    fn standing(self, session: &Session, audience: Audience, game: &Game) -> Vec<RecapPart> {
        let lang = self.lang;
        let scene = audience.scene(session, game);
        let timeline = audience.timeline(game);
        let mut parts = vec![RecapPart::Subheading(say!(
            lang,
            "recap-standing",
            clock = lang.clock(&scene.clock())
        ))];
        parts.extend(
            scene.round.map(|(round, _)| RecapPart::Item(say!(lang, "recap-mid-fight", round))),
        );
        let active = scene.rows.iter().find(|row| row.active);
        parts.extend(active.map(|row| RecapPart::Item(say!(lang, "turn-of", who = row.name))));
        let is_on_stage =
            |lane: &&Lane| lane.who.is_none_or(|who| scene.rows.iter().any(|row| row.id == who));
        let lanes: Vec<_> = timeline.lanes.iter().filter(is_on_stage).collect();
        for &lane in &lanes {
            let (name, mut facts) = self.lane(lane, game.now);
            let text = match lane.patient() {
                Some(patient) => {
                    facts.insert(0, lang.health(patient.status, patient.is_stable()));
                    facts.dedup();
                    format!("{name}: {}", facts.join("; "))
                }
                None => self.caption(lane).map_or_else(
                    || format!("{name}: {}", facts.join("; ")),
                    |caption| format!("{name}: {caption}, {}", facts.join("; ")),
                ),
            };
            parts.push(RecapPart::Item(text));
        }
        parts.extend(lanes.is_empty().then(|| RecapPart::Item(say!(lang, "recap-all-well"))));
        for (owner, purse) in audience.purses(game) {
            let holdings = lang.holdings(purse);
            let is_in_party =
                scene.rows.iter().any(|row| row.is_in_party && row.name.text == *owner);
            if is_in_party && !holdings.is_empty() {
                parts.push(RecapPart::Item(format!("{owner}: {}", holdings.join(", "))));
            }
        }
        parts
    }
}

/// A stretch of the story, and the game as that left it.
fn tell(
    mut story: Story,
    session: &Session,
    audience: Audience,
    deeds: Range<usize>,
) -> Result<(Vec<RecapPart>, Game), SessionError> {
    let end = deeds.end;
    audience.walk(session, deeds, |index, reports, game| {
        story.deed(index, &reports, game);
        ControlFlow::Continue(())
    })?;
    Ok((story.finish(), session.state_after(end)?))
}
