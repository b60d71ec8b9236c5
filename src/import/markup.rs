//! Takes the dress off a page: Markdown, wiki, HTML and forum marks. What is left of a table is its cells.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::rules::text::clean;

/// A line of a page, or a row of a table.
#[derive(Debug, Clone, Default)]
pub struct Line {
    /// Where the line starts in the file, from 1.
    pub number: usize,
    /// A line that is in no table has one cell, and a gap between paragraphs has none.
    pub cells: Vec<String>,
    pub is_heading: bool,
    /// The line had a bullet, so it does not run on from the one above.
    pub is_an_item: bool,
}

impl Line {
    pub fn text(&self) -> String {
        self.joined(" ")
    }

    pub fn joined(&self, separator: &str) -> String {
        let filled: Vec<_> =
            self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        filled.join(separator)
    }

    pub fn is_a_gap(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

/// Marks within a line, and what each becomes. They are replaced in this order.
const MARKS: [(&str, &str); 11] = [
    (r"\[\[(?:[^\[\]|]*\\?\|)?([^\[\]|]*)\]\]", "$1"),
    (r"\[([^\[\]]*)\]\((?:[a-z]+://|[#/]|[^()]*\.md)[^()]*\)", "$1"),
    (r"(?i)<br\s*/?>", "; "),
    (r"(?i)</t[dh]>|\[/t[dh]\]|\|\|~?|!!| [·•] ", "|"),
    (r"(?i)</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>|<!--.*?-->|\[![a-z]+\][+-]?", ""),
    (
        r"(?i)\[/?(?:[biu*]|size|color|font|center|list|table|t[rdh]|quote|spoiler|h\d)(?:=[^\]]*)?\]",
        "",
    ),
    (r#"[a-z]+="[^"]*"\s*\|?"#, ""),
    (r"\bF\s*\*\s*(\d)", "Fx$1"),
    (r"[*`\\]|''+|__|\{\{|\}\}", ""),
    (r"&nbsp;", " "),
    (r"&(?:[mn]dash|minus);", "-"),
];

fn without_marks(line: &str) -> String {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| MARKS.map(|(mark, _)| pattern(mark)).into());
    let mut line = line.to_owned();
    if line.contains(|letter| "[<|!·•=*`\\'_{}&".contains(letter)) {
        for (mark, (_, replacement)) in PATTERNS.iter().zip(MARKS) {
            line = mark.replace_all(&line, replacement).into_owned();
        }
    }
    line.replace("&amp;", "&")
}

/// Compiles one of the importers' own patterns.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the importers' patterns are valid")
}

/// Where a line stands in a table whose rows take several lines, as a wiki's and HTML's do.
#[derive(Clone, Copy, PartialEq)]
enum Table {
    None,
    Wiki,
    HtmlRow,
}

pub fn lines(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = vec![];
    let mut table = Table::None;
    let mut is_row_open = false;
    for (number, raw) in (1..).zip(text.lines()) {
        let raw = raw.trim_matches(' ');
        if raw.starts_with("{|")
            || table == Table::Wiki && (raw.starts_with("|-") || raw.starts_with("|}"))
        {
            table = if raw.starts_with("|}") { Table::None } else { Table::Wiki };
            is_row_open = false;
            continue;
        }
        if raw.contains("<tr") {
            (table, is_row_open) = (Table::HtmlRow, false);
        }
        if let Some(mut line) = undressed(number, raw, table) {
            match lines.last_mut() {
                Some(row) if is_row_open => row.cells.append(&mut line.cells),
                Some(_) | None => lines.push(line),
            }
            is_row_open = table != Table::None && !raw.starts_with("|+");
        }
        if raw.contains("</tr>") {
            (table, is_row_open) = (Table::None, false);
        }
    }
    lines
}

/// `None` for a line that is nothing but dress, and parts no paragraphs.
fn undressed(number: usize, raw: &str, table: Table) -> Option<Line> {
    static HEADING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)^[> ]*(?:#|=+[^=]|\|\+|[<\[]h\d)"));
    static BULLET: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^[>\s]*(?:[-+]\s+([^\d\s-])|[•◦▪·]|\. \. |\*+\s|<li>|\[\*\])"));
    let is_a_rule = raw.len() > 2 && raw.chars().all(|letter| "|-–—=_*:+ ".contains(letter));
    if is_a_rule && raw.contains('|') && raw.contains('-') || raw.starts_with("```") {
        return None;
    }
    let is_heading = HEADING.is_match(raw);
    let text = without_marks(&BULLET.replace(raw, "$1"));
    let mut text = text.trim_start_matches(['#', '>', ';', ':', ' ']).trim_end_matches(' ');
    if is_heading {
        text = text.trim_start_matches("|+").trim_matches(['=', '#', ' ']);
    }
    if text.trim().is_empty() && (table != Table::None || raw.contains("<t") || raw.contains("</t"))
    {
        return None;
    }
    // DokuWiki parts the cells of a header with `^`, and MediaWiki starts one with `!`.
    let separators: &[char] = if text.starts_with('^') { &['|', '^'] } else { &['|', '\t'] };
    let text = text.strip_prefix(['|', '^', '!']).unwrap_or(text);
    let text = text.strip_suffix(separators).unwrap_or(text);
    let cell = |cell: &str| {
        let cell = clean(cell);
        cell.split_whitespace().map(|word| word.trim_matches('_')).collect::<Vec<_>>().join(" ")
    };
    let cells = if is_a_rule { vec![] } else { text.split(separators).map(cell).collect() };
    Some(Line { number, cells, is_heading, is_an_item: BULLET.is_match(raw) })
}

#[cfg(test)]
mod tests {
    use super::lines;

    fn plain(text: &str) -> Vec<String> {
        lines(text).iter().map(|line| line.joined("/")).collect()
    }

    #[test]
    fn a_table_is_the_same_in_every_dress() {
        for table in [
            "| B | A |\n|:-:|---|\n| **3** | 4 |",
            "{| class=\"wikitable\"\n! B !! A\n|-\n| 3\n| style=\"x\" | 4\n|}",
            "^ B ^ A ^\n| 3 | 4 |",
            "<table>\n<tr><th>B</th><th>A</th></tr>\n<tr>\n<td>3</td>\n<td>4</td>\n</tr>\n</table>",
            "B\tA\n3\t4",
        ] {
            assert_eq!(plain(table), ["B/A", "3/4"], "{table}");
        }
    }

    #[test]
    fn links_bullets_and_emphasis_leave_their_words() {
        let text = "== [[NPC|Rex]] ==\n* '''Armor:''' [vest](gear.md) [9]\n- [b]CM[/b] 10";
        assert_eq!(plain(text), ["Rex", "Armor: vest [9]", "CM 10"]);
    }
}
