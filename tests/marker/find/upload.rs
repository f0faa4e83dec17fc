//! Reads the name that a course system gives a file in a download that has no folders.

pub struct Upload {
    /// Their name and number, which tells apart two students of one name.
    pub student: String,
    /// What the student called the file.
    pub original: String,
}

impl Upload {
    pub fn named(name: &str) -> Option<Self> {
        from_moodle(name).or_else(|| from_canvas(name))
    }
}

/// `NAME_NUMBER_assignsubmission_file_ORIGINAL`.
fn from_moodle(name: &str) -> Option<Upload> {
    let (student, original) = name.split_once("_assignsubmission_file_")?;
    (!original.is_empty()).then(|| Upload {
        student: student.to_owned(),
        original: original.to_owned(),
    })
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
            return Some(Upload {
                student: student.join("_"),
                original: original.to_owned(),
            });
        }
    }
    None
}

/// After `anon`, a word in lower case is more of a name if both `USER` and `FILE` are still to come.
fn is_a_code(word: &str, rest: &str) -> bool {
    let two_numbers_follow = after_a_number(rest).and_then(after_a_number).is_some();
    !(two_numbers_follow && word.chars().all(char::is_lowercase))
}

/// Gives `grid.rs` for `501_grid.rs`.
fn after_a_number(text: &str) -> Option<&str> {
    let (first, rest) = text.split_once('_')?;
    is_number(first).then_some(rest)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|ch| ch.is_ascii_digit())
}
