//! An evening as a story: its fights, decisive rolls, wounds, deaths and notes.

mod blow;
mod checks;
mod fight;
mod item;
mod lists;
mod map;
mod paragraphs;
mod sentences;
mod since;
mod standing;
mod story;
mod takings;

use std::ops::{ControlFlow, Range};

use since::Since;
use standing::Standing;
use story::{Detail, Story};

use super::{Narrator, say};
use crate::{
    rules::Game,
    session::{Session, SessionError},
    view::Audience,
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
    /// Lines whose columns must stay under each other.
    Code(Vec<String>),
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
            let (mut parts, game) = tell(story(), session, audience, deeds.clone())?;
            let points = audience.action_points(session, deeds.end, &game)?;
            parts.extend(self.standing(session, audience, &game).to_answer(&points));
            return Ok(parts);
        }
        let mut parts = vec![RecapPart::Title(audience.title(session, session.game()).to_string())];
        for evening in evenings {
            parts.push(RecapPart::Heading(self.lang.chapter(&evening.heading)));
            let (told, game) = tell(story(), session, audience, evening.deeds)?;
            parts.extend(told);
            parts.extend(self.standing(session, audience, &game).parts(false));
        }
        Ok(parts)
    }

    /// The last evening on one screen: how things stand, then its fights and notes.
    pub fn previously(self, session: &Session) -> Result<Vec<RecapPart>, SessionError> {
        let story = Story::new(self, session, Audience::Gm, Detail::Outline, None, false);
        let (told, game) =
            tell(story, session, Audience::Gm, session.evenings().pop().unwrap_or_default())?;
        let mut parts = self.standing(session, Audience::Gm, &game).parts(true);
        parts.extend(
            (!told.is_empty()).then(|| RecapPart::Subheading(say!(self.lang, "recap-last-time"))),
        );
        parts.extend(told);
        Ok(parts)
    }

    fn standing<'a>(self, session: &Session, audience: Audience, game: &'a Game) -> Standing<'a> {
        Standing { narrator: self, audience, game, scene: audience.scene(session, game) }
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
