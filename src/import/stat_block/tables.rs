//! Tables, rewritten as lines in which each value follows its own label. After this, nothing else in the
//! reader knows of columns.

use super::{
    figure::{self, DASHES},
    labels::{self, Label},
    weapons,
};
use crate::import::{markup::Line, prose};

/// Fewer attributes than this in a row are no stat block.
pub const FEWEST_ATTRIBUTES: usize = 4;
/// No header has more columns.
const MOST_COLUMNS: usize = 40;

/// The header on this line promises another number of values than follow it.
pub struct Mismatch {
    pub line: usize,
    pub names: usize,
    pub values: usize,
}

/// What a table comes to, and how many lines it took.
type Rewritten = (Vec<Line>, usize);

pub fn rewrite(lines: &[Line]) -> Result<Vec<Line>, Mismatch> {
    let mut rewritten = vec![];
    let mut rest = lines;
    while let Some(first) = rest.first() {
        let table = match in_cells(rest) {
            Some(table) => Some(table),
            None => in_words(rest)?,
        };
        let (lines, count) = table.unwrap_or_else(|| (vec![first.clone()], 1));
        rewritten.extend(lines);
        rest = &rest[count..];
    }
    Ok(rewritten)
}

fn is_an_attribute(name: &str) -> bool {
    labels::alone(name).is_some_and(|found| found.label.is_an_attribute())
}

pub fn names_attributes(header: &[String]) -> bool {
    header.iter().filter(|name| is_an_attribute(name)).count() >= FEWEST_ATTRIBUTES
}

fn is_a_value(word: &str) -> bool {
    figure::is_at_the_start_of(word)
        || !word.is_empty() && word.chars().all(|letter| DASHES.contains(&letter))
}

fn line_of(text: String, like: &Line) -> Line {
    Line { number: like.number, cells: vec![text], ..Line::default() }
}

/// A line for each column that has a value.
fn labelled(header: &[String], values: &[String], row: &Line) -> Vec<Line> {
    let filled = header.iter().zip(values).filter(|(_, value)| !value.is_empty());
    let is_no_dash = |(name, value): &(&String, &String)| {
        is_an_attribute(name) || !value.trim_matches(DASHES).is_empty()
    };
    let line = |(name, value): (&String, &String)| {
        line_of(format!("{}: {value}", name.trim_end_matches(':')), row)
    };
    // The attributes go together, whatever columns stand between them.
    let (attributes, others): (Vec<_>, Vec<_>) =
        filled.filter(is_no_dash).partition(|(name, _)| is_an_attribute(name));
    attributes.into_iter().chain(others).map(line).collect()
}

/// A table whose cells are set apart, by bars or tabs.
fn in_cells(lines: &[Line]) -> Option<Rewritten> {
    let header = &lines[0].cells;
    if !(2..=MOST_COLUMNS).contains(&header.len())
        || header.iter().any(|cell| cell.contains(char::is_numeric))
    {
        return None;
    }
    let is_a_row = |row: &&Line| row.cells.len() == header.len() && !names_attributes(&row.cells);
    let rows = lines[1..].iter().take_while(is_a_row);
    let first = rows.clone().next()?;
    let is_a_figure = |name: &String| {
        labels::alone(name).is_some_and(|found| !found.label.is_a_section())
            || prose::is_among(name, "physical,mental,social,stun")
    };
    let rewrite_each = |rewrite: &dyn Fn(&Line) -> Vec<Line>| {
        Some((rows.clone().flat_map(rewrite).collect(), 1 + rows.clone().count()))
    };
    if names_attributes(header)
        && let Some(column) = name_column(header, first)
    {
        rewrite_each(&|row| character(header, column, row))
    } else if header.iter().any(|name| weapons::is_the_damage_label(name)) {
        rewrite_each(&|row| vec![weapon(header, row)])
    } else if prose::is_among(&header[0], "skill,skills,навык")
        && header[1..].iter().any(|name| skill_column(name).is_some())
    {
        rewrite_each(&|row| vec![skill(header, row)])
    } else if header.iter().filter(|name| is_a_figure(name)).count() >= 2 {
        Some((labelled(header, &first.cells, first), 2))
    } else {
        None
    }
}

/// The column of names, in a table that has a row for each character.
fn name_column(header: &[String], first_row: &Line) -> Option<usize> {
    let by_its_label = header
        .iter()
        .position(|name| labels::alone(name).is_some_and(|found| found.label == Label::Name));
    let first = &first_row.cells[0];
    let is_the_first = labels::alone(&header[0]).is_none()
        && !first.is_empty()
        && !is_a_value(first)
        && !prose::is_among(first, "rating,value,base,значение");
    by_its_label.or(is_the_first.then_some(0))
}

fn character(header: &[String], name_column: usize, row: &Line) -> Vec<Line> {
    let mut values = row.cells.clone();
    let name = std::mem::take(&mut values[name_column]);
    [vec![line_of(format!("Name: {name}"), row)], labelled(header, &values, row)].concat()
}

fn weapon(header: &[String], row: &Line) -> Line {
    let fact = |(name, value): (&String, &String)| {
        if prose::is_among(name, "type,kind,class,category,skill,тип,навык") {
            value.clone()
        } else {
            format!("{name} {value}")
        }
    };
    let filled = header
        .iter()
        .zip(&row.cells)
        .skip(1)
        .filter(|(_, value)| !value.trim_matches(DASHES).is_empty());
    let facts: Vec<_> = filled.map(fact).collect();
    line_of(format!("Weapons: {} [{}]", row.cells[0], facts.join(", ")), row)
}

/// The word that a skill's figure from this column is written after. A rating needs none.
fn skill_column(name: &str) -> Option<&'static str> {
    let is_a_pool = prose::is_among(name, "pool,dice,dice pool,total,пул").then_some("Pool");
    is_a_pool.or(prose::is_among(name, "rating,rank,ranks,rtg,level,уровень,рейтинг").then_some(""))
}

/// What stands in any other column follows the skill as an item of its own, and is named as unused.
fn skill(header: &[String], row: &Line) -> Line {
    let mut figures = vec![row.cells[0].clone()];
    let mut others = vec![];
    for (name, value) in
        header.iter().zip(&row.cells).skip(1).filter(|(_, value)| !value.is_empty())
    {
        match skill_column(name) {
            Some("") => figures.insert(1, value.clone()),
            Some(word) => figures.push(format!("{word} {value}")),
            None => others.push(format!(", ({name} {value})")),
        }
    }
    line_of(format!("Skills: {}{}", figures.join(" "), others.concat()), row)
}

/// A header and its values with only spaces between them, on one line each or on many.
fn in_words(lines: &[Line]) -> Result<Option<Rewritten>, Mismatch> {
    let (header, header_lines) = header_in_words(lines);
    if !names_attributes(&header) {
        return Ok(name_above_its_value(lines));
    }
    let mut text = String::new();
    let mut count = header_lines;
    for line in lines[header_lines..].iter().take(2 * MOST_COLUMNS) {
        let is_complete = values(&text, true).len() >= header.len();
        if is_complete || !values(&line.text(), true).iter().all(|word| is_a_value(word)) {
            break;
        }
        text.extend([" ", &line.text()]);
        count += 1;
    }
    // In `F – 2` the dash may be a minus, or an attribute that is missing.
    let readings = [values(&text, false), values(&text, true)];
    if let Some(values) = readings.iter().find(|values| values.len() == header.len()) {
        return Ok(Some((labelled(&header, values, &lines[0]), count)));
    }
    if text.trim().is_empty() && !header.iter().all(|name| labels::alone(name).is_some()) {
        return Ok(None);
    }
    Err(Mismatch { line: lines[0].number, names: header.len(), values: readings[1].len() })
}

/// The words of the first line, or else of the lines that each hold one attribute's name. Also says how
/// many lines that takes.
fn header_in_words(lines: &[Line]) -> (Vec<String>, usize) {
    let column =
        lines.iter().take(MOST_COLUMNS).map(Line::text).take_while(|text| is_an_attribute(text));
    let column: Vec<_> = column.collect();
    if column.len() > 1 {
        let count = column.len();
        return (column, count);
    }
    let text = lines[0].text();
    let text = prose::after_label(&text, "attributes,атрибуты").unwrap_or(&text);
    let words = text.split([' ', ',', '/']).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(MOST_COLUMNS + 1).map(String::from).collect();
    let is_a_header = words.len() <= MOST_COLUMNS
        && !words.iter().any(|word| word.contains(char::is_numeric) || is_a_value(word));
    (if is_a_header { words } else { vec![] }, 1)
}

/// An attribute's name on one line, and its value on the next.
fn name_above_its_value(lines: &[Line]) -> Option<Rewritten> {
    let [name, value, ..] = lines else { return None };
    let is_a_pair = is_an_attribute(&name.text()) && is_a_value(&value.text());
    is_a_pair.then(|| (labelled(&[name.text()], &[value.text()], name), 2))
}

/// The values in a row, with `3 (4)`, `8 + 1D6` and `(F x 2)` each as one.
fn values(text: &str, subtracts: bool) -> Vec<String> {
    let spaces = prose::outside_brackets(text).filter(|&(_, letter)| letter == ' ');
    let mut values: Vec<String> = vec![];
    for word in prose::cut_at(text, spaces.map(|(at, _)| at)) {
        let is_a_dash = word.trim_matches(DASHES).is_empty();
        let goes_on = |last: &&mut String| {
            let is_augmented = word.starts_with(['(', '[']) && !word.contains('F');
            let is_a_minus = subtracts && is_a_dash && last.ends_with('F');
            let awaits_a_term = last.ends_with(['+', '/'])
                || last.len() > word.len() && last.ends_with(DASHES) && last.starts_with('F');
            is_augmented || is_a_minus || awaits_a_term || word.starts_with(['+', '/'])
        };
        match values.last_mut().filter(goes_on) {
            Some(last) => *last += word,
            None => values.push(word.into()),
        }
    }
    values
}
