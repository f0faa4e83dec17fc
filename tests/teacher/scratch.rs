//! A folder to work in for a while.

use std::fs;
use std::path::{Path, PathBuf};

/// It is removed, with all that it holds, when it is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}

impl AsRef<Path> for Scratch {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // What is left only takes room, and `cargo clean` removes it.
        let _ = fs::remove_dir_all(&self.0);
    }
}
