//! The state of a fight. The turn belongs to a character, never to a position in a list.

pub mod surprise;
pub mod together;
pub mod turn_mark;
pub mod turns;

use super::{CharacterId, Event, field};

#[derive(Debug, Clone, PartialEq)]
pub struct Fight {
    pub round: i32,
    pub pass: i32,
    pub turn: Option<CharacterId>,
    /// Until someone in sight has had a turn in this round, players are still calling their numbers.
    pub(super) opening: bool,
    /// In the order of their ids.
    pub combatants: Vec<Combatant>,
    /// Those who left during this pass, so that someone who rejoins does not act twice in it.
    pub(super) departed: Vec<Combatant>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Combatant {
    pub who: CharacterId,
    pub score: i32,
    pub readiness: Readiness,
    pub seized: bool,
    /// Action points, since their turn last began.
    pub spent: i32,
    /// The round in which it did.
    pub(super) began_in: i32,
    /// The cost of their moves in this round.
    pub moved: i32,
    /// Whom they last attacked.
    pub attacked: Option<CharacterId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    Waiting,
    Acted,
}

impl Fight {
    pub(super) fn new() -> Self {
        Self { round: 1, pass: 1, turn: None, opening: true, combatants: vec![], departed: vec![] }
    }

    fn place(&self, who: CharacterId) -> Result<usize, usize> {
        self.combatants.binary_search_by_key(&who, |combatant| combatant.who)
    }

    pub fn combatant(&self, who: CharacterId) -> Option<&Combatant> {
        self.place(who).ok().map(|index| &self.combatants[index])
    }

    pub(super) fn participants(&self) -> Vec<CharacterId> {
        self.combatants.iter().map(|combatant| combatant.who).collect()
    }

    fn change(&mut self, who: Option<CharacterId>, change: impl FnOnce(&mut Combatant)) {
        if let Some(Ok(index)) = who.map(|who| self.place(who)) {
            change(&mut self.combatants[index]);
        }
    }

    fn begin_pass(&mut self, pass: i32, cost: i32) {
        self.pass = pass;
        self.departed.clear();
        for combatant in &mut self.combatants {
            combatant.score = combatant.score.saturating_sub(cost);
            combatant.readiness = Readiness::Ready;
        }
    }

    #[expect(clippy::too_many_lines, reason = "it lists every event that a fight ignores")]
    pub(super) fn apply(&mut self, event: &Event) {
        match *event {
            Event::Scored { who, score, .. } => match self.place(who) {
                Ok(index) => self.combatants[index].score = score,
                Err(index) => {
                    let before = self.departed.iter().rfind(|combatant| combatant.who == who);
                    let newcomer = Combatant {
                        who,
                        score,
                        readiness: Readiness::Ready,
                        seized: false,
                        spent: 0,
                        began_in: 0,
                        moved: 0,
                        attacked: None,
                    };
                    let back = before.map(|before| Combatant { score, seized: false, ..*before });
                    self.combatants.insert(index, back.unwrap_or(newcomer));
                }
            },
            Event::Seized(who) => self.change(Some(who), |combatant| combatant.seized = true),
            Event::Left(who) | Event::Removed(who) => {
                if let Ok(index) = self.place(who) {
                    self.departed.push(self.combatants.remove(index));
                }
                self.turn = self.turn.filter(|&active| active != who);
            }
            Event::Turn(who) => {
                self.turn = who;
                let round = self.round;
                self.change(who, |combatant| {
                    // A turn that was delayed goes on with the points that it had.
                    if std::mem::replace(&mut combatant.began_in, round) != round {
                        combatant.spent = 0;
                    }
                    if combatant.readiness == Readiness::Acted {
                        combatant.readiness = Readiness::Ready;
                    }
                });
            }
            Event::Acted(who) => {
                self.change(who, |combatant| combatant.readiness = Readiness::Acted);
            }
            Event::Delayed(who) => {
                self.change(Some(who), |combatant| combatant.readiness = Readiness::Waiting);
            }
            Event::Contest(ref contest) => {
                if contest.kind.role().is_a_blow() && contest.other.is_some() {
                    self.change(contest.actor, |combatant| combatant.attacked = contest.other);
                }
            }
            Event::Spent { who, points, .. } => {
                self.change(Some(who), |combatant| {
                    combatant.spent = combatant.spent.saturating_add(points);
                });
            }
            Event::Field(field::Event::Moved { who, cost, .. }) => {
                self.change(Some(who), |combatant| {
                    combatant.moved = combatant.moved.saturating_add(cost);
                });
            }
            Event::Pass { pass, cost } => self.begin_pass(pass, cost),
            Event::Round(round) => {
                self.round = round;
                self.opening = true;
                self.begin_pass(1, 0);
                for combatant in &mut self.combatants {
                    combatant.seized = false;
                    combatant.moved = 0;
                }
            }
            Event::Added { .. }
            | Event::Template(_)
            | Event::Rewritten { .. }
            | Event::Renamed { .. }
            | Event::Pc { .. }
            | Event::Hidden { .. }
            | Event::LiesInWait(_)
            | Event::Side { .. }
            | Event::Trait { .. }
            | Event::Armed { .. }
            | Event::FightBegan
            | Event::FightEnded { .. }
            | Event::Damage(_)
            | Event::Condition { .. }
            | Event::Effect { .. }
            | Event::EffectEnded { .. }
            | Event::Waited(_)
            | Event::Clock(_)
            | Event::Reminder(_)
            | Event::Forgotten(_)
            | Event::Calendar(_)
            | Event::Today(_)
            | Event::Reminded(_)
            | Event::Note(_)
            | Event::Titled(_)
            | Event::Noted { .. }
            | Event::Bonus { .. }
            | Event::Heard(_)
            | Event::Erased { .. }
            | Event::Relabelled { .. }
            | Event::Rule(_)
            | Event::Warning { .. }
            | Event::Field(_)
            | Event::Ledger(_)
            | Event::Care(_)
            | Event::Stage(_)
            | Event::Fudge(_)
            | Event::Shadowrun(_) => {}
        }
    }
}
