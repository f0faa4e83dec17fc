//! What ends the program early.

use std::io::{self, ErrorKind, Write};

use thiserror::Error;

use super::options::UsageError;

/// Unlike a bad move, which is part of the dialogue, a failure goes to standard error.
#[derive(Debug, Error)]
pub enum Failure {
    #[error("{0}\nTry --help to see the options.")]
    Usage(#[from] UsageError),
    /// Nothing went wrong, but this too ends the program from wherever `?` passes it on.
    #[error("a player quit before the game began")]
    Quit,
    #[error("input ended before the game did")]
    InputEnded,
    #[error("a line of input is longer than the limit of {limit} bytes")]
    LineTooLong { limit: usize },
    #[error("cannot read input: {0}")]
    Read(io::Error),
    #[error("cannot write output: {0}")]
    Write(io::Error),
    #[cfg(feature = "window")]
    #[error("cannot show a window: {0}\nThe terminal game needs no display: leave out --window.")]
    Window(String),
}

impl Failure {
    /// Tells the user, and gives the exit code.
    pub fn report(&self) -> u8 {
        let code = match self {
            Self::Quit => return 0,
            // Whoever was reading has seen enough, as `head` does.
            Self::Write(error) if error.kind() == ErrorKind::BrokenPipe => return 0,
            Self::Usage(_) => 2,
            _ => 1,
        };
        // If standard error fails too, the exit code is all that is left to tell.
        let _ = writeln!(io::stderr(), "tic-tac-toe: {self}");
        code
    }
}
