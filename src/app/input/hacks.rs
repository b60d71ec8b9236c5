//! The key that starts a hack.

use crate::{
    app::{GameScreen, Preferences, Prompt},
    command::{verb, written},
    rules::{
        Action, Character, CharacterId, Game,
        shadowrun::{
            self, BodyType, CONVERGENCE, Ratings,
            matrix::{self, Hack, Persona},
        },
    },
    session::Session,
};

/// How many deeds back the last hack is looked for.
const LOOKED_BACK: usize = 200;

/// The latest first.
fn hacks(session: &Session) -> impl Iterator<Item = Hack> {
    (0..session.story().len()).rev().take(LOOKED_BACK).filter_map(|index| {
        let deed = session.deed(index).ok()?;
        let Action::Shadowrun(shadowrun::Action::Matrix(matrix::Action::Hack(hack))) = &deed.action
        else {
            return None;
        };
        Some(hack.clone())
    })
}

fn can_hack(character: &Character) -> bool {
    character.is_standing()
        && !character.is_offstage()
        && !matches!(character.body_type(), Some(BodyType::Host(_)))
        && Persona::of(&character.sheet).is_some_and(Persona::can_hack)
}

/// The first who can hack of those who are pointed at, then of the people who have hacked lately,
/// and then of the player characters.
fn likeliest_hacker(
    session: &Session,
    pointed_at: [Option<CharacterId>; 2],
) -> Option<CharacterId> {
    let game = session.game();
    let is_a_person = |&who: &_| game.character(who).is_some_and(|one| one.sheet.is_of_a_person());
    let lately = hacks(session).map(|hack| hack.who).filter(is_a_person);
    let pcs = game.characters.iter().filter(|one| one.pc).map(|one| one.id);
    let mut all = pointed_at.into_iter().flatten().chain(lately).chain(pcs);
    all.find(|&who| game.character(who).is_some_and(|one| can_hack(one)))
}

fn converged(game: &Game) -> Option<CharacterId> {
    let mut hackers =
        game.characters.iter().filter(|one| Persona::of(&one.sheet).is_some() && one.is_standing());
    hackers
        .find(|one| game.shadowrun.matrix.overwatch(one.id).score == CONVERGENCE)
        .map(|one| one.id)
}

impl GameScreen {
    /// `hack Rez`, and after it the same hack as their last, which typing replaces. If Overwatch has
    /// converged on someone, that comes first.
    pub(in crate::app) fn offer_a_hack(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let Some(session) = self.view().unfiltered() else { return };
        let game = session.game();
        let begin = |command, who| {
            format!("{} {}", verb(lang, command), written::group_as_typed(game, &[who]))
        };
        if let Some(who) = converged(game) {
            return self.prefill(&begin("converge", who), preferences);
        }
        let pointed_at = [self.panes.active(), self.panes.selected()].map(|row| Some(row?.id));
        let Some(who) = likeliest_hacker(session, pointed_at) else {
            return self.prefill(&format!("{} ", verb(lang, "hack")), preferences);
        };
        let last = hacks(session)
            .find(|hack| hack.who == who)
            .filter(|hack| game.is_standing(hack.target));
        let last = last
            .or_else(|| matrix::suggested_hack(game, game.character(who).filter(|one| !one.pc)?));
        let again = last.map(|hack| written::hack_in_detail(&hack, game, lang)).unwrap_or_default();
        self.show_command(
            Prompt::offering_after(":", &(begin("hack", who) + " "), &again),
            preferences,
        );
    }
}
