//! Runs Cargo or a test program, for a limited time.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::stop::{Stop, at};

/// The tests stop an endless loop themselves. This is for code that gets on, but very slowly.
const LIMIT: Duration = Duration::from_secs(300);
const NAP: Duration = Duration::from_millis(5);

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
pub fn run(command: &mut Command, log: &Path) -> Result<Finished, Stop> {
    let stdout = File::create(log).map_err(at(log))?;
    let stderr = stdout.try_clone().map_err(at(log))?;
    command.stdin(Stdio::null()).stdout(stdout).stderr(stderr);
    let status = command.spawn().and_then(wait_or_stop);
    let status = status.map_err(|error| Stop::CannotRun {
        program: command.get_program().into(),
        error,
    })?;
    let ending = match status {
        Some(status) if status.success() => Ending::Success,
        Some(status) if status.code() == Some(FAILED) => Ending::Failure,
        Some(status) => Ending::CutShort(format!("was stopped ({status})")),
        None => Ending::CutShort(format!("took more than {} seconds", LIMIT.as_secs())),
    };
    let output = String::from_utf8_lossy(&fs::read(log).map_err(at(log))?).into_owned();
    Ok(Finished { ending, output })
}

/// `None` if it had to be stopped.
fn wait_or_stop(mut child: Child) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < LIMIT {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(NAP);
    }
    child.kill()?;
    child.wait()?;
    Ok(None)
}
