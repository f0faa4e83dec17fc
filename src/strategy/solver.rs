//! What each move is worth, found by searching the rest of the game.

use std::collections::HashMap;

use crate::grid::{Cell, Diagonal, Grid, Mark, check_column, check_diagonal, check_row};
use crate::rules::game::{Move, Outcome};
use crate::rules::square::Square;
use crate::strategy::tactics::free;

/// A player's result if both sides play their best from here on. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Prospect {
    /// The opponent can force a win.
    Loss,
    /// Neither player can force a win.
    Draw,
    /// The player can force a win.
    Win,
}

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Worth {
    /// The result under best play.
    pub prospect: Prospect,
    /// How many marks that takes, this one included, when the winner hurries and the loser stalls.
    pub length: u8,
    /// The chance, out of `CERTAIN`, that this player, going on with best moves, beats an
    /// opponent who picks free cells at random.
    chance: u32,
    /// The same chance for the opponent, with the roles swapped.
    risk: u32,
}

/// What moves are compared by: the first field, then the second, then the third.
/// The greater, the better the move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub prospect: Prospect,
    /// Greater for a quicker win, and for a slower loss.
    pub pace: i16,
    pub chance: u32,
}

/// 9!, so that averaging over nine moves, then eight, and so on never leaves a remainder.
const CERTAIN: u32 = 362_880;

/// Rates moves, and remembers each position that it has searched.
///
/// The mover is always given, because lost turns leave either player to move on any grid.
///
/// ```
/// use tic_tac_toe::{Cell::*, Mark, Solver, Square};
///
/// // Only the centre answers an opening in the corner.
/// let grid = [[X, Blank, Blank], [Blank; 3], [Blank; 3]];
/// let best = Solver::default().best_moves(&grid, Mark::O);
/// assert_eq!(best, [Square::new(1, 1).unwrap()]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    known: HashMap<u32, Worth>,
}

impl Solver {
    /// Each free square in reading order, with its worth. A finished grid has none.
    pub fn rate(&mut self, grid: &Grid, mover: Mark) -> Vec<(Square, Worth)> {
        let mut rated = Vec::new();
        if !is_won(grid) {
            for square in free(grid) {
                rated.push((square, self.worth_of_move(grid, mover, square)));
            }
        }
        rated
    }

    /// The moves with the best prospect, then the quickest win or slowest loss, then the best
    /// chance against random replies. They tie on all three, and come in reading order.
    pub fn best_moves(&mut self, grid: &Grid, mover: Mark) -> Vec<Square> {
        let mut moves = self.rate(grid, mover);
        let best = moves.iter().map(|(_, worth)| worth.rank()).max();
        moves.retain(|(_, worth)| Some(worth.rank()) == best);
        moves.into_iter().map(|(square, _)| square).collect()
    }

    /// The square must be free.
    fn worth_of_move(&mut self, grid: &Grid, mark: Mark, square: Square) -> Worth {
        // Without `place_entry`, so that the search ends even while a student has that wrong.
        let played = Move { mark, square };
        let next = played.on(grid);
        match played.outcome(&next) {
            Some(Outcome::Win(..)) => Worth::last_move(Prospect::Win, CERTAIN),
            Some(Outcome::Draw) => Worth::last_move(Prospect::Draw, 0),
            None => self.worth_of_turn(&next, mark.other()).one_move_earlier(),
        }
    }

    /// The worth of the best move, but with the risk of a random one.
    fn worth_of_turn(&mut self, grid: &Grid, mover: Mark) -> Worth {
        let key = key(grid, mover);
        if let Some(&worth) = self.known.get(&key) {
            return worth;
        }
        let mut moves = Vec::new();
        for square in free(grid) {
            moves.push(self.worth_of_move(grid, mover, square));
        }
        let Some(&best) = moves.iter().max_by_key(|worth| worth.rank()) else {
            // A full grid gets here only while a student has `playable` wrong.
            return Worth::last_move(Prospect::Draw, 0);
        };
        let total_risk: u32 = moves.iter().map(|worth| worth.risk).sum();
        let risk = total_risk / moves.len() as u32;
        let worth = Worth { risk, ..best };
        self.known.insert(key, worth);
        worth
    }
}

impl Worth {
    pub(crate) fn rank(self) -> Rank {
        let pace = match self.prospect {
            Prospect::Win => -i16::from(self.length),
            Prospect::Draw | Prospect::Loss => i16::from(self.length),
        };
        Rank {
            prospect: self.prospect,
            pace,
            chance: self.chance,
        }
    }

    fn last_move(prospect: Prospect, chance: u32) -> Self {
        Self {
            prospect,
            length: 1,
            chance,
            risk: 0,
        }
    }

    /// The same future, seen by the opponent whose move led here.
    fn one_move_earlier(self) -> Self {
        Self {
            prospect: match self.prospect {
                Prospect::Loss => Prospect::Win,
                Prospect::Draw => Prospect::Draw,
                Prospect::Win => Prospect::Loss,
            },
            length: self.length + 1,
            chance: self.risk,
            risk: self.chance,
        }
    }
}

fn is_won(grid: &Grid) -> bool {
    for number in 0..3 {
        if check_row(grid, number) || check_column(grid, number) {
            return true;
        }
    }
    check_diagonal(grid, Diagonal::D1) || check_diagonal(grid, Diagonal::D2)
}

/// A number for the position, which its rotations and reflections share, as they share its worth.
/// Each of them is read as a number in base 3, and the least is taken.
fn key(grid: &Grid, mover: Mark) -> u32 {
    let [[a, b, c], [d, e, f], [g, h, i]] = *grid;
    let rotations = [
        [row(a, b, c), row(d, e, f), row(g, h, i)],
        [row(g, d, a), row(h, e, b), row(i, f, c)],
        [row(i, h, g), row(f, e, d), row(c, b, a)],
        [row(c, f, i), row(b, e, h), row(a, d, g)],
    ];
    let mut least = u32::MAX;
    for &[top, middle, bottom] in &rotations {
        let upright = (top * 27 + middle) * 27 + bottom;
        let upside_down = (bottom * 27 + middle) * 27 + top;
        least = least.min(upright).min(upside_down);
    }
    least * 2 + mover as u32
}

/// Three cells as a number from 0 to 26.
fn row(left: Cell, middle: Cell, right: Cell) -> u32 {
    left as u32 * 9 + middle as u32 * 3 + right as u32
}
