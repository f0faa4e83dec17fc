//! `why`, `rules`, `board` and `retry 5`. `pages_proof` checks that every page is true.

use crate::launcher::*;

/// Moves 2, 3 and 5 are mistakes, and it is move 5 that loses the game for Ann.
const THREE_LESSONS: &str = "1 1|1 2|1 3|2 2|2 1|3 2";

fn practise(entries: &str) -> String {
    play_with(&["--practice"], script(&format!("{entries}|quit")))
}

/// What is written between the last of the entries and the next prompt.
fn answer(entries: &str) -> String {
    let (dialogue, word) = (
        practise(entries),
        entries.rsplit('|').next().expect("a word"),
    );
    let (_, rest) = dialogue
        .rsplit_once(&format!(": {word}\n"))
        .expect("the echo");
    rest.trim_end()
        .rsplit_once('\n')
        .unwrap_or_default()
        .0
        .to_owned()
}

fn headings(dialogue: &str) -> Vec<&str> {
    let headings = dialogue.lines().filter(|line| line.starts_with("Move "));
    headings.map(|line| &line[..6]).collect()
}

#[test]
fn the_losing_move_comes_first_and_each_why_gives_the_next_lesson() {
    for mode in ["--practice", "--explain"] {
        let entries = format!("{THREE_LESSONS}|why|why|why|why|why 2|why|y|{THREE_LESSONS}|why");
        let dialogue = play_with(&[mode], script(&entries));
        assert_eq!(
            headings(&dialogue),
            [5, 2, 3, 5, 2, 3, 5].map(|n| format!("Move {n}"))
        );
    }
    assert!(answer(&format!("{THREE_LESSONS}|why 2")).ends_with("Type why for the next lesson."));
    assert!(answer(&format!("{THREE_LESSONS}|why 3")).ends_with("retry 3 to try that move again."));
}

#[test]
fn a_page_names_the_reviews_own_cell_where_the_rules_allow_it() {
    // After x in the centre every corner is safe, and the review names the first.
    let dialogue = practise("2 2|1 2|1 1|3 3|3 1|2 1|1 3|why");
    assert!(dialogue.contains("played 1 2 and threw away a draw; 1 1 would have kept it."));
    assert!(answer("2 2|1 2|1 1|3 3|3 1|2 1|1 3|why 2").contains("have taken a corner (1 1)"));
}

#[test]
fn a_move_number_may_be_typed_in_many_ways() {
    let page = answer(&format!("{THREE_LESSONS}|why 3"));
    for entry in [
        "WHY 3",
        "why3",
        " why  move 3 ",
        "why 3?",
        "ｗｈｙ　３",
        "why ۳",
        "why 3.",
        "why #3",
        "why#3",
        "why (3)",
        "why: 3!",
        "why move #3",
        "why no. 3",
        "why-3",
        "why three",
        "why 3rd",
        "why the third move?",
    ] {
        assert_same(&answer(&format!("{THREE_LESSONS}|{entry}")), &page, entry);
    }
    for entry in ["Why?", "why.", "why ?", "why!"] {
        assert!(answer(&format!("{THREE_LESSONS}|{entry}")).starts_with("Move 5 lost the game"));
        assert!(answer(&format!("1 1|{entry}")).starts_with("Move 2 is next"));
    }
}

#[test]
fn retry_with_a_number_goes_back_to_that_lesson() {
    for (entry, grid) in [
        ("retry 5", "xox.o...."),
        ("retry 3", "xo......."),
        ("retry #3.", "xo......."),
        ("retry", "x........"),
    ] {
        let dialogue = practise(&format!("{THREE_LESSONS}|{entry}"));
        assert_eq!(grids(&dialogue)[7..], [grid]);
    }
    let again = practise(&format!("{THREE_LESSONS}|retry 5|2 1|3 2"));
    assert!(again.contains("Back to just before move 5, where Ann (x) played 2 1.\n"));
    assert_eq!(
        lines_with(&again, "Score"),
        ["Score: Ann 0, Bob 1, draws 0"; 2]
    );
}

#[test]
fn rules_board_and_help_work_at_both_prompts_and_change_nothing() {
    for (moves, grid) in [("1 1", "x........"), (THREE_LESSONS, "xoxxo..o.")] {
        let rules = answer(&format!("{moves}|rules"));
        let numbered = rules.lines().filter_map(|line| line.strip_prefix("Rule "));
        assert!(
            numbered
                .map(|line| &line[..2])
                .eq(["1:", "2:", "3:", "4:", "5:"])
        );
        assert_eq!(grids(&answer(&format!("{moves}|rules|help|board"))), [grid]);
        for word in ["help", "?"] {
            assert!(answer(&format!("{moves}|{word}")).starts_with("Get three"));
        }
    }
}

#[test]
fn in_a_pipe_the_openings_words_are_names() {
    for args in [&[][..], &["--practice"]] {
        for word in ["rules", "help", "quit"] {
            let dialogue = play_with(args, format!("{word}\nBob\nquit\n"));
            assert_has(&dialogue, &format!("\n{word} (x), enter row"));
        }
    }
}

#[test]
fn the_opening_and_help_name_the_words_and_fit_the_screen() {
    let dialogue = practise("help");
    let (opening, help) = dialogue.split_once("column: help").expect("help");
    for word in ["rules", "why", "board", "retry 5"] {
        assert!(opening.contains(word) && help.contains(word), "{word}");
    }
    assert!(dialogue.lines().all(|line| line.len() <= 80));
}

#[test]
fn a_word_at_the_wrong_prompt_or_a_move_with_no_lesson_is_told_what_to_type() {
    for word in ["retry", "retry 1", "why 1", "y", "no"] {
        let advice = "That is for after the game. Type a move such as 2 3, or why, undo or quit.";
        assert_eq!(answer(&format!("1 1|{word}")), advice);
    }
    for word in ["hint", "map"] {
        assert!(answer(&format!("{THREE_LESSONS}|{word}")).starts_with("The game is over. Type "));
    }
    for word in ["why", "retry"] {
        let commands = format!("Type {word} 2, {word} 3 or {word} 5.");
        for number in ["1", "6", "7", "0", "-1", "six", "99999999999999999999999"] {
            let advice = format!("That move has no lesson. {commands}");
            assert_eq!(answer(&format!("{THREE_LESSONS}|{word} {number}")), advice);
        }
        for unclear in ["2 3", "2.5", "2x", "did I lose?", "move"] {
            let advice = format!("That is not the number of one move. {commands}");
            assert_eq!(answer(&format!("{THREE_LESSONS}|{word} {unclear}")), advice);
        }
    }
    assert_eq!(
        answer("1 1|why 2 2"),
        "During a game, type why on its own to see a best move."
    );
    let faultless = "1 1|2 2|1 2|1 3|3 1|2 1|2 3|3 2|3 3";
    assert!(answer(&format!("{faultless}|why")).starts_with("There is no lesson: you made no"));
    assert!(answer("whyever").starts_with(FORMAT));
}

#[test]
fn the_handouts_game_gains_no_word() {
    let dialogue = play(script(
        "why|rules|board|retry 2|1 1|2 1|1 2|2 2|1 3|why|help|n",
    ));
    assert_eq!(lines_with(&dialogue, "loses this turn").len(), 4);
    let ask = "Play again? (y/n): ";
    assert!(dialogue.ends_with(&format!("{ask}why\n{ask}help\n{ask}n\n")));
}

#[test]
fn a_page_calls_players_by_their_names_as_typed_or_else_you() {
    let against = |name| {
        let script = format!("{name}\n1 1\n1 2\n2 1\nwhy\n");
        play_with(&["--practice", "--computer=perfect"], script)
    };
    assert!(against("").contains("\nA: You play here instead of blocking.\nB: The computer takes"));
    assert!(against("").contains("\nMove 5 lost the game: you took a side (2 1).\n"));
    assert!(against("de Wit").contains("\nA: de Wit plays here"));
    let twins = play_with(&["--practice"], WIN.replace("Bob", "Ann") + "why\n");
    assert!(twins.contains("\nA: Ann (o) plays here"));
}

#[test]
fn a_long_name_is_wrapped_and_a_cell_is_never_split() {
    let name = "Zoë Ångström de la Fontaine-Müller";
    let dialogue = play_with(&["--practice"], WIN.replace("Ann", name) + "why\n");
    let (_, page) = dialogue.split_once("(y/n): why\n").expect("a page");
    assert!(
        page.lines().all(|line| line.chars().count() <= 80),
        "{page}"
    );
    assert!(
        ["at 1 3", "at 3 2", "or 3 3"]
            .iter()
            .all(|part| page.contains(part)),
        "{page}"
    );
}

#[test]
fn a_page_with_wide_names_fits_the_screen() {
    for (x, o) in [
        ("山田太郎", "佐藤花子"),
        ("김민준", "이서연"),
        ("🐱🐱🐱🐱", "Ｂｏｂｂｙ"),
    ] {
        let game = WIN.replace("Ann", x).replace("Bob", o);
        let dialogue = play_with(&["--practice"], game + "why\nwhy\n");
        let (_, pages) = dialogue.split_once("(y/n): why\n").expect("a page");
        for line in pages.lines() {
            let wide = line.chars().filter(|c| !c.is_ascii()).count();
            assert!(line.chars().count() + wide <= 80, "{line}");
        }
    }
}

#[test]
fn a_page_in_words_gives_the_real_grid_and_names_each_cell() {
    let dialogue = play_with(
        &["--practice", "--words"],
        format!("{WIN}why\nretry\nwhy\nquit\n"),
    );
    assert_has(
        &dialogue,
        "to be safe.
Here is the grid before move 2.

Row 1: x, blank, blank.
Row 2: blank, blank, blank.
Row 3: blank, blank, blank.

These moves show how Ann can win after the move that Bob made.
A: Bob plays at 2 1.
B: Ann takes a side (1 2), and threatens to win at 1 3.
",
    );
    assert_has(&dialogue, "draw.\nA: Bob plays at 2 2.\n");
}

#[test]
fn the_trap_of_opposite_corners_is_explained_with_the_case_to_remember() {
    let page = answer("1 1|2 2|3 3|1 3|3 1|2 1|3 2|why");
    assert_has(
        &page,
        "Move 4 lost the game: Bob took a corner (1 3).
Rule 4 says: Leave the other player no fork.
Ann could fork at 1 3 or 3 1, so Bob should have taken a side (1 2).
Taking one of those corners still leaves Ann a fork at the other.
Taking 1 2 makes a threat: Ann must block at 3 2, and that makes no fork.
Remember: if you have just the centre against opposite corners, take a side.
",
    );
}

#[test]
fn a_page_leads_with_the_rules_move_and_gives_the_hints_cell_one_sentence() {
    assert_has(
        &answer("2 3|2 2|1 1|why"),
        "Move 4 is next: Bob should take a corner (1 3).
Rule 4 says: Leave the other player no fork.
Ann could fork at 1 3.
Taking 1 3 first leaves Ann no fork.
The hint names a side (1 2), which is safe too.

",
    );
    assert!(answer("2 3|2 2|1 1|hint").starts_with("Hint: 1 2 "));
}

#[test]
fn a_move_that_obeyed_a_lesson_is_said_to_have_followed_the_rules() {
    let lost = "1 1|3 1|2 1|3 3|3 2|1 3|2 3|2 2";
    assert_has(
        &answer(&format!("{lost}|why 3")),
        "The rules would pick the centre (2 2)",
    );
    assert_has(
        &answer(&format!("{lost}|retry 3|2 2|3 3|3 2|1 2|1 3|2 1|2 3|why 3")),
        "Ann took the centre (2 2).\nThat move followed the rules, and it was safe.\n",
    );
}

#[test]
fn in_a_lost_game_a_page_advises_one_cell_and_leaves_the_rest_to_the_earlier_grid() {
    let lost = "1 1|2 2|3 3|1 3|3 1";
    assert_has(
        &answer(&format!("{lost}|why")),
        "Move 4 lost the game: only a mistake by Ann can save Bob now.
On move 4, Bob took a corner (1 3).
That broke rule 4: Leave the other player no fork.
Now the best that Bob can try is a side (2 1).

",
    );
    assert_has(
        &answer(&format!("{lost}|undo|undo|why")),
        "Ann could fork at 1 3 or 3 1.",
    );
}

#[test]
fn in_a_lost_game_against_the_computer_the_undos_reach_the_losing_move() {
    let args = [
        "--practice",
        "--computer=perfect",
        "--computer-first",
        "--seed=1",
    ];
    let dialogue = play_with(&args, "Ann\n1 2\nwhy\nundo\nwhy\nquit\n");
    assert_eq!(headings(&dialogue), ["Move 2"; 2]);
    assert!(dialogue.contains("\nMove 2 lost the game: only a mistake by the computer"));
    assert!(dialogue.contains("\nType undo to try that move again.\n"));
    assert!(dialogue.contains("\nMove 2 is next: Ann should take the centre (2 2).\n"));
}

#[test]
fn under_explain_the_move_that_lost_shows_how_even_if_it_threw_away_a_win() {
    let args = ["--explain", "--computer=medium", "--seed=2"];
    let dialogue = play_with(&args, "Mia\n2 1\n3 1\n1 3\n3 3\nn\n");
    assert_eq!(lines_with(&dialogue, "threw away a win").len(), 1);
    assert_eq!(lines_with(&dialogue, "o can win like this").len(), 1);
}
