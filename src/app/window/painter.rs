//! The colours, and drawing in the sizes of the 900-pixel board, which the layout scales.

use tic_tac_toe::{Line, Mark, Square};
use tiny_skia::{Color, Point};

use super::boxes::{BoardBox, Boxes};
use super::canvas::Canvas;
use super::layout::{Area, BOX, Layout, in_box};

pub const MARGIN: u32 = 0xE4_DED1;
pub const PAPER: u32 = 0xFA_F7F0;
pub const RULE: u32 = 0xCF_C7B6;
pub const NUMERAL: u32 = 0x7D_7666;
pub const INK: u32 = 0x2A_2E37;
pub const WHITE: u32 = 0xFF_FFFF;
pub const ORANGE: u32 = 0xD0_5400;
pub const BLUE: u32 = 0x0B_74C4;
pub const GREEN: u32 = 0x1E_7B45;
pub const RED: u32 = 0xB3_1F3B;

pub struct Painter {
    pub canvas: Canvas,
    pub layout: Layout,
    pub boxes: Boxes,
}

impl Painter {
    pub fn rect(&mut self, area: Area, color: Color) {
        self.canvas.color(color).draw_rect(self.layout.area(area));
    }

    /// Washes the square's box with a faint colour.
    pub fn tint(&mut self, square: Square, color: Color) {
        self.rect(in_box(square, [0.0, 0.0, BOX, BOX]), color);
    }

    pub fn bar(&mut self, area: Area, color: u32) {
        self.canvas
            .color(solid(color))
            .draw_bar(self.layout.area(area));
    }

    /// Text in the middle of the area.
    pub fn label(&mut self, text: &str, [left, top, right, bottom]: Area, size: f32, color: u32) {
        let centre = self
            .layout
            .point((left + right) / 2.0, (top + bottom) / 2.0);
        let size = self.layout.scale(size);
        self.canvas
            .color(solid(color))
            .draw_text(text, centre, size);
    }

    /// From a little before the line's first mark to a little after its last.
    pub fn strike(&mut self, line: Line, width: f32, color: Color) {
        const OVERHANG: f32 = 0.145;
        let [first, _, last] = line.squares().map(|square| {
            let BoardBox { x, y, size, .. } = self.boxes[square.index()];
            Point::from_xy(x + size / 2.0, y + size / 2.0)
        });
        let mut overhang = last - first;
        overhang.scale(OVERHANG);
        let width = self.layout.scale(width);
        self.canvas
            .color(color)
            .draw_line(first - overhang, last + overhang, width);
    }
}

pub fn color_of(mark: Mark) -> u32 {
    match mark {
        Mark::X => ORANGE,
        Mark::O => BLUE,
    }
}

pub fn solid(rgb: u32) -> Color {
    faded(rgb, 1.0)
}

pub fn faded(rgb: u32, opacity: f32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}
