//! What a best move gains over the move that the five rules pick.

use tic_tac_toe::{Grid, Move, Prospect, Solver, Square, coach};

#[derive(Clone, Copy, PartialEq)]
pub enum Gain {
    Nothing,
    /// It wins, where the rules' move draws.
    Win,
    /// Both draw, but it leaves the opponent fewer answers that do not lose.
    Trap {
        safe_answers: usize,
        instead_of: usize,
    },
    /// Both draw, but after it an opponent who plays at random is more likely to lose in the end.
    LaterChances,
}

pub fn gain(solver: &mut Solver, grid: &Grid, best: Move, rules_pick: Square) -> Gain {
    if solver.best_moves(grid, best.mark).contains(&rules_pick) {
        return Gain::Nothing;
    }
    let pick = Move {
        mark: best.mark,
        square: rules_pick,
    };
    let safe_answers = count_safe_answers(solver, grid, best);
    let instead_of = count_safe_answers(solver, grid, pick);
    if instead_of == 0 {
        // Both win.
        Gain::Nothing
    } else if safe_answers == 0 {
        Gain::Win
    } else if safe_answers < instead_of {
        Gain::Trap {
            safe_answers,
            instead_of,
        }
    } else {
        Gain::LaterChances
    }
}

/// How many of the opponent's answers to the move do not lose.
fn count_safe_answers(solver: &mut Solver, grid: &Grid, played: Move) -> usize {
    let mut answers = coach::map(solver, &played.on(grid), played.mark.other());
    answers.retain(|&(_, prospect)| prospect != Prospect::Loss);
    answers.len()
}
