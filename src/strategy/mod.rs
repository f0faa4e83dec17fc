//! Choosing moves and explaining them, built on the rules.

pub mod coach;
pub mod computer;
pub mod solver;
mod tactics;
