//! The program around the handout's game.
//!
//! This file starts one of the two front ends, [`terminal`] and `window`. The other modules
//! serve both, and import neither.

mod coach;
mod digits;
mod failure;
mod options;
mod seats;
mod series;
mod terminal;
mod text;
#[cfg(feature = "window")]
mod window;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

pub use failure::Failure;
use options::{Command, Mode};
pub use seats::Seats;
pub use terminal::{BadMove, Dialogue, Reply};

/// The handout's game, which `main.rs` holds.
type Handout = fn(&mut Dialogue, Seats) -> Result<(), Failure>;

/// Does what the arguments ask, and reports a failure.
pub fn run(handout: Handout) -> ExitCode {
    match start(handout) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}

fn start(handout: Handout) -> Result<(), Failure> {
    match options::parse(env::args_os().skip(1))? {
        Command::Print(text) => writeln!(io::stdout(), "{text}").map_err(Failure::Write),
        #[cfg(feature = "window")]
        Command::Window(options) => window::play_tic_tac_toe(options),
        Command::Terminal(options) => {
            let seats = Seats::new(terminal::FIRST, options.seating);
            let mut dialogue = Dialogue::open(options)?;
            let result = match options.mode {
                Mode::Handout => handout(&mut dialogue, seats),
                Mode::Practice(detail) => terminal::practise(&mut dialogue, seats, detail),
            };
            dialogue.close()?;
            result
        }
    }
}
