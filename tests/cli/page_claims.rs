//! What each sentence of a page means. Whichever sentences a page chooses, they must be true.

use tic_tac_toe::{Cell, Grid, Mark};

use crate::explain_claims::LINE_NAMES;
use crate::page_reader::{Page, Sentence, Step};
use crate::printed_rules::{REMEMBER, RULES, choices_after_each_rule, fork_places};
use crate::reference::*;

/// Holds the advice to the position that it is about. `advised` is the move that it recommends.
pub fn check_advice(search: &mut Expectimax, page: &Page, advised: Turn) {
    // "Both" and "but" compare the advised move with the rules' pick.
    let pick = page
        .advice_with("The rules would pick")
        .map(|it| it.cells[0]);
    for sentence in &page.advice {
        let is_true = match quoted_rule(sentence) {
            Some(rule) => follows(rule, advised),
            None if sentence.form.starts_with("Taking") => is_true_of_fork(sentence, advised),
            None => match pick {
                Some(pick)
                    if !sentence.form.contains("could fork") && sentence.form != REMEMBER =>
                {
                    is_true_beside_pick(search, sentence, advised, pick)
                }
                _ => is_true_of_advice(search, page, sentence, advised),
            },
        };
        assert!(
            is_true,
            "untrue or unknown: {:?} in\n{}",
            sentence.form, page.text
        );
    }
}

/// The number of the rule that the sentence quotes word for word.
pub fn quoted_rule(sentence: &Sentence) -> Option<usize> {
    if !sentence.form.starts_with("Rule ") {
        return None;
    }
    let as_listed = sentence.form.replacen(" says:", ":", 1);
    Some(RULES.iter().position(|rule| *rule == as_listed)? + 1)
}

fn follows(rule: usize, turn: Turn) -> bool {
    let Turn { grid, mark, cell } = turn;
    match rule {
        1 => has_line(&turn.after()),
        2 => threats(&grid, mark.other()).contains(&cell),
        3 => forks(&grid, mark).contains(&cell),
        4 => {
            !forks(&grid, mark.other()).is_empty() && forks(&turn.after(), mark.other()).is_empty()
        }
        _ => choices_after_each_rule(&grid, mark)[4].contains(&cell),
    }
}

fn is_true_of_advice(
    search: &mut Expectimax,
    page: &Page,
    sentence: &Sentence,
    advised: Turn,
) -> bool {
    let Turn { grid, mark, cell } = advised;
    let result = search.minimax.score(&grid, mark, cell).signum();
    let form = sentence
        .form
        .replace(&format!(" on move {}", page.number), "");
    match (form.as_str(), &sentence.cells[..]) {
        ("ME should have taken C.", _) => result > 0,
        ("ME should have taken C to win at once.", _) => follows(1, advised),
        ("ME should have taken C to block.", _) => follows(2, advised) && result >= 0,
        ("ME should have taken C to block, even in a lost game.", _) => {
            follows(2, advised) && result < 0
        }
        ("ME should have taken C to make a fork.", _) => follows(3, advised),
        ("ME should have taken C to be safe.", _) => result >= 0,
        ("THEM could fork at C.", places)
        | ("THEM could fork at C, so ME should have taken C.", [places @ .., _]) => {
            fork_places(&grid, mark.other()) == places
        }
        (REMEMBER, _) => is_against_opposite_corners(&grid, mark) && cell % 2 == 1,
        ("The rules are not enough here: this one takes looking ahead.", _) => {
            let picks = &choices_after_each_rule(&grid, mark)[4];
            picks
                .iter()
                .all(|&pick| search.minimax.score(&grid, mark, pick).signum() < result)
        }
        ("That only draws.", _) => result == 0,
        ("With C, ME could have made sure of a win.", &[best]) => {
            search.minimax.score(&grid, mark, best) > 0
        }
        ("C was just as good.", &[other]) => is_as_good(search, advised, other),
        ("C was safe too, and gave THEM more chances to go wrong.", &[other]) => {
            search.minimax.score(&grid, mark, other) == 0
                && search.chance(&grid, mark, other) > search.chance(&grid, mark, cell)
        }
        ("Now the best that ME can try is C.", &[best]) => best == page.story[0].turn.cell,
        _ => false,
    }
}

/// The sentences that say how a move stops a fork.
fn is_true_of_fork(sentence: &Sentence, advised: Turn) -> bool {
    let Turn { grid, mark, cell } = advised;
    let them = mark.other();
    let next = advised.after();
    let their_forks = fork_places(&grid, them);
    match (sentence.form.as_str(), &sentence.cells[..]) {
        ("Taking one of those corners still leaves THEM a fork at the other.", []) => {
            let [one, other] = their_forks[..] else {
                return false;
            };
            let leaves = |taken, left| fork_places(&with(&grid, taken, mark), them).contains(&left);
            is_against_opposite_corners(&grid, mark) && leaves(one, other) && leaves(other, one)
        }
        ("Taking C first leaves THEM no fork.", &[taken]) => {
            taken == cell && their_forks.contains(&cell) && fork_places(&next, them).is_empty()
        }
        (
            "Taking C makes a threat: THEM must block at C, and that makes no fork.",
            &[taken, block],
        ) => {
            taken == cell
                && threats(&next, mark) == [block]
                && !fork_places(&next, them).contains(&block)
        }
        (form, &[taken]) if form.ends_with(" for THEM, and leaves no fork.") => {
            let mut spoiled = 0;
            for (name, line) in LINE_NAMES.iter().zip(LINES) {
                if form.contains(name) {
                    // A fork makes a threat on a line that has one mark of theirs, and no other.
                    let marks: Vec<_> = line
                        .iter()
                        .map(|&at| grid.as_flattened()[at])
                        .filter(|&it| it != Cell::Blank)
                        .collect();
                    let is_needed =
                        marks == [them.into()] && line.iter().any(|at| their_forks.contains(at));
                    if !is_needed || !line.contains(&cell) {
                        return false;
                    }
                    spoiled += 1;
                }
            }
            taken == cell && spoiled > 0 && fork_places(&next, them).is_empty()
        }
        _ => false,
    }
}

/// The sentences that compare a hint with what the rules pick.
fn is_true_beside_pick(
    search: &mut Expectimax,
    sentence: &Sentence,
    hint: Turn,
    pick: usize,
) -> bool {
    let Turn { grid, mark, cell } = hint;
    let picked = Turn { cell: pick, ..hint };
    let result = search.minimax.score(&grid, mark, cell).signum();
    let picks_result = search.minimax.score(&grid, mark, pick).signum();
    if let Some(rest) = sentence.form.strip_prefix("The rules would pick C, which ") {
        return follows(5, picked)
            && match rest {
                "is safe too." => picks_result == 0 && result == 0,
                "is safe, but only draws." => picks_result == 0 && result > 0,
                "leads to a win too." => picks_result > 0,
                "makes a fork too." => follows(3, picked) && follows(3, hint),
                _ => false,
            };
    }
    match (sentence.form.as_str(), &sentence.cells[..]) {
        ("Both moves are just as good.", []) => is_as_good(search, hint, pick),
        ("With C, ME can make sure of a win.", &[at]) => at == cell && result > 0,
        ("But C gives THEM more chances to go wrong later.", &[at]) => {
            at == cell && search.chance(&grid, mark, cell) > search.chance(&grid, mark, pick)
        }
        (form, &[at]) if form.starts_with("But C sets a trap: it leaves THEM only ") => {
            const NUMBERS: [&str; 8] =
                ["no", "one", "two", "three", "four", "five", "six", "seven"];
            let few = safe_answers(&mut search.minimax, hint);
            let more = safe_answers(&mut search.minimax, picked);
            at == cell
                && few < more
                && form.contains(&format!("only {} safe answer", NUMBERS[few]))
                && form.ends_with(&format!("instead of {}.", NUMBERS[more]))
        }
        _ => false,
    }
}

fn safe_answers(minimax: &mut Minimax, turn: Turn) -> usize {
    let next = turn.after();
    blanks(&next).len() - minimax.losing(&next, turn.mark.other()).len()
}

/// As quick a win, or a draw with the same chance that a careless opponent loses.
fn is_as_good(search: &mut Expectimax, turn: Turn, other: usize) -> bool {
    let Turn { grid, mark, cell } = turn;
    let difference = search.chance(&grid, mark, cell) - search.chance(&grid, mark, other);
    search.minimax.score(&grid, mark, cell) == search.minimax.score(&grid, mark, other)
        && difference.abs() < 1e-9
}

pub fn is_against_opposite_corners(grid: &Grid, mark: Mark) -> bool {
    let centre = with(&Grid::default(), 4, mark);
    let against = |one, other| with(&with(&centre, one, mark.other()), other, mark.other());
    *grid == against(0, 8) || *grid == against(2, 6)
}

/// Holds a lettered move to each thing that its sentence says of it.
pub fn is_true_of_step(minimax: &mut Minimax, step: &Step) -> bool {
    let Turn { grid, mark, cell } = step.turn;
    let them = mark.other();
    let next = step.turn.after();
    let blocks = threats(&grid, them).contains(&cell);
    let can_win = !threats(&grid, mark).is_empty();

    let form = step.sentence.form.as_str();
    let cells = &step.sentence.cells[..];
    let actions = [
        ("ME plays here", true),
        ("ME blocks here", blocks),
        ("ME takes C", cells.first() == Some(&cell)),
        (
            "ME must block at C",
            cells.first() == Some(&cell) && blocks && !can_win,
        ),
    ];
    let Some(&(action, true)) = actions.iter().find(|(action, _)| form.starts_with(action)) else {
        return false;
    };
    let named = if action.ends_with('C') {
        &cells[1..]
    } else {
        cells
    };

    let in_danger = !has_line(&next) && !threats(&next, them).is_empty();
    match &form[action.len()..] {
        "." => true,
        ", and wins with three in a line." => has_line(&next),
        " instead of winning at C." => !has_line(&next) && threats(&grid, mark).contains(&named[0]),
        " instead of blocking." => !blocks && in_danger,
        ", but there is a second threat." => blocks && in_danger,
        ", and makes a fork: ME can win at C, and THEM can block only one." => {
            is_fork(&next, mark, named)
        }
        ", and threatens to win at C." | ", and makes only one threat: THEM can block it at C." => {
            threats(&next, mark) == named && !in_danger
        }
        ", and the grid is full." => blanks(&next).is_empty() && !has_line(&next),
        ", and now no move can save THEM." => minimax.best(&next, them) < 0,
        ", but any other move would lose too." => minimax.best(&grid, mark) < 0,
        _ => false,
    }
}
