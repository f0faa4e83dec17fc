//! Makes what came out of a tar fit to search and to keep. It follows no link.

use std::path::Path;
use std::{fs, io};

use super::names::name_of;
use crate::litter::is_kept;

/// Lets the grader read all of it, and removes what is not kept.
pub fn tidy(path: &Path) -> io::Result<()> {
    let metadata = fs::symlink_metadata(path)?;
    #[cfg(unix)]
    if !metadata.is_symlink() {
        use std::os::unix::fs::PermissionsExt;
        let needed = if metadata.is_dir() { 0o700 } else { 0o600 };
        let mode = metadata.permissions().mode() | needed;
        fs::set_permissions(path, fs::Permissions::from_mode(mode))?;
    }
    if metadata.is_dir() {
        for entry in fs::read_dir(path)? {
            tidy(&entry?.path())?;
        }
    }

    if is_kept(&name_of(path)) {
        Ok(())
    } else if metadata.is_dir() {
        fs::remove_dir_all(path)
    } else {
        fs::remove_file(path)
    }
}
