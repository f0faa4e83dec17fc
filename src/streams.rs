//! Standard input and output, with no failure hidden.
//!
//! On Unix they are opened as files: `Stdin` and `Stdout` take a descriptor that is open the
//! wrong way for success, and `Stdout` splits each write at its last line end.
//! Elsewhere they stay as they are, since a Windows console needs their text conversion.

use std::io::{self, Write};

use crate::failure::Failure;

pub use platform::{Input, Output, input, output};

/// Writes the text to standard output at once.
pub fn print(text: &str) -> Result<(), Failure> {
    let print = || -> io::Result<()> {
        let mut output = output()?;
        output.write_all(text.as_bytes())?;
        output.flush()
    };
    print().map_err(Failure::Write)
}

#[cfg(unix)]
mod platform {
    use std::{fs::File, io, os::fd::AsFd};

    pub type Input = File;
    pub type Output = File;

    pub fn input() -> io::Result<Input> {
        io::stdin().as_fd().try_clone_to_owned().map(File::from)
    }

    pub fn output() -> io::Result<Output> {
        io::stdout().as_fd().try_clone_to_owned().map(File::from)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    pub type Input = io::Stdin;
    pub type Output = io::Stdout;

    pub fn input() -> io::Result<Input> {
        Ok(io::stdin())
    }

    pub fn output() -> io::Result<Output> {
        Ok(io::stdout())
    }
}
