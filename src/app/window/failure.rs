//! Why there is no window, in plain words.

use std::fmt::Display;
use std::panic::{self, PanicHookInfo};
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

/// On X11, softbuffer cannot draw at a colour depth of 16 or 30 bits. Without shared memory, as
/// over a network, it fails on a very large window too: 1800x1800 works, and 2700x2700 does not.
///
/// It would show its cause as Rust code, inside `Some("…")`.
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
        let location = panic.location();
        if !location.is_some_and(|at| is_library(at.file(), file!())) {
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

/// Whether the file is neither ours nor Rust's, since a panic in Rust's may well be our bug too.
/// `own_file` is any file under our `src`. Its path is a full one if we came from a registry.
fn is_library(file: &str, own_file: &str) -> bool {
    // On Windows, one path may have both separators.
    let file = file.replace('\\', "/");
    let own_file = own_file.replace('\\', "/");
    let is_ours = match own_file.rsplit_once("src/") {
        Some((package, _)) => file.starts_with(&format!("{package}src/")),
        None => false,
    };
    let rusts_folders = ["/library/core/", "/library/alloc/", "/library/std/"];
    let is_rusts = rusts_folders.iter().any(|folder| file.contains(folder));
    !is_ours && !is_rusts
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
        let winit = "/cargo/registry/src/index/winit-0.30.12/src/lib.rs";
        assert!(is_library(winit, file!()));
        assert!(!is_library(file!(), file!()));

        for (package, library) in [
            ("", winit),
            ("", "/home/library/cargo/winit-0.30.12/src/lib.rs"),
            ("/cargo/registry/src/index/tic-tac-toe-0.1.0/", winit),
            (
                r"C:\cargo\src\tic-tac-toe-0.1.0\",
                r"C:\cargo\src\winit-0.30.12\src\lib.rs",
            ),
        ] {
            let own_file = format!(r"{package}src\app/window/failure.rs");
            assert!(is_library(library, &own_file), "{library}");
            for bug in [
                &format!("{package}src/grid.rs"),
                "/rustc/0123abcd/library/core/src/slice/index.rs",
                r"/rustc/0123abcd\library\alloc\src\vec\mod.rs",
                r"C:\rustup\lib/rustlib/src/rust\library\std\src\lib.rs",
            ] {
                assert!(!is_library(bug, &own_file), "{bug}");
            }
        }
    }
}
