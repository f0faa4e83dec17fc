//! The rules and the strategy of tic-tac-toe, with no input or output of their own.
//!
//! - [`grid`] holds the lab handout's seven functions. Start there.
//! - A [`Game`] adds turns, a history and an [`Outcome`], and a [`Score`] counts outcomes.
//! - The [`Solver`] rates every move. The [`Computer`] plays by it, and the [`coach`] advises.
//!
//! ```
//! use tic_tac_toe::{Computer, Game, Level, Mark, Square};
//!
//! let mut game = Game::new(Mark::X);
//! game.play(Square::new(0, 0).unwrap())?;
//!
//! let reply = Computer::new(Level::Perfect, 7).play(&mut game);
//! assert_eq!(reply, Square::new(1, 1));
//! # Ok::<(), tic_tac_toe::MoveError>(())
//! ```

pub mod grid;
mod rules;
mod strategy;

pub use rules::{game, line, score, square};
pub use strategy::{coach, computer, solver};

pub use computer::{Computer, Level};
pub use game::{Game, Move, MoveError, Outcome};
pub use grid::{Cell, Diagonal, Grid, Mark};
pub use line::Line;
pub use score::Score;
pub use solver::{Prospect, Solver, Worth};
pub use square::Square;

/// Makes `cargo test` run the example in the lab's guide.
#[cfg(doctest)]
#[doc = include_str!("../tests/lab/README.md")]
struct LabGuide;

// Cargo runs a library's own tests before all others, and stops if one fails. These are the only
// ones, so a student's mistake is named before anything that depends on it can fail.
#[cfg(test)]
#[path = "../tests/lab/mod.rs"]
mod lab;
