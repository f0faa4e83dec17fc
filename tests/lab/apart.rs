//! Runs a test in a process of its own, since only a process can be stopped in an endless loop.
//!
//! That process is this test program again, asked for just the one test. Before a call it writes
//! what the call is, so that the report can name it however the process ends.

use std::env;
use std::io::{self, Write};
use std::process::{self, Command};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::guard::{self, CALL_DID_NOT_FINISH, PROGRESS, Run, Wait, last_prints};
use super::{advice, queue};

/// A student sets this to keep the test in the process that their debugger has started.
static DEBUGGING: LazyLock<bool> = LazyLock::new(|| env::var_os("LAB_DEBUG").is_some());

/// Set only for the test's own process: it announces one call in this many.
const ANNOUNCE_EVERY: &str = "LAB_ANNOUNCE_EVERY";

/// Parts standard output into the call, the student's own prints and the verdict.
const DIVIDER: char = '\x1f';
const PASSED: &str = "passed";

#[track_caller]
#[allow(clippy::print_stdout, reason = "`--show-output` shows only this")]
pub fn apart(test: impl FnOnce()) {
    if *DEBUGGING {
        return test();
    }
    if env::var_os(ANNOUNCE_EVERY).is_some() {
        test();
        end_with("", PASSED);
    }
    queue::wait_for_turn();
    let run = guard::short_then_long(run_this_test, passed);
    assert!(passed(&run), "\n{}", report(&run));
    print!("{}", prints_of_any_call(&run));
}

fn run_this_test(wait: Wait) -> Run {
    // Announcing every call is slow, so it is done only to see a failure again.
    let announce_every = match wait {
        Wait::Short => 1000,
        Wait::Long => 1,
    };
    let mut command = Command::new(env::current_exe().expect("this program"));
    command.args([&queue::test_name(), "--exact", "--nocapture"]);
    command.env(ANNOUNCE_EVERY, announce_every.to_string());
    guard::run(&mut command, b"", wait)
}

fn passed(run: &Run) -> bool {
    run.stdout.ends_with(&format!("{DIVIDER}{PASSED}"))
}

/// It is about the last call, and has only that call's prints.
fn report(run: &Run) -> String {
    let stdout = run.stdout.rsplit(PROGRESS).next().unwrap_or("");
    let stderr = run.stderr.rsplit(PROGRESS).next().unwrap_or("");
    let mut parts = stdout.split(DIVIDER);
    let call = parts.next().unwrap_or("");
    let printed = parts.next().unwrap_or("");
    let on_a_crash = run.advice_on_a_crash();
    let verdict = match (run.status, parts.next()) {
        (None, _) => CALL_DID_NOT_FINISH.to_owned(),
        (Some(_), Some(verdict)) => verdict.to_owned(),
        (Some(_), None) if on_a_crash.is_some() => "Got:      a crash\n".to_owned(),
        (Some(status), None) => format!(
            "Got:      the code ended the program ({status})\n\
             Advice:   If it calls `process::exit`, return from the function instead.\n"
        ),
    };
    let advice = on_a_crash.unwrap_or(advice::on_prints(&verdict, printed));
    format!("{call}{verdict}{advice}{}", last_prints(printed, stderr))
}

fn prints_of_any_call(run: &Run) -> String {
    let mut printed = String::new();
    for announced in run.stdout.split(PROGRESS) {
        printed += announced.split(DIVIDER).nth(1).unwrap_or("");
    }
    last_prints(&printed, &run.stderr.replace(PROGRESS, ""))
}

/// In the test's own process: says which call comes next.
pub fn announce(call: impl FnOnce() -> String) {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    static EVERY: LazyLock<usize> = LazyLock::new(|| {
        let every = env::var(ANNOUNCE_EVERY).expect("the test is run `apart`");
        every.parse().expect("a number")
    });
    if !*DEBUGGING && CALLS.fetch_add(1, Relaxed) % *EVERY == 0 {
        send(io::stderr(), PROGRESS);
        send(io::stdout(), &format!("{PROGRESS}{}{DIVIDER}", call()));
    }
}

/// Ends the test with this verdict on the call, which its own process has announced already.
pub fn end_with(call: &str, verdict: &str) -> ! {
    if *DEBUGGING {
        panic!("\n{call}{verdict}");
    }
    send(io::stdout(), &format!("{DIVIDER}{verdict}"));
    process::exit(0)
}

fn send(mut stream: impl Write, text: &str) {
    stream.write_all(text.as_bytes()).expect("it is read");
    stream.flush().expect("it is read");
}
