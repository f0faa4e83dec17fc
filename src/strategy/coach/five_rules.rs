//! Five rules for choosing a move. A player who always follows them never loses.

use crate::grid::{Grid, Mark};
use crate::rules::game::Move;
use crate::rules::square::Square;
use crate::strategy::tactics::{forks, free, wins};

/// One of the five rules. Start with the free squares. Each rule in turn keeps only those that
/// meet it, unless that would leave none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// Complete a line. If you can, the later rules do not apply.
    Win,
    /// Take a square on which the opponent would complete a line.
    Block,
    /// Make one of the [`forks`].
    Fork,
    /// Move so that the opponent has no [`forks`] afterwards.
    LeaveNoFork,
    /// Take the centre, or else a corner, or else a side.
    BestPlace,
}

/// The three kinds of square, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// It is on four lines.
    Centre,
    /// It is on three lines.
    Corner,
    /// It is on two lines.
    Side,
}

impl Place {
    /// Which kind this square is.
    pub fn of(square: Square) -> Self {
        match (square.row(), square.column()) {
            (1, 1) => Self::Centre,
            (1, _) | (_, 1) => Self::Side,
            _ => Self::Corner,
        }
    }
}

impl Rule {
    /// The five, in order.
    pub const ALL: [Self; 5] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::LeaveNoFork,
        Self::BestPlace,
    ];

    /// Its number, from 1 to 5.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// The squares that the rules allow on an unfinished grid, in reading order.
///
/// ```
/// use tic_tac_toe::{Cell::*, Mark, Square, coach};
///
/// let grid = [[X, Blank, Blank], [Blank; 3], [Blank; 3]];
/// assert_eq!(coach::allowed(&grid, Mark::O), [Square::new(1, 1).unwrap()]);
/// ```
pub fn allowed(grid: &Grid, mover: Mark) -> Vec<Square> {
    match narrow(grid, mover).pop() {
        Some(last) => last.kept,
        None => Vec::new(),
    }
}

/// The first rule that forbids this move, or `None` if the move is [`allowed`].
pub fn broken_rule(grid: &Grid, played: Move) -> Option<Rule> {
    for applied in narrow(grid, played.mark) {
        if !applied.kept.contains(&played.square) {
            return Some(applied.rule);
        }
    }
    None
}

/// The first rule that applies here: the main reason for each [`allowed`] move.
pub fn deciding_rule(grid: &Grid, mover: Mark) -> Option<Rule> {
    narrow(grid, mover).first().map(|applied| applied.rule)
}

/// A rule that had something to say, and the squares that were left after it.
struct Applied {
    rule: Rule,
    kept: Vec<Square>,
}

/// Goes down the list of rules, starting with the free squares.
fn narrow(grid: &Grid, mark: Mark) -> Vec<Applied> {
    let mut applied = Vec::new();
    let mut left = free(grid);
    for rule in Rule::ALL {
        let kept = meeting(rule, grid, mark, &left);
        // Rule 4 has nothing to say if no move would leave a fork.
        if kept.is_empty() || (rule == Rule::LeaveNoFork && kept == left) {
            continue;
        }
        left = kept.clone();
        applied.push(Applied { rule, kept });
        if rule == Rule::Win {
            break;
        }
    }
    applied
}

/// Those of the squares that meet the rule.
fn meeting(rule: Rule, grid: &Grid, mark: Mark, squares: &[Square]) -> Vec<Square> {
    let mut wanted = match rule {
        Rule::Win => wins(grid, mark),
        Rule::Block => wins(grid, mark.other()),
        Rule::Fork => forks(grid, mark),
        Rule::LeaveNoFork => leaving_no_fork(grid, mark, squares),
        Rule::BestPlace => in_best_place(squares),
    };
    wanted.retain(|square| squares.contains(square));
    wanted
}

fn leaving_no_fork(grid: &Grid, mark: Mark, squares: &[Square]) -> Vec<Square> {
    let mut kept = squares.to_vec();
    kept.retain(|&square| {
        let next = Move { mark, square }.on(grid);
        forks(&next, mark.other()).is_empty()
    });
    kept
}

fn in_best_place(squares: &[Square]) -> Vec<Square> {
    let best = squares.iter().map(|&square| Place::of(square)).min();
    let mut kept = squares.to_vec();
    kept.retain(|&square| Some(Place::of(square)) == best);
    kept
}
