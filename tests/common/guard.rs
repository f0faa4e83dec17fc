//! Runs a program that holds a student's code, and stops it if it does not finish.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, iter};

pub const DID_NOT_FINISH: &str = "the code did not finish, and probably has an endless loop";

/// A program writes this line to show that it is getting on. What it wrote before is forgotten, and
/// the wait begins again.
pub const PROGRESS: &str = "\x1e\n";

/// The wait is counted in naps and not by the clock, so it stretches on a machine that is busy or
/// asleep. A right answer needs a few naps at most.
const NAP: Duration = Duration::from_millis(2);
const LONG_WAIT: usize = 1_500;
const SHORT_WAIT: usize = 100;
static NAPS_TO_WAIT: AtomicUsize = AtomicUsize::new(LONG_WAIT);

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

/// The input must be short enough to wait in a pipe.
pub fn run(command: &mut Command, input: &[u8]) -> Run {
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

    let status = wait_or_stop(&mut child, &signs);
    Run {
        stdout: stdout.join().expect("it was read"),
        stderr: stderr.join().expect("it was read"),
        status,
    }
}

/// Call it once an endless loop is certain, so that the later tests do not wait it out again.
pub fn wait_less_from_now_on() {
    NAPS_TO_WAIT.store(SHORT_WAIT, Relaxed);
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
                bytes.clear();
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

fn wait_or_stop(child: &mut Child, signs: &Signs) -> Option<ExitStatus> {
    let mut naps = 0;
    while naps < NAPS_TO_WAIT.load(Relaxed) {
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
