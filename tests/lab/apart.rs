//! Runs a test in a process of its own, since only a process can be stopped in an endless loop.
//!
//! That process is this test program again, asked for just the one test. Before a call it writes
//! what the call is, so that the report can name it however the process ends.

use std::env;
use std::io::{self, Write};
use std::process::{self, Command};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::guard::{self, DID_NOT_FINISH, PROGRESS, Run, last_lines};
use super::queue;

/// Set only for the test's own process: it announces one call in this many.
const ANNOUNCE_EVERY: &str = "LAB_ANNOUNCE_EVERY";

/// Parts standard output into the call, the student's own prints and the verdict.
const DIVIDER: char = '\x1f';
const PASSED: &str = "passed";

#[track_caller]
pub fn apart(test: impl FnOnce()) {
    if env::var_os(ANNOUNCE_EVERY).is_some() {
        test();
        end_with(PASSED);
    }
    queue::wait_for_turn();
    // Announcing every call is slow, so it is done only to see a failure again.
    if passed(&run_this_test(1000)) {
        return;
    }
    let run = run_this_test(1);
    if run.status.is_none() {
        guard::wait_less_from_now_on();
    }
    assert!(passed(&run), "\n{}", report(&run));
}

fn run_this_test(announce_every: usize) -> Run {
    let mut command = Command::new(env::current_exe().expect("this program"));
    command.args([&queue::test_name(), "--exact", "--nocapture"]);
    command.env(ANNOUNCE_EVERY, announce_every.to_string());
    guard::run(&mut command, b"")
}

fn passed(run: &Run) -> bool {
    run.stdout.ends_with(&format!("{DIVIDER}{PASSED}"))
}

fn report(run: &Run) -> String {
    let mut parts = run.stdout.split(DIVIDER);
    let call = parts.next().unwrap_or("");
    let printed = last_lines("Printed:", parts.next().unwrap_or(""));
    let stderr = last_lines("Stderr:", &run.stderr);
    let verdict = match (run.status, parts.next()) {
        (None, _) => format!("Got:      {DID_NOT_FINISH}\n"),
        (Some(_), Some(verdict)) => verdict.to_owned(),
        (Some(status), None) => format!("Got:      the code ended the program ({status})\n"),
    };
    format!("{call}{verdict}{printed}{stderr}")
}

/// In the test's own process: says which call comes next.
pub fn announce(call: impl FnOnce() -> String) {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    static EVERY: LazyLock<usize> = LazyLock::new(|| {
        let every = env::var(ANNOUNCE_EVERY).expect("the test is run `apart`");
        every.parse().expect("a number")
    });
    if CALLS.fetch_add(1, Relaxed) % *EVERY == 0 {
        send(io::stderr(), PROGRESS);
        send(io::stdout(), &format!("{PROGRESS}{}{DIVIDER}", call()));
    }
}

/// In the test's own process: ends it with this verdict on the last call.
pub fn end_with(verdict: &str) -> ! {
    send(io::stdout(), &format!("{DIVIDER}{verdict}"));
    process::exit(0)
}

fn send(mut stream: impl Write, text: &str) {
    stream.write_all(text.as_bytes()).expect("it is read");
    stream.flush().expect("it is read");
}
