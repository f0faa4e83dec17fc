//! Which tests each file meets, and what goes on a student's sheet.

use std::fmt::Display;
use std::path::PathBuf;

use crate::answers::{Answer, NoAnswer};
use crate::stop::Stop;
use crate::suite::{Suite, Tally};
use crate::workshop::{self, Build, BuildError, GAME, GRID, MAIN, Sources, Workshop};

/// This stands in for `main.rs` while `grid.rs` is marked. The tests are those of
/// `cargo test --lib`, but this way a student's own tests need not even compile.
const LAB_TESTS: &str = r#"use tic_tac_toe::grid; #[path = "../tests/lab/mod.rs"] mod lab;"#;

const BUILD_LAB_TESTS: &[&str] = &["test", "--no-run", "--bin", GAME];
const BUILD_GAME_TESTS: &[&str] = &["test", "--no-run", "--test=by_step", "--test=cli"];
const BUILD_GAME: &[&str] = &["build", "--bin", GAME];

pub struct Marker {
    workshop: Workshop,
    own_grid: String,
    own_main: String,
    functions: Suite,
    steps: Suite,
    transcripts: Suite,
}

/// One student's results. A mark is `None` where it would be a guess.
#[derive(Default)]
pub struct Sheet {
    functions: Option<usize>,
    steps: Option<usize>,
    transcripts: Option<usize>,
    pub notes: Vec<String>,
    report: String,
}

impl Marker {
    /// Fails unless our own answer gets full marks.
    pub fn new(workshop: Workshop) -> Result<Self, Stop> {
        let own_grid = Workshop::own_answer(GRID)?;
        let own_main = Workshop::own_answer(MAIN)?;

        let facts = build_own(&workshop, &own_grid, LAB_TESTS, BUILD_LAB_TESTS)?;
        let no_extras = ["lab::", "--skip", "extra"];
        let functions = Suite::list(&workshop, "functions", program(&facts, GAME)?, &no_extras)?;

        // These two only start the game, so they are built once for the whole class.
        let facts = build_own(&workshop, &own_grid, &own_main, BUILD_GAME_TESTS)?;
        let steps = Suite::list(&workshop, "steps", program(&facts, "by_step")?, &[])?;
        let cli = program(&facts, "cli")?;
        let transcripts = Suite::list(&workshop, "transcripts", cli, &["transcripts"])?;

        let marker = Self {
            workshop,
            own_grid,
            own_main,
            functions,
            steps,
            transcripts,
        };
        let sheet = marker.mark(&Ok(marker.own_grid.clone()), &Ok(marker.own_main.clone()))?;
        if sheet.marks() != marker.suites().map(|suite| Some(suite.full_marks())) {
            return Err(Stop::OwnAnswer(sheet.full_report()));
        }
        Ok(marker)
    }

    /// In the order of [`Sheet::marks`].
    pub fn suites(&self) -> [&Suite; 3] {
        [&self.functions, &self.steps, &self.transcripts]
    }

    pub fn mark(&self, grid: &Answer, main: &Answer) -> Result<Sheet, Stop> {
        let mut sheet = Sheet::default();
        match grid {
            Ok(grid) => self.mark_grid(grid, &mut sheet)?,
            Err(no_answer) => sheet.note(no_answer),
        }
        match main {
            Ok(main) => self.mark_main(main, grid, &mut sheet)?,
            Err(no_answer) => sheet.note(no_answer),
        }
        Ok(sheet)
    }

    fn mark_grid(&self, grid: &str, sheet: &mut Sheet) -> Result<(), Stop> {
        sheet.note_if_unchanged(GRID, grid, &self.own_grid);
        let main = LAB_TESTS;
        sheet.functions = match self
            .workshop
            .build(Sources { grid, main }, BUILD_LAB_TESTS)?
        {
            Build::Done(_) => self.count(&self.functions, sheet)?,
            Build::Failed(error) => sheet.not_built(GRID, &error),
        };
        Ok(())
    }

    fn mark_main(&self, main: &str, their_grid: &Answer, sheet: &mut Sheet) -> Result<(), Stop> {
        sheet.note_if_unchanged(MAIN, main, &self.own_main);
        let Some(build) = self.build_game(main, their_grid, sheet)? else {
            sheet.note(format!(
                "{MAIN} does not build with our {GRID}, and may need theirs"
            ));
            return Ok(());
        };
        match build {
            Build::Done(_) => {
                sheet.steps = self.count(&self.steps, sheet)?;
                sheet.transcripts = self.count(&self.transcripts, sheet)?;
            }
            Build::Failed(error) => {
                sheet.steps = sheet.not_built(MAIN, &error);
                sheet.transcripts = sheet.steps;
            }
        }
        Ok(())
    }

    /// On our `grid.rs` if it builds with that, so that a mistake counts once, and else on theirs.
    /// `None` if theirs is there, but cannot be tried.
    fn build_game(
        &self,
        main: &str,
        their_grid: &Answer,
        sheet: &mut Sheet,
    ) -> Result<Option<Build>, Stop> {
        let build_with = |grid| self.workshop.build(Sources { grid, main }, BUILD_GAME);
        let on_ours = build_with(&self.own_grid)?;
        if !matches!(&on_ours, Build::Failed(error) if error.is_in_the_code()) {
            return Ok(Some(on_ours));
        }
        let on_theirs = match their_grid {
            Ok(grid) => build_with(grid)?,
            Err(NoAnswer::Missing { .. }) => return Ok(Some(on_ours)),
            Err(_) => return Ok(None),
        };
        match &on_theirs {
            // Their `grid.rs` is broken too, so the first build tells more of `main.rs`.
            Build::Failed(error) if error.is_outside(MAIN) => return Ok(Some(on_ours)),
            Build::Failed(_) => {}
            Build::Done(_) => sheet.note(format!("{MAIN} builds only with their {GRID}")),
        }
        Ok(Some(on_theirs))
    }

    /// Runs the tests on what has just been built, and gives the mark.
    fn count(&self, suite: &Suite, sheet: &mut Sheet) -> Result<Option<usize>, Stop> {
        match suite.run(&self.workshop, &mut sheet.report)? {
            Tally::Counted {
                passed,
                first_failure,
            } => {
                if let Some(test) = first_failure {
                    sheet.note(format!("{} fails", self.subject(&test)));
                }
                Ok(Some(passed))
            }
            Tally::Unknown { test, reason } => {
                let subject = self.subject(&test);
                sheet.note(format!("{subject} {reason}, so it is not marked"));
                Ok(None)
            }
        }
    }

    /// The function of `grid.rs` that the test's name begins with, or else the test's name.
    fn subject<'a>(&'a self, test: &'a str) -> &'a str {
        let test = test.rsplit("::").next().unwrap_or(test);
        for rest in self.own_grid.split("pub fn ").skip(1) {
            match rest.split_once('(') {
                Some((function, _)) if test.starts_with(function) => return function,
                _ => {}
            }
        }
        test
    }
}

impl Sheet {
    pub fn marks(&self) -> [Option<usize>; 3] {
        [self.functions, self.steps, self.transcripts]
    }

    /// What a grader can hand back: the notes, and then each test's result.
    pub fn full_report(&self) -> String {
        let mut text = String::new();
        for note in &self.notes {
            text += &format!("Note: {note}\n");
        }
        text += &self.report;
        text.trim_start().to_owned()
    }

    fn note(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    fn note_if_unchanged(&mut self, file: &str, theirs: &str, ours: &str) {
        if lines_that_count(theirs) == lines_that_count(ours) {
            self.note(format!("{file} is our own answer, unchanged"));
        }
    }

    /// Gives the mark for a file that could not be built.
    fn not_built(&mut self, file: &str, error: &BuildError) -> Option<usize> {
        self.report += &format!("\nBuilding {file}:\n{}\n", error.messages);
        let first = &error.first_error;
        if error.is_in_the_code() {
            self.note(format!("{file} does not compile ({first})"));
            Some(0)
        } else {
            self.note(format!(
                "{file} is not marked, as the build broke down ({first})"
            ));
            None
        }
    }
}

/// Without line ends, a byte order mark or the file's heading, which differs between releases.
fn lines_that_count(text: &str) -> Vec<&str> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines.skip_while(|line| line.starts_with("//!")).collect()
}

/// Gives Cargo's facts on what it built.
fn build_own(
    workshop: &Workshop,
    grid: &str,
    main: &str,
    args: &[&str],
) -> Result<Vec<String>, Stop> {
    match workshop.build(Sources { grid, main }, args)? {
        Build::Done(facts) => Ok(facts),
        Build::Failed(error) => Err(Stop::OwnAnswer(error.messages)),
    }
}

fn program(facts: &[String], target: &str) -> Result<PathBuf, Stop> {
    let missing = || Stop::OwnAnswer(format!("Cargo did not say where it put {target}."));
    workshop::program(facts, target).ok_or_else(missing)
}
