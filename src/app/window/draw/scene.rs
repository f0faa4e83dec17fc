//! The picture: the board, the marks and the bar under them.

use tic_tac_toe::{Cell, Move, Outcome, Square};

use super::Painter;
use super::canvas::Canvas;
use super::color::{BLUE, INK, MARGIN, NUMERAL, ORANGE, PAPER, RULE, WHITE};
use super::color::{color_of, faded, solid};
use crate::app::series::Series;
use crate::app::window::action::Action;
use crate::app::window::boxes::{BoardBox, boxes};
use crate::app::window::layout::{Area, BAR, BOARD, BOX, BUTTON, Layout, SCORE, STATUS};
use crate::app::window::messages;
use crate::app::window::practice::View;
use crate::app::window::session::Session;

/// Within a box, clear of its mark and of every line that can be struck through it.
const NUMERAL_AREA: Area = Area::new(50.0, 10.0, 90.0, 50.0);

/// The whole window, or `None` if it has no pixels.
pub fn scene(session: &Session, hover: Option<Action>, width: u32, height: u32) -> Option<Canvas> {
    let layout = Layout::new(session.shape(), width, height);
    let game = session.series().game();
    let page = session.view().and_then(View::page);
    let grid = match page {
        Some(page) => &page.grid,
        None => game.grid(),
    };
    // A lesson shows an earlier grid, which has neither the result nor the computer's reply on it.
    let is_current = grid == game.grid();
    let outcome = if is_current { game.outcome() } else { None };
    let reply = if is_current {
        computers_reply(session.series())
    } else {
        None
    };

    let mut painter = Painter {
        canvas: Canvas::new(width, height, solid(MARGIN))?,
        boxes: boxes(&layout, grid),
        layout,
    };
    painter.tic_tac_toe_board();
    if let Some(Move { mark, square }) = reply {
        painter.tint(square, faded(color_of(mark), 0.16));
    }
    if let Some(view) = session.view() {
        let map = view.map(game);
        painter.overlay(view, map.as_ref());
        painter.panel(view, map.as_ref());
        painter.tool_buttons(view, session.series().is_over(), hover);
    }
    painter.marks(outcome);
    // A faint mark under the pointer would look like part of a story.
    if let (Some(Action::Play(square)), None) = (hover, page) {
        painter.put(game.turn().into(), square, 0.18);
    }
    painter.status_bar(session, reply, hover == Some(Action::PlayAgain));
    Some(painter.canvas)
}

/// The last move, if the computer made it.
fn computers_reply(series: &Series) -> Option<Move> {
    let last = *series.game().moves().last()?;
    if Some(last.mark) == series.computer() {
        Some(last)
    } else {
        None
    }
}

impl Painter {
    /// Task 1. The empty board, with its numerals.
    fn tic_tac_toe_board(&mut self) {
        self.rect(Area::new(0.0, 0.0, BOARD, BOARD), solid(PAPER));
        for at in [BOX, 2.0 * BOX] {
            self.rect(Area::new(at - 3.0, 0.0, at + 3.0, BOARD), solid(RULE));
            self.rect(Area::new(0.0, at - 3.0, BOARD, at + 3.0), solid(RULE));
        }
        for square in Square::all() {
            let area = NUMERAL_AREA.in_box(square);
            self.label(&messages::numeral(square), area, 30.0, NUMERAL);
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

    fn put(&mut self, content: Cell, square: Square, opacity: f32) {
        match content {
            Cell::O => self.play_o(square, opacity),
            Cell::X => self.play_x(square, opacity),
            Cell::Blank => {}
        }
    }

    /// What the boxes hold. A winning line is struck through, and the marks off it fade.
    fn marks(&mut self, outcome: Option<Outcome>) {
        for square in Square::all() {
            let opacity = match outcome {
                Some(Outcome::Win(_, line)) if !line.contains(square) => 0.45,
                _ => 1.0,
            };
            self.put(self.boxes[square.index()].content, square, opacity);
        }
        if let Some(Outcome::Win(_, line)) = outcome {
            self.strike(line, 10.0, solid(INK));
        }
    }

    /// Whose turn it is or the result, the score, and the computer's reply or the button.
    fn status_bar(&mut self, session: &Session, reply: Option<Move>, hovered: bool) {
        let shape = session.shape();
        let game = session.series().game();
        let computer = session.series().computer();
        let color = match game.outcome() {
            None => color_of(game.turn()),
            Some(Outcome::Win(winner, _)) => color_of(winner),
            Some(Outcome::Draw) => INK,
        };
        let status = match game.outcome() {
            None => messages::turn(game.turn(), computer),
            Some(outcome) => messages::result(outcome, computer),
        };
        let score = messages::score(session.series().score(), computer);
        self.rect(BAR.in_bar(shape), solid(color));
        self.label(&status, STATUS.in_bar(shape), 24.0, WHITE);
        self.label(&score, SCORE.in_bar(shape), 22.0, WHITE);

        let button = BUTTON.in_bar(shape);
        if session.series().is_over() {
            self.bar(button, if hovered { MARGIN } else { WHITE });
            self.label(messages::PLAY_AGAIN, button, 20.0, INK);
        } else if let Some(reply) = reply {
            self.label(&messages::reply(reply.square), button, 20.0, WHITE);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use tiny_skia::Point;

    use super::*;
    use crate::app::window::action::Tool;
    use crate::app::window::layout::Shape;
    use crate::app::window::session::tests::{against, played, practised};

    const ROW_1: &[usize] = &[0, 3, 1, 4, 2];
    const DRAW: &[usize] = &[0, 1, 2, 4, 3, 5, 7, 6, 8];

    /// The colour at each point of the window after these moves, with the pointer at a point.
    fn picture(moves: &[usize], pointer: (f32, f32), size: (u32, u32)) -> impl Fn(u32, u32) -> u32 {
        let session = played(moves);
        let layout = Layout::new(Shape::Board, size.0, size.1);
        let hover = session.action_at(&layout, Point::from_xy(pointer.0, pointer.1));
        pixels(&session, hover, size)
    }

    /// The colour at each point of a window of this size.
    pub fn pixels(
        session: &Session,
        hover: Option<Action>,
        size: (u32, u32),
    ) -> impl Fn(u32, u32) -> u32 + use<> {
        let canvas = scene(session, hover, size.0, size.1).expect("pixels");
        let pixels: Vec<_> = canvas.pixels().collect();
        move |x, y| pixels[(y * size.0 + x) as usize]
    }

    fn board(moves: &[usize]) -> impl Fn(u32, u32) -> u32 {
        picture(moves, (-1.0, -1.0), (900, 900))
    }

    /// The pixels in and around each box's numeral.
    fn numerals(moves: &[usize]) -> Vec<Vec<u32>> {
        let at = board(moves);
        let mut numerals = Vec::new();
        for (x, y) in (0..9).map(|index| (index % 3 * 300 + 56, index / 3 * 300 + 14)) {
            numerals.push(Vec::from_iter(
                (0..28 * 32).map(|i| at(x + i % 28, y + i / 28)),
            ));
        }
        numerals
    }

    #[test]
    fn each_box_has_its_own_numeral_and_no_strike_crosses_it() {
        let mut seen = std::collections::HashSet::new();
        for numeral in numerals(&[]) {
            assert!(numeral.contains(&NUMERAL) && seen.insert(numeral));
        }
        for win in [ROW_1, &[1, 0, 4, 2, 7], &[0, 1, 4, 2, 8], &[2, 0, 4, 1, 6]] {
            assert!(numerals(win) == numerals(&[]), "{win:?}");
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
        let coached = practised(&[0, 1], &[Tool::Hint, Tool::Map]);
        for session in [played(&[]), played(ROW_1), played(DRAW), coached] {
            for (width, height) in (0..20).flat_map(|n| [(n, n), (n, 900), (900, n)]) {
                let canvas = scene(&session, Some(Action::PlayAgain), width, height);
                let pixels = canvas.map_or(0, |canvas| canvas.pixels().count());
                assert_eq!(pixels as u32, width * height);
            }
        }
    }

    #[test]
    fn the_score_shows_during_play() {
        let score = |session: &Session| {
            let at = pixels(session, None, (900, 900));
            (0..380 * 40)
                .map(|i| at(250 + i % 380, 850 + i / 380))
                .collect::<Vec<_>>()
        };
        let mut session = played(ROW_1);
        let after_the_win = score(&session);
        session.act(Action::PlayAgain);
        assert!(score(&session) == after_the_win && score(&played(&[])) != after_the_win);
    }

    #[test]
    fn only_the_computers_last_move_is_tinted() {
        let mut session = against(tic_tac_toe::Level::Perfect, false);
        for (index, reply) in [(0, 4), (1, 2)] {
            session.act(Action::Play(Square::all()[index]));
            let at = pixels(&session, None, (900, 900));
            let tinted = (0..9).filter(|i| at(i % 3 * 300 + 280, i / 3 * 300 + 20) != PAPER);
            assert!(tinted.eq([reply]));
            assert!((640..880).any(|x| at(x, 869) == WHITE), "the bar names it");
        }
        assert_eq!(board(&[0])(280, 20), PAPER);
    }
}
