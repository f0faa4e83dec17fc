//! Text as outlines, in the embedded Hack font.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

/// How far each character moves the next along, as a part of the text's size.
pub const ADVANCE: f32 = 0.602;

/// The text's outline, starting at the origin on its baseline. `None` if it has no ink.
pub fn outline(text: &str, size: f32) -> Option<Path> {
    let font = FontRef::new(epaint_default_fonts::HACK_REGULAR).ok()?;
    let size = Size::new(size);
    let location = LocationRef::default();
    let charmap = font.charmap();
    let outlines = font.outline_glyphs();
    let metrics = font.glyph_metrics(size, location);
    let mut pen = Pen::default();
    for glyph in text.chars().filter_map(|c| charmap.map(c)) {
        let outline = outlines.get(glyph)?;
        outline.draw((size, location), &mut pen).ok()?;
        pen.x += metrics.advance_width(glyph)?;
    }
    pen.path.finish()
}

/// Moves each glyph along to `x`, and turns it over: a font's y points up, the window's down.
#[derive(Default)]
struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, -y1, self.x + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path
            .cubic_to(self.x + x1, -y1, self.x + x2, -y2, self.x + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
