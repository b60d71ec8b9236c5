//! The keys that type a whole attack or a whole turn, for the GM to take with Enter or to change.

use crate::{
    app::{GameScreen, Preferences, Prompt},
    command::{quote, verb, written},
    narrate::{TextLine, Tone, glossary, say},
    rules::{Action, CharacterId, Game, side},
    session::{Landmark, Session},
    simulate::suggested_turn,
};

/// How many deeds back a character's last attack is looked for.
const LOOKED_BACK: usize = 200;

/// The last attack that someone made in this fight, by themselves.
fn last_attack(session: &Session, attacker: CharacterId) -> Option<(Action, CharacterId)> {
    let latest = session.story().iter().enumerate().rev().take(LOOKED_BACK);
    let of_this_fight = latest.take_while(|(_, deed)| deed.landmark != Landmark::Fight);
    of_this_fight.filter(|(_, deed)| deed.landmark == Landmark::Plain).find_map(|(index, _)| {
        let mut action = session.deed(index).ok()?.action.clone();
        let (&mut who, &mut target) = action.parties_to_a_blow()?;
        (who == attacker).then_some((action, target))
    })
}

/// Whom they are going for; or else the one foe who is beside them, or the only one left.
fn foe_at_hand(game: &Game, attacker: CharacterId) -> Option<CharacterId> {
    let own_side = game.character(attacker)?.side();
    let foes = game.characters.iter().filter(|one| {
        game.is_fighting(one.id)
            && one.is_standing()
            && one.sheet.has_a_body()
            && ![own_side, side::NONE].contains(&one.side())
    });
    let foes: Vec<_> = foes.map(|foe| foe.id).collect();
    let mut beside = game.system.facts().foes(game, attacker);
    beside.extend(foes.iter().filter(|&&foe| game.distance(attacker, foe) == Some(1)));
    let only = if let [only] = foes[..] { Some(only) } else { None };
    game.opponent(attacker).or(beside.first().copied()).or(only)
}

impl GameScreen {
    /// `attack Kat`, and after it the same attack as her last, which typing replaces.
    pub(in crate::app) fn offer_an_attack(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let start = format!("{} ", verb(lang, "attack"));
        let attacker = self.panes.active().or_else(|| self.panes.selected());
        let (Some(attacker), Some(session)) = (attacker, self.view().unfiltered()) else {
            return self.prefill(&start, preferences);
        };
        let game = session.game();
        let who = game.body_of(attacker.id);
        let offer = foe_at_hand(game, who).map(|foe| {
            let last = last_attack(session, who).filter(|&(_, target)| target == foe);
            let again =
                last.and_then(|(attack, _)| written::target_and_details(&attack, game, lang));
            again.unwrap_or_else(|| written::group_as_typed(game, &[foe]))
        });
        let start = format!("{start}{} ", quote(&game.name(Some(who))));
        self.show_command(
            Prompt::offering_after(":", &start, &offer.unwrap_or_default()),
            preferences,
        );
    }

    /// The attack of all who are marked, or else of the active character's squad, on the other side.
    pub(in crate::app) fn offer_a_volley(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let leader = self.panes.active().or_else(|| self.panes.selected());
        let (Some(leader), Some(session)) = (leader, self.view().unfiltered()) else { return };
        let game = session.game();
        let mut squad = self.panes.marked.clone();
        if squad.is_empty() {
            let members = game
                .squad_called(&leader.name)
                .filter(|one| one.is_standing() && !one.is_offstage());
            squad.extend(members.map(|member| member.id));
        }
        if squad.len() < 2 {
            return self.offer_an_attack(preferences);
        }
        let is_of_the_party =
            game.character(squad[0]).is_some_and(|first| first.side() == side::PARTY);
        let others =
            glossary::SIDES.name(lang, if is_of_the_party { side::FOES } else { side::PARTY });
        let start = format!("{} {} ", verb(lang, "attack"), written::group_as_typed(game, &squad));
        self.show_command(Prompt::offering_after(":", &start, others), preferences);
    }

    /// What the simulator would do with this turn.
    pub(in crate::app) fn offer_a_turn(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let Some(game) = self.view().unfiltered_game() else { return };
        let line = match self.panes.active().filter(|active| !active.pc) {
            None => Err(say!(lang, "notice-not-your-turn")),
            Some(active) => {
                suggested_turn(game).map_err(|error| lang.word(&error.into())).and_then(|steps| {
                    written::turn(&steps, game, lang)
                        .ok_or_else(|| say!(lang, "notice-nothing-to-suggest", who = active.name))
                })
            }
        };
        match line {
            Ok(line) => self.prefill(&line, preferences),
            Err(why) => self.notice = Some(TextLine::new(Tone::Note, why)),
        }
    }
}
