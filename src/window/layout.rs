//! Where things are in the window, in physical pixels.

use tic_tac_toe::square::Square;
use tiny_skia::{Point, Rect};

/// The side of the board in logical pixels, and the scale that all other sizes are given in.
const BOARD: f32 = 900.0;

/// The side to open the window with, given the screen's shorter side. Both are logical pixels.
pub fn opening_side(screen: Option<f32>) -> f32 {
    const TITLE_AND_TASK_BARS: f32 = 80.0;
    screen.map_or(BOARD, |side| {
        (side - TITLE_AND_TASK_BARS).clamp(90.0, BOARD)
    })
}

/// A box's top left corner and side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardBox {
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

/// The largest board of whole pixels that fits the window, centred.
pub struct Layout {
    boxes: [BoardBox; 9],
}

impl Layout {
    pub fn new(width: u32, height: u32) -> Self {
        let size = width.min(height) / 3;
        let [left, top] = [width, height].map(|side| (side - 3 * size) / 2);
        let boxes = Square::all().map(|square| BoardBox {
            x: (left + square.column() as u32 * size) as f32,
            y: (top + square.row() as u32 * size) as f32,
            size: size as f32,
        });
        Self { boxes }
    }

    pub fn box_of(&self, square: Square) -> BoardBox {
        self.boxes[square.index()]
    }

    /// The box under a click, whose `index` is 0 to 8, or `None` in the margin.
    pub fn get_box(&self, click: Point) -> Option<Square> {
        Square::all().into_iter().find(|&square| {
            let BoardBox { x, y, size } = self.box_of(square);
            (x..x + size).contains(&click.x) && (y..y + size).contains(&click.y)
        })
    }

    /// A length on the 900-pixel board, in this board's pixels.
    pub fn scale(&self, length: f32) -> f32 {
        length * self.boxes[0].size * 3.0 / BOARD
    }

    /// A point on the 900-pixel board, in this window.
    pub fn point(&self, x: f32, y: f32) -> Point {
        let corner = self.boxes[0];
        Point::from_xy(corner.x + self.scale(x), corner.y + self.scale(y))
    }

    /// An area of the 900-pixel board, in this window. Its edges fall between pixels, so they are
    /// sharp.
    pub fn area(&self, [left, top, right, bottom]: [f32; 4]) -> Option<Rect> {
        let (from, to) = (self.point(left, top), self.point(right, bottom));
        Rect::from_ltrb(from.x.floor(), from.y.floor(), to.x.ceil(), to.y.ceil())
    }

    /// Whether the point is on the button that a finished game shows.
    pub fn on_button(&self, point: Point) -> bool {
        self.area(BUTTON).is_some_and(|button| {
            (button.left()..button.right()).contains(&point.x)
                && (button.top()..button.bottom()).contains(&point.y)
        })
    }
}

// Left, top, right and bottom. The board fills the window, so these lie in the margin under the
// last row's marks, where they hide none.
pub const TURN_BAR: [f32; 4] = [335.0, 846.0, 565.0, 892.0];
pub const RESULT_BAR: [f32; 4] = [10.0, 846.0, 890.0, 892.0];
pub const BUTTON: [f32; 4] = [630.0, 851.0, 885.0, 887.0];

#[cfg(test)]
mod tests {
    use super::*;

    fn index_at(layout: &Layout, x: f32, y: f32) -> Option<usize> {
        layout.get_box(Point::from_xy(x, y)).map(Square::index)
    }

    #[test]
    fn every_pixel_belongs_to_one_box() {
        let layout = Layout::new(900, 900);
        for (x, y) in (0..900).flat_map(|x| (0..900).map(move |y| (x, y))) {
            let expected = y / 300 * 3 + x / 300;
            assert_eq!(index_at(&layout, x as f32, y as f32), Some(expected));
        }
        assert_eq!(index_at(&layout, 299.9, 0.0), Some(0));
        for (x, y) in [
            (-0.1, 0.0),
            (0.0, -0.1),
            (900.0, 0.0),
            (0.0, 900.0),
            (f32::NAN, 0.0),
        ] {
            assert_eq!(index_at(&layout, x, y), None);
        }
    }

    #[test]
    fn the_board_stays_square_and_centred() {
        for (width, height, x, y, size) in [
            (1000, 600, 200.0, 0.0, 200.0),
            (302, 700, 1.0, 200.0, 100.0),
            (1800, 1800, 0.0, 0.0, 600.0),
        ] {
            let layout = Layout::new(width, height);
            assert_eq!(layout.boxes[0], BoardBox { x, y, size });
            let (right, bottom) = (x + 3.0 * size, y + 3.0 * size);
            assert_eq!(index_at(&layout, right - 1.0, bottom - 1.0), Some(8));
            for (x, y) in [(x - 1.0, y), (x, y - 1.0), (right, y), (x, bottom)] {
                assert_eq!(index_at(&layout, x, y), None);
            }
        }
    }

    #[test]
    fn a_window_too_small_for_a_board_has_no_boxes() {
        for (width, height) in [(0, 0), (1, 1), (900, 2)] {
            assert_eq!(index_at(&Layout::new(width, height), 0.0, 0.0), None);
        }
    }

    #[test]
    fn the_window_opens_smaller_only_on_a_small_screen() {
        let screens = [None, Some(1080.0), Some(900.0), Some(768.0), Some(0.0)];
        assert_eq!(
            screens.map(opening_side),
            [900.0, 900.0, 820.0, 688.0, 90.0]
        );
    }
}
