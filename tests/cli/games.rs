//! The handout's game: whole transcripts, and what `tests/by_step` leaves to the dialogue.

use std::fs;

use predicates::str::ends_with;

use crate::guard::{self, GAME_DID_NOT_FINISH, Run, last_lines};
use crate::launcher::*;

const TAKE_OUT_PRINTS: &str = "\
Advice:   Take out your own prints, such as `println!`, `eprintln!` and `dbg!`. The game must
          say only what the dialogue says, so show the grid with `dialogue.show` too.
";

#[test]
fn transcripts_match_byte_for_byte() {
    let mut checked = 0;
    for entry in fs::read_dir("tests/transcripts").expect("the folder") {
        let path = entry.expect("a file").path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let script = fs::read(&path).expect("a script");
            let expected = fs::read_to_string(path.with_extension("out")).expect("its output");
            // This is the lab's last step, so the game may be a student's.
            let attempt = |wait| guard::run(&mut program(), &script, wait);
            let run = guard::short_then_long(attempt, Run::finished);
            if let Some(fault) = fault_in(&run, &expected) {
                let stderr = last_lines("Stderr:", &run.stderr);
                let advice = advice_on(&run, &expected);
                panic!("\nCase:     {path:?}\n{fault}{advice}{stderr}");
            }
            checked += 1;
        }
    }
    assert!(checked >= 4, "only {checked} transcripts were found");
}

/// `None` if the run gave the transcript, and nothing else.
fn fault_in(run: &Run, transcript: &str) -> Option<String> {
    let Some(status) = run.status else {
        return Some(GAME_DID_NOT_FINISH.to_owned());
    };
    let difference = difference_between(&run.stdout, transcript);
    if difference.is_none() && !(status.success() && run.stderr.is_empty()) {
        return Some(format!(
            "Expected: exit code 0, and nothing on standard error\nGot:      {status}\n"
        ));
    }
    difference
}

fn advice_on(run: &Run, transcript: &str) -> &'static str {
    // The game holds its dialogue back after the first prompt, so prints land ahead of the second.
    let opening = run.stdout.split("Player 2").next().unwrap_or("");
    let printed_early = !transcript.starts_with(opening);
    let ended_well = run.status.is_some_and(|status| status.success());
    let printed_besides = ended_well && run.stdout.starts_with(transcript);
    match run.advice_on_a_crash() {
        Some(advice) => advice,
        None if printed_early || printed_besides => TAKE_OUT_PRINTS,
        None => "",
    }
}

#[test]
fn an_empty_line_and_help_cost_no_turn() {
    let dialogue = play(script("|  |HeLp|2 2|QUIT"));
    assert_eq!(lines_with(&dialogue, "Ann (x), enter row").len(), 4);
    assert_eq!(lines_with(&dialogue, "Get three of your marks").len(), 1);
    assert_eq!(grids(&dialogue), [".........", "....x...."]);
    assert!(dialogue.ends_with("Bob (o), enter row and column: QUIT\n"));
}

#[test]
fn help_gives_the_rules_and_an_example_that_is_true() {
    let dialogue = play(script("help|1 3|quit"));
    assert!(dialogue.contains(
        "column: help
Get three of your marks in a row, a column or a diagonal to win.
Type the row, then the column, each from 1 to 3: 1 3 is the top right cell.
A taken cell, a number out of range or anything but two numbers loses your turn.
To play with hint and undo, and no lost turns, start with --practice.
Type help to read this again, or quit to leave.
Ann (x), enter row"
    ));
    assert_eq!(grids(&dialogue)[1], "..x......");
}

#[test]
fn spaces_around_a_name_are_dropped() {
    let dialogue = play(WIN.replace("Ann", " \tAnn  ").replace("Bob", "Bob\u{3000}"));
    assert!(dialogue.contains("\nAnn (x), enter row"));
    assert!(dialogue.contains("\nScore: Ann 1, Bob 0, draws 0\n"));
}

#[test]
fn an_unnamed_player_is_called_by_seat() {
    let dialogue = play("\n \n1 1\n2 1\n1 2\n2 2\n3 3\n2 3\n");
    assert!(dialogue.contains("\nPlayer 1 (x), enter row and column: 1 1\n"));
    assert!(
        dialogue.contains(
            "\nPlayer 2 won the game with row 2!\nScore: Player 1 0, Player 2 1, draws 0\n"
        )
    );
}

#[test]
fn the_end_of_input_is_a_failure_until_the_game_is_over() {
    let rematch = format!("{WIN}y\n");
    for (script, prompt) in [
        ("", "Player 1 (x), enter your name: \n"),
        ("Ann\n", "Player 2 (o), enter your name: \n"),
        ("Ann\nBob\n", "Ann (x), enter row and column: \n"),
        ("Ann\nBob\n1 1", "Bob (o), enter row and column: \n"),
        (&rematch, "Ann (x), enter row and column: \n"),
    ] {
        run(&[], script)
            .code(1)
            .stdout(ends_with(prompt))
            .stderr("tic-tac-toe: input ended before the game did\n");
    }
    assert!(play(WIN).ends_with("Play again? (y/n): \n"));
}

#[test]
fn the_readme_quotes_real_output() {
    let readme = include_str!("../../README.md").replace('\r', "");
    let blocks = readme.split("```text\n").skip(1);
    let quotes: Vec<_> = blocks
        .filter_map(|block| block.split("```").next())
        .collect();
    let [game, page] = quotes[..] else {
        panic!("two quotes, not {}", quotes.len())
    };
    assert!(play(format!("{WIN}n\n")).ends_with(game));
    assert_has(&play_with(&["--practice"], format!("{WIN}why\n")), page);
}
