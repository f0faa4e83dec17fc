//! One game: whose turn it is, the moves made and the outcome.

use thiserror::Error;

use crate::grid::{Cell, Grid, Mark, place_entry, playable, reset_grid};
use crate::rules::line::Line;
use crate::rules::square::Square;

/// A game, under way or finished.
///
/// It only refuses a bad move. Whether that costs the turn is for the caller to say.
///
/// ```
/// use tic_tac_toe::{Game, Mark, MoveError, Square};
///
/// let centre = Square::new(1, 1).unwrap();
/// let mut game = Game::new(Mark::X);
/// assert_eq!(game.play(centre), Ok(()));
/// assert_eq!(game.play(centre), Err(MoveError::Taken(centre)));
/// assert_eq!(game.turn(), Mark::O);
/// game.pass();
/// assert_eq!(game.turn(), Mark::X);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    grid: Grid,
    first: Mark,
    // Stored, because after a pass the number of marks no longer tells.
    turn: Mark,
    moves: Vec<Move>,
}

/// A mark that was placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who played.
    pub mark: Mark,
    /// Where.
    pub square: Square,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player completed this line. If the move completed two, a row is named before a
    /// column, and a column before a diagonal.
    Win(Mark, Line),
    /// The grid filled up without a line.
    Draw,
}

/// Why [`Game::play`] refused a move.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Hash)]
pub enum MoveError {
    /// The square holds a mark.
    #[error("{0} is already taken")]
    Taken(Square),
    /// The game has an outcome.
    #[error("the game is over")]
    GameOver,
}

impl Game {
    /// An empty grid, with `first` to move.
    pub fn new(first: Mark) -> Self {
        Self {
            grid: [[Cell::Blank; 3]; 3],
            first,
            turn: first,
            moves: Vec::new(),
        }
    }

    /// The grid as it stands.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The marks placed, oldest first. Passes are left out, so there are nine at most.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.moves.last()?.outcome(&self.grid)
    }

    /// Places the mark of the player whose turn it is, and hands the turn over.
    ///
    /// # Errors
    ///
    /// If the square is taken or the game is over. Nothing changes then.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let mark = self.turn;
        // The history has a say too, so that a game ends even while `place_entry` is wrong.
        let taken = self.moves.iter().any(|played| played.square == square);
        if taken || !place_entry(&mut self.grid, square.row(), square.column(), mark) {
            return Err(MoveError::Taken(square));
        }
        self.moves.push(Move { mark, square });
        self.turn = mark.other();
        Ok(())
    }

    /// Hands the turn over without placing a mark.
    pub fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    /// Takes back this player's last move and every move after it, so that it is their turn.
    /// Gives `false`, and changes nothing, if they have placed no mark.
    pub fn undo(&mut self, mark: Mark) -> bool {
        let Some(last) = self.moves.iter().rposition(|played| played.mark == mark) else {
            return false;
        };
        for Move { square, .. } in self.moves.drain(last..) {
            self.grid[square.row()][square.column()] = Cell::Blank;
        }
        self.turn = mark;
        true
    }

    /// Empties the grid for a rematch, which the same player starts.
    pub fn restart(&mut self) {
        reset_grid(&mut self.grid);
        self.turn = self.first;
        self.moves.clear();
    }
}

impl Move {
    /// A copy of the grid with this move's mark on its square, whatever was there before.
    #[must_use]
    pub fn on(self, grid: &Grid) -> Grid {
        let mut grid = *grid;
        grid[self.square.row()][self.square.column()] = self.mark.into();
        grid
    }

    /// How this move ended the game, if it did. `grid` already holds its mark.
    pub(crate) fn outcome(self, grid: &Grid) -> Option<Outcome> {
        // Lines come first: a win on the last cell is a win.
        match Line::completed_at(grid, self.square) {
            Some(line) => Some(Outcome::Win(self.mark, line)),
            None if playable(grid) => None,
            None => Some(Outcome::Draw),
        }
    }
}
