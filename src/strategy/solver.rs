//! What each move is worth, found by searching the rest of the game.

use std::collections::HashMap;

use crate::grid::{Cell, Grid, Mark};
use crate::rules::game::{Move, Outcome};
use crate::rules::line::Line;
use crate::rules::square::Square;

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
        let won = |square| Line::completed_at(grid, square).is_some();
        if Square::all().into_iter().any(won) {
            return Vec::new();
        }
        let rate = |square| Some((square, self.worth_of_move(grid, mover, square)?));
        Square::all().into_iter().filter_map(rate).collect()
    }

    /// The moves with the best prospect, then the quickest win or slowest loss, then the best
    /// chance against random replies. They tie on all three, and come in reading order.
    pub fn best_moves(&mut self, grid: &Grid, mover: Mark) -> Vec<Square> {
        let mut moves = self.rate(grid, mover);
        let best = moves.iter().map(|(_, worth)| worth.rank()).max();
        moves.retain(|(_, worth)| Some(worth.rank()) == best);
        moves.into_iter().map(|(square, _)| square).collect()
    }

    /// `None` if the square is taken.
    fn worth_of_move(&mut self, grid: &Grid, mark: Mark, square: Square) -> Option<Worth> {
        // Without `place_entry`, so that the search ends even while a student has that wrong.
        let played = (square.cell(grid) == Cell::Blank).then_some(Move { mark, square })?;
        let grid = played.on(grid);
        Some(match played.outcome(&grid) {
            Some(Outcome::Win(..)) => Worth::last_move(Prospect::Win, CERTAIN),
            Some(Outcome::Draw) => Worth::last_move(Prospect::Draw, 0),
            None => self.worth_of_turn(&grid, mark.other())?.one_move_earlier(),
        })
    }

    /// The worth of the best move, but with the risk of a random one. `None` on a full grid.
    fn worth_of_turn(&mut self, grid: &Grid, mover: Mark) -> Option<Worth> {
        let key = key(grid, mover);
        if let Some(&worth) = self.known.get(&key) {
            return Some(worth);
        }
        let moves = Square::all().map(|square| self.worth_of_move(grid, mover, square));
        let moves = || moves.iter().flatten();
        let best = *moves().max_by_key(|worth| worth.rank())?;
        let risk = moves().map(|worth| worth.risk).sum::<u32>() / moves().count() as u32;
        let worth = Worth { risk, ..best };
        self.known.insert(key, worth);
        Some(worth)
    }
}

impl Worth {
    /// The greater, the better the move.
    pub(crate) fn rank(self) -> (Prospect, i16, u32) {
        let length = i16::from(self.length);
        match self.prospect {
            Prospect::Win => (self.prospect, -length, self.chance),
            Prospect::Draw | Prospect::Loss => (self.prospect, length, self.chance),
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

/// A number for the position, which its rotations and reflections share, as they share its worth.
fn key(grid: &Grid, mover: Mark) -> u32 {
    let number = |rows: [[u32; 3]; 3]| {
        let digits = rows.as_flattened().iter();
        digits.fold(mover as u32, |number, digit| number * 4 + digit)
    };
    let [[a, b, c], [d, e, f], [g, h, i]] = grid.map(|row| row.map(|cell| cell as u32));
    let mut least = u32::MAX;
    for [top, middle, bottom] in [
        [[a, b, c], [d, e, f], [g, h, i]],
        [[g, d, a], [h, e, b], [i, f, c]],
        [[i, h, g], [f, e, d], [c, b, a]],
        [[c, f, i], [b, e, h], [a, d, g]],
    ] {
        least = least.min(number([top, middle, bottom]));
        least = least.min(number([bottom, middle, top]));
    }
    least
}
