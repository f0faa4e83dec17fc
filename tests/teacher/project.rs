//! The files of this project, read into memory to be changed and written somewhere else.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::cargo;
use super::trouble::{Trouble, at};

pub const GRID: &str = "grid.rs";
pub const MAIN: &str = "main.rs";

/// A function that only the lab's [`GRID`] has.
pub const SIGN_OF_GRID: &str = "check_row";
/// The same for [`MAIN`]. Every program has a `main`, and our practice loop has a `play_game`.
pub const SIGN_OF_MAIN: &str = "judge";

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

pub const LOCK_FILE: &str = "Cargo.lock";

/// The folder of [`GRID`] and [`MAIN`] as students get them.
const BLANKS: &str = "tests/starter/blank";

const COPIED: [&str; 4] = ["Cargo.toml", "README.md", "src", "tests"];

const STAND_ALONE: &str = "
# This project stands alone, even in the folder of another Cargo workspace.
[workspace]
";

#[derive(Default)]
pub struct Project {
    /// The bytes of each file, by its path from the top of the project.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// What else was in its folders.
    pub left_out: BTreeSet<PathBuf>,
}

impl Project {
    /// The one that `cargo run` was started in, made ready to build anywhere.
    pub fn read() -> Result<Self, Trouble> {
        let mut project = Self::default();
        for name in COPIED {
            project.add(&cargo::project_folder(), Path::new(name))?;
        }
        // By name too, so that it is an error if one is missing.
        for file in [GRID, MAIN] {
            project.add(&cargo::project_folder(), &blank(file))?;
        }
        // A member of a workspace has no lock file of its own.
        project.add(&cargo::folder("workspace_root")?, Path::new(LOCK_FILE))?;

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

    /// It fails rather than replace a file.
    pub fn write_to(&self, folder: &Path) -> Result<(), Trouble> {
        for (path, bytes) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(at(&path))?;
            let mut file = File::create_new(&path).map_err(at(&path))?;
            file.write_all(bytes).map_err(at(&path))?;
        }
        Ok(())
    }

    /// Adds the file at this path from `top`, or all the files of the folder.
    fn add(&mut self, top: &Path, path: &Path) -> Result<(), Trouble> {
        let source = top.join(path);
        if source.is_dir() {
            for entry in fs::read_dir(&source).map_err(at(&source))? {
                let name = entry.map_err(at(&source))?.file_name();
                // Editors leave hidden files, and links that lead nowhere.
                let is_hidden = name.to_string_lossy().starts_with('.') && name != ".gitattributes";
                if is_hidden || !source.join(&name).exists() {
                    self.left_out.insert(path.join(name));
                } else {
                    self.add(top, &path.join(name))?;
                }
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

/// The path of the starter's [`GRID`] or [`MAIN`] in our project.
pub fn blank(file: &str) -> PathBuf {
    Path::new(BLANKS).join(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_never_replaces_a_file() {
        let folder = std::env::temp_dir().join(format!("tic-tac-toe-{}", std::process::id()));
        let mut project = Project::default();
        project.set_text("notes.md", "first".to_owned());
        project.write_to(&folder).expect("a new file");
        project.set_text("notes.md", "second".to_owned());
        let second = project.write_to(&folder);

        let text = fs::read_to_string(folder.join("notes.md")).expect("the file");
        fs::remove_dir_all(&folder).expect("its own folder");
        assert!(second.is_err());
        assert_eq!(text, "first");
    }
}
