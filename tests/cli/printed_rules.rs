//! A player who knows only what `rules` prints, and never loses. Each sentence stands beside the
//! code that follows it. The player never asks the library what a threat, a fork or a good move is,
//! and the library's rules are held to the player's.

use std::collections::HashSet;

use tic_tac_toe::coach::{self, ForkStop, Rule};
use tic_tac_toe::{Cell, Grid, Mark, Move, Square};

use crate::launcher::*;
use crate::reference::{
    LINES, Minimax, Position, Turn, blanks, first_broken, has_line, indices, open_positions, with,
};

const THREAT: &str = "A threat is two of one player's marks in a line, with the third place free.";

/// The free place of each of the player's threats.
fn threats(grid: &Grid, mark: Mark) -> Vec<usize> {
    let own = Cell::from(mark);
    let at = |index: usize| grid[index / 3][index % 3];
    let mut places = Vec::new();
    for &[a, b, c] in &LINES {
        match (at(a), at(b), at(c)) {
            (Cell::Blank, one, two) if one == own && two == own => places.push(a),
            (one, Cell::Blank, two) if one == own && two == own => places.push(b),
            (one, two, Cell::Blank) if one == own && two == own => places.push(c),
            _ => {}
        }
    }
    places
}

const RULE_1: &str = "Rule 1: Win if you can.";

fn rule_1(grid: &Grid, me: Mark) -> Vec<usize> {
    threats(grid, me)
}

const RULE_2: &str = "Rule 2: Block if you must.";
const BLOCK: &str =
    "To block is to take the free place of a threat. Stopping a fork is not a block.";

fn rule_2(grid: &Grid, me: Mark) -> Vec<usize> {
    threats(grid, me.other())
}

const RULE_3: &str = "Rule 3: Fork if you can: make two threats at once.";

/// Where the player could fork, by those words alone.
pub fn fork_places(grid: &Grid, mark: Mark) -> Vec<usize> {
    let mut places = blanks(grid);
    places.retain(|&place| threats(&with(grid, place, mark), mark).len() >= 2);
    places
}

const RULE_4: &str = "Rule 4: Leave the other player no fork.";
const WHEN: &str = "If the other player could fork on their next move, follow rule 4 like this:";

fn rule_4(grid: &Grid, me: Mark, choices: &[usize]) -> Vec<usize> {
    if fork_places(grid, me.other()).is_empty() {
        return choices.to_vec();
    }
    let first = step_1(grid, me, choices);
    if first.is_empty() {
        step_2(grid, me, choices)
    } else {
        first
    }
}

const STEP_1: &str =
    "Step 1: Take a place where they could fork, if that leaves them no fork at all.";

fn step_1(grid: &Grid, me: Mark, choices: &[usize]) -> Vec<usize> {
    let mut places = fork_places(grid, me.other());
    places.retain(|place| choices.contains(place));
    places.retain(|&place| fork_places(&with(grid, place, me), me.other()).is_empty());
    places
}

const STEP_2: &str =
    "Step 2: Or else make a threat, but only if their blocking move is not a fork.";

fn step_2(grid: &Grid, me: Mark, choices: &[usize]) -> Vec<usize> {
    let mut places = choices.to_vec();
    places.retain(|&place| {
        let next = with(grid, place, me);
        let Some(&block) = threats(&next, me).first() else {
            return false;
        };
        threats(&with(&next, block, me.other()), me.other()).len() < 2
    });
    places
}

const RULE_5: &str = "Rule 5: Take the centre, or else a corner, or else a side.";

pub fn rule_5(choices: &[usize]) -> Vec<usize> {
    for kind in [&[4][..], &CORNERS, &SIDES] {
        if kind.iter().any(|place| choices.contains(place)) {
            return kind.to_vec();
        }
    }
    Vec::new()
}

const CORNERS: [usize; 4] = [0, 2, 6, 8];
const SIDES: [usize; 4] = [1, 3, 5, 7];

const GO_DOWN: &str = "Go down the list. When a rule leaves you a choice, ask the next one.";

/// The places that are still to choose from after each of the five rules.
pub fn choices_after_each_rule(grid: &Grid, me: Mark) -> Vec<Vec<usize>> {
    let mut after_each = Vec::new();
    let mut choices = blanks(grid);
    for number in 1..=5 {
        let mut wanted = match number {
            1 => rule_1(grid, me),
            2 => rule_2(grid, me),
            3 => fork_places(grid, me),
            4 => rule_4(grid, me, &choices),
            _ => rule_5(&choices),
        };
        wanted.retain(|place| choices.contains(place));
        if !wanted.is_empty() {
            choices = wanted;
        }
        after_each.push(choices.clone());
    }
    after_each
}

pub fn picks(grid: &Grid, me: Mark) -> Vec<usize> {
    choices_after_each_rule(grid, me).remove(4)
}

/// The number of the first rule that leaves the move out.
pub fn broken_rule(turn: Turn) -> Option<usize> {
    first_broken(&choices_after_each_rule(&turn.grid, turn.mark), turn.cell)
}

pub const REMEMBER: &str =
    "Remember: if you have just the centre against opposite corners, take a side.";

#[test]
fn the_case_to_remember_is_what_the_rules_give() {
    for (one, opposite) in [(0, 8), (2, 6)] {
        let corners = with(&with(&Grid::default(), one, Mark::X), opposite, Mark::X);
        assert_eq!(picks(&with(&corners, 4, Mark::O), Mark::O), SIDES);
    }
}

pub const RULES: [&str; 5] = [RULE_1, RULE_2, RULE_3, RULE_4, RULE_5];

#[test]
fn these_are_the_sentences_that_the_game_and_the_readme_print() {
    let notes = [GO_DOWN, THREAT, BLOCK, WHEN, STEP_1, STEP_2, REMEMBER];
    let text = [&RULES[..], &notes].concat().join("\n");
    let dialogue = play_with(&["--practice"], script("rules|quit"));
    assert_has(&dialogue, &format!("column: rules\n{text}\nAnn (x)"));

    let words: Vec<_> = include_str!("../../README.md").split_whitespace().collect();
    let readme = words.join(" ").replace("**", "");
    for sentence in text.lines() {
        // The README has numbered lists in place of `Rule 1:` and `Step 1:`.
        let label = sentence
            .strip_prefix("Rule ")
            .or(sentence.strip_prefix("Step "));
        let listed = label.map_or(sentence.to_owned(), |it| it.replacen(':', ".", 1));
        assert!(readme.contains(&listed), "the README lacks: {listed}");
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
    for me in [Mark::X, Mark::O] {
        let mut positions = vec![(Grid::default(), Mark::X)];
        let mut seen = HashSet::new();
        while let Some((grid, mark)) = positions.pop() {
            let places = if mark == me {
                picks(&grid, me)
            } else {
                blanks(&grid)
            };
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

/// The number of the first rule that gives the player a move.
pub fn first_rule_with_a_move(grid: &Grid, me: Mark) -> usize {
    let free = blanks(grid);
    let after_rule_4 = rule_4(grid, me, &free);
    if !rule_1(grid, me).is_empty() {
        1
    } else if !rule_2(grid, me).is_empty() {
        2
    } else if !fork_places(grid, me).is_empty() {
        3
    } else if !after_rule_4.is_empty() && after_rule_4 != free {
        4
    } else {
        5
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
