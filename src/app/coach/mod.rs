//! What the coach tells a learner, in both the terminal and the window.
//!
//! The coach explains in two ways:
//!
//! - **Lines** that begin `Hint:`, `Why:`, `Review:` and `Missed:` state facts briefly. Scripts
//!   match on them, so their words never change. They are in `terminal/practice/coach_lines.rs`.
//! - **Pages** teach one move to a child, with a rule, a picture and a story. Their sentences may
//!   be improved, so new teaching goes here.
//!
//! A learner can carry the five rules away, but not the solver. So the rules advise, and the solver
//! judges. Each function below finds the [`facts`], and then hands them to the [`words`].

mod facts;
mod page;
mod words;

use tic_tac_toe::Solver;

use super::series::Series;
use facts::{Correction, LostGame, Suggestion, Verdict};
pub use facts::{Topic, story, topics};
pub use page::Page;
pub use words::{NOTHING_TO_RETRY, NOTHING_TO_UNDO, Name, Names, five_rules};

/// A page about the move to make now. `None` if the game is over.
pub fn hint_page(solver: &mut Solver, series: &Series, names: &Names) -> Option<Page> {
    if let Some(suggestion) = Suggestion::of(solver, series.game()) {
        return Some(words::hint_page(&suggestion, names));
    }
    let lost = LostGame::of(solver, series)?;
    Some(words::lost_page(&lost, names))
}

/// A page about a move that went wrong. Each of the [`topics`] has one.
pub fn lesson_page(solver: &mut Solver, topic: &Topic, names: &Names) -> Option<Page> {
    let correction = Correction::of(solver, topic)?;
    Some(words::lesson_page(topic, &correction, names))
}

/// A few sentences on the move that a person has just made, if it is a second try.
pub fn verdict(solver: &mut Solver, series: &Series, names: &Names) -> Vec<String> {
    let Some((grid, played)) = series.second_try() else {
        return Vec::new();
    };
    match Verdict::of(solver, series, &grid, played) {
        Some(verdict) => words::verdict(played, &verdict, names),
        None => Vec::new(),
    }
}
