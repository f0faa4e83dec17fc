//! The picture. Sizes are those of the 900-pixel board, which the layout scales.

use tic_tac_toe::{Cell, Line, Mark, Outcome, Square};
use tiny_skia::{Color, Point};

use super::boxes::{BoardBox, Boxes, boxes};
use super::canvas::Canvas;
use super::layout::{BUTTON, Layout, RESULT_BAR, TURN_BAR};
use super::table::{Table, Target};
use super::words;
use crate::app::series::Series;

const MARGIN: u32 = 0xE4_DED1;
const PAPER: u32 = 0xFA_F7F0;
const RULE: u32 = 0xCF_C7B6;
const NUMERAL: u32 = 0x7D_7666;
const INK: u32 = 0x2A_2E37;
const WHITE: u32 = 0xFF_FFFF;
const ORANGE: u32 = 0xD0_5400;
const BLUE: u32 = 0x0B_74C4;

/// The whole window, or `None` if it has no pixels.
pub fn paint(table: &Table, hover: Option<Target>, width: u32, height: u32) -> Option<Canvas> {
    let (series, layout) = (table.series(), Layout::new(width, height));
    let game = series.game();
    let mut painter = Painter {
        canvas: Canvas::new(width, height, solid(MARGIN))?,
        boxes: boxes(&layout, game.grid()),
        layout,
    };
    painter.tic_tac_toe_board();
    for square in Square::all() {
        let opacity = match game.outcome() {
            Some(Outcome::Win(_, line)) if !line.contains(square) => 0.45,
            _ => 1.0,
        };
        let (content, opacity) = match hover {
            Some(Target::Box(under)) if under == square => (game.turn().into(), 0.18),
            _ => (painter.boxes[square.index()].content, opacity),
        };
        match content {
            Cell::O => painter.play_o(square, opacity),
            Cell::X => painter.play_x(square, opacity),
            Cell::Blank => {}
        }
    }
    match game.outcome() {
        Some(outcome) => painter.result(outcome, series, hover == Some(Target::Button)),
        None => painter.turn(series),
    }
    Some(painter.canvas)
}

struct Painter {
    canvas: Canvas,
    layout: Layout,
    boxes: Boxes,
}

impl Painter {
    /// Task 1. The empty board, with its numerals.
    fn tic_tac_toe_board(&mut self) {
        self.rect([0.0, 0.0, 900.0, 900.0], PAPER);
        for at in [300.0, 600.0] {
            self.rect([at - 3.0, 0.0, at + 3.0, 900.0], RULE);
            self.rect([0.0, at - 3.0, 900.0, at + 3.0], RULE);
        }
        let (inset, size) = (self.layout.scale(32.0), self.layout.scale(30.0));
        self.canvas.color(solid(NUMERAL));
        for (numeral, BoardBox { x, y, .. }) in (1..).zip(self.boxes) {
            let at = Point::from_xy(x + inset, y + inset);
            self.canvas.draw_text(&numeral.to_string(), at, size);
        }
    }

    /// Task 2. Puts an O in the square's box.
    fn play_o(&mut self, square: Square, opacity: f32) {
        let BoardBox { x, y, size, .. } = self.boxes[square.index()];
        self.canvas.color(faded(BLUE, opacity)).draw_o(x, y, size);
    }

    /// Task 2. Puts an X in the square's box.
    fn play_x(&mut self, square: Square, opacity: f32) {
        let BoardBox { x, y, size, .. } = self.boxes[square.index()];
        self.canvas.color(faded(ORANGE, opacity)).draw_x(x, y, size);
    }

    fn turn(&mut self, series: &Series) {
        let mark = series.game().turn();
        self.bar(TURN_BAR, color_of(mark));
        self.label(&words::turn(mark, series.computer()), TURN_BAR, 24.0, WHITE);
    }

    fn result(&mut self, outcome: Outcome, series: &Series, hovered: bool) {
        let color = match outcome {
            Outcome::Win(mark, line) => {
                self.strike(line);
                color_of(mark)
            }
            Outcome::Draw => INK,
        };
        let computer = series.computer();
        let [left, top, _, bottom] = RESULT_BAR;
        let (middle, right) = (250.0, BUTTON[0]);
        self.bar(RESULT_BAR, color);
        self.label(
            &words::result(outcome, computer),
            [left, top, middle, bottom],
            24.0,
            WHITE,
        );
        self.label(
            &words::score(series.score(), computer),
            [middle, top, right, bottom],
            20.0,
            WHITE,
        );
        self.bar(BUTTON, if hovered { MARGIN } else { WHITE });
        self.label(words::PLAY_AGAIN, BUTTON, 20.0, INK);
    }

    /// From a little before the line's first mark to a little after its last.
    fn strike(&mut self, line: Line) {
        const OVERHANG: f32 = 0.145;
        let squares = Square::all().into_iter().filter(|&at| line.contains(at));
        let mut centres = squares.map(|square| {
            let BoardBox { x, y, size, .. } = self.boxes[square.index()];
            Point::from_xy(x + size / 2.0, y + size / 2.0)
        });
        if let (Some(first), Some(last)) = (centres.next(), centres.next_back()) {
            let mut overhang = last - first;
            overhang.scale(OVERHANG);
            let width = self.layout.scale(10.0);
            self.canvas
                .color(solid(INK))
                .draw_line(first - overhang, last + overhang, width);
        }
    }

    fn rect(&mut self, area: [f32; 4], color: u32) {
        self.canvas
            .color(solid(color))
            .draw_rect(self.layout.area(area));
    }

    fn bar(&mut self, area: [f32; 4], color: u32) {
        self.canvas
            .color(solid(color))
            .draw_bar(self.layout.area(area));
    }

    fn label(&mut self, text: &str, [left, top, right, bottom]: [f32; 4], size: f32, color: u32) {
        let centre = self
            .layout
            .point((left + right) / 2.0, (top + bottom) / 2.0);
        let size = self.layout.scale(size);
        self.canvas
            .color(solid(color))
            .draw_text(text, centre, size);
    }
}

fn color_of(mark: Mark) -> u32 {
    match mark {
        Mark::X => ORANGE,
        Mark::O => BLUE,
    }
}

fn solid(rgb: u32) -> Color {
    faded(rgb, 1.0)
}

fn faded(rgb: u32, opacity: f32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::window::table::tests::played;

    const ROW_1: &[usize] = &[0, 3, 1, 4, 2];
    const DRAW: &[usize] = &[0, 1, 2, 4, 3, 5, 7, 6, 8];

    /// The colour at each point of the window after these moves, with the pointer at a point.
    fn picture(moves: &[usize], pointer: (f32, f32), size: (u32, u32)) -> impl Fn(u32, u32) -> u32 {
        let (table, layout) = (played(moves), Layout::new(size.0, size.1));
        let hover = table.target(&layout, Point::from_xy(pointer.0, pointer.1));
        let canvas = paint(&table, hover, size.0, size.1).expect("pixels");
        let pixels: Vec<_> = canvas.pixels().collect();
        move |x, y| pixels[(y * size.0 + x) as usize]
    }

    fn board(moves: &[usize]) -> impl Fn(u32, u32) -> u32 {
        picture(moves, (-1.0, -1.0), (900, 900))
    }

    #[test]
    fn each_box_has_its_own_numeral() {
        let at = board(&[]);
        let mut numerals = std::collections::HashSet::new();
        for (x, y) in (0..9).map(|index| (index % 3 * 300 + 10, index / 3 * 300 + 10)) {
            let corner: Vec<_> = (0..44 * 44).map(|i| at(x + i % 44, y + i / 44)).collect();
            assert!(corner.contains(&NUMERAL) && numerals.insert(corner));
        }
    }

    #[test]
    fn the_marks_and_the_turn_come_from_the_game() {
        let at = board(&[0, 5]);
        assert_eq!(
            [at(150, 84), at(150, 150), at(750, 450)],
            [BLUE, PAPER, ORANGE]
        );
        assert_eq!([at(345, 869), board(&[0])(345, 869)], [BLUE, ORANGE]);
    }

    #[test]
    fn only_a_free_box_in_an_open_game_shows_a_faint_mark() {
        let over = |moves, x, y| picture(moves, (x as f32, y as f32), (900, 900))(x, y);
        assert!(![PAPER, ORANGE].contains(&over(&[0], 450, 450)));
        assert_eq!(over(&[0], 150, 150), PAPER);
        assert_eq!(over(ROW_1, 750, 450), PAPER);
    }

    #[test]
    fn the_winning_line_is_struck_through() {
        for (moves, [first, last]) in [
            (ROW_1, [(150, 150), (750, 150)]),
            (&[0, 1, 2, 4, 3, 7], [(450, 150), (450, 750)]),
            (&[2, 0, 4, 1, 6], [(750, 150), (150, 750)]),
        ] {
            let at = board(moves);
            assert_eq!([at(first.0, first.1), at(last.0, last.1)], [INK; 2]);
        }
    }

    #[test]
    fn the_result_bar_shows_words_and_stays_clear_of_the_marks() {
        let at = board(DRAW);
        for words in [40..240, 250..620] {
            assert!(
                words
                    .into_iter()
                    .any(|x| (860..880).any(|y| at(x, y) == WHITE))
            );
        }
        assert_eq!([at(20, 869), at(640, 869)], [INK, WHITE]);
        assert!((0..900).all(|x| [PAPER, RULE].contains(&at(x, 840))));
    }

    #[test]
    fn a_wide_window_has_margins_and_a_dense_one_has_sharp_rules() {
        let at = picture(&[], (0.0, 0.0), (1000, 600));
        assert_eq!(
            [199, 200, 799, 800].map(|x| at(x, 100)),
            [MARGIN, PAPER, PAPER, MARGIN]
        );
        let at = picture(&[], (-1.0, 0.0), (1125, 1125));
        assert!((360..390).all(|x| [PAPER, RULE].contains(&at(x, 200))));
        assert_eq!(at(375, 200), RULE);
    }

    #[test]
    fn any_tiny_window_can_be_painted() {
        for table in [&[], ROW_1, DRAW].map(played) {
            for (width, height) in (0..20).flat_map(|n| [(n, n), (n, 900), (900, n)]) {
                let canvas = paint(&table, Some(Target::Button), width, height);
                let pixels = canvas.map_or(0, |canvas| canvas.pixels().count());
                assert_eq!(pixels as u32, width * height);
            }
        }
    }
}
