//! The time that a student's file gets, and each archive too.

use std::io;
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// For all the builds and tests of one file. The tests stop an endless loop themselves, so this is
/// for code that gets on, but very slowly.
pub const LIMIT: Duration = Duration::from_secs(300);
const NAP: Duration = Duration::from_millis(5);

/// When the time is up.
#[derive(Clone, Copy)]
pub struct Deadline(Instant);

impl Deadline {
    pub fn from_now() -> Self {
        Self(Instant::now() + LIMIT)
    }

    #[cfg(test)]
    pub fn passed() -> Self {
        Self(Instant::now())
    }

    pub fn time_left(self) -> Duration {
        self.0.saturating_duration_since(Instant::now())
    }

    /// `None` if it had to be stopped.
    pub fn wait_or_stop(self, mut child: Child) -> io::Result<Option<ExitStatus>> {
        while !self.time_left().is_zero() {
            if let Some(status) = child.try_wait()? {
                return Ok(Some(status));
            }
            thread::sleep(NAP);
        }
        child.kill()?;
        child.wait()?;
        Ok(None)
    }
}
