//! Runs Cargo or a test program, for a limited time.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::deadline::{Deadline, LIMIT};
use crate::teacher::trouble::{Trouble, at, cannot_run};

/// Nothing starts this near the end. A test needs time to stop a game that loops, or the game would
/// outlive it.
const MARGIN: Duration = Duration::from_secs(10);

/// The exit code of Cargo when a build fails, and of a test program when a test does.
const FAILED: i32 = 101;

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
        status = deadline.wait_or_stop(child).map_err(cannot_run(command))?;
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
