//! Keeps an answer from reaching the students in some other file.

use std::path::Path;

use crate::teacher::code::bare;
use crate::teacher::project::Project;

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

pub fn holds_a_copy(text: &str, answers: &[String]) -> bool {
    // A copy that has been commented out, in either way, is just as easy to read.
    let lines: Vec<&str> = text.lines().map(without_first_slashes).collect();
    for reading in [text, &lines.join("\n"), &text.replace("/*", "")] {
        let code = bare(reading);
        if answers.iter().any(|answer| code.contains(&bare(answer))) {
            return true;
        }
    }
    false
}

fn without_first_slashes(line: &str) -> &str {
    line.trim_start().trim_start_matches(['/', '!'])
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn a_copy_is_found_whatever_its_comments_and_spacing() {
        let answers = ["    a();\n    // Why.\n    b();".to_owned()];
        for (text, is_a_copy) in [
            ("fn old() {\n\ta();\r\n\t// Reworded.\r\n\tb();\n}", true),
            ("a( ); /* Why not? */ b();", true),
            ("// a();\n// // Why.\n// b();", true),
            ("/*\na();\n// Why.\nb();\n*/", true),
            ("// Why.\ntodo!()", false),
            ("a(); c(); b();", false),
        ] {
            assert_eq!(holds_a_copy(text, &answers), is_a_copy, "{text:?}");
        }
    }
}
