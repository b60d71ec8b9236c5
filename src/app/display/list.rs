//! A list to pick from, as the palette and the menus of a game show it.

#[derive(Debug, Clone, Default, PartialEq)]
pub struct List {
    pub title: String,
    /// Stands above the rows.
    pub preface: String,
    pub rows: Vec<ListRow>,
    pub cursor: Option<usize>,
    /// Stands in the bottom edge.
    pub example: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ListRow {
    pub name: String,
    pub meaning: String,
    /// The hotkey that does the same.
    pub key: String,
    /// Why it may be wanted now.
    pub remark: String,
}

impl ListRow {
    pub fn new(name: impl Into<String>, meaning: String) -> Self {
        Self { name: name.into(), meaning, ..Self::default() }
    }
}
