//! The start screen, and the questions that come before a game.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, Strip, width, window, wrap},
    footer::draw_prompt,
    hints,
};
use crate::app::{Menu, Preferences};

pub fn draw(canvas: &mut Canvas, screen: Rect, menu: &Menu, preferences: &Preferences) {
    let theme = canvas.theme;
    let (inner, ..) = canvas.frame(
        Rect { height: screen.height.saturating_sub(1), ..screen },
        "Roundkeeper",
        true,
    );
    let inner = inner.inner(ratatui::layout::Margin::new(1, u16::from(inner.height > 12)));
    let mut strips = Strip::rows(inner);
    let error = menu
        .error
        .iter()
        .flat_map(|text| wrap(text, inner.width.into(), 0))
        .map(|row| (row, theme.bad));
    let text = wrap(&menu.text, inner.width.into(), 0)
        .into_iter()
        .map(|row| (row, Style::new()))
        .chain(error)
        .chain([("", Style::new())]);
    let spare = strips.len().saturating_sub(menu.items.len().min(3));
    for ((row, style), mut strip) in text.take(spare).zip(&mut strips) {
        canvas.put(&mut strip, row, style);
    }
    let names = menu.items.iter().map(|(name, _)| width(name)).max().unwrap_or(0).min(40) + 2;
    let first = window(menu.cursor, menu.items.len(), strips.len());
    for ((index, (name, remark)), mut strip) in
        menu.items.iter().enumerate().skip(first).zip(strips)
    {
        let chosen = index == menu.cursor;
        canvas.put(&mut strip, if chosen { "▶ " } else { "  " }, theme.heading);
        if let Some((prompt, _)) = menu.naming.as_ref().filter(|_| chosen) {
            draw_prompt(canvas, strip, prompt);
        } else {
            canvas.put(
                &mut strip.take(names),
                name,
                if chosen { theme.active } else { Style::new() },
            );
            canvas.put(&mut strip, remark, theme.faint);
        }
    }
    if let Some(strip) = Strip::rows(screen).next_back() {
        hints::draw(canvas, strip, &hints::for_menu(menu, preferences));
    }
}
