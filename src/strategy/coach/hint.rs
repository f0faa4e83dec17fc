//! What to play: a best move, or a map of all the moves.

use crate::grid::{Grid, Mark};
use crate::rules::game::Move;
use crate::rules::square::Square;
use crate::strategy::solver::{Prospect, Solver, Worth};
use crate::strategy::tactics::{forks, wins};

/// A best move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    /// Where to play.
    pub square: Square,
    /// The first [`Reason`] that is true of the move.
    pub reason: Reason,
}

/// Why a move is best. A threat is a free square on which a player would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// Every move loses against best play, and none holds out longer.
    Lost,
    /// It takes the square on which the opponent would complete a line.
    Blocks,
    /// It makes two threats at once, and the opponent has none.
    Forks,
    /// It wins later, whatever the opponent does.
    ForcesWin,
    /// The opponent had a fork to win with, and after this move has none.
    StopsFork,
    /// It draws against best play.
    KeepsDraw,
}

/// Advice for the mover, always the same for a position. `None` on a finished grid.
///
/// ```
/// use tic_tac_toe::coach::{Reason, hint};
/// use tic_tac_toe::{Cell::*, Mark, Solver};
///
/// let grid = [[X, X, Blank], [Blank, O, Blank], [Blank; 3]];
/// let hint = hint(&mut Solver::default(), &grid, Mark::O).unwrap();
/// assert_eq!(hint.square.to_string(), "row 1, column 3");
/// assert_eq!(hint.reason, Reason::Blocks);
/// ```
pub fn hint(solver: &mut Solver, grid: &Grid, mover: Mark) -> Option<Hint> {
    let (square, prospect) = best_of(&solver.rate(grid, mover), grid, mover)?;
    let reason = reason(grid, mover, square, prospect);
    Some(Hint { square, reason })
}

/// The square that a hint gives, with its prospect: the first best move. Where every move loses
/// equally fast, a block is preferred, since a person may overlook a second threat.
pub(super) fn best_of(
    rated: &[(Square, Worth)],
    grid: &Grid,
    mover: Mark,
) -> Option<(Square, Prospect)> {
    let dangers = wins(grid, mover.other());
    let merit = |(square, worth): (Square, Worth)| {
        let rank = worth.rank();
        let blocks = dangers.contains(&square);
        // Tuples are compared from left to right.
        (rank.prospect, rank.pace, blocks, rank.chance)
    };
    let mut best = *rated.first()?;
    for &candidate in rated {
        if merit(candidate) > merit(best) {
            best = candidate;
        }
    }
    let (square, worth) = best;
    Some((square, worth.prospect))
}

/// The reason for a best move that has this prospect.
pub(super) fn reason(grid: &Grid, mover: Mark, square: Square, prospect: Prospect) -> Reason {
    if wins(grid, mover).contains(&square) {
        Reason::Wins
    } else if prospect == Prospect::Loss {
        Reason::Lost
    } else if wins(grid, mover.other()).contains(&square) {
        Reason::Blocks
    } else if forks(grid, mover).contains(&square) {
        Reason::Forks
    } else if prospect == Prospect::Win {
        Reason::ForcesWin
    } else if stops_fork(grid, mover, square) {
        Reason::StopsFork
    } else {
        Reason::KeepsDraw
    }
}

/// Each free square in reading order, with what the mover gets by playing there under best play.
pub fn map(solver: &mut Solver, grid: &Grid, mover: Mark) -> Vec<(Square, Prospect)> {
    let mut map = Vec::new();
    for (square, worth) in solver.rate(grid, mover) {
        map.push((square, worth.prospect));
    }
    map
}

fn stops_fork(grid: &Grid, mark: Mark, square: Square) -> bool {
    let next = Move { mark, square }.on(grid);
    !forks(grid, mark.other()).is_empty() && forks(&next, mark.other()).is_empty()
}
