//! The lab handout's seven functions.
//!
//! Rows and columns count from 0. What a comment marks as "Extra" is more than the handout asks
//! for, and the tests of it have `extra` in their names.

use std::fmt;
use std::io::{self, Write};

/// The board, as `grid[row][column]`.
pub type Grid = [[Cell; 3]; 3];

/// What one place on the grid holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nobody has played here.
    #[default]
    Blank,
    /// An x.
    X,
    /// An o.
    O,
}

/// What a player puts on the grid. Unlike a [`Cell`], it cannot be blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Displayed as `x`.
    X,
    /// Displayed as `o`.
    O,
}

/// One of the two lines from corner to corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    /// From the top left: `[0][0]`, `[1][1]`, `[2][2]`.
    D1,
    /// From the top right: `[0][2]`, `[1][1]`, `[2][0]`.
    D2,
}

/// How [`print_grid`] writes the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Text alone.
    Plain,
    /// The same text with ANSI codes: a colour for each mark, completed lines in reverse video.
    Color,
}

/// The line that `print_grid` writes above and below each row.
const BORDER: &str = "  +---+---+---+";
/// The code for the colour of x. It and `BLUE` are clear on both dark and light screens.
const ORANGE: &str = "\x1b[1;38;5;166m";
/// The code for the colour of o.
const BLUE: &str = "\x1b[1;38;5;32m";
/// The code that swaps the colours of the text and its background.
const REVERSE: &str = "\x1b[7m";
/// The code that goes back to ordinary text.
const RESET: &str = "\x1b[0m";

/// Makes every cell blank.
pub fn reset_grid(grid: &mut Grid) {
    todo!()
}

/// Whether the row is all x or all o.
///
/// Extra: a row that is out of range gives `false`, not a panic.
pub fn check_row(grid: &Grid, row_num: usize) -> bool {
    todo!()
}

/// Whether the column is all x or all o.
///
/// Extra: a column that is out of range gives `false`, not a panic.
pub fn check_column(grid: &Grid, col_num: usize) -> bool {
    todo!()
}

/// Whether the diagonal is all x or all o.
pub fn check_diagonal(grid: &Grid, diagonal: Diagonal) -> bool {
    todo!()
}

/// Puts the mark in a blank cell and gives `true`. For a taken cell it gives `false` and changes
/// nothing.
///
/// Extra: it does the same for a row or a column that is out of range, and does not panic.
///
/// ```
/// use tic_tac_toe::grid::{Cell, Mark, place_entry};
///
/// let mut grid = [[Cell::Blank; 3]; 3];
/// assert!(place_entry(&mut grid, 1, 2, Mark::X));
/// assert!(!place_entry(&mut grid, 1, 2, Mark::O));
/// ```
pub fn place_entry(grid: &mut Grid, row_num: usize, col_num: usize, ch: Mark) -> bool {
    todo!()
}

/// Whether any cell is blank, even if somebody has already won.
pub fn playable(grid: &Grid) -> bool {
    // The handout asks for nested loops here.
    todo!()
}

/// Writes the grid as these eight lines, with rows and columns numbered from 1.
///
/// ```text
///     1   2   3
///   +---+---+---+
/// 1 | x |   |   |
///   +---+---+---+
/// 2 |   | o |   |
///   +---+---+---+
/// 3 |   |   |   |
///   +---+---+---+
/// ```
///
/// The first line begins with four spaces, and the second is `BORDER`. Write to `out` with
/// `write!(out, ..)?` and `writeln!(out, ..)?`, not with `println!`, and end with `Ok(())`.
///
/// Extra: in [`Style::Color`], a mark and its two spaces stand between its colour (`ORANGE` for x,
/// `BLUE` for o) and `RESET`. Where `in_completed_line` is true, `REVERSE` follows the colour.
///
/// # Errors
///
/// Extra: the first error that `out` gives. The `?` after each write passes it on.
pub fn print_grid(grid: &Grid, out: &mut impl Write, style: Style) -> io::Result<()> {
    todo!()
}

/// Whether the cell is part of a row, a column or a diagonal that is all x or all o.
fn in_completed_line(grid: &Grid, row_num: usize, col_num: usize) -> bool {
    check_row(grid, row_num)
        || check_column(grid, col_num)
        || (row_num == col_num && check_diagonal(grid, Diagonal::D1))
        || (row_num + col_num == 2 && check_diagonal(grid, Diagonal::D2))
}

impl Mark {
    /// The opponent's mark.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "x",
            Self::O => "o",
        })
    }
}

impl From<Mark> for Cell {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}
