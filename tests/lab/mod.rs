//! The lab's tests: each of the seven functions alone, on every grid. `cargo test --lib` runs them.
//!
//! A test with `extra` in its name checks a promise that goes beyond the handout.

mod advice;
mod apart;
mod grids;
#[path = "../common/guard.rs"]
mod guard;
#[path = "../common/queue.rs"]
mod queue;
mod report;

use std::io::{self, Write};

// By name, so that no helper of a student's can clash with one of the tests'.
use crate::grid::{
    Cell, Diagonal, Grid, Mark, Style, check_column, check_diagonal, check_row, place_entry,
    playable, print_grid, reset_grid,
};
use advice::{USE_QUESTION_MARK, WRITE_EIGHT_LINES};
use apart::apart;
use grids::*;
use report::{Entered, Paper, Picture, Text, check, check_and_advise};

const OUT_OF_RANGE: [usize; 4] = [3, 4, 256, usize::MAX];

fn is_complete(grid: &Grid, line: Line) -> bool {
    let cells = line.map(|(row_num, col_num)| grid[row_num][col_num]);
    cells == [Cell::X; 3] || cells == [Cell::O; 3]
}

#[test]
fn reset_grid_makes_every_cell_blank() {
    apart(|| {
        for grid in [empty_and_full(), all_grids()].concat() {
            check(grid, "reset_grid(&mut grid)", Picture(EMPTY), |mut grid| {
                reset_grid(&mut grid);
                Picture(grid)
            });
        }
    });
}

/// Tests a function that is asked about one of these lines. `run` calls it for the line with that
/// index, and `call` names that call.
fn check_lines(lines: &[Line], call: impl Fn(usize) -> String, run: impl Fn(&Grid, usize) -> bool) {
    let check_on = |grids: Vec<Grid>, index: usize| {
        let call = call(index);
        for grid in grids {
            let expected = is_complete(&grid, lines[index]);
            check(grid, &call, expected, |grid| run(&grid, index));
        }
    };
    for (index, &line) in lines.iter().enumerate() {
        let another = lines[(index + 1) % lines.len()];
        check_on(telling_for(line, another), index);
    }
    for index in 0..lines.len() {
        check_on(all_grids(), index);
    }
}

/// Tests that `run` gives `false` for each index that is out of range.
fn check_out_of_range(name: &str, run: impl Fn(&Grid, usize) -> bool) {
    for grids in [empty_and_full(), all_grids()] {
        for index in OUT_OF_RANGE {
            let call = format!("{name}(&grid, {index})");
            for &grid in &grids {
                check(grid, &call, false, |grid| run(&grid, index));
            }
        }
    }
}

#[test]
fn check_row_is_true_only_for_a_row_of_one_mark() {
    apart(|| {
        let call = |row_num| format!("check_row(&grid, {row_num})");
        check_lines(&[row(0), row(1), row(2)], call, check_row);
    });
}

#[test]
fn check_row_extra_is_false_for_an_index_out_of_range() {
    apart(|| {
        check_out_of_range("check_row", check_row);
    });
}

#[test]
fn check_column_is_true_only_for_a_column_of_one_mark() {
    apart(|| {
        let call = |col_num| format!("check_column(&grid, {col_num})");
        check_lines(&[column(0), column(1), column(2)], call, check_column);
    });
}

#[test]
fn check_column_extra_is_false_for_an_index_out_of_range() {
    apart(|| {
        check_out_of_range("check_column", check_column);
    });
}

#[test]
fn check_diagonal_is_true_only_for_a_diagonal_of_one_mark() {
    apart(|| {
        let diagonals = [Diagonal::D1, Diagonal::D2];
        let call = |index| format!("check_diagonal(&grid, Diagonal::{:?})", diagonals[index]);
        check_lines(&[D1, D2], call, |grid, index| {
            check_diagonal(grid, diagonals[index])
        });
    });
}

/// Holds `place_entry` to both its answer and the grid that it leaves, on each of the grids.
fn check_entry(grids: &[Grid], row_num: usize, col_num: usize, mark: Mark) {
    let call = format!("place_entry(&mut grid, {row_num}, {col_num}, Mark::{mark:?})");
    for &grid in grids {
        let free = row_num < 3 && col_num < 3 && grid[row_num][col_num] == Cell::Blank;
        let mut expected = grid;
        if free {
            expected[row_num][col_num] = if mark == Mark::X { Cell::X } else { Cell::O };
        }
        check(grid, &call, Entered(free, Picture(expected)), |mut grid| {
            let placed = place_entry(&mut grid, row_num, col_num, mark);
            Entered(placed, Picture(grid))
        });
    }
}

#[test]
fn place_entry_fills_a_blank_cell_and_no_other() {
    apart(|| {
        for grids in [vec![EMPTY, ALL_X, ALL_O], all_grids()] {
            for row_num in 0..3 {
                for col_num in 0..3 {
                    check_entry(&grids, row_num, col_num, Mark::X);
                    check_entry(&grids, row_num, col_num, Mark::O);
                }
            }
        }
    });
}

#[test]
fn place_entry_extra_refuses_an_index_out_of_range() {
    apart(|| {
        for grids in [vec![EMPTY], all_grids()] {
            for index in OUT_OF_RANGE {
                check_entry(&grids, index, 0, Mark::X);
                check_entry(&grids, 0, index, Mark::O);
            }
        }
    });
}

#[test]
fn playable_is_true_only_while_a_cell_is_blank() {
    apart(|| {
        for grid in [empty_and_full(), all_grids()].concat() {
            let expected = grid.as_flattened().contains(&Cell::Blank);
            check(grid, "playable(&grid)", expected, |grid| playable(&grid));
        }
    });
}

/// Both marks and a blank, with a line that is complete.
const X_HAS_WON: Grid = [
    [Cell::X, Cell::X, Cell::X],
    [Cell::O, Cell::O, Cell::Blank],
    [Cell::Blank, Cell::Blank, Cell::Blank],
];

fn printed(grid: &Grid, style: Style) -> String {
    let mut out = Paper::default();
    print_grid(grid, &mut out, style).expect("paper takes any write");
    String::from_utf8_lossy(&out.0).into_owned()
}

/// `cell_text` gives the text that is expected between two bars, for a row and a column.
fn check_printing(style: Style, cell_text: impl Fn(&Grid, usize, usize) -> String) {
    let call = format!("print_grid(&grid, &mut out, Style::{style:?})");
    let advise = |got: Option<&Text>| match got {
        Some(Text(text)) if text.lines().count() < 8 => Some(WRITE_EIGHT_LINES),
        _ => None,
    };
    let mut telling = vec![EMPTY, X_HAS_WON];
    telling.extend(every_line().map(|line| filled(EMPTY, line, Cell::O)));
    for grid in [telling, all_grids()].concat() {
        let mut expected = "    1   2   3\n  +---+---+---+\n".to_owned();
        for row_num in 0..3 {
            let [a, b, c] = [0, 1, 2].map(|col_num| cell_text(&grid, row_num, col_num));
            expected += &format!("{} |{a}|{b}|{c}|\n  +---+---+---+\n", row_num + 1);
        }
        let run = |grid| Text(printed(&grid, style));
        check_and_advise(grid, &call, Text(expected), run, advise);
    }
}

#[test]
fn print_grid_writes_eight_plain_lines() {
    apart(|| {
        check_printing(Style::Plain, |grid, row_num, col_num| {
            match grid[row_num][col_num] {
                Cell::Blank => "   ".to_owned(),
                Cell::X => " x ".to_owned(),
                Cell::O => " o ".to_owned(),
            }
        });
    });
}

#[test]
fn print_grid_extra_colours_the_marks_and_reverses_completed_lines() {
    apart(|| {
        check_printing(Style::Color, |grid, row_num, col_num| {
            let lines = [row(row_num), column(col_num), D1, D2];
            let won = |line: Line| line.contains(&(row_num, col_num)) && is_complete(grid, line);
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
    });
}

/// It fails just once, so that a later write cannot pass on an error that an earlier one dropped.
struct FailsOnce {
    /// How many more bytes it takes first. `None` when it has failed.
    room: Option<usize>,
}

impl Write for FailsOnce {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(room) = self.room {
            self.room = room.checked_sub(bytes.len());
            if self.room.is_none() {
                return Err(io::ErrorKind::StorageFull.into());
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn print_grid_extra_passes_on_the_error_of_any_write() {
    apart(|| {
        for style in [Style::Plain, Style::Color] {
            let call = format!("print_grid(&grid, &mut out, Style::{style:?})");
            let run = |grid| match printed(&grid, style).len() {
                0 => "no text",
                _ => "some text",
            };
            check_and_advise(X_HAS_WON, &call, "some text", run, |got| {
                got.and(Some(WRITE_EIGHT_LINES))
            });
            for room in 0..printed(&X_HAS_WON, style).len() {
                let call = format!("{call}, where out fails after {room} bytes");
                let run = |grid| {
                    let mut out = FailsOnce { room: Some(room) };
                    print_grid(&grid, &mut out, style).map_err(|error| error.kind())
                };
                let expected = Err(io::ErrorKind::StorageFull);
                check_and_advise(X_HAS_WON, &call, expected, run, |_| Some(USE_QUESTION_MARK));
            }
        }
    });
}
