//! What differs in a terminal, which util-linux's `script` provides.

use assert_cmd::Command;
use assert_cmd::assert::Assert;

use crate::launcher::*;

/// Types the keys at a shell command in which `$GAME` is the program.
fn typed(command: &str, keys: &str) -> Assert {
    Command::new("script")
        .args(["--quiet", "--return", "--command", command, "/dev/null"])
        .envs([("GAME", PROGRAM), ("SHELL", "/bin/sh"), ("TERM", "xterm")])
        .env_remove("NO_COLOR")
        .write_stdin(keys)
        .timeout(PATIENCE)
        .assert()
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_terminal_gets_colour_unless_it_is_turned_off() {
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
        assert_eq!(screen.matches("2 1").count(), 1, "only the terminal echoes");
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn ctrl_d_ends_the_input_even_after_half_a_line() {
    let screen = stdout(&typed(r#""$GAME""#, "An\x04\x04Bob\nquit\n").code(1));
    assert!(screen.ends_with("name: \r\ntic-tac-toe: input ended before the game did\r\n"));
}
