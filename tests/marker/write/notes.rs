//! The short notes that say why a mark is short or missing.

use crate::find::{NoAnswer, is_archive, list_a_few};
use crate::marking::{Basis, Marked, Sheet};
use crate::run::{Doubt, Tally, Trial};
use crate::teacher::project::{FUNCTIONS, GRID, MAIN};

pub fn for_the_grader(sheet: &Sheet) -> Vec<String> {
    let mut notes = Vec::new();
    for (file, result) in sheet.files() {
        match result {
            Ok(marked) => {
                notes.extend(on_the_answer(file, marked));
                notes.extend(on_the_basis(marked));
                notes.extend(on_the_trial(file, marked));
            }
            Err(no_answer) => notes.push(no_answer.to_string()),
        }
    }
    if let Some(others) = in_place_of_an_answer(sheet) {
        notes.push(format!("the work holds {others}"));
        for archive in sheet.others.iter().filter(|it| is_archive(it)) {
            notes.push(format!("unpack {archive}, and mark again"));
        }
    }
    notes
}

/// The student's other files, if they have some and an answer is missing.
pub fn in_place_of_an_answer(sheet: &Sheet) -> Option<String> {
    let is_missing = |result| matches!(result, &Err(NoAnswer::Missing { .. }));
    let lacks_one = is_missing(&sheet.grid) || is_missing(&sheet.main);
    (lacks_one && !sheet.others.is_empty()).then(|| list_a_few(&sheet.others))
}

pub fn on_the_answer(file: &str, marked: &Marked) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(name) = &marked.answer.renamed {
        notes.push(format!("{name} is taken as {file}"));
    }
    if marked.is_our_own {
        notes.push(format!("{file} is our own answer, unchanged"));
    }
    notes
}

fn on_the_basis(marked: &Marked) -> Option<String> {
    let only_theirs = format!("{MAIN} builds only with their {GRID}");
    match (marked.basis, &marked.trial) {
        (Basis::BetterOnTheirs, Trial::Tested(_)) => {
            Some(format!("{MAIN} does better with their {GRID}"))
        }
        (Basis::OnlyOnTheirs, Trial::Tested(_)) => Some(only_theirs),
        (Basis::NoRightGrid, Trial::Tested(tallies)) => {
            let seen: Vec<String> = tallies.iter().map(count).collect();
            let seen = seen.join(" and ");
            Some(format!(
                "{only_theirs}, which is faulty, so it is not marked (there it passes {seen})"
            ))
        }
        (Basis::NoRightGrid, Trial::DoesNotCompile(errors)) => Some(format!(
            "{MAIN} does not build with our {GRID}, and may need theirs ({})",
            errors.first.headline
        )),
        _ => None,
    }
}

fn count(tally: &Tally) -> String {
    let tests = tally.results.len();
    format!("{} of {tests} {}", tally.passed(), tally.title)
}

pub fn on_the_trial(file: &str, marked: &Marked) -> Vec<String> {
    if marked.basis == Basis::NoRightGrid {
        return Vec::new();
    }
    match &marked.trial {
        Trial::Tested(tallies) => tallies.iter().flat_map(on_the_failures).collect(),
        Trial::DoesNotCompile(errors) => {
            let error = &errors.first.headline;
            vec![format!("{file} does not compile ({error})")]
        }
        Trial::InDoubt(doubt) => vec![on_the_doubt(file, doubt)],
    }
}

/// It names every function, but only the first step, since the later ones often follow from it.
fn on_the_failures(tally: &Tally) -> Vec<String> {
    let mut failed = Vec::new();
    let mut unfinished = Vec::new();
    for (test, failure) in tally.failures() {
        let subject = subject(test);
        let is_a_function = FUNCTIONS.contains(&subject);
        if is_a_function || failed.is_empty() {
            failed.push(format!("{subject} fails"));
        }
        if failure.did_not_finish() && (is_a_function || unfinished.is_empty()) {
            unfinished.push(format!("{subject} did not finish"));
        }
    }
    [failed, unfinished].concat()
}

fn on_the_doubt(file: &str, doubt: &Doubt) -> String {
    match doubt {
        Doubt::BrokeDown(messages) => {
            let first = messages.lines().next().unwrap_or("Cargo failed");
            format!("{file} is not marked, as the build broke down ({first})")
        }
        Doubt::NeedsFile(needed) => {
            format!("{file} is not marked, as it needs {needed}, which we do not use")
        }
        Doubt::NoVerdict { test, reason } => {
            format!("{} {reason}, so {file} is not marked", subject(test))
        }
    }
}

/// The function that the test's name begins with, or else the test's name.
fn subject(test: &str) -> &str {
    let test = test.rsplit("::").next().unwrap_or(test);
    let function = FUNCTIONS.into_iter().find(|it| test.starts_with(it));
    function.unwrap_or(test)
}
