//! How large anything in a game may grow. Past one of these the answer is a quick refusal.

/// Characters in a name or label.
pub const NAME: usize = 64;
/// Characters in a game, and templates.
pub const CHARACTERS: usize = 1_000;
/// Traits on one sheet, and weapons, and notes.
pub const SHEET: usize = 1_000;
/// Characters in one note on a sheet.
pub const NOTE: usize = 4_000;
/// Dice in one throw.
pub const POOL: i32 = 1_000;
/// Dice in a pool whose odds are wanted.
pub const ODDS_POOL: i32 = 200;
/// Faces on all the plain dice whose odds are wanted.
pub const ODDS_SUM: i32 = 2_000;
/// Hits that an extended test may need, for its odds to be worked out.
pub const ODDS_THRESHOLD: i32 = 1_000;
/// The size of any number, either side of zero.
pub const NUMBER: i32 = 1_000_000;
/// Years on the game clock.
pub const YEARS: i64 = 1_000;
/// Events from one command.
pub const EVENTS: usize = 100_000;
/// Dice in all the throws of one command.
pub const DICE: i32 = 1_000_000;
/// Kinds of herb.
pub const HERBS: usize = 1_000;
/// Jobs that are running at once.
pub const JOBS: usize = 1_000;
/// Months in a calendar, weekdays, and moons.
pub const CALENDAR: usize = 100;
/// Columns of a field, and rows.
pub const FIELD: u8 = 200;
/// How much of one thing a character has, or is given or pays at once.
pub const AMOUNT: i64 = 1_000_000_000_000;
/// Kinds of thing that a character has, and upkeeps.
pub const THINGS: usize = 100;
/// Patients in a prognosis.
pub const PATIENTS: usize = 100;
