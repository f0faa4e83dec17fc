//! What is ours, and so no work of a student's.

use std::path::Path;

use crate::teacher::answers::take_out_answers;
use crate::teacher::code::bare;
use crate::teacher::for_students;
use crate::teacher::lints::with_students_lints;
use crate::teacher::project::{GRID, MAIN, Project, in_src};

pub struct Ours {
    /// It is read once, so that the whole class meets the same tests.
    pub project: Project,
    pub grid: String,
    pub main: String,
    /// The starter's two files, bare. There are none if a teacher's edits let no starter be made.
    blanks: Vec<String>,
}

impl Ours {
    pub fn of(mut project: Project) -> Self {
        let mut starter = project.clone();
        for_students::leave_out_teachers_folders(&mut starter);
        for_students::adapt(&mut starter);
        let mut blanks = Vec::new();
        if take_out_answers(&mut starter).is_ok() {
            blanks.extend([GRID, MAIN].map(|file| bare(&starter.text(in_src(file)))));
        }

        let manifest = with_students_lints(&project.text("Cargo.toml"));
        project.set_text("Cargo.toml", manifest);
        Self {
            grid: project.text(in_src(GRID)),
            main: project.text(in_src(MAIN)),
            project,
            blanks,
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
