//! Runs a program that holds a student's code, and stops it if it does not finish.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, iter};

/// For a report on one of the seven functions.
pub const CALL_DID_NOT_FINISH: &str = "\
Got:      the code did not finish, and probably has an endless loop
Advice:   Does something in each loop change, such as its counter, so that the loop can end?
          A pause can cause this too. If the code calls `thread::sleep`, take that out.
";
/// For a report on the whole game.
pub const GAME_DID_NOT_FINISH: &str = "\
Got:      the code did not finish, and probably has an endless loop
Advice:   Does something in each loop change, such as its counter, so that the loop can end?
          Is `ask_move` inside the `loop` of `play_game`, so that each turn gets a new move?
          A pause can cause this too. If the code calls `thread::sleep`, take that out.
";
const STACK_OVERFLOW: &str = "\
Advice:   This is a stack overflow. Look for a function that calls itself and never stops.
";
const UNWRITTEN: &str = "\
Advice:   This has reached code that is not written yet. Replace the `todo!()` that is named below.
";

/// A program writes this line to show that it is getting on. The wait then begins again, and so
/// does the count of its bytes.
pub const PROGRESS: &str = "\x1e\n";

/// The wait is counted in naps and not by the clock, so it stretches on a machine that is busy or
/// asleep. A right answer needs a few naps at most.
const NAP: Duration = Duration::from_millis(2);

/// How many naps a program may take.
#[derive(Clone, Copy)]
pub enum Wait {
    /// For a first try. A busy machine can outlast it, so it proves no loop.
    Short = 100,
    Long = 1_500,
}

/// For each stream. The longest transcript is less than a tenth of this.
const MOST_BYTES: u64 = 200_000;
const MOST_KILOBYTES_OF_MEMORY: usize = 100_000;

/// How much of a stream a report shows.
const MOST_LINES: usize = 10;
const MOST_COLUMNS: usize = 150;

pub struct Run {
    pub stdout: String,
    pub stderr: String,
    /// `None` if it did not finish.
    pub status: Option<ExitStatus>,
}

impl Run {
    pub fn finished(&self) -> bool {
        self.status.is_some()
    }

    /// For a report, if standard error tells why it crashed. Any other advice would be a guess.
    pub fn advice_on_a_crash(&self) -> Option<&'static str> {
        if self.stderr.contains("has overflowed its stack") {
            Some(STACK_OVERFLOW)
        } else if self.stderr.contains("not yet implemented") {
            Some(UNWRITTEN)
        } else {
            None
        }
    }
}

/// Tries with a short wait, and unless that settles it, again with a long one. A fault in the code
/// will come again, and a machine's stall will not.
pub fn short_then_long<T>(attempt: impl Fn(Wait) -> T, settles_it: impl Fn(&T) -> bool) -> T {
    let first = attempt(Wait::Short);
    if settles_it(&first) {
        first
    } else {
        attempt(Wait::Long)
    }
}

/// The input must be short enough to wait in a pipe.
pub fn run(command: &mut Command, input: &[u8], wait: Wait) -> Run {
    let mut child = command
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program starts");
    let signs = Arc::new(Signs::default());
    let stdout = collect(child.stdout.take().expect("a pipe"), signs.clone());
    let stderr = collect(child.stderr.take().expect("a pipe"), signs.clone());
    // This fails if the program has ended already, which its status will show.
    let _ = child.stdin.take().expect("a pipe").write_all(input);

    let status = wait_or_stop(&mut child, &signs, wait);
    Run {
        stdout: stdout.join().expect("it was read"),
        stderr: stderr.join().expect("it was read"),
        status,
    }
}

/// What the readers of the two streams have seen.
#[derive(Default)]
struct Signs {
    progress: AtomicBool,
    flood: AtomicBool,
}

/// Reads to the end of the stream, and keeps what there is room for.
fn collect(stream: impl Read + Send + 'static, signs: Arc<Signs>) -> JoinHandle<String> {
    thread::spawn(move || {
        let mut stream = BufReader::new(stream).take(MOST_BYTES);
        let mut bytes = Vec::new();
        while stream.read_until(b'\n', &mut bytes).expect("a pipe") > 0 {
            if bytes.ends_with(PROGRESS.as_bytes()) {
                if bytes.len() as u64 > 2 * MOST_BYTES {
                    bytes.drain(..bytes.len() / 2);
                }
                stream.set_limit(MOST_BYTES);
                signs.progress.store(true, Relaxed);
            }
        }
        if stream.limit() == 0 {
            signs.flood.store(true, Relaxed);
            // Closing the pipe now would add a failure that is not the student's.
            io::copy(stream.get_mut(), &mut io::sink()).expect("a pipe");
        }
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

fn wait_or_stop(child: &mut Child, signs: &Signs, wait: Wait) -> Option<ExitStatus> {
    let mut naps = 0;
    while naps < wait as usize {
        if let Some(status) = child.try_wait().expect("a child") {
            return Some(status);
        }
        if signs.flood.load(Relaxed) || uses_too_much_memory(child) {
            break;
        }
        thread::sleep(NAP);
        naps += 1;
        if signs.progress.swap(false, Relaxed) {
            naps = 0;
        }
    }
    child.kill().expect("it can be stopped");
    child.wait().expect("it stops");
    None
}

/// Only Linux has this file. Elsewhere, a loop that fills memory does so until the wait is over.
fn uses_too_much_memory(child: &Child) -> bool {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let Some((_, rest)) = status.split_once("VmRSS:") else {
        return false;
    };
    let kilobytes = rest.split_whitespace().next().unwrap_or("");
    kilobytes.parse().unwrap_or(0) > MOST_KILOBYTES_OF_MEMORY
}

/// For a report: the last of what a student's own code wrote to the two streams.
pub fn last_prints(stdout: &str, stderr: &str) -> String {
    last_lines("Printed:", stdout) + &last_lines("Stderr:", stderr)
}

/// For a report: the text's last few lines, under the label. It is empty if the text is.
pub fn last_lines(label: &str, text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.retain(|line| !line.trim().is_empty() && !line.contains("`RUST_BACKTRACE=1`"));
    if lines.len() > MOST_LINES {
        lines.splice(..lines.len() - MOST_LINES, ["(earlier lines are left out)"]);
    }
    let mut report = String::new();
    for (label, line) in iter::once(label).chain(iter::repeat("")).zip(lines) {
        report += &format!("{label:<10}{line:.MOST_COLUMNS$}\n");
    }
    report
}
