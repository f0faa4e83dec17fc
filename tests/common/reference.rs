//! The rules stated a second time, with none of the library's logic.
//!
//! Cells are numbered 0 to 8 in reading order. The tests call this millions of times in a build
//! that is not optimised, where plain loops and indexing are much quicker than iterator chains.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::collections::{HashMap, HashSet};

use tic_tac_toe::grid::{Cell, Grid, Mark};
use tic_tac_toe::square::Square;

/// The rows, the columns, then D1 and D2.
pub const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// One move of a game.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// From before the move.
    pub grid: Grid,
    pub mark: Mark,
    pub cell: usize,
}

impl Turn {
    pub fn after(self) -> Grid {
        with(&self.grid, self.cell, self.mark)
    }
}

/// The turns of a game that x starts, in which these cells are played.
pub fn turns(cells: &[usize]) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut grid = Grid::default();
    let mut mark = Mark::X;
    for &cell in cells {
        turns.push(Turn { grid, mark, cell });
        grid = with(&grid, cell, mark);
        mark = mark.other();
    }
    turns
}

/// All 3^9 grids, whether or not a game can reach them.
pub fn all_grids() -> impl Iterator<Item = Grid> {
    let mut grids = vec![[[Cell::Blank; 3]; 3]];
    for index in 0..9 {
        let without = grids.clone();
        for mark in [Mark::X, Mark::O] {
            grids.extend(without.iter().map(|grid| with(grid, index, mark)));
        }
    }
    assert_eq!(grids.len(), 19_683);
    grids.into_iter()
}

/// A number below 3^9 that no other grid has.
pub fn number_of(grid: &Grid) -> usize {
    let mut number = 0;
    for &[a, b, c] in grid {
        number = number * 27 + a as usize * 9 + b as usize * 3 + c as usize;
    }
    number
}

fn at(grid: &Grid, index: usize) -> Cell {
    grid[index / 3][index % 3]
}

pub fn is_complete(grid: &Grid, [a, b, c]: [usize; 3]) -> bool {
    matches!(
        (at(grid, a), at(grid, b), at(grid, c)),
        (Cell::X, Cell::X, Cell::X) | (Cell::O, Cell::O, Cell::O)
    )
}

pub fn blanks(grid: &Grid) -> Vec<usize> {
    let mut blanks = Vec::with_capacity(9);
    for index in 0..9 {
        if let Cell::Blank = at(grid, index) {
            blanks.push(index);
        }
    }
    blanks
}

/// The grid with one more mark.
pub fn with(grid: &Grid, index: usize, mark: Mark) -> Grid {
    let mut grid = *grid;
    grid[index / 3][index % 3] = match mark {
        Mark::X => Cell::X,
        Mark::O => Cell::O,
    };
    grid
}

pub fn has_line(grid: &Grid) -> bool {
    for &line in &LINES {
        if is_complete(grid, line) {
            return true;
        }
    }
    false
}

pub fn is_finished(grid: &Grid) -> bool {
    has_line(grid) || blanks(grid).is_empty()
}

/// Every unfinished grid, with either player to move.
pub fn all_positions() -> impl Iterator<Item = (Grid, Mark)> {
    let unfinished = all_grids().filter(|grid| !is_finished(grid));
    unfinished.flat_map(|grid| [(grid, Mark::X), (grid, Mark::O)])
}

/// Where the player would complete a line.
pub fn threats(grid: &Grid, mark: Mark) -> Vec<usize> {
    let own = if mark == Mark::X { Cell::X } else { Cell::O };
    let mut cells = Vec::new();
    for &[a, b, c] in &LINES {
        match (at(grid, a), at(grid, b), at(grid, c)) {
            (Cell::Blank, one, other) if one == own && other == own => cells.push(a),
            (one, Cell::Blank, other) if one == own && other == own => cells.push(b),
            (one, other, Cell::Blank) if one == own && other == own => cells.push(c),
            _ => {}
        }
    }
    cells.sort();
    cells.dedup();
    cells
}

/// The win that a move passes up, or else the only threat that it leaves: whose it is, and where.
pub fn missed(grid: &Grid, mark: Mark, index: usize) -> Option<(Mark, usize)> {
    let (wins, dangers) = (threats(grid, mark), threats(grid, mark.other()));
    if let Some(&win) = wins.first() {
        return (!wins.contains(&index)).then_some((mark, win));
    }
    (dangers.len() == 1 && dangers != [index]).then(|| (mark.other(), dangers[0]))
}

/// Whether the player can win on just these cells, two or more, and the opponent on none.
pub fn is_fork(grid: &Grid, mark: Mark, wins: &[usize]) -> bool {
    wins.len() > 1 && threats(grid, mark) == wins && threats(grid, mark.other()).is_empty()
}

/// Where the player can fork.
pub fn forks(grid: &Grid, mark: Mark) -> Vec<usize> {
    let mut cells = blanks(grid);
    cells.retain(|&cell| {
        let next = with(grid, cell, mark);
        is_fork(&next, mark, &threats(&next, mark))
    });
    cells
}

/// The number of the first rule that leaves the cell out.
pub fn first_broken(rules: &[Vec<usize>], cell: usize) -> Option<usize> {
    Some(rules.iter().position(|left| !left.contains(&cell))? + 1)
}

pub struct Position {
    pub grid: Grid,
    /// Who is to move.
    pub mark: Mark,
    /// One way to get here.
    pub moves: Vec<usize>,
}

impl Position {
    pub fn after(&self, cell: usize) -> Self {
        Self {
            grid: with(&self.grid, cell, self.mark),
            mark: self.mark.other(),
            moves: [&self.moves[..], &[cell]].concat(),
        }
    }
}

/// The 4,520 unfinished positions of games that x starts.
pub fn open_positions() -> Vec<Position> {
    let start = Position {
        grid: Grid::default(),
        mark: Mark::X,
        moves: Vec::new(),
    };
    let mut positions = vec![start];
    let mut seen = HashSet::new();
    let mut done = 0;
    while done < positions.len() {
        for cell in blanks(&positions[done].grid) {
            let next = positions[done].after(cell);
            if !is_finished(&next.grid) && seen.insert(number_of(&next.grid)) {
                positions.push(next);
            }
        }
        done += 1;
    }
    assert_eq!(positions.len(), 4_520);
    positions
}

pub fn indices(squares: Vec<Square>) -> Vec<usize> {
    squares.into_iter().map(Square::index).collect()
}

/// Plain minimax. A win with the nth mark from now scores 10 - n, a loss n - 10, a draw 0.
pub struct Minimax {
    /// The best score that has been found, by the grid's number and the mover.
    known: Vec<[Option<i32>; 2]>,
}

impl Default for Minimax {
    fn default() -> Self {
        Self {
            known: vec![[None; 2]; 3_usize.pow(9)],
        }
    }
}

impl Minimax {
    pub fn score(&mut self, grid: &Grid, mover: Mark, index: usize) -> i32 {
        let grid = with(grid, index, mover);
        if has_line(&grid) {
            return 9;
        }
        let reply = self.best(&grid, mover.other());
        reply.signum() - reply
    }

    pub fn best(&mut self, grid: &Grid, mover: Mark) -> i32 {
        if let Some(best) = self.known[number_of(grid)][mover as usize] {
            return best;
        }
        let scores = blanks(grid).into_iter().map(|i| self.score(grid, mover, i));
        let best = scores.max().unwrap_or(0);
        self.known[number_of(grid)][mover as usize] = Some(best);
        best
    }

    /// Whether the move makes the mover's result worse.
    pub fn throws_away(&mut self, grid: &Grid, mover: Mark, index: usize) -> bool {
        self.score(grid, mover, index).signum() < self.best(grid, mover).signum()
    }

    /// The number of the loser's last move from a position that was not lost, if anybody lost.
    pub fn losing_move(&mut self, game: &[Turn]) -> Option<usize> {
        let last = game.last()?;
        has_line(&last.after()).then(|| self.last_safe_move(game, last.mark.other()))
    }

    /// The number of the player's last move from a position that was not lost.
    pub fn last_safe_move(&mut self, game: &[Turn], player: Mark) -> usize {
        let safe = |turn: &Turn| turn.mark == player && self.best(&turn.grid, player) >= 0;
        game.iter().rposition(safe).expect("nobody starts out lost") + 1
    }

    pub fn losing(&mut self, grid: &Grid, mover: Mark) -> Vec<usize> {
        let mut cells = blanks(grid);
        cells.retain(|&index| self.score(grid, mover, index) < 0);
        cells
    }

    pub fn best_moves(&mut self, grid: &Grid, mover: Mark) -> Vec<usize> {
        let best = self.best(grid, mover);
        let mut cells = blanks(grid);
        cells.retain(|&index| self.score(grid, mover, index) == best);
        cells
    }
}

/// The chance of winning against random replies, keeping to minimax's best moves.
#[derive(Default)]
pub struct Expectimax {
    pub minimax: Minimax,
    known: HashMap<(usize, Mark), f64>,
}

impl Expectimax {
    pub fn chance(&mut self, grid: &Grid, mover: Mark, index: usize) -> f64 {
        let grid = with(grid, index, mover);
        if is_finished(&grid) {
            return has_line(&grid).into();
        }
        let replies = blanks(&grid);
        let grids = replies.iter().map(|&i| with(&grid, i, mover.other()));
        let chances = grids
            .filter(|g| !is_finished(g))
            .map(|g| self.best(&g, mover));
        chances.sum::<f64>() / replies.len() as f64
    }

    pub fn best(&mut self, grid: &Grid, mover: Mark) -> f64 {
        if let Some(&best) = self.known.get(&(number_of(grid), mover)) {
            return best;
        }
        let moves = self.minimax.best_moves(grid, mover).into_iter();
        let best = moves
            .map(|i| self.chance(grid, mover, i))
            .fold(0.0, f64::max);
        self.known.insert((number_of(grid), mover), best);
        best
    }
}
