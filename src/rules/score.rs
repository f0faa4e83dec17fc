//! The running score of a series of games.

use crate::grid::Mark;
use crate::rules::game::Outcome;

/// How many games ended each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    /// Games won by x.
    pub x: u64,
    /// Games won by o.
    pub o: u64,
    /// Games drawn.
    pub draws: u64,
}

impl Score {
    /// Counts one more game.
    pub fn record(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win(Mark::X, _) => self.x += 1,
            Outcome::Win(Mark::O, _) => self.o += 1,
            Outcome::Draw => self.draws += 1,
        }
    }
}
