//! Squares, and the lines through them.

use tic_tac_toe::{Cell, Diagonal, Line, Square};

use crate::reference::{LINES, all_grids};

#[test]
fn a_square_exists_only_on_the_grid() {
    for (row, column) in (0..5).flat_map(|row| (0..5).map(move |column| (row, column))) {
        let found = Square::new(row, column).map(|it| (it.row(), it.column(), it.index()));
        let expected = (row < 3 && column < 3).then_some((row, column, row * 3 + column));
        assert_eq!(found, expected);
    }
}

#[test]
fn each_square_reads_its_own_cell() {
    for grid in all_grids() {
        let cells: [Cell; 9] = Square::all().map(|square| square.cell(&grid));
        assert_eq!(cells, grid.as_flattened());
    }
}

#[test]
fn a_line_holds_its_three_squares() {
    let holds = |line: Line, indices: [usize; 3]| {
        let on_it = Square::all().into_iter().filter(|&at| line.contains(at));
        assert!(on_it.map(Square::index).eq(indices), "{line}");
        assert_eq!(line.squares().map(Square::index), indices, "{line}");
    };
    for (index, square) in Square::all().into_iter().enumerate() {
        holds(Line::row_of(square), LINES[index / 3]);
        holds(Line::column_of(square), LINES[3 + index % 3]);
    }
    holds(Line::diagonal(Diagonal::D1), LINES[6]);
    holds(Line::diagonal(Diagonal::D2), LINES[7]);
}
