//! Calling a spirit, and its leaving at the next dawn or dusk (B).

use serde::{Deserialize, Serialize};

use super::{
    Event,
    drain::{self, Drain},
    spirit::SpiritKind,
};
use crate::rules::{
    self, Change, Character, CharacterId, Game, Modifier, Moment, Odds, Outcome, Part, PartSource,
    Purpose, Refusal, Template, Text, Time, TimeSpan, Value,
    characters::character_changes::{Blueprint, check_free, join_any_fight},
    ruleset::Hook,
    ruling::Ruling,
    shadowrun::{
        Limit, Pool, Ratings, RollKind, Trait, Warning,
        dice_tests::{
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest, gather_for_actor},
        },
    },
    time::clock,
};

/// The hours of dawn and dusk, all the year round (D).
const HOURS_OF_LEAVING: [i32; 2] = [6, 18];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summoning {
    pub who: CharacterId,
    pub kind: SpiritKind,
    pub force: i32,
    /// The spirit's.
    pub name: Text,
    pub modifier: Modifier,
    pub edge: bool,
}

fn next_dawn_or_dusk(game: &Game) -> Result<Moment, Refusal> {
    let [dawn, dusk] = HOURS_OF_LEAVING
        .map(|hour| game.almanac.until_time(game.now, Time((TimeSpan::HOUR * hour).0)));
    clock::after(game, dawn.min(dusk))
}

impl Summoning {
    fn spirits_pool(&self) -> ReadyPool {
        ReadyPool::new(
            None,
            Purpose::Resistance,
            vec![Part::new(PartSource::Trait(Trait::Force.key()), self.force)],
        )
    }

    fn set_up(&self, ruling: &mut Ruling, summoner: &Character) -> Result<ReadyTest, Refusal> {
        check_free(ruling, &self.name, CharacterId::default())?;
        drain::warn_of_too_much_force(ruling, summoner, self.force);
        let pool = Pool::of(
            self.who,
            &[Trait::Summoning.id()],
            self.modifier.clone(),
            Some(Limit::Force(self.force)),
        );
        let mut ready = gather_for_actor(ruling, &pool, Purpose::Test)?;
        if self.edge {
            ready.push(ruling)?;
        }
        let kind = RollKind::Summon { kind: self.kind, force: self.force }.into();
        Ok(ReadyTest { kind, ready, other: None, obstacle: Obstacle::Active(self.spirits_pool()) })
    }

    fn drain(&self, summoner: &Character, spirits_hits: i32) -> Drain {
        Drain::new(summoner, 2 * spirits_hits, self.force)
    }

    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let summoner = ruling.living(self.who)?;
        let verdict = self.set_up(ruling, &summoner)?.resolve(ruling)?;
        self.drain(&summoner, verdict.hits.counted - verdict.margin).resist(ruling, self.who)?;
        if verdict.outcome == Outcome::Success {
            self.bring(ruling, &summoner, verdict.margin)?;
        }
        Ok(())
    }

    /// A hidden summoner's spirit is hidden too (D).
    fn bring(
        &self,
        ruling: &mut Ruling,
        summoner: &Character,
        services: i32,
    ) -> Result<(), Refusal> {
        let mut sheet = self.kind.sheet(self.force);
        sheet.set(&Trait::Services.key(), Value::Number(services));
        let template = Template {
            name: self.name.clone(),
            sheet: sheet.into(),
            hidden: summoner.hidden,
            shows_on_attack: summoner.shows_on_attack,
            side: Some(summoner.side().into()),
        };
        let who = ruling.id_for_any_name(&self.name);
        Blueprint { template, pc: false, alive: true, offstage: summoner.is_offstage() }.admit(
            ruling,
            who,
            self.name.clone(),
        )?;
        ruling.emit(Event::Serves { who, services, until: next_dawn_or_dusk(&ruling.game)? });
        join_any_fight(ruling, who)
    }

    pub(in crate::rules::shadowrun) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let summoner = ruling.living(self.who)?;
        let odds = self.set_up(ruling, &summoner)?.odds(ruling.game.shadowrun.house)?;
        let drain = Drain::odds(&ruling.game, &summoner, &self.spirits_pool(), |hits| {
            self.drain(&summoner, hits)
        })?;
        Ok(Odds { drain: Some(drain), ..odds })
    }
}

pub fn warn_of_services_not_owed(ruling: &mut Ruling, who: CharacterId, change: &Change) {
    if let Change::Count(key, by) = change
        && **key == *Trait::Services.id()
        && let Some(spirit) = ruling.game.character(who)
        && spirit.is_a_spirit()
        && spirit.rating(Trait::Services) + by < 0
    {
        ruling.warn(who, Warning::NoServicesLeft);
    }
}

/// The clock runs only between turns, so there is no turn to pass on.
pub fn depart(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    ruling.call_hook(Hook::Removing(who))?;
    ruling.emit(Event::Departs(who));
    ruling.emit(rules::Event::Removed(who));
    Ok(())
}
