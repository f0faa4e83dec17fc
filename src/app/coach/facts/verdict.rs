//! How a second try has turned out.
//!
//! Its grid and its move decide which verdict it gets. Only for a game that was lost already is the
//! series read, to find the move that lost it.

use tic_tac_toe::coach::{self, Rule};
use tic_tac_toe::{Grid, Move, Prospect, Solver, Square};

use super::result_of;
use crate::app::series::{Series, last_mistake};

pub enum Verdict {
    WinsAtOnce,
    PassesUpAWin {
        win: Square,
        result: Prospect,
    },
    Wins,
    Safe,
    SafeButMissesAWin {
        follows_the_rules: bool,
    },
    /// The game was not lost before this move.
    Loses {
        broken: Rule,
        as_before: bool,
    },
    /// With the number of the move that lost the game, and how many undos go back to before it.
    InLostGame {
        blocks: bool,
        losing_move: usize,
        undos: usize,
    },
}

impl Verdict {
    /// `played` is a move of the series' game, and `grid` is from just before it.
    pub fn of(solver: &mut Solver, series: &Series, grid: &Grid, played: Move) -> Option<Self> {
        let result = result_of(solver, grid, played)?;
        let wins = coach::threats(grid, played.mark);
        if wins.iter().any(|win| win.square == played.square) {
            return Some(Self::WinsAtOnce);
        }
        if let Some(win) = wins.first() {
            let win = win.square;
            return Some(Self::PassesUpAWin { win, result });
        }
        let map = coach::map(solver, grid, played.mark);
        let had_a_win = map.iter().any(|&(_, result)| result == Prospect::Win);
        let was_lost = map.iter().all(|&(_, result)| result == Prospect::Loss);
        Some(match (result, coach::rule_against(grid, played)) {
            (Prospect::Win, _) => Self::Wins,
            (Prospect::Draw, broken) if had_a_win => Self::SafeButMissesAWin {
                follows_the_rules: broken.is_none(),
            },
            (Prospect::Draw, _) => Self::Safe,
            (Prospect::Loss, broken) if was_lost => {
                let losing_move = last_mistake(&series.lessons(solver), played.mark)?;
                Self::InLostGame {
                    // Here only a missed block has a lesson, so there is a threat.
                    blocks: broken != Some(Rule::Block),
                    losing_move,
                    undos: series.undos_to(losing_move),
                }
            }
            (Prospect::Loss, broken) => Self::Loses {
                // The rules never lose, so one of them is broken.
                broken: broken?,
                // With no win to miss, only a move that loses has a lesson.
                as_before: !had_a_win,
            },
        })
    }
}
