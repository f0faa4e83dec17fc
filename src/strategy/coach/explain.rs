//! The facts behind a hint or a losing move.

use super::hint::{Reason, best_of, map, reason};
use crate::grid::{Grid, Mark, playable};
use crate::rules::game::Move;
use crate::rules::line::Line;
use crate::rules::square::Square;
use crate::strategy::solver::{Prospect, Solver};
use crate::strategy::tactics::{Threat, forks, threats};

/// One fact in an explanation.
///
/// The first six kinds tell how play goes on: each is about the grid that the moves before it
/// leave, and two in a row may be about one move. The rest are about the grid being explained.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Why {
    /// The move completes the line.
    Completes(Move, Line),
    /// The opponent would complete the line on the move's square.
    Blocks(Move, Line),
    /// After the move, its player has this one threat.
    Threatens(Move, Threat),
    /// After the move, its player has these threats, two or more, and the opponent has none.
    Forks(Move, Vec<Threat>),
    /// The move leaves no threat, yet wins whatever the opponent does.
    Prepares(Move),
    /// The player has lost and has nothing to block. The move holds out as long as any.
    Tries(Move),
    /// The player already has these threats, two or more.
    HasFork(Mark, Vec<Threat>),
    /// Given the turn, the player would fork with this move. It is not played.
    CouldFork(Move, Vec<Threat>),
    /// After the move, the opponent cannot fork.
    LeavesNoFork(Move),
    /// The squares on which the player would lose against best play. There may be none.
    WouldLose(Mark, Vec<Square>),
    /// After the move, the opponent would lose on these squares.
    Traps(Move, Vec<Square>),
    /// The move takes the last free square, and the game is drawn.
    Fills(Move),
    /// The move loses. The next facts go on from it.
    Loses(Move),
    /// The player had a win. The next facts show it.
    HadWin(Mark),
}

impl Why {
    /// The player that the fact is about.
    pub fn player(&self) -> Mark {
        match self {
            Self::HasFork(mark, _) | Self::WouldLose(mark, _) | Self::HadWin(mark) => *mark,
            Self::Completes(played, _)
            | Self::Blocks(played, _)
            | Self::Threatens(played, _)
            | Self::Forks(played, _)
            | Self::Prepares(played)
            | Self::Tries(played)
            | Self::CouldFork(played, _)
            | Self::LeavesNoFork(played)
            | Self::Traps(played, _)
            | Self::Fills(played)
            | Self::Loses(played) => played.mark,
        }
    }
}

/// Why the [`hint`](super::hint()) for this position is right. A finished grid has no facts.
///
/// ```
/// use tic_tac_toe::coach::{Why, explain};
/// use tic_tac_toe::{Cell::*, Mark, Solver};
///
/// let grid = [[X, X, Blank], [Blank, O, Blank], [Blank; 3]];
/// let facts = explain(&mut Solver::default(), &grid, Mark::O);
/// assert!(matches!(facts[0], Why::Blocks(_, line) if line.to_string() == "row 1"));
/// ```
pub fn explain(solver: &mut Solver, grid: &Grid, mover: Mark) -> Vec<Why> {
    let Some((square, prospect)) = best_of(&solver.rate(grid, mover), grid, mover) else {
        return Vec::new();
    };
    let best = Move {
        mark: mover,
        square,
    };
    match prospect {
        Prospect::Win => explain_win(solver, grid, mover),
        Prospect::Draw => explain_draw(solver, grid, best),
        Prospect::Loss => explain_lost_game(solver, grid, best),
    }
}

/// How the opponent wins after this move. `grid` is from before it.
///
/// There are no facts for a move that wins or draws against best play, or that cannot be played.
pub fn explain_loss(solver: &mut Solver, grid: &Grid, played: Move) -> Vec<Why> {
    if !losing_squares(solver, grid, played.mark).contains(&played.square) {
        return Vec::new();
    }
    let mut facts = vec![Why::Loses(played)];
    facts.extend(explain_win(solver, &played.on(grid), played.mark.other()));
    facts
}

/// Both sides follow the hints, until the winner, who is to move, completes a line or forks.
pub(super) fn explain_win(solver: &mut Solver, grid: &Grid, winner: Mark) -> Vec<Why> {
    let mut facts = Vec::new();
    let mut grid = *grid;
    let mut mark = winner;
    while let Some((square, _)) = best_of(&solver.rate(&grid, mark), &grid, mark) {
        let played = Move { mark, square };
        let next = played.on(&grid);
        if let Some(line) = Line::completed_at(&next, square) {
            facts.push(Why::Completes(played, line));
            break;
        }
        let block = block(&grid, played);
        if mark == winner {
            facts.extend(block);
            let made = threats(&next, mark);
            match made[..] {
                [] => facts.push(Why::Prepares(played)),
                [threat] => facts.push(Why::Threatens(played, threat)),
                _ => {
                    facts.push(Why::Forks(played, made));
                    break;
                }
            }
        } else {
            facts.push(block.unwrap_or(Why::Tries(played)));
        }
        grid = next;
        mark = mark.other();
    }
    facts
}

/// How the opponent wins in spite of the best move.
fn explain_lost_game(solver: &mut Solver, grid: &Grid, best: Move) -> Vec<Why> {
    let opponent = best.mark.other();
    let dangers = threats(grid, opponent);
    let mut facts = Vec::new();
    if dangers.len() > 1 {
        facts.push(Why::HasFork(opponent, dangers));
        facts.extend(block(grid, best));
        facts.extend(explain_win(solver, &best.on(grid), opponent));
    } else {
        facts.extend(block(grid, best));
        facts.extend(explain_loss(solver, grid, best));
    }
    facts
}

/// What the best move prevents, and what the other moves would cost.
fn explain_draw(solver: &mut Solver, grid: &Grid, best: Move) -> Vec<Why> {
    let mover = best.mark;
    let next = best.on(grid);
    let mut facts = Vec::new();
    facts.extend(block(grid, best));
    if !playable(&next) {
        facts.push(Why::Fills(best));
        return facts;
    }
    let reason = reason(grid, mover, best.square, Prospect::Draw);
    if reason == Reason::StopsFork {
        facts.extend(explain_stopped_fork(grid, best));
    }
    let losing = losing_squares(solver, grid, mover);
    facts.push(Why::WouldLose(mover, losing.clone()));
    if losing.is_empty() {
        // Every move draws, so what sets this one apart is how the opponent can go wrong.
        let traps = losing_squares(solver, &next, mover.other());
        if !traps.is_empty() {
            facts.push(Why::Traps(best, traps));
        }
    } else if reason == Reason::KeepsDraw {
        // No threat or fork shows why those squares lose, so play one out.
        let example = Move {
            mark: mover,
            square: losing[0],
        };
        facts.extend(explain_loss(solver, grid, example));
    }
    facts
}

/// Each fork that the opponent has, and how the best move leaves them none.
fn explain_stopped_fork(grid: &Grid, best: Move) -> Vec<Why> {
    let opponent = best.mark.other();
    let mut facts = Vec::new();
    for square in forks(grid, opponent) {
        let fork = Move {
            mark: opponent,
            square,
        };
        facts.push(Why::CouldFork(fork, threats(&fork.on(grid), opponent)));
    }
    if let [threat] = threats(&best.on(grid), best.mark)[..] {
        let forced = Move {
            mark: opponent,
            square: threat.square,
        };
        facts.push(Why::Threatens(best, threat));
        facts.push(Why::Blocks(forced, threat.line));
    }
    facts.push(Why::LeavesNoFork(best));
    facts
}

/// The fact that the move blocks a threat, if it does.
fn block(grid: &Grid, played: Move) -> Option<Why> {
    for danger in threats(grid, played.mark.other()) {
        if danger.square == played.square {
            return Some(Why::Blocks(played, danger.line));
        }
    }
    None
}

fn losing_squares(solver: &mut Solver, grid: &Grid, mover: Mark) -> Vec<Square> {
    let mut losing = Vec::new();
    for (square, prospect) in map(solver, grid, mover) {
        if prospect == Prospect::Loss {
            losing.push(square);
        }
    }
    losing
}
