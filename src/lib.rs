#![doc = include_str!("../README.md")]

pub mod coach;
pub mod computer;
pub mod game;
pub mod grid;
pub mod line;
pub mod score;
pub mod solver;
pub mod square;
mod tactics;
