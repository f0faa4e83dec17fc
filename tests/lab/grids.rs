//! The grids that the tests try. The telling ones come first, so that a usual mistake is shown on a
//! grid that makes it plain.

use std::sync::LazyLock;

use crate::grid::{Cell, Grid};

/// Three cells, each as a row and a column.
pub type Line = [(usize, usize); 3];

pub const D1: Line = [(0, 0), (1, 1), (2, 2)];
pub const D2: Line = [(0, 2), (1, 1), (2, 0)];

pub const EMPTY: Grid = [[Cell::Blank; 3]; 3];
pub const ALL_X: Grid = [[Cell::X; 3]; 3];
pub const ALL_O: Grid = [[Cell::O; 3]; 3];

pub fn row(row_num: usize) -> Line {
    [(row_num, 0), (row_num, 1), (row_num, 2)]
}

pub fn column(col_num: usize) -> Line {
    [(0, col_num), (1, col_num), (2, col_num)]
}

pub fn every_line() -> [Line; 8] {
    [
        row(0),
        row(1),
        row(2),
        column(0),
        column(1),
        column(2),
        D1,
        D2,
    ]
}

/// The grid with this in each cell of the line.
pub fn filled(mut grid: Grid, line: Line, cell: Cell) -> Grid {
    for (row_num, col_num) in line {
        grid[row_num][col_num] = cell;
    }
    grid
}

/// The line empty, complete and with one cell wrong, and then another line complete instead.
pub fn telling_for(line: Line, another: Line) -> Vec<Grid> {
    let complete = filled(EMPTY, line, Cell::X);
    let mut grids = vec![EMPTY, complete, filled(EMPTY, line, Cell::O)];
    for (row_num, col_num) in line {
        for wrong in [Cell::Blank, Cell::O] {
            let mut grid = complete;
            grid[row_num][col_num] = wrong;
            grids.push(grid);
        }
    }
    grids.push(filled(EMPTY, another, Cell::X));
    grids
}

/// The empty grid, two full ones, and each with just one blank cell.
pub fn empty_and_full() -> Vec<Grid> {
    let mut grids = vec![EMPTY, ALL_X, ALL_O];
    for index in 0..9 {
        let mut grid = ALL_X;
        grid[index / 3][index % 3] = Cell::Blank;
        grids.push(grid);
    }
    grids
}

/// All 3^9 grids. The emptiest come first, so a failure shows the simplest example.
pub fn all_grids() -> Vec<Grid> {
    static GRIDS: LazyLock<Vec<Grid>> = LazyLock::new(|| {
        let mut grids = vec![EMPTY];
        for index in 0..9 {
            for mut grid in grids.clone() {
                for cell in [Cell::X, Cell::O] {
                    grid[index / 3][index % 3] = cell;
                    grids.push(grid);
                }
            }
        }
        assert_eq!(grids.len(), 19_683);
        let is_mark = |cell: &&Cell| **cell != Cell::Blank;
        grids.sort_by_cached_key(|grid| grid.as_flattened().iter().filter(is_mark).count());
        grids
    });
    GRIDS.clone()
}
