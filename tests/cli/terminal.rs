//! What differs in a terminal, which util-linux's `script` provides.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;

use crate::built;
use crate::launcher::*;

/// A terminal that runs a shell command in which `$GAME` is the program.
fn terminal(command: &str) -> Command {
    let mut script = Command::new("script");
    script
        .args(["--quiet", "--return", "--command", command, "/dev/null"])
        .env("GAME", built::game())
        .envs([("SHELL", "/bin/sh"), ("TERM", "xterm")])
        .env_remove("NO_COLOR");
    script
}

/// Types all the keys at once.
fn typed(command: &str, keys: &str) -> Assert {
    assert_cmd::Command::from_std(terminal(command))
        .write_stdin(keys)
        .timeout(PATIENCE)
        .assert()
}

/// The screen, without colour, after each line has been typed at its prompt.
fn screen(lines: &str) -> String {
    screen_with("", lines)
}

fn screen_with(flags: &str, lines: &str) -> String {
    let lines = lines.to_owned();
    let mut command = terminal(&format!(r#""$GAME" --no-color {flags}"#));
    patiently(move || {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("script is installed");
        let mut input = child.stdin.take().expect("a pipe");
        let mut output = child.stdout.take().expect("a pipe");
        let mut screen = String::new();
        for line in lines.split_inclusive('\n') {
            screen += &read_to_prompt(&mut output);
            input.write_all(line.as_bytes()).expect("it reads");
        }
        drop(input);
        output.read_to_string(&mut screen).expect("text");
        assert!(child.wait().expect("it ends").success(), "{screen}");
        screen.replace("\r\n", "\n")
    })
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_typed_game_looks_exactly_like_its_transcript() {
    assert_same(
        &screen(include_str!("../transcripts/lost-turns.in")),
        include_str!("../transcripts/lost-turns.out"),
        "lost-turns",
    );
}

#[test]
#[ignore = "needs util-linux's script"]
fn extra_a_terminal_gets_colour_unless_it_is_turned_off() {
    for (command, color) in [
        (r#""$GAME""#, true),
        (r#"NO_COLOR= "$GAME""#, true),
        (r#"NO_COLOR=1 "$GAME""#, false),
        (r#"TERM=dumb "$GAME""#, false),
        (r#""$GAME" --no-color"#, false),
        (r#""$GAME" | cat"#, false),
    ] {
        let screen = stdout(&typed(command, &format!("{WIN}n\n")).success());
        assert_eq!(screen.contains('\x1b'), color, "{command}");
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn ctrl_d_ends_the_input_even_after_half_a_line() {
    let screen = stdout(&typed(r#""$GAME""#, "An\x04\x04Bob\nquit\n").code(1));
    assert!(screen.contains("\nPlayer 2 (o)"), "a prompt starts a line");
    assert!(screen.ends_with("name: \r\ntic-tac-toe: input ended before the game did\r\n"));
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_line_with_an_arrow_key_is_asked_for_again_at_no_cost() {
    // Left, then Backspace or Space, at a name, at two moves and at "Play again?".
    let lines = "Anm\x1b[D\x7fn\nAnn\nBob\n1 2\x1b[D\x7f3\n11\x1b[D \n\
                 1 1\n2 1\n1 2\n2 2\n1 3\nn\x1b[D\x7fy\nn\n";
    let (screen, advice) = (screen(lines), "do not work here, but Backspace does.");
    assert_eq!(lines_with(&screen, advice).len(), 4);
    let rest = screen
        .lines()
        .filter(|line| !line.contains("^[") && !line.contains(advice));
    assert!(rest.eq(play(format!("{WIN}n\n")).lines()), "{screen}");
}

#[test]
#[ignore = "needs util-linux's script"]
fn any_other_key_that_was_not_applied_is_named_and_costs_nothing() {
    let backspace = "That Backspace key does not erase in this terminal. Type it again.";
    for (line, advice) in [
        ("1 2\x083", backspace),
        ("1 2\x1b[D\x083", backspace),
        // Ctrl+V hands the next key over unapplied.
        ("1 2\x16\x7f3", backspace),
        ("1\x012 ", "Ctrl+A does not work here. Type it again."),
        ("1 2\x0b", "Ctrl+K does not work here. Type it again."),
        ("1 2\x16\x173", "Ctrl+W does not work here. Type it again."),
    ] {
        let screen = screen(&format!("Ann\nBob\n{line}\n1\t3\nquit\n"));
        assert_eq!(lines_with(&screen, "Type it again"), [advice]);
        assert_eq!(grids(&screen), [".........", "..x......"], "{screen}");
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn the_markers_around_a_paste_are_not_keys() {
    let screen = screen("Ann\nBob\n\x1b[200~1 1\n2 1\n1 2\x1b[201~\nquit\n");
    assert_eq!(grids(&screen)[1..], ["x........", "x..o.....", "xx.o....."]);
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_second_try_is_judged_in_the_same_words_as_in_a_pipe() {
    let lines = script("1 1|1 2|undo|1 2|quit");
    let screen = screen_with("--practice", &lines);
    assert_has(&screen, "Taking a side (1 2) still loses");
    assert_same(&screen, &play_with(&["--practice"], lines), "second try");
}

#[test]
#[ignore = "needs util-linux's script"]
fn only_at_a_terminal_are_the_reviews_lines_broken_at_spaces() {
    let start = "Review: move 2, Bob (o) played 2 1 and threw away a draw; 2 2 would have kept";
    for (command, rest) in [
        (r#""$GAME" --practice"#, "\r\n   it.\r\n"),
        (r#""$GAME" --explain"#, "\r\n   it.\r\n"),
        (r#""$GAME" --practice | cat"#, " it.\r\n"),
    ] {
        let screen = stdout(&typed(command, &format!("{WIN}n\n")).success());
        assert_has(&screen, &format!("{start}{rest}"));
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn at_a_name_prompt_the_openings_words_do_what_they_do_later() {
    for (flags, word) in [
        ("", "help"),
        ("--practice", " HELP "),
        ("--explain", "Rules"),
    ] {
        let later = screen_with(flags, &script(&format!("{word}|quit")));
        let (_, answer) = later.split_once(&format!("{word}\n")).expect("the word");
        let (answer, _) = answer.split_once("Ann (x)").expect("the next prompt");
        let screen = screen_with(flags, &format!("{word}\nAnn\n{word}\nBob\n1 1\nquit\n"));
        assert_has(
            &screen,
            &format!("{answer}Player 1 (x), enter your name: Ann\n"),
        );
        assert_has(
            &screen,
            &format!("{answer}Player 2 (o), enter your name: Bob\n"),
        );
    }
    for flags in ["", "--practice"] {
        for lines in ["quit\n", "Ann\nQuit\n"] {
            assert!(screen_with(flags, lines).ends_with("uit\n"), "{lines}");
        }
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn any_other_word_is_a_name_and_in_a_pipe_so_are_those() {
    for (flags, name) in [
        ("", "rules"),
        ("", "Q"),
        ("--practice", "Q"),
        ("--practice", "help me"),
    ] {
        let screen = screen_with(flags, &format!("{name}\nBob\nquit\n"));
        assert_has(&screen, &format!("\n{name} (x), enter row"));
    }
    let piped_out = stdout(&typed(r#""$GAME" | cat"#, "quit\nhelp\nquit\n").success());
    assert_has(&piped_out, "quit (x), enter row");
}
