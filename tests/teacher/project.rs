//! The files of this project, read into memory to be changed and written somewhere else.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::cargo;
use super::trouble::{Trouble, at};

pub const GRID: &str = "grid.rs";
pub const MAIN: &str = "main.rs";

/// The handout's seven, which are in [`GRID`].
pub const FUNCTIONS: [&str; 7] = [
    "reset_grid",
    "check_row",
    "check_column",
    "check_diagonal",
    "place_entry",
    "playable",
    "print_grid",
];

const COPIED: [&str; 4] = ["Cargo.toml", "README.md", "src", "tests"];

const STAND_ALONE: &str = "
# This project stands alone, even in the folder of another Cargo workspace.
[workspace]
";

#[derive(Clone)]
pub struct Project {
    /// The bytes of each file, by its path from the top of the project.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Project {
    /// The one that `cargo run` was started in, made ready to build anywhere.
    pub fn read() -> Result<Self, Trouble> {
        let mut project = Self {
            files: BTreeMap::new(),
        };
        for name in COPIED {
            project.add(&cargo::project_folder(), Path::new(name))?;
        }
        // A member of a workspace has no lock file of its own.
        project.add(&cargo::folder("workspace_root")?, Path::new("Cargo.lock"))?;

        let manifest = project.text("Cargo.toml");
        if !manifest.contains("[workspace") {
            project.set_text("Cargo.toml", manifest + STAND_ALONE);
        }
        Ok(project)
    }

    /// With LF for its line ends. It is empty if there is no such file.
    pub fn text(&self, path: impl AsRef<Path>) -> String {
        match self.files.get(path.as_ref()) {
            Some(bytes) => String::from_utf8_lossy(bytes).replace("\r\n", "\n"),
            None => String::new(),
        }
    }

    pub fn set_text(&mut self, path: impl Into<PathBuf>, text: String) {
        self.files.insert(path.into(), text.into_bytes());
    }

    pub fn write_to(&self, folder: &Path) -> Result<(), Trouble> {
        for (path, bytes) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(at(&path))?;
            fs::write(&path, bytes).map_err(at(&path))?;
        }
        Ok(())
    }

    /// Adds the file at this path from `top`, or all the files of the folder.
    fn add(&mut self, top: &Path, path: &Path) -> Result<(), Trouble> {
        let source = top.join(path);
        if source.is_dir() {
            for entry in fs::read_dir(&source).map_err(at(&source))? {
                let name = entry.map_err(at(&source))?.file_name();
                self.add(top, &path.join(name))?;
            }
        } else {
            let bytes = fs::read(&source).map_err(at(&source))?;
            self.files.insert(path.to_owned(), bytes);
        }
        Ok(())
    }
}

/// The path of [`GRID`] or [`MAIN`] in a project.
pub fn in_src(file: &str) -> PathBuf {
    Path::new("src").join(file)
}
