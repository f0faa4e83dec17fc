//! The eight ways to win.

use std::fmt;

use crate::grid::{Diagonal, Grid, check_column, check_diagonal, check_row};
use crate::square::Square;

/// A row, a column or a diagonal. It is displayed as results name it, such as `row 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(Kind);

// Private, so that a row or column number can only come from a `Square`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Row(usize),
    Column(usize),
    Diagonal(Diagonal),
}

impl Line {
    /// The first completed line through the square: its row, its column, then its diagonals.
    pub(crate) fn completed_at(grid: &Grid, square: Square) -> Option<Self> {
        let on = |diagonal| Self(Kind::Diagonal(diagonal)).contains(square);
        let kind = if check_row(grid, square.row()) {
            Kind::Row(square.row())
        } else if check_column(grid, square.column()) {
            Kind::Column(square.column())
        } else if on(Diagonal::D1) && check_diagonal(grid, Diagonal::D1) {
            Kind::Diagonal(Diagonal::D1)
        } else if on(Diagonal::D2) && check_diagonal(grid, Diagonal::D2) {
            Kind::Diagonal(Diagonal::D2)
        } else {
            return None;
        };
        Some(Self(kind))
    }

    /// Whether the square is one of this line's three.
    pub fn contains(self, square: Square) -> bool {
        match self.0 {
            Kind::Row(row) => square.row() == row,
            Kind::Column(column) => square.column() == column,
            Kind::Diagonal(Diagonal::D1) => square.row() == square.column(),
            Kind::Diagonal(Diagonal::D2) => square.row() + square.column() == 2,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Row(row) => write!(f, "row {}", row + 1),
            Kind::Column(column) => write!(f, "column {}", column + 1),
            Kind::Diagonal(Diagonal::D1) => f.write_str("the diagonal from the top left"),
            Kind::Diagonal(Diagonal::D2) => f.write_str("the diagonal from the top right"),
        }
    }
}
