//! Why there is no window, in plain words.

use std::fmt::Display;
use std::panic::{self, PanicHookInfo};
use std::path::Path;
use std::process;

use softbuffer::SoftBufferError;

use crate::app::failure::Failure;

pub fn failure(cause: impl Display) -> Failure {
    let text = cause.to_string();
    let cause = without_location(&text).unwrap_or(&text);
    Failure::Window(cause.to_owned())
}

/// winit begins with `os error at FILE:LINE: `, a path on the machine that built it.
fn without_location(text: &str) -> Option<&str> {
    let located = text.strip_prefix("os error at ")?;
    let (_, cause) = located.split_once(": ")?;
    Some(cause)
}

/// softbuffer would show its cause as Rust code, inside `Some("…")`.
pub fn drawing_failure(error: SoftBufferError) -> Failure {
    match error {
        SoftBufferError::PlatformError(Some(what), Some(why)) => failure(format!("{what}: {why}")),
        SoftBufferError::PlatformError(Some(what), None) => failure(what),
        SoftBufferError::PlatformError(None, Some(why)) => failure(why),
        other => failure(other),
    }
}

/// winit panics at a missing library or a bad setting. From here on, that ends the program as any
/// other failure does. Release builds abort, so the panic cannot be caught instead.
pub fn fail_on_library_panic() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|at| is_library(at.file())) {
            return report_bug(panic);
        }
        let failure = failure(message_of(panic));
        process::exit(failure.report().into());
    }));
}

fn message_of<'a>(panic: &'a PanicHookInfo) -> &'a str {
    if let Some(text) = panic.payload().downcast_ref::<String>() {
        text
    } else if let Some(text) = panic.payload().downcast_ref::<&str>() {
        text
    } else {
        "a system library failed"
    }
}

/// Cargo gives a full path only to other people's code. A panic in Rust's own may well be our bug.
fn is_library(file: &str) -> bool {
    Path::new(file).is_absolute() && !file.contains("/library/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_failure_gives_its_cause_alone() {
        let what = || Some("No surface".to_owned());
        let why = || Some("no memory".into());
        for (what, why, expected) in [
            (what(), None, "No surface"),
            (None, why(), "no memory"),
            (what(), why(), "No surface: no memory"),
        ] {
            let failure = drawing_failure(SoftBufferError::PlatformError(what, why));
            assert!(matches!(failure, Failure::Window(cause) if cause == expected));
        }
    }

    #[test]
    fn only_a_panic_in_a_library_counts_as_a_display_problem() {
        let winit = std::env::temp_dir().join("winit-0.30.12/src/lib.rs");
        assert!(is_library(&winit.to_string_lossy()));
        assert!(!is_library(file!()));
        assert!(!is_library(
            "/rustc/0123abcd/library/core/src/slice/index.rs"
        ));
    }
}
