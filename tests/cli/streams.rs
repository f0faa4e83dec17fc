//! Limits, pipes and streams that fail.

use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::thread;

use assert_cmd::assert::OutputAssertExt;

use crate::launcher::*;

const TOO_LONG: &str = "tic-tac-toe: a line of input is longer than the limit of 4096 bytes\n";

fn start() -> Child {
    let mut command = program();
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().expect("it starts")
}

#[test]
fn a_line_may_have_4096_bytes_and_no_more() {
    let named = |length| WIN.replace("Ann", &"a".repeat(length));
    for save in [
        |text: String| text.into_bytes(),
        |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
    ] {
        run(&[], save(named(4096))).success();
        run(&[], save(named(4097))).code(1).stderr(TOO_LONG);
    }
    let wide = |length| utf16(&named(length), u16::to_le_bytes);
    run(&[], wide(2048)).success();
    run(&[], wide(2049)).code(1).stderr(TOO_LONG);
}

#[test]
fn a_long_line_is_refused_without_waiting_for_its_end() {
    for before in ["", "Ann\nBob\n", WIN] {
        let mut child = start();
        let mut input = child.stdin.take().expect("a pipe");
        write!(input, "{before}{}", "\0".repeat(4097)).expect("it reads");
        let output = patiently(|| child.wait_with_output().expect("it ends"));
        output.assert().code(1).stderr(TOO_LONG);
    }
}

#[test]
fn each_prompt_arrives_before_its_answer_is_whole() {
    patiently(|| {
        let mut child = start();
        let mut input = child.stdin.take().expect("a pipe");
        let mut output = child.stdout.take().expect("a pipe");
        for (prompt, answer) in [
            ("Player 1 (x), enter your name: ", &b"\n"[..]),
            ("Player 2 (o), enter your name: ", b"Bob\r"),
            ("Player 1 (x), enter row and column: ", b"\n1 1\n2"),
            ("Bob (o), enter row and column: ", b" 2\n3\xe3\x80"),
            ("Player 1 (x), enter row and column: ", b"\x803\r"),
            (
                "3 |   |   | x |\n  +---+---+---+\n\nBob (o), enter row and column: ",
                b"quit\r",
            ),
        ] {
            let seen = read_to_prompt(&mut output);
            assert!(seen.ends_with(prompt), "{seen}");
            input.write_all(answer).expect("it reads");
        }
        let mut rest = String::new();
        output.take(6).read_to_string(&mut rest).expect("text");
        assert_eq!(rest, "quit\n");
        assert!(child.wait().expect("it ends").success());
    });
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_a_quiet_end() {
    use std::net::Shutdown;
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    // A shut socket fails as a closed pipe does, and is sure to be shut before the first write.
    for args in [&[][..], &["--help"], &["--version"]] {
        // The peer has a name so that it stays open: macOS cannot shut a socket that has lost it.
        let (closed, _peer) = UnixStream::pair().expect("a socket pair");
        closed.shutdown(Shutdown::Write).expect("it shuts");
        let run = program().args(args).stdout(OwnedFd::from(closed)).assert();
        run.success().stderr("");
    }
}

#[test]
fn endless_input_ends_when_the_reader_leaves() {
    let mut child = start();
    let mut input = child.stdin.take().expect("a pipe");
    thread::spawn(move || while input.write_all(b"y\n").is_ok() {});
    let mut reader = child.stdout.take().expect("a pipe");
    reader.read_exact(&mut [0; 10_000]).expect("it writes");
    drop(reader);
    let output = patiently(|| child.wait_with_output().expect("it ends"));
    output.assert().success().stderr("");
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_failure_names_its_cause() {
    use crate::built::{game, scratch};
    use predicates::str::starts_with;
    use std::process::Command;

    let shell = |line: &str| {
        let line = format!("exec \"$0\" <tests/transcripts/win.in {line}");
        Command::new("sh").args(["-c", &line]).arg(game()).assert()
    };
    for (line, message) in [
        (">/dev/full", "cannot write output: No space left"),
        ("--help >/dev/full", "cannot write output: No space left"),
        ("<tests", "cannot read input: Is a directory"),
    ] {
        let message = format!("tic-tac-toe: {message}");
        shell(line).code(1).stderr(starts_with(message));
        shell(&format!("{line} 2>/dev/full")).code(1);
    }
    shell("--colour 2>/dev/full").code(2);

    // The file has room for the first prompt, so only the very last write fails.
    let line = r#"trap '' XFSZ; ulimit -f 1; exec "$0" <tests/transcripts/win.in >"$1""#;
    let run = Command::new("sh")
        .args(["-c", line])
        .args([game(), scratch("small.out")])
        .assert();
    run.code(1).stderr(starts_with(
        "tic-tac-toe: cannot write output: File too large",
    ));
}
