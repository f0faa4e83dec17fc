//! At a terminal, the move after `retry` is judged at once.

use crate::explain_proof::random_game;
use crate::launcher::*;
use crate::page_claims::blamed_rule;
use crate::printed_rules::broken_rule;
use crate::random::Random;
use crate::reference::*;
use crate::terminal::screen_with;

/// What is said between each grid and the next prompt or result, with its lines joined.
fn after_each_grid(screen: &str) -> Vec<String> {
    let ends = [
        "), enter",
        ") plays row",
        " won the game",
        "The game is a draw",
    ];
    let mut said = Vec::new();
    for text in screen.split("  +---+---+---+\n\n").skip(1) {
        let lines = text.lines();
        let lines = lines.take_while(|line| !ends.iter().any(|end| line.contains(end)));
        said.push(lines.collect::<Vec<_>>().join(" "));
    }
    said
}

/// How the verdict on a second try must begin, after the name of the move.
fn expected_verdict(minimax: &mut Minimax, first: Turn, second: Turn) -> &'static str {
    let Turn { grid, mark, cell } = second;
    if has_line(&second.after()) {
        return "wins the game.";
    }
    if !minimax.throws_away(&grid, mark, first.cell) {
        return match missed(&grid, mark, cell) {
            None => "blocks the threat.",
            Some((owner, _)) if owner == mark => "still misses three in a line.",
            Some(_) => "still misses the block.",
        };
    }
    match minimax.score(&grid, mark, cell).signum() {
        1 => "wins.",
        0 if minimax.best(&grid, mark) == 0 => "is safe.",
        0 if broken_rule(second).is_none() => "follows the rules, and it is safe.",
        0 => "is safe, but there was a sure way to win.",
        _ if minimax.score(&grid, mark, first.cell) < 0 => "still loses:",
        _ => "loses:",
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn every_second_try_in_many_games_is_judged_by_its_result() {
    let mut random = Random(0x5EED_0025);
    let mut minimax = Minimax::default();
    let mut kinds = Vec::new();
    for _ in 0..40 {
        let turns = random_game(&mut random);
        let moves: Vec<String> = turns.iter().map(|turn| typed(turn.cell)).collect();
        for (number, first) in (1..).zip(turns) {
            let Turn { grid, mark, cell } = first;
            if minimax.throws_away(&grid, mark, cell) || missed(&grid, mark, cell).is_some() {
                let game = format!("{}|retry {number}", moves.join("|"));
                kinds.extend(check_each_second_try(&mut minimax, &game, first));
            }
        }
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds.len(), 10, "{kinds:?}");
}

/// `game` ends with the retry of the `first` try. Gives the kinds of verdict that came.
fn check_each_second_try(minimax: &mut Minimax, game: &str, first: Turn) -> Vec<&'static str> {
    let free = blanks(&first.grid);
    let tries: String = free.iter().map(|&cell| typed(cell) + "|undo|").collect();
    let screen = screen_with("--practice", &script(&format!("{game}|{tries}quit")));
    let (before, after) = screen.split_once("Back to just before").expect("a retry");
    assert!(after_each_grid(before).concat().is_empty(), "{screen}");

    // A grid follows the retry, each try and each undo.
    let said = after_each_grid(after);
    assert_eq!(said.len(), 1 + 2 * free.len(), "{screen}");
    let mut kinds = Vec::new();
    for (&cell, said) in free.iter().zip(said[1..].chunks(2)) {
        let second = Turn { cell, ..first };
        let kind = expected_verdict(minimax, first, second);
        let verdict = &said[0];
        assert_has(verdict, &format!("({}) {kind}", typed(cell)));
        assert_eq!(said[1], "", "{screen}");

        let is_right =
            kind.starts_with("wins") || ["is safe.", "blocks the threat."].contains(&kind);
        assert_eq!(verdict.starts_with("Well done!"), is_right, "{verdict}");
        assert_eq!(verdict.contains("Type undo"), !is_right, "{verdict}");
        if kind.contains("loses") || kind.contains("misses") {
            let mut sentences = verdict.split_inclusive('.');
            let blamed = sentences.find_map(|sentence| blamed_rule(sentence.trim()));
            assert!(
                blamed.is_some() && blamed == broken_rule(second),
                "{verdict}"
            );
        }
        kinds.push(kind);
    }
    kinds
}

#[test]
#[ignore = "needs util-linux's script"]
fn against_the_computer_the_verdict_comes_before_its_reply_and_undo_tries_again() {
    let flags = "--practice --computer=perfect --computer-first --seed=1";
    let screen = screen_with(flags, "\n1 2\n2 3\n3 2\nretry\n2 3\nundo\n2 2\nquit\n");
    assert_has(
        &screen,
        "Taking a side (2 3) still loses: it gives the computer a sure way to win.
That broke rule 5: Take the centre, or else a corner, or else a side.
Type undo to try again.
Computer (x) plays",
    );
    assert_has(
        &screen,
        "Well done! Taking the centre (2 2) is safe.
It gives the computer no sure way to win.
Computer (x) plays",
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn no_move_is_judged_after_the_retried_one_or_on_another_grid() {
    let lost = "1 1|2 1|1 2|2 2|1 3";
    for (entries, verdicts) in [
        ("retry|2 2|1 2|1 3", 1),
        ("retry|undo|2 2|1 2", 0),
        ("retry|2 1|1 2|2 2|1 3|y|1 1|2 1", 1),
    ] {
        let screen = screen_with("--practice", &script(&format!("{lost}|{entries}|quit")));
        assert_eq!(lines_with(&screen, "Taking ").len(), verdicts, "{screen}");
    }
}
