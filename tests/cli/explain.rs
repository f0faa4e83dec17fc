//! `--explain`: practice with reasons. `explain_proof` checks that they are true.

use crate::launcher::*;

/// o misses a block on move 4, and x a win on move 5, in a game that is already decided.
const MISSES: &str = "1 1|1 2|2 2|2 1|1 3|2 3|3 3";

fn explain(entries: &str) -> String {
    play_with(&["--explain"], script(&format!("{entries}|quit")))
}

#[test]
fn it_is_practice_with_more_lines() {
    let entries = format!("help|hint|map|4 4|3 3|undo|{MISSES}|retry|hint");
    let (explained, added) = (explain(&entries), ["Why: ", "Missed: ", "Type retry "]);
    let kept = explained
        .lines()
        .filter(|line| !added.iter().any(|it| line.starts_with(it)));
    let script = script(&format!("{entries}|quit"));
    assert!(kept.eq(play_with(&["--practice"], &script).lines()));
    let with_both = play_with(&["--explain", "--practice"], &script);
    assert_same(&with_both, &explained, "both flags");
}

#[test]
fn misses_are_listed_even_in_a_decided_game() {
    assert!(explain(MISSES).ends_with(
        "Score: Ann 1, Bob 0, draws 0
Review: move 2, Bob (o) played 1 2 and threw away a draw; 2 2 would have kept it.
Why: If o plays 1 2, x can win like this.
Why: x plays 2 1 and threatens to win at 3 1.
Why: o must block column 1 at 3 1, or x wins there.
Why: x plays 2 2 and can then win at 2 3 or 3 3: o can block only one.
Missed: move 4, Bob (o) did not block the diagonal from the top left at 3 3.
Missed: move 5, Ann (x) had a win at 3 3 with the diagonal from the top left.
Type retry to go back and try move 2 again.
Type why to see what went wrong, one move at a time.
Play again? (y/n): quit
"
    ));
}

#[test]
fn a_drawing_hint_shows_the_trap_that_it_sets_or_avoids() {
    for (moves, expected) in [
        (
            "hint",
            "Why: 1 1 sets a trap: x can win if o plays 1 2, 1 3, 2 1, 2 3, 3 1, 3 2 or 3 3.\nAnn",
        ),
        (
            "1 1|hint",
            "or 3 3 instead.\nWhy: If o plays 1 2, x can win like this.\n",
        ),
        (
            "1 1|2 2|3 3|hint",
            "Hint: 1 2 stops a fork: x would win by threatening twice.
Why: x could fork by playing 1 3, and then win at 1 2 or 2 3.
Why: x could fork by playing 3 1, and then win at 2 1 or 3 2.
Why: o plays 1 2 and threatens to win at 3 2.
Why: x must block column 2 at 3 2, or o wins there.
Why: So after 1 2, x has no fork to play.
Why: x can force a win if o plays 1 3 or 3 1 instead.
Bob",
        ),
    ] {
        assert!(explain(moves).contains(expected), "{moves}");
    }
}

#[test]
fn the_computers_mistakes_are_left_out_and_not_retried() {
    let run = |mode| {
        let script = "Ann\n1 1\n3 3\n3 1\n2 1\nretry\nn\n";
        play_with(&[mode, "--computer=medium", "--seed=25"], script)
    };
    let [practice, explained] = ["--practice", "--explain"].map(run);
    assert!(lines_with(&practice, "Review")[0].contains("Computer (o) played"));
    assert_eq!(lines_with(&explained, "Review"), ["Review: no mistakes."]);
    for dialogue in [practice, explained] {
        let nothing = "retry\nThere is nothing to retry: you made no mistake.\n";
        assert!(dialogue.ends_with(&format!("{nothing}Play again? (y/n): n\n")));
    }
}
