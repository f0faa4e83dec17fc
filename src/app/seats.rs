//! Who starts, and which mark the computer plays.

use std::hash::{BuildHasher, RandomState};

use tic_tac_toe::{Computer, Grid, Mark, Square};

use super::options::Seating;

pub struct Seats {
    first: Mark,
    alternate: bool,
    computer: Option<ComputerSeat>,
}

struct ComputerSeat {
    mark: Mark,
    player: Computer,
}

impl Seats {
    /// `first` starts the first game.
    pub fn new(first: Mark, seating: Seating) -> Self {
        let computer = seating.computer.map(|setup| {
            // The standard library keys its hashers with randomness from the system.
            let seed = setup.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
            let mark = if setup.first { first } else { first.other() };
            let player = Computer::new(setup.level, seed);
            ComputerSeat { mark, player }
        });
        Self {
            first,
            alternate: seating.alternate,
            computer,
        }
    }

    /// Who starts this game.
    pub fn first(&self) -> Mark {
        self.first
    }

    /// Decides who starts the next game. Each player keeps the same mark.
    pub fn rematch(&mut self) {
        if self.alternate {
            self.first = self.first.other();
        }
    }

    /// The computer's mark, if it plays.
    pub fn computer(&self) -> Option<Mark> {
        self.computer.as_ref().map(|seat| seat.mark)
    }

    /// Where the computer would move, if it is the mover.
    pub fn computer_choice(&mut self, grid: &Grid, mover: Mark) -> Option<Square> {
        match &mut self.computer {
            Some(seat) if seat.mark == mover => seat.player.choose(grid, mover),
            _ => None,
        }
    }
}
