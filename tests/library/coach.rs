//! Hints and reviews tell the truth.

use std::collections::HashSet;

use tic_tac_toe::coach::{Hint, Reason, Why, explain_loss, hint, review};
use tic_tac_toe::computer::{Computer, Level};
use tic_tac_toe::game::{Game, Move};
use tic_tac_toe::grid::{Grid, Mark};
use tic_tac_toe::solver::{Prospect, Solver};
use tic_tac_toe::square::Square;

use crate::reference::*;

/// Whether the player, given the move, could make two threats and so win with the next.
fn can_fork(minimax: &mut Minimax, grid: &Grid, mark: Mark) -> bool {
    let mut cells = blanks(grid).into_iter();
    cells
        .any(|i| minimax.score(grid, mark, i) == 7 && threats(&with(grid, i, mark), mark).len() > 1)
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let (mut solver, mut minimax) = (Solver::default(), Minimax::default());
    let mut reasons = HashSet::new();
    for (grid, mover) in all_positions() {
        let Hint { square, reason } = hint(&mut solver, &grid, mover).expect("a hint");
        let (index, opponent) = (square.index(), mover.other());
        let (score, next) = (
            minimax.score(&grid, mover, index),
            with(&grid, index, mover),
        );
        let dangers = threats(&grid, opponent);
        let is_true = match reason {
            Reason::Wins => has_line(&next),
            Reason::Lost => score < 0 && (dangers.is_empty() || dangers.contains(&index)),
            Reason::Blocks => dangers == [index],
            Reason::Forks => score == 7 && threats(&next, mover).len() > 1,
            Reason::ForcesWin => score > 0,
            Reason::StopsFork => {
                can_fork(&mut minimax, &grid, opponent) && !can_fork(&mut minimax, &next, opponent)
            }
            Reason::KeepsDraw => score == 0,
        };
        let context = || format!("{reason:?} at {square} for {mover} on {grid:?}");
        assert!(is_true, "{}", context());
        assert_eq!(score, minimax.best(&grid, mover), "{}", context());
        assert_eq!(reason == Reason::Lost, score < 0, "{}", context());
        assert_eq!(reason == Reason::Wins, score == 9, "{}", context());
        let best_moves = solver.best_moves(&grid, mover);
        assert!(best_moves.contains(&square), "{}", context());
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 7, "each reason is given somewhere");
}

#[test]
fn a_review_lists_exactly_the_moves_that_worsened_a_result() {
    let (mut solver, mut minimax) = (Solver::default(), Minimax::default());
    let prospect = |score: i32| match score {
        ..0 => Prospect::Loss,
        0 => Prospect::Draw,
        1.. => Prospect::Win,
    };
    for seed in 0..1000 {
        let (mut random, mut game) = (Computer::new(Level::Easy, seed), Game::new(Mark::X));
        let mut grids = vec![*game.grid()];
        while random.play(&mut game).is_some() {
            grids.push(*game.grid());
            if seed % 10 == grids.len() as u64 {
                game.pass();
            }
        }
        let mut mistakes = review(&mut solver, &game).into_iter();
        for (number, (grid, &played)) in (1..).zip(grids.iter().zip(game.moves())) {
            let before = prospect(minimax.best(grid, played.mark));
            let after = prospect(minimax.score(grid, played.mark, played.square.index()));
            if after != before {
                let found = mistakes.next().expect("the mistake");
                assert_eq!((found.number, found.played), (number, played));
                assert_eq!(found.thrown_away, before);
                let better = minimax.score(grid, played.mark, found.better.index());
                assert_eq!(prospect(better), before);
            }
        }
        assert_eq!(mistakes.next(), None, "{game:?}");
    }
}

#[test]
fn a_loss_is_explained_for_a_losing_move_and_for_no_other() {
    let mut solver = Solver::default();
    let mut minimax = Minimax::default();
    for Position { grid, mark, .. } in open_positions() {
        let losing = minimax.losing(&grid, mark);
        // The taken squares too.
        for square in Square::all() {
            let played = Move { mark, square };
            let facts = explain_loss(&mut solver, &grid, played);
            if !losing.contains(&square.index()) {
                assert_eq!(facts, [], "{played:?} on {grid:?}");
                continue;
            }
            let [first, .., Why::Completes(last, _) | Why::Forks(last, _)] = &facts[..] else {
                panic!("no win in {facts:?} on {grid:?}");
            };
            assert_eq!(*first, Why::Loses(played), "{grid:?}");
            assert_eq!(last.mark, mark.other(), "{grid:?}");
        }
    }
}
