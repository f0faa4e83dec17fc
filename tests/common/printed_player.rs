//! A player who knows only what `rules` prints. Each sentence stands beside the code that follows
//! it. The player never asks the library what a threat, a fork or a good move is.

#![allow(dead_code, reason = "each test program uses only a part")]

use tic_tac_toe::{Cell, Grid, Mark};

use crate::reference::{LINES, Turn, blanks, first_broken, with};

const THREAT: &str = "A threat is two of one player's marks in a line, with the third place free.";

/// The free place of each of the player's threats.
pub fn threats(grid: &Grid, mark: Mark) -> Vec<usize> {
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

pub fn rule_4(grid: &Grid, me: Mark, choices: &[usize]) -> Vec<usize> {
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

pub fn step_1(grid: &Grid, me: Mark, choices: &[usize]) -> Vec<usize> {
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
pub const SIDES: [usize; 4] = [1, 3, 5, 7];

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

pub const RULES: [&str; 5] = [RULE_1, RULE_2, RULE_3, RULE_4, RULE_5];
pub const NOTES: [&str; 7] = [GO_DOWN, THREAT, BLOCK, WHEN, STEP_1, STEP_2, REMEMBER];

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
