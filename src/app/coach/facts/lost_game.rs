//! A game that goes on, but is lost: which move lost it, and what is left to try.

use tic_tac_toe::coach::{self, Reason, Rule};
use tic_tac_toe::{Grid, Move, Solver};

use super::story::Story;
use super::topics::topics;
use crate::app::series::Series;

pub struct LostGame {
    pub losing_move: Move,
    /// The losing move's number.
    pub number: usize,
    /// The first rule that it broke.
    pub broken: Rule,
    /// How many undos go back to just before it.
    pub undos: usize,
    /// The grid as it is now.
    pub grid: Grid,
    /// No move holds out longer.
    pub best: Move,
    pub story: Story,
}

impl LostGame {
    /// `None` unless a person is to move, and has lost against best play.
    pub fn of(solver: &mut Solver, series: &Series) -> Option<Self> {
        let grid = *series.game().grid();
        let mark = series.game().turn();
        let hint = coach::hint(solver, &grid, mark)?;
        if hint.reason != Reason::Lost {
            return None;
        }
        let best = Move {
            mark,
            square: hint.square,
        };
        let topics = topics(solver, series);
        let lesson = &topics.iter().find(|it| it.lost_the_game)?.lesson;
        Some(Self {
            losing_move: lesson.played,
            number: lesson.number,
            // Every move that loses a game breaks a rule.
            broken: coach::rule_against(&lesson.before, lesson.played)?,
            undos: series.undos_to(lesson.number),
            grid,
            best,
            story: Story::of_win(solver, &grid, best, mark.other()),
        })
    }
}
