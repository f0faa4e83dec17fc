//! How grids are written: drawn in a frame, or in words for a screen reader.

use std::io::{self, Write};

use tic_tac_toe::grid::{Style, print_grid};
use tic_tac_toe::{Cell, Grid, Mark, Prospect, Square};

/// Each free square in reading order, with what the mover gets there.
pub type Map = [(Square, Prospect)];

#[derive(Clone, Copy)]
pub enum GridView {
    Drawn(Style),
    InWords,
}

impl GridView {
    pub fn write_grid(self, grid: &Grid, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Drawn(style) => print_grid(grid, out, style),
            Self::InWords => write_words(grid, &[], out),
        }
    }

    /// The grid with the map in its free cells, then a key.
    pub fn write_map(
        self,
        grid: &Grid,
        mover: Mark,
        map: &Map,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Self::Drawn(style) = self else {
            write_words(grid, map, out)?;
            return writeln!(
                out,
                "\nThat is what {mover} gets in each free cell if both then play their best."
            );
        };
        // The frame is `print_grid`'s own. Its blank cells come in reading order, as the map's do.
        let mut frame = Vec::new();
        print_grid(grid, &mut frame, style)?;
        let mut text = String::from_utf8_lossy(&frame).into_owned();
        for (_, prospect) in map {
            let cell = match prospect {
                Prospect::Win => " W |",
                Prospect::Draw => " D |",
                Prospect::Loss => " L |",
            };
            text = text.replacen("   |", cell, 1);
        }
        let key = "W wins, D draws, L loses";
        writeln!(
            out,
            "{text}\nIf {mover} plays there and both then play their best: {key}."
        )
    }
}

fn write_words(grid: &Grid, map: &Map, out: &mut impl Write) -> io::Result<()> {
    let words = Square::all().map(|square| {
        match (square.cell(grid), map.iter().find(|(at, _)| *at == square)) {
            (Cell::X, _) => "x",
            (Cell::O, _) => "o",
            (Cell::Blank, None) => "blank",
            (Cell::Blank, Some((_, Prospect::Win))) => "win",
            (Cell::Blank, Some((_, Prospect::Draw))) => "draw",
            (Cell::Blank, Some((_, Prospect::Loss))) => "loss",
        }
    });
    for (number, row) in (1..).zip(words.chunks(3)) {
        writeln!(out, "Row {number}: {}.", row.join(", "))?;
    }
    Ok(())
}
