//! Unpacks one archive, whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::closed::Closed;
use super::names::has_ending;
use super::programs::{CONTENTS, PACKED, Program};
use super::tidy::{count_files, tidy};
use crate::deadline::Deadline;
use crate::scratch::Scratch;

pub struct Unpacker {
    run: PathBuf,
    /// Each archive gets a new scratch folder, so that nothing left of one can pass for another's.
    begun: usize,
}

impl Unpacker {
    pub fn new(run: &Path) -> Self {
        Self {
            run: run.to_owned(),
            begun: 0,
        }
    }

    /// Makes `folder`, which must lie in the run's folder. If that is the archive's own path, the
    /// folder takes its place.
    pub fn unpack(&mut self, archive: &Path, folder: &Path) -> Result<(), Closed> {
        let metadata = fs::symlink_metadata(archive)?;
        if !metadata.is_file() {
            return Err(Closed::NotAFile);
        }
        if metadata.len() == 0 {
            return Err(Closed::Empty);
        }
        let program = Program::for_archive(archive)?;

        let scratch = self.new_scratch_folder()?;
        unpack_in(scratch.path(), archive, program)?;
        if folder == archive {
            fs::remove_file(archive)?;
        }
        fs::create_dir_all(folder.parent().unwrap_or(&self.run))?;
        fs::rename(scratch.join(CONTENTS), folder)?;
        Ok(())
    }

    fn new_scratch_folder(&mut self) -> io::Result<Scratch> {
        self.begun += 1;
        let scratch = Scratch::at(self.run.join(format!("unpacking-{}", self.begun)));
        fs::create_dir_all(scratch.join(CONTENTS))?;
        Ok(scratch)
    }
}

/// Fills [`CONTENTS`] in the scratch folder.
fn unpack_in(scratch: &Path, archive: &Path, program: Program) -> Result<(), Closed> {
    let deadline = Deadline::from_now();
    // Not `fs::copy`, which would make the copy of a read-only file hard to remove.
    io::copy(
        &mut File::open(archive)?,
        &mut File::create(scratch.join(PACKED))?,
    )?;
    let contents = scratch.join(CONTENTS);
    let extracted = program.extract(scratch, deadline);
    // After a failure too, or what came out could not be removed.
    let tidied = tidy(&contents);
    extracted?;
    tidied?;

    let came_out = count_files(&contents)?;
    if came_out == 0 {
        return Err(Closed::Empty);
    }
    // In a tar, a path's later entry is meant to replace the earlier. A zip has no such rule.
    if has_ending(archive, &["zip"]) {
        let listed = program.count_listed(scratch, deadline)?;
        if came_out < listed {
            return Err(Closed::LacksFiles { came_out, listed });
        }
    }
    Ok(())
}
