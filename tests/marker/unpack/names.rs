//! What a name says of a file or a folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::litter::is_litter;

const ARCHIVE_ENDINGS: [&str; 9] = [
    "zip", "7z", "rar", "tar", "tgz", "tbz", "tbz2", "txz", "tzst",
];
/// These need not follow `.tar`, since Canvas calls a second upload `lab.tar-1.gz`.
const COMPRESSED_ENDINGS: [&str; 4] = ["gz", "bz2", "xz", "zst"];

pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|it| ending.eq_ignore_ascii_case(it))
}

pub fn is_archive(path: &Path) -> bool {
    has_ending(path, &ARCHIVE_ENDINGS) || has_ending(path, &COMPRESSED_ENDINGS)
}

/// Gives `ann` for `ann.zip` or `ann.tar.gz`. The end of `wang.xz` may be initials, so it stays.
pub fn without_ending(path: &Path) -> OsString {
    let mut name = PathBuf::from(path.file_name().unwrap_or_default());
    if has_ending(&name, &COMPRESSED_ENDINGS) && has_ending(&name.with_extension(""), &["tar"]) {
        name.set_extension("");
    }
    while has_ending(&name, &ARCHIVE_ENDINGS) {
        name.set_extension("");
    }
    name.into_os_string()
}

/// A checkout's `tests` has files called `main.rs` that are no answer.
pub fn is_searched(name: &str) -> bool {
    !is_litter(name) && !name.eq_ignore_ascii_case("tests")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_archive_is_known_by_its_ending_and_named_without_it() {
        for (name, is_one, without) in [
            ("ann.zip", true, "ann"),
            ("week 3/Ann.v2.ZIP", true, "Ann.v2"),
            ("ann.zip.zip", true, "ann"),
            ("ann.tar.gz", true, "ann"),
            ("ann.tbz2", true, "ann"),
            ("wang.xz.tar.xz", true, "wang.xz"),
            ("wang.xz.zip", true, "wang.xz"),
            ("lab.tar-1.gz", true, "lab.tar-1.gz"),
            ("grid.rs", false, "grid.rs"),
            ("zip", false, "zip"),
        ] {
            assert_eq!(is_archive(Path::new(name)), is_one, "{name}");
            assert_eq!(without_ending(Path::new(name)), without);
        }
    }
}
