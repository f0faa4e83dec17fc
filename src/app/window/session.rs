//! What clicks and keys do to the game.

use tic_tac_toe::{Mark, Outcome};
use tiny_skia::Point;

use super::action::{Action, Tool};
use super::boxes::{boxes, get_box, tic_tac_toe_over};
use super::layout::{Area, BAR, BUTTON, Layout, Shape};
use super::practice::{Coach, View};
use crate::app::options::{Mode, Seating};
use crate::app::seats::Seats;
use crate::app::series::Series;

/// The window's assignment has O start.
const FIRST: Mark = Mark::O;

/// A series of games. The computer replies at once, so it is always a person's turn to act.
pub struct Session {
    series: Series,
    /// Only in practice.
    coach: Option<Coach>,
}

impl Session {
    pub fn new(mode: Mode, seating: Seating) -> Self {
        let mut session = Self {
            series: Series::new(Seats::new(FIRST, seating)),
            coach: match mode {
                Mode::Handout => None,
                Mode::Practice(_) => Some(Coach::default()),
            },
        };
        session.respond();
        session
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn view(&self) -> Option<&View> {
        self.coach.as_ref().map(Coach::view)
    }

    pub fn shape(&self) -> Shape {
        match self.coach {
            Some(_) => Shape::BoardAndPanel,
            None => Shape::Board,
        }
    }

    /// What a click here would do. The bar is no part of a box, even where it covers one.
    pub fn action_at(&self, layout: &Layout, at: Point) -> Option<Action> {
        for tool in Tool::ALL {
            if self.coach.is_some() && layout.holds(tool.button(), at) {
                return Some(Action::Use(tool));
            }
        }
        let boxes = boxes(layout, self.series.game().grid());
        let in_bar = |area: Area| layout.holds(area.in_bar(self.shape()), at);
        if tic_tac_toe_over(&boxes) {
            in_bar(BUTTON).then_some(Action::PlayAgain)
        } else if in_bar(BAR) {
            None
        } else {
            get_box(&boxes, at).map(Action::Play)
        }
    }

    /// Plays a box or presses a button, if both points are on it. Gives what [`Self::act`] gives.
    pub fn click(&mut self, layout: &Layout, down: Point, up: Point) -> Option<Outcome> {
        let action = self.action_at(layout, down)?;
        if self.action_at(layout, up) != Some(action) {
            return None;
        }
        self.act(action)
    }

    /// Ignores what cannot be done now. Gives the outcome if a move, or the reply, ended the game.
    pub fn act(&mut self, action: Action) -> Option<Outcome> {
        match action {
            Action::Play(square) => self.series.play(square).ok()?,
            Action::PlayAgain if !self.series.is_over() => return None,
            Action::PlayAgain => self.series.rematch(),
            Action::Use(tool) => {
                self.coach.as_mut()?.apply(tool, &mut self.series);
                return None;
            }
        }
        self.respond();
        self.series.game().outcome()
    }

    /// Lets the computer move, and the coach catch up.
    fn respond(&mut self) {
        // Even if the game is over: a seed's later games depend on the random number used here.
        self.series.play_computer();
        if let Some(coach) = &mut self.coach {
            coach.follow(&self.series);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use tic_tac_toe::{Game, Level, Score, Square};

    use super::*;
    use crate::app::options::{ComputerSetup, Detail};
    use crate::app::window::messages;

    /// On the bar, where the button appears.
    const BUTTON: (f32, f32) = (750.0, 870.0);

    /// Two people have played these boxes.
    pub fn played(indices: &[usize]) -> Session {
        played_in(Mode::Handout, indices)
    }

    /// The same in practice, and then they have used these tools.
    pub fn practised(indices: &[usize], tools: &[Tool]) -> Session {
        let mut session = played_in(Mode::Practice(Detail::Brief), indices);
        for &tool in tools {
            session.act(Action::Use(tool));
        }
        session
    }

    fn played_in(mode: Mode, indices: &[usize]) -> Session {
        let mut session = Session::new(mode, Seating::default());
        for &index in indices {
            session.act(Action::Play(Square::all()[index]));
        }
        session
    }

    pub fn against(level: Level, first: bool) -> Session {
        against_in(Mode::Handout, level, first)
    }

    pub fn against_in(mode: Mode, level: Level, first: bool) -> Session {
        let seed = Some(1);
        let computer = Some(ComputerSetup { level, first, seed });
        Session::new(
            mode,
            Seating {
                computer,
                alternate: false,
            },
        )
    }

    /// Clicks each point, and gives the number of marks after each.
    fn marks_after(session: &mut Session, points: &[(f32, f32)]) -> Vec<usize> {
        let layout = Layout::new(Shape::Board, 900, 900);
        let mut marks = Vec::new();
        for &(x, y) in points {
            let at = Point::from_xy(x, y);
            session.click(&layout, at, at);
            marks.push(session.series.game().moves().len());
        }
        marks
    }

    #[test]
    fn o_starts_and_a_click_on_a_taken_box_or_outside_keeps_the_turn() {
        let mut session = played(&[]);
        let points = [(299.0, 0.0), (0.0, 299.0), (900.0, 0.0), (300.0, 0.0)];
        assert_eq!(marks_after(&mut session, &points), [1, 1, 1, 2]);
        let marks = session
            .series
            .game()
            .moves()
            .iter()
            .map(|played| played.mark);
        assert!(marks.eq([Mark::O, Mark::X]));
    }

    #[test]
    fn a_double_click_neither_dismisses_a_result_nor_plays_in_the_next_game() {
        let mut session = played(&[6, 0, 7, 1]);
        let above_the_bar = (750.0, 845.0);
        let clicks = [above_the_bar, above_the_bar, BUTTON, BUTTON, above_the_bar];
        assert_eq!(marks_after(&mut session, &clicks), [5, 5, 0, 0, 1]);
    }

    #[test]
    fn no_pixel_of_the_bar_plays_a_box_at_any_size() {
        for session in [played(&[]), practised(&[], &[])] {
            for (width, height) in [(900, 900), (1000, 600), (1500, 900), (517, 731)] {
                let layout = Layout::new(session.shape(), width, height);
                let bar = layout.area(BAR.in_bar(session.shape())).expect("a bar");
                for x in bar.left() as u32..layout.point(900.0, 0.0).x as u32 {
                    for y in bar.top() as u32..bar.bottom() as u32 {
                        let at = Point::from_xy(x as f32, y as f32);
                        assert_eq!(session.action_at(&layout, at), None, "{at:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn in_practice_the_bar_is_below_the_board() {
        assert!(BAR.in_bar(Shape::BoardAndPanel).top >= 900.0);
    }

    #[test]
    fn only_the_button_plays_again_and_it_does_so_at_once() {
        let mut session = played(&[0, 3, 1, 4]);
        let points = [(750.0, 150.0), (750.0, 750.0), BUTTON, (150.0, 150.0)];
        assert_eq!(marks_after(&mut session, &points), [5, 5, 0, 1]);
    }

    #[test]
    fn a_game_is_scored_once_and_restarted_only_when_over() {
        let mut session = played(&[0, 3, 1, 4]);
        session.act(Action::PlayAgain);
        let winning = Square::all()[2];
        let late = Square::all()[5];
        assert!(matches!(
            session.act(Action::Play(winning)),
            Some(Outcome::Win(Mark::O, _))
        ));
        assert_eq!(session.act(Action::Play(late)), None);
        session.act(Action::PlayAgain);
        assert_eq!(*session.series.game(), Game::new(Mark::O));
        assert_eq!(
            session.series.score(),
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
            let mut session = against(Level::Perfect, first);
            for _ in 0..2 {
                assert_eq!(session.series.game().moves().len(), usize::from(first));
                let outcome = Square::all()
                    .into_iter()
                    .find_map(|square| session.act(Action::Play(square)));
                assert!(matches!(outcome, Some(Outcome::Win(winner, _)) if winner == mark));
                session.act(Action::PlayAgain);
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_games_in_every_release() {
        let mut session = against(Level::Easy, false);
        for expected in [
            "O won the game with column 1!",
            "O won the game with the diagonal from the top left!",
            "X won the game with the diagonal from the top right!",
            "X won the game with row 3!",
        ] {
            let outcome = Square::all()
                .into_iter()
                .find_map(|at| session.act(Action::Play(at)));
            assert_eq!(outcome.map(messages::report).as_deref(), Some(expected));
            session.act(Action::PlayAgain);
        }
    }

    #[test]
    fn only_practice_has_tools_and_each_has_its_button() {
        let layout = Layout::new(Shape::BoardAndPanel, 1500, 900);
        let tools = [Tool::Hint, Tool::Map, Tool::Undo, Tool::Retry];
        for (tool, x) in tools.into_iter().zip([980.0, 1130.0, 1270.0, 1420.0]) {
            let at = Point::from_xy(x, 870.0);
            let mut plain = played(&[0, 3, 1, 4, 2]);
            assert_eq!(
                practised(&[], &[]).action_at(&layout, at),
                Some(Action::Use(tool))
            );
            assert_eq!(plain.action_at(&layout, at), None);
            plain.act(Action::Use(tool));
            assert_eq!(plain.series.game().moves().len(), 5);
            assert_eq!(plain.view(), None);
        }
    }

    #[test]
    fn a_tap_starts_and_ends_on_the_same_box_or_button() {
        let layout = Layout::new(Shape::Board, 900, 900);
        let open: &[usize] = &[];
        let won: &[usize] = &[0, 3, 1, 4, 2];
        for (moves, down, up, marks) in [
            (open, (10.0, 10.0), (290.0, 290.0), 1),
            (open, (290.0, 10.0), (310.0, 10.0), 0),
            (open, BUTTON, (750.0, 750.0), 0),
            (open, (750.0, 750.0), BUTTON, 0),
            (won, (750.0, 750.0), BUTTON, 5),
            (won, (650.0, 860.0), BUTTON, 0),
        ] {
            let mut session = played(moves);
            let [down, up] = [down, up].map(|(x, y)| Point::from_xy(x, y));
            session.click(&layout, down, up);
            assert_eq!(session.series.game().moves().len(), marks, "{down:?}");
        }
    }

    #[test]
    fn with_alternate_the_computer_starts_every_other_game_and_keeps_its_mark() {
        let seating = Seating {
            computer: Some(ComputerSetup {
                level: Level::Perfect,
                first: false,
                seed: Some(1),
            }),
            alternate: true,
        };
        let mut session = Session::new(Mode::Handout, seating);
        for opening in [&[][..], &[Mark::X], &[]] {
            let game = session.series.game();
            assert!(game.moves().iter().map(|it| &it.mark).eq(opening));
            assert_eq!(game.turn(), Mark::O);
            Square::all()
                .into_iter()
                .find_map(|at| session.act(Action::Play(at)));
            session.act(Action::PlayAgain);
        }
    }
}
