//! Why an archive or a folder is not searched.

use std::io;

use thiserror::Error;

use super::tree::MOST_DEPTH;
use super::zip::NoUnzip;
use crate::deadline::LIMIT;

/// Each follows the words "cannot open lab.zip, as".
#[derive(Clone, Debug, Error, PartialEq)]
pub enum Closed {
    #[error("it is locked with a password")]
    Locked,
    #[error("it is empty (hidden files and target do not count)")]
    Empty,
    #[error("it is cut short, damaged, or of a kind that tar cannot read ({0})")]
    ByTar(String),
    #[error("{0}")]
    ByUnzip(String),
    #[error("the program that reads zips broke down ({0})")]
    BrokeDown(String),
    #[error("there is no program for it here (it needs {0})")]
    NoProgram(&'static str),
    #[error("it lies inside {MOST_DEPTH} other archives, which is too deep")]
    TooDeep,
    #[error("it ran out of time, after the {} seconds that an archive gets", LIMIT.as_secs())]
    OutOfTime,
    /// A link may lead to somebody else's work.
    #[error("it is a link, or no ordinary file")]
    NotAFile,
    #[error("it is neither a folder nor named like an archive")]
    NotAnArchive,
    #[error("the folder cannot be searched ({0})")]
    Folder(String),
    #[error("reading or writing failed ({0})")]
    Disk(String),
}

/// The marking goes on after the first of these, but not after the second.
#[derive(Debug, Error)]
pub enum NotOpened {
    #[error(transparent)]
    Closed(#[from] Closed),
    #[error(transparent)]
    NoUnzip(#[from] NoUnzip),
}

impl From<io::Error> for NotOpened {
    fn from(error: io::Error) -> Self {
        Self::Closed(error.into())
    }
}

impl From<io::Error> for Closed {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.to_string())
    }
}
