//! The lab's tests: each of the seven functions alone, on every grid. `cargo test --lib` runs them.

mod report;

use std::io::ErrorKind;

use crate::grid::*;
use report::{Picture, Text, all_grids, check};

/// The last four are out of range.
const INDICES: [usize; 7] = [0, 1, 2, 3, 4, 256, usize::MAX];

const D1: [(usize, usize); 3] = [(0, 0), (1, 1), (2, 2)];
const D2: [(usize, usize); 3] = [(0, 2), (1, 1), (2, 0)];

fn row(row_num: usize) -> [(usize, usize); 3] {
    [(row_num, 0), (row_num, 1), (row_num, 2)]
}

fn column(col_num: usize) -> [(usize, usize); 3] {
    [(0, col_num), (1, col_num), (2, col_num)]
}

fn is_complete(grid: &Grid, line: [(usize, usize); 3]) -> bool {
    let cells = line.map(|(row_num, col_num)| grid[row_num][col_num]);
    cells == [Cell::X; 3] || cells == [Cell::O; 3]
}

#[test]
fn reset_grid_makes_every_cell_blank() {
    for grid in all_grids() {
        let expected = Picture([[Cell::Blank; 3]; 3]);
        check(grid, "reset_grid(&mut grid)", expected, |mut grid| {
            reset_grid(&mut grid);
            Picture(grid)
        });
    }
}

#[test]
fn check_row_is_true_only_for_a_row_of_one_mark() {
    for row_num in INDICES {
        let call = format!("check_row(&grid, {row_num})");
        for grid in all_grids() {
            let expected = row_num < 3 && is_complete(&grid, row(row_num));
            check(grid, &call, expected, |grid| check_row(&grid, row_num));
        }
    }
}

#[test]
fn check_column_is_true_only_for_a_column_of_one_mark() {
    for col_num in INDICES {
        let call = format!("check_column(&grid, {col_num})");
        for grid in all_grids() {
            let expected = col_num < 3 && is_complete(&grid, column(col_num));
            check(grid, &call, expected, |grid| check_column(&grid, col_num));
        }
    }
}

#[test]
fn check_diagonal_is_true_only_for_a_diagonal_of_one_mark() {
    for (diagonal, line) in [(Diagonal::D1, D1), (Diagonal::D2, D2)] {
        let call = format!("check_diagonal(&grid, Diagonal::{diagonal:?})");
        for grid in all_grids() {
            let expected = is_complete(&grid, line);
            check(grid, &call, expected, |grid| {
                check_diagonal(&grid, diagonal)
            });
        }
    }
}

/// Holds one call of `place_entry` to both its answer and the grid that it leaves.
fn check_entry(row_num: usize, col_num: usize, mark: Mark, cell: Cell) {
    let call = format!("place_entry(&mut grid, {row_num}, {col_num}, Mark::{mark:?})");
    for grid in all_grids() {
        let free = row_num < 3 && col_num < 3 && grid[row_num][col_num] == Cell::Blank;
        let mut expected = grid;
        if free {
            expected[row_num][col_num] = cell;
        }
        check(grid, &call, free, |mut grid| {
            place_entry(&mut grid, row_num, col_num, mark)
        });
        check(grid, &call, Picture(expected), |mut grid| {
            place_entry(&mut grid, row_num, col_num, mark);
            Picture(grid)
        });
    }
}

#[test]
fn place_entry_fills_a_blank_cell_and_no_other() {
    for row_num in 0..3 {
        for col_num in 0..3 {
            check_entry(row_num, col_num, Mark::X, Cell::X);
            check_entry(row_num, col_num, Mark::O, Cell::O);
        }
    }
}

#[test]
fn place_entry_refuses_an_index_out_of_range() {
    for &index in &INDICES[3..] {
        check_entry(index, 0, Mark::X, Cell::X);
        check_entry(0, index, Mark::O, Cell::O);
    }
}

#[test]
fn playable_is_true_only_while_a_cell_is_blank() {
    for grid in all_grids() {
        let expected = grid.as_flattened().contains(&Cell::Blank);
        check(grid, "playable(&grid)", expected, |grid| playable(&grid));
    }
}

/// `cell_text` gives the text that is expected between two bars, for a row and a column.
fn check_printing(grid: Grid, style: Style, cell_text: impl Fn(usize, usize) -> String) {
    let mut expected = "    1   2   3\n  +---+---+---+\n".to_owned();
    for row_num in 0..3 {
        let [a, b, c] = [0, 1, 2].map(|col_num| cell_text(row_num, col_num));
        expected += &format!("{} |{a}|{b}|{c}|\n  +---+---+---+\n", row_num + 1);
    }
    let call = format!("print_grid(&grid, &mut out, Style::{style:?})");
    check(grid, &call, Text(expected), |grid| {
        let mut out = Vec::new();
        print_grid(&grid, &mut out, style).expect("a Vec takes any write");
        Text(String::from_utf8_lossy(&out).into_owned())
    });
}

#[test]
fn print_grid_writes_eight_plain_lines() {
    for grid in all_grids() {
        check_printing(grid, Style::Plain, |row_num, col_num| {
            match grid[row_num][col_num] {
                Cell::Blank => "   ".to_owned(),
                Cell::X => " x ".to_owned(),
                Cell::O => " o ".to_owned(),
            }
        });
    }
}

#[test]
fn print_grid_colours_the_marks_and_reverses_completed_lines() {
    for grid in all_grids() {
        check_printing(grid, Style::Color, |row_num, col_num| {
            let lines = [row(row_num), column(col_num), D1, D2];
            let won = |line: [_; 3]| line.contains(&(row_num, col_num)) && is_complete(&grid, line);
            let reverse = if lines.into_iter().any(won) {
                "\x1b[7m"
            } else {
                ""
            };
            match grid[row_num][col_num] {
                Cell::Blank => "   ".to_owned(),
                Cell::X => format!("\x1b[1;38;5;166m{reverse} x \x1b[0m"),
                Cell::O => format!("\x1b[1;38;5;32m{reverse} o \x1b[0m"),
            }
        });
    }
}

#[test]
fn print_grid_passes_on_the_error_of_a_full_writer() {
    let call = "print_grid(&grid, &mut out, Style::Plain), where out has room for 40 bytes";
    let expected = Err(ErrorKind::WriteZero);
    check([[Cell::Blank; 3]; 3], call, expected, |grid| {
        let mut out = &mut [0_u8; 40][..];
        print_grid(&grid, &mut out, Style::Plain).map_err(|error| error.kind())
    });
}
