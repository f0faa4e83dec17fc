//! What a name says of a file or a folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

const ARCHIVE_ENDINGS: [&str; 5] = ["zip", "7z", "rar", "tar", "tgz"];
/// These need not follow `.tar`, since Canvas calls a second upload `lab.tar-1.gz`.
const COMPRESSED_ENDINGS: [&str; 4] = ["gz", "bz2", "xz", "zst"];

/// These folders can be huge, and hold nothing for a grader to read.
pub const NOT_KEPT: [&str; 2] = ["target", ".git"];

/// In an archive, either may stand between the parts of a path.
const SLASHES: [char; 2] = ['/', '\\'];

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
    !is_left_by_a_tool(name) && !name.eq_ignore_ascii_case("tests")
}

/// Such as `.DS_Store`, `.git`, `__MACOSX` or `target`.
fn is_left_by_a_tool(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != "." && name != "..";
    is_hidden || name == "__MACOSX" || !is_kept(name)
}

/// For a path as an archive has it.
pub fn is_kept(path: &str) -> bool {
    let path = path.to_lowercase();
    !path.split(SLASHES).any(|part| NOT_KEPT.contains(&part))
}

/// Whether a path, as an archive has it, is that of a file that must come out.
pub fn is_counted(path: &str) -> bool {
    !path.ends_with(SLASHES) && !path.split(SLASHES).any(is_left_by_a_tool)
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

    #[test]
    fn only_a_students_own_files_are_counted() {
        for (path, counted, kept) in [
            ("lab/src/grid.rs", true, true),
            ("./grid.rs", true, true),
            ("../src/grid.rs", true, true),
            ("my target/tests/a.rs", true, true),
            ("lab/src/", false, true),
            (r"lab\final\", false, true),
            ("lab/.gitignore", false, true),
            ("__MACOSX/lab/a", false, true),
            ("lab/.git/HEAD", false, false),
            (r"lab\Target\debug\a", false, false),
        ] {
            assert_eq!((is_counted(path), is_kept(path)), (counted, kept), "{path}");
        }
    }
}
