//! The report that is handed back, which speaks to the student.

use super::notes;
use crate::find::Unopened;
use crate::marking::{Basis, Sheet};
use crate::run::{CompileErrors, Doubt, Tally, Tester, Trial};
use crate::teacher::project::{FUNCTIONS, MAIN};

const KEEP_THE_SIGNATURES: &str = "\
The rest of the lab and its tests rely on grid.rs, and your changes to it break them.
Leave its types as they came, and keep the seven signatures exactly like this:
";

pub fn of(student: &str, sheet: &Sheet, tester: &Tester) -> String {
    let mut text = heading(student, sheet, tester);
    if let Some(others) = notes::in_place_of_an_answer(&sheet.work) {
        text += &format!("We looked for grid.rs and main.rs. Your work holds {others}.\n");
    }
    for Unopened { shown, cause } in &sheet.work.unopened {
        text += &format!("We could not open {shown}, as {cause}.\n");
    }
    for (choice, trial) in sheet.files() {
        let file = choice.file;
        text += &format!("\n== Your {file} ==\n");
        if let Ok(answer) = &choice.answer {
            let path = &answer.shown;
            text += &match (file, &sheet.basis) {
                (MAIN, None) => format!("File found, but not tried: {path}\n"),
                (MAIN, Some(basis)) => format!("File tried: {path}\n{}", which_grid(basis)),
                _ => format!("File tried: {path}\n"),
            };
        }
        for note in notes::on_the_file(choice, trial) {
            text += &format!("Note: {note}\n");
        }
        text += &on_the_trial(file, trial, &tester.ours.grid);
    }
    text
}

fn heading(student: &str, sheet: &Sheet, tester: &Tester) -> String {
    let mut marks = Vec::new();
    for (suite, mark) in tester.suites().into_iter().zip(sheet.marks()) {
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

fn which_grid(basis: &Basis) -> &'static str {
    match basis {
        Basis::Theirs => "It was tried on your grid.rs.\n",
        Basis::Ours => "It was tried on our grid.rs, so that no mistake in yours counts twice.\n",
        Basis::BetterOnTheirs => "It was tried on your grid.rs, as it falls short on ours.\n",
    }
}

fn on_the_trial(file: &str, trial: &Trial, own_grid: &str) -> String {
    match trial {
        Trial::Tested(tallies) => tallies.iter().map(each_test).collect(),
        Trial::DoesNotCompile(errors) => each_error(file, errors, own_grid),
        Trial::InDoubt(Doubt::BrokeDown(messages)) => format!("\n{messages}\n"),
        Trial::InDoubt(
            Doubt::MayNotBeTheLast { trial, .. } | Doubt::MayNeedOtherGrid { trial, .. },
        ) => {
            let seen = on_the_trial(file, trial, own_grid);
            format!("The results that follow give no mark yet.\n{seen}")
        }
        Trial::InDoubt(Doubt::NoRightGrid(trial)) => {
            let seen = on_the_trial(file, trial, own_grid);
            format!(
                "A right grid.rs of yours might mend what follows, so it gives no mark.\n{seen}"
            )
        }
        Trial::InDoubt(_) | Trial::NoAnswer => String::new(),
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
        if error.is_in(file) {
            text += &error.text;
        } else {
            breaks_our_files = true;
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
