//! The note that says why a file that was found has no mark.

use crate::find::Suspicion;
use crate::run::{Doubt, Trial, subject};
use crate::teacher::project::GRID;

/// `path` is the file that was tried as `file`. The note says "would get" only of marks that the
/// grader can enter, once the reason is ruled out.
pub fn on_the_doubt(file: &str, path: &str, doubt: &Doubt) -> String {
    let reason = reason_for(doubt);
    match doubt {
        Doubt::MayNotBeTheLast { trial, .. } | Doubt::MayNeedOtherGrid { trial, .. } => {
            format!("{path} {}, but {reason}", would_get(trial))
        }
        _ => format!("{file} is not marked, as {reason}"),
    }
}

/// For a trial that gives marks.
fn would_get(trial: &Trial) -> String {
    match trial {
        Trial::DoesNotCompile(_) => "does not compile and would get 0".to_owned(),
        _ => format!("would get {}", marks_of(trial)),
    }
}

/// Such as `steps 19, transcripts 0`.
fn marks_of(trial: &Trial) -> String {
    let mut marks = Vec::new();
    for tally in trial.tallies() {
        marks.push(format!("{} {}", tally.title, tally.passed()));
    }
    marks.join(", ")
}

fn reason_for(doubt: &Doubt) -> String {
    match doubt {
        Doubt::BrokeDown(messages) => format!("the build broke down ({})", cause_in(messages)),
        Doubt::NeedsFile(needed) => format!("it needs {needed}, which we do not use"),
        Doubt::NeedsOtherRust { rust, error } => {
            format!("the build needs a feature that the marker's {rust} lacks ({error})")
        }
        Doubt::NeedsOtherSystem(system) => {
            format!("the build needs std::os::{system}, which the marker's system lacks")
        }
        Doubt::MayNotBeTheLast { suspicions, .. } => {
            let reasons: Vec<String> = suspicions.iter().map(in_words).collect();
            reasons.join(", and ")
        }
        Doubt::MayNeedOtherGrid {
            rival, on_rival, ..
        } => match &**on_rival {
            Trial::InDoubt(doubt) => format!("with {rival}, {}", reason_for(doubt)),
            better => format!("it does better with {rival} ({})", marks_of(better)),
        },
        Doubt::NoRightGrid(trial) => match &**trial {
            Trial::DoesNotCompile(errors) => format!(
                "it does not build with our {GRID}, and may need theirs ({})",
                errors.first.headline
            ),
            _ => format!(
                "it builds only with their {GRID}, which is faulty ({})",
                marks_of(trial)
            ),
        },
        Doubt::WaitsForGrid => format!("its marks depend on {GRID}"),
        Doubt::NoVerdict { test, reason } => format!("{} {reason}", subject(test)),
    }
}

fn in_words(suspicion: &Suspicion) -> String {
    match suspicion {
        Suspicion::Unopened(names) => format!("{} may hold a later one", names.join(" or ")),
        Suspicion::Rivals(names) => format!("{} may be later", names.join(" or ")),
        Suspicion::NoJudge => "it has no judge and may be some other program".to_owned(),
    }
}

/// Cargo's first error, which warnings may come ahead of, or else its first line.
fn cause_in(messages: &str) -> &str {
    let error = messages.lines().find(|line| line.starts_with("error"));
    error.or(messages.lines().next()).unwrap_or("Cargo failed")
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
