//! What ends the program early.

use std::io;

use thiserror::Error;

use crate::options::UsageError;
use crate::terminal::lines::LineTooLong;

/// Unlike a bad move, which is part of the dialogue, a failure goes to standard error.
#[derive(Debug, Error)]
pub enum Failure {
    #[error("{0}\nTry --help to see the options.")]
    Usage(#[from] UsageError),
    #[error("input ended before the game did")]
    InputEnded,
    #[error(transparent)]
    LineTooLong(#[from] LineTooLong),
    #[error("cannot read input: {0}")]
    Read(io::Error),
    #[error("cannot write output: {0}")]
    Write(io::Error),
    #[cfg(feature = "window")]
    #[error(transparent)]
    Window(#[from] crate::window::WindowError),
}
