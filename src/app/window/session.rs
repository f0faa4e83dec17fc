//! What clicks and keys do to the game.

use std::time::{Duration, Instant};

use tic_tac_toe::{Mark, Outcome, Square};
use tiny_skia::Point;

use super::boxes::{boxes, get_box, tic_tac_toe_over};
use super::layout::{BUTTON, Layout, Shape, TOOL_BUTTONS};
use super::practice::{Coach, Tool, View};
use crate::app::options::{Mode, Seating};
use crate::app::seats::Seats;
use crate::app::series::Series;

/// The second handout has O start.
const FIRST: Mark = Mark::O;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// What made a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Mouse,
    Finger,
}

/// What a click or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Square),
    PlayAgain,
    Use(Tool),
}

/// A series of games. The computer replies at once, so it is always a person's turn to act.
pub struct Session {
    series: Series,
    /// Only in practice.
    coach: Option<Coach>,
    /// The last action, if it was a click that ended or began a game.
    turning_click: Option<(Point, Instant)>,
}

impl Session {
    pub fn new(mode: Mode, seating: Seating) -> Self {
        let mut session = Self {
            series: Series::new(Seats::new(FIRST, seating)),
            coach: (mode != Mode::Handout).then(Coach::default),
            turning_click: None,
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

    /// What a click here would do.
    pub fn action_at(&self, layout: &Layout, at: Point) -> Option<Action> {
        let mut tools = TOOL_BUTTONS.into_iter().filter(|_| self.coach.is_some());
        if let Some((tool, _)) = tools.find(|(_, area)| layout.holds(*area, at)) {
            return Some(Action::Use(tool));
        }
        let boxes = boxes(layout, self.series.game().grid());
        if tic_tac_toe_over(&boxes) {
            return layout
                .holds(self.shape().in_bar(BUTTON), at)
                .then_some(Action::PlayAgain);
        }
        get_box(&boxes, at).map(Action::Play)
    }

    /// Plays a box or presses a button. Gives the outcome if this ended the game.
    pub fn click(
        &mut self,
        layout: &Layout,
        at: Point,
        device: Device,
        now: Instant,
    ) -> Option<Outcome> {
        let slip = match device {
            Device::Mouse => 10.0,
            Device::Finger => 45.0,
        };
        // "Play again" covers part of a box, so half of a double click could land on the other.
        if self.turning_click.is_some_and(|(point, time)| {
            now - time < DOUBLE_CLICK_TIME && point.distance(at) < layout.scale(slip)
        }) {
            return None;
        }
        let action = self.action_at(layout, at)?;
        let outcome = self.act(action);
        if outcome.is_some() || action == Action::PlayAgain {
            self.turning_click = Some((at, now));
        }
        outcome
    }

    /// Ignores what cannot be done now. Gives the outcome if a move, or the reply, ended the game.
    pub fn act(&mut self, action: Action) -> Option<Outcome> {
        match action {
            Action::Play(square) => self.series.play(square).ok()?,
            Action::PlayAgain if self.series.game().outcome().is_none() => return None,
            Action::PlayAgain => self.series.rematch(),
            Action::Use(tool) => {
                self.coach.as_mut()?.apply(tool, &mut self.series);
                self.turning_click = None;
                return None;
            }
        }
        self.turning_click = None;
        self.respond();
        self.series.game().outcome()
    }

    /// Lets the computer move, and the coach catch up.
    fn respond(&mut self) {
        // Even if the game is over: a seed's later games depend on the random number that this uses up.
        self.series.play_computer();
        if let Some(coach) = &mut self.coach {
            coach.follow(&self.series);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use tic_tac_toe::{Game, Level, Score};

    use super::*;
    use crate::app::options::{ComputerSetup, Detail};
    use crate::app::window::messages;

    /// In box 8, where the button appears.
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
        let seed = Some(1);
        let computer = Some(ComputerSetup { level, first, seed });
        Session::new(
            Mode::Handout,
            Seating {
                computer,
                alternate: false,
            },
        )
    }

    /// Makes each click at its time in milliseconds, and gives the number of marks after each.
    fn marks_after(session: &mut Session, clicks: &[(u64, (f32, f32))]) -> Vec<usize> {
        marks_after_using(Device::Mouse, session, clicks)
    }

    fn marks_after_using(
        device: Device,
        session: &mut Session,
        clicks: &[(u64, (f32, f32))],
    ) -> Vec<usize> {
        let (layout, start) = (Layout::new(Shape::Board, 900, 900), Instant::now());
        let click = |&(time, (x, y))| {
            session.click(
                &layout,
                Point::from_xy(x, y),
                device,
                start + Duration::from_millis(time),
            );
            session.series.game().moves().len()
        };
        clicks.iter().map(click).collect()
    }

    #[test]
    fn o_starts_and_a_click_on_a_taken_box_or_outside_keeps_the_turn() {
        let mut session = played(&[]);
        let points = [(299.0, 0.0), (0.0, 299.0), (900.0, 0.0), (300.0, 0.0)];
        assert_eq!(
            marks_after(&mut session, &points.map(|at| (0, at))),
            [1, 1, 1, 2]
        );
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
        let clicks = [0, 200, 1000, 1200, 2000].map(|time| (time, BUTTON));
        assert_eq!(marks_after(&mut session, &clicks), [5, 5, 0, 0, 1]);
    }

    #[test]
    fn only_the_button_plays_again_and_it_does_so_at_once() {
        let mut session = played(&[0, 3, 1, 4]);
        let points = [(750.0, 150.0), (750.0, 750.0), BUTTON, (150.0, 150.0)];
        assert_eq!(
            marks_after(&mut session, &points.map(|at| (0, at))),
            [5, 5, 0, 1]
        );
    }

    #[test]
    fn a_game_is_scored_once_and_restarted_only_when_over() {
        let mut session = played(&[0, 3, 1, 4]);
        session.act(Action::PlayAgain);
        let [.., winning, _, _, late, _, _, _] = Square::all();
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
            let (at, mut plain) = (Point::from_xy(x, 870.0), played(&[0, 3, 1, 4, 2]));
            assert_eq!(
                practised(&[], &[]).action_at(&layout, at),
                Some(Action::Use(tool))
            );
            assert_eq!(plain.action_at(&layout, at), None);
            plain.act(Action::Use(tool));
            assert_eq!((plain.series.game().moves().len(), plain.view()), (5, None));
        }
    }

    #[test]
    fn a_tap_plays_as_a_click_does_and_a_double_tap_may_be_less_exact() {
        let taps = [
            (0, BUTTON),
            (200, (725.0, 860.0)),
            (1000, BUTTON),
            (1100, (150.0, 150.0)),
        ];
        let mut session = played(&[6, 0, 7, 1]);
        assert_eq!(
            marks_after_using(Device::Finger, &mut session, &taps),
            [5, 5, 0, 1]
        );
    }

    #[test]
    fn with_alternate_the_computer_starts_every_other_game_and_keeps_its_mark() {
        let (level, first, seed) = (Level::Perfect, false, Some(1));
        let (computer, alternate) = (Some(ComputerSetup { level, first, seed }), true);
        let mut session = Session::new(
            Mode::Handout,
            Seating {
                computer,
                alternate,
            },
        );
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
