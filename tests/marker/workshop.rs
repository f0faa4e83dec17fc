//! Builds an answer in a copy of the project. The whole class shares one build folder.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use crate::process::{self, Ending, Finished};
use crate::stop::{Stop, at};

pub const GRID: &str = "grid.rs";
pub const MAIN: &str = "main.rs";

pub const GAME: &str = "tic-tac-toe";
const LIBRARY: &str = "tic_tac_toe";

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
const COPIED: [&str; 5] = ["Cargo.toml", "Cargo.lock", "README.md", "src", "tests"];

/// Its folder is removed when it is dropped.
pub struct Workshop {
    folder: PathBuf,
    /// Each file's path in the checkout, and its bytes. They are read once, so that the whole
    /// class meets the same tests.
    files: Vec<(PathBuf, Vec<u8>)>,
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
    Failed(BuildError),
}

pub struct BuildError {
    pub first_error: String,
    /// The line of code that it points to, such as `src/main.rs:12:5`.
    place: Option<String>,
    pub messages: String,
}

impl Workshop {
    pub fn new(folder: PathBuf) -> Result<Self, Stop> {
        let mut files = Vec::new();
        for name in COPIED {
            read_into(&mut files, Path::new(name)).map_err(at(&Path::new(CHECKOUT).join(name)))?;
        }
        fs::create_dir_all(folder.join("copy")).map_err(at(&folder))?;
        Ok(Self { folder, files })
    }

    /// The checkout's own [`GRID`] or [`MAIN`].
    pub fn own_answer(file: &str) -> Result<String, Stop> {
        let path = Path::new(CHECKOUT).join("src").join(file);
        fs::read_to_string(&path).map_err(at(&path))
    }

    /// Runs Cargo with these arguments on a new copy that has these sources.
    pub fn build(&self, sources: Sources, args: &[&str]) -> Result<Build, Stop> {
        self.lay_out(sources).map_err(at(&self.folder))?;
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo
            .args(args)
            .args(["--frozen", "--quiet", "--color=never"])
            .arg("--message-format=json-render-diagnostics")
            .env("CARGO_TARGET_DIR", self.folder.join("build"))
            .env("CARGO_BUILD_BUILD_DIR", self.folder.join("build"))
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            // This replaces the grader's own flags, which could make an error of a warning.
            .env("CARGO_ENCODED_RUSTFLAGS", "-Awarnings");
        let Finished { ending, output } = self.run(&mut cargo)?;

        let lines = output.lines().map(str::to_owned);
        let (facts, messages): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('{'));
        match ending {
            Ending::Success if was_rebuilt(&facts) => Ok(Build::Done(facts)),
            Ending::Success => Err(Stop::NotRebuilt),
            Ending::Failure => Ok(Build::Failed(BuildError::from_messages(&messages))),
            Ending::CutShort(reason) => Ok(Build::Failed(BuildError {
                first_error: format!("Cargo {reason}"),
                place: None,
                messages: messages.join("\n"),
            })),
        }
    }

    /// Runs the command in the copy.
    pub fn run(&self, command: &mut Command) -> Result<Finished, Stop> {
        command.current_dir(self.folder.join("copy"));
        process::run(command, &self.folder.join("log"))
    }

    /// From nothing, so that no file that one answer has written can reach the next.
    fn lay_out(&self, sources: Sources) -> io::Result<()> {
        let copy = self.folder.join("copy");
        fs::remove_dir_all(&copy)?;
        for (path, bytes) in &self.files {
            let path = copy.join(path);
            fs::create_dir_all(path.parent().unwrap_or(&copy))?;
            fs::write(path, bytes)?;
        }
        // Cargo rebuilds only what is newer than its last build, and some disks keep rough dates.
        let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
        for (name, text) in [(GRID, sources.grid), (MAIN, sources.main)] {
            let mut file = File::create(copy.join("src").join(name))?;
            file.write_all(text.as_bytes())?;
            file.set_modified(tomorrow)?;
        }
        Ok(())
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        // What is left only takes room, and `cargo clean` removes it.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

impl BuildError {
    fn from_messages(messages: &[String]) -> Self {
        let mut lines = messages.iter().skip_while(|it| !it.starts_with("error"));
        let first_error = lines.next().cloned().unwrap_or("Cargo failed".to_owned());
        let place = lines.find_map(|line| line.trim_start().strip_prefix("--> "));
        Self {
            first_error,
            place: place.map(str::to_owned),
            messages: messages.join("\n"),
        }
    }

    /// If not, the machine may be at fault. An empty file has no place, but its error has a number.
    pub fn is_in_the_code(&self) -> bool {
        self.place.is_some() || self.first_error.starts_with("error[E")
    }

    /// Whether it points into some other file than this.
    pub fn is_outside(&self, file: &str) -> bool {
        self.place.as_ref().is_some_and(|it| !it.contains(file))
    }
}

/// Adds the file at this path in the checkout, or all the files of the folder.
fn read_into(files: &mut Vec<(PathBuf, Vec<u8>)>, path: &Path) -> io::Result<()> {
    let source = Path::new(CHECKOUT).join(path);
    if source.is_dir() {
        for entry in fs::read_dir(source)? {
            read_into(files, &path.join(entry?.file_name()))?;
        }
    } else {
        files.push((path.to_owned(), fs::read(source)?));
    }
    Ok(())
}

/// The proof that what runs next is this answer: Cargo calls a thing "fresh" if it kept an old one.
fn was_rebuilt(facts: &[String]) -> bool {
    [LIBRARY, GAME]
        .iter()
        .all(|target| fact_on(facts, target).is_some_and(|fact| fact.contains(r#""fresh":false"#)))
}

/// Where Cargo has put the program of this name.
pub fn program(facts: &[String], target: &str) -> Option<PathBuf> {
    let (_, rest) = fact_on(facts, target)?.split_once(r#""executable":""#)?;
    let (path, _) = rest.split_once('"')?;
    // JSON doubles the backslashes of a Windows path.
    Some(path.replace(r"\\", r"\").into())
}

fn fact_on<'a>(facts: &'a [String], target: &str) -> Option<&'a String> {
    let name = format!(r#""name":"{target}""#);
    facts.iter().find(|fact| fact.contains(&name))
}
