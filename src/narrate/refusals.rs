//! Why not, and what to do about it.

use super::{Lang, fudge, glossary, say, shadowrun};
use crate::rules::{DiceKind, OfSystem, Refusal, SizeLimit, max};

impl Lang {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::DiceNeeded(_) => say!(self, "no-dice"),
            Refusal::WrongDiceCount { needed, given } => say!(self, "no-dice-count", needed, given),
            Refusal::ImpossibleDice(shape) => {
                let count = shape.count();
                let (_, high) = shape.faces();
                match shape {
                    DiceKind::Fudge { .. } => say!(self, "no-dice-fudge", count),
                    DiceKind::Pool { .. } => say!(self, "no-dice-pool", count),
                    DiceKind::Sum { .. } => {
                        say!(self, "no-dice-sum", count, high, most = count * high)
                    }
                }
            }
            Refusal::TooLarge(limit) => self.size_limit(*limit),
            Refusal::OutOfRange { key, low, high } => say!(self, "no-range", key, low, high),
            Refusal::Gone => say!(self, "no-gone"),
            Refusal::OtherSystem => say!(self, "no-other-system"),
            Refusal::NameTaken(who) => say!(self, "no-name-taken", who),
            Refusal::EmptyName => say!(self, "no-empty-name"),
            Refusal::Dead(who) => say!(self, "no-dead", who),
            Refusal::Themselves(who) => say!(self, "no-themselves", who),
            Refusal::Offstage(who) => say!(self, "no-offstage", who),
            Refusal::OnStageAlready(who) => say!(self, "no-on-stage-already", who),
            Refusal::NoFight => say!(self, "no-fight"),
            Refusal::InFight => say!(self, "no-in-fight"),
            Refusal::NobodyToFight => say!(self, "no-nobody-to-fight"),
            Refusal::NobodyAble => say!(self, "no-nobody-able"),
            Refusal::NoTargetStanding => say!(self, "no-target-standing"),
            Refusal::NobodyFallen => say!(self, "no-nobody-fallen"),
            Refusal::NobodysTurn => say!(self, "no-nobodys-turn"),
            Refusal::NotFighting(who) => say!(self, "no-not-fighting", who),
            Refusal::AlreadyFighting(who) => say!(self, "no-already-fighting", who),
            Refusal::Field(refusal) => self.field_refusal(refusal),
            Refusal::Care(refusal) => self.care_refusal(refusal),
            Refusal::Ledger(refusal) => self.ledger_refusal(refusal),
            Refusal::OnTheSheetAlready(name) => say!(self, "no-second-of-a-name", name),
            Refusal::NoSuchDate => say!(self, "no-such-date"),
            Refusal::Past => say!(self, "no-past"),
            Refusal::NothingDue => say!(self, "no-nothing-due"),
            Refusal::BadRule { rule } => {
                say!(self, "no-bad-rule", rule = glossary::HOUSE_RULES.name(self, rule))
            }
            Refusal::NoSuch { name } => say!(self, "no-such", name),
            Refusal::System(OfSystem::Fudge(own)) => fudge::refusal(self, own),
            Refusal::System(OfSystem::Shadowrun(own)) => shadowrun::refusal(self, own),
            Refusal::NeedsCharacter => say!(self, "no-character"),
            Refusal::NoOdds => say!(self, "no-odds"),
        }
    }

    fn size_limit(self, limit: SizeLimit) -> String {
        match limit {
            SizeLimit::Name => say!(self, "limit-name", limit = max::NAME),
            SizeLimit::Characters => say!(self, "limit-cast", limit = max::CHARACTERS),
            SizeLimit::Note => say!(self, "limit-note", limit = max::NOTE),
            SizeLimit::Sheet => say!(self, "limit-sheet", limit = max::SHEET),
            SizeLimit::Pool => say!(self, "limit-pool", limit = max::POOL),
            SizeLimit::OddsPool => say!(self, "limit-odds-pool", limit = max::ODDS_POOL),
            SizeLimit::OddsSum => say!(self, "limit-odds-sum", limit = max::ODDS_SUM),
            SizeLimit::OddsThreshold => {
                say!(self, "limit-odds-threshold", limit = max::ODDS_THRESHOLD)
            }
            SizeLimit::Number => say!(self, "limit-number", limit = max::NUMBER),
            SizeLimit::Clock => say!(self, "limit-clock", limit = max::YEARS),
            SizeLimit::Dice => say!(self, "limit-dice", limit = max::DICE),
            SizeLimit::Herbs => say!(self, "limit-herbs", limit = max::HERBS),
            SizeLimit::Field => say!(self, "limit-field", limit = i32::from(max::FIELD)),
            SizeLimit::Jobs => say!(self, "limit-jobs", limit = max::JOBS),
            SizeLimit::Amount => say!(self, "limit-amount", limit = self.quantity(max::AMOUNT)),
            SizeLimit::Things => say!(self, "limit-things", limit = max::THINGS),
            SizeLimit::Patients => say!(self, "limit-patients", limit = max::PATIENTS),
            SizeLimit::Events => say!(self, "limit-events", limit = max::EVENTS),
        }
    }
}
