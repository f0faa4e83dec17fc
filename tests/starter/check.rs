//! Proves that the starter builds. The blanks are kept apart from the answer, so they can fall behind.

use std::{fs, process};

use crate::Stop;
use crate::teacher::cargo;
use crate::teacher::project::{LOCK_FILE, Project};
use crate::teacher::scratch::Scratch;
use crate::teacher::trouble::{at, cannot_run};

/// Gives the lock file as Cargo leaves it, without the packages that only teachers need.
pub fn check_that_it_builds(starter: &Project) -> Result<String, Stop> {
    // All is built anew, since Cargo could take an earlier build for this one.
    let name = format!("starter-{}", process::id());
    let scratch = Scratch::at(cargo::folder("target_directory")?.join(name));
    let copy = scratch.join("copy");
    starter.write_to(&copy)?;

    let mut cargo = cargo::for_a_copy(&["check", "--all-targets"], &scratch.join("build"));
    let output = cargo
        .current_dir(&copy)
        .output()
        .map_err(cannot_run(&cargo))?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(Stop::DoesNotBuild(errors.trim_end().to_owned()));
    }
    let lock_file = copy.join(LOCK_FILE);
    Ok(fs::read_to_string(&lock_file).map_err(at(&lock_file))?)
}
