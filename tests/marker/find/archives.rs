//! Knows an archive by its name, and whether the grader has unpacked it.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{is_left_by_a_tool, name_of};

const EXTENSIONS: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

/// The guide's loop makes a folder of this name in an archive's folder, even if it then fails.
pub const UNPACKED: &str = "unpacked";

pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

/// The folder of its name: `lab1` for `lab1.zip` or `lab1.tar.gz`.
pub fn folder_for(archive: &Path) -> PathBuf {
    let mut folder = archive.to_owned();
    while is_archive(&folder) {
        folder.set_extension("");
    }
    folder
}

/// Once this is there, the files beside it show nothing: they may be the student's older ones.
pub fn has_unpacked_folder(archive: &Path) -> bool {
    folder_for(archive).join(UNPACKED).is_dir()
}

/// Its folder alone is no proof, since an unpacking that fails leaves one too.
pub fn is_packed(path: &Path) -> bool {
    if !is_archive(path) {
        return false;
    }
    let mut folder = folder_for(path);
    if has_unpacked_folder(path) {
        folder.push(UNPACKED);
    }
    for entry in entries_of(&folder) {
        // `lab.zip` and `lab.tgz` share the folder, so the guide's loop makes one in it for each.
        let is_anothers = entry.is_dir() && is_archive(&entry) && name_of(&entry) != name_of(path);
        if !is_anothers && has_content(&entry) {
            return false;
        }
    }
    true
}

/// Whether it is a file with bytes in it, or holds one at any depth. A wrong password can leave files
/// with none, and macOS may put a `.DS_Store` in an empty folder.
fn has_content(path: &Path) -> bool {
    if is_left_by_a_tool(&name_of(path)) {
        return false;
    }
    match fs::symlink_metadata(path) {
        Ok(metadata) if metadata.is_dir() => entries_of(path).iter().any(|it| has_content(it)),
        Ok(metadata) => metadata.len() > 0,
        Err(_) => false,
    }
}

/// There are none if it cannot be read.
fn entries_of(folder: &Path) -> Vec<PathBuf> {
    match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use std::{env, process};

    use super::*;
    use crate::teacher::project::Project;

    #[test]
    fn an_archive_goes_into_a_folder_of_its_name() {
        for (name, folder) in [
            ("lab1.zip", "lab1"),
            ("week 3/Lab.v2.ZIP", "week 3/Lab.v2"),
            ("lee_1005_507_lab.tar.gz", "lee_1005_507_lab"),
        ] {
            assert_eq!(folder_for(Path::new(name)), Path::new(folder));
        }
        assert!(!is_archive(Path::new("grid.rs")));
        assert!(!is_archive(Path::new("zip")));
    }

    #[test]
    fn an_archive_is_packed_until_its_folder_holds_a_file_with_bytes_in_it() {
        let top = env::temp_dir().join(format!("archives-{}", process::id()));
        let archive = top.join("lab.zip");
        assert!(is_packed(&archive));
        // As Windows's Extract All leaves it, or as the student had it.
        let in_lab = ("lab/grid.rs", "text");
        let left_by_a_failure = ("lab/unpacked/.part/grid.rs", "text");
        for (files, expected) in [
            (&[][..], true),
            (&[in_lab], false),
            (&[("lab/tests/mine.rs", "text")], false),
            (&[("lab/.DS_Store", "text")], true),
            (&[("lab/src/grid.rs", "")], true),
            (&[in_lab, left_by_a_failure], true),
            (&[in_lab, ("lab/unpacked/grid.rs", "")], true),
            (&[left_by_a_failure, ("lab/unpacked/a.rs", "text")], false),
            (&[("lab/unpacked/lab.zip/src/grid.rs", "text")], false),
            (&[("lab/unpacked/lab.tgz/src/grid.rs", "text")], true),
            (&[("lab/unpacked/inner.zip", "text")], false),
        ] {
            fs::create_dir_all(top.join("lab/src")).expect("a new folder");
            let mut disk = Project::default();
            for (path, text) in files {
                disk.set_text(path, text.to_string());
            }
            disk.write_to(&top).expect("new files");
            let packed = is_packed(&archive);
            fs::remove_dir_all(&top).expect("its own folder");
            assert_eq!(packed, expected, "{files:?}");
        }
    }
}
