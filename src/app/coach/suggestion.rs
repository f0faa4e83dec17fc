//! The facts of a hint: the move to make now, and how it stands with the five rules.

use tic_tac_toe::coach::{self, Reason, Rule};
use tic_tac_toe::{Grid, Move, Prospect, Solver, Square};

use super::gain::{Gain, gain};
use super::method::{self, ForkStop};

/// A best move in a game that is not lost.
pub struct Suggestion {
    pub best: Move,
    /// Whether the move wins if both play their best. If not, it draws.
    pub wins: bool,
    /// The rule that gives the main reason for the move, if one does.
    pub rule: Option<Rule>,
    pub fork_stop: Option<ForkStop>,
    /// What the rules would pick, if that is not this move.
    pub rules_pick: Option<RulesPick>,
}

pub struct RulesPick {
    pub square: Square,
    /// What the suggested move gains over it.
    pub gain: Gain,
}

impl Suggestion {
    /// `best` is the move that a hint gives, and `reason` the hint's reason.
    pub fn of(solver: &mut Solver, grid: &Grid, best: Move, reason: Reason) -> Self {
        let fork_stop = method::fork_stop(grid, best);
        let rules_pick = rules_pick(solver, grid, best);
        let rule = match reason {
            Reason::Wins => Some(Rule::Win),
            Reason::Blocks => Some(Rule::Block),
            Reason::Forks => Some(Rule::Fork),
            _ if fork_stop.is_some() => Some(Rule::LeaveNoFork),
            _ if rules_pick.is_none() => Some(Rule::BestPlace),
            _ => None,
        };
        let map = coach::map(solver, grid, best.mark);
        let wins = map.contains(&(best.square, Prospect::Win));
        Self {
            best,
            wins,
            rule,
            fork_stop,
            rules_pick,
        }
    }
}

/// The best of the squares that the rules pick, so that the hint's gain is not overstated.
/// `None` if they pick the hint's square.
fn rules_pick(solver: &mut Solver, grid: &Grid, best: Move) -> Option<RulesPick> {
    let picks = method::picks(grid, best.mark);
    if picks.contains(&best.square) {
        return None;
    }
    let best_moves = solver.best_moves(grid, best.mark);
    let as_good = picks.iter().find(|square| best_moves.contains(square));
    let square = *as_good.or(picks.first())?;
    let gain = gain(solver, grid, best, square);
    Some(RulesPick { square, gain })
}
