//! The assignment's nine boxes, and the two questions that it asks of them.

use tic_tac_toe::grid::{check_column, check_diagonal, check_row, playable};
use tic_tac_toe::{Cell, Diagonal, Grid, Square};
use tiny_skia::Point;

use super::layout::{BOX, Layout};

/// A box's top left corner and side, in physical pixels, and what it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardBox {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub content: Cell,
}

/// In reading order, so that [`Square::index`] finds a square's box.
pub type Boxes = [BoardBox; 9];

/// Task 1. They are made afresh from the game's grid, so the two cannot disagree.
pub fn boxes(layout: &Layout, grid: &Grid) -> Boxes {
    Square::all().map(|square| {
        let Point { x, y } = layout.point(square.column() as f32 * BOX, square.row() as f32 * BOX);
        BoardBox {
            x,
            y,
            size: layout.scale(BOX),
            content: square.cell(grid),
        }
    })
}

/// Task 3. The box under a click, or `None` if that box is taken or the click is off the board.
pub fn get_box(boxes: &Boxes, click: Point) -> Option<Square> {
    for square in Square::all() {
        let BoardBox {
            x,
            y,
            size,
            content,
        } = boxes[square.index()];
        let is_under_click = (x..x + size).contains(&click.x) && (y..y + size).contains(&click.y);
        if is_under_click && content == Cell::Blank {
            return Some(square);
        }
    }
    None
}

/// Task 5. Whether the boxes hold a completed line, or none of them is free.
pub fn tic_tac_toe_over(boxes: &Boxes) -> bool {
    let mut grid = Grid::default();
    for square in Square::all() {
        grid[square.row()][square.column()] = boxes[square.index()].content;
    }
    for number in 0..3 {
        if check_row(&grid, number) || check_column(&grid, number) {
            return true;
        }
    }
    check_diagonal(&grid, Diagonal::D1) || check_diagonal(&grid, Diagonal::D2) || !playable(&grid)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tic_tac_toe::{Game, Mark};

    use super::*;
    use crate::app::window::layout::Shape;

    fn empty(width: u32, height: u32) -> Boxes {
        boxes(
            &Layout::new(Shape::Board, width, height),
            &[[Cell::Blank; 3]; 3],
        )
    }

    fn index_at(boxes: &Boxes, x: f32, y: f32) -> Option<usize> {
        get_box(boxes, Point::from_xy(x, y)).map(Square::index)
    }

    #[test]
    fn every_pixel_belongs_to_one_box() {
        let boxes = empty(900, 900);
        for x in 0..900 {
            for y in 0..900 {
                let expected = y / 300 * 3 + x / 300;
                assert_eq!(index_at(&boxes, x as f32, y as f32), Some(expected));
            }
        }
        assert_eq!(index_at(&boxes, 299.9, 0.0), Some(0));
        for (x, y) in [
            (-0.1, 0.0),
            (0.0, -0.1),
            (900.0, 0.0),
            (0.0, 900.0),
            (f32::NAN, 0.0),
        ] {
            assert_eq!(index_at(&boxes, x, y), None);
        }
    }

    #[test]
    fn the_board_stays_square_and_centred() {
        for (width, height, x, y, size) in [
            (1000, 600, 200.0, 0.0, 200.0),
            (302, 700, 1.0, 200.0, 100.0),
            (1800, 1800, 0.0, 0.0, 600.0),
        ] {
            let boxes = empty(width, height);
            assert_eq!([boxes[0].x, boxes[0].y, boxes[0].size], [x, y, size]);
            let right = x + 3.0 * size;
            let bottom = y + 3.0 * size;
            assert_eq!(index_at(&boxes, right - 1.0, bottom - 1.0), Some(8));
            for (x, y) in [(x - 1.0, y), (x, y - 1.0), (right, y), (x, bottom)] {
                assert_eq!(index_at(&boxes, x, y), None);
            }
        }
    }

    #[test]
    fn boxes_meet_on_whole_pixels_at_any_size() {
        for size in 1..3000 {
            let last = empty(3 * size, 3 * size)[8];
            let expected = [2 * size, 2 * size, size].map(|n| n as f32);
            assert_eq!([last.x, last.y, last.size], expected);
        }
    }

    #[test]
    fn a_window_too_small_for_a_board_has_no_boxes() {
        for (width, height) in [(0, 0), (1, 1), (900, 2)] {
            assert_eq!(index_at(&empty(width, height), 0.0, 0.0), None);
        }
    }

    #[test]
    fn the_boxes_agree_with_the_game_in_every_position() {
        let mut games = vec![Game::new(Mark::O)];
        let mut seen = HashSet::new();
        while let Some(game) = games.pop() {
            let boxes = boxes(&Layout::new(Shape::Board, 900, 900), game.grid());
            assert_eq!(boxes.map(|it| it.content), game.grid().as_flattened());
            assert_eq!(tic_tac_toe_over(&boxes), game.outcome().is_some());
            for square in Square::all() {
                let mut next = game.clone();
                if next.play(square).is_ok() && seen.insert(*next.grid()) {
                    games.push(next);
                }
            }
        }
        assert_eq!(seen.len(), 5_477);
    }
}
