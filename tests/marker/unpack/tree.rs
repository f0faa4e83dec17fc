//! Walks through the answers, and into each archive on the way.

use std::fs::{self, FileType};
use std::io;
use std::path::{Path, PathBuf};

use super::archive::Unpacker;
use super::closed::{Closed, NotOpened};
use super::names::{is_archive, is_searched, name_of};
use super::zip::NoUnzip;

/// In the run's folder. What an archive holds goes here, under the path that it has in the answers.
pub const ARCHIVES: &str = "archives";

/// How many archives may lie one inside another. A zip can even hold itself.
pub const MOST_DEPTH: usize = 3;

/// Something in the answers.
pub struct Entry {
    /// Where to read it. For an archive that is open, this is a folder with the archive's name.
    pub path: PathBuf,
    /// Its place in [`ARCHIVES`], whether or not it is there. These are laid out as the answers are.
    pub copy: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    /// Or a link.
    File,
    /// Or an archive that is open.
    Folder(Vec<Entry>),
    /// An archive or a folder that may hold anything.
    Closed(Closed),
    /// Such as `.git` or `target`.
    NotSearched,
}

impl Entry {
    fn new(path: &Path, copy: &Path, kind: Kind) -> Self {
        Self {
            path: path.to_owned(),
            copy: copy.to_owned(),
            kind,
        }
    }

    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// There are none unless it is a folder.
    pub fn entries(&self) -> &[Entry] {
        match &self.kind {
            Kind::Folder(entries) => entries,
            _ => &[],
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder(_))
    }

    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.kind, Kind::Closed(_))
    }
}

/// `answers` is the whole path of a folder or an archive, and `run` is the run's own folder.
pub fn read_answers(answers: &Path, run: &Path) -> Result<Entry, NotOpened> {
    let mut walk = Walk {
        answers,
        unpacker: Unpacker::new(run),
    };
    let archives = run.join(ARCHIVES);
    if answers.is_dir() {
        walk.folder(answers, &archives, 0)
    } else if is_archive(answers) {
        let name = answers.file_name().unwrap_or_default();
        walk.archive(answers, &archives.join(name), 0)
    } else {
        Err(Closed::NotAnArchive.into())
    }
}

/// In each method, `copy` is the place of `path` in [`ARCHIVES`], and `depth` is how many archives
/// it lies in. Inside an archive, `copy` is `path` itself.
struct Walk<'a> {
    answers: &'a Path,
    unpacker: Unpacker,
}

impl Walk<'_> {
    fn folder(&mut self, path: &Path, copy: &Path, depth: usize) -> Result<Entry, NotOpened> {
        let listed = list(path).map_err(|error| Closed::Folder(error.to_string()))?;
        let mut entries = Vec::new();
        for (path, file_type) in listed {
            let copy = copy.join(path.file_name().unwrap_or_default());
            entries.push(self.entry(&path, file_type, &copy, depth)?);
        }
        Ok(Entry::new(path, copy, Kind::Folder(entries)))
    }

    fn entry(
        &mut self,
        path: &Path,
        file_type: FileType,
        copy: &Path,
        depth: usize,
    ) -> Result<Entry, NoUnzip> {
        if !is_searched(&name_of(path)) {
            return Ok(Entry::new(path, copy, Kind::NotSearched));
        }
        // The grader may have put a class together from links to folders.
        let is_a_students_folder = path.parent() == Some(self.answers) && path.is_dir();
        let opened = if file_type.is_dir() || is_a_students_folder {
            self.folder(path, copy, depth)
        } else if is_archive(path) {
            self.archive(path, copy, depth)
        } else {
            return Ok(Entry::new(path, copy, Kind::File));
        };
        match opened {
            Ok(entry) => Ok(entry),
            Err(NotOpened::Closed(cause)) => Ok(Entry::new(path, copy, Kind::Closed(cause))),
            Err(NotOpened::NoUnzip(no_unzip)) => Err(no_unzip),
        }
    }

    fn archive(&mut self, path: &Path, copy: &Path, depth: usize) -> Result<Entry, NotOpened> {
        if depth == MOST_DEPTH {
            return Err(Closed::TooDeep.into());
        }
        self.unpacker.unpack(path, copy)?;
        self.folder(copy, copy, depth + 1)
    }
}

fn list(folder: &Path) -> io::Result<Vec<(PathBuf, FileType)>> {
    let mut listed = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        // This fails for a folder that may be listed but not entered.
        let file_type = fs::symlink_metadata(&path)?.file_type();
        listed.push((path, file_type));
    }
    // Each system lists in an order of its own.
    listed.sort_by_key(|(path, _)| path.clone());
    Ok(listed)
}
