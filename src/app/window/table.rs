//! What clicks and keys do to the game.

use std::time::{Duration, Instant};

use tic_tac_toe::{Mark, Outcome, Square};
use tiny_skia::Point;

use super::boxes::{boxes, get_box, tic_tac_toe_over};
use super::layout::Layout;
use crate::app::options::Seating;
use crate::app::seats::Seats;
use crate::app::series::Series;

/// The project handout has O start.
const FIRST: Mark = Mark::O;

/// How close in time, and on the 900-pixel board, the clicks of a double click are.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_DISTANCE: f32 = 10.0;

/// Something that a click acts on.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Box(Square),
    Button,
}

/// A series of games. The computer replies at once, so it is always a person's turn to act.
pub struct Table {
    series: Series,
    /// The last action, if it was a click that ended or began a game.
    turning_click: Option<(Point, Instant)>,
}

impl Table {
    pub fn new(seating: Seating) -> Self {
        let mut series = Series::new(Seats::new(FIRST, seating));
        series.play_computer();
        Self {
            series,
            turning_click: None,
        }
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// What a click here would act on: a free box during a game, the button after it.
    pub fn target(&self, layout: &Layout, at: Point) -> Option<Target> {
        let boxes = boxes(layout, self.series.game().grid());
        if tic_tac_toe_over(&boxes) {
            return layout.on_button(at).then_some(Target::Button);
        }
        get_box(&boxes, at).map(Target::Box)
    }

    /// Plays a box or presses the button. Gives the outcome if this ended the game.
    pub fn click(&mut self, layout: &Layout, at: Point, now: Instant) -> Option<Outcome> {
        // The button covers part of a box, so half of a double click could land on the other.
        if self.turning_click.is_some_and(|(point, time)| {
            now - time < DOUBLE_CLICK_TIME
                && point.distance(at) < layout.scale(DOUBLE_CLICK_DISTANCE)
        }) {
            return None;
        }
        match self.target(layout, at)? {
            Target::Box(square) => {
                let outcome = self.play(square);
                self.turning_click = outcome.map(|_| (at, now));
                outcome
            }
            Target::Button => {
                self.play_again();
                self.turning_click = Some((at, now));
                None
            }
        }
    }

    /// Ignores a taken box. Gives the outcome if this move, or the reply, ended the game.
    pub fn play(&mut self, square: Square) -> Option<Outcome> {
        self.series.play(square).ok()?;
        self.turning_click = None;
        // Even if the game is over: a seed's later games depend on the random draw that it takes.
        self.series.play_computer();
        self.series.game().outcome()
    }

    /// Does nothing until the game is over.
    pub fn play_again(&mut self) {
        if self.series.game().outcome().is_some() {
            self.series.rematch();
            self.turning_click = None;
            self.series.play_computer();
        }
    }
}

#[cfg(test)]
pub mod tests {
    use tic_tac_toe::{Game, Level, Score};

    use super::*;
    use crate::app::options::ComputerSetup;
    use crate::app::window::words;

    /// In box 8, where the button appears.
    const BUTTON: (f32, f32) = (750.0, 870.0);

    /// Two people have played these boxes.
    pub fn played(indices: &[usize]) -> Table {
        let mut table = Table::new(Seating::default());
        for &index in indices {
            table.play(Square::all()[index]);
        }
        table
    }

    fn against(level: Level, first: bool) -> Table {
        let seed = Some(1);
        let computer = Some(ComputerSetup { level, first, seed });
        Table::new(Seating { computer })
    }

    /// Makes each click at its time in milliseconds, and gives the number of marks after each.
    fn marks_after(table: &mut Table, clicks: &[(u64, (f32, f32))]) -> Vec<usize> {
        let (layout, start) = (Layout::new(900, 900), Instant::now());
        let click = |&(time, (x, y))| {
            table.click(
                &layout,
                Point::from_xy(x, y),
                start + Duration::from_millis(time),
            );
            table.series.game().moves().len()
        };
        clicks.iter().map(click).collect()
    }

    #[test]
    fn o_starts_and_a_click_on_a_taken_box_or_outside_keeps_the_turn() {
        let mut table = played(&[]);
        let points = [(299.0, 0.0), (0.0, 299.0), (900.0, 0.0), (300.0, 0.0)];
        assert_eq!(
            marks_after(&mut table, &points.map(|at| (0, at))),
            [1, 1, 1, 2]
        );
        let marks = table.series.game().moves().iter().map(|played| played.mark);
        assert!(marks.eq([Mark::O, Mark::X]));
    }

    #[test]
    fn a_double_click_neither_dismisses_a_result_nor_plays_in_the_next_game() {
        let mut table = played(&[6, 0, 7, 1]);
        let clicks = [0, 200, 1000, 1200, 2000].map(|time| (time, BUTTON));
        assert_eq!(marks_after(&mut table, &clicks), [5, 5, 0, 0, 1]);
    }

    #[test]
    fn only_the_button_plays_again_and_it_does_so_at_once() {
        let mut table = played(&[0, 3, 1, 4]);
        let points = [(750.0, 150.0), (750.0, 750.0), BUTTON, (150.0, 150.0)];
        assert_eq!(
            marks_after(&mut table, &points.map(|at| (0, at))),
            [5, 5, 0, 1]
        );
    }

    #[test]
    fn a_game_is_scored_once_and_restarted_only_when_over() {
        let mut table = played(&[0, 3, 1, 4]);
        table.play_again();
        let [.., winning, _, _, late, _, _, _] = Square::all();
        assert!(matches!(
            table.play(winning),
            Some(Outcome::Win(Mark::O, _))
        ));
        assert_eq!(table.play(late), None);
        table.play_again();
        assert_eq!(*table.series.game(), Game::new(Mark::O));
        assert_eq!(
            table.series.score(),
            Score {
                o: 1,
                x: 0,
                draws: 0
            }
        );
    }

    #[test]
    fn the_computer_replies_at_once_from_either_seat_in_every_game() {
        for (first, mark) in [(true, Mark::O), (false, Mark::X)] {
            let mut table = against(Level::Perfect, first);
            for _ in 0..2 {
                assert_eq!(table.series.game().moves().len(), usize::from(first));
                let outcome = Square::all()
                    .into_iter()
                    .find_map(|square| table.play(square));
                assert!(matches!(outcome, Some(Outcome::Win(winner, _)) if winner == mark));
                table.play_again();
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_games_in_every_release() {
        let mut table = against(Level::Easy, false);
        for expected in [
            "O won the game with column 1!",
            "O won the game with the diagonal from the top left!",
            "X won the game with the diagonal from the top right!",
            "X won the game with row 3!",
        ] {
            let outcome = Square::all().into_iter().find_map(|at| table.play(at));
            assert_eq!(outcome.map(words::report).as_deref(), Some(expected));
            table.play_again();
        }
    }
}
