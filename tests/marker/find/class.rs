//! Gives each student one row.
//!
//! A grader sees a spare row, but not a student who is missing. So where the shape of a folder
//! leaves doubt, there is a spare row.

use std::ffi::OsString;
use std::path::Path;

use super::download::{Rows, is_a_download, moodles_folder, sort_out};
use super::files::{HandedIn, may_hold};
use crate::unpack::{Entry, Kind, without_ending};

#[derive(Default)]
pub struct Class<'a> {
    pub students: Rows<'a>,
    /// Whatever else the folder holds.
    pub left_out: Vec<String>,
}

impl<'a> Class<'a> {
    pub fn of(answers: &'a Entry) -> Self {
        if moodles_folder(&[answers]).is_some() {
            return Self::of_one(&[answers]);
        }
        let mut class = Self::in_folders(&[answers]);
        for (student, places) in std::mem::take(&mut class.students) {
            class.add(moodles_folder(&places).unwrap_or(student), &places);
        }
        class.left_out.sort();
        class
    }

    fn of_one(folders: &[&'a Entry]) -> Self {
        let mut class = Self::default();
        class.add(name_of_the_row(folders), folders);
        class
    }

    /// There may be several folders of one name, such as `export` and `export.zip`.
    fn in_folders(tops: &[&'a Entry]) -> Self {
        let (students, others) = sort_out(tops);
        let mut class = Self {
            students,
            left_out: Vec::new(),
        };
        let mut folders = Rows::new();
        let mut loose = Vec::new();
        for entry in others {
            if matches!(entry.kind, Kind::NotSearched) {
                class.left_out.push(entry.name());
            } else if entry.is_file() || is_src(entry) {
                loose.push(entry);
            } else {
                let name = without_ending(&entry.path);
                folders.entry(name).or_default().push(entry);
            }
        }

        let is_one_folder = class.students.is_empty() && folders.len() == 1;
        for (name, places) in folders {
            if places.iter().any(|it| is_a_download(it)) {
                class.take_in(Self::in_folders(&places), &places);
            } else if is_one_folder {
                class.add_the_only_folder(name, &places);
            } else {
                class.add(name, &places);
            }
        }

        if !is_work(&loose) {
            class.left_out.extend(loose.iter().map(|it| it.name()));
        } else if two_hold_the_lab(class.students.values())
            || tops.iter().any(|it| is_a_download(it))
        {
            class.add(name_of_the_row(tops), &loose);
        } else {
            return Self::of_one(tops);
        }
        class
    }

    /// A course system or a cloning tool may have put the whole class in one more folder.
    fn add_the_only_folder(&mut self, name: OsString, places: &[&'a Entry]) {
        let inner = Self::in_folders(places);
        // Loose work has the folder's own name, and is no sign of a class.
        let mut others = inner.students.clone();
        others.remove(&name);
        // As a student, `final.7z` would cast no doubt on the `lab` beside it.
        let is_open = |row: &&Vec<&Entry>| !row.iter().all(|it| it.is_closed());
        if two_hold_the_lab(others.values().filter(is_open)) {
            self.take_in(inner, places);
            return;
        }
        // They may be students all the same, so the grader must hear of them.
        if others.len() >= 2 {
            for student in others.keys() {
                let path = Path::new(&name).join(student);
                self.left_out.push(path.display().to_string());
            }
        }
        self.add(name, places);
    }

    /// `inner` is the class in these places. One that is closed may be a later download than the
    /// folder of its name, so it is a doubt for every student.
    fn take_in(&mut self, inner: Self, places: &[&'a Entry]) {
        let mut closed = places.to_vec();
        closed.retain(|it| it.is_closed());
        for (student, mut their_places) in inner.students {
            their_places.extend(&closed);
            self.add(student, &their_places);
        }
        self.left_out.extend(inner.left_out);
    }

    fn add(&mut self, student: OsString, places: &[&'a Entry]) {
        self.students.entry(student).or_default().extend(places);
    }
}

fn name_of_the_row(folders: &[&Entry]) -> OsString {
    let first = folders.first().map(|it| without_ending(&it.path));
    first.unwrap_or_default()
}

fn is_src(entry: &Entry) -> bool {
    entry.name().eq_ignore_ascii_case("src")
}

fn is_work(loose: &[&Entry]) -> bool {
    loose.iter().any(|it| is_src(it)) || may_hold(loose, HandedIn::may_be_the_labs)
}

/// An untouched starter counts, as a student who has not begun.
fn two_hold_the_lab<'a>(rows: impl Iterator<Item = &'a Vec<&'a Entry>>) -> bool {
    let with_the_lab = rows.filter(|places| may_hold(places, HandedIn::is_the_labs));
    with_the_lab.count() >= 2
}
