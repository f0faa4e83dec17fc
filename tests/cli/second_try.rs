//! A move that replaces one which had a lesson is judged at once.

use crate::explain_proof::random_game;
use crate::launcher::*;
use crate::printed_player::{RULES, broken_rule};
use crate::random::Random;
use crate::reference::*;

fn dialogue_with(flags: &str, lines: &str) -> String {
    play_with(&Vec::from_iter(flags.split(' ')), lines)
}

/// The verdict, if any, that stands just before each prompt. Its lines are joined.
fn verdicts(dialogue: &str) -> Vec<String> {
    let mut verdicts = Vec::new();
    let mut said: Vec<&str> = Vec::new();
    for line in dialogue.lines() {
        let begins_one = ["Taking ", "Well done! ", "Good! "]
            .iter()
            .any(|it| line.starts_with(it));
        if line.contains("), enter row") || line.starts_with("Play again?") {
            verdicts.push(said.join(" "));
            said.clear();
        } else if begins_one || !said.is_empty() {
            assert!(!begins_like_a_line_for_scripts(line), "{dialogue}");
            said.push(line);
        }
    }
    verdicts
}

/// These are the lines that the README in this folder lets a script rely on.
fn begins_like_a_line_for_scripts(line: &str) -> bool {
    let starts = ["Hint:", "Why:", "Review:", "Missed:", "Move ", "Type retry"];
    starts.iter().any(|start| line.starts_with(start))
        || (1..=5).any(|number| line.starts_with(&format!("Rule {number}:")))
}

/// How the verdict on a second try must begin, after the name of the move.
fn expected_verdict(minimax: &mut Minimax, second: Turn) -> &'static str {
    let Turn { grid, mark, cell } = second;
    if has_line(&second.after()) {
        return "wins the game.";
    }
    let passes_up_a_win = !threats(&grid, mark).is_empty();
    let best = minimax.best(&grid, mark).signum();
    match (minimax.score(&grid, mark, cell).signum(), best) {
        (1, _) if passes_up_a_win => "wins in the end, if",
        (1, _) => "wins.",
        (0, 0) => "is safe.",
        (0, _) if passes_up_a_win => "is safe, but it only draws.",
        (0, _) if broken_rule(second).is_none() => "follows the rules, and it is safe.",
        (0, _) => "is safe, but there was a sure way to win.",
        (_, 1) => "loses:",
        (_, -1) if missed(&grid, mark, cell).is_none() => "blocks the threat.",
        (_, -1) => "misses the block.",
        _ => "still loses:",
    }
}

#[test]
fn every_second_try_in_many_games_is_judged_by_its_result() {
    let mut random = Random(0x5EED_0025);
    let mut minimax = Minimax::default();
    let mut kinds = Vec::new();
    for _ in 0..40 {
        let turns = random_game(&mut random);
        let moves: Vec<String> = turns.iter().map(|turn| typed(turn.cell)).collect();
        for (number, &Turn { grid, mark, cell }) in (1..).zip(&turns) {
            if !minimax.throws_away(&grid, mark, cell) && missed(&grid, mark, cell).is_none() {
                continue;
            }
            let by_retry = format!("{}|retry {number}", moves.join("|"));
            let by_undo = format!("{}|undo", moves[..number].join("|"));
            for entries in [by_retry, by_undo] {
                kinds.extend(check_each_second_try(
                    &mut minimax,
                    &entries,
                    &turns[..number],
                ));
            }
        }
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}

/// The `entries` go back to just before the last move of the `game`. Gives the kinds of verdict.
fn check_each_second_try(minimax: &mut Minimax, entries: &str, game: &[Turn]) -> Vec<&'static str> {
    let first = game[game.len() - 1];
    let free = blanks(&first.grid);
    let tries: String = free.iter().map(|&cell| typed(cell) + "|undo|").collect();
    let dialogue = dialogue_with("--practice", &script(&format!("{entries}|{tries}quit")));

    // A prompt follows each try and each undo.
    let said = verdicts(&dialogue);
    let (before, said) = said.split_at(entries.split('|').count() + 1);
    assert_eq!(before.concat(), "", "{dialogue}");
    assert_eq!(said.len(), 2 * free.len(), "{dialogue}");
    let mut kinds = Vec::new();
    for (&cell, said) in free.iter().zip(said.chunks(2)) {
        let second = Turn { cell, ..first };
        let kind = expected_verdict(minimax, second);
        let verdict = &said[0];
        assert_has(verdict, &format!("({}) {kind}", typed(cell)));
        assert_eq!(said[1], "", "{dialogue}");

        let blocks = kind == "blocks the threat.";
        let is_right = blocks || ["wins the game.", "wins.", "is safe."].contains(&kind);
        assert_eq!(verdict.starts_with("Well done!"), is_right, "{verdict}");
        assert_eq!(
            verdict.contains("Type undo"),
            !is_right || blocks,
            "{verdict}"
        );
        if blocks || kind == "misses the block." {
            let lost = minimax.last_safe_move(game, first.mark);
            let undos = game.len() - lost + 1;
            assert_has(
                verdict,
                &format!("undo {undos} times to go back to move {lost},"),
            );
        }
        match missed(&first.grid, first.mark, cell) {
            Some((owner, _)) if owner == first.mark => {
                let names = |&win: &usize| format!("({}) would have won at once.", typed(win));
                let wins = threats(&first.grid, owner);
                assert!(
                    wins.iter().any(|win| verdict.contains(&names(win))),
                    "{verdict}"
                );
                assert_has(verdict, "Rule 1 says: Win if you can.");
            }
            _ if kind.contains("loses") || kind == "misses the block." => {
                let rule = RULES[broken_rule(second).expect("a rule") - 1];
                assert_has(verdict, &rule.replace("Rule", "That broke rule"));
            }
            _ => {}
        }
        kinds.push(kind);
    }
    kinds
}

/// One run goes to every lost position in turn, and tries each move there twice over, so that every
/// second try is made.
#[test]
fn no_verdict_says_that_a_move_gives_a_sure_win_to_a_side_that_had_one() {
    let mut minimax = Minimax::default();
    let mut entries = Vec::new();
    // The index of each try among the entries, and the number of the move that lost its game.
    let mut tries = Vec::new();
    for Position { grid, mark, moves } in open_positions() {
        if minimax.best(&grid, mark) >= 0 {
            continue;
        }
        entries.extend(moves.iter().map(|&cell| typed(cell)));
        for cell in blanks(&grid).repeat(2) {
            let game = turns(&[&moves[..], &[cell]].concat());
            tries.push((entries.len(), minimax.last_safe_move(&game, mark)));
            entries.extend([typed(cell), "undo".to_owned()]);
        }
        entries.extend(vec!["undo".to_owned(); moves.len()]);
    }

    let lines = script(&format!("{}|quit", entries.join("|")));
    let said = verdicts(&dialogue_with("--practice", &lines));
    assert_eq!(said.len(), entries.len() + 1);
    tries.retain(|&(index, _)| !said[index + 1].is_empty());
    assert!(!tries.is_empty());
    for (index, lost) in tries {
        let verdict = &said[index + 1];
        assert!(!verdict.contains("sure way to win"), "{verdict}");
        assert_has(verdict, &format!("move {lost}, which lost it."));
    }
}

#[test]
fn a_move_after_undo_is_judged_unless_it_replaces_a_good_one() {
    let flags = "--practice --computer perfect --seed 1";
    let dialogue = dialogue_with(flags, "Mia\n1 2\n3 2\nwhy\nundo\n3 2\nquit\n");
    assert_eq!(
        lines_with(&dialogue, "Taking a side (3 2) still loses").len(),
        1,
        "{dialogue}"
    );

    let dialogue = dialogue_with("--practice", &script("1 1|2 2|undo|1 2|quit"));
    assert_eq!(verdicts(&dialogue).concat(), "");
}

#[test]
fn when_a_second_try_or_its_reply_ends_the_game_the_verdict_follows_the_review() {
    let two_people = script("1 1|2 1|1 2|2 2|3 3|3 1|3 2|2 3|retry 7|1 3|n");
    for (flags, lines, verdict) in [
        (
            "--explain",
            two_people.as_str(),
            "Well done! Taking a corner (1 3) wins the game.",
        ),
        (
            "--explain --computer=perfect --computer-first --seed=1",
            "\n1 2\n3 2\nundo\n3 2\nn\n",
            "Taking a side (3 2) misses the block.
That broke rule 2: Block if you must.
But the game was lost earlier.
Type undo 2 times to go back to move 2, which lost it.",
        ),
    ] {
        let dialogue = dialogue_with(flags, lines);
        assert!(
            dialogue.ends_with(&format!("\n{verdict}\nPlay again? (y/n): n\n")),
            "{dialogue}"
        );
        assert_eq!(dialogue.matches(verdict).count(), 1, "{dialogue}");
    }
}

#[test]
fn against_the_computer_the_verdict_comes_before_its_reply_and_undo_tries_again() {
    let flags = "--practice --computer=perfect --computer-first --seed=1";
    let dialogue = dialogue_with(flags, "\n1 2\n2 3\n3 2\nretry\n2 3\nundo\n2 2\nquit\n");
    assert_has(
        &dialogue,
        "Taking a side (2 3) still loses: it gives the computer a sure way to win.
That broke rule 5: Take the centre, or else a corner, or else a side.
Type undo to try again.
Computer (x) plays",
    );
    assert_has(
        &dialogue,
        "Well done! Taking the centre (2 2) is safe.
It gives the computer no sure way to win.
Computer (x) plays",
    );
}

#[test]
fn no_move_is_judged_after_the_retried_one_or_on_another_grid() {
    let lost = "1 1|2 1|1 2|2 2|1 3";
    for (entries, verdicts) in [
        ("retry|2 2|1 2|1 3", 1),
        ("retry|undo|2 2|1 2", 0),
        ("retry|2 1|1 2|2 2|1 3|y|1 1|2 1", 1),
    ] {
        let dialogue = dialogue_with("--practice", &script(&format!("{lost}|{entries}|quit")));
        assert_eq!(
            lines_with(&dialogue, "Taking ").len(),
            verdicts,
            "{dialogue}"
        );
    }
}
