//! `--practice`: no lost turns, hints, undo and the review.

use crate::launcher::*;

fn practise(entries: &str) -> String {
    play_with(&["--practice"], script(&format!("{entries}|quit")))
}

#[test]
fn the_opening_and_help_say_what_is_different() {
    let dialogue = practise("help");
    assert!(dialogue.contains("\nThis is practice: a bad move costs no turn"));
    assert!(dialogue.contains("\nType hint for a best move and its reason, or undo"));
    assert!(!dialogue.contains("loses"));
}

#[test]
fn a_bad_move_is_asked_for_again() {
    let dialogue = practise("1 1|1 1|4 4|a|2 2");
    let errors = ["Error: row 1, column 1 is already taken.", RANGE, FORMAT];
    let errors = errors.map(|error| format!("{error} Try again."));
    assert_eq!(lines_with(&dialogue, "Error"), errors);
    assert_eq!(grids(&dialogue), [".........", "x........", "x...o...."]);
}

#[test]
fn a_hint_gives_a_move_and_its_reason_and_costs_no_turn() {
    let lost = "3 1 holds out as long as any move, but against best play the game is lost.";
    for (moves, hint) in [
        ("1 1|2 1|1 2|2 2", "1 3 wins the game."),
        ("1 1|2 2|1 2", "1 3 blocks a win for x."),
        (
            "1 1|1 2|2 1|3 1",
            "2 2 makes two threats at once, and only one can be stopped.",
        ),
        (
            "1 1|2 2|3 3",
            "1 2 stops a fork: x would win by threatening twice.",
        ),
        ("1 1|1 2", "2 1 forces a win, whatever o does."),
        ("1 1", "2 2 keeps the draw."),
        ("1 1|1 2|2 1", lost),
    ] {
        let dialogue = practise(&format!("{moves}|Hint"));
        assert_eq!(lines_with(&dialogue, "Hint: "), [format!("Hint: {hint}")]);
        let without = dialogue.lines().filter(|line| !line.contains("Hint"));
        assert!(without.eq(practise(moves).lines()), "{moves}");
    }
}

#[test]
fn undo_takes_back_one_move_and_shows_the_grid() {
    let dialogue = practise("1 1|2 2|undo|UNDO|undo|3 3");
    assert_eq!(
        grids(&dialogue).join(" "),
        "......... x........ x...o.... x........ ......... ........x"
    );
    assert_eq!(
        lines_with(&dialogue, "There is nothing to take back.").len(),
        1
    );
}

#[test]
fn undo_against_the_computer_goes_back_to_the_persons_turn() {
    let dialogue = play_with(
        &["--practice", "--computer=perfect"],
        "Ann\n1 1\nundo\n3 3\nquit",
    );
    assert_eq!(
        grids(&dialogue).join(" "),
        "......... x........ x...o.... ......... ........x ....o...x"
    );
}

#[test]
fn undo_leaves_the_computers_opening_move() {
    let args = [
        "--practice",
        "--computer=perfect",
        "--computer-first",
        "--seed=1",
    ];
    let dialogue = play_with(&args, "Ann\n2 2\nundo\nundo\nquit");
    let grids = grids(&dialogue);
    assert_eq!(grids[4..], grids[1..2]);
    assert!(dialogue.ends_with("nothing to take back.\nAnn (o), enter row and column: quit\n"));
}

#[test]
fn the_review_gives_each_mistake_a_line() {
    let dialogue = practise("1 1|1 2|1 3|2 2|2 1|3 2");
    assert!(dialogue.ends_with(
        "Bob (Player 2) won the game with column 2!
Score: Ann 0, Bob 1, draws 0
Review: move 2, Bob (o) played 1 2 and threw away a draw; 2 2 would have kept it.
Review: move 3, Ann (x) played 1 3 and threw away a win; 2 1 would have kept it.
Review: move 5, Ann (x) played 2 1 and threw away a draw; 3 2 would have kept it.
Type why to see what went wrong, one move at a time.
Play again? (y/n): quit
"
    ));
}

#[test]
fn the_review_forgets_earlier_games_and_moves_taken_back() {
    let faultless = "1 1|1 2|undo|2 2|1 2|1 3|3 1|2 1|2 3|3 2|3 3";
    let dialogue = practise(&format!("1 1|2 1|1 2|2 2|1 3|y|{faultless}"));
    assert!(dialogue.ends_with("draws 1\nReview: no mistakes.\nPlay again? (y/n): quit\n"));
}

#[test]
fn outside_practice_hint_and_undo_name_the_flag_and_cost_no_turn() {
    let dialogue = play(script("1 1|hint|undo|2 2|quit"));
    let answer =
        |word| format!("To use {word}, start the game with --practice. It is still your turn.");
    assert_eq!(
        lines_with(&dialogue, "--practice"),
        ["hint", "undo"].map(answer)
    );
    assert_eq!(grids(&dialogue), [".........", "x........", "x...o...."]);
}

#[test]
fn the_opening_and_help_name_map_retry_and_undo_after_a_game() {
    let dialogue = practise("help");
    let (opening, help) = dialogue.split_once("column: help").expect("help");
    for part in ["Type map ", "After a game, ", "retry"] {
        assert!(opening.contains(part) && help.contains(part), "{part}");
    }
}

#[test]
fn the_map_has_the_usual_frame_and_a_key_and_costs_no_turn() {
    assert!(practise("1 1|2 1|1 2|2 2|Map").ends_with(
        "Ann (x), enter row and column: Map

    1   2   3
  +---+---+---+
1 | x | x | W |
  +---+---+---+
2 | o | o | D |
  +---+---+---+
3 | L | L | L |
  +---+---+---+

If x plays there and both then play their best: W wins, D draws, L loses.
Ann (x), enter row and column: quit
"
    ));
}

#[test]
fn retry_reopens_the_game_and_takes_it_off_the_score() {
    let dialogue = practise("1 1|2 1|1 2|2 2|1 3|RETRY|2 2|1 2|1 3|2 1|3 1");
    assert!(dialogue.contains("RETRY\nBack to just before move 2, where Bob (o) played 2 1.\n\n"));
    assert_eq!(grids(&dialogue)[6..8], ["x........", "x...o...."]);
    assert_eq!(
        lines_with(&dialogue, "Score"),
        [
            "Score: Ann 1, Bob 0, draws 0",
            "Score: Ann 0, Bob 1, draws 0"
        ]
    );
}

#[test]
fn undo_says_what_it_took_back() {
    assert!(practise("1 1|2 3|undo").contains("undo\nTook back 2 3 by Bob (o).\n\n"));
    let dialogue = play_with(
        &["--practice", "--computer=perfect"],
        "Ann\n1 1\nundo\nquit",
    );
    assert!(dialogue.contains("undo\nTook back 1 1 by Ann (x) and 2 2 by Computer (o).\n\n"));
}

#[test]
fn undo_after_a_game_reopens_it_one_turn_back() {
    let win = "1 1|2 1|1 2|2 2|1 3";
    let dialogue = practise(&format!("{win}|y|{win}|undo|3 3|2 3"));
    assert!(dialogue.contains("(y/n): undo\nTook back 1 3 by Ann (x).\n\n"));
    assert_eq!(
        grids(&dialogue)[12..],
        ["xx.oo....", "xx.oo...x", "xx.ooo..x"]
    );
    assert_eq!(
        lines_with(&dialogue, "Score")[2],
        "Score: Ann 1, Bob 1, draws 0"
    );
}

#[test]
fn a_game_lost_to_the_computer_reopens_on_the_persons_turn() {
    for word in ["undo", "retry"] {
        let script = format!("Ann\n1 1\n1 2\n2 1\n{word}\nquit");
        let dialogue = play_with(&["--practice", "--computer=perfect"], script);
        assert_eq!(grids(&dialogue)[6..], ["xxoxo.o..", "xxo.o...."]);
        assert!(dialogue.ends_with("\n\nAnn (x), enter row and column: quit\n"));
    }
}

#[test]
fn in_the_handouts_game_map_and_retry_are_not_words() {
    let dialogue = play(script("map|retry|1 1|2 1|1 2|2 2|1 3|retry|undo|n"));
    assert_eq!(lines_with(&dialogue, "loses this turn").len(), 2);
    let ask = "Play again? (y/n): ";
    assert!(dialogue.ends_with(&format!("{ask}retry\n{ask}undo\n{ask}n\n")));
}

#[test]
fn short_words_for_quit_and_help_work_only_in_practice() {
    let help = lines_with(&practise("?|？"), "Type help to read this again").len();
    assert_eq!(help, 2);
    for word in ["q", "Q", "exit"] {
        assert!(practise(word).ends_with(&format!("column: {word}\n")));
        let after_a_game = format!("{WIN}{word}\nn\n");
        assert!(play_with(&["--practice"], &after_a_game).ends_with(&format!("(y/n): {word}\n")));
        assert!(play(&after_a_game).ends_with("(y/n): n\n"));
    }
    let dialogue = play(script("q|exit|?|quit"));
    assert_eq!(lines_with(&dialogue, "loses this turn").len(), 3);
}

#[test]
fn a_review_with_lessons_offers_why() {
    let faultless = script("1 1|2 2|1 2|1 3|3 1|2 1|2 3|3 2|3 3");
    for (flags, game, offers) in [
        (&["--practice"][..], WIN, true),
        (&["--explain"], WIN, true),
        (&["--practice"], &faultless, false),
        (&[], WIN, false),
    ] {
        let offer = "Type why to see what went wrong, one move at a time.\nPlay again?";
        assert_eq!(play_with(flags, game).contains(offer), offers, "{flags:?}");
    }
}
