//! Builds and runs our own `unzip`. The systems' programs each garble or refuse some names.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use thiserror::Error;

use super::closed::Closed;
use super::exit_code;
use crate::deadline::Deadline;
use crate::teacher::cargo;
use crate::teacher::command::tell;

/// The name of the example, and of the feature that it needs.
const UNZIP: &str = "unzip";

#[derive(Debug, Error)]
#[error(
    "cannot build the program that reads zips, so nobody was marked. Cargo said:\n{0}\n\
     Its packages must be downloaded once. Run `cargo fetch` while online, and mark again."
)]
pub struct NoUnzip(String);

pub struct Unzip {
    program: PathBuf,
}

impl Unzip {
    pub fn build() -> Result<Self, NoUnzip> {
        tell("Building the program that reads zips...");
        let output = cargo::command()
            .args(["build", "--quiet", "--example", UNZIP, "--features", UNZIP])
            .arg("--message-format=json-render-diagnostics")
            .arg("--manifest-path")
            .arg(cargo::project_folder().join("Cargo.toml"))
            .output()
            .map_err(|error| NoUnzip(error.to_string()))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        match cargo::path_in(&String::from_utf8_lossy(&output.stdout), "executable") {
            Some(program) if output.status.success() => Ok(Self { program }),
            _ => Err(NoUnzip(errors.trim_end().to_owned())),
        }
    }

    pub fn unpack(&self, zip: &Path, folder: &Path, deadline: Deadline) -> Result<(), Closed> {
        // A pipe and not a log, which a full disk would lose. It says too little to fill one.
        let mut child = Command::new(&self.program)
            .args([zip, folder])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let pipe = child.stderr.take();
        let status = deadline.wait_or_stop(child)?.ok_or(Closed::OutOfTime)?;
        let said = pipe.map(io::read_to_string).transpose()?;
        let words = said.unwrap_or_default().trim_end().to_owned();
        match status.code().and_then(|code| u8::try_from(code).ok()) {
            Some(0) => Ok(()),
            Some(exit_code::LOCKED) => Err(Closed::Locked),
            Some(exit_code::DISK) => Err(Closed::Disk(words)),
            Some(exit_code::REFUSED) => Err(Closed::ByUnzip(words)),
            _ => Err(Closed::BrokeDown(status.to_string())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_is_out_of_time_or_breaks_down_shows_no_damage() {
        // This test program stands in for it, and knows no such flag.
        let program = std::env::current_exe().expect("a path");
        let unzip = Unzip { program };
        let flag = Path::new("--no-such-flag");
        let no_time = unzip.unpack(flag, flag, Deadline::passed());
        assert_eq!(no_time, Err(Closed::OutOfTime));
        let no_verdict = unzip.unpack(flag, flag, Deadline::from_now());
        assert!(matches!(no_verdict, Err(Closed::BrokeDown(_))));
    }
}
