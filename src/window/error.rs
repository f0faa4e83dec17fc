//! Why there is no window, in plain words.

use std::fmt::Display;
use std::io::{self, Write};
use std::{panic, process};

use thiserror::Error;

#[derive(Debug, Error)]
#[error("cannot show a window: {cause}\nThe terminal game needs no display: leave out --window.")]
pub struct WindowError {
    cause: String,
}

impl WindowError {
    pub fn new(cause: impl Display) -> Self {
        let text = cause.to_string();
        // winit begins with `os error at FILE:LINE: `, a path on the machine that built it.
        let cause = text
            .strip_prefix("os error at ")
            .and_then(|located| located.split_once(": "))
            .map_or(text.as_str(), |(_, cause)| cause);
        Self {
            cause: cause.to_owned(),
        }
    }

    /// Runs a step in which winit panics if a system library is missing, and ends the program
    /// as for any other window error if it does. Release builds abort, so it cannot be caught.
    pub fn on_panic<T>(step: impl FnOnce() -> T) -> T {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(|panic| {
            let cause = panic.payload().downcast_ref::<String>();
            let error = Self::new(cause.map_or("a system library failed", String::as_str));
            let _ = writeln!(io::stderr(), "tic-tac-toe: {error}");
            process::exit(1);
        }));
        let result = step();
        panic::set_hook(usual);
        result
    }
}
