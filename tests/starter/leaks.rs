//! Keeps an answer from reaching the students in some other place.

use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::answers::Answers;
use crate::for_students::is_code_or_guide;
use crate::teacher::code::{bare, has_function, without_comments};
use crate::teacher::project::{GRID, MAIN, Project, SIGN_OF_GRID, SIGN_OF_MAIN, blank, in_src};

/// Each path is that of the file in the teacher's checkout.
#[derive(Debug, Error)]
pub enum Leak {
    #[error("{0} holds a copy of an answer")]
    Copy(PathBuf),
    #[error("{path} defines `{function}`, and may hold an answer")]
    Defines {
        path: PathBuf,
        function: &'static str,
    },
    #[error("{0} is not UTF-8 text, and cannot be searched for answers")]
    NotText(PathBuf),
}

impl Leak {
    /// The file may be one that the lab needs, such as its guide.
    pub fn remedy(&self) -> &'static str {
        match self {
            Self::Copy(path) if [GRID, MAIN].map(blank).contains(path) => {
                "Students get that file as it is, so take the answer out of it."
            }
            Self::Copy(_) | Self::Defines { .. } => {
                "Move the file away, or reword that part of it."
            }
            Self::NotText(_) => "Save it as UTF-8, or move it away.",
        }
    }
}

/// The kinds of file that the project is made of. No list of what editors leave is ever complete.
const KINDS: [&str; 9] = [
    "gitattributes",
    "in",
    "lock",
    "md",
    "out",
    "png",
    "rs",
    "toml",
    "tsv",
];

pub fn leave_out_other_kinds(project: &mut Project) {
    for path in project.files.keys() {
        if !is_of_our_kind(path) {
            project.left_out.insert(path.clone());
        }
    }
    project.files.retain(|path, _| is_of_our_kind(path));
}

fn is_of_our_kind(path: &Path) -> bool {
    match path.to_string_lossy().rsplit_once('.') {
        Some((_, ending)) => KINDS.contains(&ending),
        None => false,
    }
}

pub fn check_encodings(project: &Project) -> Result<(), Leak> {
    for (path, bytes) in &project.files {
        // UTF-16 with no byte order mark can pass for UTF-8, but it is full of zeros.
        let is_text = std::str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
        if is_code_or_guide(path) && !is_text {
            return Err(Leak::NotText(source_of(path)));
        }
    }
    Ok(())
}

pub fn check_for_answers(starter: &Project, answers: Answers) -> Result<(), Leak> {
    let blanks = [GRID, MAIN].map(|file| bare(&starter.text(in_src(file))));
    let mut secrets = answers.of_the_lab;
    for helper in answers.helpers {
        // One that the teacher has written in a blank is meant for the students.
        if !blanks.iter().any(|blank| has_each_line(blank, &helper)) {
            secrets.push(helper);
        }
    }
    check_contents(starter, &secrets)
}

/// Where this file of the starter comes from.
fn source_of(path: &Path) -> PathBuf {
    match [GRID, MAIN].into_iter().find(|file| path == in_src(file)) {
        Some(file) => blank(file),
        None => path.to_owned(),
    }
}

/// `answers` are the bodies of which the project may hold no copy.
fn check_contents(project: &Project, answers: &[String]) -> Result<(), Leak> {
    for path in project.files.keys() {
        let text = project.text(path);
        // What has been commented out is just as easy to read.
        let with_comments: String = text.split_whitespace().collect();
        for reading in [bare(&text), with_comments] {
            check_reading(path, &reading, answers)?;
        }
    }
    Ok(())
}

/// The reading has no spacing.
fn check_reading(path: &Path, reading: &str, answers: &[String]) -> Result<(), Leak> {
    if answers.iter().any(|answer| has_each_line(reading, answer)) {
        return Err(Leak::Copy(source_of(path)));
    }
    // Somebody else's answer, or an older one of ours, is no copy.
    for (file, function) in [(GRID, SIGN_OF_GRID), (MAIN, SIGN_OF_MAIN)] {
        if path != in_src(file) && has_function(reading, function) {
            let path = source_of(path);
            return Err(Leak::Defines { path, function });
        }
    }
    Ok(())
}

/// In order, whatever stands between them, such as the signs of a diff.
fn has_each_line(reading: &str, answer: &str) -> bool {
    let mut rest = reading;
    for line in without_comments(answer).lines() {
        // A diff may leave out a line that is only a brace.
        if line.contains(char::is_alphabetic) {
            match rest.split_once(&bare(line)) {
                Some((_, after)) => rest = after,
                None => return false,
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    fn project_of(path: &str, bytes: impl Into<Vec<u8>>) -> Project {
        let mut project = Project::default();
        project.files.insert(path.into(), bytes.into());
        project
    }

    #[test]
    fn only_the_projects_kinds_of_file_are_handed_out() {
        for path in ["src/main.rs", "tests/a.in", "tests/inputs/.gitattributes"] {
            assert!(is_of_our_kind(Path::new(path)), "{path}");
        }
        for path in [
            "main.rs.bak",
            "main.rs~",
            "#main.rs#",
            "a.patch",
            "a.rs/b",
            "rs",
        ] {
            assert!(!is_of_our_kind(Path::new(path)), "{path}");
        }
    }

    #[test]
    fn a_copy_is_found_whatever_its_spacing_and_whatever_is_between_its_lines() {
        let answers = ["    a();\n    // Why.\n    b();".to_owned()];
        for (text, is_a_copy) in [
            ("fn old() {\n\ta();\r\n\t// Reworded.\r\n\tb();\n}", true),
            ("a( ); /* Why not? */ b();", true),
            ("// a();\n// // Why.\n// b();", true),
            ("/*\na();\n// Why.\nb();\n*/", true),
            ("// Why.\ntodo!()", false),
            ("3a4\n> a();\n5c6\n< todo!()\n---\n> b();", true),
            ("b(); a();", false),
        ] {
            let result = check_contents(&project_of("src/main.rs", text), &answers);
            assert_eq!(result.is_err(), is_a_copy, "{text:?}");
        }
    }

    #[test]
    fn only_the_labs_own_files_may_define_its_functions() {
        for (path, text, is_a_leak) in [
            ("src/grid.rs", "pub fn check_row() {}", false),
            ("src/main.rs", "fn judge() {}", false),
            ("tests/answers/ann/grid.rs", "pub fn check_row() {}", true),
            ("src/main_old.rs", "fn judge() {}", true),
            ("src/main_old.rs", "fn judge<'a>() {}", true),
            ("src/notes.rs", "// fn judge() {}", true),
            ("tests/changes.md", "+fn judge() {\n+}", true),
            (
                "tests/notes.md",
                "Write `judge`, which calls `check_row(grid, 0)`.",
                false,
            ),
        ] {
            let result = check_contents(&project_of(path, text), &[]);
            assert_eq!(result.is_err(), is_a_leak, "{path}");
        }
    }

    #[test]
    fn code_and_guides_must_be_utf_8() {
        for (path, bytes, is_refused) in [
            ("src/a.rs", "// café".as_bytes(), false),
            ("src/a.rs", b"\xff\xfef\0n\0", true),
            ("src/a.rs", b"f\0n\0", true),
            ("README.md", b"caf\xe9", true),
            ("tests/inputs/a.in", b"\xff\xfe1\0", false),
        ] {
            let result = check_encodings(&project_of(path, bytes));
            assert_eq!(result.is_err(), is_refused, "{path} with {bytes:?}");
        }
    }
}
