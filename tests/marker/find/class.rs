//! Finds the students: by their folders, or by the names of the files in a download.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::archives::is_packed;
use super::files::{HandedIn, is_left_by_a_tool, name_of, search};
use super::upload::Upload;
use crate::ours::Ours;
use crate::teacher::project::{GRID, MAIN};

#[derive(Default)]
pub struct Class {
    /// The name of each, and the folders and the files that are theirs.
    pub students: BTreeMap<OsString, Vec<PathBuf>>,
    /// Whatever else the folder holds. An archive among it may be somebody's work.
    pub left_out: Vec<String>,
}

impl Class {
    pub fn in_folder(folder: &Path, ours: &Ours) -> io::Result<Self> {
        let mut class = Self::default();
        let mut folders = Vec::new();
        let mut uploads = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = name_of(&path);
            if is_left_by_a_tool(&name) {
                class.left_out.push(name);
            } else if path.is_dir() {
                folders.push(path);
            } else if let Some(upload) = Upload::named(&name) {
                uploads.push((upload.student, path));
            } else {
                class.left_out.push(name);
            }
        }

        let has_an_uploaded_answer = uploads
            .iter()
            .any(|(_, it)| HandedIn::upload(it).may_be_the_labs());
        if !has_an_uploaded_answer && is_one_students_work(folder, ours) {
            let mut class = Self::default();
            // The path may be `.`, which has no name of its own.
            class.add_folder(folder.canonicalize()?);
            return Ok(class);
        }

        let mut has_only_uploads = true;
        for path in folders {
            // An archive is unpacked into a folder of its own name.
            match Upload::named(&name_of(&path)) {
                Some(upload) if uploads.iter().any(|(it, _)| *it == upload.student) => {
                    class.add(upload.student, path);
                }
                _ => {
                    class.add_folder(path);
                    has_only_uploads = false;
                }
            }
        }
        for (student, path) in uploads {
            // Beside students' folders, a name such as `marks_2026_12_final.csv` is not enough.
            if has_only_uploads || has_an_uploaded_answer {
                class.add(student, path);
            } else {
                class.left_out.push(name_of(&path));
            }
        }
        class.left_out.sort();
        Ok(class.or_the_class_inside(ours))
    }

    fn add(&mut self, student: impl Into<OsString>, path: PathBuf) {
        self.students.entry(student.into()).or_default().push(path);
    }

    fn add_folder(&mut self, path: PathBuf) {
        self.add(path.file_name().unwrap_or_default().to_owned(), path);
    }

    /// A download or a cloning tool may have put the whole class in one more folder.
    fn or_the_class_inside(mut self, ours: &Ours) -> Self {
        let places: Vec<&PathBuf> = self.students.values().flatten().collect();
        let [lone] = places[..] else { return self };
        // Beside one of these, the folders are a student's other versions.
        if ["src", GRID, MAIN].iter().any(|it| lone.join(it).exists()) {
            return self;
        }
        let mut inner = Self::in_folder(lone, ours).unwrap_or_default();
        let with_the_lab = inner.students.values().filter(|it| may_hold_the_lab(it));
        if with_the_lab.count() >= 2 {
            inner.left_out.extend(self.left_out);
            return inner;
        }
        // They may be students all the same, so the grader must hear of them.
        if inner.students.len() >= 2 {
            for name in inner.students.keys() {
                let path = Path::new(&name_of(lone)).join(name);
                self.left_out.push(path.display().to_string());
            }
        }
        self
    }
}

/// An untouched starter counts, as a student who has not begun.
fn may_hold_the_lab(places: &[PathBuf]) -> bool {
    let files = search(places).unwrap_or_default();
    files
        .iter()
        .any(|it| it.is_the_labs() || is_packed(&it.path))
}

/// True for a checkout, and for a folder whose answers are all loose or in its `src`.
fn is_one_students_work(folder: &Path, ours: &Ours) -> bool {
    let src = folder.join("src");
    if folder.join("Cargo.toml").exists() && src.is_dir() {
        return true;
    }
    let is_at_the_top =
        |it: &&HandedIn| it.path.parent() == Some(folder) || it.path.starts_with(&src);
    let files = search(&[folder.to_owned()]).unwrap_or_default();
    let (top, deeper): (Vec<_>, Vec<_>) = files.iter().partition(is_at_the_top);
    let is_an_answer = |it: &&HandedIn| it.is_the_labs() && !ours.is_the_starters(&it.code);
    top.iter().any(|it| it.may_be_the_labs()) && !deeper.iter().any(is_an_answer)
}
