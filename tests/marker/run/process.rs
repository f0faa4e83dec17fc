//! Runs Cargo or a test program, for a limited time.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::teacher::trouble::{Trouble, at, cannot_run};

/// For all the builds and tests of one file. The tests stop an endless loop themselves, so this is
/// for code that gets on, but very slowly.
const LIMIT: Duration = Duration::from_secs(300);
/// Nothing starts this near the end. A test needs time to stop a game that loops, or the game would
/// outlive it.
const MARGIN: Duration = Duration::from_secs(10);
const NAP: Duration = Duration::from_millis(5);

/// The exit code of Cargo when a build fails, and of a test program when a test does.
const FAILED: i32 = 101;

/// When a file's time is up.
#[derive(Clone, Copy)]
pub struct Deadline(Instant);

impl Deadline {
    pub fn from_now() -> Self {
        Self(Instant::now() + LIMIT)
    }

    fn time_left(self) -> Duration {
        self.0.saturating_duration_since(Instant::now())
    }
}

pub struct Finished {
    pub ending: Ending,
    /// Both streams.
    pub output: String,
}

pub enum Ending {
    Success,
    Failure,
    /// It gave no verdict, and this says why.
    CutShort(String),
}

/// The output passes through the `log` file, since a pipe that nobody reads would fill.
pub fn run(command: &mut Command, log: &Path, deadline: Deadline) -> Result<Finished, Trouble> {
    let stdout = File::create(log).map_err(at(log))?;
    let stderr = stdout.try_clone().map_err(at(log))?;
    command.stdin(Stdio::null()).stdout(stdout).stderr(stderr);
    let mut status = None;
    if deadline.time_left() > MARGIN {
        let child = command.spawn().map_err(cannot_run(command))?;
        status = wait_or_stop(child, deadline).map_err(cannot_run(command))?;
    }
    let ending = match status {
        Some(status) if status.success() => Ending::Success,
        Some(status) if status.code() == Some(FAILED) => Ending::Failure,
        Some(status) => Ending::CutShort(format!("was stopped ({status})")),
        None => Ending::CutShort(format!(
            "ran out of time, after the {} seconds that a file gets",
            LIMIT.as_secs()
        )),
    };
    let output = String::from_utf8_lossy(&fs::read(log).map_err(at(log))?).into_owned();
    Ok(Finished { ending, output })
}

/// `None` if it had to be stopped.
fn wait_or_stop(mut child: Child, deadline: Deadline) -> io::Result<Option<ExitStatus>> {
    while !deadline.time_left().is_zero() {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(NAP);
    }
    child.kill()?;
    child.wait()?;
    Ok(None)
}
