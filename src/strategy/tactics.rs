//! Threats and forks: what a player sees without searching.

use crate::grid::{Cell, Grid, Mark};
use crate::rules::game::Move;
use crate::rules::line::Line;
use crate::rules::square::Square;

/// A free square on which a player would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    /// The square.
    pub square: Square,
    /// The line that the result would name.
    pub line: Line,
}

/// The free squares, in reading order.
pub fn free(grid: &Grid) -> Vec<Square> {
    let mut free = Vec::with_capacity(9);
    for &square in &Square::all() {
        if square.cell(grid) == Cell::Blank {
            free.push(square);
        }
    }
    free
}

/// This player's threats on an unfinished grid, in reading order.
pub fn threats(grid: &Grid, mark: Mark) -> Vec<Threat> {
    let mut threats = Vec::new();
    for square in free(grid) {
        let next = Move { mark, square }.on(grid);
        if let Some(line) = Line::completed_at(&next, square) {
            threats.push(Threat { square, line });
        }
    }
    threats
}

/// Where this player would complete a line.
pub fn wins(grid: &Grid, mark: Mark) -> Vec<Square> {
    let threats = threats(grid, mark);
    threats.iter().map(|threat| threat.square).collect()
}

/// Where this player would have two threats at once, and leave the opponent no win to answer with.
pub fn forks(grid: &Grid, mark: Mark) -> Vec<Square> {
    let mut forks = Vec::new();
    for square in free(grid) {
        let next = Move { mark, square }.on(grid);
        if threats(&next, mark).len() >= 2 && threats(&next, mark.other()).is_empty() {
            forks.push(square);
        }
    }
    forks
}
