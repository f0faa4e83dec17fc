//! What stops the marking. Nothing in a student's answer does.

use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

const EXPECTED: &str = "Expected a folder for each student, such as ann/grid.rs and ann/main.rs.";

#[derive(Debug, Error)]
pub enum Stop {
    #[error("cannot read {folder}: {error}\n{EXPECTED}")]
    NoClass { folder: PathBuf, error: io::Error },
    #[error("{0} holds no student folders.\n{EXPECTED}")]
    NoStudents(PathBuf),
    #[error("{0} is one checkout, not a class.\n{EXPECTED}")]
    OneCheckout(PathBuf),
    #[error("our own answer does not get full marks here, so nobody was marked.\n\n{0}")]
    OwnAnswer(String),
    #[error("Cargo did not rebuild the answer, so a mark could be another student's")]
    NotRebuilt,
    #[error("cannot run {program}: {error}")]
    CannotRun { program: PathBuf, error: io::Error },
    #[error("{path}: {error}")]
    File { path: PathBuf, error: io::Error },
    #[error("cannot write the marks: {0}")]
    Output(io::Error),
}

/// For `map_err`: adds the path to an error with a file.
pub fn at(path: &Path) -> impl Fn(io::Error) -> Stop {
    |error| Stop::File {
        path: path.to_owned(),
        error,
    }
}
