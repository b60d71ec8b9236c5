//! A simulation's answer, as a picture in lines of text.

use unicode_width::UnicodeWidthStr;

use super::{
    Lang, Message, Narrator, TextLine, Tone,
    glossary::{self, Named},
    message, message_id, name_list, say,
};
use crate::{
    rules::{System, TimeSpan, side},
    simulate::{
        Encounter, MOST_FIGHTERS, MOST_FIGHTS, MOST_ROUNDS, Recovery, SimulateError, Simulation,
        Tally,
    },
};

/// The cells of a bar that stands for every fight.
const WHOLE_BAR: f64 = 18.0;
/// The width of a column of shares.
const COLUMN: usize = 11;

struct Table {
    /// Of the names, and then of each column. Empty for a table that needs none.
    headings: Vec<String>,
    /// The column whose shares are drawn as bars.
    drawn: usize,
    rows: Vec<Row>,
}

struct Row {
    name: String,
    shares: Vec<f64>,
    tone: Tone,
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn side_name(lang: Lang, encounter: &Encounter, place: usize) -> &str {
    glossary::SIDES.name(lang, &encounter.sides[place])
}

impl Lang {
    /// "party 4, foes 6".
    pub fn sides_of(self, encounter: &Encounter) -> String {
        let side = |place| {
            format!(
                "{} {}",
                side_name(self, encounter, place),
                encounter
                    .fighters
                    .iter()
                    .filter(|one| one.is_standing && one.side == place)
                    .count()
            )
        };
        (0..encounter.sides.len()).map(side).collect::<Vec<_>>().join(", ")
    }

    /// The names of all the tables are `width` wide, so that their columns line up.
    fn table(self, table: &Table, width: usize) -> Vec<TextLine> {
        let in_columns = |name: &str, cells: &[String]| {
            let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>COLUMN$}")).collect();
            padded(name, width) + &cells.concat()
        };
        let mut lines = vec![];
        if let [title, columns @ ..] = &table.headings[..] {
            let bar = say!(self, "simulation-bar", column = columns[table.drawn]);
            lines.push(TextLine::new(Tone::Note, format!("{}  {bar}", in_columns(title, columns))));
        }
        for Row { name, shares, tone } in &table.rows {
            let cells: Vec<_> = shares.iter().map(|&share| self.percent(share)).collect();
            let bar = "■".repeat((shares[table.drawn] * WHOLE_BAR).round() as usize);
            lines.push(TextLine::new(
                *tone,
                format!("{}  {bar}", in_columns(name, &cells)).trim_end(),
            ));
        }
        lines
    }

    fn winners(self, encounter: &Encounter, tally: &Tally) -> Table {
        let row = |name, count, tone| Row { name, shares: vec![tally.share(count)], tone };
        let mut rows = vec![];
        for (place, &wins) in tally.wins.iter().enumerate() {
            let tone =
                if *encounter.sides[place] == *side::PARTY { Tone::Good } else { Tone::Plain };
            rows.push(row(
                say!(self, "simulation-won-by", side = side_name(self, encounter, place)),
                wins,
                tone,
            ));
        }
        rows.extend(
            (tally.draws > 0).then(|| row(say!(self, "simulation-draw"), tally.draws, Tone::Plain)),
        );
        Table { headings: vec![], drawn: 0, rows }
    }

    /// Of the player characters, or with none of them of the first side.
    fn fates(self, encounter: &Encounter, tally: &Tally) -> Table {
        let has_players = encounter.fighters.iter().any(|fighter| fighter.pc);
        let mut rows = vec![];
        for (fighter, fates) in encounter.fighters.iter().zip(&tally.fates) {
            if fighter.pc || !has_players && fighter.side == 0 {
                let shares =
                    [fates.fallen, fates.dying, fates.dead].map(|count| tally.share(count));
                let tone = if shares[1] + shares[2] >= 0.1 { Tone::Bad } else { Tone::Plain };
                rows.push(Row { name: fighter.name.to_string(), shares: shares.into(), tone });
            }
        }
        let headings = [
            message_id!("simulation-at-the-end"),
            message_id!("simulation-falls"),
            message_id!("simulation-dying"),
            message_id!("simulation-dead"),
        ];
        Table { headings: headings.map(|id| say!(self, id)).into(), drawn: 0, rows }
    }

    /// The encounter that was asked for comes first in `results`.
    fn tuning(self, results: &[(&Encounter, Tally)]) -> Table {
        let asked = results[0].0;
        let mut sorted: Vec<_> = results.iter().collect();
        sorted.sort_by_key(|(encounter, _)| encounter.foe_count());
        let row = |(encounter, tally): &(&Encounter, Tally)| {
            let more = encounter.foe_count() as i32 - asked.foe_count() as i32;
            let foe = asked.commonest_foe();
            let name = match more {
                0 => say!(self, "simulation-as-it-is"),
                1.. => say!(self, "simulation-more", foe, count = more),
                ..0 => say!(self, "simulation-fewer", foe, count = -more),
            };
            let shares = [tally.wins[0], tally.worst.fallen, tally.worst.dying + tally.worst.dead]
                .map(|count| tally.share(count));
            Row {
                name,
                shares: shares.into(),
                tone: if more == 0 { Tone::Good } else { Tone::Plain },
            }
        };
        let headings = [
            message_id!("simulation-tuning"),
            message_id!("simulation-wins"),
            message_id!("simulation-any-falls"),
            message_id!("simulation-any-dying"),
        ];
        Table {
            headings: headings.map(|id| say!(self, id)).into(),
            drawn: 2,
            rows: sorted.into_iter().map(row).collect(),
        }
    }

    fn recovery(self, Recovery { needs_help, takes }: Recovery) -> String {
        let chance = self.percent(needs_help);
        let when = match takes {
            None => return say!(self, "simulation-never-fit"),
            Some((_, TimeSpan(0))) => say!(self, "simulation-at-once"),
            Some((TimeSpan(0), most)) => {
                say!(self, "simulation-within", span = self.range(most, most))
            }
            Some((half, most)) => say!(self, "due-in", span = self.range(half, most)),
        };
        if needs_help > 0.0 {
            say!(self, "simulation-needs-help", chance, when)
        } else {
            say!(self, "simulation-fit", when)
        }
    }
}

impl Narrator {
    /// The results of a simulation so far.
    pub fn simulation(self, simulation: &Simulation) -> Vec<TextLine> {
        let lang = self.lang;
        let results = simulation.results();
        let (encounter, tally) = &results[0];
        let options = simulation.options();
        let fights = if tally.fights == options.fights {
            tally.fights.to_string()
        } else {
            format!("{}/{}", tally.fights, options.fights)
        };
        let tactic = options.tactic.term().name(lang);
        let error = format!("{:.1}", tally.margin_of_error() * 100.0);
        let mut lines = vec![TextLine::new(
            Tone::Plain,
            say!(
                lang,
                "simulation-headline",
                sides = lang.sides_of(encounter),
                fights,
                tactic,
                error
            ),
        )];
        if tally.fights == 0 {
            return lines;
        }
        let mut tables = vec![lang.winners(encounter, tally), lang.fates(encounter, tally)];
        tables.extend((results.len() > 1).then(|| lang.tuning(&results)));
        let names = tables
            .iter()
            .flat_map(|table| table.rows.iter().map(|row| &row.name).chain(table.headings.first()));
        let width = names.map(|name| name.width()).max().unwrap_or(0);
        let off_the_field = encounter.off_the_field();
        if !off_the_field.is_empty() {
            lines.push(TextLine::new(
                Tone::Warning,
                say!(lang, "simulation-off-the-field", names = name_list(&off_the_field)),
            ));
        }
        lines.extend(lang.table(&tables[0], width));
        let mean = format!("{:.1}", tally.mean_rounds());
        lines.push(TextLine::new(
            Tone::Plain,
            say!(lang, "simulation-rounds", mean, most = tally.rounds_of(0.9)),
        ));
        lines.extend(lang.table(&tables[1], width));
        lines.extend(
            tally.recovery().map(|recovery| TextLine::new(Tone::Plain, lang.recovery(recovery))),
        );
        lines.extend(tables.get(2).into_iter().flat_map(|table| lang.table(table, width)));
        let left_out = match self.system {
            System::Fudge => message_id!("simulation-left-out-fudge"),
            System::Shadowrun => message_id!("simulation-left-out-shadowrun"),
        };
        lines.push(TextLine::new(Tone::Detail, say!(lang, left_out, rounds = MOST_ROUNDS)));
        lines
    }
}

impl From<SimulateError> for Message {
    fn from(error: SimulateError) -> Self {
        match error {
            SimulateError::OneSide => message!("no-two-sides"),
            SimulateError::TooManyFighters => {
                message!("no-so-many-fighters", most = MOST_FIGHTERS)
            }
            SimulateError::Count => message!("no-so-many-fights", most = MOST_FIGHTS),
        }
    }
}
