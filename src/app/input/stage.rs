//! The page of what is prepared, from which it is brought on.

use super::picker::{Pick, Picker};
use crate::{
    app::{GameScreen, ListRow, Mode},
    command::{quote, verb, written::group_as_typed},
    narrate::{Narrator, name_list, say},
    rules::{Character, Game, Presence, Status, text::split_number},
};

/// The living offstage in squads, those who are prepared first. Namesakes with different sheets were
/// prepared apart, and stay apart.
fn squads(game: &Game) -> Vec<Vec<&Character>> {
    let everyone = game.characters.iter().map(|character| &**character);
    let mut waiting: Vec<_> =
        everyone.filter(|one| one.is_offstage() && one.status != Status::Dead).collect();
    // Those who have left are gathered by name, however they were added.
    let first_namesake =
        |one: &Character| game.squad_called(&one.name).next().map(|first| first.id);
    waiting.sort_by_cached_key(|one| {
        (one.presence, first_namesake(one).filter(|_| one.presence == Presence::Gone))
    });
    let are_of_one_squad = |one: &&Character, next: &&Character| {
        split_number(&one.name).0 == split_number(&next.name).0
            && one.presence == next.presence
            && (one.presence == Presence::Gone || one.sheet == next.sheet)
    };
    waiting.chunk_by(are_of_one_squad).map(Vec::from).collect()
}

/// "prepared: Rifle, Knife, hidden".
fn description(squad: &[&Character], narrator: Narrator) -> String {
    let (lang, first) = (narrator.lang, squad[0]);
    let mut facts = vec![if first.presence == Presence::Prepared {
        say!(lang, "stage-prepared")
    } else {
        say!(lang, "stage-gone")
    }];
    let worst = squad.iter().map(|one| one.status).max().filter(|&status| status != Status::Unhurt);
    facts.extend(worst.map(|status| lang.status(status)));
    facts.extend(first.hidden.then(|| say!(lang, "tag-hidden")));
    facts
        .extend(first.sheet.weapons.iter().map(|weapon| narrator.weapon_name(&weapon.name).into()));
    facts.join(", ")
}

impl GameScreen {
    pub(in crate::app) fn list_the_offstage(&mut self) {
        let Some(session) = self.view().unfiltered() else { return };
        let (game, narrator) = (session.game(), self.panes.narrator);
        let lang = narrator.lang;
        let mut rows = vec![];
        for squad in squads(game) {
            let names: Vec<_> = squad.iter().map(|one| one.name.clone()).collect();
            let ids: Vec<_> = squad.iter().map(|one| one.id).collect();
            let row = ListRow::new(name_list(&names), description(&squad, narrator));
            rows.push((row, Pick::Offstage { first: ids[0], typed: group_as_typed(game, &ids) }));
        }
        for template in game.templates.iter() {
            let line = format!("{} {} x", verb(lang, "add"), quote(&template.name));
            rows.push((
                ListRow::new(&*template.name, say!(lang, "meaning-template")),
                Pick::Line(line),
            ));
        }
        for (command, name, meaning) in [
            ("scene", say!(lang, "stage-scene"), say!(lang, "stage-scene-meaning")),
            ("load", say!(lang, "stage-load"), say!(lang, "stage-load-meaning")),
        ] {
            rows.push((
                ListRow::new(name, meaning),
                Pick::Line(format!("{} ", verb(lang, command))),
            ));
        }
        self.mode = Mode::Picking(Picker::new(say!(lang, "stage-title"), rows));
    }
}
