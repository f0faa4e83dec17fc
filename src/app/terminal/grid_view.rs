//! How grids are written: drawn in a frame, or in words for a screen reader.

use std::io::{self, Write};

use tic_tac_toe::grid::{Style, print_grid};
use tic_tac_toe::{Cell, Grid, Square};

/// Text to show in free cells. In a frame there is room for three characters.
pub type Notes = [(Square, String)];

#[derive(Clone, Copy)]
pub enum GridView {
    Drawn(Style),
    InWords,
}

impl GridView {
    pub fn write(self, grid: &Grid, notes: &Notes, out: &mut impl Write) -> io::Result<()> {
        let note = |square| Some(notes.iter().find(|(at, _)| *at == square)?.1.as_str());
        match self {
            Self::Drawn(style) if notes.is_empty() => print_grid(grid, out, style)?,
            Self::Drawn(style) => {
                // The frame is `print_grid`'s own. Its blank cells come in reading order.
                let mut frame = Vec::new();
                print_grid(grid, &mut frame, style)?;
                let mut squares = Square::all().into_iter();
                for piece in String::from_utf8_lossy(&frame).split("   |") {
                    write!(out, "{piece}")?;
                    if let Some(square) = squares.find(|it| it.cell(grid) == Cell::Blank) {
                        write!(out, "{:^3}|", note(square).unwrap_or(""))?;
                    }
                }
            }
            Self::InWords => {
                let words = Square::all().map(|square| match square.cell(grid) {
                    Cell::X => "x",
                    Cell::O => "o",
                    Cell::Blank => note(square).unwrap_or("blank"),
                });
                for (number, row) in (1..).zip(words.chunks(3)) {
                    writeln!(out, "Row {number}: {}.", row.join(", "))?;
                }
            }
        }
        Ok(())
    }
}
