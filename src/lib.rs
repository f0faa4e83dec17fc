//! The rules of tic-tac-toe.

pub mod game;
pub mod grid;
pub mod line;
pub mod score;
pub mod square;
