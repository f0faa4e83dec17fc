//! The files that a student has handed in, and what their names say.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::teacher::project::{GRID, MAIN};

/// These folders of a checkout have files called `main.rs` that are no answer.
const NOT_SEARCHED: [&str; 2] = ["tests", "target"];

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

/// How many names a message lists.
const MOST_NAMES: usize = 5;

/// A file, or a link or a folder that the search does not enter.
pub struct HandedIn {
    pub path: PathBuf,
    /// What the student called it. A course system may have put more in front.
    pub name: String,
    /// What a note calls it: its path from the student's folder, or its name in a download.
    pub shown: String,
}

impl HandedIn {
    /// Whether it is this file, in any letter case, and perhaps as an upload, a browser or Notepad
    /// has renamed it: `grid-1.rs`, `grid (1).rs` or `grid.rs.txt`.
    pub fn is(&self, file: &str) -> bool {
        let name = self.name.to_lowercase();
        let name = name.strip_suffix(".txt").unwrap_or(&name);
        let Some(rest) = name.strip_prefix(file.trim_end_matches(".rs")) else {
            return false;
        };
        match rest.split_once(".rs") {
            Some((before, after)) => may_number_a_copy(before) && may_number_a_copy(after),
            None => false,
        }
    }

    pub fn is_an_answer(&self) -> bool {
        self.is(GRID) || self.is(MAIN)
    }
}

/// True for nothing, `-1` and ` (2)`, but not for `2` or `_view`.
fn may_number_a_copy(text: &str) -> bool {
    let is_allowed = |ch: char| ch.is_ascii_digit() || " -()".contains(ch);
    text.chars().all(is_allowed) && !text.starts_with(|ch: char| ch.is_ascii_digit())
}

/// All that a student's folder holds, at any depth. It follows no link.
pub fn search(top: &Path) -> io::Result<Vec<HandedIn>> {
    let mut found = Vec::new();
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let path = entry.path();
            if is_left_by_a_tool(&name) {
                continue;
            }
            let is_searched = !NOT_SEARCHED.iter().any(|it| name.eq_ignore_ascii_case(it));
            if is_searched && entry.file_type()?.is_dir() {
                folders.push(path);
            } else {
                let name = name.to_string_lossy().into_owned();
                let shown = path.strip_prefix(top).unwrap_or(&path);
                let shown = shown.display().to_string();
                found.push(HandedIn { path, name, shown });
            }
        }
    }
    Ok(found)
}

/// Such as `.DS_Store`, `.git` or `__MACOSX`.
pub fn is_left_by_a_tool(name: &OsStr) -> bool {
    name.to_string_lossy().starts_with('.') || name == "__MACOSX"
}

pub fn is_archive(name: &str) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    ARCHIVES.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// For a message: the first few names, and how many more there are.
pub fn list_a_few(names: &[String]) -> String {
    if names.is_empty() {
        "nothing".to_owned()
    } else if names.len() <= MOST_NAMES {
        names.join(", ")
    } else {
        let more = names.len() - MOST_NAMES;
        format!("{} and {more} more", names[..MOST_NAMES].join(", "))
    }
}
