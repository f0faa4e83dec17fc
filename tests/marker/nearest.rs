//! Makes a new file or folder under the nearest name that the disk will take. It replaces nothing.
//!
//! A name here is one part of a path, so it has no slash.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// The usual limit of a name. No longer one is tried, since a disk may cut its end off unasked.
const MOST_BYTES: usize = 255;
/// Any disk takes a name of this many characters.
const SHORT: usize = 30;

const FORBIDDEN_SIGNS: &str = r#"<>:"|?*\"#;
/// Windows takes these for devices, whatever ending they have.
const DEVICES: [&str; 6] = ["CON", "CONIN$", "CONOUT$", "PRN", "AUX", "NUL"];
/// These too, with a digit after them.
const PORTS: [&str; 2] = ["COM", "LPT"];

pub fn new_file(folder: &Path, name: &str) -> io::Result<File> {
    make_nearest(folder, name, |path| File::create_new(path))
}

#[allow(dead_code, reason = "only `unzip` makes folders, not the marker")]
pub fn new_folder(folder: &Path, name: &str) -> io::Result<PathBuf> {
    make_nearest(folder, name, |path| {
        fs::create_dir(path)?;
        Ok(path.to_owned())
    })
}

/// `make` must fail for a path that is taken.
fn make_nearest<T>(
    folder: &Path,
    name: &str,
    make: impl Fn(&Path) -> io::Result<T>,
) -> io::Result<T> {
    let mut name = name.to_owned();
    // Windows would not refuse `aux.txt` or `C:a`, but write somewhere else.
    if cfg!(windows) {
        name = fit_for_windows(&name);
    }
    let mut number = 1;
    loop {
        let attempt = numbered(&name, number);
        if attempt.len() > MOST_BYTES {
            name = shorter(&name);
            continue;
        }
        let path = folder.join(attempt);
        match make(&path) {
            Ok(made) => return Ok(made),
            Err(_) if path.symlink_metadata().is_ok() => number += 1,
            Err(error) => name = plainer(&name).ok_or(error)?,
        }
    }
}

/// Gives `grid.rs`, then `grid (2).rs`, and so on.
fn numbered(name: &str, number: usize) -> String {
    if number == 1 {
        return name.to_owned();
    }
    match name.rsplit_once('.') {
        Some((stem, ending)) if !stem.is_empty() => format!("{stem} ({number}).{ending}"),
        _ => format!("{name} ({number})"),
    }
}

/// The next name to try. `None` if the name cannot be what the disk objects to.
fn plainer(name: &str) -> Option<String> {
    let fit = fit_for_windows(name);
    if fit != name {
        Some(fit)
    } else if name.chars().count() > SHORT {
        Some(shorter(name))
    } else if !name.is_ascii() {
        // A Mac refuses a character that it does not know.
        Some(name.replace(|ch: char| !ch.is_ascii(), "_"))
    } else {
        None
    }
}

/// A tenth goes from the middle, since the two ends say whose file it is, and of what kind.
fn shorter(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let kept_at_each_end = characters.len() * 45 / 100;
    let start = String::from_iter(&characters[..kept_at_each_end]);
    let end = String::from_iter(&characters[characters.len() - kept_at_each_end..]);
    format!("{start}~{end}")
}

/// A memory stick has the same limits, on any system.
fn fit_for_windows(name: &str) -> String {
    let is_forbidden = |ch: char| ch.is_control() || FORBIDDEN_SIGNS.contains(ch);
    let name = name.trim_end_matches(['.', ' ']).replace(is_forbidden, "_");
    let stem = name.split('.').next().unwrap_or_default();
    if name.is_empty() || is_a_device(&stem.trim_end().to_uppercase()) {
        format!("_{name}")
    } else {
        name
    }
}

fn is_a_device(stem: &str) -> bool {
    let port = stem.strip_suffix(char::is_numeric);
    DEVICES.contains(&stem) || port.is_some_and(|it| PORTS.contains(&it))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The name that is made on a disk that takes only these names.
    fn name_on(takes: impl Fn(&str) -> bool, name: &str) -> io::Result<String> {
        make_nearest(Path::new("nowhere"), name, |path| {
            let name = path.file_name().expect("a name").to_string_lossy();
            if takes(&name) {
                Ok(name.into_owned())
            } else {
                Err(io::ErrorKind::InvalidInput.into())
            }
        })
    }

    #[test]
    fn only_what_windows_forbids_is_changed() {
        for (name, fit) in [
            ("why?.txt", "why_.txt"),
            ("C:a\tb", "C_a_b"),
            ("aux.txt", "_aux.txt"),
            ("Com1 .tar.gz", "_Com1 .tar.gz"),
            ("Smith Jr. ", "Smith Jr"),
            (".. ", "_"),
            ("auxiliary.txt", "auxiliary.txt"),
            ("com10", "com10"),
            (". José", ". José"),
        ] {
            assert_eq!(fit_for_windows(name), fit);
        }
    }

    #[test]
    fn a_long_name_keeps_both_its_ends() {
        for letter in ["a", "字", "🦀"] {
            let name = format!("doe_1_5_{}_grid.rs", letter.repeat(400));
            for (limit, expected) in [(143, 120..=143), (usize::MAX, 220..=255)] {
                let made = name_on(|it| it.len() <= limit, &name).expect("a name");
                assert!(made.starts_with("doe_1_5_") && made.ends_with("_grid.rs"));
                assert!(expected.contains(&made.len()), "{made}");
            }
        }
    }

    #[test]
    fn a_name_changes_only_as_far_as_the_disk_needs() {
        assert_eq!(name_on(|_| true, "Zoë").expect("a name"), "Zoë");
        assert_eq!(name_on(str::is_ascii, "Zoë").expect("a name"), "Zo_");
        assert!(name_on(|_| false, &"é?".repeat(400)).is_err());
    }

    #[test]
    fn a_number_goes_before_the_ending() {
        assert_eq!(numbered("grid.rs", 2), "grid (2).rs");
        assert_eq!(numbered(".gitignore", 3), ".gitignore (3)");
    }
}
