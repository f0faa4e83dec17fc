//! The five rules as a player follows them: rule 4 by the two steps that `rule_text` prints.
//!
//! The library's [`coach::allowed`] accepts any move after which no fork can be played at once, and
//! so lets through some that only put a fork off. The two steps let no losing move through.

use tic_tac_toe::coach::{self, Place, Rule, threats};
use tic_tac_toe::{Cell, Grid, Line, Mark, Move, Square};

/// How a move meets rule 4.
pub struct ForkStop {
    pub played: Move,
    /// Where the opponent could have forked.
    pub forks: Vec<Square>,
    pub way: Way,
    /// Whether this is the one case that players are told to remember.
    pub against_opposite_corners: bool,
}

pub enum Way {
    /// It takes a fork's square, and leaves no other fork.
    Takes,
    /// It stands on these lines, and every fork needed one of them.
    Spoils(Vec<Line>),
    /// It makes a threat, and the block on this square is no fork.
    ForcesBlock(Square),
}

/// The squares that the rules pick, in reading order.
pub fn picks(grid: &Grid, mark: Mark) -> Vec<Square> {
    let squares = by_the_two_steps(grid, mark);
    if squares.is_empty() {
        coach::allowed(grid, mark)
    } else {
        in_best_place(squares)
    }
}

/// The first rule that does not pick this move.
pub fn broken_rule(grid: &Grid, played: Move) -> Option<Rule> {
    let squares = by_the_two_steps(grid, played.mark);
    if squares.is_empty() {
        coach::broken_rule(grid, played)
    } else if !squares.contains(&played.square) {
        Some(Rule::LeaveNoFork)
    } else if !in_best_place(squares).contains(&played.square) {
        Some(Rule::BestPlace)
    } else {
        None
    }
}

/// `None` if the move leaves a fork, or rule 4 has nothing to say here.
pub fn fork_stop(grid: &Grid, played: Move) -> Option<ForkStop> {
    let forks = forks_to_stop(grid, played.mark);
    if forks.is_empty() {
        return None;
    }
    let way = if leaves_a_fork(grid, played) {
        Way::ForcesBlock(harmless_block(grid, played)?)
    } else if forks.contains(&played.square) {
        Way::Takes
    } else {
        Way::Spoils(spoiled_lines(grid, played, &forks))
    };
    let against_opposite_corners = faces_opposite_corners(grid, played.mark);
    Some(ForkStop {
        played,
        forks,
        way,
        against_opposite_corners,
    })
}

/// The squares that rule 4 keeps. There are none if it has nothing to say here.
fn by_the_two_steps(grid: &Grid, mark: Mark) -> Vec<Square> {
    let forks = forks_to_stop(grid, mark);
    if forks.is_empty() {
        return Vec::new();
    }
    // Step 1.
    let mut squares = forks;
    squares.retain(|&square| !leaves_a_fork(grid, Move { mark, square }));
    if squares.is_empty() {
        // Step 2.
        squares = free(grid);
        squares.retain(|&square| harmless_block(grid, Move { mark, square }).is_some());
    }
    squares
}

/// Those of the squares that rule 5 keeps.
fn in_best_place(mut squares: Vec<Square>) -> Vec<Square> {
    let best = squares.iter().map(|&square| Place::of(square)).min();
    squares.retain(|&square| Some(Place::of(square)) == best);
    squares
}

/// Where the opponent could fork, unless one of the first three rules gives this player a move.
fn forks_to_stop(grid: &Grid, mark: Mark) -> Vec<Square> {
    let earlier_rule_applies = !threats(grid, mark).is_empty()
        || !threats(grid, mark.other()).is_empty()
        || !coach::forks(grid, mark).is_empty();
    if earlier_rule_applies {
        return Vec::new();
    }
    coach::forks(grid, mark.other())
}

/// A fork as players are told it: a move that makes two threats, whatever the other player has.
fn is_fork(grid: &Grid, played: Move) -> bool {
    threats(&played.on(grid), played.mark).len() >= 2
}

fn leaves_a_fork(grid: &Grid, played: Move) -> bool {
    let next = played.on(grid);
    let mark = played.mark.other();
    free(&next)
        .into_iter()
        .any(|square| is_fork(&next, Move { mark, square }))
}

/// Where the opponent must block the move's threat, if it makes one and the block is no fork.
fn harmless_block(grid: &Grid, played: Move) -> Option<Square> {
    let next = played.on(grid);
    let square = threats(&next, played.mark).first()?.square;
    let mark = played.mark.other();
    if is_fork(&next, Move { mark, square }) {
        None
    } else {
        Some(square)
    }
}

/// The lines through the move's square on which one of the forks would have made a threat.
fn spoiled_lines(grid: &Grid, played: Move, forks: &[Square]) -> Vec<Line> {
    let mark = played.mark.other();
    let mut lines = Vec::new();
    for &square in forks {
        for threat in threats(&Move { mark, square }.on(grid), mark) {
            if threat.square == played.square && !lines.contains(&threat.line) {
                lines.push(threat.line);
            }
        }
    }
    lines
}

/// Whether this player has only the centre, and the opponent only two opposite corners.
fn faces_opposite_corners(grid: &Grid, mark: Mark) -> bool {
    let theirs = Cell::from(mark.other());
    let on_first_diagonal = grid[0][0] == theirs && grid[2][2] == theirs;
    let on_second_diagonal = grid[0][2] == theirs && grid[2][0] == theirs;
    let has_the_centre = grid[1][1] == Cell::from(mark);
    has_the_centre && (on_first_diagonal || on_second_diagonal) && free(grid).len() == 6
}

fn free(grid: &Grid) -> Vec<Square> {
    let mut squares = Square::all().to_vec();
    squares.retain(|square| square.cell(grid) == Cell::Blank);
    squares
}
