//! `--computer`, `--computer-first` and `--seed`.

use std::collections::HashSet;

use crate::launcher::*;

/// Tries each cell in turn, over and over, and says yes to each rematch.
fn blunders(rounds: usize) -> String {
    let round = "1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n3 1\n3 2\n3 3\ny\n";
    format!("Ann\n{}quit\n", round.repeat(rounds))
}

#[test]
fn the_computer_announces_its_move_and_the_grid_follows() {
    let dialogue = play_with(&["--computer", "perfect"], "Ann\n1 1\nquit\n");
    assert_eq!(
        lines_with(&dialogue, "name"),
        ["Player 1 (x), enter your name: Ann"]
    );
    assert!(dialogue.contains("+\n\nComputer (o) plays row 2, column 2.\n\n    1   2   3\n"));
    assert_eq!(grids(&dialogue), [".........", "x........", "x...o...."]);
}

#[test]
fn computer_first_is_player_1_in_every_game() {
    let args = ["--computer-first", "--computer=perfect", "--seed=1"];
    let lost_turns = "0 0\n".repeat(4);
    let dialogue = play_with(&args, format!("Ann\n{lost_turns}y\n{lost_turns}n\n"));
    assert_eq!(
        lines_with(&dialogue, "name"),
        ["Player 2 (o), enter your name: Ann"]
    );
    for game in dialogue.split("(y/n): y") {
        assert!(game.contains("Computer (x) plays row "));
        assert_eq!(grids(game)[1].replace('.', ""), "x");
        assert!(game.contains("Ann loses this turn."));
    }
    assert_eq!(
        lines_with(&dialogue, "Computer (Player 1) won the game").len(),
        2
    );
    assert!(dialogue.contains("Score: Computer 2, Ann 0, draws 0\n"));
}

#[test]
fn a_person_named_computer_is_still_asked_for_moves() {
    let dialogue = play_with(&["--computer=perfect"], "Computer\n1 1\nquit\n");
    assert_eq!(lines_with(&dialogue, "Computer (x), enter row").len(), 2);
}

#[test]
fn blunders_beat_easy_but_never_perfect() {
    let wins = |level| {
        let dialogue = play_with(&["--computer", level, "--seed", "1"], blunders(60));
        assert!(results(&dialogue).len() >= 50);
        lines_with(&dialogue, "Ann (Player 1) won").len()
    };
    assert!(wins("easy") > 0);
    assert_eq!(wins("perfect"), 0);
}

#[test]
fn medium_blocks_a_threat_but_falls_to_a_fork() {
    let args = ["--computer", "medium", "--seed", "25"];
    let dialogue = play_with(&args, "Ann\n1 1\n3 3\n3 1\n2 1\nn\n");
    assert_eq!(
        grids(&dialogue)[4..],
        ["x.o.o...x", "x.o.o.x.x", "x.o.o.xox", "x.oxo.xox"]
    );
    assert_eq!(
        results(&dialogue),
        ["Ann (Player 1) won the game with column 1!"]
    );
}

#[test]
fn a_level_takes_any_letter_case_and_the_last_of_a_repeated_flag_counts() {
    let run = |args: &str| {
        let args: Vec<_> = args.split(' ').chain(["--computer-first"]).collect();
        grids(&play_with(&args, blunders(10))).join("\n")
    };
    let expected = run("--computer perfect --seed 2");
    assert!(run("--computer perfect --seed 1") != expected);
    for args in [
        "--computer Perfect --seed 2",
        "--computer=PERFECT --seed 2",
        "--computer easy --seed 1 --computer perfect --seed 2",
    ] {
        assert_same(&run(args), &expected, args);
    }
}

#[test]
fn a_seed_gives_the_same_games_in_every_release() {
    let lost_turns = "0 0\n".repeat(6);
    for (level, expected) in [
        ("easy", "21 23 11 31 32 12 31 11 13"),
        ("medium", "21 23 22 31 13 22"),
        ("perfect", "33 22 11 33 13 23"),
    ] {
        let script = format!("Ann\n{lost_turns}y\n{lost_turns}quit\n");
        let dialogue = play_with(&["--computer", level, "--seed=7"], script);
        let moves = lines_with(&dialogue, " plays ").into_iter();
        let digits = moves.map(|line| line.replace(|c: char| !c.is_ascii_digit(), ""));
        assert_eq!(digits.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn a_seed_repeats_a_run_and_without_one_runs_differ() {
    for level in ["easy", "medium", "perfect"] {
        let args = ["--computer", level, "--computer-first"];
        let run = |seed: &[&str]| play_with(&[&args, seed].concat(), blunders(60));
        let seeded = run(&["--seed", "7"]);
        assert_same(&run(&["--seed=7"]), &seeded, level);
        let runs = HashSet::from([seeded, run(&["--seed=8"]), run(&[]), run(&[])]);
        assert_eq!(runs.len(), 4, "{level}");
    }
}
