//! The eight ways to win.

use std::fmt;

use crate::grid::{Diagonal, Grid, check_column, check_diagonal, check_row};
use crate::rules::square::Square;

/// A row, a column or a diagonal. It is displayed as results name it, such as `row 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(Kind);

// Private, so that a row or column number can only come from a `Square`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Row(usize),
    Column(usize),
    Diagonal(Diagonal),
}

impl Line {
    /// The row that the square is in.
    pub fn row_of(square: Square) -> Self {
        Self(Kind::Row(square.row()))
    }

    /// The column that the square is in.
    pub fn column_of(square: Square) -> Self {
        Self(Kind::Column(square.column()))
    }

    /// One of the two diagonals.
    pub fn diagonal(diagonal: Diagonal) -> Self {
        Self(Kind::Diagonal(diagonal))
    }

    /// The first completed line through the square: its row, its column, then its diagonals.
    pub(crate) fn completed_at(grid: &Grid, square: Square) -> Option<Self> {
        let row = square.row();
        let column = square.column();
        if check_row(grid, row) {
            return Some(Self::row_of(square));
        }
        if check_column(grid, column) {
            return Some(Self::column_of(square));
        }
        if row == column && check_diagonal(grid, Diagonal::D1) {
            return Some(Self::diagonal(Diagonal::D1));
        }
        if row + column == 2 && check_diagonal(grid, Diagonal::D2) {
            return Some(Self::diagonal(Diagonal::D2));
        }
        None
    }

    /// Its three squares, in reading order.
    pub fn squares(self) -> [Square; 3] {
        let indices = match self.0 {
            Kind::Row(row) => [row * 3, row * 3 + 1, row * 3 + 2],
            Kind::Column(column) => [column, column + 3, column + 6],
            Kind::Diagonal(Diagonal::D1) => [0, 4, 8],
            Kind::Diagonal(Diagonal::D2) => [2, 4, 6],
        };
        indices.map(|index| Square::all()[index])
    }

    /// Whether the square is one of this line's three.
    pub fn contains(self, square: Square) -> bool {
        self.squares().contains(&square)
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
