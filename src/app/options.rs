//! From arguments to what the program should do.

use std::ffi::OsString;

use thiserror::Error;
use tic_tac_toe::Level;

const VERSION: &str = concat!("tic-tac-toe ", env!("CARGO_PKG_VERSION"));

const HELP: &str = "\
Tic-tac-toe for two people, for one against the computer, or for a script.

Usage: tic-tac-toe [OPTIONS]

Rules:
  Player 1 is x and goes first. On your turn, type a row and a column from
  1 to 3, such as 2 3. Three in a row, a column or a diagonal wins. A taken
  cell, a number out of range or anything but two numbers loses your turn.
  You can also type help or quit.

Options:
      --computer LEVEL  Play against the computer: easy, medium or perfect
      --computer-first  Let the computer start
      --seed N          Make the computer's choices repeatable
      --alternate       Let the other player start each rematch
      --practice        Lose no turns, type hint, map or undo, get a review,
                        and retry from your first mistake
                        Type why for a lesson, or rules to learn never to lose
      --explain         Practice, with the reason for every hint and mistake
      --window          Play in a window (a build with --features window)
      --words           Write each grid in words, for a screen reader
      --color           Colours, whatever the environment says, even in a pipe
      --no-color        No colours, as with NO_COLOR, TERM=dumb or piped output
  -h, --help            Show this help
  -V, --version         Show the version

Exit codes:
  0  A finished game, quit, a closed window, or output that is no longer read
  1  Input ended before the game did, a line was too long, a stream failed,
     or the window could not be shown
  2  Bad arguments";

const LEVELS: &str = "easy, medium or perfect";
const SEEDS: &str = "a whole number from 0 to 18446744073709551615";

pub enum Command {
    Print(&'static str),
    Terminal(Options),
    #[cfg(feature = "window")]
    Window(Options),
}

#[derive(Clone, Copy)]
pub struct Options {
    pub mode: Mode,
    pub seating: Seating,
    pub color: Color,
    pub grid_in_words: bool,
}

#[derive(Clone, Copy, Default)]
pub enum Color {
    #[default]
    Automatic,
    Always,
    Never,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Handout,
    Practice(Detail),
}

/// How much the terminal's coach says. The window's always gives its reasons.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Brief,
    Reasons,
}

#[derive(Clone, Copy, Default)]
pub struct Seating {
    pub computer: Option<ComputerSetup>,
    /// Whether the other player starts each rematch.
    pub alternate: bool,
}

#[derive(Clone, Copy)]
pub struct ComputerSetup {
    pub level: Level,
    pub first: bool,
    pub seed: Option<u64>,
}

/// What the user typed is quoted with `{:?}`, which spells out anything that could act on a
/// terminal.
#[derive(Debug, Error)]
pub enum UsageError {
    #[error("unknown argument {0:?}")]
    Unknown(String),
    #[error("argument {0:?} is not valid UTF-8")]
    NotUtf8(OsString),
    #[error("{flag} needs a value: {wanted}")]
    MissingValue { flag: String, wanted: &'static str },
    #[error("{flag} takes {wanted}, not {given:?}")]
    BadValue {
        flag: String,
        wanted: &'static str,
        given: String,
    },
    #[error("{0} needs --computer with a level: {LEVELS}")]
    NeedsComputer(&'static str),
    #[error("--words works only in the terminal: leave out --words or --window")]
    WordsInWindow,
    #[cfg(not(feature = "window"))]
    #[error(
        "this build has no window. To get one, run:\n    \
         cargo run --release --features window -- --window"
    )]
    NoWindow,
}

/// The flags as given, before they are checked against each other.
#[derive(Default)]
struct Flags {
    help: bool,
    version: bool,
    color: Color,
    words: bool,
    alternate: bool,
    practice: bool,
    explain: bool,
    window: bool,
    computer_first: bool,
    level: Option<Level>,
    seed: Option<u64>,
}

/// Takes `--flag value` and `--flag=value` alike. Of a repeated flag, the last counts.
pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Command, UsageError> {
    let mut flags = Flags::default();
    // Not a `for`, because a flag may take the next argument as its value.
    while let Some(arg) = args.next() {
        let arg = arg.into_string().map_err(UsageError::NotUtf8)?;
        let (flag, mut attached) = match arg.split_once('=') {
            Some((flag, value)) => (flag, Some(value.to_owned())),
            None => (arg.as_str(), None),
        };
        let mut take_value = || match attached.take() {
            Some(value) => Some(OsString::from(value)),
            None => args.next(),
        };
        match flag {
            "--computer" => flags.level = Some(read_value(flag, take_value(), LEVELS, level)?),
            "--seed" => flags.seed = Some(read_value(flag, take_value(), SEEDS, seed)?),
            "-h" | "--help" => flags.help = true,
            "-V" | "--version" => flags.version = true,
            "--color" => flags.color = Color::Always,
            "--no-color" => flags.color = Color::Never,
            "--words" => flags.words = true,
            "--alternate" => flags.alternate = true,
            "--practice" => flags.practice = true,
            "--explain" => flags.explain = true,
            "--window" => flags.window = true,
            "--computer-first" => flags.computer_first = true,
            _ => return Err(UsageError::Unknown(arg)),
        }
        if let Some(given) = attached {
            return Err(UsageError::BadValue {
                flag: flag.to_owned(),
                wanted: "no value",
                given,
            });
        }
    }
    flags.into_command()
}

impl Flags {
    fn into_command(self) -> Result<Command, UsageError> {
        if self.help {
            return Ok(Command::Print(HELP));
        }
        if self.version {
            return Ok(Command::Print(VERSION));
        }
        let options = Options {
            mode: self.mode(),
            seating: Seating {
                computer: self.computer()?,
                alternate: self.alternate,
            },
            color: self.color,
            grid_in_words: self.words,
        };
        if !self.window {
            Ok(Command::Terminal(options))
        } else if self.words {
            Err(UsageError::WordsInWindow)
        } else {
            window_command(options)
        }
    }

    fn mode(&self) -> Mode {
        if self.explain {
            Mode::Practice(Detail::Reasons)
        } else if self.practice {
            Mode::Practice(Detail::Brief)
        } else {
            Mode::Handout
        }
    }

    fn computer(&self) -> Result<Option<ComputerSetup>, UsageError> {
        if let Some(level) = self.level {
            Ok(Some(ComputerSetup {
                level,
                first: self.computer_first,
                seed: self.seed,
            }))
        } else if self.computer_first {
            Err(UsageError::NeedsComputer("--computer-first"))
        } else if self.seed.is_some() {
            Err(UsageError::NeedsComputer("--seed"))
        } else {
            Ok(None)
        }
    }
}

#[cfg(feature = "window")]
fn window_command(options: Options) -> Result<Command, UsageError> {
    Ok(Command::Window(options))
}

#[cfg(not(feature = "window"))]
fn window_command(_: Options) -> Result<Command, UsageError> {
    Err(UsageError::NoWindow)
}

/// Reads a flag's value with `parse`, or says what was `wanted`.
fn read_value<T>(
    flag: &str,
    given: Option<OsString>,
    wanted: &'static str,
    parse: fn(&str) -> Option<T>,
) -> Result<T, UsageError> {
    let flag = flag.to_owned();
    let Some(given) = given else {
        return Err(UsageError::MissingValue { flag, wanted });
    };
    let given = given.into_string().map_err(UsageError::NotUtf8)?;
    parse(&given).ok_or(UsageError::BadValue {
        flag,
        wanted,
        given,
    })
}

fn seed(digits: &str) -> Option<u64> {
    digits.parse().ok()
}

fn level(name: &str) -> Option<Level> {
    match name.to_ascii_lowercase().as_str() {
        "easy" => Some(Level::Easy),
        "medium" => Some(Level::Medium),
        "perfect" => Some(Level::Perfect),
        _ => None,
    }
}
