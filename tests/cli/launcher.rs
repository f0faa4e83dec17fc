//! Runs the program, and picks its output apart.

use std::io::Read;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use assert_cmd::assert::Assert;

use crate::built;
use crate::difference::first_difference;

/// Turns a hang into a failure. It is no test of speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Ann wins with row 1.
pub const WIN: &str = "Ann\nBob\n1 1\n2 1\n1 2\n2 2\n1 3\n";

pub const RANGE: &str = "Error: row and column must each be 1, 2 or 3.";
pub const FORMAT: &str = "Error: expected two numbers, a row and a column, such as 2 3.";

pub fn program() -> Command {
    Command::new(built::game())
}

pub fn run(args: &[&str], script: impl AsRef<[u8]>) -> Assert {
    assert_cmd::Command::from_std(program())
        .args(args)
        .write_stdin(script.as_ref())
        .timeout(PATIENCE)
        .assert()
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).expect("output is UTF-8")
}

/// The dialogue of a run that must end well.
pub fn play_with(args: &[&str], script: impl AsRef<[u8]>) -> String {
    stdout(&run(args, script).success().stderr(""))
}

pub fn play(script: impl AsRef<[u8]>) -> String {
    play_with(&[], script)
}

/// Use it in place of `assert_eq!`, which would print both dialogues whole, each as one long line.
#[track_caller]
pub fn assert_same(got: &str, expected: &str, case: &str) {
    if let Some(difference) = difference_between(got, expected) {
        panic!("\nCase:     {case:?}\n{difference}");
    }
}

/// Line ends count too.
pub fn difference_between(got: &str, expected: &str) -> Option<String> {
    let got: Vec<_> = got.split_inclusive('\n').collect();
    let expected: Vec<_> = expected.split_inclusive('\n').collect();
    first_difference(&got, &expected)
}

#[track_caller]
pub fn assert_has(dialogue: &str, part: &str) {
    if !dialogue.contains(part) {
        let lines: Vec<_> = dialogue.lines().collect();
        let end = lines[lines.len().saturating_sub(30)..].join("\n");
        panic!("\nThis is missing:\n{part}\nThe dialogue ends:\n{end}");
    }
}

/// Does the work, and fails if it hangs.
pub fn patiently<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (done, result) = mpsc::channel();
    thread::spawn(move || done.send(work()).is_ok());
    result.recv_timeout(PATIENCE).expect("the work ends well")
}

/// Reads to the end of the next prompt. Any prompt will do, so that a wrong one fails at once.
pub fn read_to_prompt(output: &mut impl Read) -> String {
    let ends = ["name: ", "and column: ", "(y/n): "];
    let mut seen = Vec::new();
    while !ends.iter().any(|end| seen.ends_with(end.as_bytes())) {
        let mut byte = [0];
        output.read_exact(&mut byte).expect("another prompt");
        seen.extend(byte);
    }
    String::from_utf8(seen).expect("output is UTF-8")
}

/// A script in which Ann and Bob type the entries, given with `|` between them.
pub fn script(entries: &str) -> String {
    format!("Ann\nBob\n{}\n", entries.replace('|', "\n"))
}

/// A cell's index, from 0 to 8, as a player types it.
pub fn typed(cell: usize) -> String {
    format!("{} {}", cell / 3 + 1, cell % 3 + 1)
}

pub fn lines_with<'a>(dialogue: &'a str, part: &str) -> Vec<&'a str> {
    let lines = dialogue.lines();
    lines.filter(|line| line.contains(part)).collect()
}

pub fn results(dialogue: &str) -> Vec<&str> {
    let is_result = |line: &&str| line.contains(" won the game ") || *line == "The game is a draw.";
    dialogue.lines().filter(is_result).collect()
}

/// Each grid that was shown, as nine characters in reading order with `.` for a blank.
pub fn grids(dialogue: &str) -> Vec<String> {
    let cells = |grid: &str| {
        let rows = grid.lines().take(7).skip(1).step_by(2);
        let cells = rows.flat_map(|row| [&row[4..5], &row[8..9], &row[12..13]]);
        cells.collect::<String>().replace(' ', ".")
    };
    let grids = dialogue.split("\n    1   2   3\n").skip(1);
    grids.map(cells).collect()
}

/// The text as UTF-16, after its byte order mark.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let units = [0xFEFF].into_iter().chain(text.encode_utf16());
    units.flat_map(order).collect()
}
