//! Draws the window: the [`mod@scene`], and in practice the coach's [`panel`] and [`overlay`].

mod canvas;
mod color;
mod font;
mod overlay;
mod panel;
mod scene;
mod small_board;

use tic_tac_toe::{Cell, Line, Square};
use tiny_skia::{Color, Point};

use super::boxes::{BoardBox, Boxes};
use super::layout::{Area, BOX, Layout};
use canvas::Canvas;
use color::{BLUE, ORANGE, faded, solid};
pub use scene::scene;

/// Draws in the sizes of the 900-pixel board, which the layout scales to the window.
struct Painter {
    canvas: Canvas,
    layout: Layout,
    boxes: Boxes,
}

impl Painter {
    fn rect(&mut self, area: Area, color: Color) {
        self.canvas.color(color).draw_rect(self.layout.area(area));
    }

    /// A frame just inside the area.
    fn outline(&mut self, area: Area, width: f32, color: u32) {
        let Area {
            left,
            top,
            right,
            bottom,
        } = area;
        for edge in [
            Area::new(left, top, right, top + width),
            Area::new(left, bottom - width, right, bottom),
            Area::new(left, top, left + width, bottom),
            Area::new(right - width, top, right, bottom),
        ] {
            self.rect(edge, solid(color));
        }
    }

    /// Draws what a box holds. It is for the coach's boxes, which are smaller than the board's.
    fn content_of(&mut self, small: BoardBox, opacity: f32) {
        let BoardBox { x, y, size, .. } = small;
        match small.content {
            Cell::X => self.canvas.color(faded(ORANGE, opacity)).draw_x(x, y, size),
            Cell::O => self.canvas.color(faded(BLUE, opacity)).draw_o(x, y, size),
            Cell::Blank => {}
        }
    }

    /// Washes the square's box with a faint colour.
    fn tint(&mut self, square: Square, color: Color) {
        self.rect(Area::new(0.0, 0.0, BOX, BOX).in_box(square), color);
    }

    fn bar(&mut self, area: Area, color: u32) {
        let area = self.layout.area(area);
        self.canvas.color(solid(color)).draw_bar(area);
    }

    /// Text in the middle of the area.
    fn label(&mut self, text: &str, area: Area, size: f32, color: u32) {
        let x = (area.left + area.right) / 2.0;
        let y = (area.top + area.bottom) / 2.0;
        let at = self.layout.point(x, y);
        let size = self.layout.scale(size);
        self.canvas.color(solid(color)).draw_text(text, at, size);
    }

    /// From a little before the line's first mark to a little after its last.
    fn strike(&mut self, line: Line, width: f32, color: Color) {
        const OVERHANG: f32 = 0.145;
        let [first, _, last] = line.squares().map(|square| {
            let BoardBox { x, y, size, .. } = self.boxes[square.index()];
            Point::from_xy(x + size / 2.0, y + size / 2.0)
        });
        let mut overhang = last - first;
        overhang.scale(OVERHANG);
        let from = first - overhang;
        let to = last + overhang;
        let width = self.layout.scale(width);
        self.canvas.color(color).draw_line(from, to, width);
    }
}
