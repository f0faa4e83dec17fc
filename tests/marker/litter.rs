//! Tells a student's own files from what their tools leave.

/// These folders can be huge, and hold nothing for a grader to read.
pub const NOT_KEPT: [&str; 2] = ["target", ".git"];

/// It follows the student's name and number in each name that Moodle gives.
pub const SIGN_OF_MOODLE: &str = "_assignsubmission_";

pub fn is_kept(name: &str) -> bool {
    !NOT_KEPT.iter().any(|it| name.eq_ignore_ascii_case(it))
}

/// Such as `.DS_Store`, `.git`, `__MACOSX` or `target`.
pub fn is_litter(name: &str) -> bool {
    // In Moodle, a dot may stand for a first name. A Mac keeps notes on any `NAME` in `._NAME`.
    let is_a_students = name.contains(SIGN_OF_MOODLE) && !name.starts_with("._");
    let is_hidden = name.starts_with('.') && !is_a_students;
    is_hidden || name == "__MACOSX" || !is_kept(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_tool_leaves_is_litter() {
        for (name, litter, kept) in [
            ("grid.rs", false, true),
            ("my target", false, true),
            (". Sari_1002_assignsubmission_file", false, true),
            ("._Ann_1001_assignsubmission_file", true, true),
            (".gitignore", true, true),
            ("__MACOSX", true, true),
            (".git", true, false),
            ("Target", true, false),
        ] {
            assert_eq!((is_litter(name), is_kept(name)), (litter, kept), "{name}");
        }
    }
}
