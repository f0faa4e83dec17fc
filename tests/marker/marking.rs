//! Which trials each file gets, and which of them counts.
//!
//! A mistake counts once, so `main.rs` gets the better of its results on our `grid.rs` and on the
//! student's. A mark that would be a guess is left out.

use std::path::PathBuf;

use crate::find::{Answer, NoAnswer, Work};
use crate::run::{Deadline, Sources, Suite, Tester, Trial};
use crate::source;
use crate::stop::Stop;
use crate::teacher::project::{GRID, MAIN, Project, in_src};

pub struct Marker {
    tester: Tester,
    pub own_grid: String,
    own_main: String,
}

/// One student's results.
pub struct Sheet {
    pub grid: Result<Marked, NoAnswer>,
    pub main: Result<Marked, NoAnswer>,
    /// Whatever else they have handed in.
    pub others: Vec<String>,
}

pub struct Marked {
    pub answer: Answer,
    pub is_our_own: bool,
    pub trial: Trial,
    pub basis: Basis,
}

/// Which `grid.rs` a trial of `main.rs` was on, and why.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    /// Ours. A trial of `grid.rs` itself has this basis too.
    Usual,
    /// Theirs, since it falls short on ours.
    BetterOnTheirs,
    /// Theirs, since it does not build with ours.
    OnlyOnTheirs,
    /// It does not build with ours, and theirs is faulty or missing. So the trial gives no mark.
    NoRightGrid,
}

impl Marker {
    /// It builds in this folder.
    pub fn new(folder: PathBuf) -> Result<Self, Stop> {
        let project = Project::read()?;
        let own_grid = project.text(in_src(GRID));
        let own_main = project.text(in_src(MAIN));
        let own = Sources {
            grid: &own_grid,
            main: &own_main,
        };
        Ok(Self {
            tester: Tester::new(folder, project, own)?,
            own_grid,
            own_main,
        })
    }

    /// In the order of [`Sheet::marks`].
    pub fn suites(&self) -> [&Suite; 3] {
        self.tester.suites()
    }

    pub fn own_work(&self) -> Work {
        let answer = |text: &str| Answer {
            text: text.to_owned(),
            renamed: None,
        };
        Work {
            grid: Ok(answer(&self.own_grid)),
            main: Ok(answer(&self.own_main)),
            others: Vec::new(),
        }
    }

    pub fn mark(&self, work: Work) -> Result<Sheet, Stop> {
        let others = work.others;
        let grid = match work.grid {
            Ok(answer) => Ok(self.mark_grid(answer, &others)?),
            Err(no_answer) => Err(no_answer),
        };
        let main = match work.main {
            Ok(answer) => Ok(self.mark_main(answer, grid.as_ref().ok(), &others)?),
            Err(no_answer) => Err(no_answer),
        };
        Ok(Sheet { grid, main, others })
    }

    fn mark_grid(&self, answer: Answer, others: &[String]) -> Result<Marked, Stop> {
        Ok(Marked {
            is_our_own: source::is_the_same_code(&answer.text, &self.own_grid),
            trial: self.tester.try_grid(&answer.text, others)?,
            basis: Basis::Usual,
            answer,
        })
    }

    fn mark_main(
        &self,
        answer: Answer,
        theirs: Option<&Marked>,
        others: &[String],
    ) -> Result<Marked, Stop> {
        let main = &answer.text;
        let deadline = Deadline::from_now();
        let try_on = |grid| {
            self.tester
                .try_main(Sources { grid, main }, others, deadline)
        };

        let on_ours = try_on(&self.own_grid)?;
        let (trial, basis) = match theirs {
            Some(theirs) if may_need_another_grid(&on_ours) => {
                self.without_our_grid(on_ours, try_on(&theirs.answer.text)?, theirs)
            }
            None if may_need_another_grid(&on_ours) => (on_ours, Basis::NoRightGrid),
            Some(theirs) if falls_short(&on_ours) && !theirs.trial.has_full_marks() => {
                better_of(on_ours, try_on(&theirs.answer.text)?)
            }
            _ => (on_ours, Basis::Usual),
        };
        Ok(Marked {
            is_our_own: source::is_the_same_code(main, &self.own_main),
            trial,
            basis,
            answer,
        })
    }

    /// For a `main.rs` that does not build with our `grid.rs`. A lost mark must be its own fault.
    fn without_our_grid(
        &self,
        on_ours: Trial,
        on_theirs: Trial,
        theirs: &Marked,
    ) -> (Trial, Basis) {
        let theirs_is_right = theirs.trial.has_full_marks();
        let theirs_compiles = matches!(theirs.trial, Trial::Tested(_));
        match &on_theirs {
            Trial::Tested(_) if falls_short(&on_theirs) && !theirs_is_right => {
                (on_theirs, Basis::NoRightGrid)
            }
            Trial::DoesNotCompile(errors) if !(theirs_compiles && errors.first.is_in(MAIN)) => {
                // Theirs is at fault too. Could `main.rs` build, if that were put right?
                if source::offers_more(&theirs.answer.text, &self.own_grid) {
                    (on_ours, Basis::NoRightGrid)
                } else {
                    (on_ours, Basis::Usual)
                }
            }
            _ => (on_theirs, Basis::OnlyOnTheirs),
        }
    }
}

fn may_need_another_grid(trial: &Trial) -> bool {
    matches!(trial, Trial::DoesNotCompile(errors) if !errors.first.is_in_the_form_of(MAIN))
}

fn falls_short(trial: &Trial) -> bool {
    matches!(trial, Trial::Tested(_)) && !trial.has_full_marks()
}

fn better_of(on_ours: Trial, on_theirs: Trial) -> (Trial, Basis) {
    // A trial that is in doubt might have been the better one.
    let is_in_doubt = matches!(on_theirs, Trial::InDoubt(_));
    if is_in_doubt || on_theirs.tests_passed() > on_ours.tests_passed() {
        (on_theirs, Basis::BetterOnTheirs)
    } else {
        (on_ours, Basis::Usual)
    }
}

impl Sheet {
    /// For the functions, the steps and the transcripts. A mark is `None` where it would be a guess.
    pub fn marks(&self) -> [Option<usize>; 3] {
        let grid = self.grid.as_ref().ok();
        let main = self.main.as_ref().ok();
        [
            grid.and_then(|it| it.mark(0)),
            main.and_then(|it| it.mark(0)),
            main.and_then(|it| it.mark(1)),
        ]
    }

    /// Each file's name and result.
    pub fn files(&self) -> [(&'static str, &Result<Marked, NoAnswer>); 2] {
        [(GRID, &self.grid), (MAIN, &self.main)]
    }
}

impl Marked {
    /// For the file's suite with this index.
    fn mark(&self, suite: usize) -> Option<usize> {
        if self.basis == Basis::NoRightGrid {
            return None;
        }
        match &self.trial {
            Trial::Tested(tallies) => Some(tallies.get(suite)?.passed()),
            Trial::DoesNotCompile(_) => Some(0),
            Trial::InDoubt(_) => None,
        }
    }
}
