//! Threats and forks: what a player sees without searching.

use crate::grid::{Cell, Grid, Mark};
use crate::rules::game::Move;
use crate::rules::line::Line;
use crate::rules::square::Square;

/// A free square on which a player would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The square.
    pub square: Square,
    /// The line that the result would name.
    pub line: Line,
}

/// The free squares in reading order, each with the grid that a mark there would give.
pub fn moves(grid: &Grid, mark: Mark) -> impl Iterator<Item = (Square, Grid)> {
    let after = move |square| Some((square, after(grid, mark, square)?));
    Square::all().into_iter().filter_map(after)
}

/// The grid with one more mark, if the square is free.
///
/// It does not call `place_entry`, so that every search ends even while a student has that wrong.
pub fn after(grid: &Grid, mark: Mark, square: Square) -> Option<Grid> {
    (square.cell(grid) == Cell::Blank).then(|| Move { mark, square }.on(grid))
}

/// This player's threats, in reading order.
pub fn threats(grid: &Grid, mark: Mark) -> Vec<Threat> {
    let threat = |(square, grid)| {
        let line = Line::completed_at(&grid, square)?;
        Some(Threat { square, line })
    };
    moves(grid, mark).filter_map(threat).collect()
}

/// Where this player would complete a line.
pub fn wins(grid: &Grid, mark: Mark) -> Vec<Square> {
    threats(grid, mark).iter().map(|it| it.square).collect()
}

/// Where this player would have two threats at once, and leave the opponent no win to answer with.
pub fn forks(grid: &Grid, mark: Mark) -> Vec<Square> {
    moves(grid, mark)
        .filter(|(_, grid)| wins(grid, mark).len() >= 2 && wins(grid, mark.other()).is_empty())
        .map(|(square, _)| square)
        .collect()
}
