//! Arguments, good and bad.

use predicates::prelude::*;
use predicates::str::contains;

use crate::launcher::*;

fn assert_refused(args: &[&str], message: &str) {
    let expected = format!("tic-tac-toe: {message}\nTry --help to see the options.\n");
    run(args, WIN).code(2).stdout("").stderr(expected);
}

#[test]
fn help_gives_the_rules_the_flags_and_the_exit_codes() {
    for flag in ["-h", "--help"] {
        let parts = contains("loses your turn").and(contains("--no-color"));
        let parts = parts.and(contains("Exit codes:"));
        run(&[flag], "").success().stderr("").stdout(parts);
    }
}

#[test]
fn version_gives_the_package_version() {
    for flag in ["-V", "--version"] {
        let expected = format!("tic-tac-toe {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(play_with(&[flag], ""), expected);
    }
}

#[test]
fn no_color_leaves_a_piped_game_as_it_is() {
    assert_eq!(play_with(&["--no-color"], WIN), play(WIN));
}

#[test]
fn an_unknown_argument_is_named_harmlessly() {
    assert_refused(&["--colour"], r#"unknown argument "--colour""#);
    assert_refused(&["--help", "Zoë"], r#"unknown argument "Zoë""#);
    assert_refused(&[""], r#"unknown argument """#);
    assert_refused(&["\x1b[2J"], r#"unknown argument "\u{1b}[2J""#);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_a_usage_error() {
    use assert_cmd::assert::OutputAssertExt;
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let run = program().arg(OsStr::from_bytes(b"caf\xe9")).assert();
    run.code(2)
        .stderr(contains(r#"argument "caf\xE9" is not valid UTF-8"#));
}
