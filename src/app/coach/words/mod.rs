//! The [`facts`](super::facts) as sentences. Nothing here chooses or judges a move.

mod hint_page;
mod lesson_page;
mod lost_page;
mod names;
mod narration;
mod reasons;
mod rule_text;
mod verdict;

pub use hint_page::hint_page;
pub use lesson_page::lesson_page;
pub use lost_page::lost_page;
pub use names::{Name, Names};
pub use rule_text::five_rules;
pub use verdict::verdict;

pub const NOTHING_TO_UNDO: &str = "There is nothing to take back.";
pub const NOTHING_TO_RETRY: &str = "There is nothing to retry: you made no mistake.";
