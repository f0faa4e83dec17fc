//! Picks a student's `grid.rs` and `main.rs` out of all that they have handed in.

use std::{fs, io};

use thiserror::Error;

use super::files::HandedIn;
use crate::teacher::project::{GRID, MAIN};

pub struct Work {
    pub grid: Result<Answer, NoAnswer>,
    pub main: Result<Answer, NoAnswer>,
    /// Whatever else is there. It is not used.
    pub others: Vec<String>,
}

pub struct Answer {
    pub text: String,
    /// Which file it is, if its name is not quite the one that was asked for.
    pub renamed: Option<String>,
}

/// Why there is nothing to mark. `file` is the name that was looked for.
#[derive(Debug, Error)]
pub enum NoAnswer {
    #[error("no {file}")]
    Missing { file: &'static str },
    #[error("more than one {file}: {}", paths.join(" and "))]
    Several {
        file: &'static str,
        paths: Vec<String>,
    },
    /// A link may lead to somebody else's work.
    #[error("{file} is a link, or no ordinary file")]
    NotAFile { file: &'static str },
    #[error("cannot read {file}: {reason}")]
    Unreadable { file: &'static str, reason: String },
}

impl Work {
    pub(super) fn among(files: &[HandedIn]) -> Self {
        Self {
            grid: answer(files, GRID),
            main: answer(files, MAIN),
            others: show(files.iter().filter(|it| !it.is_an_answer())),
        }
    }

    /// A folder that cannot be read does not stop the class.
    pub(super) fn unreadable(error: &io::Error) -> Self {
        Self {
            grid: Err(unreadable(GRID, error)),
            main: Err(unreadable(MAIN, error)),
            others: Vec::new(),
        }
    }
}

/// There must be just one that could be this file, since to choose among several is to guess.
fn answer(files: &[HandedIn], file: &'static str) -> Result<Answer, NoAnswer> {
    let candidates: Vec<&HandedIn> = files.iter().filter(|it| it.is(file)).collect();
    let found = match candidates[..] {
        [] => return Err(NoAnswer::Missing { file }),
        [found] => found,
        _ => {
            let paths = show(candidates.into_iter());
            return Err(NoAnswer::Several { file, paths });
        }
    };
    if found.path.is_symlink() || !found.path.is_file() {
        return Err(NoAnswer::NotAFile { file });
    }
    let text = fs::read_to_string(&found.path).map_err(|error| unreadable(file, &error))?;
    let is_renamed = !found.name.eq_ignore_ascii_case(file);
    let renamed = is_renamed.then(|| found.shown.clone());
    Ok(Answer { text, renamed })
}

/// What a note calls each, in order.
fn show<'a>(files: impl Iterator<Item = &'a HandedIn>) -> Vec<String> {
    let mut names: Vec<String> = files.map(|it| it.shown.clone()).collect();
    names.sort();
    names
}

fn unreadable(file: &'static str, error: &io::Error) -> NoAnswer {
    let reason = error.to_string();
    NoAnswer::Unreadable { file, reason }
}
