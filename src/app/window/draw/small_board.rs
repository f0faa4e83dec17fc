//! A lesson's second picture: the grid as it was, with the better move in a green box.

use tic_tac_toe::Square;

use super::Painter;
use super::color::{GREEN, NUMERAL, PAPER, faded, solid};
use crate::app::coach::Page;
use crate::app::window::boxes::BoardBox;
use crate::app::window::layout::Area;

const SMALL_BOX: f32 = 56.0;
pub const SIDE: f32 = 3.0 * SMALL_BOX;

impl Painter {
    /// `left` and `top` give its corner.
    pub fn small_board(&mut self, page: &Page, left: f32, top: f32) {
        let grid = page.best.on(&page.grid);
        for square in Square::all() {
            let x = left + square.column() as f32 * SMALL_BOX;
            let y = top + square.row() as f32 * SMALL_BOX;
            let area = Area::new(x, y, x + SMALL_BOX, y + SMALL_BOX);
            self.rect(area, solid(PAPER));
            if square == page.best.square {
                self.rect(area, faded(GREEN, 0.2));
                self.outline(area, 5.0, GREEN);
            } else {
                self.outline(area, 1.0, NUMERAL);
            }

            let at = self.layout.point(x, y);
            let small = BoardBox {
                x: at.x,
                y: at.y,
                size: self.layout.scale(SMALL_BOX),
                content: square.cell(&grid),
            };
            self.content_of(small, 1.0);
        }
    }
}
