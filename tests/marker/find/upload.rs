//! Reads the name that a course system gives a student's file or folder in a download.

use crate::litter::SIGN_OF_MOODLE;

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Moodle,
    Blackboard,
    Canvas,
}

pub struct Upload {
    pub system: System,
    /// Their name with a number or a user name, which tells apart two students of one name.
    pub student: String,
    /// What the student called the file. It is empty for what the system itself made.
    pub original: String,
}

impl Upload {
    pub fn named(name: &str) -> Option<Self> {
        // Canvas comes last, since the others' names can look like its own.
        from_moodle(name)
            .or_else(|| from_blackboard(name))
            .or_else(|| from_canvas(name))
    }

    fn new(system: System, student: &str, original: &str) -> Self {
        Self {
            system,
            student: student.to_owned(),
            original: original.to_owned(),
        }
    }
}

/// `NAME_NUMBER_assignsubmission_KIND_ORIGINAL`, where `KIND` is `file` or `onlinetext`, say. A
/// folder has no `ORIGINAL`.
fn from_moodle(name: &str) -> Option<Upload> {
    let (student, rest) = name.split_once(SIGN_OF_MOODLE)?;
    let (_kind, original) = rest.split_once('_').unwrap_or((rest, ""));
    Some(Upload::new(System::Moodle, student, original))
}

/// `TITLE_USER_attempt_TIME_ORIGINAL`, or `TITLE_USER_attempt_TIME.txt` for the attempt itself. The
/// word `attempt` is in the grader's language.
fn from_blackboard(name: &str) -> Option<Upload> {
    let words: Vec<&str> = name.split('_').collect();
    let time = words
        .iter()
        .position(|word| is_a_time(word.trim_end_matches(".txt")))?;
    let (_attempt, student) = words[..time].split_last()?;
    let original = words[time + 1..].join("_");
    let is_whole = student.len() >= 2 && (!original.is_empty() || name.ends_with(".txt"));
    is_whole.then(|| Upload::new(System::Blackboard, &student.join("_"), &original))
}

/// Such as `2026-10-05-14-22-10`.
fn is_a_time(word: &str) -> bool {
    word.split('-').count() == 6 && word.split('-').all(is_number)
}

/// `NAME_USER_FILE_ORIGINAL`, `NAME_USER_text.html` or `NAME_USER_link.html`, where `USER` and
/// `FILE` are numbers. Late work has `LATE` before `USER`. In anonymous marking, `anon_CODE` stands
/// for `NAME_USER`.
fn from_canvas(name: &str) -> Option<Upload> {
    let mut student = Vec::new();
    let mut rest = name;
    while let Some((word, after)) = rest.split_once('_') {
        rest = after;
        // Canvas writes a name in lower case, so this is no part of one.
        if word == "LATE" {
            continue;
        }
        let is_user = is_number(word) || (student == ["anon"] && is_a_code(word, rest));
        student.push(word);
        let original = match rest {
            "text.html" | "link.html" => Some(rest),
            _ => after_a_number(rest),
        };
        if let (true, Some(original)) = (is_user, original) {
            let upload = Upload::new(System::Canvas, &student.join("_"), original);
            return (!begins_a_date(word, rest)).then_some(upload);
        }
    }
    None
}

/// After `anon`, a word in lower case is more of a name if both `USER` and `FILE` are still to come.
fn is_a_code(word: &str, rest: &str) -> bool {
    let two_numbers_follow = after_a_number(rest).and_then(after_a_number).is_some();
    !(two_numbers_follow && word.chars().all(char::is_lowercase))
}

/// Or a student's own `lab_05_10_2026.zip` and `lab_07_10_2026.zip` would be two students.
fn begins_a_date(word: &str, rest: &str) -> bool {
    let mut lengths = vec![word.len()];
    for number in rest.split(|ch: char| !ch.is_ascii_digit()).take(2) {
        lengths.push(number.len());
    }
    lengths == [4, 2, 2] || lengths == [2, 2, 4]
}

/// Gives `grid.rs` for `501_grid.rs`.
fn after_a_number(text: &str) -> Option<&str> {
    let (first, rest) = text.split_once('_')?;
    is_number(first).then_some(rest)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|ch| ch.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_student_and_their_own_name_for_the_file() {
        for (name, student, original) in [
            ("doepat_1001_501_grid.rs", "doepat_1001", "grid.rs"),
            ("doepat_LATE_1002_503_grid.rs", "doepat_1002", "grid.rs"),
            (
                "late_1003_504_lab_1_2_grid.rs",
                "late_1003",
                "lab_1_2_grid.rs",
            ),
            ("doe_1_5_20261234_grid.rs", "doe_1", "20261234_grid.rs"),
            ("team_3_1003_505_grid.rs", "team_3", "505_grid.rs"),
            ("anon_smith_1004_505_grid.rs", "anon_smith_1004", "grid.rs"),
            ("anon_aB3xZ_506_grid.rs", "anon_aB3xZ", "grid.rs"),
            ("LATE_anon_qwert_508_lab.zip", "anon_qwert", "lab.zip"),
            ("link_text_1007_link.html", "link_text_1007", "link.html"),
            ("roe_LATE_1008_text.html", "roe_1008", "text.html"),
            (
                "doe_1_5_my_attempt_2_grid.rs",
                "doe_1",
                "my_attempt_2_grid.rs",
            ),
            (
                "Kim Roe_1006_assignsubmission_file_grid.rs",
                "Kim Roe_1006",
                "grid.rs",
            ),
            ("Kim_6_assignsubmission_file", "Kim_6", ""),
            ("Kim_6_assignsubmission_onlinetext_", "Kim_6", ""),
            (
                "Lab 1_kroe_attempt_2026-10-05-14-22-10_grid.rs",
                "Lab 1_kroe",
                "grid.rs",
            ),
            (
                "Lab_4_1009_attempt_2026-10-05-14-22-10_1_2_a.rs",
                "Lab_4_1009",
                "1_2_a.rs",
            ),
            (
                "Lab_attempt_2_kroe_attempt_2026-10-05-14-22-10.txt",
                "Lab_attempt_2_kroe",
                "",
            ),
            (
                "实验_kroe_尝试_2026-10-05-14-22-10_grid.rs",
                "实验_kroe",
                "grid.rs",
            ),
            (
                "doe_1_5_grid_2026-10-05-14-22-10.rs",
                "doe_1",
                "grid_2026-10-05-14-22-10.rs",
            ),
        ] {
            let upload = Upload::named(name).expect(name);
            assert_eq!(upload.student, student);
            assert_eq!(upload.original, original);
        }
    }

    #[test]
    fn any_other_name_is_no_upload() {
        for name in [
            "grid.rs",
            "lab_1_grid.rs",
            "Screenshot_2026_12.png",
            "second_attempt_grid.rs",
            "my_backup_2026-10-05-14-22-10_grid.rs",
            "gradebook_CS1_Lab_2026-10-05-14-22-10.zip",
            "gradebook_CS1_Lab_2026-10-05-14-22-10",
            "grid_2026_10_05.rs",
            "lab_05_10_2026_final.zip",
        ] {
            assert!(Upload::named(name).is_none(), "{name}");
        }
    }
}
