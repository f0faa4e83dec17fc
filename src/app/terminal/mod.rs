//! The game at line prompts.
//!
//! Input travels one way: the [`console`] reads bytes, [`decode`] makes lines of them, [`sanitize`]
//! makes those safe to print, and [`input`] finds the move or the word. The [`dialogue`] asks the
//! questions for two loops: the one in `main.rs`, with help from [`handout`], and [`practice`].

mod color;
mod console;
mod decode;
mod dialogue;
mod editing_keys;
mod grid_view;
mod handout;
mod input;
mod messages;
mod players;
mod practice;
mod sanitize;

use tic_tac_toe::Mark;

pub use dialogue::Dialogue;
pub use handout::Reply;
pub use input::BadMove;
pub use practice::practise;

/// The lab handout has x start.
pub const FIRST: Mark = Mark::X;
