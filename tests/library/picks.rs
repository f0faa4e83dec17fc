//! A player who knows only the printed rules never loses, and `coach::picks` and its kin are held
//! to that player.

use std::collections::HashSet;

use tic_tac_toe::coach::{self, ForkStop, Rule};
use tic_tac_toe::{Cell, Grid, Mark, Move, Square};

use crate::printed_player::*;
use crate::reference::{
    Minimax, Position, blanks, first_broken, has_line, indices, open_positions, with,
};

#[test]
fn the_case_to_remember_is_what_the_rules_give() {
    for (one, opposite) in [(0, 8), (2, 6)] {
        let corners = with(&with(&Grid::default(), one, Mark::X), opposite, Mark::X);
        assert_eq!(picks(&with(&corners, 4, Mark::O), Mark::O), SIDES);
    }
}

#[test]
fn the_printed_rules_pick_no_losing_move_in_any_position_that_is_not_lost() {
    let mut minimax = Minimax::default();
    let mut not_lost = 0;
    for Position { grid, mark, .. } in open_positions() {
        if minimax.best(&grid, mark) >= 0 {
            not_lost += 1;
            for place in picks(&grid, mark) {
                assert!(
                    minimax.score(&grid, mark, place) >= 0,
                    "{place} on {grid:?}"
                );
            }
        }
    }
    assert_eq!(not_lost, 3_888);
}

#[test]
fn whoever_follows_the_printed_rules_never_loses_going_first_or_second() {
    never_loses(picks);
}

#[test]
fn whoever_follows_the_librarys_picks_never_loses_going_first_or_second() {
    never_loses(|grid, mark| indices(coach::picks(grid, mark)));
}

fn never_loses(picks: fn(&Grid, Mark) -> Vec<usize>) {
    for me in [Mark::X, Mark::O] {
        let mut positions = vec![(Grid::default(), Mark::X)];
        let mut seen = HashSet::new();
        while let Some((grid, mark)) = positions.pop() {
            let places = if mark == me {
                picks(&grid, me)
            } else {
                blanks(&grid)
            };
            assert!(!places.is_empty() || blanks(&grid).is_empty(), "{grid:?}");
            for place in places {
                let next = with(&grid, place, mark);
                if has_line(&next) {
                    assert_eq!(mark, me, "{next:?}");
                } else if seen.insert(next) {
                    positions.push((next, mark.other()));
                }
            }
        }
        assert!(seen.len() > 100, "the walk went past the opening");
    }
}

#[test]
fn each_of_the_5920_losing_moves_breaks_a_rule() {
    let mut minimax = Minimax::default();
    let mut by_rule = [0; 5];
    for Position { grid, mark, .. } in open_positions() {
        if minimax.best(&grid, mark) < 0 {
            continue;
        }
        for place in minimax.losing(&grid, mark) {
            let square = Square::all()[place];
            let broken = coach::rule_against(&grid, Move { mark, square });
            by_rule[broken.expect("a rule").number() - 1] += 1;
        }
    }
    assert_eq!(by_rule, [2_792, 2_308, 132, 524, 164]);
}

#[test]
fn no_rule_applies_to_a_full_grid() {
    assert_eq!(coach::rule_for(&[[Cell::X; 3]; 3], Mark::O), None);
}

#[test]
fn the_library_picks_what_the_player_picks() {
    for Position { grid, mark, .. } in open_positions() {
        let choices = choices_after_each_rule(&grid, mark);
        let picks = indices(coach::picks(&grid, mark));
        // The game ends whichever of several wins is taken, or of several threats is blocked.
        let rule = first_rule_with_a_move(&grid, mark);
        if rule <= 2 && choices[rule - 1].len() > 1 {
            assert!(!picks.is_empty(), "{grid:?}");
            assert!(
                picks.iter().all(|it| choices[rule - 1].contains(it)),
                "{grid:?}"
            );
        } else {
            assert_eq!(picks, choices[4], "{grid:?}");
        }
    }
}

#[test]
fn the_library_blames_the_rule_that_the_player_blames() {
    for Position { grid, mark, .. } in open_positions() {
        let choices = choices_after_each_rule(&grid, mark);
        let picks = coach::picks(&grid, mark);
        let rule = first_rule_with_a_move(&grid, mark);
        for place in blanks(&grid) {
            let square = Square::all()[place];
            let blamed = coach::rule_against(&grid, Move { mark, square }).map(Rule::number);
            assert_eq!(blamed.is_none(), picks.contains(&square), "{grid:?}");
            if rule <= 3 && choices[rule - 1].contains(&place) {
                // One win, block or fork is as good as another, and only rule 5 parts them.
                assert!(matches!(blamed, None | Some(5)), "{place} on {grid:?}");
            } else {
                let expected = first_broken(&choices, place);
                assert_eq!(blamed, expected, "{place} on {grid:?}");
            }
        }
    }
}

#[test]
fn the_library_names_the_rule_and_the_step_that_give_the_player_a_move() {
    for Position { grid, mark, .. } in open_positions() {
        let rule = first_rule_with_a_move(&grid, mark);
        assert_eq!(coach::rule_for(&grid, mark).map(Rule::number), Some(rule));
        let free = blanks(&grid);
        for &place in &free {
            let expected = if rule != 4 || !rule_4(&grid, mark, &free).contains(&place) {
                None
            } else if step_1(&grid, mark, &free).contains(&place) {
                Some(ForkStop::Takes)
            } else {
                let block = threats(&with(&grid, place, mark), mark)[0];
                Some(ForkStop::ForcesBlock(Square::all()[block]))
            };
            let square = Square::all()[place];
            let stop = coach::fork_stop(&grid, Move { mark, square });
            assert_eq!(stop, expected, "{place} on {grid:?}");
        }
    }
}

#[test]
fn the_two_steps_are_safe_only_together_with_rule_5() {
    let mut minimax = Minimax::default();
    let mut losing = 0;
    for Position { grid, mark, .. } in open_positions() {
        if first_rule_with_a_move(&grid, mark) == 4 {
            let kept = rule_4(&grid, mark, &blanks(&grid));
            losing += kept
                .iter()
                .filter(|&&it| minimax.score(&grid, mark, it) < 0)
                .count();
        }
    }
    assert!(losing > 0);
}
