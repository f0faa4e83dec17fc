//! `cargo run -q --example mark -- ../submissions.zip > marks.csv` marks a class's answers.
//!
//! The tests judge, and this program only counts. It has four jobs: to [`unpack`] the archives, to
//! [`find`] the work, to [`run`] the tests on it, and to [`write`] the rows and the reports.
//! [`marking`] decides which results count. The README in this folder is the manual.

mod deadline;
mod find;
mod litter;
mod marking;
mod nearest;
mod ours;
mod run;
mod source;
mod stop;
#[path = "../teacher/mod.rs"]
mod teacher;
mod unpack;
#[cfg(test)]
mod untidy;
mod write;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use find::{Class, Work, list_a_few};
use ours::Ours;
use run::Tester;
use stop::Stop;
use teacher::cargo;
use teacher::command::{run_on_folder, tell};
use teacher::project::Project;
use teacher::trouble::{Trouble, at};
use unpack::{ARCHIVES, Entry, NotOpened};
use write::{csv, report};

const USAGE: &str = "\
Usage: cargo run -q --example mark -- ANSWERS > marks.csv
ANSWERS holds a folder for each student, with their grid.rs and main.rs anywhere inside.
It may also be a download from a course system, or one student's folder.
A zip or a tar will do for any of these folders.
This runs the students' code with your rights. See tests/marker/README.md.";

/// Without it, Excel does not take a CSV file for UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

fn main() -> ExitCode {
    run_on_folder("mark", USAGE, mark_class)
}

fn mark_class(folder: &Path) -> Result<(), Stop> {
    let ours = Ours::of(Project::read()?);
    let run = new_run_folder()?;
    let answers = open_answers(folder, &run)?;
    let class = find_class(folder, &answers)?;
    tell("Building the tests, and trying our own answer...");
    let tester = Tester::new(run.join("work"), &ours)?;
    try_our_own_answer(&tester)?;

    let reports = run.join("reports");
    fs::create_dir(&reports).map_err(at(&reports))?;
    tell(format!("Reports go to {}", reports.display()));

    let marks = run.join("marks.csv");
    let mut saved = File::create(&marks).map_err(at(&marks))?;
    write!(saved, "{BYTE_ORDER_MARK}").map_err(at(&marks))?;
    let mut write_row = |row: String| {
        writeln!(saved, "{row}").map_err(at(&marks))?;
        writeln!(io::stdout(), "{row}").map_err(Stop::Output)
    };

    write_row(csv::header(&tester))?;
    let class_size = class.students.len();
    let mut students = Vec::from_iter(class.students);
    students.sort_by_key(|(name, _)| name.to_string_lossy().to_lowercase());
    for (number, (name, places)) in (1..).zip(students) {
        let name = name.to_string_lossy();
        tell(format!("{number} of {class_size}: {name}"));
        let sheet = marking::mark(Work::at(&places, &ours), &tester)?;

        let report = report::of(&name, &sheet, &tester);
        let mut file = nearest::new_file(&reports, &format!("{name}.txt")).map_err(at(&reports))?;
        file.write_all(report.as_bytes()).map_err(at(&reports))?;
        write_row(csv::row(&name, &sheet))?;
    }
    tell(format!("For a spreadsheet, open {}", marks.display()));
    tell(format!("Done. The reports are in {}", reports.display()));
    Ok(())
}

fn open_answers(folder: &Path, run: &Path) -> Result<Entry, Stop> {
    let folder = folder.to_owned();
    // The path may be `.`, which has no name of its own.
    let whole_path = match folder.canonicalize() {
        Ok(path) => path,
        Err(error) => return Err(Stop::NoClass { folder, error }),
    };
    tell("Reading the answers, and opening any archives...");
    let answers = unpack::read_answers(&whole_path, run);
    let archives = run.join(ARCHIVES);
    if archives.exists() {
        tell(format!(
            "What the archives hold is in {}",
            archives.display()
        ));
    }
    answers.map_err(|why| match why {
        NotOpened::Closed(cause) => Stop::NotOpened { folder, cause },
        NotOpened::NoUnzip(no_unzip) => Stop::NoUnzip(no_unzip),
    })
}

fn find_class<'a>(folder: &Path, answers: &'a Entry) -> Result<Class<'a>, Stop> {
    let class = Class::of(answers);
    if class.students.is_empty() {
        let folder = folder.to_owned();
        let contents = list_a_few(&class.left_out);
        return Err(Stop::NoStudents { folder, contents });
    }
    if !class.left_out.is_empty() {
        let names = class.left_out.join(", ");
        tell(format!(
            "These are not students' folders, and get no row: {names}"
        ));
    }
    Ok(class)
}

/// If ours falls short, the fault is in the checkout or the machine, and no mark would be safe.
fn try_our_own_answer(tester: &Tester) -> Result<(), Stop> {
    let sheet = marking::mark(Work::our_own(tester.ours), tester)?;
    if sheet.marks() == tester.suites().map(|suite| Some(suite.full_marks())) {
        Ok(())
    } else {
        let report = report::of("Our own answer", &sheet, tester);
        Err(Stop::OwnAnswer(report))
    }
}

/// Makes `target/mark/1`, or `2`, and so on. So runs share nothing, even side by side.
fn new_run_folder() -> Result<PathBuf, Trouble> {
    let runs = cargo::folder("target_directory")?.join("mark");
    fs::create_dir_all(&runs).map_err(at(&runs))?;
    let mut number = 1;
    loop {
        let run = runs.join(number.to_string());
        match fs::create_dir(&run) {
            Ok(()) => return Ok(run),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(at(&run)(error)),
        }
    }
}
