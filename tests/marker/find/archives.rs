//! Knows an archive by its name, and whether the grader has unpacked it.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{is_left_by_a_tool, name_of};

const EXTENSIONS: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

/// Where to unpack it: `lab1` for `lab1.zip` or `lab1.tar.gz`.
pub fn folder_for(archive: &Path) -> PathBuf {
    let mut folder = archive.to_owned();
    while is_archive(&folder) {
        folder.set_extension("");
    }
    folder
}

/// Its folder alone is no proof, since an unpacking that fails leaves one too.
pub fn is_packed(path: &Path) -> bool {
    is_archive(path) && !holds_a_file(&folder_for(path))
}

/// At any depth. A `.DS_Store` does not count, as macOS may put one in an empty folder.
fn holds_a_file(folder: &Path) -> bool {
    let Ok(entries) = fs::read_dir(folder) else {
        return false;
    };
    for entry in entries.flatten() {
        let path = entry.path();
        if is_left_by_a_tool(&name_of(&path)) {
            continue;
        }
        let is_a_folder = path.is_dir() && !path.is_symlink();
        if !is_a_folder || holds_a_file(&path) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use std::{env, process};

    use super::*;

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
    fn an_archive_is_packed_until_its_folder_holds_a_file() {
        let top = env::temp_dir().join(format!("archives-{}", process::id()));
        let archive = top.join("lab.zip");
        assert!(is_packed(&archive));
        for (file, expected) in [
            (None, true),
            (Some("lab/.DS_Store"), true),
            (Some("lab/unpacked/src/grid.rs"), false),
            (Some("lab/tests/mine.rs"), false),
            // As Windows's Extract All leaves it.
            (Some("lab/grid.rs"), false),
        ] {
            for folder in ["lab/unpacked/src", "lab/tests"] {
                fs::create_dir_all(top.join(folder)).expect("a new folder");
            }
            if let Some(file) = file {
                fs::write(top.join(file), "").expect("a new file");
            }
            let packed = is_packed(&archive);
            fs::remove_dir_all(&top).expect("its own folder");
            assert_eq!(packed, expected, "{file:?}");
        }
    }
}
