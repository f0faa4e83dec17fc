//! The short notes that say why a mark is short or missing.

use crate::find::{Answer, NoAnswer, Work, folder_for, list_a_few};
use crate::marking::{Basis, Sheet};
use crate::run::{Doubt, Tally, Trial};
use crate::teacher::project::{FUNCTIONS, GRID, MAIN};

pub fn for_the_grader(sheet: &Sheet) -> Vec<String> {
    let mut notes = Vec::new();
    for (file, answer, trial) in sheet.files() {
        notes.extend(on_the_file(file, answer, trial));
    }
    if sheet.basis == Basis::BetterOnTheirs && sheet.main.tests_passed() > 0 {
        notes.push(format!("{MAIN} does better with their {GRID}"));
    }
    notes.extend(on_the_other_files(&sheet.work));
    notes
}

pub fn on_the_other_files(work: &Work) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(others) = in_place_of_an_answer(work) {
        notes.push(format!("the work holds {others}"));
    }
    for archive in &work.archives {
        let folder = folder_for(archive).unwrap_or_default();
        notes.push(format!(
            "unpack {archive} into a new folder {folder} beside it, and mark again"
        ));
    }
    notes
}

/// The student's other files, if they have some and an answer is missing.
pub fn in_place_of_an_answer(work: &Work) -> Option<String> {
    let is_missing = |answer| {
        matches!(
            answer,
            &Err(NoAnswer::Missing { .. } | NoAnswer::Untouched { .. })
        )
    };
    let lacks_one = is_missing(&work.grid) || is_missing(&work.main);
    (lacks_one && !work.others.is_empty()).then(|| list_a_few(&work.others))
}

pub fn on_the_file(file: &str, answer: &Result<Answer, NoAnswer>, trial: &Trial) -> Vec<String> {
    let answer = match answer {
        Ok(answer) => answer,
        Err(no_answer) => return vec![no_answer.to_string()],
    };
    let mut notes = Vec::new();
    if let Some(name) = &answer.renamed {
        notes.push(format!("{name} is taken as {file}"));
    }
    if !answer.passed_over.is_empty() {
        let names = answer.passed_over.join(" or ");
        notes.push(format!("src/{file} is taken, not {names}"));
    }
    if answer.is_our_own {
        notes.push(format!("{file} is our own answer, unchanged"));
    }
    match trial {
        Trial::Tested(tallies) => notes.extend(tallies.iter().flat_map(on_the_failures)),
        Trial::DoesNotCompile(errors) => {
            let error = &errors.first.headline;
            notes.push(format!("{file} does not compile ({error})"));
        }
        Trial::InDoubt(doubt) => notes.push(on_the_doubt(file, doubt)),
        Trial::NoAnswer => {}
    }
    notes
}

/// It names every function, but only the first step to go wrong in each way, since the later ones
/// often follow from it.
fn on_the_failures(tally: &Tally) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    for (test, failure) in tally.failures() {
        let subject = subject(test);
        let fault = if failure.did_not_finish() {
            "did not finish"
        } else {
            "fails"
        };
        if FUNCTIONS.contains(&subject) || !notes.iter().any(|note| note.ends_with(fault)) {
            notes.push(format!("{subject} {fault}"));
        }
    }
    notes
}

fn on_the_doubt(file: &str, doubt: &Doubt) -> String {
    match doubt {
        Doubt::BrokeDown(messages) => {
            let cause = cause_in(messages);
            format!("{file} is not marked, as the build broke down ({cause})")
        }
        Doubt::NeedsFile(needed) => {
            format!("{file} is not marked, as it needs {needed}, which we do not use")
        }
        Doubt::MayBeOld => {
            format!("{file} falls short and is not marked, as an archive may hold a later one")
        }
        Doubt::NoRightGrid(trial) => match &**trial {
            Trial::DoesNotCompile(errors) => format!(
                "{MAIN} does not build with our {GRID}, and may need theirs ({})",
                errors.first.headline
            ),
            _ => format!(
                "{MAIN} builds only with their {GRID}, which is faulty, so it is not marked \
                 (there it passes {} of the tests)",
                trial.tests_passed()
            ),
        },
        Doubt::NoVerdict { test, reason } => {
            format!("{} {reason}, so {file} is not marked", subject(test))
        }
    }
}

/// Cargo's first error, which warnings may come ahead of, or else its first line.
fn cause_in(messages: &str) -> &str {
    let error = messages.lines().find(|line| line.starts_with("error"));
    error.or(messages.lines().next()).unwrap_or("Cargo failed")
}

/// The function that the test's name begins with, or else the test's name.
fn subject(test: &str) -> &str {
    let test = test.rsplit("::").next().unwrap_or(test);
    let function = FUNCTIONS.into_iter().find(|it| test.starts_with(it));
    function.unwrap_or(test)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_broke_down_is_known_by_its_first_error() {
        for (messages, cause) in [
            ("warning: an error\n  |\nerror: a\nerror: b", "error: a"),
            ("Cargo was stopped\nmore", "Cargo was stopped"),
            ("", "Cargo failed"),
        ] {
            let note = on_the_doubt(GRID, &Doubt::BrokeDown(messages.to_owned()));
            assert!(note.ends_with(&format!("broke down ({cause})")), "{note}");
        }
    }
}
