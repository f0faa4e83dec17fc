//! `unzip ZIP FOLDER` unpacks a zip into an empty folder. The marker builds it and runs it.
//!
//! Every file comes out, under the nearest name that the disk will take. It is a program of its
//! own so that nothing else needs the `zip` package, and so that it can be stopped.

mod exit_code;
mod fault;
mod folders;
#[path = "../litter.rs"]
mod litter;
#[path = "../nearest.rs"]
mod nearest;
mod open;
mod paths;
#[cfg(test)]
mod tests;

use std::env;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use zip::read::ZipFile;

use fault::Fault;
use folders::Folders;
use litter::is_kept;
use paths::{parts_of, path_of};

fn main() -> ExitCode {
    let args: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [zip, folder] = &args[..] else {
        return fail("Usage: unzip ZIP FOLDER", 2);
    };
    match unzip(zip, folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => fail(&fault.to_string(), fault.exit_code()),
    }
}

fn fail(words: &str, code: u8) -> ExitCode {
    // The code is worth giving even if nobody can be told.
    let _ = writeln!(io::stderr(), "{words}");
    ExitCode::from(code)
}

fn unzip(zip: &Path, folder: &Path) -> Result<(), Fault> {
    let mut zip = open::open(zip)?;
    let mut folders = Folders::new(folder);
    for index in 0..zip.len() {
        let path = path_of(&zip.by_index_raw(index)?).to_owned();
        let parts = parts_of(&path);
        if let Some(left_out) = parts.iter().position(|part| !is_kept(part)) {
            // It may be all that shows that a student is there.
            folders.reach(&parts[..left_out])?;
            continue;
        }
        let entry = zip.by_index(index)?;
        match parts.split_last() {
            Some((name, above)) if !entry.is_dir() => {
                let file = nearest::new_file(&folders.reach(above)?, name)?;
                fill(file, entry)?;
            }
            _ => {
                folders.reach(&parts)?;
            }
        }
    }
    Ok(())
}

fn fill(mut file: File, entry: ZipFile<impl Read>) -> Result<(), Fault> {
    // An empty file gets no mark. With the link's path in it, it would get 0.
    if entry.is_symlink() {
        return Ok(());
    }
    // The crate checks the sum only if it is read past the end, and never checks the size.
    let size = entry.size();
    if io::copy(&mut entry.take(size + 1), &mut file)? != size {
        return Err(Fault::damaged("a file is not of the size that it says"));
    }
    Ok(())
}
