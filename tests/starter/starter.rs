//! `cargo run -q --example starter -- ../lab` writes the lab as it is handed out, with no answers.
//!
//! Its two files are those in `blank`, and the rest is today's project. `tests/marker/README.md` is
//! the manual.

mod answers;
mod check;
mod folder;
mod for_students;
mod leaks;
#[path = "../teacher/mod.rs"]
mod teacher;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use thiserror::Error;

use answers::Answers;
use leaks::Leak;
use teacher::command::{run_on_folder, tell};
use teacher::project::{GRID, LOCK_FILE, MAIN, Project, blank};
use teacher::trouble::{Trouble, at};

const USAGE: &str = "\
Usage: cargo run -q --example starter -- FOLDER
This writes the lab, without its answers, into a new or empty FOLDER. See tests/marker/README.md.";

#[derive(Debug, Error)]
enum Stop {
    #[error(
        "{folder} is not empty: it holds {entry}. Nothing was written. Give a new or an empty folder."
    )]
    NotEmpty { folder: PathBuf, entry: PathBuf },
    #[error(
        "the starter does not build, so nothing was written. Cargo said:\n\n{0}\n\n\
         {origin} They must fit the rest of the project.",
        origin = origin_of_the_two_files()
    )]
    DoesNotBuild(String),
    #[error("{0}, so nothing was written. {remedy}", remedy = .0.remedy())]
    Leak(#[from] Leak),
    #[error(transparent)]
    Trouble(#[from] Trouble),
}

fn main() -> ExitCode {
    run_on_folder("starter", USAGE, write_starter)
}

fn write_starter(given: &Path) -> Result<(), Stop> {
    let folder = folder::reached_by(given).map_err(at(given))?;
    if let Some(entry) = folder::first_entry(&folder).map_err(at(&folder))? {
        return Err(Stop::NotEmpty { folder, entry });
    }

    let mut starter = starter_from(Project::read()?)?;
    tell("Checking that the starter builds...");
    let lock_file = check::check_that_it_builds(&starter)?;
    starter.set_text(LOCK_FILE, lock_file.replace("\r\n", "\n"));
    starter.write_to(&folder)?;

    for path in &starter.left_out {
        tell(format!("Left out {}", path.display()));
    }
    tell(origin_of_the_two_files());
    let guide = given.join("tests").join("lab").join("README.md");
    tell(format!("Done. Students begin at {}", guide.display()));
    Ok(())
}

fn starter_from(mut project: Project) -> Result<Project, Leak> {
    let answers = Answers::of(&project);
    for_students::leave_out_what_is_the_teachers(&mut project);
    leaks::leave_out_other_kinds(&mut project);
    leaks::check_encodings(&project)?;
    for_students::adapt(&mut project);
    leaks::check_for_answers(&project, answers)?;
    Ok(project)
}

fn origin_of_the_two_files() -> String {
    format!(
        "The starter's {GRID} and {MAIN} come from {} and {}, not from src.",
        blank(GRID).display(),
        blank(MAIN).display()
    )
}
