//! The folder that the starter is written to.

use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

/// Where writing to this path would lead. An empty path and `nosuch/..` do not exist, yet both lead
/// to the current folder.
pub fn reached_by(path: &Path) -> io::Result<PathBuf> {
    let mut folder = PathBuf::new();
    for part in env::current_dir()?.join(path).components() {
        if part == Component::ParentDir {
            // After a link, `..` is the folder above the link's target.
            if folder.is_symlink() {
                folder = folder.canonicalize()?;
            }
            folder.pop();
        } else {
            folder.push(part);
        }
    }
    Ok(folder)
}

/// The name of something that the folder holds. `None` if it is empty, or not there.
pub fn first_entry(folder: &Path) -> io::Result<Option<PathBuf>> {
    if !folder.exists() {
        return Ok(None);
    }
    match fs::read_dir(folder)?.next() {
        Some(entry) => Ok(Some(entry?.file_name().into())),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_lead_back_to_the_current_folder() {
        let here = env::current_dir().expect("a folder");
        for (path, folder) in [
            ("", here.clone()),
            (".", here.clone()),
            ("nosuch/..", here.clone()),
            ("no/such/../../src", here.join("src")),
            ("new/lab", here.join("new/lab")),
            ("../lab", here.with_file_name("lab")),
        ] {
            assert_eq!(reached_by(Path::new(path)).expect(path), folder);
        }
    }
}
