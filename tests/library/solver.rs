//! The solver, against plain searches.

use tic_tac_toe::grid::Mark;
use tic_tac_toe::solver::{Prospect, Solver};

use crate::reference::*;

#[test]
fn every_move_in_every_position_is_rated_as_minimax_rates_it() {
    let (mut solver, mut minimax) = (Solver::default(), Minimax::default());
    assert_eq!(all_positions().count(), 22_186);
    for (grid, mover) in all_positions() {
        let rated = solver.rate(&grid, mover).into_iter();
        let rated = rated.map(|(at, worth)| (at.index(), worth.prospect, worth.length.into()));
        let free = blanks(&grid);
        let expected = free.iter().map(|&i| match minimax.score(&grid, mover, i) {
            0 => (i, Prospect::Draw, free.len() as i32),
            score @ 1.. => (i, Prospect::Win, 10 - score),
            score => (i, Prospect::Loss, 10 + score),
        });
        assert!(rated.eq(expected), "{mover} on {grid:?}");
    }
}

#[test]
fn a_finished_grid_has_no_moves() {
    let mut solver = Solver::default();
    for grid in all_grids().filter(is_finished) {
        assert_eq!(solver.rate(&grid, Mark::X), [], "{grid:?}");
    }
}

#[test]
fn the_best_moves_are_those_of_minimax_that_best_trap_a_random_player() {
    let (mut solver, mut search) = (Solver::default(), Expectimax::default());
    for (grid, mover) in all_positions() {
        let best = search.best(&grid, mover);
        let mut expected = search.minimax.best_moves(&grid, mover);
        expected.retain(|&index| best - search.chance(&grid, mover, index) < 1e-9);
        let found = indices(solver.best_moves(&grid, mover));
        assert_eq!(found, expected, "{mover} on {grid:?}");
    }
}
