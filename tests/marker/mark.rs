//! `cargo run -q --example mark -- ../answers > marks.csv` marks a class's answers to the lab.
//!
//! The tests judge, and this program only counts. [`answers`] finds the files, [`marking`] has them
//! built in the [`workshop`] and tried by each [`suite`], and [`csv`] writes the rows. The README
//! in this folder is the manual.

mod answers;
mod csv;
mod marking;
mod process;
mod stop;
mod suite;
mod workshop;

use std::env;
use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use answers::Class;
use marking::Marker;
use stop::{Stop, at};
use workshop::{GRID, MAIN, Workshop};

const USAGE: &str = "\
Usage: cargo run -q --example mark -- FOLDER > marks.csv
FOLDER holds a folder for each student, with their grid.rs and main.rs anywhere inside.
This runs the students' code with your rights. See tests/marker/README.md.";

fn main() -> ExitCode {
    let args: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let folder = match &args[..] {
        [folder] if !folder.to_string_lossy().starts_with('-') => folder,
        _ => {
            tell(USAGE);
            return ExitCode::from(2);
        }
    };
    match mark_class(folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(stop) => {
            tell(format!("mark: {stop}"));
            ExitCode::FAILURE
        }
    }
}

fn mark_class(folder: &Path) -> Result<(), Stop> {
    let class = Class::in_folder(folder)?;
    if !class.left_out.is_empty() {
        let names = class.left_out.join(", ");
        tell(format!(
            "These are not students' folders, and get no row: {names}"
        ));
    }
    let run = new_run_folder()?;
    tell("Building the tests, and trying our own answer...");
    let marker = Marker::new(Workshop::new(run.join("work"))?)?;

    let reports = run.join("reports");
    fs::create_dir(&reports).map_err(at(&reports))?;
    tell(format!("Reports go to {}", reports.display()));
    write_row(&csv::header(marker.suites()))?;
    for (number, student) in (1..).zip(&class.students) {
        let name = student.name.to_string_lossy();
        tell(format!("{number} of {}: {name}", class.students.len()));
        let sheet = marker.mark(&student.answer(GRID), &student.answer(MAIN))?;

        let mut file_name = student.name.clone();
        file_name.push(".txt");
        let report = reports.join(file_name);
        fs::write(&report, sheet.full_report()).map_err(at(&report))?;
        write_row(&csv::row(&name, &sheet))?;
    }
    tell(format!("Done. The reports are in {}", reports.display()));
    Ok(())
}

/// Makes `target/mark/1`, or `2`, and so on. So runs share nothing, even side by side.
fn new_run_folder() -> Result<PathBuf, Stop> {
    // This program is `target/debug/examples/mark`.
    let program = env::current_exe().map_err(at(Path::new("target")))?;
    let target = program.ancestors().nth(3).unwrap_or(Path::new("target"));
    let runs = target.join("mark");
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

/// Standard output sends each line as it ends.
fn write_row(row: &str) -> Result<(), Stop> {
    writeln!(io::stdout(), "{row}").map_err(Stop::Output)
}

fn tell(text: impl Display) {
    // The marks are worth having even if nobody can be told.
    let _ = writeln!(io::stderr(), "{text}");
}
