//! Where things are in the window, in physical pixels.

use tic_tac_toe::Square;
use tiny_skia::{Point, Rect};

use super::practice::Tool;

/// The side of the board in logical pixels, and the scale that all other sizes are given in.
pub const BOARD: f32 = 900.0;
pub const BOX: f32 = BOARD / 3.0;

/// Left, top, right and bottom, on the 900-pixel board.
pub type Area = [f32; 4];

/// What the window holds.
#[derive(Clone, Copy)]
pub enum Shape {
    Board,
    BoardAndPanel,
}

impl Shape {
    /// The width and height of the picture. Practice has a panel, and the bar under the board.
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::Board => [BOARD, BOARD],
            Self::BoardAndPanel => [1600.0, 960.0],
        }
    }

    /// An area that is given from the top left of the bar, which is at the foot of the picture.
    pub fn in_bar(self, [left, top, right, bottom]: Area) -> Area {
        let y = self.size()[1] - BAR[3];
        [left, y + top, right, y + bottom]
    }
}

/// The largest picture with boxes of whole pixels that fits the window, centred.
pub struct Layout {
    corner: Point,
    box_side: f32,
}

impl Layout {
    pub fn new(shape: Shape, width: u32, height: u32) -> Self {
        let (width, height, [wide, high]) = (width as f32, height as f32, shape.size());
        let box_side = (width * BOX / wide).min(height * BOX / high).floor();
        let margin = |room: f32, side: f32| ((room - side * box_side / BOX) / 2.0).floor();
        let corner = Point::from_xy(margin(width, wide), margin(height, high));
        Self { corner, box_side }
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
    pub fn area(&self, [left, top, right, bottom]: Area) -> Option<Rect> {
        let (from, to) = (self.point(left, top), self.point(right, bottom));
        Rect::from_ltrb(from.x.floor(), from.y.floor(), to.x.ceil(), to.y.ceil())
    }

    pub fn holds(&self, area: Area, point: Point) -> bool {
        self.area(area).is_some_and(|area| {
            (area.left()..area.right()).contains(&point.x)
                && (area.top()..area.bottom()).contains(&point.y)
        })
    }
}

/// An area that is given from the corner of the square's box.
pub fn in_box(square: Square, [left, top, right, bottom]: Area) -> Area {
    let (x, y) = (square.column() as f32 * BOX, square.row() as f32 * BOX);
    [x + left, y + top, x + right, y + bottom]
}

// In the plain window the bar lies over the margin below the last row's marks, and hides none.
pub const BAR: Area = [0.0, 0.0, 900.0, 54.0];
pub const STATUS: Area = [10.0, 0.0, 240.0, 54.0];
pub const SCORE: Area = [240.0, 0.0, 630.0, 54.0];
pub const BUTTON: Area = [630.0, 7.0, 885.0, 47.0];

pub const PANEL: Area = [900.0, 0.0, 1600.0, 960.0];
/// From the middle of the first line to the lowest that the middle of the last may be.
pub const TEXT: Area = [924.0, 34.0, 1588.0, 880.0];
pub const MAP_KEY: Area = [900.0, 862.0, 1600.0, 896.0];
pub const TOOL_BUTTONS: [(Tool, Area); 4] = [
    (Tool::Hint, [912.0, 906.0, 1075.0, 952.0]),
    (Tool::Map, [1083.0, 906.0, 1246.0, 952.0]),
    (Tool::Undo, [1254.0, 906.0, 1417.0, 952.0]),
    (Tool::Retry, [1425.0, 906.0, 1588.0, 952.0]),
];
