//! Takes out what is for teachers, and gives the students their own two files, front page and lints.

use std::path::Path;

use crate::teacher::lints::with_students_lints;
use crate::teacher::project::{GRID, MAIN, Project, blank, in_src};

const TEACHERS_FOLDERS: [&str; 3] = ["tests/marker", "tests/starter", "tests/teacher"];

/// These are not on the students' front page.
const TEACHERS_SECTIONS: [&str; 3] = ["## Do the lab", "## Mark a class", "## Upgrading"];

const WELCOME: &str = "\
# The tic-tac-toe lab

**Start with [the lab's guide](tests/lab/README.md).** It says what to write, how to test it and what to
hand in.

The rest of this page is the manual of the game, which will work once you have done the lab.
";

/// Puts the blanks in the place of the answer, and leaves out the teacher's folders.
pub fn leave_out_what_is_the_teachers(project: &mut Project) {
    for file in [GRID, MAIN] {
        let bytes = project.files.remove(&blank(file)).unwrap_or_default();
        project.files.insert(in_src(file), bytes);
    }
    let is_the_teachers = |path: &Path| TEACHERS_FOLDERS.iter().any(|it| path.starts_with(it));
    project.files.retain(|path, _| !is_the_teachers(path));
}

pub fn adapt(project: &mut Project) {
    project.set_text("Cargo.toml", manifest(&project.text("Cargo.toml")));
    project.set_text("README.md", front_page(&project.text("README.md")));
    project.set_text(".gitignore", "/target\n".to_owned());

    // So a checkout with CRLF gives the same starter.
    let mut paths = Vec::from_iter(project.files.keys().cloned());
    paths.retain(|path| is_code_or_guide(path));
    for path in paths {
        project.set_text(&path, project.text(&path));
    }
}

pub fn is_code_or_guide(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "rs" || it == "md")
}

fn manifest(ours: &str) -> String {
    let mut tables: Vec<&str> = ours.split("\n\n").collect();
    tables.retain(|table| !names_a_teachers_folder(table));
    with_students_lints(&tables.join("\n\n"))
}

/// The manual stays below the welcome, since tests hold the game to what it says.
fn front_page(readme: &str) -> String {
    let mut page = WELCOME.to_owned();
    let mut is_for_teachers = false;
    for line in readme.lines().skip(1) {
        if line.starts_with("## ") {
            is_for_teachers = TEACHERS_SECTIONS.contains(&line);
        }
        if !is_for_teachers && !names_a_teachers_folder(line) {
            page += line;
            page += "\n";
        }
    }
    page
}

fn names_a_teachers_folder(text: &str) -> bool {
    text.contains("`.ci/") || TEACHERS_FOLDERS.iter().any(|it| text.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manifest_loses_the_teachers_programs_and_sets_each_lint_once() {
        let ours = r#"[[example]]
path = "tests/marker/mark.rs"

[lints.rust]
missing_docs = "warn"
unsafe_code = "forbid"
"#;
        let theirs = r#"[lints.rust]
dead_code = "allow"
missing_docs = "allow"
unused_imports = "allow"
unused_mut = "allow"
unused_variables = "allow"
unsafe_code = "forbid"
"#;
        assert_eq!(manifest(ours), theirs);
    }

    #[test]
    fn the_front_page_keeps_only_the_manual_of_the_game() {
        let readme =
            "# Title\n## Upgrading\nOld\n## Play\nMove\n| `tests/marker/` |\n## Mark a class";
        assert_eq!(front_page(readme), format!("{WELCOME}## Play\nMove\n"));
    }
}
