//! What the prompt loop reads and writes with.
//!
//! Input travels one way: bytes, [`lines`], [`clean`] text, an [`entry`].

mod clean;
mod color;
pub mod console;
pub mod entry;
pub mod lines;
pub mod messages;
pub mod players;
