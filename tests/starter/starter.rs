//! `cargo run -q --example starter -- ../lab` writes the lab as it is handed out, with no answers.
//!
//! It is made from today's files, so it cannot go stale. `tests/marker/README.md` is the manual.

mod folder;
mod leaks;
#[path = "../teacher/mod.rs"]
mod teacher;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use thiserror::Error;

use leaks::Leak;
use teacher::answers::{Function, NoBody, take_out_answers};
use teacher::command::{run_on_folder, tell};
use teacher::for_students;
use teacher::project::Project;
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
        "{0}, so nothing was written.\n\
         It must have that name, and be laid out as `cargo fmt` does it."
    )]
    NoBody(#[from] NoBody),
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

    let mut project = Project::read()?;
    for_students::leave_out_teachers_folders(&mut project);
    leaks::leave_out_other_kinds(&mut project);
    leaks::check_encodings(&project)?;
    leaks::check_for_namesakes(&project)?;
    for_students::adapt(&mut project);
    let answers = take_out_answers(&mut project)?;
    leaks::check_for_answers(&project, &answers)?;
    project.set_text(".gitignore", "/target\n".to_owned());
    project.write_to(&folder)?;

    for path in &project.left_out {
        tell(format!("Left out {}", path.display()));
    }
    tell_of(
        &answers.helpers_gone,
        "Took out the helpers that nothing names",
    );
    tell_of(
        &answers.helpers_kept,
        "Kept the helpers that the starter names",
    );
    let guide = given.join("tests").join("lab").join("README.md");
    tell(format!("Done. Students begin at {}", guide.display()));
    Ok(())
}

fn tell_of(helpers: &[Function], heading: &str) {
    let mut names: Vec<&str> = helpers.iter().map(|it| it.name.as_str()).collect();
    names.sort();
    if !names.is_empty() {
        tell(format!("{heading}: {}", names.join(", ")));
    }
}
