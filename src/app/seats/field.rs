//! The field's part of a page.

use crate::{
    rules::{
        Hex,
        field::{self, Field},
    },
    view::{CharacterRow, Scene},
    web::messages::{Ground, Piece},
};

pub fn ground(field: &Field) -> Ground {
    let letter = |hex| match field.ground(hex) {
        Some(field::Ground::Wall) => '#',
        Some(field::Ground::Rough) => '~',
        Some(field::Ground::Open) | None => '.',
    };
    let row = |row| (1..=field.size.columns).map(|column| letter(Hex { column, row })).collect();
    Ground { rows: (1..=field.size.rows).map(row).collect() }
}

/// Those on their feet come last, since they may be standing over the fallen.
pub fn pieces(scene: &Scene) -> Vec<Piece> {
    let piece = |row: &CharacterRow| {
        let hex = scene.field.as_ref()?.place(row.id)?;
        Some(Piece {
            who: row.arrival,
            name: row.name.to_string(),
            label: row.label_on_the_field(&scene.rows),
            at: (hex.column, hex.row),
            is_a_player: row.pc,
            has_fallen: row.status.is_fallen(),
        })
    };
    let mut pieces: Vec<_> = scene.rows.iter().filter_map(piece).collect();
    pieces.sort_by_key(|piece| (!piece.has_fallen, piece.who));
    pieces
}
