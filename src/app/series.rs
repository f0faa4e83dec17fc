//! Games between the same two players, for practice and the window.

use tic_tac_toe::coach::{self, Lesson};
use tic_tac_toe::{Game, Grid, Mark, Move, MoveError, Outcome, Score, Solver, Square};

use super::seats::Seats;

/// The current game, who plays it, and the score. A bad move costs nothing here.
pub struct Series {
    game: Game,
    seats: Seats,
    /// Without the current game, so that no game counts twice and reopening one takes it off.
    earlier: Score,
    /// The grid of the last lesson whose move was taken back. A move on it is a second try.
    lesson_grid: Option<Grid>,
}

impl Series {
    pub fn new(seats: Seats) -> Self {
        Self {
            game: Game::new(seats.first()),
            seats,
            earlier: Score::default(),
            lesson_grid: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the current game has ended.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// The computer's mark, if it plays.
    pub fn computer(&self) -> Option<Mark> {
        self.seats.computer()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        if let Some(outcome) = self.game.outcome() {
            score.record(outcome);
        }
        score
    }

    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.game.play(square)
    }

    /// Moves for the computer if it is its turn, and says where.
    pub fn play_computer(&mut self) -> Option<Square> {
        let mover = self.game.turn();
        let square = self.seats.computer_choice(self.game.grid(), mover)?;
        self.play(square).ok()?;
        Some(square)
    }

    /// Goes back to a person's last turn, and gives the moves taken back, oldest first.
    pub fn undo(&mut self, solver: &mut Solver) -> Vec<Move> {
        let lessons = self.lessons(solver);
        let mut moves = self.game.moves().to_vec();
        self.game.undo(self.last_person());
        let grid = *self.game.grid();
        if lessons.iter().any(|lesson| lesson.before == grid) {
            self.lesson_grid = Some(grid);
        }
        moves.split_off(self.game.moves().len())
    }

    /// Whose move an undo takes back. The computer's move alone would only be played again.
    fn last_person(&self) -> Mark {
        match self.computer() {
            Some(computer) => computer.other(),
            None => self.game.turn().other(),
        }
    }

    /// The mistakes and misses that people, not the computer, have made in this game.
    pub fn lessons(&self, solver: &mut Solver) -> Vec<Lesson> {
        let mut lessons = coach::lessons(solver, &self.game);
        lessons.retain(|lesson| Some(lesson.played.mark) != self.computer());
        lessons
    }

    /// The number of the move that lost the game, if it is among these [`Self::lessons`]: the
    /// loser's last mistake. While the game goes on, the loser is taken to be the player to move.
    pub fn losing_move(&self, lessons: &[Lesson]) -> Option<usize> {
        if self.game.outcome() == Some(Outcome::Draw) {
            return None;
        }
        // After a winning move, too, the turn has passed to the loser.
        last_mistake(lessons, self.game.turn())
    }

    /// How many undos go back to just before the move with this number.
    pub fn undos_to(&self, number: usize) -> usize {
        let mut undos = 0;
        for played in self.game.moves().iter().skip(number - 1) {
            if Some(played.mark) != self.computer() {
                undos += 1;
            }
        }
        undos
    }

    /// Goes back to just before the lesson with this number, or the first if no number is given.
    pub fn retry(&mut self, solver: &mut Solver, number: Option<usize>) -> Option<Lesson> {
        let mut lessons = self.lessons(solver).into_iter();
        let lesson = match number {
            Some(number) => lessons.find(|lesson| lesson.number == number)?,
            None => lessons.next()?,
        };
        for _ in 0..self.undos_to(lesson.number) {
            self.undo(solver);
        }
        Some(lesson)
    }

    /// A person's last move and the grid before it, if it replaces a move that had a lesson.
    pub fn second_try(&self) -> Option<(Grid, Move)> {
        let grid = self.lesson_grid?;
        let mut before = self.game.clone();
        before.undo(self.last_person());
        if *before.grid() != grid {
            return None;
        }
        let played = self.game.moves().get(before.moves().len())?;
        Some((grid, *played))
    }

    /// Starts the next game.
    pub fn rematch(&mut self) {
        self.earlier = self.score();
        self.lesson_grid = None;
        self.seats.rematch();
        self.game = Game::new(self.seats.first());
    }
}

/// The number of this player's last mistake. If they are lost, it is the move that lost the game.
pub fn last_mistake(lessons: &[Lesson], mark: Mark) -> Option<usize> {
    for lesson in lessons.iter().rev() {
        if lesson.played.mark == mark && lesson.mistake.is_some() {
            return Some(lesson.number);
        }
    }
    None
}
