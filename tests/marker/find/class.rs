//! Finds the students: by their folders, or by the names of the files in a download.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{HandedIn, is_left_by_a_tool, list_a_few, search};
use super::upload::Upload;
use super::work::Work;
use crate::stop::Stop;

pub struct Class {
    /// Each with their name, and in the order of those, whatever the letter case.
    pub students: Vec<(OsString, Student)>,
    /// Whatever else the folder holds. An archive among it may be somebody's work.
    pub left_out: Vec<String>,
}

/// Where one student's work is.
#[derive(Default)]
pub struct Student {
    folders: Vec<PathBuf>,
    uploads: Vec<HandedIn>,
}

/// What is at the top of the folder.
#[derive(Default)]
struct Contents {
    folders: Vec<PathBuf>,
    /// Each file that a course system has named, with whose it is.
    uploads: Vec<(String, HandedIn)>,
    others: Vec<String>,
}

impl Class {
    pub fn in_folder(folder: &Path) -> Result<Self, Stop> {
        let class = Self::read(folder).map_err(|error| Stop::NoClass {
            folder: folder.to_owned(),
            error,
        })?;
        if class.students.is_empty() {
            return Err(Stop::NoStudents {
                folder: folder.to_owned(),
                contents: list_a_few(&class.left_out),
            });
        }
        Ok(class)
    }

    fn read(folder: &Path) -> io::Result<Self> {
        let contents = Contents::of(folder)?;
        if !contents.has_an_uploaded_answer() && is_one_students_work(folder) {
            // The path may be `.`, which has no name of its own.
            let name = name_of(&folder.canonicalize()?);
            let student = Student {
                folders: vec![folder.to_owned()],
                uploads: Vec::new(),
            };
            return Ok(Self {
                students: vec![(name, student)],
                left_out: Vec::new(),
            });
        }
        Ok(contents.into_class())
    }
}

impl Student {
    pub fn work(self) -> Work {
        let mut files = self.uploads;
        for folder in &self.folders {
            match search(folder) {
                Ok(found) => files.extend(found),
                Err(error) => return Work::unreadable(&error),
            }
        }
        Work::among(&files)
    }
}

impl Contents {
    fn of(folder: &Path) -> io::Result<Self> {
        let mut contents = Self::default();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let shown = name_of(&path).to_string_lossy().into_owned();
            if is_left_by_a_tool(&name_of(&path)) {
                contents.others.push(shown);
            } else if path.is_dir() {
                contents.folders.push(path);
            } else if let Some(Upload { student, original }) = Upload::named(&shown) {
                let name = original;
                let file = HandedIn { path, name, shown };
                contents.uploads.push((student, file));
            } else {
                contents.others.push(shown);
            }
        }
        Ok(contents)
    }

    fn has_an_uploaded_answer(&self) -> bool {
        self.uploads.iter().any(|(_, file)| file.is_an_answer())
    }

    /// Beside students' folders, a name such as `marks_2026_12_final.csv` is not enough.
    fn is_a_download(&self) -> bool {
        let has_only_uploads = self.folders.iter().all(|it| self.uploader(it).is_some());
        has_only_uploads || self.has_an_uploaded_answer()
    }

    /// Whose upload the folder was unpacked from, going by its name.
    fn uploader(&self, folder: &Path) -> Option<String> {
        let student = Upload::named(&name_of(folder).to_string_lossy())?.student;
        let is_known = self.uploads.iter().any(|(it, _)| *it == student);
        is_known.then_some(student)
    }

    fn into_class(mut self) -> Class {
        let mut by_name: BTreeMap<OsString, Student> = BTreeMap::new();
        for folder in &self.folders {
            let name = match self.uploader(folder) {
                Some(student) => student.into(),
                None => name_of(folder),
            };
            by_name
                .entry(name)
                .or_default()
                .folders
                .push(folder.clone());
        }
        let is_a_download = self.is_a_download();
        for (name, file) in self.uploads {
            if is_a_download {
                by_name.entry(name.into()).or_default().uploads.push(file);
            } else {
                self.others.push(file.shown);
            }
        }

        let mut students: Vec<_> = by_name.into_iter().collect();
        students.sort_by_key(|(name, _)| name.to_string_lossy().to_lowercase());
        self.others.sort();
        Class {
            students,
            left_out: self.others,
        }
    }
}

/// True for a checkout, and for a folder whose answers are all loose or in its `src`.
fn is_one_students_work(folder: &Path) -> bool {
    let src = folder.join("src");
    if folder.join("Cargo.toml").exists() && src.is_dir() {
        return true;
    }
    let mut answers = search(folder).unwrap_or_default();
    answers.retain(HandedIn::is_an_answer);
    let is_at_the_top =
        |it: &HandedIn| it.path.parent() == Some(folder) || it.path.starts_with(&src);
    !answers.is_empty() && answers.iter().all(is_at_the_top)
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().to_owned()
}
