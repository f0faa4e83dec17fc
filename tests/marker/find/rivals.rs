//! Finds a student's other versions of a file. No rule can tell which of two is the later.

use super::files::HandedIn;
use crate::ours::Ours;
use crate::source::{are_copies, defines};
use crate::teacher::project::{GRID, SIGN_OF_GRID, SIGN_OF_MAIN};

/// A file that could be the student's real `grid.rs` or `main.rs`, but gives no marks.
pub struct Rival {
    /// What a note calls it.
    pub shown: String,
    pub text: String,
}

/// Those with the name or the function of `file`, but for the starter's and copies of the text that
/// is `tried`.
pub fn rivals(files: &[HandedIn], file: &str, tried: Option<&str>, ours: &Ours) -> Vec<Rival> {
    let function = if file == GRID {
        SIGN_OF_GRID
    } else {
        SIGN_OF_MAIN
    };
    let mut found = Vec::new();
    for handed_in in files.iter().filter(|it| is_named_like_code(it)) {
        let text = handed_in.text();
        let could_be_the_file = handed_in.is_called(file) || defines(&text, function);
        let is_a_copy = tried.is_some_and(|tried| are_copies(tried, &text));
        if could_be_the_file && !is_a_copy && !ours.is_the_starters(&text) {
            let shown = handed_in.shown.clone();
            found.push(Rival { shown, text });
        }
    }
    found
}

/// Work may be saved as `lab.rs.bak` or `grid-1.txt`. No other file is opened, since a report may
/// quote the code.
fn is_named_like_code(file: &HandedIn) -> bool {
    let name = file.name.to_lowercase();
    ["grid", "main", ".rs"].iter().any(|it| name.contains(it))
}
