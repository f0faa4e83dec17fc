//! The tests behind one column of marks. Each is worth one mark.

use std::path::PathBuf;
use std::process::Command;

use crate::process::{Ending, Finished};
use crate::stop::Stop;
use crate::workshop::Workshop;

pub struct Suite {
    pub title: &'static str,
    /// A later build of the same test program goes to the same path.
    program: PathBuf,
    /// They are listed once, from our own answer, so no student can add one.
    tests: Vec<String>,
}

pub enum Tally {
    Counted {
        passed: usize,
        first_failure: Option<String>,
    },
    /// A test gave no verdict, so any count would be a guess.
    Unknown { test: String, reason: String },
}

impl Suite {
    /// The tests that `filter` picks, as it would after `cargo test --`.
    pub fn list(
        workshop: &Workshop,
        title: &'static str,
        program: PathBuf,
        filter: &[&str],
    ) -> Result<Self, Stop> {
        let list = workshop.run(Command::new(&program).arg("--list").args(filter))?;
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

    /// Runs each test in a process of its own, on what was built last, and adds to the report.
    pub fn run(&self, workshop: &Workshop, report: &mut String) -> Result<Tally, Stop> {
        *report += &format!("\nThe {}:\n", self.title);
        let mut passed = 0;
        let mut first_failure = None;
        for test in &self.tests {
            let Finished { ending, output } = workshop.run(&mut self.command(test))?;
            let reason = match ending {
                Ending::Success if output.contains("ok. 1 passed") => {
                    *report += &format!("ok      {test}\n");
                    passed += 1;
                    continue;
                }
                Ending::Failure => {
                    *report += &format!("FAILED  {test}\n{}\n\n", what_went_wrong(&output));
                    first_failure.get_or_insert(test.clone());
                    continue;
                }
                Ending::Success => "did not run".to_owned(),
                Ending::CutShort(reason) => reason,
            };
            let test = test.clone();
            return Ok(Tally::Unknown { test, reason });
        }
        Ok(Tally::Counted {
            passed,
            first_failure,
        })
    }

    fn command(&self, test: &str) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args([test, "--exact", "--color=never"])
            .env("RUST_BACKTRACE", "0")
            // It would turn off the guard against endless loops.
            .env_remove("LAB_DEBUG");
        command
    }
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
