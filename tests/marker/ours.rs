//! What is ours, and so no work of a student's.

use std::path::Path;

use crate::teacher::code::bare;
use crate::teacher::lints::with_students_lints;
use crate::teacher::project::{GRID, MAIN, Project, blank, in_src};

pub struct Ours {
    /// It is read once, so that the whole class meets the same tests.
    pub project: Project,
    pub grid: String,
    pub main: String,
    /// The starter's two files, bare.
    blanks: [String; 2],
}

impl Ours {
    pub fn of(mut project: Project) -> Self {
        let manifest = with_students_lints(&project.text("Cargo.toml"));
        project.set_text("Cargo.toml", manifest);
        Self {
            grid: project.text(in_src(GRID)),
            main: project.text(in_src(MAIN)),
            blanks: [GRID, MAIN].map(|file| bare(&project.text(blank(file)))),
            project,
        }
    }

    pub fn is_the_starters(&self, text: &str) -> bool {
        self.blanks.contains(&bare(text))
    }

    pub fn is_our_answer(&self, text: &str) -> bool {
        [bare(&self.grid), bare(&self.main)].contains(&bare(text))
    }

    /// Whether we have a file in the same place, other than [`MAIN`], which every program has. The
    /// student may have left out `src` itself.
    pub fn has_a_file_at(&self, path: &Path) -> bool {
        let mut paths = self.project.files.keys().filter(|it| **it != in_src(MAIN));
        paths.any(|ours| path.ends_with(ours.strip_prefix("src").unwrap_or(ours)))
    }
}
