//! Asks Cargo where things are, since that changes with its settings and its releases.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use super::trouble::{Trouble, cannot_run};

/// The Cargo that started this program.
pub fn command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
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
