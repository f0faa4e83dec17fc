//! How a second try at a lesson's move has turned out.

use tic_tac_toe::coach::{self, Lesson, Miss, Rule};
use tic_tac_toe::{Move, Prospect, Solver};

use super::result_of;

pub enum Verdict {
    WinsAtOnce,
    Wins,
    Safe,
    SafeButMissesAWin { follows_the_rules: bool },
    Loses { broken: Rule, as_before: bool },
    BlocksInLostGame,
    StillMissesWin,
    StillMissesBlock,
}

impl Verdict {
    /// `played` is the new move on the lesson's grid. `None` only if it cannot be played there.
    pub fn of(solver: &mut Solver, lesson: &Lesson, played: Move) -> Option<Self> {
        let grid = &lesson.before;
        let wins = coach::threats(grid, played.mark);
        if wins.iter().any(|win| win.square == played.square) {
            return Some(Self::WinsAtOnce);
        }
        let Some(mistake) = lesson.mistake else {
            // The game was already decided, so the result cannot tell right from wrong.
            return Some(match lesson.miss? {
                Miss::Win(_) => Self::StillMissesWin,
                Miss::Block(threat) if threat.square == played.square => Self::BlocksInLostGame,
                Miss::Block(_) => Self::StillMissesBlock,
            });
        };
        let broken = coach::rule_against(grid, played);
        Some(match result_of(solver, grid, played)? {
            Prospect::Win => Self::Wins,
            Prospect::Draw if mistake.thrown_away == Prospect::Draw => Self::Safe,
            Prospect::Draw => Self::SafeButMissesAWin {
                follows_the_rules: broken.is_none(),
            },
            Prospect::Loss => Self::Loses {
                // Every move that loses a game breaks a rule.
                broken: broken?,
                as_before: result_of(solver, grid, lesson.played)? == Prospect::Loss,
            },
        })
    }
}
