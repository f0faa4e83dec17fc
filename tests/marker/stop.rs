//! What stops the marking. Nothing in a student's answer does.

use std::io;
use std::path::PathBuf;

use thiserror::Error;

use crate::teacher::trouble::Trouble;
use crate::unpack::{Closed, NoUnzip};

const EXPECTED: &str = "\
Expected a folder for each student, such as ann/grid.rs and ann/main.rs.
A download from a course system, zipped or not, or one student's folder, will do too.";

#[derive(Debug, Error)]
pub enum Stop {
    #[error("cannot read {folder}: {error}\n{EXPECTED}")]
    NoClass { folder: PathBuf, error: io::Error },
    #[error("cannot open {folder}, as {cause}. Nobody was marked.")]
    NotOpened { folder: PathBuf, cause: Closed },
    #[error("{folder} holds no student folders. It holds {contents}.\n{EXPECTED}")]
    NoStudents { folder: PathBuf, contents: String },
    #[error("our own answer does not get full marks here, so nobody was marked.\n\n{0}")]
    OwnAnswer(String),
    #[error("Cargo did not rebuild the answer, so a mark could be another student's")]
    NotRebuilt,
    #[error("Cargo did not say where it put {0}")]
    NoProgram(String),
    #[error("cannot write the marks: {0}")]
    Output(io::Error),
    #[error(transparent)]
    NoUnzip(NoUnzip),
    #[error(transparent)]
    Trouble(#[from] Trouble),
}
