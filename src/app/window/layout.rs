//! Where things are in the window, in physical pixels.

use tic_tac_toe::Square;
use tiny_skia::{Point, Rect};

/// The side of the board in logical pixels, and the scale that all other sizes are given in.
pub const BOARD: f32 = 900.0;
pub const BOX: f32 = BOARD / 3.0;

// In the plain window the bar lies over the margin below the last row's marks, and hides none.
pub const BAR: Area = Area::new(0.0, 0.0, 900.0, 54.0);
pub const STATUS: Area = Area::new(10.0, 0.0, 240.0, 54.0);
pub const SCORE: Area = Area::new(240.0, 0.0, 630.0, 54.0);
pub const BUTTON: Area = Area::new(630.0, 7.0, 885.0, 47.0);

pub const PANEL: Area = Area::new(900.0, 0.0, 1600.0, 960.0);
/// From the middle of the first line to the lowest that the middle of the last may be.
pub const TEXT: Area = Area::new(924.0, 34.0, 1588.0, 880.0);
pub const MAP_KEY: Area = Area::new(900.0, 862.0, 1600.0, 896.0);
pub const HINT_BUTTON: Area = Area::new(912.0, 906.0, 1075.0, 952.0);
pub const MAP_BUTTON: Area = Area::new(1083.0, 906.0, 1246.0, 952.0);
pub const UNDO_BUTTON: Area = Area::new(1254.0, 906.0, 1417.0, 952.0);
pub const RETRY_BUTTON: Area = Area::new(1425.0, 906.0, 1588.0, 952.0);

/// A rectangle on the 900-pixel board.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    /// Places an area that is given from the corner of the square's box.
    pub fn in_box(self, square: Square) -> Self {
        self.moved(square.column() as f32 * BOX, square.row() as f32 * BOX)
    }

    /// Places an area that is given from the corner of the bar, which is at the picture's foot.
    pub fn in_bar(self, shape: Shape) -> Self {
        self.moved(0.0, shape.height() - BAR.bottom)
    }

    fn moved(self, x: f32, y: f32) -> Self {
        Self::new(self.left + x, self.top + y, self.right + x, self.bottom + y)
    }
}

/// What the picture in the window holds. Practice has a panel, and the bar under the board.
#[derive(Clone, Copy)]
pub enum Shape {
    Board,
    BoardAndPanel,
}

impl Shape {
    pub fn width(self) -> f32 {
        match self {
            Self::Board => BOARD,
            Self::BoardAndPanel => PANEL.right,
        }
    }

    pub fn height(self) -> f32 {
        match self {
            Self::Board => BOARD,
            Self::BoardAndPanel => PANEL.bottom,
        }
    }
}

/// The largest picture with boxes of whole pixels that fits the window, centred.
pub struct Layout {
    corner: Point,
    box_side: f32,
}

impl Layout {
    /// For a window of this size.
    pub fn new(shape: Shape, width: u32, height: u32) -> Self {
        let widest_box = width as f32 * BOX / shape.width();
        let tallest_box = height as f32 * BOX / shape.height();
        let box_side = widest_box.min(tallest_box).floor();
        let spare_width = width as f32 - shape.width() * box_side / BOX;
        let spare_height = height as f32 - shape.height() * box_side / BOX;
        let corner = Point::from_xy((spare_width / 2.0).floor(), (spare_height / 2.0).floor());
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
    pub fn area(&self, area: Area) -> Option<Rect> {
        let from = self.point(area.left, area.top);
        let to = self.point(area.right, area.bottom);
        Rect::from_ltrb(from.x.floor(), from.y.floor(), to.x.ceil(), to.y.ceil())
    }

    pub fn holds(&self, area: Area, point: Point) -> bool {
        self.area(area).is_some_and(|area| {
            (area.left()..area.right()).contains(&point.x)
                && (area.top()..area.bottom()).contains(&point.y)
        })
    }
}
