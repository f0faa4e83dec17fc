//! Lessons, for every move of every game.

use std::collections::HashSet;

use tic_tac_toe::coach::{Miss, lessons};
use tic_tac_toe::{Game, Mark, Solver, Square};

use crate::reference::*;

/// A lesson depends only on the position and the move, so each such pair is tried once.
#[test]
fn a_move_is_a_lesson_exactly_if_it_is_a_mistake_or_a_miss() {
    let (mut solver, mut minimax) = (Solver::default(), Minimax::default());
    let (mut games, mut seen, mut moves) = (vec![Game::new(Mark::X)], HashSet::new(), 0);
    while let Some(game) = games.pop() {
        let (grid, mark) = (game.grid(), game.turn());
        for cell in blanks(grid) {
            let mut next = game.clone();
            next.play(Square::all()[cell]).expect("a legal move");
            let last = lessons(&mut solver, &next).pop();
            let found = last.filter(|it| it.number == next.moves().len()).map(|it| {
                let miss = it.miss.map(|miss| match miss {
                    Miss::Win(threat) => (mark, threat.square.index()),
                    Miss::Block(threat) => (mark.other(), threat.square.index()),
                });
                (it.before, it.mistake.is_some(), miss)
            });
            let (mistake, miss) = (
                minimax.throws_away(grid, mark, cell),
                missed(grid, mark, cell),
            );
            let expected = (mistake || miss.is_some()).then_some((*grid, mistake, miss));
            assert_eq!(found, expected, "{next:?}");
            moves += 1;
            if !is_finished(next.grid()) && seen.insert(*next.grid()) {
                games.push(next);
            }
        }
    }
    assert_eq!(moves, 16_167);
}
