//! One trial of a file: it is built, and then it meets its tests.

use std::path::PathBuf;

use super::errors::CompileErrors;
use super::suite::{Suite, Tally, Verdict};
use super::workshop::{Build, GAME, Sources, Workshop, program};
use crate::deadline::Deadline;
use crate::find::Suspicion;
use crate::ours::Ours;
use crate::source;
use crate::stop::Stop;

/// This stands in for `main.rs` while `grid.rs` is tried. The tests are those of
/// `cargo test --lib`, but this way a student's own tests need not even compile.
const LAB_TESTS: &str = r#"use tic_tac_toe::grid; #[path = "../tests/lab/mod.rs"] mod lab;"#;

const BUILD_LAB_TESTS: &[&str] = &["test", "--no-run", "--bin", GAME];
const BUILD_GAME_TESTS: &[&str] = &["test", "--no-run", "--test=by_step", "--test=cli"];
const BUILD_GAME: &[&str] = &["build", "--bin", GAME];

pub struct Tester<'a> {
    pub ours: &'a Ours,
    workshop: Workshop<'a>,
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
    /// There was no file to try.
    NoAnswer,
}

pub enum Doubt {
    /// With all that Cargo said, none of which is about the code.
    BrokeDown(String),
    /// The code needs this file, which the copy does not get.
    NeedsFile(String),
    /// The code may build on the student's Rust. `rust` is ours, and `error` the compiler's.
    NeedsOtherRust {
        rust: String,
        error: String,
    },
    /// The code needs this module of `std::os`, which the student's system may have.
    NeedsOtherSystem(&'static str),
    /// This trial falls short, and for these reasons the file may not be the student's last.
    MayNotBeTheLast {
        trial: Box<Trial>,
        suspicions: Vec<Suspicion>,
    },
    /// This trial of `main.rs` falls short. The one on a rival of the student's `grid.rs` is better,
    /// or is itself in doubt.
    MayNeedOtherGrid {
        trial: Box<Trial>,
        rival: String,
        on_rival: Box<Trial>,
    },
    /// `main.rs` does not build with our `grid.rs`, and this trial may show only the lack of a
    /// right one.
    NoRightGrid(Box<Trial>),
    /// `main.rs` is not tried, since the student's `grid.rs` was not.
    WaitsForGrid,
    NoVerdict {
        test: String,
        reason: String,
    },
}

impl<'a> Tester<'a> {
    /// Builds the tests with our own answer, in this folder.
    pub fn new(folder: PathBuf, ours: &'a Ours) -> Result<Self, Stop> {
        let workshop = Workshop::new(folder, &ours.project)?;
        let build_own = |main, args| {
            let grid = &ours.grid;
            match workshop.build(Sources { grid, main }, args, Deadline::from_now())? {
                Build::Done(facts) => Ok(facts),
                Build::Failed(messages) => Err(Stop::OwnAnswer(messages)),
            }
        };

        let facts = build_own(LAB_TESTS, BUILD_LAB_TESTS)?;
        let no_extras = ["lab::", "--skip", "extra"];
        let functions = Suite::list(&workshop, "functions", program(&facts, GAME)?, &no_extras)?;

        // These two only start the game, so they are built once for the whole class.
        let facts = build_own(&ours.main, BUILD_GAME_TESTS)?;
        let steps = Suite::list(&workshop, "steps", program(&facts, "by_step")?, &[])?;
        let cli = program(&facts, "cli")?;
        let transcripts = Suite::list(&workshop, "transcripts", cli, &["transcripts"])?;

        Ok(Self {
            ours,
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

    pub fn try_grid(&self, grid: &str) -> Result<Trial, Stop> {
        let main = LAB_TESTS;
        let sources = Sources { grid, main };
        let suites = [&self.functions];
        self.trial(sources, BUILD_LAB_TESTS, &suites, Deadline::from_now())
    }

    /// The deadline is the caller's, since `main.rs` may have several trials.
    pub fn try_main(&self, sources: Sources, deadline: Deadline) -> Result<Trial, Stop> {
        let suites = [&self.steps, &self.transcripts];
        self.trial(sources, BUILD_GAME, &suites, deadline)
    }

    /// Builds with these arguments to Cargo, and tests. It stops at a test with no sure verdict.
    fn trial(
        &self,
        sources: Sources,
        args: &[&str],
        suites: &[&Suite],
        deadline: Deadline,
    ) -> Result<Trial, Stop> {
        let game = match self.workshop.build(sources, args, deadline)? {
            Build::Done(facts) => program(&facts, GAME)?,
            Build::Failed(messages) => return Ok(self.failed_build(messages)),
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
                        let reason =
                            "ran out of time, perhaps because the code calls sleep".to_owned();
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

    /// It gets 0 only if it would fail on the student's machine too.
    fn failed_build(&self, messages: String) -> Trial {
        let Some(errors) = CompileErrors::among(&messages) else {
            return Trial::InDoubt(Doubt::BrokeDown(messages));
        };
        if let Some(error) = errors.feature_needed() {
            Trial::InDoubt(Doubt::NeedsOtherRust {
                rust: self.workshop.name_of_rust(),
                error: error.headline.clone(),
            })
        } else if let Some(system) = errors.system_needed() {
            Trial::InDoubt(Doubt::NeedsOtherSystem(system))
        } else {
            Trial::DoesNotCompile(errors)
        }
    }
}

impl Trial {
    /// There are none unless it was tested.
    pub fn tallies(&self) -> &[Tally] {
        match self {
            Self::Tested(tallies) => tallies,
            _ => &[],
        }
    }

    pub fn tests_passed(&self) -> usize {
        self.tallies().iter().map(Tally::passed).sum()
    }

    pub fn is_in_doubt(&self) -> bool {
        matches!(self, Self::InDoubt(_))
    }

    /// Whether it gives marks, and they are less than full.
    pub fn falls_short(&self) -> bool {
        matches!(self, Self::Tested(_) | Self::DoesNotCompile(_)) && !self.has_full_marks()
    }

    pub fn has_full_marks(&self) -> bool {
        match self {
            Self::Tested(tallies) => tallies.iter().all(|it| it.passed() == it.results.len()),
            _ => false,
        }
    }
}
