//! A place on the grid that is known to exist.

use std::fmt;

use crate::grid::{Cell, Grid};

/// One of the nine places on the grid, so code that has one needs no range check.
///
/// It counts from 0 like the grid, but is displayed from 1, as players count. Squares sort in
/// reading order: row by row, and from left to right.
///
/// ```
/// use tic_tac_toe::Square;
///
/// assert_eq!(Square::new(1, 2).unwrap().to_string(), "row 2, column 3");
/// assert_eq!(Square::new(3, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at this row and column, if both are 0, 1 or 2.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        if row < 3 && column < 3 {
            Some(Self((row * 3 + column) as u8))
        } else {
            None
        }
    }

    /// The nine squares in reading order.
    pub fn all() -> [Self; 9] {
        [
            Self(0),
            Self(1),
            Self(2),
            Self(3),
            Self(4),
            Self(5),
            Self(6),
            Self(7),
            Self(8),
        ]
    }

    /// Its place in reading order, from 0 to 8.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 0 to 2.
    pub fn row(self) -> usize {
        self.0 as usize / 3
    }

    /// Its column, from 0 to 2.
    pub fn column(self) -> usize {
        self.0 as usize % 3
    }

    /// What the grid holds here.
    pub fn cell(self, grid: &Grid) -> Cell {
        grid[self.row()][self.column()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}
