//! Finds the students, and each one's two files. It only reads.

mod class;
mod files;
mod rivals;
mod upload;
mod work;

pub use class::Class;
pub use files::{folder_for, list_a_few};
pub use work::{Choice, NoAnswer, Suspicion, Work};
