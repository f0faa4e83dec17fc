//! The facts of a hint: the move to make now, and how it stands with the five rules.

use tic_tac_toe::coach::{self, Rule};
use tic_tac_toe::{Grid, Mark, Move, Prospect, Solver, Square};

pub struct Suggestion {
    pub best: Move,
    /// Who wins from here if both play their best.
    pub winner: Option<Mark>,
    /// The rule that gives the move, if the rules allow it.
    pub rule: Option<Rule>,
    /// Where the opponent could fork, if stopping that is the point of the move.
    pub forks_stopped: Vec<Square>,
    /// What the rules would pick, if they do not allow the move.
    pub rules_pick: Option<Square>,
}

impl Suggestion {
    /// `None` if the game is over.
    pub fn of(solver: &mut Solver, grid: &Grid, mark: Mark) -> Option<Self> {
        let square = coach::hint(solver, grid, mark)?.square;
        let map = coach::map(solver, grid, mark);
        let winner = match map.iter().map(|&(_, prospect)| prospect).max()? {
            Prospect::Win => Some(mark),
            Prospect::Draw => None,
            Prospect::Loss => Some(mark.other()),
        };
        let allowed = coach::allowed(grid, mark);
        let mut rule = None;
        let mut rules_pick = None;
        if allowed.contains(&square) {
            rule = coach::deciding_rule(grid, mark);
        } else {
            rules_pick = best_among(&allowed, &map);
        }
        let mut forks_stopped = Vec::new();
        if rule == Some(Rule::LeaveNoFork) && winner.is_none() {
            forks_stopped = coach::forks(grid, mark.other());
        }
        Some(Self {
            best: Move { mark, square },
            winner,
            rule,
            forks_stopped,
            rules_pick,
        })
    }
}

/// The first of the squares that has their best prospect on the map.
pub fn best_among(squares: &[Square], map: &[(Square, Prospect)]) -> Option<Square> {
    for prospect in [Prospect::Win, Prospect::Draw, Prospect::Loss] {
        for &square in squares {
            if map.contains(&(square, prospect)) {
                return Some(square);
            }
        }
    }
    None
}
