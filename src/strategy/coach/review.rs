//! Looking back at a game: its mistakes, and the lessons in them.

use super::explain::{Why, explain_loss, explain_win};
use super::hint::best_of;
use crate::grid::{Cell, Grid};
use crate::rules::game::{Game, Move};
use crate::rules::square::Square;
use crate::strategy::solver::{Prospect, Solver};
use crate::strategy::tactics::{Threat, threats};

/// A move that made its player's prospect worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    /// Which of the game's placed marks it was, counted from 1.
    pub number: usize,
    /// The move.
    pub played: Move,
    /// The prospect that the player had before it: a win or a draw.
    pub thrown_away: Prospect,
    /// A move that would have kept the prospect: the one that a hint gives.
    pub better: Square,
}

/// A move that was a mistake, a miss or both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Miss {
    /// The player could have won here, and did not win. Of several such squares, the first.
    Win(Threat),
    /// The player had no win at once, and left this, the opponent's only threat.
    Block(Threat),
}

/// Both players' mistakes, in the order they were made. A slower win is not a mistake.
pub fn review(solver: &mut Solver, game: &Game) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    let mut grid = [[Cell::Blank; 3]; 3];
    for (number, &played) in (1..).zip(game.moves()) {
        mistakes.extend(mistake(solver, &grid, number, played));
        grid = played.on(&grid);
    }
    mistakes
}

/// Both players' mistakes and misses, in the order they were made.
pub fn lessons(solver: &mut Solver, game: &Game) -> Vec<Lesson> {
    let mut lessons = Vec::new();
    let mut grid = [[Cell::Blank; 3]; 3];
    for (number, &played) in (1..).zip(game.moves()) {
        let mistake = mistake(solver, &grid, number, played);
        let miss = miss(&grid, played);
        if mistake.is_some() || miss.is_some() {
            let why = match mistake {
                Some(mistake) => explain_mistake(solver, &grid, mistake),
                None => Vec::new(),
            };
            lessons.push(Lesson {
                number,
                played,
                before: grid,
                mistake,
                why,
                miss,
            });
        }
        grid = played.on(&grid);
    }
    lessons
}

fn mistake(solver: &mut Solver, grid: &Grid, number: usize, played: Move) -> Option<Mistake> {
    let rated = solver.rate(grid, played.mark);
    let (better, before) = best_of(&rated, grid, played.mark)?;
    let (_, worth) = rated.iter().find(|(square, _)| *square == played.square)?;
    if worth.prospect == before {
        return None;
    }
    Some(Mistake {
        number,
        played,
        thrown_away: before,
        better,
    })
}

/// How the better move wins, or else how the played one is punished. `grid` is from before it.
fn explain_mistake(solver: &mut Solver, grid: &Grid, mistake: Mistake) -> Vec<Why> {
    if mistake.thrown_away != Prospect::Win {
        return explain_loss(solver, grid, mistake.played);
    }
    let mark = mistake.played.mark;
    let mut facts = vec![Why::HadWin(mark)];
    facts.extend(explain_win(solver, grid, mark));
    facts
}

fn miss(grid: &Grid, played: Move) -> Option<Miss> {
    let wins = threats(grid, played.mark);
    if wins.iter().any(|win| win.square == played.square) {
        return None;
    }
    if let Some(&win) = wins.first() {
        return Some(Miss::Win(win));
    }
    match threats(grid, played.mark.other())[..] {
        [danger] if danger.square != played.square => Some(Miss::Block(danger)),
        _ => None,
    }
}
