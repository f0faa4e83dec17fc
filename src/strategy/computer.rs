//! An opponent at three levels.

use crate::grid::{Grid, Mark};
use crate::rules::game::Game;
use crate::rules::square::Square;
use crate::strategy::solver::Solver;
use crate::strategy::tactics;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
/// for _ in 0..9 {
///     computer.play(&mut game);
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Draw));
/// ```
#[derive(Clone, Debug)]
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
        game.play(square).ok()?;
        Some(square)
    }

    /// Where [`play`](Self::play) would move. Like `play`, it uses up one random number.
    ///
    /// A full grid gives `None`. On a grid that has been won, [`Level::Perfect`] gives `None` too,
    /// but the other levels still choose a free square. So check first that the game is not over.
    pub fn choose(&mut self, grid: &Grid, mover: Mark) -> Option<Square> {
        let choices = self.choices(grid, mover);
        let random = self.random();
        if choices.is_empty() {
            return None;
        }
        let index = random % choices.len() as u64;
        Some(choices[index as usize])
    }

    /// The moves that [`play`](Self::play) picks from, with equal chances, on an unfinished grid.
    pub fn choices(&mut self, grid: &Grid, mover: Mark) -> Vec<Square> {
        match self.level {
            Level::Easy => tactics::free(grid),
            Level::Medium => win_or_block(grid, mover),
            Level::Perfect => self.solver.best_moves(grid, mover),
        }
    }

    /// The next random number, by SplitMix64. With it, even seeds 1, 2 and 3 give unrelated games.
    fn random(&mut self) -> u64 {
        self.random_state = self.random_state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.random_state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}

/// The squares that win, or else those that block, or else all that are free.
fn win_or_block(grid: &Grid, mover: Mark) -> Vec<Square> {
    let wins = tactics::wins(grid, mover);
    if !wins.is_empty() {
        return wins;
    }
    let blocks = tactics::wins(grid, mover.other());
    if !blocks.is_empty() {
        return blocks;
    }
    tactics::free(grid)
}
