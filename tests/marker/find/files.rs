//! The files that a student has handed in, and what each of them is.

use std::fs;
use std::path::{Path, PathBuf};

use super::upload::Upload;
use crate::source::defines;
use crate::teacher::project::{GRID, MAIN, SIGN_OF_GRID, SIGN_OF_MAIN};
use crate::unpack::{Closed, Entry, Kind, is_archive, name_of};

/// No larger file is opened. An answer is a few thousand bytes, and a video could fill the memory.
pub const MOST_BYTES: u64 = 1_000_000;

/// How many names a message lists.
const MOST_NAMES: usize = 5;

/// All that is in a student's places, in order.
#[derive(Default)]
pub struct Found {
    pub files: Vec<HandedIn>,
    pub unopened: Vec<Unopened>,
}

/// An archive or a folder that may hold the real work.
pub struct Unopened {
    /// What a note calls it.
    pub shown: String,
    pub cause: Closed,
}

/// A file, or a link, which the search does not follow.
pub struct HandedIn {
    pub path: PathBuf,
    /// What the student called it. A course system may have put more in front.
    pub name: String,
    /// What a note calls it: its path from the student's folder, or from the top of a download.
    pub shown: String,
    /// Empty for anything but a Rust file that can be read.
    pub code: String,
}

impl HandedIn {
    fn new(path: PathBuf, name: String, shown: String) -> Self {
        let lower_case = name.to_lowercase();
        let is_rust = lower_case.ends_with(".rs") || lower_case.ends_with(".rs.txt");
        let mut code = String::new();
        if is_rust {
            code = text_of(&path);
        }
        Self {
            path,
            name,
            shown,
            code,
        }
    }

    /// A file at the top of a download.
    fn upload(path: &Path, shown: &Path) -> Self {
        let name = name_of(path);
        let name = Upload::named(&name).map_or(name, |upload| upload.original);
        Self::new(path.to_owned(), name, shown.display().to_string())
    }

    /// A Rust file is in memory already. Any other is read now.
    pub fn text(&self) -> String {
        if self.code.is_empty() {
            text_of(&self.path)
        } else {
            self.code.clone()
        }
    }

    pub fn is_called(&self, file: &str) -> bool {
        self.name.eq_ignore_ascii_case(file)
    }

    /// Whether it is the lab's [`GRID`], or its [`MAIN`], whatever lies beside it.
    pub fn is(&self, file: &str) -> bool {
        // Either file may have the other's function too, to try it out.
        if file == GRID {
            let is_a_program = self.is_called(MAIN) && defines(&self.code, "main");
            self.is_called(GRID) || (defines(&self.code, SIGN_OF_GRID) && !is_a_program)
        } else {
            let is_the_grid = self.is_called(GRID) && defines(&self.code, SIGN_OF_GRID);
            defines(&self.code, SIGN_OF_MAIN) && !is_the_grid
        }
    }

    pub fn is_the_labs(&self) -> bool {
        self.is(GRID) || self.is(MAIN)
    }

    /// A `main.rs` with no `judge` may be the lab's, or any other program's.
    pub fn may_be_the_labs(&self) -> bool {
        self.is_the_labs() || self.is_called(MAIN)
    }

    pub fn is_beside(&self, other: &Self) -> bool {
        self.path.parent() == other.path.parent()
    }

    pub fn is_in_src_as(&self, file: &str) -> bool {
        let folder = self.path.parent().map(name_of).unwrap_or_default();
        folder.eq_ignore_ascii_case("src") && self.is_called(file)
    }
}

pub fn is_ordinary(path: &Path) -> bool {
    path.is_file() && !path.is_symlink()
}

/// Whatever in it is not UTF-8 is replaced. It is empty for a link, or a file that is too large or
/// cannot be read.
fn text_of(path: &Path) -> String {
    let is_small = fs::metadata(path).is_ok_and(|it| it.len() <= MOST_BYTES);
    if !is_ordinary(path) || !is_small {
        return String::new();
    }
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// Whether there is such a file at any depth, or something that cannot be opened.
pub fn may_hold(places: &[&Entry], is_wanted: impl Fn(&HandedIn) -> bool) -> bool {
    let found = search(places);
    !found.unopened.is_empty() || found.files.iter().any(is_wanted)
}

/// At any depth.
pub fn search(places: &[&Entry]) -> Found {
    let mut found = Found::default();
    let top = folder_of_all(places);
    for place in places {
        let shown = place.copy.strip_prefix(top).unwrap_or(&place.copy);
        match place.kind {
            Kind::File => found.files.push(HandedIn::upload(&place.path, shown)),
            _ => found.add(place, shown),
        }
    }
    found.files.sort_by_key(|it| it.shown.clone());
    found.unopened.sort_by_key(|it| it.shown.clone());
    found
}

/// The folder that goes without saying in a note. For a student who is in two downloads, it is
/// the one above both.
fn folder_of_all<'a>(places: &[&'a Entry]) -> &'a Path {
    match places {
        [only] if only.is_folder() && !is_archive(&only.path) => &only.copy,
        [first, ..] => {
            let holds_all = |it: &&Path| places.iter().all(|place| place.copy.starts_with(it));
            let mut above = first.copy.ancestors().skip(1);
            above.find(holds_all).unwrap_or(Path::new(""))
        }
        [] => Path::new(""),
    }
}

impl Found {
    fn add(&mut self, entry: &Entry, shown: &Path) {
        match &entry.kind {
            Kind::File => self.add_file(entry, shown),
            Kind::Folder(entries) => {
                for inner in entries {
                    let shown = shown.join(inner.name());
                    // A link may stand for a student's folder, but not for one inside it.
                    if inner.is_folder() && inner.path.is_symlink() {
                        self.add_file(inner, &shown);
                    } else {
                        self.add(inner, &shown);
                    }
                }
            }
            Kind::Closed(cause) => self.unopened.push(Unopened {
                shown: shown.display().to_string(),
                cause: cause.clone(),
            }),
            Kind::NotSearched => {}
        }
    }

    fn add_file(&mut self, entry: &Entry, shown: &Path) {
        let shown = shown.display().to_string();
        let file = HandedIn::new(entry.path.clone(), entry.name(), shown);
        self.files.push(file);
    }
}

/// What a note calls each.
pub fn shown<'a>(files: impl IntoIterator<Item = &'a HandedIn>) -> Vec<String> {
    files.into_iter().map(|it| it.shown.clone()).collect()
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
        let main = "fn main() {} fn judge() { check_row(); }";
        let both = "pub fn check_row() {} fn main() {} fn judge() {}";
        for (name, code, expected) in [
            ("GRID.RS", "", &[GRID][..]),
            ("LuzLopez_grid.rs", grid, &[GRID]),
            ("grid (1).rs", grid, &[GRID]),
            ("main_fixed.rs", main, &[MAIN]),
            ("grid-1.rs", "", &[]),
            ("grid_view.rs", "fn view() {}", &[]),
            ("main.rs", "fn main() {} fn play_game() {}", &[]),
            ("main.rs", "fn main() {} fn check_row() {}", &[]),
            ("grid.rs", both, &[GRID]),
            ("main.rs", both, &[MAIN]),
            ("lab.rs", both, &[GRID, MAIN]),
            ("grid.rs", main, &[GRID, MAIN]),
        ] {
            let mut handed_in = HandedIn::upload(Path::new(name), Path::new(name));
            handed_in.code = code.to_owned();
            let mut files = vec![GRID, MAIN];
            files.retain(|file| handed_in.is(file));
            assert_eq!(files, expected, "{name} with {code:?}");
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
