//! An opponent at three levels.

use crate::grid::{Grid, Mark};
use crate::rules::game::Game;
use crate::rules::square::Square;
use crate::strategy::solver::Solver;
use crate::strategy::tactics;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Plays any free cell.
    Easy,
    /// Takes a win, else blocks one, else plays any free cell. A fork beats it.
    Medium,
    /// Plays one of [`Solver::best_moves`]: it never loses, and it sets traps.
    Perfect,
}

/// Chooses moves. The same seed and the same games give the same choices on every platform.
///
/// ```
/// use tic_tac_toe::{Computer, Game, Level, Mark, Outcome};
///
/// let mut computer = Computer::new(Level::Perfect, 7);
/// let mut game = Game::new(Mark::X);
/// while computer.play(&mut game).is_some() {}
/// assert_eq!(game.outcome(), Some(Outcome::Draw));
/// ```
#[derive(Debug)]
pub struct Computer {
    level: Level,
    solver: Solver,
    random_state: u64,
}

impl Computer {
    /// A computer whose random choices follow from the seed.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            solver: Solver::default(),
            random_state: seed,
        }
    }

    /// Moves for the player whose turn it is, and says where. `None` if the game is over.
    pub fn play(&mut self, game: &mut Game) -> Option<Square> {
        let square = self.choose(game.grid(), game.turn())?;
        game.play(square).ok().map(|()| square)
    }

    /// Where [`play`](Self::play) would move on an unfinished grid. It takes the same random draw.
    pub fn choose(&mut self, grid: &Grid, mover: Mark) -> Option<Square> {
        let choices = self.choices(grid, mover);
        let index = self.random().checked_rem(choices.len() as u64)?;
        choices.get(index as usize).copied()
    }

    /// The moves that [`play`](Self::play) picks from, with equal chances, on an unfinished grid.
    pub fn choices(&mut self, grid: &Grid, mover: Mark) -> Vec<Square> {
        let any = || {
            tactics::moves(grid, mover)
                .map(|(square, _)| square)
                .collect()
        };
        match self.level {
            Level::Easy => any(),
            Level::Medium => [mover, mover.other()]
                .into_iter()
                .map(|mark| tactics::wins(grid, mark))
                .find(|squares| !squares.is_empty())
                .unwrap_or_else(any),
            Level::Perfect => self.solver.best_moves(grid, mover),
        }
    }

    /// SplitMix64, under which even seeds 1, 2 and 3 give unrelated games.
    fn random(&mut self) -> u64 {
        self.random_state = self.random_state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.random_state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}
