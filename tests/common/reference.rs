//! The rules stated a second time, with none of the library's logic.
//!
//! Cells are numbered 0 to 8 in reading order.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::array;
use std::collections::HashMap;

use tic_tac_toe::grid::{Cell, Grid, Mark};
use tic_tac_toe::square::Square;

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

pub fn has_line(grid: &Grid) -> bool {
    LINES.iter().any(|line| is_complete(grid, *line))
}

pub fn is_finished(grid: &Grid) -> bool {
    has_line(grid) || blanks(grid).is_empty()
}

/// Every unfinished grid, with either player to move.
pub fn all_positions() -> impl Iterator<Item = (Grid, Mark)> {
    let unfinished = all_grids().filter(|grid| !is_finished(grid));
    unfinished.flat_map(|grid| [(grid, Mark::X), (grid, Mark::O)])
}

/// Where the player would win at once, on an unfinished grid.
pub fn threats(grid: &Grid, mark: Mark) -> Vec<usize> {
    let mut cells = blanks(grid);
    cells.retain(|&index| has_line(&with(grid, index, mark)));
    cells
}

/// The win that a move passes up, or else the only threat that it leaves: whose it is, and where.
pub fn missed(grid: &Grid, mark: Mark, index: usize) -> Option<(Mark, usize)> {
    let (wins, dangers) = (threats(grid, mark), threats(grid, mark.other()));
    if let Some(&win) = wins.first() {
        return (!wins.contains(&index)).then_some((mark, win));
    }
    (dangers.len() == 1 && dangers != [index]).then(|| (mark.other(), dangers[0]))
}

pub fn indices(squares: Vec<Square>) -> Vec<usize> {
    squares.into_iter().map(Square::index).collect()
}

/// Plain minimax. A win with the nth mark from now scores 10 - n, a loss n - 10, a draw 0.
#[derive(Default)]
pub struct Minimax(HashMap<(Grid, Mark), i32>);

impl Minimax {
    pub fn score(&mut self, grid: &Grid, mover: Mark, index: usize) -> i32 {
        let grid = with(grid, index, mover);
        if has_line(&grid) {
            return 9;
        }
        let reply = self.best(&grid, mover.other());
        reply.signum() - reply
    }

    pub fn best(&mut self, grid: &Grid, mover: Mark) -> i32 {
        if let Some(&best) = self.0.get(&(*grid, mover)) {
            return best;
        }
        let scores = blanks(grid).into_iter().map(|i| self.score(grid, mover, i));
        let best = scores.max().unwrap_or(0);
        self.0.insert((*grid, mover), best);
        best
    }

    /// Whether the move makes the mover's result worse.
    pub fn throws_away(&mut self, grid: &Grid, mover: Mark, index: usize) -> bool {
        self.score(grid, mover, index).signum() < self.best(grid, mover).signum()
    }

    pub fn losing(&mut self, grid: &Grid, mover: Mark) -> Vec<usize> {
        let mut cells = blanks(grid);
        cells.retain(|&index| self.score(grid, mover, index) < 0);
        cells
    }

    pub fn best_moves(&mut self, grid: &Grid, mover: Mark) -> Vec<usize> {
        let best = self.best(grid, mover);
        let mut cells = blanks(grid);
        cells.retain(|&index| self.score(grid, mover, index) == best);
        cells
    }
}
