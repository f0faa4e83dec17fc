//! Picks a student's `grid.rs` and `main.rs` out of all that they have handed in.

use std::path::PathBuf;
use std::{fs, io};

use thiserror::Error;

use super::files::{HandedIn, search, shown};
use crate::ours::Ours;
use crate::teacher::project::{GRID, MAIN};

pub struct Work {
    pub grid: Result<Answer, NoAnswer>,
    pub main: Result<Answer, NoAnswer>,
    /// Whatever else of their own is there. It is not used.
    pub others: Vec<HandedIn>,
}

#[derive(Default)]
pub struct Answer {
    pub text: String,
    /// Which file it is, if its name is not the one that was asked for.
    pub renamed: Option<String>,
    pub is_our_own: bool,
}

/// Why there is nothing to mark. `file` is the name that was looked for.
#[derive(Debug, Error)]
pub enum NoAnswer {
    #[error("no {file}")]
    Missing { file: &'static str },
    #[error("{file} is still the starter's")]
    Untouched { file: &'static str },
    #[error("more than one {file}: {paths}")]
    Several { file: &'static str, paths: String },
    /// A link may lead to somebody else's work.
    #[error("{file} is a link, or no ordinary file")]
    NotAFile { file: &'static str },
    #[error("cannot read {file}: {reason}")]
    Unreadable { file: &'static str, reason: String },
}

impl Work {
    /// `places` are one student's folders and files.
    pub fn at(places: &[PathBuf], ours: &Ours) -> Self {
        // A folder that cannot be read does not stop the class.
        let files = search(places);
        let [grid, main] = [GRID, MAIN].map(|file| match &files {
            Ok(files) => answer(files, file, ours),
            Err(error) => Err(unreadable(file, error)),
        });
        let mut others = files.unwrap_or_default();
        others.retain(|it| !it.is_either() && !ours.has_a_file_at(&it.path));
        Self { grid, main, others }
    }

    pub fn our_own(ours: &Ours) -> Self {
        let answer = |text: &str| Answer {
            text: text.to_owned(),
            ..Answer::default()
        };
        Self {
            grid: Ok(answer(&ours.grid)),
            main: Ok(answer(&ours.main)),
            others: Vec::new(),
        }
    }
}

/// There must be just one that could be this file, since to choose among several is to guess.
fn answer(files: &[HandedIn], file: &'static str, ours: &Ours) -> Result<Answer, NoAnswer> {
    let mut candidates: Vec<&HandedIn> = files.iter().filter(|it| it.is(file)).collect();
    if candidates.is_empty() {
        return Err(NoAnswer::Missing { file });
    }
    candidates.retain(|it| it.is_an_answer(ours));
    let found = match candidates[..] {
        [] => return Err(NoAnswer::Untouched { file }),
        [found] if found.is_ordinary() => found,
        [_] => return Err(NoAnswer::NotAFile { file }),
        _ => {
            let paths = shown(candidates).join(" and ");
            return Err(NoAnswer::Several { file, paths });
        }
    };
    let text = fs::read_to_string(&found.path).map_err(|error| unreadable(file, &error))?;
    let is_renamed = !found.name.eq_ignore_ascii_case(file);
    Ok(Answer {
        renamed: is_renamed.then(|| found.shown.clone()),
        is_our_own: ours.is_our_answer(&text),
        text,
    })
}

fn unreadable(file: &'static str, error: &io::Error) -> NoAnswer {
    let reason = error.to_string();
    NoAnswer::Unreadable { file, reason }
}
