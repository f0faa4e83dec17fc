//! `cargo run -q --example starter -- ../lab` writes the lab as it is handed out, with no answers.
//!
//! It is made from today's files, so it cannot go stale. `tests/marker/README.md` is the manual.

#[path = "../teacher/mod.rs"]
mod teacher;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use thiserror::Error;

use teacher::answers::{NoBody, take_out_answers};
use teacher::code::bare;
use teacher::command::{run_on_folder, tell};
use teacher::project::Project;
use teacher::trouble::{Trouble, at};

const USAGE: &str = "\
Usage: cargo run -q --example starter -- FOLDER
This writes the lab, without its answers, into a new or empty FOLDER. See tests/marker/README.md.";

const TEACHERS_FOLDERS: [&str; 3] = ["tests/marker", "tests/starter", "tests/teacher"];

const WELCOME: &str = "\
# The tic-tac-toe lab

**Start with [the lab's guide](tests/lab/README.md).** It says what to write, how to test it and what to
hand in.

The rest of this page is the manual of the game, which will work once you have done the lab.
";

#[derive(Debug, Error)]
enum Stop {
    #[error("{0} is not empty, so nothing was written. Give a new or an empty folder.")]
    NotEmpty(PathBuf),
    #[error(
        "{0}, so nothing was written.\n\
         It must have that name, and be laid out as `cargo fmt` does it."
    )]
    NoBody(#[from] NoBody),
    #[error("{0} holds a copy of an answer, so nothing was written. Move it away first.")]
    Copy(PathBuf),
    #[error(transparent)]
    Trouble(#[from] Trouble),
}

fn main() -> ExitCode {
    run_on_folder("starter", USAGE, write_starter)
}

fn write_starter(folder: &Path) -> Result<(), Stop> {
    if folder.exists() && fs::read_dir(folder).map_err(at(folder))?.next().is_some() {
        return Err(Stop::NotEmpty(folder.to_owned()));
    }
    let mut project = Project::read()?;
    take_out_the_teachers_part(&mut project);
    take_out_the_answers(&mut project)?;
    project.set_text(".gitignore", "/target\n".to_owned());
    project.write_to(folder)?;

    let guide = folder.join("tests").join("lab").join("README.md");
    tell(format!("Done. Students begin at {}", guide.display()));
    Ok(())
}

fn take_out_the_answers(project: &mut Project) -> Result<(), Stop> {
    let answers = take_out_answers(project)?;

    // An editor may have left one, such as `grid.rs~`.
    for path in project.files.keys() {
        let text = bare(&project.text(path));
        if answers.iter().any(|answer| text.contains(&bare(answer))) {
            return Err(Stop::Copy(path.clone()));
        }
    }
    Ok(())
}

fn take_out_the_teachers_part(project: &mut Project) {
    let is_the_teachers = |path: &Path| TEACHERS_FOLDERS.iter().any(|it| path.starts_with(it));
    project.files.retain(|path, _| !is_the_teachers(path));

    let manifest = project.text("Cargo.toml");
    let mut tables: Vec<&str> = manifest.split("\n\n").collect();
    tables.retain(|table| !names_a_teachers_folder(table));
    project.set_text("Cargo.toml", tables.join("\n\n"));

    let front_page = front_page(&project.text("README.md"));
    project.set_text("README.md", front_page);
}

/// The manual stays below the welcome, since tests hold the game to what it says.
fn front_page(readme: &str) -> String {
    let mut page = WELCOME.to_owned();
    let mut is_for_teachers = false;
    for line in readme.lines().skip(1) {
        if line.starts_with("## ") {
            is_for_teachers = line == "## Do the lab" || line == "## Mark a class";
        }
        if !is_for_teachers && !names_a_teachers_folder(line) {
            page += line;
            page += "\n";
        }
    }
    page
}

fn names_a_teachers_folder(text: &str) -> bool {
    text.contains("`.ci/") || TEACHERS_FOLDERS.iter().any(|it| text.contains(it))
}
