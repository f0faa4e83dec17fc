//! All that `--explain` prints is true: in every open position, and after many whole games.

use std::collections::HashSet;

use tic_tac_toe::{Cell, Grid, Mark};

use crate::explain_claims::{Claim, check};
use crate::launcher::*;
use crate::random::Random;
use crate::reference::*;

const EMPTY: Grid = [[Cell::Blank; 3]; 3];

/// Takes the `Why: ` lines from the front, and gives their sentences. There must be one.
fn take_reasons<'a>(lines: &mut &[&'a str]) -> Vec<&'a str> {
    let reasons = lines.iter().map_while(|line| line.strip_prefix("Why: "));
    let reasons: Vec<_> = reasons.collect();
    assert!(!reasons.is_empty(), "no reason before {:?}", lines.first());
    *lines = &lines[reasons.len()..];
    reasons
}

/// Each open position with its mover, and the dialogue that follows the word typed in it.
fn in_every_position(word: &str) -> Vec<(Grid, Mark, String)> {
    fn walk(
        grid: Grid,
        mark: Mark,
        seen: &mut HashSet<Grid>,
        visits: &mut Vec<(Grid, Mark)>,
    ) -> String {
        visits.push((grid, mark));
        let mut entries = "WORD|".to_owned();
        for cell in blanks(&grid) {
            let next = with(&grid, cell, mark);
            if !is_finished(&next) && seen.insert(next) {
                let rest = walk(next, mark.other(), seen, visits);
                entries += &format!("{}|{rest}undo|", typed(cell));
            }
        }
        entries
    }
    let mut visits = Vec::new();
    let entries = walk(EMPTY, Mark::X, &mut HashSet::new(), &mut visits) + "quit";
    let dialogue = play_with(&["--explain"], script(&entries.replace("WORD", word)));
    assert_eq!(dialogue.lines().find(|line| line.len() > 80), None);
    let asked = format!("column: {word}\n");
    let answers: Vec<_> = dialogue.split(&asked).skip(1).collect();
    assert_eq!((visits.len(), answers.len()), (4_520, 4_520));
    let pair = |((grid, mark), answer): (_, &str)| (grid, mark, answer.to_owned());
    visits.into_iter().zip(answers).map(pair).collect()
}

#[test]
fn every_map_is_right() {
    let mut minimax = Minimax::default();
    for (grid, mover, answer) in in_every_position("map") {
        let letter = |cell: usize| match grid.as_flattened()[cell] {
            Cell::X => 'x',
            Cell::O => 'o',
            Cell::Blank => match minimax.score(&grid, mover, cell) {
                1.. => 'W',
                0 => 'D',
                ..0 => 'L',
            },
        };
        assert_eq!(grids(&answer)[0], (0..9).map(letter).collect::<String>());
        assert!(answer.contains(&format!("\nIf {mover} plays there")));
    }
}

#[test]
fn every_hint_has_true_reasons_that_name_what_matters() {
    let mut minimax = Minimax::default();
    for (grid, mover, answer) in in_every_position("hint") {
        let lines: Vec<_> = answer.lines().collect();
        let best = Claim::read(lines[0]).cells[0];
        let reasons = take_reasons(&mut &lines[1..]);
        let winner = check(&mut minimax, &grid, mover, best, &reasons);

        // The cells that open the sentences which hold this text.
        let named = |text: &str| {
            let sentences = reasons.iter().filter(|sentence| sentence.contains(text));
            let cells = sentences.map(|sentence| Claim::read(sentence).cells[0]);
            cells.collect::<Vec<_>>()
        };
        let opponent = mover.other();
        if threats(&grid, mover).is_empty() && threats(&grid, opponent).contains(&best) {
            assert_eq!(named("must block")[0], best, "{answer}");
        }
        if lines[0].contains("stops a fork") {
            assert_eq!(named("could fork"), forks(&grid, opponent), "{answer}");
        }
        match minimax.best(&grid, mover) {
            1.. => assert_eq!((winner, named(" ")[0]), (Some(mover), best), "{answer}"),
            ..0 => assert_eq!(winner, Some(opponent), "{answer}"),
            0 if minimax.losing(&grid, mover).is_empty() => {
                assert!(answer.contains("Why: No move loses"), "{answer}");
            }
            0 => assert_eq!(named("can force a win if").len(), 1, "{answer}"),
        }
    }
}

/// A whole game at random.
pub fn random_game(random: &mut Random) -> Vec<Turn> {
    let mut game = Vec::new();
    let mut grid = EMPTY;
    let mut mark = Mark::X;
    while !is_finished(&grid) {
        let cell = blanks(&grid)[random.below(blanks(&grid).len())];
        game.push(Turn { grid, mark, cell });
        grid = with(&grid, cell, mark);
        mark = mark.other();
    }
    game
}

#[test]
fn reviews_misses_and_retries_are_right_in_random_games() {
    let (mut random, mut minimax) = (Random(0x5EED_0006), Minimax::default());
    let games: Vec<_> = (0..3000).map(|_| random_game(&mut random)).collect();
    let mut entries = String::new();
    for game in &games {
        let moves: Vec<_> = game.iter().map(|turn| typed(turn.cell) + "|").collect();
        let first_slip = game.iter().position(|Turn { grid, mark, cell }| {
            minimax.throws_away(grid, *mark, *cell) || missed(grid, *mark, *cell).is_some()
        });
        let again = &moves[first_slip.unwrap_or(moves.len())..];
        entries += &format!("{}retry|{}y|", moves.concat(), again.concat());
    }
    let dialogue = play_with(&["--explain"], script(&(entries + "quit")));
    let told: Vec<_> = dialogue.split("(y/n): y\n").collect();
    assert_eq!(told.len(), games.len() + 1);

    for (game, told) in games.iter().zip(told) {
        let (played, retried) = told.split_once("(y/n): retry\n").expect("a retry");
        let review = played.lines().skip_while(|line| !line.starts_with("Score"));
        let review: Vec<_> = review.collect();
        let lost_at = minimax.losing_move(game);
        let (mut lines, mut first_slip) = (&review[1..], None);
        for (number, &Turn { grid, mark, cell }) in (1..).zip(game) {
            let who = if mark == Mark::X {
                "Ann (x)"
            } else {
                "Bob (o)"
            };
            let take = |lines: &mut &[&str], kind| {
                let rest = lines[0].strip_prefix(&format!("{kind}: move {number}, {who} "));
                *lines = &lines[1..];
                Claim::read(rest.unwrap_or_else(|| panic!("no {kind} of {number}: {told}")))
            };
            if minimax.throws_away(&grid, mark, cell) {
                let better = take(&mut lines, "Review").cells[1];
                let mut reasons = take_reasons(&mut lines);
                // The move that lost the game shows how, even if it also threw away a win.
                if Some(number) == lost_at && minimax.best(&grid, mark) > 0 {
                    let opening = format!("If {mark} plays {}, ", typed(cell));
                    let start = reasons.iter().position(|it| it.starts_with(&opening));
                    let loss = reasons.split_off(start.expect("how it loses"));
                    let winner = check(&mut minimax, &grid, mark, better, &loss);
                    assert_eq!(winner, Some(mark.other()), "{told}");
                }
                let winner = check(&mut minimax, &grid, mark, better, &reasons);
                let (expected, opening) = match minimax.best(&grid, mark) {
                    0 => ((mark.other(), cell), reasons[0]),
                    _ => ((mark, better), reasons[1]),
                };
                assert_eq!(
                    winner.zip(Some(Claim::read(opening).cells[0])),
                    Some(expected)
                );
                first_slip.get_or_insert((number, who, cell));
            }
            if let Some((owner, at)) = missed(&grid, mark, cell) {
                let claim = take(&mut lines, "Missed");
                let forms = ["did not block L at C.", "had a win at C with L."];
                assert_eq!(claim.form, forms[usize::from(owner == mark)]);
                assert!(
                    claim.cells == [at] && claim.completes(&grid, at, owner),
                    "{told}"
                );
                first_slip.get_or_insert((number, who, cell));
            }
        }
        let Some((number, who, cell)) = first_slip else {
            assert_eq!(lines, ["Review: no mistakes.", "Play again? "]);
            assert!(retried.starts_with("There is nothing to retry"), "{told}");
            continue;
        };
        let offer = format!("Type retry to go back and try move {number} again.");
        let why = "Type why to see what went wrong, one move at a time.";
        assert_eq!(lines, [&offer, why, "Play again? "]);
        let back = format!(
            "Back to just before move {number}, where {who} played {}.\n",
            typed(cell)
        );
        assert!(retried.starts_with(&back), "{told}");
        assert_eq!(grids(retried), grids(played)[number - 1..], "{told}");
        assert_eq!(lines_with(retried, "Score"), review[..1], "it counts once");
    }
}
