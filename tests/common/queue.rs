//! Makes the tests of one program run one at a time, in the order of their names.
//!
//! Failures are reported as they come, so this puts them in order. It also keeps several tests from
//! waiting out the same endless loop side by side.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// Time for a test that started just before this one to join the queue.
const PAUSE: Duration = Duration::from_millis(20);

static WAITING: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
static RUNNING: Mutex<()> = Mutex::new(());

thread_local! {
    /// Each test has a thread of its own, which holds this until its result has been reported.
    static TURN: MutexGuard<'static, ()> = queue_up();
}

/// Only a test's first call waits.
pub fn wait_for_turn() {
    TURN.with(|_| ());
}

/// The name of the test that is running on this thread.
pub fn test_name() -> String {
    thread::current().name().expect("a test").to_owned()
}

fn queue_up() -> MutexGuard<'static, ()> {
    let name = test_name();
    WAITING.lock().expect("the queue").insert(name.clone());
    loop {
        thread::sleep(PAUSE);
        let turn = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut waiting = WAITING.lock().expect("the queue");
        if waiting.first() == Some(&name) {
            waiting.pop_first();
            return turn;
        }
    }
}
