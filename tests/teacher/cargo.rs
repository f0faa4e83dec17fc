//! Runs Cargo, and asks it where things are, since that changes with its settings and its releases.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::trouble::{Trouble, cannot_run};

/// The Cargo that started this program.
pub fn command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// For a copy of the project. It has no packages but ours, and shares no build with it.
pub fn for_a_copy(args: &[&str], build_folder: &Path) -> Command {
    let mut cargo = command();
    cargo
        .args(args)
        // Not `--locked`: the lock file may have packages that the copy must drop.
        .args(["--offline", "--quiet", "--color=never"])
        .env("CARGO_TARGET_DIR", build_folder)
        .env("CARGO_BUILD_BUILD_DIR", build_folder)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        // This replaces the teacher's own flags, which could make an error of a warning.
        .env("CARGO_ENCODED_RUSTFLAGS", "-Awarnings");
    cargo
}

/// The top of the project that `cargo run` was started in.
pub fn project_folder() -> PathBuf {
    // Not `env!`, which would keep the old path in a folder that was copied or renamed.
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()))
}

/// The folder that `cargo metadata` gives for this key, such as `target_directory`.
pub fn folder(key: &str) -> Result<PathBuf, Trouble> {
    let mut cargo = command();
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    cargo.arg("--manifest-path");
    cargo.arg(project_folder().join("Cargo.toml"));
    let output = cargo.output().map_err(cannot_run(&cargo))?;
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    path_in(&String::from_utf8_lossy(&output.stdout), key).ok_or(Trouble::NoProject(errors))
}

/// The path that a line of Cargo's JSON gives for this key.
pub fn path_in(json: &str, key: &str) -> Option<PathBuf> {
    let (_, rest) = json.split_once(&format!(r#""{key}":""#))?;
    let (path, _) = rest.split_once('"')?;
    // JSON doubles the backslashes of a Windows path.
    Some(path.replace(r"\\", r"\").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_from_cargos_message() {
        for (json, path) in [
            (r#"{"executable":"/é b/game","a":"b"}"#, Some("/é b/game")),
            (r#"{"executable":"C:\\game.exe"}"#, Some(r"C:\game.exe")),
            (r#"{"executable":null,"a":"b"}"#, None),
        ] {
            assert_eq!(path_in(json, "executable"), path.map(PathBuf::from));
        }
    }
}
