//! Hints during a game and a review after it, as values for a front end to put into words.
//!
//! [`hint`] and [`review`] say what to play. [`explain`] and [`lessons`] say why.

mod advice;
mod lesson;
mod why;

pub use super::tactics::Threat;
pub use advice::{Hint, Mistake, Reason, hint, map, review};
pub use lesson::{Lesson, Miss, lessons};
pub use why::{Why, explain};
