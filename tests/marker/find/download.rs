//! Tells a course system's download from a student's folder, and whose each thing in it is.

use std::collections::BTreeMap;
use std::ffi::OsString;

use super::files::{HandedIn, may_hold};
use super::upload::{System, Upload};
use crate::teacher::project::GRID;
use crate::unpack::{Entry, Kind, is_archive, without_ending};

/// The name of each student, and the folders and the files that are theirs. As text, two names that
/// are not UTF-8 could become one.
pub type Rows<'a> = BTreeMap<OsString, Vec<&'a Entry>>;

/// Gradescope's folders have plain names, but this lies beside them.
const GRADESCOPES_LIST: &str = "submission_metadata.yml";

/// Whether it holds a folder with Moodle's name, or the work of two students under a course
/// system's names, or another download. What has Moodle's name itself is one student's.
pub fn is_a_download(folder: &Entry) -> bool {
    if is_from(System::Moodle, folder) {
        return false;
    }
    let mut work = Vec::new();
    for entry in folder.entries() {
        if is_moodles_folder(entry) || entry.name() == GRADESCOPES_LIST || is_a_download(entry) {
            return true;
        }
        if !is_from(System::Canvas, entry) || may_hold(&[entry], HandedIn::is_the_labs) {
            work.push(entry);
        }
    }
    by_student(&work).len() >= 2
}

/// Gives the students whom a course system names in these folders, and whatever else is there.
pub fn sort_out<'a>(folders: &[&'a Entry]) -> (Rows<'a>, Vec<&'a Entry>) {
    let entries: Vec<&Entry> = folders.iter().flat_map(|it| it.entries()).collect();
    let (mut uploads, mut others): (Vec<&Entry>, Vec<&Entry>) = entries
        .iter()
        .partition(|it| upload_of(it).is_some() && !is_a_download(it));

    let mut like_canvas = uploads.clone();
    like_canvas.retain(|it| is_from(System::Canvas, it));
    if !like_canvas.is_empty() && !are_from_canvas(&like_canvas, &entries) {
        uploads.retain(|it| !is_from(System::Canvas, it));
        others.extend(like_canvas);
    }
    (by_student(&uploads), others)
}

/// Any name with two numbers in it looks like Canvas's, so this decides once for the whole folder.
fn are_from_canvas(named: &[&Entry], whole_folder: &[&Entry]) -> bool {
    // Canvas gives no folders. Beside students' folders, `marks_2026_12_final.csv` is not enough.
    let mut sent = named.to_vec();
    sent.retain(|it| it.is_file() || is_archive(&it.path));
    if !may_hold(&sent, HandedIn::may_be_the_labs) {
        return !may_hold(whole_folder, HandedIn::may_be_the_labs);
    }

    // `lab_3_20261234_ann.zip` and all her class would share the row `lab_3`.
    let mut rows_with_a_grid = 0;
    let mut rows_with_several = 0;
    for mut places in by_student(named).into_values() {
        places.retain(|it| may_hold(&[it], |file| file.is(GRID)));
        if !places.is_empty() {
            rows_with_a_grid += 1;
        }
        // Only an archive or a folder could be a row of its own.
        if places.iter().filter(|it| !it.is_file()).count() >= 2 {
            rows_with_several += 1;
        }
    }
    rows_with_several * 2 <= rows_with_a_grid
}

/// The name of the folder that Moodle made for their files, or else of any that it made for them.
pub fn moodles_folder(places: &[&Entry]) -> Option<OsString> {
    let mut names = Vec::new();
    for place in places.iter().filter(|it| is_moodles_folder(it)) {
        names.push(without_ending(&place.path));
    }
    names.sort();
    let for_files = names
        .iter()
        .find(|it| it.to_string_lossy().contains("submission_file"));
    for_files.or(names.first()).cloned()
}

fn is_moodles_folder(entry: &Entry) -> bool {
    let upload = Upload::named(&without_ending(&entry.path).to_string_lossy());
    let names_no_file = upload.is_some_and(|it| it.original.is_empty());
    is_from(System::Moodle, entry) && names_no_file && !entry.is_file()
}

/// Those that have no course system's name are passed over.
fn by_student<'a>(entries: &[&'a Entry]) -> Rows<'a> {
    let mut rows = Rows::new();
    for &entry in entries {
        if let Some(upload) = upload_of(entry) {
            rows.entry(upload.student.into()).or_default().push(entry);
        }
    }
    rows
}

fn is_from(system: System, entry: &Entry) -> bool {
    upload_of(entry).is_some_and(|it| it.system == system)
}

fn upload_of(entry: &Entry) -> Option<Upload> {
    match entry.kind {
        Kind::NotSearched => None,
        _ => Upload::named(&entry.name()),
    }
}
