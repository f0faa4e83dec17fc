//! The facts of a page's story: imagined moves, lettered A, B, C, and what each achieves.

use tic_tac_toe::coach::{self, Threat, threats};
use tic_tac_toe::grid::playable;
use tic_tac_toe::{Grid, Line, Mark, Move, Solver, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub letter: char,
    pub played: Move,
    /// The opponent's line that the move blocks. A move that wins has no need to block.
    pub blocked: Option<Line>,
    pub effect: Effect,
}

/// What matters most about the grid after a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Wins(Line),
    /// The opponent can win next, so the mover's own threats count for nothing.
    LeavesDanger,
    Forks(Vec<Threat>),
    Threatens(Square),
    FillsGrid,
    /// It makes no threat, yet its player wins whatever the opponent does.
    Prepares,
    Nothing,
}

impl Story {
    /// This move and the best moves after it, up to a win or a fork. `winner` is who wins if both
    /// play their best. If nobody does, the story stops when nothing is left to block.
    pub fn new(solver: &mut Solver, grid: &Grid, first: Move, winner: Option<Mark>) -> Self {
        let mut steps = Vec::new();
        let mut grid = *grid;
        let mut played = first;
        for letter in 'A'..='I' {
            let step = Step::new(&grid, letter, played, winner);
            let goes_on = match step.effect {
                Effect::Wins(_) | Effect::Forks(_) => false,
                Effect::Threatens(_) => true,
                _ => winner.is_some(),
            };
            steps.push(step);
            if !goes_on {
                break;
            }
            grid = played.on(&grid);
            let mark = played.mark.other();
            let Some(hint) = coach::hint(solver, &grid, mark) else {
                break;
            };
            played = Move {
                mark,
                square: hint.square,
            };
        }
        Self { steps }
    }
}

impl Step {
    /// `grid` is from before the move.
    fn new(grid: &Grid, letter: char, played: Move, winner: Option<Mark>) -> Self {
        let effect = effect_of(grid, played, winner);
        let blocked = match effect {
            Effect::Wins(_) => None,
            _ => line_completed(grid, played.mark.other(), played.square),
        };
        Self {
            letter,
            played,
            blocked,
            effect,
        }
    }

    pub fn is_first(&self) -> bool {
        self.letter == 'A'
    }
}

fn effect_of(grid: &Grid, played: Move, winner: Option<Mark>) -> Effect {
    if let Some(line) = line_completed(grid, played.mark, played.square) {
        return Effect::Wins(line);
    }
    let next = played.on(grid);
    if !threats(&next, played.mark.other()).is_empty() {
        return Effect::LeavesDanger;
    }
    let made = threats(&next, played.mark);
    if made.len() >= 2 {
        Effect::Forks(made)
    } else if let Some(threat) = made.first() {
        Effect::Threatens(threat.square)
    } else if !playable(&next) {
        Effect::FillsGrid
    } else if winner == Some(played.mark) {
        Effect::Prepares
    } else {
        Effect::Nothing
    }
}

/// The line that this player would complete on the square.
fn line_completed(grid: &Grid, mark: Mark, square: Square) -> Option<Line> {
    for threat in threats(grid, mark) {
        if threat.square == square {
            return Some(threat.line);
        }
    }
    None
}
