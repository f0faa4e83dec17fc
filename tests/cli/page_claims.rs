//! What each sentence of a page means. Whichever sentences a page chooses, they must be true.

use tic_tac_toe::{Grid, Mark};

use crate::page_reader::{Page, Sentence, Step};
use crate::printed_player::{
    REMEMBER, RULES, broken_rule, choices_after_each_rule, fork_places, picks, rule_5,
};
use crate::reference::*;

/// Holds the advice to the grid that the page draws. `advised` is the move that it recommends, and
/// `faulted` the one that went wrong, if any did.
pub fn check_advice(minimax: &mut Minimax, page: &Page, advised: Turn, faulted: Option<Turn>) {
    for sentence in &page.advice {
        let is_true = if let Some(rule) = quoted_rule(sentence) {
            gives(rule, advised) && (rule != 5 || is_in_best_place(page, advised))
        } else if sentence.form.starts_with("Taking") {
            is_true_of_fork(sentence, advised)
        } else if sentence.form.starts_with("That ") || sentence.form.starts_with("On move") {
            faulted.is_some_and(|played| is_true_of_fault(minimax, page, sentence, played))
        } else {
            is_true_of_advice(minimax, sentence, advised)
        };
        assert!(
            is_true,
            "untrue or unknown: {:?} in\n{}",
            sentence.form, page.text
        );
    }
}

/// The number of the rule that the sentence quotes word for word, as the reason for a move.
pub fn quoted_rule(sentence: &Sentence) -> Option<usize> {
    let (number, text) = sentence.form.split_once(" says:")?;
    number_of_rule(&format!("{number}:{text}"))
}

/// The number of the rule that the text quotes word for word, as the one that a move broke.
pub fn blamed_rule(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("That broke rule")?;
    number_of_rule(&format!("Rule{rest}"))
}

fn number_of_rule(as_listed: &str) -> Option<usize> {
    Some(RULES.iter().position(|rule| *rule == as_listed)? + 1)
}

/// Whether this rule, as it is printed, gives the move.
fn gives(rule: usize, turn: Turn) -> bool {
    let Turn { grid, mark, cell } = turn;
    let is_kept = choices_after_each_rule(&grid, mark)[rule - 1].contains(&cell);
    is_kept
        && match rule {
            1 => has_line(&turn.after()),
            2 => threats(&grid, mark.other()).contains(&cell),
            3 => fork_places(&grid, mark).contains(&cell),
            4 => !fork_places(&grid, mark.other()).is_empty(),
            _ => true,
        }
}

/// A reader tries rule 5 on the free cells, unless the page says that there is less to choose from.
fn is_in_best_place(page: &Page, advised: Turn) -> bool {
    let choices = match page.advice_with("to choose from") {
        Some(sentence) => sentence.cells.clone(),
        None => blanks(&advised.grid),
    };
    rule_5(&choices).contains(&advised.cell)
}

/// The best result among the moves that the printed rules pick.
pub fn result_of_rules(minimax: &mut Minimax, grid: &Grid, mark: Mark) -> i32 {
    let scores = picks(grid, mark)
        .into_iter()
        .map(|cell| minimax.score(grid, mark, cell));
    scores.max().expect("a free cell").signum()
}

/// The sentences about the move that went wrong.
fn is_true_of_fault(minimax: &mut Minimax, page: &Page, sentence: &Sentence, played: Turn) -> bool {
    let Turn { grid, mark, cell } = played;
    let is_safe = minimax.score(&grid, mark, cell) == 0;
    match sentence.form.as_str() {
        "That move followed the rules, and it was safe." => {
            is_safe && broken_rule(played).is_none()
        }
        "That move was safe, and the rules do not find a better one." => {
            is_safe && result_of_rules(minimax, &grid, mark) == 0
        }
        form if form == format!("On move {}, ME took C.", page.number) => sentence.cells == [cell],
        form => blamed_rule(form).is_some() && blamed_rule(form) == broken_rule(played),
    }
}

fn is_true_of_advice(minimax: &mut Minimax, sentence: &Sentence, advised: Turn) -> bool {
    let Turn { grid, mark, cell } = advised;
    let mut result_at = |cell| minimax.score(&grid, mark, cell).signum();
    let result = result_at(cell);
    match (sentence.form.as_str(), &sentence.cells[..]) {
        ("ME should have taken C to win at once.", _) => gives(1, advised),
        ("ME should have taken C to block.", _) => gives(2, advised) && result >= 0,
        ("ME should have taken C to block, even in a lost game.", _) => {
            gives(2, advised) && result < 0
        }
        ("ME should have taken C to make a fork.", _) => gives(3, advised),
        ("ME should have taken C to make sure of a win.", _) => result > 0,
        ("ME should have taken C to be safe.", _) => result == 0,
        ("THEM could fork at C.", places)
        | ("THEM could fork at C, so ME should have taken C.", [places @ .., _]) => {
            fork_places(&grid, mark.other()) == places
        }
        ("To stop a fork, rule 4 leaves only C to choose from.", choices) => {
            gives(4, advised) && choices_after_each_rule(&grid, mark)[3] == choices
        }
        (REMEMBER, _) => is_against_opposite_corners(&grid, mark) && cell % 2 == 1,
        ("The rules would pick C, which is safe, but only draws.", &[pick]) => {
            picks(&grid, mark).contains(&pick) && result_at(pick) == 0
        }
        (
            "By looking ahead, ME can make sure of a win with C."
            | "By looking ahead, ME could have made sure of a win with C.",
            &[at],
        ) => at == cell && result > 0,
        (
            "The hint names C, which is safe too." | "The review names C, which is safe too.",
            &[other],
        ) => result == 0 && result_at(other) == 0,
        (
            "The hint names C, which leads to a win too."
            | "The review names C, which leads to a win too.",
            &[other],
        ) => result > 0 && result_at(other) > 0,
        ("Now the best that ME can try is C.", &[at]) => {
            at == cell && minimax.best_moves(&grid, mark).contains(&cell)
        }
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
        _ => false,
    }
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
