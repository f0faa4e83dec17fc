//! Reads the path of an entry.

use std::io::Read;

use zip::read::ZipFile;

/// PowerShell writes the second.
pub const SLASHES: [char; 2] = ['/', '\\'];

/// A Mac writes UTF-8 and does not say so, and the crate would take that for an old code page.
pub fn path_of<'a>(entry: &'a ZipFile<impl Read>) -> &'a str {
    std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name())
}

/// Only the names, so none leads out of the folder. Dropbox's entry `/` has none.
pub fn parts_of(path: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = path.split(SLASHES).collect();
    parts.retain(|part| !["", ".", ".."].contains(part));
    parts
}
