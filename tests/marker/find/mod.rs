//! Finds the students, and each one's two files. It only reads.

mod archives;
mod class;
mod files;
mod rivals;
mod upload;
mod work;

pub use archives::{UNPACKED, folder_for};
pub use class::Class;
pub use files::list_a_few;
#[cfg(test)]
pub use work::NoAnswer;
pub use work::{Choice, Suspicion, Work};
