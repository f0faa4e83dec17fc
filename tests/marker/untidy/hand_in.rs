//! What a student hands in: the lab's two files, and clutter. A line that defines the function
//! stands for an answer.

use std::path::PathBuf;

use crate::teacher::project::{GRID, MAIN, Project, blank, in_src};

/// Which of the two files the student has written.
pub const PROGRESS: [&[&str]; 3] = [&[GRID, MAIN], &[GRID], &[]];

/// Where they keep the two files. `lab` is a checkout.
pub const HOMES: [&str; 3] = ["", "src/", "lab/src/"];

/// Each kind is some more files. `HOME/` stands for the folder of the two.
pub const CLUTTER: [Clutter; 13] = [
    &[],
    &[
        ("HOME/main_old.rs", Text::DraftOf(MAIN)),
        ("HOME/grid copy.rs", Text::DraftOf(GRID)),
    ],
    &[("main_fixed.rs", Text::DraftOf(MAIN))],
    &[("backup/grid.rs", Text::DraftOf(GRID))],
    &[("HOME/bin/try.rs", Text::Hello)],
    &[HELLO],
    &[("HOME/main (1).rs", Text::CopyOf(MAIN))],
    &[
        ("lab1.zip/grid.rs", Text::CopyOf(GRID)),
        ("lab1/grid.rs", Text::CopyOf(GRID)),
        ("lab1/main.rs", Text::CopyOf(MAIN)),
    ],
    &[
        ("starter/src/grid.rs", Text::Starters(GRID)),
        ("starter/src/main.rs", Text::Starters(MAIN)),
    ],
    &[("final.tar.gz", Text::Packed)],
    &[
        ("REPORT.md", Text::QuoteOf(GRID)),
        ("HOME/notes.txt", Text::QuoteOf(MAIN)),
    ],
    &[("Screenshot_2026_12_01.png", Text::Empty)],
    &[
        ("__MACOSX/grid.rs", Text::Hello),
        ("HOME/target/package/grid.rs", Text::Hello),
        (".history/grid.rs", Text::Hello),
    ],
];

/// Another program, which has a `main.rs` too.
pub const HELLO: (&str, Text) = ("hello/src/main.rs", Text::Hello);

pub type Clutter = &'static [(&'static str, Text)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Text {
    /// The same but for its line ends.
    CopyOf(&'static str),
    /// It differs by a space in a string, if the student has written the file.
    DraftOf(&'static str),
    /// Prose with the code in it.
    QuoteOf(&'static str),
    Starters(&'static str),
    Hello,
    Packed,
    Empty,
}

#[derive(Clone, Copy, Debug)]
pub struct HandIn {
    pub written: &'static [&'static str],
    pub home: &'static str,
    pub clutter: Clutter,
    /// The file whose work has changed places with its draft.
    pub swapped: Option<&'static str>,
}

impl HandIn {
    /// The student's last text of [`GRID`] or of [`MAIN`].
    pub fn text(&self, file: &str) -> String {
        if !self.written.contains(&file) {
            starters(file)
        } else if file == GRID {
            "pub fn check_row() { \"my work\" }\n".to_owned()
        } else {
            "fn main() {}\nfn judge() { \"my work\" }\n".to_owned()
        }
    }

    /// The same hand-in, once for each draft, with the work in that draft's place.
    pub fn swaps(self) -> Vec<Self> {
        let mut swaps = Vec::new();
        for &(_, text) in self.clutter {
            if let Text::DraftOf(file) = text {
                let swapped = Some(file);
                swaps.push(Self { swapped, ..self });
            }
        }
        swaps
    }

    /// What is in the usual place of [`GRID`] or of [`MAIN`], and what is in its draft's.
    pub fn at_home_and_away(&self, file: &str) -> (String, String) {
        let work = self.text(file);
        let draft = work.replace("my work", "my  work");
        if self.swapped == Some(file) {
            (draft, work)
        } else {
            (work, draft)
        }
    }

    /// Each path, with its text.
    pub fn files(&self) -> Vec<(PathBuf, String)> {
        let mut files = Vec::new();
        for file in [GRID, MAIN] {
            let (at_home, _) = self.at_home_and_away(file);
            files.push((PathBuf::from(self.home).join(file), at_home));
        }
        if self.home.starts_with("lab") {
            files.push(("lab/Cargo.toml".into(), String::new()));
        }
        for &(path, text) in self.clutter {
            let text = match text {
                Text::CopyOf(file) => self.text(file).replace('\n', "\r\n"),
                Text::DraftOf(file) => self.at_home_and_away(file).1,
                Text::QuoteOf(file) => format!("I wrote this:\n{}", self.text(file)),
                Text::Starters(file) => format!("// By Sam\n{}", starters(file)),
                Text::Hello => "fn main() {}".to_owned(),
                Text::Packed | Text::Empty => String::new(),
            };
            files.push((path.replace("HOME/", self.home).into(), text));
        }
        files
    }
}

/// It stands for ours, since this checkout's two files may be a student's.
pub fn made_up_project() -> Project {
    let mut project = Project::default();
    for file in [GRID, MAIN] {
        project.set_text(in_src(file), starters(file).replace("todo!()", "ours"));
        project.set_text(blank(file), starters(file));
    }
    project
}

pub fn starters(file: &str) -> String {
    let function = if file == GRID { "check_row" } else { "judge" };
    format!("fn {function}() {{\n    todo!()\n}}\n")
}
