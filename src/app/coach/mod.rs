//! The coach's pages, which the terminal and the window both show.
//!
//! The coach explains in two ways:
//!
//! - **Lines** that begin `Hint:`, `Why:`, `Review:` and `Missed:` state facts briefly. Scripts
//!   match on them, so their words never change. They are in `terminal/practice/coach_lines.rs`.
//! - **Pages** teach one move to a child, with a rule, a picture and a story. Their sentences may
//!   be improved, so new teaching goes here.
//!
//! A page is made in two steps, facts first and then words:
//!
//! | Part of the [`page`] | Facts | Words |
//! |---|---|---|
//! | A move that went wrong | [`correction`] | [`mod@lesson_page`] |
//! | The move to make now | [`suggestion`] | [`mod@hint_page`] |
//! | How a move stops a fork | [`method`] | [`rule_text`] |
//! | The lettered moves | [`story`] | [`narration`] |
//!
//! Where a page sets two good moves side by side, [`gain`] compares them. The words take what to
//! call things from [`names`].

mod correction;
mod gain;
mod hint_page;
mod lesson_page;
mod method;
pub mod names;
mod narration;
pub mod page;
pub mod rule_text;
pub mod story;
mod suggestion;

pub use correction::topics;
pub use hint_page::hint_page;
pub use lesson_page::lesson_page;

pub const NOTHING_TO_UNDO: &str = "There is nothing to take back.";
pub const NOTHING_TO_RETRY: &str = "There is nothing to retry: you made no mistake.";
