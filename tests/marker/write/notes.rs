//! The short notes that say why a mark is short or missing.

use crate::find::{Choice, NoAnswer, Suspicion, Work, folder_for, list_a_few};
use crate::marking::{Basis, Sheet};
use crate::run::{Doubt, Tally, Trial};
use crate::teacher::project::{FUNCTIONS, GRID, MAIN};

pub fn for_the_grader(sheet: &Sheet) -> Vec<String> {
    let mut notes = Vec::new();
    for (choice, trial) in sheet.files() {
        notes.extend(on_the_file(choice, trial));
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
    let lacks_one = is_missing(&work.grid.answer) || is_missing(&work.main.answer);
    (lacks_one && !work.others.is_empty()).then(|| list_a_few(&work.others))
}

pub fn on_the_file(choice: &Choice, trial: &Trial) -> Vec<String> {
    let file = choice.file;
    let answer = match &choice.answer {
        Ok(answer) => answer,
        Err(no_answer) => return vec![no_answer.to_string()],
    };
    let path = &answer.shown;
    let mut notes = Vec::new();
    if answer.is_renamed {
        notes.push(format!("{path} is taken as {file}"));
    }
    if !choice.rivals.is_empty() {
        let names: Vec<&str> = choice.rivals.iter().map(|it| it.shown.as_str()).collect();
        notes.push(format!("{path} is taken, not {}", names.join(" or ")));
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
        Trial::InDoubt(doubt) => notes.push(on_the_doubt(file, path, doubt)),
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

/// `path` is the file that was tried as `file`.
fn on_the_doubt(file: &str, path: &str, doubt: &Doubt) -> String {
    match doubt {
        Doubt::BrokeDown(messages) => {
            let cause = cause_in(messages);
            format!("{file} is not marked, as the build broke down ({cause})")
        }
        Doubt::NeedsFile(needed) => {
            format!("{file} is not marked, as it needs {needed}, which we do not use")
        }
        Doubt::MayNotBeTheLast(suspicions) => {
            let reasons: Vec<&str> = suspicions.iter().map(in_words).collect();
            let reasons = reasons.join(", and ");
            format!("{path} falls short and is not marked, as {reasons}")
        }
        Doubt::MayNeedOtherGrid(grid) => {
            format!("{path} falls short and is not marked, as it may do better with {grid}")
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

fn in_words(suspicion: &Suspicion) -> &'static str {
    match suspicion {
        Suspicion::PackedArchive => "an archive may hold a later one",
        Suspicion::Rival => "another file may be a later one",
        Suspicion::NoJudge => "it has no judge and may be some other program",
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
            let note = on_the_doubt(GRID, GRID, &Doubt::BrokeDown(messages.to_owned()));
            assert!(note.ends_with(&format!("broke down ({cause})")), "{note}");
        }
    }
}
