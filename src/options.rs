//! From arguments to what the program should do.

use std::ffi::OsString;

use thiserror::Error;

pub const VERSION: &str = concat!("tic-tac-toe ", env!("CARGO_PKG_VERSION"), "\n");

pub const HELP: &str = "\
Tic-tac-toe for two people at one keyboard, or for a script piped in.

Usage: tic-tac-toe [OPTIONS]

Rules:
  Player 1 is x and goes first. On your turn, type a row and a column from
  1 to 3, such as 2 3. Three in a row, a column or a diagonal wins. A taken
  cell, a number out of range or anything but two numbers loses your turn.
  You can also type help or quit.

Options:
      --no-color  No colours; so too with NO_COLOR, TERM=dumb or piped output
  -h, --help      Show this help
  -V, --version   Show the version

Exit codes:
  0  A finished game, quit, or output that is no longer read
  1  Input ended before the game did, a line was too long, or a stream failed
  2  Bad arguments
";

pub enum Command {
    Help,
    Version,
    Play(Options),
}

pub struct Options {
    /// False after `--no-color`.
    pub color: bool,
}

/// Arguments are quoted with `{:?}`, which spells out anything that could act on a terminal.
#[derive(Debug, Error)]
pub enum UsageError {
    #[error("unknown argument {0:?}")]
    Unknown(String),
    #[error("argument {0:?} is not valid UTF-8")]
    NotUtf8(OsString),
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Command, UsageError> {
    let mut options = Options { color: true };
    let mut instead = None;
    for arg in args {
        let arg = arg.into_string().map_err(UsageError::NotUtf8)?;
        match arg.as_str() {
            "-h" | "--help" => instead = Some(Command::Help),
            "-V" | "--version" => instead = Some(Command::Version),
            "--no-color" => options.color = false,
            _ => return Err(UsageError::Unknown(arg)),
        }
    }
    Ok(instead.unwrap_or(Command::Play(options)))
}
