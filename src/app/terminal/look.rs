//! How grids are written.

use std::io::{self, Write};

use tic_tac_toe::grid::{Style, print_grid};
use tic_tac_toe::{Grid, Mark, Prospect, Square};

/// The grid with a letter in each free cell for what the mover gets there, then a key.
pub fn write_map(
    grid: &Grid,
    mover: Mark,
    map: &[(Square, Prospect)],
    out: &mut impl Write,
    style: Style,
) -> io::Result<()> {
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
    let key =
        format!("If {mover} plays there and both then play their best: W wins, D draws, L loses.");
    writeln!(out, "{text}\n{key}")
}
