//! The move to make now, and what follows it.

use tic_tac_toe::coach::ForkStop;
use tic_tac_toe::{Game, Grid, Prospect, Solver, Square};

use super::advice::Advice;
use super::story::Story;

pub struct Suggestion {
    /// The number that the move will have.
    pub number: usize,
    pub grid: Grid,
    pub advice: Advice,
    pub story: Story,
}

impl Suggestion {
    /// `None` if the game is over or lost.
    pub fn of(solver: &mut Solver, game: &Game) -> Option<Self> {
        let grid = *game.grid();
        let advice = Advice::of(solver, &grid, game.turn())?;
        let story = match advice.result {
            Prospect::Win => Story::of_win(solver, &grid, advice.best, game.turn()),
            Prospect::Draw => Story::of_draw(&grid, advice.best, forced_block(&advice)),
            Prospect::Loss => return None,
        };
        Some(Self {
            number: game.moves().len() + 1,
            grid,
            advice,
            story,
        })
    }
}

/// Where the opponent must block, if that is how the move stops a fork.
fn forced_block(advice: &Advice) -> Option<Square> {
    match advice.stopped_fork.as_ref()?.stop {
        ForkStop::Takes => None,
        ForkStop::ForcesBlock(square) => Some(square),
    }
}
