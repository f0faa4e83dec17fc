//! The folders that have come out of a zip.

use std::collections::hash_map::{Entry, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use crate::nearest;

/// A disk limits a whole path too. What lies deeper than this many bytes goes in the folder above.
const LONGEST_PATH: usize = 500;

pub struct Folders {
    top: PathBuf,
    /// Where each is on the disk, by the folder that it is in and its name in the zip. So two
    /// folders stay two, even if the disk takes their names for one.
    made: HashMap<(PathBuf, String), PathBuf>,
}

impl Folders {
    pub fn new(top: &Path) -> Self {
        Self {
            top: top.to_owned(),
            made: HashMap::new(),
        }
    }

    /// Where the folder with this path in the zip is. It is made if it is not there yet.
    pub fn reach(&mut self, names: &[&str]) -> io::Result<PathBuf> {
        let mut folder = self.top.clone();
        for &name in names {
            if folder.as_os_str().len() > self.top.as_os_str().len() + LONGEST_PATH {
                break;
            }
            folder = match self.made.entry((folder.clone(), name.to_owned())) {
                Entry::Occupied(made) => made.get().clone(),
                Entry::Vacant(new) => new.insert(nearest::new_folder(&folder, name)?).clone(),
            };
        }
        Ok(folder)
    }
}
