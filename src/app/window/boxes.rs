//! The handout's nine boxes, and the two questions that it asks of them.

use std::array;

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
    Square::all().into_iter().find(|square| {
        let it = boxes[square.index()];
        it.content == Cell::Blank
            && (it.x..it.x + it.size).contains(&click.x)
            && (it.y..it.y + it.size).contains(&click.y)
    })
}

/// Task 5. Whether the boxes hold a completed line, or none of them is free.
pub fn tic_tac_toe_over(boxes: &Boxes) -> bool {
    let grid = array::from_fn(|row| array::from_fn(|column| boxes[row * 3 + column].content));
    (0..3).any(|n| check_row(&grid, n) || check_column(&grid, n))
        || check_diagonal(&grid, Diagonal::D1)
        || check_diagonal(&grid, Diagonal::D2)
        || !playable(&grid)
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
        for (x, y) in (0..900).flat_map(|x| (0..900).map(move |y| (x, y))) {
            let expected = y / 300 * 3 + x / 300;
            assert_eq!(index_at(&boxes, x as f32, y as f32), Some(expected));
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
            let (right, bottom) = (x + 3.0 * size, y + 3.0 * size);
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
        let (mut games, mut seen) = (vec![Game::new(Mark::O)], HashSet::new());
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
