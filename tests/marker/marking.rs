//! Which trials each file gets, and which of them counts.
//!
//! With seven right functions, `main.rs` is tried on the student's own `grid.rs`, as they tried it.
//! Ours stands in for one that is faulty or surely missing, so that no fault of `grid.rs` is charged
//! again to `main.rs`. A mark that would be a guess is left out, so a choice between files may earn
//! marks but never loses any.

use crate::deadline::Deadline;
use crate::find::{Choice, Work};
use crate::run::{Doubt, Sources, Tester, Trial};
use crate::stop::Stop;
use crate::teacher::project::MAIN;

/// One student's results.
pub struct Sheet {
    pub work: Work,
    grid: Trial,
    pub main: Trial,
    /// `None` if `main.rs` was not tried.
    pub basis: Option<Basis>,
}

/// Which `grid.rs` the trial of `main.rs` was on, and why.
#[derive(PartialEq)]
pub enum Basis {
    /// Theirs, which is right.
    Theirs,
    /// Ours, since theirs is faulty or missing.
    Ours,
    /// Theirs, though it is faulty, since `main.rs` falls short on ours.
    BetterOnTheirs,
}

pub fn mark(work: Work, tester: &Tester) -> Result<Sheet, Stop> {
    let grid = match &work.grid.answer {
        Ok(answer) => in_view_of_modules(&work, tester.try_grid(&answer.text)?),
        Err(_) => Trial::NoAnswer,
    };
    let (main, basis) = match &work.main.answer {
        // On ours, it could do better or worse than the student saw.
        Ok(_) if work.has_an_untried_grid() => (Trial::InDoubt(Doubt::WaitsForGrid), None),
        Ok(answer) => {
            let deadline = Deadline::from_now();
            let try_on = |grid: &str| {
                let main = &answer.text;
                let trial = tester.try_main(Sources { grid, main }, deadline)?;
                Ok(in_view_of_modules(&work, trial))
            };
            let (trial, basis) = try_main(&work, &grid, &tester.ours.grid, try_on)?;
            let trial = in_view_of_versions(&work, &work.main, trial);
            (in_view_of_other_grids(&work, trial, try_on)?, Some(basis))
        }
        Err(_) => (Trial::NoAnswer, None),
    };
    Ok(Sheet {
        grid: in_view_of_versions(&work, &work.grid, grid),
        main,
        work,
        basis,
    })
}

/// Gives the trial that counts. `of_grid` is the trial of the student's `grid.rs`, and `try_on` tries
/// their `main.rs` on the text of a `grid.rs`.
fn try_main(
    work: &Work,
    of_grid: &Trial,
    our_grid: &str,
    try_on: impl Fn(&str) -> Result<Trial, Stop>,
) -> Result<(Trial, Basis), Stop> {
    let try_on_theirs = || match (&work.grid.answer, of_grid) {
        (Ok(grid), Trial::Tested(_) | Trial::InDoubt(_)) => try_on(&grid.text),
        _ => Ok(Trial::NoAnswer),
    };
    if of_grid.has_full_marks() {
        return Ok((try_on_theirs()?, Basis::Theirs));
    }
    let on_ours = try_on(our_grid)?;
    let could_do_better = match &on_ours {
        Trial::Tested(_) => !on_ours.has_full_marks(),
        Trial::DoesNotCompile(errors) => !errors.first.is_in_the_form_of(MAIN),
        _ => false,
    };
    if could_do_better {
        Ok(better_of(on_ours, try_on_theirs()?))
    } else {
        Ok((on_ours, Basis::Ours))
    }
}

/// A build is not the student's failure if it lacks one of their other files.
fn in_view_of_modules(work: &Work, trial: Trial) -> Trial {
    if let Trial::DoesNotCompile(errors) = &trial {
        if let Some(file) = errors.file_needed(&work.others) {
            return Trial::InDoubt(Doubt::NeedsFile(file));
        }
    }
    trial
}

/// A file's marks stand below full only if nothing else could be that file.
pub fn in_view_of_versions(work: &Work, choice: &Choice, trial: Trial) -> Trial {
    let suspicions = work.suspicions(choice);
    if trial.falls_short() && !suspicions.is_empty() {
        let trial = Box::new(trial);
        return Trial::InDoubt(Doubt::MayNotBeTheLast { trial, suspicions });
    }
    trial
}

/// Nor may the choice of `grid.rs` cost `main.rs` a mark: a later one may have a helper that it
/// calls, or have lost a print.
fn in_view_of_other_grids(
    work: &Work,
    trial: Trial,
    try_on: impl Fn(&str) -> Result<Trial, Stop>,
) -> Result<Trial, Stop> {
    if !trial.falls_short() {
        return Ok(trial);
    }
    for rival in work.other_grids() {
        let on_rival = try_on(&rival.text)?;
        if on_rival.is_in_doubt() || on_rival.tests_passed() > trial.tests_passed() {
            return Ok(Trial::InDoubt(Doubt::MayNeedOtherGrid {
                trial: Box::new(trial),
                rival: rival.shown.clone(),
                on_rival: Box::new(on_rival),
            }));
        }
    }
    Ok(trial)
}

/// For a `main.rs` that falls short on our `grid.rs`, where theirs is faulty or missing.
///
/// An error with ours may only show that it leans on theirs, so as a rule it gives no mark. Bad syntax
/// and a missing `fn main` never come here: no `grid.rs` could mend them, so their 0 stands.
fn better_of(on_ours: Trial, on_theirs: Trial) -> (Trial, Basis) {
    let no_mark = |trial| Trial::InDoubt(Doubt::NoRightGrid(Box::new(trial)));
    match (&on_ours, &on_theirs) {
        // A trial that is in doubt might have been the better one.
        (_, Trial::InDoubt(_)) => (on_theirs, Basis::BetterOnTheirs),
        (Trial::Tested(_), _) if on_ours.tests_passed() >= on_theirs.tests_passed() => {
            (on_ours, Basis::Ours)
        }
        (Trial::Tested(_), _) => (on_theirs, Basis::BetterOnTheirs),
        // From here on it does not build with ours. Full marks stand, as no grid could give more.
        (_, Trial::Tested(_)) if on_theirs.has_full_marks() => (on_theirs, Basis::BetterOnTheirs),
        (_, Trial::Tested(_)) => (no_mark(on_theirs), Basis::BetterOnTheirs),
        // So does a 0, if it has an error with their grid too: that error is surely its own.
        (_, Trial::DoesNotCompile(errors)) if errors.first.is_in(MAIN) => {
            (on_theirs, Basis::BetterOnTheirs)
        }
        _ => (no_mark(on_ours), Basis::Ours),
    }
}

impl Sheet {
    /// For the functions, the steps and the transcripts. A mark is `None` where it would be a guess.
    pub fn marks(&self) -> [Option<usize>; 3] {
        let mark = |trial: &Trial, suite: usize| match trial {
            Trial::Tested(tallies) => Some(tallies.get(suite)?.passed()),
            Trial::DoesNotCompile(_) => Some(0),
            Trial::InDoubt(_) | Trial::NoAnswer => None,
        };
        [
            mark(&self.grid, 0),
            mark(&self.main, 0),
            mark(&self.main, 1),
        ]
    }

    pub fn main_waits_for_grid(&self) -> bool {
        matches!(self.main, Trial::InDoubt(Doubt::WaitsForGrid))
    }

    /// What was found for each file, and its trial.
    pub fn files(&self) -> [(&Choice, &Trial); 2] {
        [(&self.work.grid, &self.grid), (&self.work.main, &self.main)]
    }
}
