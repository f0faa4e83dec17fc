//! Why a zip stays closed.

use std::io;

use thiserror::Error;
use zip::result::ZipError;

use crate::exit_code;

/// The most that one zip may give. A small one can hold enough to fill any disk.
pub const MOST_GIGABYTES: u64 = 20;

#[derive(Debug, Error)]
pub enum Fault {
    #[error("it is locked with a password")]
    Locked,
    #[error("it is cut short or damaged ({0})")]
    Damaged(String),
    #[error("it is a kind of zip that the marker cannot read ({0})")]
    Unsupported(&'static str),
    /// The path is cut, since the marker reads its pipe only at the end.
    #[error("it holds {0:.300} twice")]
    Twice(String),
    #[error("it would give over {MOST_GIGABYTES} GB")]
    TooLarge,
    #[error(transparent)]
    Disk(io::Error),
}

impl Fault {
    pub fn damaged(how: &str) -> Self {
        Self::Damaged(how.to_owned())
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Locked => exit_code::LOCKED,
            Self::Disk(_) => exit_code::DISK,
            _ => exit_code::REFUSED,
        }
    }
}

impl From<io::Error> for Fault {
    /// Only the system's own errors have a number. The others are about the zip's bytes.
    fn from(error: io::Error) -> Self {
        match error.raw_os_error() {
            Some(_) => Self::Disk(error),
            None => Self::Damaged(error.to_string()),
        }
    }
}

impl From<ZipError> for Fault {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            ZipError::UnsupportedArchive(words) => Self::Unsupported(words),
            _ => Self::Damaged(error.to_string()),
        }
    }
}
