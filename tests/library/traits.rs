//! The standard traits that Rust programs expect of small values.

use std::collections::HashSet;
use std::hash::Hash;

use tic_tac_toe::coach::{hint, lessons, review};
use tic_tac_toe::grid::Style;
use tic_tac_toe::*;

fn assert_is_a_key<T: Clone + Eq + Hash>(value: T) {
    assert_eq!(HashSet::from([value.clone(), value]).len(), 1);
}

#[test]
fn values_can_be_keys() {
    let (mut game, mut solver) = (Game::new(Mark::X), Solver::default());
    let worth: Worth = solver.rate(game.grid(), Mark::X)[0].1;
    assert_is_a_key((worth, hint(&mut solver, game.grid(), Mark::X)));
    assert_is_a_key((Style::Plain, Level::Easy, Score::default()));
    for square in &Square::all()[..7] {
        assert_is_a_key(game.play(*square));
    }
    assert_is_a_key((review(&mut solver, &game), lessons(&mut solver, &game)));
    assert_is_a_key((game.outcome(), game));
}

#[test]
fn squares_sort_in_reading_order() {
    assert!(Square::all().is_sorted_by(|a, b| a < b));
}

#[test]
fn the_default_grid_is_blank() {
    assert_eq!(Grid::default(), [[Cell::Blank; 3]; 3]);
}

#[test]
fn a_mark_is_padded_to_a_width() {
    assert_eq!(
        format!("{:^3}|{:>2}|{}", Mark::X, Mark::O, Mark::X),
        " x | o|x"
    );
}

#[test]
fn a_cloned_computer_makes_the_same_choices() {
    let mut computer = Computer::new(Level::Perfect, 7);
    computer.choose(&Grid::default(), Mark::X);
    let [first, second] = [computer.clone(), computer]
        .map(|mut computer| [(); 9].map(|()| computer.choose(&Grid::default(), Mark::X)));
    assert_eq!(first, second);
}
