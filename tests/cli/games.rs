//! The handout's game, from the names to the rematch.

use std::fs;

use predicates::str::ends_with;

use crate::launcher::*;

#[test]
fn transcripts_match_byte_for_byte() {
    for name in ["win", "lost-turns", "draw-then-rematch"] {
        let read = |end| fs::read_to_string(format!("tests/transcripts/{name}.{end}"));
        let [script, expected] = ["in", "out"].map(|end| read(end).expect("a transcript"));
        assert_eq!(play(script), expected, "{name}");
    }
}

#[test]
fn each_player_wins_with_each_line() {
    // A line, then three cells off it that make no line themselves.
    for (name, [a, b, c], [p, q, r]) in [
        ("row 1", [11, 12, 13], [21, 22, 31]),
        ("row 2", [21, 22, 23], [11, 12, 31]),
        ("row 3", [31, 32, 33], [11, 12, 21]),
        ("column 1", [11, 21, 31], [12, 13, 22]),
        ("column 2", [12, 22, 32], [11, 13, 21]),
        ("column 3", [13, 23, 33], [11, 12, 21]),
        ("the diagonal from the top left", [11, 22, 33], [12, 13, 21]),
        (
            "the diagonal from the top right",
            [13, 22, 31],
            [11, 12, 21],
        ),
    ] {
        for (winner, cells) in [
            ("Ann (Player 1)", &[a, p, b, q, c][..]),
            ("Bob (Player 2)", &[p, a, q, b, r, c]),
        ] {
            let moves = cells.iter().map(|n| format!("{} {}", n / 10, n % 10));
            let dialogue = play(script(&moves.collect::<Vec<_>>().join("|")));
            let expected = format!("{winner} won the game with {name}!");
            assert_eq!(results(&dialogue), [expected]);
        }
    }
}

#[test]
fn a_full_grid_is_a_draw_unless_the_last_cell_wins() {
    let draw = play(script("1 1|1 2|1 3|2 2|2 1|2 3|3 2|3 1|3 3"));
    assert_eq!(results(&draw), ["The game is a draw."]);
    let win = play(script("1 1|1 2|2 1|1 3|2 3|2 2|3 2|3 3|3 1"));
    assert_eq!(
        results(&win),
        ["Ann (Player 1) won the game with column 1!"]
    );
}

#[test]
fn each_kind_of_bad_move_loses_either_player_the_turn() {
    let taken = "Error: row 1, column 1 is already taken.";
    for (entry, error) in [("1 1", taken), ("4 1", RANGE), ("a b", FORMAT)] {
        let dialogue = play(script(&format!("1 1|{entry}|2 2|3 3|{entry}|1 2|quit")));
        let errors = ["Bob", "Ann"].map(|name| format!("{error} {name} loses this turn."));
        assert_eq!(lines_with(&dialogue, "Error"), errors);
        assert_eq!(
            grids(&dialogue).join(" "),
            "......... x........ x........ x...x.... x...x...o x...x...o xo..x...o"
        );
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
fn yes_starts_a_rematch_with_x_and_keeps_the_score() {
    for yes in ["y", "Y", "yes", " YES "] {
        let dialogue = play(format!("{WIN}{yes}\n3 1\n2 1\n3 2\n2 2\n3 3\n"));
        assert_eq!(grids(&dialogue)[6..8], [".........", "......x.."]);
        assert_eq!(
            lines_with(&dialogue, "Score"),
            [
                "Score: Ann 1, Bob 0, draws 0",
                "Score: Ann 2, Bob 0, draws 0"
            ]
        );
    }
}

#[test]
fn no_ends_the_program_and_anything_else_asks_again() {
    for no in ["n", "N", "no", "No", "quit", "Quit"] {
        let ask = "Play again? (y/n): ";
        run(&[], format!("{WIN}\nyep\n{no}\ny\n"))
            .success()
            .stdout(ends_with(format!("draws 0\n{ask}\n{ask}yep\n{ask}{no}\n")));
    }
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
        panic!("two quotes, not {quotes:?}")
    };
    assert!(play(format!("{WIN}n\n")).ends_with(game));
    assert!(play_with(&["--practice"], format!("{WIN}why\n")).contains(page));
}
