//! Five rules for choosing a move. A player who always follows them never loses.

use super::two_steps::{ForkStop, two_steps};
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
    /// Stop the opponent's fork, by the two steps of [`ForkStop`]. It applies only where no earlier
    /// rule gives a move.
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

/// The squares that the rules pick on an unfinished grid, in reading order.
///
/// If the players have taken turns and the mover is not yet lost, no pick loses.
///
/// ```
/// use tic_tac_toe::{Cell::*, Mark, Square, coach};
///
/// let grid = [[Blank, X, Blank], [O, Blank, X], [Blank; 3]];
/// assert_eq!(coach::picks(&grid, Mark::O), [Square::new(0, 2).unwrap()]);
/// ```
pub fn picks(grid: &Grid, mover: Mark) -> Vec<Square> {
    Walk::down(grid, mover).left
}

/// The first rule that forbids this move, or `None` if it is one of the [`picks`].
pub fn rule_against(grid: &Grid, played: Move) -> Option<Rule> {
    Walk::down(grid, played.mark).first_against(played.square)
}

/// The first rule that applies here: the main reason for each of the [`picks`].
pub fn rule_for(grid: &Grid, mover: Mark) -> Option<Rule> {
    Walk::down(grid, mover).first_rule()
}

/// How the move meets rule 4. `None` if it does not, or if [`rule_for`] gives another rule.
pub fn fork_stop(grid: &Grid, played: Move) -> Option<ForkStop> {
    if rule_for(grid, played.mark) != Some(Rule::LeaveNoFork) {
        return None;
    }
    for (square, stop) in two_steps(grid, played.mark) {
        if square == played.square {
            return Some(stop);
        }
    }
    None
}

/// One walk down the list of rules.
struct Walk {
    /// Each rule that had something to say, and the squares that it kept.
    applied: Vec<(Rule, Vec<Square>)>,
    /// The squares that were left at the end.
    left: Vec<Square>,
}

impl Walk {
    fn down(grid: &Grid, mark: Mark) -> Self {
        let mut applied = Vec::new();
        let mut left = free(grid);
        for rule in Rule::ALL {
            let mut kept = match rule {
                Rule::Win => wins(grid, mark),
                Rule::Block => wins(grid, mark.other()),
                Rule::Fork => forks(grid, mark),
                // An earlier rule has given a move.
                Rule::LeaveNoFork if !applied.is_empty() => continue,
                Rule::LeaveNoFork => by_the_two_steps(grid, mark),
                Rule::BestPlace => in_best_place(&left),
            };
            kept.retain(|square| left.contains(square));
            // Rule 4 has nothing to say if every move meets it.
            if kept.is_empty() || (rule == Rule::LeaveNoFork && kept == left) {
                continue;
            }
            left = kept.clone();
            applied.push((rule, kept));
            if rule == Rule::Win {
                break;
            }
        }
        Self { applied, left }
    }

    fn first_rule(&self) -> Option<Rule> {
        let (rule, _) = self.applied.first()?;
        Some(*rule)
    }

    fn first_against(&self, square: Square) -> Option<Rule> {
        for (rule, kept) in &self.applied {
            if !kept.contains(&square) {
                return Some(*rule);
            }
        }
        None
    }
}

fn by_the_two_steps(grid: &Grid, mark: Mark) -> Vec<Square> {
    let stops = two_steps(grid, mark);
    stops.iter().map(|&(square, _)| square).collect()
}

fn in_best_place(squares: &[Square]) -> Vec<Square> {
    let best = squares.iter().map(|&square| Place::of(square)).min();
    let mut kept = squares.to_vec();
    kept.retain(|&square| Some(Place::of(square)) == best);
    kept
}
