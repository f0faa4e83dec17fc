//! Finds what Cargo has built, at run time.
//!
//! `env!` would keep the path of the folder that was first built in, and Cargo does not build again
//! when that folder is copied or renamed.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::path::PathBuf;
use std::{env, fs};

/// A recent Cargo sets this. The game is then found even if Cargo builds the tests somewhere else.
const GAME: &str = "CARGO_BIN_EXE_tic-tac-toe";

pub fn game() -> PathBuf {
    match env::var_os(GAME) {
        Some(path) => path.into(),
        None => profile_folder().join(format!("tic-tac-toe{}", env::consts::EXE_SUFFIX)),
    }
}

/// A path in `target/tmp`.
pub fn scratch(name: &str) -> PathBuf {
    let folder = profile_folder().with_file_name("tmp");
    fs::create_dir_all(&folder).expect("a scratch folder");
    folder.join(name)
}

/// Such as `target/debug`, which has this program in its `deps`.
fn profile_folder() -> PathBuf {
    let program = env::current_exe().expect("this program");
    program.ancestors().nth(2).expect("its folder").to_owned()
}
