//! What is true of a move, as values. The rules come from the library, and nothing here is worded.

mod advice;
mod correction;
mod lost_game;
pub mod story;
mod suggestion;
mod topics;
mod verdict;

pub use advice::{Advice, Source, StoppedFork};
pub use correction::{Correction, Fault};
pub use lost_game::LostGame;
pub use suggestion::Suggestion;
pub use topics::{Topic, topics};
pub use verdict::Verdict;

use tic_tac_toe::{Grid, Move, Prospect, Solver};

/// What the move leads to if both then play their best. `None` if it cannot be played.
fn result_of(solver: &mut Solver, grid: &Grid, played: Move) -> Option<Prospect> {
    for (square, worth) in solver.rate(grid, played.mark) {
        if square == played.square {
            return Some(worth.prospect);
        }
    }
    None
}
