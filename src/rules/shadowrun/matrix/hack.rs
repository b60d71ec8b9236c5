//! One Matrix action, from the roll to what it does and what it costs (B).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Event, MatrixAction, MatrixAttribute, Persona, Rule, harm, link, overwatch, table::Does,
};
use crate::rules::{
    Character, CharacterId, Game, Modifier, Odds, Outcome, Part, Purpose, Refusal,
    characters::stage::come_into_the_open,
    is_zero, mean,
    ruling::Ruling,
    shadowrun::{
        BodyType, Limit, Mode, OwnRefusal, PartSource, Pool, Ratings, RollKind, Trait, Warning,
        dice_tests::{
            chances,
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest, gather_for_actor},
        },
    },
};

pub const MOST_MARKS: i32 = 3;
/// What it costs to place one, two or three marks at once.
const COST_OF_MARKS: [i32; MOST_MARKS as usize] = [0, -4, -10];
const DAMAGE_FOR_A_MARK: i32 = 2;
const HOT_SIM_DICE: i32 = 2;
const COST_OF_SILENCE: i32 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hack {
    pub who: CharacterId,
    pub target: CharacterId,
    /// IC has one thing that it does, and takes no notice of this.
    pub action: MatrixAction,
    /// How many marks are tried for beyond the first.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub more_marks: i32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub noise: i32,
    pub modifier: Modifier,
    pub edge: bool,
}

/// What a hack may cost the hacker.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct HackOdds {
    pub backlash: Option<Backlash>,
    /// What it adds to Overwatch on average, win or lose.
    pub overwatch: Option<f64>,
}

/// What failure costs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Backlash {
    Mark,
    /// The average, if it fails.
    Boxes(f64),
}

/// A hack with both its parties looked up.
struct Bout {
    hacker: Arc<Character>,
    persona: Persona,
    target: Arc<Character>,
    rule: Rule,
    kind: RollKind,
}

fn working_persona(game: &Game, character: &Character) -> Result<Persona, Refusal> {
    let persona = Persona::needed(character)?;
    if harm::is_bricked(game, character) {
        return Err(OwnRefusal::Bricked(character.name.clone()).into());
    }
    Ok(persona)
}

/// Gives `who` more marks on another, up to the most that there can be.
fn mark(ruling: &mut Ruling, who: CharacterId, on: CharacterId, more: i32) {
    let matrix = &ruling.game.shadowrun.matrix;
    let count = (matrix.marks(who, on) + more).min(MOST_MARKS);
    ruling.emit(Event::Marks { who: matrix.holder(who), on, count });
}

impl Hack {
    fn bout(&self, ruling: &Ruling) -> Result<Bout, Refusal> {
        let hacker = ruling.living(self.who)?;
        let target = ruling.target(self.who, self.target)?;
        let (rule, kind) = match hacker.body_type() {
            Some(BodyType::Ice(kind)) => (kind.rule(), RollKind::Ice(kind)),
            _ => (self.action.rule(), RollKind::Hack(self.action)),
        };
        let persona = working_persona(&ruling.game, &hacker)?;
        if persona.get(rule.limit) <= 0 {
            return Err(OwnRefusal::NoDeck { who: hacker.name.clone(), lacks: rule.limit }.into());
        }
        working_persona(&ruling.game, &target)?;
        Ok(Bout { hacker, persona, target, rule, kind })
    }

    fn pool(&self, ruling: &mut Ruling, bout: &Bout) -> Result<ReadyPool, Refusal> {
        let Bout { hacker, rule, .. } = bout;
        let keys = match rule.pool {
            Some((skill, attribute)) => [skill, attribute.id()],
            None => [Trait::DeviceRating.id(); 2],
        };
        let limit = Limit::Matrix(rule.limit, bout.persona.get(rule.limit));
        let pool = Pool::of(self.who, &keys, self.modifier.clone(), Some(limit));
        let mut ready = gather_for_actor(ruling, &pool, Purpose::Test)?;
        if hacker.mode() == Mode::HotSim {
            ready.parts.push(Mode::HotSim.part(HOT_SIM_DICE));
        }
        if hacker.rating(Trait::Silent) > 0 {
            ready.parts.push(Part::new(PartSource::Silent, -COST_OF_SILENCE));
        }
        ready.parts.extend(Part::nonzero(PartSource::Noise, -self.noise));
        let cost = COST_OF_MARKS[self.more_marks.clamp(0, MOST_MARKS - 1) as usize];
        ready.parts.extend(Part::nonzero(PartSource::Marks, cost));
        if self.edge {
            ready.push(ruling)?;
        }
        Ok(ready)
    }

    fn set_up(&self, ruling: &mut Ruling, bout: &Bout) -> Result<ReadyTest, Refusal> {
        let held = ruling.game.shadowrun.matrix.marks(self.who, self.target);
        if held < bout.rule.marks {
            ruling.warn(self.who, Warning::TooFewMarks { held, needed: bout.rule.marks });
        }
        Ok(ReadyTest {
            kind: bout.kind.clone().into(),
            ready: self.pool(ruling, bout)?,
            other: Some(self.target),
            obstacle: bout.obstacle(&ruling.game)?,
        })
    }

    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let bout = self.bout(ruling)?;
        come_into_the_open(ruling, self.who)?;
        // What lies in wait is found by looking only if the look succeeds.
        if !bout.is_a_look() {
            come_into_the_open(ruling, self.target)?;
        }
        let verdict = self.set_up(ruling, &bout)?.resolve(ruling)?;
        if bout.is_watched() {
            overwatch::add(ruling, self.who, verdict.hits.counted - verdict.margin)?;
        }
        if verdict.outcome == Outcome::Success {
            come_into_the_open(ruling, self.target)?;
            return self.succeed(ruling, &bout, verdict.margin);
        }
        match bout.rule.limit {
            MatrixAttribute::Attack => harm::backfire(ruling, self.who, -verdict.margin)?,
            MatrixAttribute::Sleaze => mark(ruling, self.target, self.who, 1),
            MatrixAttribute::DataProcessing | MatrixAttribute::Firewall => {}
        }
        Ok(())
    }

    fn succeed(&self, ruling: &mut Ruling, bout: &Bout, net_hits: i32) -> Result<(), Refusal> {
        let Self { who, target, .. } = *self;
        let matrix = &ruling.game.shadowrun.matrix;
        // The GM may let a hacker off the marks. IC is a program, and does nothing without them.
        if bout.rule.pool.is_none() && matrix.marks(who, target) < bout.rule.marks {
            return Ok(());
        }
        match bout.rule.does {
            Does::Nothing => {}
            Does::Marks => mark(ruling, who, target, 1 + self.more_marks),
            Does::Erases => {
                ruling.emit(Event::Marks { who: matrix.holder(target), on: who, count: 0 });
            }
            Does::Reboots => link::reboot(ruling, target)?,
            Does::Snares if link::is_locked(&bout.target) => mark(ruling, who, target, 1),
            Does::Snares => link::lock(ruling, target, who),
            Does::Damage | Does::Biofeedback { .. } => bout.strike(ruling, net_hits)?,
        }
        Ok(())
    }

    pub(super) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let bout = self.bout(ruling)?;
        let test = self.set_up(ruling, &bout)?;
        let overwatch = match &test.obstacle {
            Obstacle::Active(defence) if bout.is_watched() => {
                Some(mean(&(0..).zip(chances::counted(defence)?).collect()))
            }
            Obstacle::Active(_) | Obstacle::Threshold(_) | Obstacle::Passive => None,
        };
        let mut odds = test.odds(ruling.game.shadowrun.house)?;
        let backlash = match bout.rule.limit {
            MatrixAttribute::Attack => {
                let lost_by = odds.spread.range(..0).map(|(&net, &chance)| (-net, chance));
                let fails = (1.0 - odds.success).max(f64::MIN_POSITIVE);
                Some(Backlash::Boxes(mean(&lost_by.collect()) / fails))
            }
            MatrixAttribute::Sleaze => Some(Backlash::Mark),
            MatrixAttribute::DataProcessing | MatrixAttribute::Firewall => None,
        };
        odds.hack = Some(HackOdds { backlash, overwatch });
        if !matches!(bout.rule.does, Does::Damage | Does::Biofeedback { .. }) {
            return Ok(odds);
        }
        let value = |net_hits| Part::sum(&bout.damage(&ruling.game, net_hits));
        let threats: Vec<_> =
            odds.spread.range(1..).map(|(&net, &chance)| (value(net), chance)).collect();
        Ok(odds.with_damage(harm::odds(&ruling.game, &bout.target, &threats)?))
    }
}

impl Bout {
    fn is_a_look(&self) -> bool {
        self.kind == RollKind::Hack(MatrixAction::Perceive)
    }

    /// Hosts, their IC and the licensed are the law, and have no Overwatch.
    fn is_watched(&self) -> bool {
        self.rule.limit.is_illegal()
            && self.hacker.sheet.has_a_body()
            && self.hacker.rating(Trait::Licensed) == 0
    }

    fn obstacle(&self, game: &Game) -> Result<Obstacle, Refusal> {
        if self.is_a_look() && self.target.rating(Trait::Silent) == 0 {
            return Ok(Obstacle::Threshold(1));
        }
        let (attribute, of_the_persona) = self.rule.against;
        let pool = Pool::of(self.target.id, &[attribute.id()], Modifier::default(), None);
        let mut ready = ReadyPool { limit: None, ..pool.gather(game, Purpose::Defence)? };
        ready.parts.insert(1, Persona::needed(&self.target)?.part(of_the_persona));
        Ok(Obstacle::Active(ready))
    }

    fn damage(&self, game: &Game, net_hits: i32) -> Vec<Part> {
        let marks = game.shadowrun.matrix.marks(self.hacker.id, self.target.id);
        let mut parts = vec![
            self.persona.part(MatrixAttribute::Attack),
            Part::new(PartSource::NetHits, net_hits),
        ];
        parts.extend(Part::nonzero(PartSource::Marks, DAMAGE_FOR_A_MARK * marks));
        parts
    }

    /// A deck that is bricked dumps its user last, so the biofeedback still finds them in VR.
    fn strike(&self, ruling: &mut Ruling, net_hits: i32) -> Result<(), Refusal> {
        let who = self.target.id;
        let parts = self.damage(&ruling.game, net_hits);
        let value = Part::sum(&parts);
        let boxes = harm::resist(ruling, who, parts)?;
        if let Does::Biofeedback { locks, is_always_stun } = self.rule.does {
            if boxes > 0 {
                harm::biofeedback(ruling, who, RollKind::Biofeedback, value, is_always_stun)?;
            }
            if locks {
                link::lock(ruling, who, self.hacker.id);
            }
        }
        harm::conclude(ruling, who)
    }
}
