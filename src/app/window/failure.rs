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

/// winit panics at a missing library or a bad setting. From here on, a panic ends the program as
/// any other failure does. Release builds abort, so it cannot be caught instead.
pub fn fail_on_panic() {
    panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(payload.downcast_ref::<&str>().copied());
        let failure = failure(cause.unwrap_or("a system library failed"));
        process::exit(failure.report().into());
    }));
}
