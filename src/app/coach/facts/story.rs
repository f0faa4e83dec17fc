//! A story: imagined moves, lettered A, B, C, and what each achieves.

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
    /// Its player could have won on this square instead.
    MissesWin(Square),
    /// The opponent can win next, so the mover's own threats count for nothing.
    LeavesDanger,
    Forks(Vec<Threat>),
    Threatens(Square),
    /// A forced block makes this one threat, which can be blocked in its turn.
    HarmlessThreat(Square),
    FillsGrid,
    /// It makes no threat, yet its player wins whatever the opponent does.
    Prepares,
    Nothing,
}

impl Story {
    /// A move that draws, with the block that it forces if that is its point.
    pub fn of_draw(grid: &Grid, first: Move, block: Option<Square>) -> Self {
        let mut steps = vec![Step::new(grid, 'A', first, None)];
        if let Some(square) = block {
            let mark = first.mark.other();
            let mut step = Step::new(&first.on(grid), 'B', Move { mark, square }, None);
            if let Effect::Threatens(square) = step.effect {
                step.effect = Effect::HarmlessThreat(square);
            }
            steps.push(step);
        }
        Self { steps }
    }

    /// This move and the best moves after it, until the winner completes a line or forks.
    pub fn of_win(solver: &mut Solver, grid: &Grid, first: Move, winner: Mark) -> Self {
        let mut steps = Vec::new();
        let mut grid = *grid;
        let mut played = first;
        for letter in 'A'..='I' {
            let step = Step::new(&grid, letter, played, Some(winner));
            let is_decided = matches!(step.effect, Effect::Wins(_) | Effect::Forks(_));
            steps.push(step);
            if is_decided {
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
    /// `grid` is from before the move, and `winner` is who wins the story.
    fn new(grid: &Grid, letter: char, played: Move, winner: Option<Mark>) -> Self {
        let effect = effect_of(grid, played, winner);
        let blocked = match effect {
            Effect::Wins(_) => None,
            _ => line_at(played.square, &threats(grid, played.mark.other())),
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
    let wins = threats(grid, played.mark);
    if let Some(line) = line_at(played.square, &wins) {
        return Effect::Wins(line);
    }
    if let Some(win) = wins.first() {
        return Effect::MissesWin(win.square);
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

/// The line of the threat that is on this square, if there is one.
fn line_at(square: Square, threats: &[Threat]) -> Option<Line> {
    for threat in threats {
        if threat.square == square {
            return Some(threat.line);
        }
    }
    None
}
