//! The facts behind a hint or a mistake.

use super::hint::{Reason, best_of, map, reason};
use super::review::Mistake;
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
    let (mark, opponent) = (mover, mover.other());
    let best = Move { mark, square };
    match prospect {
        Prospect::Win => win(solver, grid, mover),
        Prospect::Draw => draw(solver, grid, best, reason(grid, mover, square, prospect)),
        Prospect::Loss => {
            let mut facts = Vec::from_iter(block(grid, best));
            let dangers = threats(grid, opponent);
            if dangers.len() > 1 {
                facts.insert(0, Why::HasFork(opponent, dangers));
                facts.extend(win(solver, &best.on(grid), opponent));
            } else {
                facts.extend(explain_loss(solver, grid, best));
            }
            facts
        }
    }
}

/// How the better move wins, or else how the played one is punished. `grid` is from before it.
pub(super) fn explain_mistake(solver: &mut Solver, grid: &Grid, mistake: Mistake) -> Vec<Why> {
    let mark = mistake.played.mark;
    match mistake.thrown_away {
        Prospect::Win => [vec![Why::HadWin(mark)], win(solver, grid, mark)].concat(),
        Prospect::Draw | Prospect::Loss => explain_loss(solver, grid, mistake.played),
    }
}

/// Both sides follow the hints, until the winner, who is to move, completes a line or forks.
fn win(solver: &mut Solver, grid: &Grid, winner: Mark) -> Vec<Why> {
    let (mut facts, mut grid, mut mark) = (Vec::new(), *grid, winner);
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
        (grid, mark) = (next, mark.other());
    }
    facts
}

/// How the opponent wins after this move, which must be one that loses. `grid` is from before it.
pub fn explain_loss(solver: &mut Solver, grid: &Grid, played: Move) -> Vec<Why> {
    let punishment = win(solver, &played.on(grid), played.mark.other());
    [vec![Why::Loses(played)], punishment].concat()
}

/// What the move prevents, and what the other moves would cost.
fn draw(solver: &mut Solver, grid: &Grid, best: Move, reason: Reason) -> Vec<Why> {
    let (mover, opponent, next) = (best.mark, best.mark.other(), best.on(grid));
    let mut facts = Vec::from_iter(block(grid, best));
    if !playable(&next) {
        facts.push(Why::Fills(best));
        return facts;
    }
    if reason == Reason::StopsFork {
        let mark = opponent;
        facts.extend(forks(grid, opponent).into_iter().map(|square| {
            let fork = Move { mark, square };
            Why::CouldFork(fork, threats(&fork.on(grid), opponent))
        }));
        if let [threat @ Threat { square, line }] = threats(&next, mover)[..] {
            let forced = Move { mark, square };
            facts.extend([Why::Threatens(best, threat), Why::Blocks(forced, line)]);
        }
        facts.push(Why::LeavesNoFork(best));
    }
    let losing = losing_squares(solver, grid, mover);
    let example = losing.first().map(|&square| Move { square, ..best });
    facts.push(Why::WouldLose(mover, losing));
    match example {
        // No threat or fork shows why those squares lose, so play one out.
        Some(played) if reason == Reason::KeepsDraw => {
            facts.extend(explain_loss(solver, grid, played))
        }
        Some(_) => {}
        // Every move draws, so what sets this one apart is how the opponent can go wrong.
        None => {
            let traps = losing_squares(solver, &next, opponent);
            facts.extend((!traps.is_empty()).then_some(Why::Traps(best, traps)));
        }
    }
    facts
}

fn block(grid: &Grid, played: Move) -> Option<Why> {
    let mut dangers = threats(grid, played.mark.other()).into_iter();
    let blocked = dangers.find(|threat| threat.square == played.square)?;
    Some(Why::Blocks(played, blocked.line))
}

fn losing_squares(solver: &mut Solver, grid: &Grid, mover: Mark) -> Vec<Square> {
    let mut squares = map(solver, grid, mover);
    squares.retain(|(_, prospect)| *prospect == Prospect::Loss);
    squares.into_iter().map(|(square, _)| square).collect()
}
