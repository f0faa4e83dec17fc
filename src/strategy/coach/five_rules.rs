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
    let last = narrow(grid, mover).pop();
    last.map_or_else(Vec::new, |(_, kept)| kept)
}

/// The first rule that forbids this move, or `None` if the move is [`allowed`].
pub fn broken_rule(grid: &Grid, played: Move) -> Option<Rule> {
    let mut rules = narrow(grid, played.mark).into_iter();
    let (rule, _) = rules.find(|(_, kept)| !kept.contains(&played.square))?;
    Some(rule)
}

/// The first rule that applies here: the main reason for each [`allowed`] move.
pub fn deciding_rule(grid: &Grid, mover: Mark) -> Option<Rule> {
    narrow(grid, mover).first().map(|(rule, _)| *rule)
}

/// Each rule that applies, with the squares that are left after it.
fn narrow(grid: &Grid, mark: Mark) -> Vec<(Rule, Vec<Square>)> {
    let (mut applied, mut left) = (Vec::new(), Vec::from_iter(free(grid)));
    let (wins, blocks) = (wins(grid, mark), wins(grid, mark.other()));
    let own_forks = forks(grid, mark);
    for rule in Rule::ALL {
        let best_place = left.iter().copied().map(Place::of).min();
        let mut kept = left.clone();
        kept.retain(|&square| match rule {
            Rule::Win => wins.contains(&square),
            Rule::Block => blocks.contains(&square),
            Rule::Fork => own_forks.contains(&square),
            Rule::LeaveNoFork => forks(&Move { mark, square }.on(grid), mark.other()).is_empty(),
            Rule::BestPlace => Some(Place::of(square)) == best_place,
        });
        // Rule 4 has nothing to say if no move would leave a fork.
        if kept.is_empty() || (rule == Rule::LeaveNoFork && kept == left) {
            continue;
        }
        left = kept.clone();
        applied.push((rule, kept));
        if rule == Rule::Win {
            break;
        }
    }
    applied
}
