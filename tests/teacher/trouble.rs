//! A file, a folder or a program that could not be used.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use thiserror::Error;

#[derive(Debug, Error)]
pub enum Trouble {
    #[error("{path}: {error}")]
    File { path: PathBuf, error: io::Error },
    #[error("cannot run {program}: {error}")]
    CannotRun { program: PathBuf, error: io::Error },
    #[error("Cargo cannot find the project:\n{0}")]
    NoProject(String),
}

/// For `map_err`: adds the path to an error with a file.
pub fn at(path: &Path) -> impl Fn(io::Error) -> Trouble {
    |error| Trouble::File {
        path: path.to_owned(),
        error,
    }
}

/// For `map_err`: adds the program to an error in running it.
pub fn cannot_run(command: &Command) -> impl Fn(io::Error) -> Trouble {
    |error| Trouble::CannotRun {
        program: command.get_program().into(),
        error,
    }
}
