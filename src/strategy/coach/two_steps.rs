//! Rule 4 as a person follows it. This needs no search, and only a player's idea of a fork.

use crate::grid::{Grid, Mark};
use crate::rules::game::Move;
use crate::rules::square::Square;
use crate::strategy::tactics::{free, wins};

/// The two steps by which a move can meet [`Rule::LeaveNoFork`](super::Rule::LeaveNoFork).
///
/// Here a fork is any move that makes two threats, whatever threat the other player has. The steps
/// alone can leave a losing move to choose from: they are safe only together with rule 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ForkStop {
    /// Step 1: it takes a square on which the opponent could fork, and leaves them no fork.
    Takes,
    /// Step 2, if no move does that: it makes a threat, and the block on this square is not a fork.
    ForcesBlock(Square),
}

/// The squares that the steps give, and how. There are none if the opponent has no fork to stop.
pub(super) fn two_steps(grid: &Grid, mark: Mark) -> Vec<(Square, ForkStop)> {
    let opponent = mark.other();
    let dangers = double_threats(grid, opponent);
    let mut stops = Vec::new();
    if dangers.is_empty() {
        return stops;
    }

    for square in dangers {
        let next = Move { mark, square }.on(grid);
        if double_threats(&next, opponent).is_empty() {
            stops.push((square, ForkStop::Takes));
        }
    }
    if !stops.is_empty() {
        return stops;
    }

    for square in free(grid) {
        let next = Move { mark, square }.on(grid);
        if let Some(&block) = wins(&next, mark).first() {
            if !double_threats(&next, opponent).contains(&block) {
                stops.push((square, ForkStop::ForcesBlock(block)));
            }
        }
    }
    stops
}

/// Where this player would have two threats at once.
fn double_threats(grid: &Grid, mark: Mark) -> Vec<Square> {
    let mut squares = free(grid);
    squares.retain(|&square| wins(&Move { mark, square }.on(grid), mark).len() >= 2);
    squares
}
