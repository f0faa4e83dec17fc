//! The five rules are what they say, and they keep a player from losing.

use std::collections::HashSet;

use tic_tac_toe::coach::{Rule, allowed, broken_rule, deciding_rule};
use tic_tac_toe::{Cell, Grid, Mark, Move, Square};

use crate::reference::*;

fn broken(grid: &Grid, mark: Mark, cell: usize) -> Option<usize> {
    let square = Square::all()[cell];
    broken_rule(grid, Move { mark, square }).map(Rule::number)
}

#[test]
fn each_move_is_allowed_or_breaks_the_rule_that_the_reference_names() {
    for Position { grid, mark, .. } in open_positions() {
        let rules = five_rules(&grid, mark);
        assert_eq!(indices(allowed(&grid, mark)), rules[4], "{grid:?}");
        for cell in blanks(&grid) {
            assert_eq!(
                broken(&grid, mark, cell),
                first_broken(&rules, cell),
                "{cell} on {grid:?}"
            );
        }
    }
}

#[test]
fn the_deciding_rule_is_the_first_that_has_something_to_say() {
    for Position { grid, mark, .. } in open_positions() {
        let leaves_a_fork =
            |&cell: &usize| !forks(&with(&grid, cell, mark), mark.other()).is_empty();
        let free = blanks(&grid);
        let expected = if !threats(&grid, mark).is_empty() {
            Rule::Win
        } else if !threats(&grid, mark.other()).is_empty() {
            Rule::Block
        } else if !forks(&grid, mark).is_empty() {
            Rule::Fork
        } else if free.iter().any(leaves_a_fork) && !free.iter().all(leaves_a_fork) {
            Rule::LeaveNoFork
        } else {
            Rule::BestPlace
        };
        assert_eq!(deciding_rule(&grid, mark), Some(expected), "{grid:?}");
    }
    assert_eq!(deciding_rule(&[[Cell::X; 3]; 3], Mark::O), None);
}

#[test]
fn whoever_follows_the_rules_never_loses_going_first_or_second() {
    for follower in [Mark::X, Mark::O] {
        let (mut positions, mut seen) = (vec![(Grid::default(), Mark::X)], HashSet::new());
        while let Some((grid, mark)) = positions.pop() {
            let cells = if mark == follower {
                indices(allowed(&grid, mark))
            } else {
                blanks(&grid)
            };
            assert!(!cells.is_empty(), "{grid:?}");
            for cell in cells {
                let next = with(&grid, cell, mark);
                assert!(mark == follower || !has_line(&next), "{next:?}");
                if !is_finished(&next) && seen.insert(next) {
                    positions.push((next, mark.other()));
                }
            }
        }
        assert!(seen.len() > 100, "the walk went past the opening");
    }
}

/// Of the 5,920 moves that turn a safe position into a lost one, 16 meet rule 4 as `allowed` reads
/// it, and only put a fork off. A player who follows the rules never reaches their positions, and
/// `picks` rules them out: see `picks.rs`.
#[test]
fn all_but_sixteen_of_the_5920_losing_moves_break_a_rule() {
    let mut minimax = Minimax::default();
    let (mut safe_positions, mut by_rule, mut too_hard) = (0, [0; 5], Vec::new());
    for Position { grid, mark, .. } in open_positions() {
        if minimax.best(&grid, mark) < 0 {
            continue;
        }
        safe_positions += 1;
        for cell in minimax.losing(&grid, mark) {
            match broken(&grid, mark, cell) {
                Some(number) => by_rule[number - 1] += 1,
                None => too_hard.push(grid),
            }
        }
    }
    assert_eq!(
        (safe_positions, by_rule),
        (3_888, [2_792, 2_308, 132, 492, 180])
    );
    assert_eq!(too_hard.len(), 16);
    too_hard.dedup();
    assert_eq!(too_hard.len(), 8);
}
