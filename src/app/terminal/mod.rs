//! The game at line prompts.
//!
//! Input travels one way: the [`console`] reads bytes, which become [`lines`], then [`clean`]
//! text, then an [`entry`]. The [`dialogue`] asks the questions for two loops: the one in
//! `main.rs`, which [`handout`] serves, and [`practice`].

mod advice;
mod clean;
mod color;
mod console;
mod dialogue;
mod entry;
mod handout;
mod lines;
mod look;
mod messages;
mod players;
mod practice;

use tic_tac_toe::Mark;

pub use dialogue::Dialogue;
pub use practice::practise;

/// The lab handout has x start.
pub const FIRST: Mark = Mark::X;
