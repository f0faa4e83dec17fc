//! Smooth shapes and text on pixels. A shape too small to exist is left out.

use tiny_skia::{
    Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Point, Rect, Stroke, Transform,
};

use super::font;

/// The space around a mark, and the width of its stroke, as parts of its box's side.
const MARGIN: f32 = 0.24;
const STROKE: f32 = 0.08;

/// Pixels, and the colour that is being drawn with.
pub struct Canvas {
    pixmap: Pixmap,
    paint: Paint<'static>,
}

impl Canvas {
    /// `None` if there would be no pixels.
    pub fn new(width: u32, height: u32, background: Color) -> Option<Self> {
        let mut pixmap = Pixmap::new(width, height)?;
        pixmap.fill(background);
        let paint = Paint::default();
        Some(Self { pixmap, paint })
    }

    /// Row by row, as `0x00RRGGBB`.
    pub fn pixels(&self) -> impl Iterator<Item = u32> {
        let pixels = self.pixmap.pixels().iter();
        pixels.map(|pixel| u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]))
    }

    /// Sets the colour of what is drawn next.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.paint.set_color(color);
        self
    }

    /// Task 2. An O in the box with this top left corner and side.
    pub fn draw_o(&mut self, x: f32, y: f32, size: f32) {
        let radius = size * (0.5 - MARGIN - STROKE / 2.0);
        let circle = PathBuilder::from_circle(x + size / 2.0, y + size / 2.0, radius);
        self.stroke(circle, size * STROKE);
    }

    /// Task 2. An X in the box with this top left corner and side.
    pub fn draw_x(&mut self, x: f32, y: f32, size: f32) {
        let near = size * (MARGIN + STROKE / 2.0);
        let far = size - near;
        // One path, so that a faint X is no darker where its strokes cross.
        let mut path = PathBuilder::new();
        for (from, to) in [(near, far), (far, near)] {
            path.move_to(x + from, y + near);
            path.line_to(x + to, y + far);
        }
        self.stroke(path.finish(), size * STROKE);
    }

    /// A line with round ends.
    pub fn draw_line(&mut self, from: Point, to: Point, width: f32) {
        let mut path = PathBuilder::new();
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
        self.stroke(path.finish(), width);
    }

    pub fn draw_rect(&mut self, area: Option<Rect>) {
        self.fill(area.map(PathBuilder::from_rect), Transform::identity());
    }

    /// A wide area with round ends.
    pub fn draw_bar(&mut self, area: Option<Rect>) {
        let Some(area) = area else { return };
        let radius = area.height() / 2.0;
        let from = Point::from_xy(area.left() + radius, area.top() + radius);
        let to = Point::from_xy(area.right() - radius, from.y);
        self.draw_line(from, to, area.height());
    }

    /// One line of text, centred on the point.
    pub fn draw_text(&mut self, text: &str, at: Point, size: f32) {
        if let Some(outline) = font::outline(text, size) {
            let left = at.x - (outline.bounds().left() + outline.bounds().right()) / 2.0;
            self.fill(Some(outline), text_place(left, at.y, size));
        }
    }

    /// One line of text, to the right of the point.
    pub fn draw_text_from(&mut self, text: &str, at: Point, size: f32) {
        self.fill(font::outline(text, size), text_place(at.x, at.y, size));
    }

    fn stroke(&mut self, path: Option<Path>, width: f32) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            ..Stroke::default()
        };
        let outline = path.and_then(|path| path.stroke(&stroke, 1.0));
        self.fill(outline, Transform::identity());
    }

    fn fill(&mut self, path: Option<Path>, place: Transform) {
        let Some(path) = path else { return };
        self.pixmap
            .fill_path(&path, &self.paint, FillRule::Winding, place, None);
    }
}

/// Moves an outline so that it starts at `left`, with its capitals centred on `middle`.
fn text_place(left: f32, middle: f32, size: f32) -> Transform {
    const CAPITAL_HEIGHT: f32 = 0.73;
    let baseline = middle + size * CAPITAL_HEIGHT / 2.0;
    Transform::from_translate(left.round(), baseline.round())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_smooth_and_keep_an_even_margin_in_any_box() {
        for size in [30, 100, 300, 601] {
            for (draw, solid_centre) in [
                (Canvas::draw_x as fn(&mut _, _, _, _), true),
                (Canvas::draw_o, false),
            ] {
                let x = 7;
                let y = 20;
                let side = size + 40;
                let mut canvas = Canvas::new(side, side, Color::BLACK).expect("pixels");
                draw(canvas.color(Color::WHITE), x as f32, y as f32, size as f32);

                let pixels: Vec<_> = canvas.pixels().collect();
                let mut xs = Vec::new();
                let mut ys = Vec::new();
                for (index, &pixel) in (0..).zip(&pixels) {
                    if pixel != 0 {
                        xs.push(index % side - x);
                        ys.push(index / side - y);
                    }
                }
                for places in [xs, ys] {
                    let [first, last] =
                        [places.iter().min(), places.iter().max()].map(|end| end.expect("ink"));
                    for margin in [*first, size - 1 - last] {
                        assert!(
                            (margin as f32 - size as f32 * 0.24).abs() <= 1.0,
                            "{margin} of {size}"
                        );
                    }
                }
                let centre = pixels[((y + size / 2) * side + x + size / 2) as usize];
                assert_eq!(centre, if solid_centre { 0xFF_FFFF } else { 0 });
                assert!(
                    pixels.iter().any(|pixel| (1..0xFF_FFFF).contains(pixel)),
                    "soft edges"
                );
            }
        }
    }
}
