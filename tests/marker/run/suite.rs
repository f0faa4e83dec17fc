//! The tests behind one column of marks. Each is worth one mark.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::process::{Ending, Finished};
use super::workshop::Workshop;
use crate::deadline::Deadline;
use crate::stop::Stop;
use crate::teacher::project::FUNCTIONS;
use crate::teacher::trouble::Trouble;

pub struct Suite {
    pub title: &'static str,
    /// A later build of the same test program goes to the same path.
    program: PathBuf,
    /// They are listed once, from our own answer, so no student can add one.
    pub tests: Vec<String>,
}

/// What one test says of an answer.
pub enum Verdict {
    Passed,
    Failed(Failure),
    /// It has not said, and this is why.
    Unknown(String),
}

pub struct Failure {
    pub message: String,
}

/// A verdict from each test of a suite.
pub struct Tally {
    pub title: &'static str,
    /// Each test's name, and its failure if it had one.
    pub results: Vec<(String, Option<Failure>)>,
}

impl Suite {
    /// The tests that `filter` picks, as it would after `cargo test --`.
    pub fn list(
        workshop: &Workshop,
        title: &'static str,
        program: PathBuf,
        filter: &[&str],
    ) -> Result<Self, Stop> {
        let mut command = Command::new(&program);
        let list = workshop.run(command.arg("--list").args(filter), Deadline::from_now())?;
        let mut tests = Vec::new();
        for line in list.output.lines() {
            if let Some(test) = line.strip_suffix(": test") {
                tests.push(test.to_owned());
            }
        }
        if tests.is_empty() {
            return Err(Stop::OwnAnswer(format!("The {title} have no tests.")));
        }
        Ok(Self {
            title,
            program,
            tests,
        })
    }

    pub fn full_marks(&self) -> usize {
        self.tests.len()
    }

    /// Runs the test in a process of its own, on what was built last. `game` is its program.
    pub fn run(
        &self,
        test: &str,
        game: &Path,
        workshop: &Workshop,
        deadline: Deadline,
    ) -> Result<Verdict, Trouble> {
        let mut command = Command::new(&self.program);
        command
            .args([test, "--exact", "--color=never"])
            .env("CARGO_BIN_EXE_tic-tac-toe", game)
            .env("RUST_BACKTRACE", "0")
            // It would turn off the guard against endless loops.
            .env_remove("LAB_DEBUG");
        let Finished { ending, output } = workshop.run(&mut command, deadline)?;

        // An exit code is not enough, since a full disk gives one too. The test must say so itself.
        let message = what_went_wrong(&output);
        let names_a_fault = message.contains("Expected:") || message.contains("Got:");
        Ok(match ending {
            Ending::Success if output.contains("ok. 1 passed") => Verdict::Passed,
            Ending::Failure if names_a_fault => Verdict::Failed(Failure { message }),
            Ending::Success | Ending::Failure => Verdict::Unknown("gave no result".to_owned()),
            Ending::CutShort(reason) => Verdict::Unknown(reason),
        })
    }
}

impl Failure {
    /// Whether the test gave up waiting for the code.
    pub fn did_not_finish(&self) -> bool {
        self.message.contains("the code did not finish")
    }
}

impl Tally {
    pub fn passed(&self) -> usize {
        self.results.len() - self.failures().count()
    }

    pub fn failures(&self) -> impl Iterator<Item = (&str, &Failure)> {
        let results = self.results.iter();
        results.filter_map(|(test, failure)| Some((test.as_str(), failure.as_ref()?)))
    }
}

/// The function that the test's name begins with, or else the test's name.
pub fn subject(test: &str) -> &str {
    let test = test.rsplit("::").next().unwrap_or(test);
    let function = FUNCTIONS.into_iter().find(|it| test.starts_with(it));
    function.unwrap_or(test)
}

/// A failed test's message, without what the test runner puts around it.
fn what_went_wrong(output: &str) -> String {
    let lines = output.lines();
    let from_the_panic = lines.skip_while(|line| !line.starts_with("thread '"));
    let message: Vec<&str> = from_the_panic
        .skip(1)
        .take_while(|line| !line.starts_with("note: run with `RUST_BACKTRACE"))
        .collect();
    message.join("\n").trim_end().to_owned()
}
