//! Which move to advise: the rules' move, unless another wins and theirs does not.

use tic_tac_toe::coach::{self, ForkStop, Rule};
use tic_tac_toe::{Cell, Grid, Mark, Move, Prospect, Solver, Square};

use super::result_of;

pub struct Advice {
    pub best: Move,
    pub result: Prospect,
    pub source: Source,
    /// Only if rule 4 gives the move.
    pub stopped_fork: Option<StoppedFork>,
    /// The square that a `Hint:` or `Review:` line names, if it is another that is as good.
    pub hinted: Option<Square>,
}

/// What finds the move.
#[derive(Clone, Copy)]
pub enum Source {
    Rule(Rule),
    /// The move wins, and the rules' pick only draws.
    LookingAhead {
        rules_pick: Square,
    },
}

pub struct StoppedFork {
    /// Where the opponent could have forked.
    pub places: Vec<Square>,
    /// The squares that rule 4 keeps, for rule 5 to choose from.
    pub choices: Vec<Square>,
    pub stop: ForkStop,
    /// Whether this is the one case that players are told to remember.
    pub against_opposite_corners: bool,
}

impl Advice {
    /// `None` on a finished grid.
    pub fn of(solver: &mut Solver, grid: &Grid, mark: Mark) -> Option<Self> {
        let hinted = coach::hint(solver, grid, mark)?.square;
        let picks = coach::picks(grid, mark);
        let square = if picks.contains(&hinted) {
            hinted
        } else {
            *picks.first()?
        };
        let by_rules = Move { mark, square };
        let by_solver = Move {
            mark,
            square: hinted,
        };

        let result = result_of(solver, grid, by_solver)?;
        if result_of(solver, grid, by_rules)? < result {
            return Some(Self {
                best: by_solver,
                result,
                source: Source::LookingAhead { rules_pick: square },
                stopped_fork: None,
                hinted: None,
            });
        }
        Some(Self {
            best: by_rules,
            result,
            source: Source::Rule(coach::rule_for(grid, mark)?),
            stopped_fork: stopped_fork(grid, by_rules),
            hinted: if hinted == square { None } else { Some(hinted) },
        })
    }
}

fn stopped_fork(grid: &Grid, played: Move) -> Option<StoppedFork> {
    let stop = coach::fork_stop(grid, played)?;
    let mark = played.mark;
    let mut choices = Square::all().to_vec();
    choices.retain(|&square| coach::fork_stop(grid, Move { mark, square }).is_some());
    Some(StoppedFork {
        places: coach::forks(grid, mark.other()),
        choices,
        stop,
        against_opposite_corners: faces_opposite_corners(grid, mark),
    })
}

/// Whether this player has only the centre, and the opponent only two opposite corners.
fn faces_opposite_corners(grid: &Grid, mark: Mark) -> bool {
    let theirs = Cell::from(mark.other());
    let left = [theirs, Cell::Blank, Cell::Blank];
    let centre = [Cell::Blank, Cell::from(mark), Cell::Blank];
    let right = [Cell::Blank, Cell::Blank, theirs];
    *grid == [left, centre, right] || *grid == [right, centre, left]
}
