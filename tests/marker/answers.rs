//! Finds the students, and each one's two files. It only reads.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use thiserror::Error;

use crate::stop::Stop;

/// These folders of a checkout have files called `main.rs` that are no answer.
const NOT_SEARCHED: [&str; 2] = ["tests", "target"];

pub struct Class {
    /// In the order of their names, whatever the letter case.
    pub students: Vec<Student>,
    /// Whatever else the folder holds. An archive among it may be somebody's work.
    pub left_out: Vec<String>,
}

pub struct Student {
    pub name: OsString,
    folder: PathBuf,
}

/// The text of one of a student's files.
pub type Answer = Result<String, NoAnswer>;

/// Why there is nothing to mark. `file` is the name that was looked for.
#[derive(Debug, Error)]
pub enum NoAnswer {
    #[error("no {file}")]
    Missing { file: &'static str },
    #[error("more than one {file}: {}", paths.join(" and "))]
    Several {
        file: &'static str,
        paths: Vec<String>,
    },
    /// A link may lead to somebody else's work.
    #[error("{file} is a link, or no ordinary file")]
    NotAFile { file: &'static str },
    #[error("cannot read {file}: {error}")]
    Unreadable {
        file: &'static str,
        error: io::Error,
    },
}

impl Class {
    pub fn in_folder(folder: &Path) -> Result<Self, Stop> {
        if folder.join("Cargo.toml").exists() {
            return Err(Stop::OneCheckout(folder.to_owned()));
        }
        let no_class = |error| Stop::NoClass {
            folder: folder.to_owned(),
            error,
        };
        let mut students = Vec::new();
        let mut left_out = Vec::new();
        for entry in fs::read_dir(folder).map_err(no_class)? {
            let entry = entry.map_err(no_class)?;
            let name = entry.file_name();
            let folder = entry.path();
            if folder.is_dir() && !is_left_by_a_tool(&name) {
                students.push(Student { name, folder });
            } else {
                left_out.push(name.to_string_lossy().into_owned());
            }
        }
        if students.is_empty() {
            return Err(Stop::NoStudents(folder.to_owned()));
        }
        students.sort_by_key(|it| (it.name.to_string_lossy().to_lowercase(), it.name.clone()));
        left_out.sort();
        Ok(Self { students, left_out })
    }
}

impl Student {
    /// The only file of this name, in any letter case and at any depth.
    pub fn answer(&self, file: &'static str) -> Answer {
        let unreadable = |error| NoAnswer::Unreadable { file, error };
        let found = search(&self.folder, file).map_err(unreadable)?;
        let path = match &found[..] {
            [] => return Err(NoAnswer::Missing { file }),
            [path] => path,
            several => {
                let paths = several.iter().map(|path| self.within(path)).collect();
                return Err(NoAnswer::Several { file, paths });
            }
        };
        if path.is_symlink() || !path.is_file() {
            return Err(NoAnswer::NotAFile { file });
        }
        fs::read_to_string(path).map_err(unreadable)
    }

    /// The path from the student's folder.
    fn within(&self, path: &Path) -> String {
        let path = path.strip_prefix(&self.folder).unwrap_or(path);
        path.display().to_string()
    }
}

/// It follows no link.
fn search(folder: &Path, file: &str) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        if is_left_by_a_tool(&name) || NOT_SEARCHED.iter().any(|it| name.eq_ignore_ascii_case(it)) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            found.extend(search(&entry.path(), file)?);
        } else if name.eq_ignore_ascii_case(file) {
            found.push(entry.path());
        }
    }
    found.sort();
    Ok(found)
}

/// Such as `.DS_Store`, `.git` or `__MACOSX`.
fn is_left_by_a_tool(name: &OsStr) -> bool {
    name.to_string_lossy().starts_with('.') || name == "__MACOSX"
}
