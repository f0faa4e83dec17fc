//! Where things are in the window, in physical pixels.

use tiny_skia::{Point, Rect};

/// The side of the board in logical pixels, and the scale that all other sizes are given in.
const BOARD: f32 = 900.0;
pub const BOX: f32 = BOARD / 3.0;

/// The side to open the window with, given the screen's shorter side. Both are logical pixels.
pub fn opening_side(screen: Option<f32>) -> f32 {
    const TITLE_AND_TASK_BARS: f32 = 80.0;
    screen.map_or(BOARD, |side| {
        (side - TITLE_AND_TASK_BARS).clamp(90.0, BOARD)
    })
}

/// The largest board of whole pixels that fits the window, centred.
pub struct Layout {
    corner: Point,
    box_side: f32,
}

impl Layout {
    pub fn new(width: u32, height: u32) -> Self {
        let box_side = width.min(height) / 3;
        let [left, top] = [width, height].map(|side| (side - 3 * box_side) / 2);
        Self {
            corner: Point::from_xy(left as f32, top as f32),
            box_side: box_side as f32,
        }
    }

    /// A length on the 900-pixel board, in this board's pixels.
    pub fn scale(&self, length: f32) -> f32 {
        length * self.box_side / BOX
    }

    /// A point on the 900-pixel board, in this window.
    pub fn point(&self, x: f32, y: f32) -> Point {
        self.corner + Point::from_xy(self.scale(x), self.scale(y))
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

    #[test]
    fn the_window_opens_smaller_only_on_a_small_screen() {
        let screens = [None, Some(1080.0), Some(900.0), Some(768.0), Some(0.0)];
        assert_eq!(
            screens.map(opening_side),
            [900.0, 900.0, 820.0, 688.0, 90.0]
        );
    }
}
