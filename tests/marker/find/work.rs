//! Picks a student's `grid.rs` and `main.rs` out of all that they have handed in.

use std::path::Path;
use std::{fs, io};

use thiserror::Error;

use super::files::{Found, HandedIn, MOST_BYTES, Unopened, is_ordinary, search, shown};
use super::rivals::{Rival, rivals};
use crate::ours::Ours;
use crate::source::{are_copies, defines};
use crate::teacher::project::{GRID, MAIN, SIGN_OF_MAIN};
use crate::unpack::Entry;

pub struct Work {
    pub grid: Choice,
    pub main: Choice,
    /// What a note calls whatever else of their own is there.
    pub others: Vec<String>,
    pub unopened: Vec<Unopened>,
}

/// What is taken as one of the lab's two files, and what is not.
pub struct Choice {
    /// [`GRID`] or [`MAIN`].
    pub file: &'static str,
    pub answer: Result<Answer, NoAnswer>,
    pub rivals: Vec<Rival>,
}

pub struct Answer {
    pub text: String,
    /// What a note calls it.
    pub shown: String,
    /// Whether its name is not the one that was asked for.
    pub is_renamed: bool,
    pub is_our_own: bool,
}

/// A reason why an answer may not be the student's last, with what a note calls the other files.
#[derive(Debug, PartialEq)]
pub enum Suspicion {
    Unopened(Vec<String>),
    Rivals(Vec<String>),
    /// Every Rust program has a `main.rs`.
    NoJudge,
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
    /// An upload that fails can leave one.
    #[error("{file} is an empty file")]
    Empty { file: &'static str },
    #[error("{file} is over 1 MB, and is not opened")]
    TooLarge { file: &'static str },
    #[error("cannot read {file}: {reason}")]
    Unreadable { file: &'static str, reason: String },
}

impl Work {
    /// `places` are one student's folders and files.
    pub fn at(places: &[&Entry], ours: &Ours) -> Self {
        let Found { files, unopened } = search(places);
        let grids = candidates(&files, GRID);
        let mains = candidates(&files, MAIN);
        let mut others = Vec::new();
        for file in &files {
            let is_a_candidate = grids.iter().chain(&mains).any(|it| it.shown == file.shown);
            if !is_a_candidate && !ours.has_a_file_at(&file.path) {
                others.push(file.shown.clone());
            }
        }
        others.extend(unopened.iter().map(|it| it.shown.clone()));
        let choose = |versions, file| {
            let answer = answer(versions, file, ours);
            let tried = answer.as_ref().ok().map(|it| it.text.as_str());
            let rivals = rivals(&files, file, tried, ours);
            Choice {
                file,
                answer,
                rivals,
            }
        };
        Self {
            grid: choose(grids, GRID),
            main: choose(mains, MAIN),
            others,
            unopened,
        }
    }

    pub fn our_own(ours: &Ours) -> Self {
        let choose = |file: &'static str, text: &str| {
            let answer = Answer {
                text: text.to_owned(),
                shown: file.to_owned(),
                is_renamed: false,
                is_our_own: false,
            };
            Choice {
                file,
                answer: Ok(answer),
                rivals: Vec::new(),
            }
        };
        Self {
            grid: choose(GRID, &ours.grid),
            main: choose(MAIN, &ours.main),
            others: Vec::new(),
            unopened: Vec::new(),
        }
    }

    /// There are none only if nothing else could be that file.
    pub fn suspicions(&self, choice: &Choice) -> Vec<Suspicion> {
        let mut suspicions = Vec::new();
        if !self.unopened.is_empty() {
            let names = self.unopened.iter().map(|it| it.shown.clone()).collect();
            suspicions.push(Suspicion::Unopened(names));
        }
        if !choice.rivals.is_empty() {
            suspicions.push(Suspicion::Rivals(choice.rival_names()));
        }
        let lacks_judge = |answer: &Answer| !defines(&answer.text, SIGN_OF_MAIN);
        if choice.file == MAIN && choice.answer.as_ref().is_ok_and(lacks_judge) {
            suspicions.push(Suspicion::NoJudge);
        }
        suspicions
    }

    /// Whether they have a `grid.rs`, or may have one, that cannot be tried.
    pub fn has_an_untried_grid(&self) -> bool {
        if self.grid.is_lacking() {
            !self.other_grids().is_empty() || !self.unopened.is_empty()
        } else {
            self.grid.answer.is_err()
        }
    }

    /// The rivals of `grid.rs` that `main.rs` could run on. One that defines `check_row` is itself
    /// such a rival, but it cannot be its own grid.
    pub fn other_grids(&self) -> Vec<&Rival> {
        let mut grids: Vec<&Rival> = self.grid.rivals.iter().collect();
        if let Ok(main) = &self.main.answer {
            grids.retain(|grid| !are_copies(&grid.text, &main.text));
        }
        grids
    }
}

impl Choice {
    /// Whether the file is missing, or still the starter's.
    pub fn is_lacking(&self) -> bool {
        matches!(
            self.answer,
            Err(NoAnswer::Missing { .. } | NoAnswer::Untouched { .. })
        )
    }

    /// What a note calls each rival.
    pub fn rival_names(&self) -> Vec<String> {
        self.rivals.iter().map(|it| it.shown.clone()).collect()
    }
}

/// Those that could be the lab's file of this name, whether or not they hold any work.
fn candidates<'a>(files: &'a [HandedIn], file: &str) -> Vec<&'a HandedIn> {
    let grids: Vec<&HandedIn> = files.iter().filter(|it| it.is_called(GRID)).collect();
    let mut found = Vec::new();
    for handed_in in files {
        // A student may have done without `judge`.
        let is_beside_a_grid = grids.iter().any(|grid| handed_in.is_beside(grid));
        if handed_in.is(file) || (handed_in.is_called(file) && is_beside_a_grid) {
            found.push(handed_in);
        }
    }
    if found.is_empty() {
        found.extend(files.iter().filter(|it| it.is_called(file)));
    }
    found
}

fn answer(
    mut versions: Vec<&HandedIn>,
    file: &'static str,
    ours: &Ours,
) -> Result<Answer, NoAnswer> {
    if versions.is_empty() {
        return Err(NoAnswer::Missing { file });
    }
    versions.retain(|it| !ours.is_the_starters(&it.code));

    // The student's own tests ran on the one in `src`.
    if versions.iter().any(|it| it.is_in_src_as(file)) {
        versions.retain(|it| it.is_called(file));
    }

    let well_named = versions.iter().find(|it| it.is_called(file));
    let Some(&found) = well_named.or(versions.first()) else {
        return Err(NoAnswer::Untouched { file });
    };
    // Any other choice would be a guess.
    if !versions.iter().all(|it| are_copies(&it.code, &found.code)) {
        let paths = shown(versions).join(" and ");
        return Err(NoAnswer::Several { file, paths });
    }

    let text = read(&found.path, file)?;
    Ok(Answer {
        shown: found.shown.clone(),
        is_renamed: well_named.is_none(),
        is_our_own: ours.is_our_answer(&text),
        text,
    })
}

fn read(path: &Path, file: &'static str) -> Result<String, NoAnswer> {
    if !is_ordinary(path) {
        return Err(NoAnswer::NotAFile { file });
    }
    let metadata = fs::metadata(path).map_err(|error| unreadable(file, &error))?;
    match metadata.len() {
        0 => Err(NoAnswer::Empty { file }),
        1..=MOST_BYTES => fs::read_to_string(path).map_err(|error| unreadable(file, &error)),
        _ => Err(NoAnswer::TooLarge { file }),
    }
}

fn unreadable(file: &'static str, error: &io::Error) -> NoAnswer {
    let reason = error.to_string();
    NoAnswer::Unreadable { file, reason }
}
