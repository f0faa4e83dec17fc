//! The moves of a game that there is something to learn from.

use super::advice::{Mistake, review};
use super::why::{Why, explain_mistake};
use crate::grid::{Cell, Grid, place_entry};
use crate::rules::game::{Game, Move};
use crate::strategy::solver::Solver;
use crate::strategy::tactics::{Threat, threats};

/// A move that was a mistake, a miss or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Which of the game's placed marks it was, counted from 1.
    pub number: usize,
    /// The move.
    pub played: Move,
    /// The grid just before it.
    pub before: Grid,
    /// What [`review`] says of it.
    pub mistake: Option<Mistake>,
    /// For a mistake, how the better move wins or else how this one is punished.
    pub why: Vec<Why>,
    /// What it overlooked.
    pub miss: Option<Miss>,
}

/// A line that a move overlooked, whether or not that changed the result under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The player could have won here, and did not win. Of several such squares, the first.
    Win(Threat),
    /// The player had no win at once, and left this, the opponent's only threat.
    Block(Threat),
}

/// Both players' mistakes and misses, in the order they were made.
pub fn lessons(solver: &mut Solver, game: &Game) -> Vec<Lesson> {
    let mistakes = review(solver, game);
    let mut grid = [[Cell::Blank; 3]; 3];
    let lesson = |(number, &played): (usize, &Move)| {
        let (before, Move { mark, square }) = (grid, played);
        place_entry(&mut grid, square.row(), square.column(), mark);
        let mistake = mistakes.iter().copied().find(|it| it.number == number);
        let miss = miss(&before, played);
        (mistake.is_some() || miss.is_some()).then(|| Lesson {
            number,
            played,
            before,
            mistake,
            why: mistake.map_or_else(Vec::new, |it| explain_mistake(solver, &before, it)),
            miss,
        })
    };
    (1..).zip(game.moves()).filter_map(lesson).collect()
}

fn miss(grid: &Grid, played: Move) -> Option<Miss> {
    let taken = |threat: &Threat| threat.square == played.square;
    let wins = threats(grid, played.mark);
    match (&wins[..], &threats(grid, played.mark.other())[..]) {
        ([win, ..], _) if !wins.iter().any(taken) => Some(Miss::Win(*win)),
        ([], [danger]) if !taken(danger) => Some(Miss::Block(*danger)),
        _ => None,
    }
}
