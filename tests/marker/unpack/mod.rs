//! Unpacks every archive afresh, so that the rest of the marker sees only files and folders.
//!
//! It writes only in the run's folder, and never asks whether anyone else has unpacked an archive.

mod archive;
mod closed;
mod names;
mod programs;
mod tidy;
mod tree;

pub use closed::Closed;
pub use names::{is_archive, name_of, without_ending};
pub use tree::{ARCHIVES, Entry, Kind, read_answers};
