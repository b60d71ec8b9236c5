//! What a game system must answer. Nothing above `rules` needs to know which one it is asking.

use super::{
    Action, Amount, Change, Character, CharacterId, DerivedTrait, Fatigue, Game, HouseRule,
    JobOutlook, Modifier, Moment, Need, Odds, Outlook, Points, Preset, Refusal, Roll, SettingKind,
    Sheet, SheetRoll, Text, Value, WoundGauge,
    care::Means,
    fudge::Herb,
    ledger::Charge,
    ruling::Ruling,
    shadowrun::{Countdown, Counter},
    time::clock::Timer,
};

/// What a system tells the panes, as neutral rows.
pub trait Facts: SetupFacts + SheetFacts + FightFacts + HealthFacts + TimeFacts {}

/// What the shared rules leave to a system.
pub(super) trait Ruleset:
    Facts
    + SetupRules
    + SheetRules
    + RollRules
    + FightRules
    + MoveRules
    + HealthRules
    + CareRules
    + TimeRules
{
}

/// How a game of this system begins.
pub trait SetupFacts {
    fn house_rule_kinds(&self) -> &'static [(&'static str, SettingKind)];
    fn house_rules(&self, game: &Game) -> Vec<HouseRule>;
    /// The date and time at which a new game begins, if the setting has dates.
    fn default_start(&self) -> Option<&'static str>;
    /// The sets of house rules that the system offers. The start screen picks the first.
    fn presets(&self) -> &'static [Preset];
}

/// What is on a sheet, and what follows from it.
pub trait SheetFacts {
    /// Refuses a value that the trait cannot have.
    fn check_trait(&self, key: &Text, value: Value) -> Result<(), Refusal>;
    /// The weapons that anyone may use.
    fn common_weapons(&self) -> Vec<Text>;
    /// Those that everyone has, whether they are on the sheet or not.
    fn attributes(&self, character: &Character) -> Vec<DerivedTrait>;
    fn rolls(&self, game: &Game, character: &Character) -> Vec<SheetRoll>;
    /// Whether a trait on a sheet is a skill, and not a possession or some other figure.
    fn is_a_skill(&self, sheet: &Sheet, key: &str) -> bool;
    /// What follows from a sheet without being written on it.
    fn derived(&self, game: &Game, who: CharacterId) -> Vec<DerivedTrait>;
}

/// What the initiative pane shows of a fighter.
pub trait FightFacts {
    /// What everyone's score loses after a pass, if the system has passes.
    fn pass_cost(&self) -> Option<i32>;
    /// `None` for someone whose points are not worth a glance.
    fn points(&self, game: &Game, character: &Character) -> Option<Points>;
    /// Rounds, recoil and the like.
    fn counters(&self, game: &Game, character: &Character) -> Vec<Counter>;
    /// `None` where it costs nothing.
    fn fatigue(&self, game: &Game, who: CharacterId) -> Option<Fatigue>;
    /// Those whom a character is fighting hand to hand.
    fn foes(&self, game: &Game, who: CharacterId) -> Vec<CharacterId>;
    /// The one of those whom the character has chosen.
    fn target(&self, game: &Game, who: CharacterId) -> Option<CharacterId>;
}

/// How hurt someone is, and what could be done for them.
pub trait HealthFacts {
    fn gauges(&self, game: &Game, who: CharacterId) -> Vec<WoundGauge>;
    fn outlook(&self, game: &Game, who: CharacterId) -> Outlook;
    /// What a healer's roll must meet, if the character needs one. With the patient's hardship, it
    /// holds all that the odds depend on, but for the healer and the herb.
    fn roll_needed(&self, game: &Game, who: CharacterId) -> Option<Need>;
    /// What is added to any healer's roll on this patient, whatever their wounds.
    fn hardship(&self, patient: &Character) -> i32;
    /// Whether an effect with this label is a maimed limb.
    fn is_a_limb(&self, label: &str) -> bool;
    /// What there is to treat wounds with.
    fn herbs<'g>(&self, game: &'g Game) -> &'g [Herb];
}

/// What runs on the clock, besides wounds and effects.
pub trait TimeFacts {
    /// The jobs that are running.
    fn jobs(&self, game: &Game) -> Vec<JobOutlook>;
    fn countdowns(&self, game: &Game) -> Vec<Countdown>;
}

/// Changing the house rules.
pub(super) trait SetupRules {
    /// Records a house rule, if it is one of this system's and well set.
    fn set_house_rule(&self, game: &mut Game, rule: &HouseRule) -> bool;
    /// The house rules of its preset that is not the table's.
    fn other_preset(&self) -> Vec<HouseRule>;
}

/// Reading traits, and following a change to a sheet or its effects.
pub(super) trait SheetRules {
    /// The id of the built-in trait that an old log may have stored in this spelling.
    fn trait_id(&self, key: &str) -> Option<&'static str>;
    /// What a trait counts as when it is not on the sheet.
    fn unset(&self, sheet: &Sheet, key: &str) -> i32;
    /// Traits that record play, and so outlive the loading of a new sheet.
    fn running_traits(&self) -> &'static [&'static str];
    /// The GM has given a character this, with `add` or `set`.
    fn trait_changed(&self, ruling: &mut Ruling, who: CharacterId, change: &Change);
    /// The effects on a character have changed, because of the one with this label.
    fn effects_changed(
        &self,
        ruling: &mut Ruling,
        before: &Character,
        label: &Text,
    ) -> Result<(), Refusal>;
}

/// Rolls that several make.
pub(super) trait RollRules {
    /// Each of these rolls is made in turn, and last that of the opponent whom they share.
    fn roll_against_one(&self, ruling: &mut Ruling, rolls: &[&Action]) -> Result<(), Refusal>;
}

/// Initiative and surprise.
pub(super) trait FightRules {
    fn initiative(&self, ruling: &mut Ruling, who: CharacterId) -> Result<Roll, Refusal>;
    /// What breaks a tie in initiative; the higher goes first.
    fn precedence(&self, character: &Character) -> [i32; 3];
    /// Catches someone in a fight by surprise, or tests whether they are.
    fn surprise(
        &self,
        ruling: &mut Ruling,
        who: CharacterId,
        modifier: &Modifier,
    ) -> Result<(), Refusal>;
    /// The odds of not being caught.
    fn surprise_odds(
        &self,
        ruling: &mut Ruling,
        who: CharacterId,
        modifier: &Modifier,
    ) -> Result<Odds, Refusal>;
    /// Whether someone who is on their feet must let their turns go by all the same.
    fn has_no_turns(&self, game: &Game, who: CharacterId) -> bool;
}

/// Moving on the field.
pub(super) trait MoveRules {
    /// What it costs someone to enter a hex of open ground.
    fn step_cost(&self, character: &Character) -> i32;
    /// How many hexes away they can strike.
    fn reach(&self, character: &Character) -> i32;
    /// The most that a move can cost them now with no ill effect, if that is counted.
    fn allowance(&self, game: &Game, who: CharacterId) -> Option<i32>;
    fn pay_for_a_move(
        &self,
        ruling: &mut Ruling,
        who: CharacterId,
        cost: i32,
    ) -> Result<(), Refusal>;
}

/// Damage, healing and treatment.
pub(super) trait HealthRules {
    fn damage(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal>;
    fn heal(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal>;
    fn treatment(&self, patient: CharacterId, healer: CharacterId, herb: Option<Text>) -> Action;
    fn set_alive(&self, ruling: &mut Ruling, who: CharacterId, alive: bool) -> Result<(), Refusal>;
}

/// The tries of standing care. A try must put off the next one, or end the need of it.
pub(super) trait CareRules {
    /// When a patient who is hurt is next due a try, whoever might make it.
    fn try_due(&self, game: &Game, patient: &Character) -> Option<Moment>;
    /// The try that is due, if anyone can make it.
    fn try_now(&self, game: &Game, patient: &Character, carer: Carer) -> Option<Action>;
    /// `None` in a system that has no hospitals.
    fn hospital_fee(&self) -> Option<Charge>;
}

#[derive(Clone, Copy)]
pub(super) enum Carer<'a> {
    Friends(&'a Means),
    Doctor,
}

/// What happens as turns and time go by.
pub(super) trait TimeRules {
    fn on(&self, ruling: &mut Ruling, hook: Hook) -> Result<(), Refusal>;
    /// When one of a character's timers next needs the clock.
    fn due(&self, game: &Game, who: CharacterId, timer: Timer) -> Option<Moment>;
    /// Runs what [`Ruleset::due`] announced.
    fn settle(&self, ruling: &mut Ruling, who: CharacterId, timer: Timer) -> Result<(), Refusal>;
}

/// A moment of the shared rules at which a system may have something to do.
#[derive(Debug, Clone, Copy)]
pub enum Hook {
    /// The character is in the game, and not yet in any fight.
    Added(CharacterId),
    /// Takes part in the present round for the first time.
    Joined(CharacterId),
    Left(CharacterId),
    RoundBegan,
    TurnBegan(CharacterId),
    TurnEnded(CharacterId),
    FightEnding,
    TimePassing,
    SheetChanged(CharacterId),
    Removing(CharacterId),
}
