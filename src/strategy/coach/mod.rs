//! Hints during a game and a review after it, as values for a front end to put into words.
//!
//! [`hint()`] and [`review()`] say what to play. [`explain()`] and [`lessons`] say why.
//! The five [`Rule`]s are a way never to lose that is short enough to remember. [`picks`] follows
//! them.

mod explain;
mod five_rules;
mod hint;
mod review;
mod two_steps;

pub use super::tactics::{Threat, forks, threats};
pub use explain::{Why, explain, explain_loss};
pub use five_rules::{Place, Rule, fork_stop, picks, rule_against, rule_for};
pub use hint::{Hint, Reason, hint, map};
pub use review::{Lesson, Miss, Mistake, lessons, review};
pub use two_steps::ForkStop;
