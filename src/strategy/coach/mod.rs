//! Hints during a game and a review after it, as values for a front end to put into words.
//!
//! [`hint()`] and [`review()`] say what to play. [`explain()`] and [`lessons`] say why.

mod explain;
mod hint;
mod review;

pub use super::tactics::Threat;
pub use explain::{Why, explain};
pub use hint::{Hint, Reason, hint, map};
pub use review::{Lesson, Miss, Mistake, lessons, review};
