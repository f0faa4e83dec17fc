//! Turns and outcomes, built on the grid functions.

pub mod game;
pub mod line;
pub mod score;
pub mod square;
