//! The files that a student has handed in, and what each of them is.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::upload::Upload;
use crate::ours::Ours;
use crate::source::defines;
use crate::teacher::project::{GRID, MAIN};

/// These folders of a checkout have files called `main.rs` that are no answer.
const NOT_SEARCHED: [&str; 2] = ["tests", "target"];

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

/// How many names a message lists.
const MOST_NAMES: usize = 5;

/// A file, or a link, which the search does not follow.
pub struct HandedIn {
    pub path: PathBuf,
    /// What the student called it. A course system may have put more in front.
    pub name: String,
    /// What a note calls it: its path from the student's folder, or its name in a download.
    pub shown: String,
}

impl HandedIn {
    /// A file at the top of a download.
    pub fn upload(path: &Path) -> Self {
        let shown = name_of(path);
        let name = Upload::named(&shown).map_or(shown.clone(), |upload| upload.original);
        let path = path.to_owned();
        Self { path, name, shown }
    }

    /// Whether it is [`GRID`], or [`MAIN`], whichever is asked for.
    pub fn is(&self, file: &str) -> bool {
        is_the_file(file, &self.name, &self.code())
    }

    pub fn is_either(&self) -> bool {
        self.is(GRID) || self.is(MAIN)
    }

    pub fn is_an_answer(&self, ours: &Ours) -> bool {
        self.is_either() && !ours.is_the_starters(&self.code())
    }

    pub fn is_ordinary(&self) -> bool {
        self.path.is_file() && !self.path.is_symlink()
    }

    /// Whether it is an archive that does not yet have its [`folder_for`] beside it.
    pub fn is_packed(&self) -> bool {
        folder_for(&self.path.to_string_lossy()).is_some_and(|it| !Path::new(it).is_dir())
    }

    /// Empty for anything but a Rust file that can be read.
    fn code(&self) -> String {
        let name = self.name.to_lowercase();
        let is_rust = name.ends_with(".rs") || name.ends_with(".rs.txt");
        if !is_rust || !self.is_ordinary() {
            return String::new();
        }
        String::from_utf8_lossy(&fs::read(&self.path).unwrap_or_default()).into_owned()
    }
}

/// A file is known by its name, or by a function that it defines.
fn is_the_file(file: &str, name: &str, code: &str) -> bool {
    let function_of = |file| if file == GRID { "check_row" } else { "main" };
    let other = if file == GRID { MAIN } else { GRID };
    // A student may have given their `grid.rs` a `main`, to try it out.
    let is_the_other = name.eq_ignore_ascii_case(other) && defines(code, function_of(other));
    name.eq_ignore_ascii_case(file) || (defines(code, function_of(file)) && !is_the_other)
}

/// All the files in these places, at any depth, in order.
pub fn search(places: &[PathBuf]) -> io::Result<Vec<HandedIn>> {
    let mut found = Vec::new();
    for place in places {
        if place.is_dir() {
            search_folder(place, place, &mut found)?;
        } else {
            found.push(HandedIn::upload(place));
        }
    }
    found.sort_by_key(|it| it.shown.clone());
    Ok(found)
}

fn search_folder(top: &Path, folder: &Path, found: &mut Vec<HandedIn>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = name_of(&path);
        if is_left_by_a_tool(&name) || NOT_SEARCHED.contains(&name.to_lowercase().as_str()) {
            continue;
        }
        if path.is_dir() && !path.is_symlink() {
            search_folder(top, &path, found)?;
        } else {
            let shown = path.strip_prefix(top).unwrap_or(&path);
            let shown = shown.display().to_string();
            found.push(HandedIn { path, name, shown });
        }
    }
    Ok(())
}

pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// What a note calls each.
pub fn shown<'a>(files: impl IntoIterator<Item = &'a HandedIn>) -> Vec<String> {
    files.into_iter().map(|it| it.shown.clone()).collect()
}

/// Such as `.DS_Store`, `.git` or `__MACOSX`.
pub fn is_left_by_a_tool(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Where to unpack it: `lab1` for `lab1.zip` or `lab1.tar.gz`. `None` if it is no archive.
pub fn folder_for(archive: &str) -> Option<&str> {
    let (stem, extension) = archive.rsplit_once('.')?;
    let is_archive = ARCHIVES.iter().any(|it| extension.eq_ignore_ascii_case(it));
    is_archive.then(|| folder_for(stem).unwrap_or(stem))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_known_by_its_name_or_by_what_it_defines() {
        let grid = "pub fn check_row() {}";
        let main = "fn main() { check_row(); }";
        let both = "pub fn check_row() {} fn main() {}";
        for (name, code, expected) in [
            ("grid.rs", "", &[GRID][..]),
            ("MAIN.RS", "", &[MAIN]),
            ("LuzLopez_grid.rs", grid, &[GRID]),
            ("grid (1).rs", grid, &[GRID]),
            ("main_fixed.rs", main, &[MAIN]),
            ("grid-1.rs", "", &[]),
            ("grid_view.rs", "fn view() {}", &[]),
            ("grid.rs", both, &[GRID]),
            ("main.rs", both, &[MAIN]),
            ("lab.rs", both, &[GRID, MAIN]),
            ("grid.rs", main, &[GRID, MAIN]),
        ] {
            let mut files = vec![GRID, MAIN];
            files.retain(|file| is_the_file(file, name, code));
            assert_eq!(files, expected, "{name} with {code:?}");
        }
    }

    #[test]
    fn an_archive_goes_into_a_folder_of_its_name() {
        for (name, folder) in [
            ("lab1.zip", Some("lab1")),
            ("week 3/Lab.v2.ZIP", Some("week 3/Lab.v2")),
            ("lee_1005_507_lab.tar.gz", Some("lee_1005_507_lab")),
            ("grid.rs", None),
            ("zip", None),
        ] {
            assert_eq!(folder_for(name), folder);
        }
    }

    #[test]
    fn a_long_list_is_cut_short() {
        let names = ["a", "b", "c", "d", "e", "f", "g"].map(str::to_owned);
        assert_eq!(list_a_few(&[]), "nothing");
        assert_eq!(list_a_few(&names[..5]), "a, b, c, d, e");
        assert_eq!(list_a_few(&names), "a, b, c, d, e and 2 more");
    }
}
