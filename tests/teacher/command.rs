//! The command line of a program that takes one folder.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Does the work, or says why not. `name` begins the message of an error.
pub fn run_on_folder<E: Display>(
    name: &str,
    usage: &str,
    work: fn(&Path) -> Result<(), E>,
) -> ExitCode {
    let args: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let folder = match &args[..] {
        [folder] if !folder.to_string_lossy().starts_with('-') => folder,
        _ => {
            tell(usage);
            return ExitCode::from(2);
        }
    };
    match work(folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format!("{name}: {error}"));
            ExitCode::FAILURE
        }
    }
}

/// Writes a line to standard error.
pub fn tell(text: impl Display) {
    // The work is worth doing even if nobody can be told.
    let _ = writeln!(io::stderr(), "{text}");
}
