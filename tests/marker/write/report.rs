//! The report that is handed back, which speaks to the student.

use super::notes;
use crate::marking::{Basis, Marked, Marker, Sheet};
use crate::run::{CompileErrors, Doubt, Tally, Trial};
use crate::teacher::project::{FUNCTIONS, GRID, MAIN};

const KEEP_THE_SIGNATURES: &str = "\
The rest of the lab and its tests rely on grid.rs, and your changes to it break them.
Leave its types as they came, and keep the seven signatures exactly like this:
";

pub fn of(student: &str, sheet: &Sheet, marker: &Marker) -> String {
    let mut text = heading(student, sheet, marker);
    if let Some(others) = notes::in_place_of_an_answer(sheet) {
        text += &format!("We looked for grid.rs and main.rs. Your work holds {others}.\n");
    }
    for (file, result) in sheet.files() {
        text += &format!("\n== Your {file} ==\n");
        match result {
            Ok(marked) => text += &on_the_file(file, marked, marker),
            Err(no_answer) => text += &format!("Note: {no_answer}\n"),
        }
    }
    text
}

fn heading(student: &str, sheet: &Sheet, marker: &Marker) -> String {
    let mut marks = Vec::new();
    for (suite, mark) in marker.suites().into_iter().zip(sheet.marks()) {
        marks.push(match mark {
            Some(passed) => format!("{} {passed} of {}", suite.title, suite.full_marks()),
            None => format!("{} not marked", suite.title),
        });
    }
    let mut text = format!("{student}: {}\n", marks.join(", "));
    if sheet.marks().contains(&None) {
        text += "\"Not marked\" does not mean 0. Your teacher will settle that mark.\n";
    }
    text
}

fn on_the_file(file: &str, marked: &Marked, marker: &Marker) -> String {
    let mut text = String::new();
    if file == MAIN {
        text += which_grid(marked);
    }
    let mut notes = notes::on_the_answer(file, marked);
    notes.extend(notes::on_the_trial(file, marked));
    for note in notes {
        text += &format!("Note: {note}\n");
    }
    match &marked.trial {
        Trial::Tested(tallies) => text.extend(tallies.iter().map(each_test)),
        Trial::DoesNotCompile(errors) => text += &each_error(file, errors, &marker.own_grid),
        Trial::InDoubt(Doubt::BrokeDown(messages)) => text += &format!("\n{messages}\n"),
        Trial::InDoubt(_) => {}
    }
    text
}

fn which_grid(main: &Marked) -> &'static str {
    match (main.basis, &main.trial) {
        (Basis::Usual, _) => {
            "It was tried on our grid.rs, so that no mistake in yours counts twice.\n"
        }
        (Basis::BetterOnTheirs, _) => "It was tried on your grid.rs, as it falls short on ours.\n",
        (Basis::OnlyOnTheirs, _) => {
            "It was tried on your grid.rs, as it does not build with ours.\n"
        }
        (Basis::NoRightGrid, Trial::Tested(_)) => {
            "It was tried on your grid.rs, as it does not build with ours.\n\
             The failures below may come from your grid.rs, so they give no mark.\n"
        }
        (Basis::NoRightGrid, _) => {
            "It was tried on our grid.rs, and does not build with that.\n\
             It may need your grid.rs, which we could not use, so the errors below give no mark.\n"
        }
    }
}

fn each_test(tally: &Tally) -> String {
    let mut text = format!("\nThe {}:\n", tally.title);
    for (test, failure) in &tally.results {
        text += &match failure {
            None => format!("ok      {test}\n"),
            Some(failure) => format!("FAILED  {test}\n{}\n\n", failure.message),
        };
    }
    text
}

/// Where `grid.rs` breaks one of our files, the compiler would advise changing ours.
fn each_error(file: &str, errors: &CompileErrors, own_grid: &str) -> String {
    let mut text = format!("\nBuilding {file}:\n");
    let mut breaks_our_files = false;
    for error in errors.all() {
        if file == GRID && !error.is_in(GRID) {
            breaks_our_files = true;
        } else {
            text += &error.text;
        }
    }
    if breaks_our_files {
        text += KEEP_THE_SIGNATURES;
        for function in FUNCTIONS {
            let start = format!("pub fn {function}(");
            if let Some(line) = own_grid.lines().find(|it| it.starts_with(&start)) {
                text += &format!("    {}\n", line.trim_end_matches(" {"));
            }
        }
    }
    text
}
