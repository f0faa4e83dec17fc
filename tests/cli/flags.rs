//! Arguments, good and bad.

use crate::launcher::*;

fn assert_refused(args: &[&str], message: &str) {
    let expected = format!("tic-tac-toe: {message}\nTry --help to see the options.\n");
    run(args, WIN).code(2).stdout("").stderr(expected);
}

#[test]
fn help_gives_the_rules_the_flags_and_the_exit_codes() {
    for flag in ["-h", "--help"] {
        let help = play_with(&[flag], "");
        let flags = "--computer LEVEL|--computer-first|--seed N|--practice|--explain|--window|--no-color|\
                     --color|--words|--alternate";
        for part in flags
            .split('|')
            .chain(["loses your turn", "Exit codes:", " why ", " rules "])
        {
            assert!(help.contains(part), "{part}");
        }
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
    assert_same(&play_with(&["--no-color"], WIN), &play(WIN), "--no-color");
}

#[test]
fn an_unknown_argument_is_named_harmlessly() {
    assert_refused(&["--colour"], r#"unknown argument "--colour""#);
    assert_refused(&["--help", "Zoë"], r#"unknown argument "Zoë""#);
    assert_refused(&[""], r#"unknown argument """#);
    assert_refused(&["\x1b[2J"], r#"unknown argument "\u{1b}[2J""#);
}

#[test]
fn a_bad_or_missing_value_says_what_would_work() {
    let levels = "easy, medium or perfect";
    let seeds = "a whole number from 0 to 18446744073709551615";
    for (flag, wanted, values) in [
        ("--computer", levels, ["hard", "", "--practice"]),
        ("--seed", seeds, ["-1", "x", "18446744073709551616"]),
    ] {
        assert_refused(&[flag], &format!("{flag} needs a value: {wanted}"));
        for value in values {
            let message = format!(r#"{flag} takes {wanted}, not "{value}""#);
            assert_refused(&[flag, value], &message);
            assert_refused(&[&format!("{flag}={value}")], &message);
        }
    }
    assert_refused(&["--practice=no"], r#"--practice takes no value, not "no""#);
}

#[test]
fn a_flag_that_needs_another_names_it() {
    let needs = "needs --computer with a level: easy, medium or perfect";
    assert_refused(&["--computer-first"], &format!("--computer-first {needs}"));
    assert_refused(&["--seed=1", "--practice"], &format!("--seed {needs}"));
}

#[test]
fn words_in_the_window_is_refused() {
    let message = "--words works only in the terminal: leave out --words or --window";
    assert_refused(&["--window", "--words"], message);
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_the_window_says_how_to_get_it() {
    let command = "cargo run --release --features window -- --window";
    let message = format!("this build has no window. To get one, run:\n    {command}");
    assert_refused(&["--window"], &message);
    assert_refused(&["--window", "--practice"], &message);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_a_usage_error() {
    use assert_cmd::assert::OutputAssertExt;
    use predicates::str::contains;
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let run = program().arg(OsStr::from_bytes(b"caf\xe9")).assert();
    run.code(2)
        .stderr(contains(r#"argument "caf\xE9" is not valid UTF-8"#));
}
