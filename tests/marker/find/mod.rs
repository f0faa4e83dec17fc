//! Finds the students, and each one's two files. It only reads.

mod class;
mod download;
mod files;
mod rivals;
mod upload;
mod work;

pub use class::Class;
pub use files::{Unopened, list_a_few};
#[cfg(test)]
pub use work::NoAnswer;
pub use work::{Choice, Suspicion, Work};
