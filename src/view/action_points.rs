//! The action points that each of the party will have, as an audience can count them.

use std::collections::BTreeMap;

use super::Audience;
use crate::{
    rules::{
        CharacterId, Event, Game,
        field::{self, Destination, Walker},
        fudge::turn_in_points,
    },
    session::{Session, SessionError},
};

/// What a move would have cost on the field that the players know, with nobody hidden in the way.
fn cost_as_known(before: &Game, who: CharacterId, to: crate::rules::Hex) -> Option<i32> {
    let mut known = before.as_known();
    known.field = Some(before.known.field.as_ref()?.with_only(|other| before.is_in_sight(other)));
    Some(Walker::new(&known, who).ok()?.route(Destination::Hex(to)).ok()?.cost)
}

/// How much of the `spent` points of a character's turn the players have seen go, in the first `count` deeds.
fn spent_as_known(
    session: &Session,
    count: usize,
    spender: CharacterId,
    spent: i32,
) -> Result<i32, SessionError> {
    let (mut to_find, mut seen) = (spent, 0);
    for index in (0..count).rev() {
        if to_find <= 0 {
            break;
        }
        let deed = session.deed(index)?;
        for event in &deed.events {
            if let Event::Spent { who, points, .. } = *event
                && who == spender
            {
                to_find -= points;
                seen += if deed.secret { 0 } else { points };
            } else if let Event::Field(field::Event::Moved { who, to, cost }) = *event
                && who == spender
                && !deed.secret
            {
                seen += cost_as_known(&session.state_after(index)?, who, to).unwrap_or(cost) - cost;
            }
        }
    }
    Ok(seen)
}

impl Audience {
    /// After the first `count` deeds, which leave `game`. Empty where action points are not counted.
    pub fn action_points(
        self,
        session: &Session,
        count: usize,
        game: &Game,
    ) -> Result<BTreeMap<CharacterId, i32>, SessionError> {
        let mut points = BTreeMap::new();
        let scene = self.scene(session, game);
        for row in scene
            .rows
            .iter()
            .filter(|row| row.is_in_party && row.readiness.is_some() && !row.status.is_fallen())
        {
            let Some((allowance, spent)) = turn_in_points(game, row.id) else { continue };
            let spent = if self == Self::Gm {
                spent
            } else {
                spent_as_known(session, count, row.id, spent)?
            };
            points.insert(row.id, (allowance - spent).max(0));
        }
        Ok(points)
    }
}
