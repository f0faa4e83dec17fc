//! The handout's seven functions.

use tic_tac_toe::grid::*;

use crate::reference::{LINES, all_grids, blanks, is_complete, with};

fn printed(grid: &Grid, style: Style) -> String {
    let mut out = Vec::new();
    print_grid(grid, &mut out, style).expect("a Vec takes any write");
    String::from_utf8(out).expect("the grid is text")
}

#[test]
fn reset_blanks_every_cell() {
    for mut grid in all_grids() {
        reset_grid(&mut grid);
        assert_eq!(blanks(&grid).len(), 9);
    }
}

#[test]
fn checks_find_exactly_the_completed_lines() {
    for grid in all_grids() {
        let rows = [0, 1, 2].map(|row| check_row(&grid, row));
        let columns = [0, 1, 2].map(|column| check_column(&grid, column));
        let diagonals = [Diagonal::D1, Diagonal::D2].map(|d| check_diagonal(&grid, d));
        let found = [&rows[..], &columns, &diagonals].concat();
        let expected = LINES.map(|line| is_complete(&grid, line));
        assert_eq!(found, expected, "{grid:?}");
    }
}

#[test]
fn an_entry_fills_one_blank_cell_or_changes_nothing() {
    for before in all_grids() {
        for index in 0..9 {
            for mark in [Mark::X, Mark::O] {
                let mut grid = before;
                let placed = place_entry(&mut grid, index / 3, index % 3, mark);
                if blanks(&before).contains(&index) {
                    assert_eq!((placed, grid), (true, with(&before, index, mark)));
                } else {
                    assert_eq!((placed, grid), (false, before));
                }
            }
        }
    }
}

#[test]
fn playable_means_that_a_cell_is_blank() {
    for grid in all_grids() {
        assert_eq!(playable(&grid), !blanks(&grid).is_empty(), "{grid:?}");
    }
}

#[test]
fn an_index_out_of_range_gives_false() {
    for before in all_grids() {
        for index in [3, 4, 256, usize::MAX] {
            let mut grid = before;
            assert!(!check_row(&grid, index));
            assert!(!check_column(&grid, index));
            assert!(!place_entry(&mut grid, index, 0, Mark::X));
            assert!(!place_entry(&mut grid, 0, index, Mark::O));
            assert_eq!(grid, before);
        }
    }
}

#[test]
fn the_plain_style_is_the_eight_lines_of_the_transcripts() {
    let template = "    1   2   3
  +---+---+---+
1 | ? | ? | ? |
  +---+---+---+
2 | ? | ? | ? |
  +---+---+---+
3 | ? | ? | ? |
  +---+---+---+
";
    for grid in all_grids() {
        let mut expected = template.to_owned();
        for cell in grid.as_flattened() {
            let symbol = match cell {
                Cell::Blank => " ",
                Cell::X => "x",
                Cell::O => "o",
            };
            expected = expected.replacen('?', symbol, 1);
        }
        assert_eq!(printed(&grid, Style::Plain), expected);
    }
}

#[test]
fn the_color_style_colours_each_mark_and_reverses_completed_lines() {
    for grid in all_grids() {
        let text = printed(&grid, Style::Color);
        let rows = text.lines().skip(2).step_by(2);
        let cells: Vec<_> = rows.flat_map(|r| r.split('|').skip(1).take(3)).collect();
        for (index, cell) in grid.as_flattened().iter().enumerate() {
            let won = |line: &[usize; 3]| line.contains(&index) && is_complete(&grid, *line);
            let reverse = if LINES.iter().any(won) { "\x1b[7m" } else { "" };
            let expected = match cell {
                Cell::Blank => "   ".to_owned(),
                Cell::X => format!("\x1b[1;38;5;166m{reverse} x \x1b[0m"),
                Cell::O => format!("\x1b[1;38;5;32m{reverse} o \x1b[0m"),
            };
            assert_eq!(cells[index], expected, "{grid:?}");
        }
    }
}

#[test]
fn printing_reports_a_writer_that_fails() {
    let mut too_small = &mut [0_u8; 40][..];
    assert!(print_grid(&[[Cell::X; 3]; 3], &mut too_small, Style::Plain).is_err());
}
