//! The computer in its seat, for either front end.

use std::hash::{BuildHasher, RandomState};

use tic_tac_toe::computer::Computer;
use tic_tac_toe::game::Game;
use tic_tac_toe::grid::Mark;
use tic_tac_toe::square::Square;

use crate::options::ComputerSetup;

pub struct Opponent {
    computer: Computer,
    mark: Mark,
}

impl Opponent {
    /// Takes a seat at a game that has not begun.
    pub fn new(setup: ComputerSetup, game: &Game) -> Self {
        // The standard library keys its hashers with randomness from the system.
        let seed = setup.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let first = game.turn();
        Self {
            computer: Computer::new(setup.level, seed),
            mark: if setup.first { first } else { first.other() },
        }
    }

    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// Moves if it is the computer's turn, and says where.
    pub fn play_if_due(&mut self, game: &mut Game) -> Option<Square> {
        (game.turn() == self.mark).then(|| self.computer.play(game))?
    }
}
