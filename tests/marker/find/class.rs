//! Finds the students: by their folders, or by the names of the files in a download.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use super::files::{HandedIn, search};
use super::upload::Upload;
use crate::ours::Ours;
use crate::teacher::project::{GRID, MAIN};
use crate::unpack::{Entry, Kind, is_archive, without_ending};

#[derive(Default)]
pub struct Class<'a> {
    /// The name of each, and the folders and the files that are theirs.
    pub students: BTreeMap<OsString, Vec<&'a Entry>>,
    /// Whatever else the folder holds.
    pub left_out: Vec<String>,
}

impl<'a> Class<'a> {
    /// There may be several folders of one name, such as `export` and `export.zip`.
    pub fn in_folders(tops: &[&'a Entry], ours: &Ours) -> Self {
        let mut class = Self::default();
        let mut folders = Vec::new();
        let mut uploads = Vec::new();
        for entry in entries_in(tops) {
            let is_a_file = matches!(entry.kind, Kind::File);
            match (&entry.kind, Upload::named(&entry.name())) {
                (Kind::NotSearched, _) | (Kind::File, None) => class.left_out.push(entry.name()),
                (_, Some(upload)) if is_a_file || is_archive(&entry.path) => {
                    uploads.push((upload.student, entry));
                }
                _ => folders.push(entry),
            }
        }

        let has_an_uploaded_answer = uploads.iter().any(|(_, it)| may_hold_an_answer(it));
        if !has_an_uploaded_answer && is_one_students_work(tops, ours) {
            let mut class = Self::default();
            for top in tops {
                class.add_folder(top);
            }
            return class;
        }

        let mut has_only_uploads = true;
        let has_uploaded = |student: &str| uploads.iter().any(|(it, _)| it == student);
        for folder in folders {
            // The grader may have put what an upload holds in its place.
            match Upload::named(&folder.name()) {
                Some(upload) if has_an_uploaded_answer || has_uploaded(&upload.student) => {
                    class.add(upload.student, folder);
                }
                _ => {
                    class.add_folder(folder);
                    has_only_uploads = false;
                }
            }
        }
        for (student, entry) in uploads {
            // Beside students' folders, a name such as `marks_2026_12_final.csv` is not enough.
            if has_only_uploads || has_an_uploaded_answer || is_archive(&entry.path) {
                class.add(student, entry);
            } else {
                class.left_out.push(entry.name());
            }
        }
        class.left_out.sort();
        if has_only_uploads {
            class
        } else {
            class.or_the_class_inside(ours)
        }
    }

    fn add(&mut self, student: impl Into<OsString>, entry: &'a Entry) {
        self.students.entry(student.into()).or_default().push(entry);
    }

    fn add_folder(&mut self, folder: &'a Entry) {
        self.add(without_ending(&folder.path), folder);
    }

    /// A download or a cloning tool may have put the whole class in one more folder.
    fn or_the_class_inside(mut self, ours: &Ours) -> Self {
        let students: Vec<_> = self.students.iter().collect();
        let [(lone, places)] = students[..] else {
            return self;
        };
        // Beside one of these, the folders are a student's other versions.
        let has_own_work = ["src", GRID, MAIN].iter().any(|it| holds(places, it));
        // One that is closed is a doubt, which only this row can show.
        if has_own_work || !places.iter().all(|it| it.is_folder()) {
            return self;
        }
        let mut inner = Self::in_folders(places, ours);
        let with_the_lab = inner.students.values().filter(|it| may_hold_the_lab(it));
        if with_the_lab.count() >= 2 {
            inner.left_out.extend(self.left_out);
            return inner;
        }
        // They may be students all the same, so the grader must hear of them.
        if inner.students.len() >= 2 {
            for name in inner.students.keys() {
                let path = Path::new(lone).join(name);
                self.left_out.push(path.display().to_string());
            }
        }
        self
    }
}

fn entries_in<'a>(folders: &[&'a Entry]) -> Vec<&'a Entry> {
    folders.iter().flat_map(|it| it.entries()).collect()
}

/// Whether something of this name lies right in one of the folders.
fn holds(folders: &[&Entry], name: &str) -> bool {
    let entries = entries_in(folders);
    entries
        .iter()
        .any(|it| it.name().eq_ignore_ascii_case(name))
}

fn may_hold_an_answer(upload: &Entry) -> bool {
    let files = search(&[upload]).files;
    files.iter().any(HandedIn::may_be_the_labs)
}

/// An untouched starter counts, as a student who has not begun.
fn may_hold_the_lab(places: &[&Entry]) -> bool {
    // As a student, `final.7z` would cast no doubt on the `lab` beside it.
    let is_only_a_name = |it: &&Entry| !it.is_folder() && Upload::named(&it.name()).is_none();
    if places.iter().all(is_only_a_name) {
        return false;
    }
    let found = search(places);
    !found.unopened.is_empty() || found.files.iter().any(HandedIn::is_the_labs)
}

/// True for a checkout, and for a folder whose answers are all loose or in its `src`.
fn is_one_students_work(tops: &[&Entry], ours: &Ours) -> bool {
    if holds(tops, "Cargo.toml") && holds(tops, "src") {
        return true;
    }
    let is_at_the_top = |file: &&HandedIn| {
        tops.iter().any(|top| {
            file.path.parent() == Some(&top.path) || file.path.starts_with(top.path.join("src"))
        })
    };
    let files = search(tops).files;
    let (top, deeper): (Vec<_>, Vec<_>) = files.iter().partition(is_at_the_top);
    let is_an_answer = |it: &&HandedIn| it.is_the_labs() && !ours.is_the_starters(&it.code);
    top.iter().any(|it| it.may_be_the_labs()) && !deeper.iter().any(is_an_answer)
}
