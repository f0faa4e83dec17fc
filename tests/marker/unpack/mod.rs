//! Unpacks every archive afresh, so that the rest of the marker sees only files and folders.
//!
//! It writes only in the run's folder, and never asks whether anyone else has unpacked an archive.

mod archive;
mod closed;
#[path = "../unzip/exit_code.rs"]
mod exit_code;
mod names;
mod tar;
mod tidy;
mod tree;
mod zip;

pub use closed::{Closed, NotOpened};
pub use names::{is_archive, name_of, without_ending};
pub use tree::{ARCHIVES, Entry, Kind, read_answers};
pub use zip::NoUnzip;
