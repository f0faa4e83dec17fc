//! Finds what Cargo has built, at run time.
//!
//! `env!` would keep the path of the folder that was first built in, and Cargo does not build again
//! when that folder is copied or renamed.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::fs;
use std::path::PathBuf;

pub fn game() -> PathBuf {
    assert_cmd::cargo::cargo_bin("tic-tac-toe")
}

/// A path in a folder beside the game.
pub fn scratch(name: &str) -> PathBuf {
    let folder = game().with_file_name("scratch");
    fs::create_dir_all(&folder).expect("a scratch folder");
    folder.join(name)
}
