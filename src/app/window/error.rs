//! Why there is no window, in plain words.

use std::fmt::Display;
use std::{panic, process};

use crate::app::failure::Failure;

pub fn failure(cause: impl Display) -> Failure {
    let text = cause.to_string();
    // winit begins with `os error at FILE:LINE: `, a path on the machine that built it.
    let cause = text
        .strip_prefix("os error at ")
        .and_then(|located| located.split_once(": "))
        .map_or(text.as_str(), |(_, cause)| cause);
    Failure::Window(cause.to_owned())
}

/// Runs a step in which winit panics if a system library is missing, and ends the program as for
/// any other failure if it does. Release builds abort, so the panic cannot be caught.
pub fn fail_on_panic<T>(step: impl FnOnce() -> T) -> T {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload().downcast_ref::<String>();
        let failure = failure(cause.map_or("a system library failed", String::as_str));
        process::exit(failure.report().into());
    }));
    let result = step();
    panic::set_hook(usual);
    result
}
