//! Unpacks one archive, whole or not at all.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::closed::{Closed, NotOpened};
use super::names::{has_ending, name_of};
use super::tar::Tar;
use super::zip::{NoUnzip, Unzip};
use crate::deadline::Deadline;
use crate::litter::{SIGN_OF_MOODLE, is_litter};
use crate::teacher::scratch::Scratch;

/// In the scratch folder. An archive is unpacked into it.
pub const CONTENTS: &str = "contents";

pub struct Unpacker {
    run: PathBuf,
    /// Each archive gets a new scratch folder, so that nothing left of one can pass for another's.
    begun: usize,
    /// It is built at the first zip.
    unzip: Option<Unzip>,
}

impl Unpacker {
    pub fn new(run: &Path) -> Self {
        Self {
            run: run.to_owned(),
            begun: 0,
            unzip: None,
        }
    }

    /// Makes `folder`, which must lie in the run's folder. If that is the archive's own path, the
    /// folder takes its place.
    pub fn unpack(&mut self, archive: &Path, folder: &Path) -> Result<(), NotOpened> {
        let metadata = fs::symlink_metadata(archive)?;
        if !metadata.is_file() {
            return Err(Closed::NotAFile.into());
        }
        if metadata.len() == 0 {
            return Err(Closed::Empty.into());
        }

        let scratch = self.new_scratch_folder()?;
        let contents = scratch.join(CONTENTS);
        if has_ending(archive, &["zip"]) {
            let unzip = self.unzip()?;
            unzip.unpack(archive, &contents, Deadline::from_now())?;
        } else {
            let tar = Tar::for_archive(archive)?;
            tar.unpack(archive, &scratch, Deadline::from_now())?;
        }
        if is_empty(&contents)? {
            return Err(Closed::Empty.into());
        }

        if folder == archive {
            fs::remove_file(archive)?;
        }
        fs::create_dir_all(folder.parent().unwrap_or(&self.run))?;
        fs::rename(contents, folder)?;
        Ok(())
    }

    fn unzip(&mut self) -> Result<&Unzip, NoUnzip> {
        let unzip = match self.unzip.take() {
            Some(built) => built,
            None => Unzip::build()?,
        };
        Ok(self.unzip.insert(unzip))
    }

    fn new_scratch_folder(&mut self) -> io::Result<Scratch> {
        self.begun += 1;
        let scratch = Scratch::at(self.run.join(format!("unpacking-{}", self.begun)));
        fs::create_dir_all(scratch.join(CONTENTS))?;
        Ok(scratch)
    }
}

/// Whether it has nothing but folders and litter. A folder with Moodle's name is a student.
fn is_empty(folder: &Path) -> io::Result<bool> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = name_of(&entry.path());
        if is_litter(&name) {
            continue;
        }
        let is_a_plain_folder = entry.file_type()?.is_dir() && !name.contains(SIGN_OF_MOODLE);
        if !is_a_plain_folder || !is_empty(&entry.path())? {
            return Ok(false);
        }
    }
    Ok(true)
}
