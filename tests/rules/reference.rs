//! The rules stated a second time, with none of the library's logic.
//!
//! Cells are numbered 0 to 8 in reading order.

use std::array;

use tic_tac_toe::grid::{Cell, Grid, Mark};

/// The rows, the columns, then D1 and D2.
pub const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// All 3^9 grids, whether or not a game can reach them.
pub fn all_grids() -> impl Iterator<Item = Grid> {
    (0..3_usize.pow(9)).map(|number| {
        let digit = |place: usize| number / 3_usize.pow(place as u32) % 3;
        let cell = |place| [Cell::Blank, Cell::X, Cell::O][digit(place)];
        array::from_fn(|row| array::from_fn(|column| cell(row * 3 + column)))
    })
}

pub fn is_complete(grid: &Grid, line: [usize; 3]) -> bool {
    let cells = line.map(|index| grid.as_flattened()[index]);
    cells == [Cell::X; 3] || cells == [Cell::O; 3]
}

pub fn blanks(grid: &Grid) -> Vec<usize> {
    (0..9)
        .filter(|&index| grid.as_flattened()[index] == Cell::Blank)
        .collect()
}

/// The grid with one more mark.
pub fn with(grid: &Grid, index: usize, mark: Mark) -> Grid {
    let mut grid = *grid;
    grid.as_flattened_mut()[index] = if mark == Mark::X { Cell::X } else { Cell::O };
    grid
}
