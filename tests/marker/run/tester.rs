//! One trial of a file: it is built, and then it meets its tests.

use std::path::{Path, PathBuf};

use super::errors::CompileErrors;
use super::process::Deadline;
use super::suite::{Suite, Tally, Verdict};
use super::workshop::{Build, GAME, Sources, Workshop, program};
use crate::source;
use crate::stop::Stop;
use crate::teacher::project::Project;

/// This stands in for `main.rs` while `grid.rs` is tried. The tests are those of
/// `cargo test --lib`, but this way a student's own tests need not even compile.
const LAB_TESTS: &str = r#"use tic_tac_toe::grid; #[path = "../tests/lab/mod.rs"] mod lab;"#;

const BUILD_LAB_TESTS: &[&str] = &["test", "--no-run", "--bin", GAME];
const BUILD_GAME_TESTS: &[&str] = &["test", "--no-run", "--test=by_step", "--test=cli"];
const BUILD_GAME: &[&str] = &["build", "--bin", GAME];

pub struct Tester {
    workshop: Workshop,
    functions: Suite,
    steps: Suite,
    transcripts: Suite,
}

pub enum Trial {
    /// With a tally for each of the file's suites.
    Tested(Vec<Tally>),
    DoesNotCompile(CompileErrors),
    /// Any mark would be a guess.
    InDoubt(Doubt),
}

pub enum Doubt {
    /// With all that Cargo said, none of which is about the code.
    BrokeDown(String),
    /// The code needs this file, which the copy does not get.
    NeedsFile(String),
    NoVerdict {
        test: String,
        reason: String,
    },
}

impl Tester {
    /// Builds the tests with our own answer, in this folder.
    pub fn new(folder: PathBuf, project: Project, own: Sources) -> Result<Self, Stop> {
        let workshop = Workshop::new(folder, project)?;

        let main = LAB_TESTS;
        let facts = build_own(&workshop, Sources { main, ..own }, BUILD_LAB_TESTS)?;
        let no_extras = ["lab::", "--skip", "extra"];
        let functions = Suite::list(&workshop, "functions", program(&facts, GAME)?, &no_extras)?;

        // These two only start the game, so they are built once for the whole class.
        let facts = build_own(&workshop, own, BUILD_GAME_TESTS)?;
        let steps = Suite::list(&workshop, "steps", program(&facts, "by_step")?, &[])?;
        let cli = program(&facts, "cli")?;
        let transcripts = Suite::list(&workshop, "transcripts", cli, &["transcripts"])?;

        Ok(Self {
            workshop,
            functions,
            steps,
            transcripts,
        })
    }

    /// In the order of the columns.
    pub fn suites(&self) -> [&Suite; 3] {
        [&self.functions, &self.steps, &self.transcripts]
    }

    /// `others` are the student's other files.
    pub fn try_grid(&self, grid: &str, others: &[String]) -> Result<Trial, Stop> {
        let main = LAB_TESTS;
        let sources = Sources { grid, main };
        let suites = [&self.functions];
        self.trial(
            sources,
            BUILD_LAB_TESTS,
            &suites,
            others,
            Deadline::from_now(),
        )
    }

    /// The deadline is the caller's, since `main.rs` may have two trials.
    pub fn try_main(
        &self,
        sources: Sources,
        others: &[String],
        deadline: Deadline,
    ) -> Result<Trial, Stop> {
        let suites = [&self.steps, &self.transcripts];
        self.trial(sources, BUILD_GAME, &suites, others, deadline)
    }

    /// Builds with these arguments to Cargo, and tests. It stops at a test with no sure verdict.
    fn trial(
        &self,
        sources: Sources,
        args: &[&str],
        suites: &[&Suite],
        others: &[String],
        deadline: Deadline,
    ) -> Result<Trial, Stop> {
        let game = match self.workshop.build(sources, args, deadline)? {
            Build::Done(facts) => program(&facts, GAME)?,
            Build::Failed(messages) => return Ok(self.why_not_built(messages, others)),
        };
        let pauses = source::pauses(sources.grid) || source::pauses(sources.main);
        let mut tallies = Vec::new();
        for suite in suites {
            let mut results = Vec::new();
            for test in suite.tests.iter().cloned() {
                let failure = match suite.run(&test, &game, &self.workshop, deadline)? {
                    Verdict::Passed => None,
                    // A test cannot tell a long pause from an endless loop.
                    Verdict::Failed(failure) if pauses && failure.did_not_finish() => {
                        let reason = "did not finish, perhaps as the code calls sleep".to_owned();
                        return Ok(Trial::InDoubt(Doubt::NoVerdict { test, reason }));
                    }
                    Verdict::Failed(failure) => Some(failure),
                    Verdict::Unknown(reason) => {
                        return Ok(Trial::InDoubt(Doubt::NoVerdict { test, reason }));
                    }
                };
                results.push((test, failure));
            }
            let title = suite.title;
            tallies.push(Tally { title, results });
        }
        Ok(Trial::Tested(tallies))
    }

    fn why_not_built(&self, messages: String, others: &[String]) -> Trial {
        let Some(errors) = CompileErrors::among(&messages) else {
            return Trial::InDoubt(Doubt::BrokeDown(messages));
        };
        let mut modules: Vec<&Path> = others.iter().map(Path::new).collect();
        modules.retain(|path| path.extension().is_some_and(|it| it == "rs"));
        modules.retain(|path| !self.workshop.has_a_file_like(path));
        match errors.file_needed(&modules) {
            Some(file) => Trial::InDoubt(Doubt::NeedsFile(file)),
            None => Trial::DoesNotCompile(errors),
        }
    }
}

impl Trial {
    pub fn tests_passed(&self) -> usize {
        match self {
            Self::Tested(tallies) => tallies.iter().map(Tally::passed).sum(),
            _ => 0,
        }
    }

    pub fn has_full_marks(&self) -> bool {
        match self {
            Self::Tested(tallies) => tallies.iter().all(|it| it.passed() == it.results.len()),
            _ => false,
        }
    }
}

/// Gives Cargo's facts on what it built.
fn build_own(workshop: &Workshop, sources: Sources, args: &[&str]) -> Result<Vec<String>, Stop> {
    match workshop.build(sources, args, Deadline::from_now())? {
        Build::Done(facts) => Ok(facts),
        Build::Failed(messages) => Err(Stop::OwnAnswer(messages)),
    }
}
