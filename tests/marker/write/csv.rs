//! The rows of marks.

use super::{cell, notes};
use crate::marking::Sheet;
use crate::run::Tester;

pub fn header(tester: &Tester) -> String {
    let mut cells = vec!["student".to_owned()];
    for suite in tester.suites() {
        cells.push(format!("{} of {}", suite.title, suite.full_marks()));
    }
    cells.push("note".to_owned());
    cells.join(",")
}

pub fn row(student: &str, sheet: &Sheet) -> String {
    let mut cells = vec![cell::of_text(student)];
    for mark in sheet.marks() {
        // A bare number, since a spreadsheet reads `6/7` as a date.
        cells.push(match mark {
            Some(passed) => passed.to_string(),
            None => String::new(),
        });
    }
    cells.push(cell::of_text(&notes::for_the_grader(sheet).join("; ")));
    cells.join(",")
}
