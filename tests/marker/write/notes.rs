//! The short notes that say why a mark is short or missing.

use super::doubts::on_the_doubt;
use crate::find::{Choice, Unopened, Work, list_a_few};
use crate::marking::{Basis, Sheet};
use crate::run::{Doubt, Tally, Trial, subject};
use crate::teacher::project::{FUNCTIONS, GRID, MAIN};
use crate::unpack::Closed;

pub fn for_the_grader(sheet: &Sheet) -> Vec<String> {
    let mut notes = Vec::new();
    for (choice, trial) in sheet.files() {
        notes.extend(on_the_file(choice, trial));
    }
    if sheet.main_waits_for_grid() {
        notes.push(format!("settle {GRID} first"));
    }
    if sheet.basis == Some(Basis::BetterOnTheirs) && sheet.main.tests_passed() > 0 {
        notes.push(format!("{MAIN} does better with their {GRID}"));
    }
    notes.extend(on_the_unnamed_rivals(sheet));
    notes.extend(on_the_other_files(&sheet.work));
    notes
}

/// Whoever settles a doubt must know of each rival that bears on it. Those of `grid.rs` bear on
/// `main.rs` too.
fn on_the_unnamed_rivals(sheet: &Sheet) -> Vec<String> {
    let mut notes = Vec::new();
    for (choice, trial) in sheet.files() {
        let bear_on_a_doubt = trial.is_in_doubt() || sheet.main.is_in_doubt();
        let are_named = matches!(trial, Trial::InDoubt(Doubt::MayNotBeTheLast { .. }));
        if !bear_on_a_doubt || are_named || choice.rivals.is_empty() {
            continue;
        }
        let names = choice.rival_names().join(" or ");
        if choice.answer.is_ok() {
            notes.push(format!("{names} may be a later {}", choice.file));
        } else if choice.is_lacking() {
            notes.push(format!("{names} may be the real {}", choice.file));
        }
    }
    notes
}

pub fn on_the_other_files(work: &Work) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(others) = in_place_of_an_answer(work) {
        notes.push(format!("the work holds {others}"));
    }
    for Unopened { shown, cause } in &work.unopened {
        let remedy = match cause {
            Closed::Folder(_) => "change its permissions",
            Closed::Disk(_) => "check its permissions and the room on your disk",
            Closed::Locked | Closed::Empty => "ask for it again",
            _ => "replace it with a folder of its files",
        };
        notes.push(format!(
            "cannot open {shown}, as {cause}: {remedy}, and mark again"
        ));
    }
    notes
}

/// The student's other files, if they have some and an answer is missing.
pub fn in_place_of_an_answer(work: &Work) -> Option<String> {
    let lacks_one = work.grid.is_lacking() || work.main.is_lacking();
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
