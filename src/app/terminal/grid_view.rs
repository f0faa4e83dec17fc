//! How grids are written: drawn in a frame, or in words for a screen reader.

use std::io::{self, Write};

use tic_tac_toe::grid::{Style, print_grid};
use tic_tac_toe::{Cell, Grid, Square};

/// Text to show in a free cell. In a frame there is room for three characters.
pub struct Note {
    pub square: Square,
    pub text: String,
}

#[derive(Clone, Copy)]
pub enum GridView {
    Drawn(Style),
    InWords,
}

impl GridView {
    pub fn write(self, grid: &Grid, notes: &[Note], out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Drawn(style) if notes.is_empty() => print_grid(grid, out, style),
            Self::Drawn(style) => draw_with_notes(grid, notes, out, style),
            Self::InWords => write_in_words(grid, notes, out),
        }
    }
}

/// The frame is `print_grid`'s own. It is cut at each blank cell, and they come in reading order.
fn draw_with_notes(
    grid: &Grid,
    notes: &[Note],
    out: &mut impl Write,
    style: Style,
) -> io::Result<()> {
    let mut frame = Vec::new();
    print_grid(grid, &mut frame, style)?;
    let frame = String::from_utf8_lossy(&frame);
    let mut pieces = frame.split("   |");
    for square in Square::all() {
        if square.cell(grid) == Cell::Blank {
            let before = pieces.next().unwrap_or("");
            let note = note_on(square, notes).unwrap_or("");
            write!(out, "{before}{note:^3}|")?;
        }
    }
    write!(out, "{}", pieces.next().unwrap_or(""))
}

fn write_in_words(grid: &Grid, notes: &[Note], out: &mut impl Write) -> io::Result<()> {
    let words = Square::all().map(|square| match square.cell(grid) {
        Cell::X => "x",
        Cell::O => "o",
        Cell::Blank => note_on(square, notes).unwrap_or("blank"),
    });
    for (row_num, row) in words.chunks(3).enumerate() {
        writeln!(out, "Row {}: {}.", row_num + 1, row.join(", "))?;
    }
    Ok(())
}

fn note_on(square: Square, notes: &[Note]) -> Option<&str> {
    let note = notes.iter().find(|note| note.square == square)?;
    Some(&note.text)
}
