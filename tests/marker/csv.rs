//! The rows of marks, written so that a spreadsheet reads them as they are meant.

use crate::marking::Sheet;
use crate::suite::Suite;

pub fn header(suites: [&Suite; 3]) -> String {
    let mut cells = vec!["student".to_owned()];
    for suite in suites {
        cells.push(format!("{} of {}", suite.title, suite.full_marks()));
    }
    cells.push("note".to_owned());
    cells.join(",")
}

pub fn row(student: &str, sheet: &Sheet) -> String {
    let mut cells = vec![text_cell(student)];
    for mark in sheet.marks() {
        // A bare number, since a spreadsheet reads `6/7` as a date.
        cells.push(match mark {
            Some(passed) => passed.to_string(),
            None => String::new(),
        });
    }
    cells.push(text_cell(&sheet.notes.join("; ")));
    cells.join(",")
}

fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    // `007` would lose its zeros, and `1-2` would become a date.
    let is_number = !text.is_empty() && !text.contains(char::is_alphabetic);
    let text = if is_formula || is_number {
        format!("'{text}")
    } else {
        text.to_owned()
    };
    // Some spreadsheets part the cells at a semicolon or a tab too.
    if text.contains([',', ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
