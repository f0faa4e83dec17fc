//! `--words`, `--color` and `--alternate`.
//!
//! A test with `extra` in its name needs colour, which the lab does not ask of `print_grid`.

use crate::launcher::*;

/// The dialogue with each drawn grid or map put into words.
fn in_words(dialogue: &str) -> Vec<String> {
    let spoken = |line: &str| {
        let Some((number, cells)) = line.split_once(" |") else {
            return line.to_owned();
        };
        let words = cells.split_terminator('|').map(|cell| match cell.trim() {
            "" => "blank",
            "W" => "win",
            "D" => "draw",
            "L" => "loss",
            mark => mark,
        });
        format!("Row {number}: {}.", words.collect::<Vec<_>>().join(", "))
    };
    let lines = dialogue.lines().filter(|line| !line.starts_with("  "));
    lines.map(spoken).collect()
}

#[test]
fn words_writes_each_grid_as_three_lines() {
    assert!(play_with(&["--words"], WIN).contains(
        "column: 1 3

Row 1: x, x, x.
Row 2: o, o, blank.
Row 3: blank, blank, blank.

Ann (Player 1) won"
    ));
}

#[test]
fn words_changes_only_the_grids_in_every_mode_and_has_no_colour() {
    let script = script("1 1|2 1|1 1|hint|1 2|2 2|undo|3 3|1 3|quit");
    for mode in [
        &[][..],
        &["--practice"],
        &["--explain"],
        &["--computer=easy", "--seed=1"],
    ] {
        let spoken = play_with(&[mode, &["--words", "--color"]].concat(), &script);
        assert!(
            spoken.lines().eq(in_words(&play_with(mode, &script))),
            "{spoken}"
        );
    }
}

#[test]
fn a_map_in_words_says_win_draw_or_loss() {
    let dialogue = play_with(
        &["--practice", "--words"],
        script("1 1|2 1|1 2|2 2|map|quit"),
    );
    assert!(dialogue.contains(
        "column: map

Row 1: x, x, win.
Row 2: o, o, draw.
Row 3: loss, loss, loss.

That is what x gets in each free cell if both then play their best.
Ann (x)"
    ));
}

#[test]
fn extra_color_overrules_the_environment_and_the_later_flag_wins() {
    for (args, color) in [
        (&["--color"][..], true),
        (&["--no-color", "--color"], true),
        (&["--color", "--no-color"], false),
    ] {
        let mut command = assert_cmd::Command::from_std(program());
        command
            .args(args)
            .envs([("NO_COLOR", "1"), ("TERM", "dumb")]);
        let dialogue = stdout(&command.write_stdin(WIN).assert().success());
        assert_eq!(dialogue.contains("\x1b[7m x "), color, "{args:?}");
    }
}

#[test]
fn extra_a_coloured_map_keeps_its_letters() {
    let dialogue = play_with(&["--practice", "--color"], script("1 1|map|quit"));
    assert!(dialogue.contains("1 |\x1b[1;38;5;166m x \x1b[0m| L | L |\n"));
}

#[test]
fn alternate_lets_the_other_player_start_each_rematch() {
    let game = "1 1|2 1|1 2|2 2|1 3";
    for mode in [&["--alternate"][..], &["--alternate", "--practice"]] {
        let dialogue = play_with(mode, script(&[game; 3].join("|y|")));
        let winners = ["Ann (Player 1)", "Bob (Player 2)", "Ann (Player 1)"];
        assert_eq!(
            results(&dialogue),
            winners.map(|it| format!("{it} won the game with row 1!"))
        );
        assert_eq!(grids(&dialogue)[7], "o........");
        assert!(dialogue.contains("Score: Ann 2, Bob 1, draws 0\n"));
    }
}

#[test]
fn reopening_a_game_does_not_change_who_starts() {
    let game = "1 1|2 1|1 2|2 2|1 3";
    let entries = format!("{game}|undo|1 3|y|{game}|retry|undo|{game}|y|3 3|quit");
    let dialogue = play_with(&["--alternate", "--practice"], script(&entries));
    assert!(dialogue.contains("Back to just before move 2, where Ann (x) played 2 1."));
    assert_eq!(
        lines_with(&dialogue, "Score")[3],
        "Score: Ann 1, Bob 1, draws 0"
    );
    assert!(dialogue.contains("Ann (x), enter row and column: 3 3\n"));
}

#[test]
fn the_computer_keeps_its_mark_and_starts_every_other_game() {
    let round = "1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n3 1\n3 2\n3 3\n".repeat(3);
    for (flags, mark, starts) in [
        ("", "o", [false, true, false]),
        ("--practice", "o", [false, true, false]),
        ("--computer-first", "x", [true, false, true]),
        ("--computer-first --explain", "x", [true, false, true]),
    ] {
        let args = format!("--alternate --computer=perfect --seed=1 {flags}");
        let args: Vec<_> = args.split_whitespace().collect();
        let dialogue = play_with(&args, format!("Ann\n{}", [round.as_str(); 3].join("y\n")));
        let games = dialogue.split("(y/n): y\n");
        assert!(
            games.map(|game| grids(game)[1].contains(mark)).eq(starts),
            "{flags}"
        );
        let moves = lines_with(&dialogue, " plays row ");
        assert!(
            moves
                .iter()
                .all(|line| line.starts_with(&format!("Computer ({mark})")))
        );
    }
}
