//! Builds an answer in a copy of the project. The whole class shares one build folder.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use super::process::{self, Ending, Finished};
use crate::deadline::Deadline;
use crate::stop::Stop;
use crate::teacher::cargo;
use crate::teacher::project::{GRID, MAIN, Project, in_src};
use crate::teacher::scratch::Scratch;
use crate::teacher::trouble::{Trouble, at};

pub const GAME: &str = "tic-tac-toe";
const LIBRARY: &str = "tic_tac_toe";

pub struct Workshop<'a> {
    folder: Scratch,
    project: &'a Project,
}

/// The two files of the lab.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub grid: &'a str,
    pub main: &'a str,
}

pub enum Build {
    /// With Cargo's line of JSON on each thing that it built.
    Done(Vec<String>),
    /// With all that Cargo said.
    Failed(String),
}

impl<'a> Workshop<'a> {
    pub fn new(folder: PathBuf, project: &'a Project) -> Result<Self, Trouble> {
        fs::create_dir_all(folder.join("copy")).map_err(at(&folder))?;
        let folder = Scratch::at(folder);
        Ok(Self { folder, project })
    }

    /// Runs Cargo with these arguments on a new copy that has these sources.
    pub fn build(
        &self,
        sources: Sources,
        args: &[&str],
        deadline: Deadline,
    ) -> Result<Build, Stop> {
        self.lay_out(sources)?;
        let mut cargo = cargo::for_a_copy(args, &self.folder.join("build"));
        cargo.arg("--message-format=json-render-diagnostics");
        let Finished { ending, output } = self.run(&mut cargo, deadline)?;

        let lines = output.lines().map(str::to_owned);
        let (facts, messages): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('{'));
        match ending {
            Ending::Success if was_rebuilt(&facts) => Ok(Build::Done(facts)),
            Ending::Success => Err(Stop::NotRebuilt),
            Ending::Failure => Ok(Build::Failed(messages.join("\n"))),
            Ending::CutShort(reason) => Ok(Build::Failed(format!("Cargo {reason}"))),
        }
    }

    /// Such as `Rust 1.85.0`, for the compiler that builds the answers.
    pub fn name_of_rust(&self) -> String {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let finished = self.run(rustc.arg("--version"), Deadline::from_now());
        let said = finished.map(|it| it.output).unwrap_or_default();
        match said.split(' ').collect::<Vec<_>>()[..] {
            ["rustc", version, ..] => format!("Rust {}", version.trim_end()),
            _ => "Rust".to_owned(),
        }
    }

    /// Runs the command in the copy.
    pub fn run(&self, command: &mut Command, deadline: Deadline) -> Result<Finished, Trouble> {
        command.current_dir(self.folder.join("copy"));
        process::run(command, &self.folder.join("log"), deadline)
    }

    /// From nothing, so that no file that one answer has written can reach the next.
    fn lay_out(&self, sources: Sources) -> Result<(), Trouble> {
        let copy = self.folder.join("copy");
        fs::remove_dir_all(&copy).map_err(at(&copy))?;
        self.project.write_to(&copy)?;
        for (file, text) in [(GRID, sources.grid), (MAIN, sources.main)] {
            let path = copy.join(in_src(file));
            write_as_new(&path, text).map_err(at(&path))?;
        }
        Ok(())
    }
}

/// Cargo rebuilds only what is newer than its last build, and some disks keep rough dates.
fn write_as_new(path: &Path, text: &str) -> io::Result<()> {
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.set_modified(tomorrow)
}

/// The proof that what runs next is this answer: Cargo calls a thing "fresh" if it kept an old one.
fn was_rebuilt(facts: &[String]) -> bool {
    [LIBRARY, GAME]
        .iter()
        .all(|target| fact_on(facts, target).is_some_and(|fact| fact.contains(r#""fresh":false"#)))
}

/// Where Cargo has put the program of this name.
pub fn program(facts: &[String], target: &str) -> Result<PathBuf, Stop> {
    let path = fact_on(facts, target).and_then(|fact| cargo::path_in(fact, "executable"));
    path.ok_or_else(|| Stop::NoProgram(target.to_owned()))
}

fn fact_on<'a>(facts: &'a [String], target: &str) -> Option<&'a String> {
    let name = format!(r#""name":"{target}""#);
    facts.iter().find(|fact| fact.contains(&name))
}
